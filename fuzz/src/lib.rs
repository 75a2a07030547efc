//! The parsers under test.

#[path = "../../src/game/mod.rs"]
pub mod game;

//! Games as feeds give them, and as they stand once read and repaired.

mod played;
mod update;

pub use played::{Date, Game, GameResult, Ply, Repair, Seat};
pub use update::GameUpdate;

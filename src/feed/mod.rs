//! The sources of games: one file for each kind.

mod event;

pub use event::{FeedEvent, SourceHealth, SourceState};

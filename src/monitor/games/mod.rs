//! From the sources' snapshots to the event's games.
//!
//! Arrival matters in one place: a snapshot replaces its own source's earlier snapshot of the
//! same game. Which snapshots are one game, and whose moves are believed, depends on content and
//! on the order of the sources alone.

mod arrival;
mod grouping;
mod kinship;
mod merge;
mod snapshot;
mod snapshots;

pub(super) use grouping::Grouping;
pub(super) use kinship::{Kinship, OPENING_PLIES, Overlap, names_in_common};
pub(super) use merge::{Merged, Version, merge};
pub use snapshot::Snapshot;
pub(super) use snapshot::{Held, Scoresheet};
pub(super) use snapshots::{Relation, Snapshots};

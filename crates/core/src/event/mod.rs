//! One competition: from the sources' snapshots to games, from spellings to players, and the
//! arbiter's corrections of both. [`Event`] gives each player's games in playing order.

mod absences;
mod action;
mod check;
mod competition;
mod complaints;
mod corrections;
mod flaw;
pub(crate) mod games;
mod ids;
mod journal;
mod log;
mod mistaken;
mod players;
mod problems;
mod refusal;
mod review;
mod scans;
mod scoresheet;
mod settings;
mod state;
mod summary;
mod whereabouts;

pub use action::{Action, EntryName, LogEntry, MAX_LABEL_CHARS, Measure, Observation, Signature};
pub use complaints::{Complaint, ComplaintForm, ComplaintState, Ground};
pub use flaw::{Flaw, GameLabel};
pub use games::{EventGame, GameState, Snapshot};
pub use ids::{AlertId, GameId, PlayerId};
pub use journal::Journal;
pub use players::{
    Entered, Identity, ListRole, Player, PlayerGame, PlayerList, Spelling, UnseenEntrant,
};
pub use problems::Problem;
pub use refusal::{ActionError, Refusal};
pub use review::Review;
pub use scans::{Scan, ScanOutcome};
pub use scoresheet::ScoresheetPreview;
pub use settings::EventSettings;
pub use state::{Changes, Event, UNNAMED};
pub use summary::Done;
pub use whereabouts::{Whereabouts, present_game};

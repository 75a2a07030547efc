//! The event's state: updates, analyses and overrides in; jobs, standings and alert changes out.
//!
//! [`Monitor`] gives the order of the calls. It reads no clock and does no I/O.

mod acting;
mod action;
mod alert;
mod announcer;
mod assemble;
mod attention;
mod board;
mod competition;
mod describe;
mod games;
mod ids;
mod journal;
mod overrides;
mod players;
mod problems;
mod publish;
mod rounds;
mod scoresheet;
mod scoring;
mod second;
mod settings;
mod settle;
mod state;
mod view;

pub use action::{Action, ActionError, LogEntry, Observation};
pub use alert::{Acknowledgement, Alert, AlertChange, AlertState, ChangeKind, Whereabouts};
pub use announcer::{AlertRecord, Announcement};
pub use games::Snapshot;
pub use ids::{AlertId, GameId, PlayerId};
pub use journal::Journal;
pub use players::{PlayerList, Spelling};
pub use scoring::JobChange;
pub use settings::{Judging, Settings};
pub use state::Monitor;
pub use view::*;

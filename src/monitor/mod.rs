//! The event's state: updates, analyses and overrides in; jobs, standings and alert changes out.

mod action;
mod alert;
mod ids;
mod view;

pub use action::{Action, ActionError, LogEntry, Observation};
pub use alert::{Acknowledgement, Alert, AlertChange, AlertState, ChangeKind, Whereabouts};
pub use ids::{AlertId, GameId, PlayerId};
pub use view::*;

//! From a player's games and a judge to an [`Assessment`]: signals, a level, or why there is none.
//!
//! [`Assessor`] is the one place where a level is decided. [`assess`] runs it over whole games, and
//! [`Screening`] keeps one running for each player of an event.

mod assess;
mod cursor;
mod field;
mod of_event;
mod reason;
mod saved;
mod scorecard;
pub mod season;
mod settings;
pub mod signals;
mod standing;

pub use assess::{Assessment, Assessor, Conditions, NotJudged, SignalValue, assess};
pub use cursor::ScoredSide;
pub use field::{Finisher, adjustments_in_event};
pub use of_event::Screening;
pub use reason::{Reason, explain, ratio, two_digits};
pub use scorecard::{Scorecard, ScoredPly, ScoringInputs};
pub use settings::{ScreeningSettings, Thresholds};
pub use signals::Trigger;
pub use standing::{Standing, Windows};

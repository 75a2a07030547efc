#![doc = include_str!("../README.md")]
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]

pub mod absence;
pub mod analysis;
mod board;
mod book;
mod cache;
pub mod clock;
pub mod curve;
mod difficulty;
pub mod double_log;
pub mod evidence;
mod field;
mod file;
pub mod full_test;
mod habits;
pub mod ipr;
mod lanes;
mod level;
pub mod logit;
pub mod logit_policy;
pub mod national;
pub mod network;
pub mod odds;
mod older;
mod play;
pub mod policy;
mod rated;
pub mod rating;
pub mod roi;
mod score;
pub mod season;
pub mod spread;
pub mod strength;
pub mod table;
mod tally;
mod turn;

pub use book::{Book, BookError};
pub use cache::Cache;
pub use difficulty::Difficulty;
pub use field::{Field, FieldEntry, FieldShift};
pub use file::{Damage, FORMAT_VERSION, Model, ModelError};
pub use full_test::FullTest;
pub use habits::Habits;
pub use ipr::Ipr;
pub use level::Level;
pub use odds::{BASE_RATE_ONLINE, BASE_RATE_OVER_THE_BOARD, ErrorRates, JudgedAs, Odds};
pub use rated::{Adjustments, RatedSums, Roi};
pub use rating::{Performance, RATING_FLOOR, todays_rating};
pub use score::{MoveFacts, OtherSan, RatedScore, ScoreOutcome, ScoredMove, TELLING_LOSS_CP};
pub use tally::{Figures, Summary, Tally};
pub use turn::{Exemption, FIRST_MOVE, LAST_MOVE, Observation, SETTLING_PLIES, Turn};

#[cfg(test)]
pub(crate) mod tests;

//! A move's score, and what a player's scores add up to.

mod level;

pub use level::{Alarm, Level, Signals, Thresholds, Trigger};

//! The figures that can raise an alert. A new one is a file here, and an entry in [`ALL`].

pub mod absences;
mod evidence;
mod roi;

use std::borrow::Cow;
use std::fmt::{self, Debug, Display};

use fairwatch_words::{Message, message};
use serde::{Deserialize, Serialize};

use super::Thresholds;
use fairwatch_model::{Model, RatedScore, Roi};

pub use absences::ABSENCES;
pub use evidence::EVIDENCE;
pub use roi::ROI;

pub const ALL: &[NewSignal] = &[roi::new, evidence::new, absences::new];

/// Makes a signal that has seen no move.
pub type NewSignal = fn() -> Box<dyn Signal>;

/// A figure over one player's rated moves, which it is given in playing order.
pub trait Signal: Debug + Send + Sync {
    fn name(&self) -> Trigger;

    fn limits(&self, thresholds: &Thresholds) -> Limits;

    fn start_game(&mut self, _model: &Model) {}

    fn add(&mut self, _model: &Model, _score: &RatedScore) {}

    /// Higher is more like an engine. `roi` says what kind of player this is, and in what field.
    fn value(&self, model: &Model, roi: &Roi) -> f64;

    /// What the thresholds see, if some of the value has an innocent explanation.
    fn counted(&self, _model: &Model, _roi: &Roi) -> Option<f64> {
        None
    }
}

/// On the scale of a signal's value.
#[derive(Debug, Clone, Copy)]
pub struct Limits {
    /// Where amber, orange and red begin.
    pub thresholds: [f64; 3],
    /// A level holds until the value is so far below its threshold.
    pub hysteresis: f64,
}

/// A signal's name, as alerts and reports give it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(transparent)]
pub struct Trigger(Cow<'static, str>);

impl Trigger {
    pub const fn new(name: &'static str) -> Self {
        Self(Cow::Borrowed(name))
    }

    pub fn message(&self) -> Message {
        message!("signal", name = self)
    }
}

impl Display for Trigger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

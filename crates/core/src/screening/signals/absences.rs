//! The test of the moves after noted absences, as a signal.

use super::{Limits, Signal, Trigger};
use crate::screening::Thresholds;
use fairwatch_model::absence::AbsenceSums;
use fairwatch_model::{Model, RatedScore, Roi};

pub const ABSENCES: Trigger = Trigger::new("absences");
const HYSTERESIS: f64 = 0.5;

#[derive(Debug, Default)]
struct AbsenceSignal(AbsenceSums);

pub fn new() -> Box<dyn Signal> {
    Box::<AbsenceSignal>::default()
}

impl Signal for AbsenceSignal {
    fn name(&self) -> Trigger {
        ABSENCES
    }

    fn limits(&self, _thresholds: &Thresholds) -> Limits {
        Limits {
            thresholds: fairwatch_model::absence::THRESHOLDS,
            hysteresis: HYSTERESIS,
        }
    }

    fn add(&mut self, _model: &Model, score: &RatedScore) {
        self.0.add(score);
    }

    fn value(&self, _model: &Model, _roi: &Roi) -> f64 {
        self.0.z().unwrap_or(0.0)
    }
}

//! The test of the moves after noted absences, as a signal.

use super::{Limits, Signal, Trigger};
use crate::model::absence::AbsenceSums;
use crate::model::{Model, RatedScore, Roi};
use crate::screening::Thresholds;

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
            thresholds: crate::model::absence::THRESHOLDS,
            hysteresis: HYSTERESIS,
        }
    }

    fn add(&mut self, score: &RatedScore) {
        self.0.add(score);
    }

    fn value(&self, _model: &Model, _roi: &Roi) -> f64 {
        self.0.z().unwrap_or(0.0)
    }
}

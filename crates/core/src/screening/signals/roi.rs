//! ROI as a signal: agreement with the engine and loss, against what the rating leads one to expect.

use super::{Limits, Signal, Trigger};
use crate::screening::Thresholds;
use fairwatch_model::{Model, Roi};

pub const ROI: Trigger = Trigger::new("roi");

#[derive(Debug)]
struct RoiSignal;

pub fn new() -> Box<dyn Signal> {
    Box::new(RoiSignal)
}

impl Signal for RoiSignal {
    fn name(&self) -> Trigger {
        ROI
    }

    fn limits(&self, thresholds: &Thresholds) -> Limits {
        Limits {
            thresholds: thresholds.roi(),
            hysteresis: thresholds.roi_hysteresis,
        }
    }

    fn value(&self, _model: &Model, roi: &Roi) -> f64 {
        roi.value()
    }

    fn counted(&self, model: &Model, roi: &Roi) -> Option<f64> {
        Some(roi.counted(model))
    }
}

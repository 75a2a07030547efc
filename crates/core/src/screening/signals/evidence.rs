//! The evidence as a signal: the logarithm of the likelihood ratio between help and none.

use super::{Limits, Signal, Trigger};
use crate::screening::Thresholds;
use fairwatch_model::evidence::Evidence;
use fairwatch_model::{Model, RatedScore, Roi};

pub const EVIDENCE: Trigger = Trigger::new("evidence");

#[derive(Debug, Default)]
struct EvidenceSignal(Evidence);

pub fn new() -> Box<dyn Signal> {
    Box::<EvidenceSignal>::default()
}

impl Signal for EvidenceSignal {
    fn name(&self) -> Trigger {
        EVIDENCE
    }

    fn limits(&self, thresholds: &Thresholds) -> Limits {
        Limits {
            thresholds: thresholds.evidence().map(f64::log10),
            hysteresis: thresholds.evidence_hysteresis.log10(),
        }
    }

    fn start_game(&mut self, model: &Model) {
        self.0.start_game(&model.evidence);
    }

    fn add(&mut self, model: &Model, score: &RatedScore) {
        self.0.add(&model.evidence, score);
    }

    fn value(&self, model: &Model, roi: &Roi) -> f64 {
        self.0.value(model, roi)
    }
}

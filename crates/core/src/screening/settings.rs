//! What levels depend on, besides the games and the judge.

use serde::{Deserialize, Serialize};

use super::signals::{self, NewSignal};
use fairwatch_model::{BASE_RATE_OVER_THE_BOARD, ErrorRates, FORMAT_VERSION, Model};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub struct ScreeningSettings {
    /// The format of the models for which the thresholds were chosen.
    pub model_format: u32,
    pub thresholds: Thresholds,
    pub field_correction: bool,
    pub base_rate: f64,
    #[serde(skip_serializing)]
    pub signals: Vec<NewSignal>,
}

impl Default for ScreeningSettings {
    fn default() -> Self {
        Self {
            model_format: FORMAT_VERSION,
            thresholds: Thresholds::default(),
            field_correction: true,
            base_rate: BASE_RATE_OVER_THE_BOARD,
            signals: signals::ALL.to_vec(),
        }
    }
}

#[derive(Deserialize)]
struct Stored {
    model_format: Option<u32>,
    thresholds: Thresholds,
    field_correction: bool,
    base_rate: f64,
}

/// Whoever left the thresholds alone under release 0.2.0 or earlier gets today's defaults.
impl From<Stored> for ScreeningSettings {
    fn from(stored: Stored) -> Self {
        let earlier_defaults = Thresholds {
            amber_evidence: 200.0,
            ..Thresholds::default()
        };
        let is_untouched = stored.model_format.is_none() && stored.thresholds == earlier_defaults;
        Self {
            thresholds: if is_untouched {
                Thresholds::default()
            } else {
                stored.thresholds
            },
            field_correction: stored.field_correction,
            base_rate: stored.base_rate,
            ..Self::default()
        }
    }
}

/// The `[alerts]` section of the configuration. The measured error rates hold for the defaults.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, ts_rs::TS)]
#[serde(default, deny_unknown_fields)]
pub struct Thresholds {
    /// Two games or so: one game, however good, says little.
    pub min_moves: u32,
    pub amber_roi: f64,
    pub orange_roi: f64,
    pub red_roi: f64,
    pub amber_evidence: f64,
    pub orange_evidence: f64,
    pub red_evidence: f64,
    /// A level holds until ROI is this many points below its threshold.
    pub roi_hysteresis: f64,
    /// A level holds until the evidence is this many times below its threshold.
    pub evidence_hysteresis: f64,
}

impl Default for Thresholds {
    fn default() -> Self {
        Self {
            min_moves: 50,
            amber_roi: 65.0,
            orange_roi: 70.0,
            red_roi: 75.0,
            amber_evidence: 70.0,
            orange_evidence: 10_000.0,
            red_evidence: 1e6,
            roi_hysteresis: 2.0,
            evidence_hysteresis: 5.0,
        }
    }
}

impl Thresholds {
    /// Says what is wrong with settings that cannot be meant.
    pub fn check(&self) -> Result<(), &'static str> {
        let rises_from = |floor: f64, [amber, orange, red]: [f64; 3]| {
            floor < amber && amber <= orange && orange <= red
        };
        if !rises_from(50.0, self.roi()) {
            Err("the ROI thresholds must rise from amber to red, and lie above 50")
        } else if !rises_from(1.0, self.evidence()) {
            Err("the evidence thresholds must rise from amber to red, and lie above 1")
        } else if self.roi_hysteresis >= 0.0 && self.evidence_hysteresis >= 1.0 {
            Ok(())
        } else {
            Err("roi_hysteresis must be 0 or more, and evidence_hysteresis 1 or more")
        }
    }

    /// A model's rates hold only for its own engine and judge, and at the default thresholds.
    pub fn rates<'a>(&self, model: &'a Model, is_fitted: bool) -> &'a ErrorRates {
        match is_fitted && *self == Self::default() {
            true => &model.error_rates,
            false => ErrorRates::NONE,
        }
    }

    pub(super) fn roi(&self) -> [f64; 3] {
        [self.amber_roi, self.orange_roi, self.red_roi]
    }

    pub(super) fn evidence(&self) -> [f64; 3] {
        [self.amber_evidence, self.orange_evidence, self.red_evidence]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_defaults_of_an_earlier_release_become_todays_and_chosen_thresholds_stay() {
        let amber = |format: Option<u32>, amber_evidence: f64| {
            let stored = Stored {
                model_format: format,
                thresholds: Thresholds {
                    amber_evidence,
                    ..Thresholds::default()
                },
                field_correction: true,
                base_rate: 0.01,
            };
            ScreeningSettings::from(stored).thresholds.amber_evidence
        };
        assert_eq!(amber(None, 200.0), Thresholds::default().amber_evidence);
        assert_eq!([amber(None, 300.0), amber(Some(3), 200.0)], [300.0, 200.0]);
    }

    #[test]
    fn thresholds_out_of_order_are_refused() {
        assert_eq!(Thresholds::default().check(), Ok(()));
        assert!(
            Thresholds {
                orange_roi: 60.0,
                ..Thresholds::default()
            }
            .check()
            .is_err()
        );
        assert!(
            Thresholds {
                amber_roi: f64::NAN,
                ..Thresholds::default()
            }
            .check()
            .is_err()
        );
    }
}

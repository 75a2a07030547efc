//! From a player's running figures to an alert level.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    #[default]
    None,
    Amber,
    Orange,
    Red,
}

/// The figure that raised an alert.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    Roi,
    Evidence,
}

/// The figures that are looked at after every move.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct Signals {
    /// Scored moves of games in which the player had a rating.
    pub rated_moves: u32,
    pub roi: Option<f64>,
    pub evidence_log10: Option<f64>,
}

/// The level at which each trigger holds a player.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Alarm {
    roi: Level,
    evidence: Level,
}

/// The `[alerts]` section of the configuration. The measured error rates hold for the defaults.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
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
            amber_evidence: 200.0,
            orange_evidence: 10_000.0,
            red_evidence: 1e6,
            roi_hysteresis: 2.0,
            evidence_hysteresis: 5.0,
        }
    }
}

impl Level {
    pub const ALERTS: [Self; 3] = [Self::Amber, Self::Orange, Self::Red];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Amber => "amber",
            Self::Orange => "orange",
            Self::Red => "red",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl Alarm {
    pub fn level(self) -> Level {
        self.roi.max(self.evidence)
    }

    /// The triggers that stand at amber or above.
    pub fn triggers(self) -> Vec<Trigger> {
        [(Trigger::Roi, self.roi), (Trigger::Evidence, self.evidence)]
            .into_iter()
            .filter_map(|(trigger, level)| (level > Level::None).then_some(trigger))
            .collect()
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

    /// One step of the fold: the alarm after a move, from the alarm before it.
    pub fn step(&self, before: Alarm, signals: &Signals) -> Alarm {
        if signals.rated_moves < self.min_moves {
            return Alarm::default();
        }
        Alarm {
            roi: held(before.roi, signals.roi, self.roi(), self.roi_hysteresis),
            evidence: held(
                before.evidence,
                signals.evidence_log10,
                self.evidence().map(f64::log10),
                self.evidence_hysteresis.log10(),
            ),
        }
    }

    /// The level that these figures reach with the whole hysteresis to spare.
    pub fn clearly_reached(&self, signals: &Signals) -> Level {
        let lowered = Signals {
            roi: signals.roi.map(|roi| roi - self.roi_hysteresis),
            evidence_log10: (signals.evidence_log10)
                .map(|log| log - self.evidence_hysteresis.log10()),
            ..*signals
        };
        self.step(Alarm::default(), &lowered).level()
    }

    fn roi(&self) -> [f64; 3] {
        [self.amber_roi, self.orange_roi, self.red_roi]
    }

    fn evidence(&self) -> [f64; 3] {
        [self.amber_evidence, self.orange_evidence, self.red_evidence]
    }
}

fn held(before: Level, value: Option<f64>, thresholds: [f64; 3], slack: f64) -> Level {
    let reached = |value: f64| {
        let mut passed = Level::ALERTS.into_iter().zip(thresholds);
        passed
            .rfind(|&(_, threshold)| value >= threshold)
            .map_or(Level::None, |(level, _)| level)
    };
    value.map_or(Level::None, |value| {
        reached(value).max(reached(value + slack).min(before))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn signals(rated_moves: u32, roi: f64, evidence_log10: f64) -> Signals {
        Signals {
            rated_moves,
            roi: Some(roi),
            evidence_log10: Some(evidence_log10),
        }
    }

    #[test]
    fn a_level_holds_until_the_figure_is_clearly_below_it() {
        let mut alarm = Alarm::default();
        let levels = [64.9, 65.0, 63.5, 70.1, 68.5, 67.9, 62.9, 64.0].map(|roi| {
            alarm = Thresholds::default().step(alarm, &signals(100, roi, 0.0));
            alarm.level().as_str()
        });
        assert_eq!(
            levels,
            [
                "none", "amber", "amber", "orange", "orange", "amber", "none", "none"
            ]
        );
    }

    #[test]
    fn too_few_moves_raise_nothing() {
        let alarm = Thresholds::default().step(Alarm::default(), &signals(49, 90.0, 9.0));
        assert_eq!(alarm.level(), Level::None);
    }

    #[test]
    fn an_alarm_names_what_fired() {
        let alarm = Thresholds::default().step(Alarm::default(), &signals(50, 60.0, 4.5));
        assert_eq!(
            (alarm.level(), alarm.triggers()),
            (Level::Orange, vec![Trigger::Evidence])
        );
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

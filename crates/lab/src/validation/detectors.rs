//! Every detector, looking at one real or simulated player after each move.

use super::baselines::BASELINES;
use super::judged::Judged;
use super::population::Played;
use fairwatch_core::screening::{Assessor, Conditions, ScreeningSettings, signals};
use fairwatch_model::absence::THRESHOLDS;
use fairwatch_model::roi::{ROI_DEVIATION, ROI_MEAN};
use fairwatch_model::spread::{PlayerKind, Residual, Sample};
use fairwatch_model::{Level, Model};

/// z, z weighted by EWN, and then the baselines.
pub const TERMS: usize = FIRST_BASELINE + BASELINES;
pub const FIRST_BASELINE: usize = 2;
pub type Terms = [Residual; TERMS];

/// The detectors are the terms, and then these.
pub const ROI: usize = TERMS;
pub const COUNTED_ROI: usize = TERMS + 1;
pub const EVIDENCE: usize = TERMS + 2;
/// The signal that is furthest beyond its amber, in the logarithm of how much rarer that is. Moving this
/// threshold keeps the shares that the signals have in the false alarms.
pub const ALL_SIGNALS: usize = TERMS + 3;

/// What was seen of one player while they were open to alerts.
pub struct Peaks {
    /// Each detector's highest value.
    pub of: [f64; ALL_SIGNALS + 1],
    /// The scored moves after which amber, orange and red were first reached.
    pub reached: [Option<u32>; 3],
}

fn z_of(roi: f64) -> f64 {
    (roi - ROI_MEAN) / ROI_DEVIATION
}

fn log10_rarer(z: f64, than: f64) -> f64 {
    (z * z.abs() - than * than) / (2.0 * std::f64::consts::LN_10)
}

pub fn watch(judged: &Judged<'_>, model: &Model, kind: PlayerKind, games: &Played<'_>) -> Peaks {
    let settings = ScreeningSettings::default();
    let (mut assessor, limits) = (Assessor::new(&settings), settings.thresholds);
    let (mut sums, mut sample) = (Terms::default(), Sample::default());
    let mut peaks = Peaks {
        of: [f64::MIN; _],
        reached: [None; 3],
    };
    for (adjustments, game) in games {
        assessor.start_game(model, Conditions::rated(*adjustments));
        sample.start_game();
        for (score, terms) in game.scores.iter().zip(&game.terms) {
            let now = assessor.add(model, score);
            sample.add_move();
            sums.iter_mut()
                .zip(terms)
                .for_each(|(sum, &term)| sum.add(term));
            if now.not_judged.is_some() {
                continue;
            }
            for (level, reached) in Level::ALERTS.into_iter().zip(&mut peaks.reached) {
                *reached = reached.or((now.level >= level).then_some(sample.moves));
            }
            let [roi, evidence, absences] = [signals::ROI, signals::EVIDENCE, signals::ABSENCES]
                .map(|name| now.signal(&name).map_or(0.0, |it| it.counted));
            for (detector, peak) in peaks.of.iter_mut().enumerate() {
                *peak = peak.max(match detector {
                    ROI => now.roi().unwrap_or(ROI_MEAN),
                    COUNTED_ROI => roi,
                    EVIDENCE => evidence,
                    ALL_SIGNALS => (evidence - limits.amber_evidence.log10())
                        .max(log10_rarer(z_of(roi), z_of(limits.amber_roi)))
                        .max(log10_rarer(absences, THRESHOLDS[0])),
                    term => judged.spreads[term].z(sums[term], &sample, kind),
                });
            }
        }
    }
    peaks
}

//! Why a player's level stands. Pages, papers and notices all say it through this.

use fairwatch_model::Level;
use fairwatch_words::{Message, message};

use super::signals::{self, ABSENCES, EVIDENCE, ROI};
use super::{Assessment, Thresholds, Trigger};

/// A signal that holds a level, with its figures on the signal's own scale.
#[derive(Debug, Clone, PartialEq)]
pub struct Reason {
    pub signal: Trigger,
    pub value: f64,
    /// What the threshold sees: the value, less what has an innocent explanation.
    pub counted: f64,
    /// Where the level that it holds begins.
    pub threshold: f64,
}

impl Reason {
    /// The signal has fallen below its threshold, but not clearly.
    pub fn is_held(&self) -> bool {
        self.counted < self.threshold
    }

    pub fn message(&self) -> Message {
        let (name, held) = (&self.signal, self.is_held());
        let (value, counted, threshold) = (self.value, self.counted, self.threshold);
        let figures = message!("reason-figures", name, held, value, counted, threshold);
        match *name == EVIDENCE {
            true => (figures.with("counted", ratio(counted))).with("threshold", ratio(threshold)),
            false => figures,
        }
    }
}

impl Assessment {
    pub fn reasons(&self, thresholds: &Thresholds) -> Vec<Reason> {
        let reasons = signals::ALL.iter().filter_map(|new| {
            let signal = new();
            let now = self.signal(&signal.name())?;
            let step = Level::ALERTS.iter().position(|&it| it == now.level)?;
            Some(Reason {
                signal: signal.name(),
                value: now.value,
                counted: now.counted,
                threshold: signal.limits(thresholds).thresholds[step],
            })
        });
        reasons.collect()
    }
}

/// A likelihood ratio, from its logarithm.
pub fn ratio(log10: f64) -> Message {
    let times = (log10.abs() <= 6.0).then(|| two_digits(10f64.powf(log10.abs())));
    message!("ratio", times, favours_help = log10 >= 0.0)
}

/// Two significant digits, for a value from 1 up.
pub fn two_digits(value: f64) -> f64 {
    let unit = 10f64.powi(value.log10() as i32 - 1);
    (value / unit).round() * unit
}

/// The same without figures, for the hall.
pub fn explain(
    level: Level,
    triggers: &[Trigger],
    moves: u32,
    rating: Option<Message>,
) -> Option<Message> {
    let has = |signal| triggers.contains(&signal);
    let id = match (has(ABSENCES), has(ROI), has(EVIDENCE)) {
        _ if level == Level::None => return None,
        (true, ..) if triggers.len() > 1 => "reason-absences-and-play",
        (true, ..) => "reason-absences",
        (_, true, true) => "reason-roi-and-evidence",
        (_, true, _) => "reason-roi",
        (_, _, true) => "reason-evidence",
        _ => "reason-other",
    };
    Some(message!(id, level, moves, rating, triggers))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screening::SignalValue;

    #[test]
    fn a_reason_gives_the_value_that_counts_and_the_threshold_of_its_own_level() {
        let signal = |name, value, counted, level| SignalValue {
            name,
            value,
            counted,
            level,
        };
        let assessment = Assessment {
            signals: vec![
                signal(ROI, 66.5, 64.0, Level::Amber),
                signal(EVIDENCE, 4.5, 4.5, Level::Orange),
                signal(ABSENCES, 0.0, 0.0, Level::None),
            ],
            ..Assessment::default()
        };
        let reasons = assessment.reasons(&Thresholds::default());
        let said: Vec<_> = reasons.iter().map(|it| it.message().to_string()).collect();
        assert_eq!(
            said,
            [
                "ROI reached 65 earlier, and has not fallen clearly below it since.",
                "The move-by-move evidence is 32,000 : 1, and this level begins at 10,000 : 1."
            ]
        );
    }
}

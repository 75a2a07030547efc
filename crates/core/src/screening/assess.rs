//! A player's level: a look at every signal after every move, in playing order.

use serde::Serialize;

use super::signals::{EVIDENCE, Limits, ROI, Signal};
use super::{ScreeningSettings, Trigger};
use fairwatch_model::{Adjustments, Level, Model, RatedScore, RatedSums};

/// Where a player stands. The default is a player of whom nothing is known.
#[derive(Debug, Clone, PartialEq)]
pub struct Assessment {
    /// Scored moves of games in which the player had a rating.
    pub rated_moves: u32,
    /// Empty before the first such move.
    pub signals: Vec<SignalValue>,
    pub level: Level,
    pub peak_level: Level,
    /// Too little to go on must never look like nothing to see.
    pub not_judged: Option<NotJudged>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct SignalValue {
    pub name: Trigger,
    pub value: f64,
    /// What the thresholds see: the value, less what has an innocent explanation.
    pub counted: f64,
    /// The level at which this signal holds the player.
    pub level: Level,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum NotJudged {
    Unrated,
    TooFewMoves,
    /// Too few moves come before the first one that lacks analysis.
    AwaitsAnalysis,
}

/// What holds for all of a player's moves in one game.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Conditions {
    pub is_rated: bool,
    pub adjustments: Adjustments,
}

impl Conditions {
    pub fn rated(adjustments: Adjustments) -> Self {
        Self {
            is_rated: true,
            adjustments,
        }
    }
}

/// Assesses whole games, each given as its conditions and the player's rated moves.
pub fn assess<'a, Moves: IntoIterator<Item = &'a RatedScore>>(
    games: impl IntoIterator<Item = (Conditions, Moves)>,
    model: &Model,
    settings: &ScreeningSettings,
    mut after_each_move: impl FnMut(&Assessment),
) -> Assessment {
    let mut assessor = Assessor::new(settings);
    for (conditions, moves) in games {
        assessor.start_game(model, conditions);
        for score in moves {
            after_each_move(assessor.add(model, score));
        }
    }
    assessor.assessment
}

/// [`assess`] one move at a time. Each costs the same, however many came before.
#[derive(Debug)]
pub struct Assessor {
    min_moves: u32,
    sums: RatedSums,
    adjustments: Adjustments,
    signals: Vec<(Box<dyn Signal>, Limits)>,
    assessment: Assessment,
}

impl Assessor {
    pub fn new(settings: &ScreeningSettings) -> Self {
        let signals = settings.signals.iter().map(|new| {
            let signal = new();
            let limits = signal.limits(&settings.thresholds);
            (signal, limits)
        });
        Self {
            min_moves: settings.thresholds.min_moves,
            sums: RatedSums::default(),
            adjustments: Adjustments::default(),
            signals: signals.collect(),
            assessment: Assessment::default(),
        }
    }

    pub fn assessment(&self) -> &Assessment {
        &self.assessment
    }

    pub fn start_game(&mut self, model: &Model, conditions: Conditions) {
        self.adjustments = conditions.adjustments;
        self.sums.start_game();
        for (signal, _) in &mut self.signals {
            signal.start_game(model);
        }
        if conditions.is_rated && self.assessment.not_judged.is_some() {
            self.assessment.not_judged = Some(NotJudged::TooFewMoves);
        }
    }

    pub fn add(&mut self, model: &Model, score: &RatedScore) -> &Assessment {
        self.sums.add(score);
        let roi = self.sums.roi(model, &self.adjustments);
        let roi = roi.expect("there is a move");
        let (is_judged, now) = (self.sums.moves() >= self.min_moves, &mut self.assessment);
        for (index, (signal, limits)) in self.signals.iter_mut().enumerate() {
            signal.add(model, score);
            let (name, value) = (signal.name(), signal.value(model, &roi));
            let counted = signal.counted(model, &roi).unwrap_or(value);
            let before = now.signals.get(index).map_or(Level::None, |it| it.level);
            let level = if is_judged {
                level(limits, before, counted)
            } else {
                Level::None
            };
            let new = SignalValue {
                name,
                value,
                counted,
                level,
            };
            match now.signals.get_mut(index) {
                Some(known) => *known = new,
                None => now.signals.push(new),
            }
        }
        now.rated_moves = self.sums.moves();
        now.not_judged = (!is_judged).then_some(NotJudged::TooFewMoves);
        let levels = now.signals.iter().map(|it| it.level);
        now.level = levels.max().unwrap_or_default();
        now.peak_level = now.peak_level.max(now.level);
        now
    }

    /// The level that the signals reach with their whole hysteresis to spare.
    pub fn certain_level(&self) -> Level {
        let values = self.assessment.signals.iter().zip(&self.signals);
        let levels = values
            .filter(|_| self.assessment.not_judged.is_none())
            .map(|(now, (_, limits))| level(limits, Level::None, now.counted - limits.hysteresis));
        levels.max().unwrap_or_default()
    }
}

/// The level at which a value holds a player whom its signal held at `before`.
fn level(limits: &Limits, before: Level, value: f64) -> Level {
    let reached = |value: f64| {
        let mut levels = Level::ALERTS.into_iter().zip(limits.thresholds);
        let highest = levels.rfind(|&(_, threshold)| value >= threshold);
        highest.map_or(Level::None, |(level, _)| level)
    };
    reached(value).max(reached(value + limits.hysteresis).min(before))
}

impl Default for Assessment {
    fn default() -> Self {
        Self {
            rated_moves: 0,
            signals: Vec::new(),
            level: Level::None,
            peak_level: Level::None,
            not_judged: Some(NotJudged::Unrated),
        }
    }
}

impl Assessment {
    /// The signals that stand at amber or above.
    pub fn triggers(&self) -> Vec<Trigger> {
        let raised = self.signals.iter().filter(|it| it.level > Level::None);
        raised.map(|it| it.name.clone()).collect()
    }

    pub fn roi(&self) -> Option<f64> {
        Some(self.signal(&ROI)?.value)
    }

    pub fn evidence_log10(&self) -> Option<f64> {
        Some(self.signal(&EVIDENCE)?.value)
    }

    pub fn signal(&self, name: &Trigger) -> Option<&SignalValue> {
        self.signals.iter().find(|it| it.name == *name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screening::{Thresholds, signals};
    use fairwatch_model::analysis::SearchDepth;

    #[test]
    fn a_level_holds_until_the_value_is_clearly_below_it() {
        let limits = signals::ALL[0]().limits(&Thresholds::default());
        let mut now = Level::None;
        let levels = [64.9, 65.0, 63.5, 70.1, 68.5, 67.9, 62.9, 64.0].map(|roi| {
            now = level(&limits, now, roi);
            now.as_str()
        });
        assert_eq!(
            levels.join(" "),
            "none amber amber orange orange amber none none"
        );
    }

    #[test]
    fn an_assessment_says_why_it_has_no_level_and_then_names_what_fired() {
        let model = Model::built_in("Stockfish 15.1", SearchDepth::Fast);
        let mut score = RatedScore {
            rating: 1800.0,
            speed: fairwatch_chess::Speed::Classical,
            roi: Default::default(),
            tests: Default::default(),
            likelihoods: fairwatch_model::evidence::Likelihoods {
                by_form: std::array::from_fn(|_| 1.0),
                engines: [3.0; 2],
                stronger: 1.0,
                critical: false,
            },
            follows_absence: false,
        };
        score.roi.variance = 1.0;
        let after = |is_rated: bool, moves: usize| {
            let conditions = Conditions {
                is_rated,
                ..Conditions::default()
            };
            let games = [(conditions, std::iter::repeat_n(&score, moves))];
            assess(games, &model, &ScreeningSettings::default(), |_| {})
        };
        assert_eq!(after(false, 0).not_judged, Some(NotJudged::Unrated));
        assert_eq!(after(true, 0).not_judged, Some(NotJudged::TooFewMoves));
        let (early, judged) = (after(true, 49), after(true, 50));
        assert_eq!(
            (early.level, early.not_judged),
            (Level::None, Some(NotJudged::TooFewMoves))
        );
        assert_eq!((judged.level, judged.not_judged), (Level::Red, None));
        assert_eq!(judged.triggers(), [EVIDENCE]);
    }
}

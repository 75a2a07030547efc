//! One move, scored.

use serde::{Deserialize, Serialize};
use shakmaty::Chess;
use shakmaty::san::SanPlus;

use super::difficulty::{CRITICAL_WEIGHT, Difficulty, REFERENCE_STRENGTH, ewn_weight};
use super::double_log::Projection;
use super::evidence::Likelihoods;
use super::full_test::{Grid, PerTest};
use super::spread::Residual;
use super::turn::LOSS_CAPS;
use super::{Exemption, Model, Observation, Turn};
use crate::analysis::{EngineMove, Evaluation};
use fairwatch_chess::Speed;

/// A move weighs as an engine's from this likelihood ratio on.
const TELLING_RATIO: f32 = 2.0;
/// A move that loses more centipawns is not held up as one, since the judge dislikes it.
pub const TELLING_LOSS_CP: f64 = 10.0;

#[derive(Debug, Clone, PartialEq)]
pub enum ScoreOutcome {
    Exempt(Exemption),
    /// The analysis of the position before the move, or after it, is missing.
    Waiting,
    Scored(Box<ScoredMove>),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ScoredMove {
    pub facts: MoveFacts,
    pub difficulty: Difficulty,
    /// `None` if the player had no rating in this game.
    pub rated: Option<RatedScore>,
    pub(super) grid: Grid,
}

/// What can be shown about a move, once its game has ended.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct MoveFacts {
    /// The judge's choice.
    pub best: EngineMove,
    /// The position's value for the mover, in pawns.
    pub value: f32,
    pub t1: bool,
    pub ev: bool,
    pub t3: bool,
    /// Scaled, and judged from the position that the move leaves; it may be a little below zero.
    pub loss: f32,
    pub centipawn_loss: f32,
    /// The loss rests on a value that only one shallow depth gave. It counts all the same.
    pub is_loss_unconfirmed: bool,
    pub expectation_lost: f32,
    pub time_left: Option<f32>,
    pub time_spent: Option<f32>,
    /// Rating points by which the time control and the clock lower what is expected.
    pub time_shift: f32,
    /// The chance that a human of this rating, with this clock, plays the move.
    pub human_probability: Option<f32>,
    /// Above zero, engines play like this more readily than such a human does.
    pub evidence_log10: Option<f32>,
    /// For a move that weighs as an engine's: the likeliest other moves of such a human.
    pub others_play: Option<[OtherMove; 2]>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct OtherMove {
    pub uci: EngineMove,
    pub percent: u8,
}

/// The part of a score that depends on the player's rating.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct RatedScore {
    pub rating: f32,
    pub speed: Speed,
    pub roi: Residual,
    pub tests: PerTest<Residual>,
    pub likelihoods: Likelihoods,
    /// For the caller to set: the model knows nothing of the hall.
    pub follows_absence: bool,
}

impl ScoredMove {
    /// Saves memory: this move takes over the part of another's that only the fit of (s, c) reads.
    /// That fit is then right only in a tally that has both moves or neither.
    pub fn pool(&mut self, other: &mut Self) {
        self.grid.take_outer_rows(&mut other.grid);
    }

    pub(super) fn capped_loss(&self) -> f64 {
        let (least, most) = LOSS_CAPS.into_inner();
        self.facts.loss.clamp(least as f32, most as f32).into()
    }

    pub fn set_follows_absence(&mut self, follows: bool) {
        if let Some(rated) = &mut self.rated {
            rated.follows_absence = follows;
        }
    }
}

impl MoveFacts {
    /// Whether the move is one of the few that carry the evidence.
    pub fn is_telling(&self) -> bool {
        self.others_play.is_some()
    }

    /// `others_play` in SAN, without the moves that hardly anybody plays.
    pub fn others_in_san(&self, before: &Chess) -> Vec<OtherSan> {
        let others = self.others_play.into_iter().flatten();
        let named = others.filter(|it| it.percent > 0).filter_map(|other| {
            let played = other.uci.uci().to_move(before).ok()?;
            Some(OtherSan {
                san: SanPlus::from_move(before.clone(), played).to_string(),
                probability: f64::from(other.percent) / 100.0,
            })
        });
        named.collect()
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, ts_rs::TS)]
pub struct OtherSan {
    pub san: String,
    pub probability: f64,
}

impl Model {
    /// Scores a turn that has no [`Turn::exemption`], from the analysis of the positions before and
    /// after it. `rating` is on today's scale. A final mate or stalemate needs no `after`.
    pub fn read(
        &self,
        turn: &Turn<'_>,
        before: Option<&Evaluation>,
        after: Option<&Evaluation>,
        rating: Option<f64>,
    ) -> ScoreOutcome {
        let played = turn.ply().played;
        // Even the engine's own move waits for `after`, or its score would depend on timing.
        let is_whole = after.is_some() || turn.final_value(played).is_some();
        match before.map(|before| turn.observe(played, before, after)) {
            Some(Err(exemption)) => ScoreOutcome::Exempt(exemption),
            Some(Ok(Some(seen))) if is_whole => {
                ScoreOutcome::Scored(Box::new(self.score(&seen, rating)))
            }
            _ => ScoreOutcome::Waiting,
        }
    }

    /// The part of [`Self::score`] that alerts rest on, at a fraction of its cost.
    pub fn rate(&self, seen: &Observation, rating: f64) -> RatedScore {
        let others = self.moves.alternatives(&seen.table);
        let projected = others.project(self.moves.skill(rating + self.time.shift(seen.clock)));
        let reference = others.project(self.moves.skill(REFERENCE_STRENGTH));
        self.rated_score(seen, rating, &projected, ewn_weight(self, &reference))
            .0
    }

    /// With the chance that such a human plays the move.
    fn rated_score(
        &self,
        seen: &Observation,
        rating: f64,
        projected: &Projection,
        ewn_weight: f32,
    ) -> (RatedScore, f64) {
        let strength = rating + self.time.shift(seen.clock);
        let merit = self.roi.merit(seen.is_best().into(), seen.capped_loss());
        let critical = ewn_weight >= CRITICAL_WEIGHT;
        let (likelihoods, chance) = Likelihoods::of(&self.policies, seen, strength, critical);
        let (noise, weight) = (self.moves.loss_noise, ewn_weight.into());
        let score = RatedScore {
            rating: rating as f32,
            speed: seen.clock.speed(),
            roi: self.roi.residual(merit, strength),
            tests: self.full_test.residuals(seen, projected, noise, weight),
            likelihoods,
            follows_absence: false,
        };
        (score, chance)
    }

    fn others_play(&self, seen: &Observation, strength: f64) -> Option<[OtherMove; 2]> {
        let chances = self.policies.human_probabilities(seen, strength);
        let mut others: Vec<usize> = (0..chances.len()).filter(|&it| it != seen.played).collect();
        others.sort_by(|&a, &b| chances[b].total_cmp(&chances[a]));
        Some(others.first_chunk()?.map(|index| OtherMove {
            uci: seen.table.choices[index].uci,
            percent: (100.0 * chances[index]).round() as u8,
        }))
    }

    pub fn score(&self, seen: &Observation, rating: Option<f64>) -> ScoredMove {
        let time_shift = self.time.shift(seen.clock);
        let strength = rating.unwrap_or(REFERENCE_STRENGTH) + time_shift;
        let others = self.moves.alternatives(&seen.table);
        let projected = others.project(self.moves.skill(strength));
        let difficulty = Difficulty::of(self, seen, &others, &projected);
        let rate = |rating| self.rated_score(seen, rating, &projected, difficulty.ewn_weight);
        let (rated, human_probability) = rating.map(rate).unzip();

        let table = &seen.table;
        let expectation = |centipawns_lost: f64| {
            self.results
                .expectation(f64::from(table.value) - centipawns_lost / 100.0, strength)
        };
        ScoredMove {
            facts: MoveFacts {
                best: table.choices[table.best].uci,
                value: table.value,
                t1: seen.is_best(),
                ev: seen.is_equal_best(),
                t3: table.choices[seen.played].in_top_three,
                loss: seen.loss as f32,
                centipawn_loss: seen.centipawn_loss as f32,
                is_loss_unconfirmed: seen.is_loss_unconfirmed,
                expectation_lost: (expectation(0.0) - expectation(seen.centipawn_loss)) as f32,
                time_left: seen.clock.left,
                time_spent: seen.clock.spent,
                time_shift: time_shift as f32,
                human_probability: human_probability.map(|chance| chance as f32),
                evidence_log10: rated.map(|rated| rated.likelihoods.of_either_engine().log10()),
                others_play: rated
                    .filter(|rated| rated.likelihoods.of_either_engine() >= TELLING_RATIO)
                    .filter(|_| seen.centipawn_loss <= TELLING_LOSS_CP)
                    .and_then(|_| self.others_play(seen, strength)),
            },
            difficulty,
            rated,
            grid: Grid::project(&self.moves, &others),
        }
    }
}

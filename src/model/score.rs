//! One move, scored.

use serde::Serialize;

use super::difficulty::{CRITICAL_WEIGHT, Difficulty, REFERENCE_STRENGTH, ewn_weight};
use super::double_log::Projection;
use super::evidence::Likelihoods;
use super::full_test::{Grid, PerTest};
use super::spread::Residual;
use super::{Exemption, Model, Observation, Turn};
use crate::analysis::{EngineMove, Evaluation};
use crate::game::Speed;

#[derive(Debug, Clone, PartialEq)]
pub enum ScoreOutcome {
    Exempt(Exemption),
    /// The analysis of the position before the move, or after it, is missing.
    Waiting,
    Scored(Box<ScoredMove>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct ScoredMove {
    pub facts: MoveFacts,
    pub difficulty: Difficulty,
    /// `None` if the player had no rating in this game.
    pub rated: Option<RatedScore>,
    pub(super) grid: Grid,
    pub(super) capped_loss: f32,
}

/// What can be shown about a move, once its game has ended.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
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
    pub expectation_lost: f32,
    pub time_left: Option<f32>,
    pub time_spent: Option<f32>,
    /// Rating points by which the time control and the clock lower what is expected.
    pub time_shift: f32,
    /// The chance that a human of this rating, with this clock, plays the move.
    pub human_probability: Option<f32>,
    /// Above zero, engines play like this more readily than such a human does.
    pub evidence_log10: Option<f32>,
}

/// The part of a score that depends on the player's rating.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct RatedScore {
    pub rating: f32,
    pub speed: Speed,
    pub roi: Residual,
    pub tests: PerTest<Residual>,
    pub likelihoods: Likelihoods,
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
        let score = RatedScore {
            rating: rating as f32,
            speed: seen.clock.speed(),
            roi: self.roi.residual(merit, strength),
            tests: self.full_test.residuals(
                seen,
                projected,
                self.moves.loss_noise,
                ewn_weight.into(),
            ),
            likelihoods,
        };
        (score, chance)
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
                expectation_lost: (expectation(0.0) - expectation(seen.centipawn_loss)) as f32,
                time_left: seen.clock.left,
                time_spent: seen.clock.spent,
                time_shift: time_shift as f32,
                human_probability: human_probability.map(|chance| chance as f32),
                evidence_log10: rated.map(|rated| rated.likelihoods.log10()),
            },
            difficulty,
            rated,
            grid: Grid::project(&self.moves, &others),
            capped_loss: seen.capped_loss() as f32,
        }
    }
}

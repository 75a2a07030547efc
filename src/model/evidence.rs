//! The likelihood ratio between "an engine helped" and "this player, unaided".
//!
//! Both sides average over the player's true strength and their form in each game. The helped side
//! also averages over the kind of engine, the share of moves, and the game in which help began.
//! A ratio of two such mixtures is a martingale for honest players, so by Ville's inequality it
//! ever reaches k for at most one in k of them, however often it is looked at, if the model holds.

use serde::{Deserialize, Serialize};

use super::curve::rounded;
use super::policy::{ENGINE_STRENGTH, MovePolicy, Policies};
use super::spread::PlayerSpread;
use super::{Model, Observation, Roi};

/// Strengths, around the rating, at which a game may be played.
pub const FORMS: usize = 13;
/// True strengths around the rating.
pub const STRENGTH_OFFSETS: usize = 17;
/// Student's t with this many degrees of freedom: some players are far better than their rating.
pub const PLAYER_TAIL_DEGREES: f64 = 5.0;
/// No single move may say more than this, whatever the logits extrapolate to.
const STRONGEST_MOVE: f64 = 1e3;
/// The ratio stops growing here, well inside the range of a float.
const STRONGEST_EVIDENCE: f64 = 1e60;

/// How much of the play is the engine's: in ordinary positions, and in critical ones.
const SHARES: [(f64, f64); 4] = [(1.0, 1.0), (0.5, 0.5), (0.25, 0.25), (0.0, 1.0)];
/// The prior chance of each share. Half of the moves gets the most: more help shows under any
/// prior, and less is seldom caught under any.
const SHARE_CHANCES: [f64; SHARES.len()] = [0.25, 0.5, 0.125, 0.125];
const ENGINES: usize = 2;
const WAYS: usize = ENGINES * SHARES.len();

pub fn form_offset(form: usize) -> f64 {
    (form as f64 - (FORMS / 2) as f64) * 200.0
}

pub fn strength_offset(index: usize) -> f64 {
    (index as f64 - (STRENGTH_OFFSETS / 2) as f64) * 100.0
}

pub type ByStrength = [f64; STRENGTH_OFFSETS];

/// Spreads in rating points.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct EvidenceModel {
    pub form: FormSpread,
    pub player: PlayerSpread,
}

/// The standard deviation of form, and from it the chance of each form at each true strength.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "f64", into = "f64")]
pub struct FormSpread {
    points: f64,
    chances: [ByStrength; FORMS],
}

impl From<f64> for FormSpread {
    fn from(points: f64) -> Self {
        let density = |form: usize, at: usize| {
            (-0.5 * ((form_offset(form) - strength_offset(at)) / points).powi(2)).exp()
        };
        let totals: ByStrength =
            std::array::from_fn(|at| (0..FORMS).map(|form| density(form, at)).sum());
        let chances =
            std::array::from_fn(|form| std::array::from_fn(|at| density(form, at) / totals[at]));
        Self { points, chances }
    }
}

impl From<FormSpread> for f64 {
    fn from(spread: FormSpread) -> Self {
        spread.points
    }
}

impl FormSpread {
    pub fn points(&self) -> f64 {
        self.points
    }

    /// A game's likelihood at each true strength, from its likelihood at each form.
    pub fn average(&self, by_form: &[f64; FORMS]) -> ByStrength {
        let mut sums = [0.0; STRENGTH_OFFSETS];
        for (chances, likelihood) in self.chances.iter().zip(by_form) {
            for (sum, chance) in sums.iter_mut().zip(chances) {
                *sum += chance * likelihood;
            }
        }
        sums
    }
}

/// Weights for the true strengths, with the given centre and standard deviation; they sum to 1.
pub fn strength_prior(centre: f64, deviation: f64) -> ByStrength {
    let scale_squared = deviation * deviation * (PLAYER_TAIL_DEGREES - 2.0);
    let weights: ByStrength = std::array::from_fn(|at| {
        let distance = (strength_offset(at) - centre).powi(2) / scale_squared;
        (1.0 + distance).powi(-((PLAYER_TAIL_DEGREES as i32 + 1) / 2))
    });
    let total: f64 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

/// How likely a move is under each explanation, over how likely it is at the player's rating.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Likelihoods {
    pub by_form: [f32; FORMS],
    /// The quick engine, then the deep one.
    pub engines: [f32; ENGINES],
    pub critical: bool,
}

impl Likelihoods {
    /// With the chance that a human of this strength plays the move, whatever it then loses.
    pub fn of(
        policies: &Policies<impl MovePolicy>,
        seen: &Observation,
        strength: f64,
        critical: bool,
    ) -> (Self, f64) {
        let blend = &policies.blend;
        let of_engines = policies
            .engines()
            .map(|engine| engine.chance(seen, ENGINE_STRENGTH));
        let engines = of_engines.map(|chance| chance.with_loss);
        let human = policies.human.chance_by_form(seen, strength + blend.offset);
        let by_form: [f64; FORMS] = std::array::from_fn(|form| {
            blend.chance_in_form(strength, form_offset(form), human[form].with_loss, engines)
        });
        let at_rating = by_form[FORMS / 2].max(f64::MIN_POSITIVE);
        let relative = |likelihood: f64| {
            (likelihood / at_rating).clamp(STRONGEST_MOVE.recip(), STRONGEST_MOVE) as f32
        };
        let likelihoods = Self {
            by_form: by_form.map(relative),
            engines: engines.map(relative),
            critical,
        };
        let engines = of_engines.map(|chance| chance.of_move);
        let of_move = blend.chance(strength, human[FORMS / 2].of_move, engines);
        (likelihoods, of_move)
    }

    /// This move alone: either engine against a human at the rating.
    pub fn log10(&self) -> f32 {
        f32::midpoint(self.engines[0], self.engines[1]).log10()
    }
}

#[derive(Debug, Clone)]
pub struct Evidence {
    /// The games before this one, and this one's likelihood at each form.
    past: Past,
    unaided_game: [f64; FORMS],
    helped_game: [[f64; FORMS]; WAYS],
    game_has_moves: bool,
}

#[derive(Debug, Clone)]
struct Past {
    games: f64,
    unaided: ByStrength,
    /// Summed over the games in which help may have begun, each with its prior chance.
    helped: [ByStrength; WAYS],
}

impl Default for Evidence {
    fn default() -> Self {
        Self::after(Past {
            games: 0.0,
            unaided: [1.0; STRENGTH_OFFSETS],
            helped: [[0.0; STRENGTH_OFFSETS]; WAYS],
        })
    }
}

impl Evidence {
    fn after(past: Past) -> Self {
        Self {
            past,
            unaided_game: [1.0; FORMS],
            helped_game: [[1.0; FORMS]; WAYS],
            game_has_moves: false,
        }
    }

    pub fn start_game(&mut self, model: &EvidenceModel) {
        if !self.game_has_moves {
            return;
        }
        let mut past = self.so_far(model);
        let largest = |values: &[f64]| values.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        let scale = largest(&past.unaided);
        let helped_scale = scale.max(largest(past.helped.as_flattened()) / STRONGEST_EVIDENCE);
        past.unaided.iter_mut().for_each(|value| *value /= scale);
        past.helped
            .as_flattened_mut()
            .iter_mut()
            .for_each(|value| *value /= helped_scale);
        *self = Self::after(past);
    }

    pub fn add(&mut self, likelihoods: &Likelihoods) {
        self.game_has_moves = true;
        let human = likelihoods.by_form.map(f64::from);
        for (product, likelihood) in self.unaided_game.iter_mut().zip(human) {
            *product *= likelihood;
        }
        for (way, products) in self.helped_game.iter_mut().enumerate() {
            let (ordinary, critical) = SHARES[way / ENGINES];
            let share = if likelihoods.critical {
                critical
            } else {
                ordinary
            };
            let engine = share * f64::from(likelihoods.engines[way % ENGINES]);
            for (product, likelihood) in products.iter_mut().zip(human) {
                *product *= engine + (1.0 - share) * likelihood;
            }
        }
    }

    /// Help begins in game k with chance 1/(k(k+1)): at once for half of all cheats.
    fn so_far(&self, model: &EvidenceModel) -> Past {
        let games = self.past.games + 1.0;
        let begins_now = 1.0 / (games * (games + 1.0));
        let unaided = model.form.average(&self.unaided_game);
        Past {
            games,
            unaided: std::array::from_fn(|at| self.past.unaided[at] * unaided[at]),
            helped: std::array::from_fn(|way| {
                let game = model.form.average(&self.helped_game[way]);
                std::array::from_fn(|at| {
                    (self.past.helped[way][at] + begins_now * self.past.unaided[at]) * game[at]
                })
            }),
        }
    }

    /// The logarithm of the ratio as it is shown, and as thresholds see it.
    pub fn value(&self, model: &Model, roi: &Roi) -> f64 {
        let prior = strength_prior(roi.field_strength(), model.evidence.player.of(roi.kind));
        rounded(self.log10(&model.evidence, &prior), 3)
    }

    fn log10(&self, model: &EvidenceModel, prior: &ByStrength) -> f64 {
        let with_this_game;
        let past = if self.game_has_moves {
            with_this_game = self.so_far(model);
            &with_this_game
        } else {
            &self.past
        };
        let average = |values: &ByStrength| {
            values
                .iter()
                .zip(prior)
                .map(|(value, weight)| value * weight)
                .sum::<f64>()
        };
        let ways = past.helped.iter().enumerate();
        let helped = ways.map(|(way, values)| SHARE_CHANCES[way / ENGINES] * average(values));
        let helped = helped.sum::<f64>() / ENGINES as f64;
        let begins_later = 1.0 / (past.games + 1.0);
        (helped / average(&past.unaided) + begins_later)
            .min(STRONGEST_EVIDENCE)
            .log10()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn model() -> EvidenceModel {
        EvidenceModel {
            form: 250.0.into(),
            ..EvidenceModel::default()
        }
    }

    /// A world with two moves, of which stronger humans and engines prefer the first.
    fn chance(first: bool, offset: f64) -> f64 {
        let of_first = 0.5 + offset / 4000.0;
        if first { of_first } else { 1.0 - of_first }
    }

    fn likelihoods(first: bool) -> Likelihoods {
        Likelihoods {
            by_form: std::array::from_fn(|form| (chance(first, form_offset(form)) / 0.5) as f32),
            engines: [1500.0, 1800.0].map(|offset| (chance(first, offset) / 0.5) as f32),
            critical: false,
        }
    }

    #[test]
    fn the_ratio_averages_one_over_all_honest_histories() {
        let (model, prior) = (model(), strength_prior(0.0, 150.0));
        let mut mean = 0.0;
        for history in 0..1 << 8 {
            let (mut evidence, mut chances) = (Evidence::default(), prior);
            for game in 0..2 {
                evidence.start_game(&model);
                let moves = [0, 1, 2, 3].map(|turn| history >> (4 * game + turn) & 1 == 1);
                moves
                    .iter()
                    .for_each(|&first| evidence.add(&likelihoods(first)));
                let by_form = std::array::from_fn(|form| {
                    moves
                        .iter()
                        .map(|&first| chance(first, form_offset(form)))
                        .product()
                });
                let by_strength = model.form.average(&by_form);
                chances = std::array::from_fn(|at| chances[at] * by_strength[at]);
            }
            mean += chances.iter().sum::<f64>() * 10f64.powf(evidence.log10(&model, &prior));
        }
        assert!((mean - 1.0).abs() < 1e-5, "{mean}");
    }

    #[test]
    fn a_long_run_of_engine_moves_stays_finite() {
        let (model, prior) = (model(), strength_prior(0.0, 150.0));
        let mut evidence = Evidence::default();
        for _ in 0..200 {
            evidence.start_game(&model);
            (0..52).for_each(|_| {
                evidence.add(&Likelihoods {
                    engines: [1e3; 2],
                    ..likelihoods(true)
                })
            });
        }
        assert!((50.0..=60.0).contains(&evidence.log10(&model, &prior)));
    }
}

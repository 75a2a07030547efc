//! What one game says.

use std::array::from_fn;

use serde::{Deserialize, Serialize};

use super::help::{ENGINE_LIKE_GAME, MIXES, STYLES, Source};
use super::{EvidenceModel, FORMS, Likelihoods, form_offset};
use crate::strength::{ByStrength, STRENGTH_OFFSETS, strength_offset};

/// A likelihood for each honest style, at each true strength.
pub type ByStyle = [ByStrength; STYLES.len()];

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
        let totals: ByStrength = from_fn(|at| (0..FORMS).map(|form| density(form, at)).sum());
        let chances = from_fn(|form| from_fn(|at| density(form, at) / totals[at]));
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
    pub(super) fn average(&self, by_form: &[f64; FORMS]) -> ByStrength {
        let mut sums = [0.0; STRENGTH_OFFSETS];
        for (chances, likelihood) in self.chances.iter().zip(by_form) {
            for (sum, chance) in sums.iter_mut().zip(chances) {
                *sum += chance * likelihood;
            }
        }
        sums
    }
}

/// How likely one player's moves in a game are, for each mix of sources and each form.
#[derive(Debug, Clone)]
pub struct GameLikelihoods([[f64; FORMS]; MIXES.len()]);

impl Default for GameLikelihoods {
    fn default() -> Self {
        Self([[1.0; _]; _])
    }
}

impl<'a> FromIterator<&'a Likelihoods> for GameLikelihoods {
    fn from_iter<I: IntoIterator<Item = &'a Likelihoods>>(moves: I) -> Self {
        let mut game = Self::default();
        moves.into_iter().for_each(|it| game.add(it));
        game
    }
}

impl GameLikelihoods {
    pub(super) fn add(&mut self, of_move: &Likelihoods) {
        let human = of_move.by_form.map(f64::from);
        for (mix, products) in MIXES.iter().zip(&mut self.0) {
            let share = match of_move.critical {
                true => mix.critical,
                false => mix.ordinary,
            };
            let of_source = f64::from(match mix.source {
                Source::EitherEngine => of_move.of_either_engine(),
                Source::Alike => of_move.engines[0],
                Source::Unlike => of_move.engines[1],
                Source::Person => of_move.stronger,
            });
            for (product, likelihood) in products.iter_mut().zip(human) {
                *product *= share * of_source + (1.0 - share) * likelihood;
            }
        }
    }

    pub(super) fn of_mix(&self, model: &EvidenceModel, mix: usize) -> ByStrength {
        model.form.average(&self.0[mix])
    }

    pub fn unaided(&self, model: &EvidenceModel) -> ByStyle {
        let (chance, engine_like) = (model.engine_like_games, &self.0[ENGINE_LIKE_GAME]);
        from_fn(|style| {
            let usual = &self.0[style];
            let by_form = from_fn(|form| (1.0 - chance) * usual[form] + chance * engine_like[form]);
            model.form.average(&by_form)
        })
    }
}

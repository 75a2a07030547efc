//! How far a player's true strength may lie from their rating.

use serde::{Deserialize, Serialize};
use statrs::distribution::{ContinuousCDF, Normal};

use super::FieldShift;
use super::curve::{Trend, interpolate};
use super::spread::PlayerKind;

/// True strengths around the rating.
pub const STRENGTH_OFFSETS: usize = 17;
pub type ByStrength = [f64; STRENGTH_OFFSETS];

/// On the grid of strengths, a narrower curve would hang on where its centre falls.
const NARROWEST: f64 = 60.0;
/// Youth is 1 up to the first of these ages, and 0 from the second.
const YOUTH: (f64, f64) = (12.0, 26.0);
/// A player of unknown age is taken to be one of these.
const JUNIOR_AGE: u8 = 15;
const ADULT_AGE: u8 = 35;
/// The later ratings to which the gains are fitted are about so many years later.
const YEARS_OF_GAIN: f64 = 3.0;
/// A gain is plausible up to this many of its standard deviations.
const PLAUSIBLE: f64 = 1.645;
/// So many players are far ahead of their rating, by this multiple of their kind's later gains.
/// Broadcasts have too few of them for a fit, so both are set by how underrated juniors then fare.
const FAR_AHEAD: (f64, f64) = (0.25, 1.5);

pub fn strength_offset(index: usize) -> f64 {
    (index as f64 - (STRENGTH_OFFSETS / 2) as f64) * 100.0
}

pub fn average(values: &ByStrength, weights: &ByStrength) -> f64 {
    let terms = values.iter().zip(weights);
    terms.map(|(value, weight)| value * weight).sum()
}

fn bell(offset: f64, deviation: f64) -> f64 {
    (-0.5 * (offset / deviation).powi(2)).exp()
}

/// With a normal error added. What falls off the grid stays at its end, so doubt never thins a tail.
fn blurred(chances: &ByStrength, deviation: f64) -> ByStrength {
    let errors: ByStrength = std::array::from_fn(|at| bell(strength_offset(at), deviation));
    let (total, mut blurred) = (errors.iter().sum::<f64>(), [0.0; STRENGTH_OFFSETS]);
    for (from, chance) in chances.iter().enumerate() {
        for (by, error) in errors.iter().enumerate() {
            let to = (from + by)
                .saturating_sub(STRENGTH_OFFSETS / 2)
                .min(STRENGTH_OFFSETS - 1);
            blurred[to] += chance * error / total;
        }
    }
    blurred
}

/// Two halves of normal curves. Anyone may play a little above or below their rating, and a
/// rating that lags widens the upper half alone. Sizes are in rating points.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct StrengthSpread {
    /// Where the halves meet.
    pub centre: f64,
    /// `(rating, deviation)` between the players of one classical event.
    pub players: Vec<(f64, f64)>,
    /// So many times wider in rapid and blitz.
    pub quick_play: f64,
    /// The deviation of what all players of an event share.
    pub events: f64,
    /// The share of the variance between players that they bring to their next event.
    pub lasting_share: f64,
    pub gains: Gains,
    /// How much of a later gain shows in the play already.
    pub share_of_gain: f64,
    /// A [`StrengthEstimate`] takes a style for strength, and so runs this much too high.
    pub estimate_bias: f64,
}

/// What players go on to gain, from their later ratings.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Gains {
    /// The logarithm of the standard deviation for an adult, and what youth adds to that.
    pub ln_points: Trend,
    pub per_youth: Trend,
    /// The log-odds that a player is a junior.
    pub junior_odds: Trend,
}

/// How far above their rating a player has played, given the positions that they met.
#[derive(Debug, Clone, Copy)]
pub struct StrengthEstimate {
    pub points: f64,
    pub variance: f64,
}

impl Gains {
    pub fn points(&self, rating: f64, age: u8) -> f64 {
        let youth = ((YOUTH.1 - f64::from(age)) / (YOUTH.1 - YOUTH.0)).clamp(0.0, 1.0);
        (self.ln_points.at(rating) + youth * self.per_youth.at(rating)).exp()
    }

    pub fn junior_share(&self, rating: f64) -> f64 {
        1.0 / (1.0 + (-self.junior_odds.at(rating)).exp())
    }

    /// How much a player of this age may well gain in a year, beyond what an adult may.
    pub fn plausible_in_a_year(&self, rating: f64, age: u8) -> f64 {
        PLAUSIBLE * (self.points(rating, age) - self.points(rating, ADULT_AGE)) / YEARS_OF_GAIN
    }
}

impl StrengthSpread {
    /// The deviation of a player whose rating does not lag.
    pub fn usual(&self, kind: PlayerKind, field: FieldShift) -> f64 {
        let by_speed = 1.0 + kind.quick_share * (self.quick_play - 1.0);
        let own = interpolate(&self.players, kind.rating) * by_speed;
        let with_event = (own * own + (1.0 - field.known) * self.events * self.events).sqrt();
        kind.widened(with_event.max(NARROWEST))
    }

    /// The chance and the deviation of each upper half.
    fn upper_halves(&self, kind: PlayerKind, usual: f64) -> impl Iterator<Item = (f64, f64)> {
        let junior = self.gains.junior_share(kind.rating);
        let lags = [(1.0 - FAR_AHEAD.0, self.share_of_gain), FAR_AHEAD];
        let ages = [(JUNIOR_AGE, junior), (ADULT_AGE, 1.0 - junior)].into_iter();
        ages.flat_map(move |(guess, of_age)| {
            let gain = self.gains.points(kind.rating, kind.age.unwrap_or(guess));
            lags.map(|(chance, share)| (of_age * chance, usual.hypot(share * gain)))
        })
    }

    /// The chance of each true strength.
    pub fn prior(&self, kind: PlayerKind, field: FieldShift) -> ByStrength {
        let sure = PlayerKind {
            rating_doubt: 0,
            ..kind
        };
        let prior = self.two_halves(sure, field);
        match kind.rating_doubt {
            0 => prior,
            doubt => blurred(&prior, doubt.into()),
        }
    }

    fn two_halves(&self, kind: PlayerKind, field: FieldShift) -> ByStrength {
        let (below, mut weights) = (self.usual(kind, field), [0.0; STRENGTH_OFFSETS]);
        let offsets: ByStrength =
            std::array::from_fn(|at| strength_offset(at) - self.centre - field.points);
        let lower_half = offsets.partition_point(|&offset| offset < 0.0);
        let mut peak = 0.0;
        for (chance, above) in self.upper_halves(kind, below) {
            let height = chance / (below + above);
            peak += height;
            (lower_half..STRENGTH_OFFSETS)
                .for_each(|at| weights[at] += height * bell(offsets[at], above));
        }
        (0..lower_half).for_each(|at| weights[at] = peak * bell(offsets[at], below));
        let total: f64 = weights.iter().sum();
        weights.map(|weight| weight / total)
    }

    fn above_centre(&self, estimate: StrengthEstimate, field: FieldShift) -> f64 {
        estimate.points - self.estimate_bias - self.centre - field.points
    }

    /// An estimate less what honest players of this kind show, with the variance of that within one event.
    pub(super) fn excess(&self, estimate: StrengthEstimate, kind: PlayerKind) -> StrengthEstimate {
        let (below, mut lag, mut variance) = (self.usual(kind, FieldShift::NONE), 0.0, 0.0);
        for (chance, above) in self.upper_halves(kind, below) {
            lag += chance * (above - below) * std::f64::consts::FRAC_2_PI.sqrt();
            variance += chance * above * above;
        }
        StrengthEstimate {
            points: self.above_centre(estimate, FieldShift::NONE) - lag,
            variance: estimate.variance + variance,
        }
    }

    /// The z with which a normal curve is as seldom this high as honest players of this kind are.
    pub(super) fn z(&self, estimate: StrengthEstimate, kind: PlayerKind, field: FieldShift) -> f64 {
        let (normal, below) = (Normal::standard(), self.usual(kind, field));
        let points = self.above_centre(estimate, field);
        let z_within = |deviation: f64| points / (estimate.variance + deviation * deviation).sqrt();
        if points < 0.0 {
            return z_within(below);
        }
        let tails = self
            .upper_halves(kind, below)
            .map(|(chance, above)| chance * normal.sf(z_within(above)));
        // As in the evidence, nobody lies beyond the end of the grid.
        let beyond_anybody =
            (points - strength_offset(STRENGTH_OFFSETS - 1)) / estimate.variance.sqrt();
        (-normal.inverse_cdf(tails.sum::<f64>().max(f64::MIN_POSITIVE))).max(beyond_anybody)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Model;
    use crate::analysis::SearchDepth;

    #[test]
    fn a_child_may_be_400_underrated_and_a_master_of_40_is_not_550() {
        let model = Model::built_in("Stockfish 17.1", SearchDepth::Thorough);
        let chance = |rating: f64, age: Option<u8>, lag: f64| -> f64 {
            let kind = PlayerKind::new(rating, age, 0.0);
            let prior = model.evidence.strength.prior(kind, FieldShift::default());
            let far = (0..STRENGTH_OFFSETS).filter(|&at| strength_offset(at) >= lag);
            far.map(|at| prior[at]).sum()
        };
        assert!(chance(1500.0, Some(12), 400.0) > 0.04);
        assert!(chance(2200.0, Some(40), 550.0) < 1e-3);
        let [child, unknown, adult] =
            [Some(12), None, Some(40)].map(|it| chance(1700.0, it, 400.0));
        assert!(child > unknown && unknown > adult);
    }

    #[test]
    fn a_lag_explains_a_childs_strength_more_readily_than_an_adults_but_not_an_engines() {
        let model = Model::built_in("Stockfish 17.1", SearchDepth::Thorough);
        let z = |age: u8, points: f64| {
            let estimate = StrengthEstimate {
                points,
                variance: 1e4,
            };
            let kind = PlayerKind::new(1800.0, Some(age), 0.0);
            (model.evidence.strength).z(estimate, kind, FieldShift::default())
        };
        assert!(z(12, 500.0) < 2.0 && z(40, 500.0) > 3.0 && z(12, 1400.0) > 5.0);
    }
}

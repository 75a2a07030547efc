//! Quantities that vary with playing strength.

use serde::{Deserialize, Serialize};

/// Every position is projected once at each of these strengths; all else is interpolated.
pub const STRENGTHS: [f64; 9] = [
    600.0, 1000.0, 1400.0, 1800.0, 2200.0, 2600.0, 3000.0, 3400.0, 3800.0,
];
const STEP: f64 = 400.0;
const LAST: usize = STRENGTHS.len() - 1;

/// Strength on the scale that the fits use: 0 at 2200, and 1 for every 400 points.
pub fn standardised(strength: f64) -> f64 {
    (strength - 2200.0) / 400.0
}

/// Above this, play improves faster with the rating than a line through weaker players foresees.
const ELITE: f64 = 2600.0;

/// Rating points above [`ELITE`].
pub fn among_the_elite(strength: f64) -> f64 {
    (strength - ELITE).max(0.0)
}

/// A straight line in [`standardised`] strength.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Trend {
    pub at_2200: f64,
    pub per_400: f64,
}

impl Trend {
    pub fn at(self, strength: f64) -> f64 {
        self.at_2200 + self.per_400 * standardised(strength)
    }

    pub fn per_point(self) -> f64 {
        self.per_400 / 400.0
    }
}

/// A value at each of the [`STRENGTHS`], joined by straight lines.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Curve(pub [f64; STRENGTHS.len()]);

impl Curve {
    pub fn from_fn(value_at: impl FnMut(f64) -> f64) -> Self {
        Self(STRENGTHS.map(value_at))
    }

    /// Past either end, the nearest segment carries on.
    pub fn at(&self, strength: f64) -> f64 {
        let position = (strength - STRENGTHS[0]) / STEP;
        let below = (position.max(0.0) as usize).min(LAST - 1);
        let (low, high) = (self.0[below], self.0[below + 1]);
        low + (high - low) * (position - below as f64)
    }

    /// The lowest strength at which a rising curve reaches `value`, kept within the grid.
    pub fn strength_at(&self, value: f64) -> f64 {
        match self.0.iter().position(|&knot| knot >= value) {
            None => STRENGTHS[LAST],
            Some(0) => STRENGTHS[0],
            Some(above) => {
                let (low, high) = (self.0[above - 1], self.0[above]);
                STRENGTHS[above - 1] + STEP * (value - low) / (high - low)
            }
        }
    }

    pub fn add(&mut self, other: &Self) {
        for (sum, value) in self.0.iter_mut().zip(other.0) {
            *sum += value;
        }
    }

    pub fn map(&self, change: impl FnMut(f64) -> f64) -> Self {
        Self(self.0.map(change))
    }
}

/// Straight lines between `(x, y)` knots that rise in `x`, and level beyond them.
pub fn interpolate(knots: &[(f64, f64)], x: f64) -> f64 {
    match knots.iter().position(|knot| knot.0 >= x) {
        None => knots.last().map_or(0.0, |knot| knot.1),
        Some(0) => knots[0].1,
        Some(above) => {
            let ((x0, y0), (x1, y1)) = (knots[above - 1], knots[above]);
            y0 + (y1 - y0) * (x - x0) / (x1 - x0)
        }
    }
}

/// The parabola through three values at −1, 0 and 1.
pub fn parabola([below, on, above]: [f64; 3], x: f64) -> f64 {
    on + x * ((above - below) / 2.0 + x * (f64::midpoint(above, below) - on))
}

/// Where a rising function crosses zero, or the nearer end if it never does.
pub fn bisect(mut low: f64, mut high: f64, mut rising: impl FnMut(f64) -> f64) -> f64 {
    for _ in 0..30 {
        let middle = f64::midpoint(low, high);
        if rising(middle) < 0.0 {
            low = middle;
        } else {
            high = middle;
        }
    }
    f64::midpoint(low, high)
}

/// Rounds a figure for output, where more digits would only be noise.
pub fn rounded(value: f64, decimals: i32) -> f64 {
    let scale = 10f64.powi(decimals);
    // Adding zero turns -0 into 0.
    (value * scale).round() / scale + 0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_curve_is_read_both_ways_and_its_inverse_stays_on_the_grid() {
        let curve = Curve::from_fn(|strength| (strength / 1000.0).powi(2));
        assert!((curve.strength_at(curve.at(2345.0)) - 2345.0).abs() < 1e-9);
        assert_eq!(curve.strength_at(-1.0), 600.0);
        assert_eq!(curve.strength_at(99.0), 3800.0);
    }

    #[test]
    fn interpolation_is_level_beyond_the_knots() {
        let knots = [(1.0, 10.0), (3.0, 20.0)];
        assert_eq!(
            [0.0, 2.0, 9.0].map(|x| interpolate(&knots, x)),
            [10.0, 15.0, 20.0]
        );
    }
}

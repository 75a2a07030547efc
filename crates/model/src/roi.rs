//! The Raw Outlier Index: engine agreement and loss against what the rating leads one to expect.

use serde::{Deserialize, Serialize};

use super::curve::{Curve, Trend};
use super::spread::{Residual, Spread};

pub const ROI_MEAN: f64 = 50.0;
pub const ROI_DEVIATION: f64 = 5.0;
/// Regan calls 40 to 60 normal.
pub const ROI_NORMAL_LIMIT: f64 = 60.0;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RoiModel {
    /// How many matches with the engine one unit of capped loss cancels.
    pub loss_weight: f64,
    pub mean: Curve,
    pub ln_deviation: Trend,
    pub spread: Spread,
}

impl RoiModel {
    /// The term behind both ROI and IPR, for a move or a projection.
    pub fn merit(&self, t1: f64, capped_loss: f64) -> f64 {
        t1 - self.loss_weight * capped_loss
    }

    pub fn deviation(&self, strength: f64) -> f64 {
        self.ln_deviation.at(strength).exp()
    }

    pub fn residual(&self, merit: f64, strength: f64) -> Residual {
        let excess = (merit - self.mean.at(strength)) / self.deviation(strength);
        Residual::new(excess, 1.0)
    }

    /// Rating points that raise the mean residual by one.
    pub fn points_per_unit(&self, strength: f64) -> f64 {
        let rise = self.mean.at(strength + 200.0) - self.mean.at(strength - 200.0);
        400.0 * self.deviation(strength) / rise
    }
}

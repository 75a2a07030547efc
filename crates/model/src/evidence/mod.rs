//! The likelihood ratio between "an engine helped" and "this player, unaided".
//!
//! Both sides average over all that is unknown about an honest player, and the helped side also over
//! the kinds of help. Such a ratio is a martingale for honest players, so by Ville's inequality it
//! ever reaches k for at most one in k of them, however often it is looked at, if the model holds.

mod event;
mod game;
mod help;
mod moves;
mod season;

use serde::{Deserialize, Serialize};

use super::curve::Trend;
use super::strength::StrengthSpread;
pub use event::{EventEvidence, Evidence};
pub use game::{ByStyle, FormSpread, GameLikelihoods};
pub use help::STYLES;
pub use moves::{FORMS, Likelihoods, form_offset};
pub use season::SeasonEvidence;

/// The ratio stops growing here, well inside the range of a float.
const STRONGEST_EVIDENCE: f64 = 1e60;

/// How honest players differ from what their rating leads one to expect.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct EvidenceModel {
    pub form: FormSpread,
    pub strength: StrengthSpread,
    /// The logarithm of the deviation of the [`STYLES`], which follow half a normal curve.
    pub ln_style: Trend,
    /// The share of honest games in which half of the moves come as an engine's do, as they may
    /// after deep preparation.
    pub engine_like_games: f64,
}

impl EvidenceModel {
    pub fn style_chances(&self, rating: f64) -> [f64; STYLES.len()] {
        let deviation = self.ln_style.at(rating).exp();
        let weights = STYLES.map(|share| (-0.5 * (share / deviation).powi(2)).exp());
        let total: f64 = weights.iter().sum();
        weights.map(|weight| weight / total)
    }
}

/// The chance that help begins with the kth game or event: at once for half of all cheats.
fn begins_with(k: f64) -> f64 {
    1.0 / (k * (k + 1.0))
}

/// The chance that it begins only after the kth.
fn begins_after(k: f64) -> f64 {
    1.0 / (k + 1.0)
}

//! The simple statistics that the model has to beat, each given a correction for rating.

use crate::fit::terms::mean_and_deviation;
use fairwatch_model::curve::Trend;
use fairwatch_model::spread::Residual;
use fairwatch_model::{Observation, RatedScore};

pub const BASELINES: usize = 5;
pub const NAMES: [&str; BASELINES] = [
    "T1",
    "ACPL",
    "T1 and shallow loss",
    "T1 and loss",
    "loss against shallow loss",
];

fn terms(seen: &Observation) -> [f64; BASELINES] {
    let t1 = f64::from(seen.is_best());
    let shallow = f64::from(seen.table.choices[seen.played].by_depth[3]).min(0.6);
    let loss = seen.capped_loss();
    [
        t1,
        -seen.centipawn_loss,
        t1 / 0.5 - shallow / 0.15,
        t1 / 0.5 - loss / 0.08,
        0.4 * shallow - loss,
    ]
}

/// Each term's mean and the logarithm of its deviation. They are fitted on the very moves that they
/// judge, which can only flatter them.
pub struct Baselines([(Trend, Trend); BASELINES]);

impl Baselines {
    pub fn fit<'a>(moves: impl Iterator<Item = (&'a Observation, f64)>) -> Self {
        let moves: Vec<_> = moves.map(|(seen, rating)| (terms(seen), rating)).collect();
        Self(std::array::from_fn(|term| {
            let points = Vec::from_iter(moves.iter().map(|(terms, rating)| (*rating, terms[term])));
            mean_and_deviation(&points).unwrap_or_default()
        }))
    }

    pub fn residuals(&self, seen: &Observation, score: &RatedScore) -> [Residual; BASELINES] {
        let (terms, rating) = (terms(seen), score.rating.into());
        std::array::from_fn(|term| {
            let (mean, ln_deviation) = self.0[term];
            let excess = (terms[term] - mean.at(rating)) / ln_deviation.at(rating).exp();
            Residual::new(excess, 1.0)
        })
    }
}

//! The double-log model: s and c by rating, found as Regan finds them, by matching projections.

use super::FitError;
use super::training::Training;
use crate::numeric::{least_squares, mean, minimise};
use fairwatch_model::Model;
use fairwatch_model::curve::{Curve, among_the_elite, interpolate, standardised};
use fairwatch_model::double_log::MoveModel;

const DELTA_KNOTS: [f64; 7] = [0.0, 0.05, 0.12, 0.25, 0.5, 1.0, 2.0];
/// The curves may bend between these strengths, where there are players; outside they run straight.
const BENDS_WITHIN: (f64, f64) = (1500.0, 2750.0);
/// Prior standard deviation of a curve's bend, in ln s or ln c at 400 points from the centre.
const BEND_PRIOR: f64 = 0.01;
/// The same of the further slope among the elite.
const ELITE_PRIOR: f64 = 0.15;
pub(super) const SHAPES: usize = 4;
/// Rough standard deviations of one move's T1, EV and loss; they only weigh the moments.
const MOVE_DEVIATIONS: [f64; 3] = [0.45, 0.45, 0.15];

/// Near Regan's published values. The fit starts here.
pub fn first_guess() -> MoveModel {
    MoveModel {
        ln_s: Curve::from_fn(|strength| 0.2f64.ln() - 0.2 * standardised(strength)),
        ln_c: Curve::from_fn(|_| 0.5f64.ln()),
        tie_lead: 0.03,
        ..MoveModel::default()
    }
}

/// The table only tells what a move seems to lose; this learns what such moves do lose.
pub fn fit_losses(model: &mut Model, training: &Training<'_>) -> Result<(), FitError> {
    let misses = training.core().filter(|row| !row.seen.is_best());
    let points = misses.map(|row| {
        let delta = row.seen.table.choices[row.seen.played].delta;
        (f64::from(delta), row.seen.capped_loss())
    });
    let tents = DELTA_KNOTS.map(|peak| DELTA_KNOTS.map(|knot| (knot, f64::from(knot == peak))));
    let rows = points
        .clone()
        .map(|(delta, loss)| (tents.each_ref().map(|tent| interpolate(tent, delta)), loss));
    let heights =
        least_squares(DELTA_KNOTS.len(), rows).ok_or(FitError::Undetermined("loss of a move"))?;
    let rising = heights.into_iter().scan(0.0, |highest: &mut f64, height| {
        *highest = highest.max(height);
        Some(*highest)
    });
    let curve: Vec<(f64, f64)> = DELTA_KNOTS.into_iter().zip(rising).collect();
    model.moves.loss_noise =
        mean(points.map(|(delta, loss)| (loss - interpolate(&curve, delta)).powi(2)));
    model.moves.loss_by_delta = curve;
    Ok(())
}

/// Level, slope, bend, and a further slope among the elite.
pub(super) fn shapes(strength: f64) -> [f64; SHAPES] {
    let x = standardised(strength);
    let inside = standardised(strength.clamp(BENDS_WITHIN.0, BENDS_WITHIN.1));
    [
        1.0,
        x,
        inside * (2.0 * x - inside) - 1.0,
        among_the_elite(strength) / 400.0,
    ]
}

/// A change to ln s for each shape, the same to ln c, and one to the logarithm of the tie patch.
fn adjusted(moves: &MoveModel, changes: &[f64]) -> MoveModel {
    let bent = |curve: &Curve, changes: &[f64]| {
        Curve::from_fn(|at| {
            let terms = shapes(at).into_iter().zip(changes);
            curve.at(at) + terms.map(|(shape, by)| shape * by).sum::<f64>()
        })
    };
    MoveModel {
        ln_s: bent(&moves.ln_s, &changes[..SHAPES]),
        ln_c: bent(&moves.ln_c, &changes[SHAPES..2 * SHAPES]),
        tie_lead: moves.tie_lead * changes[2 * SHAPES].exp(),
        ..moves.clone()
    }
}

/// Makes projected T1 and loss match at every rating, and projected EV overall.
pub fn fit_curves(model: &mut Model, training: &Training<'_>) -> Result<(), FitError> {
    let rows = Vec::from_iter(training.core().map(|row| (row, row.strength(model))));
    let mismatches = |changes: &[f64]| {
        let moves = adjusted(&model.moves, changes);
        let mut moments = vec![0.0; 2 * SHAPES + 1];
        for &(row, strength) in &rows {
            let others = moves.alternatives(&row.seen.table);
            let [t1, ev, loss] = row.excess(&others.project(moves.skill(strength)));
            for (which, shape) in shapes(strength).into_iter().enumerate() {
                moments[which] += shape * (t1 - row.anchor.t1) / MOVE_DEVIATIONS[0];
                moments[SHAPES + which] += shape * (loss - row.anchor.loss) / MOVE_DEVIATIONS[2];
            }
            moments[2 * SHAPES] += (ev - row.anchor.ev) / MOVE_DEVIATIONS[1];
        }
        moments
            .iter_mut()
            .for_each(|moment| *moment /= (rows.len() as f64).sqrt());
        moments.extend([2, SHAPES + 2].map(|bend| changes[bend] / BEND_PRIOR));
        moments.extend([3, SHAPES + 3].map(|slope| changes[slope] / ELITE_PRIOR));
        moments
    };
    let changes = minimise(vec![0.0; 2 * SHAPES + 1], mismatches)
        .ok_or(FitError::Undetermined("move model"))?;
    model.moves = adjusted(&model.moves, &changes);
    Ok(())
}

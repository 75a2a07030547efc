//! The weights and rating lines of the terms that are summed, and the law from value to result.

use super::FitError;
use super::skill::{SHAPES, shapes};
use super::training::{Training, TrainingMove};
use crate::numeric::{least_squares, mean, minimise};
use fairwatch_model::Model;
use fairwatch_model::curve::{Curve, Trend, standardised};
use fairwatch_model::full_test::{Grid, GridSums};
use fairwatch_model::rating::ResultLaw;

/// The law is learnt from games between near equals, where the position decides.
const EQUAL_RATINGS: f64 = 150.0;
/// One over the prior deviations of the bend of ROI's line, and of its further slope among the elite.
const STIFFNESS: [f64; 2] = [100.0, 7.0];

/// The line in strength through `(strength, value)`.
pub fn trend(points: impl Iterator<Item = (f64, f64)>) -> Option<Trend> {
    let rows = points.map(|(strength, value)| ([1.0, standardised(strength)], value));
    let line = least_squares(2, rows)?;
    Some(Trend {
        at_2200: line[0],
        per_400: line[1],
    })
}

/// A term's mean by strength, and the logarithm of its standard deviation.
pub fn mean_and_deviation(points: &[(f64, f64)]) -> Option<(Trend, Trend)> {
    let centre = trend(points.iter().copied())?;
    let squares = points
        .iter()
        .map(|&(strength, value)| (strength, (value - centre.at(strength)).powi(2)));
    let variance = trend(squares.clone())?;
    let per_400 = variance.per_400 / variance.at_2200 / 2.0;
    let level = mean(
        squares.map(|(strength, square)| square / (2.0 * per_400 * standardised(strength)).exp()),
    );
    let at_2200 = level.ln() / 2.0;
    Some((centre, Trend { at_2200, per_400 }))
}

/// Each figure's rise with strength over its variance. Fisher's discriminant would do 3% better at
/// telling humans apart, but gives T1 no weight, and T1 is where a quickly consulted engine shows.
fn weights(values: &[[f64; 3]], rise: [f64; 3]) -> [f64; 3] {
    [0, 1, 2].map(|figure| {
        let centre = mean(values.iter().map(|row| row[figure]));
        rise[figure].abs() / mean(values.iter().map(|row| (row[figure] - centre).powi(2)))
    })
}

pub fn fit_weights(model: &mut Model, training: &Training<'_>) {
    let (mut raw, mut excesses, mut rise) = (Vec::new(), Vec::new(), [0.0; 3]);
    for row in training.core() {
        let [here, stronger] =
            [0.0, 200.0].map(|more| row.excess(&row.project(model, row.strength(model) + more)));
        raw.push(row.excess(&Default::default()));
        excesses.push(here);
        rise = [0, 1, 2].map(|figure| rise[figure] + here[figure] - stronger[figure]);
    }
    let [t1, _, loss] = weights(&raw, rise);
    model.roi.loss_weight = loss / t1;
    // T1 and EV are nearly one measure, so they share one weight between them.
    let [t1, ev, loss] = weights(&excesses, rise);
    model.full_test.ev_weight = ev / t1;
    model.full_test.loss_weight = 2.0 * loss / t1;
}

pub fn fit_reference(model: &mut Model, training: &Training<'_>) {
    model.reference = GridSums::default();
    for row in training.core() {
        let others = model.moves.alternatives(&row.seen.table);
        model.reference.add(&Grid::project(&model.moves, &others));
    }
}

pub fn fit_roi(model: &mut Model, training: &Training<'_>) -> Result<(), FitError> {
    let undetermined = || FitError::Undetermined("lines of ROI");
    let points: Vec<(f64, f64)> = training
        .core()
        .map(|row| (row.strength(model), row.merit(model)))
        .collect();
    (_, model.roi.ln_deviation) = mean_and_deviation(&points).ok_or_else(undetermined)?;
    let rows = points.iter().zip(training.core());
    let anchored = rows.map(|(&(strength, merit), row)| {
        let offset = row.anchor.roi * model.roi.deviation(strength);
        (shapes(strength), merit - offset)
    });
    let straight = [2, 3].map(|shape| {
        (
            std::array::from_fn(|it| f64::from(it == shape) * STIFFNESS[shape - 2]),
            0.0,
        )
    });
    let weights = least_squares(SHAPES, anchored.chain(straight)).ok_or_else(undetermined)?;
    model.roi.mean = Curve::from_fn(|at| shapes(at).iter().zip(&weights).map(|(a, b)| a * b).sum());
    Ok(())
}

pub fn fit_results(training: &Training<'_>, model: &Model) -> Result<ResultLaw, FitError> {
    let outcome = |row: TrainingMove<'_>| {
        let is_even = (row.side.opponent_rating? - row.rating).abs() <= EQUAL_RATINGS;
        let points = row.side.points.filter(|_| is_even)?;
        Some((f64::from(row.seen.table.value), row.strength(model), points))
    };
    let outcomes: Vec<(f64, f64, f64)> = training.core().filter_map(outcome).collect();
    let law = |p: &[f64]| ResultLaw {
        a: p[0],
        ln_b: Trend {
            at_2200: p[1],
            per_400: p[2],
        },
    };
    let errors = |p: &[f64]| {
        outcomes
            .iter()
            .map(|&(value, strength, points)| points - law(p).expectation(value, strength))
            .collect()
    };
    let fitted = law(&minimise(vec![0.02, 0.0, 0.0], errors)
        .ok_or(FitError::Undetermined("law from value to result"))?);
    Ok(ResultLaw {
        a: fitted.a.max(0.0),
        ..fitted
    })
}

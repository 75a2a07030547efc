//! The small numerical tools of the fits.

use nalgebra::{DMatrix, DVector};

use fairwatch_model::curve::interpolate;

/// Solves a symmetric positive definite system; `None` if it is not one.
pub fn solve(matrix: Vec<Vec<f64>>, target: Vec<f64>) -> Option<Vec<f64>> {
    let matrix = DMatrix::from_fn(target.len(), target.len(), |row, column| {
        matrix[row][column]
    });
    Some(matrix.cholesky()?.solve(&DVector::from(target)).data.into())
}

/// The coefficients that best give each `y` from its `x`.
pub fn least_squares<X: AsRef<[f64]>>(
    size: usize,
    rows: impl IntoIterator<Item = (X, f64)>,
) -> Option<Vec<f64>> {
    let (mut matrix, mut target) = (vec![vec![0.0; size]; size], vec![0.0; size]);
    for (x, y) in rows {
        let x = x.as_ref();
        for row in 0..size {
            target[row] += x[row] * y;
            for column in 0..size {
                matrix[row][column] += x[row] * x[column];
            }
        }
    }
    solve(matrix, target)
}

/// The parameters that make the residuals smallest, by Gauss–Newton steps.
pub fn minimise(start: Vec<f64>, residuals_at: impl Fn(&[f64]) -> Vec<f64>) -> Option<Vec<f64>> {
    let cost =
        |_: &[f64], residuals: &[f64]| residuals.iter().map(|residual| residual * residual).sum();
    descend(start, residuals_at, cost, |_, residuals, slopes| {
        let rows = slopes.iter().zip(residuals.iter().map(|it| -it));
        least_squares(slopes[0].len(), rows)
    })
}

/// The most probable parameters, each with a standard normal prior, given every observation's
/// log-likelihood. The steps are those of Berndt, Hall, Hall and Hausman.
pub fn maximise_likelihood(
    size: usize,
    ln_likelihoods_at: impl Fn(&[f64]) -> Vec<f64>,
) -> Option<Vec<f64>> {
    let cost = |at: &[f64], fits: &[f64]| {
        at.iter().map(|value| value * value).sum::<f64>() - 2.0 * fits.iter().sum::<f64>()
    };
    descend(vec![0.0; size], ln_likelihoods_at, cost, |at, _, slopes| {
        let unit = |which| (0..size).map(|other| f64::from(other == which)).collect();
        let prior = (0..size).map(|which| (unit(which), -at[which]));
        let rows = slopes.into_iter().map(|slope| (slope, 1.0));
        least_squares(size, rows.chain(prior))
    })
}

/// Takes the steps that `step_from` works out from the parameters, the values and each value's
/// slopes, halving each until it lowers the cost.
fn descend(
    mut parameters: Vec<f64>,
    values_at: impl Fn(&[f64]) -> Vec<f64>,
    cost: impl Fn(&[f64], &[f64]) -> f64,
    step_from: impl Fn(&[f64], &[f64], Vec<Vec<f64>>) -> Option<Vec<f64>>,
) -> Option<Vec<f64>> {
    const NUDGE: f64 = 0.01;
    let mut values = values_at(&parameters);
    values.first()?;
    for _ in 0..20 {
        let nudged = (0..parameters.len()).map(|which| {
            let mut moved = parameters.clone();
            moved[which] += NUDGE;
            values_at(&moved)
        });
        let nudged: Vec<Vec<f64>> = nudged.collect();
        let slope = |moved: &[f64], at: usize| (moved[at] - values[at]) / NUDGE;
        let slopes = (0..values.len()).map(|at| nudged.iter().map(|it| slope(it, at)).collect());
        let step = step_from(&parameters, &values, slopes.collect())?;
        let before = cost(&parameters, &values);
        let better = (0..6).find_map(|halvings| {
            let moved = |(at, step): (&f64, &f64)| at + step / f64::from(1 << halvings);
            let tried: Vec<f64> = parameters.iter().zip(&step).map(moved).collect();
            let outcome = values_at(&tried);
            (cost(&tried, &outcome) < before).then_some((tried, outcome))
        });
        let Some(better) = better else { break };
        (parameters, values) = better;
        if before - cost(&parameters, &values) < 0.01 {
            break;
        }
    }
    Some(parameters)
}

pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (count, sum) = values
        .into_iter()
        .fold((0.0, 0.0), |(count, sum), value| (count + 1.0, sum + value));
    sum / count
}

/// The median of a spread, from a flat prior over rising `candidates` whose ln likelihood is `fit`.
/// Unlike the most likely value, it errs wide where the data are few.
pub fn posterior_spread(candidates: &[f64], fit: impl Fn(f64) -> f64) -> f64 {
    let candidates = Vec::from_iter(candidates.iter().map(|&it| (it, fit(it))));
    let best = candidates.iter().map(|it| it.1).fold(f64::MIN, f64::max);
    let mut total = 0.0;
    let cumulative = candidates.iter().map(|&(spread, fit)| {
        let weight = (fit - best).exp();
        total += weight;
        (total - weight / 2.0, spread)
    });
    let cumulative: Vec<(f64, f64)> = cumulative.collect();
    interpolate(&cumulative, total / 2.0)
}

pub fn ln_normal_density(value: f64, variance: f64) -> f64 {
    -0.5 * (value * value / variance + variance.ln())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn minimising_recovers_a_curve() {
        let residuals = |p: &[f64]| {
            (0..9)
                .map(f64::from)
                .map(|x| 100.0 * (p[0] * (p[1] * x).exp() - 2.0 * (-0.3 * x).exp()))
                .collect()
        };
        let found = minimise(vec![1.0, 0.0], residuals).unwrap();
        assert!(
            (found[0] - 2.0).abs() < 1e-3 && (found[1] + 0.3).abs() < 1e-3,
            "{found:?}"
        );
    }

    #[test]
    fn a_line_through_one_point_has_no_answer() {
        assert_eq!(least_squares(2, [([1.0, 0.0], 1.0)]), None);
    }
}

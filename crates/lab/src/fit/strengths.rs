//! How honest players differ. The evals of a million broadcast moves give the shape, later ratings say
//! whose rating lags, and the judge's own records give every size.

use serde::Deserialize;

use super::FitError;
use super::spreads::{Series, steps};
use crate::Corpus;
use crate::later_ratings::Gain;
use crate::numeric::{ln_normal_density, maximise_likelihood, posterior_spread};
use fairwatch_model::curve::Trend;
use fairwatch_model::evidence::{ByStyle, EvidenceModel, GameLikelihoods};
use fairwatch_model::spread::OLDEST_JUNIOR;
use fairwatch_model::strength::{Gains, StrengthEstimate, StrengthSpread, average};
use fairwatch_model::{Field, FieldEntry, FieldShift, Model, RatedScore, RatedSums};

/// Written by `tools/structure.py`.
#[derive(Deserialize)]
struct Structure {
    /// `(rating, deviation between players over that of all players)`.
    players: Vec<(f64, f64)>,
    quick_play: f64,
    lasting_share: f64,
}

type Player = Series<RatedScore>;

/// The deviation between events with which the first pass begins.
const GUESSED_EVENTS: f64 = 40.0;
const FEWEST_GAINS: usize = 500;
/// A greater gain is most likely a namesake's.
const LARGEST_GAIN: f64 = 700.0;
/// Where the search for an adult's gain starts.
const GUESSED_GAIN: f64 = 60.0;

/// `None` with too few players. The spread is that of a normal curve with the same upper half.
fn fit_gains(gains: &[Gain]) -> Option<Gains> {
    gains.get(FEWEST_GAINS)?;
    let gains_of = |p: &[f64]| {
        let trend = |at: usize, from: f64| Trend {
            at_2200: from + p[at],
            per_400: p[at + 1],
        };
        Gains {
            ln_points: trend(0, GUESSED_GAIN.ln()),
            per_youth: trend(2, 1.0),
            junior_odds: trend(4, 0.0),
        }
    };
    let fitted = maximise_likelihood(6, |p| {
        let model = gains_of(p);
        let fits = gains
            .iter()
            .filter(|it| it.points.abs() < LARGEST_GAIN)
            .map(|gain| {
                let rise = gain.points.max(0.0) * std::f64::consts::SQRT_2;
                let junior = model.junior_share(gain.rating);
                let of_age = if gain.age <= OLDEST_JUNIOR {
                    junior
                } else {
                    1.0 - junior
                };
                [
                    ln_normal_density(rise, model.points(gain.rating, gain.age).powi(2)),
                    of_age.ln(),
                ]
            });
        fits.flatten().collect()
    })?;
    Some(gains_of(&fitted))
}

/// From the corpus's later ratings, or else from the built-in model.
fn gains(corpus: &Corpus) -> Gains {
    let built_in = || {
        Model::built_in(&corpus.engine, corpus.judge)
            .evidence
            .strength
            .gains
    };
    fit_gains(&corpus.gains).unwrap_or_else(built_in)
}

/// The spreads of players and of events each depend a little on the other, so there are two passes.
pub fn fit(model: &mut Model, players: &[Player], corpus: &Corpus) -> Result<(), FitError> {
    let structure: Structure =
        serde_json::from_str(include_str!("structure.json")).expect("it is tested");
    let usual = |it: &&Player| !it.in_youth_event && it.kind.quick_share < 0.5;
    let usual = Vec::from_iter(players.iter().filter(usual));
    let mut strength = StrengthSpread {
        players: structure.players,
        quick_play: structure.quick_play,
        lasting_share: structure.lasting_share,
        events: GUESSED_EVENTS,
        gains: gains(corpus),
        ..StrengthSpread::default()
    };
    for _ in 0..2 {
        model.evidence =
            fit_players(&usual, &strength).ok_or(FitError::Undetermined("spread of players"))?;
        let bias = field_mean(model, usual.iter().copied()).map_or(0.0, |it| it.points);
        model.evidence.strength.estimate_bias = bias;
        strength.events = fit_events(model, players);
        model.evidence.strength.events = strength.events;
    }
    Ok(())
}

/// The most probable model, where `shape` gives the deviation of players but for a factor.
fn fit_players(players: &[&Player], shape: &StrengthSpread) -> Option<EvidenceModel> {
    // Each parameter has a standard normal prior, which holds a fit to few games near these values.
    let model_of = |p: &[f64]| {
        let near = |value: f64, ln_deviation: f64, at: usize| value * (ln_deviation * p[at]).exp();
        let deviations = shape.players.iter();
        EvidenceModel {
            form: near(130.0, 0.3, 0).into(),
            strength: StrengthSpread {
                players: deviations
                    .map(|&(rating, it)| (rating, it * near(80.0, 0.4, 1)))
                    .collect(),
                share_of_gain: near(0.4, 0.5, 2),
                centre: 50.0 * p[3],
                ..shape.clone()
            },
            ln_style: Trend {
                at_2200: near(0.06, 0.4, 4).ln(),
                per_400: 0.3 * p[5],
            },
            engine_like_games: near(0.02, 0.6, 6),
        }
    };
    let of_game = |game: &Vec<RatedScore>| game.iter().map(|it| &it.likelihoods).collect();
    let games = players
        .iter()
        .map(|it| it.games.iter().map(of_game).collect());
    let games: Vec<Vec<GameLikelihoods>> = games.collect();
    let fitted = maximise_likelihood(7, |p| {
        let model = model_of(p);
        let fits = players.iter().zip(&games).map(|(player, games)| {
            let mut all: ByStyle = [[1.0; _]; _];
            for game in games.iter().map(|it| it.unaided(&model)) {
                let products = all.as_flattened_mut().iter_mut().zip(game.as_flattened());
                products.for_each(|(product, likelihood)| *product *= likelihood);
            }
            let prior = model.strength.prior(player.kind, FieldShift::default());
            let by_style = all.iter().zip(model.style_chances(player.kind.rating));
            by_style
                .map(|(it, chance)| chance * average(it, &prior))
                .sum::<f64>()
                .ln()
        });
        fits.collect()
    })?;
    Some(model_of(&fitted))
}

fn field_mean<'a>(
    model: &Model,
    players: impl Iterator<Item = &'a Player>,
) -> Option<StrengthEstimate> {
    let entry = |player: &Player| -> FieldEntry {
        let mut sums = RatedSums::default();
        for game in &player.games {
            sums.start_game();
            game.iter().for_each(|score| sums.add(score));
        }
        sums.field_entry(model, player.kind.age)
    };
    Field::new(model, true, players.map(entry)).mean()
}

/// Youth events are left out: their ratings are often far out, and the field's correction is capped.
fn fit_events(model: &Model, players: &[Player]) -> f64 {
    let events = players
        .chunk_by(|a, b| a.event == b.event)
        .filter(|it| !it[0].in_youth_event);
    let means = Vec::from_iter(events.filter_map(|event| field_mean(model, event.iter())));
    posterior_spread(&steps(5.0, 20), |spread| {
        let fit =
            |it: &StrengthEstimate| ln_normal_density(it.points, it.variance + spread * spread);
        means.iter().map(fit).sum()
    })
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_distr::StandardNormal;

    use super::*;

    #[test]
    fn the_spreads_behind_sampled_gains_are_recovered() {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        let gains = (0..4000).map(|index| {
            let (age, spread) = if index % 4 == 0 {
                (11, 220.0)
            } else {
                (40, 40.0)
            };
            Gain {
                rating: random.random_range(1500.0..2400.0),
                age,
                points: spread * random.sample::<f64, _>(StandardNormal),
            }
        });
        let found = fit_gains(&gains.collect::<Vec<_>>()).unwrap();
        assert!(
            (195.0..245.0).contains(&found.points(1900.0, 11)),
            "{found:?}"
        );
        assert!(
            (36.0..44.0).contains(&found.points(1900.0, 40)),
            "{found:?}"
        );
        assert!(
            (0.22..0.28).contains(&found.junior_share(1900.0)),
            "{found:?}"
        );
    }
}

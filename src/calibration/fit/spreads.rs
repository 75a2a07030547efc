//! How much honest players vary between games and from their rating, with the noise of single
//! moves taken out.

use super::training::{Entrant, Row, Training};
use crate::calibration::numeric::{ln_normal_density, mean, posterior_spread};
use crate::game::Speed;
use crate::model::evidence::{ByStrength, EvidenceModel, FORMS, FormSpread, strength_prior};
use crate::model::full_test::PerTest;
use crate::model::spread::{LOW_RATING, PlayerKind, PlayerSpread, Residual, Sample, Spread};
use crate::model::{Model, RatedScore};

/// Too narrow a spread between players flags the honest, and too wide a one only costs a little
/// power. So what raises alerts takes the spread that the true one lies below with this confidence.
const CAUTIOUS: f64 = 0.85;
/// The best guess, for figures that raise no alert.
pub const EVEN: f64 = 0.5;
/// A kind of player with fewer members takes the spread of the kind before it.
const FEWEST_PLAYERS: usize = 8;

/// One player's games, each as a list of what was measured on its moves.
pub struct Series<T> {
    pub event: String,
    pub kind: PlayerKind,
    pub games: Vec<Vec<T>>,
}

impl<T> Series<T> {
    pub fn of<'a>(player: &Entrant<'a>, mut measure: impl FnMut(Row<'a>) -> T) -> Self {
        Self {
            event: player.event.name.clone(),
            kind: PlayerKind {
                rating: mean(player.rows().map(|row| row.rating)),
                age: player.event.youth.then_some(JUNIOR_AGE),
                quick_share: mean(
                    player
                        .rows()
                        .map(|row| f64::from(row.side.speed() != Speed::Classical)),
                ),
            },
            games: player
                .games
                .iter()
                .map(|game| game.rows().map(&mut measure).collect())
                .collect(),
        }
    }

    pub fn moves(&self) -> impl Iterator<Item = &T> + Clone {
        self.games.iter().flatten()
    }

    pub fn sample(&self) -> Sample {
        let mut sample = Sample::default();
        for game in &self.games {
            sample.start_game();
            game.iter().for_each(|_| sample.add_move());
        }
        sample
    }

    pub fn sum(&self, term: impl Fn(&T) -> Residual) -> Residual {
        let mut sum = Residual::default();
        self.moves().for_each(|measured| sum.add(term(measured)));
        sum
    }
}

/// Stands for the unknown age of anyone in a youth event.
const JUNIOR_AGE: u8 = 15;

pub fn fit(model: &mut Model, training: &Training<'_>, partner: Option<&Model>) {
    let measure = |row: Row<'_>| {
        let strength = row.strength(model);
        let merit = (row.merit(model) - row.projected_merit(model, strength))
            / model.roi.deviation(strength);
        (model.rate(row.seen, row.rating), Residual::new(merit, 1.0))
    };
    let players: Vec<_> = training
        .players
        .iter()
        .map(|player| Series::of(player, measure))
        .collect();
    model.roi.spread = fit_spread(&players, CAUTIOUS, |(score, _)| score.roi);
    model.merit_spread = fit_spread(&players, EVEN, |&(_, merit)| merit);
    model.full_test.spreads = PerTest::from_array(
        [0, 1, 2, 3, 4]
            .map(|test| fit_spread(&players, EVEN, |(score, _)| *score.tests.as_array()[test])),
    );
    model.roi.field_spread = fit_field_spread(&players, &model.roi.spread, |(score, _)| score.roi);
    model.evidence = fit_evidence(&players, CAUTIOUS, |(score, _)| score);
    if let Some(partner) = partner {
        borrow_player_spreads(model, partner);
    }
}

/// Players are as far from their ratings as they are, whichever judge looks; a sharper judge just
/// sees more of it.
fn borrow_player_spreads(model: &mut Model, partner: &Model) {
    let sharpness = partner.roi.points_per_unit(LOW_RATING) / model.roi.points_per_unit(LOW_RATING);
    let borrow = |own: Spread, theirs: &Spread| Spread {
        player: theirs.player.map(|spread| spread * sharpness),
        ..own
    };
    model.roi.spread = borrow(model.roi.spread, &partner.roi.spread);
    let (own, theirs) = (
        model.full_test.spreads.as_array(),
        partner.full_test.spreads.as_array(),
    );
    model.full_test.spreads =
        PerTest::from_array(std::array::from_fn(|test| borrow(*own[test], theirs[test])));
    model.roi.field_spread = partner.roi.field_spread * sharpness;
    model.evidence.player = partner.evidence.player;
}

/// The spread of each kind of player, from each player's log-likelihood at each candidate.
fn by_kind<T>(
    players: &[Series<T>],
    candidates: &[f64],
    confidence: f64,
    fit_of: impl Fn(usize, f64) -> f64,
) -> PlayerSpread {
    let of_those = |belongs: &dyn Fn(PlayerKind) -> bool| {
        let members: Vec<usize> = (0..players.len())
            .filter(|&player| belongs(players[player].kind))
            .collect();
        let fit = |spread: f64| members.iter().map(|&player| fit_of(player, spread)).sum();
        (members.len() >= FEWEST_PLAYERS).then(|| {
            posterior_spread(
                candidates.iter().map(|&spread| (spread, fit(spread))),
                confidence,
            )
        })
    };
    let is_usual = |kind: PlayerKind| kind.age.is_none() && kind.quick_share < 0.5;
    let established = of_those(&|kind| is_usual(kind) && kind.rating >= LOW_RATING);
    let established = established
        .or_else(|| of_those(&|_| true))
        .unwrap_or(candidates[candidates.len() / 2]);
    let at_least =
        |floor: f64, spread: Option<f64>| spread.map_or(floor, |spread| spread.max(floor));
    let low_rated = at_least(
        established,
        of_those(&|kind| is_usual(kind) && kind.rating < LOW_RATING),
    );
    PlayerSpread {
        established,
        low_rated,
        junior: at_least(low_rated, of_those(&|kind| kind.age.is_some())),
        quick_play: at_least(established, of_those(&|kind| kind.quick_share >= 0.5)),
    }
}

fn steps(step: f64, count: u32) -> Vec<f64> {
    (1..=count).map(|index| step * f64::from(index)).collect()
}

pub fn fit_spread<T>(
    players: &[Series<T>],
    confidence: f64,
    term: impl Fn(&T) -> Residual + Copy,
) -> Spread {
    let residuals = players.iter().flat_map(Series::moves).map(term);
    let squares = mean(
        residuals
            .clone()
            .map(|residual| f64::from(residual.excess).powi(2)),
    );
    let move_variance = squares / mean(residuals.map(|residual| residual.variance.into()));

    // Two moves of one game share the game's effect and the player's; of two games, the player's.
    let (mut within, mut across) = ([0.0; 2], [0.0; 2]);
    for player in players {
        let (mut total, mut count) = (0.0, 0.0);
        for game in &player.games {
            let excesses = game.iter().map(|measured| f64::from(term(measured).excess));
            let (sum, moves) = (excesses.clone().sum::<f64>(), game.len() as f64);
            within = [
                within[0] + sum * sum - excesses.map(|excess| excess * excess).sum::<f64>(),
                within[1] + moves * (moves - 1.0),
            ];
            across = [across[0] + sum * total, across[1] + moves * count];
            (total, count) = (total + sum, count + moves);
        }
    }
    let game = ((within[0] / within[1] - across[0] / across[1].max(1.0)) / squares)
        .max(0.0)
        .sqrt();

    let sums: Vec<(Residual, Sample)> = players
        .iter()
        .map(|player| (player.sum(term), player.sample()))
        .collect();
    let player = by_kind(players, &steps(0.004, 60), confidence, |player, spread| {
        let (sum, sample) = sums[player];
        let per_move = move_variance * f64::from(sum.variance) / f64::from(sample.moves);
        ln_normal_density(
            sum.excess.into(),
            (per_move * sample.variance(game, spread)).max(1e-6),
        )
    });
    Spread {
        move_variance,
        game,
        player,
    }
}

fn fit_field_spread<T>(
    players: &[Series<T>],
    spread: &Spread,
    term: impl Fn(&T) -> Residual + Copy,
) -> f64 {
    let field_mean = |field: &[Series<T>]| {
        let (mut weights, mut weighted) = (0.0, 0.0);
        for player in field {
            let (sum, sample) = (player.sum(term), player.sample());
            let weight =
                (f64::from(sample.moves) / spread.deviation(sum, &sample, player.kind)).powi(2);
            weights += weight;
            weighted += weight * f64::from(sum.excess) / f64::from(sample.moves);
        }
        (weighted / weights, weights.recip())
    };
    let fields: Vec<(f64, f64)> = players
        .chunk_by(|a, b| a.event == b.event)
        .map(field_mean)
        .collect();
    let fit = |spread: f64| {
        fields
            .iter()
            .map(|&(mean, noise)| ln_normal_density(mean, noise + spread * spread))
            .sum()
    };
    posterior_spread(
        steps(0.004, 40)
            .into_iter()
            .map(|spread| (spread, fit(spread))),
        EVEN,
    )
}

pub fn fit_evidence<T>(
    players: &[Series<T>],
    confidence: f64,
    score: impl Fn(&T) -> &RatedScore,
) -> EvidenceModel {
    let by_form = |game: &Vec<T>| -> [f64; FORMS] {
        std::array::from_fn(|form| {
            game.iter()
                .map(|measured| f64::from(score(measured).likelihoods.by_form[form]))
                .product()
        })
    };
    let games: Vec<Vec<[f64; FORMS]>> = players
        .iter()
        .map(|player| player.games.iter().map(by_form).collect())
        .collect();
    let by_strength = |form: &FormSpread| -> Vec<ByStrength> {
        let of_player = |games: &Vec<[f64; FORMS]>| {
            games
                .iter()
                .map(|game| form.average(game))
                .fold([1.0; _], |so_far: ByStrength, game| {
                    std::array::from_fn(|at| so_far[at] * game[at])
                })
        };
        games.iter().map(of_player).collect()
    };
    let fit = |player: &ByStrength, spread: f64| {
        player
            .iter()
            .zip(strength_prior(0.0, spread))
            .map(|(likelihood, weight)| likelihood * weight)
            .sum::<f64>()
            .ln()
    };

    // Below 60 points the grid of strengths could not tell one spread from another.
    let (player_spreads, form_spreads) = (&steps(15.0, 30)[3..], &steps(20.0, 30)[4..]);
    let form = posterior_spread(
        form_spreads.iter().map(|&form| {
            let players = by_strength(&form.into());
            let fits = player_spreads.iter().map(|&spread| {
                players
                    .iter()
                    .map(|player| fit(player, spread))
                    .sum::<f64>()
            });
            (form, fits.fold(f64::MIN, f64::max))
        }),
        EVEN,
    );
    let form = FormSpread::from(form.round());
    let likelihoods = by_strength(&form);
    EvidenceModel {
        player: by_kind(players, player_spreads, confidence, |player, spread| {
            fit(&likelihoods[player], spread)
        }),
        form,
    }
}

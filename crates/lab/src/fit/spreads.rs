//! How much honest players vary between games and from their rating, with the noise of single
//! moves taken out.

use super::training::{RatedSide, Training, TrainingMove, TrainingPlayer};
use super::{FitError, strengths};
use crate::numeric::{ln_normal_density, mean, posterior_spread};
use fairwatch_chess::Speed;
use fairwatch_model::Model;
use fairwatch_model::full_test::PerTest;
use fairwatch_model::spread::{LOW_RATING, PlayerKind, PlayerSpread, Residual, Sample, Spread};

/// A kind of player with fewer members takes the spread of the kind before it.
const FEWEST_PLAYERS: usize = 8;
/// Were the low-rated spread wider still, raising a rating could raise its ROI.
const WIDEST_LOW_RATED: f64 = 1.6;

/// One player's games, each as a list of what was measured on its moves.
pub struct Series<T> {
    pub event: String,
    pub in_youth_event: bool,
    pub kind: PlayerKind,
    pub games: Vec<Vec<T>>,
}

impl<T> Series<T> {
    pub fn of<'a>(
        player: &TrainingPlayer<'a>,
        mut measure: impl FnMut(TrainingMove<'a>) -> T,
    ) -> Self {
        let is_quick = |row: TrainingMove<'_>| f64::from(row.side.speed() != Speed::Classical);
        let of_game = |game: &RatedSide<'a>| game.rows().map(&mut measure).collect();
        Self {
            event: player.event.name.clone(),
            in_youth_event: player.event.youth,
            kind: PlayerKind::new(
                mean(player.rows().map(|row| row.rating)),
                player.age,
                mean(player.rows().map(is_quick)),
            ),
            games: player.games.iter().map(of_game).collect(),
        }
    }

    fn map<U>(&self, change: impl Fn(&T) -> U) -> Series<U> {
        Series {
            event: self.event.clone(),
            in_youth_event: self.in_youth_event,
            kind: self.kind,
            games: self
                .games
                .iter()
                .map(|it| it.iter().map(&change).collect())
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

pub fn fit(
    model: &mut Model,
    training: &Training<'_>,
    partner: Option<&Model>,
) -> Result<(), FitError> {
    let measure = |row: TrainingMove<'_>| {
        let strength = row.strength(model);
        let merit = (row.merit(model) - row.projected_merit(model, strength))
            / model.roi.deviation(strength);
        (model.rate(row.seen, row.rating), Residual::new(merit, 1.0))
    };
    let players = Vec::from_iter(training.players.iter().map(|it| Series::of(it, measure)));
    model.roi.spread = fit_spread(&players, |(score, _)| score.roi);
    model.merit_spread = fit_spread(&players, |&(_, merit)| merit);
    model.full_test.spreads = PerTest::from_array(
        [0, 1, 2, 3, 4]
            .map(|test| fit_spread(&players, |(score, _)| *score.tests.as_array()[test])),
    );
    let scores = Vec::from_iter(players.iter().map(|it| it.map(|(score, _)| *score)));
    strengths::fit(model, &scores, training.corpus)?;
    if let Some(partner) = partner {
        borrow_player_spreads(model, partner);
    }
    Ok(())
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
    let [own, theirs] = [&*model, partner].map(|it| it.full_test.spreads.as_array());
    model.full_test.spreads =
        PerTest::from_array(std::array::from_fn(|test| borrow(*own[test], theirs[test])));
    model.evidence = partner.evidence.clone();
}

/// The spread of each kind of player, from each player's log-likelihood at each candidate.
fn by_kind<T>(
    players: &[Series<T>],
    candidates: &[f64],
    fit_of: impl Fn(usize, f64) -> f64,
) -> PlayerSpread {
    let of_those = |belongs: &dyn Fn(PlayerKind) -> bool| {
        let members: Vec<usize> = (0..players.len())
            .filter(|&player| belongs(players[player].kind))
            .collect();
        let fit = |spread: f64| members.iter().map(|&player| fit_of(player, spread)).sum();
        (members.len() >= FEWEST_PLAYERS).then(|| posterior_spread(candidates, fit))
    };
    let is_usual = |kind: PlayerKind| !kind.is_junior() && kind.quick_share < 0.5;
    let established = of_those(&|kind| is_usual(kind) && kind.rating >= LOW_RATING);
    let established = established
        .or_else(|| of_those(&|_| true))
        .unwrap_or(candidates[candidates.len() / 2]);
    let at_least =
        |floor: f64, spread: Option<f64>| spread.map_or(floor, |spread| spread.max(floor));
    let low_rated = of_those(&|kind| is_usual(kind) && kind.rating < LOW_RATING);
    let low_rated = at_least(established, low_rated).min(WIDEST_LOW_RATED * established);
    PlayerSpread {
        established,
        low_rated,
        junior: at_least(low_rated, of_those(&PlayerKind::is_junior)),
        quick_play: at_least(established, of_those(&|kind| kind.quick_share >= 0.5)),
    }
}

pub(super) fn steps(step: f64, count: u32) -> Vec<f64> {
    (1..=count).map(|index| step * f64::from(index)).collect()
}

pub fn fit_spread<T>(players: &[Series<T>], term: impl Fn(&T) -> Residual + Copy) -> Spread {
    let residuals = players.iter().flat_map(Series::moves).map(term);
    let squares = mean(residuals.clone().map(|it| f64::from(it.excess).powi(2)));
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

    let sums = Vec::from_iter(players.iter().map(|it| (it.sum(term), it.sample())));
    let player = by_kind(players, &steps(0.004, 60), |player, spread| {
        let (sum, sample) = sums[player];
        let per_move = move_variance * f64::from(sum.variance) / f64::from(sample.moves);
        let variance = (per_move * sample.variance(game, spread)).max(1e-6);
        ln_normal_density(sum.excess.into(), variance)
    });
    Spread {
        move_variance,
        game,
        player,
    }
}

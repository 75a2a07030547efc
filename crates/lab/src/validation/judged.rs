//! Every move of the corpus, scored by the model of its fold.

use std::collections::BTreeMap;

use super::baselines::Baselines;
use super::detectors::{TERMS, Terms};
use super::population::{Game, Population, SIMILAR_RATING};
use super::rates;
use super::report::Report;
use crate::Corpus;
use crate::fit::HeldOut;
use crate::fit::spreads::{Series, fit_spread};
use crate::fit::training::{TrainingMove, TrainingPlayer};
use fairwatch_chess::Speed;
use fairwatch_core::screening::{Finisher, adjustments_in_event};
use fairwatch_model::spread::{RatedSample, Spread};
use fairwatch_model::{Adjustments, Model, Observation, RatedScore, ScoredMove, Tally};

/// Players with fewer scored moves say little about a distribution.
pub const ENOUGH_MOVES: usize = 100;
const FEWEST_HELPED_MOVES: usize = 400;

/// Moves with which to help a simulated cheat.
pub struct Helper {
    pub name: String,
    pub games: Vec<Vec<MoveStatistics>>,
}

#[derive(Debug)]
pub struct Fold {
    pub model: Model,
    /// `None` if the model judges everything.
    pub held_out: Option<HeldOut>,
}

/// What every detector makes of one move.
#[derive(Clone, Copy)]
pub struct MoveStatistics {
    pub score: RatedScore,
    pub terms: Terms,
}

pub struct JudgedMove<'a> {
    pub row: TrainingMove<'a>,
    pub model: &'a Model,
    pub scored: ScoredMove,
    pub statistics: MoveStatistics,
    pub adjustments: Adjustments,
}

pub type JudgedPlayer<'a> = Series<JudgedMove<'a>>;

pub struct Judged<'a> {
    pub corpus: &'a Corpus,
    pub folds: &'a [Fold],
    pub players: Vec<JudgedPlayer<'a>>,
    /// The variances that the judged moves themselves show, whatever the models assume.
    pub spreads: [Spread; TERMS],
    pub baselines: Baselines,
}

/// A sort of player that is reported apart.
pub struct Group {
    pub name: &'static str,
    pub has: fn(&JudgedPlayer<'_>) -> bool,
}

pub const CLASSICAL: Group = Group {
    name: "classical",
    has: is_classical,
};
pub const BANDS: [Group; 4] = [
    Group {
        name: "under 2000",
        has: is_in_band::<0>,
    },
    Group {
        name: "2000 to 2299",
        has: is_in_band::<1>,
    },
    Group {
        name: "2300 to 2599",
        has: is_in_band::<2>,
    },
    Group {
        name: "2600 and up",
        has: is_in_band::<3>,
    },
];
pub const OTHERS: [Group; 3] = [
    Group {
        name: "rapid",
        has: |player| player.speed() == Speed::Rapid,
    },
    Group {
        name: "blitz",
        has: |player| player.speed() == Speed::Blitz,
    },
    Group {
        name: "youth",
        has: |player| player.in_youth_event,
    },
];

fn is_classical(player: &JudgedPlayer<'_>) -> bool {
    !player.in_youth_event && player.speed() == Speed::Classical
}

fn is_in_band<const BAND: usize>(player: &JudgedPlayer<'_>) -> bool {
    is_classical(player) && rates::BANDS[BAND].contains(&(player.kind.rating.round() as u16))
}

impl<'a> JudgedPlayer<'a> {
    /// As the monitor finds it.
    pub fn speed(&self) -> Speed {
        let mut sample = RatedSample::default();
        self.moves()
            .for_each(|it| sample.add_move(it.row.rating, it.statistics.score.speed));
        sample.judged_as().expect("there is a move").speed
    }

    pub fn model(&self) -> &'a Model {
        self.games[0][0].model
    }

    /// That of the last move.
    pub fn adjustments(&self) -> Adjustments {
        let last = self.moves().last();
        last.map(|judged| judged.adjustments).unwrap_or_default()
    }

    pub fn tally(&self, keep_game: impl Fn(usize) -> bool) -> Tally {
        let kept = (0..self.games.len()).filter(|&index| keep_game(index));
        let games = kept.map(|index| self.games[index].iter().map(|it| &it.scored));
        Tally::of_games(self.model(), games)
    }
}

/// Gives each move the adjustments that it would have live.
fn correct_for_field(field: &mut [JudgedPlayer<'_>]) {
    let with_round =
        |moves: &Vec<JudgedMove<'_>>| (moves[0].row.side.round.unwrap_or(0), Game::of(moves));
    let games = Vec::from_iter(
        field
            .iter()
            .map(|it| Vec::from_iter(it.games.iter().map(with_round))),
    );
    let finishers = field.iter().zip(&games).map(|(player, games)| Finisher {
        own: Adjustments::of_age(player.kind.age),
        games: games
            .iter()
            .map(|(round, game)| (*round, &game.scores[..]))
            .collect(),
    });
    let adjustments = adjustments_in_event(&Vec::from_iter(finishers), field[0].model());
    let games = field.iter_mut().flat_map(|player| &mut player.games);
    for (moves, adjustments) in games.zip(adjustments.into_iter().flatten()) {
        moves.iter_mut().for_each(|it| it.adjustments = adjustments);
    }
}

fn statistics(baselines: &Baselines, seen: &Observation, score: RatedScore) -> MoveStatistics {
    let ours = [score.tests.combined, score.tests.weighted];
    let mut terms = ours.into_iter().chain(baselines.residuals(seen, &score));
    MoveStatistics {
        score,
        terms: std::array::from_fn(|_| terms.next().unwrap_or_default()),
    }
}

fn judge_of(folds: &[Fold], is_held_out: impl Fn(&HeldOut) -> bool) -> &Model {
    let fold = folds
        .iter()
        .find(|fold| fold.held_out.as_ref().is_none_or(&is_held_out));
    &fold.expect("everything is dealt into a fold").model
}

impl<'a> Judged<'a> {
    /// `None` if there is no rated move.
    pub fn of(corpus: &'a Corpus, folds: &'a [Fold]) -> Option<Self> {
        let entrants = Vec::from_iter(corpus.events.iter().flat_map(TrainingPlayer::all_of));
        entrants.first()?;
        let model_of = |player: &TrainingPlayer<'_>| {
            judge_of(folds, |held_out| {
                held_out.events.contains(&player.event.name)
            })
        };
        let adults = entrants.iter().filter(|player| !player.event.youth);
        let rows = adults.flat_map(TrainingPlayer::rows);
        let usual = rows.filter(|row| row.side.speed() == Speed::Classical);
        let baselines = Baselines::fit(usual.map(|row| (row.seen, row.rating)));

        let judge = |player: &TrainingPlayer<'a>| {
            let model = model_of(player);
            Series::of(player, |row| {
                let scored = model.score(row.seen, Some(row.rating));
                let score = scored.rated.expect("it was given a rating");
                JudgedMove {
                    row,
                    model,
                    statistics: statistics(&baselines, row.seen, score),
                    scored,
                    adjustments: Adjustments::default(),
                }
            })
        };
        let mut players: Vec<JudgedPlayer<'a>> = entrants.iter().map(judge).collect();
        (players.chunk_by_mut(|a, b| a.event == b.event)).for_each(correct_for_field);
        Some(Self {
            corpus,
            folds,
            spreads: std::array::from_fn(|term| {
                fit_spread(&players, |judged| judged.statistics.terms[term])
            }),
            players,
            baselines,
        })
    }

    pub fn group(
        &self,
        group: &Group,
        fewest_moves: usize,
    ) -> impl Iterator<Item = &JudgedPlayer<'a>> + Clone {
        let has = group.has;
        self.players
            .iter()
            .filter(move |player| has(player) && player.moves().count() >= fewest_moves)
    }

    pub fn moves_of(&self, group: &Group) -> impl Iterator<Item = &JudgedMove<'a>> + Clone {
        self.group(group, 0).flat_map(Series::moves)
    }

    /// The advice of every helper, and then the engine games, as if one of these players had
    /// played the moves. Advice is taken from the most similar players' games that have enough:
    /// those of this speed and rating, of this speed, or all.
    pub fn helpers(&self, population: &Population<'_>) -> Vec<Helper> {
        let rating = population.strength;
        let is_similar = |own: f64| (own - population.kind.rating).abs() <= SIMILAR_RATING.into();
        let mut all: BTreeMap<&str, [Vec<Vec<MoveStatistics>>; 3]> = BTreeMap::new();
        for event in &self.corpus.events {
            let model = judge_of(self.folds, |held_out| held_out.events.contains(&event.name));
            for game in &event.advised {
                let mut moves: [Vec<MoveStatistics>; 3] = Default::default();
                for (own, seen) in &game.moves {
                    let judged = statistics(&self.baselines, seen, model.rate(seen, rating));
                    let closest = match seen.clock.speed() == population.speed {
                        true => usize::from(!own.is_some_and(is_similar)),
                        false => 2,
                    };
                    moves[closest..].iter_mut().for_each(|it| it.push(judged));
                }
                for (pool, moves) in all.entry(&game.helper).or_default().iter_mut().zip(moves) {
                    pool.extend(Some(moves).filter(|it| !it.is_empty()));
                }
            }
        }
        let engine_games = self.corpus.engine_games.iter().map(|game| {
            let model = judge_of(self.folds, |held_out| {
                held_out.openings.contains(&game.opening)
            });
            let moves = game.moves.iter();
            moves
                .map(|seen| statistics(&self.baselines, seen, model.rate(seen, rating)))
                .collect()
        });
        let pools = [Vec::new(), Vec::new(), engine_games.collect()];
        let own_games = ("engines in their own games", pools);
        let helpers = all
            .into_iter()
            .chain([own_games])
            .filter_map(|(name, pools)| {
                let is_enough =
                    |games: &Vec<Vec<_>>| games.iter().flatten().count() >= FEWEST_HELPED_MOVES;
                Some(Helper {
                    name: name.to_owned(),
                    games: pools.into_iter().find(is_enough)?,
                })
            });
        helpers.collect()
    }

    pub fn describe(&self, report: &mut Report) {
        let (engine, judge) = (&self.corpus.engine, self.corpus.judge);
        let (events, engine_games) = (&self.corpus.events, &self.corpus.engine_games);
        let method = match self.folds {
            [fold] if fold.held_out.is_none() => {
                let model = &fold.model;
                let is_seen = |name: &&String| model.fitted_on.contains(name);
                let seen = events.iter().map(|it| &it.name).filter(is_seen).count();
                format!(
                    "The model {} was fitted on {seen} of these events; only the others are a fair test.",
                    model.id
                )
            }
            folds => format!(
                "Each of {} folds of events and engine games is judged by a fit to the others.",
                folds.len()
            ),
        };
        let advised = events.iter().flat_map(|event| &event.advised);
        let counts = format!(
            "{engine}, {judge} judge: {} events, {} rated players, {} scored moves; {} moves from {} engine games, and {} that other engines chose in the events' positions.",
            events.len(),
            self.players.len(),
            self.players.iter().flat_map(Series::moves).count(),
            engine_games.iter().flat_map(|game| &game.moves).count(),
            engine_games.len(),
            advised.flat_map(|game| &game.moves).count(),
        );
        report.section(
            "What was judged",
            &format!("{counts} {method} Real and simulated players are judged with the default settings, the field correction among them."),
        );
    }
}

//! Made-up events, built from real games and watched after every move.
//!
//! A player's style and true strength are drawn from the model, with an effect that the whole event
//! shares. Their games are drawn whole from real ones at similar ratings, each as much more often as
//! such a player is likelier than its own to have played it. So whatever real games have in them
//! beyond the model is kept, and is counted once.

use std::borrow::Cow;
use std::ops::Range;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rand_distr::weighted::{WeightedAliasIndex, WeightedIndex};
use rand_distr::{Distribution, StandardNormal};

use super::detectors::{Peaks, Terms, watch};
use super::judged::{ENOUGH_MOVES, Judged, JudgedMove, JudgedPlayer, MoveStatistics};
use crate::numeric::mean;
use fairwatch_chess::Speed;
use fairwatch_core::screening::{Finisher, adjustments_in_event};
use fairwatch_model::absence::MOVES_AFTER_ABSENCE;
use fairwatch_model::evidence::{GameLikelihoods, STYLES};
use fairwatch_model::spread::PlayerKind;
use fairwatch_model::strength::{STRENGTH_OFFSETS, average, strength_offset};
use fairwatch_model::{Adjustments, FieldShift, Model, RatedScore};

pub const GAMES: usize = 9;
pub const RATINGS: [u16; 3] = [1800, 2300, 2600];
pub const SIMILAR_RATING: u16 = 200;
pub const ABSENCES_PER_GAME: usize = 3;
pub const FIELD: usize = 20;
/// So many of a field are helped or underrated, so each has an accomplice.
pub const UNUSUAL_PLAYERS: usize = 2;
const FEWEST_REAL_PLAYERS: usize = 8;
/// Those with which a player of [`ABSENCES_PER_GAME`] walks, in a game of usual length.
const MOVES_BETWEEN_ABSENCES: usize = 8;

/// Who a simulated player is, apart from any help.
#[derive(Clone, Copy, Default)]
pub struct Person {
    /// As the monitor knows it.
    pub age: Option<u8>,
    /// The points by which the rating lags. Without this, the lag is drawn for the age.
    pub underrated: Option<f64>,
    /// An arbiter notes their absences.
    pub walks: bool,
    /// Nobody else's games are at hand, as in a complaint.
    pub lacks_field: bool,
}

#[derive(Clone, Copy)]
pub struct Entrant {
    person: Person,
    style: usize,
    /// Rating points above the rating, without the event's effect.
    strength: f64,
}

#[derive(Clone, Copy)]
pub enum Length {
    Games(usize),
    /// Games are played until there are so many scored moves.
    Moves(usize),
}

#[derive(Clone)]
pub struct Game {
    pub scores: Vec<RatedScore>,
    pub terms: Vec<Terms>,
}

/// One player's games, each with what it was judged with.
pub type Played<'a> = Vec<(Adjustments, Cow<'a, Game>)>;

pub struct Population<'a> {
    pub judged: &'a Judged<'a>,
    pub speed: Speed,
    pub kind: PlayerKind,
    /// The mean of the moves' ratings, less what their clocks cost.
    pub strength: f64,
    pub real_players: Vec<&'a JudgedPlayer<'a>>,
    games: Vec<Game>,
    /// For each style, and in that for each true strength.
    draws: Vec<WeightedAliasIndex<f64>>,
}

impl Game {
    pub fn of(moves: &[JudgedMove<'_>]) -> Self {
        let statistics = moves.iter().map(|it| it.statistics);
        let (scores, terms) = statistics.map(|it| (it.score, it.terms)).unzip();
        Self { scores, terms }
    }

    /// The player's own move gives way to this one.
    pub fn replace(&mut self, turn: usize, with: &MoveStatistics) {
        let own = self.scores[turn];
        self.terms[turn] = with.terms;
        self.scores[turn] = RatedScore {
            rating: own.rating,
            speed: own.speed,
            follows_absence: own.follows_absence,
            ..with.score
        };
    }
}

impl<'a> Population<'a> {
    /// Of classical players near this rating, all entered at it.
    pub fn at(judged: &'a Judged<'a>, rating: u16) -> Option<Self> {
        let similar = rating - SIMILAR_RATING..rating + SIMILAR_RATING;
        Self::new(judged, Speed::Classical, similar, Some(rating.into()))
    }

    /// `None` with too few real players. Without a `rating`, their mean is taken.
    pub fn new(
        judged: &'a Judged<'a>,
        speed: Speed,
        ratings: Range<u16>,
        rating: Option<f64>,
    ) -> Option<Self> {
        let players = judged.players.iter().filter(|it| {
            !it.in_youth_event
                && it.speed() == speed
                && ratings.contains(&(it.kind.rating.round() as u16))
        });
        let has_enough = |it: &&JudgedPlayer<'_>| it.moves().count() >= ENOUGH_MOVES;
        let real_players = Vec::from_iter(players.clone().filter(has_enough));
        real_players.get(FEWEST_REAL_PLAYERS - 1)?;
        let moves = players.clone().flat_map(JudgedPlayer::moves);
        let rating = rating.unwrap_or_else(|| mean(moves.clone().map(|it| it.row.rating)));
        let time_shift = mean(moves.map(|it| it.scored.facts.time_shift.into()));

        let (mut games, mut weights) = (Vec::new(), Vec::new());
        for player in players {
            let model = &player.model().evidence;
            let prior = model.strength.prior(player.kind, FieldShift::default());
            for mut game in player.games.iter().map(|it| Game::of(it)) {
                let likelihoods = game.scores.iter().map(|it| &it.likelihoods);
                let unaided = GameLikelihoods::from_iter(likelihoods).unaided(model);
                let by_style = unaided.iter().zip(model.style_chances(player.kind.rating));
                let of_own: f64 = by_style
                    .map(|(it, chance)| chance * average(it, &prior))
                    .sum();
                weights.push(unaided.map(|row| row.map(|it| it / of_own)));
                (game.scores.iter_mut())
                    .for_each(|it| (it.rating, it.speed) = (rating as f32, speed));
                games.push(game);
            }
        }
        let draws = (0..STYLES.len() * STRENGTH_OFFSETS).map(|at| {
            WeightedAliasIndex::new(weights.iter().map(|it| it.as_flattened()[at]).collect()).ok()
        });
        Some(Self {
            judged,
            speed,
            kind: PlayerKind::new(rating, None, f64::from(speed != Speed::Classical)),
            strength: rating + time_shift,
            real_players,
            games,
            draws: draws.collect::<Option<_>>()?,
        })
    }

    pub fn random(&self, stream: u64) -> ChaCha8Rng {
        let mut random = ChaCha8Rng::seed_from_u64(self.strength as u64);
        random.set_stream(stream);
        random
    }

    pub fn model(&self, random: &mut ChaCha8Rng) -> &'a Model {
        let fold = self.judged.folds.choose(random);
        &fold.expect("there is a fold").model
    }

    /// The first `count` are this person, and the others ordinary.
    pub fn entrants(
        &self,
        random: &mut ChaCha8Rng,
        model: &Model,
        person: Person,
        count: usize,
    ) -> [Entrant; FIELD] {
        let styles = model.evidence.style_chances(self.kind.rating);
        std::array::from_fn(|place| {
            let mut entrant = Entrant {
                person: if place < count {
                    person
                } else {
                    Person::default()
                },
                style: draw(random, &styles),
                strength: 0.0,
            };
            self.draw_strength(random, model, &mut entrant);
            entrant
        })
    }

    pub fn draw_strength(&self, random: &mut ChaCha8Rng, model: &Model, entrant: &mut Entrant) {
        let Person {
            age, underrated, ..
        } = entrant.person;
        let age = underrated.map_or(age, |_| Some(u8::MAX));
        let field = FieldShift {
            points: underrated.unwrap_or(0.0),
            known: 1.0,
        };
        let prior = (model.evidence.strength).prior(PlayerKind { age, ..self.kind }, field);
        entrant.strength = strength_offset(draw(random, &prior));
    }

    /// `help` may change the games of the first [`UNUSUAL_PLAYERS`].
    pub fn event(
        &self,
        random: &mut ChaCha8Rng,
        model: &Model,
        (entrants, length): (&[Entrant], Length),
        help: &mut impl FnMut(&mut ChaCha8Rng, &mut [Cow<'_, Game>]),
    ) -> Vec<Played<'_>> {
        let shared = model.evidence.strength.events * random.sample::<f64, _>(StandardNormal);
        let mut games = Vec::from_iter(
            entrants
                .iter()
                .map(|it| self.games(random, it, shared, length)),
        );
        games
            .iter_mut()
            .take(UNUSUAL_PLAYERS)
            .for_each(|it| help(random, it));
        let finishers = entrants
            .iter()
            .zip(&games)
            .map(|(entrant, games)| Finisher {
                own: Adjustments::of_age(entrant.person.age),
                games: (1..).zip(games.iter().map(|it| &it.scores[..])).collect(),
            });
        let finishers = Vec::from_iter(finishers);
        let at_once = if entrants[0].person.lacks_field {
            1
        } else {
            finishers.len()
        };
        let fields = finishers.chunks(at_once);
        let adjustments = Vec::from_iter(fields.flat_map(|it| adjustments_in_event(it, model)));
        let players = adjustments.into_iter().zip(games);
        players
            .map(|(adjustments, games)| adjustments.into_iter().zip(games).collect())
            .collect()
    }

    fn games(
        &self,
        random: &mut ChaCha8Rng,
        entrant: &Entrant,
        shared: f64,
        length: Length,
    ) -> Vec<Cow<'_, Game>> {
        let step = strength_offset(1) - strength_offset(0);
        let place = ((entrant.strength + shared - strength_offset(0)) / step).round();
        let draws = &self.draws
            [entrant.style * STRENGTH_OFFSETS + (place as usize).min(STRENGTH_OFFSETS - 1)];
        let (mut games, mut moves) = (Vec::new(), 0);
        while match length {
            Length::Games(most) => games.len() < most,
            Length::Moves(most) => moves < most,
        } {
            let mut game = Cow::Borrowed(&self.games[draws.sample(random)]);
            if entrant.person.walks {
                for (turn, score) in game.to_mut().scores.iter_mut().enumerate() {
                    score.follows_absence = turn % MOVES_BETWEEN_ABSENCES
                        >= MOVES_BETWEEN_ABSENCES - MOVES_AFTER_ABSENCE;
                }
            }
            moves += game.scores.len();
            games.push(game);
        }
        games
    }

    /// So many of this person, `at_once` of them in each event.
    pub fn watched(
        &self,
        random: &mut ChaCha8Rng,
        (person, at_once, length): (Person, usize, Length),
        players: usize,
        mut help: impl FnMut(&mut ChaCha8Rng, &mut [Cow<'_, Game>]),
    ) -> Vec<Peaks> {
        let events = (0..players.div_ceil(at_once)).flat_map(|_| {
            let model = self.model(random);
            let entrants = self.entrants(random, model, person, at_once);
            let played = self.event(random, model, (&entrants, length), &mut help);
            let played = played.into_iter().take(at_once);
            played.map(move |games| watch(self.judged, model, self.kind, &games))
        });
        events.collect()
    }

    pub fn unaided(&self, person: Person, length: Length, players: usize) -> Vec<Peaks> {
        let at_once = person.underrated.map_or(FIELD, |_| UNUSUAL_PLAYERS);
        self.watched(
            &mut self.random(0),
            (person, at_once, length),
            players,
            |_, _| {},
        )
    }
}

fn draw(random: &mut ChaCha8Rng, chances: &[f64]) -> usize {
    WeightedIndex::new(chances)
        .expect("chances add up to one")
        .sample(random)
}

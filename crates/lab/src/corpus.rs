//! Finished games and their analysis, turned into observed moves.

use std::collections::{BTreeMap, HashMap, HashSet};

use shakmaty::{ByColor, Chess, Color, Position};

use super::later_ratings::{Gain, LaterRatings};
use fairwatch_chess::{Game, Speed, fold_name};
use fairwatch_model::analysis::{EngineMove, Evaluation, Library, PositionKey, SearchDepth};
use fairwatch_model::{Book, Observation, Turn, todays_rating};

/// Two games of one pair of players that agree this far are one game, broadcast twice.
const SAME_GAME_PLIES: usize = 30;
/// Engine matches repeat each opening with colours reversed, and both games belong together.
const OPENING_PLIES: usize = 8;
/// Stands for the unknown age of anyone in a youth event.
const JUNIOR_AGE: u8 = 15;

#[derive(Debug, Default)]
pub struct Material {
    pub events: Vec<EventGames>,
    /// Games between strong engines, as help from engines unlike the judge.
    pub engine_games: Vec<Game>,
    /// What other engines play in positions of the events, by their names.
    pub helpers: BTreeMap<String, Advice>,
    /// Those that only test a model, and have no part in its fit.
    pub unseen_helpers: BTreeMap<String, Advice>,
    pub later_ratings: LaterRatings,
}

pub type Advice = HashMap<PositionKey, EngineMove>;

#[derive(Debug)]
pub struct EventGames {
    pub name: String,
    pub youth: bool,
    pub games: Vec<Game>,
}

/// The material as one judge sees it. A game whose analysis is not whole is left out.
#[derive(Debug)]
pub struct Corpus {
    pub engine: String,
    pub judge: SearchDepth,
    pub events: Vec<Event>,
    pub engine_games: Vec<EngineGame>,
    pub gains: Vec<Gain>,
}

#[derive(Debug)]
pub struct Event {
    pub name: String,
    pub youth: bool,
    pub players: Vec<Player>,
    pub advised: Vec<AdvisedGame>,
}

/// One helper's moves in the positions of one game. Every one of them could be judged.
#[derive(Debug)]
pub struct AdvisedGame {
    pub helper: String,
    pub may_be_fitted: bool,
    /// Each with the rating of the player whose turn it was.
    pub moves: Vec<(Option<f64>, Observation)>,
}

#[derive(Debug)]
pub struct Player {
    pub name: String,
    pub age: Option<u8>,
    pub games: Vec<Side>,
}

/// One player's part of one game.
#[derive(Debug)]
pub struct Side {
    /// The game's place in its event, and the colour.
    pub id: (usize, Color),
    pub round: Option<u32>,
    pub year: Option<u16>,
    pub rating: Option<f64>,
    pub opponent_rating: Option<f64>,
    pub points: Option<f64>,
    /// Never empty.
    pub moves: Vec<Observation>,
}

#[derive(Debug)]
pub struct EngineGame {
    pub opening: u64,
    pub moves: Vec<Observation>,
}

impl Side {
    pub fn speed(&self) -> Speed {
        self.moves[0].clock.speed()
    }
}

impl Event {
    pub fn sides(&self) -> impl Iterator<Item = &Side> + Clone {
        self.players.iter().flat_map(|player| &player.games)
    }
}

impl Corpus {
    pub fn moves(&self) -> usize {
        let sides = self.events.iter().flat_map(Event::sides);
        sides.map(|side| side.moves.len()).sum()
    }

    pub fn gather(
        material: &Material,
        engine: &str,
        library: &Library,
        judge: SearchDepth,
    ) -> Self {
        let reader = Reader {
            engine,
            library,
            judge,
            book: Book::built_in(),
        };
        let events = material.events.iter().map(|it| reader.event(it, material));
        let engine_games = material.engine_games.iter().filter_map(|game| {
            let moves = reader.moves(game)?;
            Some(EngineGame {
                opening: game.plies.get(OPENING_PLIES)?.hash,
                moves: moves.into_iter().flatten().collect(),
            })
        });
        Self {
            engine: engine.to_owned(),
            judge,
            gains: material.later_ratings.gains.clone(),
            events: events.filter(|event| !event.players.is_empty()).collect(),
            engine_games: engine_games.filter(|game| !game.moves.is_empty()).collect(),
        }
    }
}

struct Reader<'a> {
    engine: &'a str,
    library: &'a Library,
    judge: SearchDepth,
    book: Book,
}

impl Reader<'_> {
    fn event(&self, event: &EventGames, material: &Material) -> Event {
        let mut players: BTreeMap<String, Player> = BTreeMap::new();
        let mut advised = Vec::new();
        let mut seen = HashSet::new();
        for (index, game) in event.games.iter().enumerate() {
            let names = game.seats.as_ref().map(|seat| fold_name(&seat.name));
            let Some(mut moves) = self.moves(game) else {
                continue;
            };
            let last = game.plies.iter().take(SAME_GAME_PLIES).next_back();
            let so_far = last.map(|ply| ply.hash);
            if !seen.insert((names.white.clone(), names.black.clone(), so_far)) {
                continue;
            }
            // Help from the judge's own engine would be far too easy to see.
            let helpers = material.helpers.iter().chain(&material.unseen_helpers);
            let helpers = helpers.filter(|(name, _)| !name.starts_with(self.engine));
            advised.extend(helpers.filter_map(|(helper, advice)| {
                let moves = self.advised(game, advice).filter(|it| !it.is_empty())?;
                Some(AdvisedGame {
                    helper: helper.clone(),
                    may_be_fitted: !material.unseen_helpers.contains_key(helper),
                    moves,
                })
            }));
            for color in Color::ALL {
                let moves = std::mem::take(&mut moves[color]);
                if !moves.is_empty() {
                    let new_player = || Player {
                        name: game.seats[color].name.clone(),
                        age: (material.later_ratings.age(game, color))
                            .or(event.youth.then_some(JUNIOR_AGE)),
                        games: Vec::new(),
                    };
                    let player = players
                        .entry(names[color].clone())
                        .or_insert_with(new_player);
                    player.games.push(side(game, (index, color), moves));
                }
            }
        }
        for player in players.values_mut() {
            player.games.sort_by_key(|side| side.round);
        }
        Event {
            name: event.name.clone(),
            youth: event.youth,
            players: players.into_values().collect(),
            advised,
        }
    }

    fn evaluation(&self, position: &Chess) -> Option<Evaluation> {
        self.library
            .evaluation(PositionKey::of(position), self.judge)
            .ok()
    }

    /// Calls `visit` for each turn that may count, until it gives `None`.
    fn each_turn(&self, game: &Game, mut visit: impl FnMut(&Turn<'_>) -> Option<()>) -> Option<()> {
        for (index, position) in game.positions().take(game.plies.len()).enumerate() {
            let turn = Turn::new(game, index, &position);
            if turn.exemption(&self.book).is_none() {
                visit(&turn)?;
            }
        }
        Some(())
    }

    /// `None` if analysis is missing; `Some(None)` if the move does not count.
    fn observe(&self, turn: &Turn<'_>, played: shakmaty::Move) -> Option<Option<Observation>> {
        let mut after = turn.position.clone();
        after.play_unchecked(played);
        let before = self.evaluation(turn.position)?;
        match turn.observe(played, &before, self.evaluation(&after).as_ref()) {
            Ok(seen) => seen.map(Some),
            Err(_) => Some(None),
        }
    }

    fn moves(&self, game: &Game) -> Option<ByColor<Vec<Observation>>> {
        let mut moves = ByColor::<Vec<Observation>>::default();
        self.each_turn(game, |turn| {
            moves[turn.position.turn()].extend(self.observe(turn, turn.ply().played)?);
            Some(())
        })?;
        Some(moves)
    }

    fn advised(&self, game: &Game, advice: &Advice) -> Option<Vec<(Option<f64>, Observation)>> {
        let mut moves = Vec::new();
        self.each_turn(game, |turn| {
            let advice = advice.get(&PositionKey::of(turn.position));
            if let Some(played) = advice.and_then(|it| it.uci().to_move(turn.position).ok()) {
                let rating = rating(game, turn.position.turn());
                moves.extend(self.observe(turn, played)?.map(|seen| (rating, seen)));
            }
            Some(())
        })?;
        Some(moves)
    }
}

pub(super) fn rating(game: &Game, color: Color) -> Option<f64> {
    Some(todays_rating(game.seats[color].rating?, game.date))
}

fn side(game: &Game, id: (usize, Color), moves: Vec<Observation>) -> Side {
    let color = id.1;
    Side {
        id,
        round: game.round_number(),
        year: game.date.map(|date| date.year),
        rating: rating(game, color),
        opponent_rating: rating(game, !color),
        points: game.points(color),
        moves,
    }
}

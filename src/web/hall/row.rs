//! One player's line in the hall.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Serialize;
use shakmaty::Color;

use fairwatch_chess::RatingScale;
use fairwatch_core::event::{GameId, PlayerId, present_game};
use fairwatch_core::monitor::{EventView, GameView, PlayerView};
use fairwatch_core::screening::{NotJudged, explain};
use fairwatch_model::{Level, Odds, RATING_FLOOR};
use fairwatch_words::Message;

/// Points in a trend: enough for the longest classical events.
const TREND_POINTS: usize = 14;

#[derive(Debug, Serialize, ts_rs::TS)]
#[ts(rename = "Row")]
pub struct HallRow {
    id: PlayerId,
    name: String,
    title: Option<String>,
    fide_id: Option<u32>,
    section: Option<String>,
    team: Option<String>,
    /// The rating at which the player is judged.
    rating: Option<u16>,
    /// The national scale that it comes from.
    rating_scale: Option<RatingScale>,
    /// That is the lowest that the model knows, and stands for every lower one too.
    is_at_floor: bool,
    level: Level,
    /// Why the level stands.
    reason: Option<Message>,
    /// Of that level, for players like this one.
    odds: Option<Odds>,
    basis: Basis,
    roi: Option<f64>,
    ipr: Option<i32>,
    ipr_time_adjusted: Option<i32>,
    plays_like: Option<i32>,
    moves: u32,
    games: usize,
    /// Rounds begun in the player's section, seen or not.
    rounds: u32,
    watched: bool,
    /// The event's ROI after each of the latest games.
    trend: Vec<f64>,
    /// Their latest game that has a move.
    board: Option<Board>,
    /// Where they are due, if that game has no move yet.
    pairing: Option<Board>,
}

/// Whether "no alert" means anything for this player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
enum Basis {
    Enough,
    FewMoves,
    AwaitsAnalysis,
    Unrated,
    /// Entered, and without a move in any feed.
    NotSeen,
}

/// One of a player's games.
#[derive(Debug, Serialize, ts_rs::TS)]
struct Board {
    game_id: GameId,
    round: Option<u32>,
    board: Option<String>,
    #[serde(rename = "match")]
    team_match: Option<String>,
    /// This player's, once the game has a result.
    points: Option<f64>,
    #[ts(type = r#""white" | "black""#)]
    colour: String,
    opponent: String,
    /// Seconds on the player's clock after their last move.
    clock: Option<u32>,
    #[serde(rename = "move")]
    move_number: u32,
    /// The number of the move that this player is to play next.
    next_move: u32,
    /// The player is, or is due, at this board.
    live: bool,
}

/// The highest round in which each section has a move.
pub struct Rounds<'a>(HashMap<Option<&'a str>, u32>);

impl<'a> Rounds<'a> {
    pub fn new(event: &'a EventView) -> Self {
        let mut rounds = HashMap::new();
        let begun = event.games.values().filter(|it| !it.game.plies.is_empty());
        for place in begun.map(|game| &game.whereabouts) {
            let highest = rounds.entry(place.section.as_deref()).or_default();
            *highest = place.round.unwrap_or(0).max(*highest);
        }
        Self(rounds)
    }

    fn of(&self, game: &GameView) -> u32 {
        let section = game.whereabouts.section.as_deref();
        self.0.get(&section).copied().unwrap_or(0)
    }
}

/// All that a row is made from. It tells cheaply whether the row can have changed.
pub struct RowInputs {
    player: Arc<PlayerView>,
    game: Option<(Arc<GameView>, Color)>,
    /// Where they are or are due.
    present: Option<(Arc<GameView>, Color)>,
    rounds: u32,
}

impl RowInputs {
    pub fn new(event: &EventView, player: &Arc<PlayerView>, rounds: &Rounds) -> Self {
        let own = player.player_games.iter();
        let own: Vec<_> = own
            .filter_map(|it| Some((event.games.get(&it.game_id)?, it.color)))
            .collect();
        let has_moves = |at: usize| !own[at].0.game.plies.is_empty();
        let latest = (0..own.len()).rfind(|&at| has_moves(at));
        let states = Vec::from_iter(own.iter().map(|(it, _)| (it.whereabouts.round, it.state())));
        let reached = own.last().map_or(0, |(game, _)| rounds.of(game));
        let seat = |at: usize| (own[at].0.clone(), own[at].1);
        Self {
            player: player.clone(),
            game: latest.map(seat),
            present: present_game(&states, has_moves, reached).map(seat),
            rounds: latest.map_or(0, |at| rounds.of(own[at].0)),
        }
    }

    pub fn is_same(&self, other: &Self) -> bool {
        let games = |it: &Self| {
            [&it.game, &it.present].map(|it| it.as_ref().map(|(game, _)| Arc::as_ptr(game)))
        };
        Arc::ptr_eq(&self.player, &other.player)
            && games(self) == games(other)
            && self.rounds == other.rounds
    }

    pub fn row(&self) -> HallRow {
        let player = &*self.player;
        let (figures, rating, game) = (&player.figures, player.rating_used, self.game.as_ref());
        let pairing = self
            .present
            .as_ref()
            .filter(|(it, _)| it.game.plies.is_empty());
        let marked = rating.map(|it| RatingScale::mark(player.rating_scale, it));
        HallRow {
            id: player.id.clone(),
            name: player.name.clone(),
            title: player.title.clone(),
            fide_id: player.fide_id,
            section: player.section.clone(),
            team: player.team.clone(),
            rating,
            rating_scale: player.rating_scale,
            is_at_floor: rating == Some(RATING_FLOOR as u16),
            level: player.level,
            reason: explain(player.level, &player.triggers, figures.moves, marked),
            odds: player.odds,
            basis: basis(player),
            roi: figures.roi.map(tenths),
            ipr: figures.ipr.map(|it| it.value),
            ipr_time_adjusted: figures.ipr_time_adjusted.map(|it| it.value),
            plays_like: player.plays_like.filter(|_| player.not_judged.is_none()),
            moves: figures.moves,
            games: player.games,
            rounds: self.rounds,
            watched: player.watched,
            trend: trend(player),
            board: game.map(|(game, color)| {
                Board::new(game, *color, game.is_in_play() && pairing.is_none())
            }),
            pairing: pairing.map(|(game, color)| Board::new(game, *color, true)),
        }
    }
}

impl HallRow {
    pub fn new(event: &EventView, player: &Arc<PlayerView>) -> Self {
        RowInputs::new(event, player, &Rounds::new(event)).row()
    }
}

impl Board {
    fn new(view: &GameView, colour: Color, live: bool) -> Self {
        let (game, place) = (&view.game, &view.whereabouts);
        let own_last = (0..game.plies.len()).rfind(|index| game.mover(*index) == colour);
        let clock = own_last.and_then(|index| game.plies[index].clock);
        Self {
            game_id: view.id.clone(),
            round: place.round,
            board: place.board.clone(),
            team_match: place.team_match.clone(),
            points: game.points(colour),
            colour: colour.to_string(),
            opponent: view.seats.get(!colour).name.clone(),
            clock: clock.map(|seconds| seconds as u32),
            move_number: game.move_number(game.plies.len()),
            next_move: game.next_move_of(colour),
            live,
        }
    }
}

fn basis(player: &PlayerView) -> Basis {
    match player.not_judged {
        _ if player.games == 0 => Basis::NotSeen,
        None => Basis::Enough,
        Some(NotJudged::Unrated) => Basis::Unrated,
        Some(NotJudged::TooFewMoves) => Basis::FewMoves,
        Some(NotJudged::AwaitsAnalysis) => Basis::AwaitsAnalysis,
    }
}

fn trend(player: &PlayerView) -> Vec<f64> {
    let scored = player.player_games.iter().filter(|it| it.moves > 0);
    let points: Vec<f64> = scored.filter_map(|it| it.after.roi()).map(tenths).collect();
    points[points.len().saturating_sub(TREND_POINTS)..].to_vec()
}

fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

//! One player, in depth.

use axum::extract::Path;
use axum::response::IntoResponse;
use serde::Serialize;
use shakmaty::Chess;
use shakmaty::san::SanPlus;

use super::log::{Entry, entries};
use super::score::Score;
use crate::config::Role;
use crate::web::access::Caller;
use crate::web::error::{Answer, ApiError, blocking};
use crate::web::hall::HallRow;
use crate::web::language::Worded;
use crate::web::routes::App;
use fairwatch_chess::GameResult;
use fairwatch_core::event::{GameId, Whereabouts};
use fairwatch_core::monitor::{
    EventView, GameHistory, GameView, PlayerGameView, PlayerView, SecondOpinion,
};
use fairwatch_model::{Ipr, Summary};

/// More points than a chart is wide would show nothing more.
const MAX_HISTORY_POINTS: usize = 400;

#[derive(Serialize, ts_rs::TS)]
pub struct Player<'a> {
    standing: &'a PlayerView,
    row: HallRow,
    /// The share of honest players among those who reach this level in this many moves.
    innocent_probability: Option<f64>,
    /// The share of honest players whom the test of absences takes to amber.
    absence_false_alarm_rate: Option<f64>,
    /// Those whose games that rate rests on.
    absence_real_players: Option<u32>,
    spellings: &'a [String],
    listed_as: Option<&'a str>,
    birth_year: Option<u16>,
    second_opinions: &'a [SecondOpinion],
    history: Vec<Point>,
    games: Vec<PlayedGame<'a>>,
    moves: Vec<PlayedMove<'a>>,
    log: Vec<Entry<'a>>,
}

/// The event's figures after one move.
#[derive(Serialize, ts_rs::TS)]
struct Point {
    moves: u32,
    roi: Option<f64>,
    evidence_log10: Option<f64>,
    ipr: Option<Ipr>,
    ipr_time_adjusted: Option<Ipr>,
}

#[derive(Serialize, ts_rs::TS)]
struct PlayedGame<'a> {
    whereabouts: &'a Whereabouts,
    #[ts(type = r#""white" | "black""#)]
    colour: String,
    opponent: &'a str,
    result: Option<GameResult>,
    begun: bool,
    ended: bool,
    /// Some or all of the player's moves are excluded.
    excluded: bool,
    moves: u32,
    /// Of this game alone, once it has ended.
    figures: Option<Summary>,
}

#[derive(Serialize, ts_rs::TS)]
struct PlayedMove<'a> {
    game_id: &'a GameId,
    round: Option<u32>,
    /// Counts from 1.
    ply: usize,
    number: u32,
    #[ts(type = r#""white" | "black""#)]
    colour: String,
    san: String,
    time_spent: Option<f32>,
    score: Score,
}

pub async fn player(app: App, caller: Caller, Path(id): Path<String>) -> Answer {
    let view = app.handle.view();
    let player = view.player(&id).cloned();
    let player = player.ok_or_else(|| ApiError::missing("player"))?;
    blocking(move || {
        let row = HallRow::new(&view, &player);
        Ok(Worded(Player::new(&view, &player, row, caller.role)).into_response())
    })
    .await
}

impl<'a> Player<'a> {
    fn new(event: &'a EventView, player: &'a PlayerView, row: HallRow, role: Role) -> Self {
        let history = event.history(player);
        let games = (player.player_games.iter())
            .filter_map(|seat| Some((seat, &**event.games.get(&seat.game_id)?)));
        let concerns_player = |it: &Entry| event.concerns(it.entry, &player.id);
        let absences = (player.judged_as).and_then(|it| event.rates().of_absences(it));
        Self {
            standing: player,
            row,
            innocent_probability: player.odds.and_then(|it| it.innocent_probability),
            absence_false_alarm_rate: absences.map(|it| it.0),
            absence_real_players: absences.map(|it| it.1),
            spellings: &player.spellings,
            listed_as: player.listed_as.as_deref(),
            birth_year: player.birth_year,
            second_opinions: &player.second_opinions,
            history: points(&history),
            games: (games.clone())
                .map(|(seat, game)| played_game(seat, game, &history))
                .collect(),
            moves: games
                .flat_map(|(seat, game)| played_moves(seat, game))
                .collect(),
            log: entries(event, role).filter(concerns_player).collect(),
        }
    }
}

/// Thinned from the end, so that the latest point is always there.
fn points(history: &[GameHistory]) -> Vec<Point> {
    let all: Vec<_> = history.iter().flat_map(|game| &game.moves).collect();
    let step = all.len().div_ceil(MAX_HISTORY_POINTS).max(1);
    let kept = all.iter().rev().step_by(step).rev();
    kept.map(|after| Point {
        moves: after.figures.moves,
        roi: after.figures.roi,
        evidence_log10: after.figures.evidence_log10,
        ipr: after.figures.ipr,
        ipr_time_adjusted: after.figures.ipr_time_adjusted,
    })
    .collect()
}

fn played_game<'a>(
    seat: &PlayerGameView,
    view: &'a GameView,
    history: &[GameHistory],
) -> PlayedGame<'a> {
    let ended = history.iter().find(|game| game.game_id == view.id);
    PlayedGame {
        whereabouts: &view.whereabouts,
        colour: seat.color.to_string(),
        opponent: &view.seats.get(!seat.color).name,
        result: view.game.result,
        begun: !view.game.plies.is_empty(),
        ended: view.ended,
        excluded: (view.excluded.iter()).any(|index| view.game.mover(*index) == seat.color),
        moves: seat.moves,
        figures: ended.map(|game| game.figures),
    }
}

fn played_moves<'a>(seat: &PlayerGameView, view: &'a GameView) -> Vec<PlayedMove<'a>> {
    let game = &view.game;
    let positions: Vec<Chess> = game.positions().collect();
    let own = (view.scored.iter()).filter(|it| game.mover(it.index) == seat.color);
    own.map(|scored| {
        let (before, ply) = (&positions[scored.index], &game.plies[scored.index]);
        PlayedMove {
            game_id: &view.id,
            round: view.whereabouts.round,
            ply: scored.index + 1,
            number: game.move_number(scored.index),
            colour: seat.color.to_string(),
            san: SanPlus::from_move(before.clone(), ply.played).to_string(),
            time_spent: ply.time_spent,
            score: Score::new(&scored.score, before),
        }
    })
    .collect()
}

//! Whether the monitor is seeing and scoring the play.

use axum::Json;
use axum::extract::State;
use jiff::Timestamp;
use serde_json::{Value, json};

use crate::runtime::Handle;
use crate::web::error::ApiError;
use crate::web::hall::{silence, store, warnings};

/// For supervisors, and open to all: it says only that the monitor runs and can save. A dead feed
/// is no fault of the monitor's.
pub async fn healthz(State(handle): State<Handle>) -> Result<&'static str, ApiError> {
    let view = handle.view();
    match silence(&view, Timestamp::now()).or_else(|| store(&view)) {
        Some(warning) => Err(ApiError::Unavailable(warning.title)),
        None => Ok("ok\n"),
    }
}

pub async fn health(State(handle): State<Handle>) -> Json<Value> {
    let view = handle.view();
    let health = &view.health;
    let stalled: Vec<Value> = (health.stalled_boards.iter())
        .filter_map(|id| view.games.get(id))
        .map(|game| {
            json!({
                "whereabouts": game.whereabouts,
                "white": game.seats.white.name,
                "black": game.seats.black.name,
                "moved_at": game.moved_at,
            })
        })
        .collect();
    Json(json!({
        "warnings": warnings(&view, Timestamp::now()),
        "sources": health.sources,
        "receivers": health.receivers,
        "queue": health.queue,
        "pending_positions": view.standings.pending_positions,
        "model": view.standings.model,
        "stalled_boards": stalled,
        "watched_without_board": health.watched_without_board,
        "unseen_players": view.unseen.len(),
        "problems": view.standings.problems,
    }))
}

//! One player, in depth.

use axum::Json;
use axum::extract::{Path, State};
use serde_json::{Value, json};

use super::log::entries;
use crate::runtime::Handle;
use crate::web::error::ApiError;
use crate::web::hall::Row;

pub async fn player(
    State(handle): State<Handle>,
    Path(id): Path<String>,
) -> Result<Json<Value>, ApiError> {
    let view = handle.view();
    let player = view.player(&id);
    let player = player.ok_or_else(|| ApiError::NotFound("there is no such player".to_owned()))?;
    let log: Vec<_> = entries(&view)
        .filter(|it| it.entry.player_ids.contains(&player.id))
        .collect();
    Ok(Json(json!({
        "standing": player,
        "row": Row::new(&view, player),
        "spellings": player.spellings,
        "log": log,
    })))
}

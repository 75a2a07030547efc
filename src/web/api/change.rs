//! What an arbiter sends. Each request is answered once the views show its effect.

use axum::body::Bytes;
use axum::extract::State;
use axum::extract::rejection::{BytesRejection, JsonRejection};
use axum::http::StatusCode;
use axum::{Extension, Json};
use serde::Deserialize;

use crate::config::Secret;
use crate::event::Action;
use crate::runtime::Handle;
use crate::web::access::Caller;
use crate::web::error::ApiError;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ActionRequest {
    action: Action,
    reason: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SourceRequest {
    source: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TokenRequest {
    token: Secret,
}

pub async fn act(
    State(handle): State<Handle>,
    Extension(caller): Extension<Caller>,
    request: Result<Json<ActionRequest>, JsonRejection>,
) -> Result<StatusCode, ApiError> {
    let Json(ActionRequest { action, reason }) = request?;
    handle.act(&caller.name, &reason, action).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn add_source(
    State(handle): State<Handle>,
    Extension(caller): Extension<Caller>,
    request: Result<Json<SourceRequest>, JsonRejection>,
) -> Result<StatusCode, ApiError> {
    handle.add_source(&caller.name, &request?.source).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn set_lichess_token(
    State(handle): State<Handle>,
    Extension(caller): Extension<Caller>,
    request: Result<Json<TokenRequest>, JsonRejection>,
) -> Result<StatusCode, ApiError> {
    handle
        .set_lichess_token(&caller.name, request?.0.token)
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// A file as text, so that the page shows a scoresheet as the monitor would read it.
pub async fn text(file: Result<Bytes, BytesRejection>) -> Result<Json<String>, ApiError> {
    Ok(Json(crate::text::decode(&file?).text.into_owned()))
}

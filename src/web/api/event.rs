//! The standings, the alerts, and who is asking for them.

use std::sync::Arc;

use axum::extract::State;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde::Serialize;
use serde_json::{Value, json};

use crate::runtime::Handle;
use crate::web::access::{Access, Caller};
use crate::web::error::ApiError;

#[derive(Debug, Serialize)]
pub struct Session {
    #[serde(flatten)]
    caller: Caller,
    /// The dashboard wants no token.
    open: bool,
    version: &'static str,
}

impl Session {
    pub fn new(caller: Caller, access: &Access) -> Self {
        Self {
            caller,
            open: access.is_open(),
            version: env!("CARGO_PKG_VERSION"),
        }
    }
}

pub async fn session(
    State(access): State<Arc<Access>>,
    Extension(caller): Extension<Caller>,
) -> Json<Session> {
    Json(Session::new(caller, &access))
}

/// A large event's standings run to megabytes, so they are written off the async threads.
pub async fn standings(State(handle): State<Handle>) -> Result<Response, ApiError> {
    let view = handle.view();
    Ok(tokio::task::spawn_blocking(move || Json(&view.standings).into_response()).await?)
}

pub async fn alerts(State(handle): State<Handle>) -> Json<Value> {
    Json(json!({ "alerts": handle.view().alerts }))
}

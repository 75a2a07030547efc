//! The standings, the alerts, and who is asking for them.

use axum::extract::State;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde::Serialize;
use serde_json::{Value, json};

use crate::config::Role;
use crate::runtime::Handle;
use crate::web::access::Caller;
use crate::web::error::ApiError;
use crate::web::routes::App;

#[derive(Debug, Serialize)]
pub struct Session {
    #[serde(flatten)]
    caller: Caller,
    /// The dashboard wants no token.
    open: bool,
    version: &'static str,
    /// The dashboard has a season's pages.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    season: bool,
}

impl Session {
    pub fn new(caller: Caller, app: &App) -> Self {
        Self {
            season: app.archive.is_some() && caller.role != Role::Steward,
            caller,
            open: app.access.is_open(),
            version: env!("CARGO_PKG_VERSION"),
        }
    }
}

pub async fn session(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
) -> Json<Session> {
    Json(Session::new(caller, &app))
}

/// A large event's standings run to megabytes, so they are written off the async threads.
pub async fn standings(State(handle): State<Handle>) -> Result<Response, ApiError> {
    let view = handle.view();
    Ok(tokio::task::spawn_blocking(move || Json(&view.standings).into_response()).await?)
}

pub async fn alerts(State(handle): State<Handle>) -> Json<Value> {
    Json(json!({ "alerts": handle.view().alerts }))
}

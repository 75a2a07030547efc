//! Every route, under the role that it needs.

use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, FromRef};
use axum::http::{HeaderName, HeaderValue};
use axum::middleware::{from_fn_with_state, map_response};
use axum::response::Response;
use axum::routing::{get, post};
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use super::access::{self, Access};
use super::error::ApiError;
use super::{Settings, api, assets, hall, metrics};
use crate::config::Role;
use crate::game::MAX_GAME_BYTES;
use crate::runtime::{Handle, MAX_LIST_FILE_BYTES};

const MAX_BODY_BYTES: usize = 16 << 10;
/// A game of the greatest size, with room for its escapes.
const MAX_ACTION_BYTES: usize = 2 * MAX_GAME_BYTES;
/// Browser tabs that follow the hall at one time.
const MAX_STREAMS: usize = 256;

/// Sent with every response that has no value of its own for them.
const HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
         connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'; \
         require-trusted-types-for 'script'",
    ),
    ("cache-control", "no-store"),
    ("cross-origin-resource-policy", "same-origin"),
    // Under `no-referrer`, browsers would send our own forms with `Origin: null`.
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("x-robots-tag", "noindex"),
];

/// What the handlers share.
#[derive(Clone)]
pub struct App {
    pub handle: Handle,
    pub access: Arc<Access>,
    pub metric_names: bool,
    pub streams: Arc<Semaphore>,
    pub shutdown: CancellationToken,
}

impl FromRef<App> for Handle {
    fn from_ref(app: &App) -> Self {
        app.handle.clone()
    }
}

impl FromRef<App> for Arc<Access> {
    fn from_ref(app: &App) -> Self {
        app.access.clone()
    }
}

pub fn router(handle: Handle, settings: &Settings, shutdown: CancellationToken) -> Router {
    let access = &settings.access;
    let needs = |role| from_fn_with_state((access.clone(), role), access::require);
    Router::new()
        .route("/healthz", get(api::healthz))
        .route("/sign-in", get(access::sign_in_page).post(access::sign_in))
        .route("/metrics", get(metrics::scrape).layer(needs(Role::Metrics)))
        .merge(for_arbiters().layer(needs(Role::Arbiter)))
        .merge(for_viewers().layer(needs(Role::Viewer)))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(from_fn_with_state(access.clone(), access::same_site_only))
        .layer(map_response(add_headers))
        .with_state(App {
            handle,
            access: access.clone(),
            metric_names: settings.metric_names,
            streams: Arc::new(Semaphore::new(MAX_STREAMS)),
            shutdown,
        })
}

fn for_viewers() -> Router<App> {
    let pages = [
        "/",
        "/players/{id}",
        "/games/{id}",
        "/health",
        "/log",
        "/setup",
    ];
    (pages.into_iter())
        .fold(Router::new(), |all, path| {
            all.route(path, get(assets::page))
        })
        .route("/assets/{*path}", get(assets::file))
        .route("/sign-out", post(access::sign_out))
        .route("/api/v1/session", get(api::session))
        .route("/api/v1/standings", get(api::standings))
        .route("/api/v1/alerts", get(api::alerts))
        .route("/api/v1/players/{id}", get(api::player))
        .route("/api/v1/games/{id}", get(api::game))
        .route("/api/v1/health", get(api::health))
        .route("/api/v1/review", get(api::lists::review))
        .route("/api/v1/log", get(api::log))
        .route("/api/v1/events", get(hall::events))
        .fallback(async || ApiError::NotFound("there is no such page".to_owned()))
}

fn for_arbiters() -> Router<App> {
    let act = post(api::act).layer(DefaultBodyLimit::max(MAX_ACTION_BYTES));
    let text = post(api::text).layer(DefaultBodyLimit::max(MAX_ACTION_BYTES));
    let add_players = post(api::lists::add).layer(DefaultBodyLimit::max(MAX_LIST_FILE_BYTES));
    Router::new()
        .route("/api/v1/actions", act)
        .route("/api/v1/sources", post(api::add_source))
        .route("/api/v1/lichess-token", post(api::set_lichess_token))
        .route("/api/v1/player-lists", add_players)
        .route(
            "/api/v1/player-lists/{number}/columns",
            post(api::lists::choose_column),
        )
        .route("/api/v1/fide-list", post(api::lists::fetch_fide_list))
        .route("/api/v1/text", text)
        .route("/api/v1/sign-in-links", get(access::links))
}

async fn add_headers(mut response: Response) -> Response {
    for (name, value) in HEADERS {
        let entry = response.headers_mut().entry(HeaderName::from_static(name));
        entry.or_insert(HeaderValue::from_static(value));
    }
    response
}

//! Every route, under the roles that may use it.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::extract::{DefaultBodyLimit, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{HeaderName, HeaderValue, header};
use axum::middleware::{Next, from_fn, from_fn_with_state, map_response};
use axum::response::Response;
use axum::routing::{MethodRouter, delete, get, post};
use axum::{Extension, Router};
use tokio::sync::{RwLock, Semaphore};
use tokio_util::sync::CancellationToken;

use super::access::{self, Caller, EventId, Guard};
use super::error::ApiError;
use super::{Events, Hosted, Site};
use super::{api, assets, boards, hall, handed_over, home, language, metrics, phones, print};
use crate::config::Config;
use crate::config::Role::{self, Arbiter, Metrics, Officer, Steward, Viewer};
use crate::list_file::MAX_LIST_FILE_BYTES;
use crate::report::Reports;
use crate::runtime::Handle;
use crate::store::bundle::MAX_BUNDLE_BYTES;
use fairwatch_chess::MAX_GAME_BYTES;
use fairwatch_words::Language;

/// The dashboard's pages that have no id in their address.
pub const PAGES: [&str; 10] = [
    "/",
    "/boards",
    "/scans",
    "/complaints",
    "/reports",
    "/season",
    "/health",
    "/log",
    "/setup",
    "/scoresheets",
];

/// Those of a home itself.
const HOME_PAGES: [&str; 5] = ["/", "/complaints", "/season", "/season/{id}", "/setup"];
const PEOPLE: &[Role] = &[Viewer, Steward, Arbiter];

const MAX_BODY_BYTES: usize = 16 << 10;
/// The words that an officer adds to a case file.
const MAX_CASE_BYTES: u64 = 256 << 10;
/// A game of the greatest size, with room for its escapes.
const MAX_ACTION_BYTES: u64 = 2 * MAX_GAME_BYTES as u64;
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

/// What the handlers of one event share.
#[derive(Clone)]
pub struct App {
    pub site: Arc<Site>,
    /// In a home.
    pub id: Option<EventId>,
    pub handle: Handle,
    pub reports: Arc<Reports>,
    pub config: Arc<Config>,
    pub streams: Arc<Semaphore>,
    /// Shared by the changes that are under way, and taken whole by a handover.
    pub changes: Arc<RwLock<()>>,
    /// Stops this event's monitor.
    pub shutdown: CancellationToken,
    pub wants_restart: Arc<AtomicBool>,
}

/// The site, for the handlers that need no event.
pub struct Shared(pub Arc<Site>);

impl App {
    pub fn new(
        site: &Arc<Site>,
        event: &Hosted,
        handle: Handle,
        shutdown: CancellationToken,
    ) -> Self {
        let config = event.config.clone();
        Self {
            site: site.clone(),
            id: event.id.clone(),
            handle,
            reports: Reports::in_data_folder(&config.event.data, &config.reports).into(),
            config,
            streams: Arc::new(Semaphore::new(MAX_STREAMS)),
            changes: Arc::default(),
            shutdown,
            wants_restart: Arc::default(),
        }
    }

    /// Stops this event's monitor, and starts it again on the same folder.
    pub fn restart(&self) {
        self.wants_restart.store(true, Ordering::Relaxed);
        self.shutdown.cancel();
    }

    /// That of the event's papers, if one is chosen.
    pub fn language(&self) -> Option<Language> {
        self.reports.language(&self.handle.view())
    }

    pub fn has_open_pages(&self) -> bool {
        self.streams.available_permits() < MAX_STREAMS
    }
}

impl<S: Sync> FromRequestParts<S> for Shared {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        let site = parts.extensions.get().cloned();
        site.map(Self).ok_or_else(|| ApiError::missing("page"))
    }
}

impl FromRequestParts<App> for App {
    type Rejection = Infallible;

    async fn from_request_parts(_: &mut Parts, app: &App) -> Result<Self, Infallible> {
        Ok(app.clone())
    }
}

/// Whoever `access::require` has let in.
impl<S: Sync> FromRequestParts<S> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        parts.extensions.get().cloned().ok_or(ApiError::NoToken)
    }
}

/// The id in an address below `/events/`, and the address within that event.
pub fn split_event(path: &str) -> Option<(&str, &str)> {
    let below = path.strip_prefix("/events/")?;
    let (id, rest) = below.split_at(below.find('/').unwrap_or(below.len()));
    Some((id, if rest.is_empty() { "/" } else { rest }))
}

/// All that one listener serves. It needs the listener's [`access::Endpoint`] as an extension.
pub fn of_site(site: &Arc<Site>) -> Router {
    let own = match &site.events {
        Events::One(event) => {
            let event = event.clone();
            Router::new().fallback(async move |request| event.answer(request, |why| why).await)
        }
        Events::Home(_) => of_home(site),
    };
    own.layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(from_fn(access::same_site_only))
        .layer(from_fn(language::refuse_unknown))
        .layer(from_fn(print::refusal_as_page))
        .layer(from_fn(language::choose))
        .layer(map_response(add_headers))
        .layer(Extension(site.clone()))
}

/// With no event, it lets in those of any event who have one of the roles. Only the site has officers.
fn guard(site: &Site, event: Option<&EventId>, roles: &'static [Role]) -> Guard {
    Guard {
        access: site.access.clone(),
        event: event.cloned(),
        roles,
    }
}

fn documents<S: Clone + Send + Sync + 'static>(routes: Router<S>) -> Router<S> {
    routes.route_layer(from_fn(print::for_browser))
}

pub fn of_event(app: &App) -> Router {
    let needs = |roles| {
        (
            from_fn_with_state(guard(&app.site, app.id.as_ref(), roles), access::require),
            from_fn_with_state(app.clone(), handed_over::refuse_changes),
        )
    };
    let metrics = get(metrics::scrape).layer(needs(&[Metrics, Viewer, Arbiter]));
    let tick = post(api::scans::tick).layer(needs(&[Steward, Arbiter]));
    let tick_off = post(boards::tick).layer(needs(&[Steward, Arbiter]));
    Router::new()
        .route("/healthz", get(api::healthz))
        .route("/metrics", metrics)
        .route("/api/v1/scans/done", tick)
        .route("/api/v1/boards/done", tick_off)
        .merge(documents(for_stewards()).route_layer(needs(PEOPLE)))
        .merge(documents(for_arbiters()).route_layer(needs(&[Arbiter])))
        .merge(documents(for_viewers()).layer(needs(&[Viewer, Arbiter])))
        .with_state(app.clone())
        .merge(of_any_event(&app.site, app.id.as_ref()))
}

/// These are the same at the root of a home and in each event.
fn of_any_event(site: &Site, event: Option<&EventId>) -> Router {
    let needs = |roles| from_fn_with_state(guard(site, event, roles), access::require);
    let sign_in_page = get(access::sign_in_page);
    let phones = get(phones::status).post(phones::switch);
    Router::new()
        .route("/sign-in", sign_in_page.clone().post(access::sign_in))
        .route("/sign-out", sign_in_page.post(access::sign_out))
        .route("/assets/{*path}", get(assets::file).layer(needs(PEOPLE)))
        .route("/api/v1/phones", phones.layer(needs(&[Arbiter])))
        .route("/api/v1/quit", post(api::quit).layer(needs(&[Arbiter])))
        .merge(documents(for_officers()).route_layer(needs(&[Officer])))
}

/// Signing in and out is the same below an event, where it must not depend on the event's monitor.
pub async fn answer_at_root(site: &Site, request: Request) -> Response {
    let Ok(response) = tower_service::Service::call(&mut of_any_event(site, None), request).await;
    response
}

fn of_home(site: &Site) -> Router {
    let needs = |roles| from_fn_with_state(guard(site, None, roles), access::require);
    let pages = (HOME_PAGES.into_iter()).fold(Router::new(), |all, path| {
        all.route(path, get(assets::home_page))
    });
    let for_people = pages
        .route("/api/v1/session", get(home::session))
        .route("/api/v1/events", get(home::list));
    let take_bundle = at_most(MAX_BUNDLE_BYTES, post(home::take_bundle));
    let for_officers = Router::new()
        .route("/api/v1/events", post(home::make))
        .route("/api/v1/events/{id}", delete(home::remove))
        .route("/api/v1/demo", post(home::play_demo))
        .route("/api/v1/bundles", take_bundle)
        .route("/api/v1/folders", post(home::take_folder))
        .route("/api/v1/complaints", get(home::complaints))
        .route("/api/v1/sign-in-links", get(api::people::home_links))
        .route("/api/v1/people", post(api::people::add_to_home))
        .route(
            "/api/v1/people/{name}",
            delete(api::people::remove_from_home),
        );
    let metrics = get(home::scrape).layer(needs(&[Metrics, Viewer, Arbiter]));
    Router::new()
        .route("/healthz", get(async || "ok\n"))
        .route("/metrics", metrics)
        .merge(for_people.route_layer(needs(PEOPLE)))
        .merge(for_officers.route_layer(needs(&[Officer])))
        .merge(of_any_event(site, None))
        .fallback(home::pass_to_event)
}

/// A body that says that it is larger is refused before any of it is read.
fn at_most<S: Clone + Send + Sync + 'static>(
    bytes: u64,
    route: MethodRouter<S>,
) -> MethodRouter<S> {
    let check = move |request: Request, next: Next| async move {
        let declared = request.headers().get(header::CONTENT_LENGTH);
        match declared.and_then(|it| it.to_str().ok()?.parse::<u64>().ok()) {
            Some(length) if length > bytes => Err(ApiError::TooLarge(bytes)),
            _ => Ok(next.run(request).await),
        }
    };
    let limit = DefaultBodyLimit::max(bytes.try_into().unwrap_or(usize::MAX));
    route.layer((limit, from_fn(check)))
}

/// Nothing here may tell a steward a figure, a level, or who is watched.
fn for_stewards() -> Router<App> {
    let pages = PAGES.into_iter().chain([
        "/boards/{id}",
        "/players/{id}",
        "/games/{id}",
        "/season/{id}",
        "/scoresheets/{id}",
    ]);
    pages
        .fold(Router::new(), |all, path| {
            all.route(path, get(assets::page))
        })
        .route("/api/v1/session", get(api::session))
        .route("/api/v1/events", get(hall::events))
        .route("/api/v1/boards", get(boards::all))
        .route("/api/v1/boards/events", get(boards::events))
        .route("/api/v1/boards/{id}", get(boards::one))
        .route("/api/v1/scans", get(api::scans::record))
        .route("/papers/scan-list/{round}", get(print::scan_list))
}

fn for_viewers() -> Router<App> {
    Router::new()
        .route("/api/v1/standings", get(api::standings))
        .route("/api/v1/alerts", get(api::alerts))
        .route("/api/v1/players/{id}", get(api::player))
        .route("/api/v1/games/{id}", get(api::game))
        .route("/api/v1/health", get(api::health))
        .route("/api/v1/review", get(api::lists::review))
        .route("/api/v1/log", get(api::log))
        .route("/api/v1/documents", get(api::documents::list))
        .route("/files/{*name}", get(print::file))
        .route("/papers/privacy-notice", get(print::privacy_notice))
        .route("/papers/scan-record", get(print::scan_record))
        .route("/papers/games/{id}", get(print::game_sheet))
        .fallback(async || ApiError::missing("page"))
}

fn for_arbiters() -> Router<App> {
    let act = at_most(MAX_ACTION_BYTES, post(api::act));
    let text = at_most(MAX_ACTION_BYTES, post(api::text));
    let check_sheets = at_most(MAX_ACTION_BYTES, post(api::scoresheets::check));
    let draft = at_most(MAX_ACTION_BYTES, post(api::scoresheets::draft));
    let add_players = at_most(MAX_LIST_FILE_BYTES as u64, post(api::lists::add));
    let make_case = at_most(MAX_CASE_BYTES, post(api::documents::make_case));
    let take_over = at_most(MAX_BUNDLE_BYTES, post(api::documents::take_over));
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
        .route("/api/v1/scoresheets", get(api::scoresheets::pairings))
        .route("/api/v1/scoresheets/check", check_sheets)
        .route("/api/v1/scoresheets/draft", draft)
        .route("/api/v1/sign-in-links", get(api::people::links))
        .route("/api/v1/people", post(api::people::add))
        .route("/api/v1/people/{name}", delete(api::people::remove))
        .route("/api/v1/complaints", get(api::documents::complaints))
        .route("/api/v1/reports", post(api::documents::make_report))
        .route("/api/v1/cases", make_case)
        .route("/api/v1/handover", post(api::documents::hand_over))
        .route("/api/v1/take-over", take_over)
        .route("/api/v1/season/entrants", get(api::season::entrants))
        .route("/papers/handover.zip", get(print::handover))
        .route("/papers/complaint-form", get(print::blank_complaint))
        .route("/papers/complaints/{number}/{paper}", get(print::complaint))
        .merge(set_up())
}

fn set_up() -> Router<App> {
    use api::set_up::{backups, engine, receivers, state};
    let backups = post(backups::start).delete(backups::stop);
    Router::new()
        .route("/api/v1/set-up", get(state))
        .route("/api/v1/receivers", post(receivers::add))
        .route("/api/v1/receivers/{name}", delete(receivers::remove))
        .route("/api/v1/receivers/{name}/test", post(receivers::test))
        .route("/api/v1/telegram-link", post(receivers::bot_link))
        .route("/api/v1/engine/download", post(engine::download))
        .route("/api/v1/judge", post(engine::judge))
        .route("/api/v1/capacity", get(engine::capacity))
        .route("/api/v1/backups", backups)
        .route("/papers/backup.zip", get(backups::now))
}

fn for_officers() -> Router {
    let decide = at_most(MAX_CASE_BYTES, post(api::season::act));
    let add_file = at_most(MAX_BUNDLE_BYTES, post(api::season::add_file));
    Router::new()
        .route("/api/v1/season", get(api::season::overview))
        .route("/api/v1/season/state", get(api::season::state))
        .route("/api/v1/season/people", get(api::season::search))
        .route("/api/v1/season/people/{id}", get(api::season::person))
        .route("/api/v1/season/events/{id}", get(api::season::event))
        .route("/api/v1/season/events/{id}/games", get(api::season::games))
        .route(
            "/api/v1/season/events/{id}/games/{game}",
            get(api::season::game),
        )
        .route("/api/v1/season/actions", decide)
        .route("/api/v1/season/files", add_file)
        .route(
            "/papers/season/backup.zip",
            get(api::set_up::backups::of_season),
        )
        .route(
            "/papers/season/cases/{number}/{name}",
            get(print::season_case),
        )
        .route(
            "/papers/season/people/{id}/export.json",
            get(print::season_export),
        )
}

pub async fn add_headers(mut response: Response) -> Response {
    for (name, value) in HEADERS {
        let entry = response.headers_mut().entry(HeaderName::from_static(name));
        entry.or_insert(HeaderValue::from_static(value));
    }
    response
}

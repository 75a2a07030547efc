//! A home's events, as far as they are the caller's, for the first page and for Prometheus.

use std::cmp::Reverse;

use axum::response::IntoResponse;
use axum::{Extension, Json};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::Serialize;

use super::event::Event;
use crate::config::Role;
use crate::web::access::Caller;
use crate::web::api::Session;
use crate::web::error::Answer;
use crate::web::hall::{Severity, warnings};
use crate::web::hosted::State;
use crate::web::language::Worded;
use crate::web::metrics::{self, Measured};
use crate::web::routes::Shared;
use fairwatch_model::Level;
use fairwatch_words::Message;

#[derive(Serialize, ts_rs::TS)]
pub struct EventList {
    events: Vec<Listed>,
    /// Why closed events are not getting into the archive. For officers alone.
    season_error: Option<Message>,
}

#[derive(Serialize, ts_rs::TS)]
#[ts(rename = "ListedEvent")]
struct Listed {
    id: String,
    name: String,
    state: Stage,
    is_demo: bool,
    #[ts(as = "Option<String>")]
    closed_at: Option<Timestamp>,
    #[ts(as = "Option<String>")]
    last_day: Option<Date>,
    /// A steward is given none.
    figures: Option<Figures>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "EventStage")]
enum Stage {
    Failed,
    Running,
    Starting,
    Closed,
}

#[derive(Default, Serialize, ts_rs::TS)]
#[ts(rename = "EventFigures")]
struct Figures {
    games: usize,
    games_in_play: usize,
    open_alerts: usize,
    unacknowledged_alerts: usize,
    /// The highest of the open alerts, while the monitor runs.
    level: Level,
    dead_feeds: usize,
    /// What keeps the monitor from seeing or scoring play.
    faults: Vec<Message>,
    /// For arbiters and officers alone.
    open_complaints: Option<usize>,
    is_archived: bool,
}

pub async fn session(Shared(site): Shared, caller: Caller) -> Json<Session> {
    Json(Session::of_site(caller, &site))
}

/// Those that need somebody come first, and closed ones last, the latest before the others.
pub async fn list(
    Shared(site): Shared,
    Extension(callers): Extension<Vec<Caller>>,
) -> Answer<Worded<EventList>> {
    let home = site.require_home()?;
    let season = home.season();
    let own = home.all().into_iter().filter_map(|event| {
        let role = callers.iter().find(|it| it.has(&event.id))?.role;
        Some(Listed::of(&event, role))
    });
    let mut events: Vec<Listed> = own.collect();
    events.sort_by_cached_key(|it| {
        let level = it
            .figures
            .as_ref()
            .filter(|_| it.state != Stage::Closed)
            .map(|it| it.level);
        (
            it.state,
            Reverse((level, it.closed_at)),
            it.name.to_lowercase(),
        )
    });
    Ok(Worded(EventList {
        events,
        season_error: season.error.filter(|_| callers[0].role == Role::Officer),
    }))
}

impl Listed {
    fn of(event: &Event, role: Role) -> Self {
        event.look();
        let (listing, state) = (event.listing(), event.hosted.state.borrow().clone());
        let is_arbiter = role.includes(Role::Arbiter);
        let mut figures = Figures {
            games: listing.games,
            open_alerts: listing.open_alerts,
            open_complaints: is_arbiter.then_some(listing.open_complaints),
            is_archived: listing.archived.is_some() && !listing.is_owed(),
            ..Figures::default()
        };
        let state = match state {
            State::Failed(cause) => {
                figures.faults.extend(is_arbiter.then_some(cause));
                Stage::Failed
            }
            _ if listing.closed_at.is_some() => Stage::Closed,
            State::Stopped | State::Starting => Stage::Starting,
            State::Running(app, _) => {
                let view = app.handle.view();
                let open = view.alerts.iter().filter(|it| it.is_open());
                figures.unacknowledged_alerts =
                    open.clone().filter(|it| it.acknowledged.is_none()).count();
                figures.level = open.map(|it| it.level).max().unwrap_or_default();
                figures.games_in_play = view.games.values().filter(|it| it.is_in_play()).count();
                figures.dead_feeds = view.health.sources.iter().filter(|it| it.dead).count();
                let all = warnings(&view, Timestamp::now()).into_iter();
                let critical = all.filter(|it| it.severity == Severity::Critical);
                figures.faults = critical.map(|it| it.title).collect();
                Stage::Running
            }
        };
        Self {
            id: event.id.to_string(),
            name: listing.name,
            state,
            is_demo: listing.is_demo,
            closed_at: listing.closed_at,
            last_day: listing.last_day,
            figures: (role != Role::Steward).then_some(figures),
        }
    }
}

/// Closed events have no series here, so that opening one raises no alert. Nor has the demo.
pub async fn scrape(
    Shared(site): Shared,
    callers: Option<Extension<Vec<Caller>>>,
) -> Answer<impl IntoResponse> {
    let home = site.require_home()?;
    let mut labels = home.labels();
    labels.retain(|id, _| (callers.as_ref()).is_none_or(|all| all.iter().any(|it| it.has(id))));
    let measured = labels.into_iter().filter_map(|(id, label)| {
        let view = home.get(&id)?.hosted.app().map(|it| it.handle.view());
        Some(Measured { label, view })
    });
    let with_names = site.config.web.metric_names && callers.is_some();
    metrics::answer(measured.collect(), with_names).await
}

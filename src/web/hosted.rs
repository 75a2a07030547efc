//! One event as a site runs it: its monitor, its reports and its routes, which start and stop together.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use axum::response::{IntoResponse, Response};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;
use tower_service::Service;

use super::error::ApiError;
use super::routes::{self, App};
use super::{Site, starting};
use crate::config::Config;
use crate::report::Reports;
use crate::runtime::{self, Handle, Runtime};
use crate::store::bundle;
use crate::store::folder::SIGNED_OUT;
use fairwatch_engine::queue::LocalEngines;
use fairwatch_words::Message;

/// A request waits for a start that is quicker than this, and gets its real answer.
const SHORT_WAIT: Duration = Duration::from_secs(5);

pub struct Hosted {
    /// In a home.
    pub(super) id: Option<Arc<str>>,
    pub(super) config: Arc<Config>,
    pub(super) state: watch::Sender<State>,
}

#[derive(Clone, Default)]
pub(super) enum State {
    #[default]
    Stopped,
    Starting,
    Running(App, Router),
    Failed(Message),
}

/// A monitor that has loaded its event.
pub struct Started {
    runtime: Runtime,
    handle: Handle,
    stop: CancellationToken,
}

impl Started {
    /// `None` if `stop` comes first.
    pub async fn new(
        config: &Config,
        engines: &LocalEngines,
        stop: &CancellationToken,
    ) -> anyhow::Result<Option<Self>> {
        let (config, engines, stop) = (config.clone(), engines.clone(), stop.child_token());
        let start = async move || {
            let on_failure = stop.clone().drop_guard();
            let start = Runtime::start(&config, engines, stop.clone());
            let started = stop.run_until_cancelled(start).await.transpose()?;
            Ok(started.map(|(runtime, handle)| Self {
                runtime,
                handle,
                stop: on_failure.disarm(),
            }))
        };
        // Loading blocks, and a panic must be this event's alone.
        let tokio = tokio::runtime::Handle::current();
        tokio::task::spawn_blocking(move || tokio.block_on(start())).await?
    }

    pub(super) fn is_closed(&self) -> bool {
        self.handle.view().closing().is_some()
    }
}

impl Hosted {
    pub fn new(id: Option<Arc<str>>, config: Config) -> Self {
        Self {
            id,
            config: config.into(),
            state: watch::Sender::default(),
        }
    }

    /// Runs until `stop` or a failure. The monitor starts again whenever a request asks for that.
    pub async fn run(
        &self,
        site: &Arc<Site>,
        mut started: Option<Started>,
        stop: &CancellationToken,
    ) -> anyhow::Result<()> {
        while let Some(monitor) = started {
            if !self.run_once(site, monitor).await? || stop.is_cancelled() {
                break;
            }
            started = Started::new(&self.config, &site.engines, stop).await?;
        }
        Ok(())
    }

    /// Says whether the monitor is to start again.
    async fn run_once(&self, site: &Arc<Site>, started: Started) -> anyhow::Result<bool> {
        let (config, stop) = (&self.config, started.stop);
        let _stop_the_rest = stop.clone().drop_guard();
        // A colleague's bundle brings these along.
        (site.access.signed_out).absorb(&config.event.data.join(SIGNED_OUT))?;
        let app = App::new(site, self, started.handle.clone(), stop.clone());
        let wants_restart = app.wants_restart.clone();
        let router = routes::of_event(&app);
        self.state.send_replace(State::Running(app, router));
        let reports = Reports::in_data_folder(&config.event.data, &config.reports);
        let places = site.home().map(|it| &it.heavy_work);
        let reporting = runtime::write_reports(started.handle, reports, places, stop.clone());
        let leaving = async {
            stop.cancelled().await;
            self.state.send_replace(State::Starting);
        };
        let (ran, (), ()) = tokio::join!(started.runtime.run(), reporting, leaving);
        // A colleague's bundle takes the folder's place as the monitor starts.
        ran.map(|()| {
            wants_restart.load(Ordering::Relaxed) || bundle::is_waiting(&config.event.data)
        })
    }

    /// While its monitor runs.
    pub(super) fn app(&self) -> Option<App> {
        match &*self.state.borrow() {
            State::Running(app, _) if !app.shutdown.is_cancelled() => Some(app.clone()),
            _ => None,
        }
    }

    /// The state once the monitor runs or has failed, or after a short while.
    pub(super) async fn settled(&self) -> State {
        let mut states = self.state.subscribe();
        let is_settled = |state: &State| match state {
            State::Running(app, _) => !app.shutdown.is_cancelled(),
            State::Failed(_) => true,
            State::Stopped | State::Starting => false,
        };
        let settled = tokio::time::timeout(SHORT_WAIT, states.wait_for(is_settled)).await;
        settled.map_or(State::Starting, |it| {
            it.map_or(State::Stopped, |it| it.clone())
        })
    }

    /// `why` words a failure for whoever is asking.
    pub(super) async fn answer(
        &self,
        request: Request,
        why: impl FnOnce(Message) -> Message,
    ) -> Response {
        match self.settled().await {
            State::Running(_, mut router) => router.call(request).await.into_response(),
            State::Failed(cause) => ApiError::Unavailable(why(cause)).into_response(),
            State::Stopped | State::Starting => starting::answer(request.headers()),
        }
    }
}

//! One event of a home. Its monitor runs unless the event is closed and nobody is looking at it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio_util::sync::CancellationToken;

use super::complaints::Remembered;
use crate::config::Config;
use crate::home::Listing;
use crate::store::folder::{PEOPLE, SIGNED_OUT};
use crate::web::access::{EventId, People};
use crate::web::hosted::State;
use crate::web::{Hosted, Site, Started};
use fairwatch_io::backoff::Backoff;
use fairwatch_words::{Message, message};

const FIRST_RETRY: Duration = Duration::from_secs(2);
const LONGEST_RETRY: Duration = Duration::from_secs(60);

pub struct Event {
    pub id: EventId,
    pub hosted: Hosted,
    pub complaints: Remembered,
    kept: Mutex<Kept>,
    /// Held by whoever has the data folder: the monitor, or work for which it has stopped.
    turn: tokio::sync::Mutex<()>,
    requests: AtomicUsize,
}

struct Kept {
    listing: Listing,
    /// While the monitor is wanted.
    stop: Option<CancellationToken>,
    asked_at: Option<Instant>,
    /// The monitor started on a closed event, and so follows no source.
    began_closed: Option<bool>,
    is_removed: bool,
}

/// Keeps the monitor running while a request is answered.
pub struct InUse(Arc<Event>);

impl Event {
    pub fn new(id: EventId, mut config: Config, listing: Listing) -> Arc<Self> {
        // Only a new folder takes it.
        config.event.name = Some(listing.name.clone());
        Arc::new(Self {
            hosted: Hosted::new(Some(id.clone()), config),
            id,
            complaints: Remembered::default(),
            kept: Mutex::new(Kept {
                listing,
                stop: None,
                asked_at: None,
                began_closed: None,
                is_removed: false,
            }),
            turn: tokio::sync::Mutex::default(),
            requests: AtomicUsize::new(0),
        })
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn listing(&self) -> Listing {
        self.kept().listing.clone()
    }

    /// The error with the event's name.
    pub fn error_in(&self, error: anyhow::Error) -> Message {
        let (event, cause) = (self.listing().name, Message::of_error(error));
        message!("home-in-event", event, cause)
    }

    /// While the monitor runs its counts change all the time, and are not worth a write.
    pub fn change_listing(&self, change: impl FnOnce(&mut Listing)) {
        let mut kept = self.kept();
        let lasting = |it: &Listing| (it.name.clone(), it.closed_at, it.is_resting);
        let before = lasting(&kept.listing);
        change(&mut kept.listing);
        if before != lasting(&kept.listing)
            && !kept.is_removed
            && let Err(error) = kept.listing.write(&self.hosted.config.event.data)
        {
            tracing::error!("cannot write the listing of {}: {error}", self.id);
        }
    }

    /// Brings the listing up to date. An event whose closing was undone follows its sources again.
    pub fn look(&self) {
        let Some(app) = self.hosted.app() else { return };
        let view = app.handle.view();
        self.change_listing(|it| *it = it.updated(&view));
        let (is_closed, mut kept) = (view.closing().is_some(), self.kept());
        if *kept.began_closed.get_or_insert(is_closed) && !is_closed {
            kept.began_closed = None;
            app.restart();
        }
    }

    pub fn invite(&self, site: &Site) -> anyhow::Result<()> {
        let data = &self.hosted.config.event.data;
        site.access.signed_out.absorb(&data.join(SIGNED_OUT))?;
        site.access
            .invite(&self.id, Some(People::invited(data.join(PEOPLE))?));
        Ok(())
    }

    pub fn open(self: &Arc<Self>, site: &Arc<Site>) -> InUse {
        self.requests.fetch_add(1, Ordering::Relaxed);
        self.wake(site);
        InUse(self.clone())
    }

    pub fn is_in_use(&self) -> bool {
        let has_pages = self.hosted.app().is_some_and(|it| it.has_open_pages());
        has_pages || self.requests.load(Ordering::Relaxed) > 0
    }

    pub fn asked_at(&self) -> Option<Instant> {
        self.kept().asked_at
    }

    /// Starts the monitor, unless it is wanted already.
    pub fn wake(self: &Arc<Self>, site: &Arc<Site>) {
        let mut kept = self.kept();
        if kept.stop.is_none() && !kept.is_removed {
            let stop = kept.stop.insert(site.shutdown.child_token()).clone();
            tokio::spawn(self.clone().keep_running(site.clone(), stop));
        }
    }

    /// A failure stops only this event, which is then tried again.
    async fn keep_running(self: Arc<Self>, site: Arc<Site>, stop: CancellationToken) {
        let _turn = self.turn.lock().await;
        if stop.is_cancelled() {
            return;
        }
        self.change_listing(|it| it.is_resting = false);
        self.hosted.state.send_replace(State::Starting);
        let (mut backoff, mut last) = (Backoff::new(FIRST_RETRY, LONGEST_RETRY), None);
        while let Err(error) = self.run(&site, &stop).await {
            let cause = Message::of_error(error);
            if last.replace(cause.clone()).as_ref() != Some(&cause) {
                tracing::error!(
                    "the event {} has stopped, and will be tried again: {cause}",
                    self.id
                );
            }
            self.hosted.state.send_replace(State::Failed(cause));
            if (stop
                .run_until_cancelled(tokio::time::sleep(backoff.next_wait()))
                .await)
                .is_none()
            {
                break;
            }
        }
        self.hosted.state.send_replace(State::Stopped);
    }

    async fn run(&self, site: &Arc<Site>, stop: &CancellationToken) -> anyhow::Result<()> {
        if site.access.people_of(Some(&self.id)).is_none() {
            self.invite(site)?;
        }
        let place = match site.home() {
            Some(home) => stop.run_until_cancelled(home.heavy_work.acquire()).await,
            None => None,
        };
        let started = Started::new(&self.hosted.config, &site.engines, stop).await?;
        drop(place);
        self.kept().began_closed = started.as_ref().map(Started::is_closed);
        self.hosted.run(site, started, stop).await
    }

    /// Stops the monitor, which a request starts again once the answer of this is dropped.
    pub async fn stop(&self) -> tokio::sync::MutexGuard<'_, ()> {
        let cancel = async { self.kept().stop.take().inspect(CancellationToken::cancel) };
        // In line for the folder first, so that no later start gets ahead.
        tokio::join!(biased; self.turn.lock(), cancel).0
    }

    /// Stops the monitor of a closed event, and leaves it alone at later starts.
    pub async fn rest(self: &Arc<Self>, site: &Arc<Site>) {
        let Some(handle) = self.hosted.app().map(|it| it.handle) else {
            return;
        };
        let (settled, stopped) = (self.listing().revision, self.stop().await);
        // An action may have come in between.
        self.change_listing(|it| {
            *it = it.updated(&handle.view());
            it.is_resting = it.revision == settled;
        });
        drop(stopped);
        if !self.listing().is_resting || self.is_in_use() {
            self.wake(site);
        }
    }

    /// From here on nothing starts it, or writes to its folder.
    pub fn mark_removed(&self, is_removed: bool) {
        self.kept().is_removed = is_removed;
    }
}

impl Drop for InUse {
    fn drop(&mut self) {
        self.0.kept().asked_at = Some(Instant::now());
        self.0.requests.fetch_sub(1, Ordering::Relaxed);
    }
}

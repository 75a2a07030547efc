//! The loop that owns the live monitor: take what has arrived, settle, commit, publish.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::{Instant, sleep_until};
use tokio_util::sync::CancellationToken;

use super::gate::Gate;
use super::lookup::Lookup;
use super::second::{SecondChoice, SecondQueue};
use super::sources::Sources;
use super::{Counters, Handle, Health, JudgeChoice, Request, View, health, judge, news};
use crate::config::Config;
use crate::feed::{FeedEvent, FeedSettings};
use crate::monitor::{ActionError, EventView, GameView, Monitor};
use crate::notify::{Deliveries, News, Notice, StoreFault};
use crate::queue::Queue;
use crate::store::{Commit, Store, StoreError, StoredSource};

/// Feeds wait when the monitor is so far behind; they then send only each game's latest state.
const WAITING_EVENTS: usize = 1_024;
const WAITING_REQUESTS: usize = 64;

const HEARTBEAT: Duration = Duration::from_secs(1);
/// After building a view, so many times as long is left to other work.
const VIEW_RESPITE: u32 = 4;

/// A clock that runs so far ahead of the time that has passed was put forward, or the machine slept.
const CLOCK_JUMP: SignedDuration = SignedDuration::from_mins(1);

/// The judge and the second opinion, while no worker has named the engine.
pub(super) type Undecided = (JudgeChoice, SecondChoice);
pub(super) type Reply = oneshot::Sender<Result<(), ActionError>>;

pub(super) struct Parts {
    pub monitor: Monitor,
    pub store: Store,
    pub commit: Commit,
    pub queue: Queue,
    pub second: SecondQueue,
    pub deliveries: Deliveries,
    pub feed_settings: FeedSettings,
    pub undecided: Option<Undecided>,
    pub gate: Gate,
}

pub struct Runtime {
    pub(super) monitor: Monitor,
    pub(super) data: PathBuf,
    store: Store,
    /// What is not stored yet.
    pub(super) commit: Commit,
    pub(super) store_error: Option<String>,
    pub(super) queue: Arc<Queue>,
    second: SecondQueue,
    pub(super) undecided: Option<Undecided>,
    deliveries: Deliveries,
    pub(super) sources: Sources,
    pub(super) gate: Gate,
    pub(super) feed_settings: FeedSettings,
    pub(super) feed_events: (mpsc::Sender<FeedEvent>, mpsc::Receiver<FeedEvent>),
    requests: mpsc::Receiver<Request>,
    /// To be answered once the view shows their effect.
    pub(super) replies: Vec<Reply>,
    pub(super) lookup: Lookup,
    views: watch::Sender<Arc<View>>,
    pub(super) counters: Counters,
    /// When each update came that no view shows yet.
    pub(super) unpublished: Vec<Instant>,
    last_turn: (Instant, Timestamp),
    next_view: Instant,
    stalled_after: SignedDuration,
    pub(super) shutdown: CancellationToken,
}

impl Runtime {
    pub(super) fn new(
        parts: Parts,
        config: &Config,
        shutdown: CancellationToken,
    ) -> (Self, Handle) {
        let (views, view_receiver) = watch::channel(Arc::default());
        let (request_sender, requests) = mpsc::channel(WAITING_REQUESTS);
        let runtime = Self {
            monitor: parts.monitor,
            data: config.event.data.clone(),
            store: parts.store,
            commit: parts.commit,
            store_error: None,
            queue: parts.queue.into(),
            second: parts.second,
            undecided: parts.undecided,
            deliveries: parts.deliveries,
            sources: Sources::default(),
            gate: parts.gate,
            feed_settings: parts.feed_settings,
            feed_events: mpsc::channel(WAITING_EVENTS),
            requests,
            replies: Vec::new(),
            lookup: Lookup::new(&config.event.data),
            views,
            counters: Counters::default(),
            unpublished: Vec::new(),
            last_turn: (Instant::now(), Timestamp::now()),
            next_view: Instant::now(),
            stalled_after: SignedDuration::from_mins(
                config.event.stalled_after_minutes.get().into(),
            ),
            shutdown,
        };
        (runtime, Handle::new(view_receiver, request_sender))
    }

    /// Runs until the shutdown, on a thread of its own: scoring and the database both block.
    pub async fn run(self) -> anyhow::Result<()> {
        let tokio = tokio::runtime::Handle::current();
        tokio::task::spawn_blocking(move || tokio.block_on(self.work())).await?
    }

    async fn work(mut self) -> anyhow::Result<()> {
        let _stop_the_rest = self.shutdown.clone().drop_guard();
        self.take_turns().await;
        self.monitor.settle(Timestamp::now());
        let saved = self.save(Timestamp::now());
        if let Some(queue) = Arc::into_inner(self.queue) {
            queue.close().await;
        }
        self.second.close().await;
        self.deliveries.stopped().await;
        Ok(saved?)
    }

    async fn take_turns(&mut self) {
        let queue = self.queue.clone();
        let mut meeting = std::pin::pin!(judge::meet_engine(&queue));
        let mut wake = Instant::now();
        loop {
            tokio::select! {
                () = self.shutdown.cancelled() => return,
                Some(event) = self.feed_events.1.recv() => self.take_feed_event(event),
                Some(request) = self.requests.recv() => self.take_request(request),
                Some(found) = self.lookup.next() => self.take_list(found),
                outcome = queue.next(), if self.undecided.is_none() => match outcome {
                    Ok(outcome) => self.take_outcome(outcome),
                    Err(error) => tracing::error!("{error}"),
                },
                Some(outcome) = self.second.next() => self.take_second_outcome(outcome),
                engine = &mut meeting, if self.undecided.is_some() => self.take_engine(engine),
                () = sleep_until(wake) => {}
            }
            self.take_the_rest();
            wake = self.turn();
        }
    }

    pub(super) fn first_turn(&mut self) -> Result<(), StoreError> {
        self.monitor.settle(Timestamp::now());
        self.save(Timestamp::now())?;
        judge::log(self.monitor.judging());
        self.monitor
            .judging()
            .notice()
            .inspect(|notice| tracing::warn!("{notice}"));
        self.publish(Timestamp::now());
        Ok(())
    }

    /// Gives the latest time for the next turn.
    fn turn(&mut self) -> Instant {
        let now = self.read_clock();
        self.monitor.settle(now);
        self.lookup.look_up_new_names(&self.monitor);
        if self.undecided.is_none() {
            super::jobs::pass_jobs(&mut self.monitor, &self.queue);
            self.second
                .pass_jobs(self.monitor.poll_second_jobs(), &self.queue);
        }
        let error = self.save(now).err().map(|error| error.to_string());
        self.note_store_error(error, now);
        if Instant::now() < self.next_view && self.replies.is_empty() {
            return self.next_view;
        }
        self.publish(now);
        for reply in self.replies.drain(..) {
            let unsaved = self.store_error.clone().map(ActionError::Unsaved);
            let _ = reply.send(unsaved.map_or(Ok(()), Err));
        }
        Instant::now() + HEARTBEAT
    }

    fn read_clock(&mut self) -> Timestamp {
        let now = Timestamp::now();
        let (instant, before) = std::mem::replace(&mut self.last_turn, (Instant::now(), now));
        let passed = SignedDuration::try_from(instant.elapsed()).unwrap_or_default();
        let jump = now.duration_since(before) - passed;
        if jump > CLOCK_JUMP {
            self.monitor.handle_clock_jump(before + passed, jump);
        }
        now
    }

    fn note_store_error(&mut self, error: Option<String>, now: Timestamp) {
        match (&self.store_error, &error) {
            (None, Some(reason)) => {
                tracing::error!("cannot save; updates paused: {reason}");
                let reason = reason.clone();
                let notice = self.notice(News::StoreFailed(StoreFault { reason }), now);
                self.deliveries.set_unstored(Some(notice));
            }
            (Some(_), None) => {
                tracing::info!("the data folder can be written again");
                self.deliveries.set_unstored(None);
                self.announce(News::StoreRecovered {}, now);
            }
            _ => {}
        }
        self.store_error = error;
    }

    pub(super) fn announce(&mut self, news: News, now: Timestamp) {
        self.commit.notices.push(self.notice(news, now));
    }

    fn notice(&self, news: News, now: Timestamp) -> Notice {
        Notice {
            model_notice: self.monitor.judging().notice(),
            ..Notice::new(self.monitor.name(), now, news)
        }
    }

    fn save(&mut self, now: Timestamp) -> Result<(), StoreError> {
        let (journal, announcements) = self.monitor.poll_journal();
        self.commit.journal.append(journal);
        for news in announcements
            .into_iter()
            .filter_map(news::from_announcement)
        {
            self.announce(news, now);
        }
        let has_notices = !self.commit.notices.is_empty();
        self.store.commit(&mut self.commit)?;
        if has_notices {
            self.deliveries.wake();
        }
        Ok(())
    }

    /// Only what is stored is shown: while the store fails, the event stays as it was.
    fn publish(&mut self, now: Timestamp) {
        let started = Instant::now();
        let event = match self.store_error {
            None => self.monitor.view(),
            Some(_) => self.views.borrow().event.clone(),
        };
        let health = self.health(&event, now);
        for arrived in self.unpublished.drain(..) {
            self.counters
                .update_latency
                .observe(arrived.elapsed().as_secs_f64());
        }
        self.views.send_replace(Arc::new(View {
            at: now,
            event,
            health,
        }));
        self.next_view = Instant::now() + (started.elapsed() * VIEW_RESPITE).min(HEARTBEAT / 2);
    }

    fn health(&mut self, event: &EventView, now: Timestamp) -> Health {
        let in_play: Vec<&GameView> = self
            .monitor
            .games_in_play()
            .filter_map(|id| Some(&**event.games.get(id)?))
            .collect();
        for change in self.sources.assess(&health::games_by_source(&in_play), now) {
            let (name, dead) = (change.source.clone(), change.reason.is_some());
            change
                .reason
                .iter()
                .for_each(|reason| tracing::error!("{name} is dead: {reason}"));
            self.commit.sources.push(StoredSource {
                name,
                argument: None,
                dead,
            });
            self.announce(
                if dead {
                    News::FeedDead(change)
                } else {
                    News::FeedRecovered(change)
                },
                now,
            );
        }
        Health {
            sources: self.sources.views(),
            stalled_boards: health::stalled_boards(&in_play, self.stalled_after, now),
            watched_without_board: health::watched_without_board(event, &in_play),
            queue: health::of_queue(self.queue.status()),
            receivers: self.deliveries.status(),
            store_error: self.store_error.clone(),
            counters: self.counters.clone(),
        }
    }
}

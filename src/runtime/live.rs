//! The loop that owns the live monitor: take what has arrived, settle, commit, publish.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};
use tokio_util::sync::CancellationToken;

use super::backups::Backups;
use super::engines::{EngineEvent, Engines};
use super::feeds::Feeds;
use super::handle::Instruction;
use super::list_reader::ListReader;
use super::publisher::{HEARTBEAT, Publisher};
use super::storage::Storage;
use super::{Health, View, clock, health};
use crate::batch::log_judge;
use crate::config::Config;
use crate::notify::Occurrence;
use crate::set_up::Choices;
use crate::set_up::awake::Awake;
use crate::store::{StoreError, StoredSource};
use fairwatch_core::monitor::{EventView, GameView, Monitor};
use fairwatch_engine::queue::Outcome;
use fairwatch_feed::FeedEvent;
use fairwatch_words::Message;

/// A turn takes no more input after this, so that a flood cannot hold up its own results.
const LONGEST_INTAKE: Duration = Duration::from_millis(20);

pub struct Runtime {
    /// As it was given, without the `choices`.
    pub(super) config: Arc<Config>,
    pub(super) choices: Choices,
    pub(super) monitor: Monitor,
    pub(super) began_with_analysis: bool,
    pub(super) feeds: Feeds,
    pub(super) engines: Engines,
    pub(super) lists: ListReader,
    pub(super) storage: Storage,
    pub(super) backups: Backups,
    pub(super) awake: Awake,
    pub(super) publisher: Publisher,
    pub(super) requests: mpsc::Receiver<Instruction>,
    /// The ids that came with the latest actions, so that one which is sent again is done once.
    pub(super) done: VecDeque<String>,
    pub(super) report_error: Option<Message>,
    pub(super) stalled_after: SignedDuration,
    pub(super) shutdown: CancellationToken,
}

impl Runtime {
    /// Runs until the shutdown, on a thread of its own: scoring and the database both block.
    pub async fn run(self) -> anyhow::Result<()> {
        let tokio = tokio::runtime::Handle::current();
        tokio::task::spawn_blocking(move || tokio.block_on(self.work())).await?
    }

    async fn work(mut self) -> anyhow::Result<()> {
        let _stop_the_rest = self.shutdown.clone().drop_guard();
        self.take_turns().await;
        self.monitor.settle(Timestamp::now());
        let saved = self.storage.save(&mut self.monitor, Timestamp::now());
        self.engines.close().await;
        self.storage.close().await;
        self.backups.close().await;
        Ok(saved?)
    }

    async fn take_turns(&mut self) {
        let (mut wake, mut last_turn) = (Instant::now(), Timestamp::now());
        loop {
            tokio::select! {
                () = self.shutdown.cancelled() => return,
                Some(event) = self.feeds.next() => self.take_feed_event(event),
                Some(request) = self.requests.recv() => request(self),
                Some(list) = self.lists.next() => self.take_list(list),
                event = self.engines.next() => event.into_iter().for_each(|it| self.take_engine_event(it)),
                () = sleep_until(wake) => {}
            }
            self.take_the_rest();
            let now = Timestamp::now();
            if let Some((start, length)) = clock::jump_between(last_turn, now) {
                self.monitor.event.handle_clock_jump(start, length);
            }
            last_turn = now;
            wake = self.turn(now);
        }
    }

    fn take_the_rest(&mut self) {
        let deadline = Instant::now() + LONGEST_INTAKE;
        while Instant::now() < deadline {
            let (of_feed, of_engine) = (self.feeds.try_next(), self.engines.try_next());
            if of_feed.is_none() && of_engine.is_none() {
                break;
            }
            of_feed.into_iter().for_each(|it| self.take_feed_event(it));
            if let Some(event) = of_engine {
                self.take_engine_event(event);
            }
        }
    }

    fn take_feed_event(&mut self, event: FeedEvent) {
        let arrived = Instant::now();
        if let FeedEvent::Health(health) = &event {
            self.storage.note_delay(health);
        }
        let changed = self.feeds.pass_on(event, &mut self.monitor.event);
        self.publisher.counters.updates += changed as u64;
        if changed > 0 && self.storage.error().is_none() {
            self.publisher.note_update(arrived);
        }
    }

    fn take_engine_event(&mut self, event: EngineEvent) {
        let (pending, counters) = (&mut self.storage.pending, &mut self.publisher.counters);
        let (engine, outcome) = match event {
            EngineEvent::Searched { engine, outcome } => (engine, outcome),
            EngineEvent::Judges(judges) => {
                pending.judges = judges.clone();
                self.monitor.handle_judges(judges);
                return self.log_judge();
            }
        };
        let is_main = self.monitor.judges().main().engine.as_ref() == Some(&engine);
        match outcome {
            Outcome::Analysed { record, waited } => {
                if is_main {
                    counters.analyses += 1;
                    counters.analysis_latency.observe(waited.as_secs_f64());
                }
                let (key, result) = (record.key, record.result.clone());
                if self.monitor.handle_record(record) {
                    pending.add_analysis(key, &result, (!is_main).then_some(engine));
                }
            }
            Outcome::GivenUp { id, reason, .. } => {
                if is_main {
                    counters.positions_given_up += 1;
                    pending.given_up.push((id, reason.clone()));
                }
                self.monitor.handle_failure(&engine, id, reason);
            }
        }
    }

    fn log_judge(&self) {
        let judge = self.monitor.judges().main();
        log_judge(judge);
        judge.notice().inspect(|notice| tracing::warn!("{notice}"));
    }

    pub(super) fn first_turn(&mut self) -> Result<(), StoreError> {
        self.monitor.settle(Timestamp::now());
        self.storage.save(&mut self.monitor, Timestamp::now())?;
        self.log_judge();
        self.publish(Timestamp::now());
        Ok(())
    }

    /// Gives the latest time for the next turn.
    fn turn(&mut self, now: Timestamp) -> Instant {
        self.monitor.settle(now);
        self.lists.look_up_new_names(&self.monitor.event);
        self.engines.pass_jobs(&mut self.monitor);
        self.storage.try_to_save(&mut self.monitor, now);
        let view = self.publisher.latest();
        self.backups.tend(&mut self.choices, &view, &self.config);
        let is_in_play = self.monitor.event.games_in_play().next().is_some();
        self.awake.tend(is_in_play);
        self.publisher.paused_until().unwrap_or_else(|| {
            self.publish(now);
            Instant::now() + HEARTBEAT
        })
    }

    /// Only what is stored is shown: while the store fails, the event stays as it was.
    fn publish(&mut self, at: Timestamp) {
        let started = Instant::now();
        let event = match self.storage.error() {
            None => self.monitor.view(),
            Some(_) => self.publisher.latest().event.clone(),
        };
        let health = self.health(&event, at);
        self.publisher.publish(View { at, event, health }, started);
    }

    fn health(&mut self, event: &EventView, now: Timestamp) -> Health {
        let in_play = self.monitor.event.games_in_play();
        let in_play: Vec<&GameView> = in_play
            .filter_map(|id| Some(&**event.games.get(id)?))
            .collect();
        for change in self.feeds.assess(&health::games_by_source(&in_play), now) {
            let (name, dead) = (change.source.clone(), change.reason.is_some());
            let occurrence = match &change.reason {
                Some(reason) => {
                    tracing::error!("{name} is dead: {reason}");
                    Occurrence::FeedDead(change)
                }
                None => Occurrence::FeedRecovered(change),
            };
            self.storage.pending.sources.push(StoredSource {
                name,
                argument: None,
                dead,
            });
            self.storage.announce(&self.monitor, occurrence, now);
        }
        Health {
            sources: self.feeds.views(&self.monitor.event),
            stalled_boards: health::stalled_boards(
                &self.monitor.event,
                &in_play,
                now - self.stalled_after,
            ),
            watched_without_board: health::watched_without_board(event, &in_play),
            queue: health::of_queue(self.engines.status()),
            receivers: self.storage.receivers(),
            store_error: self.storage.error().cloned(),
            report_error: self.report_error.clone(),
            backup_error: self.backups.error.clone(),
            owes_backup: (self.choices.backups.as_ref())
                .is_some_and(|it| event.closing().is_some() && it.is_behind(event)),
            counters: self.publisher.counters.clone(),
        }
    }
}

//! What the feeds and the engines bring to the live monitor.

use std::time::Duration;

use jiff::Timestamp;
use tokio::time::Instant;

use super::{Runtime, judge};
use crate::feed::{self, FeedEvent, Source};
use crate::queue::Outcome;

/// A turn takes no more input after this, so that a flood cannot hold up its own results.
const LONGEST_INTAKE: Duration = Duration::from_millis(20);

impl Runtime {
    pub(super) fn take_the_rest(&mut self) {
        let deadline = Instant::now() + LONGEST_INTAKE;
        while Instant::now() < deadline {
            let event = self.feed_events.1.try_recv().ok();
            let outcome = self
                .undecided
                .is_none()
                .then(|| self.queue.try_next())
                .flatten();
            if event.is_none() && outcome.is_none() {
                break;
            }
            event
                .into_iter()
                .for_each(|event| self.take_feed_event(event));
            outcome
                .into_iter()
                .for_each(|outcome| self.take_outcome(outcome));
        }
    }

    pub(super) fn take_feed_event(&mut self, event: FeedEvent) {
        let now = Timestamp::now();
        match event {
            FeedEvent::Games(updates) => {
                let Some(source) = updates.first().map(|update| update.source.clone()) else {
                    return;
                };
                if self.sources.in_question(&source).is_some() {
                    return;
                }
                let followed = self.sources.all().map(Source::name);
                if let Some(question) = self.gate.question(&self.monitor, &updates, followed) {
                    tracing::error!(
                        "{source} is held back: {question}. The dashboard asks what to do"
                    );
                    return self.sources.note_question(&source, question);
                }
                let arrived = Instant::now();
                let news = self.monitor.handle_updates(updates, now);
                self.sources.note_games(&source, news > 0, now);
                self.counters.updates += news as u64;
                self.unpublished
                    .extend((news > 0 && self.store_error.is_none()).then_some(arrived));
            }
            FeedEvent::CaughtUp { source } => self.sources.note_games(&source, false, now),
            FeedEvent::Health(health) => self.sources.note_health(health, now),
            FeedEvent::Problem {
                source,
                kind,
                message,
            } => self.monitor.handle_source_problem(&source, kind, message),
        }
    }

    pub(super) fn take_outcome(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Analysed { record, waited } => {
                self.counters.analyses += 1;
                self.counters.analysis_latency.observe(waited.as_secs_f64());
                let (key, found) = (record.key, record.findings.clone());
                if self.monitor.handle_record(record) {
                    self.commit.add_analysis(key, &found);
                }
            }
            Outcome::GivenUp { id, reason, .. } => {
                self.counters.positions_given_up += 1;
                self.commit.given_up.push((id, reason.clone()));
                self.monitor.handle_failure(id, reason);
            }
        }
    }

    pub(super) fn follow(&mut self, source: Source, was_dead: bool, now: Timestamp) {
        if !self.sources.is_followed(source.name()) {
            self.follow_afresh(source, was_dead, now);
        }
    }

    /// The source then sends all its games again.
    pub(super) fn follow_afresh(&mut self, source: Source, was_dead: bool, now: Timestamp) {
        tracing::info!("following {}: {}", source.description(), source.name());
        let stop = self.shutdown.child_token();
        self.sources
            .add(source.clone(), was_dead, stop.clone(), now);
        let (settings, events) = (self.feed_settings.clone(), self.feed_events.0.clone());
        tokio::spawn(feed::follow(source, settings, events, stop));
    }

    pub(super) fn take_second_outcome(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Analysed { record, .. } => {
                self.commit.add_second_analysis(&record);
                self.monitor
                    .handle_second_findings(record.key, record.findings);
            }
            Outcome::GivenUp { id, reason, .. } => self.monitor.handle_second_failure(id, reason),
        }
    }

    pub(super) fn take_engine(&mut self, engine: String) {
        if let Some((first, second)) = self.undecided.take() {
            let judging = second.added_to(first.with_engine(engine).judging());
            judge::log(&judging);
            judging
                .notice()
                .inspect(|notice| tracing::warn!("{notice}"));
            self.commit.judging = Some(judging.clone());
            self.monitor.handle_judging(judging);
        }
    }
}

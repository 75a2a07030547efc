//! Making the regular backups when they are due, away from the monitor's thread.

use std::sync::Arc;

use futures_util::FutureExt;
use jiff::{SignedDuration, Timestamp};
use tokio::task::{JoinHandle, spawn_blocking};

use super::View;
use crate::config::Config;
use crate::set_up::Choices;
use crate::set_up::backups::Made;
use fairwatch_words::Message;

const PAUSE_AFTER_FAILURE: SignedDuration = SignedDuration::from_mins(1);

#[derive(Default)]
pub(super) struct Backups {
    /// Why the last one failed, if it did.
    pub error: Option<Message>,
    running: Option<JoinHandle<anyhow::Result<Made>>>,
    /// The one that is running belongs to an earlier plan.
    is_outdated: bool,
    failed_at: Option<Timestamp>,
}

impl Backups {
    pub fn tend(&mut self, choices: &mut Choices, view: &Arc<View>, config: &Arc<Config>) {
        if let Some(running) = &mut self.running {
            let Some(outcome) = running.now_or_never() else {
                return;
            };
            self.running = None;
            if !std::mem::take(&mut self.is_outdated) {
                self.note(outcome.unwrap_or_else(|it| Err(it.into())), choices, config);
            }
        }
        let Some(plan) = &choices.backups else { return };
        let (since, pause) = match self.failed_at {
            Some(at) => (Some(at), PAUSE_AFTER_FAILURE),
            // A closed event may stop at any time, and changes seldom once it is analysed.
            None if view.closing().is_some() && view.standings.pending_positions == 0 => {
                (None, SignedDuration::ZERO)
            }
            None => (
                plan.last.map(|it| it.at),
                SignedDuration::from_mins(plan.minutes.into()),
            ),
        };
        // The clock may have been put back.
        let is_due = since.is_none_or(|it| view.at.duration_since(it).abs() >= pause);
        if is_due && plan.is_behind(view) {
            let (plan, view, config) = (plan.clone(), view.clone(), config.clone());
            self.running = Some(spawn_blocking(move || plan.carry_out(&view, &config)));
        }
    }

    fn note(&mut self, outcome: anyhow::Result<Made>, choices: &mut Choices, config: &Config) {
        let kept = outcome.and_then(|made| {
            let note = |it: &mut Choices| it.backups.iter_mut().for_each(|it| it.last = Some(made));
            choices.change(&config.event.data, note)
        });
        let error = kept.err().map(Message::of_error);
        if let Some(cause) = error.as_ref().filter(|_| error != self.error) {
            tracing::error!("a backup failed, and will be tried again: {cause}");
        }
        self.failed_at = error.as_ref().map(|_| Timestamp::now());
        self.error = error;
    }

    /// For a new plan, or none.
    pub fn start_afresh(&mut self) {
        (self.error, self.failed_at) = (None, None);
        self.is_outdated = self.running.is_some();
    }

    /// A bundle may take the folder's place once the monitor has stopped, so nothing may still read it.
    pub async fn close(self) {
        if let Some(running) = self.running {
            let _ = running.await;
        }
    }
}

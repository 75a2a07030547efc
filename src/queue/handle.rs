//! The one handle over local engines and a NATS pool.

use std::sync::Arc;
use std::time::Instant;

use tokio::task::JoinSet;

use super::local::LocalSource;
use super::shared::Shared;
use super::{Outcome, QueueError, QueueStatus};
use crate::analysis::{Job, JobId, Priority};
use crate::config::{AnalysisConfig, NatsConfig, WorkerCount};
use crate::engine::{Launcher, Speed};
use crate::worker::{self, Analyst};

/// Every job that is submitted and not cancelled has exactly one outcome, and all records come
/// from one engine. Dropping the queue kills its engines.
pub struct Queue {
    shared: Arc<Shared>,
    launcher: Launcher,
    local_workers: usize,
    tasks: JoinSet<()>,
}

impl Queue {
    /// Connects to NATS, if that is configured. No engine starts until it has work.
    pub async fn open(analysis: &AnalysisConfig, nats: &NatsConfig) -> Result<Self, QueueError> {
        let workers = analysis.workers.unwrap_or_else(|| match nats.url {
            Some(_) => WorkerCount::NONE,
            None => WorkerCount::one_per_core(),
        });
        let mut queue = Self {
            shared: Arc::default(),
            launcher: Launcher::new(analysis),
            local_workers: workers.get(),
            tasks: JoinSet::new(),
        };
        for _ in 0..queue.local_workers {
            let source = LocalSource::new(queue.shared.clone());
            let analyst = Analyst::new(queue.launcher.clone());
            queue.tasks.spawn(worker::work(source, analyst));
        }
        Ok(queue)
    }

    /// False with `--workers 0` and no NATS, when no job will ever be done.
    pub fn has_workers(&self) -> bool {
        self.local_workers > 0
    }

    /// Accepts records from this engine alone. The first name given or learnt stands.
    pub fn require_engine(&self, name: &str) {
        self.shared.engine.get_or_init(|| name.to_owned());
    }

    /// The engine of all this queue's records: the required one, else the local one, else the one
    /// that most NATS workers run, in which case this waits until there is a worker.
    pub async fn engine_name(&self) -> Result<String, QueueError> {
        if let Some(name) = self.shared.engine.get() {
            return Ok(name.clone());
        }
        if self.local_workers == 0 {
            return Err(QueueError::NoWorkers);
        }
        let name = self.launcher.start(None).await?.name().to_owned();
        Ok(self.shared.engine.get_or_init(|| name).clone())
    }

    /// The speed of all the engines together. Timing the local ones takes about half a second.
    pub async fn speed(&self) -> Result<Speed, QueueError> {
        let mut speeds = Vec::new();
        let cores = self.local_workers.min(WorkerCount::one_per_core().get());
        if cores > 0 {
            let mut engine = self.launcher.start(None).await?;
            let speed = Speed::measure(&mut engine).await;
            speeds.push(speed.map_err(QueueError::Timing)?.times(cores));
        }
        Ok(speeds.into_iter().sum())
    }

    /// A job that is already in the queue only gets the new priority.
    pub fn submit(&self, job: Job) {
        self.shared
            .change(|schedule| schedule.submit(job, Instant::now()));
    }

    pub fn reprioritise(&self, id: JobId, priority: Priority) {
        self.shared
            .change(|schedule| schedule.reprioritise(id, priority));
    }

    /// A job that an engine has begun may still have its outcome.
    pub fn cancel(&self, id: JobId) {
        self.shared.change(|schedule| schedule.cancel(id));
    }

    /// Waits for the next outcome; nothing is lost if the wait is abandoned.
    ///
    /// # Errors
    /// Once for each new reason why the local engine will not start. The jobs stay, and the queue
    /// keeps trying, so a caller may show the error and carry on.
    pub async fn next(&self) -> Result<Outcome, QueueError> {
        loop {
            if let Some(outcome) = self.try_next() {
                return Ok(outcome);
            }
            if let Some(error) = self.shared.state().error.take() {
                return Err(error);
            }
            self.shared.news.notified().await;
        }
    }

    /// An outcome that is ready now.
    pub fn try_next(&self) -> Option<Outcome> {
        self.shared.state().schedule.poll_outcome()
    }

    pub fn status(&self) -> QueueStatus {
        let state = self.shared.state();
        let workers = self.local_workers - state.broken_workers + state.remote_workers;
        let problem = state.local_problem.as_ref();
        QueueStatus {
            problem: problem.or(state.remote_problem.as_ref()).cloned(),
            ..state.schedule.status(workers, Instant::now())
        }
    }

    /// Stops the local engines, and withdraws this queue's jobs from NATS.
    pub async fn close(mut self) {
        self.tasks.shutdown().await;
    }
}

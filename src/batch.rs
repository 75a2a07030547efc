//! The same monitor on finished games, with no store and no server.

use jiff::Timestamp;

use crate::config::Config;
use crate::configured;
use crate::list_file::ListFile;
use crate::preloaded::Preloaded;
use crate::store::large_library;
use fairwatch_chess::GameUpdate;
use fairwatch_core::judges::{JobChange, Judge, JudgeChoice, Judges};
use fairwatch_core::monitor::Monitor;
use fairwatch_engine::queue::{LocalEngines, Outcome, Queue};
use fairwatch_model::Book;
use fairwatch_model::analysis::{JobId, Library, Record, SearchResult};

/// The engines and the records of `--analysis`, for any number of events, one after the other.
pub struct Batch {
    queue: Queue,
    choice: JudgeChoice,
    records: Library,
    book: Book,
    has_begun: bool,
    /// Whether what has no analysis goes to engines.
    pub searches: bool,
}

/// What a batch tells as it goes.
pub enum Step<'a> {
    /// The engines are at work, and have given their name.
    Begun(&'a Judge),
    Searched(&'a Record),
    Left {
        searches: usize,
    },
}

impl Batch {
    /// `stored` is the judge of the events that were judged before.
    pub async fn open(
        config: &Config,
        engines: LocalEngines,
        stored: Option<Judge>,
    ) -> anyhow::Result<Self> {
        let preloaded = Preloaded::for_judge(stored.as_ref(), &config.analysis.records)?;
        Self::with_records(preloaded, config, engines, stored).await
    }

    pub async fn with_records(
        preloaded: Preloaded,
        config: &Config,
        engines: LocalEngines,
        stored: Option<Judge>,
    ) -> anyhow::Result<Self> {
        let queue = Queue::on(engines, &config.nats).await?;
        Ok(Self {
            choice: configured::choose_judges(config, stored, &preloaded, &queue).await?,
            searches: queue.has_workers(),
            queue,
            records: preloaded.library,
            book: configured::read_book(config)?.0,
            has_begun: false,
        })
    }

    /// With no analysis yet.
    pub fn judges(&self) -> Judges {
        let (judges, book) = (self.choice.judges(), self.book.clone());
        Judges::new(judges, book, large_library(), self.searches)
    }

    /// Starts the engine, if there is one, to learn its name.
    pub async fn ask_engine(&mut self) -> anyhow::Result<Option<String>> {
        if !self.queue.has_workers() {
            return Ok(None);
        }
        let engine = self.queue.engine_name().await?;
        self.choice = self.choice.clone().with_engine(engine.clone());
        Ok(Some(engine))
    }

    pub fn preloaded(&self, id: JobId) -> Option<SearchResult> {
        self.records.result(id)
    }

    /// Gives the settled monitor of one event. The updates' sources are trusted in order of appearance.
    pub async fn screen(
        &mut self,
        updates: Vec<GameUpdate>,
        config: &Config,
        mut tell: impl FnMut(Step<'_>),
    ) -> anyhow::Result<Monitor> {
        let mut sources: Vec<String> = updates.iter().map(|update| update.source.clone()).collect();
        sources.dedup();
        let mut monitor = Monitor::new(configured::settings(config, sources), self.judges());
        monitor.event.handle_updates(updates, Timestamp::now());
        drop(monitor.poll_output());
        if let Some(path) = &config.event.players {
            let list = ListFile::on_disk(path).read(&monitor.event.seats(0))?;
            monitor.event.handle_list(list);
        }
        monitor.look_up(|id| anyhow::Ok(self.preloaded(id)))?;
        let told = |step: Step<'_>| {
            tell(step);
            Ok(())
        };
        self.analyse(&mut monitor, told).await?;
        Ok(monitor)
    }

    /// Settles a monitor, once all has been analysed that can be. An engine starts only if it must.
    pub async fn analyse(
        &mut self,
        monitor: &mut Monitor,
        mut tell: impl FnMut(Step<'_>) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        // With all analysis at hand nothing else waits, and a request to stop would go unheard.
        tokio::task::yield_now().await;
        // One moment for the whole run: nothing in a batch depends on how long it takes.
        let now = Timestamp::now();
        monitor.settle(now);
        if !self.searches || monitor.judges().pending() == 0 {
            return Ok(());
        }
        let engine = self.ask_engine().await?.unwrap_or_default();
        monitor.handle_judges(self.choice.judges());
        if !std::mem::replace(&mut self.has_begun, true) {
            log_judge(monitor.judges().main());
            tell(Step::Begun(monitor.judges().main()))?;
        }
        while monitor.judges().pending() > 0 {
            pass_jobs(monitor.poll_jobs(&engine), &self.queue);
            let searches = monitor.judges().pending();
            tell(Step::Left { searches })?;
            let first = self.queue.next().await?;
            for outcome in std::iter::successors(Some(first), |_| self.queue.try_next()) {
                match outcome {
                    Outcome::Analysed { record, .. } => {
                        tell(Step::Searched(&record))?;
                        monitor.handle_record(record);
                    }
                    Outcome::GivenUp { id, reason, .. } => {
                        monitor.handle_failure(&engine, id, reason)
                    }
                }
            }
            monitor.settle(now);
        }
        pass_jobs(monitor.poll_jobs(&engine), &self.queue);
        Ok(())
    }

    pub async fn close(self) {
        self.queue.close().await;
    }
}

pub fn pass_jobs(changes: Vec<JobChange>, queue: &Queue) {
    for change in changes {
        match change {
            JobChange::Submit(job) => queue.submit(job),
            JobChange::Reprioritise(id, priority) => queue.reprioritise(id, priority),
            JobChange::Cancel(id) => queue.cancel(id),
        }
    }
}

pub fn log_judge(judge: &Judge) {
    if let Some(engine) = &judge.engine {
        let (depth, model) = (judge.depth, &judge.model.id);
        tracing::info!("analysing with {engine}, as the {depth} judge, with the model {model}");
    }
}

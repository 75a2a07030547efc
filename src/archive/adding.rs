//! One run of adding, from the command line or from the dashboard, and what it says at its end.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::ensure;
use serde::Serialize;

use super::intake::Intake;
use super::{Archive, Input, Job};
use crate::batch::{Batch, Step};
use crate::config::{Config, ReceiverConfig};
use crate::notify::Receivers;
use crate::preloaded::Preloaded;
use crate::store::schema::archive::FORMAT;
use crate::store::{self, Reader, StoreError, StoredOutbox};
use fairwatch_core::judges::Judge;
use fairwatch_core::monitor::EventView;
use fairwatch_engine::queue::LocalEngines;
use fairwatch_model::analysis::JobId;
use fairwatch_words::{Message, message};

/// What was added, corrected and joined, and what was passed over or is in doubt.
#[derive(Debug, Default, Serialize, ts_rs::TS)]
pub struct Added {
    pub done: Vec<Message>,
    pub warnings: Vec<Message>,
    /// The inputs that could not be read. The warnings begin with the causes.
    #[serde(skip)]
    pub unread: Vec<String>,
}

pub struct Adding<'a> {
    archive: &'a Archive,
    batch: Batch,
    /// The events that are new, have changed, or lack analysis.
    pub due: Vec<Job>,
    /// Before the run: the event of each game, and each event's number of games and its parts.
    event_of: HashMap<(u32, u64), usize>,
    before: Vec<(usize, Vec<i64>)>,
    pub added: Added,
}

impl<'a> Adding<'a> {
    /// Stores the inputs. One that cannot be read does not stop the others.
    pub async fn begin(
        archive: &'a Archive,
        inputs: &[Input],
        config: &Config,
        engines: LocalEngines,
    ) -> anyhow::Result<Self> {
        let (judge, records) = (archive.judge()?, config.analysis.records.clone());
        let reading =
            tokio::task::spawn_blocking(move || Preloaded::for_judge(judge.as_ref(), &records));
        let (mut event_of, mut before) = (HashMap::new(), Vec::new());
        for (place, job) in archive.jobs()?.iter().enumerate() {
            event_of.extend(job.pairings().map(|it| (it, place)));
            let games = archive.event(&job.id)?.map_or(0, |it| it.summary.games);
            before.push((games, job.parts.iter().map(|it| it.id).collect()));
        }
        let (mut intake, mut added) = (
            Intake::new(archive, config.event.players.as_deref()),
            Added::default(),
        );
        let (mut new, mut known) = (0, 0);
        for input in inputs {
            match intake.take(input) {
                Ok(true) => new += 1,
                Ok(false) => known += 1,
                Err(error) => {
                    added.warnings.push(Message::of_error(error));
                    added.unread.push(input.name.clone());
                }
            }
        }
        let causes = &added.warnings;
        ensure!(
            new + known > 0,
            message!("archive-nothing-read", count = causes.len(), causes)
        );
        added.done.push(message!("archive-files-taken", new, known));
        let count = intake.corrected;
        added
            .done
            .extend((count > 0).then(|| message!("archive-games-corrected", count)));
        added.warnings.append(&mut intake.notes);

        let batch =
            open_batch(archive, (&intake.folders, reading.await??), config, engines).await?;
        let due = archive.due(&batch.judges().main().model.id, true)?;
        for folder in intake.folders.iter().filter(|_| !due.is_empty()) {
            added
                .warnings
                .extend(archive.take_analysis(folder, &batch)?);
        }
        Ok(Self {
            archive,
            batch,
            due,
            event_of,
            before,
            added,
        })
    }

    /// From here on no engine is asked, and what has no analysis stays pending.
    pub fn leave_searches(&mut self) {
        self.batch.searches = false;
    }

    /// Judges one of the events that are due.
    pub async fn judge(
        &mut self,
        job: &Job,
        tell: impl FnMut(&Step<'_>),
    ) -> anyhow::Result<EventView> {
        let mut monitor = self.archive.analyse(&mut self.batch, job, tell).await?;
        let view = self.archive.keep_event(job, &mut monitor)?;
        // An event is the heir of those that have given it most of their games.
        let mut shares: HashMap<usize, usize> = HashMap::new();
        let marks = BTreeSet::from_iter(job.pairings());
        (marks.iter().filter_map(|it| self.event_of.get(it)))
            .for_each(|&it| *shares.entry(it).or_default() += 1);
        let earlier = shares
            .iter()
            .filter(|it| 2 * *it.1 > self.before[*it.0].0.min(marks.len()));
        let earlier: Vec<&(usize, Vec<i64>)> = earlier.map(|it| &self.before[*it.0]).collect();
        let (event, games, files) = (&view.name, view.standings.games, job.files().len());
        let had: usize = earlier.iter().map(|it| it.0).sum();
        self.added.done.extend(match &earlier[..] {
            [] => Some(message!("archive-event-added", event, games, files)),
            [(_, parts)] if parts.iter().eq(job.parts.iter().map(|it| &it.id)) => None,
            [_] => Some(message!("archive-event-grown", event, games, had, files)),
            several => Some(message!(
                "archive-events-joined",
                event,
                games,
                count = several.len()
            )),
        });
        Ok(view)
    }

    pub async fn end(mut self) -> anyhow::Result<Added> {
        self.batch.close().await;
        let archive = self.archive;
        archive.settle_people()?;
        let name = |id| {
            anyhow::Ok(
                archive
                    .event(id)?
                    .map(|it| it.summary.name)
                    .unwrap_or_default(),
            )
        };
        for doubt in &archive.event_doubts()? {
            if self.due.iter().any(|it| doubt.ids.contains(&it.id)) {
                let [one, other] = &doubt.ids;
                self.added
                    .warnings
                    .push(doubt.kind.in_words(&name(one)?, &name(other)?));
            }
        }
        let totals = archive.totals()?;
        let (events, games, people) = (totals.event_count, totals.games, totals.player_count);
        self.added
            .done
            .push(message!("archive-totals", events, games, people));
        Ok(self.added)
    }
}

/// A new archive takes the judge of its first data folder, unless it is given an engine or records.
async fn open_batch(
    archive: &Archive,
    (folders, preloaded): (&[Input], Preloaded),
    config: &Config,
    engines: LocalEngines,
) -> anyhow::Result<Batch> {
    let is_free = config.analysis.engine.is_none() && config.analysis.records.is_empty();
    for folder in folders {
        if is_free
            && archive.judge()?.is_none()
            && let Some(theirs) = Reader::open(&folder.path)?.judges()?.into_iter().next()
        {
            let depth = config.analysis.judge.unwrap_or(theirs.depth);
            archive.keep_judge(&Judge::built_in(theirs.engine, depth))?;
        }
    }
    let mut batch = Batch::with_records(preloaded, config, engines, archive.judge()?).await?;
    if !folders.is_empty() && batch.judges().main().engine.is_none() {
        batch.ask_engine().await?;
    }
    Ok(batch)
}

impl Archive {
    /// Says so if the analysis is another engine's.
    fn take_analysis(&self, folder: &Input, batch: &Batch) -> anyhow::Result<Option<Message>> {
        let (reader, judges) = (Reader::open(&folder.path)?, batch.judges());
        let Some(theirs) = reader.judges()?.into_iter().next().and_then(|it| it.engine) else {
            return Ok(None);
        };
        let ours = &judges.main().engine;
        if ours.as_ref() != Some(&theirs) {
            return Ok(Some(message!(
                "archive-other-engine",
                file = folder.name,
                theirs,
                ours
            )));
        }
        self.atomically(|| {
            self.keep_judge(judges.main())?;
            Ok(reader.for_each_search(|key, found| {
                let profile = found.profile();
                match self.search(JobId { key, profile })? {
                    Some(_) => Ok(()),
                    None => self.keep_search(key, &found),
                }
            })?)
        })?;
        Ok(None)
    }

    /// Has the engines search what the events lack, and keeps others out only to store each event.
    pub async fn analyse_pending(
        folder: &Path,
        config: &Config,
        engines: LocalEngines,
    ) -> anyhow::Result<()> {
        let archive = Self::join(folder)?;
        let mut batch = Batch::open(config, engines, archive.judge()?).await?;
        for job in archive.jobs()? {
            if archive
                .event(&job.id)?
                .is_some_and(|it| it.summary.pending_positions > 0)
            {
                if !batch.searches {
                    break;
                }
                archive.analyse(&mut batch, &job, |_| {}).await?;
                // An officer may have changed the event meanwhile.
                let writer = Self::open_in_turn(folder).await?;
                if let Some(job) = writer.job(&job.id)? {
                    writer.keep_event(&job, &mut writer.monitor(&job)?)?;
                }
                writer.judge_again()?;
            }
        }
        batch.close().await;
        Ok(())
    }

    /// Waits while another has it open.
    async fn open_in_turn(folder: &Path) -> anyhow::Result<Self> {
        loop {
            match Self::open(folder) {
                Err(error) if matches!(error.downcast_ref(), Some(StoreError::InUse { .. })) => {
                    tokio::time::sleep(Duration::from_secs(1)).await;
                }
                opened => return opened,
            }
        }
    }

    /// Sends what the receivers are owed, and says whether all of it has gone. One that is new is
    /// owed only what follows.
    pub async fn tell_receivers(
        folder: &Path,
        receivers: &[ReceiverConfig],
    ) -> anyhow::Result<bool> {
        if receivers.is_empty() {
            return Ok(true);
        }
        let own = folder.to_owned();
        let _turn = tokio::task::spawn_blocking(move || store::wait_for("outbox", &own)).await??;
        let outbox = Arc::new(StoredOutbox::open(&FORMAT, folder)?);
        Receivers::new(receivers)?.deliver(outbox).await
    }
}

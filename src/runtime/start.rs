//! Starting on a data folder, new or used.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::Context;
use jiff::Timestamp;
use tokio_util::sync::CancellationToken;

use super::gate::Gate;
use super::live::{Parts, Runtime};
use super::second::SecondQueue;
use super::{Handle, JudgeChoice, ListFile, Preloaded, configured};
use crate::analysis::JobId;
use crate::config::Config;
use crate::feed::Source;
use crate::monitor::{Monitor, Settings};
use crate::notify::Receivers;
use crate::queue::Queue;
use crate::store::{Commit, Reader, Store, StoreError, StoredSource};

/// Preloaded records are stored so many at a time, to keep a second copy of them out of memory.
const RECORDS_PER_COMMIT: usize = 20_000;

impl Runtime {
    /// Follows `config.event.sources`, and those that were added on the set-up page. Whatever is
    /// wrong with the settings, the folder, the engine or NATS is an error here and not later.
    pub async fn start(
        config: &Config,
        shutdown: CancellationToken,
    ) -> anyhow::Result<(Self, Handle)> {
        let receivers = Receivers::new(&config.receivers)?;
        let feed_settings = configured::feed_settings(config)?;
        let queue = Queue::open(&config.analysis, &config.nats).await?;
        let (second, second_choice) = SecondQueue::open(config).await?;

        let folder = &config.event.data;
        let unusable = || format!("cannot use the data folder {}", folder.display());
        let mut store = Store::open(folder).with_context(unusable)?;
        let reader = store.reader().with_context(unusable)?;
        let stored_sources = reader.sources().with_context(unusable)?;
        let stored_settings = reader.settings().with_context(unusable)?;
        let known = stored_settings.as_ref().map_or(&[][..], |it| &it.sources);
        let given = config.event.sources.iter();
        let given = given.map(|argument| Source::recognise_among(argument, known));
        let given = given.collect::<anyhow::Result<Vec<_>>>()?;
        let added = stored_sources.iter().filter_map(added_earlier);
        let sources: Vec<Source> = given.iter().cloned().chain(added).collect();

        let settings = settings(config, &sources, stored_settings);
        let (book, book_bytes) = configured::read_book(config)?;
        let (choice, preloaded) = choose_judge(config, &reader, &queue).await?;
        let judging = second_choice.added_to(choice.judging());
        let Preloaded { library, news, .. } = preloaded;
        let mut monitor = Monitor::new(settings, judging, book, library, queue.has_workers());
        reader.restore(&mut monitor).with_context(unusable)?;
        drop(reader);
        let mut gate = Gate::new(&config.event);
        (gate
            .check_at_start(&monitor, (&given, &sources), &feed_settings)
            .await)
            .with_context(unusable)?;

        let mut commit = Commit::default();
        commit.settings = Some(monitor.settings().clone());
        commit.book = Some(book_bytes);
        if choice.engine.is_some() {
            store_judge(&mut store, &monitor, &news).with_context(unusable)?;
        }
        let deliveries = receivers.start(Arc::new(store.outbox()?), shutdown.clone())?;
        let parts = Parts {
            monitor,
            store,
            commit,
            queue,
            second,
            deliveries,
            feed_settings,
            undecided: choice.engine.is_none().then_some((choice, second_choice)),
            gate,
        };
        let (mut runtime, handle) = Self::new(parts, config, shutdown);
        if let Some(path) = &config.event.players {
            runtime.load_list(ListFile::OnDisk(path.clone()))?;
        }
        let dead: HashMap<_, _> = stored_sources
            .into_iter()
            .map(|source| (source.name, source.dead))
            .collect();
        for source in sources {
            let was_dead = dead.get(source.name()).copied().unwrap_or(false);
            runtime.follow(source, was_dead, Timestamp::now());
        }
        runtime.first_turn().with_context(unusable)?;
        Ok((runtime, handle))
    }
}

fn added_earlier(stored: &StoredSource) -> Option<Source> {
    Source::resume(&stored.name, stored.argument.as_ref()?)
        .inspect_err(|error| tracing::warn!("no longer following {}: {error:#}", stored.name))
        .ok()
}

/// A folder keeps its salt, and the order of its earlier sources. A new one draws a salt.
fn settings(config: &Config, sources: &[Source], stored: Option<Settings>) -> Settings {
    let names = sources.iter().map(|source| source.name().to_owned());
    let mut settings = configured::settings(config, names.collect());
    if let Some(mut stored) = stored {
        settings.id_salt = stored.id_salt;
        stored
            .sources
            .retain(|name| !settings.sources.contains(name));
        settings.sources.extend(stored.sources);
    } else if settings.id_salt.is_empty() {
        settings.id_salt = format!("{:032x}", rand::random::<u128>());
    }
    settings
}

/// With the folder's analysis and that of the files.
async fn choose_judge(
    config: &Config,
    reader: &Reader,
    queue: &Queue,
) -> anyhow::Result<(JudgeChoice, Preloaded)> {
    let stored = reader.judging()?;
    let at_hand = Preloaded {
        engine: stored.as_ref().and_then(|stored| stored.engine.clone()),
        library: reader.library()?,
        news: Vec::new(),
    };
    let preloaded = at_hand.with_files(&config.analysis.records)?;
    let mut choice = JudgeChoice::new(config, stored, &preloaded, queue).await?;
    // With no analysis to go on, a missing engine should stop the start.
    if preloaded.engine.is_none() && queue.has_workers() && config.nats.url.is_none() {
        queue.check_workers().await?;
        choice = choice.with_engine(queue.engine_name().await?);
    }
    Ok((choice, preloaded))
}

/// The judge goes in with the first of its new records, so that no analysis is stored without one.
fn store_judge(store: &mut Store, monitor: &Monitor, news: &[JobId]) -> Result<(), StoreError> {
    let mut commit = Commit::default();
    commit.judging = Some(monitor.judging().clone());
    for ids in news.chunks(RECORDS_PER_COMMIT) {
        for &id in ids {
            if let Some(found) = monitor.library().findings(id) {
                commit.add_analysis(id.key, &found);
            }
        }
        store.commit(&mut commit)?;
    }
    store.commit(&mut commit)
}

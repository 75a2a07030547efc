//! Starting on a data folder, new or used.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::Context;
use jiff::Timestamp;
use tokio_util::sync::CancellationToken;

use super::judge::{self, Undecided};
use super::live::{Parts, Runtime};
use super::second::{SecondChoice, SecondQueue};
use super::{Handle, ListFile, Preloaded, configured};
use crate::analysis::Judge;
use crate::config::Config;
use crate::feed::{FeedSettings, Source};
use crate::monitor::{Judging, Monitor};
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
        let feed_settings = FeedSettings::new(&config.feeds)?;
        let given = config
            .event
            .sources
            .iter()
            .map(|argument| Source::recognise(argument));
        let mut sources = given.collect::<anyhow::Result<Vec<_>>>()?;
        let queue = Queue::open(&config.analysis, &config.nats).await?;

        let (second, choice) = SecondQueue::open(config).await?;

        let folder = &config.event.data;
        let unusable = || format!("cannot use the data folder {}", folder.display());
        let mut store = Store::open(folder).with_context(unusable)?;
        let reader = Reader::open(folder).with_context(unusable)?;
        let stored_sources = reader.sources().with_context(unusable)?;
        sources.extend(stored_sources.iter().filter_map(added_earlier));
        let names = sources
            .iter()
            .map(|source| source.name().to_owned())
            .collect();
        let (monitor, commit, undecided) =
            open_monitor(config, names, reader, &mut store, (&queue, choice)).await?;

        let deliveries = receivers.start(Arc::new(store.outbox()?), shutdown.clone())?;
        let parts = Parts {
            monitor,
            store,
            commit,
            queue,
            second,
            deliveries,
            feed_settings,
            undecided,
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
    let source = Source::recognise(stored.argument.as_ref()?);
    source
        .inspect_err(|error| tracing::warn!("no longer following {}: {error:#}", stored.name))
        .ok()
}

/// The monitor as the folder left it, and what is to be stored about this run.
async fn open_monitor(
    config: &Config,
    sources: Vec<String>,
    reader: Reader,
    store: &mut Store,
    (queue, second): (&Queue, SecondChoice),
) -> anyhow::Result<(Monitor, Commit, Option<Undecided>)> {
    let mut settings = configured::settings(config, sources);
    if let Some(stored) = reader.settings()? {
        settings.id_salt = stored.id_salt;
        let earlier: Vec<_> = stored
            .sources
            .into_iter()
            .filter(|name| !settings.sources.contains(name))
            .collect();
        settings.sources.extend(earlier);
    }
    let (book, book_bytes) = configured::read_book(config)?;
    let stored = reader.judging()?;
    let at_hand = Preloaded {
        engine: stored.as_ref().and_then(|stored| stored.engine.clone()),
        library: reader.library()?,
        news: Vec::new(),
    };
    let preloaded = at_hand.with_files(&config.analysis.records)?;
    let (judging, undecided) = choose_judge(config, stored, &preloaded, queue, second).await?;
    if undecided.is_none() {
        store_news(store, &judging, &preloaded)?;
    }
    let mut commit = Commit::default();
    commit.settings = Some(settings.clone());
    commit.book = Some(book_bytes);
    let mut monitor = Monitor::new(
        settings,
        judging,
        book,
        preloaded.library,
        queue.has_workers(),
    );
    reader.restore(&mut monitor)?;
    Ok((monitor, commit, undecided))
}

async fn choose_judge(
    config: &Config,
    stored: Option<Judging>,
    preloaded: &Preloaded,
    queue: &Queue,
    second: SecondChoice,
) -> anyhow::Result<(Judging, Option<Undecided>)> {
    let own = judge::own_model(config)?;
    let configured = judge::configured_judge(config, own.as_ref());
    let engine = preloaded.engine.clone();
    let mut judging = match stored {
        Some(stored) => {
            if let Some(asked) = configured.filter(|&asked| asked != stored.judge) {
                tracing::warn!(
                    "this data folder has the {} judge, and keeps it; the {asked} one needs a new folder",
                    stored.judge
                );
            }
            Judging {
                model: own.unwrap_or(stored.model),
                ..stored
            }
        }
        None if engine.is_some() => judge::judging(
            engine,
            (configured.or_else(|| preloaded.allowed_judge())).unwrap_or(Judge::Fast),
            own,
        ),
        None => {
            // A missing engine should stop the start. Workers on NATS may well join later.
            if queue.has_workers() && config.nats.url.is_none() {
                queue.engine_name().await?;
            }
            let meanwhile = judge::judging(None, configured.unwrap_or(Judge::Fast), own.clone());
            let undecided = Undecided {
                configured,
                own_model: own,
                second,
                engine: None,
            };
            return Ok((meanwhile, Some(undecided)));
        }
    };
    judging.second_model = second.model_beside(&judging);
    judging
        .engine
        .iter()
        .for_each(|engine| queue.require_engine(engine));
    Ok((judging, None))
}

/// The judge goes in with the first of its records, so that no analysis is stored without one.
fn store_news(
    store: &mut Store,
    judging: &Judging,
    preloaded: &Preloaded,
) -> Result<(), StoreError> {
    let mut commit = Commit::default();
    commit.judging = Some(judging.clone());
    for ids in preloaded.news.chunks(RECORDS_PER_COMMIT) {
        for &id in ids {
            if let Some(found) = preloaded.library.findings(id) {
                commit.add_analysis(id.key, &found);
            }
        }
        store.commit(&mut commit)?;
    }
    store.commit(&mut commit)
}

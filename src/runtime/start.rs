//! Starting on a data folder, new or used.

use std::sync::Arc;

use anyhow::Context;
use jiff::SignedDuration;
use jiff::tz::TimeZone;
use tokio::sync::{mpsc, watch};
use tokio_util::sync::CancellationToken;

use super::admission::Admission;
use super::backups::Backups;
use super::engines::{Engines, SecondEngine};
use super::feeds::Feeds;
use super::list_reader::ListReader;
use super::publisher::Publisher;
use super::set_up::CONFIGURATION;
use super::storage::Storage;
use super::{Handle, Runtime};
use crate::config::Config;
use crate::configured;
use crate::notify::Receivers;
use crate::preloaded::Preloaded;
use crate::set_up::Choices;
use crate::set_up::awake::Awake;
use crate::store::folder::{LICHESS_TOKEN, SCORES};
use crate::store::{Commit, DiskCache, Reader, Store, StoreError, StoredSource};
use fairwatch_core::event::Action;
use fairwatch_core::judges::{JudgeChoice, Judges};
use fairwatch_core::monitor::{Monitor, Settings};
use fairwatch_engine::queue::{LocalEngines, Queue};
use fairwatch_feed::Source;
use fairwatch_model::analysis::{JobId, SearchDepth};

/// Preloaded records are stored so many at a time, to keep a second copy of them out of memory.
const RECORDS_PER_COMMIT: usize = 20_000;
const WAITING_REQUESTS: usize = 64;

impl Runtime {
    /// Follows `config.event.sources`, and those that were added on the set-up page. Whatever is
    /// wrong with the settings, the folder or NATS is an error here and not later.
    pub async fn start(
        config: &Config,
        engines: LocalEngines,
        shutdown: CancellationToken,
    ) -> anyhow::Result<(Self, Handle)> {
        let choices = Choices::load(&config.event.data)?;
        let (as_given, config) = (Arc::new(config.clone()), &choices.applied_to(config)?);
        let receivers = Receivers::new(&config.receivers)?;
        let feed_settings = configured::feed_settings(config)?;
        let queue = Queue::on(engines, &config.nats).await?;
        let second = SecondEngine::open(config).await?;

        let folder = &config.event.data;
        let unusable = || format!("cannot use the data folder {}", folder.display());
        let mut store = Store::open(folder).with_context(unusable)?;
        let reader = store.reader().with_context(unusable)?;
        let stored_sources = reader.sources().with_context(unusable)?;
        let stored_settings = reader.settings().with_context(unusable)?;
        let known = stored_settings
            .as_ref()
            .map_or(&[][..], |it| &it.event.sources);
        let given = config.event.sources.iter();
        let given = given.map(|argument| Source::recognise_among(argument, known));
        let given = given.collect::<anyhow::Result<Vec<_>>>()?;
        let added = stored_sources
            .iter()
            .filter_map(|it| added_earlier(it, &choices, config));
        let sources: Vec<Source> = given.iter().cloned().chain(added).collect();

        // A home's settings are those of its next event, and must not change an earlier one's figures.
        let (settings, (book, book_bytes)) = match stored_settings {
            Some(stored) if config.home.is_some() => {
                (stored, reader.book().with_context(unusable)?)
            }
            stored => (
                settings(config, &sources, stored),
                configured::read_book(config)?,
            ),
        };
        let has_analysis = reader.has_analysis().with_context(unusable)?;
        let chosen = choices.judge.filter(|_| !has_analysis);
        let (mut choice, preloaded) = choose_judges(config, chosen, &reader, &queue).await?;
        if config.scoring.second_opinions {
            choice = choice.with_second_opinions(second.as_ref().map(|it| it.model.clone()));
        }
        let mut judges = Judges::new(
            configured::judges(&choice),
            book,
            preloaded.library,
            queue.has_workers(),
        );
        if let Some(cache) = DiskCache::of_this_build(&folder.join(SCORES)) {
            judges = judges.with_score_cache(cache);
        }
        let mut monitor = Monitor::new(settings, judges);
        reader.restore(&mut monitor).with_context(unusable)?;
        let has_new_method = reader.has_older_model().with_context(unusable)?;
        drop(reader);
        let mut admission = Admission::new(&config.event);
        let admitted = admission.check_at_start(&monitor.event, (&given, &sources), &feed_settings);
        admitted.await.with_context(unusable)?;

        if choice.engine.is_some() {
            store_judges(&mut store, &monitor, &preloaded.added).with_context(unusable)?;
        }
        let deliveries = receivers.start(Arc::new(store.outbox()?), shutdown.clone())?;
        let mut storage = Storage::new(store, deliveries);
        storage.pending.settings = Some(monitor.settings());
        storage.pending.book = Some(book_bytes);
        let (view_sender, views) = watch::channel(Arc::default());
        let (requests, instructions) = mpsc::channel(WAITING_REQUESTS);
        let stalled_after_minutes = config.event.stalled_after_minutes.get();
        let token_file = folder.join(LICHESS_TOKEN);
        let mut runtime = Self {
            config: as_given,
            choices,
            monitor,
            began_with_analysis: has_analysis || !preloaded.added.is_empty(),
            feeds: Feeds::new(admission, feed_settings, token_file, shutdown.clone()),
            engines: Engines::new(queue, choice, second),
            lists: ListReader::new(folder, &config.feeds),
            storage,
            backups: Backups::default(),
            awake: Awake::new(config.event.keep_awake),
            publisher: Publisher::new(view_sender),
            requests: instructions,
            done: Default::default(),
            report_error: None,
            stalled_after: SignedDuration::from_mins(stalled_after_minutes.into()),
            shutdown,
        };
        if has_new_method {
            let model = runtime.monitor.judges().main().model.id.clone();
            runtime.log_set_up("fairwatch", None, Action::ChangeMethod { model });
        }
        if let Some(path) = &config.event.players {
            runtime.load_list(path)?;
        }
        if config.event.fetch_fide_list {
            runtime.fetch_fide_list(CONFIGURATION.to_owned(), None);
        }

        // The folder that a closed event followed may hold the next event's games by now.
        let is_over = config.home.is_some() && runtime.monitor.view().closing().is_some();
        for source in sources.into_iter().filter(|_| !is_over) {
            let name = source.name();
            if runtime.monitor.event.corrections().removal(name).is_some() {
                tracing::warn!(
                    "{name} was removed under Set-up, and is not followed until it is added there again"
                );
                continue;
            }
            let was_dead = stored_sources.iter().any(|it| it.dead && it.name == name);
            runtime.feeds.follow(source, was_dead);
        }
        runtime.first_turn().with_context(unusable)?;
        Ok((runtime, Handle { views, requests }))
    }
}

fn added_earlier(stored: &StoredSource, choices: &Choices, config: &Config) -> Option<Source> {
    let reach = choices.trust_of_source(&stored.name).reach(config);
    Source::resume(&stored.name, stored.argument.as_ref()?, reach)
        .inspect_err(|error| tracing::warn!("no longer following {}: {error:#}", stored.name))
        .ok()
}

/// A folder keeps its salt, its erasures, its name, its time zone, and the order of its earlier
/// sources. A new one draws a salt.
fn settings(config: &Config, sources: &[Source], stored: Option<Settings>) -> Settings {
    let names = sources.iter().map(|source| source.name().to_owned());
    let mut settings = configured::settings(config, names.collect());
    let event = &mut settings.event;
    if let Some(mut stored) = stored.map(|it| it.event) {
        (event.id_salt, event.erasures) = (stored.id_salt, stored.erasures);
        event.name = event.name.take().or(stored.name);
        event.time_zone = stored.time_zone;
        stored.sources.retain(|name| !event.sources.contains(name));
        event.sources.extend(stored.sources);
    } else if event.id_salt.is_empty() {
        event.id_salt = fairwatch_io::random_hex();
    }
    let own_zone = || TimeZone::system().iana_name().map(str::to_owned);
    event.time_zone = event.time_zone.take().or_else(own_zone);
    settings
}

/// With the folder's analysis and that of the files. A `chosen` depth overrules the stored judge.
async fn choose_judges(
    config: &Config,
    chosen: Option<SearchDepth>,
    reader: &Reader,
    queue: &Queue,
) -> anyhow::Result<(JudgeChoice, Preloaded)> {
    let stored = reader.judges()?.into_iter().next();
    let stored = stored.filter(|it| chosen.is_none_or(|depth| depth == it.depth));
    let at_hand = Preloaded {
        engine: stored.as_ref().and_then(|stored| stored.engine.clone()),
        library: reader.library()?,
        added: Vec::new(),
    };
    let preloaded = at_hand.with_files(&config.analysis.records)?;
    let mut choice = configured::choose_judges(config, stored, &preloaded, queue).await?;
    // Whoever gave sources at the start reads the terminal. Anybody else is told of a missing engine on the page.
    let is_at_terminal = config.home.is_none() && !config.event.sources.is_empty();
    if is_at_terminal
        && preloaded.engine.is_none()
        && queue.has_workers()
        && config.nats.url.is_none()
    {
        queue.check_workers().await?;
        choice = choice.with_engine(queue.engine_name().await?);
    }
    Ok((choice, preloaded))
}

/// The judges go in with the first of the new records, so that no analysis is stored without them.
fn store_judges(store: &mut Store, monitor: &Monitor, added: &[JobId]) -> Result<(), StoreError> {
    let mut commit = Commit::default();
    commit.judges = monitor.judges().all().to_vec();
    for ids in added.chunks(RECORDS_PER_COMMIT) {
        for &id in ids {
            if let Some(found) = monitor.judges().library().result(id) {
                commit.add_analysis(id.key, &found, None);
            }
        }
        store.commit(&mut commit)?;
    }
    store.commit(&mut commit)
}

//! The flags that several subcommands share.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use std::net::SocketAddr;
use std::path::PathBuf;

use crate::config::Config;
use fairwatch_engine::WorkerCount;
use fairwatch_io::Secret;
use fairwatch_model::analysis::SearchDepth;
use fairwatch_words::Language;

/// Where the settings are, and where the engines run.
#[derive(Clone, Default, clap::Args)]
pub struct EngineOptions {
    /// A TOML file of settings; flags override it
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,

    /// The UCI engine [default: Stockfish 17.1, which is fetched if need be]
    #[arg(long, value_name = "PATH")]
    pub engine: Option<PathBuf>,

    /// Engines to run on this machine [default: one per core; a monitor with --nats runs none]
    #[arg(long, value_name = "N")]
    pub workers: Option<WorkerCount>,

    /// The NATS server where monitors and workers meet, such as nats://127.0.0.1:4222
    #[arg(long, value_name = "URL")]
    pub nats: Option<String>,
}

/// What is searched, and where.
#[derive(Debug, Clone, Default, clap::Args)]
pub struct SearchOptions {
    #[command(flatten)]
    pub engines: EngineOptions,

    /// Records made by `analyse`, so that no engine repeats them; may be given several times
    #[arg(long, value_name = "FILE")]
    pub analysis: Vec<PathBuf>,

    /// How deeply positions are searched [default: thorough]
    #[arg(long, value_parser = judges())]
    pub judge: Option<SearchDepth>,
}

pub fn judges() -> impl TypedValueParser<Value = SearchDepth> {
    let names = [
        PossibleValue::new("fast").help("`standard-1` alone"),
        PossibleValue::new("thorough")
            .help("`depth-18` on top: five times the cost, and sees strong engines far better"),
    ];
    PossibleValuesParser::new(names).map(|name| match name.as_str() {
        "fast" => SearchDepth::Fast,
        _ => SearchDepth::Thorough,
    })
}

/// The flags of every command that scores players.
#[derive(Debug, Clone, Default, clap::Args)]
pub struct SharedOptions {
    #[command(flatten)]
    pub search: SearchOptions,

    /// The list of players, with their ratings
    #[arg(long, value_name = "FILE")]
    pub players: Option<PathBuf>,
}

/// The flags of `watch`, which `check` takes too.
#[derive(Debug, clap::Args)]
pub struct WatchOptions {
    /// A link, a PGN file or a folder; the most trusted first. With none, the dashboard asks
    #[arg(value_name = "SOURCE")]
    sources: Vec<String>,

    /// The competition's folder [default: fairwatch-data]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,

    /// The dashboard's address [default: 127.0.0.1:8420]
    #[arg(long, value_name = "ADDR")]
    listen: Option<SocketAddr>,

    /// A season's archive, whose pages the dashboard then has too
    #[arg(long, value_name = "DIR")]
    archive: Option<PathBuf>,

    /// Take every game into the data folder, even if it looks like another competition's
    #[arg(long)]
    same_competition: bool,

    /// Download FIDE's current list, for the players' birth years and ratings
    #[arg(long)]
    fetch_fide_list: bool,

    /// The language of the papers [default: en]
    #[arg(long, value_name = "TAG")]
    language: Option<Language>,

    #[command(flatten)]
    pub shared: SharedOptions,
}

impl EngineOptions {
    /// The configuration, with these flags laid over it.
    pub fn load(&self) -> anyhow::Result<Config> {
        let mut config = Config::load_or_default(self.config.as_deref())?;
        config.analysis.engine = self.engine.clone().or(config.analysis.engine);
        config.analysis.workers = self.workers.or(config.analysis.workers);
        config.nats.url = self.nats.as_ref().map(Secret::new).or(config.nats.url);
        Ok(config)
    }
}

impl std::fmt::Debug for EngineOptions {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        // The NATS address is left out, because it may hold a password.
        f.debug_struct("EngineOptions")
            .field("config", &self.config)
            .field("engine", &self.engine)
            .field("workers", &self.workers)
            .finish_non_exhaustive()
    }
}

impl SearchOptions {
    pub fn load(&self) -> anyhow::Result<Config> {
        let mut config = self.engines.load()?;
        config.analysis.judge = self.judge.or(config.analysis.judge);
        if !self.analysis.is_empty() {
            config.analysis.records.clone_from(&self.analysis);
        }
        Ok(config)
    }
}

impl SharedOptions {
    pub fn load(&self) -> anyhow::Result<Config> {
        let mut config = self.search.load()?;
        config.event.players = self.players.clone().or(config.event.players);
        Ok(config)
    }
}

impl WatchOptions {
    pub fn load(&self) -> anyhow::Result<Config> {
        let mut config = self.shared.load()?;
        if !self.sources.is_empty() {
            config.event.sources.clone_from(&self.sources);
        }
        config.event.data = self.data.clone().unwrap_or(config.event.data);
        config.season.archive = self.archive.clone().or(config.season.archive);
        config.event.same_competition |= self.same_competition;
        config.event.fetch_fide_list |= self.fetch_fide_list;
        config.reports.language = self.language.or(config.reports.language);
        config.web.listen = self.listen.unwrap_or(config.web.listen);
        Ok(config)
    }
}

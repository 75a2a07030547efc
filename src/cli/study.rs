//! The inputs that `calibrate` and `validate` share.

use std::collections::BTreeMap;
use std::io::BufRead;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use serde::Deserialize;

use fairwatch_chess::{Game, ReadSettings, read_game};
use fairwatch_engine::records::read_records;
use fairwatch_io::compressed;
use fairwatch_lab::{Advice, Corpus, EventGames, LaterRatings, Material, Study};
use fairwatch_model::analysis::{AnalysisFen, EngineMove, Library, PositionKey, SearchDepth};

/// With so many moves, a judge needs no partner.
const ENOUGH_MOVES: usize = 30_000;

#[derive(Debug, clap::Args)]
pub struct StudyOptions {
    /// Finished events of honest players with ratings, one event to a PGN file
    #[arg(required = true, value_name = "FILE")]
    pub events: Vec<PathBuf>,

    /// A youth event, whose ratings lag; may be given several times
    #[arg(long, value_name = "FILE")]
    youth: Vec<PathBuf>,

    /// Games between strong engines; may be given several times
    #[arg(long, value_name = "FILE")]
    engine_games: Vec<PathBuf>,

    /// Other engines' moves in the events' positions: {"engine", "fen" or "hash", "move"} on each
    /// line; may be given several times
    #[arg(long, value_name = "FILE")]
    assistant: Vec<PathBuf>,

    /// The same, for an engine that tests the model and has no part in its fit
    #[arg(long, value_name = "FILE")]
    unseen_assistant: Vec<PathBuf>,

    /// A table of name, year of birth and a rating of some years later, with tabs and a heading
    #[arg(long, value_name = "FILE")]
    later_ratings: Option<PathBuf>,

    /// Further games whose ratings are compared with the later ones; may be given several times
    #[arg(long, value_name = "FILE", requires = "later_ratings")]
    earlier_ratings: Vec<PathBuf>,

    /// Records made by `analyse`; may be given several times
    #[arg(long, value_name = "FILE")]
    analysis: Vec<PathBuf>,

    /// The judge that the model is for
    #[arg(long, default_value_t = SearchDepth::Fast, value_parser = super::options::judges())]
    judge: SearchDepth,

    /// The engine that the model is for [default: the one with the most records]
    #[arg(long, value_name = "NAME")]
    engine_name: Option<String>,
}

impl StudyOptions {
    pub fn load(&self) -> anyhow::Result<Study> {
        let libraries = read_libraries(&self.analysis)?;
        let Some((widest, _)) = libraries.iter().max_by_key(|(_, (records, _))| records) else {
            bail!(
                "there is no analysis. Run `fairwatch analyse` on the games, and pass its output with --analysis"
            );
        };
        let engine = self.engine_name.as_ref().unwrap_or(widest);
        if !libraries.contains_key(engine) {
            bail!(
                "no record is by {engine:?}; there are records by {:?}",
                libraries.keys()
            );
        }
        let material = self.material()?;
        let gather =
            |engine: &str, judge| Corpus::gather(&material, engine, &libraries[engine].1, judge);
        let corpus = gather(engine, self.judge);
        let mut others = vec![engine, widest];
        others.dedup();
        others.retain(|&it| {
            corpus.moves() < ENOUGH_MOVES && (it, SearchDepth::Fast) != (engine, self.judge)
        });
        let mut partners = others.iter().map(|it| gather(it, SearchDepth::Fast));
        let partner = partners.find(|it| it.moves() > corpus.moves());
        let study = Study { corpus, partner };
        let corpora = || study.partner.iter().chain([&study.corpus]);
        let is_analysed =
            |name: &str| corpora().any(|it| it.events.iter().any(|one| one.name == name));
        let names = material.events.iter().map(|event| &event.name);
        for name in names.filter(|name| !is_analysed(name)) {
            tracing::warn!("{name} is left out: none of its games is wholly analysed");
        }
        Ok(study)
    }

    fn material(&self) -> anyhow::Result<Material> {
        let mut material = Material::default();
        for (files, youth) in [(&self.events, false), (&self.youth, true)] {
            for file in files {
                let name = event_name(file);
                if material.events.iter().any(|event| event.name == name) {
                    bail!("two files are called {name}; each event needs a name of its own");
                }
                material.events.push(EventGames {
                    name,
                    youth,
                    games: read_games(file)?,
                });
            }
        }
        for file in &self.engine_games {
            material.engine_games.extend(read_games(file)?);
        }
        material.helpers = read_helpers(&self.assistant)?;
        material.unseen_helpers = read_helpers(&self.unseen_assistant)?;
        if let Some(file) = &self.later_ratings {
            let mut later = read_later_ratings(file).with_context(|| file.display().to_string())?;
            for file in &self.earlier_ratings {
                read_games(file)?.iter().for_each(|it| later.add_game(it));
            }
            let games = material.events.iter().flat_map(|event| &event.games);
            games.for_each(|game| later.add_game(game));
            material.later_ratings = later;
        }
        Ok(material)
    }
}

fn event_name(file: &Path) -> String {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    name.trim_end_matches(".zst")
        .trim_end_matches(".pgn")
        .to_owned()
}

/// The readable games of a file. `screen` is the command that lists the others.
pub fn read_games(file: &Path) -> anyhow::Result<Vec<Game>> {
    let (updates, settings) = (fairwatch_feed::read_file(file)?, ReadSettings::default());
    let games = updates.iter().map(|it| read_game(&it.pgn, &settings));
    Ok(games.flatten().collect())
}

/// Each engine's library, with the number of records in it.
fn read_libraries(files: &[PathBuf]) -> anyhow::Result<BTreeMap<String, (usize, Library)>> {
    let mut libraries: BTreeMap<String, (usize, Library)> = BTreeMap::new();
    for file in files {
        for record in read_records(file)? {
            let record = record?;
            let (records, library) = libraries.entry(record.engine).or_default();
            *records += usize::from(library.insert(record.key, record.result));
        }
    }
    Ok(libraries)
}

fn read_later_ratings(file: &Path) -> anyhow::Result<LaterRatings> {
    let text = fairwatch_io::read_text(file)?;
    let mut table = csv::ReaderBuilder::new();
    let mut table = table.delimiter(b'\t').from_reader(text.as_bytes());
    let lines = table.records().map(|line| line?.deserialize(None));
    Ok(LaterRatings::new(lines.collect::<Result<_, _>>()?))
}

/// Each helper's moves, by its name.
pub fn read_helpers(files: &[PathBuf]) -> anyhow::Result<BTreeMap<String, Advice>> {
    #[derive(Deserialize)]
    struct Line {
        engine: Option<String>,
        fen: Option<AnalysisFen>,
        hash: Option<PositionKey>,
        #[serde(rename = "move")]
        played: EngineMove,
    }
    let mut helpers: BTreeMap<String, Advice> = BTreeMap::new();
    for file in files {
        let content = compressed::open(file).with_context(|| file.display().to_string())?;
        for (number, line) in (1..).zip(content.lines()) {
            let place = || format!("{}, line {number}", file.display());
            let line = line.with_context(place)?;
            if line.trim().is_empty() {
                continue;
            }
            let line: Line = serde_json::from_str(&line).with_context(place)?;
            let key = line.hash.or(line.fen.map(|fen| fen.key()));
            let key = key.with_context(|| format!("{} names no position", place()))?;
            let name = line.engine.unwrap_or_else(|| event_name(file));
            helpers.entry(name).or_default().insert(key, line.played);
        }
    }
    Ok(helpers)
}

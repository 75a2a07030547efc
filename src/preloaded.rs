//! The records of `--analysis`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::store::large_library;
use fairwatch_core::judges::Judge;
use fairwatch_engine::records::read_records;
use fairwatch_model::analysis::{JobId, Library, SearchDepth};

/// Records allow the thorough judge if it has searched this share of their balanced positions.
const THOROUGH_SHARE: f64 = 0.9;
const SCORED_WITHIN_CP: i32 = 300;

/// One engine's.
#[derive(Debug)]
pub struct Preloaded {
    pub engine: Option<String>,
    pub library: Library,
    /// The searches that the files added to the library.
    pub added: Vec<JobId>,
}

impl Default for Preloaded {
    fn default() -> Self {
        Self {
            engine: None,
            library: large_library(),
            added: Vec::new(),
        }
    }
}

impl Preloaded {
    /// The records of the engine that made most of them.
    pub fn read(paths: &[PathBuf]) -> anyhow::Result<Self> {
        Self::default().with_files(paths)
    }

    /// Those of the judge's engine, if there is a judge.
    pub fn for_judge(judge: Option<&Judge>, paths: &[PathBuf]) -> anyhow::Result<Self> {
        let engine = judge.and_then(|it| it.engine.clone());
        Self {
            engine,
            ..Self::default()
        }
        .with_files(paths)
    }

    /// Adds the records of this engine, or of the commonest if none is named yet.
    pub fn with_files(self, paths: &[PathBuf]) -> anyhow::Result<Self> {
        let named = self.engine.clone();
        let mut by_engine: BTreeMap<String, Self> = BTreeMap::new();
        by_engine.extend(named.clone().map(|engine| (engine, self)));
        for path in paths {
            for record in read_records(path)? {
                let record = record?;
                let id = record.job();
                let own = by_engine.entry(record.engine).or_default();
                if own.library.insert(record.key, record.result) {
                    own.added.push(id);
                }
            }
        }
        let commonest = by_engine.iter().max_by_key(|(_, own)| own.added.len());
        let engine = named.or(commonest.map(|(name, _)| name.clone()));
        let Some((engine, kept)) = engine.and_then(|name| by_engine.remove_entry(&name)) else {
            return Ok(Self::default());
        };
        for (other, left) in by_engine {
            tracing::warn!(
                "leaving out {} records of {other:?}: an event has one judge, and this one's is {engine:?}",
                left.added.len()
            );
        }
        Ok(Self {
            engine: Some(engine),
            ..kept
        })
    }

    /// The records' engine, and the greatest depth that they serve. `None` if there are none.
    pub fn coverage(&self) -> Option<(String, SearchDepth)> {
        let depth = match self.library.thorough_share(SCORED_WITHIN_CP) > THOROUGH_SHARE {
            true => SearchDepth::Thorough,
            false => SearchDepth::Fast,
        };
        Some((self.engine.clone()?, depth))
    }
}

//! Reading a data folder, also while a monitor writes to it.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use jiff::Timestamp;
use serde::de::DeserializeOwned;

use super::StoreError;
use super::database::{Database, Table, parse};
use super::schema::LOG;
use super::schema::event::{FORMAT, PLAYER_LISTS, SNAPSHOTS, SPELLINGS};
use crate::store::large_library;
use fairwatch_core::alerts::AlertRecord;
use fairwatch_core::event::Journal;
use fairwatch_core::judges::{Duty, Judge, Judges};
use fairwatch_core::monitor::{EventView, Monitor, Settings, StoredEvent};
use fairwatch_model::analysis::{JobId, Library, PositionKey, Record, SearchResult};
use fairwatch_model::{Book, Model};
use fairwatch_words::message;
use rusqlite::Row;

/// Sees the folder as it was when it was opened. Keep it briefly: the write-ahead log grows meanwhile.
#[derive(Debug)]
pub struct Reader {
    pub(super) db: Database,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StoredSource {
    pub name: String,
    /// As it was typed on the set-up page; `None` for a source given at the start.
    pub argument: Option<String>,
    /// It was announced as dead.
    pub dead: bool,
}

impl Reader {
    /// Checks the whole database first, and never writes to it.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        let db = FORMAT.read(folder)?;
        for table in FORMAT.searches {
            let sql = format!("SELECT rowid FROM {} WHERE {}", table.0, table.is_damaged());
            if let Some((row,)) = db.first::<(i64,)>(&sql, [])? {
                let cause = message!("store-row-changed", table = table.0, row);
                return Err(StoreError::DamagedAnalysis { cause });
            }
        }
        Ok(Self { db })
    }

    /// The monitor as it stood at the last commit, settled. Its alerts wait for missing analysis,
    /// and pass over the searches that were given up, as the live one's do.
    pub fn monitor(&self, now: Timestamp) -> Result<Monitor, StoreError> {
        let mut judges = self.judges()?;
        if judges.is_empty() {
            judges = Judges::default().all().to_vec();
        }
        let engine = judges[0].engine.clone().unwrap_or_default();
        let (book, _) = self.book()?;
        let settings = self.settings()?.unwrap_or_default();
        let mut monitor = Monitor::new(settings, Judges::new(judges, book, self.library()?, true));
        self.restore(&mut monitor)?;
        self.for_each("SELECT position, profile, reason FROM given_up", |row| {
            let (position, profile, reason): (i64, String, String) = row.try_into()?;
            let key = PositionKey(position.cast_unsigned());
            let profile = profile.parse().map_err(StoreError::damaged)?;
            monitor.handle_failure(&engine, JobId { key, profile }, reason);
            Ok(())
        })?;
        monitor.settle(now);
        Ok(monitor)
    }

    /// The games, the people and the log, with no figure. It reads no analysis.
    pub fn unjudged(&self) -> Result<EventView, StoreError> {
        let mut monitor = self.stored_event()?.into_monitor(Judges::default());
        monitor.settle(Timestamp::now());
        Ok(monitor.view())
    }

    pub fn stored_event(&self) -> Result<StoredEvent, StoreError> {
        Ok(StoredEvent {
            settings: self.settings()?.unwrap_or_default(),
            journal: self.journal()?,
            alerts: self.alerts()?,
        })
    }

    /// The built-in book with the user's, and the bytes of the user's.
    pub fn book(&self) -> Result<(Book, Vec<u8>), StoreError> {
        let bytes = self.meta("book")?.unwrap_or_default();
        let book = Book::built_in().with_polyglot(&bytes);
        Ok((book.map_err(StoreError::damaged)?, bytes))
    }

    pub fn settings(&self) -> Result<Option<Settings>, StoreError> {
        let json = self.meta("settings")?;
        Ok(json.map(|it| serde_json::from_slice(&it)).transpose()?)
    }

    /// The main one first. Empty until they have been chosen.
    pub fn judges(&self) -> Result<Vec<Judge>, StoreError> {
        let Some((main, model)) = self.meta("judge")?.zip(self.models("model")?.pop()) else {
            return Ok(Vec::new());
        };
        let (engine, depth) = serde_json::from_slice(&main)?;
        let main = Judge {
            engine,
            depth,
            model,
            duty: Duty::Main,
        };
        let others = self.models("second_model")?.into_iter();
        let others = others.map(Judge::second_opinion);
        Ok([main].into_iter().chain(others).collect())
    }

    /// Whether the figures were last worked out by an earlier release's method.
    pub fn has_older_model(&self) -> Result<bool, StoreError> {
        let json = self.meta("model")?.unwrap_or_default();
        Ok(Model::is_older(&String::from_utf8_lossy(&json)))
    }

    pub fn has_analysis(&self) -> Result<bool, StoreError> {
        self.db.has("analysis", [])
    }

    pub fn library(&self) -> Result<Library, StoreError> {
        let mut library = large_library();
        self.for_each_search(|key, found| {
            library.insert(key, found);
            Ok(())
        })?;
        Ok(library)
    }

    /// Those of the main judge's engine.
    pub fn for_each_search(
        &self,
        mut take: impl FnMut(PositionKey, SearchResult) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        self.for_each("SELECT position, findings FROM analysis", |row| {
            let (key, found) = analysis(row)?;
            take(key, found)
        })
    }

    /// Hands a new monitor all that is stored, but for the main judge's analysis.
    pub fn restore(&self, monitor: &mut Monitor) -> Result<(), StoreError> {
        monitor.restore(self.journal()?, self.alerts()?);
        self.for_each("SELECT * FROM second_analysis", |row| {
            let ((key, result), engine) = (analysis(row)?, row.get(2)?);
            monitor.handle_record(Record {
                engine,
                key,
                fen: None,
                result,
            });
            Ok(())
        })
    }

    /// In the order in which they were first given.
    pub fn sources(&self) -> Result<Vec<StoredSource>, StoreError> {
        let sql = "SELECT name, argument, dead FROM sources ORDER BY rowid";
        self.db.collect(sql, [], |row| {
            let (name, argument, dead) = row.try_into()?;
            Ok(StoredSource {
                name,
                argument,
                dead,
            })
        })
    }

    fn alerts(&self) -> Result<Vec<AlertRecord>, StoreError> {
        self.db
            .collect("SELECT json, announced FROM alerts", [], |row| {
                let (alert, announced) = (parse(row, 0)?, row.get(1)?);
                Ok(AlertRecord { alert, announced })
            })
    }

    pub fn journal(&self) -> Result<Journal, StoreError> {
        Ok(Journal {
            superseded: (self.db).all("SELECT json FROM superseded ORDER BY rowid", [])?,
            lists: self.numbered(PLAYER_LISTS)?,
            spellings: self.numbered(SPELLINGS)?,
            snapshots: self.numbered(SNAPSHOTS)?,
            log: LOG.entries(&self.db)?,
        })
    }

    fn numbered<T: DeserializeOwned>(
        &self,
        table: Table,
    ) -> Result<BTreeMap<usize, T>, StoreError> {
        Ok((0..).zip(table.numbered(&self.db, "number")?).collect())
    }

    fn for_each(
        &self,
        sql: &str,
        take: impl FnMut(&Row<'_>) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        self.db.collect(sql, [], take)
    }

    /// One on each line.
    fn models(&self, key: &str) -> Result<Vec<Arc<Model>>, StoreError> {
        let text =
            String::from_utf8(self.meta(key)?.unwrap_or_default()).map_err(StoreError::damaged)?;
        let read = |json| Model::from_json(json).map_err(StoreError::damaged);
        text.lines().map(|json| read(json).map(Arc::new)).collect()
    }

    /// An empty value counts as none.
    fn meta(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let sql = "SELECT value FROM meta WHERE key = ? AND length(value) > 0";
        Ok(self.db.first(sql, [key])?.map(|(value,)| value))
    }
}

fn analysis(row: &Row<'_>) -> Result<(PositionKey, SearchResult), StoreError> {
    let key = PositionKey(row.get::<_, i64>(0)?.cast_unsigned());
    let found = SearchResult::unpack(row.get_ref(1)?.as_blob().map_err(StoreError::damaged)?);
    let garbled = || StoreError::Damaged {
        cause: message!("store-search-garbled"),
    };
    Ok((key, found.ok_or_else(garbled)?))
}

//! Reading a data folder, also while a monitor writes to it.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use jiff::Timestamp;
use rusqlite::{Connection, OpenFlags, OptionalExtension, Row};
use serde::de::DeserializeOwned;

use super::backup::copy_database;
use super::{StoreError, checksum, folder, schema};
use crate::analysis::{Findings, JobId, Judge, Library, PositionKey};
use crate::model::{Book, Model};
use crate::monitor::{AlertRecord, Journal, Judging, Monitor, Settings};

/// Sees the folder as it was when it was opened. Keep it briefly: the write-ahead log grows meanwhile.
#[derive(Debug)]
pub struct Reader {
    pub(super) connection: Connection,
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
        let missing = || StoreError::Missing(folder.to_owned());
        if !folder::has_database(folder)? {
            return Err(missing());
        }
        let Self { mut connection } = Self::unchecked(folder)?;
        let version = schema::version(&connection)?;
        if version == 0 {
            return Err(missing());
        }
        checksum::verify_structure(&connection)?;
        if version < schema::VERSION {
            // SQLite makes a nameless database in a temporary file.
            let scratch = folder::connect(Path::new(""), OpenFlags::default())?;
            connection = copy_database(&connection, scratch)?;
            schema::migrate(&mut connection)?;
        }
        for table in checksum::IRREPLACEABLE {
            table.verify(&connection)?;
        }
        for table in checksum::SEARCHES {
            table.verify(&connection).map_err(|error| match error {
                StoreError::Damaged(cause) => StoreError::DamagedAnalysis(cause),
                other => other,
            })?;
        }
        Ok(Self { connection })
    }

    pub(super) fn unchecked(folder: &Path) -> Result<Self, StoreError> {
        let file = folder.join(folder::DATABASE);
        let connection = folder::connect(&file, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        connection.execute_batch("BEGIN")?;
        Ok(Self { connection })
    }

    /// The monitor as it stood at the last commit, settled. Its alerts wait for missing analysis,
    /// and pass over the searches that were given up, as the live one's do.
    pub fn monitor(&self, now: Timestamp) -> Result<Monitor, StoreError> {
        let judging = self
            .judging()?
            .unwrap_or_else(|| Judging::built_in(None, Judge::Fast));
        let book = match self.meta("book")? {
            Some(bytes) => Book::built_in().with_polyglot(&bytes).map_err(damaged)?,
            None => Book::built_in(),
        };
        let settings = self.settings()?.unwrap_or_default();
        let mut monitor = Monitor::new(settings, judging, book, self.library()?, true);
        self.restore(&mut monitor)?;
        self.for_each("SELECT position, profile, reason FROM given_up", |row| {
            let (position, profile, reason): (i64, String, String) = row.try_into()?;
            let key = PositionKey(position.cast_unsigned());
            let profile = profile.parse().map_err(damaged)?;
            monitor.handle_failure(JobId { key, profile }, reason);
            Ok(())
        })?;
        monitor.settle(now);
        Ok(monitor)
    }

    pub fn settings(&self) -> Result<Option<Settings>, StoreError> {
        Ok(self
            .meta("settings")?
            .map(|json| serde_json::from_slice(&json))
            .transpose()?)
    }

    /// `None` until the judge has been chosen.
    pub fn judging(&self) -> Result<Option<Judging>, StoreError> {
        let Some((judge, model)) = self.meta("judge")?.zip(self.model("model")?) else {
            return Ok(None);
        };
        let (engine, judge) = serde_json::from_slice(&judge)?;
        Ok(Some(Judging {
            engine,
            judge,
            model,
            second_model: self.model("second_model")?,
        }))
    }

    pub fn library(&self) -> Result<Library, StoreError> {
        let mut library = Library::default();
        self.for_each("SELECT position, findings FROM analysis", |row| {
            let (key, found) = analysis(row)?;
            library.insert(key, found);
            Ok(())
        })?;
        Ok(library)
    }

    /// Hands a new monitor all that is stored, but for the judge's own analysis.
    pub fn restore(&self, monitor: &mut Monitor) -> Result<(), StoreError> {
        monitor.restore(self.journal()?);
        self.for_each("SELECT * FROM second_analysis", |row| {
            if monitor.judging().second_engine() == Some(&row.get::<_, String>(2)?) {
                let (key, found) = analysis(row)?;
                monitor.handle_second_findings(key, found);
            }
            Ok(())
        })
    }

    /// In the order in which they were first given.
    pub fn sources(&self) -> Result<Vec<StoredSource>, StoreError> {
        let mut sources = Vec::new();
        self.for_each(
            "SELECT name, argument, dead FROM sources ORDER BY rowid",
            |row| {
                let (name, argument, dead) = row.try_into()?;
                sources.push(StoredSource {
                    name,
                    argument,
                    dead,
                });
                Ok(())
            },
        )?;
        Ok(sources)
    }

    pub fn journal(&self) -> Result<Journal, StoreError> {
        let mut alerts = Vec::new();
        self.for_each("SELECT json, announced FROM alerts", |row| {
            alerts.push(AlertRecord {
                alert: parse(row)?,
                announced: row.get(1)?,
            });
            Ok(())
        })?;
        let mut superseded = Vec::new();
        self.for_each("SELECT json FROM superseded ORDER BY rowid", |row| {
            superseded.push(parse(row)?);
            Ok(())
        })?;
        Ok(Journal {
            superseded,
            lists: self.numbered("SELECT json, number FROM player_lists ORDER BY number")?,
            spellings: self.numbered("SELECT json, number FROM spellings ORDER BY number")?,
            snapshots: self.numbered("SELECT json, number FROM snapshots ORDER BY number")?,
            log: self
                .numbered("SELECT json, id - 1 FROM log ORDER BY id")?
                .into_values()
                .collect(),
            alerts,
        })
    }

    fn numbered<T: DeserializeOwned>(&self, sql: &str) -> Result<BTreeMap<usize, T>, StoreError> {
        let mut rows = BTreeMap::new();
        self.for_each(sql, |row| {
            if usize::try_from(row.get::<_, i64>(1)?) != Ok(rows.len()) {
                return Err(damaged("a row is missing"));
            }
            rows.insert(rows.len(), parse(row)?);
            Ok(())
        })?;
        Ok(rows)
    }

    fn for_each(
        &self,
        sql: &str,
        mut take: impl FnMut(&Row<'_>) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let mut select = self.connection.prepare(sql)?;
        select.query_and_then([], |row| take(row))?.collect()
    }

    fn model(&self, key: &str) -> Result<Option<Arc<Model>>, StoreError> {
        let read = |json: Vec<u8>| Model::from_json(&String::from_utf8_lossy(&json)).map(Arc::new);
        self.meta(key)?.map(read).transpose().map_err(damaged)
    }

    /// An empty value counts as none.
    fn meta(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let sql = "SELECT value FROM meta WHERE key = ? AND length(value) > 0";
        Ok(self
            .connection
            .query_row(sql, [key], |row| row.get(0))
            .optional()?)
    }
}

fn analysis(row: &Row<'_>) -> Result<(PositionKey, Findings), StoreError> {
    let key = PositionKey(row.get::<_, i64>(0)?.cast_unsigned());
    let found = Findings::unpack(row.get_ref(1)?.as_blob().map_err(damaged)?);
    Ok((
        key,
        found.ok_or_else(|| damaged("a position's analysis is garbled"))?,
    ))
}

/// The JSON in a row's first column.
fn parse<T: DeserializeOwned>(row: &Row<'_>) -> Result<T, StoreError> {
    Ok(serde_json::from_str(
        row.get_ref(0)?.as_str().map_err(damaged)?,
    )?)
}

fn damaged(cause: impl ToString) -> StoreError {
    StoreError::Damaged(cause.to_string())
}

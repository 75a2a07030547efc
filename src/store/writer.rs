//! The one writer of a data folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::database::{Database, Table, json};
use super::register::SCAN_SEED;
use super::schema::event::{self, FORMAT};
use super::schema::{LOG, OUTBOX};
use super::{Reader, StoreError, StoredOutbox, StoredSource, folder};
use crate::notify::Notice;
use fairwatch_core::alerts::AlertRecord;
use fairwatch_core::event::Journal;
use fairwatch_core::judges::Judge;
use fairwatch_core::monitor::Settings;
use fairwatch_model::analysis::{JobId, PositionKey, SearchResult};
use rusqlite::params;

/// A home has a store for each running event, and the system keeps their pages at hand anyway.
const CACHE_KIB: i32 = 512;

#[derive(Debug)]
pub struct Store {
    pub(super) db: Database,
    folder: PathBuf,
}

/// What is stored together, or not at all.
#[derive(Debug, Default)]
pub struct Commit {
    pub journal: Journal,
    pub alerts: Vec<AlertRecord>,
    pub notices: Vec<Notice>,
    pub settings: Option<Settings>,
    /// The main one first. Empty if they have not changed.
    pub judges: Vec<Judge>,
    /// The user's Polyglot book; empty for none.
    pub book: Option<Vec<u8>>,
    pub sources: Vec<StoredSource>,
    pub removed_sources: Vec<String>,
    /// Searches that failed for good, with the reason. A restart tries them again.
    pub given_up: Vec<(JobId, String)>,
    /// With the engine, if it is not the main judge's.
    analysis: Vec<(PositionKey, Vec<u8>, Option<String>)>,
}

impl Commit {
    /// `engine` is `None` for the main judge's.
    pub fn add_analysis(&mut self, key: PositionKey, found: &SearchResult, engine: Option<String>) {
        self.analysis.push((key, found.pack(), engine));
    }

    fn is_empty(&self) -> bool {
        let has_meta = self.settings.is_some() || !self.judges.is_empty() || self.book.is_some();
        !has_meta
            && self.journal.is_empty()
            && self.alerts.is_empty()
            && self.notices.is_empty()
            && self.sources.is_empty()
            && self.removed_sources.is_empty()
            && self.given_up.is_empty()
            && self.analysis.is_empty()
    }
}

impl Store {
    /// Makes the folder and the database, or checks the one that is there and brings it up to date.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        let db = FORMAT.open(folder)?;
        (db.connection).pragma_update(None, "cache_size", -CACHE_KIB)?;
        super::sweep(&FORMAT, folder)?;
        for table in FORMAT.searches {
            if let count @ 1.. = table.delete(&db, &table.is_damaged(), [])? {
                tracing::warn!("{count} stored searches are damaged, and will be made again");
            }
        }
        // Before any draw, so that every backup goes on with the same lot.
        if !db.has("meta WHERE key = ?", [SCAN_SEED])? {
            let seed = fairwatch_io::random_hex();
            event::META.insert(&db, [SCAN_SEED, &seed])?;
        }
        let folder = folder.to_owned();
        Ok(Self { db, folder })
    }

    /// Deletes the database, after what `before` deletes. Neither happens while another program reads.
    pub fn delete(self, before: impl FnOnce() -> anyhow::Result<()>) -> anyhow::Result<()> {
        let _lock = self.db.close()?;
        before()?;
        folder::remove(&FORMAT.marker(&self.folder))?;
        Ok(folder::remove(&self.folder.join(FORMAT.file))?)
    }

    pub fn reader(&self) -> Result<Reader, StoreError> {
        FORMAT.snapshot(&self.folder).map(|db| Reader { db })
    }

    pub fn outbox(&self) -> Result<StoredOutbox, StoreError> {
        StoredOutbox::open(&FORMAT, &self.folder)
    }

    /// Empties `commit` if it could be stored, and leaves it for another try if not.
    pub fn commit(&mut self, commit: &mut Commit) -> Result<(), StoreError> {
        if commit.is_empty() {
            return Ok(());
        }
        // After a power cut, feeds and engines give moves and analysis again. What was announced
        // or done by hand cannot be had again, so only that waits for the disk.
        let is_irreplaceable = !commit.notices.is_empty() || !commit.journal.log.is_empty();
        let db = &self.db;
        db.wait_for_the_disk(is_irreplaceable)?;
        db.atomically(|| {
            write_meta(db, commit)?;
            write_journal(db, &commit.journal)?;
            write_alerts(db, &commit.alerts)?;
            write_analysis(db, commit)?;
            (commit.notices.iter()).try_for_each(|it| OUTBOX.insert(db, [json(it)?]))
        })?;
        *commit = Commit::default();
        Ok(())
    }
}

fn write_meta(db: &Database, commit: &Commit) -> Result<(), StoreError> {
    let put = |key: &str, value: &[u8]| event::META.replace(db, params![key, value]);
    if let Some(settings) = &commit.settings {
        put("settings", json(settings)?.as_bytes())?;
    }
    if let Some((main, others)) = commit.judges.split_first() {
        put("judge", json(&(&main.engine, main.depth))?.as_bytes())?;
        put("model", main.model.to_json().as_bytes())?;
        let lines: Vec<String> = others.iter().map(|it| it.model.to_json()).collect();
        put("second_model", lines.join("\n").as_bytes())?;
    }
    if let Some(book) = &commit.book {
        put("book", book)?;
    }
    for source in &commit.sources {
        db.run(
            "INSERT INTO main.sources VALUES (?1, ?2, ?3, checksum(?1, ?2, ?3))
             ON CONFLICT (name) DO UPDATE SET argument = coalesce(?2, argument), dead = ?3,
                 checksum = checksum(?1, coalesce(?2, argument), ?3)",
            params![source.name, source.argument, source.dead],
        )?;
    }
    for name in &commit.removed_sources {
        event::SOURCES.delete(db, "name = ?", [name])?;
    }
    Ok(())
}

fn write_analysis(db: &Database, commit: &Commit) -> Result<(), StoreError> {
    for (key, found, engine) in &commit.analysis {
        let key = key.0.cast_signed();
        match engine {
            None => event::ANALYSIS.insert(db, params![key, found])?,
            Some(engine) => event::SECOND_ANALYSIS.insert(db, params![key, found, engine])?,
        }
    }
    for (id, reason) in &commit.given_up {
        let row = params![id.key.0.cast_signed(), id.profile.to_string(), reason];
        event::GIVEN_UP.replace(db, row)?;
    }
    Ok(())
}

fn write_journal(db: &Database, journal: &Journal) -> Result<(), StoreError> {
    replace_numbered(db, event::PLAYER_LISTS, &journal.lists)?;
    replace_numbered(db, event::SPELLINGS, &journal.spellings)?;
    replace_numbered(db, event::SNAPSHOTS, &journal.snapshots)?;
    for snapshot in &journal.superseded {
        event::SUPERSEDED.insert(db, [json(snapshot)?])?;
    }
    for entry in &journal.log {
        let row = params![entry.id.cast_signed(), json(entry)?];
        LOG.insert(db, row)?;
    }
    Ok(())
}

fn write_alerts(db: &Database, alerts: &[AlertRecord]) -> Result<(), StoreError> {
    for AlertRecord { alert, announced } in alerts {
        let row = params![alert.id.as_str(), announced, json(alert)?];
        event::ALERTS.replace(db, row)?;
    }
    Ok(())
}

fn replace_numbered(
    db: &Database,
    table: Table,
    rows: &BTreeMap<usize, impl Serialize>,
) -> Result<(), StoreError> {
    for (&number, row) in rows {
        table.replace(db, params![number as i64, json(row)?])?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;

    use super::*;
    use crate::notify::{Occurrence, Outbox};
    use fairwatch_core::event::{Action, LogEntry};

    fn entry_with_notice() -> Commit {
        let mut commit = Commit::default();
        commit.journal.log.push(
            LogEntry {
                id: 1,
                at: Timestamp::UNIX_EPOCH,
                who: "Chief".into(),
                reason: "x".repeat(100_000),
                action: Action::undo(0),
                summary: None,
                player_ids: Vec::new(),
            }
            .into(),
        );
        commit.notices.push(Notice::new(
            "Open",
            Timestamp::UNIX_EPOCH,
            Occurrence::Test {},
        ));
        commit
    }

    #[test]
    fn a_full_disk_stores_nothing_of_a_commit_and_loses_nothing_of_it() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::open(folder.path()).unwrap();
        let outbox = store.outbox().unwrap();
        let mut commit = entry_with_notice();
        store
            .db
            .connection
            .pragma_update(None, "max_page_count", 1)
            .unwrap();
        let error = store.commit(&mut commit).unwrap_err();
        assert!(error.to_string().contains("free some space"), "{error}");
        assert_eq!(outbox.notices_after(0, 9).unwrap().len(), 0);

        store
            .db
            .connection
            .pragma_update(None, "max_page_count", 1_000)
            .unwrap();
        store.commit(&mut commit).unwrap();
        store.commit(&mut commit).unwrap();
        assert_eq!(outbox.notices_after(0, 9).unwrap().len(), 1);
        assert_eq!(
            Reader::open(folder.path())
                .unwrap()
                .journal()
                .unwrap()
                .log
                .len(),
            1
        );
    }

    #[test]
    fn the_log_cannot_be_changed() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::open(folder.path()).unwrap();
        store.commit(&mut entry_with_notice()).unwrap();
        for sql in ["DELETE FROM main.log", "UPDATE main.log SET json = '{}'"] {
            let error = store.db.connection.execute(sql, []).unwrap_err();
            assert!(error.to_string().contains("append-only"));
        }
    }

    #[test]
    fn a_second_monitor_is_kept_out_until_the_first_has_gone() {
        let folder = tempfile::tempdir().unwrap();
        let first = Store::open(folder.path()).unwrap();
        assert!(matches!(
            Store::open(folder.path()),
            Err(StoreError::InUse { .. })
        ));
        drop(first);
        Store::open(folder.path()).unwrap();
    }

    #[test]
    fn a_newer_foreign_or_damaged_database_is_left_untouched() {
        let refusal = |prepare: &dyn Fn(&Path)| {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join(folder::DATABASE);
            prepare(&path);
            let before = std::fs::read(&path).unwrap();
            let error = Store::open(folder.path()).unwrap_err();
            assert_eq!(std::fs::read(&path).unwrap(), before);
            error
        };
        let run = |sql: &'static str| {
            move |path: &Path| {
                rusqlite::Connection::open(path)
                    .unwrap()
                    .execute_batch(sql)
                    .unwrap()
            }
        };
        assert!(matches!(
            refusal(&run("PRAGMA user_version = 99")),
            StoreError::Newer { found: 99, .. }
        ));
        assert!(matches!(
            refusal(&run("CREATE TABLE recipes (name)")),
            StoreError::Foreign
        ));
        let scribble = |path: &Path| std::fs::write(path, [7; 4096]).unwrap();
        assert!(matches!(refusal(&scribble), StoreError::Damaged { .. }));
    }
}

//! SQLite as the [`Cache`] of the pure crates: for analysis in a temporary file, and for scores in
//! the data folder. Nothing here waits for the disk, since all of it can be had again.

use std::path::Path;
use std::sync::{Mutex, Once, PoisonError};

use fairwatch_model::Cache;
use fairwatch_model::analysis::Library;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OptionalExtension};

/// Each running event has two caches, and the system keeps their pages at hand anyway.
const MEMORY_KIB: usize = 512;

#[derive(Debug)]
pub struct DiskCache {
    connection: Mutex<Connection>,
    /// What was stored under another stamp is thrown away.
    stamp: i32,
    warned: Once,
}

/// A library that keeps its analysis in a temporary file, where one can be made.
pub fn large_library() -> Library {
    DiskCache::open(Path::new(""), 0).map_or_else(Library::default, Library::in_cache)
}

impl DiskCache {
    /// One that is emptied whenever another build opens it, since that one may reckon otherwise.
    pub fn of_this_build(file: &Path) -> Option<Self> {
        let program = std::env::current_exe().ok()?.metadata().ok()?;
        let version = env!("CARGO_PKG_VERSION");
        let build = format!("{version} {} {:?}", program.len(), program.modified().ok()?);
        Self::open(file, crc32fast::hash(build.as_bytes()).cast_signed())
    }

    fn open(file: &Path, stamp: i32) -> Option<Self> {
        let opened = Connection::open(file).and_then(|connection| {
            let found = connection.pragma_query_value(None, "user_version", |row| row.get(0));
            prepare(&connection, stamp, found != Ok(stamp)).map(|()| connection)
        });
        let warn = |error: &_| tracing::warn!("doing without a cache: {error}");
        Some(Self {
            connection: opened.inspect_err(warn).ok()?.into(),
            stamp,
            warned: Once::new(),
        })
    }

    fn attempt<T>(&self, work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>) -> Option<T> {
        let mut connection = (self.connection.lock()).unwrap_or_else(PoisonError::into_inner);
        let outcome = work(&mut connection).inspect_err(|error| {
            (self.warned).call_once(|| tracing::warn!("a cache on the disk has failed: {error}"));
            if error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt) {
                let _ = prepare(&connection, self.stamp, true);
            }
        });
        outcome.ok()
    }
}

impl Cache for DiskCache {
    fn get(&self, key: u64) -> Option<Vec<u8>> {
        let (value, stored): (Vec<u8>, u32) = self.attempt(|connection| {
            let sql = "SELECT value, checksum FROM cache WHERE key = ?";
            let mut select = connection.prepare_cached(sql)?;
            (select.query_row([key.cast_signed()], |row| row.try_into())).optional()
        })??;
        (stored == checksum(key, &value)).then_some(value)
    }

    fn put(&self, first: u64, values: &[Vec<u8>]) -> bool {
        let outcome = self.attempt(|connection| {
            let transaction = connection.transaction()?;
            let mut insert = transaction.prepare_cached("REPLACE INTO cache VALUES (?, ?, ?)")?;
            for (key, value) in (first..=u64::MAX).zip(values) {
                insert.execute((key.cast_signed(), checksum(key, value), value))?;
            }
            drop(insert);
            transaction.commit()
        });
        outcome.is_some()
    }
}

fn prepare(connection: &Connection, stamp: i32, empties: bool) -> rusqlite::Result<()> {
    if empties {
        // This works on a damaged file too.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_RESET_DATABASE, true)?;
        let emptied = connection.execute_batch("VACUUM");
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_RESET_DATABASE, false)?;
        emptied?;
    }
    connection.execute_batch(&format!(
        "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA user_version = {stamp};
         PRAGMA cache_size = -{MEMORY_KIB};
         CREATE TABLE IF NOT EXISTS cache (key INTEGER PRIMARY KEY, checksum INTEGER, value BLOB)"
    ))
}

fn checksum(key: u64, value: &[u8]) -> u32 {
    crc32fast::hash(value) ^ crc32fast::hash(&key.to_le_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_outlives_a_restart_but_not_another_build_or_any_damage() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("scores.db");
        let open = |stamp| DiskCache::open(&file, stamp).unwrap();
        let values = [b"first value".to_vec(), b"second value".to_vec()];
        assert!(open(1).put(7, &values));
        assert_eq!(open(1).get(8).as_ref(), Some(&values[1]));
        assert_eq!([open(2).get(8), open(1).get(8)], [None, None]);

        let damages: [fn(&mut Vec<u8>); 4] = [
            |bytes| *bytes.last_mut().unwrap() ^= 1,
            |bytes| bytes[4096..].fill(0xff),
            |bytes| bytes.fill(0xff),
            |bytes| bytes.truncate(5000),
        ];
        for damage in damages {
            assert!(open(1).put(7, &values[..1]));
            let mut bytes = std::fs::read(&file).unwrap();
            let end = bytes.len();
            assert_eq!(bytes[end - values[0].len()..], values[0]);
            damage(&mut bytes);
            std::fs::write(&file, bytes).unwrap();
            let cache = open(1);
            assert_eq!(cache.get(7), None);
            assert!(cache.put(7, &values[1..]));
            assert_eq!(cache.get(7).as_ref(), Some(&values[1]));
            drop(cache);
            std::fs::remove_file(&file).unwrap();
        }
    }
}

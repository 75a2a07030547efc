//! Every row carries a checksum, since SQLite cannot tell when a bit of a value has changed.

use rusqlite::functions::FunctionFlags;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, OptionalExtension, Params};

use super::StoreError;

/// A table, with the columns that its checksum covers.
#[derive(Debug, Clone, Copy)]
pub struct Table(&'static str, &'static str);

pub const META: Table = Table("meta", "key, value");
pub const SOURCES: Table = Table("sources", "name, argument, dead");
pub const PLAYER_LISTS: Table = Table("player_lists", "number, json");
pub const SPELLINGS: Table = Table("spellings", "number, json");
pub const SNAPSHOTS: Table = Table("snapshots", "number, json");
pub const SUPERSEDED: Table = Table("superseded", "json");
pub const ANALYSIS: Table = Table("analysis", "position, findings");
pub const SECOND_ANALYSIS: Table = Table("second_analysis", "position, findings, engine");
pub const GIVEN_UP: Table = Table("given_up", "position, profile, reason");
pub const ALERTS: Table = Table("alerts", "id, announced, json");
pub const OUTBOX: Table = Table("outbox", "json");
pub const RECEIVERS: Table = Table("receivers", "name, progress");
pub const LOG: Table = Table("log", "id, json");

/// What an engine can give again.
pub const SEARCHES: [Table; 3] = [ANALYSIS, SECOND_ANALYSIS, GIVEN_UP];
pub const IRREPLACEABLE: [Table; 10] = [
    META,
    SOURCES,
    PLAYER_LISTS,
    SPELLINGS,
    SNAPSHOTS,
    SUPERSEDED,
    ALERTS,
    OUTBOX,
    RECEIVERS,
    LOG,
];

/// Gives the connection the SQL function `checksum`. It is part of the format, and never changes.
pub fn install(connection: &Connection) -> rusqlite::Result<()> {
    let flags = FunctionFlags::SQLITE_UTF8 | FunctionFlags::SQLITE_DETERMINISTIC;
    connection.create_scalar_function("checksum", -1, flags, |row| {
        let mut hasher = crc32fast::Hasher::new();
        for column in 0..row.len() {
            match row.get_raw(column) {
                ValueRef::Null => {}
                ValueRef::Integer(number) => hasher.update(&number.to_le_bytes()),
                ValueRef::Real(number) => hasher.update(&number.to_le_bytes()),
                ValueRef::Text(bytes) | ValueRef::Blob(bytes) => hasher.update(bytes),
            }
            hasher.update(&[0]);
        }
        Ok(hasher.finalize())
    })
}

impl Table {
    pub fn insert(self, connection: &Connection, row: impl Params) -> Result<(), StoreError> {
        self.write("INSERT", connection, row)
    }

    pub fn replace(self, connection: &Connection, row: impl Params) -> Result<(), StoreError> {
        self.write("REPLACE", connection, row)
    }

    fn write(self, verb: &str, to: &Connection, row: impl Params) -> Result<(), StoreError> {
        let Self(table, columns) = self;
        let values = format!(":{}", columns.replace(", ", ", :"));
        let sql = format!(
            "{verb} INTO {table} ({columns}, checksum) VALUES ({values}, checksum({values}))"
        );
        to.prepare_cached(&sql)?.execute(row)?;
        Ok(())
    }

    pub fn verify(self, connection: &Connection) -> Result<(), StoreError> {
        let sql = format!("SELECT rowid {}", self.damaged_rows());
        let first = connection.query_row(&sql, [], |row| row.get::<_, i64>(0));
        first.optional()?.map_or(Ok(()), |row| {
            let cause = format!("row {row} of {} is not as it was written", self.0);
            Err(StoreError::Damaged(cause))
        })
    }

    /// Says how many there were.
    pub fn delete_damaged(self, connection: &Connection) -> Result<usize, StoreError> {
        Ok(connection.execute(&format!("DELETE {}", self.damaged_rows()), [])?)
    }

    fn damaged_rows(self) -> String {
        let Self(table, columns) = self;
        format!("FROM {table} WHERE checksum IS NOT checksum({columns})")
    }
}

/// Has SQLite check its pages and indexes, where a checksum cannot tell that a row is missing.
pub fn verify_structure(connection: &Connection) -> Result<(), StoreError> {
    let verdict: String =
        connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    match verdict.as_str() {
        "ok" => Ok(()),
        _ => Err(StoreError::Damaged(verdict.replace('\n', " "))),
    }
}

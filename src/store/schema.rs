//! The tables, and the way from each version of them to the next.

use rusqlite::Connection;

use super::StoreError;

/// "FWCH", in the file's header.
const APPLICATION_ID: u32 = 0x4657_4348;

/// The one at index n leads from version n to n + 1. A released one is never changed.
const MIGRATIONS: &[&str] = &[FIRST_TABLES, CHECKSUMS];

const FIRST_TABLES: &str = "
    CREATE TABLE meta (key TEXT PRIMARY KEY, value BLOB NOT NULL);
    CREATE TABLE sources (name TEXT NOT NULL UNIQUE, argument TEXT, dead INTEGER NOT NULL);
    CREATE TABLE player_lists (number INTEGER PRIMARY KEY, json TEXT NOT NULL);
    CREATE TABLE spellings (number INTEGER PRIMARY KEY, json TEXT NOT NULL);
    CREATE TABLE snapshots (number INTEGER PRIMARY KEY, json TEXT NOT NULL);
    CREATE TABLE analysis (position INTEGER NOT NULL, findings BLOB NOT NULL);
    CREATE TABLE second_analysis (
        position INTEGER NOT NULL, findings BLOB NOT NULL, engine TEXT NOT NULL);
    CREATE TABLE alerts (id TEXT PRIMARY KEY, announced INTEGER NOT NULL, json TEXT NOT NULL);
    CREATE TABLE outbox (position INTEGER PRIMARY KEY AUTOINCREMENT, json TEXT NOT NULL);
    CREATE TABLE receivers (name TEXT PRIMARY KEY, progress TEXT NOT NULL);
    CREATE TABLE log (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
    CREATE TRIGGER log_keeps_entries BEFORE DELETE ON log
        BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
    CREATE TRIGGER log_keeps_text BEFORE UPDATE ON log
        BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
";

const CHECKSUMS: &str = "
    CREATE TABLE superseded (json TEXT NOT NULL, checksum INTEGER);
    CREATE TABLE given_up (
        position INTEGER NOT NULL, profile TEXT NOT NULL, reason TEXT NOT NULL, checksum INTEGER,
        PRIMARY KEY (position, profile));
    DROP TRIGGER log_keeps_text;
    ALTER TABLE meta ADD checksum INTEGER;
    UPDATE meta SET checksum = checksum(key, value);
    ALTER TABLE sources ADD checksum INTEGER;
    UPDATE sources SET checksum = checksum(name, argument, dead);
    ALTER TABLE player_lists ADD checksum INTEGER;
    UPDATE player_lists SET checksum = checksum(number, json);
    ALTER TABLE spellings ADD checksum INTEGER;
    UPDATE spellings SET checksum = checksum(number, json);
    ALTER TABLE snapshots ADD checksum INTEGER;
    UPDATE snapshots SET checksum = checksum(number, json);
    ALTER TABLE analysis ADD checksum INTEGER;
    UPDATE analysis SET checksum = checksum(position, findings);
    ALTER TABLE second_analysis ADD checksum INTEGER;
    UPDATE second_analysis SET checksum = checksum(position, findings, engine);
    ALTER TABLE alerts ADD checksum INTEGER;
    UPDATE alerts SET checksum = checksum(id, announced, json);
    ALTER TABLE outbox ADD checksum INTEGER;
    UPDATE outbox SET checksum = checksum(json);
    ALTER TABLE receivers ADD checksum INTEGER;
    UPDATE receivers SET checksum = checksum(name, progress);
    ALTER TABLE log ADD checksum INTEGER;
    UPDATE log SET checksum = checksum(id, json);
    CREATE TRIGGER log_keeps_text BEFORE UPDATE ON log
        BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
";

/// Takes out all that may name a person. It is for a copy, which is then filled again.
pub const WITHOUT_NAMES: &str = "
    DROP TRIGGER log_keeps_entries;
    DELETE FROM log;
    CREATE TRIGGER log_keeps_entries BEFORE DELETE ON log
        BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
    DELETE FROM player_lists;
    DELETE FROM spellings;
    DELETE FROM snapshots;
    DELETE FROM superseded;
    DELETE FROM alerts;
    DELETE FROM outbox;
    DELETE FROM sources;
";

pub const VERSION: u32 = MIGRATIONS.len() as u32;

/// The database's version, if we can read it: 0 if it is empty. Nothing is written.
pub fn version(connection: &Connection) -> Result<u32, StoreError> {
    let pragma = |name: &str| connection.pragma_query_value(None, name, |row| row.get::<_, u32>(0));
    let (found, application) = (pragma("user_version")?, pragma("application_id")?);
    if found > VERSION {
        Err(StoreError::Newer {
            found,
            known: VERSION,
        })
    } else if application == APPLICATION_ID || pragma("schema_version")? == 0 {
        Ok(found)
    } else {
        Err(StoreError::Foreign)
    }
}

pub fn migrate(connection: &mut Connection) -> Result<(), StoreError> {
    let from = version(connection)?;
    connection.pragma_update(None, "journal_mode", "WAL")?;
    if from < VERSION {
        let transaction = connection.transaction()?;
        for migration in &MIGRATIONS[from as usize..] {
            transaction.execute_batch(migration)?;
        }
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", VERSION)?;
        transaction.commit()?;
    }
    Ok(())
}

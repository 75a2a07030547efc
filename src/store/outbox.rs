//! The receivers' side of the database, on a connection of its own.

use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rusqlite::{Connection, OpenFlags, OptionalExtension, params};

use super::{StoreError, checksum, folder};
use crate::notify::{Notice, Outbox};

#[derive(Debug)]
pub struct StoredOutbox(Mutex<Connection>);

impl StoredOutbox {
    pub(super) fn open(folder: &Path) -> Result<Self, StoreError> {
        let connection = folder::connect(
            &folder.join(folder::DATABASE),
            OpenFlags::SQLITE_OPEN_READ_WRITE,
        )?;
        // Progress that a power cut loses costs a repeated notice, under the same id.
        connection.pragma_update(None, "synchronous", "NORMAL")?;
        Ok(Self(connection.into()))
    }

    fn connection(&self) -> MutexGuard<'_, Connection> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Outbox for StoredOutbox {
    fn notices_after(&self, position: u64, limit: usize) -> anyhow::Result<Vec<(u64, Notice)>> {
        let connection = self.connection();
        let sql = "SELECT position, json FROM outbox WHERE position > ? ORDER BY position LIMIT ?";
        let mut select = connection.prepare_cached(sql)?;
        let range = params![
            i64::try_from(position)?,
            i64::try_from(limit).unwrap_or(i64::MAX)
        ];
        let notices = select.query_and_then(range, |row| {
            let (position, json): (i64, String) = row.try_into()?;
            Ok((position.try_into()?, serde_json::from_str(&json)?))
        })?;
        notices.collect()
    }

    fn progress(&self, receiver: &str) -> anyhow::Result<Option<String>> {
        let sql = "SELECT progress FROM receivers WHERE name = ?";
        Ok(self
            .connection()
            .query_row(sql, [receiver], |row| row.get(0))
            .optional()?)
    }

    fn save_progress(&self, receiver: &str, progress: &str) -> anyhow::Result<()> {
        Ok(checksum::RECEIVERS.replace(&self.connection(), [receiver, progress])?)
    }
}

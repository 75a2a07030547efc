//! The data folder's files.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

use super::StoreError;
use crate::privacy::create_private_folder;

pub const DATABASE: &str = "fairwatch.db";
const LOCK: &str = "fairwatch.lock";
/// Longer than any of our own transactions.
const BUSY_TIMEOUT: Duration = Duration::from_secs(60);

/// Makes the folder if need be, and keeps other monitors out for as long as the file is open.
/// The system drops the lock when the process ends, however it ends.
pub fn claim(folder: &Path) -> Result<File, StoreError> {
    create_private_folder(folder)?;
    let lock = File::options()
        .create(true)
        .append(true)
        .read(true)
        .open(folder.join(LOCK))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(StoreError::InUse(folder.to_owned())),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

pub fn connect(folder: &Path, flags: OpenFlags) -> Result<Connection, StoreError> {
    let connection = Connection::open_with_flags(
        folder.join(DATABASE),
        flags | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    Ok(connection)
}

//! The data folder's files.

use std::fs::{DirBuilder, File, TryLockError};
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

use super::StoreError;

pub const DATABASE: &str = "fairwatch.db";
const LOCK: &str = "fairwatch.lock";
/// Longer than any of our own transactions.
const BUSY_TIMEOUT: Duration = Duration::from_secs(60);

/// Makes the folder if need be, and keeps other monitors out for as long as the file is open.
/// The system drops the lock when the process ends, however it ends.
pub fn claim(folder: &Path) -> Result<File, StoreError> {
    create_private(folder)?;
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

/// Who is under suspicion is nobody else's business.
fn create_private(folder: &Path) -> Result<(), StoreError> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    Ok(builder.recursive(true).create(folder)?)
}

pub fn connect(folder: &Path, flags: OpenFlags) -> Result<Connection, StoreError> {
    let connection = Connection::open_with_flags(
        folder.join(DATABASE),
        flags | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    Ok(connection)
}

//! What can go wrong with a data folder, and what to do about it.

use std::io;
use std::path::PathBuf;

use rusqlite::ErrorCode;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("another fairwatch is already using {}: stop it, or choose another folder with --data", .0.display())]
    InUse(PathBuf),
    #[error("{} holds no competition: give --data the folder that `watch` used", .0.display())]
    Missing(PathBuf),
    #[error(
        "the database is from a newer fairwatch (format {found}; this one reads up to {known}), and was left as it is: upgrade fairwatch"
    )]
    Newer { found: u32, known: u32 },
    #[error(
        "the database file belongs to another program, and was left as it is: choose another folder with --data"
    )]
    Foreign,
    #[error(
        "the disk is full or cannot be written ({0}): free some space. What was stored is safe"
    )]
    Full(String),
    #[error(
        "the database is damaged ({0}): put a backup in its place, or start a new folder with --data"
    )]
    Damaged(String),
    #[error(
        "the stored analysis is damaged ({0}): start `fairwatch watch` on the folder, which searches those positions again"
    )]
    DamagedAnalysis(String),
    #[error("{0}")]
    Io(io::Error),
    #[error("{0}")]
    Database(rusqlite::Error),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => Self::Full(error.to_string()),
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Damaged(error.to_string())
            }
            _ => Self::Database(error),
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
                Self::Full(error.to_string())
            }
            _ => Self::Io(error),
        }
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

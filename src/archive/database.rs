//! Opening an archive, and its settings, judge and analysis.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use fairwatch_core::judges::{Duty, Judge};
use fairwatch_core::season::erasure::Erasure;
use fairwatch_model::Model;
use fairwatch_model::analysis::{JobId, PositionKey, SearchResult};
use fairwatch_words::message;
use rusqlite::params;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::store::database::{Database, json};
use crate::store::schema::archive::{ANALYSIS, FORMAT, META};
use crate::store::{self, StoreError};

/// New searches land all over their index, which SQLite would otherwise write again and again.
const WRITERS_CACHE_KIB: i32 = 12 * 1024;

#[derive(Debug)]
pub struct Archive {
    pub(crate) db: Database,
    pub folder: PathBuf,
}

impl Archive {
    /// Makes the archive if there is none.
    pub fn create(folder: &Path, salt: Option<&str>) -> anyhow::Result<Self> {
        let archive = Self::of(folder, FORMAT.open(folder))?;
        // All but an officer's decisions can be had again, and those ask for more themselves.
        archive.db.wait_for_the_disk(false)?;
        // A correction too may take a name out.
        let connection = &archive.db.connection;
        connection.pragma_update(None, "secure_delete", "ON")?;
        connection.pragma_update(None, "cache_size", -WRITERS_CACHE_KIB)?;
        if archive.get::<String>("salt")?.is_none() {
            archive.set("salt", &salt.unwrap_or(&fairwatch_io::random_hex()))?;
        }
        store::sweep(&FORMAT, folder)?;
        archive.upgrade()?;
        if let Err(error) = archive.finish_deleting() {
            tracing::warn!("{error:#}");
        }
        Ok(archive)
    }

    pub fn exists(folder: &Path) -> bool {
        folder.join(FORMAT.file).exists()
    }

    /// To change an archive that exists. Others may read meanwhile.
    pub fn open(folder: &Path) -> anyhow::Result<Self> {
        Self::read(folder)?;
        Self::create(folder, None)
    }

    /// Sees the archive as it is at the first query, whatever is added meanwhile. An older one is
    /// migrated, since it may be too large to copy for each page.
    pub fn read(folder: &Path) -> anyhow::Result<Self> {
        let snapshot = || {
            FORMAT
                .is_up_to_date(folder)?
                .then(|| FORMAT.snapshot(folder))
                .transpose()
        };
        let current = || {
            let archive = snapshot()
                .transpose()
                .map(|it| Self::of(folder, it))
                .transpose()?;
            let is_upgraded = archive.as_ref().map(Self::is_upgraded).transpose()?;
            anyhow::Ok(archive.filter(|_| is_upgraded == Some(true)))
        };
        if let Some(archive) = current()? {
            return Ok(archive);
        }
        // Of several readers that find it old, one upgrades it while the others wait.
        let _turn = store::wait_for("migration", folder)?;
        if current()?.is_none() {
            Self::create(folder, None)?;
        }
        Self::of(folder, FORMAT.snapshot(folder))
    }

    /// Finishes a deletion that was cut off, unless another program is at work, which will.
    pub fn tidy(folder: &Path) {
        if Self::read(folder).is_ok_and(|it| matches!(it.get("needs_purge"), Ok(Some(true)))) {
            Self::open(folder).ok();
        }
    }

    /// For brief additions beside the one writer's.
    pub(super) fn join(folder: &Path) -> anyhow::Result<Self> {
        Self::of(folder, FORMAT.join(folder))
    }

    fn of(folder: &Path, db: Result<Database, StoreError>) -> anyhow::Result<Self> {
        let unusable = || message!("archive-unusable", folder = folder.display().to_string());
        let (db, folder) = (db.with_context(unusable)?, folder.to_owned());
        Ok(Self { db, folder })
    }

    pub fn atomically<T>(&self, change: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<T> {
        self.db.atomically(change)
    }

    /// Notes, with what is deleted from the database, that these files are to go too.
    pub fn begin_deleting(&self, files: &[PathBuf]) -> anyhow::Result<()> {
        let mut all: Vec<PathBuf> = self.get("to_delete")?.unwrap_or_default();
        all.extend(
            files
                .iter()
                .filter_map(|it| Some(it.strip_prefix(&self.folder).ok()?.to_owned())),
        );
        self.set("to_delete", &all)?;
        self.set("needs_purge", &true)
    }

    /// Until the database is written anew, what was deleted may lie in its free pages.
    pub fn finish_deleting(&self) -> anyhow::Result<()> {
        let finish = || {
            for file in self.get::<Vec<PathBuf>>("to_delete")?.unwrap_or_default() {
                store::folder::remove(&self.folder.join(file))?;
            }
            META.delete(&self.db, "key = 'to_delete'", [])?;
            ensure!(self.db.purge()?, message!("archive-is-read"));
            self.set("needs_purge", &false)
        };
        match self.get("needs_purge")? {
            Some(true) => finish().context(message!("archive-not-purged")),
            _ => Ok(()),
        }
    }

    pub fn erasures(&self) -> anyhow::Result<Vec<Erasure>> {
        Ok(self.get("erasures")?.unwrap_or_default())
    }

    pub fn keep_erasures(&self, erasures: &[Erasure]) -> anyhow::Result<()> {
        self.set("erasures", &erasures)
    }

    pub(super) fn get<T: DeserializeOwned>(&self, key: &str) -> anyhow::Result<Option<T>> {
        let sql = "SELECT json FROM meta WHERE key = ?";
        Ok(self.db.all(sql, [key])?.pop())
    }

    pub(super) fn set(&self, key: &str, value: &impl Serialize) -> anyhow::Result<()> {
        let row = [key, &json(value)?];
        if !self.db.has("meta WHERE key = ? AND json = ?", row)? {
            META.replace(&self.db, row)?;
        }
        Ok(())
    }

    pub fn salt(&self) -> anyhow::Result<String> {
        self.get("salt")?.context(message!("archive-no-salt"))
    }

    /// `None` until an engine or its records have been used.
    pub fn judge(&self) -> anyhow::Result<Option<Judge>> {
        let stored: Option<(String, _, String)> = self.get("judge")?;
        let judge = stored.map(|(engine, depth, model)| {
            Ok(Judge {
                engine: Some(engine),
                depth,
                model: Model::from_json(&model)?.into(),
                duty: Duty::Main,
            })
        });
        judge.transpose()
    }

    pub(super) fn keep_judge(&self, judge: &Judge) -> anyhow::Result<()> {
        match &judge.engine {
            Some(engine) => self.set("judge", &(engine, judge.depth, judge.model.to_json())),
            None => Ok(()),
        }
    }

    /// One that is not as it was written counts as missing, and is searched again.
    pub(super) fn search(&self, id: JobId) -> Result<Option<SearchResult>, StoreError> {
        let is_damaged = ANALYSIS.is_damaged();
        let condition = format!("position = ? AND profile = ? AND NOT {is_damaged}");
        let sql = format!("SELECT findings FROM analysis WHERE {condition}");
        let values = params![id.key.0.cast_signed(), id.profile.to_string()];
        let found: Option<(Vec<u8>,)> = self.db.first(&sql, values)?;
        Ok(found.and_then(|it| SearchResult::unpack(&it.0)))
    }

    pub(super) fn keep_search(
        &self,
        key: PositionKey,
        found: &SearchResult,
    ) -> Result<(), StoreError> {
        let (position, profile) = (key.0.cast_signed(), found.profile().to_string());
        ANALYSIS.replace(&self.db, params![position, profile, found.pack()])
    }
}

pub(super) fn digest(value: &impl Serialize) -> anyhow::Result<String> {
    use sha2::Digest;
    Ok(format!("{:.24x}", sha2::Sha256::digest(json(value)?)))
}

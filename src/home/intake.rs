//! Taking an event or an archive from elsewhere into a home. The original stays as it is.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, bail, ensure};
use tempfile::TempDir;

use super::{HomeFolder, Listing};
use crate::archive::Archive;
use crate::store::Reader;
use crate::store::bundle::{self, Bundle};
use crate::store::database::Format;
use crate::store::folder::{self, LICHESS_TOKEN, PEOPLE, SET_UP};
use crate::store::schema::{archive, event};
use fairwatch_words::message;

/// A copy that has been checked, and is not yet in place.
pub enum Arrival {
    Event(TempDir, Listing),
    Archive(TempDir),
}

impl Arrival {
    /// A data folder, an archive or a bundle on this machine.
    pub fn from_path(path: &Path, home: &HomeFolder) -> anyhow::Result<Self> {
        let shown = path.display().to_string();
        if !path.is_dir() {
            let file = File::open(path).context(message!("home-nothing-there", path = shown))?;
            return Self::from_bundle(&file, home);
        }
        let mut formats = [&event::FORMAT, &archive::FORMAT].into_iter();
        let Some(format) = formats.find(|it| path.join(it.file).exists()) else {
            bail!(message!("home-no-data-folder", path = shown));
        };
        let draft = home.draft()?;
        Bundle::of(format, path, draft.path())?.copy(draft.path())?;
        // No bundle has these, since it may travel.
        for name in [PEOPLE, LICHESS_TOKEN, SET_UP] {
            if path.join(name).exists() {
                fs::copy(path.join(name), draft.path().join(name))?;
            }
        }
        Self::of(format, draft)
    }

    pub fn from_bundle(file: &File, home: &HomeFolder) -> anyhow::Result<Self> {
        let draft = home.draft()?;
        let format = bundle::restore(file, draft.path())?;
        Self::of(format, draft)
    }

    fn of(format: &Format, draft: TempDir) -> anyhow::Result<Self> {
        if format.file == archive::FORMAT.file {
            return Ok(Self::Archive(draft));
        }
        let settings = Reader::open(draft.path())?.settings()?;
        let name = settings.and_then(|it| it.event.name).unwrap_or_default();
        Ok(Self::Event(draft, Listing::named(&name)))
    }
}

impl HomeFolder {
    /// Puts an archive in the place of the home's, which must hold nothing that its events cannot give again.
    /// One that cannot be read is set aside.
    pub fn replace_archive(&self, new: TempDir, folder: &Path) -> anyhow::Result<()> {
        if Archive::read(folder).is_err() && folder.exists() {
            self.set_aside(folder)?;
        }
        let old = Archive::create(folder, None)?;
        let own: Vec<String> = self
            .ids()?
            .iter()
            .map(|it| Self::name_in_archive(it))
            .collect();
        let is_own = old.parts()?.iter().all(|it| own.contains(&it.outline.file));
        ensure!(
            is_own && old.log()?.is_empty() && old.case_files()?.is_empty(),
            message!("home-season-in-use")
        );
        drop(old);
        // The archive may lie on another disk than the home.
        let draft = folder::scratch(folder)?;
        for (path, name) in folder::files(new.path(), ".")? {
            folder::write(&draft.path().join(name), File::open(path)?)?;
        }
        bundle::lay_ready(draft, folder, &[])?;
        Archive::create(folder, None).map(drop)
    }
}

//! A home: one folder with the data folders of many events, and the archive of their season.

mod intake;
mod listing;

pub use intake::Arrival;
pub use listing::Listing;

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use url::Url;

use crate::config::{Config, Role};
use crate::store::folder;
use crate::store::schema::{archive, event};
use fairwatch_io::private::{create_private_folder, write_private_file};

const EVENTS: &str = "events";
const SEASON: &str = "season";
const DAMAGED: &str = "damaged";
const CONFIGURATION: &str = "fairwatch.toml";
const LOCK: &str = "home.lock";
/// Where whoever holds the lock is listening.
const ADDRESS: &str = "address";
const LONGEST_ID: usize = 64;
const LONGEST_STEM: usize = 40;
/// The upgrade of a large archive comes before the address, and takes minutes.
const LONGEST_START: Duration = Duration::from_secs(600);

#[derive(Debug, Clone)]
pub struct HomeFolder(PathBuf);

pub enum Claim {
    /// It lasts for as long as the file is open.
    Won(File),
    ServedAt(Url),
}

impl HomeFolder {
    pub fn at(path: &Path) -> anyhow::Result<Self> {
        let name = path.display();
        for format in [&event::FORMAT, &archive::FORMAT] {
            ensure!(
                !path.join(format.file).exists(),
                "{name} holds one {}, and a home holds many. Give --home a new folder, and take \
                 this one in on its first page",
                format.kind
            );
        }
        Ok(Self(std::path::absolute(path)?))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Its own file of settings, if it has one.
    pub fn configuration(&self) -> Option<PathBuf> {
        Some(self.0.join(CONFIGURATION)).filter(|it| it.exists())
    }

    /// Refuses the settings that can only be meant for one event.
    pub fn settings(&self, mut config: Config) -> anyhow::Result<Config> {
        let event = &config.event;
        ensure!(
            event.name.is_none() && event.sources.is_empty() && event.players.is_none(),
            "name, sources and players in [event] would hold for every event of the home. Leave \
             them out, and give them under each event's Set-up"
        );
        let mut tokens = config.web.tokens.iter();
        if let Some(token) = tokens.find(|it| !matches!(it.role, Role::Officer | Role::Metrics)) {
            bail!(
                "the [[web.token]] named {:?} would be {} of every event of the home. Leave it out, \
                 and add that person under their event's Set-up",
                token.name,
                token.role
            );
        }
        config.event.data.clone_from(&self.0);
        (config.season.archive).get_or_insert_with(|| self.0.join(SEASON));
        config.home = Some(self.0.clone());
        Ok(config)
    }

    /// The home's settings, for one of its events.
    pub fn settings_of(&self, id: &str, home: &Config) -> Config {
        let mut config = home.clone();
        config.event.data = self.event(id);
        for link in (config.receivers.iter_mut()).filter_map(|it| it.dashboard_url.as_mut()) {
            *link = format!("{}/{EVENTS}/{id}/", link.trim_end_matches('/'));
        }
        config
    }

    /// If another program has the home, this waits until that one says where it listens.
    pub async fn claim(&self) -> anyhow::Result<Claim> {
        let unusable = || format!("cannot use the home {}", self.0.display());
        create_private_folder(&self.0.join(EVENTS)).with_context(unusable)?;
        let lock = File::create(self.0.join(LOCK)).with_context(unusable)?;
        let (address, deadline) = (
            self.0.join(ADDRESS),
            tokio::time::Instant::now() + LONGEST_START,
        );
        while tokio::time::Instant::now() < deadline {
            match lock.try_lock() {
                Ok(()) => {
                    folder::remove(&address)?;
                    folder::sweep(&self.0.join(EVENTS), &[]).with_context(unusable)?;
                    return Ok(Claim::Won(lock));
                }
                Err(TryLockError::WouldBlock) => {}
                Err(TryLockError::Error(error)) => return Err(error).with_context(unusable),
            }
            // One that has only just won must have time to remove the address of an earlier run.
            tokio::time::sleep(Duration::from_millis(200)).await;
            if let Ok(text) = fs::read_to_string(&address) {
                return Ok(Claim::ServedAt(text.parse().with_context(unusable)?));
            }
        }
        bail!(
            "{}: another fairwatch has it, and does not answer",
            unusable()
        )
    }

    pub fn announce(&self, address: &Url) -> std::io::Result<()> {
        write_private_file(&self.0.join(ADDRESS), address.as_str().as_bytes())
    }

    pub fn event(&self, id: &str) -> PathBuf {
        self.0.join(EVENTS).join(id)
    }

    /// What the archive calls an event's folder. It stays the same when the home is moved.
    pub fn name_in_archive(id: &str) -> String {
        format!("{EVENTS}/{id}")
    }

    /// Each folder among the events is one, and its name is the id.
    pub fn ids(&self) -> std::io::Result<Vec<String>> {
        let mut ids = Vec::new();
        for path in folder::children(&self.0.join(EVENTS))? {
            let id = path.file_name().unwrap_or_default().to_string_lossy();
            let is_plain = |it: char| it.is_ascii_alphanumeric() || "-_".contains(it);
            if !path.is_dir() || id.starts_with('.') {
                continue;
            } else if id.len() <= LONGEST_ID && id.chars().all(is_plain) {
                ids.push(id.into_owned());
            } else {
                tracing::warn!(
                    "{} is passed over: an event's folder needs a name of at most {LONGEST_ID} \
                     letters from a to z, digits and hyphens",
                    path.display()
                );
            }
        }
        Ok(ids)
    }

    /// Moves a whole folder into place in one step, and gives its id.
    pub fn add(&self, draft: tempfile::TempDir, listing: &Listing) -> anyhow::Result<String> {
        let id = new_id(&listing.name);
        listing.write(draft.path())?;
        fs::rename(draft.path(), self.event(&id))?;
        Ok(id)
    }

    /// For an event that is not yet in place. One that a kill leaves goes at the next start.
    pub fn draft(&self) -> std::io::Result<tempfile::TempDir> {
        // Among the events, which only this user can enter.
        folder::scratch(&self.0.join(EVENTS))
    }

    /// Where folders that cannot be read are kept.
    pub fn damaged(&self) -> PathBuf {
        self.0.join(DAMAGED)
    }

    pub fn set_aside(&self, folder: &Path) -> anyhow::Result<()> {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let to = self.damaged().join(new_id(&name));
        let (from, shown) = (folder.display(), to.display());
        let moved = create_private_folder(&self.damaged()).and_then(|()| fs::rename(folder, &to));
        moved.with_context(|| format!("cannot move {from} to {shown}"))?;
        tracing::warn!("{from} cannot be read, and was moved to {shown}");
        Ok(())
    }

    /// The event is gone in one step, whatever is left to delete.
    pub fn remove(&self, id: &str) -> std::io::Result<()> {
        let draft = self.draft()?;
        fs::rename(self.event(id), draft.path().join(id))?;
        draft.close()
    }
}

/// It shows whose folder it is, and cannot be guessed from the name.
fn new_id(name: &str) -> String {
    let mut stem = folder::plain_name(name);
    stem.truncate(LONGEST_STEM);
    folder::plain_name(&format!("{stem} {:010x}", rand::random::<u64>() >> 24))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_is_a_plain_folder_name_whatever_the_event_is_called() {
        let stem = |name: &str| {
            let id = new_id(name);
            id[..id.len() - 10].to_owned()
        };
        assert_eq!(stem("Köln Open 2027"), "koln-open-2027-");
        assert_eq!(stem("../CON: <x>"), "con-x-");
        assert_eq!(stem(&"x".repeat(300)), "x".repeat(LONGEST_STEM) + "-");
        assert_eq!(stem("…"), "");
        assert_ne!(new_id("Open"), new_id("Open"));
    }
}

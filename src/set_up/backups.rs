//! Backups that are asked for on the page: one now, or regular ones into a folder.

use std::fs::{self, File};
use std::io;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Trust;
use crate::config::Config;
use crate::handover;
use crate::runtime::View;
use crate::store::bundle::Bundle;
use crate::store::folder;
use crate::store::schema::event::FORMAT;
use fairwatch_core::monitor::EventView;
use fairwatch_io::private::{create_private_folder, write_private_file};
use fairwatch_io::reach::Reach;
use fairwatch_words::message;

/// So many of a plan's backups are kept.
pub const KEPT: usize = 12;
const MINUTES: RangeInclusive<u32> = 5..=1440;
const NAME_CHARS: usize = 40;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Plan {
    pub folder: PathBuf,
    pub minutes: u32,
    pub trust: Trust,
    /// Begins the name of each file. It is this plan's alone, since events may share a folder.
    stem: String,
    pub last: Option<Made>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Made {
    pub at: Timestamp,
    /// Counts that tell whether the event has changed since.
    extent: [usize; 4],
}

impl Plan {
    /// Makes the folder, and tries whether it can be written.
    pub fn new(
        (folder, minutes): (&Path, u32),
        trust: Trust,
        event: &str,
        config: &Config,
    ) -> anyhow::Result<Self> {
        let (least, most) = MINUTES.into_inner();
        ensure!(
            MINUTES.contains(&minutes),
            message!("backup-bad-interval", least, most)
        );
        ensure!(folder.is_absolute(), message!("backup-partial-path"));
        let plan = Self {
            folder: folder.to_owned(),
            minutes,
            trust,
            stem: format!("{}-{}", slug(event), &fairwatch_io::random_hex()[..8]),
            last: None,
        };
        let real = plan.real_folder(config)?;
        let tried = create_private_folder(&real).and_then(|()| tempfile::tempfile_in(&real));
        tried.with_context(|| plan.unwritable())?;
        Ok(plan)
    }

    /// A change of the interval keeps the earlier backups in the rotation.
    #[must_use]
    pub fn after(self, earlier: Option<&Self>) -> Self {
        match earlier {
            Some(earlier) => Self {
                stem: earlier.stem.clone(),
                ..self
            },
            None => self,
        }
    }

    pub fn is_behind(&self, view: &EventView) -> bool {
        self.last.is_none_or(|last| last.extent != extent(view))
    }

    /// Writes one backup, and only then deletes the oldest.
    pub fn carry_out(&self, view: &View, config: &Config) -> anyhow::Result<Made> {
        let (real, at) = (self.real_folder(config)?, Timestamp::now());
        // To make it again would put the backups of an unplugged stick on this disk.
        let shown = self.folder.display().to_string();
        ensure!(real.is_dir(), message!("backup-no-folder", folder = shown));
        let stem = self.stem_for(&config.event.data)?;
        let name = format!("{stem}-{}.zip", at.strftime("%Y%m%d-%H%M%SZ"));
        let packed = pack(view, config)?;
        let written = write_private_file(&real.join(&name), packed);
        let pruned = written.and_then(|()| prune(&real, &stem, &name));
        pruned.with_context(|| self.unwritable())?;
        let extent = extent(view);
        Ok(Made { at, extent })
    }

    /// A copy of the data folder has the plan too, and must not delete the original's backups.
    fn stem_for(&self, data: &Path) -> io::Result<String> {
        let place = crc32fast::hash(data.canonicalize()?.as_os_str().as_encoded_bytes());
        Ok(format!("{}{place:08x}", self.stem))
    }

    fn real_folder(&self, config: &Config) -> anyhow::Result<PathBuf> {
        let real = self.trust.reach(config).resolve(&self.folder)?;
        let elsewhere = Reach {
            closed: vec![config.event.data.clone()],
            ..Reach::default()
        };
        let real = elsewhere.resolve(&real).ok();
        real.context(message!("backup-in-data-folder"))
    }

    fn unwritable(&self) -> fairwatch_words::Message {
        let folder = self.folder.display().to_string();
        message!("backup-unwritable", folder)
    }
}

/// The event's bundle, in a file without a name. As in a handover, no source's secret is in it.
pub fn pack(view: &View, config: &Config) -> anyhow::Result<File> {
    let data = &config.event.data;
    let sources = handover::sources(view, data, &config.event.sources)?;
    let bundle = Bundle::of(&FORMAT, data, data)?.with_sources(&sources)?;
    bundle.into_backup(data)
}

fn extent(view: &EventView) -> [usize; 4] {
    let plies = view.games.values().map(|it| it.game.plies.len()).sum();
    let in_play = view.games.values().filter(|it| it.is_in_play()).count();
    let pending = view.standings.pending_positions;
    [view.log.len(), plies, in_play, pending]
}

/// The newest stays whatever its name, as after a clock that was put back.
fn prune(folder: &Path, stem: &str, newest: &str) -> io::Result<()> {
    let mut earlier = folder::children(folder)?;
    earlier.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let time = name
            .strip_prefix(stem)
            .and_then(|it| it.strip_suffix("Z.zip"));
        time.is_some() && name != newest
    });
    (earlier.iter().rev().skip(KEPT - 1)).try_for_each(fs::remove_file)
}

fn slug(event: &str) -> String {
    let whole = folder::plain_name(&format!("fairwatch {event}"));
    whole.chars().take(NAME_CHARS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_oldest_of_a_plans_own_backups_go() {
        let folder = tempfile::tempdir().unwrap();
        let own = |day: usize| format!("open-1-202601{day:02}-120000Z.zip");
        let others = ["open-1-notes.zip", "open-2-20250101-120000Z.zip"].map(String::from);
        for name in (1..=KEPT + 2).map(own).chain(others.clone()) {
            fs::write(folder.path().join(name), "").unwrap();
        }
        prune(folder.path(), "open-1", &own(1)).unwrap();
        let kept = [1].into_iter().chain(4..=KEPT + 2).map(own).chain(others);
        let kept = Vec::from_iter(kept.map(|it| folder.path().join(it)));
        assert_eq!(folder::children(folder.path()).unwrap(), kept);
    }

    #[test]
    fn an_events_name_cannot_lead_out_of_the_folder() {
        assert_eq!(slug("../Höhe: Open/26"), "fairwatch-hohe-open-26");
    }
}

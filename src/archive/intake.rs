//! Taking files and data folders in, as parts of events.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;

use anyhow::Context;
use jiff::Timestamp;
use rusqlite::params;
use serde::{Deserialize, Serialize};

use super::Archive;
use super::database::{digest, parse};
use crate::config::Config;
use crate::event::{Event, EventSettings, PlayerList};
use crate::feed;
use crate::game::GameUpdate;
use crate::judges::Judge;
use crate::monitor::StoredEvent;
use crate::runtime::ListFile;
use crate::season::events::{self, Outline};
use crate::store::Reader;
use crate::store::folder::DATABASE;

#[derive(Debug, Clone)]
pub struct Part {
    /// A later part has a higher one, and a part that changes gets a new one.
    pub id: i64,
    pub is_folder: bool,
    pub outline: Outline,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Content {
    Games {
        updates: Vec<GameUpdate>,
        list: Option<Box<PlayerList>>,
    },
    /// With all that its arbiters noted and corrected.
    Folder(Box<StoredEvent>),
}

impl Content {
    fn outline(&self, file: &str) -> Outline {
        match self {
            Self::Games { updates, .. } => Outline::of(file, updates.iter()),
            Self::Folder(event) => {
                Outline::of(file, event.journal.snapshots.values().map(|it| &it.update))
            }
        }
    }
}

impl Archive {
    pub fn is_data_folder(path: &Path) -> bool {
        path.join(DATABASE).exists()
    }

    /// Takes a PGN file or a data folder. Says whether it was news.
    pub fn take(&self, path: &Path, config: &Config) -> anyhow::Result<bool> {
        let path = std::path::absolute(path)?;
        let file = path.display().to_string();
        if Self::is_data_folder(&path) {
            return self
                .take_folder(&path, &file, config)
                .with_context(|| file.clone());
        }
        let updates = feed::read_file(&path)?;
        let texts: Vec<&String> = updates.iter().map(|it| &it.pgn).collect();
        let list = config.event.players.as_deref();
        let list_bytes = list
            .map(|it| std::fs::read(it).with_context(|| format!("cannot read {}", it.display())))
            .transpose()?;
        let games_digest = digest(&texts)?;
        let own_digest = games_digest
            + &list_bytes
                .map(|it| crc32fast::hash(&it).to_string())
                .unwrap_or_default();
        self.take_unless_known(&file, &own_digest, || {
            let parts = events::parts(&file, updates)
                .into_iter()
                .map(|(outline, updates)| {
                    let list = list
                        .map(|it| list_for(it, &updates))
                        .transpose()?
                        .map(Box::new);
                    Ok((outline, Content::Games { updates, list }))
                });
            parts.collect()
        })
    }

    fn take_folder(&self, path: &Path, file: &str, config: &Config) -> anyhow::Result<bool> {
        let reader = Reader::open(path)?;
        let event = reader.stored_event()?;
        let own_digest = digest(&(&event.journal, &event.alerts))?;
        self.take_unless_known(file, &own_digest, || {
            if let Some(theirs) = reader.judges()?.into_iter().next() {
                let is_free =
                    config.analysis.engine.is_none() && config.analysis.records.is_empty();
                if is_free && self.judge()?.is_none() {
                    self.keep_judge(&Judge::built_in(
                        theirs.engine.clone(),
                        config.analysis.judge.unwrap_or(theirs.depth),
                    ))?;
                }
                match self.judge()?.filter(|ours| ours.engine == theirs.engine) {
                    Some(_) => {
                        reader.for_each_search(|key, result| Ok(self.keep_search(key, &result)?))?
                    }
                    None => tracing::warn!(
                        "{file}: its analysis is not by the archive's engine, and is not used"
                    ),
                }
            }
            let content = Content::Folder(event.into());
            Ok(vec![(content.outline(file), content)])
        })
    }

    /// The same games with no player list are known too, since their digest begins the other's.
    fn take_unless_known(
        &self,
        file: &str,
        own_digest: &str,
        read: impl FnOnce() -> anyhow::Result<Vec<(Outline, Content)>>,
    ) -> anyhow::Result<bool> {
        if !self
            .rows(
                "SELECT 1 FROM files WHERE digest >= ?1 AND digest < ?1 || 'g'",
                [own_digest],
                |_| Ok(()),
            )?
            .is_empty()
        {
            return Ok(false);
        }
        self.atomically(|| {
            let new = read()?;
            let old = self.parts_where("WHERE outline ->> 'file' = ?", [file])?;
            for id in corrected(&old, &new) {
                self.remove_part(id)?;
            }
            for (outline, content) in &new {
                self.keep_part(outline, content)?;
            }
            self.run(
                "REPLACE INTO files VALUES (?, ?)",
                [&digest(&(self.salt()?, file))?, own_digest],
            )?;
            Ok(true)
        })
    }

    fn keep_part(&self, outline: &Outline, content: &Content) -> anyhow::Result<()> {
        let mut packer = zstd::Encoder::new(Vec::new(), 3)?;
        packer.include_checksum(true)?;
        packer.write_all(&serde_json::to_vec(content)?)?;
        let values = params![
            matches!(content, Content::Folder(_)),
            serde_json::to_string(outline)?
        ];
        self.run(
            "INSERT INTO parts (is_folder, outline) VALUES (?, ?)",
            values,
        )?;
        self.run(
            "INSERT INTO contents VALUES (last_insert_rowid(), ?)",
            [packer.finish()?],
        )
        .map(drop)
    }

    pub fn remove_part(&self, id: i64) -> anyhow::Result<()> {
        self.run("DELETE FROM parts WHERE id = ?", [id])?;
        self.run("DELETE FROM contents WHERE part = ?", [id])
            .map(drop)
    }

    pub fn replace_part(&self, part: &Part, file: &str, content: &Content) -> anyhow::Result<Part> {
        self.remove_part(part.id)?;
        let outline = content.outline(file);
        self.keep_part(&outline, content)?;
        Ok(Part {
            id: self.connection.last_insert_rowid(),
            outline,
            is_folder: part.is_folder,
        })
    }

    pub fn parts(&self) -> anyhow::Result<Vec<Part>> {
        self.parts_where("", [])
    }

    fn parts_where(
        &self,
        condition: &str,
        values: impl rusqlite::Params,
    ) -> anyhow::Result<Vec<Part>> {
        let sql = format!("SELECT id, is_folder, outline FROM parts {condition} ORDER BY id");
        self.rows(&sql, values, |row| {
            Ok(Part {
                id: row.get(0)?,
                is_folder: row.get(1)?,
                outline: parse(row, 2)?,
            })
        })
    }

    /// As JSON.
    pub fn text_of(&self, part: &Part) -> anyhow::Result<String> {
        let unpack = |row: &rusqlite::Row<'_>| {
            Ok(String::from_utf8(zstd::decode_all(
                row.get_ref(0)?.as_blob()?,
            )?)?)
        };
        let text = self
            .rows(
                "SELECT packed FROM contents WHERE part = ?",
                [part.id],
                unpack,
            )
            .and_then(|mut it| it.pop().context("it is missing"));
        text.with_context(|| format!("the archive's copy of {} is damaged", part.outline.file))
    }

    pub fn content(&self, part: &Part) -> anyhow::Result<Content> {
        Ok(serde_json::from_str(&self.text_of(part)?)?)
    }
}

/// The earlier parts of a file that its new ones correct. Those of other events or other rounds stay,
/// since one name may be used for each week's file.
fn corrected(old: &[Part], new: &[(Outline, Content)]) -> Vec<i64> {
    let all: Vec<&Outline> = old
        .iter()
        .map(|it| &it.outline)
        .chain(new.iter().map(|it| &it.0))
        .collect();
    let of_events = events::events(&all).into_iter().flat_map(|event| {
        let (earlier, later): (Vec<usize>, Vec<usize>) =
            event.iter().partition(|&&at| at < old.len());
        let rounds: BTreeSet<u32> = later
            .iter()
            .flat_map(|&at| all[at].rounds.clone())
            .collect();
        let is_covered = |at: &usize| {
            let has_common_game = || later.iter().any(|&it| all[it].shares_a_game_with(all[*at]));
            if all[*at].rounds.is_empty() {
                has_common_game()
            } else {
                all[*at].rounds.is_subset(&rounds)
                    && later
                        .iter()
                        .any(|&it| all[it].shares_a_player_with(all[*at]))
            }
        };
        earlier
            .into_iter()
            .filter(is_covered)
            .map(|at| old[at].id)
            .collect::<Vec<_>>()
    });
    of_events.collect()
}

/// Of FIDE's list, only these games' players are kept.
fn list_for(path: &Path, updates: &[GameUpdate]) -> anyhow::Result<PlayerList> {
    let mut event = Event::new(EventSettings::default());
    event.handle_updates(updates.to_vec(), Timestamp::now());
    ListFile::on_disk(path).read(&event.seats(0))
}

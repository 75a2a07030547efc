//! Taking files, data folders and bundles in. Adding may correct a game, and never takes one away.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use jiff::Timestamp;
use rusqlite::params;
use tempfile::TempDir;

use super::database::digest;
use super::{Archive, Content, Part};
use crate::list_file::ListFile;
use crate::personal::OpenCases;
use crate::store::folder::DATABASE;
use crate::store::schema::archive::FILES;
use crate::store::schema::event;
use crate::store::{Reader, bundle};
use fairwatch_chess::GameUpdate;
use fairwatch_core::event::{Event, EventSettings, PlayerList};
use fairwatch_core::monitor::StoredEvent;
use fairwatch_core::season::erasure::Subject;
use fairwatch_core::season::outline::{self, Outline};
use fairwatch_core::season::revision::Revision;
use fairwatch_words::{Message, message};

#[derive(Debug, Clone)]
pub struct Input {
    pub path: PathBuf,
    /// What the archive calls it. A file that comes again under its name corrects itself.
    pub name: String,
}

/// What has come in during one run.
pub(super) struct Intake<'a> {
    archive: &'a Archive,
    players: Option<&'a Path>,
    pub corrected: usize,
    pub notes: Vec<Message>,
    /// Data folders, whose analysis is taken once the judge is known.
    pub folders: Vec<Input>,
    unpacked: Vec<TempDir>,
}

type NewPart = (Outline, Content);

impl Input {
    pub fn at(path: &Path) -> std::io::Result<Self> {
        let path = std::path::absolute(path)?;
        let name = path.display().to_string();
        Ok(Self { path, name })
    }

    pub fn is_data_folder(path: &Path) -> bool {
        path.join(DATABASE).exists()
    }
}

impl Archive {
    /// How far a home's event had come when it was last added.
    pub fn revision_of(&self, folder: &str) -> anyhow::Result<Option<String>> {
        self.get(&self.revision_key(folder)?)
    }

    pub fn keep_revision(&self, folder: &str, revision: &str) -> anyhow::Result<()> {
        self.set(&self.revision_key(folder)?, &revision)
    }

    /// A folder's name may be a person's.
    fn revision_key(&self, folder: &str) -> anyhow::Result<String> {
        Ok(format!("revision {}", digest(&(self.salt()?, folder))?))
    }
}

impl<'a> Intake<'a> {
    pub fn new(archive: &'a Archive, players: Option<&'a Path>) -> Self {
        Self {
            archive,
            players,
            corrected: 0,
            notes: Vec::new(),
            folders: Vec::new(),
            unpacked: Vec::new(),
        }
    }

    /// Says whether it was new or changed.
    pub fn take(&mut self, input: &Input) -> anyhow::Result<bool> {
        let (archive, name) = (self.archive, || input.name.clone());
        if Input::is_data_folder(&input.path) {
            return self.take_folder(input.clone()).with_context(name);
        }
        let file = input
            .path
            .is_file()
            .then(|| File::open(&input.path).ok())
            .flatten();
        if let Some(file) = file.filter(|it| bundle::format_of(it).is_some()) {
            let unpacked =
                bundle::unpack(&event::FORMAT, &file, &archive.folder).with_context(name)?;
            let path = unpacked.path().to_owned();
            self.unpacked.push(unpacked);
            return self
                .take_folder(Input { path, name: name() })
                .with_context(name);
        }
        let updates = fairwatch_feed::read_file_as(&input.path, &input.name)?;
        let own_digest = digest(&Vec::from_iter(updates.iter().map(|it| &it.pgn)))?;
        archive.atomically(|| {
            let is_new = self.unless_known(&input.name, &own_digest, |intake, before| {
                intake.take_games(&input.name, updates, (&own_digest, before))
            })?;
            Ok(self.take_list(&own_digest)? || is_new)
        })
    }

    /// `take` is given the digest that the file had before.
    fn unless_known(
        &mut self,
        file: &str,
        own_digest: &str,
        take: impl FnOnce(&mut Self, Option<String>) -> anyhow::Result<()>,
    ) -> anyhow::Result<bool> {
        let (archive, db) = (self.archive, &self.archive.db);
        let path_digest = digest(&(archive.salt()?, file))?;
        let sql = "SELECT digest FROM files WHERE path_digest = ?";
        let before: Option<String> = db.first(sql, [&path_digest])?.map(|(it,)| it);
        if before.as_deref() == Some(own_digest) {
            return Ok(false);
        }
        let is_new = before.is_some() || !db.has("files WHERE digest = ?", [own_digest])?;
        archive.atomically(|| {
            if is_new {
                take(self, before)?;
            }
            FILES.replace(db, [&path_digest, own_digest])?;
            Ok(is_new)
        })
    }

    fn take_games(
        &mut self,
        file: &str,
        updates: Vec<GameUpdate>,
        (own_digest, before): (&str, Option<String>),
    ) -> anyhow::Result<()> {
        let archive = self.archive;
        let splits = archive.splits()?;
        let parts = outline::parts(file, updates, &Vec::from_iter(&splits)).into_iter();
        let list = || None;
        let mut new: Vec<NewPart> = parts
            .map(|(it, updates)| {
                (
                    it,
                    Content::Games {
                        updates,
                        list: list(),
                    },
                )
            })
            .collect();
        let file = self.erase_from(file, &mut new)?;

        // What the file had before, also if that first came under another name.
        let condition = "WHERE NOT is_folder AND (outline ->> 'file' = ? OR digest = ?)";
        let parts_before = match before {
            Some(before) => archive.parts_where(condition, params![file, before])?,
            None => Vec::new(),
        };
        let mut earlier = Vec::new();
        for part in parts_before {
            if !new.iter().any(|it| part.outline.may_overlap(&it.0)) {
                continue;
            }
            let Content::Games { updates, list } = archive.content(&part)? else {
                continue;
            };
            match new.iter().position(|it| games_of(&it.1) == updates) {
                Some(unchanged) => {
                    let (outline, digest) = (new.remove(unchanged).0, own_digest.to_owned());
                    archive.describe_part(&Part {
                        outline,
                        digest,
                        ..part
                    })?;
                }
                None => earlier.push((part, updates, list)),
            }
        }
        let (mut lists, mut kept) = (Vec::new(), 0);
        let revised = new.iter().filter(|_| !earlier.is_empty());
        let mut revision = Revision::new(revised.flat_map(|it| games_of(&it.1)));
        for (part, mut updates, list) in earlier {
            let count = updates.len();
            updates.retain(|it| !revision.replaces(it));
            if updates.len() < count {
                archive.remove_part(part.id)?;
                lists.extend(list.clone().map(|it| (part.outline.clone(), it)));
                kept += updates.len();
                if !updates.is_empty() {
                    let rest = Content::Games { updates, list };
                    archive.keep_part(&part.digest, &rest.outline(&part.outline.file), &rest)?;
                }
            }
        }
        self.corrected += revision.corrected;
        self.notes
            .extend((kept > 0).then(|| message!("archive-games-kept", file, count = kept)));
        for (outline, mut content) in new {
            if let Content::Games { list, .. } = &mut content {
                *list = lists
                    .iter()
                    .rfind(|it| it.0.may_overlap(&outline))
                    .map(|it| it.1.clone());
            }
            archive.keep_part(own_digest, &outline, &content)?;
        }
        Ok(())
    }

    /// Takes out those who were erased. Gives the file's name, which may have been theirs.
    fn erase_from(&mut self, file: &str, parts: &mut [NewPart]) -> anyhow::Result<String> {
        let (mut erasures, mut file) = (self.archive.erasures()?, file.to_owned());
        for erasure in &mut erasures {
            let mut found = Subject::default();
            for (_, content) in parts.iter_mut() {
                found.absorb(content.erase(erasure, &Subject::default())?);
            }
            if !found.names.is_empty() {
                erasure.learn(&found);
                file = erasure.pseudonym([&found, &found], [])?.in_prose(&file);
                for (outline, content) in parts.iter_mut() {
                    content.erase(erasure, &found)?;
                    *outline = content.outline(&file);
                }
                self.notes
                    .push(message!("archive-stays-erased", file, name = erasure.name));
            }
            let games = parts.iter().flat_map(|it| games_of(&it.1));
            let mut seats = games.flat_map(|it| fairwatch_chess::read_seats(&it.pgn));
            if let Some(seat) = seats.find(|it| erasure.may_be(&it.name, it.fide_id)) {
                self.notes
                    .push(message!("archive-may-be-erased", file, name = seat.name));
            }
        }
        if !erasures.is_empty() {
            self.archive.keep_erasures(&erasures)?;
        }
        Ok(file)
    }

    /// It goes by the games as the archive has them, so that nobody who was erased comes back.
    fn take_list(&self, games_digest: &str) -> anyhow::Result<bool> {
        let (archive, mut is_new) = (self.archive, false);
        let Some(path) = self.players else {
            return Ok(false);
        };
        for part in archive.parts_where("WHERE digest = ?", [games_digest])? {
            if let Content::Games { updates, list } = archive.content(&part)? {
                let new = self.list_for(path, &updates)?;
                if list.is_none_or(|old| old.digest != new.digest) {
                    let list = Some(new.into());
                    archive.remove_part(part.id)?;
                    archive.keep_part(
                        &part.digest,
                        &part.outline,
                        &Content::Games { updates, list },
                    )?;
                    is_new = true;
                }
            }
        }
        Ok(is_new)
    }

    /// Only these games' players are kept, since nobody else could be found in the archive to be erased.
    fn list_for(&self, path: &Path, updates: &[GameUpdate]) -> anyhow::Result<PlayerList> {
        let mut event = Event::new(EventSettings {
            erasures: self.archive.erasures()?,
            ..EventSettings::default()
        });
        event.handle_updates(updates.to_vec(), Timestamp::now());
        let seats = event.seats(0);
        let mut list = ListFile::on_disk(path).read(&seats)?;
        event.erase_from(&mut list);
        for warning in list.roster.keep_for(&seats) {
            tracing::warn!("{warning}");
        }
        Ok(list)
    }

    fn take_folder(&mut self, input: Input) -> anyhow::Result<bool> {
        let event = Reader::open(&input.path)?.stored_event()?;
        let held = OpenCases::of_archive(self.archive)?;
        for erasure in &event.settings.event.erasures {
            let name = held.0.iter().find(|it| erasure.knows(&it.0, it.1));
            ensure!(
                name.is_none(),
                message!("archive-erased-but-held", name = name.map(|it| &it.0))
            );
        }
        let own_digest = digest(&(&event.journal, &event.alerts))?;
        self.folders.push(input.clone());
        self.unless_known(&input.name, &own_digest, |intake, _| {
            let content = Content::Folder(event.into());
            let mut new = [(content.outline(&input.name), content)];
            let file = intake.erase_from(&input.name, &mut new)?;
            let ([(outline, content)], archive) = (new, intake.archive);
            for part in archive.parts_where("WHERE is_folder", [])? {
                if !part.outline.may_overlap(&outline) {
                    continue;
                }
                let known = archive.content(&part)?;
                if continues(&content, &known) {
                    archive.remove_part(part.id)?;
                } else if continues(&known, &content) {
                    intake.notes.push(message!(
                        "archive-older-copy",
                        file,
                        later = part.outline.file
                    ));
                    return Ok(());
                }
            }
            archive.keep_part(&own_digest, &outline, &content).map(drop)
        })
    }
}

fn games_of(content: &Content) -> &[GameUpdate] {
    match content {
        Content::Games { updates, .. } => updates,
        Content::Folder(_) => &[],
    }
}

fn continues(later: &Content, earlier: &Content) -> bool {
    matches!((later, earlier), (Content::Folder(a), Content::Folder(b)) if StoredEvent::continues(a, b))
}

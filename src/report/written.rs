//! The documents that lie in the data folder. Only what is listed here can be fetched.

use std::path::PathBuf;

use serde::Serialize;

use super::scans::ScanList;
use super::sections::Sections;
use super::{Reports, case, closing};
use fairwatch_core::monitor::EventView;
use fairwatch_words::{Message, message};

#[derive(Debug, Serialize, ts_rs::TS)]
#[ts(rename = "Paper")]
pub struct Document {
    pub kind: Kind,
    pub title: Message,
    pub section: Option<String>,
    /// The last that a report covers, or the one before a scan list's.
    #[serde(skip)]
    pub round: Option<u32>,
    /// Of a case file.
    pub seal: Option<String>,
    /// Empty for a case file that was written elsewhere.
    pub files: Vec<File>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PaperKind")]
pub enum Kind {
    Report,
    ScanList,
    Case,
    Closing,
}

#[derive(Debug, Serialize, ts_rs::TS)]
#[ts(rename = "PaperFile")]
pub struct File {
    pub label: Message,
    /// Within the folder of the reports, with slashes.
    pub name: String,
    /// A folder is to be sent as a ZIP file.
    #[serde(skip)]
    pub path: PathBuf,
}

impl Reports {
    pub fn cases_folder(&self) -> PathBuf {
        self.out.join(crate::store::folder::CASES)
    }

    /// Also those of a closing that was undone.
    pub fn closing_folders(&self) -> std::io::Result<Vec<PathBuf>> {
        let entries = self.out.read_dir().into_iter().flatten();
        let mut folders = entries
            .map(|it| Ok(it?.path()))
            .collect::<std::io::Result<Vec<_>>>()?;
        folders.retain(|it| it.join(closing::ARCHIVE).exists());
        Ok(folders)
    }

    /// Within each kind, the latest first.
    pub fn documents(&self, view: &EventView) -> anyhow::Result<Vec<Document>> {
        let mut all = Vec::new();
        let mut add = |kind, title, round, section: Option<&str>, files: &[PathBuf]| {
            let files = self.existing(files);
            let section = section.map(str::to_owned);
            all.extend((!files.is_empty()).then_some(Document {
                kind,
                title,
                section,
                round,
                seal: None,
                files,
            }));
        };
        let rounds = view.rounds.iter().rev().map(|round| Some(round.number));
        let sections = Sections::of(view);
        // Without an ended game, a report of the event is one of games that were taken out.
        let event = view.games.values().any(|it| it.ended).then_some(None);
        for round in event.into_iter().chain(rounds).chain([Some(0)]) {
            for section in [None].into_iter().chain(sections.named().map(Some)) {
                let folder = self.folder(section);
                let title = |round| message!("paper-round", round);
                let path = folder.join(Self::stem(round));
                let files = ["html", "csv", "pgn", "json"].map(|end| path.with_extension(end));
                let whole = message!("paper-document-event");
                add(
                    Kind::Report,
                    round.map_or(whole, title),
                    round,
                    section,
                    &files,
                );
                if let Some(next) = round.map(|round| round.saturating_add(1)) {
                    let files = [folder.join(ScanList::file(next))];
                    add(Kind::ScanList, title(next), round, section, &files);
                }
            }
        }
        let closed = view.closing().map(|entry| closing::folder(self, entry));
        if let Some(folder) = closed.filter(|it| it.join(closing::REPORT).exists()) {
            for (title, name) in [
                ("paper-document-closing", closing::REPORT),
                ("paper-document-organiser", closing::FOR_ORGANISER),
                ("paper-document-archive", closing::ARCHIVE),
            ] {
                add(
                    Kind::Closing,
                    message!(title),
                    None,
                    None,
                    &[folder.join(name)],
                );
            }
        }
        for registered in case::register(&self.data)?.into_iter().rev() {
            let (number, player) = (registered.number, registered.player_id.as_str());
            let name = view.player(player).map_or("", |it| &it.name);
            let folder = self.cases_folder().join(case::folder_name(number));
            all.push(Document {
                kind: Kind::Case,
                title: message!("paper-case-heading", number, name),
                section: None,
                round: None,
                seal: Some(registered.seal),
                files: self.existing(&[folder.join(case::PAGE), folder]),
            });
        }
        Ok(all)
    }

    fn existing(&self, paths: &[PathBuf]) -> Vec<File> {
        let files = paths.iter().filter(|it| it.exists()).filter_map(|path| {
            let within = path.strip_prefix(&self.out).ok()?.to_str()?;
            let name = within.replace('\\', "/") + if path.is_dir() { ".zip" } else { "" };
            let label = message!("paper-document-format", extension = name.rsplit('.').next());
            let path = path.clone();
            Some(File { label, name, path })
        });
        files.collect()
    }
}

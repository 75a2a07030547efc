//! What a home knows of an event without opening it. It names no person.

use std::path::Path;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::personal::in_folder;
use fairwatch_core::monitor::EventView;
use fairwatch_io::private::write_private_file;

const FILE: &str = "listing.json";

/// Without the file the event is opened, and the file is made again.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Listing {
    pub name: String,
    pub is_demo: bool,
    pub closed_at: Option<Timestamp>,
    pub last_day: Option<Date>,
    pub games: usize,
    pub open_alerts: usize,
    pub complaints: usize,
    pub open_complaints: usize,
    /// Differs whenever the event has something new for the archive.
    pub revision: String,
    /// The revision that the archive has. Only the archive keeps it, since a backup may take its place.
    #[serde(skip)]
    pub archived: Option<String>,
    /// It is closed and has nothing left to do, so a start leaves it alone. The counts are then current.
    pub is_resting: bool,
}

impl Listing {
    pub fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            ..Self::default()
        }
    }

    pub fn read(folder: &Path) -> Option<Self> {
        serde_json::from_slice(&std::fs::read(folder.join(FILE)).ok()?).ok()
    }

    pub fn write(&self, folder: &Path) -> std::io::Result<()> {
        write_private_file(&folder.join(FILE), &*serde_json::to_vec_pretty(self)?)
    }

    pub fn updated(&self, view: &EventView) -> Self {
        let (complaints, entries) = (view.complaints(), view.log.len());
        let moved_at = view.games.values().map(|it| it.moved_at).max();
        let is_analysed = view.standings.pending_positions == 0;
        Self {
            revision: format!("{entries} {} {is_analysed}", moved_at.unwrap_or_default()),
            name: view.name.clone(),
            closed_at: view.closing().map(|entry| entry.at),
            last_day: in_folder::last_day(view),
            games: view.standings.games,
            open_alerts: view.alerts.iter().filter(|it| it.is_open()).count(),
            complaints: complaints.len(),
            open_complaints: complaints.iter().filter(|it| it.is_open()).count(),
            ..self.clone()
        }
    }

    /// Whether the season lacks it. Made-up players stay out of the season.
    pub fn is_owed(&self) -> bool {
        let is_there = self.archived.as_ref() == Some(&self.revision);
        self.closed_at.is_some() && self.games > 0 && !self.is_demo && !is_there
    }
}

//! Player lists being read, away from the monitor's thread.

use std::path::{Path, PathBuf};

use tokio::task::JoinSet;

use super::ListFile;
use super::publisher::Reply;
use crate::event::Event;
use crate::event::PlayerList;
use crate::game::Seat;
use crate::store::folder::FIDE_LISTS;

pub(super) struct ListReader {
    /// Holds a copy of each FIDE list, named by its digest.
    copies: PathBuf,
    /// The digest of the FIDE list in use, and how many of the monitor's names were sought in it.
    done: (String, usize),
    readings: JoinSet<ListRead>,
}

pub(super) struct ListRead {
    pub list: anyhow::Result<PlayerList>,
    /// Who uploaded it, unless it was only read again for more names.
    pub request: Option<(String, Reply)>,
}

impl ListReader {
    pub fn new(data: &Path) -> Self {
        Self {
            copies: data.join(FIDE_LISTS),
            done: Default::default(),
            readings: JoinSet::new(),
        }
    }

    pub async fn next(&mut self) -> Option<ListRead> {
        self.readings.join_next().await?.ok()
    }

    pub fn read_now(&self, file: &ListFile, wanted: &[Seat]) -> anyhow::Result<PlayerList> {
        file.read_and_keep(wanted, &self.copies)
    }

    pub fn read(&mut self, file: ListFile, wanted: Vec<Seat>, request: Option<(String, Reply)>) {
        let copies = self.copies.clone();
        self.readings.spawn_blocking(move || ListRead {
            list: file.read_and_keep(&wanted, &copies),
            request,
        });
    }

    /// Makes [`Self::look_up_new_names`] begin again with the first name.
    pub fn reset(&mut self) {
        self.done = Default::default();
    }

    pub fn look_up_new_names(&mut self, event: &Event) {
        let Some(list) = event
            .lists()
            .fide_list()
            .filter(|_| self.readings.is_empty())
        else {
            return;
        };
        if self.done.0 != list.digest {
            self.done = (list.digest.clone(), 0);
        }
        let mut wanted = event.seats(self.done.1);
        self.done.1 += wanted.len();
        wanted.retain(|seat| list.roster.needs_search(seat));
        if !wanted.is_empty() {
            self.read(
                ListFile::OnDisk(self.copies.join(&list.digest)),
                wanted,
                None,
            );
        }
    }
}

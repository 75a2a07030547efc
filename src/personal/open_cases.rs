//! The people whose case is open somewhere else, and whose evidence must therefore stay here too.

use std::collections::BTreeSet;

use crate::archive::Archive;
use fairwatch_chess::{Name, NameMatch};
use fairwatch_core::event::PlayerId;
use fairwatch_core::monitor::EventView;

/// Ids differ from folder to folder, so people go by their names and FIDE ids.
#[derive(Debug, Clone, Default)]
pub struct OpenCases(pub Vec<(String, Option<u32>)>);

impl OpenCases {
    /// Those with an open complaint against them.
    pub fn of_event(view: &EventView) -> Self {
        let complaints = view.complaints();
        let open = complaints.iter().filter(|it| it.is_open());
        let players = open.filter_map(|it| view.player(it.form.player_id.as_str()));
        let names = players.flat_map(|it| it.names().map(|name| (name.clone(), it.fide_id)));
        Self(names.collect())
    }

    /// Those under a hold.
    pub fn of_archive(archive: &Archive) -> anyhow::Result<Self> {
        let mut names = Vec::new();
        for id in archive.held()? {
            if let Some(person) = archive.person(id.as_str())?.map(|it| it.person) {
                names.extend(person.names().map(|it| (it.clone(), person.fide_id)));
            }
        }
        Ok(Self(names))
    }

    /// A namesake counts too, unless their ids tell them apart.
    pub fn has(&self, name: &str, fide_id: Option<u32>) -> bool {
        let name = Name::new(name);
        self.0.iter().any(|it| match fide_id.zip(it.1) {
            Some((ours, theirs)) => ours == theirs,
            None => Name::new(&it.0).compare(&name) == NameMatch::Same,
        })
    }

    /// These people in the archive, and those whom it holds itself.
    pub fn with_held(&self, archive: &Archive) -> anyhow::Result<BTreeSet<PlayerId>> {
        let mut ids = archive.held()?;
        let keys = self
            .0
            .iter()
            .flat_map(|(name, fide_id)| (fide_id.iter().map(u32::to_string)).chain([name.clone()]));
        for key in keys {
            let people = archive.people_called(&key, u32::MAX)?.into_iter();
            let people = people.map(|it| it.person);
            let ours = people.filter(|it| it.names().any(|name| self.has(name, it.fide_id)));
            ids.extend(ours.map(|it| it.id));
        }
        Ok(ids)
    }
}

//! The player lists, oldest first. A new one never changes the rating of a game already begun.

use serde::{Deserialize, Serialize};

use super::spelling::Listing;
use super::{Identity, Spelling};
use crate::game::{Entrant, ListKind, Lookup, Name, NameMatch, Roster, Speed, fold_name};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct PlayerList {
    /// The file's name, for messages.
    pub name: String,
    /// Tells whether a file is one that was given before.
    pub digest: String,
    pub roster: Roster,
}

#[derive(Debug, Default)]
pub struct Lists(pub Vec<PlayerList>);

/// What each list has on one player.
#[derive(Debug, Default)]
pub struct Entries<'a> {
    found: Vec<Option<&'a Entrant>>,
    /// The entrants whom the name could mean, where no list can tell.
    pub candidates: Vec<&'a Entrant>,
}

impl Lists {
    /// Empties a list. It keeps its place, since games remember how many lists they knew.
    pub fn withdraw(&mut self, number: usize) {
        if let Some(list) = self.0.get_mut(number) {
            list.digest.clear();
            list.roster = Roster::new(ListKind::Fide, Vec::new());
        }
    }

    /// The newest list that says who takes part.
    pub fn entry_list(&self) -> Option<(usize, &Roster)> {
        let mut rosters = self.0.iter().map(|list| &list.roster).enumerate();
        rosters.rfind(|(_, roster)| roster.kind() == ListKind::Entries)
    }

    pub fn entries(&self, player: &Identity) -> Entries<'_> {
        let mut entries = Entries::default();
        for PlayerList { roster, .. } in &self.0 {
            let mut found = None;
            for name in &player.spellings {
                match roster.find(name, player.fide_id) {
                    Lookup::Found(entrant) => found = found.or(Some(entrant)),
                    Lookup::Ambiguous(candidates) => entries.candidates = candidates,
                    Lookup::Missing => {}
                }
            }
            entries.found.push(found);
        }
        if entries.newest().next().is_some() {
            entries.candidates.clear();
        }
        entries
    }

    pub(super) fn listing(&self, spelling: &Spelling) -> Listing {
        let mut listing = Listing::Unknown;
        for PlayerList { roster, .. } in self.0.iter().rev() {
            match roster.find(&spelling.name, spelling.fide_id) {
                Lookup::Found(entrant) if is_exactly(entrant, spelling) => {
                    return Listing::Entrant {
                        key: fold_name(&entrant.name),
                        fide_id: entrant.fide_id,
                    };
                }
                // Nearly every short name is ambiguous among all the players of the world.
                Lookup::Ambiguous(_) if roster.kind() == ListKind::Entries => {
                    listing = Listing::Ambiguous
                }
                _ => {}
            }
        }
        listing
    }
}

/// Two names that merely both fit an entrant's initials are not thereby one person.
fn is_exactly(entrant: &Entrant, spelling: &Spelling) -> bool {
    let name = Name::new(&spelling.name);
    let mut names = entrant.aliases.iter().chain([&entrant.name]);
    (spelling.fide_id.is_some() && spelling.fide_id == entrant.fide_id)
        || names.any(|other| name.compare(&Name::new(other)) == NameMatch::Same)
}

impl<'a> Entries<'a> {
    pub fn newest(&self) -> impl Iterator<Item = &'a Entrant> + '_ {
        self.found.iter().rev().flatten().copied()
    }

    pub fn in_list(&self, index: usize) -> Option<&'a Entrant> {
        *self.found.get(index)?
    }

    /// From the newest list that was known when the game began; else from the first to give one.
    pub fn rating(&self, lists_known: usize, speed: Option<Speed>) -> Option<u16> {
        let (known, later) = self.found.split_at(lists_known.min(self.found.len()));
        let mut in_order = known.iter().rev().chain(later).flatten();
        in_order.find_map(|entrant| entrant.rating(speed))
    }
}

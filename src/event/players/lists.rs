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
    /// An entrant whom the name fits, and another player's name fits as well or better.
    pub contested: Option<(&'a Entrant, String)>,
}

impl Lists {
    /// Empties a list. It keeps its place, since games remember how many lists they knew.
    pub fn withdraw(&mut self, number: usize) {
        if let Some(list) = self.0.get_mut(number) {
            list.digest.clear();
            list.roster = Roster::new(ListKind::Fide, Vec::new());
        }
    }

    /// The newest one that is not withdrawn.
    pub fn fide_list(&self) -> Option<&PlayerList> {
        let mut lists = self.0.iter();
        lists.rfind(|list| list.roster.kind() == ListKind::Fide && !list.digest.is_empty())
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
                    Lookup::Found(entrant) => match rival_for(entrant, player, roster) {
                        Some(rival) => entries.contested = Some((entrant, rival.name.clone())),
                        None => found = found.or(Some(entrant)),
                    },
                    Lookup::Ambiguous(candidates) => entries.candidates = candidates,
                    Lookup::Missing => {}
                }
            }
            entries.found.push(found);
        }
        if entries.newest().next().is_some() {
            entries.candidates.clear();
            entries.contested = None;
        }
        entries
    }

    /// Whose the spelling's FIDE id is, if the newest list that has the id gives it to somebody else.
    pub(super) fn other_owner(&self, spelling: &Spelling) -> Option<String> {
        let mut newest_first = self.0.iter().rev();
        let (owner, fits) =
            newest_first.find_map(|list| list.roster.owner(spelling.fide_id?, &spelling.name))?;
        (!fits).then(|| owner.name.clone())
    }

    pub(super) fn listing(&self, name: &str, fide_id: Option<u32>) -> Listing {
        let mut listing = Listing::Unknown;
        for (number, PlayerList { roster, .. }) in self.0.iter().enumerate().rev() {
            match roster.find(name, fide_id) {
                // Two names that merely both fit an entrant's initials are not thereby one person.
                Lookup::Found(entrant) if fit(entrant, name, fide_id) > Fit::Compatible => {
                    return Listing::Entrant {
                        key: fold_name(&entrant.name),
                        fide_id: entrant.fide_id,
                        entry: (number, entrant.name.clone()),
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

/// How well a name and an id fit the entrant whom they have found.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Compatible,
    SameWords,
    SameOrder,
    Id,
}

fn fit(entrant: &Entrant, name: &str, fide_id: Option<u32>) -> Fit {
    if fide_id.is_some() && fide_id == entrant.fide_id {
        return Fit::Id;
    }
    let name = Name::new(name);
    let of_name = |listed: &String| match Name::new(listed) {
        listed if name.has_order_of(&listed) => Fit::SameOrder,
        listed if name.compare(&listed) == NameMatch::Same => Fit::SameWords,
        _ => Fit::Compatible,
    };
    (entrant.aliases.iter().map(of_name)).fold(of_name(&entrant.name), Ord::max)
}

impl Identity {
    /// Whether a feed gives the entrant's name or alias, and not just one that may stand for it.
    pub fn has_name_of(&self, entrant: &Entrant) -> bool {
        (self.spellings.iter()).any(|name| fit(entrant, name, None) > Fit::Compatible)
    }
}

/// An entry is one person's, so it goes to the player whom it fits best, and in a tie to nobody.
fn rival_for<'a>(entrant: &Entrant, player: &'a Identity, roster: &Roster) -> Option<&'a Spelling> {
    let ours = || {
        (player
            .spellings
            .iter()
            .map(|name| fit(entrant, name, player.fide_id)))
        .max()
    };
    player.rivals.iter().find(|rival| {
        roster.find(&rival.name, rival.fide_id) == Lookup::Found(entrant)
            && Some(fit(entrant, &rival.name, rival.fide_id)) >= ours()
    })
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

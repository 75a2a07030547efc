//! The spellings seen so far, and the players whom they stand for.

use std::collections::{BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use shakmaty::{ByColor, Color};

use super::resolve::{Person, Rulings, resolve};
use super::spelling::{Bearer, Seating};
use super::{Lists, Spelling};
use crate::game::{Game, Name, NameMatch};
use crate::monitor::PlayerId;
use crate::monitor::overrides::Naming;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Identity {
    /// The fullest of the spellings.
    pub name: String,
    pub fide_id: Option<u32>,
    /// Those in use, the fullest first.
    pub spellings: Vec<String>,
    /// The player's id, and then its aliases.
    pub ids: Vec<PlayerId>,
    pub ambiguous: bool,
}

#[derive(Debug, Default)]
pub struct Identities {
    salt: String,
    bearers: Vec<Bearer>,
    by_spelling: HashMap<Spelling, usize>,
    by_id: HashMap<PlayerId, usize>,
    by_clue: HashMap<String, Vec<usize>>,
    /// The spellings on each snapshot.
    seated: HashMap<usize, ByColor<usize>>,
    rulings: Rulings,
    unsettled: BTreeSet<usize>,
    /// For each spelling.
    player_of: Vec<PlayerId>,
    players: HashMap<PlayerId, Identity>,
    aliases: Arc<HashMap<PlayerId, PlayerId>>,
}

/// What a call of `settle` changed.
#[derive(Debug, Default)]
pub struct Changes {
    pub snapshots: BTreeSet<usize>,
    pub players: BTreeSet<PlayerId>,
}

impl Identities {
    pub fn new(salt: &str) -> Self {
        Self {
            salt: salt.to_owned(),
            ..Self::default()
        }
    }

    pub fn get(&self, id: &PlayerId) -> Option<&Identity> {
        self.players.get(id)
    }

    /// The id itself, unless it has become an alias.
    pub fn current<'a>(&'a self, id: &'a PlayerId) -> &'a PlayerId {
        self.aliases.get(id).unwrap_or(id)
    }

    pub fn aliases(&self) -> Arc<HashMap<PlayerId, PlayerId>> {
        self.aliases.clone()
    }

    /// In order of first sight, from the given number on.
    pub fn spellings(&self, from: usize) -> impl ExactSizeIterator<Item = &Spelling> {
        self.bearers[from..].iter().map(|bearer| &bearer.spelling)
    }

    pub fn players_on(&self, snapshot: usize) -> Option<ByColor<PlayerId>> {
        let numbers = self.seated.get(&snapshot)?;
        Some(numbers.map(|number| self.player_of[number].clone()))
    }

    /// The spelling's number, which is new if the spelling is.
    pub fn learn(&mut self, spelling: Spelling, lists: &Lists) -> usize {
        if let Some(&number) = self.by_spelling.get(&spelling) {
            return number;
        }
        let number = self.bearers.len();
        let name = Name::new(&spelling.name);
        let id = self.mint(&name, &spelling);
        self.by_spelling.insert(spelling.clone(), number);
        self.by_id.insert(id.clone(), number);
        self.player_of.push(id.clone());
        self.bearers.push(Bearer {
            listing: lists.listing(&spelling),
            spelling,
            name,
            id,
            seats: Default::default(),
            kin: Vec::new(),
        });
        self.relate(number);
        number
    }

    /// Notes whom a snapshot names: nobody, if it is unreadable or withdrawn.
    pub fn seat(&mut self, snapshot: usize, game: Option<(&str, &Game)>, lists: &Lists) {
        let Some((source, game)) = game else {
            return self.unseat(snapshot);
        };
        // One id on both sides is a placeholder, and some relays put the rating in its place.
        let ids_differ = game.seats.white.fide_id != game.seats.black.fide_id;
        let numbers = game.seats.as_ref().map(|seat| {
            let spelling = Spelling {
                name: seat.name.clone(),
                fide_id: seat
                    .fide_id
                    .filter(|&id| ids_differ && Some(id) != seat.rating.map(u32::from)),
            };
            self.learn(spelling, lists)
        });
        let round = game.round_number().map(|round| {
            let mut hasher = DefaultHasher::new();
            (source, &game.event, round).hash(&mut hasher);
            hasher.finish()
        });
        let seating = self.bearers[numbers.white].seats.get(&snapshot);
        if self.seated.get(&snapshot) == Some(&numbers)
            && seating.is_some_and(|old| old.round == round)
        {
            return;
        }
        self.unseat(snapshot);
        for color in Color::ALL {
            let opponent = numbers[!color];
            self.bearers[numbers[color]]
                .seats
                .insert(snapshot, Seating { round, opponent });
            self.unsettled.insert(numbers[color]);
        }
        self.seated.insert(snapshot, numbers);
    }

    fn unseat(&mut self, snapshot: usize) {
        for number in self.seated.remove(&snapshot).into_iter().flatten() {
            self.bearers[number].seats.remove(&snapshot);
            self.unsettled.insert(number);
        }
    }

    /// Looks every spelling up again, after a list was added.
    pub fn relist(&mut self, lists: &Lists) {
        self.by_clue.clear();
        for bearer in &mut self.bearers {
            bearer.listing = lists.listing(&bearer.spelling);
            bearer.kin.clear();
        }
        (0..self.bearers.len()).for_each(|number| self.relate(number));
    }

    pub fn rule(&mut self, namings: &[Naming]) {
        let mut rulings = Rulings::default();
        for naming in namings {
            match naming {
                Naming::Merge { player, into } => {
                    let numbers = self.by_id.get(player).zip(self.by_id.get(into));
                    rulings.merges.extend(numbers.map(|(a, b)| (*a, *b)));
                }
                Naming::Split { name } => {
                    let is_other = |number: usize| self.bearers[number].spelling.name != *name;
                    rulings.merges.retain(|&(a, b)| is_other(a) && is_other(b));
                    rulings.apart.insert(name.clone());
                }
            }
        }
        if rulings != self.rulings {
            self.rulings = rulings;
            self.unsettled.extend(0..self.bearers.len());
        }
    }

    pub fn settle(&mut self) -> Changes {
        let mut changes = Changes::default();
        while let Some(number) = self.unsettled.pop_first() {
            let circle = self.circle_of(number);
            let mut before = HashMap::new();
            for &member in &circle {
                self.unsettled.remove(&member);
                before.extend(self.players.remove_entry(&self.bearers[member].id));
            }
            for person in resolve(&circle, &self.bearers, &self.rulings) {
                let identity = self.identity(&person);
                let id = identity.ids[0].clone();
                self.assign(&person, &id, &mut changes);
                if before.remove(&id).as_ref() != Some(&identity) {
                    changes.players.insert(id.clone());
                }
                self.players.insert(id, identity);
            }
            changes.players.extend(before.into_keys());
        }
        changes
    }

    fn assign(&mut self, person: &Person, id: &PlayerId, changes: &mut Changes) {
        for &number in &person.spellings {
            let bearer = &self.bearers[number];
            if self.player_of[number] == *id {
                continue;
            }
            self.player_of[number] = id.clone();
            changes.snapshots.extend(bearer.seats.keys());
            let aliases = Arc::make_mut(&mut self.aliases);
            if bearer.id == *id {
                aliases.remove(id);
            } else {
                aliases.insert(bearer.id.clone(), id.clone());
            }
        }
    }

    /// A spelling with all that it is tied to, however indirectly.
    fn circle_of(&self, number: usize) -> BTreeSet<usize> {
        let mut circle = BTreeSet::from([number]);
        let mut frontier = vec![number];
        while let Some(next) = frontier.pop() {
            let merged = self
                .rulings
                .merges
                .iter()
                .filter(|(a, b)| *a == next || *b == next);
            let tied = self.bearers[next]
                .kin
                .iter()
                .copied()
                .chain(merged.flat_map(|&(a, b)| [a, b]));
            frontier.extend(tied.filter(|&other| circle.insert(other)));
        }
        circle
    }

    fn identity(&self, person: &Person) -> Identity {
        let bearers = || person.spellings.iter().map(|&number| &self.bearers[number]);
        let mut in_use: Vec<&Bearer> = bearers().filter(|bearer| bearer.is_in_use()).collect();
        in_use.sort_by_key(|bearer| {
            let Spelling { name, fide_id } = &bearer.spelling;
            (
                std::cmp::Reverse((bearer.name.key().len(), name.len())),
                name,
                *fide_id,
            )
        });
        let mut spellings: Vec<String> = in_use
            .iter()
            .map(|bearer| bearer.spelling.name.clone())
            .collect();
        spellings.dedup();
        Identity {
            name: spellings.first().cloned().unwrap_or_default(),
            fide_id: in_use.iter().find_map(|bearer| bearer.fide_id()),
            spellings,
            ids: bearers().map(|bearer| bearer.id.clone()).collect(),
            ambiguous: person.ambiguous,
        }
    }

    /// Finds a spelling's kin among the older ones.
    fn relate(&mut self, number: usize) {
        let mut candidates = BTreeSet::new();
        for clue in self.bearers[number].clues() {
            let holders = self.by_clue.entry(clue).or_default();
            candidates.extend(holders.iter().copied());
            holders.push(number);
        }
        for other in candidates {
            let (a, b) = (&self.bearers[number], &self.bearers[other]);
            if a.is_known_as(b) || a.name.compare(&b.name) != NameMatch::Different {
                self.bearers[number].kin.push(other);
                self.bearers[other].kin.push(number);
            }
        }
        self.unsettled.insert(number);
    }

    /// From the folded name alone if that is free, so that a FIDE id which comes late changes nothing.
    fn mint(&self, name: &Name, spelling: &Spelling) -> PlayerId {
        let mut id = PlayerId::derive(&[&self.salt, name.key()]);
        let fide_id = spelling.fide_id.unwrap_or_default().to_string();
        while self.by_id.contains_key(&id) {
            id = PlayerId::derive(&[id.as_str(), &spelling.name, &fide_id]);
        }
        id
    }
}

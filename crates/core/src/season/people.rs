//! Who is who across events. Two people taken for one could be listed for their pooled play, so
//! whatever is in doubt stays apart until an officer settles it.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::entry::Participant;
use super::marks::Marks;
use crate::event::PlayerId;
use fairwatch_chess::{Name, NameIndex, NameMatch};

/// One person's ratings in two events, one after the other, seldom differ by more.
const WIDEST_RATING_STEP: u16 = 400;
/// Names that are only alike raise a question if the ratings are so near.
const NEAR_RATINGS: u16 = 200;
/// A name that fits more people than this is too common for a question.
const MOST_RIVALS: usize = 5;

/// What an officer has settled. A later ruling on the same two overrules an earlier one.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ts_rs::TS)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Ruling {
    Same {
        ids: [PlayerId; 2],
    },
    Different {
        ids: [PlayerId; 2],
    },
    /// The player of this event is somebody of their own.
    Apart {
        event_id: String,
        player_id: PlayerId,
    },
}

#[derive(Debug, Default)]
pub struct People {
    /// By each person's id: their places among the participants, in playing order.
    pub members: BTreeMap<PlayerId, Vec<usize>>,
    /// From every id that stands for a person to that person's.
    pub aliases: HashMap<PlayerId, PlayerId>,
    /// Pairs who may be one person.
    pub doubts: Vec<[PlayerId; 2]>,
    /// For each participant.
    person_of: Vec<PlayerId>,
    by_anchor: HashMap<u64, Vec<usize>>,
}

/// Participants who are one person beyond doubt.
struct Group {
    ids: Vec<PlayerId>,
    members: Vec<usize>,
}

impl People {
    /// Each ruling comes with the anchors of those whom it names. The result does not depend on the
    /// order of the participants.
    pub fn among(all: &[Participant], rulings: &[(&Ruling, &[Marks])], salt: &str) -> Self {
        let names: Vec<Name> = all.iter().map(|it| Name::new(&it.name)).collect();
        let mut order: Vec<usize> = (0..all.len()).collect();
        order.sort_by_key(|&at| (all[at].day, &all[at].event_id, &all[at].player_id));
        let mut people = Self {
            person_of: vec![PlayerId::default(); all.len()],
            ..Self::default()
        };
        for (at, one) in all.iter().enumerate() {
            for anchor in one.seats.iter().copied().chain([one.entry_mark()]) {
                people.by_anchor.entry(anchor).or_default().push(at);
            }
        }
        for Group { ids, members } in groups(all, &names, &order, salt) {
            (people.aliases).extend(ids.iter().map(|id| (id.clone(), ids[0].clone())));
            people.assign(&ids[0], members);
        }
        for (place, &(ruling, anchors)) in rulings.iter().enumerate() {
            match ruling {
                Ruling::Same { ids } => {
                    let is_denial = |later: &(&Ruling, _)| matches!(later.0, Ruling::Different { ids: its } if ids.iter().all(|it| its.contains(it)));
                    let stands = !rulings[place..].iter().any(is_denial);
                    if let Some(pair) = people.pair(ids, anchors).filter(|_| stands) {
                        people.merge(pair, all);
                    }
                }
                Ruling::Apart {
                    event_id,
                    player_id,
                } => {
                    let is_named =
                        |it: &Participant| (&it.event_id, &it.player_id) == (event_id, player_id);
                    let anchored = || commonest(people.bearers(anchors.first()?));
                    if let Some(at) = all.iter().position(is_named).or_else(anchored) {
                        people.set_apart(at, own_id(&all[at], salt));
                    }
                }
                Ruling::Different { .. } => {}
            }
        }
        for members in people.members.values_mut() {
            members.sort_by_key(|&at| (all[at].day, &all[at].event_id, &all[at].player_id));
        }
        let mut doubts = people.in_doubt(all, &names);
        for (ruling, anchors) in rulings {
            if let Ruling::Different { ids } = ruling
                && let Some(pair) = people.pair(ids, anchors)
            {
                doubts.remove(&pair);
            }
        }
        people.doubts = doubts.into_iter().collect();
        people
    }

    /// Everybody who now has some of what was one person's.
    pub fn heirs(&self, id: Option<&PlayerId>, anchors: &Marks) -> BTreeSet<PlayerId> {
        let bearers = self.bearers(anchors).map(|at| &self.person_of[at]);
        let by_id = id.and_then(|id| self.aliases.get(id));
        bearers.chain(by_id).cloned().collect()
    }

    fn bearers<'a>(&'a self, anchors: &'a Marks) -> impl Iterator<Item = usize> + 'a {
        let found = anchors.iter().filter_map(|it| self.by_anchor.get(it));
        found.flatten().copied()
    }

    /// The present ids, if these are two people.
    fn pair(&self, ids: &[PlayerId; 2], anchors: &[Marks]) -> Option<[PlayerId; 2]> {
        let present = |at: usize| {
            let bearers = anchors.get(at).into_iter().flat_map(|it| self.bearers(it));
            commonest(bearers.map(|it| &self.person_of[it])).or(self.aliases.get(&ids[at]))
        };
        in_order(present(0)?, present(1)?)
    }

    fn assign(&mut self, id: &PlayerId, members: Vec<usize>) {
        members
            .iter()
            .for_each(|&at| self.person_of[at] = id.clone());
        self.members.entry(id.clone()).or_default().extend(members);
    }

    /// The one with a FIDE id keeps their id.
    fn merge(&mut self, mut pair: [PlayerId; 2], all: &[Participant]) {
        pair.sort_by_key(|id| self.members[id].iter().all(|&at| all[at].fide_id.is_none()));
        let [kept, gone] = pair;
        let members = self.members.remove(&gone).unwrap_or_default();
        self.assign(&kept, members);
        let aliases = self.aliases.values_mut();
        (aliases.filter(|id| **id == gone)).for_each(|id| *id = kept.clone());
    }

    /// The others keep the person's ids.
    fn set_apart(&mut self, at: usize, mut id: PlayerId) {
        let rest = self.members.entry(self.person_of[at].clone()).or_default();
        if rest.len() > 1 {
            rest.retain(|&it| it != at);
            while self.members.contains_key(&id) {
                id = PlayerId::derive(&[id.as_str()]);
            }
            self.assign(&id, vec![at]);
        }
        self.aliases.insert(id, self.person_of[at].clone());
    }

    fn in_doubt(&self, all: &[Participant], names: &[Name]) -> BTreeSet<[PlayerId; 2]> {
        let people: Vec<(&PlayerId, &Vec<usize>)> = self.members.iter().collect();
        let fide_id = |members: &[usize]| members.iter().find_map(|&at| all[at].fide_id);
        let (mut doubts, mut by_fide_id) = (BTreeSet::new(), HashMap::new());
        for &(id, own) in &people {
            let first = fide_id(own).map(|it| *by_fide_id.entry(it).or_insert(id));
            doubts.extend(first.and_then(|first| in_order(first, id)));
        }
        if people.iter().all(|it| fide_id(it.1).is_some()) {
            return doubts;
        }
        let spellings = |members: &[usize]| {
            let own = members.iter().map(|&at| (&all[at].name, &names[at]));
            Vec::from_iter(own.collect::<BTreeMap<_, _>>().into_values())
        };
        let spellings: Vec<Vec<&Name>> = people.iter().map(|it| spellings(it.1)).collect();
        let (mut index, mut near) = (NameIndex::default(), HashMap::<_, Vec<usize>>::new());
        let mut near_keys = vec![Vec::new(); people.len()];
        for (at, own) in spellings.iter().enumerate() {
            own.iter().for_each(|name| index.insert(name, at));
            near_keys[at].extend(
                own.iter()
                    .flat_map(|it| it.near_keys())
                    .map(|it| crc32fast::hash(it.as_bytes())),
            );
            (near_keys[at].iter()).for_each(|&key| near.entry(key).or_default().push(at));
        }
        let latest_rating = |own: &[usize]| own.iter().rev().find_map(|&it| all[it].rating);
        let ratings = Vec::from_iter(people.iter().map(|it| latest_rating(it.1)));
        for (at, &(id, own)) in people.iter().enumerate() {
            if fide_id(own).is_some() {
                continue;
            }
            let fits = |&other: &usize| {
                let is_like = |name: &&Name| {
                    (spellings[other].iter()).any(|it| name.compare(it) > NameMatch::Different)
                };
                spellings[at].iter().any(is_like)
            };
            let is_near = |&other: &usize| {
                let step = ratings[at].zip(ratings[other]).map(|(a, b)| a.abs_diff(b));
                step.is_none_or(|it| it <= NEAR_RATINGS)
            };
            let fitting = spellings[at]
                .iter()
                .flat_map(|it| index.candidates(it))
                .filter(fits);
            let alike = near_keys[at]
                .iter()
                .flat_map(|it| &near[it])
                .copied()
                .filter(is_near);
            let may_be = |&other: &usize| {
                other != at
                    && own
                        .iter()
                        .all(|&it| !is_ruled_out(&all[it], people[other].1, all))
            };
            let mut rivals = BTreeSet::new();
            let mut others = fitting.chain(alike).filter(may_be);
            if others.all(|it| !rivals.insert(it) || rivals.len() <= MOST_RIVALS) {
                doubts.extend(rivals.iter().filter_map(|&it| in_order(id, people[it].0)));
            }
        }
        doubts
    }
}

fn in_order(a: &PlayerId, b: &PlayerId) -> Option<[PlayerId; 2]> {
    (a != b).then(|| [a.min(b).clone(), a.max(b).clone()])
}

fn commonest<T: Ord>(items: impl Iterator<Item = T>) -> Option<T> {
    let mut counts = BTreeMap::new();
    items.for_each(|it| *counts.entry(it).or_insert(0) += 1);
    Some(counts.into_iter().max_by_key(|it| it.1)?.0)
}

fn own_id(one: &Participant, salt: &str) -> PlayerId {
    PlayerId::derive(&[salt, &one.event_id, one.player_id.as_str()])
}

/// Nobody is two players of one event, or born in two years.
fn is_ruled_out(one: &Participant, others: &[usize], all: &[Participant]) -> bool {
    others.iter().map(|&at| &all[at]).any(|other| {
        other.event_id == one.event_id
            || one
                .birth_year
                .zip(other.birth_year)
                .is_some_and(|(a, b)| a != b)
    })
}

/// By FIDE id; and without one, by a name that is the same as just one group's, with nothing against it.
fn groups(all: &[Participant], names: &[Name], order: &[usize], salt: &str) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    let (mut by_fide_id, mut index) = (HashMap::new(), NameIndex::default());
    let (with_id, without): (Vec<usize>, Vec<usize>) =
        order.iter().partition(|&&at| all[at].fide_id.is_some());
    let mut taken = BTreeSet::new();
    for at in with_id.into_iter().chain(without) {
        let (one, name) = (&all[at], &names[at]);
        let fits = |group: &usize| {
            let members = &groups[*group].members;
            let step = || {
                let nearest = members
                    .iter()
                    .map(|&it| &all[it])
                    .min_by_key(|it| it.day.zip(one.day).map(|(a, b)| a.abs_diff(b)));
                Some(nearest?.rating?.abs_diff(one.rating?))
            };
            members.iter().any(|&it| names[it].is_same(name))
                && !is_ruled_out(one, members, all)
                && step().is_none_or(|step| step <= WIDEST_RATING_STEP)
        };
        let known = match one.fide_id {
            Some(fide_id) => Some(*by_fide_id.entry(fide_id).or_insert(groups.len())),
            None => match index
                .candidates(name)
                .into_iter()
                .filter(fits)
                .collect::<Vec<_>>()[..]
            {
                [only] => Some(only),
                _ => None,
            },
        };
        let place = known.unwrap_or(groups.len());
        if place == groups.len() {
            groups.push(Group {
                ids: Vec::new(),
                members: Vec::new(),
            });
        }
        let group = &mut groups[place];
        if group.members.iter().all(|&it| names[it] != *name) {
            index.insert(name, place);
        }
        group.members.push(at);
        let key = one
            .fide_id
            .map_or(name.key().to_owned(), |id| id.to_string());
        let id = PlayerId::derive(&[salt, "person", &key]);
        group.ids.extend(taken.insert(id.clone()).then_some(id));
        group
            .ids
            .extend(group.ids.is_empty().then(|| own_id(one, salt)));
    }
    groups
}

#[cfg(test)]
mod tests {
    use super::*;

    fn played(event: i32, name: &str, fide_id: Option<u32>, rating: u16) -> Participant {
        Participant {
            event_id: event.to_string(),
            player_id: name.into(),
            name: name.to_owned(),
            fide_id,
            birth_year: None,
            rating: Some(rating),
            day: Some(event),
            ..Participant::default()
        }
    }

    #[test]
    fn an_id_or_an_undisputed_name_is_one_person_and_the_rest_is_a_question() {
        let ada = played(1, "Vance, Ada", Some(7), 2000);
        let born = |year, it: Participant| Participant {
            birth_year: Some(year),
            ..it
        };
        for (all, people, doubts) in [
            (
                vec![ada.clone(), played(2, "Marwood, Ada", Some(7), 2000)],
                1,
                0,
            ),
            (vec![ada.clone(), played(2, "Ada VANCE", None, 2050)], 1, 0),
            (
                vec![ada.clone(), played(2, "Vance, Ada", Some(8), 2000)],
                2,
                0,
            ),
            (vec![ada.clone(), played(2, "Vance, A.", None, 2000)], 2, 1),
            (vec![ada.clone(), played(2, "Lance, Ada", None, 2000)], 2, 0),
            (vec![ada.clone(), played(2, "Vance, Ada", None, 1450)], 2, 1),
            (
                vec![
                    born(1990, ada.clone()),
                    born(2010, played(2, "Vance, Ada", None, 2000)),
                ],
                2,
                0,
            ),
            (
                vec![
                    ada.clone(),
                    played(2, "Vance, Ada", Some(8), 2000),
                    played(3, "Vance, Ada", None, 2000),
                ],
                3,
                2,
            ),
        ] {
            let found = People::among(&all, &[], "");
            assert_eq!(
                (found.members.len(), found.doubts.len()),
                (people, doubts),
                "{all:?}"
            );
            let reversed: Vec<_> = all.iter().rev().cloned().collect();
            assert!(
                People::among(&reversed, &[], "")
                    .members
                    .keys()
                    .eq(found.members.keys())
            );
        }
    }

    #[test]
    fn another_transcription_is_a_question() {
        for pair in [
            ["Petrosyan, Ada", "Petrosian, Ada"],
            ["Yegorov, Lio", "Egorov, Lio"],
            ["Lio Yermak", "Ermak, Lio"],
            ["Tschernov, Dmitry", "Chernoff, Dmitrij"],
            ["Lindqvist, Bo", "Lindquist, Bo"],
        ] {
            let all = [
                played(1, pair[0], None, 2000),
                played(2, pair[1], None, 2050),
            ];
            assert_eq!(People::among(&all, &[], "").doubts.len(), 1, "{pair:?}");
        }
    }

    #[test]
    fn the_last_ruling_stands() {
        let all = [
            played(1, "Vance, Ada", Some(7), 2000),
            played(2, "Vance, A.", None, 2000),
            played(3, "Vance, Ada", Some(7), 2000),
        ];
        let after = |rulings: &[&Ruling]| {
            let rulings: Vec<_> = rulings.iter().map(|&it| (it, &[][..])).collect();
            People::among(&all, &rulings, "")
        };
        let ids = after(&[]).doubts.remove(0);
        let (same, different) = (Ruling::Same { ids: ids.clone() }, Ruling::Different { ids });
        assert_eq!(after(&[&same]).members.len(), 1);
        let denied = after(&[&same, &different]);
        assert_eq!((denied.members.len(), denied.doubts.len()), (2, 0));

        let apart = Ruling::Apart {
            event_id: "3".to_owned(),
            player_id: "Vance, Ada".into(),
        };
        // Two people with one FIDE id are a question again.
        let ids = after(&[&same, &apart]).doubts.remove(0);
        let again = Ruling::Same { ids };
        assert_eq!(after(&[&same, &apart, &again]).members.len(), 1);
        assert_eq!(after(&[&same, &apart, &again, &apart]).members.len(), 2);
    }
}

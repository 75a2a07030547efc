//! Which parts are one event: copies of the same games, stretches under one name, and rounds that go
//! on under another. What the evidence leaves open is a doubt, and an officer's ruling comes last.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::marks::{self, Marks};
use super::outline::{LONGEST_REST_DAYS, Outline, Pairing, is_same_game, shared};
use fairwatch_chess::fold_name;
use fairwatch_words::{Message, message};

/// Games without rounds, under one name, are another event after so many days; any are after the second.
const NEXT_EDITION_DAYS: [i32; 2] = [60, 200];
/// Parts with unlike names can be one event only if they are so near in time.
const NEAR_DAYS: i32 = 7;
/// So few games may be postponed, misdated or misfiled.
const MOST_STRAY_GAMES: usize = 2;
/// A copy has the same players in more than one in so many of the games whose moves it has.
const RAREST_SAME_PLAYERS: usize = 10;
/// Shorter words, such as `GM` or `Cup`, do not make two names alike.
const SHORTEST_TELLING_WORD: usize = 5;

/// An officer's word. It knows an event by the marks of some of its games.
#[derive(Debug, Clone, Copy)]
pub enum Ruling<'a> {
    Same(&'a Marks, &'a Marks),
    Different(&'a Marks, &'a Marks),
    /// These games are an event of their own.
    Split(&'a Marks),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "EventDoubtKind")]
pub enum Doubt {
    /// Two events have a game in common, which counts in each.
    SharedGame,
    /// The same moves were played in the same round of the same day, under other names.
    OtherNames,
    /// Two events of one name are apart only because players have the same rounds in both.
    Undated,
    /// One event's rounds go on where another's stop, with many of its players.
    Continued,
    /// One event has the same rounds twice for some players, from different files.
    RoundsTwice,
}

impl Doubt {
    pub fn in_words(self, one: &str, other: &str) -> Message {
        message!("season-event-doubt", kind = self, one, other)
    }
}

#[derive(Debug, Default)]
pub struct Events {
    /// The places of each event's parts, in rising order. The earliest event comes first.
    pub parts: Vec<Vec<usize>>,
    /// With the places of the two events, which are the same for a doubt within one.
    pub doubts: BTreeSet<(Doubt, [usize; 2])>,
}

struct Sorting<'a> {
    parts: &'a [&'a Outline],
    /// The parts' places, the earliest first.
    order: Vec<usize>,
    /// For each part, another of its group, or itself.
    links: Vec<usize>,
    /// With a part of each of the two events.
    doubts: Vec<(Doubt, [usize; 2])>,
}

impl Events {
    /// The result does not depend on the order of the parts.
    pub fn among(parts: &[&Outline], rulings: &[Ruling<'_>]) -> Self {
        let mut order: Vec<usize> = (0..parts.len()).collect();
        order.sort_by_key(|&at| {
            let part = parts[at];
            (part.days, part.year, &part.title, &part.file)
        });
        let mut sorting = Sorting {
            parts,
            order,
            links: (0..parts.len()).collect(),
            doubts: Vec::new(),
        };
        sorting.join_copies();
        sorting.join_namesakes();
        sorting.join_sections();
        sorting.join_rounds();
        let settled = sorting.obey(rulings);

        let events = sorting.groups();
        let mut event_of = vec![0; parts.len()];
        for (place, event) in events.iter().enumerate() {
            event.iter().for_each(|&at| event_of[at] = place);
        }
        let of_events = |pair: [usize; 2]| {
            let [a, b] = pair.map(|at| event_of[at]);
            [a.min(b), a.max(b)]
        };
        let settled: BTreeSet<[usize; 2]> = settled.into_iter().map(of_events).collect();
        let doubts = (sorting.doubts.iter()).map(|&(kind, pair)| (kind, of_events(pair)));
        let is_open = |(kind, pair): &(Doubt, [usize; 2])| {
            let holds =
                *kind == Doubt::OtherNames || (pair[0] == pair[1]) == (*kind == Doubt::RoundsTwice);
            holds && !settled.contains(pair)
        };
        Self {
            doubts: doubts.filter(is_open).collect(),
            parts: events,
        }
    }
}

/// The place of the part that has the most of these games and labels.
pub fn holder(parts: &[&Outline], anchors: &Marks) -> Option<usize> {
    let fit = |part: &&Outline| {
        let games = shared(anchors, &part.marks);
        (games > 0).then(|| {
            (
                games,
                part.labels()
                    .iter()
                    .filter(|it| anchors.contains(it))
                    .count(),
            )
        })
    };
    Some(
        parts
            .iter()
            .map(fit)
            .zip(0..)
            .filter(|it| it.0.is_some())
            .max()?
            .1,
    )
}

impl Sorting<'_> {
    /// The pairs of parts whose pairings have a key in common and `agree`, with the marks of those games.
    fn pairs<K: Ord + Copy>(
        &self,
        key: impl Fn(&Pairing) -> Option<K>,
        agree: impl Fn(&Pairing, &Pairing) -> bool,
    ) -> BTreeMap<[usize; 2], Marks> {
        let (mut all, mut pairs) = (Vec::new(), BTreeMap::<_, Marks>::new());
        for (at, part) in self.parts.iter().enumerate() {
            all.extend((part.pairings.iter()).filter_map(|it| Some((key(it)?, at, it))));
        }
        all.sort_unstable_by_key(|it| (it.0, it.1));
        for holders in all.chunk_by(|a, b| a.0 == b.0) {
            for &(_, at, pairing) in holders {
                let earlier = holders.iter().take_while(|it| it.1 < at);
                for &(_, other, theirs) in earlier.filter(|it| agree(it.2, pairing)) {
                    pairs.entry([other, at]).or_default().insert(theirs.1);
                }
            }
        }
        pairs
    }

    /// A copy is found whatever its name and date say, since its games would otherwise count twice.
    fn join_copies(&mut self) {
        let sitting = |it: &Pairing| Some((it.1, it.2?)).filter(|it| marks::is_telling(it.0));
        let mut same_moves = self.pairs(sitting, |_, _| true);
        for (pair, games) in self.pairs(|it| Some(it.0), is_same_game) {
            let [a, b] = pair.map(|at| self.parts[at]);
            let is_near = a.gap(b) <= NEAR_DAYS;
            let telling = games.iter().filter(|&&it| marks::is_telling(it)).count();
            let is_most = 2 * games.len() >= a.marks.len().min(b.marks.len());
            let is_copy = match games.len() {
                1..=MOST_STRAY_GAMES => is_most && (telling > 0 || a.gap(b) <= 1),
                _ => is_most || telling > MOST_STRAY_GAMES && is_near,
            };
            let is_doubtful = telling > 0 && is_near;
            // Many people share a family name and an initial. Where the moves come again on other
            // days, and nearly all under other names, the few like names are chance.
            let is_chance =
                || a.gap(b) > 0 && RAREST_SAME_PLAYERS * games.len() < shared(&a.marks, &b.marks);
            same_moves.remove(&pair);
            if !(is_copy || is_doubtful) || is_chance() {
                continue;
            }
            if is_copy {
                self.join(pair);
            } else {
                self.doubts.push((Doubt::SharedGame, pair));
            }
        }
        // One long draw may be played on two boards by chance.
        same_moves.retain(|_, games| games.len() > 1);
        self.doubts
            .extend(same_moves.into_keys().map(|it| (Doubt::OtherNames, it)));
    }

    /// Games without a name are an event of their file's.
    fn join_namesakes(&mut self) {
        let mut latest: HashMap<String, (usize, Outline)> = HashMap::new();
        for at in self.order.clone() {
            let part = self.parts[at];
            let name = part.title.as_deref().map_or(part.file.clone(), plain);
            if let Some((first, so_far)) = latest.get_mut(&name) {
                let (pair, repeats) = ([*first, at], so_far.repeats_rounds_of(part));
                let is_undated = so_far.days.and(part.days).is_none();
                let is_other_year = so_far.is_of_other_year(part);
                if repeats && is_undated {
                    (self.doubts).extend((!is_other_year).then_some((Doubt::Undated, pair)));
                } else if is_continued(so_far, part, repeats) {
                    let is_mixed = repeats && so_far.file != part.file;
                    (self.doubts).extend(is_mixed.then_some((Doubt::RoundsTwice, pair)));
                    so_far.absorb(part.clone());
                    self.join(pair);
                    continue;
                }
            }
            latest.insert(name, (at, part.clone()));
        }
    }

    /// Only in a file that has nothing else: a collection has the events of many festivals.
    fn join_sections(&mut self) {
        let mut files: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for (at, part) in self.parts.iter().enumerate() {
            files.entry(&part.file).or_default().push(at);
        }
        let start = |it: &Outline| {
            let words = it.title.as_ref()?.split(' ').take(2);
            Some(words.collect::<Vec<_>>().join(" "))
        };
        for places in files.into_values() {
            let first = self.parts[places[0]];
            let is_alike = |&at: &usize| {
                start(self.parts[at]) == start(first) && first.gap(self.parts[at]) <= NEAR_DAYS
            };
            if !places.iter().all(is_alike) {
                continue;
            }
            let mut sections = Outline::default();
            for at in places.iter().copied() {
                let part = self.parts[at];
                // Two players may have the same family name and initial.
                if 10 * shared(&sections.players, &part.players) <= part.players.len() {
                    sections.absorb(part.clone());
                    self.join([places[0], at]);
                }
            }
        }
    }

    /// Whole groups are compared, since a last round by itself would pass for any event's next.
    fn join_rounds(&mut self) {
        let whole = |places: Vec<usize>| {
            let mut outline = self.parts[places[0]].clone();
            (places[1..].iter()).for_each(|&at| outline.absorb(self.parts[at].clone()));
            (places[0], outline)
        };
        let mut groups: Vec<(usize, Outline)> = self.groups().into_iter().map(whole).collect();
        groups.sort_by_key(|it| (it.1.days.map(|it| it.0), it.1.rounds.first().copied()));
        let mut earlier: Vec<(usize, Outline)> = Vec::new();
        for (at, mut next) in groups {
            let mut continued = Vec::new();
            let goes_on = next.rounds.first() > Some(&1);
            for (place, (first, so_far)) in earlier.iter().enumerate().filter(|_| goes_on) {
                match is_followed(so_far, &next) {
                    Some(true) => continued.push(place),
                    Some(false) => self.doubts.push((Doubt::Continued, [*first, at])),
                    None => {}
                }
            }
            for place in continued.into_iter().rev() {
                let (first, so_far) = earlier.remove(place);
                self.join([first, at]);
                next.absorb(so_far);
            }
            earlier.push((at, next));
        }
    }

    /// Gives the pairs of parts on which there is a ruling.
    fn obey(&mut self, rulings: &[Ruling<'_>]) -> Vec<[usize; 2]> {
        let (parts, mut settled) = (self.parts, Vec::new());
        let pair = |a, b| {
            holder(parts, a)
                .zip(holder(parts, b))
                .map(<[usize; 2]>::from)
        };
        for &ruling in rulings {
            match ruling {
                Ruling::Same(a, b) => {
                    pair(a, b).into_iter().for_each(|it| self.join(it));
                    settled.extend(pair(a, b));
                }
                Ruling::Different(a, b) => settled.extend(pair(a, b)),
                Ruling::Split(games) => {
                    let is_named =
                        |&at: &usize| 2 * shared(games, &parts[at].marks) > parts[at].marks.len();
                    for group in self.groups() {
                        let (named, rest): (Vec<usize>, Vec<usize>) =
                            group.into_iter().partition(is_named);
                        settled.extend(named.first().zip(rest.first()).map(|(&a, &b)| [a, b]));
                        for side in [named, rest] {
                            side.iter().for_each(|&at| self.links[at] = side[0]);
                        }
                    }
                }
            }
        }
        settled
    }

    fn groups(&mut self) -> Vec<Vec<usize>> {
        let (mut places, mut groups) = (HashMap::new(), Vec::<Vec<usize>>::new());
        for at in self.order.clone() {
            let place = *places.entry(self.root(at)).or_insert(groups.len());
            groups.resize(groups.len().max(place + 1), Vec::new());
            groups[place].push(at);
        }
        groups.iter_mut().for_each(|it| it.sort_unstable());
        groups
    }

    fn root(&mut self, mut at: usize) -> usize {
        while self.links[at] != at {
            self.links[at] = self.links[self.links[at]];
            at = self.links[at];
        }
        at
    }

    fn join(&mut self, pair: [usize; 2]) {
        let [a, b] = pair.map(|at| self.root(at));
        self.links[b] = a;
    }
}

/// Without case, accents or punctuation.
fn plain(title: &str) -> String {
    let words = title.split(|it: char| !it.is_alphanumeric() && it != '+');
    let folded = words.map(|it| {
        if it.is_ascii() {
            it.to_lowercase()
        } else {
            fold_name(it)
        }
    });
    Vec::from_iter(folded.filter(|it| !it.is_empty())).join(" ")
}

/// Whether a part of the same name, which is no earlier, goes on with what came before.
fn is_continued(so_far: &Outline, next: &Outline, repeats_rounds: bool) -> bool {
    let is_stray = so_far.games.min(next.games) <= MOST_STRAY_GAMES;
    // A misdated round or board has just the rounds that its players lack in the rest.
    let fills_gaps = !(so_far.seats.is_empty() || next.seats.is_empty())
        && so_far.seats.is_disjoint(&next.seats)
        && 2 * shared(&so_far.players, &next.players)
            > so_far.players.len().min(next.players.len());
    let longest = match next.rounds.first() {
        _ if so_far.file == next.file && (is_stray || fills_gaps) => i32::MAX,
        _ if repeats_rounds => LONGEST_REST_DAYS,
        Some(..=1) if so_far.is_of_other_year(next) => return false,
        Some(..=1) => LONGEST_REST_DAYS,
        None => NEXT_EDITION_DAYS[0],
        Some(_) => NEXT_EDITION_DAYS[1],
    };
    so_far.gap(next) <= longest
}

/// Whether the rounds of an event go on under another name. `None` if nothing speaks for that.
fn is_followed(so_far: &Outline, next: &Outline) -> Option<bool> {
    let (last, first) = (so_far.rounds.last()?, next.rounds.first()?);
    let is_dated = so_far.days.and(next.days).is_some();
    let is_later = (so_far.days.zip(next.days)).is_none_or(|(a, b)| b.0 >= a.1);
    if first < last || !is_later || so_far.gap(next) > NEXT_EDITION_DAYS[0] {
        return None;
    }
    let players = shared(&so_far.players, &next.players);
    let fewer = so_far.players.len().min(next.players.len()).max(1);
    if 2 * players < fewer || !so_far.seats.is_disjoint(&next.seats) {
        return None;
    }
    let (is_near, is_next_round) = (so_far.gap(next) <= NEAR_DAYS, *first <= last + 1);
    let Some((ours, theirs)) = so_far.title.as_ref().zip(next.title.as_ref()) else {
        return is_near.then_some(first > last);
    };
    // A league that names each match after itself: `Regional League, Eastmere - Thornholt`.
    let stem = |title: &String| title.split_once([',', ':']).map(|it| plain(it.0));
    let is_league = stem(ours).is_some() && stem(ours) == stem(theirs);
    let (ours, theirs) = (plain(ours), plain(theirs));
    let mut words = ours
        .split(' ')
        .filter(|it| it.len() >= SHORTEST_TELLING_WORD);
    let is_alike = words.any(|word| theirs.split(' ').any(|it| it == word));
    match () {
        () if is_league && is_next_round => Some(true),
        () if !is_near || first == last => None,
        () => Some(is_next_round && (is_alike || is_dated && 4 * players >= 3 * fewer)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Five games a round, among ten players from this number on.
    fn part(file: &str, title: &str, day: i32, rounds: &[u32], first_player: u32) -> Outline {
        let players = first_player..first_player + 10;
        let seats = |round| players.clone().map(move |player| 100 * player + round);
        let games = (0..5 * rounds.len()).map(|it| marks::digest((file, title, day, it)) | 2);
        Outline {
            file: file.to_owned(),
            title: Some(title.to_owned()),
            days: Some((day, day + rounds.len() as i32)),
            games: 5 * rounds.len(),
            rounds: rounds.iter().copied().collect(),
            seats: rounds.iter().flat_map(seats).collect(),
            players: players.collect(),
            pairings: games
                .clone()
                .map(|it| (it as u32, it, Some(day.cast_unsigned())))
                .collect(),
            marks: games.collect(),
            ..Outline::default()
        }
    }

    fn open() -> Outline {
        part("a", "Harbour Open", 0, &[1, 2, 3], 0)
    }

    fn sharing(games: usize, mut part: Outline) -> Outline {
        for pairing in open().pairings.into_iter().take(games) {
            part.pairings.insert(pairing);
            part.marks.insert(pairing.1);
        }
        part
    }

    fn undated(year: Option<u16>, part: Outline) -> Outline {
        Outline {
            days: None,
            year,
            ..part
        }
    }

    #[test]
    fn rounds_sections_and_copies_are_one_event_and_editions_and_festivals_are_not() {
        use Doubt::{Continued, OtherNames, RoundsTwice, SharedGame, Undated};
        let stray = Outline {
            games: 1,
            ..part("a", "Harbour Open", -365, &[1], 0)
        };
        let renamed = Outline {
            pairings: open()
                .pairings
                .iter()
                .map(|it| (!it.0, it.1, it.2))
                .collect(),
            ..part("b", "Port", 0, &[1, 2, 3], 50)
        };
        let again = part("b", "Harbour Open", 0, &[1, 2, 3], 0);
        let a_match = |title, day, round| part(title, title, day, &[round], 0);
        for (first, second, count, doubt) in [
            (open(), part("b", "HARBOUR open", 90, &[4, 5], 0), 1, None),
            (open(), part("b", "5th Harbour", 4, &[4], 0), 1, None),
            (
                open(),
                part("b", "Hill Cup", 4, &[4], 4),
                2,
                Some(Continued),
            ),
            (open(), part("a", "Harbour Open B", 0, &[1, 2], 50), 1, None),
            (
                open(),
                sharing(10, part("b", "Port", 0, &[1, 2], 0)),
                1,
                None,
            ),
            (
                open(),
                sharing(15, part("b", "Port", 365, &[1, 2], 0)),
                1,
                None,
            ),
            (
                open(),
                sharing(1, part("b", "Port", 5, &[1, 2], 0)),
                2,
                Some(SharedGame),
            ),
            (open(), stray, 1, None),
            (open(), part("a", "Harbour Open", -30, &[4], 0), 1, None),
            (open(), renamed, 2, Some(OtherNames)),
            (open(), again.clone(), 1, Some(RoundsTwice)),
            (open(), part("b", "Harbour Open", 150, &[2, 3], 0), 2, None),
            (
                undated(Some(2024), open()),
                undated(Some(2025), again.clone()),
                2,
                None,
            ),
            (
                undated(None, open()),
                undated(None, again),
                2,
                Some(Undated),
            ),
            (open(), part("a", "Harbour Open", 365, &[1, 2], 0), 2, None),
            (open(), part("b", "Harbour Open", 10, &[1, 2], 0), 2, None),
            (
                open(),
                part("a", "Harbour Open Blitz", 4, &[1, 2], 0),
                2,
                None,
            ),
            (open(), part("a", "Hill Cup", 0, &[1, 2], 50), 2, None),
            (
                a_match("League: A - B", 0, 1),
                a_match("League: A - C", 30, 2),
                1,
                None,
            ),
        ] {
            for parts in [[&first, &second], [&second, &first]] {
                let found = Events::among(&parts, &[]);
                let found = (found.parts.len(), found.doubts.first().map(|it| it.0));
                assert_eq!(found, (count, doubt), "{second:?}");
            }
        }
    }

    #[test]
    fn a_few_like_names_do_not_make_a_copy_of_the_same_moves_on_other_days() {
        let rounds = Vec::from_iter(1..=20);
        let first = part("a", "Harbour Open", 0, &rounds, 0);
        for (day, like_names, count) in [(23, 1, 2), (23, 9, 2), (23, 10, 1), (20, 3, 1)] {
            let pairings = first.pairings.iter().enumerate().map(|(at, it)| {
                let key = if at < like_names { it.0 } else { !it.0 };
                (key, it.1, Some(1))
            });
            let second = Outline {
                pairings: pairings.collect(),
                marks: first.marks.clone(),
                ..part("b", "Port", day, &rounds, 50)
            };
            let found = Events::among(&[&first, &second], &[]);
            let found = (found.parts.len(), found.doubts.len());
            assert_eq!(found, (count, 0), "{like_names} on day {day}");
        }
    }

    #[test]
    fn a_collection_has_no_sections_and_the_last_ruling_stands() {
        let (open, other) = (open(), part("a", "Harbour Open B", 0, &[1, 2], 50));
        let parts = [&open, &other, &part("a", "Hill Cup", 0, &[1, 2], 90)];
        let join = Ruling::Same(&open.marks, &other.marks);
        let rulings = [join, Ruling::Split(&other.marks), join];
        let after = |count| Events::among(&parts, &rulings[..count]).parts.len();
        assert_eq!([0, 1, 2, 3].map(after), [3, 2, 3, 2]);
    }
}

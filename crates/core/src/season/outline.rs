//! A file falls into parts, each of one name and one stretch of days. A part's outline is what tells
//! to which event it belongs.

use std::collections::BTreeSet;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::marks::{self, Marks};
use fairwatch_chess::{Game, GameUpdate, Name};

/// A tournament has no longer rest.
pub(super) const LONGEST_REST_DAYS: i32 = 4;
/// One slip in a `Round` tag gives two players a round twice.
const MOST_SLIPPED_SEATS: usize = 2;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    pub file: String,
    pub title: Option<String>,
    /// The first and the last, counted from 1970.
    pub days: Option<(i32, i32)>,
    pub games: usize,
    pub rounds: BTreeSet<u32>,
    /// Of games whose date has no more than that.
    pub(super) year: Option<u16>,
    /// Digests of the names' short forms, and of each name with its round.
    pub(super) players: BTreeSet<u32>,
    pub(super) seats: BTreeSet<u32>,
    pub marks: Marks,
    pub pairings: BTreeSet<Pairing>,
}

/// A key of a game's pairing, with its mark and, if it is dated, a number for its day and round.
pub type Pairing = (u32, u64, Option<u32>);

/// Games with their places in the file.
struct Run {
    outline: Outline,
    /// The officer's latest split that names these games.
    split: Option<usize>,
    updates: Vec<(usize, GameUpdate)>,
}

impl Outline {
    pub fn of<'a>(file: &str, updates: impl Iterator<Item = &'a GameUpdate>) -> Self {
        let mut outline = Self {
            file: file.to_owned(),
            ..Self::default()
        };
        (updates.filter_map(marks::read))
            .for_each(|game| outline.absorb(Self::of_game(file, &game)));
        outline
    }

    /// Its title, or else its file's.
    pub fn name(&self) -> &str {
        self.title.as_ref().unwrap_or(&self.file)
    }

    fn of_game(file: &str, game: &Game) -> Self {
        let names = [&game.seats.white, &game.seats.black].map(|it| Name::new(&it.name));
        let digest = |text: String| crc32fast::hash(text.as_bytes());
        let round = game.round_number();
        let (mark, pairings) = (marks::of_game(game), marks::of_pairing(game).into_iter());
        let sitting = game
            .day()
            .map(|day| day.cast_unsigned() << 8 | round.unwrap_or(0) & 0xff);
        let played = round.filter(|_| !game.plies.is_empty());
        let seat = |name: &Name| Some(digest(format!("{} {}", name.key(), played?)));
        Self {
            file: file.to_owned(),
            title: game.competition.clone(),
            days: game.day().map(|day| (day, day)),
            games: 1,
            rounds: round.into_iter().collect(),
            year: game.date.map(|it| it.year).filter(|_| game.day().is_none()),
            players: names
                .iter()
                .flat_map(Name::short_forms)
                .map(digest)
                .collect(),
            seats: names.iter().filter_map(seat).collect(),
            marks: mark.into_iter().collect(),
            pairings: pairings
                .filter_map(|key| Some((key, mark?, sitting)))
                .collect(),
        }
    }

    pub(super) fn absorb(&mut self, other: Self) {
        self.title = self.title.take().or(other.title);
        self.days = span(self.days, other.days);
        self.games += other.games;
        self.rounds.extend(other.rounds);
        self.players.extend(other.players);
        self.seats.extend(other.seats);
        self.marks.extend(other.marks);
        self.pairings.extend(other.pairings);
    }

    /// The marks of the games that the other has too.
    fn shared_games(&self, other: &Self) -> Marks {
        let is_shared = |ours: &&Pairing| {
            let theirs = other.pairings.range((ours.0, 0, None)..);
            (theirs.take_while(|it| it.0 == ours.0)).any(|it| is_same_game(ours, it))
        };
        self.pairings
            .iter()
            .filter(is_shared)
            .map(|it| it.1)
            .collect()
    }

    /// Tell parts apart that have the same moves.
    pub fn labels(&self) -> [u64; 2] {
        [
            marks::digest(self.name()),
            marks::digest(self.days.map(|it| it.0)),
        ]
    }

    /// Whether the two may have versions of one game.
    pub fn may_overlap(&self, other: &Self) -> bool {
        !self.shared_games(other).is_empty()
            || self.gap(other) <= 1 && !self.players.is_disjoint(&other.players)
            || self.players.is_empty()
    }

    /// Whether players of both have the same round in each, with different games.
    pub(super) fn repeats_rounds_of(&self, other: &Self) -> bool {
        let seats = shared(&self.seats, &other.seats);
        let twice = seats.saturating_sub(2 * other.shared_games(self).len());
        2 * twice > seats && twice > MOST_SLIPPED_SEATS
    }

    pub(super) fn is_of_other_year(&self, other: &Self) -> bool {
        self.year.zip(other.year).is_some_and(|(a, b)| a != b)
    }

    /// Days between the two, or 0 if they overlap or either is undated.
    pub(super) fn gap(&self, other: &Self) -> i32 {
        self.days
            .zip(other.days)
            .map_or(0, |(a, b)| (b.0 - a.1).max(a.0 - b.1).max(0))
    }
}

/// The same players and opening, and either the same moves or the same day and round.
pub(super) fn is_same_game(a: &Pairing, b: &Pairing) -> bool {
    a.0 == b.0 && (a.1 == b.1 || a.2.is_some() && a.2 == b.2)
}

pub(super) fn shared<T: Ord>(a: &BTreeSet<T>, b: &BTreeSet<T>) -> usize {
    a.intersection(b).count()
}

pub fn span(a: Option<(i32, i32)>, b: Option<(i32, i32)>) -> Option<(i32, i32)> {
    let both = a.zip(b).map(|(a, b)| (a.0.min(b.0), a.1.max(b.1)));
    both.or(a).or(b)
}

/// One file's parts, each in the file's order. None straddles one of an officer's `splits`. A game
/// that cannot be read goes with the one before it, so that its problem is reported there.
pub fn parts(
    file: &str,
    updates: Vec<GameUpdate>,
    splits: &[&Marks],
) -> Vec<(Outline, Vec<GameUpdate>)> {
    let outline = |update| marks::read(update).map(|game| Outline::of_game(file, &game));
    let outlines: Vec<Option<Outline>> = updates.par_iter().map(outline).collect();
    let (mut runs, mut unread) = (Vec::<Run>::new(), Vec::new());
    for (outline, placed) in outlines.into_iter().zip(updates.into_iter().enumerate()) {
        match (outline, runs.last_mut()) {
            (None, Some(last)) => last.updates.push(placed),
            (None, None) => unread.push(placed),
            (Some(outline), _) => runs.push(Run {
                split: splits
                    .iter()
                    .rposition(|it| !it.is_disjoint(&outline.marks)),
                outline,
                updates: unread.drain(..).chain([placed]).collect(),
            }),
        }
    }
    runs.extend((!unread.is_empty()).then(|| Run {
        outline: Outline::of(file, [].iter()),
        split: None,
        updates: unread,
    }));
    runs.sort_by_cached_key(|it| {
        let outline = &it.outline;
        (it.split, outline.title.clone(), outline.days, outline.year)
    });
    // Without dates, only a step back in the rounds can show that the next edition begins.
    let rising = joined(runs, |last, next| {
        next.days.is_some() || next.rounds.first() >= last.rounds.last()
    });
    let in_order = |mut run: Run| {
        run.updates.sort_by_key(|it| it.0);
        (
            run.outline,
            run.updates.into_iter().map(|it| it.1).collect(),
        )
    };
    let parts = joined(rising, |last, next| !last.repeats_rounds_of(next));
    parts.into_iter().map(in_order).collect()
}

/// Joins neighbours of one name and stretch of days, if the one `goes_on` with the other.
fn joined(runs: Vec<Run>, goes_on: fn(&Outline, &Outline) -> bool) -> Vec<Run> {
    let mut all: Vec<Run> = Vec::new();
    for next in runs {
        match all.last_mut() {
            Some(last)
                if (last.split, &last.outline.title) == (next.split, &next.outline.title)
                    && !last.outline.is_of_other_year(&next.outline)
                    && last.outline.gap(&next.outline) <= LONGEST_REST_DAYS
                    && goes_on(&last.outline, &next.outline) =>
            {
                last.outline.absorb(next.outline);
                last.updates.extend(next.updates);
            }
            _ => all.push(next),
        }
    }
    all
}

//! The snapshots held, and which of them a new one replaces.

use std::collections::HashMap;
use std::ops::Index;

use jiff::Timestamp;
use shakmaty::ByColor;

use super::kinship::{self, OPENING_PLIES, Overlap, TELLING_PLIES};
use super::snapshot::{self, Held, Snapshot, hash_of};
use crate::game::{Game, GameUpdate, Repair};
use crate::monitor::GameId;

#[derive(Debug, Default)]
pub struct Snapshots {
    held: Vec<Held>,
    by_game_id: HashMap<GameId, usize>,
    by_fingerprint: HashMap<u64, usize>,
    /// Candidates under each of their `clues`. Stale entries do no harm: every match is checked.
    by_clue: HashMap<u64, Vec<usize>>,
    /// For each snapshot, the batch in which it last came.
    last_batch: Vec<u64>,
    batch: u64,
}

/// An update that has been read.
struct Arrival<'a> {
    update: &'a GameUpdate,
    game: &'a Game,
    names: ByColor<String>,
}

impl Snapshots {
    pub fn len(&self) -> usize {
        self.held.len()
    }

    pub fn with_game_id(&self, id: &GameId) -> Option<usize> {
        self.by_game_id.get(id).copied()
    }

    /// Games that are read together are never one game under two names.
    pub fn begin_batch(&mut self, updates: &[GameUpdate]) {
        self.batch += 1;
        for update in updates {
            if let Some(&number) = self.by_fingerprint.get(&snapshot::fingerprint(update)) {
                self.last_batch[number] = self.batch;
            }
        }
    }

    /// Whether the update says exactly what its source said before.
    pub fn is_repeat(&self, update: &GameUpdate) -> bool {
        self.by_fingerprint
            .contains_key(&snapshot::fingerprint(update))
    }

    /// The number of the snapshot that this update replaces.
    pub fn predecessor(&self, update: &GameUpdate, read: &Result<Game, Repair>) -> Option<usize> {
        let Ok(game) = read else {
            let mut same_tags = self.under(unread_clue(update));
            return same_tags
                .find(|&n| self.held[n].read.is_err() && self.last_batch[n] != self.batch);
        };
        let arrival = Arrival {
            update,
            game,
            names: snapshot::folded_names(game),
        };
        let clues = clues(update, game, &arrival.names);
        let rules = [Arrival::has_id_of, Arrival::has_pairing_of];
        let candidates = || clues.iter().flat_map(|&clue| self.under(clue));
        let matching = |rule: fn(&_, &Held, &Game) -> bool, number: usize| {
            let held = &self.held[number];
            held.game()
                .is_some_and(|old| !arrival.has_other_id_than(old) && rule(&arrival, held, old))
        };
        let closest = |rule| {
            let shared = |&n: &usize| self.held[n].game().map(|old| Overlap::of(old, game).shared);
            candidates()
                .filter(|&n| matching(rule, n))
                .max_by_key(shared)
        };
        let is_earlier = |&n: &usize| self.last_batch[n] != self.batch;
        (rules.into_iter().find_map(closest))
            .or_else(|| {
                candidates()
                    .filter(is_earlier)
                    .find(|&n| matching(Arrival::has_moves_of, n))
            })
            .or_else(|| {
                self.under(hash_of(&update.source))
                    .filter(is_earlier)
                    .find(|&n| arrival.mends(&self.held[n]))
            })
    }

    /// What to store for an update, which replaces the snapshot `predecessor` or is a new one.
    pub fn successor(
        &self,
        predecessor: Option<usize>,
        update: GameUpdate,
        game: Option<&Game>,
        context: (&str, usize, Timestamp),
    ) -> Snapshot {
        let (salt, lists, now) = context;
        let old = predecessor.map(|number| &self.held[number]);
        let last = |game: &Game| game.plies.last().map(|ply| (game.plies.len(), ply.hash));
        let old_last = old.and_then(Held::game).and_then(|game| last(game));
        let in_play = !update.ended && game.is_some_and(|game| game.result.is_none());
        let old = old.map(|held| &held.snapshot);
        Snapshot {
            number: predecessor.unwrap_or(self.held.len()),
            game_id: old.map_or_else(|| self.mint(salt, game), |old| old.game_id.clone()),
            moved_at: old
                .filter(|_| old_last == game.and_then(last))
                .map_or(now, |old| old.moved_at),
            followed: in_play || old.is_some_and(|old| old.followed),
            lists_known: old
                .filter(|_| old_last.is_some())
                .map_or(lists, |old| old.lists_known),
            scoresheet: None,
            update,
        }
    }

    /// Holds a snapshot in the place that its number gives: an old one, or the next.
    pub fn put(&mut self, snapshot: Snapshot, read: Result<Game, Repair>) {
        let held = Held::new(snapshot, read);
        let (snapshot, number) = (&held.snapshot, held.snapshot.number);
        let clues = match &held.read {
            _ if snapshot.scoresheet.is_some() => Vec::new(),
            Ok(game) => clues(&snapshot.update, game, &held.names),
            Err(_) => vec![
                unread_clue(&snapshot.update),
                hash_of(&snapshot.update.source),
            ],
        };
        for clue in clues {
            let numbers = self.by_clue.entry(clue).or_default();
            if number == self.held.len() || !numbers.contains(&number) {
                numbers.push(number);
            }
        }
        self.by_game_id
            .insert(held.snapshot.game_id.clone(), number);
        if let Some(old) = self.held.get(number) {
            self.by_fingerprint.remove(&old.fingerprint);
        }
        self.by_fingerprint.insert(held.fingerprint, number);
        if number < self.held.len() {
            self.held[number] = held;
            self.last_batch[number] = self.batch;
        } else {
            self.held.push(held);
            self.last_batch.push(self.batch);
        }
    }

    fn under(&self, clue: u64) -> impl Iterator<Item = usize> + '_ {
        self.by_clue.get(&clue).into_iter().flatten().copied()
    }

    /// From the round and the pair, so that it does not depend on which game came first.
    fn mint(&self, salt: &str, game: Option<&Game>) -> GameId {
        let Some(game) = game else {
            return GameId::derive(&[salt, &self.held.len().to_string()]);
        };
        let names = snapshot::folded_names(game);
        let round = game.round.as_deref().unwrap_or_default();
        let id = |serial: usize| {
            GameId::derive(&[salt, round, &names.white, &names.black, &serial.to_string()])
        };
        // A pair has few games in a round, unless the source gives no rounds at all.
        let serials = (0..16).chain(self.held.len()..);
        let unused = serials.map(id).find(|id| !self.by_game_id.contains_key(id));
        unused.expect("the serials never end")
    }
}

impl Index<usize> for Snapshots {
    type Output = Held;

    fn index(&self, number: usize) -> &Held {
        &self.held[number]
    }
}

/// What an earlier snapshot of this game from this source would have had in common with it.
fn clues(update: &GameUpdate, game: &Game, names: &ByColor<String>) -> Vec<u64> {
    let origin = (&update.source, update.occurrence);
    let opening = game.plies.get(OPENING_PLIES - 1).map(|ply| ply.hash);
    let round = game.round_number();
    let by_name = names.iter().map(move |name| hash_of((origin, round, name)));
    let by_id = game.relay_id.iter().map(|id| hash_of((origin, 0, id)));
    let by_moves = opening.map(|hash| hash_of((origin, round, hash)));
    by_name.chain(by_id).chain(by_moves).collect()
}

fn unread_clue(update: &GameUpdate) -> u64 {
    hash_of((
        &update.source,
        update.occurrence,
        snapshot::tag_lines(&update.pgn),
    ))
}

impl Arrival<'_> {
    fn has_other_id_than(&self, old: &Game) -> bool {
        let ids = self.game.relay_id.as_ref().zip(old.relay_id.as_ref());
        ids.is_some_and(|(new, old)| new != old)
    }

    /// Some files repeat one link on every game, so an id needs a round or a name beside it.
    fn has_id_of(&self, held: &Held, old: &Game) -> bool {
        let named = self
            .names
            .iter()
            .filter(|name| held.names.iter().any(|n| n == *name));
        let keeps_moves = || Overlap::of(old, self.game).second_keeps_first();
        match (
            old.relay_id.is_some() && self.game.relay_id.is_some(),
            named.count(),
        ) {
            (false, _) => false,
            (true, 2) => kinship::same_heading(old, self.game) || keeps_moves(),
            (true, _) => !held.is_finished() || keeps_moves(),
        }
    }

    /// The same pair in the same round. With colours reversed and other moves it is a rematch.
    fn has_pairing_of(&self, held: &Held, old: &Game) -> bool {
        if !kinship::same_heading(old, self.game) {
            return false;
        }
        let keeps_moves = || Overlap::of(old, self.game).second_keeps_first();
        if held.names == self.names {
            let is_placed = old.round_number().is_some() || !held.is_finished();
            (is_placed && !kinship::dates_conflict(old, self.game)) || keeps_moves()
        } else {
            held.names.white == self.names.black
                && held.names.black == self.names.white
                && keeps_moves()
        }
    }

    /// The moves stayed while a name, the board or the event was corrected.
    fn has_moves_of(&self, held: &Held, old: &Game) -> bool {
        let overlap = Overlap::of(old, self.game);
        let same_round = old.round_number() == self.game.round_number();
        if !same_round || !overlap.second_keeps_first() {
            return false;
        }
        let is_whole = overlap.shared == old.plies.len() && old.round_number().is_some();
        let keeps_a_player = self
            .names
            .iter()
            .any(|name| held.names.iter().any(|n| n == name));
        if keeps_a_player
            && is_whole
            && (overlap.shared >= OPENING_PLIES
                || (!held.is_finished() && old.event == self.game.event))
        {
            return true;
        }
        kinship::same_heading(old, self.game)
            && (overlap.shared >= TELLING_PLIES || overlap.shares_clocks())
    }

    /// The game could not be read before, as when its names were missing.
    fn mends(&self, held: &Held) -> bool {
        const TELLING_CHARS: usize = 16;
        let opening = |update: &GameUpdate| snapshot::opening(&update.pgn);
        let unread = held.read.is_err().then(|| opening(&held.snapshot.update));
        unread.is_some_and(|unread| {
            unread.len() >= TELLING_CHARS && opening(self.update).starts_with(&unread)
        })
    }
}

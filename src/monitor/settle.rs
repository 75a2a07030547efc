//! From what the inputs have touched to everyone's level, one step after another.

use std::collections::{BTreeSet, HashMap};
use std::mem::take;

use jiff::{SignedDuration, Timestamp};
use shakmaty::{ByColor, Color};

use super::board::{Board, Player, age, legs};
use super::games::Merged;
use super::scoring::{Bench, Fields, Scorecard, Terms};
use super::{GameId, Monitor, PlayerId};
use crate::analysis::Priority;

/// With fewer games than this to score, starting threads costs more than it saves.
const GAMES_PER_THREAD: usize = 64;

impl Monitor {
    /// Works out all that follows from the inputs so far, and from the time that has passed.
    pub fn settle(&mut self, now: Timestamp) {
        self.identify();
        self.regroup();
        for id in take(&mut self.dirty.careers) {
            self.arrange_career(&id);
        }
        let is_silent = |id: &&GameId| {
            self.boards
                .get(*id)
                .is_some_and(|board| self.has_fallen_silent(&board.merged, now))
        };
        let silent: Vec<GameId> = self.rounds.in_play().filter(is_silent).cloned().collect();
        self.dirty.games.extend(silent);
        self.dirty.standings.extend(self.announcer.held().cloned());
        // A new level changes the priority of that player's games, and they go round once more.
        while !(self.dirty.games.is_empty()
            && self.dirty.standings.is_empty()
            && !self.dirty.fields)
        {
            self.score_games(now);
            for id in self.fold_standings() {
                self.review(&id, now);
            }
        }
        self.announce_the_rest(now);
    }

    fn has_fallen_silent(&self, merged: &Merged, now: Timestamp) -> bool {
        let patience = SignedDuration::from_mins(self.settings.ended_after_minutes.into());
        let jumps = self.clock_jumps.iter();
        let later = jumps.filter(|(before, _)| *before >= merged.moved_at);
        let skipped: SignedDuration = later.map(|&(_, by)| by).sum();
        !merged.game.plies.is_empty() && now.duration_since(merged.moved_at) - skipped > patience
    }

    fn terms(&self, board: &Board, now: Timestamp) -> Terms {
        let Board {
            merged, placings, ..
        } = board;
        let ended = merged.finished
            || placings.iter().any(|placing| placing.superseded)
            || self.overrides.has_ended(&merged.ids, merged.moved_at);
        let is_urgent = |id| {
            self.players
                .get(id)
                .is_some_and(|player| player.attention.urgent)
        };
        Terms {
            game: merged.game.clone(),
            ended,
            silent: !ended && self.has_fallen_silent(merged, now),
            ratings: placings.map(|placing| placing.rating_used),
            excluded: self.excluded(merged),
            priority: match merged.players.iter().any(is_urgent) {
                true => Priority::Watched,
                false if merged.followed && !placings.iter().any(|placing| placing.superseded) => {
                    Priority::Live
                }
                false => Priority::Backlog,
            },
        }
    }

    fn excluded(&self, merged: &Merged) -> Vec<usize> {
        let game = &merged.game;
        let exclusions: Vec<_> = self.overrides.exclusions(&merged.ids).collect();
        let is_excluded = |&index: &usize| {
            let mover = &merged.players[game.mover(index)];
            exclusions.iter().any(|exclusion| {
                exclusion.moves.contains(&game.move_number(index))
                    && exclusion
                        .player
                        .as_ref()
                        .is_none_or(|id| self.identities.current(id) == mover)
            })
        };
        let is_solitaire = merged.players.white == merged.players.black;
        (0..game.plies.len())
            .filter(|index| is_solitaire || is_excluded(index))
            .collect()
    }

    fn score_games(&mut self, now: Timestamp) {
        let ids = take(&mut self.dirty.games);
        let gists = |card: &Scorecard| ByColor::new_with(|color| card.gist(color));
        let (mut cards, mut before) = (Vec::new(), HashMap::new());
        for id in &ids {
            let terms = self.boards.get(id).map(|board| self.terms(board, now));
            if let Some((board, terms)) = self.boards.get_mut(id).zip(terms) {
                self.epoch += 1;
                before.extend(board.card.as_ref().map(|card| (id, gists(card))));
                cards.push((id, Scorecard::renewed(board.card.take(), terms, self.epoch)));
            }
        }
        update_all(&mut cards, self.bench());
        // The queue keeps the order in which it is asked, and a level waits for the earliest gap.
        cards.sort_by_key(|(_, card)| (card.terms().game.round_number(), card.terms().game.date));
        for (id, mut card) in cards {
            card.declare(id, &mut self.demand);
            let Some(board) = self.boards.get_mut(id) else {
                continue;
            };
            let has_changed = |color: &Color| {
                before
                    .get(id)
                    .is_none_or(|old| old[*color] != card.gist(*color))
            };
            let sides = Color::ALL.into_iter().filter(has_changed);
            self.dirty
                .standings
                .extend(sides.map(|color| board.player(color).clone()));
            board.card = Some(card);
        }
        for id in ids {
            self.score_again(&id);
            self.note_game(id);
        }
    }

    /// Passes a game's new state on to its round, the problems and the view.
    fn note_game(&mut self, id: GameId) {
        let board = self.boards.get(&id);
        let was_in_play = self.rounds.is_in_play(&id);
        self.rounds.note(&id, board);
        let failures = board
            .and_then(|board| board.card.as_ref())
            .map(|card| card.failures(self.bench()));
        let failures: Vec<(usize, String)> = failures
            .into_iter()
            .flatten()
            .map(|(index, why)| (index, why.to_owned()))
            .collect();
        self.problems.of_game(&id, board, &failures);
        if was_in_play && board.is_some_and(Board::has_stopped) {
            self.rounds.just_ended.push(id.clone());
        }
        self.published.games.insert(id);
    }

    /// Gives the players whose standing may have changed.
    fn fold_standings(&mut self) -> BTreeSet<PlayerId> {
        let mut ids = take(&mut self.dirty.standings);
        let model = &*self.judging.model;
        let rounds: Vec<u32> = self
            .rounds
            .after_completed_ones()
            .filter(|_| self.settings.field_correction)
            .collect();
        let mut fields_are_stale =
            take(&mut self.dirty.fields) || !self.fields.rounds().eq(rounds.iter().copied());
        for id in &ids {
            let Some(player) = self.players.get_mut(id) else {
                continue;
            };
            let entries = |player: &Player| {
                rounds
                    .iter()
                    .map(|&round| player.standing.entry_before(round))
                    .collect::<Vec<_>>()
            };
            let before = entries(player);
            let legs = legs(player, &self.boards, |board| board.card.as_ref());
            player
                .standing
                .add_up(&legs, age(player, &self.boards), model);
            fields_are_stale |= entries(player) != before;
        }
        if fields_are_stale {
            let standings = self.players.values().map(|player| &player.standing);
            let fields = Fields::new(
                rounds.into_iter(),
                standings,
                model,
                self.judging.is_fitted(),
            );
            if std::mem::replace(&mut self.fields, fields) != self.fields {
                ids.extend(self.players.keys().cloned());
            }
        }
        for id in &ids {
            let Some(player) = self.players.get_mut(id) else {
                continue;
            };
            let legs = legs(player, &self.boards, |board| board.card.as_ref());
            player
                .standing
                .fold(&legs, &self.fields, model, &self.settings.thresholds);
        }
        ids
    }

    pub(super) fn bench(&self) -> Bench<'_> {
        Bench {
            model: &self.judging.model,
            judge: self.judging.judge,
            book: &self.book,
            library: &self.library,
            given_up: &self.given_up,
        }
    }
}

/// A restart or a loaded season has thousands of games to score, and none depends on another.
fn update_all(cards: &mut [(&GameId, Scorecard)], bench: Bench<'_>) {
    let update = |cards: &mut [(&GameId, Scorecard)]| {
        cards.iter_mut().for_each(|(_, card)| card.update(bench))
    };
    if cards.len() < 2 * GAMES_PER_THREAD {
        return update(cards);
    }
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        for share in cards.chunks_mut(cards.len().div_ceil(threads).max(GAMES_PER_THREAD)) {
            scope.spawn(move || update(share));
        }
    });
}

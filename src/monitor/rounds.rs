//! How far each round has got.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::board::Board;
use super::{GameId, RoundView};

#[derive(Debug, Default)]
pub(super) struct Rounds {
    rounds: BTreeMap<u32, RoundView>,
    /// What each game with moves has added to the counts.
    parts: HashMap<GameId, Part>,
    in_play: BTreeSet<GameId>,
    /// Games that were over before we saw them, and those of them that await analysis.
    pub loaded: usize,
    pub loading: usize,
    /// Games that were in play, and have ended since `settle` last returned.
    pub just_ended: Vec<GameId>,
    revision: u64,
}

#[derive(Debug, Clone, Copy)]
struct Part {
    round: Option<u32>,
    in_play: bool,
    awaiting: bool,
    followed: bool,
}

impl Rounds {
    /// `None` for a game that is gone.
    pub fn note(&mut self, id: &GameId, board: Option<&Board>) {
        if let Some(old) = self.parts.remove(id) {
            self.count(old, -1);
            self.in_play.remove(id);
        }
        let Some(board) = board.filter(|board| board.has_moves()) else {
            return;
        };
        let part = Part {
            round: board.merged.game.round_number(),
            in_play: !board.has_stopped(),
            awaiting: board.waiting() > 0,
            followed: board.merged.followed,
        };
        self.count(part, 1);
        self.parts.insert(id.clone(), part);
        if part.in_play {
            self.in_play.insert(id.clone());
        }
    }

    fn count(&mut self, part: Part, sign: isize) {
        let add = |count: &mut usize, counts: bool| {
            *count = count.saturating_add_signed(sign * isize::from(counts))
        };
        add(&mut self.loaded, !part.followed);
        add(&mut self.loading, !part.followed && part.awaiting);
        if let Some(number) = part.round {
            let round = self.rounds.entry(number).or_default();
            round.number = number;
            add(&mut round.games, true);
            add(&mut round.in_play, part.in_play);
            add(&mut round.awaiting_analysis, part.awaiting);
        }
    }

    /// Notes that a game of the round now looks different.
    pub fn revise(&mut self, round: Option<u32>) {
        if let Some(round) = round.and_then(|number| self.rounds.get_mut(&number)) {
            self.revision += 1;
            round.revision = self.revision;
        }
    }

    /// Games with at least one move.
    pub fn games(&self) -> usize {
        self.parts.len()
    }

    pub fn in_play(&self) -> impl Iterator<Item = &GameId> {
        self.in_play.iter()
    }

    pub fn is_in_play(&self, id: &GameId) -> bool {
        self.in_play.contains(id)
    }

    /// Those that have begun.
    pub fn all(&self) -> impl Iterator<Item = &RoundView> {
        self.rounds.values().filter(|round| round.games > 0)
    }

    /// The first round that is not complete, if it lacks nothing but analysis.
    pub fn being_analysed(&self) -> Option<u32> {
        let first = self.all().find(|round| !round.is_complete())?;
        (first.in_play == 0).then_some(first.number)
    }

    /// The rounds before which there are rounds, and only completed ones.
    pub fn after_completed_ones(&self) -> impl Iterator<Item = u32> + '_ {
        let completed = self.all().take_while(|round| round.is_complete());
        completed
            .zip(self.all().skip(1))
            .map(|(_, next)| next.number)
    }
}

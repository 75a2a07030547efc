//! Which moves count, and what is observed about one that does.

use std::ops::RangeInclusive;

use serde::Serialize;
use shakmaty::{Chess, Move, Position};

use super::Book;
use super::clock::Clock;
use super::logit_policy::{Features, describe_choices};
use super::table::{Table, centipawns, scaled};
use crate::analysis::{Evaluation, Score, WideLine};
use fairwatch_chess::{Game, Ply};

pub const FIRST_MOVE: u32 = 9;
pub const LAST_MOVE: u32 = 60;
/// A move counts once so many plies follow it, or its game has ended.
pub const SETTLING_PLIES: usize = 4;
const LOPSIDED_CP: i32 = 300;
/// One blunder should not outweigh a whole game. Negative losses stay in, because cutting them
/// off would turn the engine's noise into loss.
pub(super) const LOSS_CAPS: RangeInclusive<f64> = -0.3..=0.6;
/// The 75-move rule ends a game before a position could recur from further back.
const REPETITION_PLIES: usize = 150;

/// One ply of a game, with the position before it.
#[derive(Debug, Clone, Copy)]
pub struct Turn<'a> {
    pub game: &'a Game,
    pub index: usize,
    pub position: &'a Chess,
}

/// Why a move does not count.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Exemption {
    /// The game as a whole is not scored.
    Unscored,
    /// Before move 9.
    Opening,
    /// After move 60.
    Late,
    Book,
    /// It is played in, or leads to, a position that has stood on the board before.
    Repetition,
    /// The only legal move.
    Forced,
    /// One side already leads by more than 300 cp.
    Lopsided,
    /// The analysis names moves that are not this position's.
    BadAnalysis,
}

/// A counted move, before any model has been applied to it.
#[derive(Debug, Clone)]
pub struct Observation {
    /// Before the move.
    pub position: Chess,
    pub table: Table,
    /// One for each of the table's choices.
    pub features: Vec<Features>,
    /// An index into the table's choices.
    pub played: usize,
    /// Scaled value before the move minus scaled value after it; zero for the engine's choice.
    pub loss: f64,
    pub centipawn_loss: f64,
    /// The loss rests on a value that only one shallow depth gave.
    pub is_loss_unconfirmed: bool,
    /// The table that the opponent then faces, unless the game is decided.
    pub reply: Option<Table>,
    pub clock: Clock,
    /// The share of the pieces, pawns and kings aside, that is still on the board.
    pub material: f32,
}

impl<'a> Turn<'a> {
    pub fn new(game: &'a Game, index: usize, position: &'a Chess) -> Self {
        Self {
            game,
            index,
            position,
        }
    }

    /// The move that was played so many plies before this one.
    pub(super) fn earlier(&self, plies: usize) -> Option<Move> {
        Some(self.game.plies[self.index.checked_sub(plies)?].played)
    }

    pub fn ply(&self) -> &Ply {
        &self.game.plies[self.index]
    }

    /// The reasons that need no engine.
    pub fn exemption(&self, book: &Book) -> Option<Exemption> {
        let number = self.game.move_number(self.index);
        if !self.game.scorable {
            Some(Exemption::Unscored)
        } else if number < FIRST_MOVE {
            Some(Exemption::Opening)
        } else if number > LAST_MOVE {
            Some(Exemption::Late)
        } else if book.has(self) {
            Some(Exemption::Book)
        } else if self.repeats(self.index) || self.repeats(self.index.saturating_sub(1)) {
            Some(Exemption::Repetition)
        } else if self.position.legal_moves().len() < 2 {
            Some(Exemption::Forced)
        } else {
            None
        }
    }

    fn repeats(&self, index: usize) -> bool {
        let plies = &self.game.plies;
        let earlier = &plies[index.saturating_sub(REPETITION_PLIES)..index];
        earlier.iter().any(|ply| ply.hash == plies[index].hash)
    }

    /// What is observed if `played` is played here. `after` is the analysis of the position that
    /// it leaves; without it the result is `Ok(None)`, unless the loss is known all the same.
    pub fn observe(
        &self,
        played: Move,
        before: &Evaluation,
        after: Option<&Evaluation>,
    ) -> Result<Option<Observation>, Exemption> {
        let value = before.value();
        if before.deep.is_none() || !value.is_within(LOPSIDED_CP) {
            return Err(Exemption::Lopsided);
        }
        let table = Table::of(before).ok_or(Exemption::BadAnalysis)?;
        let index = table.index_of(played.into());
        let index = index.ok_or(Exemption::BadAnalysis)?;
        let is_doubtful = index != table.best && after.is_some_and(is_unconfirmed);
        // The search before the move has looked deeper at it than the one that stopped at a stray value.
        let candidate = table.choices[index].candidate.filter(|_| is_doubtful);
        let lost_at_8 =
            |place: u8| centipawns(before.top[0].1) - centipawns(before.top[usize::from(place)].1);
        let left = match (after, candidate) {
            _ if index == table.best => centipawns(value),
            (_, Some(place)) => centipawns(value) - lost_at_8(place),
            (Some(after), None) => -centipawns(after.value()),
            (None, None) => match self.final_value(played) {
                Some(value) => centipawns(value),
                None => return Ok(None),
            },
        };
        let board = self.position.board();
        let pieces = (board.occupied() ^ board.pawns() ^ board.kings()).count();
        Ok(Some(Observation {
            features: describe_choices(self, &table).ok_or(Exemption::BadAnalysis)?,
            position: self.position.clone(),
            table,
            played: index,
            loss: f64::from(scaled(centipawns(value)) - scaled(left)),
            centipawn_loss: f64::from((centipawns(value) - left).clamp(0, 1000)),
            is_loss_unconfirmed: is_doubtful && candidate.is_none(),
            reply: after.and_then(Table::of),
            clock: Clock {
                left: self.ply().time_left,
                spent: self.ply().time_spent,
                pace: self.game.pace[self.position.turn()],
            },
            material: pieces as f32 / 14.0,
        }))
    }

    /// The mover's score if the move ends the game: such a position has no analysis.
    pub(super) fn final_value(&self, played: Move) -> Option<Score> {
        let mut after = self.position.clone();
        after.play_unchecked(played);
        let is_over = after.legal_moves().is_empty();
        is_over.then(|| match after.is_check() {
            true => Score::from_mate(1),
            false => Score::from_centipawns(0),
        })
    }
}

/// Depth 6 calls the game won, which ends the search, and the depths before it saw nothing of
/// that. It may have found a tactic, but the engine also prints a stray value now and then.
fn is_unconfirmed(evaluation: &Evaluation) -> bool {
    let WideLine(_, two, four, _) = evaluation.wide[0];
    evaluation.deep.is_none() && [two, four].iter().all(|it| it.is_within(LOPSIDED_CP))
}

impl Observation {
    pub fn is_best(&self) -> bool {
        self.played == self.table.best
    }

    pub fn is_equal_best(&self) -> bool {
        self.table.choices[self.played].is_equal_best()
    }

    pub fn capped_loss(&self) -> f64 {
        self.loss.clamp(*LOSS_CAPS.start(), *LOSS_CAPS.end())
    }
}

impl Exemption {
    /// A few words for people.
    pub fn reason(self) -> &'static str {
        match self {
            Self::Unscored => "game not scored",
            Self::Opening => "before move 9",
            Self::Late => "after move 60",
            Self::Book => "opening theory",
            Self::Repetition => "repetition",
            Self::Forced => "only legal move",
            Self::Lopsided => "one side far ahead",
            Self::BadAnalysis => "analysis does not fit the position",
        }
    }
}

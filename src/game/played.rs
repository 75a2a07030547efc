//! A game, read and repaired.

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Chess, Color, Move, Position};

#[derive(Debug, Clone, PartialEq)]
pub struct Game {
    pub event: Option<String>,
    pub section: Option<String>,
    /// As written: `6`, `06` or `6.53`.
    pub round: Option<String>,
    pub board: Option<String>,
    pub date: Option<Date>,
    /// The relay's own id for the game, such as the end of a Lichess `GameURL`.
    pub relay_id: Option<String>,
    pub seats: ByColor<Seat>,
    pub result: Option<GameResult>,
    pub start: Chess,
    /// The legal moves that were really played: phantom moves are already cut off.
    pub plies: Vec<Ply>,
    /// Seconds that each side has for 60 moves, increments and later periods included.
    /// `None` where the clocks cannot be trusted.
    pub pace: ByColor<Option<u32>>,
    /// False for a game that is shown but not scored, such as Chess960; `repairs` says why.
    pub scorable: bool,
    pub repairs: Vec<Repair>,
}

/// One side of a game, as the feed names it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Seat {
    pub name: String,
    pub fide_id: Option<u32>,
    pub rating: Option<u16>,
    pub title: Option<String>,
    pub team: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Ply {
    pub played: Move,
    /// The Polyglot hash of the position that the move leaves.
    pub hash: u64,
    /// The mover's clock after the move, in seconds, if it can be trusted.
    pub clock: Option<f32>,
    /// The mover's clock when the turn began, in seconds, if it can be trusted.
    pub time_left: Option<f32>,
    /// Seconds of thought, if known.
    pub time_spent: Option<f32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameResult {
    WhiteWon,
    BlackWon,
    Draw,
    /// Over, with a score such as 0-0 or ½-0.
    Other,
}

/// A date of which PGN may give only the start.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Date {
    pub year: u16,
    pub month: Option<u8>,
    pub day: Option<u8>,
}

/// Something that was wrong in a game, and what was done about it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Repair {
    /// The `kind` in `problems`, such as `phantom_moves`.
    pub kind: &'static str,
    pub message: String,
}

impl Game {
    /// The side that plays `plies[index]`.
    pub fn mover(&self, index: usize) -> Color {
        self.start.turn() ^ (index % 2 == 1)
    }

    /// The number that a scoresheet gives to `plies[index]`.
    pub fn move_number(&self, index: usize) -> u32 {
        let before_first = usize::from(self.start.turn().is_black());
        let moves = ((index + before_first) / 2) as u32;
        self.start.fullmoves().get().saturating_add(moves)
    }

    /// The position before each ply, and then the last one.
    pub fn positions(&self) -> impl Iterator<Item = Chess> + '_ {
        let later = self.plies.iter().scan(self.start.clone(), |position, ply| {
            position.play_unchecked(ply.played);
            Some(position.clone())
        });
        std::iter::once(self.start.clone()).chain(later)
    }
}

//! A game's positions as Articles 5 and 9 count them: what has ended it, and what may be claimed.

use fairwatch_words::{Message, message};
use shakmaty::san::SanPlus;
use shakmaty::zobrist::Zobrist64;
use shakmaty::{Chess, Color, EnPassantMode, Move, Position};

use super::{Finding, LawKind};
use crate::Game;
use crate::start::CHESS960;

/// Half-moves without a capture or a pawn move.
const FORTY_FIVE_MOVES: u32 = 90;
pub(crate) const FIFTY_MOVES: u32 = 100;
pub(crate) const SEVENTY_FIVE_MOVES: u32 = 150;

/// A `ply` here is a position, named by the number of half-moves before it.
#[derive(Debug)]
pub struct Course<'a> {
    pub(super) game: &'a Game,
    positions: Vec<Counted>,
    pub(super) last: Chess,
}

#[derive(Debug, Clone, Copy)]
struct Counted {
    /// It covers the side to move, castling rights, and en passant where that is legal, as 9.2 asks.
    hash: u64,
    /// How often the position has stood, this time included.
    times: u32,
    /// Half-moves since a capture or a pawn move.
    quiet: u32,
}

fn hash(position: &Chess) -> u64 {
    position.zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0
}

pub(super) fn side(color: Color) -> &'static str {
    color.fold_wb("white", "black")
}

impl<'a> Course<'a> {
    /// `None` for a game under other laws, and for Chess960 until its first position is known.
    pub fn of(game: &'a Game) -> Option<Self> {
        let is_other = |name: &String| name != CHESS960 || game.start == Chess::default();
        if game.variant.as_ref().is_some_and(is_other) {
            return None;
        }
        let mut last = game.start.clone();
        let mut positions = Vec::with_capacity(game.plies.len() + 1);
        positions.push(Counted {
            hash: hash(&last),
            times: 1,
            quiet: last.halfmoves(),
        });
        for ply in &game.plies {
            last.play_unchecked(ply.played);
            let (hash, quiet) = (ply.hash, last.halfmoves());
            let mut earlier = positions.iter().rev().take(quiet as usize);
            let times = 1 + earlier.find(|it| it.hash == hash).map_or(0, |it| it.times);
            positions.push(Counted { hash, times, quiet });
        }
        Some(Self {
            game,
            positions,
            last,
        })
    }

    /// Each position up to this one that is the same as it.
    pub fn stood_at(&self, ply: usize) -> Vec<usize> {
        self.plies_with(self.positions[ply].hash)
            .take_while(|&it| it <= ply)
            .collect()
    }

    /// Half-moves since a capture or a pawn move.
    pub fn quiet(&self, ply: usize) -> u32 {
        self.positions[ply].quiet
    }

    /// Each draw and end that a position of the game has brought, with the first that did.
    pub fn firsts(&self) -> impl Iterator<Item = (LawKind, usize)> {
        use LawKind::*;
        let kinds = [Threefold, FiftyMoves, Fivefold, SeventyFiveMoves];
        let kinds = (kinds.into_iter()).chain([InsufficientMaterial, Stalemate, Checkmate]);
        kinds.filter_map(|kind| Some((kind, self.first(kind)?)))
    }

    /// What has ended the game by itself, whatever was played after it.
    pub fn ending(&self) -> Option<Finding> {
        let endings = self
            .firsts()
            .filter(|it| it.0.group() == super::LawGroup::Over);
        let (kind, ply) = endings.min_by_key(|&(kind, ply)| (ply, kind))?;
        let stood_at = match kind {
            LawKind::Fivefold => self.stood_at(ply),
            _ => Vec::new(),
        };
        let (moves, after) = (self.names(&stood_at), self.name(ply));
        let (winner, since) = (side(!self.last.turn()), self.end() - ply);
        let text = message!("law-over", kind, after, moves, winner, since);
        Some(Finding {
            stood_at,
            ..self.finding(kind, ply, text)
        })
    }

    /// What the player to move may claim, or else what comes near to it.
    pub fn claims(&self) -> Vec<Finding> {
        if !self.can_move() {
            return Vec::new();
        }
        self.repetition()
            .into_iter()
            .chain(self.no_progress())
            .collect()
    }

    fn repetition(&self) -> Option<Finding> {
        let (now, side) = (self.positions[self.end()], side(self.last.turn()));
        let of_position = |kind, least: u32, id| {
            let stood_at = self.stood_at(self.end());
            let text = message!(id, side, times = now.times, moves = self.names(&stood_at));
            Finding {
                stood_at,
                ..self.finding(kind, self.since(|it| it.times >= least), text)
            }
        };
        if now.times >= 3 {
            return Some(of_position(LawKind::Threefold, 3, "law-threefold"));
        }
        let twofold = || (now.times == 2).then(|| of_position(LawKind::Twofold, 2, "law-twofold"));
        self.repetition_by_move().or_else(twofold)
    }

    fn repetition_by_move(&self) -> Option<Finding> {
        let mut recent = self
            .positions
            .iter()
            .rev()
            .take(self.quiet(self.end()) as usize);
        recent.find(|it| it.times >= 2)?;
        let repeats = |played: Move| {
            let mut next = self.last.clone();
            let san = SanPlus::from_move_and_play_unchecked(&mut next, played);
            let stood_at: Vec<usize> = self.plies_with(hash(&next)).collect();
            let written = Message::of_move(format!("{}{san}", self.game.move_label(self.end())));
            (stood_at.len() >= 2).then_some((written, stood_at))
        };
        let ways: Vec<_> = self
            .last
            .legal_moves()
            .into_iter()
            .filter_map(repeats)
            .collect();
        let stood_at = ways.first()?.1.clone();
        let in_words = |(written, stood_at): &(Message, Vec<usize>)| {
            message!("law-repeating-move", written, moves = self.names(stood_at))
        };
        let ways: Vec<Message> = ways.iter().map(in_words).collect();
        let side = side(self.last.turn());
        let text = message!("law-threefold-by-move", side, count = ways.len(), ways);
        let since = self.since(|it| it.times >= 2);
        Some(Finding {
            stood_at,
            ..self.finding(LawKind::ThreefoldByMove, since, text)
        })
    }

    fn no_progress(&self) -> Option<Finding> {
        let quiet = self.quiet(self.end());
        let has_quiet_move = || self.last.legal_moves().iter().any(|it| !it.is_zeroing());
        let (kind, least) = match quiet {
            FIFTY_MOVES.. => (LawKind::FiftyMoves, FIFTY_MOVES),
            _ if quiet + 1 == FIFTY_MOVES && has_quiet_move() => (LawKind::FiftyMovesByMove, quiet),
            FORTY_FIVE_MOVES.. => (LawKind::FortyFiveMoves, FORTY_FIVE_MOVES),
            _ => return None,
        };
        let after = self.name(self.end().saturating_sub(quiet as usize));
        let side = side(self.last.turn());
        let text = message!("law-no-progress", kind, side, count = quiet / 2, after);
        Some(self.finding(kind, self.since(|it| it.quiet >= least), text))
    }

    fn first(&self, kind: LawKind) -> Option<usize> {
        let times = |least: u32| self.positions.iter().position(|it| it.times >= least);
        // A move that mates or stalemates has ended the game already.
        let quiet = |least: u32| {
            let ply = self.positions.iter().position(|it| it.quiet >= least);
            ply.filter(|&ply| ply < self.end() || self.can_move())
        };
        match kind {
            LawKind::Threefold => times(3),
            LawKind::Fivefold => times(5),
            LawKind::FiftyMoves => quiet(FIFTY_MOVES),
            LawKind::SeventyFiveMoves => quiet(SEVENTY_FIVE_MOVES),
            LawKind::Checkmate => self.last.is_checkmate().then_some(self.end()),
            LawKind::Stalemate => self.last.is_stalemate().then_some(self.end()),
            LawKind::InsufficientMaterial if self.last.is_insufficient_material() => self
                .game
                .positions()
                .position(|it| it.is_insufficient_material()),
            _ => None,
        }
    }

    /// A correction that changes the position makes it another matter.
    pub(super) fn finding(&self, kind: LawKind, ply: usize, text: Message) -> Finding {
        let matter = (ply as u64) << 24 | self.positions[ply].hash >> 40;
        Finding::new(kind, ply, matter, text)
    }

    pub(super) fn end(&self) -> usize {
        self.game.plies.len()
    }

    pub(super) fn can_move(&self) -> bool {
        !self.last.legal_moves().is_empty()
    }

    /// The first of the positions up to the last that all are so, or else the last.
    fn since(&self, is_so: impl Fn(&Counted) -> bool) -> usize {
        let run = self
            .positions
            .iter()
            .rev()
            .take_while(|it| is_so(it))
            .count();
        self.positions.len() - run.max(1)
    }

    fn plies_with(&self, hash: u64) -> impl Iterator<Item = usize> {
        (0..self.positions.len()).filter(move |&ply| self.positions[ply].hash == hash)
    }

    /// By the move that led to it, as on a scoresheet.
    pub(super) fn name(&self, ply: usize) -> Message {
        let written = |index| Some((index, self.game.sans().nth(index)?));
        match ply.checked_sub(1).and_then(written) {
            Some((index, san)) => Message::of_move(format!("{}{san}", self.game.move_label(index))),
            None => message!("law-start"),
        }
    }

    fn names(&self, plies: &[usize]) -> Vec<Message> {
        plies.iter().map(|&ply| self.name(ply)).collect()
    }
}

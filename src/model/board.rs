//! What a move looks like on the board, whatever an engine thinks of it.

use shakmaty::{Bitboard, Board, Chess, Color, Move, Position, Role, Square, attacks};

use super::Turn;

pub const TRAITS: usize = 22;

/// The position, with the two moves that led to it.
pub struct Scene<'a> {
    position: &'a Chess,
    theirs: Option<Move>,
    ours: Option<Move>,
}

impl<'a> Scene<'a> {
    pub fn of(turn: &Turn<'a>) -> Self {
        let earlier = |plies: usize| Some(turn.game.plies[turn.index.checked_sub(plies)?].played);
        Self {
            position: turn.position,
            theirs: earlier(1),
            ours: earlier(2),
        }
    }

    pub fn traits(&self, candidate: Move) -> [f32; TRAITS] {
        let (us, role, to) = (self.position.turn(), candidate.role(), candidate.to());
        let from = candidate.from().unwrap_or(to);
        let mut next = self.position.clone();
        next.play_unchecked(candidate);
        let after = next.board();

        let quiet_step = !candidate.is_castle() && !candidate.is_capture();
        let advance =
            i32::from(us.relative_rank(to.rank())) - i32::from(us.relative_rank(from.rank()));
        let taken = candidate.capture().map_or(0, worth);
        let exposed = !candidate.is_castle() && is_loose(after, to, role, us);
        let hits_last_moved = self.theirs.is_some_and(|theirs| theirs.to() == to);
        let moves_again = self.ours.is_some_and(|ours| ours.to() == from);
        let flag = f32::from;
        [
            flag(candidate.is_capture()),
            flag(hits_last_moved && self.theirs.is_some_and(Move::is_capture)),
            flag(hits_last_moved),
            flag(taken == worth(role) && role != Role::Pawn),
            flag(taken > 0 && (!exposed || taken > worth(role))),
            flag(next.is_check()),
            flag(quiet_step && threatens(after, to, role, us)),
            flag(is_loose(self.position.board(), from, role, us)),
            flag(exposed && taken < worth(role)),
            flag(has_loose_piece(after, us, to)),
            flag(quiet_step && advance < 0),
            flag(role != Role::Pawn && advance > 0),
            flag(moves_again),
            flag(moves_again && self.ours.is_some_and(|ours| ours.from() == Some(to))),
            flag(candidate.is_castle()),
            flag(role == Role::Pawn),
            flag(role == Role::Pawn && distance_from_centre_files(to) >= 2),
            flag(role == Role::King && !candidate.is_castle()),
            flag(role == Role::Queen),
            flag(role == Role::Rook),
            (remoteness(from) - remoteness(to)) as f32 / 3.0,
            from.distance(to) as f32 / 4.0,
        ]
    }
}

fn worth(role: Role) -> u8 {
    match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
        Role::King => 20,
    }
}

/// Attacked by something cheaper, or attacked and unguarded.
fn is_loose(board: &Board, square: Square, role: Role, owner: Color) -> bool {
    let attackers = board.attacks_to(square, !owner, board.occupied());
    let is_cheaper = |by: Role| worth(by) < worth(role) && attackers.intersects(board.by_role(by));
    attackers.any()
        && (Role::ALL.into_iter().any(is_cheaper)
            || board.attacks_to(square, owner, board.occupied()).is_empty())
}

fn any_loose(board: &Board, squares: Bitboard, owner: Color) -> bool {
    let mut pieces = (squares & board.by_color(owner) & !board.kings()).into_iter();
    pieces.any(|square| {
        board
            .role_at(square)
            .is_some_and(|role| is_loose(board, square, role, owner))
    })
}

fn threatens(board: &Board, from: Square, role: Role, us: Color) -> bool {
    any_loose(
        board,
        attacks::attacks(from, role.of(us), board.occupied()),
        !us,
    )
}

fn has_loose_piece(board: &Board, us: Color, except: Square) -> bool {
    any_loose(board, (!board.pawns()).without(except), us)
}

fn distance_from_centre_files(square: Square) -> i32 {
    (2 * i32::from(square.file()) - 7).abs() / 2
}

fn remoteness(square: Square) -> i32 {
    distance_from_centre_files(square) + (2 * i32::from(square.rank()) - 7).abs() / 2
}

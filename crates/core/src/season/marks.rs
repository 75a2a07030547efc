//! Numbers by which a game is known again in another file, whatever became of its tags. They are
//! stored, so their making must not change.

use std::collections::BTreeSet;

use sha2::{Digest, Sha256};
use shakmaty::Color;

use crate::event::games::TELLING_PLIES;
use fairwatch_chess::{Game, GameUpdate, Name, ReadSettings, read_game};

/// Fewer moves than these are played again and again.
const OPENING_PLIES: usize = 20;
/// Copies of a game often differ in their last moves, so later ones are not looked at.
const MARKED_PLIES: usize = 60;

pub type Marks = BTreeSet<u64>;

pub fn read(update: &GameUpdate) -> Option<Game> {
    read_game(&update.pgn, &ReadSettings::default()).ok()
}

pub(super) fn digest(parts: impl serde::Serialize) -> u64 {
    let bytes = Sha256::digest(serde_json::to_vec(&parts).expect("it is plain data"));
    // Short enough for any reader of JSON.
    u64::from_be_bytes(std::array::from_fn(|at| bytes[at])) >> 12
}

/// `None` without a move. The lowest bit is left to a seat's colour.
pub fn of_game(game: &Game) -> Option<u64> {
    let plies = game.plies.len().min(MARKED_PLIES);
    let position = game.plies.get(plies.checked_sub(1)?)?.hash;
    let ratings = [&game.seats.white, &game.seats.black].map(|it| it.rating);
    let sitting = (plies < OPENING_PLIES).then(|| (game.day(), game.round_number(), ratings));
    Some(digest((position, plies, sitting)) & !3 | u64::from(plies >= TELLING_PLIES) << 1)
}

/// Whether the game is too long to be a well-known draw.
pub fn is_telling(mark: u64) -> bool {
    mark & 2 != 0
}

/// A seat is known by its moves with its day, and by its moves with its player's name in short. So it
/// outlasts a correction of either, and is not that of a stranger who played the same moves.
pub fn of_seat(game: &Game, color: Color) -> Marks {
    let Some(mark) = of_game(game) else {
        return Marks::new();
    };
    let forms = Name::new(&game.seats[color].name).short_forms();
    let named = forms.into_iter().map(|it| digest((mark, it)));
    let all = named.chain([digest((mark, game.day()))]);
    all.map(|it| it & !3 | mark & 2 | u64::from(color.is_black()))
        .collect()
}

pub(super) fn across_the_board(seat: u64) -> u64 {
    seat ^ 1
}

/// Keys of which two copies of a game have one in common: its opening, with its players' names in
/// short or with their ids.
pub(super) fn of_pairing(game: &Game) -> Vec<u32> {
    let opening = game.plies.get(OPENING_PLIES - 1).map(|it| it.hash);
    let Some(opening) = opening.or_else(|| of_game(game)) else {
        return Vec::new();
    };
    let (white, black) = (&game.seats.white, &game.seats.black);
    let [whites, blacks] = [white, black].map(|it| Name::new(&it.name).short_forms());
    let names = whites
        .iter()
        .flat_map(|a| blacks.iter().map(move |b| digest((opening, a, b))));
    let ids = white
        .fide_id
        .zip(black.fide_id)
        .map(|it| digest((opening, it)));
    names.chain(ids).map(|it| it as u32).collect()
}

/// A game's place, by its board and by its players, so that it outlasts a correction of either. It
/// tells even two boards apart on which the same moves were played.
pub fn of_place(game: &Game) -> Marks {
    let (moves, ratings) = (of_game(game), game.seats.as_ref().map(|it| it.rating));
    let board = digest((
        moves,
        &game.round,
        &game.board,
        [ratings.white, ratings.black],
    ));
    let players = of_pairing(game).into_iter();
    let players = players.map(|it| digest((moves, game.round_number(), it)));
    players.chain([board]).collect()
}

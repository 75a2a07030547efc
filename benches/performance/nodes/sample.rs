//! The scored moves of real games, as searches to be made.

use fairwatch::analysis::{AnalysisFen, Judge, Library, Score, read_records};
use fairwatch::feed::read_file;
use fairwatch::game::{Game, ReadSettings, read_game};
use fairwatch::model::{Book, Turn};
use shakmaty::Chess;

use super::probe::Request;
use crate::support::shared;

pub struct Move {
    pub before: Request,
    pub after: After,
    pub shallow_loss: f64,
}

pub enum After {
    Searched(Request),
    Decided(Score),
}

/// The first games of an event that the corpus has analysed.
pub fn games(event: &str, count: usize) -> Vec<Vec<Move>> {
    let path = |kind, ending| shared(&format!("{kind}/{event}.{ending}.zst")).unwrap();
    let mut library = Library::default();
    for record in read_records(&path("analysis", "jsonl")).unwrap() {
        let record = record.unwrap();
        library.insert(record.key, record.findings);
    }
    let updates = read_file(&path("games", "pgn")).unwrap().into_iter();
    let games = updates.filter_map(|update| read_game(&update.pgn, &ReadSettings::default()).ok());
    let games = games.map(|game| moves(&game, &library));
    games.filter(|game| !game.is_empty()).take(count).collect()
}

fn moves(game: &Game, library: &Library) -> Vec<Move> {
    let (book, positions) = (Book::built_in(), game.positions().collect::<Vec<Chess>>());
    let fens: Vec<AnalysisFen> = positions.iter().map(AnalysisFen::of).collect();
    let evaluation = |index: usize| library.evaluation(fens.get(index)?.key(), Judge::Fast).ok();
    let observe = |index: usize| {
        let (before, after) = (evaluation(index)?, evaluation(index + 1)?);
        let position = &positions[index];
        let turn = Turn {
            game,
            index,
            position,
        };
        let seen = turn.observe(turn.ply().played, &before, Some(&after));
        let seen = seen.ok()?.filter(|_| turn.exemption(&book).is_none())?;
        Some((seen.table.choices[seen.played], after))
    };
    let request = |index: usize| {
        let played = observe(index).map(|(choice, _)| choice.uci);
        Request {
            id: (fens[index].key(), played.map(|_| fens[index + 1].key())),
            fen: fens[index].clone(),
            played,
        }
    };
    let scored = (0..game.plies.len()).filter_map(|index| {
        let (choice, after) = observe(index)?;
        // The library has no deep record, so it lacks just those that the thorough judge wants.
        let is_open = !library.has(fens[index + 1].key(), Judge::Thorough);
        Some(Move {
            before: request(index),
            after: match is_open {
                true => After::Searched(request(index + 1)),
                false => After::Decided(after.value()),
            },
            shallow_loss: choice.by_depth[3].min(0.6).into(),
        })
    });
    scored.collect()
}

//! The monitor alone, with analysis at hand and the store on, beside merely reading the same PGN.

use std::hint::black_box;
use std::time::Duration;

use fairwatch::analysis::{Library, SearchDepth};
use fairwatch::game::{ReadSettings, read_game};
use fairwatch::judges::{Judge, Judges};
use fairwatch::model::Book;
use fairwatch::monitor::{Monitor, Settings};
use fairwatch::store::{Commit, Store};

use crate::measure::timed;
use crate::support::made_up::{self, ENGINE, Event, update};

/// What arrives in 10 ms at 5,000 moves a second. Each turn is one commit.
const MOVES_PER_TURN: usize = 50;
/// As in the runtime: after building a view, so many times as long is left to other work.
const VIEW_RESPITE: u32 = 4;

pub fn run() {
    println!("players  rounds    moves  monitor moves/s  reading alone moves/s");
    for (players, rounds) in [(100, 3), (1_000, 3), (100, 30)] {
        measure(players, rounds);
    }
}

fn measure(players: usize, rounds: usize) {
    let Event { games, records, .. } = Event::new(players, rounds, 1);
    let mut library = Library::default();
    for record in records.into_values() {
        library.insert(record.key, record.result);
    }
    let judge = Judge::built_in(Some(ENGINE.to_owned()), SearchDepth::Fast);
    let judges = Judges::new(vec![judge], Book::built_in(), library, true);
    let mut monitor = Monitor::new(Settings::default(), judges);
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::open(folder.path()).unwrap();

    let (mut moves, mut working, mut reading) = (0, Duration::ZERO, Duration::ZERO);
    let mut next_view = Duration::ZERO;
    for round in games.chunks(players / 2) {
        for ply in 1..=round[0].sans.len() {
            for boards in round.chunks(MOVES_PER_TURN) {
                let snapshot = |game: &made_up::Game| {
                    if ply < game.sans.len() {
                        game.pgn_at(ply)
                    } else {
                        game.pgn()
                    }
                };
                let pgns: Vec<String> = boards.iter().map(snapshot).collect();
                moves += pgns.len();
                reading += timed(|| {
                    pgns.iter()
                        .for_each(|pgn| drop(black_box(read_game(pgn, &ReadSettings::default()))))
                });
                working += timed(|| turn(&mut monitor, &mut store, pgns));
                if working >= next_view {
                    let viewing = timed(|| drop(black_box(monitor.view())));
                    working += viewing;
                    next_view = working + viewing * VIEW_RESPITE;
                }
            }
        }
    }
    assert_eq!(monitor.view().standings.games, games.len());
    let [working, reading] = [working, reading].map(|time| moves as f64 / time.as_secs_f64());
    println!("{players:7} {rounds:7} {moves:8} {working:16.0} {reading:22.0}");
}

fn turn(monitor: &mut Monitor, store: &mut Store, pgns: Vec<String>) {
    let now = jiff::Timestamp::now();
    for pgn in pgns {
        monitor
            .event
            .handle_updates(vec![update("relay", pgn)], now);
    }
    monitor.settle(now);
    let mut commit = Commit::default();
    commit.journal = monitor.poll_output().journal;
    store.commit(&mut commit).unwrap();
    black_box(monitor.poll_jobs(ENGINE));
}

//! A made-up Olympiad in `watch`: its memory, its restart, and one round's report.

use std::hint::black_box;
use std::thread::sleep;
use std::time::{Duration, Instant};

use fairwatch::config::Config;
use fairwatch::report::Reports;
use fairwatch::store::Reader;
use jiff::Timestamp;

use crate::boards::SEARCHED;
use crate::measure::{peak_megabytes, processor_seconds, timed};
use crate::support::made_up::Event;
use crate::support::wait_for;
use crate::support::watch::Watch;

const PLAYERS: usize = 1_456;
const ROUNDS: usize = 11;
/// Gives a real Olympiad's number of positions. Nearly all are scored here, and three in four there.
const PLIES: usize = 88;

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let mut event = Event::of_length(PLAYERS, ROUNDS, 3, PLIES);
    let count = event.games.len();
    for game in 0..count {
        let opening = event.games[game].sans.len().min(*SEARCHED.start());
        event.forget(game, 0..opening);
    }
    println!("{count} games, {} positions", event.records.len());
    let (games, analysis) = event.write(folder.path());
    drop(event);

    let data = folder.path().join("data");
    for (name, records) in [("loading", Some(&analysis)), ("restart", None)] {
        let started = Instant::now();
        let watch = Watch::start(&data, |watch| {
            watch.arg(&games).args(["--workers", "0"]);
            watch.args(records.map(|path| format!("--analysis={}", path.display())))
        });
        wait_for("the games", || {
            (watch.metric("games")? == count as f64).then_some(())
        });
        let standings = watch.standings();
        let elapsed = started.elapsed();
        let players = standings["players"].as_array().unwrap().iter();
        let moves: u64 = players
            .map(|player| player["moves"].as_u64().unwrap())
            .sum();
        wait_until_idle(&watch);
        let memory = peak_megabytes(&watch.process);
        println!(
            "{name}: standings of {moves} scored moves in {elapsed:.1?}; at most {memory:.0} MB, reports included"
        );
    }

    let reader = Reader::open(&data).unwrap();
    let reading = timed(|| {
        drop(black_box((
            reader.library().unwrap(),
            reader.journal().unwrap(),
        )))
    });
    let size = data.join("fairwatch.db").metadata().unwrap().len() as f64 / 1e6;
    println!("the database has {size:.0} MB, and is read in {reading:.1?}");

    let view = reader.monitor(Timestamp::now()).unwrap().view();
    let reports = Reports {
        data,
        out: folder.path().join("reports"),
        config: Config::default().reports,
    };
    for round in [1, ROUNDS as u32] {
        let elapsed = timed(|| drop(reports.write(&view, Some(round)).unwrap()));
        println!(
            "the report of round {round}, {} boards, takes {elapsed:.1?}",
            PLAYERS / 2
        );
    }
}

fn wait_until_idle(watch: &Watch) {
    const QUIET: Duration = Duration::from_secs(6);
    wait_for("the reports", || {
        let before = processor_seconds(&watch.process);
        sleep(QUIET);
        (processor_seconds(&watch.process) - before < 0.1 * QUIET.as_secs_f64()).then_some(())
    });
}

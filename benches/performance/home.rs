//! A home of 20 running events of 50 boards and 500 closed ones, beside a home of one running event.
//!
//! The running events are all in their fifth round, or all in their ninth. They repeat one event's moves.
//! A probe is a helped player's whole record, which raises an alert. It arrives while every
//! event's boards move ten times as often as in classical play.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::json;
use tokio_tungstenite::tungstenite::{self, WebSocket};

use crate::measure::{peak_megabytes, processor_seconds, quantile, timed};
use crate::support::made_up::{Event, Game, name};
use crate::support::wait_for;
use crate::support::watch::Watch;
use fairwatch::archive::Archive;
use fairwatch::home::{HomeFolder, Listing};
use fairwatch::store::folder;

const BOARDS: usize = 50;
const PLIES_AT_THE_START: usize = 40;
const PROBES: usize = 10;
const GAMES_A_PROBE: usize = 4;
/// Of one event. A classical board moves about every 150 s.
const MOVE_EVERY: Duration = Duration::from_millis(15_000 / BOARDS as u64);

pub fn run() {
    [5, 9].into_iter().for_each(in_round);
}

fn in_round(round: usize) {
    let mut event = Event::new(2 * BOARDS, round, 0);
    let helped = Event::new(2, PROBES * GAMES_A_PROBE, 1);
    event.records.extend(helped.records);
    let work = tempfile::tempdir().unwrap();
    let feed = TcpListener::bind("127.0.0.1:0").unwrap();
    let models = make_models(&event, work.path(), &feed);
    let in_play = &event.games[BOARDS * (round - 1)..];
    for (running, closed) in [(1, 0), (20, 500)] {
        let home = work.path().join(format!("home of {running}"));
        for (kind, count, model) in [
            ("running", running, &models[0]),
            ("closed", closed, &models[1]),
        ] {
            for number in 0..count {
                for (path, name) in folder::files(model, &format!("{kind}-{number}")).unwrap() {
                    let to = home.join("events").join(name);
                    fs::create_dir_all(to.parent().unwrap()).unwrap();
                    fs::copy(path, to).unwrap();
                }
            }
        }
        fs::create_dir(home.join("season")).unwrap();
        fs::copy(
            work.path().join("first/season/season.db"),
            home.join("season/season.db"),
        )
        .unwrap();
        let (season, revision) = (
            Archive::open(&home.join("season")).unwrap(),
            Listing::read(&models[1]).unwrap().revision,
        );
        for number in 0..closed {
            let name = HomeFolder::name_in_archive(&format!("closed-{number}"));
            season.keep_revision(&name, &revision).unwrap();
        }
        drop(season);
        println!("{running} running in round {round}, and {closed} closed:");
        measure(&home, running, &feed, (in_play, &helped.games));
    }
}

/// The folders of a running event and of a closed one, as a home has left them.
fn make_models(event: &Event, work: &Path, feed: &TcpListener) -> [std::path::PathBuf; 2] {
    let (home, analysis) = (work.join("first"), event.write(work).1);
    let server = Watch::serve(&home, |it| {
        it.args(["--workers", "0", "--analysis"]).arg(&analysis)
    });
    let running = server.new_event(
        "Harbour Open",
        format!("ws://{}/", feed.local_addr().unwrap()),
    );
    let mut socket = accept(feed);
    let (ended, in_play) = event.games.split_at(event.games.len() - BOARDS);
    ended.iter().for_each(|it| send(&mut socket, it.pgn()));
    in_play
        .iter()
        .for_each(|it| send(&mut socket, it.pgn_at(PLIES_AT_THE_START)));
    let small = work.join("small.pgn");
    fs::write(
        &small,
        event.games[..4].iter().map(Game::pgn).collect::<String>(),
    )
    .unwrap();
    let closed = server.new_event("Valley Cup", small);
    for (event, games) in [(&running, event.games.len()), (&closed, 4)] {
        let standings = || server.json(&format!("{event}/api/v1/standings"));
        wait_for("the games", || {
            (standings()["games"] == games).then_some(())
        });
    }
    server.act_in(
        &closed,
        json!({ "kind": "close", "officers": "Lida", "measures": [] }),
    );
    let [running, closed] = [running, closed].map(|it| home.join(&it[1..]));
    // A start lets a closed event rest at once, where a request keeps it for a minute.
    server.stop("TERM");
    let server = Watch::serve(&home, |it| it.args(["--workers", "0"]));
    let _socket = accept(feed);
    wait_for("the closed event to rest", || {
        Listing::read(&closed)?.is_resting.then_some(())
    });
    server.stop("TERM");
    [running, closed]
}

fn accept(feed: &TcpListener) -> WebSocket<TcpStream> {
    let stream = feed.accept().unwrap().0;
    stream.set_nodelay(true).unwrap();
    tungstenite::accept(stream).unwrap()
}

fn send(socket: &mut WebSocket<TcpStream>, pgn: String) {
    socket
        .send(json!({ "version": 1, "pgn": pgn }).to_string().into())
        .unwrap();
}

fn measure(home: &Path, running: usize, feed: &TcpListener, (in_play, helped): (&[Game], &[Game])) {
    let began = Instant::now();
    let server = Watch::serve(home, |it| it.args(["--workers", "0"]));
    let stages = || {
        server
            .get("/api/v1/events")
            .unwrap()
            .matches(r#""state":"running""#)
            .count()
    };
    stages();
    let first_page = began.elapsed();
    // The first to connect is probed.
    let sockets: Vec<_> = (0..running).map(|_| Mutex::new(accept(feed))).collect();
    wait_for("the events", || (stages() == running).then_some(()));
    let (all_running, processor) = (began.elapsed(), processor_seconds(&server.process));
    println!(
        "  the first page after {first_page:.1?}, all running after {all_running:.1?} and {processor:.1} s of processor time"
    );

    sleep(Duration::from_secs(5));
    let alerts = || {
        let list = server.json("/api/v1/events");
        let counts = list["events"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["figures"]["open_alerts"].as_u64().unwrap());
        counts.collect::<Vec<_>>()
    };
    let probe = |number: usize| {
        let (player, opponent) = (name(1_000 + number), name(2_000 + number));
        let mut socket = sockets[0].lock().unwrap();
        for (game, round) in helped[number * GAMES_A_PROBE..][..GAMES_A_PROBE]
            .iter()
            .zip(1..)
        {
            let (white, black) = if game.tag("White") == name(0) {
                (&player, &opponent)
            } else {
                (&opponent, &player)
            };
            let game = game.between(white, black).without("Board").without("Date");
            send(&mut socket, game.with("Round", &format!("{round}")).pgn());
        }
    };
    let before: u64 = alerts().iter().sum();
    probe(0);
    wait_for("the first alert", || {
        (alerts().iter().sum::<u64>() > before).then_some(())
    });
    // The list begins with the event that has the gravest alert.
    let id = server.json("/api/v1/events")["events"][0]["id"].take();
    let route = format!("/events/{}/api/v1/alerts", id.as_str().unwrap());

    let (is_over, began, processor) = (
        AtomicBool::new(false),
        Instant::now(),
        processor_seconds(&server.process),
    );
    let delays: Vec<f64> = std::thread::scope(|scope| {
        scope.spawn(|| {
            for step in (0..).take_while(|_| !is_over.load(Ordering::Relaxed)) {
                let (event, turn) = (step % running, step / running);
                let pgn = in_play[turn % BOARDS].pgn_at(PLIES_AT_THE_START + 1 + turn / BOARDS);
                send(&mut sockets[event].lock().unwrap(), pgn);
                sleep(MOVE_EVERY / running as u32);
            }
        });
        let delays = (1..PROBES).map(|number| {
            sleep(Duration::from_millis(2_130));
            let player = name(1_000 + number);
            let delay = timed(|| {
                probe(number);
                while !server.get(&route).unwrap().contains(&player) {
                    sleep(Duration::from_millis(2));
                }
            });
            delay.as_secs_f64()
        });
        let delays = delays.collect();
        is_over.store(true, Ordering::Relaxed);
        delays
    });
    let load =
        100.0 * (processor_seconds(&server.process) - processor) / began.elapsed().as_secs_f64();
    let [median, worst] = [0.5, 1.0].map(|share| 1e3 * quantile(&delays, share));
    let memory = peak_megabytes(&server.process);
    println!(
        "  an alert after {median:.0} ms, at worst {worst:.0} ms; {load:.0}% of a core; at most {memory:.0} MB"
    );
}

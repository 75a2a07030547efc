//! A live event through NATS, while every part of it is killed or cut off at random.
//!
//! `FAULT_RUNS=50 cargo test kills_and_cuts` is the long form. A seed fixes the order
//! and the times of the faults; where each one lands is up to the machine.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::sleep;
use std::time::Duration;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use tempfile::TempDir;

use crate::support::endpoint::{Endpoint, webhook};
use crate::support::engine::SteeredEngine;
use crate::support::made_up::Event;
use crate::support::nats::NatsServer;
use crate::support::proxy::Proxy;
use crate::support::watch::{Watch, without_ids};
use crate::support::{Running, fairwatch, free_address, wait_for};

const RUNS_IN_CI: u64 = 2;
/// A run mostly waits, for the feed or for a dead worker's lease.
const RUNS_AT_ONCE: usize = 4;
/// The event then takes about as long as its faults.
const SPEED: &str = "2000";
const PAUSE_MILLIS: std::ops::Range<u64> = 0..1_600;

#[derive(Debug, Clone, Copy)]
enum Fault {
    Monitor,
    Worker,
    Engine,
    Nats,
    Feed,
    Receiver,
}

const FAULTS: [Fault; 6] = [
    Fault::Monitor,
    Fault::Worker,
    Fault::Engine,
    Fault::Nats,
    Fault::Feed,
    Fault::Receiver,
];

struct Hall {
    watch: Option<Watch>,
    workers: [Option<Running>; 2],
    nats: NatsServer,
    engine: SteeredEngine,
    feed: Proxy,
    receivers: [(Endpoint, Proxy); 2],
    analysis: PathBuf,
    _replay: Running,
    folder: TempDir,
}

impl Hall {
    fn open(event: &Event) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (games, analysis) = event.write(folder.path());
        let (address, mut replay) = (free_address(), fairwatch());
        replay.arg("replay").arg(games).args(["--speed", SPEED]);
        replay.args(["--listen", &address.to_string()]);
        let receiver = |()| {
            let endpoint = Endpoint::start();
            let proxy = Proxy::to(endpoint.address);
            (endpoint, proxy)
        };
        let mut hall = Self {
            watch: None,
            workers: [None, None],
            nats: NatsServer::start(),
            engine: SteeredEngine::new(),
            feed: Proxy::to(address),
            receivers: [(); 2].map(receiver),
            analysis,
            _replay: Running::start(replay.stdout(Stdio::null()).stderr(Stdio::null())),
            folder,
        };
        let hooks = (hall.receivers.iter()).map(|(_, proxy)| webhook(proxy.address));
        let settings = hooks.collect::<String>() + "[scoring]\nsecond_opinions = false";
        std::fs::write(hall.folder.path().join("watch.toml"), settings).unwrap();
        hall.engine.config_file(1, "");
        hall.restart_the_dead();
        hall
    }

    /// As a service manager would. A worker also ends by itself if NATS is away when it starts.
    fn restart_the_dead(&mut self) {
        let config = self.engine.path().with_file_name("fairwatch.toml");
        for worker in &mut self.workers {
            worker.take_if(|worker| worker.0.try_wait().unwrap().is_some());
            worker.get_or_insert_with(|| self.nats.worker(&config));
        }
        self.watch.get_or_insert_with(|| {
            Watch::start(&self.folder.path().join("data"), |watch| {
                watch.arg(format!("ws://{}/", self.feed.address));
                watch.args(["--judge", "fast", "--nats", &self.nats.url()]);
                watch.arg("--analysis").arg(&self.analysis);
                watch
                    .arg("--config")
                    .arg(self.folder.path().join("watch.toml"))
            })
        });
    }

    fn suffer(&mut self, fault: Fault, rng: &mut ChaCha8Rng) {
        let which = rng.random_range(0..2);
        let outage = Duration::from_millis(rng.random_range(PAUSE_MILLIS));
        match fault {
            Fault::Monitor => self.watch = None,
            Fault::Worker => self.workers[which] = None,
            Fault::Engine => self.kill_an_engine(which),
            Fault::Nats => self.nats.kill(),
            Fault::Feed => self.feed.cut(),
            Fault::Receiver => self.receivers[which].1.cut(),
        }
        sleep(outage);
        if let Fault::Nats = fault {
            self.nats.restart();
        }
        self.restart_the_dead();
        // Otherwise the line stays cut while the next fault strikes.
        if rng.random_bool(0.7) {
            self.mend_lines();
        }
    }

    fn kill_an_engine(&self, worker: usize) {
        let parent = self.workers[worker].as_ref().unwrap().0.id().to_string();
        let children = Command::new("pgrep")
            .args(["-P", &parent])
            .output()
            .unwrap();
        for group in String::from_utf8(children.stdout).unwrap().lines() {
            // It may have ended meanwhile.
            let mut kill = Command::new("kill");
            kill.args(["-s", "KILL", "--", &format!("-{group}")]);
            kill.output().unwrap();
        }
    }

    fn mend_lines(&self) {
        self.feed.mend();
        self.receivers.iter().for_each(|(_, proxy)| proxy.mend());
    }

    /// Waits until the event is over, analysed and told, and gives its standings.
    fn finish(&mut self, games: usize) -> Value {
        self.mend_lines();
        wait_for("the end of the event", || {
            self.restart_the_dead();
            let watch = self.watch.as_ref()?;
            let is_over = watch.metric("games")? == games as f64
                && watch.metric("games_in_play")? == 0.0
                && watch.metric("pending_positions")? == 0.0;
            is_over.then(|| watch.standings())
        })
    }
}

/// Each player's level as a receiver last heard it. No change may have come under two ids.
fn levels_told(endpoint: &Endpoint) -> BTreeMap<String, Value> {
    let (mut ids, mut levels) = (BTreeMap::new(), BTreeMap::new());
    for notice in endpoint.accepted() {
        if !notice["type"].as_str().unwrap().starts_with("alert.") {
            continue;
        }
        let change = &notice["data"];
        let name = format!("{} {}", change["id"], change["sequence"]);
        if let Some(earlier) = ids.insert(name, notice["id"].clone()) {
            assert_eq!(earlier, notice["id"], "sent under two ids: {change}");
            continue;
        }
        let before = levels.insert(change["player_id"].to_string(), change["level"].clone());
        assert_eq!(
            before.unwrap_or("none".into()),
            change["previous_level"],
            "a change was lost or told twice: {change}"
        );
    }
    levels.retain(|_, level| level != "none");
    levels
}

fn levels(standings: &Value) -> BTreeMap<String, Value> {
    let players = standings["players"].as_array().unwrap().iter();
    let flagged = players.filter(|player| player["level"] != "none");
    flagged
        .map(|player| (player["id"].to_string(), player["level"].clone()))
        .collect()
}

fn run(seed: u64, event: &Event, undisturbed: &Value) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut faults = FAULTS.to_vec();
    faults.extend([(); 3].map(|()| FAULTS.choose(&mut rng).unwrap()));
    faults.shuffle(&mut rng);
    println!("seed {seed}: {faults:?}");

    let mut hall = Hall::open(event);
    for fault in faults {
        sleep(Duration::from_millis(rng.random_range(PAUSE_MILLIS)));
        hall.suffer(fault, &mut rng);
    }
    let standings = hall.finish(event.games.len());
    assert_eq!(
        without_ids(&standings),
        without_ids(undisturbed),
        "seed {seed}"
    );
    for (endpoint, _) in &hall.receivers {
        wait_for(&format!("the final levels with seed {seed}"), || {
            (levels_told(endpoint) == levels(&standings)).then_some(())
        });
    }
}

#[test]
fn kills_and_cuts_change_no_standing_and_lose_no_alert() {
    let mut event = Event::new(4, 3, 2);
    // Real engines search these, all through the event.
    for game in 0..event.games.len() {
        for ply in [24, 44, 64] {
            event.forget(game, ply..ply + 1);
        }
    }
    let undisturbed = Hall::open(&event).finish(event.games.len());
    assert_eq!(levels(&undisturbed).len(), 2);

    let runs = std::env::var("FAULT_RUNS").map_or(RUNS_IN_CI, |runs| runs.parse().unwrap());
    let next = AtomicU64::new(0);
    std::thread::scope(|scope| {
        for _ in 0..RUNS_AT_ONCE {
            scope.spawn(|| {
                let seeds = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                for seed in seeds.take_while(|&seed| seed < runs) {
                    run(seed, &event, &undisturbed);
                }
            });
        }
    });
}

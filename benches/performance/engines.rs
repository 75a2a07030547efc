//! Positions a second through each queue, beside bare Stockfish given the same commands.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use fairwatch::analysis::{AnalysisFen, Job, Priority, Profile};
use fairwatch::config::{AnalysisConfig, NatsConfig};
use fairwatch::queue::{Outcome, Queue};
use shakmaty::Position;
use tokio::runtime::Runtime;

use crate::boards::{CLASSICAL, Round};
use crate::measure::timed;
use crate::support::nats::NatsServer;
use crate::support::{Running, wait_for};

pub const CORES: usize = 2;
/// The three ways take turns, so that a change in the machine's speed touches them alike.
const TURNS: usize = 4;
const POSITIONS_PER_TURN: usize = 60;

/// `BENCH_ENGINE`, or else the Stockfish of the system.
pub fn engine_path() -> PathBuf {
    let named = std::env::var_os("BENCH_ENGINE").map(PathBuf::from);
    named.unwrap_or_else(|| which::which("stockfish").unwrap_or("/usr/games/stockfish".into()))
}

pub fn local(workers: usize) -> AnalysisConfig {
    AnalysisConfig {
        engine: Some(engine_path()),
        workers: workers.try_into().ok(),
        ..AnalysisConfig::default()
    }
}

pub fn run() {
    let fens = Round::of(CLASSICAL, 200).sample((TURNS + 1) * POSITIONS_PER_TURN);
    let (tokio, nats) = (Runtime::new().unwrap(), NatsServer::start());
    let config = tempfile::NamedTempFile::new().unwrap();
    let settings = format!("[analysis]\nworkers = 1\nengine = {:?}", engine_path());
    std::fs::write(&config, settings).unwrap();
    let mut workers = Vec::from([(); CORES].map(|()| nats.worker(config.path())));
    let open = |analysis, nats| tokio.block_on(Queue::open(&analysis, &nats)).unwrap();
    let in_process = open(local(CORES), NatsConfig::default());
    let pooled = open(AnalysisConfig::default(), nats.config());
    wait_for("the workers", || {
        (pooled.status().workers == CORES).then_some(())
    });
    let mut bare = [(); CORES].map(|()| Bare::start());

    let mut turn = |fens: &[AnalysisFen]| {
        let through = |queue| timed(|| tokio.block_on(work(queue, fens)));
        let alone = timed(|| work_bare(&mut bare, fens));
        [alone, through(&in_process), through(&pooled)].map(|time| time.as_secs_f64())
    };
    let (spare, measured) = fens.split_at(POSITIONS_PER_TURN);
    turn(&spare[..4 * CORES]);
    let turns: Vec<[f64; 3]> = measured.chunks(POSITIONS_PER_TURN).map(turn).collect();
    let total = |way: usize| turns.iter().map(|turn| turn[way]).sum::<f64>();
    println!("way         positions/s on {CORES} cores  of bare  in each turn");
    for (way, name) in ["bare", "in-process", "NATS"].iter().enumerate() {
        let each: Vec<f64> = turns
            .iter()
            .map(|turn| 100.0 * turn[0] / turn[way])
            .collect();
        let (rate, share) = (measured.len() as f64 / total(way), total(0) / total(way));
        println!("{name:10} {rate:23.2} {:7.1}%  {each:.0?}", 100.0 * share);
    }

    let few = &spare[4 * CORES..][..4 * CORES];
    let undisturbed = timed(|| tokio.block_on(work(&pooled, few)));
    let kill = async {
        tokio::time::sleep(undisturbed / 4).await;
        workers.pop();
        Instant::now()
    };
    let ((), killed) = tokio.block_on(async { tokio::join!(work(&pooled, few), kill) });
    println!(
        "{} positions are done {:.1?} after a worker is killed among them; undisturbed, in {undisturbed:.1?}",
        few.len(),
        killed.elapsed()
    );
}

async fn work(queue: &Queue, fens: &[AnalysisFen]) {
    for fen in fens {
        queue.submit(Job {
            fen: fen.clone(),
            profile: Profile::Standard,
            priority: Priority::Live,
        });
    }
    for _ in fens {
        let outcome = tokio::time::timeout(Duration::from_secs(120), queue.next()).await;
        assert!(matches!(outcome, Ok(Ok(Outcome::Analysed { .. }))));
    }
}

fn work_bare(engines: &mut [Bare], fens: &[AnalysisFen]) {
    let next = &AtomicUsize::new(0);
    std::thread::scope(|scope| {
        for engine in engines {
            scope.spawn(move || {
                while let Some(fen) = fens.get(next.fetch_add(1, Ordering::Relaxed)) {
                    engine.standard(fen);
                }
            });
        }
    });
}

struct Bare(Running, BufReader<ChildStdout>);

impl Bare {
    fn start() -> Self {
        let mut command = Command::new(engine_path());
        let mut process = Running::start(command.stdin(Stdio::piped()).stdout(Stdio::piped()));
        let output = BufReader::new(process.0.stdout.take().unwrap());
        let mut engine = Self(process, output);
        engine.ask("setoption name Hash value 8\nisready\n", "readyok");
        engine
    }

    /// Gives the last best line.
    fn ask(&mut self, commands: &str, last: &str) -> String {
        let input = self.0.0.stdin.as_mut().unwrap();
        input.write_all(commands.as_bytes()).unwrap();
        let lines = (&mut self.1).lines().map(Result::unwrap);
        let answer = lines.take_while(|line| !line.starts_with(last));
        let best = answer.filter(|line| line.contains(" multipv 1 "));
        best.last().unwrap_or_default()
    }

    fn standard(&mut self, fen: &AnalysisFen) {
        let go = |lines: usize, depth: u8| {
            format!("setoption name MultiPV value {lines}\ngo depth {depth}\n")
        };
        let legal = fen.position().unwrap().legal_moves().len();
        self.ask("ucinewgame\nisready\n", "readyok");
        let best = self.ask(&format!("position fen {fen}\n{}", go(legal, 6)), "bestmove");
        let centipawns = best
            .split_once(" cp ")
            .and_then(|(_, rest)| rest.split(' ').next());
        if centipawns.is_some_and(|value| value.parse::<i32>().unwrap().abs() <= 700) {
            self.ask(&go(1, 13), "bestmove");
            self.ask(&go(legal.min(6), 8), "bestmove");
        }
    }
}

//! Every candidate search of one position, kept so that none is made twice.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::io::{BufRead, Write};
use std::path::Path;

use fairwatch::analysis::{AnalysisFen, EngineMove, Line, PositionKey, Score};
use fairwatch::engine::Search;
use serde::{Deserialize, Serialize};
use shakmaty::Position;

use crate::bare::{Bare, number_after, share_out};
use crate::engines::CORES;

pub const ONE_LINE_DEPTHS: [u8; 4] = [13, 15, 17, 18];
pub const THREE_LINE_DEPTHS: [u8; 2] = [13, 15];
const ENGINE: &str = "id name Stockfish 15.1";
const COMMITTED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data/nodes.jsonl.zst");
const NEW: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/nodes.jsonl");

/// A position, and the one that its move led to if that move is scored.
pub type Id = (PositionKey, Option<PositionKey>);

#[derive(Clone)]
pub struct Request {
    pub id: Id,
    pub fen: AnalysisFen,
    pub played: Option<EngineMove>,
}

#[derive(Serialize, Deserialize)]
pub struct Probe {
    id: Id,
    pub one_line: BTreeMap<u8, Lines>,
    /// The played move at depth 18, on the hash that the best line left, unless it is that line.
    pub played_alone: Option<Lines>,
    pub three_lines: BTreeMap<u8, Lines>,
}

#[derive(Serialize, Deserialize)]
pub struct Lines {
    pub nodes: i64,
    pub lines: Vec<Line>,
}

impl Lines {
    pub fn value(&self) -> Score {
        self.lines[0].1
    }
}

/// Searches what is in neither file. A run that is stopped carries on from there.
pub fn probe_all(requests: &[Request]) -> HashMap<Id, Probe> {
    let known = read_kept();
    let is_missing = |request: &&Request| !known.contains_key(&request.id);
    let missing: Vec<&Request> = requests.iter().filter(is_missing).collect();
    if missing.is_empty() {
        return known;
    }
    println!("searching {} positions into {NEW}", missing.len());
    let file = File::options().create(true).append(true).open(NEW).unwrap();
    let mut engines = [(); CORES].map(|()| Bare::start(16));
    let greeting = engines[0].ask("uci\n", "uciok");
    assert!(greeting.iter().any(|line| line == ENGINE), "not {ENGINE}");
    share_out(&mut engines, &missing, |engine, request| {
        let line = serde_json::to_string(&probe(engine, request)).unwrap() + "\n";
        (&file).write_all(line.as_bytes()).unwrap();
    });
    read_kept()
}

fn read_kept() -> HashMap<Id, Probe> {
    let files = [COMMITTED, NEW].map(Path::new).into_iter();
    let files = files.filter(|path| path.exists());
    let lines = files.flat_map(|path| fairwatch::compressed::open(path).unwrap().lines());
    let probes = lines.map(|line| serde_json::from_str::<Probe>(&line.unwrap()).unwrap());
    probes.map(|probe| (probe.id, probe)).collect()
}

fn probe(engine: &mut Bare, request: &Request) -> Probe {
    engine.set_up(&request.fen);
    let one_line = deepen(engine, 1, &ONE_LINE_DEPTHS, "");
    let best = one_line[&18].lines[0].0;
    let other = request.played.filter(|&played| played != best);
    let played_alone = other.and_then(|played| {
        let only = format!(" searchmoves {}", played.uci());
        deepen(engine, 1, &[18], &only).remove(&18)
    });
    engine.set_up(&request.fen);
    let legal = request.fen.position().unwrap().legal_moves().len();
    Probe {
        id: request.id,
        one_line,
        played_alone,
        three_lines: deepen(engine, legal.min(3), &THREE_LINE_DEPTHS, ""),
    }
}

/// A search passes through every smaller depth, so one gives them all.
fn deepen(engine: &mut Bare, width: usize, depths: &[u8], only: &str) -> BTreeMap<u8, Lines> {
    let output = engine.go(width, &format!("depth {}{only}", depths[depths.len() - 1]));
    let mut search = Search::new(width);
    for line in &output {
        search.handle_line(line).unwrap();
    }
    let at = |&depth: &u8| {
        let mut reports = output.iter().rev();
        let nodes = reports.find_map(|line| {
            number_after("nodes", line)
                .filter(|_| number_after("depth", line) == Some(depth.into()))
        });
        let (nodes, lines) = (nodes.unwrap(), search.table(depth).unwrap().to_vec());
        (depth, Lines { nodes, lines })
    };
    depths.iter().map(at).collect()
}

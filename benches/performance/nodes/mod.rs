//! Which use of the thorough judge's nodes best tells strong engines' moves from people's.

mod probe;
mod sample;

use std::collections::HashMap;

use fairwatch::model::table::{centipawns, scaled};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use self::probe::{Id, Lines, ONE_LINE_DEPTHS, Probe, Request, THREE_LINE_DEPTHS, probe_all};
use self::sample::{After, Move};
use crate::measure::{mean, quantile};

const SIDES: [(&str, usize); 2] = [
    ("engines/tcec-season-18-league-1", 16),
    ("classical/2023-2023-marienbad-open-im-1", 22),
];
const RESAMPLES: usize = 1000;
const THOROUGH_JUDGE: Way = Way::OneLine(18);

/// How the played move gets its value.
#[derive(Clone, Copy, Debug)]
enum Way {
    /// From the next position.
    OneLine(u8),
    /// From its own line, if it has one.
    ThreeLines(u8),
    PlayedAlone,
    /// The mean of the next position and the played move alone.
    Both,
}

/// T1, loss, and loss against shallow loss, each signed so that more is better.
type Terms = [f64; 3];

pub fn run() {
    let sides = SIDES.map(|(event, count)| sample::games(event, count));
    let moves = || sides.iter().flatten().flatten();
    let mut requests: Vec<Request> = moves().map(|one| one.before.clone()).collect();
    requests.extend(moves().filter_map(|one| match &one.after {
        After::Searched(request) if request.played.is_none() => Some(request.clone()),
        _ => None,
    }));
    let probes = probe_all(&requests);

    let counts = (sides.each_ref()).map(|games| games.iter().flatten().count());
    println!("{counts:?} moves by engines and by people");
    println!("way              nodes     T1   loss  against shallow loss, less the judge's (95%)");
    let terms = |way: Way| {
        let of_game = |game: &Vec<Move>| game.iter().map(|one| way.read(one, &probes).1).collect();
        (sides.each_ref()).map(|games| games.iter().map(of_game).collect::<Vec<Vec<Terms>>>())
    };
    let ways = (ONE_LINE_DEPTHS.map(Way::OneLine).into_iter())
        .chain(THREE_LINE_DEPTHS.map(Way::ThreeLines))
        .chain([Way::PlayedAlone, Way::Both]);
    let judges = terms(THOROUGH_JUDGE);
    for way in ways {
        let nodes = moves().map(|one| way.read(one, &probes).0 as f64);
        let (nodes, own) = (mean(&nodes.collect::<Vec<_>>()), terms(way));
        let every_game = own.each_ref().map(|games| (0..games.len()).collect());
        let [t1, loss, against] = [0, 1, 2].map(|term| separation(&own, &every_game, term));
        let [low, high] = interval_of_gain(&own, &judges);
        let name = format!("{way:?}");
        println!(
            "{name:14} {nodes:7.0} {t1:6.2} {loss:6.2} {against:6.2}  {low:+.2} to {high:+.2}"
        );
    }
}

impl Way {
    fn lines(self, probe: &Probe) -> &Lines {
        match self {
            Self::OneLine(depth) => &probe.one_line[&depth],
            Self::ThreeLines(depth) => &probe.three_lines[&depth],
            Self::PlayedAlone | Self::Both => &probe.one_line[&18],
        }
    }

    /// The nodes that a move costs, and what they say of it.
    fn read(self, one: &Move, probes: &HashMap<Id, Probe>) -> (i64, Terms) {
        let value = |score| f64::from(scaled(centipawns(score)));
        let probe = &probes[&one.before.id];
        let own = self.lines(probe);
        let next = -value(match &one.after {
            After::Searched(request) => self.lines(&probes[&request.id]).value(),
            After::Decided(score) => *score,
        });
        let place = (own.lines.iter()).position(|line| Some(line.0) == one.before.played);
        let (left, more_nodes) = match (self, place, &probe.played_alone) {
            (_, Some(place), _) => (value(own.lines[place].1), 0),
            (Self::PlayedAlone, _, Some(alone)) => (value(alone.value()), alone.nodes),
            (Self::Both, _, Some(alone)) => (value(alone.value()).midpoint(next), alone.nodes),
            _ => (next, 0),
        };
        let loss = (value(own.value()) - left).clamp(-0.3, 0.6);
        let t1 = f64::from(place == Some(0));
        let terms = [t1, -loss, 0.4 * one.shallow_loss - loss];
        (own.nodes + more_nodes, terms)
    }
}

/// The engines' mean less the people's, in standard deviations of one human move.
fn separation(sides: &[Vec<Vec<Terms>>; 2], games: &[Vec<usize>; 2], term: usize) -> f64 {
    let [engines, people] = [0, 1].map(|side| {
        let moves = games[side].iter().flat_map(|&game| &sides[side][game]);
        moves.map(|terms| terms[term]).collect::<Vec<f64>>()
    });
    let centre = mean(&people);
    let squares: Vec<f64> = people.iter().map(|x| (x - centre).powi(2)).collect();
    (mean(&engines) - centre) / mean(&squares).sqrt()
}

/// Both ways are judged on the same resamples of games, so that the games' luck cancels.
fn interval_of_gain(own: &[Vec<Vec<Terms>>; 2], judges: &[Vec<Vec<Terms>>; 2]) -> [f64; 2] {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let gain = |_| {
        let games = own.each_ref().map(|games| {
            let draw = |_| random.random_range(0..games.len());
            games.iter().map(draw).collect()
        });
        separation(own, &games, 2) - separation(judges, &games, 2)
    };
    let gains: Vec<f64> = (0..RESAMPLES).map(gain).collect();
    [0.025, 0.975].map(|share| quantile(&gains, share))
}

//! How many cheats are caught: simulated players, some of whose moves are real engines' moves.

use rand::Rng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::baselines;
use super::judged::{FIRST_BASELINE, Judged, LIKENESS, MoveStatistics};
use super::plot::{Axis, Plot};
use super::population::{BOTH_TRIGGERS, EVIDENCE, MOVES_PER_GAME, Population, SimulatedPlayer};
use super::report::{Report, percent};
use super::statistics::{deviation, quantile};
use crate::calibration::numeric::mean;

const FALSE_ALARMS: f64 = 0.01;
/// Each batch of cheats draws on its own resample of the engine's games.
const BATCHES: usize = 20;
const FEWEST_ENGINE_MOVES: usize = 500;
const OURS: [(&str, usize); 5] = [
    ("both triggers", BOTH_TRIGGERS),
    ("evidence", EVIDENCE),
    ("ROI", 0),
    ("z", 1),
    ("z, EWN", 2),
];

#[derive(Clone, Copy)]
enum Way {
    Share(f64),
    /// Every move, each game being a stretch of one real engine game.
    WholeGames,
    CriticalOnly,
    /// Every move, from this game on, counted from 0.
    FromGame(usize),
}

struct Cheat {
    name: &'static str,
    deep: bool,
    way: Way,
}

const CHEATS: [Cheat; 8] = [
    Cheat {
        name: "every move",
        deep: true,
        way: Way::Share(1.0),
    },
    Cheat {
        name: "half of the moves",
        deep: true,
        way: Way::Share(0.5),
    },
    Cheat {
        name: "a quarter",
        deep: true,
        way: Way::Share(0.25),
    },
    Cheat {
        name: "critical positions",
        deep: true,
        way: Way::CriticalOnly,
    },
    Cheat {
        name: "from round six",
        deep: true,
        way: Way::FromGame(5),
    },
    Cheat {
        name: "every move, whole games",
        deep: true,
        way: Way::WholeGames,
    },
    Cheat {
        name: "quick assistant, every move",
        deep: false,
        way: Way::Share(1.0),
    },
    Cheat {
        name: "quick assistant, half",
        deep: false,
        way: Way::Share(0.5),
    },
];

/// Each kind of cheat for which there are engine moves, with its players batch by batch.
fn simulate(
    judged: &Judged<'_>,
    population: &Population<'_>,
    per_batch: usize,
) -> Vec<(&'static Cheat, Vec<SimulatedPlayer>)> {
    let rating = population.kind.rating;
    let sources = [
        judged.quick_engine_moves(rating),
        judged.deep_engine_moves(rating),
    ];
    let run = |(stream, cheat): (u64, &'static Cheat)| {
        let games = &sources[usize::from(cheat.deep)];
        let mut random = population.random(stream);
        let enough = games.iter().flatten().count() >= FEWEST_ENGINE_MOVES;
        enough.then(|| {
            (
                cheat,
                (0..BATCHES)
                    .flat_map(|_| batch(population, games, cheat.way, per_batch, &mut random))
                    .collect(),
            )
        })
    };
    (1..).zip(&CHEATS).filter_map(run).collect()
}

fn batch(
    population: &Population<'_>,
    games: &[Vec<MoveStatistics>],
    way: Way,
    players: usize,
    random: &mut ChaCha8Rng,
) -> Vec<SimulatedPlayer> {
    let games: Vec<&Vec<MoveStatistics>> =
        games.iter().filter_map(|_| games.choose(random)).collect();
    let stretches: Vec<&[MoveStatistics]> = games
        .iter()
        .flat_map(|game| game.chunks_exact(MOVES_PER_GAME))
        .collect();
    let is_critical = |statistics: &MoveStatistics| statistics.score.likelihoods.critical;
    let moves = games.iter().copied().flatten();
    let moves: Vec<&MoveStatistics> = moves
        .filter(|statistics| !matches!(way, Way::CriticalOnly) || is_critical(statistics))
        .collect();

    let mut stretch: &[MoveStatistics] = &[];
    let mut help = |random: &mut ChaCha8Rng, game: usize, turn: usize, own: &MoveStatistics| {
        let is_helped = match way {
            Way::Share(share) => random.random_bool(share),
            Way::CriticalOnly => is_critical(own),
            Way::FromGame(first) => game >= first,
            Way::WholeGames => {
                if turn == 0 {
                    stretch = stretches.choose(random)?;
                }
                return stretch.get(turn).copied();
            }
        };
        moves
            .choose(random)
            .filter(|_| is_helped)
            .map(|statistics| **statistics)
    };
    (0..players)
        .map(|_| population.simulated(random, 0.0, &mut help))
        .collect()
}

pub fn every_kind(judged: &Judged<'_>, population: &Population<'_>) -> Vec<SimulatedPlayer> {
    let kinds = simulate(
        judged,
        population,
        population.honest.len().div_ceil(50 * BATCHES),
    );
    kinds
        .into_iter()
        .flat_map(|(_, simulated_players)| simulated_players)
        .collect()
}

fn threshold(population: &Population<'_>, detector: usize, false_alarms: f64) -> f64 {
    let mut peaks: Vec<f64> = population
        .honest
        .iter()
        .map(|simulated| simulated.peaks[detector])
        .collect();
    quantile(&mut peaks, 1.0 - false_alarms)
}

fn caught(cheats: &[SimulatedPlayer], detector: usize, threshold: f64) -> f64 {
    mean(
        cheats
            .iter()
            .map(|simulated| f64::from(simulated.peaks[detector] > threshold)),
    )
}

/// Half of a 95% interval: what the batches differ by beyond chance, and chance on the whole.
fn margin(cheats: &[SimulatedPlayer], detector: usize, threshold: f64) -> f64 {
    let per_batch = cheats.len() / BATCHES;
    let shares: Vec<f64> = cheats
        .chunks(per_batch)
        .map(|batch| caught(batch, detector, threshold))
        .collect();
    let share = caught(cheats, detector, threshold);
    let chance = share * (1.0 - share);
    let from_games = (deviation(&shares).powi(2) - chance / per_batch as f64).max(0.0);
    1.96 * (from_games + chance / cheats.len() as f64).sqrt()
}

fn row(population: &Population<'_>, cheat: &Cheat, cheats: &[SimulatedPlayer]) -> Vec<String> {
    let power = |detector: usize| {
        caught(
            cheats,
            detector,
            threshold(population, detector, FALSE_ALARMS),
        )
    };
    let mut row = vec![format!("{}, {}", population.kind.rating, cheat.name)];
    row.extend(OURS.map(|(_, detector)| percent(power(detector))));
    let margin = margin(
        cheats,
        BOTH_TRIGGERS,
        threshold(population, BOTH_TRIGGERS, FALSE_ALARMS),
    );
    row[1] += &format!(" ± {:.0}", 100.0 * margin);
    row.extend((FIRST_BASELINE..LIKENESS).map(|baseline| percent(power(baseline))));

    let mut waits: Vec<f64> = cheats
        .iter()
        .filter_map(|simulated| simulated.reached[0])
        .map(f64::from)
        .collect();
    row.push(percent(waits.len() as f64 / cheats.len() as f64));
    row.push(if waits.is_empty() {
        "–".to_owned()
    } else {
        quantile(&mut waits, 0.5).to_string()
    });
    row
}

pub fn against_cheats(judged: &Judged<'_>, populations: &[Population<'_>], report: &mut Report) {
    report.section(
        "Cheats caught",
        "Within nine games, each detector at the threshold that 1% of simulated honest players of that rating ever cross. \
         ± is a 95% interval from resampling the engine's games. The last two columns are for amber as shipped: \
         the share who reach it, and the median of the moves that those needed.",
    );
    let mut rows = Vec::new();
    for population in populations {
        let kinds = simulate(
            judged,
            population,
            population.honest.len().div_ceil(10 * BATCHES),
        );
        rows.extend(
            kinds
                .iter()
                .map(|(cheat, simulated_players)| row(population, cheat, simulated_players)),
        );
        if let Some((cheat, simulated_players)) = kinds.get(1) {
            plot(population, cheat, simulated_players, report);
        }
    }
    let names = OURS.map(|(name, _)| name);
    report.table(
        &[
            &["cheat"][..],
            &names,
            &baselines::NAMES,
            &["amber", "moves"],
        ]
        .concat(),
        rows,
    );
}

fn plot(
    population: &Population<'_>,
    cheat: &Cheat,
    cheats: &[SimulatedPlayer],
    report: &mut Report,
) {
    let mut plot = Plot::new(
        Axis {
            title: "% of honest players flagged",
            range: 0.0..=4.0,
        },
        Axis {
            title: "% of cheats caught",
            range: 0.0..=100.0,
        },
    );
    for (name, detector) in OURS[..3]
        .iter()
        .copied()
        .chain(baselines::NAMES.into_iter().zip(FIRST_BASELINE..))
    {
        let point = |rate: f64| {
            (
                rate,
                100.0
                    * caught(
                        cheats,
                        detector,
                        threshold(population, detector, rate / 100.0),
                    ),
            )
        };
        plot.line(name, [0.1, 0.25, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0].map(point));
    }
    let rating = population.kind.rating;
    report.plots.push((
        format!("power-{rating}.svg"),
        plot.svg(&format!("Rated {rating}, {}", cheat.name)),
    ));
}

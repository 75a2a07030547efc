//! How many cheats are caught: simulated players, some of whose moves are those that another engine
//! chose in the positions of real games.

use std::borrow::Cow;
use std::collections::BTreeMap;

use fairwatch_plot::{HALF_WIDTH, Plot};
use rand::Rng;
use rand::seq::{IndexedRandom, index};
use rand_chacha::ChaCha8Rng;

use super::baselines;
use super::detectors::{ALL_SIGNALS, COUNTED_ROI, EVIDENCE, FIRST_BASELINE, Peaks, ROI, TERMS};
use super::judged::{Helper, Judged, MoveStatistics};
use super::population::{GAMES, Game, Length, Person, Population, UNUSUAL_PLAYERS};
use super::report::{Report, percent};
use super::statistics::{deviation, quantile};
use crate::numeric::mean;

const FALSE_ALARMS: f64 = 0.01;
/// Each batch of cheats draws on its own resample of the engine's games.
const BATCHES: usize = 20;
/// The rating at which absences are tried.
const RATING_OF_WALKER: u16 = 2000;
const OURS: [(&str, usize); 6] = [
    ("all signals", ALL_SIGNALS),
    ("evidence", EVIDENCE),
    ("ROI", ROI),
    ("ROI as counted", COUNTED_ROI),
    ("z", 0),
    ("z, EWN", 1),
];

#[derive(Clone, Copy)]
pub enum Way {
    Share(f64),
    CriticalOnly,
    /// Every move, from this game on, counted from 0.
    FromGame(usize),
    /// Every move of so many games, drawn at random.
    AnyGames(usize),
    AfterAbsences,
}

const HALF: (&str, Way) = ("half of the moves", Way::Share(0.5));
const WAYS: [(&str, Way); 7] = [
    ("every move", Way::Share(1.0)),
    HALF,
    ("a quarter", Way::Share(0.25)),
    ("a tenth", Way::Share(0.1)),
    ("critical positions", Way::CriticalOnly),
    ("from round six", Way::FromGame(5)),
    ("any three games", Way::AnyGames(3)),
];
const WALKER: (&str, Way) = ("after three absences a game", Way::AfterAbsences);

impl Way {
    pub fn help(
        self,
        random: &mut ChaCha8Rng,
        advice: &[MoveStatistics],
        games: &mut [Cow<'_, Game>],
    ) {
        let chosen = match self {
            Self::AnyGames(count) => {
                index::sample(random, games.len(), count.min(games.len())).into_vec()
            }
            _ => Vec::new(),
        };
        for (number, game) in games.iter_mut().enumerate() {
            for turn in 0..game.scores.len() {
                let is_helped = match self {
                    Self::Share(share) => random.random_bool(share),
                    Self::CriticalOnly => game.scores[turn].likelihoods.critical,
                    Self::FromGame(first) => number >= first,
                    Self::AnyGames(_) => chosen.contains(&number),
                    Self::AfterAbsences => game.scores[turn].follows_absence,
                };
                if is_helped && let Some(advised) = advice.choose(random) {
                    game.to_mut().replace(turn, advised);
                }
            }
        }
    }
}

/// The cheats, batch by batch.
fn simulate(
    population: &Population<'_>,
    helper: &Helper,
    (way, length): (Way, Length),
    players: usize,
) -> Vec<Peaks> {
    let (random, games) = (&mut population.random(1), &helper.games);
    let person = Person {
        walks: matches!(way, Way::AfterAbsences),
        ..Person::default()
    };
    let batches = (0..BATCHES).flat_map(|_| {
        let moves = games.iter().filter_map(|_| games.choose(random)).flatten();
        let moves =
            moves.filter(|it| !matches!(way, Way::CriticalOnly) || it.score.likelihoods.critical);
        let advice = Vec::from_iter(moves.copied());
        let who = (person, UNUSUAL_PLAYERS, length);
        population.watched(random, who, players.div_ceil(BATCHES), |random, games| {
            way.help(random, &advice, games)
        })
    });
    batches.collect()
}

/// About so many, with each helper and each way equally often.
pub fn every_kind(population: &Population<'_>, length: Length, players: usize) -> Vec<Peaks> {
    let (random, mut cheats) = (&mut population.random(1), Vec::new());
    let helpers = population.judged.helpers(population);
    for helper in &helpers {
        let (advice, each) = (
            helper.games.concat(),
            players.div_ceil(helpers.len() * WAYS.len()),
        );
        for (_, way) in WAYS {
            let who = (Person::default(), UNUSUAL_PLAYERS, length);
            cheats.extend(population.watched(random, who, each, |random, games| {
                way.help(random, &advice, games)
            }));
        }
    }
    cheats
}

fn threshold(honest: &[Peaks], detector: usize, false_alarms: f64) -> f64 {
    let mut peaks: Vec<f64> = honest.iter().map(|it| it.of[detector]).collect();
    quantile(&mut peaks, 1.0 - false_alarms)
}

fn caught(cheats: &[Peaks], detector: usize, threshold: f64) -> f64 {
    mean(
        cheats
            .iter()
            .map(|it| f64::from(it.of[detector] > threshold)),
    )
}

/// Half of a 95% interval: what the batches differ by beyond chance, and chance on the whole.
fn margin(cheats: &[Peaks], detector: usize, threshold: f64) -> f64 {
    let per_batch = cheats.len() / BATCHES;
    let batches = cheats.chunks(per_batch);
    let shares: Vec<f64> = batches.map(|it| caught(it, detector, threshold)).collect();
    let share = caught(cheats, detector, threshold);
    let chance = share * (1.0 - share);
    let from_games = (deviation(&shares).powi(2) - chance / per_batch as f64).max(0.0);
    1.96 * (from_games + chance / cheats.len() as f64).sqrt()
}

fn row(who: String, honest: &[Peaks], cheats: &[Peaks]) -> Vec<String> {
    let limit = |detector| threshold(honest, detector, FALSE_ALARMS);
    let power = |detector| caught(cheats, detector, limit(detector));
    let mut row = vec![who];
    row.extend(OURS.map(|(_, detector)| percent(power(detector))));
    let margin = margin(cheats, ALL_SIGNALS, limit(ALL_SIGNALS));
    row[1] += &format!(" ± {:.0}", 100.0 * margin);
    row.extend((FIRST_BASELINE..TERMS).map(|baseline| percent(power(baseline))));

    let waits = cheats.iter().filter_map(|simulated| simulated.reached[0]);
    let mut waits: Vec<f64> = waits.map(f64::from).collect();
    row.push(percent(waits.len() as f64 / cheats.len() as f64));
    row.push(if waits.is_empty() {
        "–".to_owned()
    } else {
        quantile(&mut waits, 0.5).to_string()
    });
    row
}

pub fn against_cheats(
    judged: &Judged<'_>,
    honest: &[(Population<'_>, Vec<Peaks>)],
    report: &mut Report,
) {
    report.section(
        "Cheats caught",
        "Within nine games, each detector at the threshold that 1% of simulated honest players of that rating ever cross. \
         ± is a 95% interval from resampling the games that the helper's moves come from. The last two columns are for amber as shipped: \
         the share who reach it, and the median of the moves that those needed.",
    );
    let length = Length::Games(GAMES);
    let walkers = Population::at(judged, RATING_OF_WALKER).map(|walkers| {
        let person = Person {
            walks: true,
            ..Person::default()
        };
        let players = honest.first().map_or(1, |it| it.1.len().div_ceil(2));
        let honest = walkers.unaided(person, length, players);
        (walkers, honest)
    });
    let trials = honest.iter().map(|it| (it, &WAYS[..]));
    let mut tables: BTreeMap<String, Vec<Vec<String>>> = BTreeMap::new();
    for ((population, honest), ways) in trials.chain(walkers.iter().map(|it| (it, &[WALKER][..]))) {
        let rating = population.kind.rating;
        for (place, helper) in judged.helpers(population).iter().enumerate() {
            for &(name, way) in ways {
                let cheats = simulate(population, helper, (way, length), honest.len().div_ceil(25));
                let rows = tables.entry(helper.name.clone()).or_default();
                rows.push(row(format!("{rating}, {name}"), honest, &cheats));
                if place == 0 && name == HALF.0 {
                    let title = format!("Rated {rating}, {name} from {}", helper.name);
                    report.plot(
                        &format!("power-{rating}"),
                        plot(honest, &cheats).file(title),
                    );
                }
            }
        }
    }
    let names = OURS.map(|(name, _)| name);
    let (first, last) = (["cheat"], ["amber", "moves"]);
    let header = [&first[..], &names, &baselines::NAMES, &last].concat();
    if tables.is_empty() {
        report.table(&header, []);
    }
    for (helper, rows) in tables {
        report.say(&format!("With the moves of {helper}:"));
        report.table(&header, rows);
    }
}

fn plot(honest: &[Peaks], cheats: &[Peaks]) -> Plot {
    let mut plot = Plot::new(
        HALF_WIDTH,
        ("% of honest players flagged", 0.0..=4.0),
        ("% of cheats caught", 0.0..=100.0),
    );
    let baselines = baselines::NAMES.into_iter().zip(FIRST_BASELINE..);
    let rates = [0.1, 0.25, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0];
    for (name, detector) in OURS[..3].iter().copied().chain(baselines) {
        let limit = |rate: f64| threshold(honest, detector, rate / 100.0);
        let point = |rate: f64| (rate, 100.0 * caught(cheats, detector, limit(rate)));
        let series = plot.series(name);
        plot.line(&series, rates.map(point));
    }
    plot
}

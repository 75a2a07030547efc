//! Made-up players over many events, each with one style throughout.

use std::borrow::Cow;

use rand::Rng;
use rand_chacha::ChaCha8Rng;

use super::judged::{Judged, MoveStatistics};
use super::population::{
    FIELD, GAMES, Game, Length, Person, Played, Population, RATINGS, UNUSUAL_PLAYERS,
};
use super::power::Way;
use super::report::{Report, percent};
use super::statistics::quantile;
use fairwatch_core::screening::season::{FEWEST_MOVES, THRESHOLDS};
use fairwatch_model::evidence::{EventEvidence, Evidence, SeasonEvidence};
use fairwatch_model::{Model, RatedSums};

const EVENTS: usize = 5;
/// About four years of an active player.
const MANY_EVENTS: usize = 25;
const FALSE_ALARMS: f64 = 0.001;
/// The share of helped moves in each event.
const CHEATS: [(&str, [f64; EVENTS]); 4] = [
    ("half of the moves", [0.5; EVENTS]),
    ("a quarter", [0.25; EVENTS]),
    ("a tenth", [0.1; EVENTS]),
    ("half, in events 3 and 5 only", [0.0, 0.0, 0.5, 0.0, 0.5]),
];

#[derive(Clone, Default)]
struct Career {
    evidence: SeasonEvidence,
    moves: u32,
    peak: f64,
    /// The scored moves after which the player was first listed.
    listed: Option<u32>,
}

impl Career {
    fn add(&mut self, model: &Model, games: &Played<'_>) {
        let Some((moves, event)) = evidence(model, games) else {
            return;
        };
        let log10 = self.evidence.add(model, &event);
        self.moves += moves;
        if self.moves >= FEWEST_MOVES {
            self.peak = self.peak.max(log10);
            self.listed = self
                .listed
                .or((log10 >= THRESHOLDS[0]).then_some(self.moves));
        }
    }
}

fn evidence(model: &Model, games: &Played<'_>) -> Option<(u32, EventEvidence)> {
    let (mut sums, mut evidence) = (RatedSums::default(), Evidence::default());
    for (_, game) in games {
        sums.start_game();
        evidence.start_game(&model.evidence);
        for score in &game.scores {
            sums.add(score);
            evidence.add(&model.evidence, score);
        }
    }
    let roi = sums.roi(model, &games.last()?.0)?;
    Some((sums.moves(), evidence.for_season(model, &roi)))
}

/// `shares` gives the share of helped moves in each event.
fn careers(
    population: &Population<'_>,
    (person, length): (Person, Length),
    (shares, advice): (&[f64], &[MoveStatistics]),
    players: usize,
) -> Vec<Career> {
    let is_usual = advice.is_empty() && person.underrated.is_none();
    let (random, at_once) = (
        &mut population.random(2),
        if is_usual { FIELD } else { UNUSUAL_PLAYERS },
    );
    let fields = (0..players.div_ceil(at_once)).flat_map(|_| {
        let model = population.model(random);
        let mut entrants = population.entrants(random, model, person, at_once);
        let keeps_strength =
            entrants.map(|_| random.random_bool(model.evidence.strength.lasting_share));
        let mut careers = vec![Career::default(); at_once];
        for &share in shares {
            let mut help = |random: &mut ChaCha8Rng, games: &mut [Cow<'_, Game>]| {
                Way::Share(share).help(random, advice, games)
            };
            let played = population.event(random, model, (&entrants, length), &mut help);
            careers
                .iter_mut()
                .zip(&played)
                .for_each(|(career, games)| career.add(model, games));
            for (entrant, _) in entrants.iter_mut().zip(keeps_strength).filter(|it| !it.1) {
                population.draw_strength(random, model, entrant);
            }
        }
        careers
    });
    fields.collect()
}

/// For honest players who make at least so many scored moves.
pub fn first_listed(population: &Population<'_>, moves: u32, players: usize) -> Vec<Option<u32>> {
    let length = Length::Moves((moves as usize).div_ceil(MANY_EVENTS));
    let careers = careers(
        population,
        (Person::default(), length),
        (&[0.0; MANY_EVENTS], &[]),
        players,
    );
    careers.iter().map(|it| it.listed).collect()
}

pub fn listed(judged: &Judged<'_>, players: usize, report: &mut Report) {
    report.section(
        "Across events",
        "Simulated players who are ever on a season's list, in events of nine games. The last column moves the \
         threshold to where 0.1% of the honest players of that rating cross it within five events.",
    );
    let mut rows = Vec::new();
    for population in RATINGS.iter().filter_map(|&it| Population::at(judged, it)) {
        let peaks = |players: usize, person, shares: &[f64], advice: &[MoveStatistics]| {
            let careers = careers(
                &population,
                (person, Length::Games(GAMES)),
                (shares, advice),
                players,
            );
            Vec::from_iter(careers.iter().map(|it| it.peak))
        };
        let usual = Person::default();
        let mut honest = peaks(players, usual, &[0.0; EVENTS], &[]);
        let exact = quantile(&mut honest, 1.0 - FALSE_ALARMS);
        let junior = Person {
            age: Some(14),
            underrated: Some(400.0),
            ..usual
        };
        let mut trials = vec![
            ("honest, 5 events".to_owned(), honest),
            (
                "honest, 25 events".to_owned(),
                peaks(players.div_ceil(4), usual, &[0.0; MANY_EVENTS], &[]),
            ),
            (
                "aged 14, always underrated by 400".to_owned(),
                peaks(players.div_ceil(25), junior, &[0.0; EVENTS], &[]),
            ),
        ];
        for helper in judged.helpers(&population) {
            for (name, shares) in CHEATS {
                let cheats = peaks(players.div_ceil(50), usual, &shares, &helper.games.concat());
                trials.push((format!("{name}, from {}", helper.name), cheats));
            }
        }
        rows.extend(trials.into_iter().map(|(name, peaks)| {
            let above = |threshold: f64| {
                percent(
                    peaks.iter().filter(|&&it| it >= threshold).count() as f64 / peaks.len() as f64,
                )
            };
            vec![
                format!("{}, {name}", population.kind.rating),
                peaks.len().to_string(),
                above(THRESHOLDS[0]),
                above(exact),
            ]
        }));
    }
    report.table(&["who", "players", "listed", "at 0.1%"], rows);
}

//! How often the test of absences flags real players, whose absences are made up.

use rand::SeedableRng;
use rand::seq::index::sample_weighted;
use rand_chacha::ChaCha8Rng;

use super::alarms::EVERYONE;
use super::judged::{ENOUGH_MOVES, Judged, JudgedMove, JudgedPlayer};
use super::population::ABSENCES_PER_GAME;
use super::rates::UNSEEN;
use super::report::{Report, percent};
use fairwatch_core::screening::{Conditions, ScreeningSettings, assess, signals};
use fairwatch_model::absence::MOVES_AFTER_ABSENCE;
use fairwatch_model::curve::rounded;
use fairwatch_model::{Level, RatedScore};

/// How readily a player is away before a move, given the loss to expect of it.
type Habit = fn(f32) -> f32;

const HABITS: [(&str, Habit); 3] = [
    ("at random", |_| 1.0),
    ("more often before hard moves", |hazard| hazard.max(0.01)),
    ("more often before easy moves", |hazard| {
        hazard.max(0.01).recip()
    }),
];

fn peak(player: &JudgedPlayer<'_>, habit: Habit, random: &mut ChaCha8Rng) -> Level {
    let mark = |game: &Vec<JudgedMove<'_>>| {
        let mut scores: Vec<RatedScore> = game.iter().map(|it| it.statistics.score).collect();
        let weight = |at: usize| habit(game[at].scored.difficulty.hazard);
        let absences = ABSENCES_PER_GAME.min(game.len());
        let firsts = sample_weighted(random, game.len(), weight, absences);
        for first in firsts.into_iter().flatten() {
            let after = scores[first..].iter_mut().take(MOVES_AFTER_ABSENCE);
            after.for_each(|score| score.follows_absence = true);
        }
        scores
    };
    let games: Vec<Vec<RatedScore>> = player.games.iter().map(mark).collect();
    let settings = ScreeningSettings {
        signals: vec![signals::absences::new],
        ..ScreeningSettings::default()
    };
    let games = games.iter().map(|game| (Conditions::default(), game));
    assess(games, player.model(), &settings, |_| {}).peak_level
}

/// The share of trials that reach each level, counting `unseen` more that do.
fn shares(
    players: &[&JudgedPlayer<'_>],
    habit: Habit,
    trials: usize,
    unseen: [f64; 3],
) -> [f64; 3] {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let players = players.iter().cycle().take(trials);
    let peaks: Vec<Level> = players.map(|it| peak(it, habit, &mut random)).collect();
    std::array::from_fn(|place| {
        let level = Level::ALERTS[place];
        let reached = peaks.iter().filter(|&&peak| peak >= level).count();
        (reached as f64 + unseen[place]) / trials as f64
    })
}

/// Under the habit that gives the most.
pub fn false_alarm_rates(players: &[&JudgedPlayer<'_>], trials: usize) -> [f64; 3] {
    let all = HABITS.map(|(_, habit)| shares(players, habit, trials / HABITS.len(), UNSEEN));
    [0, 1, 2].map(|level| rounded(all.iter().map(|it| it[level]).fold(0.0, f64::max), 6))
}

pub fn false_alarms(judged: &Judged<'_>, trials: usize, report: &mut Report) {
    let real = Vec::from_iter(judged.group(&EVERYONE, ENOUGH_MOVES));
    let players = real.len();
    report.section(
        "False alarms after absences",
        &format!(
            "The real games of {players} players, each with three made-up absences, drawn anew in each of {trials} trials. \
             The shares are of trials in which this test alone ever reached the level."
        ),
    );
    let row = |(name, habit): (&str, Habit)| {
        let shares = shares(&real, habit, trials, [0.0; 3]).map(percent);
        [&[name.to_owned()][..], &shares].concat()
    };
    let rows = HABITS.into_iter().filter(|_| players > 0).map(row);
    report.table(&["away", "amber", "orange", "red"], rows);
}

//! How often honest players are flagged when they are watched after every move.

use std::borrow::Cow;

use super::detectors::{COUNTED_ROI, EVIDENCE, Peaks, ROI, watch};
use super::judged::{BANDS, CLASSICAL, ENOUGH_MOVES, Group, Judged, JudgedPlayer, OTHERS};
use super::population::{GAMES, Game, Length, Person, Population};
use super::rates::populations;
use super::report::{Report, percent};
use super::statistics::share_with_interval;
use crate::numeric::mean;
use fairwatch_core::screening::Thresholds;
use fairwatch_model::roi::ROI_NORMAL_LIMIT;
use fairwatch_model::{Adjustments, RATING_FLOOR};

const JUNIOR_AGE: u8 = 14;

pub const EVERYONE: Group = Group {
    name: "everyone",
    has: |_| true,
};
const JUNIORS: Group = Group {
    name: "juniors, in any event",
    has: |player| player.kind.is_junior(),
};

fn peaks(judged: &Judged<'_>, player: &JudgedPlayer<'_>) -> Peaks {
    let games = player.games.iter();
    let games = games.map(|game| (game[0].adjustments, Cow::Owned(Game::of(game))));
    watch(judged, player.model(), player.kind, &games.collect())
}

fn share_over(players: &[Peaks], detector: usize, threshold: f64) -> String {
    percent(mean(
        players
            .iter()
            .map(|it| f64::from(it.of[detector] >= threshold)),
    ))
}

/// A table's row: how many of these players reached amber, orange and red, and by what.
fn row(who: &str, players: &[Peaks]) -> Option<Vec<String>> {
    players.first()?;
    let mut row = vec![who.to_owned(), players.len().to_string()];
    row.extend([0, 1, 2].map(|level| {
        let count = players.iter().filter_map(|it| it.reached[level]).count();
        format!("{count}: {}", share_with_interval(count, players.len()))
    }));
    let limits = Thresholds::default();
    row.push(share_over(players, COUNTED_ROI, limits.amber_roi));
    row.push(share_over(players, EVIDENCE, limits.amber_evidence.log10()));
    Some(row)
}

const HEADER: [&str; 7] = [
    "who",
    "players",
    "amber",
    "orange",
    "red",
    "amber by ROI",
    "amber by evidence",
];

pub fn real(judged: &Judged<'_>, report: &mut Report) {
    report.section(
        "False alarms, counted",
        "Real players with 100 or more scored moves who ever reached each level, with exact 95% intervals. All are taken to be honest.",
    );
    let of_group = |group: &Group| {
        let players = judged.group(group, ENOUGH_MOVES);
        row(
            group.name,
            &Vec::from_iter(players.map(|it| peaks(judged, it))),
        )
    };
    let groups = [&EVERYONE, &CLASSICAL]
        .into_iter()
        .chain(&BANDS)
        .chain(&OTHERS)
        .chain([&JUNIORS]);
    report.table(&HEADER, groups.filter_map(of_group));
}

/// Real players under a wrong rating, over their first nine games, without a field.
pub fn misrated(judged: &Judged<'_>, report: &mut Report) {
    report.section(
        "Real games under a wrong rating",
        "Classical players with 100 or more scored moves, entered with a lower rating than their own. An underrated \
         junior should reach no level, and play that is far beyond an adult's rating should.",
    );
    /// The rating and the age with which a player is entered, if they take part.
    type Entry = fn(&JudgedPlayer<'_>) -> Option<(f64, Option<u8>)>;
    fn lower(player: &JudgedPlayer<'_>) -> Option<f64> {
        Some(player.kind.rating - 400.0).filter(|it| (RATING_FLOOR..2000.0).contains(it))
    }
    let trials: [(&str, Entry); 5] = [
        ("real juniors, 400 lower and under 2000", |it| {
            Some((lower(it)?, it.kind.age)).filter(|_| it.kind.is_junior())
        }),
        ("anybody so, aged 14", |it| {
            Some((lower(it)?, Some(JUNIOR_AGE)))
        }),
        ("anybody so, age unknown", |it| Some((lower(it)?, None))),
        ("over 2680 as 2200, aged 35", |it| {
            (it.kind.rating >= 2680.0).then_some((2200.0, Some(35)))
        }),
        ("over 2680 as 2200, age unknown", |it| {
            (it.kind.rating >= 2680.0).then_some((2200.0, None))
        }),
    ];
    let of_trial = |(name, entry): (&str, Entry)| {
        let players = judged.group(&CLASSICAL, ENOUGH_MOVES).filter_map(|player| {
            let (rating, age) = entry(player)?;
            let games = player.games.iter().take(GAMES).map(|moves| {
                let mut game = Game::of(moves);
                game.scores = moves
                    .iter()
                    .map(|it| it.model.rate(it.row.seen, rating))
                    .collect();
                (Adjustments::of_age(age), Cow::Owned(game))
            });
            Some(watch(judged, player.model(), player.kind, &games.collect()))
        });
        row(name, &Vec::from_iter(players))
    };
    report.table(&HEADER, trials.into_iter().filter_map(of_trial));
}

pub fn simulated(honest: &[(Population<'_>, Vec<Peaks>)], report: &mut Report) {
    report.section(
        "False alarms, simulated",
        "Classical events of nine games. The intervals cover the simulation's own noise alone.",
    );
    let others = [
        ("aged 14", Some(JUNIOR_AGE), None),
        ("aged 40", Some(40), None),
        ("underrated by 200", None, Some(200.0)),
        ("underrated by 400", None, Some(400.0)),
        ("aged 14, underrated by 400", Some(JUNIOR_AGE), Some(400.0)),
    ];
    let mut rows = Vec::new();
    for (population, honest) in honest {
        let rating = population.kind.rating;
        rows.extend(row(&format!("{rating}, age unknown"), honest));
        let alone = Person {
            lacks_field: true,
            ..Person::default()
        };
        let alone = population.unaided(alone, Length::Games(GAMES), honest.len().div_ceil(2));
        rows.extend(row(&format!("{rating}, without a field"), &alone));
        for (who, age, underrated) in others {
            let person = Person {
                age,
                underrated,
                ..Person::default()
            };
            let players =
                population.unaided(person, Length::Games(GAMES), honest.len().div_ceil(10));
            rows.extend(row(&format!("{rating}, {who}"), &players));
        }
    }
    report.table(&HEADER, rows);
}

/// Alerts are too rare to test the simulation on, but lower peaks are common.
pub fn simulated_against_real(judged: &Judged<'_>, players: usize, report: &mut Report) {
    report.section(
        "The simulation against the count",
        "Players who ever reached each figure: the real ones with their 95% interval, and after the slash simulated \
         ones with the same mean number of moves.",
    );
    let ratio = |ratio: f64| (EVIDENCE, ratio.log10());
    let marks = [
        ratio(3.0),
        ratio(10.0),
        ratio(30.0),
        (ROI, ROI_NORMAL_LIMIT),
    ];
    let rows = populations(judged).into_iter().map(|(band, population)| {
        let (real, speed) = (&population.real_players, population.speed);
        let moves = mean(real.iter().map(|it| it.moves().count() as f64)) as usize;
        let simulated = population.unaided(Person::default(), Length::Moves(moves), players);
        let real = Vec::from_iter(real.iter().map(|it| peaks(judged, it)));
        let who = format!("{speed:?}, {} to {}", band.start, band.end - 1).to_lowercase();
        let mut row = vec![who, real.len().to_string(), moves.to_string()];
        row.extend(marks.map(|(detector, mark)| {
            let count = real.iter().filter(|it| it.of[detector] >= mark).count();
            let counted = share_with_interval(count, real.len());
            format!("{counted} / {}", share_over(&simulated, detector, mark))
        }));
        row
    });
    let header = [
        "who",
        "players",
        "moves",
        "evidence 3",
        "evidence 10",
        "evidence 30",
        "ROI 60",
    ];
    report.table(&header, rows);
}

//! The tables that Regan has published, made again from the judged moves.

use std::ops::RangeBounds;

use super::judged::{CLASSICAL, Group, Judged, JudgedMove, JudgedPlayer, OTHERS};
use super::report::Report;
use crate::calibration::numeric::mean;
use crate::model::ipr::{IprSums, Merit};

const FEWEST_MOVES: u32 = 100;

type Filter = fn(&JudgedMove<'_>) -> bool;

fn within(value: Option<f32>, range: impl RangeBounds<f32>) -> bool {
    value.is_some_and(|value| range.contains(&value))
}

const SELECTIONS: [(&str, Filter); 21] = [
    ("all", |_| true),
    ("3 min or less left", |judged| {
        within(judged.scored.facts.time_left, ..=180.0)
    }),
    ("1 min or less left", |judged| {
        within(judged.scored.facts.time_left, ..=60.0)
    }),
    ("up to 5 s spent", |judged| {
        within(judged.scored.facts.time_spent, ..=5.0)
    }),
    ("up to 10 s spent", |judged| {
        within(judged.scored.facts.time_spent, ..=10.0)
    }),
    ("up to 30 s spent", |judged| {
        within(judged.scored.facts.time_spent, ..=30.0)
    }),
    ("5 to 10 min spent", |judged| {
        within(judged.scored.facts.time_spent, 300.0..600.0)
    }),
    ("10 to 15 min spent", |judged| {
        within(judged.scored.facts.time_spent, 600.0..900.0)
    }),
    ("15 min or more spent", |judged| {
        within(judged.scored.facts.time_spent, 900.0..)
    }),
    ("entropy up to 0.5", |judged| {
        judged.scored.difficulty.entropy_unrated <= 0.5
    }),
    ("entropy up to 1", |judged| {
        judged.scored.difficulty.entropy_unrated <= 1.0
    }),
    ("entropy up to 1.5", |judged| {
        judged.scored.difficulty.entropy_unrated <= 1.5
    }),
    ("entropy up to 2", |judged| {
        judged.scored.difficulty.entropy_unrated <= 2.0
    }),
    ("entropy 3 or more", |judged| {
        judged.scored.difficulty.entropy_unrated >= 3.0
    }),
    ("entropy 3.5 or more", |judged| {
        judged.scored.difficulty.entropy_unrated >= 3.5
    }),
    ("hazard up to half the usual", |judged| {
        judged.scored.difficulty.ewn_weight <= 0.5
    }),
    ("hazard 1.5 times or more", |judged| {
        judged.scored.difficulty.ewn_weight >= 1.5
    }),
    ("hazard twice or more", |judged| {
        judged.scored.difficulty.ewn_weight >= 2.0
    }),
    ("a pawn or more behind", |judged| {
        judged.scored.facts.value <= -1.0
    }),
    ("within a pawn", |judged| {
        judged.scored.facts.value.abs() < 1.0
    }),
    ("a pawn or more ahead", |judged| {
        judged.scored.facts.value >= 1.0
    }),
];

fn row(judged: &Judged<'_>, group: &Group, name: &str, keep: Filter) -> Option<Vec<String>> {
    let mut sums = IprSums::default();
    for game in judged
        .group(group, 0)
        .flat_map(|player: &JudgedPlayer<'_>| &player.games)
    {
        sums.sample.start_game();
        game.iter()
            .filter(|judged| keep(judged))
            .for_each(|judged| sums.add(&Merit::of(judged.model, &judged.scored)));
    }
    let ipr = sums
        .ipr(&judged.folds[0].model)
        .filter(|_| sums.sample.moves >= FEWEST_MOVES)?;
    let moves = judged.moves_of(group).filter(|judged| keep(judged));
    let rating = mean(moves.clone().map(|judged| judged.row.rating));
    Some(vec![
        name.to_owned(),
        sums.sample.moves.to_string(),
        format!("{rating:.0}"),
        format!(
            "{:+.0} ± {}",
            f64::from(ipr.value) - rating,
            (ipr.high - ipr.low) / 2
        ),
        format!(
            "{:.0}",
            mean(
                moves
                    .filter_map(|judged| judged.scored.facts.time_spent)
                    .map(f64::from)
            )
        ),
    ])
}

/// Where the two best candidates tie and one of them was played: whether it was the first listed.
fn played_first_of_tie(judged: &JudgedMove<'_>) -> Option<bool> {
    let choices = &judged.row.seen.table.choices;
    let is_tie = choices
        .iter()
        .any(|choice| choice.candidate == Some(1) && choice.by_depth[3] == 0.0);
    let place = choices[judged.row.seen.played].candidate?;
    (is_tie && place <= 1).then_some(place == 0)
}

pub fn tables(judged: &Judged<'_>, report: &mut Report) {
    report.section(
        "For comparison with published results",
        "The plain IPR of selections of classical moves, and of quick games, less the mean rating of those who made the moves.",
    );
    let selections = SELECTIONS
        .iter()
        .filter_map(|&(name, keep)| row(judged, &CLASSICAL, name, keep));
    let quick = OTHERS[..2]
        .iter()
        .filter_map(|group| row(judged, group, group.name, |_| true));
    report.table(
        &[
            "moves",
            "count",
            "mean rating",
            "IPR less rating",
            "mean seconds spent",
        ],
        selections.chain(quick),
    );

    let ties: Vec<bool> = judged
        .moves_of(&CLASSICAL)
        .filter_map(played_first_of_tie)
        .collect();
    if !ties.is_empty() {
        let first = 100.0 * mean(ties.iter().map(|&first| f64::from(first)));
        let entropy = mean(
            judged
                .moves_of(&CLASSICAL)
                .map(|judged| judged.scored.difficulty.entropy_unrated.into()),
        );
        report.say(&format!(
            "Of {} moves that were one of two tied at depth 8, {first:.1}% were the first listed. The mean rating-free entropy is {entropy:.2}.",
            ties.len()
        ));
    }
}

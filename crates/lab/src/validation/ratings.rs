//! Whether IPR measures what ratings measure, and whether its interval is honest.

use super::judged::{BANDS, CLASSICAL, ENOUGH_MOVES, Group, Judged, JudgedPlayer, OTHERS};
use super::report::Report;
use super::statistics::{bootstrap, quantile, share_with_interval};
use crate::fit::terms::trend;
use crate::numeric::mean;
use fairwatch_model::{Ipr, Tally};
use fairwatch_plot::{HALF_WIDTH, Plot};

const WIDTH_AT_MOVES: usize = 200;
const PLAYERS_OF_AN_OPEN: usize = 20;

fn ipr(player: &JudgedPlayer<'_>, tally: &Tally) -> Option<Ipr> {
    tally
        .summary(player.model(), &player.adjustments())
        .ipr_time_adjusted
}

fn rating_and_ipr(player: &JudgedPlayer<'_>) -> Option<(f64, f64)> {
    let ipr = ipr(player, &player.tally(|_| true))?;
    Some((player.kind.rating, ipr.value.into()))
}

/// Whether the IPRs of the odd and the even games differ by no more than their intervals allow.
fn halves_agree(player: &JudgedPlayer<'_>) -> Option<bool> {
    let [odd, even] = [0, 1].map(|half| ipr(player, &player.tally(|game| game % 2 == half)));
    let mut halves = [odd?, even?];
    halves.sort_by_key(|half| half.value);
    let [lower, higher] = halves;
    let allowed = f64::from(lower.high - lower.value).hypot(f64::from(higher.value - higher.low));
    Some(f64::from(higher.value - lower.value) <= allowed)
}

fn half_width(player: &JudgedPlayer<'_>) -> Option<f64> {
    let first_moves = player.games.iter().scan(WIDTH_AT_MOVES, |left, game| {
        let taken = game.len().min(*left);
        *left -= taken;
        Some(game[..taken].iter().map(|judged| &judged.scored))
    });
    let ipr = ipr(player, &Tally::of_games(player.model(), first_moves))?;
    Some(f64::from(ipr.high - ipr.low) / 2.0)
}

fn slope(points: &[(f64, f64)]) -> f64 {
    trend(points.iter().copied()).map_or(f64::NAN, |line| line.per_point())
}

fn lead(points: &[(f64, f64)]) -> f64 {
    mean(points.iter().map(|(rating, ipr)| ipr - rating))
}

pub fn ipr_against_rating(judged: &Judged<'_>, report: &mut Report) {
    report.section("IPR", "The time-adjusted IPR of players with 100 or more scored moves, classical unless named otherwise; ratings on today's scale.");
    let players = judged.group(&CLASSICAL, ENOUGH_MOVES);
    let points_of = |group: &Group| {
        let players = judged.group(group, ENOUGH_MOVES);
        Vec::from_iter(players.filter_map(|it| Some((it.event.as_str(), rating_and_ipr(it)?))))
    };
    let points = points_of(&CLASSICAL);
    let agree: Vec<bool> = players.filter_map(halves_agree).collect();
    let with_enough = judged.group(&CLASSICAL, WIDTH_AT_MOVES);
    let mut widths: Vec<f64> = with_enough.filter_map(half_width).collect();

    let mut rows = Vec::new();
    if points.len() > 2 && !agree.is_empty() {
        let covered = agree.iter().filter(|&&agree| agree).count();
        rows.push([
            "slope against rating".to_owned(),
            bootstrap(&points, 2, slope),
        ]);
        rows.push(["IPR less rating".to_owned(), bootstrap(&points, 0, lead)]);
        rows.push([
            "odd and even games agree within their intervals".to_owned(),
            share_with_interval(covered, agree.len()),
        ]);
    }
    if !widths.is_empty() {
        rows.push([
            "median interval at 200 moves".to_owned(),
            format!("± {:.0}", quantile(&mut widths, 0.5)),
        ]);
    }
    for event in points
        .chunk_by(|a, b| a.0 == b.0)
        .filter(|it| it.len() >= PLAYERS_OF_AN_OPEN)
    {
        rows.push([
            format!("slope within {}", event[0].0),
            bootstrap(event, 2, slope),
        ]);
    }
    for group in BANDS.iter().chain(&OTHERS) {
        let points = points_of(group);
        let name = format!("IPR less rating, {}", group.name);
        rows.extend((points.len() > 2).then(|| [name, bootstrap(&points, 0, lead)]));
    }
    report.table(&["measure", "result"], rows.into_iter().map(Vec::from));

    let axis = |title| (title, 1000.0..=3400.0);
    let mut plot = Plot::new(HALF_WIDTH, axis("rating"), axis("time-adjusted IPR"));
    for group in BANDS.iter().chain(&OTHERS) {
        let series = plot.series(group.name);
        let players = judged.group(group, ENOUGH_MOVES);
        plot.dots(&series, players.filter_map(rating_and_ipr));
    }
    let series = plot.series("IPR = rating");
    plot.line(&series, [(1000.0, 1000.0), (3400.0, 3400.0)]);
    report.plot("ipr", plot.file("IPR against rating"));
}

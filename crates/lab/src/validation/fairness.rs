//! Whether honest players get the scores that the model says they should.

use statrs::distribution::{ContinuousCDF, Normal};

use super::baselines;
use super::detectors::FIRST_BASELINE;
use super::judged::{
    BANDS, CLASSICAL, ENOUGH_MOVES, Group, Judged, JudgedMove, JudgedPlayer, OTHERS,
};
use super::report::Report;
use super::statistics::{bootstrap, deviation};
use crate::numeric::mean;
use fairwatch_model::{RatedScore, Summary};
use fairwatch_plot::{HALF_WIDTH, Plot};

/// Upper edges, in seconds.
const TIME_LEFT: [(f32, &str); 6] = [
    (60.0, "under 1 min"),
    (180.0, "1 to 3 min"),
    (600.0, "3 to 10 min"),
    (1800.0, "10 to 30 min"),
    (3600.0, "30 to 60 min"),
    (f32::INFINITY, "over 60 min"),
];

fn scores<'a>(
    judged: &'a Judged<'_>,
    group: &Group,
    figure: fn(Summary) -> Option<f64>,
) -> Vec<(&'a str, f64)> {
    let of_player = |player: &'a JudgedPlayer<'_>| {
        let tally = player.tally(|_| true);
        let summary = tally.summary(player.model(), &player.adjustments());
        Some((player.event.as_str(), figure(summary)?))
    };
    let players = judged.group(group, ENOUGH_MOVES);
    players.filter_map(of_player).collect()
}

fn mean_and_deviation(scores: &[(&str, f64)], decimals: usize) -> [String; 2] {
    [
        bootstrap(scores, decimals, |values| mean(values.iter().copied())),
        bootstrap(scores, decimals, deviation),
    ]
}

pub fn against_the_normal_curve(judged: &Judged<'_>, report: &mut Report) {
    report.section(
        "ROI and z of honest players",
        "Players with 100 or more scored moves. ROI should have mean 50 and deviation 5; z mean 0 and deviation 1. \
         Intervals are 95%, from resampling events, or players where there are fewer than four events.",
    );
    let row = |group: &Group| {
        let roi = scores(judged, group, |summary| summary.roi);
        let z = scores(judged, group, |summary| summary.z);
        let counts = [
            group.name.to_owned(),
            roi.chunk_by(|a, b| a.0 == b.0).count().to_string(),
            roi.len().to_string(),
        ];
        (roi.len() > 2).then(|| {
            let (roi, z) = (mean_and_deviation(&roi, 1), mean_and_deviation(&z, 2));
            [&counts[..], &roi, &z].concat()
        })
    };
    let groups = [&CLASSICAL].into_iter().chain(&BANDS).chain(&OTHERS);
    report.table(
        &[
            "who",
            "events",
            "players",
            "ROI mean",
            "ROI deviation",
            "z mean",
            "z deviation",
        ],
        groups.filter_map(row),
    );

    report.say("The baselines on the classical players, with their lines and spreads fitted on these same moves:");
    let baseline = |(name, term): (&str, usize)| {
        let z = |player: &'_ JudgedPlayer<'_>| {
            let sum = player.sum(|judged| judged.statistics.terms[term]);
            judged.spreads[term].z(sum, &player.sample(), player.kind)
        };
        let scores: Vec<_> = judged
            .group(&CLASSICAL, ENOUGH_MOVES)
            .map(|player| (player.event.as_str(), z(player)))
            .collect();
        (scores.len() > 2)
            .then(|| [&[name.to_owned()][..], &mean_and_deviation(&scores, 2)].concat())
    };
    let terms = baselines::NAMES.into_iter().zip(FIRST_BASELINE..);
    let header = ["baseline", "z mean", "z deviation"];
    report.table(&header, terms.filter_map(baseline));

    plot(judged, report, "ROI", 50.0, 5.0, |summary| summary.roi);
    plot(judged, report, "z", 0.0, 1.0, |summary| summary.z);
}

/// Each group's sorted scores against where a normal curve would put them.
fn plot(
    judged: &Judged<'_>,
    report: &mut Report,
    name: &'static str,
    centre: f64,
    unit: f64,
    figure: fn(Summary) -> Option<f64>,
) {
    let range = centre - 4.0 * unit..=centre + 4.0 * unit;
    let mut plot = Plot::new(
        HALF_WIDTH,
        ("expected of a normal curve", range.clone()),
        (name, range.clone()),
    );
    for group in BANDS.iter().chain(&OTHERS) {
        let mut values = Vec::from_iter(scores(judged, group, figure).iter().map(|it| it.1));
        values.sort_by(f64::total_cmp);
        let expected = |rank: usize| {
            centre
                + unit * Normal::standard().inverse_cdf((rank as f64 + 0.5) / values.len() as f64)
        };
        let series = plot.series(group.name);
        plot.dots(
            &series,
            (0..values.len()).map(|at| (expected(at), values[at])),
        );
    }
    let series = plot.series("normal");
    plot.line(&series, [range.start(), range.end()].map(|&end| (end, end)));
    let svg = plot.file(format!("{name} of honest players"));
    report.plot(&name.to_lowercase(), svg);
}

pub fn projections(judged: &Judged<'_>, report: &mut Report) {
    report.section(
        "Projected against actual",
        "The double-log model's T1 and ASD (capped).",
    );
    let row = |group: &Group| {
        let moves = judged.moves_of(group);
        let over = |figure: &dyn Fn(&JudgedMove<'_>) -> f64| mean(moves.clone().map(figure));
        let compare = |actual: f64, projected: f64| {
            let excess = 100.0 * (projected / actual - 1.0);
            format!("{actual:.3} / {projected:.3} ({excess:+.1}%)")
        };
        let t1 = over(&|judged| judged.scored.facts.t1.into());
        let asd = over(&|judged| judged.row.seen.capped_loss());
        let t1_excess = over(&|judged| judged.statistics.score.tests.t1.excess.into());
        let asd_excess = over(&|judged| judged.statistics.score.tests.asd.excess.into());
        moves.clone().nth(ENOUGH_MOVES)?;
        Some(vec![
            group.name.to_owned(),
            moves.clone().count().to_string(),
            compare(t1, t1 - t1_excess),
            compare(asd, asd + asd_excess),
        ])
    };
    let header = [
        "who",
        "moves",
        "T1: actual / projected",
        "ASD: actual / projected",
    ];
    report.table(&header, BANDS.iter().chain(&OTHERS).filter_map(row));
}

pub fn time_left(judged: &Judged<'_>, report: &mut Report) {
    report.section(
        "Time left",
        "Classical games: the mean residual, in standard deviations of one move, with the loss for a short clock and \
         without it. Zero is right; below zero, players did worse than expected. ± is one standard error.",
    );
    let row = |bucket: usize| {
        let in_bucket = |judged: &&JudgedMove<'_>| {
            let left = judged.scored.facts.time_left;
            left.is_some_and(|left| TIME_LEFT.partition_point(|edge| edge.0 <= left) == bucket)
        };
        let moves: Vec<&JudgedMove<'_>> = judged.moves_of(&CLASSICAL).filter(in_bucket).collect();
        let bias = |with_curve: bool| {
            let score = |judged: &&JudgedMove<'_>| match with_curve {
                true => judged.statistics.score,
                false => without_curve(judged),
            };
            let scores: Vec<_> = moves.iter().map(score).collect();
            let combined = || scores.iter().map(|score| score.tests.combined);
            let z_unit = mean(combined().map(|it| it.variance.into())).sqrt();
            let z = mean(combined().map(|it| it.excess.into())) / z_unit;
            [z, mean(scores.iter().map(|score| score.roi.excess.into()))]
                .map(|bias| format!("{bias:+.3}"))
        };
        let counts = [
            TIME_LEFT[bucket].1.to_owned(),
            moves.len().to_string(),
            format!("{:.3}", (moves.len() as f64).powf(-0.5)),
        ];
        (!moves.is_empty()).then(|| [&counts[..], &bias(true), &bias(false)].concat())
    };
    let header = [
        "time left",
        "moves",
        "±",
        "z term",
        "ROI term",
        "z term, no curve",
        "ROI term, no curve",
    ];
    report.table(&header, (0..TIME_LEFT.len()).filter_map(row));
}

fn without_curve(judged: &JudgedMove<'_>) -> RatedScore {
    let mut seen = judged.row.seen.clone();
    seen.clock.left = None;
    judged.model.rate(&seen, judged.row.rating)
}

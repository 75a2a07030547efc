//! A player's level across events: a look at the evidence after each one.

use serde::{Deserialize, Serialize};

use fairwatch_model::curve::rounded;
use fairwatch_model::evidence::SeasonEvidence;
use fairwatch_model::season::EventSums;
use fairwatch_model::spread::RatedSample;
use fairwatch_model::{Level, Model, Summary};

/// The logarithms of the ratios at which amber, orange and red begin. A player at any of them is listed.
pub const THRESHOLDS: [f64; 3] = [3.0, 5.0, 7.0];
/// Fewer rated moves are not judged, and fewer are not compared with the past.
pub const FEWEST_MOVES: u32 = 100;
/// A rise counts as a jump from so many of its 95% margins on: about three standard errors.
const JUMP_MARGINS: f64 = 1.5;
const DAYS_IN_A_YEAR: f64 = 365.25;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ts_rs::TS)]
#[ts(rename = "SeasonFigures")]
pub struct Season {
    #[serde(flatten)]
    pub figures: Summary,
    pub level: Level,
    pub peak_level: Level,
    pub change: Option<LatestEvent>,
    /// Of honest players with this one's rating, speed and number of moves, if that was measured.
    pub honest_share_listed: Option<f64>,
    /// Those whose games that share rests on.
    pub real_players: Option<u32>,
}

/// The latest event against the player's own earlier ones. It raises no level.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, ts_rs::TS)]
pub struct LatestEvent {
    /// In time-adjusted IPR, with its 95% margin.
    pub ipr: i32,
    pub margin: i32,
    /// What the rating has risen by since, or what a junior may well have gained, if that is more.
    pub growth: i32,
    pub is_jump: bool,
}

impl Season {
    /// The events are in playing order, each with its day since 1970 if that is known. A model that
    /// is not fitted to the engine gives no rate.
    pub fn of(model: &Model, is_fitted: bool, events: &[(Option<i32>, &EventSums)]) -> Self {
        let mut season = Self {
            figures: EventSums::summary(model, events.iter().map(|it| it.1)),
            change: LatestEvent::of(model, events),
            ..Self::default()
        };
        let (mut evidence, mut all) = (SeasonEvidence::default(), RatedSample::default());
        for event in events.iter().filter_map(|it| it.1.rated.as_ref()) {
            let log10 = rounded(evidence.add(model, &event.evidence), 3);
            all.absorb(&event.sample);
            season.figures.evidence_log10 = Some(log10);
            if all.sample.moves >= FEWEST_MOVES {
                season.level = level(log10);
                season.peak_level = season.peak_level.max(season.level);
            }
        }
        if let Some(player) = all.judged_as().filter(|_| is_fitted) {
            season.honest_share_listed = model.error_rates.share_listed(player);
            let group = season
                .honest_share_listed
                .and(model.error_rates.group_of(player));
            season.real_players = group.map(|it| it.real_players);
        }
        season
    }

    pub fn is_judged(&self) -> bool {
        self.figures.rated_moves >= FEWEST_MOVES
    }
}

pub fn level(evidence_log10: f64) -> Level {
    let mut levels = Level::ALERTS.into_iter().zip(THRESHOLDS);
    levels
        .rfind(|&(_, threshold)| evidence_log10 >= threshold)
        .map_or(Level::None, |it| it.0)
}

impl LatestEvent {
    fn of(model: &Model, events: &[(Option<i32>, &EventSums)]) -> Option<Self> {
        let (earlier, latest) = events.split_at(events.len().checked_sub(1)?);
        let ipr = |events: &[(Option<i32>, &EventSums)]| {
            let summary = EventSums::summary(model, events.iter().map(|it| it.1));
            summary
                .ipr_time_adjusted
                .filter(|_| summary.moves >= FEWEST_MOVES)
        };
        let (then, now) = (ipr(earlier)?, ipr(latest)?);
        let [a, b] = [then, now].map(|ipr| f64::from(ipr.high - ipr.low) / 2.0);
        let (rise, margin) = (now.value - then.value, a.hypot(b));
        let growth = growth(model, earlier, latest[0]).unwrap_or(0.0);
        Some(Self {
            ipr: rise,
            margin: margin.round() as i32,
            growth: growth.round() as i32,
            is_jump: f64::from(rise) - growth > JUMP_MARGINS * margin,
        })
    }
}

fn growth(
    model: &Model,
    earlier: &[(Option<i32>, &EventSums)],
    (day, latest): (Option<i32>, &EventSums),
) -> Option<f64> {
    let mean = |values: Vec<f64>| {
        (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
    };
    let now = latest.rated.as_ref()?.evidence.kind;
    let rated = earlier.iter().filter_map(|it| it.1.rated.as_ref());
    let then = mean(rated.map(|it| it.evidence.kind.rating).collect())?;
    let gaps = earlier.iter().filter_map(|it| Some(day? - it.0?));
    let days = mean(gaps.map(f64::from).collect());
    let gains = &model.evidence.strength.gains;
    let a_year = now.age.map(|age| gains.plausible_in_a_year(then, age));
    let by_age = a_year
        .zip(days)
        .map_or(0.0, |(points, days)| points * days / DAYS_IN_A_YEAR);
    Some((now.rating - then).max(by_age))
}

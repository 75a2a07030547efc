//! What follows from a case's inputs. This is `figures.json`, whose labels are fixed, since later
//! versions must get the same file again.

use std::collections::BTreeMap;

use serde::Serialize;

use super::favour::{Point, in_favour};
use super::inputs::Inputs;
use super::moves::{MoveRow, weightiest};
use super::period::Period;
use super::scoring::{ScoredGame, Scorer, WAITING};
use crate::report::levels::Levels;
use fairwatch_core::screening::Thresholds;
use fairwatch_core::screening::season::Season;
use fairwatch_model::season::EventSums;
use fairwatch_model::{
    BASE_RATE_ONLINE, BASE_RATE_OVER_THE_BOARD, Figures, Level, Odds, Performance, Summary,
};

const RATING_OFFSETS: [i32; 5] = [-200, -100, 0, 100, 200];
/// A child, a junior, an adult, and no year of birth.
const OTHER_AGES: [Option<u8>; 4] = [Some(12), Some(16), Some(35), None];
const OTHER_BASE_RATES: [f64; 3] = [BASE_RATE_OVER_THE_BOARD, 1.0 / 500.0, BASE_RATE_ONLINE];
/// After a longer break, the same name is next year's event.
const LONGEST_BREAK_MONTHS: i32 = 6;

#[derive(Debug, Serialize)]
pub struct Findings {
    #[serde(flatten)]
    pub figures: Figures,
    #[serde(flatten)]
    pub levels: Levels,
    /// The mean over the scored moves.
    pub rating: Option<i32>,
    pub scored_games: usize,
    waiting_moves: usize,
    default_thresholds: bool,
    /// Across events: the share of honest players like this one who are ever listed.
    honest_share_listed: Option<f64>,
    /// Those whose games the rates rest on.
    real_players: Option<u32>,
    /// For the highest level reached; `None` if none was, or no rate was measured.
    pub odds: Option<Odds>,
    odds_by_base_rate: Vec<Odds>,
    performance: Option<Performance>,
    pub at_other_ratings: Vec<AtRating>,
    at_other_ages: Vec<AtAge>,
    in_favour: Vec<Point>,
    pub events: Vec<Group>,
    periods: Vec<Group>,
    pub change: Option<IprGap>,
    pub games: Vec<GameRow>,
    weightiest_moves: Vec<MoveRow>,
}

#[derive(Debug, Serialize)]
pub struct AtRating {
    pub offset: i32,
    rating: Option<i32>,
    #[serde(flatten)]
    summary: Summary,
    pub level: Level,
}

/// All games, as if the player had been of this age in each.
#[derive(Debug, Serialize)]
struct AtAge {
    age: Option<u8>,
    evidence_log10: Option<f64>,
    level: Level,
    peak_level: Level,
}

/// Some of the games, taken together.
#[derive(Debug, Serialize)]
pub struct Group {
    pub name: String,
    scored_games: usize,
    rating: Option<i32>,
    #[serde(flatten)]
    summary: Summary,
    /// The highest that these games reach by themselves.
    pub peak_level: Level,
}

/// The disputed period's time-adjusted IPR less the earlier one, with its 95% margin.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct IprGap {
    pub ipr: i32,
    pub margin: i32,
}

#[derive(Debug, Serialize)]
pub struct GameRow {
    pub number: usize,
    event: String,
    date: Option<String>,
    round: Option<String>,
    color: &'static str,
    opponent: String,
    outcome: Option<&'static str>,
    rating: Option<u16>,
    listed_rating: Option<u16>,
    disputed: bool,
    played_moves: usize,
    #[serde(flatten)]
    pub summary: Summary,
    omitted: Option<String>,
    /// Moves that do not count, by reason.
    left_out: BTreeMap<&'static str, usize>,
}

impl Findings {
    pub fn new(scorer: &Scorer<'_>, games: &[ScoredGame<'_>], moves: &[MoveRow]) -> Self {
        let inputs = scorer.inputs;
        let case = &inputs.case;
        let (figures, levels, season) = judge(inputs, games);
        let rating = mean_rating(games);
        let ages = OTHER_AGES
            .into_iter()
            .filter(|_| levels.not_judged.is_none());
        let at_other_ages = ages.map(|it| AtAge::new(inputs, games, it)).collect();
        let (peak, judged_as) = (levels.peak_level, figures.judged_as);
        let absences = figures.absence_test;
        let odds = |base_rate| {
            let odds = inputs.rates().odds(peak, judged_as, absences, base_rate);
            Some(odds).filter(|it| peak > Level::None && it.false_alarm_rate.is_some())
        };
        let mut base_rates = [&OTHER_BASE_RATES[..], &[case.base_rate]].concat();
        base_rates.sort_by(f64::total_cmp);
        base_rates.dedup();
        let offsets = RATING_OFFSETS
            .into_iter()
            .filter(|_| rating.is_some() && !case.is_season);
        let rows: Vec<GameRow> = games.iter().map(|it| GameRow::new(inputs, it)).collect();
        let mut findings = Self {
            figures,
            levels,
            rating,
            scored_games: count_scored(games),
            waiting_moves: rows.iter().filter_map(|it| it.left_out.get(WAITING)).sum(),
            default_thresholds: case.thresholds == Thresholds::default(),
            honest_share_listed: season.as_ref().and_then(|it| it.honest_share_listed),
            real_players: season
                .map_or(odds(case.base_rate).and_then(|it| it.real_players), |it| {
                    it.real_players
                }),
            odds: odds(case.base_rate),
            odds_by_base_rate: base_rates.into_iter().filter_map(odds).collect(),
            performance: performance(games, rating),
            at_other_ratings: offsets.map(|it| AtRating::new(scorer, it)).collect(),
            at_other_ages,
            in_favour: Vec::new(),
            events: events(inputs, games),
            periods: periods(inputs, games),
            change: IprGap::new(inputs, games),
            games: rows,
            weightiest_moves: weightiest(moves),
        };
        findings.in_favour = in_favour(inputs, &findings, games, moves);
        findings
    }
}

impl AtRating {
    fn new(scorer: &Scorer<'_>, offset: i32) -> Self {
        let games = scorer.score(offset);
        Self {
            offset,
            rating: mean_rating(&games),
            summary: scorer.inputs.summary(&games),
            level: scorer.inputs.assess(&games, |_| {}).level,
        }
    }
}

impl AtAge {
    fn new(inputs: &Inputs, games: &[ScoredGame<'_>], age: Option<u8>) -> Self {
        let mut games = games.to_vec();
        games.iter_mut().for_each(|it| it.adjustments.age = age);
        let (figures, levels, _) = judge(inputs, &games);
        Self {
            age,
            evidence_log10: figures.summary.evidence_log10,
            level: levels.level,
            peak_level: levels.peak_level,
        }
    }
}

impl Group {
    fn new(inputs: &Inputs, name: String, games: &[&ScoredGame<'_>]) -> Self {
        let games = || games.iter().copied();
        Self {
            name,
            scored_games: count_scored(games()),
            rating: mean_rating(games()),
            summary: inputs.summary(games()),
            peak_level: inputs.assess(games(), |_| {}).peak_level,
        }
    }
}

impl IprGap {
    fn new(inputs: &Inputs, games: &[ScoredGame<'_>]) -> Option<Self> {
        let ipr = |period| inputs.summary(of_period(games, period)).ipr_time_adjusted;
        let (earlier, disputed) = (ipr(Period::Earlier)?, ipr(Period::Disputed)?);
        let [a, b] = [earlier, disputed].map(|ipr| f64::from(ipr.high - ipr.low) / 2.0);
        Some(Self {
            ipr: disputed.value - earlier.value,
            margin: a.hypot(b).round() as i32,
        })
    }
}

impl GameRow {
    fn new(inputs: &Inputs, scored: &ScoredGame<'_>) -> Self {
        let (input, game, color) = (scored.input, scored.game, scored.input.color());
        let mut left_out = BTreeMap::new();
        for reason in scored.turns.iter().filter_map(|it| it.score.as_ref().err()) {
            *left_out.entry(*reason).or_default() += 1;
        }
        Self {
            number: scored.number,
            event: input.event.clone(),
            date: game.date.map(|date| date.to_string()),
            round: game.round_number().map(|round| round.to_string()),
            color: color.fold_wb("white", "black"),
            opponent: game.seats[!color].name.clone(),
            outcome: game.points(color).map(|points| match points {
                1.0 => "won",
                0.0 => "lost",
                _ => "drew",
            }),
            rating: input.rating,
            listed_rating: game.seats[color].rating,
            disputed: input.period == Some(Period::Disputed),
            played_moves: scored.turns.len(),
            summary: inputs.summary([scored]),
            omitted: input.omitted.clone(),
            left_out,
        }
    }
}

fn count_scored<'a>(games: impl IntoIterator<Item = &'a ScoredGame<'a>>) -> usize {
    let moves = games.into_iter().map(ScoredGame::moves);
    moves.filter(|it| !it.is_empty()).count()
}

fn mean_rating<'a>(games: impl IntoIterator<Item = &'a ScoredGame<'a>>) -> Option<i32> {
    let moves = games.into_iter().flat_map(ScoredGame::moves);
    let ratings: Vec<f64> = moves
        .filter_map(|one| Some(one.rated?.rating.into()))
        .collect();
    (!ratings.is_empty())
        .then(|| (ratings.iter().sum::<f64>() / ratings.len() as f64).round() as i32)
}

fn performance(games: &[ScoredGame<'_>], rating: Option<i32>) -> Option<Performance> {
    let counted = games.iter().filter(|one| one.input.omitted.is_none());
    let results = counted.filter_map(|one| {
        let opponent = f64::from(one.input.opponent_rating?);
        Some((opponent, one.game.points(one.input.color())?))
    });
    Performance::of(&results.collect::<Vec<_>>(), rating.map(f64::from))
}

fn of_period<'a>(games: &'a [ScoredGame<'a>], period: Period) -> Vec<&'a ScoredGame<'a>> {
    let is_within = |game: &&ScoredGame| game.input.period == Some(period);
    games.iter().filter(is_within).collect()
}

fn periods(inputs: &Inputs, games: &[ScoredGame<'_>]) -> Vec<Group> {
    let groups = [Period::Earlier, Period::Disputed, Period::Other].map(|period| {
        let games = of_period(games, period);
        (!games.is_empty()).then(|| Group::new(inputs, period.to_string(), &games))
    });
    groups.into_iter().flatten().collect()
}

fn judge(inputs: &Inputs, games: &[ScoredGame<'_>]) -> (Figures, Levels, Option<Season>) {
    if inputs.case.is_season {
        return across_events(inputs, games);
    }
    let levels = Levels::of(&inputs.assess(games, |_| {}), &inputs.case.thresholds);
    (inputs.figures(games), levels, None)
}

fn across_events(inputs: &Inputs, games: &[ScoredGame<'_>]) -> (Figures, Levels, Option<Season>) {
    let sums = by_event(inputs, games).into_iter().map(|event| {
        let scored = event.iter().filter(|game| !game.moves().is_empty());
        let last = scored.clone().next_back();
        let adjustments = last.map(|game| game.adjustments);
        let moves: Vec<_> = scored.map(|game| game.moves()).collect();
        EventSums::of(&inputs.model, &moves, &adjustments.unwrap_or_default())
    });
    let sums: Vec<EventSums> = sums.collect();
    let undated: Vec<_> = sums.iter().map(|it| (None, it)).collect();
    let season = Season::of(&inputs.model, inputs.case.model_notice.is_none(), &undated);
    let figures = Figures {
        summary: season.figures,
        ..Figures::default()
    };
    (figures, Levels::from(&season), Some(season))
}

/// In the order of their first games.
pub(super) fn by_event<'a>(
    inputs: &Inputs,
    games: &'a [ScoredGame<'a>],
) -> Vec<Vec<&'a ScoredGame<'a>>> {
    let month = |one: &ScoredGame| {
        let date = one.game.date?;
        Some(i32::from(date.year) * 12 + i32::from(date.month.unwrap_or(6)))
    };
    let mut events: Vec<Vec<&ScoredGame>> = Vec::new();
    for game in games {
        let continues = |last: &&ScoredGame| {
            let months = month(game)
                .zip(month(last))
                .filter(|_| !inputs.case.is_season);
            last.input.event == game.input.event
                && months.is_none_or(|(now, then)| (now - then).abs() <= LONGEST_BREAK_MONTHS)
        };
        let mut earlier = events.iter_mut();
        match earlier.rfind(|event| event.last().is_some_and(continues)) {
            Some(event) => event.push(game),
            None => events.push(vec![game]),
        }
    }
    events
}

fn events(inputs: &Inputs, games: &[ScoredGame<'_>]) -> Vec<Group> {
    let events = by_event(inputs, games);
    let groups = events.iter().map(|event| {
        let name = &event[0].input.event;
        let year = event[0].game.date.map(|date| date.year.to_string());
        let name = match year.filter(|year| !name.contains(year)) {
            Some(year) => format!("{name} ({year})"),
            None => name.clone(),
        };
        Group::new(inputs, name, event)
    });
    groups.collect()
}

//! What a round or event report says. This is its JSON, and its page is filled in from it.

use std::collections::{BTreeMap, HashSet};

use serde::Serialize;

use super::matches::{Match, matches};
use super::standing::{Standing, standings};
use super::unseen::{Overperformer, overperformers, unseen};
use crate::report::at_round::EventAtRound;
use fairwatch_core::alerts::AlertChange;
use fairwatch_core::event::{AlertId, Flaw, GameLabel, LogEntry, PlayerId, Problem, Scan};
use fairwatch_core::monitor::{GameView, ModelInfo};
use fairwatch_core::screening::Thresholds;
use fairwatch_model::curve::rounded;
use fairwatch_model::{ErrorRates, Level};
use fairwatch_words::{Message, message};

const VERSION: u32 = 1;

#[derive(Debug, Serialize)]
pub struct Report<'a> {
    version: u32,
    event: &'a str,
    /// `None` in the event report.
    round: Option<u32>,
    /// `None` if it covers all sections.
    section: Option<&'a str>,
    /// Of the last game.
    date: Option<String>,
    model: ModelInfo,
    pub thresholds: Thresholds,
    default_thresholds: bool,
    /// Finished, with at least one move.
    games: usize,
    unfinished_games: usize,
    pending_moves: usize,
    /// Those with a rating and enough moves for a level.
    judged_players: usize,
    levels: [LevelCount; 3],
    /// Scans that were refused or found a device.
    scan_incidents: Vec<&'a LogEntry>,
    /// On the watch list, with no finished game.
    watched_without_games: Vec<&'a str>,
    matches: BTreeMap<&'a str, Match<'a>>,
    alerts: Vec<AlertRecord<'a>>,
    other_actions: Vec<&'a LogEntry>,
    overperformers: Vec<Overperformer<'a>>,
    unseen: Vec<&'a str>,
    unrated: Vec<&'a str>,
    problems: Vec<Problem>,
    pub players: Vec<Standing<'a>>,
}

/// Players at this level or above.
#[derive(Debug, Serialize)]
struct LevelCount {
    level: Level,
    now: usize,
    ever: usize,
    /// Of `ever`, if all are honest.
    expected_honest: Option<f64>,
}

#[derive(Debug, Serialize)]
struct AlertRecord<'a> {
    id: &'a AlertId,
    player_id: &'a PlayerId,
    player_name: &'a str,
    history: Vec<AlertChange>,
    /// What arbiters did about the player.
    actions: Vec<&'a LogEntry>,
}

impl<'a> Report<'a> {
    pub fn new(at_round: EventAtRound<'a>) -> Self {
        let (view, log) = (at_round.view, at_round.log());
        let players = standings(at_round, &log);
        let judged: Vec<&Standing> = judged(&players).collect();
        let is_finished = |game: &&GameView| game.ended && !game.game.plies.is_empty();
        let finished = || at_round.games().filter(is_finished);
        let alerts = alerts(at_round, &log);
        let shown = alerts.iter().flat_map(|alert| &alert.actions);
        let shown: HashSet<u64> = shown.map(|entry| entry.id).collect();
        let unrated = players.iter().filter(|player| player.rating_used.is_none());
        let watched = at_round.watch_list(&log);
        let without_games = at_round.players().filter(|it| watched.contains(&it.id));
        let without_games = without_games.filter(|it| at_round.levels(it).is_none());
        let is_incident = |it: &&LogEntry| Scan::of(it).is_some_and(|it| it.outcome.is_incident());
        let last_date = finished().filter_map(|game| game.game.date).max();
        Self {
            section: at_round.section,
            scan_incidents: log.iter().copied().filter(is_incident).collect(),
            watched_without_games: without_games.map(|it| &*it.name).collect(),
            matches: matches(at_round, &players),
            version: VERSION,
            event: &view.name,
            round: at_round.round,
            date: last_date.map(|date| date.to_string()),
            model: ModelInfo {
                // It moves with later rounds. Each player's own correction is in their standing.
                field_correction: None,
                ..view.standings.model.clone()
            },
            thresholds: view.thresholds,
            default_thresholds: view.thresholds == Thresholds::default(),
            games: finished().count(),
            unfinished_games: at_round.games().filter(|game| game.is_unfinished()).count(),
            pending_moves: finished().map(|game| game.awaiting_analysis).sum(),
            judged_players: judged.len(),
            levels: Level::ALERTS
                .map(|level| LevelCount::new(level, &judged, at_round.view.rates())),
            alerts,
            other_actions: log
                .into_iter()
                .filter(|entry| !shown.contains(&entry.id))
                .collect(),
            overperformers: overperformers(at_round, &players),
            unseen: unseen(at_round).iter().map(|it| &*it.name).collect(),
            unrated: unrated.map(|player| player.name).collect(),
            problems: problems(at_round),
            players,
        }
    }

    pub fn judged(&self) -> impl Iterator<Item = &Standing<'a>> {
        judged(&self.players)
    }
}

fn judged<'p, 'a>(players: &'p [Standing<'a>]) -> impl Iterator<Item = &'p Standing<'a>> {
    players.iter().filter(|it| it.levels.not_judged.is_none())
}

impl LevelCount {
    fn new(level: Level, judged: &[&Standing<'_>], rates: &ErrorRates) -> Self {
        let expected = rates.expected_honest(level, judged.iter().filter_map(|it| it.judged_as));
        let levels = || judged.iter().map(|player| &player.levels);
        Self {
            level,
            now: levels().filter(|it| it.level >= level).count(),
            ever: levels().filter(|it| it.peak_level >= level).count(),
            expected_honest: expected.map(|it| rounded(it, 4)),
        }
    }
}

/// The alerts that were open at some time in the round.
fn alerts<'a>(at_round: EventAtRound<'a>, log: &[&'a LogEntry]) -> Vec<AlertRecord<'a>> {
    let mut alerts = at_round.alerts();
    alerts.retain(|(_, history)| {
        let last = history.last();
        last.is_some_and(|last| last.level > Level::None || last.round >= at_round.round)
    });
    let records = alerts.into_iter().map(|(alert, history)| {
        let player_id = at_round.view.present_id(&alert.player_id);
        let actions = log
            .iter()
            .filter(|entry| at_round.view.concerns(entry, player_id));
        AlertRecord {
            id: &alert.id,
            player_id,
            player_name: &alert.player_name,
            history,
            actions: actions.copied().collect(),
        }
    });
    records.collect()
}

/// What the monitor found wrong with the featured games, and what it has yet to count.
fn problems(at_round: EventAtRound<'_>) -> Vec<Problem> {
    let found = at_round.view.standings.problems.iter().filter(|problem| {
        let id = problem.game_id.as_ref();
        let game = id.and_then(|id| at_round.view.games.get(id));
        game.map_or(at_round.round.is_none(), |game| at_round.features(game))
    });
    let gaps = at_round.games().filter_map(|game| {
        let (kind, message) = gap(at_round, game)?;
        let names = game.seats.as_ref().map(|seat| &seat.name);

        Some(Problem {
            game_id: Some(game.id.clone()),
            game: Some(GameLabel::Paired {
                round: game.whereabouts.round.map(|it| it.to_string().into()),
                white: names.white.as_str().into(),
                black: names.black.as_str().into(),
            }),
            ..Flaw::Reported { kind, message }.into()
        })
    });
    gaps.chain(found.cloned()).collect()
}

fn gap(at_round: EventAtRound<'_>, game: &GameView) -> Option<(&'static str, Message)> {
    if game.is_unfinished() {
        Some(("unfinished", message!("paper-gap-unfinished")))
    } else if game.ended && game.awaiting_analysis > 0 {
        let moves = game.awaiting_analysis;
        Some(("pending", message!("paper-gap-pending", moves)))
    } else if at_round.features(game) && !game.excluded.is_empty() {
        let moves = game.excluded.len();
        Some(("excluded", message!("paper-gap-excluded", moves)))
    } else {
        None
    }
}

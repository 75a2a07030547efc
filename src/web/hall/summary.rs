//! What the dashboard says of the event as a whole.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::Serialize;

use super::{Warning, warnings};
use crate::runtime::View;
use fairwatch_core::event::{Action, GameId, Observation, PlayerId, ScanOutcome};
use fairwatch_core::screening::Thresholds;
use fairwatch_model::{JudgedAs, Level};

/// The scored moves of about nine classical games.
const USUAL_EVENT_MOVES: u32 = 200;

#[derive(Debug, Clone, PartialEq, Serialize, ts_rs::TS)]
pub struct Summary {
    event: String,
    /// Pairings, with or without a move.
    games: usize,
    live_games: usize,
    /// The latest move on any board in play.
    #[ts(as = "Option<String>")]
    moved_at: Option<Timestamp>,
    /// Where an arbiter has given the number of a section's last round; the event's is under "".
    last_rounds: BTreeMap<String, u32>,
    draws_after_move: Option<u32>,
    #[ts(as = "Option<String>")]
    closed_at: Option<Timestamp>,
    #[ts(as = "Option<String>")]
    handed_over_at: Option<Timestamp>,
    /// Scans that were refused or found a device, with no note on the player since.
    incidents: Vec<Incident>,
    /// Those noted in games that have not ended.
    absences: Vec<Absence>,
    thresholds: Thresholds,
    /// The share of honest players like these who reach each level during an event.
    honest_rates: Option<BTreeMap<Level, f64>>,
    /// Those whose games these rates rest on.
    real_players: u32,
    /// How many would have reached amber by now if all were honest.
    expected_ambers: Option<f64>,
    warnings: Vec<Warning>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ts_rs::TS)]
struct Incident {
    entry: u64,
    player_id: PlayerId,
    outcome: ScanOutcome,
    #[ts(as = "String")]
    at: Timestamp,
    by: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, ts_rs::TS)]
struct Absence {
    player_id: PlayerId,
    game_id: GameId,
    /// The player's first move after it.
    #[serde(rename = "move")]
    move_number: u32,
    tested: bool,
}

impl Summary {
    pub fn new(view: &View, now: Timestamp) -> Self {
        let in_play = view.games.values().filter(|it| it.is_in_play());
        let incidents = view.open_incidents().into_iter().map(|scan| Incident {
            entry: scan.entry,
            player_id: view.present_id(scan.player_id).clone(),
            outcome: scan.outcome,
            at: scan.at,
            by: scan.by.to_owned(),
        });
        let last_rounds = view.standing_log().filter_map(|entry| match &entry.action {
            Action::SetRounds { section, rounds } => {
                Some((section.clone().unwrap_or_default(), *rounds))
            }
            _ => None,
        });
        let judged = judged_as(view);
        Self {
            event: view.name.clone(),
            games: view.games.len(),
            live_games: in_play.clone().count(),
            moved_at: in_play.map(|it| it.moved_at).max(),
            last_rounds: last_rounds.collect(),
            draws_after_move: view.draws_after_move,
            closed_at: view.closing().map(|entry| entry.at),
            handed_over_at: view.handover().map(|entry| entry.at),
            incidents: incidents.collect(),
            absences: absences(view),
            thresholds: view.thresholds,
            honest_rates: honest_rates(view, &judged),
            real_players: view.rates().real_players_behind(&judged),
            expected_ambers: view.standings.expected_honest_ambers,
            warnings: warnings(view, now),
        }
    }
}

fn absences(view: &View) -> Vec<Absence> {
    let notes = view.standing_log().filter(|it| !it.action.is_restricted());
    let absences = notes.filter_map(|entry| match &entry.action {
        Action::Observe {
            what: Observation::Absence,
            player_id: Some(player),
            game_id: Some(game),
            move_number,
            tested,
            ..
        } => Some(Absence {
            player_id: view.present_id(player).clone(),
            game_id: view.game(game.as_str()).filter(|it| !it.ended)?.id.clone(),
            move_number: (*move_number)?,
            tested: *tested,
        }),
        _ => None,
    });
    absences.collect()
}

/// The rated players, each given at least the moves of a usual event.
fn judged_as(view: &View) -> Vec<JudgedAs> {
    let players = view.standings.players.iter().filter_map(|it| it.judged_as);
    Vec::from_iter(players.map(|it| JudgedAs {
        moves: it.moves.max(USUAL_EVENT_MOVES),
        ..it
    }))
}

/// The mean over the rated players.
fn honest_rates(view: &View, players: &[JudgedAs]) -> Option<BTreeMap<Level, f64>> {
    players.first()?;
    let rate = |level| {
        let expected = view
            .rates()
            .expected_honest(level, players.iter().copied())?;
        Some((level, expected / players.len() as f64))
    };
    Level::ALERTS.into_iter().map(rate).collect()
}

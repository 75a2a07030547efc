//! What the dashboard says of the event as a whole.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::Serialize;

use super::{Warning, warnings};
use crate::model::Level;
use crate::runtime::View;
use crate::screening::Thresholds;

/// The scored moves of about nine classical games.
const USUAL_EVENT_MOVES: u32 = 250;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Summary {
    event: String,
    /// Pairings, with or without a move.
    games: usize,
    live_games: usize,
    thresholds: Thresholds,
    /// The share of honest players who reach each level during an event of this length.
    honest_rates: Option<BTreeMap<Level, f64>>,
    /// How many would have reached amber by now if all were honest.
    expected_ambers: Option<f64>,
    warnings: Vec<Warning>,
}

impl Summary {
    pub fn new(view: &View, now: Timestamp) -> Self {
        // The model's error rates were measured at the default thresholds, and hold for no others.
        let is_measured = view.thresholds == Thresholds::default();
        Self {
            event: view.name.clone(),
            games: view.games.len(),
            live_games: view.games.values().filter(|it| it.is_in_play()).count(),
            thresholds: view.thresholds,
            honest_rates: is_measured.then(|| honest_rates(view)),
            expected_ambers: is_measured.then_some(view.standings.expected_honest_ambers),
            warnings: warnings(view, now),
        }
    }
}

/// A longer event gives chance more tries, so the rates follow the player with the most moves.
fn honest_rates(view: &View) -> BTreeMap<Level, f64> {
    let players = view.standings.players.iter();
    let moves = (players.map(|it| it.figures.rated_moves)).fold(USUAL_EVENT_MOVES, u32::max);
    let rate = |level| (level, view.model.error_rates.false_alarm_rate(level, moves));
    Level::ALERTS.map(rate).into()
}

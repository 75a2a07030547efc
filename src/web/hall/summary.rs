//! What the dashboard says of the event as a whole.

use jiff::Timestamp;
use serde::Serialize;

use super::{Warning, warnings};
use crate::model::Thresholds;
use crate::runtime::View;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Summary {
    event: String,
    /// Pairings, with or without a move.
    games: usize,
    live_games: usize,
    thresholds: Thresholds,
    warnings: Vec<Warning>,
}

impl Summary {
    pub fn new(view: &View, now: Timestamp) -> Self {
        Self {
            event: view.name.clone(),
            games: view.games.len(),
            live_games: view.games.values().filter(|it| it.is_in_play()).count(),
            thresholds: view.thresholds,
            warnings: warnings(view, now),
        }
    }
}

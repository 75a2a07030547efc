//! What reports and case files both say about a run of a player's games.

use serde::Serialize;
use shakmaty::Color;

use crate::game::GameResult;
use crate::model::{Alarm, Level, Model, ScoredMove, Trigger};
use crate::monitor::PlayerView;

/// One game's scored moves by one player, in playing order.
pub type Moves<'a> = Vec<&'a ScoredMove>;

#[derive(Debug, Clone, Serialize)]
pub struct Levels {
    pub level: Level,
    pub peak_level: Level,
    triggers: Vec<Trigger>,
}

impl Levels {
    pub fn of(player: &PlayerView) -> Self {
        Self {
            level: player.level,
            peak_level: player.peak_level,
            triggers: player.triggers.clone(),
        }
    }

    pub fn new(alarm: Alarm, peak_level: Level) -> Self {
        Self {
            level: alarm.level(),
            peak_level,
            triggers: alarm.triggers(),
        }
    }
}

/// A model without them gives rates of zero, which must never be printed as odds.
pub fn has_error_rates(model: &Model) -> bool {
    model
        .error_rates
        .honest
        .iter()
        .all(|rates| !rates.is_empty())
}

/// What one side scored, if the game had an ordinary result.
pub fn points(result: Option<GameResult>, color: Color) -> Option<f64> {
    match result? {
        GameResult::WhiteWon => Some(color.fold_wb(1.0, 0.0)),
        GameResult::BlackWon => Some(color.fold_wb(0.0, 1.0)),
        GameResult::Draw => Some(0.5),
        GameResult::Other => None,
    }
}

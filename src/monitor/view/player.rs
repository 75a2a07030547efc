//! A player's standing.

use serde::Serialize;
use shakmaty::Color;

use crate::model::{Level, Trigger};
use crate::monitor::{GameId, PlayerId};

/// Serialises as an entry of `players` in the standings.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct PlayerView {
    pub id: PlayerId,
    pub name: String,
    pub fide_id: Option<u32>,
    pub title: Option<String>,
    pub team: Option<String>,
    pub section: Option<String>,
    /// As supplied for the latest game.
    pub rating: Option<u16>,
    /// After adjustments and overrides.
    pub rating_used: Option<u16>,
    /// Games with at least one move.
    pub games: usize,
    #[serde(flatten)]
    pub figures: Figures,
    pub level: Level,
    pub peak_level: Level,
    pub triggers: Vec<Trigger>,
    pub windows: Windows,
    pub watched: bool,
    pub second_opinion: Option<SecondOpinion>,
    #[serde(skip)]
    pub birth_year: Option<u16>,
    /// Every way in which the feeds write the name.
    #[serde(skip)]
    pub spellings: Vec<String>,
    /// Every pairing in playing order, also one without a move yet. The last is the current one.
    #[serde(skip)]
    pub appearances: Vec<Appearance>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Windows {
    pub game: Figures,
    pub recent: Figures,
}

/// One game of a player.
#[derive(Debug, Clone, PartialEq)]
pub struct Appearance {
    pub game_id: GameId,
    pub color: Color,
    /// The rating at which the game is judged.
    pub rating_used: Option<u16>,
    /// Scored moves.
    pub moves: u32,
    /// The event's ROI after this game, or so far.
    pub roi_after: Option<f64>,
}

/// The same moves before another judge. It never raises or lowers an alert.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct SecondOpinion {
    pub model_id: String,
    pub pending_positions: usize,
    #[serde(flatten)]
    pub figures: Figures,
    pub level: Level,
    /// Whether both judges flag the player, or neither does. `None` until the analysis is in.
    pub agrees: Option<bool>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Figures {
    pub moves: u32,
    pub clocked_moves: u32,
    pub t1: Option<f64>,
    pub ev: Option<f64>,
    pub acpl: Option<f64>,
    pub asd: Option<f64>,
    pub roi: Option<f64>,
    pub ipr: Option<Interval>,
    pub ipr_time_adjusted: Option<Interval>,
    pub z: Option<f64>,
    pub evidence_log10: Option<f64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Interval {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

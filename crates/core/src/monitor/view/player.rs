//! A player's standing.

use std::sync::Arc;

use serde::Serialize;
use shakmaty::Color;

use crate::event::{GameId, PlayerId};
use crate::screening::{Assessment, NotJudged, Trigger, Windows};
use fairwatch_chess::{ListedResult, RatingScale};
use fairwatch_model::absence::AbsenceTest;
use fairwatch_model::{Adjustments, FullTest, Habits, JudgedAs, Level, Odds, Performance, Summary};

/// Serialises as an entry of `players` in the standings.
#[derive(Debug, Clone, Default, PartialEq, Serialize, ts_rs::TS)]
#[ts(rename = "Standing")]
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
    /// The national scale that both come from, if they are not FIDE's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub rating_scale: Option<RatingScale>,
    /// Games with at least one move.
    pub games: usize,
    #[serde(flatten)]
    pub figures: Summary,
    pub level: Level,
    pub peak_level: Level,
    pub triggers: Vec<Trigger>,
    #[serde(skip)]
    pub not_judged: Option<NotJudged>,
    /// The level is that of an alert, and stands until the analysis that may lower it is in.
    #[serde(skip)]
    pub awaits_figures: bool,
    pub windows: Windows,
    pub watched: bool,
    /// What the thresholds see of ROI.
    pub roi_counted: Option<f64>,
    #[serde(skip)]
    pub judged_as: Option<JudgedAs>,
    /// Of the level that stands, if one does.
    #[serde(skip)]
    pub odds: Option<Odds>,
    /// ROI points taken off because the rest of the field plays above the model.
    pub field_correction: Option<f64>,
    /// About the rating at which this play would be at the edge of normal, if it is beyond it.
    pub unremarkable_rating: Option<i32>,
    /// The strength that the moves suggest, if it is clearly above the rating.
    pub plays_like: Option<i32>,
    pub absence_test: Option<AbsenceTest>,
    pub full_test: Option<FullTestView>,
    #[serde(rename = "profile")]
    pub habits: Option<Habits>,
    /// Not in the standings, which are the same live and in `screen`.
    #[serde(skip)]
    pub second_opinions: Vec<SecondOpinion>,
    #[serde(skip)]
    pub birth_year: Option<u16>,
    /// From a TRF with results, which also has the games that no feed shows.
    #[serde(skip)]
    pub listed_results: Vec<ListedResult>,
    /// Every way in which the feeds write the name.
    #[serde(skip)]
    pub spellings: Vec<String>,
    /// The name of the list's entry that is used, if the feeds never write it so.
    #[serde(skip)]
    pub listed_as: Option<String>,
    /// Every pairing in playing order, also one without a move yet. The last is the current one.
    #[serde(skip)]
    pub player_games: Vec<PlayerGameView>,
}

impl PlayerView {
    /// Every spelling, in games and in lists.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        let in_feeds = self.spellings.iter().chain([&self.name]);
        in_feeds.chain(&self.listed_as)
    }
}

/// One game of a player.
#[derive(Debug, Clone, PartialEq)]
pub struct PlayerGameView {
    pub game_id: GameId,
    pub color: Color,
    /// The rating at which the game is judged.
    pub rating_used: Option<u16>,
    pub adjustments: Adjustments,
    /// Scored moves.
    pub moves: u32,
    /// Of the player's games up to this one, or as far as they are analysed.
    pub after: Arc<Assessment>,
}

/// The same moves before another judge. It never raises or lowers an alert.
#[derive(Debug, Clone, PartialEq, Serialize, ts_rs::TS)]
pub struct SecondOpinion {
    pub model_id: String,
    pub pending_positions: usize,
    #[serde(flatten)]
    pub figures: Summary,
    pub level: Level,
    /// Whether both judges flag the player, or neither does. `None` until the analysis is in.
    pub agrees: Option<bool>,
}

/// The model's full test, with what the results say and what a flag means.
#[derive(Debug, Clone, PartialEq, Serialize, ts_rs::TS)]
pub struct FullTestView {
    #[serde(flatten)]
    pub test: FullTest,
    pub performance: Option<Performance>,
    /// Of the highest level reached.
    pub odds: Odds,
}

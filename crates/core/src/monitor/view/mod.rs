//! The event at one moment. Parts that did not change keep their `Arc` from view to view.
//!
//! Nothing here depends on the analysis of a live game's last four plies.

mod game;
mod history;
mod player;
mod registers;

pub use game::{GameView, SeatView};
pub use history::{GameHistory, MoveHistory};
pub use player::{FullTestView, PlayerGameView, PlayerView, SecondOpinion};

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::{Monitor, Settings};
use crate::alerts::Alert;
use crate::event::{GameId, LogEntry, PlayerId, Problem, UnseenEntrant};
use crate::judges::Judges;
use crate::laws::{LawEntry, Notices};
use crate::screening::Thresholds;
use fairwatch_model::analysis::SearchDepth;
use fairwatch_model::{ErrorRates, Model};
use fairwatch_words::{Language, Message};

#[derive(Debug, Clone)]
pub struct EventView {
    pub name: String,
    /// The name of the hall's.
    pub time_zone: String,
    /// Of the papers, if an arbiter has chosen one.
    pub language: Option<Language>,
    pub standings: Standings,
    /// Open ones first, by level; then the most recently changed.
    pub alerts: Vec<Arc<Alert>>,
    /// Every pairing, also those without a move yet.
    pub games: Arc<BTreeMap<GameId, Arc<GameView>>>,
    /// What the Laws of Chess say of them now.
    pub notices: Notices,
    pub draws_after_move: Option<u32>,
    /// In order of their numbers. Games without a round are in none.
    pub rounds: Vec<RoundView>,
    /// Entrants of the player list who have no game in any feed.
    pub unseen: Arc<[UnseenEntrant]>,
    /// Oldest first.
    pub log: Vec<Arc<LogEntry>>,
    /// The same without what must not leave the office.
    pub unrestricted_log: Vec<Arc<LogEntry>>,
    pub model: Arc<Model>,
    pub thresholds: Thresholds,
    pub base_rate: f64,
    /// The ids of players' entries in the list, and those that they had before a merge.
    pub(super) aliases: [Arc<HashMap<PlayerId, PlayerId>>; 2],
    pub(super) undone: Arc<HashSet<u64>>,
}

/// What `screen --format json` prints and `/api/v1/standings` serves.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Standings {
    pub model: ModelInfo,
    /// Games with at least one move.
    pub games: usize,
    pub pending_positions: usize,
    /// How many of a field of honest players with these moves would have reached amber.
    pub expected_honest_ambers: Option<f64>,
    pub problems: Arc<[Problem]>,
    pub laws: Arc<[LawEntry]>,
    /// By level, then ROI, descending; then by name.
    pub players: Vec<Arc<PlayerView>>,
    /// Those who are entered or paired, and have made no move.
    #[serde(serialize_with = "briefly")]
    pub entrants: Arc<[Arc<PlayerView>]>,
}

fn briefly<S: Serializer>(entrants: &[Arc<PlayerView>], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(entrants.iter().map(|it| {
        serde_json::json!({
            "id": it.id, "name": it.name, "fide_id": it.fide_id, "team": it.team,
            "section": it.section, "rating": it.rating, "watched": it.watched,
        })
    }))
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, ts_rs::TS)]
pub struct ModelInfo {
    pub id: String,
    /// The engine whose analysis is scored, once it is known.
    pub engine: Option<String>,
    pub judge: Option<SearchDepth>,
    /// A standing warning, as when the model was fitted on another engine.
    pub notice: Option<Message>,
    /// ROI points by which the field ran above the model in completed rounds: the players' mean.
    pub field_correction: Option<f64>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct RoundView {
    pub number: u32,
    /// Games with at least one move.
    pub games: usize,
    pub in_play: usize,
    /// Games that still wait for analysis.
    pub awaiting_analysis: usize,
    /// Changes whenever a game of the round, or its scoring, does. Starts afresh in each run.
    pub revision: u64,
}

/// An event without games.
impl Default for EventView {
    fn default() -> Self {
        Monitor::new(Settings::default(), Judges::default()).view()
    }
}

impl EventView {
    pub fn rates(&self) -> &ErrorRates {
        (self.thresholds).rates(&self.model, self.standings.model.notice.is_none())
    }

    /// The id that a player goes by after any merge.
    pub fn present_id<'a>(&'a self, id: &'a PlayerId) -> &'a PlayerId {
        self.aliases.iter().find_map(|it| it.get(id)).unwrap_or(id)
    }

    /// A player's present id, and every other that stands for them.
    pub fn ids_of<'a>(&'a self, id: &'a PlayerId) -> impl Iterator<Item = &'a PlayerId> {
        let aliases = self.aliases.iter().flat_map(|it| it.iter());
        let own = aliases.filter(move |it| it.1 == id);
        own.map(|it| it.0).chain([id])
    }

    pub fn concerns(&self, entry: &LogEntry, player: &PlayerId) -> bool {
        (entry.player_ids.iter()).any(|id| self.present_id(id) == player)
    }

    /// Finds a player by their id, or by one that they had before a merge.
    pub fn player(&self, id: &str) -> Option<&Arc<PlayerView>> {
        let alias = self.aliases.iter().find_map(|it| it.get(id));
        let id = alias.map_or(id, PlayerId::as_str);
        self.everyone().find(|player| player.id.as_str() == id)
    }

    /// The players of the standings, and then those who have made no move.
    pub fn everyone(&self) -> impl Iterator<Item = &Arc<PlayerView>> + Clone {
        let standings = &self.standings;
        standings.players.iter().chain(&*standings.entrants)
    }

    pub fn game(&self, id: &str) -> Option<&Arc<GameView>> {
        self.games.get(id)
    }

    /// The source in which a problem lies, where a game tells.
    pub fn source_of(&self, problem: &Problem) -> Option<&str> {
        let game = self.games.get(problem.game_id.as_ref()?)?;
        Some(&game.whereabouts.source)
    }

    /// Whether a later entry took this one back.
    pub fn is_undone(&self, entry: &LogEntry) -> bool {
        self.undone.contains(&entry.id)
    }
}

impl RoundView {
    /// Play is over and all of it is scored.
    pub fn is_complete(&self) -> bool {
        self.games > 0 && self.in_play == 0 && self.awaiting_analysis == 0
    }
}

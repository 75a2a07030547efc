//! What the runtime publishes: the event, and how far it can be trusted to be current.

use std::ops::Deref;

use jiff::Timestamp;
use prometheus::{Histogram, HistogramOpts};
use serde::Serialize;

use crate::notify::ReceiverStatus;
use fairwatch_core::event::{GameId, PlayerId};
use fairwatch_core::monitor::EventView;
use fairwatch_feed::SourceHealth;
use fairwatch_words::Message;

/// Dereferences to the event: `view.standings`, `view.alerts`, `view.player(id)`.
#[derive(Debug, Clone, Default)]
pub struct View {
    /// Published at every change, and at least once a second.
    pub at: Timestamp,
    pub event: EventView,
    pub health: Health,
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct Health {
    pub sources: Vec<SourceView>,
    /// Games in play that have had no move for a long time.
    pub stalled_boards: Vec<GameId>,
    /// Watched or flagged players who have no board in the round that is being played.
    pub watched_without_board: Vec<PlayerId>,
    pub queue: QueueHealth,
    pub receivers: Vec<ReceiverStatus>,
    /// Why the data folder cannot be written, while it cannot. Updates are then paused.
    pub store_error: Option<Message>,
    /// Why the latest report could not be written.
    pub report_error: Option<Message>,
    /// Why the latest of the regular backups failed.
    pub backup_error: Option<Message>,
    /// The event is closed, and the latest of them lacks something.
    #[serde(skip)]
    pub owes_backup: bool,
    #[serde(skip)]
    pub counters: Counters,
}

#[derive(Debug, Clone, Serialize, ts_rs::TS)]
#[ts(rename = "Source")]
pub struct SourceView {
    #[serde(flatten)]
    pub health: SourceHealth,
    #[ts(as = "Option<String>")]
    pub heard_at: Option<Timestamp>,
    /// When it last brought a new or changed game.
    #[ts(as = "Option<String>")]
    pub updated_at: Option<Timestamp>,
    /// How many games it has given, with or without moves.
    pub games: usize,
    pub games_in_play: usize,
    /// Refused for good, or lost or silent while its games are in play.
    pub dead: bool,
    /// Why its games are held back, until an arbiter admits them.
    pub question: Option<Message>,
}

#[derive(Debug, Clone, Default, Serialize, ts_rs::TS)]
pub struct QueueHealth {
    pub waiting: usize,
    pub running: usize,
    pub workers: usize,
    /// How long the oldest position that a score needs has waited.
    pub lag_seconds: f64,
    pub catch_up_seconds: Option<f64>,
    /// Why nothing is being analysed, as when the engine is missing.
    pub error: Option<Message>,
}

/// Totals since the start. The histograms are shared between views, ready to be registered.
#[derive(Debug, Clone)]
pub struct Counters {
    pub updates: u64,
    pub analyses: u64,
    pub positions_given_up: u64,
    pub update_latency: Histogram,
    pub analysis_latency: Histogram,
}

impl Deref for View {
    type Target = EventView;

    fn deref(&self) -> &EventView {
        &self.event
    }
}

impl Default for Counters {
    fn default() -> Self {
        let histogram = |name: &str, help: &str, buckets: &[f64]| {
            Histogram::with_opts(HistogramOpts::new(name, help).buckets(buckets.to_vec()))
                .expect("the names and buckets are valid")
        };
        Self {
            updates: 0,
            analyses: 0,
            positions_given_up: 0,
            update_latency: histogram(
                "fairwatch_update_latency_seconds",
                "Time from the arrival of a feed's update to the view that shows it.",
                &[0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0],
            ),
            analysis_latency: histogram(
                "fairwatch_analysis_latency_seconds",
                "Time from asking for a position's analysis to having it.",
                &[0.25, 0.5, 1.0, 2.5, 5.0, 10.0, 30.0, 60.0, 120.0, 600.0],
            ),
        }
    }
}

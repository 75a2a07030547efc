//! What is kept of an event once it is judged: its summary, and an entry for each player.

use std::collections::BTreeSet;

use jiff::civil::{Date, date};
use jiff::tz::Offset;
use jiff::{Timestamp, ToSpan};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::marks::{self, Marks};
use super::pseudonym::is_erased;
use crate::event::PlayerId;
use crate::monitor::{EventView, PlayerView};
use fairwatch_model::season::EventSums;
use fairwatch_model::{Level, ScoredMove};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ts_rs::TS)]
pub struct EventSummary {
    pub id: String,
    pub name: String,
    #[ts(as = "Option<String>")]
    pub first_day: Option<Date>,
    #[ts(as = "Option<String>")]
    pub last_day: Option<Date>,
    pub files: Vec<String>,
    pub games: usize,
    pub players: usize,
    /// Those who reached amber in it.
    pub flagged: usize,
    pub expected_honest_ambers: Option<f64>,
    pub pending_positions: usize,
    pub problems: usize,
}

/// Who played, as one event knows them.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Participant {
    pub event_id: String,
    pub player_id: PlayerId,
    pub name: String,
    pub fide_id: Option<u32>,
    pub birth_year: Option<u16>,
    pub rating: Option<u16>,
    /// The event's first, counted from 1970.
    pub day: Option<i32>,
    /// Their other names in the event.
    #[serde(default)]
    pub spellings: Vec<String>,
    /// The marks of their seats in the longer games.
    #[serde(default)]
    pub seats: Marks,
    #[serde(default)]
    pub rounds: BTreeSet<u32>,
    /// They reached amber in the event.
    #[serde(default)]
    pub was_flagged: bool,
}

impl Participant {
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.spellings.iter().chain([&self.name])
    }

    /// What a decision knows them by, since ids change with spellings and with the events' makeup.
    pub fn anchors(&self) -> Marks {
        match self.seats.is_empty() {
            true => [self.entry_mark()].into(),
            false => self.seats.clone(),
        }
    }

    pub(super) fn entry_mark(&self) -> u64 {
        marks::digest((&self.player_id, self.day))
    }

    /// Whether the two played each other, or in the same round of one event.
    pub fn played_beside(&self, other: &Self) -> bool {
        let has_met = |&seat: &u64| other.seats.contains(&marks::across_the_board(seat));
        self.event_id == other.event_id
            && (!self.rounds.is_disjoint(&other.rounds) || self.seats.iter().any(has_met))
    }
}

#[derive(Debug, Clone)]
pub struct Entry {
    pub participant: Participant,
    pub sums: EventSums,
    /// As `screen` gives it for this event.
    pub standing: Value,
}

/// In UTC.
pub fn date_at(moment: Timestamp) -> Date {
    Offset::UTC.to_datetime(moment).date()
}

pub fn date_of(day: i32) -> Option<Date> {
    date(1970, 1, 1).checked_add(day.days()).ok()
}

impl EventSummary {
    pub fn of(id: &str, view: &EventView, days: Option<(i32, i32)>, files: Vec<String>) -> Self {
        let standings = &view.standings;
        let peaks = standings.players.iter().map(|it| it.peak_level);
        Self {
            id: id.to_owned(),
            name: view.name.clone(),
            first_day: days.and_then(|it| date_of(it.0)),
            last_day: days.and_then(|it| date_of(it.1)),
            files,
            games: standings.games,
            players: standings.players.len(),
            flagged: peaks.filter(|&peak| peak > Level::None).count(),
            expected_honest_ambers: standings.expected_honest_ambers,
            pending_positions: standings.pending_positions,
            problems: standings.problems.len(),
        }
    }
}

impl Entry {
    /// Somebody who was erased has none.
    pub fn all(
        event_id: &str,
        day: Option<i32>,
        view: &EventView,
    ) -> serde_json::Result<Vec<Self>> {
        let players = view.standings.players.iter();
        let players = players.filter(|it| !is_erased(&it.name));
        let entries = players.map(|player| {
            let games = (player.player_games.iter())
                .filter_map(|it| Some((&view.games.get(&it.game_id)?.game, it.color)));
            let seats = games
                .clone()
                .flat_map(|(game, color)| marks::of_seat(game, color));
            let played = games.filter(|it| !it.0.plies.is_empty());
            let others = BTreeSet::from_iter(player.names().filter(|it| **it != player.name));
            let participant = Participant {
                spellings: others.into_iter().cloned().collect(),
                seats: seats.filter(|&it| marks::is_telling(it)).collect(),
                rounds: played.filter_map(|it| it.0.round_number()).collect(),
                event_id: event_id.to_owned(),
                player_id: player.id.clone(),
                name: player.name.clone(),
                fide_id: player.fide_id,
                birth_year: player.birth_year,
                rating: player.rating_used,
                day,
                was_flagged: player.peak_level > Level::None,
            };
            // Through text, or a 32-bit 0.1 would become 0.10000000149.
            let standing = serde_json::from_str(&serde_json::to_string(player)?)?;
            Ok(Self {
                participant,
                sums: sums(view, player),
                standing,
            })
        });
        entries.collect()
    }
}

fn sums(view: &EventView, player: &PlayerView) -> EventSums {
    let mut games: Vec<Vec<&ScoredMove>> = Vec::new();
    let mut adjustments = Default::default();
    for own in player.player_games.iter().filter(|it| it.moves > 0) {
        if let Some(game) = view.games.get(&own.game_id) {
            let plies = game.scored.iter();
            let plies = plies.filter(|it| game.game.mover(it.index) == own.color);
            games.push(plies.map(|it| &it.score).collect());
            adjustments = own.adjustments;
        }
    }
    EventSums::of(&view.model, &games, &adjustments)
}

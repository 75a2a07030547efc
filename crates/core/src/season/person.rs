//! One person's season, and the reasons to look at them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::entry::Entry;
use crate::event::PlayerId;
use crate::judges::Judge;
use crate::screening::season::Season;
use crate::screening::signals::{EVIDENCE, Trigger};
use fairwatch_chess::RatingScale;
use fairwatch_model::season::EventSums;
use fairwatch_model::{Ipr, Level};
use fairwatch_words::{Message, message};

/// From this ratio on, a player who is not listed is still worth watching in the hall.
const LEANING_LOG10: f64 = 1.5;
/// What a player did in so many of their latest events counts as recent.
const RECENT_EVENTS: usize = 3;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ts_rs::TS)]
#[ts(rename = "PersonOfSeason")]
pub struct Person {
    pub id: PlayerId,
    /// These are as in the latest event that has them.
    pub name: String,
    pub fide_id: Option<u32>,
    pub birth_year: Option<u16>,
    pub rating: Option<u16>,
    pub rating_used: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub rating_scale: Option<RatingScale>,
    /// Every other name that an event has for them.
    #[serde(default)]
    pub spellings: Vec<String>,
    pub event_count: usize,
    pub games: usize,
    #[serde(flatten)]
    pub season: Season,
    pub triggers: Vec<Trigger>,
    /// Of the latest event.
    pub windows: Value,
    /// Time-adjusted, over the recent events.
    pub recent_ipr: Option<Ipr>,
    /// The highest level that they reached in a recent event.
    #[serde(default)]
    pub recent_level: Level,
    pub reasons: Vec<Reason>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "SeasonReason")]
pub enum Reason {
    Listed,
    Leaning,
    RecentAlert,
    Jump,
}

impl Reason {
    pub fn in_words(self, recent_level: Level) -> Message {
        message!("season-reason", reason = self, level = recent_level)
    }
}

impl Person {
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.spellings.iter().chain([&self.name])
    }

    /// The entries are in playing order. `None` without any.
    pub fn of(id: PlayerId, judge: &Judge, entries: &[Entry]) -> Option<Self> {
        let (model, latest) = (&*judge.model, entries.last()?);
        let newest = || entries.iter().rev().map(|it| &it.participant);
        let recent = &entries[entries.len().saturating_sub(RECENT_EVENTS)..];
        let events: Vec<_> = entries
            .iter()
            .map(|it| (it.participant.day, &it.sums))
            .collect();
        let season = Season::of(model, judge.is_fitted(), &events);
        let is_listed = season.level > Level::None;
        let is_leaning = season.is_judged() && season.figures.evidence_log10 >= Some(LEANING_LOG10);
        let peak = |it: &Entry| Level::deserialize(&it.standing["peak_level"]).ok();
        let recent_level = recent.iter().filter_map(peak).max().unwrap_or_default();
        let mut spellings = BTreeSet::from_iter(newest().flat_map(|it| it.names()).cloned());
        spellings.remove(&latest.participant.name);
        let rated = entries.iter().rfind(|it| it.participant.rating.is_some());
        let reasons = [
            (Reason::Listed, is_listed),
            (Reason::Leaning, is_leaning && !is_listed),
            (Reason::RecentAlert, recent_level > Level::None),
            (Reason::Jump, season.change.is_some_and(|it| it.is_jump)),
        ];
        Some(Self {
            id,
            name: latest.participant.name.clone(),
            fide_id: newest().find_map(|it| it.fide_id),
            birth_year: newest().find_map(|it| it.birth_year),
            rating: entries
                .iter()
                .rev()
                .find_map(|it| it.standing["rating"].as_u64()?.try_into().ok()),
            rating_used: newest().find_map(|it| it.rating),
            rating_scale: rated
                .and_then(|it| RatingScale::deserialize(&it.standing["rating_scale"]).ok()),
            spellings: spellings.into_iter().collect(),
            recent_level,
            event_count: BTreeSet::from_iter(newest().map(|it| &it.event_id)).len(),
            games: entries
                .iter()
                .filter_map(|it| it.standing["games"].as_u64())
                .sum::<u64>() as usize,
            season,
            triggers: is_listed.then_some(EVIDENCE).into_iter().collect(),
            windows: latest.standing["windows"].clone(),
            recent_ipr: EventSums::summary(model, recent.iter().map(|it| &it.sums))
                .ipr_time_adjusted,
            reasons: reasons
                .into_iter()
                .filter(|it| it.1)
                .map(|it| it.0)
                .collect(),
        })
    }
}

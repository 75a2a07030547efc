//! What the season's list and pages ask of the archive.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::{Context, ensure};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Archive, CaseFile};
use crate::config::PrivacyConfig;
use crate::personal::OpenCases;
use crate::store::database::parse;
use fairwatch_chess::{Name, NameMatch, fold_name};
use fairwatch_core::event::PlayerId;
use fairwatch_core::judges::{Judge, Judges};
use fairwatch_core::season::entry::{EventSummary, date_at};
use fairwatch_core::season::person::Person;
use fairwatch_model::curve::rounded;
use fairwatch_model::{Level, Model};
use fairwatch_words::{Message, message};

#[derive(Debug, Clone, Serialize, Deserialize, ts_rs::TS)]
#[ts(rename = "SeasonEvent")]
pub struct StoredSummary {
    #[serde(flatten)]
    pub summary: EventSummary,
    #[ts(as = "String")]
    pub added_at: Timestamp,
    #[ts(as = "String")]
    pub changed_at: Timestamp,
}

#[derive(Debug, Clone, Serialize, Deserialize, ts_rs::TS)]
#[ts(rename = "SeasonPerson")]
pub struct Listed {
    #[serde(flatten)]
    pub person: Person,
    /// The level before the present one, and when it gave way.
    #[ts(as = "Option<(Level, String)>")]
    pub level_change: Option<(Level, Timestamp)>,
    #[serde(default)]
    pub examined: Option<Examination>,
}

/// An officer looked into a person's play, and found nothing.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, ts_rs::TS)]
pub struct Examination {
    #[ts(as = "String")]
    pub at: Timestamp,
    pub has_played_since: bool,
}

#[derive(Debug, Serialize, ts_rs::TS)]
#[ts(rename = "SeasonTotals")]
pub struct Totals {
    #[ts(as = "Option<fairwatch_core::monitor::ModelInfo>")]
    pub model: Value,
    pub games: u32,
    pub pending_positions: u32,
    pub event_count: u32,
    pub player_count: u32,
    pub judged: u32,
    /// Of those, the players for whose rating, speed and number of moves a rate was measured.
    pub judged_with_rates: u32,
    /// At most so many of the latter would ever be listed, if all were honest.
    pub expected_honest_listed: f64,
}

#[derive(Debug, Serialize, ts_rs::TS)]
pub struct Expired {
    pub events: Vec<StoredSummary>,
    pub case_files: Vec<CaseFile>,
}

impl StoredSummary {
    /// An undated event counts as played when it was added.
    pub fn last_day(&self) -> Date {
        self.summary.last_day.unwrap_or(date_at(self.added_at))
    }
}

impl Archive {
    pub(super) fn judge_in_use(&self) -> anyhow::Result<Judge> {
        let judge = self.judge()?;
        Ok(judge.unwrap_or_else(|| Judges::default().main().clone()))
    }

    pub fn model(&self) -> anyhow::Result<Arc<Model>> {
        Ok(self.judge_in_use()?.model)
    }

    pub fn totals(&self) -> anyhow::Result<Totals> {
        let sql = "SELECT count(*), total(json ->> 'games'), total(json ->> 'pending_positions') FROM events";
        let (event_count, games, pending): (u32, f64, f64) =
            self.db.first(sql, [])?.unwrap_or_default();
        let sql = "SELECT count(*), count(nullif(honest_share, 0)), total(honest_share > 0), total(max(honest_share, 0)) FROM people";
        let (player_count, judged, with_rates, honest_listed): (u32, u32, f64, f64) =
            self.db.first(sql, [])?.unwrap_or_default();
        let model = self.judge()?.map(|it| json!({ "id": it.model.id, "engine": it.engine, "judge": it.depth, "notice": it.notice() }));
        Ok(Totals {
            model: model.into(),
            games: games as u32,
            pending_positions: pending as u32,
            event_count,
            player_count,
            judged,
            judged_with_rates: with_rates as u32,
            expected_honest_listed: rounded(honest_listed, 3),
        })
    }

    /// Changes whenever anything that the pages show does.
    pub fn revision(&self) -> anyhow::Result<String> {
        let sql = "SELECT (SELECT count(*) || max(json ->> 'changed_at') FROM main.events),
                          (SELECT count(*) || max(json ->> 'at') FROM main.log), (SELECT count(*) FROM main.people)";
        let state: Option<(Option<String>, Option<String>, i64)> = self.db.first(sql, [])?;
        super::database::digest(&(state, self.get::<Value>("people_changed_at")?))
    }

    /// Those with a reason to be looked at come first, the examined last among them, and otherwise
    /// the highest evidence.
    pub fn people(&self, most: Option<u32>) -> anyhow::Result<Vec<Listed>> {
        let sql = "SELECT json FROM people ORDER BY concern DESC, search_key, id LIMIT ?";
        Ok(self.db.all(sql, [most.map_or(-1, i64::from)])?)
    }

    /// Whoever has each of these words in their names, or this FIDE id.
    pub fn people_called(&self, text: &str, most: u32) -> anyhow::Result<Vec<Listed>> {
        let sql = "SELECT json FROM people WHERE NOT EXISTS (SELECT 1 FROM json_each(?) WHERE instr(search_key, value) = 0)
                   ORDER BY concern DESC LIMIT ?";
        let words = json!(fold_name(text).split(' ').collect::<Vec<_>>()).to_string();
        Ok(self.db.all(sql, rusqlite::params![words, most])?)
    }

    /// Those whose level has changed, and those who were flagged in an event that has.
    pub fn changed_since(&self, since: Timestamp) -> anyhow::Result<Vec<Listed>> {
        // `CROSS JOIN` makes SQLite look at the events first, and so at few participants.
        let sql = r#"WITH flagged AS (
                SELECT person_id FROM events e CROSS JOIN participants p ON p.event_id = e.id
                WHERE e.json ->> 'changed_at' >= ? AND e.json ->> 'flagged' > 0 AND p.json ->> 'was_flagged')
            SELECT json, id IN flagged FROM people
            WHERE id IN (SELECT * FROM flagged UNION ALL SELECT id FROM main.people WHERE instr(json, '"level_change":['))
            ORDER BY +concern DESC"#;
        let read = |row: &rusqlite::Row<'_>| Ok((parse::<Listed>(row, 0)?, row.get::<_, bool>(1)?));
        let found: Vec<_> = self.db.collect(sql, [since.to_string()], read)?;
        let changed = found.into_iter().filter_map(|(mut listed, is_flagged)| {
            listed.level_change.take_if(|it| it.1 < since);
            (is_flagged || listed.level_change.is_some()).then_some(listed)
        });
        Ok(changed.collect())
    }

    /// By any id that has stood for them.
    pub fn person(&self, id: &str) -> anyhow::Result<Option<Listed>> {
        let sql = "SELECT json FROM people WHERE id = coalesce((SELECT person_id FROM aliases WHERE id = ?1), ?1)";
        Ok(self.db.all(sql, [id])?.pop())
    }

    /// The id that now stands for the person, if they are still in the archive.
    pub fn present_id(&self, id: &PlayerId) -> anyhow::Result<Option<PlayerId>> {
        Ok(self.person(id.as_str())?.map(|it| it.person.id))
    }

    pub fn stands_for(&self, id: &PlayerId, person: &PlayerId) -> bool {
        matches!(self.present_id(id), Ok(Some(it)) if it == *person)
    }

    /// The ids of the events in which a person played.
    pub fn event_ids_of(&self, person: &PlayerId) -> anyhow::Result<HashSet<String>> {
        let sql = "SELECT event_id FROM participants WHERE person_id = ?";
        Ok((self.db).collect(sql, [person.as_str()], |row| Ok(row.get::<_, String>(0)?))?)
    }

    /// In playing order.
    pub fn event_names_of(&self, person: &PlayerId) -> anyhow::Result<Vec<String>> {
        let sql = "SELECT e.json ->> 'name' FROM participants p JOIN events e ON e.id = p.event_id
                   WHERE p.person_id = ? ORDER BY p.json ->> 'day', e.id";
        Ok((self.db).collect(sql, [person.as_str()], |row| Ok(row.get::<_, String>(0)?))?)
    }

    /// By id, FIDE id or name. Between two candidates, nothing is guessed.
    pub fn find(&self, wanted: &str) -> anyhow::Result<Person> {
        (self.look_for(wanted)?).with_context(|| message!("archive-nobody", wanted))
    }

    pub fn look_for(&self, wanted: &str) -> anyhow::Result<Option<Person>> {
        if let Some(listed) = self.person(wanted)? {
            return Ok(Some(listed.person));
        }
        let (name, fide_id) = (Name::new(wanted), wanted.trim().parse().ok());
        let called = self.people_called(wanted, u32::MAX)?.into_iter();
        let mut found: Vec<Person> = called.map(|it| it.person).collect();
        found.retain(|it| {
            fide_id.is_some() && it.fide_id == fide_id
                || it
                    .names()
                    .any(|it| Name::new(it).compare(&name) == NameMatch::Same)
        });
        let describe =
            |it: &Person| message!("archive-candidate", id = it.id, fide_id = it.fide_id);
        let ids: Vec<Message> = found.iter().map(describe).collect();
        ensure!(
            ids.len() < 2,
            message!("archive-several-people", wanted, ids)
        );
        Ok(found.pop())
    }

    pub fn doubts(&self) -> anyhow::Result<Vec<[PlayerId; 2]>> {
        Ok(self.get("doubts")?.unwrap_or_default())
    }

    pub fn event(&self, id: &str) -> anyhow::Result<Option<StoredSummary>> {
        let sql = "SELECT json FROM events WHERE id = ?";
        Ok(self.db.all(sql, [id])?.pop())
    }

    /// The latest first.
    pub fn events(&self) -> anyhow::Result<Vec<StoredSummary>> {
        let sql = "SELECT json FROM events ORDER BY last_day DESC, id";
        Ok(self.db.all(sql, [])?)
    }

    /// A person's standing in each event, in playing order, with that event's id, name and days.
    pub fn standings_of(&self, person: &PlayerId) -> anyhow::Result<Vec<Value>> {
        let condition = "p.person_id = ? ORDER BY p.json ->> 'day', e.id";
        self.standings(condition, person.as_str())
    }

    /// In the event's own order.
    pub fn standings_in(&self, event_id: &str) -> anyhow::Result<Vec<Value>> {
        self.standings("e.id = ? ORDER BY p.rowid", event_id)
    }

    fn standings(&self, condition: &str, value: &str) -> anyhow::Result<Vec<Value>> {
        let sql = format!(
            "SELECT standing, e.json, p.person_id FROM participants p JOIN entries USING (event_id, player_id)
             JOIN events e ON e.id = p.event_id WHERE {condition}"
        );
        Ok(self.db.collect(&sql, [value], |row| {
            let (mut standing, event): (Value, EventSummary) = (parse(row, 0)?, parse(row, 1)?);
            standing["person_id"] = json!(row.get::<_, Option<String>>(2)?);
            (standing["event_id"], standing["event"]) = (event.id.into(), event.name.into());
            (standing["first_day"], standing["last_day"]) =
                (json!(event.first_day), json!(event.last_day));
            Ok(standing)
        })?)
    }

    /// The events that are past their time and have nobody whose case is open, and the case files
    /// whose people have no other.
    pub fn expired(
        &self,
        privacy: PrivacyConfig,
        today: Date,
        elsewhere: &OpenCases,
    ) -> anyhow::Result<Expired> {
        let mut events = self.events()?;
        events.retain(|it| privacy.expiry(it.last_day()) <= today);
        // Each name costs a search of all people, and the season's page asks often.
        if !events.is_empty() {
            for person in elsewhere.with_held(self)? {
                let played = self.event_ids_of(&person)?;
                events.retain(|it| !played.contains(&it.summary.id));
            }
        }
        let ids: HashSet<String> = events.iter().map(|it| it.summary.id.clone()).collect();
        let mut case_files = Vec::new();
        for case in self.case_files()?.into_iter().filter(|it| !it.is_deleted) {
            let made_on = date_at(case.registered.made_at);
            let mut is_over = !case.people.is_empty() || privacy.expiry(made_on) <= today;
            for person in &case.people {
                is_over &= self.event_ids_of(person)?.is_subset(&ids);
            }
            case_files.extend(is_over.then_some(case));
        }
        Ok(Expired { events, case_files })
    }
}

//! Working out who is who, and the season of each person whose events have changed.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use jiff::Timestamp;
use rusqlite::params;

use super::database::digest;
use super::reading::Examination;
use super::{Archive, Decision, Listed, LogEntry};
use crate::notify::{Listing, Notice, Occurrence};
use crate::store::database::{json, parse};
use crate::store::schema::OUTBOX;
use crate::store::schema::archive::{ALIASES, PEOPLE};
use fairwatch_chess::fold_name;
use fairwatch_core::event::PlayerId;
use fairwatch_core::season::entry::{Entry, Participant};
use fairwatch_core::season::marks::Marks;
use fairwatch_core::season::people::People;
use fairwatch_core::season::person::Person;
use fairwatch_model::Level;
use fairwatch_words::{Language, message};

/// Puts whoever has a reason to be looked at before whoever has none, whatever their evidence.
const REASON_WEIGHT: f64 = 100.0;

/// The people whose holds are not ended. One that was set before a split covers both.
fn held(log: &[LogEntry], people: &People) -> BTreeSet<PlayerId> {
    let mut open: Vec<(Option<&PlayerId>, Marks)> = Vec::new();
    for entry in log {
        let Decision::Hold { id, on } = &entry.decision else {
            continue;
        };
        let seats = entry.anchors.first().cloned().unwrap_or_default();
        if *on {
            open.push((Some(id), seats));
            continue;
        }
        for (held, own) in &mut open {
            let is_same = |it: &mut &PlayerId| {
                *it == id || own.is_empty() && people.aliases.get(*it) == people.aliases.get(id)
            };
            held.take_if(|it| is_same(it) || !own.is_disjoint(&seats));
            own.retain(|it| !seats.contains(it));
        }
    }
    open.iter()
        .flat_map(|(id, seats)| people.heirs(*id, seats))
        .collect()
}

impl Archive {
    /// By their present ids.
    pub fn held(&self) -> anyhow::Result<BTreeSet<PlayerId>> {
        Ok(self.get("held")?.unwrap_or_default())
    }

    pub fn settle_people(&self) -> anyhow::Result<()> {
        let judge = self.judge_in_use()?;
        let sql = "SELECT p.json, p.person_id, e.json ->> 'changed_at' FROM participants p JOIN events e ON e.id = p.event_id";
        let (all, states): (Vec<Participant>, Vec<(Option<String>, String)>) =
            (self.db).collect(sql, [], |row| {
                let state: (Option<String>, String) = (row.get(1)?, row.get(2)?);
                Ok((parse::<Participant>(row, 0)?, state))
            })?;
        let log = self.standing_log()?;
        let rulings = log.iter().filter_map(|it| match &it.decision {
            Decision::Settle { ruling } => Some((ruling, &it.anchors[..])),
            _ => None,
        });
        let people = People::among(&all, &Vec::from_iter(rulings), &self.salt()?);
        let (mut subjects, mut examinations) = (BTreeMap::new(), HashMap::new());
        for (entry, seats) in log.iter().filter_map(|it| Some((it, it.anchors.first()?))) {
            match &entry.decision {
                Decision::MadeCase { id, number } => {
                    _ = subjects.insert(number, people.heirs(Some(id), seats))
                }
                Decision::Examined { id } => {
                    let heirs = people.heirs(Some(id), seats).into_iter();
                    examinations.extend(heirs.map(|it| (it, (entry.by.at, seats))));
                }
                _ => {}
            }
        }
        let pairs = |sql: &str| self.db.collect(sql, [], |row| Ok(row.try_into()?));
        let mut bases: HashMap<String, String> = pairs("SELECT id, basis FROM people")?;
        let mut aliases: HashMap<String, String> = pairs("SELECT id, person_id FROM aliases")?;
        let assign = "UPDATE main.participants SET person_id = ?1, checksum = checksum(event_id, player_id, ?1, json)
                      WHERE event_id = ?2 AND player_id = ?3";
        self.atomically(|| {
            for (id, members) in &people.members {
                let is_new = |&&at: &&usize| states[at].0.as_deref() != Some(id.as_str());
                for &at in members.iter().filter(is_new) {
                    let values = [id.as_str(), &all[at].event_id, all[at].player_id.as_str()];
                    self.db.run(assign, values)?;
                }
            }
            for (id, members) in &people.members {
                let inputs = members.iter().map(|&at| (&all[at], &states[at].1));
                let examined = examinations.get(id).map(|&(at, seats)| Examination {
                    at,
                    has_played_since: members
                        .iter()
                        .any(|&it| !all[it].anchors().is_subset(seats)),
                });
                let basis = digest(&(inputs.collect::<Vec<_>>(), examined))?;
                if bases.remove(id.as_str()).as_ref() != Some(&basis)
                    && let Some(person) = Person::of(id.clone(), &judge, &self.entries_of(id)?)
                {
                    self.keep_person(person, examined, &basis)?;
                }
            }
            for (alias, id) in &people.aliases {
                if aliases.remove(alias.as_str()).as_deref() != Some(id.as_str()) {
                    ALIASES.replace(&self.db, [alias.as_str(), id.as_str()])?;
                }
            }
            for (table, gone) in [(PEOPLE, &bases), (ALIASES, &aliases)] {
                gone.keys()
                    .try_for_each(|id| table.delete(&self.db, "id = ?", [id]).map(drop))?;
            }
            self.set("held", &held(&log, &people))?;
            self.set("subjects", &subjects)?;
            self.set("doubts", &people.doubts)
        })
    }

    fn keep_person(
        &self,
        person: Person,
        examined: Option<Examination>,
        basis: &str,
    ) -> anyhow::Result<()> {
        let before = self.person(person.id.as_str())?;
        let level = (before.as_ref()).map_or(Level::None, |it| it.person.season.level);
        let level_change = (level != person.season.level).then(|| (level, Timestamp::now()));
        let season = &person.season;
        let evidence = (season.figures.evidence_log10).filter(|_| season.is_judged());
        let is_open = examined.is_none_or(|it| it.has_played_since);
        let weight = u8::from(!person.reasons.is_empty()) * (1 + u8::from(is_open));
        let for_reasons = 2.0 * REASON_WEIGHT * f64::from(weight);
        let concern = evidence.unwrap_or(-REASON_WEIGHT) + for_reasons;
        let fide_id = person.fide_id.map(|it| it.to_string()).unwrap_or_default();
        let names = person
            .spellings
            .iter()
            .map(|it| format!(" {}", fold_name(it)));
        let key = format!(
            "{} {fide_id}{}",
            fold_name(&person.name),
            names.collect::<String>()
        );
        if season.level > level && self.erasures()?.iter().all(|it| it.name != person.name) {
            let listing = Occurrence::Listed(Listing::of(&person, level));
            let notice = Notice::new(
                Language::english().say(&message!("notice-season")),
                Timestamp::now(),
                listing,
            );
            OUTBOX.insert(&self.db, [json(&notice)?])?;
        }
        self.set("people_changed_at", &Timestamp::now())?;
        let listed = Listed {
            level_change: level_change.or(before.and_then(|it| it.level_change)),
            examined,
            person,
        };
        let Person { id, season, .. } = &listed.person;
        // Zero marks a player who is not judged, and −1 one for whom no rate was measured.
        let share = f64::from(season.is_judged()) * season.honest_share_listed.unwrap_or(-1.0);
        let id = id.as_str();
        let values = params![id, basis, concern, share, key, json(&listed)?];
        Ok(PEOPLE.replace(&self.db, values)?)
    }

    /// In playing order.
    pub fn entries_of(&self, person: &PlayerId) -> anyhow::Result<Vec<Entry>> {
        let sql =
            "SELECT json, sums, standing FROM participants JOIN entries USING (event_id, player_id)
                   WHERE person_id = ? ORDER BY json ->> 'day', event_id";
        Ok(self.db.collect(sql, [person.as_str()], |row| {
            Ok(Entry {
                participant: parse(row, 0)?,
                sums: parse(row, 1)?,
                standing: parse(row, 2)?,
            })
        })?)
    }
}

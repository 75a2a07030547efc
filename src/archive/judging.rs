//! Judging each event of the archive alone, as `screen` would.

use std::cmp::Reverse;
use std::collections::HashMap;

use anyhow::Context;
use jiff::Timestamp;
use rusqlite::params;
use rusqlite::types::Null;

use super::database::digest;
use super::{Archive, Content, Job, Part, StoredSummary};
use crate::batch::{Batch, Step};
use crate::config::Config;
use crate::configured;
use crate::store::database::json;
use crate::store::large_library;
use crate::store::schema::archive::{ENTRIES, EVENTS, PARTICIPANTS};
use fairwatch_core::event::{Action, PlayerList, Signature};
use fairwatch_core::judges::Judges;
use fairwatch_core::monitor::{EventView, Monitor, Settings};
use fairwatch_core::season::entry::{Entry, EventSummary};
use fairwatch_core::season::marks;
use fairwatch_model::Book;
use fairwatch_words::message;

impl Archive {
    pub fn has_settings(&self) -> anyhow::Result<bool> {
        Ok(self.get::<String>("rules")?.is_some())
    }

    /// These then hold for every event that comes from PGN, also the earlier ones.
    pub fn keep_settings(&self, config: &Config) -> anyhow::Result<()> {
        let mut settings = configured::settings(config, Vec::new());
        (settings.event.id_salt, settings.event.name) = (self.salt()?, None);
        self.keep_rules(&settings, &configured::read_book(config)?.1)
    }

    pub(super) fn keep_rules(&self, settings: &Settings, book: &[u8]) -> anyhow::Result<()> {
        self.atomically(|| {
            self.set("rules", &digest(&(settings, book))?)?;
            self.set("settings", settings)?;
            self.set("book", &book)
        })
    }

    /// All that an event's figures rest on, but for the analysis.
    fn basis(&self, job: &Job, model_id: &str) -> anyhow::Result<String> {
        let parts: Vec<i64> = job.parts.iter().map(|it| it.id).collect();
        let rulings = (job.name.as_ref().map(|it| &it.1), &job.removed);
        digest(&(parts, rulings, model_id, self.get::<String>("rules")?))
    }

    /// Forgets the events that no part makes up any more. Gives those that are new or have changed,
    /// and `with_pending` those that lack analysis.
    pub(super) fn due(&self, model_id: &str, with_pending: bool) -> anyhow::Result<Vec<Job>> {
        let sql = "SELECT id, basis, json ->> 'pending_positions' > 0 FROM events";
        let mut judged: HashMap<String, (String, bool)> =
            (self.db).collect(sql, [], |row| Ok((row.get(0)?, (row.get(1)?, row.get(2)?))))?;
        let (mut due, doubts) = self.makeup()?;
        for job in std::mem::take(&mut due) {
            let basis = self.basis(&job, model_id)?;
            if (judged.remove(&job.id)).is_none_or(|it| it.0 != basis || it.1 && with_pending) {
                due.push(job);
            }
        }
        self.atomically(|| {
            self.set("event_doubts", &doubts)?;
            judged.keys().try_for_each(|id| self.remove_event(id))
        })?;
        Ok(due)
    }

    /// Has an event judged again, whose parts have changed in place.
    pub fn forget_basis(&self, id: &str) -> anyhow::Result<()> {
        let sql = "UPDATE main.events SET basis = '', checksum = checksum(id, '', last_day, json) WHERE id = ?";
        Ok(self.db.run(sql, [id]).map(drop)?)
    }

    fn remove_event(&self, id: &str) -> anyhow::Result<()> {
        EVENTS.delete(&self.db, "id = ?", [id])?;
        PARTICIPANTS.delete(&self.db, "event_id = ?", [id])?;
        ENTRIES.delete(&self.db, "event_id = ?", [id])?;
        Ok(())
    }

    /// Each search is kept as it comes, so that a kill loses none. Nothing else is written.
    pub(super) async fn analyse(
        &self,
        batch: &mut Batch,
        job: &Job,
        mut tell: impl FnMut(&Step<'_>),
    ) -> anyhow::Result<Monitor> {
        let mut monitor = self.unsettled(job, batch.judges())?;
        self.atomically(|| {
            self.keep_judge(monitor.judges().main())?;
            monitor.look_up(|id| match self.search(id)? {
                None => batch
                    .preloaded(id)
                    .map(|it| Ok(self.keep_search(id.key, &it).map(|()| it)?))
                    .transpose(),
                found => anyhow::Ok(found),
            })
        })?;
        let keep = |step: Step<'_>| {
            tell(&step);
            match step {
                Step::Begun(judge) => self.keep_judge(judge),
                Step::Searched(record) => Ok(self.keep_search(record.key, &record.result)?),
                Step::Left { .. } => Ok(()),
            }
        };
        batch.analyse(&mut monitor, keep).await?;
        Ok(monitor)
    }

    /// The event from the analysis at hand.
    pub fn monitor(&self, job: &Job) -> anyhow::Result<Monitor> {
        let book =
            Book::built_in().with_polyglot(&self.get::<Vec<u8>>("book")?.unwrap_or_default())?;
        let judges = self
            .judge()?
            .map_or_else(|| Judges::default().all().to_vec(), |judge| vec![judge]);
        let mut monitor = self.unsettled(job, Judges::new(judges, book, large_library(), false))?;
        monitor.look_up(|id| self.search(id))?;
        monitor.settle(Timestamp::now());
        Ok(monitor)
    }

    /// Brings events and people up to date after a part was changed here, with no engine.
    pub fn judge_again(&self) -> anyhow::Result<()> {
        for job in self.due(&self.model()?.id, false)? {
            self.keep_event(&job, &mut self.monitor(&job)?)?;
        }
        self.settle_people()
    }

    /// The union of the parts, with what arbiters and officers have corrected on top.
    pub fn unsettled(&self, job: &Job, judges: Judges) -> anyhow::Result<Monitor> {
        let (mut games, mut lists, mut folders) =
            (Vec::new(), Vec::<PlayerList>::new(), Vec::new());
        // A file's parts go in their own order.
        let mut parts: Vec<&Part> = job.parts.iter().collect();
        parts
            .chunk_by_mut(|a, b| a.outline.file == b.outline.file)
            .for_each(<[_]>::reverse);
        for part in parts {
            match self.content(part)? {
                Content::Folder(event) => folders.push((event, &part.outline.file)),
                Content::Games { updates, list } => {
                    games.extend(updates);
                    if let Some(list) = list {
                        match lists.iter_mut().find(|it| it.digest == list.digest) {
                            Some(same) => same.roster.absorb(list.roster),
                            None => lists.push(*list),
                        }
                    }
                }
            }
        }
        // The folder in which most was done gives the ids and the settings.
        folders.sort_by_key(|(it, file)| {
            let latest = it.journal.snapshots.values().map(|it| it.moved_at).max();
            (
                Reverse((it.journal.log.len(), it.journal.snapshots.len(), latest)),
                *file,
            )
        });
        for at in (0..folders.len()).rev() {
            if folders[..at]
                .iter()
                .any(|it| it.0.continues(&folders[at].0))
            {
                folders.remove(at);
            }
        }
        let (mut folders, now) = (folders.into_iter(), Timestamp::now());
        let mut monitor = match folders.next() {
            Some((event, _)) => event.into_monitor(judges),
            None => {
                let settings: Option<Settings> = self.get("settings")?;
                Monitor::new(settings.context(message!("archive-no-settings"))?, judges)
            }
        };
        for (event, file) in folders {
            let mut other = event.into_monitor(Judges::default());
            other.settle(now);
            monitor.absorb(&other, file);
        }
        let event = &mut monitor.event;
        for game in &mut games {
            // A file that was watched is another copy here, which overrules nothing of the folder's.
            if job.was_watched() && event.snapshots().has_any_from(&game.source) {
                game.source = format!("{} (2)", game.source);
            }
        }
        (games.chunk_by(|a, b| a.source == b.source))
            .for_each(|it| event.handle_source(&it[0].source));
        event.handle_updates(games, now);
        lists.into_iter().rev().for_each(|it| event.handle_list(it));
        if !job.removed.is_empty() {
            event.leave_out(|game| !job.removed.is_disjoint(&marks::of_place(game)));
        }
        if let Some((by, name)) = job.name.clone() {
            let (who, reason) = (&*by.who.to_string(), &*by.reason.to_string());
            event.record(
                Signature {
                    who,
                    reason,
                    at: by.at,
                },
                Action::NameEvent { name },
                None,
                Vec::new(),
            );
        }
        Ok(monitor)
    }

    pub(super) fn keep_event(&self, job: &Job, monitor: &mut Monitor) -> anyhow::Result<EventView> {
        let view = monitor.view();
        let summary = EventSummary::of(&job.id, &view, job.days, job.files());
        let basis = self.basis(job, &view.model.id)?;
        let (before, now) = (self.event(&job.id)?, Timestamp::now());
        let is_same_basis =
            (self.db).has("events WHERE id = ? AND basis = ?", [&job.id, &basis])?;
        if is_same_basis && before.as_ref().is_some_and(|it| it.summary == summary) {
            return Ok(view);
        }
        let stored = StoredSummary {
            added_at: before.map_or(now, |it| it.added_at),
            changed_at: now,
            summary,
        };
        self.atomically(|| {
            self.keep_judge(monitor.judges().main())?;
            self.remove_event(&job.id)?;
            let last_day = stored.last_day().to_string();
            EVENTS.insert(&self.db, [&job.id, &basis, &last_day, &json(&stored)?])?;
            for entry in Entry::all(&job.id, job.days.map(|it| it.0), &view)? {
                let (participant, sums, standing) = (entry.participant, entry.sums, entry.standing);
                let (event, player) = (&job.id, participant.player_id.as_str());
                PARTICIPANTS.insert(&self.db, params![event, player, Null, json(&participant)?])?;
                ENTRIES.insert(&self.db, [event, player, &json(&sums)?, &json(&standing)?])?;
            }
            Ok(())
        })?;
        Ok(view)
    }
}

//! Takes in what another monitor saw of the same event, and what its arbiters did.

use std::collections::HashMap;

use fairwatch_chess::GameUpdate;
use jiff::Timestamp;
use serde_json::Value;

use crate::event::corrections::SourceRemoval;
use crate::event::{Action, Event, LogEntry, PlayerId, Signature};

impl Event {
    /// The other is settled. Its sources are trusted after ours, and `copy` tells their names apart.
    pub fn absorb(&mut self, other: &Self, copy: &str) {
        let is_removed = |it: &Self, source: &str| {
            it.corrections().removal(source) == Some(SourceRemoval::WithGames)
        };
        let snapshots = other.snapshots.iter().filter(|it| {
            it.snapshot.scoresheet.is_none()
                && !is_removed(self, it.source())
                && !is_removed(other, it.source())
        });
        let update = |it: &GameUpdate| GameUpdate {
            source: format!("{copy}: {}", it.source),
            ..it.clone()
        };
        let updates: Vec<_> = snapshots
            .map(|it| (it.snapshot.number, update(&it.snapshot.update)))
            .collect();
        let begun = other.snapshots.iter().map(|it| it.snapshot.moved_at).min();
        let begun = begun.unwrap_or(Timestamp::UNIX_EPOCH);
        (other.settings.sources.iter()).for_each(|it| self.handle_source(&format!("{copy}: {it}")));
        self.handle_updates(updates.iter().map(|it| it.1.clone()).collect(), begun);
        for (_, list) in other.lists.in_use() {
            if self.lists.0.iter().all(|it| it.digest != list.digest) {
                let mut list = list.clone();
                list.replaces.clear();
                self.handle_list(list);
            }
        }
        self.settle_meanwhile(begun);

        let mut ids: HashMap<String, String> = HashMap::new();
        let game_ids = |ours: &Self, (number, own): (usize, usize)| {
            let id = |it: &Self, number: usize| it.snapshots[number].snapshot.game_id.to_string();
            let game = ours
                .game_of_snapshot(own)
                .map(|it| it.merged.ids[0].to_string());
            (id(other, number), game.unwrap_or_else(|| id(ours, own)))
        };
        for (number, update) in &updates {
            ids.extend(
                self.snapshots
                    .repeated_by(update)
                    .map(|own| game_ids(self, (*number, own))),
            );
        }
        let known: Vec<Timestamp> = self.log.entries().iter().map(|it| it.at).collect();
        let (mut complaints, mut numbers) = (self.complaint_count(), vec![0]);
        for entry in other.log.entries() {
            let is_new = !known.contains(&entry.at) && !other.corrections().is_undone(entry.id);
            if matches!(entry.action, Action::Complain(_)) {
                complaints += usize::from(is_new);
                numbers.push(if is_new { complaints } else { numbers.len() });
            }
            if !is_new || !is_carried_over(&entry.action) {
                continue;
            }
            let players = self.identities.ids_for(&other.identities);
            ids.extend(players.map(|(theirs, ours)| (theirs.to_string(), ours.to_string())));
            let Some(mut ours) = translated(entry, other, &ids) else {
                continue;
            };
            let (who, reason, at) = (&*entry.who, &*entry.reason, entry.at);
            let by = Signature { who, reason, at };
            if let Action::AdvanceComplaint { number, .. } = &mut ours.action {
                *number = numbers.get(*number).copied().unwrap_or_default();
            }
            // The other monitor has accepted it, perhaps before any doubt could arise.
            if let Action::Scoresheet { confirmed, .. } = &mut ours.action {
                *confirmed = true;
            }
            let own_entry = self.log.next_id();
            if !matches!(ours.action, Action::Scoresheet { .. }) {
                self.record(by, ours.action, ours.summary, ours.player_ids);
            } else if let Err(refusal) = self.handle_action(by, ours.action) {
                self.handle_source_problem(copy, "scoresheet", refusal.into());
            } else {
                self.settle_meanwhile(begun);
                let theirs = other.snapshots.scoresheet_of(entry.id);
                let both = theirs.zip(self.snapshots.scoresheet_of(own_entry));
                ids.extend(both.map(|it| game_ids(self, it)));
            }
        }
    }

    /// What changes is still owed to the caller of the next [`Self::settle`].
    fn settle_meanwhile(&mut self, now: Timestamp) {
        self.touched = self.settle(now);
    }

    fn complaint_count(&self) -> usize {
        let entries = self.log.entries().iter();
        entries
            .filter(|it| matches!(it.action, Action::Complain(_)))
            .count()
    }
}

/// What concerns players and games, as opposed to one monitor's set-up and alerts.
fn is_carried_over(action: &Action) -> bool {
    use Action::{
        AdvanceComplaint, Complain, EndGame, Exclude, MatchEntry, Merge, NameEvent, Observe, Scan,
        Scoresheet, SetRating, SetTimeZone, Split, Watch,
    };
    matches!(
        action,
        Observe { .. }
            | Scan { .. }
            | Complain(_)
            | AdvanceComplaint { .. }
            | Watch { .. }
            | SetRating { .. }
            | Merge { .. }
            | Split { .. }
            | MatchEntry { .. }
            | Exclude { .. }
            | Scoresheet { .. }
            | EndGame { .. }
            | NameEvent { .. }
            | SetTimeZone { .. }
    )
}

fn translated(entry: &LogEntry, other: &Event, ids: &HashMap<String, String>) -> Option<LogEntry> {
    fn translate(value: &mut Value, ours: &impl Fn(&str) -> Option<String>) {
        match value {
            Value::String(text) => *text = ours(text).unwrap_or_else(|| std::mem::take(text)),
            Value::Array(items) => items.iter_mut().for_each(|it| translate(it, ours)),
            Value::Object(parts) => parts.values_mut().for_each(|it| translate(it, ours)),
            _ => {}
        }
    }
    let of_entrant = |id: &str| ids.get(other.current_id(&PlayerId::from(id)).as_str());
    let mut value = fairwatch_words::as_facts(|| serde_json::to_value(entry)).ok()?;
    translate(&mut value, &|id| {
        ids.get(id).or_else(|| of_entrant(id)).cloned()
    });
    serde_json::from_value(value).ok()
}

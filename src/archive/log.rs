//! What officers have decided. The log holds no person's name, so it is worded when it is read.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Archive;
use crate::store::database::parse;
use crate::store::schema::LOG;
use fairwatch_core::event::{PlayerId, Signature};
use fairwatch_core::season::entry::Participant;
use fairwatch_core::season::marks::Marks;
use fairwatch_core::season::people::Ruling;
use fairwatch_words::{Message, message};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ts_rs::TS)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Decision {
    Settle {
        ruling: Ruling,
    },
    /// Keeps all of a person's events and case files from erasure and expiry, for an open case.
    Hold {
        id: PlayerId,
        on: bool,
    },
    /// Their play so far was looked into, and nothing was found.
    Examined {
        id: PlayerId,
    },
    MadeCase {
        id: PlayerId,
        number: u32,
    },
    JoinEvents {},
    KeepEventsApart {},
    SplitEvent {},
    RenameEvent {
        name: String,
    },
    RemoveGame {},
    /// Takes back the entry of that time, which stays in the log.
    Undo {
        #[ts(as = "String")]
        entry: Timestamp,
    },
    Erased {},
    Pseudonymised {},
    Expired {
        events: usize,
    },
    ChangeMethod {
        model: String,
    },
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct LogEntry {
    #[serde(flatten)]
    pub by: Signed,
    pub decision: Decision,
    /// Whom it is about, by their ids of the time.
    #[serde(default)]
    pub people: Vec<PlayerId>,
    /// The events and games that it is about, as they were called.
    #[serde(default)]
    pub names: Vec<Message>,
    /// What each of those people, events or games is found by, whatever becomes of their ids.
    #[serde(default)]
    pub anchors: Vec<Marks>,
}

/// Who decided, when and why: in an officer's own words, or as facts where the program speaks.
#[derive(Debug, Clone, Serialize, Deserialize, ts_rs::TS)]
pub struct Signed {
    #[ts(as = "String")]
    pub at: Timestamp,
    pub who: Message,
    pub reason: Message,
}

#[derive(Debug, Serialize, ts_rs::TS)]
#[ts(rename = "SeasonLogEntry")]
pub struct WordedEntry {
    #[serde(flatten)]
    pub by: Signed,
    pub decision: Decision,
    pub summary: Message,
    pub undone: bool,
    pub can_be_undone: bool,
}

impl From<Signature<'_>> for Signed {
    fn from(Signature { who, reason, at }: Signature<'_>) -> Self {
        let (who, reason) = (Message::verbatim(who), Message::verbatim(reason));
        Self { at, who, reason }
    }
}

impl Decision {
    /// What was deleted or sealed stays so.
    pub(super) fn can_be_undone(&self) -> bool {
        use Decision::{ChangeMethod, Erased, Expired, MadeCase, Pseudonymised, Undo};
        !matches!(
            self,
            MadeCase { .. }
                | Undo { .. }
                | Erased {}
                | Pseudonymised {}
                | Expired { .. }
                | ChangeMethod { .. }
        )
    }
}

impl LogEntry {
    pub fn new(by: Signed, decision: Decision) -> Self {
        Self {
            by,
            decision,
            people: Vec::new(),
            names: Vec::new(),
            anchors: Vec::new(),
        }
    }
}

fn undone(log: &[LogEntry]) -> HashSet<Timestamp> {
    let time = |it: &LogEntry| match it.decision {
        Decision::Undo { entry } => Some(entry),
        _ => None,
    };
    log.iter().filter_map(time).collect()
}

impl Archive {
    /// Logs a decision and carries it out, in one transaction that waits for the disk.
    pub fn logged(
        &self,
        entry: &LogEntry,
        carry_out: impl FnOnce() -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        self.db.wait_for_the_disk(true)?;
        self.atomically(|| {
            LOG.append(&self.db, entry)?;
            carry_out()
        })
    }

    /// Oldest first.
    pub fn log(&self) -> anyhow::Result<Vec<LogEntry>> {
        Ok(LOG.entries(&self.db)?)
    }

    /// The entries that were not undone.
    pub(super) fn standing_log(&self) -> anyhow::Result<Vec<LogEntry>> {
        let mut log = self.log()?;
        let undone = undone(&log);
        log.retain(|it| !undone.contains(&it.by.at));
        Ok(log)
    }

    fn concerns(&self, entry: &LogEntry, person: &PlayerId) -> bool {
        entry.people.iter().any(|id| self.stands_for(id, person))
    }

    /// The log without what was decided about a person. What a split has left to somebody else
    /// too, such as a hold, stays that person's.
    pub fn log_without(&self, person: &PlayerId) -> anyhow::Result<Vec<LogEntry>> {
        let sql = "SELECT person_id, json FROM participants WHERE person_id != ?";
        let others: Vec<(PlayerId, Marks)> = self.db.collect(sql, [person.as_str()], |row| {
            let id = PlayerId::from(&*row.get::<_, String>(0)?);
            Ok((id, parse::<Participant>(row, 1)?.anchors()))
        })?;
        let (mut log, mut heirs) = (self.log()?, HashMap::new());
        log.retain_mut(|entry| {
            if !self.concerns(entry, person) {
                return true;
            }
            let heir = match (&mut entry.decision, &mut entry.anchors[..]) {
                (
                    Decision::Hold { id, .. }
                    | Decision::Examined { id }
                    | Decision::MadeCase { id, .. },
                    [anchors],
                ) => {
                    let shared =
                        Vec::from_iter(others.iter().filter(|it| !it.1.is_disjoint(anchors)));
                    anchors.retain(|mark| shared.iter().any(|it| it.1.contains(mark)));
                    (shared.first().map(|it| &it.0)).inspect(|&heir| id.clone_from(heir))
                }
                (Decision::Undo { entry }, _) => heirs.get(entry).copied(),
                _ => None,
            };
            heirs.extend(heir.map(|it| (entry.by.at, it)));
            entry.people = Vec::from_iter(heir.cloned());
            heir.is_some()
        });
        Ok(log)
    }

    /// The latest first, and only those about a person if one is given.
    pub fn worded_log(
        &self,
        person: Option<&PlayerId>,
        most: usize,
    ) -> anyhow::Result<Vec<WordedEntry>> {
        let log = self.log()?;
        let undone = undone(&log);
        let wanted = log
            .iter()
            .rev()
            .filter(|it| person.is_none_or(|id| self.concerns(it, id)));
        let worded = wanted.take(most).map(|entry| {
            let undone = undone.contains(&entry.by.at);
            Ok(WordedEntry {
                summary: self.summary(entry, &log)?,
                by: entry.by.clone(),
                decision: entry.decision.clone(),
                can_be_undone: !undone && entry.decision.can_be_undone(),
                undone,
            })
        });
        worded.collect()
    }

    fn summary(&self, entry: &LogEntry, log: &[LogEntry]) -> anyhow::Result<Message> {
        let name = |at: usize| {
            let listed = entry
                .people
                .get(at)
                .map(|id| self.person(id.as_str()))
                .transpose()?;
            let name = listed.flatten().map(|it| Message::verbatim(it.person.name));
            anyhow::Ok(name.unwrap_or(message!("decision-somebody")))
        };
        let (person, other) = (name(0)?, name(1)?);
        let (first, second) = (entry.names.first(), entry.names.get(1));
        Ok(match &entry.decision {
            Decision::Settle { ruling } => match ruling {
                Ruling::Same { .. } if person == other => message!("decision-joined", person),
                Ruling::Same { .. } => message!("decision-same", person, other),
                Ruling::Different { .. } => message!("decision-different", person, other),
                Ruling::Apart { .. } => message!("decision-apart", person, event = first),
            },
            Decision::Hold { on, .. } => message!("decision-hold", person, on),
            Decision::Examined { .. } => message!("decision-examined", person),
            Decision::MadeCase { number, .. } => message!("decision-made-case", person, number),
            Decision::JoinEvents {} => message!("decision-join-events", first, second),
            Decision::KeepEventsApart {} => message!("decision-keep-events", first, second),
            Decision::SplitEvent {} => {
                message!("decision-split-event", event = first, games = second)
            }
            Decision::RenameEvent { name } => {
                message!("decision-rename-event", event = first, name)
            }
            Decision::RemoveGame {} => {
                message!("decision-remove-game", event = first, game = second)
            }
            Decision::Undo { entry } => {
                let undone = log
                    .iter()
                    .find(|it| it.by.at == *entry && it.decision.can_be_undone());
                let summary = undone.map(|it| self.summary(it, log)).transpose()?;
                message!("decision-undo", summary)
            }
            Decision::Erased {} => message!("decision-erased"),
            Decision::Pseudonymised {} => message!("decision-pseudonymised"),
            Decision::Expired { events } => message!("decision-expired", count = events),
            Decision::ChangeMethod { model } => message!("log-new-method", model),
        })
    }
}

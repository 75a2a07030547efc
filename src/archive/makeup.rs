//! Which parts make up which event, with the officers' rulings on top.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::database::digest;
use super::{Archive, Decision, Part, Signed};
use fairwatch_core::season::events::{Doubt, Events, Ruling, holder};
use fairwatch_core::season::marks::{self, Marks};
use fairwatch_core::season::outline::span;

/// So many of its games are enough to find an event again.
const ANCHORS: usize = 16;

/// An event as its parts now make it up.
#[derive(Debug, Clone)]
pub struct Job {
    pub id: String,
    /// The latest first, since it corrects the others.
    pub parts: Vec<Part>,
    pub(super) days: Option<(i32, i32)>,
    /// As an officer gave it.
    pub(super) name: Option<(Signed, String)>,
    /// The places of the games that an officer has removed.
    pub(super) removed: Marks,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ts_rs::TS)]
pub struct EventDoubt {
    pub kind: Doubt,
    /// The same twice, for a doubt within one event.
    pub ids: [String; 2],
}

impl Job {
    pub fn games(&self) -> usize {
        self.parts.iter().map(|it| it.outline.games).sum()
    }

    pub fn was_watched(&self) -> bool {
        self.parts.iter().any(|it| it.is_folder)
    }

    pub(super) fn marks(&self) -> impl Iterator<Item = u64> {
        self.parts.iter().flat_map(|it| &it.outline.marks).copied()
    }

    /// Each game with its players, under one key or a few.
    pub(super) fn pairings(&self) -> impl Iterator<Item = (u32, u64)> {
        let pairings = self.parts.iter().flat_map(|it| &it.outline.pairings);
        pairings.map(|it| (it.0, it.1))
    }

    pub(super) fn anchors(&self) -> Marks {
        let outlines = self.parts.iter().map(|it| &it.outline);
        let largest = outlines.max_by_key(|it| it.marks.len()).into_iter();
        let anchors = largest.flat_map(|it| {
            let mut games = Vec::from_iter(it.marks.iter().copied());
            games.sort_by_key(|&it| !marks::is_telling(it));
            games.into_iter().take(ANCHORS).chain(it.labels())
        });
        anchors.collect()
    }

    pub(super) fn files(&self) -> Vec<String> {
        let files = self.parts.iter().map(|it| it.outline.file.clone());
        Vec::from_iter(files.collect::<std::collections::BTreeSet<_>>())
    }
}

impl Archive {
    /// Every event, the earliest first.
    pub fn jobs(&self) -> anyhow::Result<Vec<Job>> {
        Ok(self.makeup()?.0)
    }

    pub fn job(&self, id: &str) -> anyhow::Result<Option<Job>> {
        Ok(self.jobs()?.into_iter().find(|it| it.id == id))
    }

    pub(super) fn makeup(&self) -> anyhow::Result<(Vec<Job>, Vec<EventDoubt>)> {
        let (parts, salt, log) = (self.parts()?, self.salt()?, self.standing_log()?);
        let outlines = Vec::from_iter(parts.iter().map(|it| &it.outline));
        let rulings = log
            .iter()
            .filter_map(|it| match (&it.decision, &it.anchors[..]) {
                (Decision::JoinEvents {}, [a, b]) => Some(Ruling::Same(a, b)),
                (Decision::KeepEventsApart {}, [a, b]) => Some(Ruling::Different(a, b)),
                (Decision::SplitEvent {}, [games]) => Some(Ruling::Split(games)),
                _ => None,
            });
        let found = Events::among(&outlines, &Vec::from_iter(rulings));
        let is_of_one =
            |it: &Decision| matches!(it, Decision::RenameEvent { .. } | Decision::RemoveGame {});
        let of_one = log.iter().filter(|it| is_of_one(&it.decision));
        let placed: Vec<_> = of_one
            .filter_map(|it| Some((holder(&outlines, it.anchors.first()?)?, it)))
            .collect();

        let (mut taken, mut jobs) = (HashSet::new(), Vec::new());
        let mut parts: Vec<Option<Part>> = parts.into_iter().map(Some).collect();
        for places in &found.parts {
            let parts: Vec<Part> = places
                .iter()
                .rev()
                .filter_map(|&at| parts[at].take())
                .collect();
            let days = parts.iter().map(|it| it.outline.days).fold(None, span);
            let name = parts.iter().map(|it| it.outline.name()).min();
            let mut id = digest(&(&salt, name, days.map(|it| it.0)))?;
            while !taken.insert(id[..12].to_owned()) {
                id = digest(&id)?;
            }
            let (id, mut name, mut removed) = (format!("e{}", &id[..12]), None, Marks::new());
            for (_, entry) in placed.iter().filter(|it| places.contains(&it.0)) {
                match &entry.decision {
                    Decision::RenameEvent { name: new } => {
                        name = Some((entry.by.clone(), new.clone()))
                    }
                    _ => removed.extend(entry.anchors.iter().skip(1).flatten()),
                }
            }
            jobs.push(Job {
                id,
                parts,
                days,
                name,
                removed,
            });
        }
        let doubts = found.doubts.iter().map(|&(kind, pair)| EventDoubt {
            kind,
            ids: pair.map(|at| jobs[at].id.clone()),
        });
        let doubts = doubts.collect();
        Ok((jobs, doubts))
    }

    /// The games of each split, oldest first.
    pub(super) fn splits(&self) -> anyhow::Result<Vec<Marks>> {
        let log = self.standing_log()?.into_iter();
        Ok(log
            .filter(|it| it.decision == Decision::SplitEvent {})
            .flat_map(|it| it.anchors)
            .collect())
    }

    pub fn event_doubts(&self) -> anyhow::Result<Vec<EventDoubt>> {
        Ok(self.get("event_doubts")?.unwrap_or_default())
    }
}

//! What the log's entries add up to.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;
use std::sync::Arc;

use jiff::Timestamp;

use super::absences::Absences;
use super::games::Merged;
use super::players::Identities;
use super::{Action, EntryName, GameId, LogEntry, PlayerId};
use crate::laws::TickedOff;
use fairwatch_chess::Entrant;
use fairwatch_words::Language;

#[derive(Debug, Default)]
pub struct Corrections {
    pub namings: Vec<Naming>,
    pub(super) absences: Absences,
    undone: Arc<HashSet<u64>>,
    name: Option<String>,
    time_zone: Option<String>,
    language: Option<Language>,
    removed_sources: HashMap<String, SourceRemoval>,
    /// Each with the entry that set it, since the latest wins among a player's aliases.
    ratings: HashMap<PlayerId, (u64, Option<u16>)>,
    watched: HashMap<PlayerId, (u64, bool)>,
    entries: HashMap<PlayerId, EntryRuling>,
    /// How many player lists were added, also those that were undone.
    lists: usize,
    second_opinions: HashSet<PlayerId>,
    exclusions: HashMap<GameId, Vec<Exclusion>>,
    /// When an arbiter said that a game was over.
    ended: HashMap<GameId, Timestamp>,
    /// By the game, and then by the notice.
    ticks: HashMap<GameId, HashMap<String, TickedOff>>,
    draw_limit: Option<DrawLimit>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SourceRemoval {
    WithGames,
    KeepingGames,
}

/// An arbiter may also say that there is none.
#[derive(Debug, Clone, Copy)]
struct DrawLimit(Option<u32>);

/// An arbiter's word on which entry is a player's.
#[derive(Debug)]
pub struct EntryRuling {
    pub log_entry: u64,
    /// `None` says that none is.
    pub entry: Option<EntryName>,
    /// How many lists had been added by then.
    pub lists_known: usize,
}

#[derive(Debug)]
pub enum Naming {
    Merge { player: PlayerId, into: PlayerId },
    Split { name: String },
}

#[derive(Debug)]
struct Exclusion {
    /// Both, if `None`.
    pub player: Option<PlayerId>,
    pub moves: RangeInclusive<u32>,
}

impl Corrections {
    pub fn from_log(log: &[Arc<LogEntry>]) -> Self {
        let undone = log.iter().filter_map(|entry| entry.action.undone());
        let mut corrections = Self {
            undone: Arc::new(undone.collect()),
            ..Self::default()
        };
        for entry in log {
            corrections.absences.add(entry.id, &entry.action);
            corrections.lists += usize::from(matches!(entry.action, Action::AddPlayers { .. }));
            if !corrections.is_undone(entry.id) {
                corrections.add(entry);
            }
        }
        corrections
    }

    fn add(&mut self, logged: &LogEntry) {
        let (entry, at) = (logged.id, logged.at);
        match &logged.action {
            Action::Watch { player_id, on } => {
                self.watched.insert(player_id.clone(), (entry, *on));
            }
            Action::SetRating { player_id, rating } => {
                self.ratings.insert(player_id.clone(), (entry, *rating));
            }
            Action::MatchEntry {
                player_id,
                entry: name,
            } => {
                let ruling = EntryRuling {
                    log_entry: entry,
                    entry: name.clone(),
                    lists_known: self.lists,
                };
                self.entries.insert(player_id.clone(), ruling);
            }
            Action::SecondOpinion { player_id } => {
                self.second_opinions.insert(player_id.clone());
            }
            Action::Merge { player_id, into } => self.namings.push(Naming::Merge {
                player: player_id.clone(),
                into: into.clone(),
            }),
            Action::Split { name, .. } => self.namings.push(Naming::Split { name: name.clone() }),
            Action::Exclude {
                game_id,
                player_id,
                from_move,
                to_move,
            } => {
                let of_game = self.exclusions.entry(game_id.clone()).or_default();
                of_game.push(Exclusion {
                    player: player_id.clone(),
                    moves: from_move.unwrap_or(0)..=to_move.unwrap_or(u32::MAX),
                });
            }
            Action::EndGame { game_id } => {
                self.ended.insert(game_id.clone(), at);
            }
            Action::TickOff {
                game_id,
                notice,
                ruling,
                ..
            } => {
                let (by, ruling) = (logged.who.clone(), *ruling);
                let of_game = self.ticks.entry(game_id.clone()).or_default();
                of_game.insert(notice.clone(), TickedOff { by, at, ruling });
            }
            Action::LimitDraws { after_move } => self.draw_limit = Some(DrawLimit(*after_move)),
            Action::NameEvent { name } => self.name = Some(name.clone()),
            Action::SetTimeZone { name } => self.time_zone = Some(name.clone()),
            Action::SetLanguage { tag } => self.language = tag.parse().ok(),
            Action::RemoveSource { name, with_games } => {
                let removal = if *with_games {
                    SourceRemoval::WithGames
                } else {
                    SourceRemoval::KeepingGames
                };
                self.removed_sources.insert(name.clone(), removal);
            }
            Action::AddSource { name } => _ = self.removed_sources.remove(name),
            Action::Acknowledge { .. }
            | Action::Scan { .. }
            | Action::Complain(_)
            | Action::AdvanceComplaint { .. }
            | Action::SetRounds { .. }
            | Action::Close { .. }
            | Action::HandOver {}
            | Action::ChangePeople {}
            | Action::ChangeSetUp {}
            | Action::ChangeMethod { .. }
            | Action::RemoveName {}
            | Action::Admit { .. }
            | Action::Observe { .. }
            | Action::Scoresheet { .. }
            | Action::Undo { .. }
            | Action::AddPlayers { .. } => {}
        }
    }

    pub fn is_undone(&self, entry: u64) -> bool {
        self.undone.contains(&entry)
    }

    pub fn undone(&self) -> Arc<HashSet<u64>> {
        self.undone.clone()
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub fn time_zone(&self) -> Option<&str> {
        self.time_zone.as_deref()
    }

    pub fn language(&self) -> Option<Language> {
        self.language
    }

    pub fn removal(&self, source: &str) -> Option<SourceRemoval> {
        self.removed_sources.get(source).copied()
    }

    /// For a player with these ids.
    pub fn rating(&self, ids: &[PlayerId]) -> Option<u16> {
        ids.iter().filter_map(|id| self.ratings.get(id)).max()?.1
    }

    /// Which entry an arbiter said is the player's, if one has said anything.
    pub fn entry(&self, ids: &[PlayerId]) -> Option<&EntryRuling> {
        let rulings = ids.iter().filter_map(|id| self.entries.get(id));
        rulings.max_by_key(|it| it.log_entry)
    }

    /// Whether an arbiter has said whose this entry is.
    pub fn has_given(&self, entrant: &Entrant) -> bool {
        let mut given = self.entries.values().flat_map(|it| &it.entry);
        given.any(|it| it.name == entrant.name && it.fide_id == entrant.fide_id)
    }

    pub fn is_watched(&self, ids: &[PlayerId]) -> bool {
        let latest = ids.iter().filter_map(|id| self.watched.get(id)).max();
        latest.is_some_and(|&(_, on)| on)
    }

    pub fn wants_second_opinion(&self, ids: &[PlayerId]) -> bool {
        ids.iter().any(|id| self.second_opinions.contains(id))
    }

    /// Whether an arbiter has said so since the game's last move.
    pub fn has_ended(&self, ids: &[GameId], moved_at: Timestamp) -> bool {
        let mut times = ids.iter().filter_map(|id| self.ended.get(id));
        times.any(|&at| at >= moved_at)
    }

    /// For a game with these ids.
    pub fn tick(&self, ids: &[GameId], notice: &str) -> Option<&TickedOff> {
        ids.iter().find_map(|id| self.ticks.get(id)?.get(notice))
    }

    /// As an arbiter gave it, else as it is configured.
    pub fn draws_after(&self, configured: Option<u32>) -> Option<u32> {
        self.draw_limit.map_or(configured, |it| it.0)
    }

    /// The indexes of a game's plies that are not to be scored, in order.
    pub fn excluded(&self, merged: &Merged, identities: &Identities) -> Vec<usize> {
        let game = &merged.game;
        let exclusions = merged.ids.iter().filter_map(|id| self.exclusions.get(id));
        let exclusions: Vec<&Exclusion> = exclusions.flatten().collect();
        let is_excluded = |&index: &usize| {
            let mover = &merged.players[game.mover(index)];
            exclusions.iter().any(|Exclusion { player, moves }| {
                moves.contains(&game.move_number(index))
                    && player
                        .as_ref()
                        .is_none_or(|id| identities.current(id) == mover)
            })
        };
        let has_one_player = merged.players.white == merged.players.black;
        (0..game.plies.len())
            .filter(|index| has_one_player || is_excluded(index))
            .collect()
    }
}

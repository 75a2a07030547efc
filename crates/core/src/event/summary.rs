//! What an entry of the log says. It is worded from the action and the event's present names, so
//! that the log stores neither.

use fairwatch_chess::LawKind;
use fairwatch_words::{Message, facts, message};

use super::{Action, Event, GameId, GameLabel, LogEntry, Observation, PlayerId};

facts! {
    /// What is stored with an entry whose action does not say it all.
    pub enum Done: "log" {
        ReplacedLists { name: String, replaced: Vec<String> },
        ChoseColumn { name: String, heading: String, column: Message },
        GaveAccess { name: String, role: String },
        EndedAccess { name: String },
        AddedReceiver { name: String, names: bool },
        RemovedReceiver { name: String },
        ChoseJudge { judge: String },
        StartedBackups { minutes: u32 },
        StoppedBackups,
        Erased,
        Pseudonymised,
    }
}

impl Event {
    pub(super) fn summary(&self, entry: &LogEntry) -> Message {
        if let Some(stored) = &entry.summary {
            return stored.clone();
        }
        let name_of = |id| named(id, self.name_of(id));
        let player = entry.player_ids.first().map(name_of);
        let game = entry.action.game_id().map(|id| self.labelled(id));
        match &entry.action {
            Action::Acknowledge { level, .. } => message!("log-acknowledge", level, player),
            Action::Observe {
                player_id: None, ..
            } => message!("log-observe-hall"),
            Action::Observe { what, tested, .. } => {
                let id = game
                    .as_ref()
                    .map_or("log-observe", |_| "log-observe-in-game");
                match what {
                    Observation::Absence if !tested => {
                        message!(id, what = "untested", player, game)
                    }
                    _ => message!(id, what, player, game),
                }
            }
            Action::Scan { round, outcome, .. } => {
                message!("log-scan", player, round, outcome = outcome.in_words())
            }
            Action::Complain(_) => {
                let so_far = self.log().iter().filter(|it| it.id <= entry.id);
                let complaints = so_far.filter(|it| matches!(it.action, Action::Complain(_)));
                message!("log-complain", number = complaints.count(), player)
            }
            Action::AdvanceComplaint { number, state } => message!("log-advance", number, state),
            Action::Watch { on, .. } => message!("log-watch", on, player),
            Action::SetRating { rating, .. } => message!("log-set-rating", rating, player),
            Action::Merge { player_id, into } => {
                let name = self.spelling_of(player_id);
                let (player, other) = (named(player_id, name), self.apart(into, name));
                message!("log-merge", player, other)
            }
            Action::Split { player_id, name } => {
                let other = entry.player_ids.last().unwrap_or(player_id);
                message!("log-split", name, other = self.apart(other, Some(name)))
            }
            Action::MatchEntry { entry: None, .. } => message!("log-match-none", player),
            Action::MatchEntry {
                entry: Some(it), ..
            } => message!("log-match", player, name = it.name),
            Action::Exclude {
                player_id,
                from_move: from,
                to_move: to,
                ..
            } => {
                let player = player_id.as_ref().map(name_of);
                let id = player
                    .as_ref()
                    .map_or("log-exclude", |_| "log-exclude-player");
                message!(id, from, to, player, game)
            }
            Action::Scoresheet { .. } => {
                let number = self.snapshots().scoresheet_of(entry.id);
                message!("log-scoresheet", game = self.label_of_snapshot(number))
            }
            Action::EndGame { .. } => message!("log-end-game", game),
            Action::TickOff { ruling, law, .. } => {
                message!("log-tick-off", ruling, game, law = law.map(LawKind::title))
            }
            Action::LimitDraws { after_move } => message!("log-limit-draws", after_move),
            Action::Admit { source } => message!("log-admit", source),
            Action::SecondOpinion { .. } => message!("log-second-opinion", player),
            Action::Undo {
                entry: number,
                stays_tested,
            } => {
                let undone = self.logged(*number).filter(|it| it.id < entry.id);
                let undone = undone.map(|it| self.summary(it));
                message!("log-undo", number, stays_tested, undone)
            }
            Action::NameEvent { name } => message!("log-name-event", name),
            Action::SetTimeZone { name } => message!("log-set-time-zone", name),
            Action::SetLanguage { tag } => {
                let name = tag
                    .parse()
                    .map_or(tag.clone(), fairwatch_words::Language::name);
                message!("log-set-language", name)
            }
            Action::SetRounds { section, rounds } => message!("log-set-rounds", section, rounds),
            Action::Close { .. } => message!("log-close"),
            Action::RemoveSource { name, with_games } => {
                message!("log-remove-source", name, with_games)
            }
            Action::AddSource { name } => message!("log-add-source", name),
            Action::AddPlayers { name } => message!("log-add-players", name),
            Action::HandOver {} => message!("log-hand-over"),
            Action::ChangePeople {} => message!("log-change-people"),
            Action::ChangeMethod { model } => message!("log-new-method", model),
            Action::ChangeSetUp {} => message!("log-change-set-up"),
            Action::RemoveName {} => message!("log-remove-name"),
        }
    }

    /// A player's name, or their own spelling where that name is the `other` one.
    fn apart(&self, id: &PlayerId, other: Option<&str>) -> Message {
        let name = self.name_of(id).filter(|&it| Some(it) != other);
        named(id, name.or_else(|| self.spelling_of(id)))
    }

    /// A game that is gone is still among the snapshots.
    fn labelled(&self, id: &GameId) -> Message {
        match self.known_game(id) {
            Ok((game, _)) => GameLabel::of(&game.merged.game).into(),
            Err(_) => self.label_of_snapshot(self.snapshots().with_game_id(id)),
        }
    }

    fn label_of_snapshot(&self, number: Option<usize>) -> Message {
        let game = number.and_then(|it| self.snapshots()[it].game());
        let label = game.map(|it| GameLabel::of(it).into());
        label.unwrap_or_else(|| message!("log-unread-game"))
    }
}

/// Only an entrant of a list that was withdrawn has no name.
fn named(id: &PlayerId, name: Option<&str>) -> Message {
    name.map_or_else(|| message!("log-former-entrant", id), Message::verbatim)
}

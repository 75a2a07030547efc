//! An arbiter's action: checked, logged, and put into effect.

use std::ops::RangeInclusive;
use std::sync::Arc;

use jiff::Timestamp;

use super::board::Board;
use super::games::Merged;
use super::overrides::Overrides;
use super::problems::label;
use super::{
    Acknowledgement, Action, ActionError, GameId, LogEntry, Monitor, Observation, PlayerId,
};
use crate::game::Game;

const MAX_REASON_CHARS: usize = 2_000;
const RATINGS: RangeInclusive<u16> = 100..=3_400;

/// What an action will do, in words, and whom it concerns.
pub(super) type Effect = (String, Vec<PlayerId>);

pub(super) fn refuse<T>(message: impl Into<String>) -> Result<T, ActionError> {
    Err(ActionError::Refused(message.into()))
}

impl Monitor {
    /// Call it on a settled monitor. A refused action changes nothing.
    pub fn handle_action(
        &mut self,
        who: &str,
        reason: &str,
        mut action: Action,
        now: Timestamp,
    ) -> Result<(), ActionError> {
        let reason = reason.trim();
        if reason.is_empty() {
            return refuse("give a reason: it goes into the log");
        } else if reason.chars().count() > MAX_REASON_CHARS {
            return refuse(format!(
                "a reason may have at most {MAX_REASON_CHARS} characters"
            ));
        }
        let effect = match &action {
            Action::Scoresheet { pgn, game_id } => {
                self.enter_scoresheet(pgn, game_id.as_ref(), now)?
            }
            _ => self.check(&mut action)?,
        };
        if let Action::Acknowledge { alert_id } = &action {
            let by = who.to_owned();
            self.announcer
                .acknowledge(alert_id, Acknowledgement { by, at: now });
        }
        self.record(who, reason, action, effect, now);
        Ok(())
    }

    /// Logs what was added on the set-up page: `Action::AddSource` or `Action::AddPlayers`.
    pub fn handle_set_up(&mut self, who: &str, action: Action, summary: String, now: Timestamp) {
        self.record(who, "set-up", action, (summary, Vec::new()), now);
    }

    fn record(
        &mut self,
        who: &str,
        reason: &str,
        action: Action,
        (summary, player_ids): Effect,
        at: Timestamp,
    ) {
        let entry = Arc::new(LogEntry {
            id: self.next_entry(),
            at,
            who: who.to_owned(),
            reason: reason.to_owned(),
            action,
            summary,
            player_ids,
        });
        self.journal.log.push(entry.clone());
        self.log.push(entry.clone());
        self.overrides = Overrides::from_log(&self.log);
        self.identities.rule(&self.overrides.namings);
        for id in entry
            .player_ids
            .iter()
            .map(|id| self.identities.current(id))
        {
            self.dirty.careers.insert(id.clone());
            let games = self.players.get(id).map(|player| &player.games);
            self.dirty
                .games
                .extend(games.into_iter().flatten().cloned());
        }
        if let Action::Undo { entry } = entry.action {
            self.withdraw(entry);
        }
    }

    /// Takes away the scoresheet or the player list that an entry brought, if it brought one.
    fn withdraw(&mut self, entry: u64) {
        let is_its = |&number: &usize| {
            self.snapshots[number]
                .snapshot
                .scoresheet
                .is_some_and(|sheet| sheet.entry == entry)
        };
        if let Some(number) = (0..self.snapshots.len()).rfind(is_its) {
            self.reseat(number);
        }
        let mut lists = self
            .log
            .iter()
            .filter(|logged| matches!(logged.action, Action::AddPlayers { .. }));
        if let Some(number) = lists.position(|logged| logged.id == entry) {
            self.lists.withdraw(number);
            self.store_list(number);
        }
    }

    /// The action that an entry of the log records.
    pub fn logged(&self, entry: u64) -> Option<&Action> {
        Some(&self.log.iter().find(|logged| logged.id == entry)?.action)
    }

    pub(super) fn next_entry(&self) -> u64 {
        self.log.last().map_or(1, |entry| entry.id + 1)
    }

    /// Also replaces aliases in the action by the players' present ids.
    fn check(&self, action: &mut Action) -> Result<Effect, ActionError> {
        let about = |id: &PlayerId, summary: String| Ok((summary, vec![id.clone()]));
        match action {
            Action::Acknowledge { alert_id } => match self.announcer.get(alert_id) {
                Some(alert) => about(
                    &alert.player_id,
                    format!(
                        "acknowledged the {} alert for {}",
                        if alert.is_open() {
                            alert.level
                        } else {
                            alert.peak_level
                        },
                        alert.player_name
                    ),
                ),
                None => Err(ActionError::NotFound("there is no such alert".to_owned())),
            },
            Action::Observe {
                player_id,
                what,
                game_id,
                ..
            } => {
                let name = self.known_player(player_id)?;
                game_id.as_ref().map(|id| self.known_game(id)).transpose()?;
                about(player_id, format!("noted {} for {name}", what.in_words()))
            }
            Action::Watch { player_id, on } => {
                let name = self.known_player(player_id)?;
                let (verb, place) = if *on { ("put", "on") } else { ("took", "off") };
                about(player_id, format!("{verb} {name} {place} the watch list"))
            }
            Action::SetRating { player_id, rating } => {
                match (self.known_player(player_id)?, *rating) {
                    (name, None) => about(
                        player_id,
                        format!("went back to the supplied rating of {name}"),
                    ),
                    (name, Some(rating)) if RATINGS.contains(&rating) => {
                        about(player_id, format!("set the rating of {name} to {rating}"))
                    }
                    _ => refuse(format!(
                        "a rating lies between {} and {}",
                        RATINGS.start(),
                        RATINGS.end()
                    )),
                }
            }
            Action::SecondOpinion { player_id } => match self.known_player(player_id)? {
                _ if self.judging.second_model.is_none() => {
                    refuse("there is no deeper judge to ask, and no second engine is configured")
                }
                name => about(player_id, format!("asked for a second opinion on {name}")),
            },
            Action::Merge { player_id, into } => self.check_merge(player_id, into),
            Action::Split { player_id, name } => self.check_split(player_id, name),
            Action::Exclude {
                game_id,
                player_id,
                from_move,
                to_move,
            } => self.check_exclusion(game_id, player_id.as_mut(), (*from_move, *to_move)),
            Action::EndGame { game_id } => match self.known_game(game_id)?.0 {
                board if board.is_silent() => Ok((
                    format!("said that {} is over", label(&board.merged.game)),
                    board.merged.players.iter().cloned().collect(),
                )),
                _ => refuse("only a game that has fallen silent without a result can be ended"),
            },
            Action::Admit { source } => Ok((
                format!("took the games of {source} into this competition"),
                Vec::new(),
            )),
            Action::Undo { entry } => self.check_undo(*entry),
            Action::Scoresheet { .. } | Action::AddSource { .. } | Action::AddPlayers { .. } => {
                refuse("sources and player lists are added on the set-up page")
            }
        }
    }

    /// Gives the player's name.
    fn known_player(&self, id: &mut PlayerId) -> Result<&str, ActionError> {
        *id = self.identities.current(id).clone();
        let identity = self
            .identities
            .get(id)
            .filter(|_| self.players.contains_key(id));
        let name = identity.map(|identity| identity.name.as_str());
        name.ok_or_else(|| ActionError::NotFound("there is no such player".to_owned()))
    }

    /// The game, and the number of its snapshot that has this id.
    pub(super) fn known_game(&self, id: &GameId) -> Result<(&Board, usize), ActionError> {
        let number = self.snapshots.with_game_id(id);
        let found =
            number.and_then(|number| Some((self.boards.get(self.game_of.get(&number)?)?, number)));
        found.ok_or_else(|| ActionError::NotFound("there is no such game".to_owned()))
    }

    fn check_merge(
        &self,
        player: &mut PlayerId,
        into: &mut PlayerId,
    ) -> Result<Effect, ActionError> {
        let names = (self.known_player(player)?, self.known_player(into)?);
        if player == into {
            return refuse("these are one player already");
        }
        if let Some(shared) = self.players[player]
            .games
            .intersection(&self.players[into].games)
            .next()
        {
            let game = label(&self.boards[shared].merged.game);
            return refuse(format!(
                "they cannot be one player: they played each other ({game})"
            ));
        }
        let fide_id = |id: &PlayerId| self.identities.get(id)?.fide_id;
        let games = |id: &PlayerId| {
            self.players[id]
                .games
                .iter()
                .map(|game| &self.boards[game].merged)
        };
        let opponent =
            |merged: &Merged, id: &PlayerId| merged.players.iter().find(|it| *it != id).cloned();
        let round = |game: &Game| {
            game.round_number()
                .map(|round| (round, game.day(), game.speed))
        };
        let elsewhere = games(player).find(|ours| {
            round(&ours.game).is_some()
                && games(into).any(|theirs| {
                    round(&ours.game) == round(&theirs.game)
                        && opponent(ours, player) != opponent(theirs, into)
                })
        });
        if let Some((ours, theirs)) = fide_id(player).zip(fide_id(into))
            && let Some(merged) = elsewhere.filter(|_| ours != theirs)
        {
            return refuse(format!(
                "they cannot be one player: their FIDE ids are {ours} and {theirs}, and they sat at two boards at once ({})",
                label(&merged.game)
            ));
        }
        Ok((
            format!("merged {} into {}", names.0, names.1),
            vec![player.clone(), into.clone()],
        ))
    }

    fn check_split(&self, player: &mut PlayerId, name: &String) -> Result<Effect, ActionError> {
        self.known_player(player)?;
        let spellings = self
            .identities
            .get(player)
            .map_or(&[][..], |identity| &identity.spellings);
        match spellings.iter().find(|other| *other != name) {
            _ if !spellings.contains(name) => {
                refuse("the feeds do not write this player's name so")
            }
            None => refuse(
                "the feeds write this player's name in one way only; exclude the games that are somebody else's",
            ),
            Some(other) => Ok((format!("split {name} from {other}"), vec![player.clone()])),
        }
    }

    fn check_exclusion(
        &self,
        game: &GameId,
        player: Option<&mut PlayerId>,
        range: (Option<u32>, Option<u32>),
    ) -> Result<Effect, ActionError> {
        let merged = &self.known_game(game)?.0.merged;
        let mut whose = String::new();
        if let Some(player) = player {
            whose = format!(" of {}", self.known_player(player)?);
            if merged.players.find(|seated| seated == player).is_none() {
                return refuse("that player is not in this game");
            }
        }
        let moves = match range {
            (Some(from), Some(to)) if from > to => {
                return refuse("the first move comes after the last");
            }
            (Some(from), Some(to)) => format!("moves {from} to {to}"),
            (Some(from), None) => format!("the moves from {from} on"),
            (None, Some(to)) => format!("the moves up to {to}"),
            (None, None) => "all moves".to_owned(),
        };
        let summary = format!("excluded {moves}{whose} in {}", label(&merged.game));
        Ok((summary, merged.players.iter().cloned().collect()))
    }

    fn check_undo(&self, id: u64) -> Result<Effect, ActionError> {
        let entry = self.log.iter().find(|entry| entry.id == id);
        let entry =
            entry.ok_or_else(|| ActionError::NotFound("the log has no such entry".to_owned()))?;
        match entry.action {
            _ if self.overrides.is_undone(id) => refuse("that entry is already undone"),
            Action::Acknowledge { .. } | Action::Admit { .. } | Action::Undo { .. } => {
                refuse("that entry cannot be undone")
            }
            _ => Ok((
                format!("undid entry {id} ({})", entry.summary),
                entry.player_ids.clone(),
            )),
        }
    }
}

impl Observation {
    fn in_words(self) -> &'static str {
        match self {
            Self::Scan => "a scan",
            Self::Absence => "an absence",
            Self::Complaint => "a complaint",
            Self::Other => "an observation",
        }
    }
}

//! Whether an arbiter's action can be done, and whom it concerns. Nothing here changes the event.

use std::ops::RangeInclusive;

use fairwatch_words::Language;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::action::check_label;
use super::games::{Merged, Overlap};
use super::{
    Action, EntryName, Event, EventGame, GameId, GameLabel, GameState, LogEntry, Observation,
    PlayerId, Refusal,
};
use fairwatch_chess::{Game, Name};

const RATINGS: RangeInclusive<u16> = 100..=3_400;
const MOST_ROUNDS: u32 = 1_000;
const MOST_MOVES: u32 = (fairwatch_chess::MAX_PLIES / 2) as u32;
/// A delay of half an hour can hide so many moves of a quick game.
const MOVES_OF_DELAY: u32 = 100;
/// A phone's clock may be ahead of ours by so much.
const CLOCK_TOLERANCE: SignedDuration = SignedDuration::from_mins(10);
/// What is seen on arrival may be entered once the event is set up.
const TIME_BEFORE_EVENT: SignedDuration = SignedDuration::from_hours(7 * 24);

impl Event {
    /// Gives the players whom it concerns. Also replaces aliases in it by their present ids.
    pub(super) fn check(
        &self,
        action: &mut Action,
        now: Timestamp,
    ) -> Result<Vec<PlayerId>, Refusal> {
        self.place_absence(action);
        self.check_absence(action)?;
        let nobody = Ok(Vec::new());
        match action {
            Action::Observe { at: Some(at), .. } | Action::Scan { at: Some(at), .. }
                if at.duration_since(now) > CLOCK_TOLERANCE =>
            {
                Err(Refusal::FutureTime)
            }
            Action::Observe { at: Some(at), .. } | Action::Scan { at: Some(at), .. }
                if self.beginning(now).duration_since(*at) > TIME_BEFORE_EVENT =>
            {
                Err(Refusal::BeforeEvent)
            }
            Action::Observe {
                player_id: None,
                game_id: None,
                move_number: None,
                what: Observation::Other,
                ..
            }
            | Action::RemoveSource { .. }
            | Action::Admit { .. } => nobody,
            Action::Observe {
                player_id: None, ..
            } => Err(Refusal::NoteWithoutPlayer),
            Action::Observe {
                player_id: Some(player_id),
                game_id,
                move_number,
                ..
            } => {
                let player = self.known_entrant(player_id)?;
                if let Some(game_id) = game_id {
                    self.known_move(game_id, Some(player_id), *move_number)?;
                }
                Ok(vec![player])
            }
            Action::Scan {
                player_id,
                round,
                witness,
                ..
            } => {
                (witness.iter_mut()).try_for_each(|it| check_label(it, "witness"))?;
                check_round(*round)?;
                Ok(vec![self.known_entrant(player_id)?])
            }
            Action::Complain(form) => self.check_complaint(form),
            Action::AdvanceComplaint { number, state } => self.check_advance(*number, *state),
            Action::NameEvent { name } => check_label(name, "event").and(nobody),
            Action::SetTimeZone { name } => check_time_zone(name).and(nobody),
            Action::SetLanguage { tag } => check_language(tag).and(nobody),
            Action::SetRounds { section, rounds } => {
                (section.iter_mut()).try_for_each(|it| check_label(it, "section"))?;
                check_round(*rounds).and(nobody)
            }
            Action::Close { officers, .. } => {
                check_label(officers, "officers")?;
                match self.games_in_play().count() {
                    0 => nobody,
                    games => Err(Refusal::GamesInPlay { games }),
                }
            }
            Action::Watch { player_id, .. } => Ok(vec![self.known_entrant(player_id)?]),
            Action::SetRating { player_id, rating } => {
                let player = self.known_entrant(player_id)?;
                if rating.is_some_and(|it| !RATINGS.contains(&it)) {
                    let (least, most) = RATINGS.into_inner();
                    return Err(Refusal::BadRating { least, most });
                }
                Ok(vec![player])
            }
            Action::SecondOpinion { player_id } => Ok(vec![self.known_player(player_id)?]),
            Action::MatchEntry { player_id, entry } => {
                let player = self.known_player(player_id)?;
                (entry.iter()).try_for_each(|it| self.check_match(&player, it))?;
                Ok(vec![player])
            }
            Action::Merge { player_id, into } => {
                let players = vec![self.known_player(player_id)?, self.known_player(into)?];
                self.check_merge(player_id, into).and(Ok(players))
            }
            Action::Split { player_id, name } => self.check_split(player_id, name),
            Action::Exclude {
                game_id,
                player_id,
                from_move,
                to_move,
            } => {
                let player = player_id.as_mut().map(|it| self.known_player(it));
                let merged = self.known_move(game_id, player.transpose()?.as_ref(), *from_move)?;
                check_range(*from_move, *to_move)?;
                Ok(merged.players.iter().cloned().collect())
            }
            Action::EndGame { game_id } => match self.known_game(game_id)?.0 {
                game if game.state == GameState::Silent => {
                    Ok(game.merged.players.iter().cloned().collect())
                }
                _ => Err(Refusal::NotSilent),
            },
            // The Laws are no part of a player's record.
            Action::TickOff { .. } => nobody,
            Action::LimitDraws { after_move } => match after_move {
                None | Some(1..=MOST_MOVES) => nobody,
                Some(_) => Err(Refusal::BadMove { most: MOST_MOVES }),
            },
            Action::Undo {
                entry,
                stays_tested,
            } => {
                let undone = self.check_undo(*entry)?;
                *stays_tested = matches!(undone.action, Action::Observe { tested: true, .. })
                    && !self.awaits_figures(&undone.action);
                Ok(undone.player_ids.clone())
            }
            Action::Acknowledge { .. } | Action::Scoresheet { .. } => {
                unreachable!("checked elsewhere")
            }
            Action::AddSource { .. } | Action::AddPlayers { .. } => Err(Refusal::BelongsToSetUp),
            Action::HandOver {}
            | Action::ChangePeople {}
            | Action::ChangeSetUp {}
            | Action::ChangeMethod { .. }
            | Action::RemoveName {} => Err(Refusal::HasOwnRoute),
        }
    }

    /// The earliest sign of the event: a game's date, the arrival of its moves, or an entry of the log.
    fn beginning(&self, now: Timestamp) -> Timestamp {
        let games = || self.games().map(|(_, game)| &game.merged);
        let days = games().filter_map(|it| it.game.day());
        let days = days.filter_map(|day| Timestamp::from_second(i64::from(day) * 24 * 3600).ok());
        let logged = self.log().first().map(|entry| entry.at);
        let moved = games().map(|it| it.moved_at);
        days.chain(moved).chain(logged).fold(now, Timestamp::min)
    }

    /// The present id of a player, or of an entrant who is not paired yet.
    pub(super) fn known_entrant(&self, id: &mut PlayerId) -> Result<PlayerId, Refusal> {
        let as_player = self.known_player(id);
        (self.entrants().get(id)).map_or(as_player, |_| Ok(id.clone()))
    }

    /// The present id of a player of the feeds.
    fn known_player(&self, id: &mut PlayerId) -> Result<PlayerId, Refusal> {
        *id = self.current_id(id).clone();
        let identity = self.player(id).and(self.identity(id));
        identity.map(|_| id.clone()).ok_or(Refusal::NoSuchPlayer)
    }

    /// The game, and the number of its snapshot that has this id.
    pub(crate) fn known_game(&self, id: &GameId) -> Result<(&EventGame, usize), Refusal> {
        let number = self.snapshots().with_game_id(id);
        let found = number.and_then(|it| Some((self.game_of_snapshot(it)?, it)));
        found.ok_or(Refusal::NoSuchGame)
    }

    /// The game, if it is this player's and may have reached this move.
    pub(super) fn known_move(
        &self,
        id: &GameId,
        player: Option<&PlayerId>,
        number: Option<u32>,
    ) -> Result<&Merged, Refusal> {
        let (game, _) = self.known_game(id)?;
        let merged = &game.merged;
        let last = merged.game.move_number(merged.game.plies.len());
        // A broadcast may be behind the hall.
        let margin = if game.state == GameState::Ended {
            0
        } else {
            MOVES_OF_DELAY
        };
        if player.is_some_and(|player| merged.players.find(|seated| seated == player).is_none()) {
            Err(Refusal::NotInGame)
        } else if number.is_some_and(|number| number > last + margin) {
            Err(Refusal::MoveNotReached { last })
        } else {
            Ok(merged)
        }
    }

    fn check_merge(&self, player: &PlayerId, into: &PlayerId) -> Result<(), Refusal> {
        if player == into {
            return Err(Refusal::SamePlayer);
        }
        let games = |id: &PlayerId| {
            let ids = self.player(id).into_iter().flat_map(|it| &it.game_ids);
            ids.filter_map(|id| Some(&self.game(id)?.merged))
        };
        if let Some(shared) = games(player).find(|it| it.players.iter().any(|id| id == into)) {
            let game = GameLabel::of(&shared.game);
            return Err(Refusal::Opponents { game });
        }
        let fide_id = |id: &PlayerId| self.identity(id)?.fide_id;
        let opponent =
            |merged: &Merged, id: &PlayerId| merged.players.iter().find(|it| *it != id).cloned();
        let round = |game: &Game| Some((game.round_number()?, game.day(), game.speed));
        let at_once = |ours: &Merged, theirs: &Merged| {
            round(&ours.game).is_some()
                && round(&ours.game) == round(&theirs.game)
                && opponent(ours, player) != opponent(theirs, into)
        };
        let ids = fide_id(player).zip(fide_id(into));
        if let Some((first, second)) = ids.filter(|(first, second)| first != second)
            && let Some(merged) = games(player).find(|ours| games(into).any(|it| at_once(ours, it)))
        {
            let game = GameLabel::of(&merged.game);
            return Err(Refusal::TwoBoards {
                first,
                second,
                game,
            });
        }
        // Two relays may spell both players of one game differently.
        let mut clashes = games(player).filter(|ours| {
            games(into).any(|it| {
                at_once(ours, it)
                    && !Overlap::of(&ours.game, &it.game).second_keeps_first()
                    && !Overlap::of(&it.game, &ours.game).second_keeps_first()
            })
        });
        // A single clash of two like names may be a slip in a Round tag.
        let [ours, theirs] = [player, into].map(|id| Name::new(self.name_of(id).unwrap_or("")));
        match clashes.nth(usize::from(ours.resembles(&theirs))) {
            Some(merged) if ids.is_none() => Err(Refusal::PlayedAtOnce {
                game: GameLabel::of(&merged.game),
            }),
            _ => Ok(()),
        }
    }

    fn check_match(&self, id: &PlayerId, entry: &EntryName) -> Result<(), Refusal> {
        let mut lists = self.lists().in_use().rev();
        let entrant = lists.find_map(|(_, list)| entry.find_in(&list.roster));
        let entrant = entrant.ok_or(Refusal::NotListed)?;
        let mut others = self.player_ids().filter(|other| *other != id);
        let holder = others.find_map(|other| {
            let identity = self.identity(other)?;
            let is_certain = identity.is_exactly(entrant)
                || self.lists().ruling(identity, self.corrections()).is_some();
            (self.player(other)?.entrant.as_ref() == Some(entrant) && is_certain)
                .then(|| identity.name.clone())
        });
        holder.map_or(Ok(()), |holder| Err(Refusal::EntryTaken { holder }))
    }

    /// Gives the player, and last an id of theirs that does not go with the name.
    fn check_split(&self, player: &mut PlayerId, name: &String) -> Result<Vec<PlayerId>, Refusal> {
        let mut players = vec![self.known_player(player)?];
        let identity = (self.identity(player)).filter(|it| it.spellings.contains(name));
        let identity = identity.ok_or(Refusal::NotASpelling)?;
        let stays = |it: &str| it != name && identity.spellings.iter().any(|used| used == it);
        let other = (identity.ids.iter()).find(|id| self.spelling_of(id).is_some_and(stays));
        players.push(other.ok_or(Refusal::OnlySpelling)?.clone());
        players.dedup();
        Ok(players)
    }

    fn check_undo(&self, id: u64) -> Result<&LogEntry, Refusal> {
        let entry = self.logged(id).ok_or(Refusal::NoSuchEntry)?;
        match entry.action {
            _ if self.corrections().is_undone(id) => Err(Refusal::AlreadyUndone),
            Action::RemoveSource { .. } => Err(Refusal::AddSourceAgain),
            Action::Complain(_) | Action::AdvanceComplaint { .. } => {
                self.check_undo_of_step(id).and(Ok(entry))
            }
            Action::Acknowledge { .. }
            | Action::Admit { .. }
            | Action::ChangePeople {}
            | Action::ChangeSetUp {}
            | Action::ChangeMethod { .. }
            | Action::RemoveName {}
            | Action::Undo { .. } => Err(Refusal::CannotBeUndone),
            _ => Ok(entry),
        }
    }
}

/// Also gives the name its usual capitals.
fn check_time_zone(name: &mut String) -> Result<(), Refusal> {
    let zone = TimeZone::get(name.trim()).ok();
    let known = zone.as_ref().and_then(TimeZone::iana_name);
    *name = (known.map(str::to_owned)).ok_or(Refusal::UnknownTimeZone)?;
    Ok(())
}

fn check_language(tag: &mut String) -> Result<(), Refusal> {
    check_label(tag, "tag")?;
    let language: Language = tag.parse().map_err(|_| Refusal::UnknownLanguage {
        tag: tag.clone(),
        known: Language::offered().collect(),
    })?;
    *tag = language.into();
    Ok(())
}

fn check_round(round: u32) -> Result<(), Refusal> {
    match round {
        1..=MOST_ROUNDS => Ok(()),
        _ => Err(Refusal::BadRound { most: MOST_ROUNDS }),
    }
}

pub(super) fn check_range(from: Option<u32>, to: Option<u32>) -> Result<(), Refusal> {
    match from.zip(to) {
        Some((from, to)) if from > to => Err(Refusal::MovesReversed),
        _ => Ok(()),
    }
}

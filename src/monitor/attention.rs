//! What follows from a player's level: alerts, a place at the head of the queue, a second opinion.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};

use super::announcer::Finding;
use super::board::Board;
use super::{Announcement, Monitor, PlayerId};
use crate::model::{Field, Level};

/// Old rounds arrive in bursts. After so long without one, they are taken to be all in.
const LOADING_PAUSE: SignedDuration = SignedDuration::from_secs(5);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Attention {
    pub watched: bool,
    /// Watched or flagged.
    pub urgent: bool,
    pub second_opinion: bool,
}

impl Monitor {
    /// For a player whose standing has been worked out again, or who has vanished.
    pub(super) fn review(&mut self, id: &PlayerId, now: Timestamp) {
        self.published.players.insert(id.clone());
        let finding = self.finding(id).unwrap_or(Finding {
            corrected: true,
            ..Finding::default()
        });
        let before = self.announcer.level(id);
        let is_in_line = self.announcer.review(id, finding, now);
        let Some((player, identity)) = self.players.get_mut(id).zip(self.identities.get(id)) else {
            return;
        };
        let level = self.announcer.level(id);
        if is_in_line && (level != before || !player.standing.has_gap()) {
            player.standing.corrected = false;
        }
        let watched = self.overrides.is_watched(&identity.ids);
        let is_doubted = player.standing.peak() > Level::None
            || self.overrides.wants_second_opinion(&identity.ids);
        let attention = Attention {
            watched,
            urgent: watched || level.max(player.standing.alarm().level()) > Level::None,
            second_opinion: is_doubted && self.judging.second_model.is_some(),
        };
        if std::mem::replace(&mut player.attention, attention) != attention {
            self.dirty.games.extend(player.games.iter().cloned());
        }
    }

    fn finding(&self, id: &PlayerId) -> Option<Finding> {
        let player = self.players.get(id)?;
        let standing = &player.standing;
        let played = || {
            player
                .outings
                .iter()
                .filter(|outing| self.boards[&outing.game_id].has_moves())
        };
        let latest_scored = standing.latest_leg().and_then(|leg| played().nth(leg));
        let latest = played().next_back();
        Some(Finding {
            name: self.identities.get(id)?.name.clone(),
            alarm: standing.alarm(),
            signals: standing.signals(),
            rating: latest.and_then(|outing| outing.placing.rating_used),
            whereabouts: latest.map(|outing| self.whereabouts(&self.boards[&outing.game_id])),
            corrected: standing.corrected,
            model_notice: self.judging.notice(),
            has_gap: standing.has_gap(),
            provisional: standing.has_gap() && self.demand.has_workers(),
            whatever_the_field: latest_scored
                .filter(|outing| self.awaits_field(outing.stage))
                .map(|_| {
                    self.settings
                        .thresholds
                        .clearly_reached(&standing.signals())
                }),
            historic: latest_scored
                .is_some_and(|outing| !self.boards[&outing.game_id].merged.followed),
        })
    }

    fn awaits_field(&self, stage: u32) -> bool {
        self.settings.field_correction
            && self.demand.has_workers()
            && Field::is_possible_among(self.players.len())
            && self
                .rounds
                .being_analysed()
                .is_some_and(|round| round < stage)
    }

    /// The summary of old rounds, and the ends of games and rounds.
    pub(super) fn announce_the_rest(&mut self, now: Timestamp) {
        let is_quiet = self
            .loaded_at
            .is_none_or(|at| now.duration_since(at) > LOADING_PAUSE);
        let is_analysed = self.rounds.loading == 0 || !self.demand.has_workers();
        self.announcer
            .dispatch(is_quiet && is_analysed, self.rounds.loaded, now);
        let mut rounds = BTreeSet::new();
        for id in std::mem::take(&mut self.rounds.just_ended) {
            let Some(board) = self.boards.get(&id) else {
                continue;
            };
            rounds.extend(board.merged.game.round_number());
            let players = board.merged.players.iter();
            let ends: Vec<_> = players.filter_map(|id| self.game_end(id, board)).collect();
            ends.into_iter()
                .for_each(|end| self.announcer.announce(end));
        }
        for round in self
            .rounds
            .all()
            .filter(|round| round.in_play == 0 && rounds.contains(&round.number))
        {
            let open_alerts = self.announcer.flagged().len();
            self.announcer.announce(Announcement::RoundFinished {
                round: round.number,
                games: round.games,
                open_alerts,
            });
        }
    }

    fn game_end(&self, id: &PlayerId, board: &Board) -> Option<Announcement> {
        let attention = self.players.get(id)?.attention;
        let level = self.announcer.level(id);
        (attention.watched || level > Level::None).then_some(Announcement::GameEnded {
            player_id: id.clone(),
            player_name: self.identities.get(id)?.name.clone(),
            level,
            watched: attention.watched,
            whereabouts: self.whereabouts(board),
        })
    }
}

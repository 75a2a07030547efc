//! The first steps of `settle`: who the players are, which games there are, and in what order.

use std::collections::BTreeSet;
use std::mem::take;

use super::board::Board;
use super::games::{Merged, Version, merge};
use super::players::arrange;
use super::{GameId, Monitor, PlayerId};

impl Monitor {
    pub(super) fn identify(&mut self) {
        let changes = self.identities.settle();
        self.dirty.snapshots.extend(changes.snapshots);
        for id in changes.players {
            let current = self.identities.current(&id);
            if *current != id {
                self.announcer.transfer(&id, current);
            }
            let games = self.players.get(&id).map(|player| &player.games);
            self.dirty
                .games
                .extend(games.into_iter().flatten().cloned());
            self.dirty.careers.insert(id);
        }
    }

    pub(super) fn regroup(&mut self) {
        for number in take(&mut self.dirty.snapshots) {
            self.grouping
                .place(number, self.identities.players_on(number), &self.snapshots);
        }
        let (touched, groups) = self.grouping.regroup(&self.snapshots);
        let mut gone: BTreeSet<GameId> = touched
            .iter()
            .filter_map(|number| self.game_of.remove(number))
            .collect();
        for numbers in groups {
            let versions = numbers.iter().filter_map(|&number| self.version(number));
            let Some(merged) = merge(versions.collect()) else {
                continue;
            };
            let id = merged.ids[0].clone();
            gone.remove(&id);
            self.game_of
                .extend(numbers.into_iter().map(|number| (number, id.clone())));
            self.replace_game(id, Some(merged));
        }
        for id in gone {
            self.replace_game(id, None);
        }
    }

    fn version(&self, number: usize) -> Option<Version<'_>> {
        let held = &self.snapshots[number];
        let rank = self
            .settings
            .sources
            .iter()
            .position(|name| name == held.source());
        Some(Version {
            held,
            game: held.game()?,
            players: self.grouping.players(number)?,
            rank: rank.unwrap_or(usize::MAX),
        })
    }

    fn replace_game(&mut self, id: GameId, merged: Option<Merged>) {
        self.dirty.games.insert(id.clone());
        let merged = match (self.boards.get_mut(&id), merged) {
            (Some(board), Some(merged)) if board.merged.differs_only_in_moves(&merged) => {
                board.merged = merged;
                return;
            }
            (_, merged) => merged,
        };
        let old = self.boards.remove(&id);
        for player_id in old.iter().flat_map(|board| board.merged.players.iter()) {
            self.players
                .entry(player_id.clone())
                .or_default()
                .games
                .remove(&id);
            self.dirty.careers.insert(player_id.clone());
        }
        for player_id in merged.iter().flat_map(|merged| merged.players.iter()) {
            self.players
                .entry(player_id.clone())
                .or_default()
                .games
                .insert(id.clone());
            self.dirty.careers.insert(player_id.clone());
        }
        self.published.count_competitions(
            old.as_ref().map(|board| &*board.merged.game),
            merged.as_ref().map(|merged| &*merged.game),
        );
        let (card, second_card) = old.map_or((None, None), |old| (old.card, old.second_card));
        if let Some(merged) = merged {
            let placings = Default::default();
            self.boards.insert(
                id.clone(),
                Board {
                    merged,
                    placings,
                    card,
                    second_card,
                },
            );
        } else {
            card.into_iter()
                .for_each(|card| card.withdraw(&id, &mut self.demand));
            second_card
                .into_iter()
                .for_each(|card| card.withdraw(&id, self.second_demand()));
        }
    }

    pub(super) fn arrange_career(&mut self, id: &PlayerId) {
        self.dirty.standings.insert(id.clone());
        let Some(player) = self.players.get_mut(id) else {
            return;
        };
        let Some(identity) = self.identities.get(id).filter(|_| !player.games.is_empty()) else {
            self.players.remove(id);
            self.problems.forget_player(id);
            self.published.entrants_changed();
            self.dirty.fields = true;
            return;
        };
        let entries = self.lists.entries(identity);
        let games = player.games.iter().filter_map(|game_id| {
            let merged = &self.boards[game_id].merged;
            Some((merged, merged.players.find(|seated| seated == id)?))
        });
        player.outings = arrange(
            games.collect(),
            &entries,
            self.overrides.rating(&identity.ids),
        );
        player.entrant = entries.newest().next().cloned();
        player.birth_year = entries.newest().find_map(|entrant| entrant.birth_year);
        let entry = self
            .lists
            .entry_list()
            .and_then(|(index, _)| entries.in_list(index));
        let has_played = player
            .games
            .iter()
            .any(|id| !self.boards[id].merged.game.plies.is_empty());
        let entered_as = entry
            .filter(|_| has_played)
            .map(|entrant| entrant.name.clone());
        if std::mem::replace(&mut player.entered_as, entered_as) != player.entered_as {
            self.published.entrants_changed();
        }
        self.problems
            .of_player(id, identity, &entries, &player.outings);
        for outing in &player.outings {
            if let Some(board) = self.boards.get_mut(&outing.game_id)
                && std::mem::replace(&mut board.placings[outing.color], outing.placing)
                    != outing.placing
            {
                self.dirty.games.insert(outing.game_id.clone());
            }
        }
    }
}

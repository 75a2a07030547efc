//! Building the view. Only what has changed since the last one is built again.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::mem::take;
use std::sync::Arc;

use super::describe::{game_view, player_view};
use super::state::Parts;
use super::{EventView, GameView, ModelInfo, PlayerView, RoundView, Standings, entrants};
use crate::event::{GameId, PlayerId, UnseenEntrant};
use fairwatch_model::Level;

#[derive(Debug, Default)]
pub(super) struct Views {
    stale_games: BTreeSet<GameId>,
    stale_players: BTreeSet<PlayerId>,
    had_sections: bool,
    games: Arc<BTreeMap<GameId, Arc<GameView>>>,
    players: BTreeMap<PlayerId, Arc<PlayerView>>,
    ranking: Vec<Arc<PlayerView>>,
    /// Those who are paired and have made no move, and then those who are not paired.
    waiting: Arc<[Arc<PlayerView>]>,
    unpaired: BTreeMap<PlayerId, Arc<PlayerView>>,
    unseen: Option<Arc<[UnseenEntrant]>>,
    /// How often a game of each round has looked different.
    revisions: HashMap<Option<u32>, u64>,
}

impl Views {
    pub fn forget_game(&mut self, id: GameId) {
        self.stale_games.insert(id);
    }

    pub fn forget_player(&mut self, id: PlayerId) {
        self.stale_players.insert(id);
    }

    pub fn forget_unseen_if(&mut self, is_stale: bool) {
        self.unseen.take_if(|_| is_stale);
    }

    pub fn refresh(&mut self, parts: Parts<'_>) -> EventView {
        let event = parts.event;
        if std::mem::replace(&mut self.had_sections, event.has_sections()) != self.had_sections {
            self.stale_games
                .extend(event.games().map(|(id, _)| id.clone()));
            self.stale_players.extend(event.player_ids().cloned());
            self.unseen = None;
        }
        self.refresh_games(parts);
        self.refresh_players(parts);
        let rounds = parts.rounds.all().map(|round| RoundView {
            revision: *self.revisions.get(&Some(round.number)).unwrap_or(&0),
            ..*round
        });
        let unseen = self.unseen.get_or_insert_with(|| event.unseen().into());
        EventView {
            name: event.name().to_owned(),
            time_zone: event.time_zone().to_owned(),
            language: event.corrections().language(),
            standings: standings(parts, self.ranking.clone(), self.waiting.clone()),
            alerts: parts.announcer.sorted(),
            games: self.games.clone(),
            notices: parts.laws.notices(),
            draws_after_move: event.draws_after(),
            rounds: rounds.collect(),
            unseen: unseen.clone(),
            log: event.log().to_vec(),
            unrestricted_log: event.unrestricted_log(),
            model: parts.judges.main().model.clone(),
            thresholds: parts.settings.thresholds,
            base_rate: parts.settings.base_rate,
            aliases: [event.entrants().aliases().clone(), event.aliases()],
            undone: event.corrections().undone(),
        }
    }

    fn refresh_games(&mut self, parts: Parts<'_>) {
        for id in take(&mut self.stale_games) {
            let (old, new) = (self.games.get(&id).map(Arc::as_ref), game_view(parts, &id));
            if old == new.as_ref() {
                continue;
            }
            for view in old.into_iter().chain(&new) {
                *self.revisions.entry(view.whereabouts.round).or_default() += 1;
            }
            let games = Arc::make_mut(&mut self.games);
            match new {
                Some(new) => games.insert(id, new.into()),
                None => games.remove(&id),
            };
        }
    }

    fn refresh_players(&mut self, parts: Parts<'_>) {
        let mut has_changed = self.unseen.is_none();
        if has_changed {
            let mut old = take(&mut self.unpaired);
            for new in entrants::unpaired(parts.event) {
                let same = old.remove(&new.id).filter(|old| **old == new);
                self.unpaired
                    .insert(new.id.clone(), same.unwrap_or_else(|| new.into()));
            }
        }
        for id in take(&mut self.stale_players) {
            let new = player_view(parts, &id);
            if self.players.get(&id).map(Arc::as_ref) != new.as_ref() {
                has_changed = true;
                match new {
                    Some(new) => self.players.insert(id, new.into()),
                    None => self.players.remove(&id),
                };
            }
        }
        if has_changed {
            let (ranking, waiting): (_, Vec<_>) =
                self.players.values().cloned().partition(|it| it.games > 0);
            self.ranking = ranking;
            let unpaired = self.unpaired.values().cloned();
            self.waiting = waiting.into_iter().chain(unpaired).collect();
            let roi = |player: &PlayerView| player.figures.roi.unwrap_or(f64::NEG_INFINITY);
            self.ranking.sort_by(|a, b| {
                (Reverse(a.level).cmp(&Reverse(b.level)))
                    .then(roi(b).total_cmp(&roi(a)))
                    .then_with(|| (&a.name, a.fide_id).cmp(&(&b.name, b.fide_id)))
            });
        }
    }
}

fn standings(
    parts: Parts<'_>,
    players: Vec<Arc<PlayerView>>,
    entrants: Arc<[Arc<PlayerView>]>,
) -> Standings {
    let judge = parts.judges.main();
    let corrections = Vec::from_iter(players.iter().filter_map(|it| it.field_correction));
    let hundredths = |value: f64| (value * 100.0).round() / 100.0 + 0.0;
    let mean_correction = || hundredths(corrections.iter().sum::<f64>() / corrections.len() as f64);
    let judged = players.iter().filter(|it| it.not_judged.is_none());
    let honest_ambers =
        (parts.rates()).expected_honest(Level::Amber, judged.filter_map(|it| it.judged_as));
    let is_corrected = corrections.iter().any(|&it| it != 0.0);
    Standings {
        model: ModelInfo {
            id: judge.model.id.clone(),
            engine: judge.engine.clone(),
            judge: Some(judge.depth),
            notice: judge.notice(),
            field_correction: is_corrected.then(mean_correction),
        },
        games: parts.rounds.games(),
        pending_positions: parts.judges.pending(),
        expected_honest_ambers: honest_ambers.map(hundredths),
        problems: parts.event.problems(),
        laws: parts.laws.entries(),
        players,
        entrants,
    }
}

//! Building the view. Only what has changed since the last one is built again.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::mem::take;
use std::sync::Arc;

use super::players::competition;
use super::{
    Entrant, EventView, GameId, GameView, ModelInfo, Monitor, PlayerId, PlayerView, Standings,
};
use crate::game::Game;
use crate::model::Level;

/// With more event names than this, they name rounds or games rather than sections.
const MOST_SECTIONS: usize = 40;

#[derive(Debug, Default)]
pub(super) struct Published {
    /// To be built again.
    pub games: BTreeSet<GameId>,
    pub players: BTreeSet<PlayerId>,
    name: Option<String>,
    /// The number of games under each event name.
    competitions: BTreeMap<String, usize>,
    had_sections: bool,
    game_views: Arc<BTreeMap<GameId, Arc<GameView>>>,
    player_views: BTreeMap<PlayerId, Arc<PlayerView>>,
    ranking: Vec<Arc<PlayerView>>,
    unseen: Option<Arc<[Entrant]>>,
}

impl Published {
    pub fn name_from(&mut self, game: Option<&Arc<Game>>) {
        if self.name.is_none() {
            self.name = game.and_then(|game| competition(game)).cloned();
        }
    }

    pub fn entrants_changed(&mut self) {
        self.unseen = None;
    }

    pub fn count_competitions(&mut self, gone: Option<&Game>, come: Option<&Game>) {
        if let Some(name) = come.and_then(competition) {
            *self.competitions.entry(name.clone()).or_default() += 1;
        }
        if let Some(name) = gone.and_then(competition)
            && let Some(count) = self.competitions.get_mut(name)
        {
            *count -= 1;
            if *count == 0 {
                self.competitions.remove(name);
            }
        }
    }

    /// Whether the event names stand for sections, as where each has a broadcast of its own.
    pub fn has_sections(&self) -> bool {
        (2..=MOST_SECTIONS).contains(&self.competitions.len())
    }
}

impl Monitor {
    /// The configured name, else the event of the first game seen.
    pub fn name(&self) -> &str {
        let name = self.settings.name.as_ref().or(self.published.name.as_ref());
        name.map_or("Unnamed event", String::as_str)
    }

    /// The event as the last `settle` left it.
    pub fn view(&mut self) -> EventView {
        let has_sections = self.published.has_sections();
        if std::mem::replace(&mut self.published.had_sections, has_sections) != has_sections {
            self.published.games.extend(self.boards.keys().cloned());
            self.published.players.extend(self.players.keys().cloned());
        }
        self.refresh_games();
        self.refresh_players();
        let unseen = self
            .published
            .unseen
            .take()
            .unwrap_or_else(|| self.unseen());
        EventView {
            name: self.name().to_owned(),
            standings: self.standings(),
            alerts: self.announcer.sorted(),
            games: self.published.game_views.clone(),
            rounds: self.rounds.all().copied().collect(),
            unseen: self.published.unseen.insert(unseen).clone(),
            log: self.log.clone(),
            model: self.judging.model.clone(),
            thresholds: self.settings.thresholds,
            base_rate: self.settings.base_rate,
            aliases: self.identities.aliases(),
        }
    }

    /// The games that have begun and not ended.
    pub fn games_in_play(&self) -> impl Iterator<Item = &GameId> {
        self.rounds.in_play()
    }

    fn standings(&mut self) -> Standings {
        let players = self.published.ranking.clone();
        let corrections: Vec<f64> = players
            .iter()
            .filter_map(|player| player.field_correction)
            .collect();
        let hundredths = |value: f64| (value * 100.0).round() / 100.0 + 0.0;
        let is_corrected = corrections.iter().any(|&points| points != 0.0);
        let moves = players.iter().map(|player| player.figures.rated_moves);
        Standings {
            model: ModelInfo {
                id: self.judging.model.id.clone(),
                engine: self.judging.engine.clone(),
                judge: Some(self.judging.judge),
                notice: self.judging.notice(),
                field_correction: is_corrected.then(|| {
                    hundredths(corrections.iter().sum::<f64>() / corrections.len() as f64)
                }),
            },
            games: self.rounds.games(),
            pending_positions: self.demand.pending(),
            expected_honest_ambers: hundredths(
                self.judging
                    .model
                    .error_rates
                    .expected_honest(Level::Amber, moves),
            ),
            problems: self.problems.list(),
            players,
        }
    }

    fn refresh_games(&mut self) {
        for id in take(&mut self.published.games) {
            let new = self.boards.get(&id).and_then(|board| self.game_view(board));
            let old = self.published.game_views.get(&id);
            if old.map(Arc::as_ref) == new.as_ref() {
                continue;
            }
            for view in old.map(Arc::as_ref).into_iter().chain(&new) {
                self.rounds.revise(view.whereabouts.round);
            }
            let views = Arc::make_mut(&mut self.published.game_views);
            match new {
                Some(new) => views.insert(id, new.into()),
                None => views.remove(&id),
            };
        }
    }

    fn refresh_players(&mut self) {
        let mut changed = false;
        for id in take(&mut self.published.players) {
            let new = self
                .players
                .get(&id)
                .and_then(|player| self.player_view(&id, player));
            let views = &mut self.published.player_views;
            if views.get(&id).map(Arc::as_ref) != new.as_ref() {
                changed = true;
                match new {
                    Some(new) => views.insert(id, new.into()),
                    None => views.remove(&id),
                };
            }
        }
        if changed {
            let mut ranking: Vec<_> = self.published.player_views.values().cloned().collect();
            let roi = |player: &PlayerView| player.figures.roi.unwrap_or(f64::NEG_INFINITY);
            ranking.sort_by(|a, b| {
                let by_level = Reverse(a.level).cmp(&Reverse(b.level));
                by_level
                    .then(roi(b).total_cmp(&roi(a)))
                    .then_with(|| (&a.name, a.fide_id).cmp(&(&b.name, b.fide_id)))
            });
            self.published.ranking = ranking;
        }
    }

    fn unseen(&self) -> Arc<[Entrant]> {
        let seen: HashSet<&String> = self
            .players
            .values()
            .filter_map(|player| player.entered_as.as_ref())
            .collect();
        let entrants = self
            .lists
            .entry_list()
            .into_iter()
            .flat_map(|(_, roster)| roster.entrants());
        let unseen = entrants
            .filter(|entrant| !seen.contains(&entrant.name))
            .map(|entrant| Entrant {
                name: entrant.name.clone(),
                fide_id: entrant.fide_id,
                rating: entrant.rating(None),
                results: entrant.results.clone(),
            });
        unseen.collect()
    }
}

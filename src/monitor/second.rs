//! Second opinions: a doubted player's ended games before a deeper judge, or another engine.
//! They are the same moves again, so they never count towards an alert.

use std::collections::HashMap;

use super::board::{Board, Player, age, legs};
use super::scoring::{Bench, Demand, Fields, Scorecard, Standing, Terms};
use super::{GameId, JobChange, Monitor, SecondOpinion};
use crate::analysis::{Findings, JobId, Library, PositionKey, Priority};
use crate::model::Level;

/// Another engine's analysis, kept where no first opinion can reach it.
#[derive(Debug)]
pub(super) struct SecondEngine {
    library: Library,
    given_up: HashMap<JobId, String>,
    demand: Demand,
}

impl Default for SecondEngine {
    fn default() -> Self {
        Self {
            library: Library::default(),
            given_up: HashMap::new(),
            demand: Demand::new(true),
        }
    }
}

impl Monitor {
    /// What the second engine found, now or in an earlier run. Says whether it was news.
    pub fn handle_second_findings(&mut self, key: PositionKey, findings: Findings) -> bool {
        let profile = findings.profile();
        self.dirty
            .games
            .extend(self.second_engine.demand.fulfil(JobId { key, profile }));
        self.second_engine.library.insert(key, findings)
    }

    pub fn handle_second_failure(&mut self, id: JobId, reason: String) {
        self.dirty
            .games
            .extend(self.second_engine.demand.fulfil(id));
        self.second_engine.given_up.insert(id, reason);
    }

    /// For the second engine. A deeper judge's jobs go with the others.
    pub fn poll_second_jobs(&mut self) -> Vec<JobChange> {
        self.second_engine.demand.take_changes()
    }

    pub(super) fn second_demand(&mut self) -> &mut Demand {
        match self.judging.second_engine() {
            Some(_) => &mut self.second_engine.demand,
            None => &mut self.demand,
        }
    }

    /// Keeps a game's second card in step with its first.
    pub(super) fn score_again(&mut self, id: &GameId) {
        let terms = self
            .boards
            .get(id)
            .and_then(|board| self.second_terms(board));
        let old = self
            .boards
            .get_mut(id)
            .and_then(|board| board.second_card.take());
        if terms.is_some() || old.is_some() {
            self.dirty
                .standings
                .extend(self.boards[id].merged.players.clone());
        }
        let Some((terms, model)) = terms.zip(self.judging.second_model.as_deref()) else {
            return old
                .into_iter()
                .for_each(|card| card.withdraw(id, self.second_demand()));
        };
        self.epoch += 1;
        let mut bench = Bench {
            model,
            judge: model.judge,
            ..self.bench()
        };
        if self.judging.second_engine().is_some() {
            bench.library = &self.second_engine.library;
            bench.given_up = &self.second_engine.given_up;
        }
        let mut card = Scorecard::renewed(old, terms, self.epoch);
        card.update(bench);
        card.declare(id, self.second_demand());
        self.boards
            .entry(id.clone())
            .and_modify(|board| board.second_card = Some(card));
    }

    /// Of an ended game, the moves of whichever side is in doubt.
    fn second_terms(&self, board: &Board) -> Option<Terms> {
        let first = board.card.as_ref()?.terms();
        let is_doubted = |id| {
            self.players
                .get(id)
                .is_some_and(|player: &Player| player.attention.second_opinion)
        };
        let doubted = board.merged.players.as_ref().map(is_doubted);
        let is_left_out = |index: &usize| {
            !doubted[first.game.mover(*index)] || first.excluded.binary_search(index).is_ok()
        };
        (first.ended && (doubted.white || doubted.black)).then(|| Terms {
            excluded: (0..first.game.plies.len()).filter(is_left_out).collect(),
            priority: Priority::SecondOpinion,
            ..first.clone()
        })
    }

    /// It has no correction for the field, since nobody else is judged this way.
    pub(super) fn second_opinion(&self, player: &Player) -> Option<SecondOpinion> {
        let model = self
            .judging
            .second_model
            .as_ref()
            .filter(|_| player.attention.second_opinion)?;
        let legs = legs(player, &self.boards, |board| board.second_card.as_ref());
        let (mut standing, fields) = (Standing::default(), Fields::default());
        standing.add_up(&legs, age(player, &self.boards), model);
        standing.fold(&legs, &fields, model, &self.settings.thresholds);
        let (tally, allowance) = standing.tally(&legs, &fields, model);
        let figures = tally.summary(model, &allowance);
        let is_whole =
            !standing.has_gap() && figures.rated_moves >= self.settings.thresholds.min_moves;
        let is_flagged = |standing: &Standing| standing.alarm().level() > Level::None;
        Some(SecondOpinion {
            model_id: model.id.clone(),
            pending_positions: legs
                .iter()
                .map(|leg| leg.card.progress(leg.color).waiting)
                .sum(),
            figures,
            level: standing.alarm().level(),
            agrees: is_whole.then(|| is_flagged(&standing) == is_flagged(&player.standing)),
        })
    }
}

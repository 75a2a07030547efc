//! A place in a player's scored moves, from which a fold carries on.

use shakmaty::Color;

use super::scorecard::{Mark, Scorecard};
use crate::model::ScoredMove;

/// One of a player's games, of those that have moves.
#[derive(Debug, Clone, Copy)]
pub struct Leg<'a> {
    pub card: &'a Scorecard,
    pub color: Color,
    /// The highest round that the player has reached with this game.
    pub stage: u32,
}

pub(super) enum Step<'a> {
    /// The leg with this index begins.
    Game(usize),
    Move(usize, &'a ScoredMove),
}

#[derive(Debug, Default)]
pub(super) struct Walk {
    visits: Vec<Visit>,
}

#[derive(Debug)]
struct Visit {
    /// No two cards share one.
    epoch: u64,
    color: Color,
    plies: usize,
}

impl Walk {
    /// Whether all that was passed is still there, unchanged and with nothing new in between.
    pub fn holds(&self, legs: &[Leg<'_>]) -> bool {
        self.visits.len() <= legs.len()
            && self
                .visits
                .iter()
                .zip(legs)
                .enumerate()
                .all(|(index, (visit, leg))| {
                    (visit.epoch, visit.color) == (leg.card.epoch, leg.color)
                        && (visit.plies == leg.card.marks.len() || index + 1 == self.visits.len())
                })
    }

    /// Goes on to the first move that waits for analysis. Says whether there is none.
    pub fn advance<'a>(&mut self, legs: &[Leg<'a>], mut take: impl FnMut(Step<'a>)) -> bool {
        for (index, leg) in legs
            .iter()
            .enumerate()
            .skip(self.visits.len().saturating_sub(1))
        {
            if index == self.visits.len() {
                self.visits.push(Visit {
                    epoch: leg.card.epoch,
                    color: leg.color,
                    plies: 0,
                });
                take(Step::Game(index));
            }
            let visit = &mut self.visits[index];
            for mark in &leg.card.marks[visit.plies..] {
                match mark {
                    _ if leg.card.terms().game.mover(visit.plies) != leg.color => {}
                    Mark::Waiting { .. } => return false,
                    Mark::Scored(score) => take(Step::Move(index, score)),
                    Mark::Exempt | Mark::Failed(_) => {}
                }
                visit.plies += 1;
            }
        }
        true
    }

    /// The scored moves beyond this place.
    pub fn look_ahead<'a>(&self, legs: &[Leg<'a>], mut take: impl FnMut(Step<'a>)) {
        for (index, leg) in legs
            .iter()
            .enumerate()
            .skip(self.visits.len().saturating_sub(1))
        {
            let from = self.visits.get(index).map(|visit| visit.plies);
            if from.is_none() {
                take(Step::Game(index));
            }
            for score in leg.card.scored_by(leg.color, from.unwrap_or(0)) {
                take(Step::Move(index, score));
            }
        }
    }
}

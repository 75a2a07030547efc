//! One game's moves, scored as far as they have settled.
//!
//! Even the last move's loss would tell the opponent of a blunder. So of an unsettled ply we ask
//! only whether its position has been searched, never what the search found.

use std::collections::HashMap;
use std::sync::Arc;

use shakmaty::{ByColor, Chess, Color, Position};

use super::demand::{Demand, Need, Needs};
use crate::analysis::{AnalysisFen, JobId, Judge, Library, PositionKey, Priority, Profile};
use crate::game::Game;
use crate::model::{Book, Exemption, FIRST_MOVE, LAST_MOVE, Model, Reading, ScoredMove, Turn};
use crate::monitor::{GameId, ScoredPly};

/// A move counts once so many plies follow it, or its game has ended.
const SETTLING_PLIES: usize = 4;

/// All that a move is scored with.
#[derive(Clone, Copy)]
pub struct Bench<'a> {
    pub model: &'a Model,
    pub judge: Judge,
    pub book: &'a Book,
    pub library: &'a Library,
    /// Searches that failed for good, with the reason.
    pub given_up: &'a HashMap<JobId, String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Terms {
    pub game: Arc<Game>,
    pub ended: bool,
    /// No move has come for long. That is no end: the feed or the clock may be at fault.
    pub silent: bool,
    pub ratings: ByColor<Option<u16>>,
    /// Indexes of plies, in order.
    pub excluded: Vec<usize>,
    pub priority: Priority,
}

#[derive(Debug, Clone)]
pub(super) enum Mark {
    Exempt,
    Waiting {
        id: JobId,
        position: u16,
    },
    /// The analysis could not be had.
    Failed(Option<JobId>),
    Scored(Arc<ScoredMove>),
}

/// Of one side's settled moves.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Progress {
    pub scored: usize,
    pub waiting: usize,
}

#[derive(Debug)]
pub struct Scorecard {
    terms: Terms,
    /// One for each settled ply.
    pub(super) marks: Vec<Mark>,
    /// Changes whenever a mark that was given is taken back.
    pub(super) epoch: u64,
    progress: ByColor<Progress>,
    needs: Needs,
    /// The needs as the demand last heard them, if they have changed since.
    told: Option<Needs>,
}

impl Scorecard {
    /// A card on these terms, with those of the old one's marks that they leave valid.
    /// `epoch` must be one that no card has had.
    pub fn renewed(old: Option<Self>, terms: Terms, epoch: u64) -> Self {
        let Some(mut card) = old else {
            return Self {
                terms,
                marks: Vec::new(),
                epoch,
                progress: ByColor::default(),
                needs: Needs::new(),
                told: None,
            };
        };
        card.set_terms(terms, epoch);
        card
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    fn set_terms(&mut self, terms: Terms, epoch: u64) {
        let (old, new) = (&self.terms, &terms);
        let plies = old.game.plies.iter().zip(&new.game.plies);
        let is_judged_alike = (old.ratings, old.game.pace, old.game.scorable)
            == (new.ratings, new.game.pace, new.game.scorable)
            && old.game.start == new.game.start;
        let stands = |index: &usize| old.excludes(*index) == new.excludes(*index);
        let same = plies
            .take_while(|(old, new)| is_judged_alike && old == new)
            .count();
        // The opening never counts, so clocks that are read anew in it disturb nobody's sums.
        let is_opening = |index: &usize| {
            [old, new]
                .iter()
                .all(|terms| terms.game.move_number(*index) < FIRST_MOVE)
        };
        let kept = (0..new.settled())
            .take_while(|index| is_opening(index) || *index < same && stands(index))
            .count();
        if kept < self.marks.len() {
            self.epoch = epoch;
        }
        self.marks.truncate(kept);
        self.terms = terms;
    }

    /// Scores what can be scored, and notes the searches that are missing.
    pub fn update(&mut self, bench: Bench<'_>) {
        let terms = &self.terms;
        let mut board = Replay::new(&terms.game);
        let mut needs = Needs::new();
        let mut need = |id: JobId, position: usize, played: bool| {
            let priority = terms.priority;
            needs.entry(id).or_insert(Need {
                position,
                priority,
                played,
            });
        };
        self.progress = ByColor::default();
        self.marks.reserve_exact(terms.settled() - self.marks.len());
        for index in 0..terms.settled() {
            match self.marks.get(index) {
                None => self.marks.push(mark(terms, index, &mut board, bench)),
                Some(Mark::Waiting { id, .. }) if !bench.lacks(*id) => {
                    self.marks[index] = mark(terms, index, &mut board, bench);
                }
                Some(_) => {}
            }
            let progress = &mut self.progress[terms.game.mover(index)];
            progress.scored += usize::from(matches!(self.marks[index], Mark::Scored(_)));
            if let Mark::Waiting { id, position } = self.marks[index] {
                progress.waiting += 1;
                need(id, position.into(), true);
            }
        }
        let plies = terms.game.plies.len();
        for index in terms.settled()..plies + usize::from(!terms.ended) {
            if terms.may_count(index, &mut board, bench.book) {
                let (key, profile) = (board.key(index), Profile::Standard);
                if bench.lacks(JobId { key, profile }) {
                    need(JobId { key, profile }, index, index < plies);
                }
            }
        }
        let before = std::mem::replace(&mut self.needs, needs);
        self.told.get_or_insert(before);
    }

    /// Tells the demand what the last `update` found missing.
    pub fn declare(&mut self, id: &GameId, demand: &mut Demand) {
        if let Some(told) = self.told.take() {
            let mut board = Replay::new(&self.terms.game);
            demand.revise(id, &told, &self.needs, |index| {
                AnalysisFen::of(board.at(index))
            });
        }
    }

    pub fn withdraw(mut self, id: &GameId, demand: &mut Demand) {
        self.told.get_or_insert(std::mem::take(&mut self.needs));
        self.declare(id, demand);
    }

    /// Settled moves that wait for analysis.
    pub fn waiting(&self) -> usize {
        self.progress.iter().map(|side| side.waiting).sum()
    }

    pub fn progress(&self, color: Color) -> Progress {
        self.progress[color]
    }

    /// While this stays the same, so does all that the game gives to that side's standing.
    pub fn gist(&self, color: Color) -> impl PartialEq + use<> {
        (self.epoch, self.progress[color], self.terms.ratings)
    }

    /// The plies whose analysis could not be had, each with the reason.
    pub fn failures<'a>(&'a self, bench: Bench<'a>) -> impl Iterator<Item = (usize, &'a str)> {
        self.marks
            .iter()
            .enumerate()
            .filter_map(move |(index, mark)| {
                let Mark::Failed(id) = mark else { return None };
                let reason = id.and_then(|id| bench.given_up.get(&id));
                Some((
                    index,
                    reason.map_or(Exemption::BadAnalysis.reason(), String::as_str),
                ))
            })
    }

    /// One side's scored moves from a ply on.
    pub fn scored_by(
        &self,
        color: Color,
        from: usize,
    ) -> impl DoubleEndedIterator<Item = &ScoredMove> {
        let marks = self.marks.iter().enumerate().skip(from);
        marks.filter_map(move |(index, mark)| match mark {
            Mark::Scored(score) if self.terms.game.mover(index) == color => Some(&**score),
            _ => None,
        })
    }

    /// What may be shown move by move: nothing, until the game has ended.
    pub fn disclosed(&self) -> Vec<ScoredPly> {
        let marks = self.marks.iter().enumerate().filter(|_| self.terms.ended);
        let scored = marks.filter_map(|(index, mark)| match mark {
            Mark::Scored(score) => Some(ScoredPly {
                index,
                score: score.clone(),
            }),
            _ => None,
        });
        scored.collect()
    }
}

impl Terms {
    fn settled(&self) -> usize {
        let held_back = if self.ended { 0 } else { SETTLING_PLIES };
        self.game.plies.len().saturating_sub(held_back)
    }

    fn excludes(&self, index: usize) -> bool {
        self.excluded.binary_search(&index).is_ok()
    }

    /// As far as can be told without an engine; `index` may be that of the move to come.
    fn may_count(&self, index: usize, board: &mut Replay<'_>, book: &Book) -> bool {
        let game = &*self.game;
        if !(FIRST_MOVE..=LAST_MOVE).contains(&game.move_number(index))
            || !game.scorable
            || self.excludes(index)
        {
            return false;
        }
        let position = board.at(index);
        if index == game.plies.len() {
            return position.legal_moves().len() > 1;
        }
        Turn {
            game,
            index,
            position,
        }
        .exemption(book)
        .is_none()
    }
}

impl Bench<'_> {
    fn lacks(&self, id: JobId) -> bool {
        let judge = if id.profile == Profile::Standard {
            Judge::Fast
        } else {
            self.judge
        };
        !self.library.has(id.key, judge) && !self.given_up.contains_key(&id)
    }
}

fn mark(terms: &Terms, index: usize, board: &mut Replay<'_>, bench: Bench<'_>) -> Mark {
    if !terms.may_count(index, board, bench.book) {
        return Mark::Exempt;
    }
    let (game, position) = (&*terms.game, &board.at(index).clone());
    let [before, after] = [index, index + 1].map(|at| {
        let key = board.key(at);
        let evaluation = bench.library.evaluation(key, bench.judge);
        evaluation.map_err(|profile| (JobId { key, profile }, at as u16))
    });
    let rating = terms.ratings[game.mover(index)].map(f64::from);
    match bench.model.read(
        &Turn {
            game,
            index,
            position,
        },
        before.as_ref().ok(),
        after.as_ref().ok(),
        rating,
    ) {
        Reading::Scored(score) => Mark::Scored(score.into()),
        Reading::Exempt(Exemption::BadAnalysis) => Mark::Failed(None),
        Reading::Exempt(_) => Mark::Exempt,
        Reading::Waiting => match before.and(after) {
            Err((id, position)) if bench.lacks(id) => Mark::Waiting { id, position },
            missing => Mark::Failed(missing.err().map(|(id, _)| id)),
        },
    }
}

/// A game's positions, cheap to visit in order.
struct Replay<'a> {
    game: &'a Game,
    index: usize,
    position: Chess,
    key: Option<PositionKey>,
}

impl<'a> Replay<'a> {
    fn new(game: &'a Game) -> Self {
        Self {
            game,
            index: 0,
            position: game.start.clone(),
            key: None,
        }
    }

    fn at(&mut self, index: usize) -> &Chess {
        if index < self.index {
            *self = Self::new(self.game);
        }
        for ply in &self.game.plies[self.index..index] {
            self.position.play_unchecked(ply.played);
            self.key = None;
        }
        self.index = index;
        &self.position
    }

    fn key(&mut self, index: usize) -> PositionKey {
        self.at(index);
        *self
            .key
            .get_or_insert_with(|| PositionKey::of(&self.position))
    }
}

//! One player's sums and assessment. New moves are added on; a correction starts them afresh.

use std::sync::Arc;

use serde::Serialize;

use super::cursor::{Cursor, ScoredSide, Step};
use super::field::{FieldEntries, Fields};
use super::{Assessment, Assessor, Conditions, NotJudged, ScreeningSettings};
use fairwatch_model::{Adjustments, FieldEntry, Level, Model, ScoredMove, Summary, Tally};

/// The length of the `recent` window: about four games.
const RECENT_MOVES: usize = 100;

#[derive(Debug)]
pub struct Standing {
    /// All but the field's correction.
    own: Adjustments,
    sums: Sums,
    fold: Fold,
    /// A correction has changed moves that were already assessed, and no alert shows it yet.
    pub is_corrected: bool,
}

/// The figures of a player's latest game, and of their latest moves.
#[derive(Debug, Clone, Default, PartialEq, Serialize, ts_rs::TS)]
pub struct Windows {
    pub game: Summary,
    pub recent: Summary,
}

/// What does not depend on the rest of the field, and goes into its correction.
#[derive(Debug, Default)]
struct Sums {
    cursor: Cursor,
    tally: Tally,
    entries: FieldEntries,
}

#[derive(Debug)]
struct Fold {
    cursor: Cursor,
    assessor: Assessor,
    /// For each game reached.
    adjustments: Vec<Adjustments>,
    /// After each of those but the last.
    earlier: Vec<Arc<Assessment>>,
    /// The game of the last move assessed.
    latest: Option<usize>,
    has_gap: bool,
}

impl Fold {
    fn new(settings: &ScreeningSettings) -> Self {
        Self {
            cursor: Cursor::default(),
            assessor: Assessor::new(settings),
            adjustments: Vec::new(),
            earlier: Vec::new(),
            latest: None,
            has_gap: false,
        }
    }
}

impl Standing {
    pub(super) fn new(settings: &ScreeningSettings) -> Self {
        Self {
            own: Adjustments::default(),
            sums: Sums::default(),
            fold: Fold::new(settings),
            is_corrected: false,
        }
    }

    /// Up to the first move that waits for analysis.
    pub fn assessment(&self) -> Assessment {
        let mut assessment = self.fold.assessor.assessment().clone();
        if self.has_gap() && assessment.not_judged == Some(NotJudged::TooFewMoves) {
            assessment.not_judged = Some(NotJudged::AwaitsAnalysis);
        }
        assessment
    }

    /// After so many games, or as far as the assessment has got.
    pub fn assessment_after(&self, games: usize) -> Arc<Assessment> {
        match games.checked_sub(1).map(|last| self.fold.earlier.get(last)) {
            None => Arc::default(),
            Some(None) => self.assessment().into(),
            Some(Some(earlier)) => earlier.clone(),
        }
    }

    /// The level, and the highest so far.
    pub fn levels(&self) -> (Level, Level) {
        let assessment = self.fold.assessor.assessment();
        (assessment.level, assessment.peak_level)
    }

    pub fn certain_level(&self) -> Level {
        self.fold.assessor.certain_level()
    }

    /// Counts the player's games that have moves, from 0.
    pub fn latest_assessed_game(&self) -> Option<usize> {
        self.fold.latest
    }

    /// Whether the assessment stops short of a move that waits for analysis.
    pub fn has_gap(&self) -> bool {
        self.fold.has_gap
    }

    pub(super) fn field_entries(&self) -> &FieldEntries {
        &self.sums.entries
    }

    /// The first half of an update, to be done for everyone before the fields are. Says whether a
    /// correction made it start afresh.
    pub(super) fn add_up(
        &mut self,
        sides: &[ScoredSide<'_>],
        own: Adjustments,
        model: &Model,
        settings: &ScreeningSettings,
    ) -> bool {
        let mut rounds = self.sums.entries.0.iter().zip(sides);
        let has_same_rounds = rounds.all(|(&(round, _), side)| round == side.round_reached);
        let is_afresh =
            own != self.own || !has_same_rounds || !self.sums.cursor.is_valid_for(sides);
        if is_afresh {
            *self = Self {
                own,
                is_corrected: true,
                ..Self::new(settings)
            };
        }
        let Sums {
            cursor,
            tally,
            entries,
        } = &mut self.sums;
        cursor.advance(sides, |step| match step {
            Step::Game(index) => {
                entries.note(tally.rated(), own, model);
                entries
                    .0
                    .push((sides[index].round_reached, FieldEntry::default()));
                tally.start_game(model);
            }
            Step::Move(_, score) => tally.add(model, score),
        });
        entries.note(tally.rated(), own, model);
        is_afresh
    }

    /// After the fields have changed: starts the assessment afresh if that touches its games.
    pub(super) fn check_adjustments(&mut self, fields: &Fields, settings: &ScreeningSettings) {
        let mut games = self.sums.entries.0.iter().zip(&self.fold.adjustments);
        if !games.all(|(&(round, _), then)| self.adjustments(round, fields) == *then) {
            self.is_corrected |= self.fold.assessor.assessment().peak_level > Level::None;
            self.fold = Fold::new(settings);
        }
    }

    /// The second half: the assessor is given the moves that it has not seen.
    pub(super) fn assess(&mut self, sides: &[ScoredSide<'_>], fields: &Fields, model: &Model) {
        let reached = self.fold.adjustments.len();
        let new = sides.iter().skip(reached);
        let new: Vec<_> = new
            .map(|it| self.adjustments(it.round_reached, fields))
            .collect();
        let fold = &mut self.fold;
        fold.has_gap = !fold.cursor.advance(sides, |step| match step {
            Step::Game(index) => {
                let so_far = || fold.assessor.assessment().clone().into();
                fold.earlier.extend((index > 0).then(so_far));
                let conditions = Conditions {
                    is_rated: sides[index].card.inputs().ratings[sides[index].color].is_some(),
                    adjustments: new[index - reached],
                };
                fold.adjustments.push(conditions.adjustments);
                fold.assessor.start_game(model, conditions);
            }
            Step::Move(index, score) => {
                if let Some(rated) = &score.rated {
                    fold.assessor.add(model, rated);
                    fold.latest = Some(index);
                }
            }
        });
    }

    pub(super) fn adjustments(&self, round_reached: u32, fields: &Fields) -> Adjustments {
        fields.adjustments(self.own, &self.sums.entries, round_reached)
    }

    /// Of every scored move, also those beyond a gap.
    pub(super) fn tally(&self, sides: &[ScoredSide<'_>], model: &Model) -> Tally {
        let mut tally = self.sums.tally.clone();
        self.sums.cursor.look_ahead(sides, |step| match step {
            Step::Game(_) => tally.start_game(model),
            Step::Move(_, score) => tally.add(model, score),
        });
        tally.recount_pools(sides.iter().filter_map(|side| side.moves_from(0).next()));
        tally
    }
}

impl Windows {
    pub fn new(sides: &[ScoredSide<'_>], model: &Model, adjustments: &Adjustments) -> Self {
        let mut recent: Vec<Vec<&ScoredMove>> = Vec::new();
        let mut room = RECENT_MOVES;
        for side in sides.iter().rev() {
            let mut moves: Vec<_> = side.moves_from(0).rev().take(room).collect();
            moves.reverse();
            room -= moves.len();
            recent.push(moves);
            if room == 0 {
                break;
            }
        }
        let game = sides.last().map(|side| side.moves_from(0));
        Self {
            game: Tally::of_games(model, game).summary(model, adjustments),
            recent: Tally::of_games(model, recent.into_iter().rev()).summary(model, adjustments),
        }
    }
}

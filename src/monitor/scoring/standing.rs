//! A player's sums and level. New moves are added on; a correction starts them afresh.

use super::Fields;
use super::walk::{Leg, Step, Walk};
use crate::model::{
    Alarm, Allowance, FieldEntry, Level, Lookout, Model, ScoredMove, Signals, Tally, Thresholds,
};
use crate::monitor::Windows;

/// The length of the `recent` window: about four games.
const RECENT_MOVES: usize = 100;

#[derive(Debug, Default)]
pub struct Standing {
    age: Option<u8>,
    sums: Sums,
    fold: Fold,
    /// A correction has changed moves that were already folded. Cleared by whoever announces.
    pub corrected: bool,
}

/// What does not depend on the rest of the field, and goes into its correction.
#[derive(Debug, Default)]
struct Sums {
    walk: Walk,
    tally: Tally,
    /// After each game reached: its stage, and the player's part in the field so far.
    entries: Vec<(u32, FieldEntry)>,
}

#[derive(Debug, Default)]
struct Fold {
    walk: Walk,
    lookout: Lookout,
    alarm: Alarm,
    peak: Level,
    /// For each game reached.
    games: Vec<Checkpoint>,
    signals: Signals,
    /// The leg of the last move folded.
    latest: Option<usize>,
    has_gap: bool,
}

/// The fold after a game.
#[derive(Debug, Clone, Copy, Default)]
pub struct Checkpoint {
    allowance: Allowance,
    pub roi: Option<f64>,
    pub alarm: Alarm,
    pub peak: Level,
}

impl Standing {
    pub fn alarm(&self) -> Alarm {
        self.fold.alarm
    }

    pub fn peak(&self) -> Level {
        self.fold.peak
    }

    pub fn signals(&self) -> Signals {
        self.fold.signals
    }

    pub fn latest_leg(&self) -> Option<usize> {
        self.fold.latest
    }

    /// Whether the level stops short of a move that waits for analysis.
    pub fn has_gap(&self) -> bool {
        self.fold.has_gap
    }

    /// After so many games, or as far as the fold has got.
    pub fn after(&self, legs: usize) -> Checkpoint {
        self.fold
            .games
            .iter()
            .take(legs)
            .next_back()
            .copied()
            .unwrap_or_default()
    }

    /// The player's part in the field, from the rounds before this one.
    pub fn entry_before(&self, round: u32) -> FieldEntry {
        let earlier = self
            .sums
            .entries
            .partition_point(|&(stage, _)| stage < round);
        self.sums.entries[..earlier]
            .last()
            .map(|&(_, entry)| entry)
            .unwrap_or_default()
    }

    /// The first half of an update, to be done for everyone before the fields are.
    pub fn add_up(&mut self, legs: &[Leg<'_>], age: Option<u8>, model: &Model) {
        let stages = self.sums.entries.iter().zip(legs);
        let same_stages = stages
            .into_iter()
            .all(|(&(stage, _), leg)| stage == leg.stage);
        if age != self.age || !same_stages || !self.sums.walk.holds(legs) {
            *self = Self {
                age,
                corrected: true,
                ..Self::default()
            };
        }
        let Sums {
            walk,
            tally,
            entries,
        } = &mut self.sums;
        let note = |tally: &Tally, entries: &mut Vec<(u32, FieldEntry)>| {
            if let Some((_, entry)) = entries.last_mut() {
                *entry = tally.field_entry(model, age);
            }
        };
        walk.advance(legs, |step| match step {
            Step::Game(leg) => {
                note(tally, entries);
                entries.push((legs[leg].stage, FieldEntry::default()));
                tally.start_game(model);
            }
            Step::Move(_, score) => tally.add(model, score),
        });
        note(tally, entries);
    }

    /// The second half: the level, by a look after every move.
    pub fn fold(
        &mut self,
        legs: &[Leg<'_>],
        fields: &Fields,
        model: &Model,
        thresholds: &Thresholds,
    ) {
        let allowances: Vec<Allowance> = legs
            .iter()
            .map(|leg| self.allowance(leg.stage, fields))
            .collect();
        let mut folded = self.fold.games.iter().zip(&allowances);
        if !folded.all(|(then, now)| then.allowance == *now) {
            self.corrected |= self.fold.peak > Level::None;
            self.fold = Fold::default();
        }
        let fold = &mut self.fold;
        fold.has_gap = !fold.walk.advance(legs, |step| match step {
            Step::Game(leg) => {
                fold.lookout.start_game(model);
                let before = fold.games.last().copied().unwrap_or_default();
                fold.games.push(Checkpoint {
                    allowance: allowances[leg],
                    ..before
                });
            }
            Step::Move(
                leg,
                ScoredMove {
                    rated: Some(rated), ..
                },
            ) => {
                fold.lookout.add(rated);
                fold.signals = fold.lookout.signals(model, &allowances[leg]);
                fold.alarm = thresholds.step(fold.alarm, &fold.signals);
                fold.peak = fold.peak.max(fold.alarm.level());
                let game = &mut fold.games[leg];
                (game.roi, game.alarm, game.peak) = (fold.signals.roi, fold.alarm, fold.peak);
                fold.latest = Some(leg);
            }
            Step::Move(..) => {}
        });
    }

    pub fn allowance(&self, stage: u32, fields: &Fields) -> Allowance {
        Allowance {
            age: self.age,
            field: fields.shift(stage, |round| self.entry_before(round)),
        }
    }

    /// Of every scored move, also those beyond a gap; and the allowance of the last of them.
    pub fn tally(&self, legs: &[Leg<'_>], fields: &Fields, model: &Model) -> (Tally, Allowance) {
        let mut tally = self.sums.tally.clone();
        self.sums.walk.look_ahead(legs, |step| match step {
            Step::Game(_) => tally.start_game(model),
            Step::Move(_, score) => tally.add(model, score),
        });
        let last = legs
            .iter()
            .rfind(|leg| leg.card.progress(leg.color).scored > 0);
        (
            tally,
            self.allowance(last.map_or(0, |leg| leg.stage), fields),
        )
    }

    pub fn windows(legs: &[Leg<'_>], model: &Model, allowance: &Allowance) -> Windows {
        let mut recent: Vec<Vec<&ScoredMove>> = Vec::new();
        let mut room = RECENT_MOVES;
        for leg in legs.iter().rev() {
            let mut moves: Vec<_> = leg.card.scored_by(leg.color, 0).rev().take(room).collect();
            moves.reverse();
            room -= moves.len();
            recent.push(moves);
            if room == 0 {
                break;
            }
        }
        let game = legs.last().map(|leg| leg.card.scored_by(leg.color, 0));
        Windows {
            game: Tally::of_games(model, game).summary(model, allowance),
            recent: Tally::of_games(model, recent.into_iter().rev()).summary(model, allowance),
        }
    }
}

//! What all players of an event share: a youth event, a cold hall, an engine that the model was not
//! fitted to. It is estimated for each player from all the others.

use serde::{Deserialize, Serialize};

use super::Model;
use super::strength::StrengthEstimate;

/// With fewer other players than this, as in a match or one player's file, there is no field.
const SMALLEST_FIELD: u32 = 7;
/// A player belongs to the field from their second scored game.
const FEWEST_GAMES: u32 = 2;
/// A player further out than this many deviations counts as no further, so that an accomplice hides nobody.
const FURTHEST_PLAYER: f64 = 2.5;
/// Nor does a field, in deviations between events, so that a helped field hides nobody either.
const FURTHEST_FIELD: f64 = 2.0;
/// Without a model for the engine, events are taken to differ so many times as much.
const UNFITTED: f64 = 5.0;

/// One player's part in the field, from [`RatedSums::field_entry`](super::RatedSums::field_entry)
/// over the completed rounds.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct FieldEntry {
    players: u32,
    weight: f64,
    weighted_points: f64,
}

impl FieldEntry {
    pub(super) fn new(games: u32, excess: StrengthEstimate) -> Self {
        if games < FEWEST_GAMES {
            return Self::default();
        }
        let furthest = FURTHEST_PLAYER * excess.variance.sqrt();
        Self {
            players: 1,
            weight: excess.variance.recip(),
            weighted_points: excess.points.clamp(-furthest, furthest) / excess.variance,
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Field {
    total: FieldEntry,
    between_events: f64,
}

/// How much better than the model the others play. The default knows nothing of them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FieldShift {
    /// In rating points.
    pub points: f64,
    /// The share of the variance between events that the others' play has settled.
    pub known: f64,
}

impl FieldShift {
    /// The field is known to play just as the model does.
    pub const NONE: Self = Self {
        points: 0.0,
        known: 1.0,
    };
}

impl Field {
    /// Give the entries in a fixed order, so that equal events give equal sums.
    pub fn new(
        model: &Model,
        engine_is_fitted: bool,
        entries: impl IntoIterator<Item = FieldEntry>,
    ) -> Self {
        let mut total = FieldEntry::default();
        for entry in entries {
            total.players += entry.players;
            total.weight += entry.weight;
            total.weighted_points += entry.weighted_points;
        }
        let widened = if engine_is_fitted { 1.0 } else { UNFITTED };
        Self {
            total,
            between_events: model.evidence.strength.events * widened,
        }
    }

    pub fn is_possible_among(players: usize) -> bool {
        players > SMALLEST_FIELD as usize
    }

    /// The weighted mean of all entries, if there are any.
    pub fn mean(&self) -> Option<StrengthEstimate> {
        (self.total.players > 0).then(|| StrengthEstimate {
            points: self.total.weighted_points / self.total.weight,
            variance: self.total.weight.recip(),
        })
    }

    /// The shift for one player, from everyone else, shrunk toward zero.
    pub fn without(&self, own: FieldEntry) -> FieldShift {
        if self.total.players.saturating_sub(own.players) < SMALLEST_FIELD {
            return FieldShift::default();
        }
        let others = self.total.weight - own.weight;
        let weight = others + self.between_events.powi(-2);
        let points = (self.total.weighted_points - own.weighted_points) / weight;
        let furthest = FURTHEST_FIELD * self.between_events;
        FieldShift {
            points: points.clamp(-furthest, furthest),
            known: others / weight,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The shift of the first of these players, in a model whose events differ by 50 points.
    fn shift(excesses: &[f64], fitted: bool) -> f64 {
        let entry = |&points: &f64| {
            let variance = 150.0 * 150.0;
            FieldEntry::new(9, StrengthEstimate { points, variance })
        };
        let mut model = Model::built_in("Stockfish 15.1", crate::analysis::SearchDepth::Fast);
        model.evidence.strength.events = 50.0;
        let field = Field::new(&model, fitted, excesses.iter().map(entry));
        field.without(entry(&excesses[0])).points.round()
    }

    #[test]
    fn a_player_has_no_say_in_their_own_correction_and_an_accomplice_little() {
        let with = |first, second| {
            shift(
                &[[first, second], [0.0; 2], [0.0; 2], [0.0; 2], [0.0; 2]].concat(),
                true,
            )
        };
        assert_eq!(with(900.0, 0.0), 0.0);
        assert_eq!([375.0, 2000.0].map(|it| with(0.0, it)), [21.0; 2]);
    }

    #[test]
    fn the_correction_is_shrunk_capped_and_off_without_a_field() {
        assert_eq!(shift(&[100.0; 10], true), 50.0);
        assert_eq!(shift(&[300.0; 200], true), 100.0);
        assert_eq!(shift(&[300.0; 200], false), 299.0);
        assert_eq!(shift(&[300.0; 7], true), 0.0);
    }
}

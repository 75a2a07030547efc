//! How likely a human, or an engine, is to play the move that was played.
//!
//! Both sides share one form: a logit over the legal moves, times a logit over bins of the loss
//! that the move then shows. Both are conditioned on the position, so they learn the choice and
//! not the kind of position that humans or engines tend to reach.

use serde::{Deserialize, Serialize};

use super::board::{Scene, TRAITS};
use super::curve::standardised;
use super::evidence::{FORMS, form_offset};
use super::logit::{Logit, probabilities_along};
use super::table::Table;
use super::{Observation, Turn};

const VALUE_FEATURES: usize = 22;
pub const FEATURES: usize = VALUE_FEATURES + TRAITS;
pub type Features = [f32; FEATURES];
pub const MOVE_CONTEXTS: usize = 5;

/// Upper edges of all bins of loss but the last.
const LOSS_EDGES: [f64; 9] = [-0.12, -0.04, -0.005, 0.025, 0.07, 0.14, 0.25, 0.45, 0.8];
const LOSS_BINS: usize = LOSS_EDGES.len() + 1;
pub const LOSS_FEATURES: usize = LOSS_BINS + 2;
pub const LOSS_CONTEXTS: usize = 14;

/// Engines have no rating in the model: their side starts from a human of this strength.
pub const ENGINE_STRENGTH: f64 = 2800.0;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Chooser {
    pub moves: Logit,
    pub losses: Logit,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Choosers {
    pub human: Chooser,
    /// A glance at an engine on a phone.
    pub quick_engine: Chooser,
    /// A strong engine given minutes.
    pub deep_engine: Chooser,
}

impl Chooser {
    pub fn zero() -> Self {
        Self {
            moves: Logit::zero(MOVE_CONTEXTS, FEATURES),
            losses: Logit::zero(LOSS_CONTEXTS, LOSS_FEATURES),
        }
    }

    pub(super) fn is_whole(&self) -> bool {
        self.moves.has_shape(MOVE_CONTEXTS, FEATURES)
            && self.losses.has_shape(LOSS_CONTEXTS, LOSS_FEATURES)
    }

    pub fn move_probabilities(&self, seen: &Observation, strength: f64) -> Vec<f32> {
        self.moves
            .probabilities(&move_context(seen, strength), &seen.features)
    }

    /// The probability of the move together with its loss.
    pub fn likelihood(&self, seen: &Observation, strength: f64) -> f64 {
        let of_loss = loss_bin(seen).map_or(1.0, |bin| {
            self.losses
                .probabilities(&loss_context(seen, strength), &LOSS_OPTIONS)[bin]
        });
        f64::from(self.move_probabilities(seen, strength)[seen.played]) * f64::from(of_loss)
    }

    /// [`Self::likelihood`] at every form, in one pass: the contexts are linear in strength.
    pub fn likelihood_by_form(&self, seen: &Observation, strength: f64) -> [f64; FORMS] {
        let strengths = [0, 1].map(|form| strength + form_offset(form));
        let [first, second] = strengths.map(|at| {
            self.moves
                .utilities(&move_context(seen, at), &seen.features)
        });
        let of_move: [f64; FORMS] = probabilities_along(&first, &second, seen.played);
        let Some(bin) = loss_bin(seen) else {
            return of_move;
        };
        let [first, second] = strengths.map(|at| {
            self.losses
                .utilities(&loss_context(seen, at), &LOSS_OPTIONS)
        });
        let of_loss: [f64; FORMS] = probabilities_along(&first, &second, bin);
        std::array::from_fn(|form| of_move[form] * of_loss[form])
    }
}

/// `None` if the table holds a move that is not legal here.
pub(super) fn describe_choices(turn: &Turn<'_>, table: &Table) -> Option<Vec<Features>> {
    let scene = Scene::of(turn);
    let legal = shakmaty::Position::legal_moves(turn.position);
    let names: Vec<crate::analysis::EngineMove> = legal.iter().map(|&legal| legal.into()).collect();
    let describe = |index: usize| {
        let candidate = legal[names
            .iter()
            .position(|&name| name == table.choices[index].uci)?];
        let mut features = [0.0; FEATURES];
        features[..VALUE_FEATURES].copy_from_slice(&value_features(table, index));
        features[VALUE_FEATURES..].copy_from_slice(&scene.traits(candidate));
        Some(features)
    };
    (0..table.choices.len()).map(describe).collect()
}

fn value_features(table: &Table, index: usize) -> [f32; VALUE_FEATURES] {
    let choice = &table.choices[index];
    let [at_2, at_4, at_6, at_8] = choice.by_depth;
    let flag = f32::from;
    let (is_best, is_standard) = (index == table.best, index == table.standard);
    let surprise = table.surprise.clamp(-0.5, 0.5) * 4.0;
    [
        at_2,
        at_4,
        at_6,
        at_8,
        at_2.sqrt(),
        at_4.sqrt(),
        at_6.sqrt(),
        at_8.sqrt(),
        flag(at_2 == 0.0),
        flag(at_4 == 0.0),
        flag(index == 0),
        flag(choice.candidate == Some(0)),
        flag(choice.candidate.is_some()),
        choice
            .candidate
            .map_or(0.0, |place| 1.0 - f32::from(place) / 6.0),
        (index as f32).sqrt() / 2.0,
        flag(is_standard),
        flag(is_standard) * at_8.sqrt(),
        flag(is_best),
        // The mark of a deep engine: the move that looks bad at low depth, and holds.
        flag(is_best) * at_2.max(at_4).sqrt(),
        flag(is_best) * at_8.sqrt(),
        flag(is_best) * surprise,
        flag(is_best && is_standard),
    ]
}

pub fn move_context(seen: &Observation, strength: f64) -> [f32; MOVE_CONTEXTS] {
    let advantage = seen.table.value / 2.0;
    [
        1.0,
        standardised(strength) as f32 / 2.0,
        advantage / 2.0,
        advantage.abs() - 0.4,
        seen.material - 0.55,
    ]
}

/// `None` for the judge's own choice, which loses nothing by definition.
pub fn loss_bin(seen: &Observation) -> Option<usize> {
    (!seen.is_best()).then(|| LOSS_EDGES.partition_point(|&edge| edge < seen.loss))
}

pub fn loss_context(seen: &Observation, strength: f64) -> [f32; LOSS_CONTEXTS] {
    let table = &seen.table;
    let (played, best) = (&table.choices[seen.played], &table.choices[table.best]);
    let [at_2, _, at_6, at_8] = played.by_depth.map(|distance| distance.sqrt() - 0.3);
    let strength = standardised(strength) as f32 / 2.0;
    let advantage = table.value.abs();
    [
        1.0,
        strength,
        strength * at_8,
        at_2,
        at_6,
        at_8 * 2.0,
        played.by_depth[3].min(1.5),
        best.by_depth[3].sqrt(),
        table.surprise.clamp(-0.5, 0.5) * 4.0,
        f32::from(seen.played == table.standard),
        table.value / 4.0,
        advantage.sqrt() - 0.7,
        // A dead draw stays one, whatever is played.
        (1.0 - advantage * 8.0).max(0.0),
        seen.material - 0.55,
    ]
}

/// A bin's place and its square, which shift and widen the distribution, then a mark of its own.
pub const LOSS_OPTIONS: [[f32; LOSS_FEATURES]; LOSS_BINS] = {
    let mut options = [[0.0; LOSS_FEATURES]; LOSS_BINS];
    let mut bin = 0;
    while bin < LOSS_BINS {
        let place = (bin as f32 - 3.0) / 2.0;
        options[bin][0] = place;
        options[bin][1] = place * place / 2.0;
        options[bin][2 + bin] = 1.0;
        bin += 1;
    }
    options
};

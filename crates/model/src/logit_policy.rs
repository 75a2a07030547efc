//! The move policy that the built-in models use for humans and for engines.
//!
//! Both sides share one form: a logit over the legal moves, times a logit over bins of the loss
//! that the move then shows. Both are conditioned on the position, so they learn the choice and
//! not the kind of position that humans or engines tend to reach.

use serde::{Deserialize, Serialize};

use super::board::{Scene, TRAITS};
use super::curve::standardised;
use super::evidence::{FORMS, form_offset};
use super::logit::{Logit, probabilities_along};
use super::network::{Appeal, appeals};
use super::policy::{Chance, MovePolicy};
use super::table::{Choice, Table};
use super::{Observation, Turn};

const VALUE_FEATURES: usize = 22;
const NETWORK_FEATURES: usize = 8;
pub const FEATURES: usize = VALUE_FEATURES + TRAITS + NETWORK_FEATURES;
pub type Features = [f32; FEATURES];
pub const MOVE_CONTEXTS: usize = 5;

/// Upper edges of all bins of loss but the last.
const LOSS_EDGES: [f64; 9] = [-0.12, -0.04, -0.005, 0.025, 0.07, 0.14, 0.25, 0.45, 0.8];
const LOSS_BINS: usize = LOSS_EDGES.len() + 1;
pub const LOSS_FEATURES: usize = LOSS_BINS + 2;
pub const LOSS_CONTEXTS: usize = 22;

/// This much of every distribution is spread evenly. A logit is too sure that a move which looks
/// terrible is terrible, and one sound sacrifice must not pass for a thousand to one.
const UNFORESEEN: f64 = 0.005;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LogitPolicy {
    pub moves: Logit,
    pub losses: Logit,
}

impl LogitPolicy {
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
}

impl MovePolicy for LogitPolicy {
    fn move_probabilities(&self, seen: &Observation, strength: f64) -> Vec<f32> {
        self.moves
            .probabilities(&move_context(seen, strength), &seen.features)
    }

    fn chance(&self, seen: &Observation, strength: f64) -> Chance {
        let of_move = self.move_probabilities(seen, strength)[seen.played];
        let of_loss = loss_bin(seen).map(|bin| {
            self.losses
                .probabilities(&loss_context(seen, strength), &LOSS_OPTIONS)[bin]
        });
        joint(seen, of_move.into(), of_loss.map(f64::from))
    }

    /// In one pass, since the contexts are linear in strength.
    fn chance_by_form(&self, seen: &Observation, strength: f64) -> [Chance; FORMS] {
        let strengths = [0, 1].map(|form| strength + form_offset(form));
        let contexts = strengths.map(|at| move_context(seen, at));
        let [first, second] = contexts.map(|it| self.moves.utilities(&it, &seen.features));
        let of_move: [f64; FORMS] = probabilities_along(&first, &second, seen.played);
        let of_loss: Option<[f64; FORMS]> = loss_bin(seen).map(|bin| {
            let contexts = strengths.map(|at| loss_context(seen, at));
            let [first, second] = contexts.map(|it| self.losses.utilities(&it, &LOSS_OPTIONS));
            probabilities_along(&first, &second, bin)
        });
        std::array::from_fn(|form| joint(seen, of_move[form], of_loss.map(|of_loss| of_loss[form])))
    }
}

fn joint(seen: &Observation, of_move: f64, of_loss: Option<f64>) -> Chance {
    let hedged =
        |chance: f64, options: usize| (1.0 - UNFORESEEN) * chance + UNFORESEEN / options as f64;
    let of_loss = of_loss.map_or(1.0, |of_loss| hedged(of_loss, LOSS_BINS));
    Chance {
        of_move,
        with_loss: hedged(of_move, seen.features.len()) * of_loss,
    }
}

/// `None` if the table holds a move that is not legal here.
pub(super) fn describe_choices(turn: &Turn<'_>, table: &Table) -> Option<Vec<Features>> {
    let scene = Scene::of(turn);
    let legal = shakmaty::Position::legal_moves(turn.position);
    let names: Vec<crate::analysis::EngineMove> = legal.iter().map(|&legal| legal.into()).collect();
    let find = |choice: &Choice| Some(legal[names.iter().position(|&it| it == choice.uci)?]);
    let moves: Vec<_> = table.choices.iter().map(find).collect::<Option<_>>()?;
    let by_network = network_features(table, &appeals(turn, &moves));
    let describe = |(index, by_network): (usize, [f32; NETWORK_FEATURES])| {
        let mut features = [0.0; FEATURES];
        let (values, rest) = features.split_at_mut(VALUE_FEATURES);
        values.copy_from_slice(&value_features(table, index));
        rest[..TRAITS].copy_from_slice(&scene.traits(moves[index]));
        rest[TRAITS..].copy_from_slice(&by_network);
        features
    };
    Some(by_network.into_iter().enumerate().map(describe).collect())
}

/// How readily each move comes to mind, alone and together with what the engine makes of it.
fn network_features(table: &Table, appeals: &[Appeal]) -> Vec<[f32; NETWORK_FEATURES]> {
    let highest = appeals.iter().map(|it| it.at_2200).fold(f32::MIN, f32::max);
    let weight = |it: &Appeal| (it.at_2200 - highest).exp();
    let weights: Vec<f32> = appeals.iter().map(weight).collect();
    let total: f32 = weights.iter().sum();
    let slopes = appeals.iter().zip(&weights);
    let usual_slope = slopes.map(|(it, weight)| it.per_400 * weight).sum::<f32>() / total;
    let ln_total = highest + total.ln();
    let describe = |(index, appeal): (usize, &Appeal)| {
        let oddness = (ln_total - appeal.at_2200).min(10.0) / 2.0;
        let is_best = f32::from(index == table.best);
        [
            oddness,
            4.0 * (appeal.per_400 - usual_slope),
            weights[index] / total,
            oddness * is_best,
            oddness * table.choices[index].by_depth[3].min(1.0).sqrt(),
            oddness * oddness / 4.0,
            is_best / total,
            oddness * f32::from(index == table.standard),
        ]
    };
    appeals.iter().enumerate().map(describe).collect()
}

/// Whether the network alone would have foreseen the move.
pub fn is_networks_choice(seen: &Observation) -> bool {
    let oddness = |features: &Features| features[VALUE_FEATURES + TRAITS];
    (seen.features.iter()).all(|other| oddness(other) >= oddness(&seen.features[seen.played]))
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
    let [at_2, _, at_6, at_8] = played
        .by_depth
        .map(|distance| distance.min(1.0).sqrt() - 0.3);
    let strength = standardised(strength) as f32 / 2.0;
    let advantage = table.value.abs();
    let surprise = table.surprise.clamp(-0.5, 0.5) * 4.0;
    // Where the candidates' values still move with depth, the loss is measured less exactly.
    let candidates = table.choices.iter().filter(|it| it.candidate.is_some());
    let moves_by =
        candidates.map(|choice| (choice.by_depth[2].min(0.5) - choice.by_depth[3].min(0.5)).abs());
    let unrest = (moves_by.sum::<f32>() / 6.0).sqrt() - 0.2;
    let near_equals = table.alternatives().filter(|it| it.delta < 0.05).count() as f32;
    let [rise_to_4, rise_to_6, rise_to_8] = table.rises.map(|rise| rise.clamp(-0.8, 0.8));
    [
        1.0,
        strength,
        strength * at_8,
        at_2,
        at_6,
        at_8 * 2.0,
        played.by_depth[3].min(1.0),
        best.by_depth[3].min(1.0).sqrt(),
        surprise.abs(),
        unrest * 4.0,
        near_equals.ln_1p() - 1.0,
        (1.0 - advantage * 2.0).max(0.0),
        f32::from(played.candidate.is_none()),
        surprise,
        f32::from(seen.played == table.standard),
        table.value / 4.0,
        advantage.sqrt() - 0.7,
        // A dead draw stays one, whatever is played.
        (1.0 - advantage * 8.0).max(0.0),
        seen.material - 0.55,
        rise_to_4,
        rise_to_6,
        rise_to_8,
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

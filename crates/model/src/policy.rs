//! How likely a human, or an engine, is to play a move. The evidence compares the two.

use serde::{Deserialize, Serialize};

use super::Observation;
use super::curve::{Trend, among_the_elite};
use super::evidence::{FORMS, form_offset};
use super::logit_policy::LogitPolicy;

/// Engines have no rating in the model: their side starts from a human of this strength.
pub const ENGINE_STRENGTH: f64 = 2800.0;
pub const STRONGEST_PERSON: f64 = 2850.0;

/// A model of how moves are chosen. It sees the position, the engine's values and the clock.
pub trait MovePolicy {
    /// For each of the table's choices.
    fn move_probabilities(&self, seen: &Observation, strength: f64) -> Vec<f32>;

    fn chance(&self, seen: &Observation, strength: f64) -> Chance;

    /// [`Self::chance`] at every form around this strength.
    fn chance_by_form(&self, seen: &Observation, strength: f64) -> [Chance; FORMS] {
        std::array::from_fn(|form| self.chance(seen, strength + form_offset(form)))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Policies<Human = LogitPolicy> {
    pub human: Human,
    /// An engine of the judge's family, asked for a second or so.
    pub alike_engine: LogitPolicy,
    /// Engines of other families.
    pub unlike_engine: LogitPolicy,
    pub blend: Blend,
}

/// How likely a policy is to play the move that was played.
#[derive(Debug, Clone, Copy)]
pub struct Chance {
    pub of_move: f64,
    /// Of the move together with its loss.
    pub with_loss: f64,
}

/// Honest players find some moves as an engine does: from memory, or by calculating to the end. So
/// a human is a blend of the three policies. Without this, a mixture with an engine would explain
/// anybody's moves a little better than the human side does, and evidence would drift upward.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Blend {
    /// The rest of the moves are made at this many points from the player's strength.
    pub offset: f64,
    /// The log-odds of each engine's policy against the human one: alike, then unlike.
    pub engine_odds: [Trend; 2],
    /// Among the elite, a rating point counts for so many more.
    #[serde(default)]
    pub elite: f64,
}

impl Blend {
    /// A player's place on the scale of the policies, along which they change evenly.
    pub fn on_even_scale(&self, strength: f64) -> f64 {
        strength + self.elite * among_the_elite(strength.min(STRONGEST_PERSON))
    }

    /// `strength` is on the even scale, and `human` the human policy's chance at `strength + self.offset`.
    pub fn chance(&self, strength: f64, human: f64, engines: [f64; 2]) -> f64 {
        let [alike, unlike] = self.engine_odds.map(|odds| odds.at(strength).exp());
        (human + alike * engines[0] + unlike * engines[1]) / (1.0 + alike + unlike)
    }
}

impl<Human: MovePolicy> Policies<Human> {
    pub fn engines(&self) -> [&LogitPolicy; 2] {
        [&self.alike_engine, &self.unlike_engine]
    }

    /// The chance of each legal move, for an unaided player.
    pub fn human_probabilities(&self, seen: &Observation, strength: f64) -> Vec<f64> {
        let strength = self.blend.on_even_scale(strength);
        let human = (self.human).move_probabilities(seen, strength + self.blend.offset);
        let of_engine = |engine: &LogitPolicy| engine.move_probabilities(seen, ENGINE_STRENGTH);
        let [alike, unlike] = self.engines().map(of_engine);
        let engines = |at: usize| [alike[at].into(), unlike[at].into()];
        let blended = |at: usize| self.blend.chance(strength, human[at].into(), engines(at));
        (0..human.len()).map(blended).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Model;
    use crate::analysis::SearchDepth;
    use crate::evidence::Likelihoods;
    use crate::tests::observe_equal_moves;

    /// Looks at the board alone, as a network would.
    struct TakesWhatItCan;

    impl MovePolicy for TakesWhatItCan {
        fn move_probabilities(&self, seen: &Observation, _strength: f64) -> Vec<f32> {
            let weights = seen.table.choices.iter().map(|choice| {
                let played = choice.uci.uci().to_move(&seen.position).unwrap();
                if played.is_capture() { 100.0 } else { 1.0 }
            });
            let total: f32 = weights.clone().sum();
            weights.map(|weight| weight / total).collect()
        }

        fn chance(&self, seen: &Observation, strength: f64) -> Chance {
            let of_move = self.move_probabilities(seen, strength)[seen.played].into();
            Chance {
                of_move,
                with_loss: of_move,
            }
        }
    }

    #[test]
    fn another_policy_can_stand_for_the_human_and_sees_the_position() {
        let built_in = Model::built_in("Stockfish 15.1", SearchDepth::Fast).policies;
        let policies = Policies {
            human: TakesWhatItCan,
            alike_engine: built_in.alike_engine,
            unlike_engine: built_in.unlike_engine,
            blend: built_in.blend,
        };
        let chance = |played: &str| {
            let seen = observe_equal_moves(&format!("1. e4 d5 2. {played} *"));
            Likelihoods::of(&policies, &seen, 1800.0, false).1
        };
        assert!(chance("exd5") > 10.0 * chance("Nc3"));
    }
}

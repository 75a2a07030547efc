//! What one move says.

use serde::{Deserialize, Serialize};

use crate::Observation;
use crate::policy::{ENGINE_STRENGTH, MovePolicy, Policies, STRONGEST_PERSON};

/// Strengths, around the rating, at which a game may be played.
pub const FORMS: usize = 13;
/// No single move may say more than this, whatever the logits extrapolate to.
const STRONGEST_MOVE: f64 = 1e3;
/// Stockfish's advice loses this many centipawns in one move of fifty, and people do in one of five.
/// Such a move never counts as help, however much its looks are an engine's.
const ERROR_CP: f64 = 30.0;

pub fn form_offset(form: usize) -> f64 {
    (form as f64 - (FORMS / 2) as f64) * 200.0
}

/// How likely a move is under each explanation, over how likely it is at the player's rating.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Likelihoods {
    pub by_form: [f32; FORMS],
    /// An engine like the judge, then one unlike it.
    pub engines: [f32; 2],
    pub stronger: f32,
    pub critical: bool,
}

impl Likelihoods {
    /// With the chance that a human of this strength plays the move, whatever it then loses.
    pub fn of(
        policies: &Policies<impl MovePolicy>,
        seen: &Observation,
        strength: f64,
        critical: bool,
    ) -> (Self, f64) {
        let blend = &policies.blend;
        let [strength, strongest] = [strength, STRONGEST_PERSON].map(|it| blend.on_even_scale(it));
        let of_engines = policies
            .engines()
            .map(|engine| engine.chance(seen, ENGINE_STRENGTH));
        let engines = of_engines.map(|chance| chance.with_loss);
        let human = policies.human.chance_by_form(seen, strength + blend.offset);
        let by_form: [f64; FORMS] = std::array::from_fn(|form| {
            blend.chance(strength + form_offset(form), human[form].with_loss, engines)
        });
        let at_rating = by_form[FORMS / 2].max(f64::MIN_POSITIVE);
        let relative = |likelihood: f64| {
            (likelihood / at_rating).clamp(STRONGEST_MOVE.recip(), STRONGEST_MOVE) as f32
        };
        let of_help = |likelihood: f64| match seen.centipawn_loss >= ERROR_CP {
            true => relative(likelihood).min(1.0),
            false => relative(likelihood),
        };
        let stronger = policies.human.chance(seen, strongest + blend.offset);
        let likelihoods = Self {
            stronger: of_help(blend.chance(strongest, stronger.with_loss, engines)),
            by_form: by_form.map(relative),
            engines: engines.map(of_help),
            critical,
        };
        let engines = of_engines.map(|chance| chance.of_move);
        let of_move = blend.chance(strength, human[FORMS / 2].of_move, engines);
        (likelihoods, of_move)
    }

    /// This move alone: either engine against a human at the rating.
    pub fn of_either_engine(&self) -> f32 {
        f32::midpoint(self.engines[0], self.engines[1])
    }

    /// The slope of the log-likelihood with strength, and how fast that slope falls.
    pub(crate) fn slope_and_curvature(&self) -> (f64, f64) {
        let step = form_offset(FORMS / 2 + 1);
        let [weaker, stronger] =
            [FORMS / 2 - 1, FORMS / 2 + 1].map(|form| f64::from(self.by_form[form].ln()));
        (
            (stronger - weaker) / (2.0 * step),
            -(stronger + weaker) / (step * step),
        )
    }
}

//! The forward filter over one player's games in one event.

use std::array::from_fn;

use serde::{Deserialize, Serialize};

use super::help::{ByHelp, HELP, STYLES, over_all_help};
use super::{
    ByStyle, EvidenceModel, GameLikelihoods, STRONGEST_EVIDENCE, begins_after, begins_with,
};
use crate::curve::rounded;
use crate::spread::PlayerKind;
use crate::strength::{ByStrength, average, strength_offset};
use crate::{FieldShift, Model, RatedScore, Roi};

/// Play is clearly above the rating from this many of its standard errors on.
const CLEARLY_ABOVE: f64 = 2.0;
/// Nothing is ruled out by more than this logarithm, which keeps a season's sums above zero.
const LEAST_LN: f64 = -200.0;

#[derive(Debug, Clone, Default)]
pub struct Evidence {
    /// The games before this one.
    past: Past,
    game: Option<GameLikelihoods>,
    /// Those of the player's first rating.
    styles: [f64; STYLES.len()],
}

/// The likelihood of some games at each true strength.
#[derive(Debug, Clone)]
struct Past {
    games: f64,
    unaided: ByStyle,
    helped_at_once: ByHelp<ByStrength>,
    /// Summed over the later games with which help may have begun, each with its chance.
    helped_later: ByHelp<ByStrength>,
}

/// All that a season needs of one event's moves. Each likelihood is over that of unaided play, and
/// is kept as its logarithm.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct EventEvidence {
    pub kind: PlayerKind,
    pub(super) field: FieldShift,
    pub(super) unaided: ByStyle,
    pub(super) helped_at_once: ByHelp,
    /// From any game on, or only after the last one.
    pub(super) helped: ByHelp,
}

impl Default for Past {
    fn default() -> Self {
        Self {
            games: 0.0,
            unaided: [[1.0; _]; _],
            helped_at_once: [[0.0; _]; _],
            helped_later: [[0.0; _]; _],
        }
    }
}

impl Evidence {
    pub fn start_game(&mut self, model: &EvidenceModel) {
        if self.game.is_none() {
            return;
        }
        let mut past = self.so_far(model);
        let largest = |values: &[ByStrength]| {
            let values = values.as_flattened().iter().copied();
            values.fold(f64::MIN_POSITIVE, f64::max)
        };
        let divide = |values: &mut [ByStrength], by: f64| {
            (values.as_flattened_mut().iter_mut()).for_each(|value| *value /= by);
        };
        let scale = largest(&past.unaided);
        divide(&mut past.unaided, scale);
        for helped in [&mut past.helped_at_once, &mut past.helped_later] {
            let scale = scale.max(largest(helped) / STRONGEST_EVIDENCE);
            divide(helped, scale);
        }
        (self.past, self.game) = (past, None);
    }

    pub fn add(&mut self, model: &EvidenceModel, score: &RatedScore) {
        if self.past.games == 0.0 && self.game.is_none() {
            self.styles = model.style_chances(score.rating.into());
        }
        self.game.get_or_insert_default().add(&score.likelihoods);
    }

    fn of_any_style(&self, by_style: &ByStyle) -> ByStrength {
        from_fn(|at| {
            let terms = by_style.iter().zip(self.styles);
            terms.map(|(it, chance)| chance * it[at]).sum()
        })
    }

    fn so_far(&self, model: &EvidenceModel) -> Past {
        let mut past = self.past.clone();
        let Some(game) = &self.game else { return past };
        past.games += 1.0;
        let unaided = game.unaided(model);
        let [before, this_game] = [&past.unaided, &unaided].map(|it| self.of_any_style(it));
        let (at_once, later) = match past.games > 1.0 {
            true => (0.0, begins_with(past.games)),
            false => (1.0, 0.0),
        };
        for (index, help) in HELP.iter().enumerate() {
            let helped = game.of_mix(model, help.mix);
            let go_on = |so_far: &mut ByStrength, begins: f64| {
                for (at, value) in so_far.iter_mut().enumerate() {
                    let now = help.games * helped[at] + (1.0 - help.games) * this_game[at];
                    *value = *value * now + begins * before[at] * helped[at];
                }
            };
            go_on(&mut past.helped_at_once[index], at_once);
            go_on(&mut past.helped_later[index], later);
        }
        let products = past.unaided.as_flattened_mut().iter_mut();
        (products.zip(unaided.as_flattened())).for_each(|(product, it)| *product *= it);
        past
    }

    /// The likelihood of unaided play, and over it those of help at once and of help at any time.
    fn ratios(&self, past: &Past, prior: &ByStrength) -> (f64, ByHelp, ByHelp) {
        let unaided = average(&self.of_any_style(&past.unaided), prior);
        let ratio =
            |helped: &ByStrength| (average(helped, prior) / unaided).min(STRONGEST_EVIDENCE);
        let at_once = past.helped_at_once.each_ref().map(ratio);
        let at_any_time = from_fn(|help| {
            let begun = begins_with(1.0) * at_once[help] + ratio(&past.helped_later[help]);
            begun + begins_after(past.games)
        });
        (unaided, at_once, at_any_time)
    }

    fn log10(&self, model: &EvidenceModel, prior: &ByStrength) -> f64 {
        let (.., helped) = self.ratios(&self.so_far(model), prior);
        over_all_help(&helped).min(STRONGEST_EVIDENCE).log10()
    }

    /// The logarithm of the ratio as it is shown, and as thresholds see it.
    pub fn value(&self, model: &Model, roi: &Roi) -> f64 {
        let prior = model.evidence.strength.prior(roi.kind, roi.field);
        rounded(self.log10(&model.evidence, &prior), 3)
    }

    pub fn for_season(&self, model: &Model, roi: &Roi) -> EventEvidence {
        let prior = model.evidence.strength.prior(roi.kind, roi.field);
        let past = self.so_far(&model.evidence);
        let (unaided, at_once, helped) = self.ratios(&past, &prior);
        let ln = |ratio: f64| rounded(ratio.ln().max(LEAST_LN), 3);
        EventEvidence {
            kind: roi.kind,
            field: roi.field,
            unaided: past.unaided.map(|row| row.map(|it| ln(it / unaided))),
            helped_at_once: at_once.map(ln),
            helped: helped.map(ln),
        }
    }

    /// The strength at which an unaided player makes these moves, if it is clearly above the rating.
    pub fn plays_like(&self, model: &Model, roi: &Roi) -> Option<i32> {
        let likelihoods = self.of_any_style(&self.so_far(&model.evidence).unaided);
        let moment =
            |power: i32| average(&likelihoods, &from_fn(|at| strength_offset(at).powi(power)));
        let mean = moment(1) / moment(0);
        let variance = moment(2) / moment(0) - mean * mean;
        let usual = model
            .evidence
            .strength
            .usual(roi.kind, FieldShift::default());
        let is_clear = mean >= CLEARLY_ABOVE * (variance + usual * usual).sqrt();
        is_clear.then(|| rounded(roi.kind.rating + mean, -2) as i32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::SearchDepth;
    use crate::evidence::{Likelihoods, form_offset};
    use crate::strength::STRENGTH_OFFSETS;
    use crate::tests::observe_equal_moves;

    const ANYWHERE: ByStrength = [1.0 / STRENGTH_OFFSETS as f64; _];

    /// A world with two moves, of which stronger humans and engines prefer the first.
    fn world() -> (EvidenceModel, [RatedScore; 2]) {
        let model = Model::built_in("Stockfish 17.1", SearchDepth::Thorough);
        let score = model.rate(&observe_equal_moves("1. e4 d5 2. exd5 *"), 2300.0);
        let moves = [1.0, -1.0].map(|sign: f64| {
            let ratio = |offset: f64| (1.0 + sign * offset / 2000.0) as f32;
            let likelihoods = Likelihoods {
                by_form: from_fn(|form| ratio(form_offset(form))),
                engines: [1800.0, 1500.0].map(ratio),
                stronger: ratio(900.0),
                critical: false,
            };
            RatedScore {
                likelihoods,
                ..score
            }
        });
        (model.evidence, moves)
    }

    fn after(model: &EvidenceModel, games: &[Vec<RatedScore>]) -> Evidence {
        let mut evidence = Evidence::default();
        for game in games {
            evidence.start_game(model);
            game.iter().for_each(|score| evidence.add(model, score));
        }
        evidence
    }

    #[test]
    fn the_ratio_averages_one_over_all_honest_histories() {
        let (model, moves) = world();
        let mut mean = 0.0;
        for history in 0..1_usize << 9 {
            let played = |turn: usize| moves[(history >> turn) % 2];
            let game = |game: usize| (3 * game..3 * game + 3).map(played).collect();
            let games: [Vec<RatedScore>; 3] = [0, 1, 2].map(game);
            let unaided = games.each_ref().map(|game| {
                GameLikelihoods::from_iter(game.iter().map(|it| &it.likelihoods)).unaided(&model)
            });
            let by_style =
                from_fn(|style| from_fn(|at| unaided.iter().map(|it| it[style][at]).product()));
            let evidence = after(&model, &games);
            let chance = average(&evidence.of_any_style(&by_style), &ANYWHERE) / 512.0;
            mean += chance * 10f64.powf(evidence.log10(&model, &ANYWHERE));
        }
        assert!((mean - 1.0).abs() < 1e-5, "{mean}");
    }

    #[test]
    fn a_bad_honest_game_does_not_wipe_out_two_helped_ones() {
        let (model, [good, bad]) = world();
        let (helped, poor) = (vec![good; 30], [good, bad, bad].repeat(10));
        let log10 = |games: &[Vec<RatedScore>]| after(&model, games).log10(&model, &ANYWHERE);
        let before = log10(&[helped.clone(), helped.clone()]);
        let then = log10(&[helped.clone(), helped, poor]);
        assert!(before > 1.5 && then > before - 0.5, "{before}, {then}");
    }

    #[test]
    fn a_long_run_of_engine_moves_stays_finite() {
        let (model, [mut good, _]) = world();
        good.likelihoods.engines = [1e3; 2];
        let log10 = after(&model, &vec![vec![good; 52]; 200]).log10(&model, &ANYWHERE);
        assert!((1.0..=60.0).contains(&log10), "{log10}");
    }
}

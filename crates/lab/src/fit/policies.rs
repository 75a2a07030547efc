//! The human side of the evidence, and the two engine sides.

use super::logit::{self, Decision, Prior};
use super::training::Training;
use super::{FitError, fallback};
use crate::numeric::maximise_likelihood;
use fairwatch_model::curve::{Trend, parabola};
use fairwatch_model::evidence::{FORMS, form_offset};
use fairwatch_model::logit::Logit;
use fairwatch_model::logit_policy::{
    LOSS_OPTIONS, LogitPolicy, loss_bin, loss_context, move_context,
};
use fairwatch_model::policy::{Blend, ENGINE_STRENGTH, MovePolicy, Policies};
use fairwatch_model::{Model, Observation};

/// Prior standard deviations of the weights: those that always apply, and those that vary with the
/// situation.
const FROM_NOTHING: (f64, f64) = (2.0, 0.3);
/// An engine like the judge is learnt as a departure from humans, in their own positions: first its
/// choice of move, and then its losses.
const ALIKE: [(f64, f64); 2] = [(0.3, 0.05), (0.5, 0.1)];
/// The others depart less from that one. Given more freedom, the fit would learn the kinds of position
/// that engines reach in their own games, and honest games of those kinds would gather evidence.
const UNLIKE: [(f64, f64); 2] = [(0.15, 0.03), (0.3, 0.05)];
/// A second judge has seen few games, so it is held closer to its partner.
const SECOND_JUDGE: (f64, f64) = (0.15, 0.04);
/// The prior standard deviation of how the blend's log-odds change over 400 rating points.
const BLEND_SLOPE_PRIOR: f64 = 0.3;
/// The prior mean and standard deviation of [`Blend::elite`].
const ELITE_PRIOR: f64 = 0.5;
/// With fewer moves than this, an engine side is borrowed.
const FEWEST_ENGINE_MOVES: usize = 500;

type Pair = fn(&Policies) -> [&LogitPolicy; 2];

pub fn fit(
    training: &Training<'_>,
    model: &Model,
    partner: Option<&Model>,
) -> Result<Policies, FitError> {
    let adults = training.players.iter().filter(|player| !player.event.youth);
    let moves: Vec<_> = adults
        .flat_map(|player| player.rows())
        .map(|row| (row.seen, row.strength(model)))
        .collect();
    let human = match partner {
        Some(partner) => fit_policy(&moves, &partner.policies.human, [SECOND_JUDGE; 2])?,
        None => fit_policy(&moves, &LogitPolicy::zero(), [FROM_NOTHING; 2])?,
    };

    // Each side departs from the one before it, as the partner's does if there is one.
    let fit_engine = |seen: Vec<&Observation>, (base, departure): (&LogitPolicy, _), pair: Pair| {
        let carried_over = |from: &Model| departing(base, pair(&from.policies));
        let moves: Vec<_> = seen.into_iter().map(|it| (it, ENGINE_STRENGTH)).collect();
        match partner {
            Some(partner) if moves.len() < FEWEST_ENGINE_MOVES => Ok(carried_over(partner)),
            None if moves.len() < FEWEST_ENGINE_MOVES => Ok(carried_over(&fallback(model))),
            Some(partner) => fit_policy(&moves, &carried_over(partner), UNLIKE),
            None => fit_policy(&moves, base, departure),
        }
    };
    let family = training.corpus.engine.split(' ').next().unwrap_or_default();
    let advice = |is_alike: bool| {
        let games = training.events.iter().flat_map(|event| &event.advised);
        let games =
            games.filter(move |it| it.may_be_fitted && it.helper.starts_with(family) == is_alike);
        games.flat_map(|game| &game.moves).map(|(_, seen)| seen)
    };
    let alike_engine = fit_engine(advice(true).collect(), (&human, ALIKE), |it| {
        [&it.human, &it.alike_engine]
    })?;
    let in_own_games = training.engine_games.iter().flat_map(|game| &game.moves);
    let unlike = advice(false).chain(in_own_games).collect();
    let mut policies = Policies {
        blend: Blend::default(),
        unlike_engine: fit_engine(unlike, (&alike_engine, UNLIKE), |it| {
            [&it.alike_engine, &it.unlike_engine]
        })?,
        alike_engine,
        human,
    };
    policies.blend =
        fit_blend(&policies, &moves).ok_or(FitError::Undetermined("blend of move policies"))?;
    Ok(policies)
}

/// At the most likely blend, neither engine's likelihood ratio averages above 1 on these moves.
fn fit_blend(policies: &Policies, moves: &[(&Observation, f64)]) -> Option<Blend> {
    let likelihoods = |&(seen, strength): &(&Observation, f64)| {
        let by_form = policies.human.chance_by_form(seen, strength);
        let ln_human =
            [FORMS / 2 - 1, FORMS / 2, FORMS / 2 + 1].map(|form| by_form[form].with_loss.ln());
        let chance = |engine: &LogitPolicy| engine.chance(seen, ENGINE_STRENGTH).with_loss;
        (strength, ln_human, policies.engines().map(chance))
    };
    let moves: Vec<_> = moves.iter().map(likelihoods).collect();
    let blend_of = |p: &[f64]| Blend {
        offset: 100.0 * (p[0] - 1.0),
        engine_odds: [1, 3].map(|at| Trend {
            at_2200: p[at] - 2.5,
            per_400: p[at + 1] * BLEND_SLOPE_PRIOR,
        }),
        elite: ELITE_PRIOR * (1.0 + p[5]),
    };
    let fitted = maximise_likelihood(6, |p| {
        let blend = blend_of(p);
        let chances = moves.iter().map(|(strength, ln_human, engines)| {
            let even = blend.on_even_scale(*strength);
            let steps = (even + blend.offset - strength) / form_offset(FORMS / 2 + 1);
            let human = parabola(*ln_human, steps).exp();
            blend.chance(even, human, *engines)
        });
        chances.map(f64::ln).collect()
    })?;
    Some(blend_of(&fitted))
}

/// The policy that departs from `base` as `other_engine` departs from `other_base`.
fn departing(base: &LogitPolicy, [other_base, other_engine]: [&LogitPolicy; 2]) -> LogitPolicy {
    let shifted = |part: fn(&LogitPolicy) -> &Logit| {
        let mut logit = part(base).clone();
        let weights = |policy| part(policy).0.iter().flatten();
        let departures = weights(other_engine).zip(weights(other_base));
        for (weight, (engine, base)) in logit.0.iter_mut().flatten().zip(departures) {
            *weight += engine - base;
        }
        logit
    };
    LogitPolicy {
        moves: shifted(|policy| &policy.moves),
        losses: shifted(|policy| &policy.losses),
    }
}

fn fit_policy(
    moves: &[(&Observation, f64)],
    centre: &LogitPolicy,
    [of_moves, of_losses]: [(f64, f64); 2],
) -> Result<LogitPolicy, FitError> {
    let choices = moves.iter().map(|&(seen, strength)| Decision {
        context: move_context(seen, strength),
        options: &seen.features,
        chosen: seen.played,
    });
    let losses = moves.iter().filter_map(|&(seen, strength)| {
        Some(Decision {
            context: loss_context(seen, strength),
            options: &LOSS_OPTIONS,
            chosen: loss_bin(seen)?,
        })
    });
    let prior = |centre, deviations| Prior { centre, deviations };
    let moves = logit::fit(&Vec::from_iter(choices), &prior(&centre.moves, of_moves));
    let losses = logit::fit(&Vec::from_iter(losses), &prior(&centre.losses, of_losses));
    let undetermined = FitError::Undetermined("model of choice");
    let (moves, losses) = moves.zip(losses).ok_or(undetermined)?;
    Ok(LogitPolicy { moves, losses })
}

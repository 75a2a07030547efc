//! From a corpus to a model, one part after another.

mod clock;
mod logit;
mod policies;
mod skill;
pub mod spreads;
mod strengths;
pub mod terms;
pub mod training;

use self::training::Training;
use super::Corpus;
use fairwatch_model::logit_policy::LogitPolicy;
use fairwatch_model::policy::Policies;
use fairwatch_model::{FORMAT_VERSION, Model};

const FEWEST_MOVES: usize = 3000;
const FEWEST_WITH_PARTNER: usize = 1500;
/// The standard deviation of the ratings, without which no trend can be fitted.
const NARROWEST_RATINGS: f64 = 120.0;

#[derive(Debug, thiserror::Error)]
pub enum FitError {
    #[error(
        "only {found} analysed classical moves by rated adults; a fit needs {needed}. Run `fairwatch analyse` on the games, and pass its output with --analysis"
    )]
    TooFewMoves { found: usize, needed: usize },
    #[error("the players' ratings are too alike to learn from; add weaker and stronger events")]
    NarrowRatings,
    #[error("the games do not determine the {0}; add more events")]
    Undetermined(&'static str),
    #[error("the fit failed, because {0}; add more events")]
    Unsound(fairwatch_model::Damage),
}

/// The corpus of the judge to be fitted and, if that one has analysed only some of the games, the
/// corpus of a judge that has seen more.
#[derive(Debug)]
pub struct Study {
    pub corpus: Corpus,
    pub partner: Option<Corpus>,
}

/// What a fit may not see.
#[derive(Debug, Clone, Default)]
pub struct HeldOut {
    pub events: Vec<String>,
    pub openings: Vec<u64>,
}

impl Study {
    /// A model without error rates, from everything but `held_out`.
    pub fn fit(&self, held_out: &HeldOut) -> Result<Model, FitError> {
        let mut training = Training::of(&self.corpus, held_out);
        let Some(partner) = &self.partner else {
            return fit(&training, None);
        };
        let wider = Training::of(partner, held_out);
        let partner_model = fit(&wider, None)?;
        training.anchor_to(&wider, &partner_model);
        fit(&training, Some(&partner_model))
    }
}

/// With a partner, what belongs to the players rather than the engine is taken from its model, and
/// the rest is fitted so that both judges find the same moves equally good. A few events then
/// suffice, because their players' luck cancels.
fn fit(training: &Training<'_>, partner: Option<&Model>) -> Result<Model, FitError> {
    let needed = partner.map_or(FEWEST_MOVES, |_| FEWEST_WITH_PARTNER);
    check_enough(training, needed)?;
    let mut model = blank(training.corpus);
    let events = training.events.iter().map(|event| event.name.clone());
    if let Some(partner) = partner {
        model.fitted_on.clone_from(&partner.fitted_on);
        model.time = partner.time.clone();
        model.moves = partner.moves.clone();
    }
    model.fitted_on.extend(events);
    model.fitted_on.sort();
    model.fitted_on.dedup();

    skill::fit_losses(&mut model, training)?;
    skill::fit_curves(&mut model, training)?;
    terms::fit_weights(&mut model, training);
    if partner.is_none() {
        clock::fit_short_clock(&mut model, training);
        skill::fit_curves(&mut model, training)?;
        clock::fit_quick_play(&mut model, training);
    }
    terms::fit_reference(&mut model, training);
    terms::fit_roi(&mut model, training)?;
    model.results = terms::fit_results(training, &model)?;
    model.policies = policies::fit(training, &model, partner)?;
    spreads::fit(&mut model, training, partner)?;
    model.check().map_err(FitError::Unsound)?;
    Ok(model)
}

fn check_enough(training: &Training<'_>, needed: usize) -> Result<(), FitError> {
    let ratings: Vec<f64> = training.core().map(|row| row.rating).collect();
    let found = ratings.len();
    if found < needed {
        return Err(FitError::TooFewMoves { found, needed });
    }
    let centre = super::numeric::mean(ratings.iter().copied());
    let variance = super::numeric::mean(ratings.iter().map(|rating| (rating - centre).powi(2)));
    if variance.sqrt() < NARROWEST_RATINGS {
        return Err(FitError::NarrowRatings);
    }
    Ok(())
}

fn blank(corpus: &Corpus) -> Model {
    Model {
        format_version: FORMAT_VERSION,
        id: String::new(),
        engine: corpus.engine.clone(),
        judge: corpus.judge,
        fitted_on: Vec::new(),
        time: Default::default(),
        moves: skill::first_guess(),
        reference: Default::default(),
        roi: Default::default(),
        merit_spread: Default::default(),
        full_test: Default::default(),
        results: Default::default(),
        evidence: Default::default(),
        error_rates: Default::default(),
        policies: Policies {
            human: LogitPolicy::zero(),
            alike_engine: LogitPolicy::zero(),
            unlike_engine: LogitPolicy::zero(),
            blend: Default::default(),
        },
    }
}

/// Where the games say nothing about a part, such as blitz, the built-in model speaks.
fn fallback(model: &Model) -> Model {
    Model::built_in(&model.engine, model.judge)
}

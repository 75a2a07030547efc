//! How a model does on events that its fit never saw.

mod absences;
mod alarms;
mod baselines;
mod detectors;
mod fairness;
mod judged;
mod population;
mod power;
mod prediction;
mod rates;
mod ratings;
mod report;
mod seasons;
mod statistics;

pub use report::Report;

pub use self::judged::Fold;
use self::judged::Judged;
use self::population::{GAMES, Length, Person, Population, RATINGS};
use super::corpus::Event;
use super::fit::HeldOut;
use super::numeric::mean;
use super::{Corpus, FitError, Study};
use fairwatch_model::Model;
use fairwatch_model::odds::ErrorRates;

/// Where the models under test come from.
#[derive(Debug)]
pub enum Trial {
    /// This model judges every event.
    Given(Box<Model>),
    /// The events are dealt into this many folds, and each is judged by a fit to all the others.
    CrossValidation(usize),
}

#[derive(Debug, thiserror::Error)]
pub enum ValidationError {
    #[error(transparent)]
    Fit(#[from] FitError),
    #[error(
        "no game by a rated player is wholly analysed for the {0} judge. Run `fairwatch analyse` on the games, and pass its output with --analysis"
    )]
    NothingToJudge(fairwatch_model::analysis::SearchDepth),
}

impl Study {
    /// `simulated` is the number of honest players made up for each rating.
    pub fn validate(&self, folds: &[Fold], simulated: usize) -> Result<Report, ValidationError> {
        let judged = Judged::of(&self.corpus, folds)
            .ok_or(ValidationError::NothingToJudge(self.corpus.judge))?;
        let mut report = Report::default();
        judged.describe(&mut report);
        fairness::against_the_normal_curve(&judged, &mut report);
        fairness::projections(&judged, &mut report);
        prediction::human_moves(&judged, &mut report);
        fairness::time_left(&judged, &mut report);
        alarms::real(&judged, &mut report);
        alarms::misrated(&judged, &mut report);
        absences::false_alarms(&judged, simulated.div_ceil(4), &mut report);
        let populations = RATINGS.iter().filter_map(|&it| Population::at(&judged, it));
        let honest = Vec::from_iter(populations.map(|population| {
            let honest = population.unaided(Person::default(), Length::Games(GAMES), simulated);
            (population, honest)
        }));
        alarms::simulated(&honest, &mut report);
        alarms::simulated_against_real(&judged, simulated.div_ceil(5), &mut report);
        power::against_cheats(&judged, &honest, &mut report);
        ratings::ipr_against_rating(&judged, &mut report);
        Ok(report)
    }

    /// The same for the list across events, which takes as long again.
    pub fn validate_seasons(
        &self,
        folds: &[Fold],
        simulated: usize,
    ) -> Result<Report, ValidationError> {
        let judged = Judged::of(&self.corpus, folds)
            .ok_or(ValidationError::NothingToJudge(self.corpus.judge))?;
        let mut report = Report::default();
        judged.describe(&mut report);
        seasons::listed(&judged, simulated, &mut report);
        Ok(report)
    }

    /// From this many simulated honest players.
    pub fn error_rates(&self, folds: &[Fold], simulated: usize) -> ErrorRates {
        let judged = Judged::of(&self.corpus, folds);
        judged.map_or_else(ErrorRates::default, |it| rates::measure(&it, simulated))
    }

    pub fn folds(&self, trial: Trial) -> Result<Vec<Fold>, FitError> {
        match trial {
            Trial::Given(model) => Ok(vec![Fold {
                model: *model,
                held_out: None,
            }]),
            Trial::CrossValidation(count) => {
                let fit = |held_out: HeldOut| {
                    Ok(Fold {
                        model: self.fit(&held_out)?,
                        held_out: Some(held_out),
                    })
                };
                deal(&self.corpus, count).into_iter().map(fit).collect()
            }
        }
    }
}

/// Events are dealt in order of kind and strength, so that no fold takes all of one sort.
fn deal(corpus: &Corpus, folds: usize) -> Vec<HeldOut> {
    let order = |event: &Event| {
        let speed = mean(event.sides().map(|side| f64::from(side.speed() as u8))).round();
        let rating = mean(event.sides().filter_map(|side| side.rating));
        (event.youth, speed as u8, rating as u32)
    };
    let mut events: Vec<&Event> = corpus.events.iter().collect();
    events.sort_by_key(|event| order(event));
    let mut openings = Vec::from_iter(corpus.engine_games.iter().map(|game| game.opening));
    openings.sort_unstable();
    openings.dedup();

    let folds = folds.min(events.len());
    let names = events.iter().map(|event| event.name.clone());
    let hand = |fold: usize| HeldOut {
        events: names.clone().skip(fold).step_by(folds).collect(),
        openings: openings.iter().copied().skip(fold).step_by(folds).collect(),
    };
    (0..folds).map(hand).collect()
}

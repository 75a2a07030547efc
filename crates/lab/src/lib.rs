#![doc = include_str!("../README.md")]
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]

mod book;
mod corpus;
mod examples;
mod fit;
mod later_ratings;
mod numeric;
pub mod simulation;
mod validation;

pub use book::BookCounter;
pub use corpus::{Advice, Corpus, EventGames, Material};
pub use examples::Examples;
pub use fit::{FitError, HeldOut, Study};
pub use later_ratings::LaterRatings;
pub use validation::{Fold, Report, Trial, ValidationError};

use fairwatch_model::Model;

const FOLDS_FOR_RATES: usize = 5;

impl Study {
    /// A model of everything, with error rates from this many simulated honest players.
    pub fn calibrate(&self, simulated: usize) -> Result<Model, FitError> {
        let mut model = self.fit(&HeldOut::default())?;
        // A fit flatters its own events, so they are used only if they are too few to cross-validate.
        let own_events = |_| self.folds(Trial::Given(Box::new(model.clone())));
        let folds = self
            .folds(Trial::CrossValidation(FOLDS_FOR_RATES))
            .or_else(own_events)?;
        model.error_rates = self.error_rates(&folds, simulated);
        model.name_by_content();
        Ok(model)
    }
}

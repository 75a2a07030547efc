//! Fitting the model, and measuring how well it does.

mod book;
mod corpus;
mod fit;
mod numeric;

pub use book::BookCounter;
pub use corpus::{Corpus, EventGames, Material};
pub use fit::{FitError, Study};

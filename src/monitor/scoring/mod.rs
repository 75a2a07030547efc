//! From games and analysis to scored moves, and from those to a player's level.

mod demand;
mod field;
mod scorecard;
mod standing;
mod walk;

pub(super) use demand::Demand;
pub use demand::JobChange;
pub(super) use field::Fields;
pub(super) use scorecard::{Bench, Scorecard, Terms};
pub(super) use standing::Standing;
pub(super) use walk::Leg;

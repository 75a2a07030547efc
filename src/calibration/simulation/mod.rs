//! Made-up events: made-up players who choose their moves as the model says humans do.

mod field;
mod play;

pub use field::{Cheat, Pairing, Plan};
pub use play::Play;

//! Who is who, and at which rating each game is judged.

mod career;
mod conflict;
mod identities;
mod lists;
mod resolve;
mod spelling;

pub(super) use career::{Outing, Placing, arrange, competition};
pub(super) use identities::{Identities, Identity};
pub use lists::PlayerList;
pub(super) use lists::{Entries, Lists};
pub use spelling::Spelling;

//! The UCI engine: finding it, talking to it, and the searches of each profile.

mod error;
mod launcher;
mod process;
mod search;
mod speed;
mod uci;

pub use error::{SearchError, StartError};
pub use launcher::Launcher;
pub use search::Engine;
pub use speed::Speed;
pub use uci::Search;

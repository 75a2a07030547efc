//! The UCI engine: finding it, talking to it, and the searches of each profile.

mod error;
pub mod install;
mod launcher;
pub mod pinned;
mod places;
mod process;
mod search;
mod throughput;
mod uci;
mod version;

pub use error::{SearchError, StartError};
pub use launcher::Launcher;
pub use search::Engine;
pub use throughput::Throughput;
pub use uci::Search;
pub use version::obsolescence;

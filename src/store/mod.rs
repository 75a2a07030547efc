//! The competition's database: inputs and history, from which everything else is worked out.

mod backup;
pub mod bundle;
mod checksum;
mod error;
pub mod folder;
mod outbox;
mod reader;
mod rewrite;
mod schema;
mod writer;

pub use backup::back_up;
pub use error::StoreError;
pub use outbox::StoredOutbox;
pub use reader::{Reader, StoredSource};
pub use rewrite::Rewritten;
pub use writer::{Commit, Store};

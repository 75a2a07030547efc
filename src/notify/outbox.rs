//! Where notices wait, and where each receiver's place among them is kept.

use super::Notice;

/// An append-only list of notices that outlives the process. The methods may block.
pub trait Outbox: Send + Sync + 'static {
    /// Up to `limit` notices after `position`, oldest first, each with its own position.
    /// Positions start above 0 and only grow.
    fn notices_after(&self, position: u64, limit: usize) -> anyhow::Result<Vec<(u64, Notice)>>;

    /// The text last saved for this receiver, if any.
    fn progress(&self, receiver: &str) -> anyhow::Result<Option<String>>;

    fn save_progress(&self, receiver: &str, progress: &str) -> anyhow::Result<()>;
}

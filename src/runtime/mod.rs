//! The task that owns the monitor: it commits, then publishes views.

mod handle;
mod view;

pub use handle::{Handle, Request};
pub use view::{Counters, Health, QueueHealth, SourceView, View};

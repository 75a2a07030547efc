//! The monitor at work: on finished games with [`screen`], or live with [`Runtime`], the one task
//! that owns it, commits, and then publishes views.

mod batch;
mod configured;
mod gate;
mod handle;
mod health;
mod intake;
mod jobs;
mod judge;
mod lists;
mod live;
mod lookup;
mod news;
mod preloaded;
mod requests;
mod second;
mod sources;
mod start;
mod view;

pub use batch::screen;
pub use configured::{feed_settings, read_book, settings};
pub use handle::{Handle, Request};
pub use judge::JudgeChoice;
pub use lists::ListFile;
pub use live::Runtime;
pub use preloaded::Preloaded;
pub use view::{Counters, Health, QueueHealth, SourceView, View};

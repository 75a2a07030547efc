//! The `[reports]` section.

use std::num::NonZeroUsize;

use fairwatch_words::Language;
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ReportsConfig {
    /// Whether `watch` writes a report when a round has ended.
    pub automatic: bool,
    /// Players on a scan list, unless more are needed to hide the watched.
    pub scan_list_size: Option<NonZeroUsize>,
    /// Of the event's papers, unless an arbiter has chosen one.
    pub language: Option<Language>,
}

impl Default for ReportsConfig {
    fn default() -> Self {
        Self {
            automatic: true,
            scan_list_size: None,
            language: None,
        }
    }
}

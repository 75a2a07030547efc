//! Settings, limits and secrets. Flags override the file, and unknown keys are errors.

mod analysis;
mod nats;
mod secret;

pub use analysis::{AnalysisConfig, WorkerCount};
pub use nats::NatsConfig;
pub use secret::Secret;

use serde::Deserialize;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub analysis: AnalysisConfig,
    pub nats: NatsConfig,
}

impl Config {
    pub fn load(path: &std::path::Path) -> anyhow::Result<Self> {
        Ok(toml::from_str(&std::fs::read_to_string(path)?)?)
    }
}

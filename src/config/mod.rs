//! Settings, limits and secrets. Flags override the file, and unknown keys are errors.

mod secret;

pub use secret::Secret;

use serde::Deserialize;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {}

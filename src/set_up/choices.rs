//! The file of what was chosen under Set-up. It holds secrets and speaks of this machine, so no
//! bundle carries it, and none can bring one.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Context;
use serde::{Deserialize, Serialize};

use super::backups::Plan;
use super::{AddedReceiver, Trust};
use crate::config::{Config, ReceiverConfig};
use crate::store::folder::{self, SET_UP};
use fairwatch_io::private::write_private_file;
use fairwatch_model::analysis::SearchDepth;
use fairwatch_words::message;

/// It has no `Debug`, because of the receivers' secrets.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// By the name of each source that was added here.
    pub sources: BTreeMap<String, Trust>,
    /// For the sources that came with the folder, or in a bundle.
    pub other_sources: Trust,
    pub receivers: Vec<AddedReceiver>,
    pub judge: Option<SearchDepth>,
    pub backups: Option<Plan>,
}

impl Choices {
    pub fn load(data: &Path) -> anyhow::Result<Self> {
        let path = data.join(SET_UP);
        folder::read_json(&path)
            .with_context(|| message!("set-up-unreadable", file = path.display().to_string()))
    }

    /// Nothing changes unless it could be saved.
    pub fn change(&mut self, data: &Path, edit: impl FnOnce(&mut Self)) -> anyhow::Result<()> {
        let mut changed = self.clone();
        edit(&mut changed);
        let text = serde_json::to_vec_pretty(&changed)?;
        write_private_file(&data.join(SET_UP), &text[..]).context(message!("set-up-not-kept"))?;
        *self = changed;
        Ok(())
    }

    pub fn trust_of_source(&self, name: &str) -> Trust {
        self.sources
            .get(name)
            .copied()
            .unwrap_or(self.other_sources)
    }

    /// Nobody has seen a bundle's sources, so not even an officer vouches for them.
    pub fn expect_bundle(&mut self, taker: Trust) {
        self.sources.clear();
        self.other_sources = taker.min(Trust::Configured);
        self.judge = None;
    }

    /// The settings, with the chosen judge and the added receivers. One of these gives way to a
    /// configured receiver that has since taken its name.
    pub fn applied_to(&self, config: &Config) -> anyhow::Result<Config> {
        let mut whole = config.clone();
        whole.analysis.judge = self.judge.or(config.analysis.judge);
        for added in &self.receivers {
            let receiver = added.config(config)?;
            let has_its_name = |it: &ReceiverConfig| it.name == receiver.name;
            if !config.receivers.iter().any(has_its_name) {
                whole.receivers.push(receiver);
            }
        }
        Ok(whole)
    }
}

//! The one rule that picks an event's judge: the stored one, else the configured one, else, where
//! no engine runs, what the preloaded records allow, else the thorough one.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};

use super::Preloaded;
use crate::analysis::Judge;
use crate::config::Config;
use crate::engine::obsolescence;
use crate::model::Model;
use crate::monitor::Judging;
use crate::queue::Queue;

const ENGINE_RETRY: Duration = Duration::from_secs(5);

/// A judge whose engine may be yet to give its name.
#[derive(Debug, Clone)]
pub struct JudgeChoice {
    pub engine: Option<String>,
    judge: Judge,
    /// The configured or the stored one; otherwise the engine's name chooses a built-in one.
    model: Option<Arc<Model>>,
}

impl JudgeChoice {
    /// Also binds the queue to the engine, if that is known.
    pub async fn new(
        config: &Config,
        stored: Option<Judging>,
        records: &Preloaded,
        queue: &Queue,
    ) -> anyhow::Result<Self> {
        let own_model = config
            .scoring
            .model
            .as_deref()
            .map(read_model)
            .transpose()?;
        // A model of the user's own says which judge and which engine they mean.
        let configured = (config.analysis.judge).or(own_model.as_ref().map(|model| model.judge));
        if let Some(stored) = stored {
            if let Some(asked) = configured.filter(|&asked| asked != stored.judge) {
                tracing::warn!(
                    "this data folder has the {} judge, and keeps it; the {asked} one needs a new folder",
                    stored.judge
                );
            }
            stored
                .engine
                .iter()
                .for_each(|engine| queue.require_engine(engine));
            return Ok(Self {
                engine: stored.engine,
                judge: stored.judge,
                model: own_model.or(Some(stored.model)),
            });
        }
        if let Some(cause) = records.engine.as_deref().and_then(obsolescence) {
            bail!("the analysis cannot be used: {cause}. Analyse the games again");
        }
        let is_ours_to_find = config.analysis.engine.is_none() && config.nats.url.is_none();
        let of_model = own_model.as_ref().filter(|_| is_ours_to_find);
        let engine = (records.engine.clone()).or(of_model.map(|model| model.engine.clone()));
        engine
            .iter()
            .for_each(|engine| queue.require_engine(engine));
        let judge = match (configured, records.allowed_judge()) {
            (Some(judge), _) => judge,
            (None, Some(Judge::Fast)) if queue.check_workers().await.is_err() => Judge::Fast,
            (None, _) => Judge::Thorough,
        };
        Ok(Self {
            engine,
            judge,
            model: own_model,
        })
    }

    pub fn with_engine(self, engine: String) -> Self {
        let engine = Some(engine);
        Self { engine, ..self }
    }

    /// Without second opinions.
    pub fn judging(&self) -> Judging {
        let built_in = Judging::built_in(self.engine.clone(), self.judge);
        Judging {
            model: self.model.clone().unwrap_or(built_in.model),
            ..built_in
        }
    }
}

pub(super) fn read_model(path: &Path) -> anyhow::Result<Arc<Model>> {
    let read = || anyhow::Ok(Model::from_json(&std::fs::read_to_string(path)?)?.into());
    read().with_context(|| format!("cannot read the model {}", path.display()))
}

/// Waits for a worker to name the engine, for ever if need be.
pub(super) async fn meet_engine(queue: &Queue) -> String {
    loop {
        if let Ok(engine) = queue.engine_name().await {
            return engine;
        }
        tokio::time::sleep(ENGINE_RETRY).await;
    }
}

pub(super) fn log(judging: &Judging) {
    let (judge, model) = (judging.judge, &judging.model.id);
    if let Some(engine) = &judging.engine {
        tracing::info!("analysing with {engine}, as the {judge} judge, with the model {model}");
    }
}

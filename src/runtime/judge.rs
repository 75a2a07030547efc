//! Choosing the event's one judge: the stored one, else the configured one, else what the
//! preloaded records allow, else the deepest that the machine can keep up.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;

use super::second::SecondChoice;
use crate::analysis::{Judge, Workload};
use crate::config::Config;
use crate::engine::Speed;
use crate::model::Model;
use crate::monitor::Judging;
use crate::queue::Queue;

const ENGINE_RETRY: Duration = Duration::from_secs(5);

pub fn can_be_thorough(engine: &str) -> bool {
    Model::has_built_in(engine, Judge::Thorough)
}

/// The model file that the configuration names.
pub fn own_model(config: &Config) -> anyhow::Result<Option<Arc<Model>>> {
    config.scoring.model.as_deref().map(read_model).transpose()
}

pub(super) fn read_model(path: &Path) -> anyhow::Result<Arc<Model>> {
    let read = || anyhow::Ok(Model::from_json(&std::fs::read_to_string(path)?)?.into());
    read().with_context(|| format!("cannot read the model {}", path.display()))
}

/// A model of the user's own says which judge they mean.
pub fn configured_judge(config: &Config, own: Option<&Arc<Model>>) -> Option<Judge> {
    config.analysis.judge.or(own.map(|model| model.judge))
}

/// Without second opinions.
pub fn judging(engine: Option<String>, judge: Judge, model: Option<Arc<Model>>) -> Judging {
    let built_in = Judging::built_in(engine, judge);
    Judging {
        model: model.unwrap_or(built_in.model),
        ..built_in
    }
}

/// A judge that waits for an engine's name, and perhaps to hear how many boards there are.
#[derive(Debug)]
pub(super) struct Undecided {
    pub configured: Option<Judge>,
    pub own_model: Option<Arc<Model>>,
    pub second: SecondChoice,
    /// With the engines' speed, if that decides the judge.
    pub engine: Option<(String, Option<Speed>)>,
}

impl Undecided {
    /// Waits for an engine, for ever if need be.
    pub async fn meet_engine(queue: &Queue, configured: Option<Judge>) -> (String, Option<Speed>) {
        loop {
            if let Ok(engine) = queue.engine_name().await {
                let is_open = configured.is_none() && can_be_thorough(&engine);
                let speed = if is_open {
                    queue.speed().await.ok()
                } else {
                    None
                };
                return (engine, speed);
            }
            tokio::time::sleep(ENGINE_RETRY).await;
        }
    }

    /// `workload` is `None` while the boards have not been counted.
    pub fn decide(&self, workload: Option<Workload>) -> Option<Judging> {
        let (engine, speed) = self.engine.clone()?;
        let judge = match speed {
            Some(speed) => speed.deepest_judge(workload?),
            None => self.configured.unwrap_or(Judge::Fast),
        };
        let mut judging = judging(Some(engine), judge, self.own_model.clone());
        judging.second_model = self.second.model_beside(&judging);
        Some(judging)
    }
}

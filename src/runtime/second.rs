//! Who gives second opinions: the thorough judge where the event's is the fast one, and else a
//! second engine, if one is configured.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::ensure;

use super::judge::read_model;
use crate::analysis::{Job, JobId, Judge};
use crate::config::{AnalysisConfig, Config, NatsConfig};
use crate::model::Model;
use crate::monitor::{JobChange, Judging};
use crate::queue::{Outcome, Queue};

#[derive(Debug, Clone, Default)]
pub(super) struct SecondChoice {
    is_wanted: bool,
    of_second_engine: Option<Arc<Model>>,
}

/// The second engine, if there is one. It gets one search at a time, and only while the judge has
/// nothing to do, so it never delays a live move by more than that search.
#[derive(Default)]
pub(super) struct SecondQueue {
    queue: Option<Queue>,
    waiting: BTreeMap<JobId, Job>,
}

impl SecondChoice {
    pub fn added_to(&self, first: Judging) -> Judging {
        Judging {
            second_model: self.model_beside(&first),
            ..first
        }
    }

    fn model_beside(&self, first: &Judging) -> Option<Arc<Model>> {
        let engine = first.engine.as_ref().filter(|_| self.is_wanted)?;
        if first.judge == Judge::Fast && Model::has_built_in(engine, Judge::Thorough) {
            return Some(Model::built_in(engine, Judge::Thorough).into());
        }
        let other = self.of_second_engine.as_ref()?;
        if other.engine == *engine {
            tracing::warn!("there will be no second opinions: the second engine is {engine} too");
            return None;
        }
        Some(other.clone())
    }
}

impl SecondQueue {
    pub async fn open(config: &Config) -> anyhow::Result<(Self, SecondChoice)> {
        let (scoring, mut second) = (&config.scoring, Self::default());
        let mut choice = SecondChoice {
            is_wanted: scoring.second_opinions,
            of_second_engine: None,
        };
        if scoring.second_opinions && scoring.second_engine.is_some() {
            let analysis = AnalysisConfig {
                engine: scoring.second_engine.clone(),
                workers: 1.try_into().ok(),
                ..config.analysis.clone()
            };
            let queue = Queue::open(&analysis, &NatsConfig::default()).await?;
            let engine = queue.engine_name().await?;
            let own = scoring
                .second_model
                .as_deref()
                .map(read_model)
                .transpose()?;
            let model = own.unwrap_or_else(|| Model::built_in(&engine, Judge::Fast).into());
            ensure!(
                model.engine == engine,
                "a second opinion needs a model of its own, and there is none for {engine}: fit one \
                 with `fairwatch calibrate`, and name it as `second_model`"
            );
            (second.queue, choice.of_second_engine) = (Some(queue), Some(model));
        }
        Ok((second, choice))
    }

    pub fn pass_jobs(&mut self, changes: Vec<JobChange>, first: &Queue) {
        for change in changes {
            match change {
                JobChange::Submit(job) => drop(self.waiting.insert(job.id(), job)),
                JobChange::Cancel(id) => drop(self.waiting.remove(&id)),
                JobChange::Reprioritise(..) => {}
            }
        }
        if let Some(queue) = &self.queue
            && queue.status().depth() + first.status().depth() == 0
            && let Some((_, job)) = self.waiting.pop_first()
        {
            queue.submit(job);
        }
    }

    pub async fn next(&self) -> Option<Outcome> {
        let outcome = self.queue.as_ref()?.next().await;
        outcome
            .inspect_err(|error| tracing::warn!("the second engine: {error}"))
            .ok()
    }

    pub async fn close(self) {
        if let Some(queue) = self.queue {
            queue.close().await;
        }
    }
}

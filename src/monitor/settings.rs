//! What the standings depend on, besides games, analysis, player lists and overrides.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::analysis::Judge;
use crate::game::TimeControl;
use crate::model::{BASE_RATE_OVER_THE_BOARD, Model, Thresholds};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub name: Option<String>,
    pub id_salt: String,
    /// The sources' names, the most trusted first. Any others come after them.
    pub sources: Vec<String>,
    pub time_control: Option<TimeControl>,
    pub ended_after_minutes: u32,
    pub thresholds: Thresholds,
    pub field_correction: bool,
    pub base_rate: f64,
}

/// The event's one judge, and the model that goes with it.
#[derive(Debug, Clone)]
pub struct Judging {
    /// `None` while no engine or record has given its name.
    pub engine: Option<String>,
    pub judge: Judge,
    pub model: Arc<Model>,
    /// For second opinions: the model of a deeper judge, or of another engine.
    pub second_model: Option<Arc<Model>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: None,
            id_salt: String::new(),
            sources: Vec::new(),
            time_control: None,
            ended_after_minutes: 120,
            thresholds: Thresholds::default(),
            field_correction: true,
            base_rate: BASE_RATE_OVER_THE_BOARD,
        }
    }
}

impl Judging {
    /// With the nearest built-in model, and no second opinions.
    pub fn built_in(engine: Option<String>, judge: Judge) -> Self {
        Self {
            model: Model::built_in(engine.as_deref().unwrap_or_default(), judge).into(),
            engine,
            judge,
            second_model: None,
        }
    }

    /// The engine that gives the second opinions, if it is not the judge's own.
    pub fn second_engine(&self) -> Option<&str> {
        let engine = &self.second_model.as_ref()?.engine;
        (self.engine.as_ref() != Some(engine)).then_some(engine)
    }

    pub fn is_fitted(&self) -> bool {
        (self.engine.as_ref()).is_none_or(|engine| self.model.is_fitted_to(engine, self.judge))
    }

    /// The standing warning about a model that was fitted to another engine or judge.
    pub fn notice(&self) -> Option<String> {
        let (engine, judge, model) = (self.engine.as_ref()?, self.judge, &self.model);
        (!self.is_fitted()).then(|| {
            format!(
                "there is no model for {engine} with the {judge} judge, so that of {} with the {} judge \
                 stands in: the figures may be off, and the measured error rates do not hold. \
                 `fairwatch calibrate` fits one",
                model.engine, model.judge
            )
        })
    }
}

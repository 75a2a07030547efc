//! The model as data: every fitted constant for one engine and one judge.

use fairwatch_words::facts;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::clock::TimeModel;
use super::double_log::MoveModel;
use super::evidence::EvidenceModel;
use super::full_test::{FullTestModel, GridSums};
use super::odds::ErrorRates;
use super::older;
use super::policy::Policies;
use super::rating::ResultLaw;
use super::roi::RoiModel;
use super::spread::Spread;
use crate::analysis::SearchDepth;

/// Raised whenever a field, a feature of the logits or the network changes.
pub const FORMAT_VERSION: u32 = 3;

/// Written by `fairwatch calibrate`, oldest engine first.
const BUILT_IN: &[(&str, SearchDepth, &str)] = &[
    (
        "Stockfish 15.1",
        SearchDepth::Fast,
        include_str!("data/stockfish-15.1-fast.json"),
    ),
    (
        "Stockfish 15.1",
        SearchDepth::Thorough,
        include_str!("data/stockfish-15.1-thorough.json"),
    ),
    (
        "Stockfish 17.1",
        SearchDepth::Fast,
        include_str!("data/stockfish-17.1-fast.json"),
    ),
    (
        "Stockfish 17.1",
        SearchDepth::Thorough,
        include_str!("data/stockfish-17.1-thorough.json"),
    ),
];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Model {
    pub format_version: u32,
    /// The engine, the judge, and a digest of the constants.
    pub id: String,
    /// The engine's `id name`.
    pub engine: String,
    pub judge: SearchDepth,
    /// The events that the constants come from.
    pub fitted_on: Vec<String>,
    pub time: TimeModel,
    pub moves: MoveModel,
    /// The projections for a fixed set of positions.
    pub reference: GridSums,
    pub roi: RoiModel,
    /// Of a move's merit about its projection, which gives IPR its interval.
    pub merit_spread: Spread,
    pub full_test: FullTestModel,
    pub results: ResultLaw,
    pub evidence: EvidenceModel,
    pub error_rates: ErrorRates,
    #[serde(rename = "choosers")]
    pub policies: Policies,
}

facts! {
    pub enum ModelError: "model" {
        Malformed { cause: String },
        Newer { format: u32, known: u32 },
        Older { format: u32 },
        Damaged { damage: Damage },
    }
}

facts! {
    pub enum Damage: "model-damage" { MissingPart, WrongSize, NoSkill, NoSpread }
}

impl From<serde_json::Error> for ModelError {
    fn from(error: serde_json::Error) -> Self {
        let cause = error.to_string();
        Self::Malformed { cause }
    }
}

impl Model {
    /// The model for this engine, or else for the nearest version of Stockfish: see
    /// [`Self::is_fitted_to`]. Check `judge` too, unless [`Self::has_built_in`] says yes.
    pub fn built_in(engine: &str, judge: SearchDepth) -> Self {
        let wanted = stockfish_version(engine).unwrap_or(f64::MAX);
        let distance = |&&(name, of_judge, _): &&(&str, SearchDepth, &str)| {
            let gap = stockfish_version(name)
                .map_or(f64::MAX, |version| (version - wanted.min(1e3)).abs());
            (of_judge != judge, (gap * 10.0).round() as u32)
        };
        let nearest = BUILT_IN.iter().min_by_key(distance);
        let (_, _, json) = nearest.expect("there are built-in models");
        Self::from_json(json).expect("the built-in models are tested")
    }

    /// Whether a built-in model was fitted to this very engine and judge.
    pub fn has_built_in(engine: &str, judge: SearchDepth) -> bool {
        BUILT_IN
            .iter()
            .any(|&(name, of_judge, _)| (name, of_judge) == (engine, judge))
    }

    pub fn is_fitted_to(&self, engine: &str, judge: SearchDepth) -> bool {
        self.engine == engine && self.judge == judge
    }

    /// Whether [`Self::from_json`] would have to carry the model over from an earlier method.
    pub fn is_older(json: &str) -> bool {
        format_of(json).is_ok_and(|format| format < FORMAT_VERSION)
    }

    /// Whether this is the id of a model that this release has built in, or an earlier one had.
    pub fn is_built_in_id(&self, id: &str) -> bool {
        Self::built_in(&self.engine, self.judge).id == id || older::is_released_id(id)
    }

    pub fn from_json(json: &str) -> Result<Self, ModelError> {
        let format = format_of(json)?;
        let damaged = |damage| ModelError::Damaged { damage };
        let model: Self = match format {
            0 => return Err(ModelError::Older { format }),
            1..FORMAT_VERSION => {
                older::upgraded(serde_json::from_str(json)?).ok_or(damaged(Damage::MissingPart))?
            }
            FORMAT_VERSION => serde_json::from_str(json)?,
            _ => {
                let known = FORMAT_VERSION;
                return Err(ModelError::Newer { format, known });
            }
        };
        model.check().map_err(damaged)?;
        Ok(model)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a model has only strings and numbers")
    }

    /// Names the model after what is in it.
    pub fn name_by_content(&mut self) {
        self.id.clear();
        let digest = Sha256::digest(self.to_json());
        let digest = u32::from_be_bytes(std::array::from_fn(|i| digest[i]));
        let engine = self.engine.to_lowercase().replace(' ', "-");
        self.id = format!("{engine}-{}-{digest:08x}", self.judge);
    }

    pub fn check(&self) -> Result<(), Damage> {
        let [alike, unlike] = self.policies.engines();
        let usual_loss = self.reference.loss_along_ratings().0;
        if !(self.policies.human.is_whole() && alike.is_whole() && unlike.is_whole()) {
            Err(Damage::WrongSize)
        } else if !(self
            .roi
            .mean
            .0
            .is_sorted_by(|weaker, stronger| weaker < stronger)
            && usual_loss.is_sorted_by(|weaker, stronger| weaker > stronger))
        {
            Err(Damage::NoSkill)
        } else if self.evidence.form.points() > 0.0
            && self.evidence.strength.events > 0.0
            && self.roi.spread.move_variance > 0.0
        {
            Ok(())
        } else {
            Err(Damage::NoSpread)
        }
    }
}

fn format_of(json: &str) -> serde_json::Result<u32> {
    #[derive(Deserialize)]
    struct Versioned {
        format_version: u32,
    }
    Ok(serde_json::from_str::<Versioned>(json)?.format_version)
}

fn stockfish_version(engine: &str) -> Option<f64> {
    let version = engine.strip_prefix("Stockfish ")?;
    version.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_model_loads_and_is_what_its_entry_says() {
        for &(engine, judge, _) in BUILT_IN {
            let model = Model::built_in(engine, judge);
            assert!(model.is_fitted_to(engine, judge));
            let mut again = Model::from_json(&model.to_json()).unwrap();
            again.name_by_content();
            assert_eq!(again, model);
        }
    }

    #[test]
    fn an_unknown_engine_borrows_a_model_and_is_known_to() {
        let model = Model::built_in("Tinker 3", SearchDepth::Fast);
        assert!(!model.is_fitted_to("Tinker 3", SearchDepth::Fast));
    }

    #[test]
    fn a_newer_older_or_damaged_file_is_refused() {
        let mut older = Model::built_in("Stockfish 15.1", SearchDepth::Fast);
        older.format_version = 0;
        let refusal = Model::from_json(&older.to_json()).map(drop).unwrap_err();
        assert!(refusal.to_string().contains("calibrate"), "{refusal}");
        let newer = Model::from_json(r#"{"format_version": 99}"#);
        assert!(matches!(newer, Err(ModelError::Newer { format: 99, .. })));
        let mut model = Model::built_in("Stockfish 15.1", SearchDepth::Fast);
        model.policies.human.moves.0.pop();
        assert!(matches!(
            Model::from_json(&model.to_json()),
            Err(ModelError::Damaged { .. })
        ));
    }
}

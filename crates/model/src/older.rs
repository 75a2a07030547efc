//! Models of formats 1 and 2, as model files, data folders and archives keep them, in today's form.

use serde::Deserialize;
use serde_json::{Value, json};

use super::curve::{Curve, Trend};
use super::logit_policy::FEATURES;
use super::odds::ErrorRates;
use super::{FORMAT_VERSION, Model};

/// The ends of the ids of the models that were built into releases 0.1.0 and 0.2.0.
const RELEASED: [&str; 7] = [
    "8e7d1333", "debe53f0", "e42d7063", "12f2c959", "ae4fa9ad", "67e03245", "cc0e6733",
];

/// A built-in model gives way to its successor. Anybody's own keeps what it has learnt of moves,
/// takes from the built-in one how players differ, and has no error rates, since those were another
/// method's. `None` if it is no such model.
pub fn upgraded(mut model: Value) -> Option<Model> {
    let judge = Deserialize::deserialize(model.get("judge")?).ok()?;
    let built_in = Model::built_in(model.get("engine")?.as_str()?, judge);
    if RELEASED.contains(&model.get("id")?.as_str()?.rsplit('-').next()?) {
        return Some(built_in);
    }
    let policies = model.get_mut("choosers")?.as_object_mut()?;
    let names = [
        ("human", "human"),
        ("quick_engine", "alike_engine"),
        ("deep_engine", "unlike_engine"),
    ];
    for (old, new) in names {
        let mut policy = policies.remove(old)?;
        // Format 1 had no features from the network.
        for row in policy.get_mut("moves")?.as_array_mut()? {
            row.as_array_mut()?.resize(FEATURES, json!(0.0));
        }
        policies.insert(new.into(), policy);
    }
    let mean = model.pointer_mut("/roi/mean")?;
    let line = Trend::deserialize(&*mean).ok()?;
    *mean = json!(Curve::from_fn(|strength| line.at(strength)));
    model["evidence"] = json!(built_in.evidence);
    model["error_rates"] = json!(ErrorRates::NONE);
    model["format_version"] = json!(FORMAT_VERSION);
    let mut model = Model::deserialize(model).ok()?;
    model.name_by_content();
    Some(model)
}

//! Models of formats 1 and 2, as model files, data folders and archives keep them, in today's form.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::curve::{Curve, Trend};
use super::logit_policy::FEATURES;
use super::odds::ErrorRates;
use super::{FORMAT_VERSION, Model};

/// The [digests](digest) of the models that were built into release 0.1.0, each followed by the form
/// in which 0.2.0 stored it, and then of those built into 0.2.0.
const RELEASED: [&str; 10] = [
    "cfc2671a836ef05b0f0248fc136ecbe8",
    "59b89f13e922b4fc3051b45f1b8d5239",
    "502d5dd408be7da38a4edaf4127baab1",
    "bd3859d76f8b35e190e528a8a1fd2f4d",
    "9c5c95910b16a55f75391ad33c92faea",
    "62dbf7903a80732c61e5761b01162052",
    "7f496e0fb87c5a15bffef92a461a8037",
    "fbae1500008b1cbe6417b5bfe659cdaa",
    "c990fddbe29bb466fd922c30930b2e5e",
    "728c5fc73e28412d6e782fb8174b07f1",
];
/// The ends of their ids.
const RELEASED_IDS: [&str; 7] = [
    "8e7d1333", "debe53f0", "e42d7063", "12f2c959", "ae4fa9ad", "67e03245", "cc0e6733",
];

pub fn is_released_id(id: &str) -> bool {
    RELEASED_IDS.iter().any(|it| id.ends_with(it))
}

/// Of all numbers and texts, whatever their layout and the order of the keys.
fn digest(hasher: Sha256, value: &Value) -> Sha256 {
    match value {
        Value::Number(it) => hasher.chain_update(it.as_f64().unwrap_or_default().to_le_bytes()),
        Value::String(text) => hasher.chain_update(text),
        Value::Array(items) => items.iter().fold(hasher, digest),
        Value::Object(parts) => BTreeMap::from_iter(parts)
            .into_values()
            .fold(hasher, digest),
        Value::Null | Value::Bool(_) => hasher,
    }
}

/// A built-in model gives way to its successor. Anybody's own keeps what it has learnt of moves,
/// takes from the built-in one how players differ, and has no error rates, since those were another
/// method's. `None` if it is no such model.
pub fn upgraded(mut model: Value) -> Option<Model> {
    let judge = Deserialize::deserialize(model.get("judge")?).ok()?;
    let built_in = Model::built_in(model.get("engine")?.as_str()?, judge);
    if RELEASED.contains(&&*format!(
        "{:.32x}",
        digest(Sha256::new(), &model).finalize()
    )) {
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

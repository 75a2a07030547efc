//! Who did what, when and why.

use std::collections::HashSet;

use axum::Json;
use axum::extract::State;
use serde::Serialize;
use serde_json::{Value, json};

use crate::event::{Action, LogEntry};
use crate::monitor::EventView;
use crate::runtime::Handle;

#[derive(Serialize)]
pub struct Entry<'a> {
    #[serde(flatten)]
    pub entry: &'a LogEntry,
    undone: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    restricted: bool,
}

/// Newest first.
pub fn entries(event: &EventView) -> impl Iterator<Item = Entry<'_>> {
    let undone: HashSet<u64> = (event.log.iter())
        .filter_map(|later| match later.action {
            Action::Undo { entry, .. } => Some(entry),
            _ => None,
        })
        .collect();
    event.log.iter().rev().map(move |entry| Entry {
        entry,
        undone: undone.contains(&entry.id),
        restricted: entry.action.is_restricted(),
    })
}

pub async fn log(State(handle): State<Handle>) -> Json<Value> {
    Json(json!({ "log": entries(&handle.view()).collect::<Vec<_>>() }))
}

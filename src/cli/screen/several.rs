//! The standings of several events in one object. Each row is one player in one event.

use serde::Serialize;
use serde_json::{Value, json};

use fairwatch_core::event::Problem;
use fairwatch_core::laws::LawEntry;
use fairwatch_core::monitor::{EventView, ModelInfo, PlayerView};

#[derive(Serialize)]
pub struct Standings<'a> {
    model: ModelInfo,
    games: usize,
    pending_positions: usize,
    expected_honest_ambers: Option<f64>,
    events: Vec<Value>,
    problems: Vec<OfEvent<'a, Problem>>,
    laws: Vec<OfEvent<'a, LawEntry>>,
    players: Vec<OfEvent<'a, PlayerView>>,
}

#[derive(Serialize)]
struct OfEvent<'a, T> {
    #[serde(flatten)]
    item: &'a T,
    event: &'a str,
    /// Its place in `events`, since names recur.
    event_index: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
}

pub fn standings(events: &[EventView]) -> Standings<'_> {
    let (mut problems, mut laws, mut players) = (Vec::new(), Vec::new(), Vec::new());
    for (event_index, view) in events.iter().enumerate() {
        let event = &*view.name;
        problems.extend(view.standings.problems.iter().map(|item| OfEvent {
            item,
            event,
            event_index,
            file: view.source_of(item),
        }));
        laws.extend(view.standings.laws.iter().map(|item| OfEvent {
            item,
            event,
            event_index,
            file: None,
        }));
        players.extend(view.standings.players.iter().map(|item| OfEvent {
            item: &**item,
            event,
            event_index,
            file: None,
        }));
    }
    let roi = |it: &OfEvent<'_, PlayerView>| it.item.figures.roi.unwrap_or(f64::MIN);
    players.sort_by(|a, b| (b.item.level.cmp(&a.item.level)).then(roi(b).total_cmp(&roi(a))));
    let all = || events.iter().map(|event| &event.standings);
    let summary = |event: &EventView| {
        let standings = &event.standings;
        json!({ "name": event.name, "games": standings.games, "players": standings.players.len(), "field_correction": standings.model.field_correction })
    };
    let last_model = all().next_back().map(|it| it.model.clone());
    Standings {
        model: ModelInfo {
            field_correction: None,
            ..last_model.unwrap_or_default()
        },
        games: all().map(|it| it.games).sum(),
        pending_positions: all().map(|it| it.pending_positions).sum(),
        expected_honest_ambers: all().map(|it| it.expected_honest_ambers).sum(),
        events: events.iter().map(summary).collect(),
        problems,
        laws,
        players,
    }
}

//! What a closing would leave undone, and what has happened since one.

use std::path::Path;

use super::case;
use super::sections::Sections;
use fairwatch_core::event::{Action, Complaint, ComplaintState, LogEntry};
use fairwatch_core::monitor::EventView;
use fairwatch_words::{Message, message};

pub fn unfinished(view: &EventView) -> Vec<Message> {
    let sections = Sections::of(view);
    let rounds = sections.all().filter_map(|section| {
        let (played, rounds) = (sections.round_reached(section), view.last_round(section)?);
        (played < rounds).then(|| message!("closing-rounds-missing", section, played, rounds))
    });
    let count = view.open_incidents().len();
    let incidents = (count > 0).then(|| message!("closing-incidents", count));
    let complaints = view.complaints();
    let owed = |id, is_owed: fn(&Complaint) -> bool| {
        let numbers = complaints
            .iter()
            .filter(|it| is_owed(it))
            .map(|it| it.number);
        let numbers: Vec<usize> = numbers.collect();
        (!numbers.is_empty()).then(|| message!(id, count = numbers.len(), numbers))
    };
    let others = [
        incidents,
        owed("closing-not-answered", |it| {
            it.state != ComplaintState::Answered
        }),
        owed("closing-not-forwarded", |it| !it.is_forwarded),
    ];
    rounds.chain(others.into_iter().flatten()).collect()
}

/// What the closing's documents lack. It names nobody, since the organiser's version says it too.
pub fn changes_since(view: &EventView, data: &Path) -> anyhow::Result<Vec<Message>> {
    let Some(closing) = view.closing() else {
        return Ok(Vec::new());
    };
    let matters = |entry: &&LogEntry| match entry.action {
        Action::Acknowledge { .. }
        | Action::ChangePeople {}
        | Action::ChangeSetUp {}
        | Action::SetLanguage { .. }
        | Action::HandOver {}
        | Action::RemoveName {} => false,
        // A later entry and its undoing leave all as it was.
        Action::Undo { entry, .. } => entry < closing.id,
        _ => true,
    };
    let entries = view
        .standing_log()
        .filter(|it| it.id > closing.id)
        .filter(matters);
    let played = view.games.values().filter(|it| !it.game.plies.is_empty());
    let alerts = (view.alerts.iter()).filter(|it| it.history.iter().any(|it| it.at > closing.at));
    let cases = case::register(data)?
        .into_iter()
        .filter(|it| it.made_at > closing.at);
    let counts = [
        ("closing-later-entries", entries.count()),
        (
            "closing-later-games",
            played.filter(|it| it.moved_at > closing.at).count(),
        ),
        ("closing-later-alerts", alerts.count()),
        ("closing-later-cases", cases.count()),
    ];
    let changes = counts.into_iter().filter(|&(_, count)| count > 0);
    Ok(changes.map(|(id, count)| message!(id, count)).collect())
}

/// A page of the closing as it is shown. The file stays as it was signed.
pub fn marked(page: &str, changes: &[Message]) -> String {
    if changes.is_empty() {
        return page.to_owned();
    }
    let warning = message!("paper-closing-out-of-date", changes);
    let headed = format!("<body>\n<div class=\"warning\"><p>{warning}</p></div>");
    page.replacen("<body>", &headed, 1)
}

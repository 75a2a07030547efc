//! Personal data: giving a person all that is held on them, taking their name out, and letting it expire.

pub mod in_archive;
pub mod in_folder;
pub mod notice;
mod open_cases;
mod sealed;

pub use open_cases::OpenCases;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::ensure;
use serde::Serialize;
use serde_json::{Value, json};

use fairwatch_chess::{Name, NameMatch};
use fairwatch_core::event::{Action, LogEntry, PlayerId};
use fairwatch_core::monitor::{EventView, Monitor, PlayerView};
use fairwatch_core::season::erasure::{Erasure, Subject, complaint_forms};
use fairwatch_core::season::pseudonym::Removal;
use fairwatch_words::{Message, message};

#[derive(Debug, Clone, Copy, Serialize, serde::Deserialize)]
pub struct PrivacyRequest {
    pub removal: Removal,
    /// Sealed files cannot be changed, so those that name the person are deleted.
    pub with_sealed_files: bool,
    /// It comes from the dashboard, where a box stands for the flag.
    pub is_on_page: bool,
}

#[derive(Debug, Serialize, ts_rs::TS)]
pub struct Removed {
    /// The name that the person's games now have.
    pub name: String,
    /// Files that somebody else put into the folder, and that still name the person.
    pub left: Vec<PathBuf>,
    /// Those files, and all else that an erasure does not reach.
    pub remains: Vec<Message>,
}

impl Removed {
    fn new(name: &str, left: Vec<PathBuf>, others: Vec<Message>) -> Self {
        let files = left
            .iter()
            .map(|it| message!("privacy-file-left", file = it.display().to_string()));
        let remains = files
            .chain(others)
            .chain([message!("privacy-elsewhere")])
            .collect();
        let name = name.to_owned();
        Self {
            name,
            left,
            remains,
        }
    }
}

/// All that is held on one person, and where else their name stands.
#[derive(Debug)]
pub struct Export {
    pub held: Value,
    pub remains: Vec<Message>,
}

impl Export {
    /// `files` are those of the folder that name the person.
    fn new(mut held: Value, files: &[PathBuf], others: Vec<Message>) -> Self {
        held["files"] = json!(Vec::from_iter(
            files.iter().map(|it| it.display().to_string())
        ));
        let files =
            (!files.is_empty()).then(|| message!("privacy-export-files", count = files.len()));
        let remains = files
            .into_iter()
            .chain(others)
            .chain([message!("privacy-export-elsewhere")]);
        Self {
            held,
            remains: remains.collect(),
        }
    }
}

/// What a person goes by now: their pseudonym, if they have one.
fn present_name<'a>(erasures: &'a [Erasure], wanted: &'a str) -> &'a str {
    let mut pseudonyms = (erasures.iter()).filter(|it| it.removal == Removal::Pseudonymise);
    (pseudonyms.find(|it| it.is_of(wanted))).map_or(wanted, |it| &it.name)
}

/// The earlier erasure that has done what is asked, or else whom to look for.
fn earlier<'a>(
    erasures: &'a [Erasure],
    wanted: &'a str,
    removal: Removal,
) -> Result<&'a Erasure, &'a str> {
    let wanted = match removal {
        Removal::Erase => present_name(erasures, wanted),
        Removal::Pseudonymise => wanted,
    };
    erasures.iter().find(|it| it.is_of(wanted)).ok_or(wanted)
}

/// The complaints that a person has made, with what they gave of themselves and nothing of the accused.
fn complaints_made(view: &EventView, subject: &Subject) -> Vec<Value> {
    let made = view.log.iter().filter_map(|entry| match &entry.action {
        Action::Complain(form) if subject.has_made(form, view) => Some(json!({
            "event": view.name, "at": entry.at, "complainant": form.complainant, "contact": form.contact,
            "grounds": form.grounds, "text": entry.reason,
        })),
        _ => None,
    });
    made.collect()
}

/// Somebody whom an event knows only from a complaint of theirs.
fn complainant(view: &EventView, wanted: &str) -> Option<Subject> {
    let (wanted, mut subject) = (Name::new(wanted), Subject::default());
    let mut names = complaint_forms(view).map(|it| &it.complainant);
    subject.add(
        names.find(|it| Name::new(it).compare(&wanted) == NameMatch::Same)?,
        None,
    );
    Some(subject)
}

/// Every name of everybody else, each with their FIDE id.
fn others<'a>(view: &'a EventView, own: &[PlayerId]) -> Vec<(&'a String, Option<u32>)> {
    let others = view.everyone().filter(|it| !own.contains(&it.id));
    others
        .flat_map(|it| it.names().map(|name| (name, it.fide_id)))
        .collect()
}

/// What one event holds on a player. Restricted entries stand apart, since they name complainants.
fn export(monitor: &Monitor, view: &EventView, player: &PlayerView) -> Value {
    let is_about = |it: &&Arc<LogEntry>| view.concerns(it, &player.id);
    let log: Vec<_> = view.unrestricted_log.iter().filter(is_about).collect();
    let restricted: Vec<_> = view
        .log
        .iter()
        .filter(is_about)
        .filter(|it| !log.contains(it))
        .collect();
    let is_theirs = |id| *view.present_id(id) == player.id;
    let alerts = view.alerts.iter().filter(|it| is_theirs(&it.player_id));
    let games = player.player_games.iter().map(|it| &it.game_id);
    let games = games.flat_map(|id| monitor.event.received(id));
    let entrants = monitor.event.entrants();
    let entries = entrants.all().filter(|it| *it.1 == player.id);
    json!({
        "event": view.name,
        "standing": player,
        "spellings": player.spellings,
        "birth_year": player.birth_year,
        "list_entries": entries.map(|it| &it.0.entrant).collect::<Vec<_>>(),
        "second_opinions": player.second_opinions,
        "games": games.map(|it| &it.pgn).collect::<Vec<_>>(),
        "alerts": alerts.collect::<Vec<_>>(),
        "log": log,
        "restricted_log": restricted,
    })
}

/// A name is taken out of text, which could miss it or hit something else.
fn check(
    before: &EventView,
    after: &EventView,
    own: &[PlayerId],
    name: &str,
) -> anyhow::Result<()> {
    for player in before.everyone().filter(|it| own.contains(&it.id)) {
        let is_theirs =
            |it: &Arc<PlayerView>| it.name == player.name && it.fide_id == player.fide_id;
        ensure!(
            after.everyone().any(|it| it.name == name) && !after.everyone().any(is_theirs),
            message!("privacy-name-remains", event = before.name)
        );
    }
    let after: HashMap<_, _> = after
        .everyone()
        .map(|it| (&it.id, (&it.name, it.figures)))
        .collect();
    for other in before.everyone().filter(|it| !own.contains(&it.id)) {
        ensure!(
            after.get(&other.id) == Some(&(&other.name, other.figures)),
            message!("privacy-other-would-change", name = other.name)
        );
    }
    Ok(())
}

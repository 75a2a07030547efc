//! Personal data in one event's data folder, while no monitor runs on it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, ensure};
use jiff::Timestamp;
use jiff::civil::Date;
use regex::Regex;
use serde_json::json;

use super::{Export, OpenCases, PrivacyRequest, Removed, sealed};
use crate::archive::Signed;
use crate::config::Config;
use crate::report::{Reports, case};
use crate::store::folder::{self, COPIES, DATABASE};
use crate::store::{Reader, Rewritten, Store};
use fairwatch_core::event::{Action, Complaint, Done, LogEntry, PlayerId};
use fairwatch_core::monitor::{EventView, Monitor, StoredEvent};
use fairwatch_core::season::entry::{date_at, date_of};
use fairwatch_core::season::erasure::{Erasure, Subject};
use fairwatch_core::season::pseudonym::{Pseudonym, Removal};
use fairwatch_words::message;

/// A player, an entrant or a complainant, with their id if they have one.
fn find(
    monitor: &Monitor,
    view: &EventView,
    wanted: &str,
) -> anyhow::Result<(Subject, Vec<PlayerId>)> {
    let (mut subject, ids) = match (
        case::find_player(view, wanted),
        super::complainant(view, wanted),
    ) {
        (Ok(id), _) => (Subject::default(), vec![id]),
        (Err(_), Some(subject)) => (subject, Vec::new()),
        (Err(error), None) => return Err(error),
    };
    for player in ids.iter().filter_map(|id| view.player(id.as_str())) {
        subject.add_player(&monitor.event, view, player);
    }
    subject.add_complaints(view);
    Ok((subject, ids))
}

pub fn export(data: &Path, wanted: &str) -> anyhow::Result<Export> {
    let mut monitor = Reader::open(data)?.monitor(Timestamp::now())?;
    let view = monitor.view();
    let erasures = monitor.settings().event.erasures;
    let (subject, ids) = find(&monitor, &view, wanted)
        .or_else(|_| find(&monitor, &view, super::present_name(&erasures, wanted)))?;
    let mut cases = case::register(data)?;
    cases.retain(|it| ids.contains(view.present_id(&it.player_id)));
    let players = ids.iter().filter_map(|id| view.player(id.as_str()));
    let held = json!({
        "events": Vec::from_iter(players.map(|it| super::export(&monitor, &view, it))),
        "complaints_made": super::complaints_made(&view, &subject),
        "case_files": cases,
    });
    let others = super::others(&view, &ids).into_iter().map(|it| it.0);
    let finder = Pseudonym::new(&subject, others, ("", Removal::Erase))?;
    Ok(Export::new(
        held,
        &sealed::files_naming(data, DATABASE, &finder)?,
        Vec::new(),
    ))
}

pub fn remove_name(
    config: &Config,
    wanted: &str,
    request: PrivacyRequest,
    by: Signed,
) -> anyhow::Result<Removed> {
    let data = &config.event.data;
    drop(Reader::open(data)?);
    let store = Store::open(data)?;
    let (mut monitor, event) = {
        let reader = store.reader()?;
        (reader.monitor(by.at)?, reader.stored_event()?)
    };
    let (before, reports) = (
        monitor.view(),
        Reports::in_data_folder(data, &config.reports),
    );
    let (subject, ids) =
        match super::earlier(&event.settings.event.erasures, wanted, request.removal) {
            Err(wanted) => find(&monitor, &before, wanted)?,
            Ok(done) => {
                let mut typed = Subject::default();
                typed.add(wanted, None);
                let mut removed =
                    finish(&reports, &before, &done.pseudonym([&typed, &typed], [])?)?;
                let id = case::find_player(&before, wanted).ok();
                let namesake = id.and_then(|it| before.player(it.as_str()));
                let note =
                    namesake.map(|it| message!("privacy-may-be-same", name = it.name, id = it.id));
                removed.remains.splice(..0, note);
                return Ok(removed);
            }
        };
    let erasure = Erasure::new(
        &subject,
        &super::others(&before, &ids),
        request.removal,
        rand::random(),
    );
    let pseudonym = erasure
        .for_event(&event, &subject)?
        .context(message!("privacy-no-such-player"))?;
    let plan = Plan {
        doomed: sealed_files(
            &reports,
            &before,
            (&pseudonym, &ids),
            (request, &OpenCases::default()),
        )?,
        reports,
        event,
        before,
        erasure,
        pseudonym,
        ids,
    };
    carry_out(plan, store, request, by)
}

/// Whether the event has somebody who is to be erased from the season, or why they must stay. It
/// only reads, so a monitor may run meanwhile.
pub fn check_erasure(
    config: &Config,
    erasure: &Erasure,
    request: (PrivacyRequest, &OpenCases),
) -> anyhow::Result<bool> {
    let reader = Reader::open(&config.event.data)?;
    Ok(Plan::of(&reader, config, erasure, request)?.is_some())
}

/// Does here what was done in the season, under the same new name.
pub fn repeat_erasure(
    config: &Config,
    erasure: &Erasure,
    request: PrivacyRequest,
    by: Signed,
) -> anyhow::Result<Option<Removed>> {
    let store = Store::open(&config.event.data)?;
    let plan = Plan::of(
        &store.reader()?,
        config,
        erasure,
        (request, &OpenCases::default()),
    )?;
    plan.map(|it| carry_out(it, store, request, by)).transpose()
}

/// An erasure that nothing stands against.
struct Plan {
    reports: Reports,
    event: StoredEvent,
    before: EventView,
    erasure: Erasure,
    pseudonym: Pseudonym,
    ids: Vec<PlayerId>,
    /// The sealed files that go with the name.
    doomed: Vec<PathBuf>,
}

impl Plan {
    fn of(
        reader: &Reader,
        config: &Config,
        erasure: &Erasure,
        request: (PrivacyRequest, &OpenCases),
    ) -> anyhow::Result<Option<Self>> {
        let event = reader.stored_event()?;
        let Some(pseudonym) = erasure.for_event(&event, &Subject::default())? else {
            return Ok(None);
        };
        let before = reader.monitor(Timestamp::now())?.view();
        let own =
            (before.everyone()).filter(|it| it.names().any(|name| erasure.knows(name, it.fide_id)));
        let ids: Vec<PlayerId> = own.map(|it| it.id.clone()).collect();
        let reports = Reports::in_data_folder(&config.event.data, &config.reports);
        Ok(Some(Self {
            doomed: sealed_files(&reports, &before, (&pseudonym, &ids), request)?,
            erasure: erasure.clone(),
            reports,
            event,
            before,
            pseudonym,
            ids,
        }))
    }
}

fn carry_out(
    plan: Plan,
    store: Store,
    request: PrivacyRequest,
    by: Signed,
) -> anyhow::Result<Removed> {
    let Plan {
        reports,
        event,
        before,
        erasure,
        pseudonym,
        ids,
        mut doomed,
    } = plan;
    let data = &reports.data;
    let mut event = pseudonym.in_event(&event)?;
    event.settings.event.erasures.push(erasure);
    let summary = match request.removal {
        Removal::Erase => Done::Erased,
        Removal::Pseudonymise => Done::Pseudonymised,
    };
    let entry = LogEntry {
        id: event.journal.log.len() as u64 + 1,
        at: by.at,
        who: by.who.to_string(),
        reason: by.reason.to_string(),
        action: Action::RemoveName {},
        summary: Some(summary.into()),
        player_ids: Vec::new(),
    };
    event.journal.log.push(Arc::new(pseudonym.in_data(&entry)?));
    let rewritten = Rewritten::new(&store, data, event, &pseudonym)?;
    let after = rewritten.reader()?.monitor(by.at)?.view();
    super::check(&before, &after, &ids, &pseudonym.name)?;

    doomed.extend(written_reports(&reports.out)?);
    doomed.extend(COPIES.map(|name| data.join(name)));
    let _lock = rewritten.replace(store, data, &doomed)?;
    finish(&reports, &after, &pseudonym)
}

/// Those that must go with the name. Nothing goes that an open case rests on.
fn sealed_files(
    reports: &Reports,
    view: &EventView,
    (pseudonym, ids): (&Pseudonym, &[PlayerId]),
    (request, elsewhere): (PrivacyRequest, &OpenCases),
) -> anyhow::Result<Vec<PathBuf>> {
    let mut open = view.complaints();
    open.retain(Complaint::is_open);
    let is_accused = |id: &PlayerId| {
        open.iter()
            .any(|it| view.present_id(&it.form.player_id) == id)
    };
    ensure!(
        !ids.iter().any(is_accused),
        message!("privacy-complaint-open")
    );
    let has_complained = open
        .iter()
        .any(|it| pseudonym.subject.has_made(it.form, view));
    ensure!(!has_complained, message!("privacy-own-complaint-open"));

    let (mut paths, mut in_words) = (sealed::naming(&reports.data, pseudonym)?, Vec::new());
    for path in &paths {
        let (number, player) = case::subject_of(path)?;
        let id = [player.id.as_str(), &player.name].map(|it| case::find_player(view, it).ok());
        ensure!(
            !id.iter().flatten().any(is_accused) && !elsewhere.has(&player.name, player.fide_id),
            message!("privacy-case-open", number)
        );
        in_words.push(message!("privacy-case-file", number, name = player.name));
    }
    in_words.dedup();
    for closing in reports.closing_folders()? {
        ensure!(open.is_empty(), message!("privacy-closing-needed"));
        in_words.push(message!("privacy-closing-archive"));
        paths.push(closing);
    }
    sealed::check(&in_words, request).map(|()| paths)
}

/// Writes the reports again, and looks for what is left.
fn finish(reports: &Reports, after: &EventView, pseudonym: &Pseudonym) -> anyhow::Result<Removed> {
    let played = after.rounds.iter().filter(|it| it.games > 0);
    let rounds = played.map(|it| Some(it.number));
    for round in rounds.chain([None]).filter(|_| after.standings.games > 0) {
        reports.write_with_sections(after, round)?;
    }
    let left = sealed::files_naming(&reports.data, DATABASE, pseudonym)?;
    Ok(Removed::new(&pseudonym.name, left, Vec::new()))
}

/// The reports and scan lists, but nothing that somebody else has put among them.
fn written_reports(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let ours = Regex::new(r"^(event|(round|scan-list)-\d+)\.(html|json|csv|pgn)$")?;
    let mut found = Vec::new();
    for child in folder::children(folder)? {
        let name = child.file_name().unwrap_or_default().to_string_lossy();
        if ours.is_match(&name) {
            found.push(child);
        } else if name.starts_with("section-") {
            found.extend(written_reports(&child)?);
        }
    }
    Ok(found)
}

/// An undated game counts as played when it was received.
pub fn last_day(view: &EventView) -> Option<Date> {
    let days = view.games.values().map(|game| {
        let day = game.game.day().and_then(date_of);
        day.unwrap_or_else(|| date_at(game.moved_at))
    });
    days.max()
}

/// Deletes all that fairwatch keeps of the event.
pub fn delete(config: &Config) -> anyhow::Result<()> {
    let data = &config.event.data;
    let store = Store::open(data)?;
    require_no_open_case(data, &store.reader()?.unjudged()?, &OpenCases::default())?;

    let reports = Reports::in_data_folder(data, &config.reports);
    let mut all = written_reports(&reports.out)?;
    all.extend(reports.closing_folders()?);
    all.extend(sealed::case_files(data)?);
    all.extend(COPIES.map(|it| data.join(it)));
    let remove = |path: &PathBuf| {
        let file = path.display().to_string();
        folder::remove(path).with_context(|| message!("privacy-cannot-delete", file))
    };
    store.delete(|| all.iter().try_for_each(remove))
}

/// Refuses if the folder has an open complaint, or a case file of somebody whose case is open elsewhere.
pub fn require_no_open_case(
    data: &Path,
    view: &EventView,
    elsewhere: &OpenCases,
) -> anyhow::Result<()> {
    let is_settled = !view.complaints().iter().any(Complaint::is_open);
    ensure!(is_settled, message!("privacy-complaints-open"));
    for path in sealed::case_files(data)?
        .iter()
        .filter(|_| !elsewhere.0.is_empty())
    {
        let (number, player) = case::subject_of(path)?;
        ensure!(
            !elsewhere.has(&player.name, player.fide_id),
            message!("privacy-case-needed", number)
        );
    }
    Ok(())
}

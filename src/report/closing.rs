//! What closing an event leaves: a report to sign, one without names, and a sealed archive.

use std::path::PathBuf;

use serde::Serialize;
use serde_json::json;
use sha2::{Digest, Sha256};

use super::case::{self, Registered};
use super::on_demand::{NamedComplaint, named_complaints, scan_record};
use super::scans::Record;
use super::translations::in_every_language;
use super::{Reports, closing_checks, files, html};
use crate::store::bundle::{self, Bundle, FROM_ARCHIVE};
use crate::store::folder::REPORTS;
use crate::store::schema::event::FORMAT;
use fairwatch_core::event::{Action, ComplaintState, LogEntry, Measure};
use fairwatch_core::monitor::EventView;
use fairwatch_model::Level;
use fairwatch_words::{Message, message};

pub const REPORT: &str = "report.html";
pub const FOR_ORGANISER: &str = "for-the-organiser.html";
pub const ARCHIVE: &str = bundle::CLOSING_ARCHIVE;

/// All that the organiser's version is given, so that it can name nobody.
#[derive(Serialize)]
struct Counts<'a> {
    event: &'a str,
    closed_at: jiff::Timestamp,
    measures: &'a [Measure],
    players: usize,
    players_seen: usize,
    games: usize,
    rounds: u32,
    pending_positions: usize,
    scans: &'a super::scans::Totals,
    complaints: usize,
    unfounded: usize,
    referred: usize,
    undecided: usize,
    case_files: usize,
}

#[derive(Serialize)]
struct Confidential<'a> {
    counts: &'a Counts<'a>,
    officers: &'a str,
    remarks: &'a str,
    unfinished: Vec<Message>,
    flagged: Vec<(&'a str, Level, Level)>,
    expected_ambers: Option<f64>,
    record: &'a Record<'a>,
    complaints: Vec<NamedComplaint<'a>>,
    cases: Vec<(Registered, &'a str)>,
    seal: String,
}

pub fn folder(reports: &Reports, closing: &LogEntry) -> PathBuf {
    reports.out.join(format!("closing-{}", closing.id))
}

/// Does nothing unless the event is closed, and its documents are yet to be made.
pub fn write(reports: &Reports, view: &EventView) -> anyhow::Result<()> {
    let Some(entry) = view.closing() else {
        return Ok(());
    };
    let Action::Close { officers, measures } = &entry.action else {
        return Ok(());
    };
    let folder = folder(reports, entry);
    if folder.join(REPORT).exists() {
        return Ok(());
    }
    let record = Record::read(view, &reports.data)?;
    // One that was opened, or made before a kill, keeps its seal.
    if !folder.join(ARCHIVE).exists() {
        if folder.join(FROM_ARCHIVE).exists() {
            return Ok(());
        }
        reports.write_with_sections(view, None)?;
        let page = scan_record(view, &record)?;
        files::write(&folder.join("scan-record.html"), &page)?;
        let mark = format!("{REPORTS}/closing-{}/{FROM_ARCHIVE}", entry.id);
        let note = format!("{}\n", message!("paper-archive-note"));
        let notes = [bundle::NOTE, &mark].map(|name| (name, &*note));
        let bundle = Bundle::of(&FORMAT, &reports.data, &reports.data)?.with_sources(&[])?;
        bundle.pack(&notes, &folder.join(ARCHIVE))?;
    }
    let mut seal = Sha256::new();
    std::io::copy(&mut std::fs::File::open(folder.join(ARCHIVE))?, &mut seal)?;

    let (complaints, cases) = (named_complaints(view), case::register(&reports.data)?);
    let outcomes = complaints.iter().map(|it| it.complaint.outcome);
    let count = |outcome| outcomes.clone().filter(|it| *it == outcome).count();
    let counts = Counts {
        event: &view.name,
        closed_at: entry.at,
        measures,
        players: view.everyone().count(),
        players_seen: view.standings.players.len(),
        games: view.standings.games,
        rounds: view.rounds.last().map_or(0, |round| round.number),
        pending_positions: view.standings.pending_positions,
        scans: &record.totals,
        complaints: complaints.len(),
        unfounded: count(Some(ComplaintState::Unfounded)),
        referred: count(Some(ComplaintState::Referred)),
        undecided: count(None),
        case_files: cases.len(),
    };
    let name = |case: &Registered| {
        view.player(case.player_id.as_str())
            .map_or("", |it| &it.name)
    };
    let players = view.standings.players.iter();
    let flagged = players.filter(|it| it.peak_level > Level::None);
    let confidential = Confidential {
        counts: &counts,
        officers,
        remarks: &entry.reason,
        unfinished: closing_checks::unfinished(view),
        flagged: flagged
            .map(|it| (&*it.name, it.peak_level, it.level))
            .collect(),
        expected_ambers: view.standings.expected_honest_ambers,
        record: &record,
        complaints,
        cases: cases.iter().map(|it| (it.clone(), name(it))).collect(),
        seal: format!("{:x}", seal.finalize()),
    };
    let zone = &view.time_zone;
    let for_organiser =
        || html::render("closing-organiser.html", zone, &json!({ "counts": counts }));
    let to_sign = || html::render("closing.html", zone, &confidential);
    // The report comes last, since its being there says that the rest is.
    let pages = [
        in_every_language(FOR_ORGANISER, for_organiser)?,
        in_every_language(REPORT, to_sign)?,
    ];
    for (name, page) in pages.concat() {
        files::write(&folder.join(name), &page)?;
    }
    Ok(())
}

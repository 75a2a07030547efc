//! A second opinion is shown beside the first.

use std::sync::Arc;

use fairwatch::analysis::{Findings, Judge, Library};
use fairwatch::config::ReportsConfig;
use fairwatch::model::{Book, Model};
use fairwatch::monitor::{Judging, Monitor, Settings};
use fairwatch::report::Reports;
use fairwatch::report::case::{self, Dispute, Request};
use jiff::Timestamp;
use tempfile::TempDir;

use super::{read, read_json};
use crate::support::made_up::{ENGINE, Event, name, update};

/// The deeper search finds just what the first did.
fn monitor_with_both_judges(event: &Event) -> Monitor {
    let mut judging = Judging::built_in(Some(ENGINE.to_owned()), Judge::Fast);
    judging.second_model = Some(Arc::new(Model {
        id: "the-deeper-model".into(),
        judge: Judge::Thorough,
        ..(*judging.model).clone()
    }));
    let mut library = Library::default();
    for record in event.records.values() {
        library.insert(record.key, record.findings.clone());
        if let Findings::Standard {
            deep: Some(deep), ..
        } = record.findings
        {
            library.insert(record.key, Findings::Depth { depth: 18, deep });
        }
    }
    let mut monitor = Monitor::new(
        Settings::default(),
        judging,
        Book::built_in(),
        library,
        false,
    );
    let updates = event.games.iter().map(|game| update("hall", game.pgn()));
    monitor.handle_updates(updates.collect(), Timestamp::now());
    monitor.settle(Timestamp::now());
    monitor
}

#[test]
fn the_event_report_and_the_case_file_show_it() {
    let mut monitor = monitor_with_both_judges(&Event::new(2, 3, 1));
    let (view, folder) = (monitor.view(), TempDir::new().unwrap());
    let reports = Reports::in_data_folder(folder.path(), &ReportsConfig::default());
    let page = reports.write(&view, None).unwrap().pages.remove(0);
    assert!(read(&page).contains("The second opinion (agrees)"));
    let report = read_json(&page.with_extension("json"));
    assert_eq!(report["players"][0]["second_opinion"]["agrees"], true);

    let request = Request {
        player_id: case::find_player(&view, &name(0)).unwrap(),
        through_round: None,
        dispute: Dispute::default(),
        was_live: true,
    };
    let frozen = case::write(&mut monitor, &request, folder.path(), folder.path()).unwrap();
    let page = read(&frozen.folder.join("case.html"));
    for words in [
        "Second opinion: agrees",
        "the-deeper-model",
        "never independent evidence",
    ] {
        assert!(page.contains(words), "{words}");
    }
    case::verify(&frozen.folder, Some(&frozen.seal)).unwrap();
}

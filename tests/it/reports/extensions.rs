//! Judges and signals are added from outside: they are stored, restored and reported like the rest.

use fairwatch::config::ReportsConfig;
use fairwatch::report::Reports;
use fairwatch::report::case::{self, CaseRequest};
use fairwatch::store::{Commit, Reader, Store};
use fairwatch_core::judges::{JobChange, Judge, Judges};
use fairwatch_core::monitor::{EventView, Monitor, Settings};
use fairwatch_core::screening::signals::{Limits, Signal};
use fairwatch_core::screening::{Thresholds, Trigger};
use fairwatch_model::analysis::{Library, Record, SearchDepth, SearchResult};
use fairwatch_model::{Book, Level, Model, RatedScore, Roi};
use jiff::Timestamp;
use serde_json::Value;
use tempfile::TempDir;

use super::{read, read_json};
use crate::support::made_up::{ENGINE, Event, name, update};

const OTHER_ENGINE: &str = "Tinker 3";

/// Plays the runtime's part, and that of engines which all find the same. Gives the data folder.
fn watched(event: &Event, settings: Settings, judges: Vec<Judge>) -> TempDir {
    let mut commit = Commit::default();
    commit.judges = judges.clone();
    let judges = Judges::new(judges, Book::built_in(), Library::default(), true);
    let mut monitor = Monitor::new(settings, judges);
    let updates = event.games.iter().map(|game| update("hall", game.pgn()));
    monitor
        .event
        .handle_updates(updates.collect(), Timestamp::now());
    loop {
        monitor.settle(Timestamp::now());
        let jobs = [ENGINE, OTHER_ENGINE].map(|engine| (engine, monitor.poll_jobs(engine)));
        if jobs.iter().all(|(_, jobs)| jobs.is_empty()) {
            break;
        }
        for (engine, jobs) in jobs {
            for job in jobs {
                let JobChange::Submit(job) = job else {
                    continue;
                };
                let mut record = Record {
                    engine: engine.to_owned(),
                    ..event.records[&job.id().key].clone()
                };
                if let SearchResult::Standard {
                    deep: Some(deep), ..
                } = record.result
                    && record.profile() != job.profile
                {
                    record.result = SearchResult::Depth { depth: 18, deep };
                }
                let other = (engine != ENGINE).then(|| engine.to_owned());
                commit.add_analysis(record.key, &record.result, other);
                assert!(monitor.handle_record(record));
            }
        }
    }
    let (output, folder) = (monitor.poll_output(), TempDir::new().unwrap());
    (commit.journal, commit.alerts) = (output.journal, output.alerts);
    Store::open(folder.path())
        .unwrap()
        .commit(&mut commit)
        .unwrap();
    folder
}

fn main_judge() -> Judge {
    Judge::built_in(Some(ENGINE.to_owned()), SearchDepth::Fast)
}

fn event_report(folder: &TempDir, view: &EventView) -> (String, Value) {
    let reports = Reports::in_data_folder(folder.path(), &ReportsConfig::default());
    let page = reports.write(view, None).unwrap().pages.remove(0);
    (read(&page), read_json(&page.with_extension("json")))
}

#[test]
fn a_second_and_a_third_judge_each_give_an_opinion() {
    let opinion = |id: &str, engine: &str, judge| {
        let (id, engine, like) = (
            id.to_owned(),
            engine.to_owned(),
            (*main_judge().model).clone(),
        );
        Judge::second_opinion(
            Model {
                id,
                engine,
                judge,
                ..like
            }
            .into(),
        )
    };
    let judges = vec![
        main_judge(),
        opinion("the-deeper-model", ENGINE, SearchDepth::Thorough),
        opinion("the-other-engine", OTHER_ENGINE, SearchDepth::Fast),
    ];
    let folder = watched(&Event::new(2, 3, 1), Settings::default(), judges);
    let mut monitor = Reader::open(folder.path())
        .unwrap()
        .monitor(Timestamp::now())
        .unwrap();
    let view = monitor.view();

    let (page, report) = event_report(&folder, &view);
    assert!(
        page.contains("The second opinion (agrees)") && page.contains("A further opinion (agrees)")
    );
    let [helped, honest] = [0, 1].map(|place| &report["players"][place]);
    assert_eq!(helped["second_opinion"]["model_id"], "the-deeper-model");
    assert_eq!(
        helped["further_opinions"][0]["model_id"],
        "the-other-engine"
    );
    assert_eq!(helped["further_opinions"][0]["moves"], helped["moves"]);
    assert!(honest["second_opinion"].is_null());

    let request = CaseRequest {
        player_id: case::find_player(&view, &name(0)).unwrap(),
        through_round: None,
        was_live: true,
    };
    let frozen = case::freeze(
        case::gather(&mut monitor, &request).unwrap(),
        folder.path(),
        folder.path(),
    )
    .unwrap();
    let page = read(&frozen.folder.join("case.html"));
    assert_eq!(page.matches("Second opinion: agrees").count(), 2);
    for words in [
        "the-deeper-model",
        "the-other-engine",
        "never independent evidence",
    ] {
        assert!(page.contains(words), "{words}");
    }
    case::verify(&frozen.folder, Some(&frozen.seal)).unwrap();
}

/// Counts moves, so it flags everybody who plays for long enough.
#[derive(Debug, Default)]
struct Stamina(u32);

impl Signal for Stamina {
    fn name(&self) -> Trigger {
        Trigger::new("stamina")
    }

    fn limits(&self, _: &Thresholds) -> Limits {
        Limits {
            thresholds: [60.0, 80.0, 1000.0],
            hysteresis: 0.0,
        }
    }

    fn add(&mut self, _: &Model, _: &RatedScore) {
        self.0 += 1;
    }

    fn value(&self, _: &Model, _: &Roi) -> f64 {
        self.0.into()
    }
}

#[test]
fn a_new_signal_raises_alerts_that_are_stored_and_reported_under_its_name() {
    let mut settings = Settings::default();
    settings
        .screening
        .signals
        .push(|| Box::<Stamina>::default());
    let folder = watched(&Event::new(2, 3, 0), settings.clone(), vec![main_judge()]);

    let reader = Reader::open(folder.path()).unwrap();
    let (judges, library) = (reader.judges().unwrap(), reader.library().unwrap());
    let mut monitor = Monitor::new(
        settings,
        Judges::new(judges, Book::built_in(), library, false),
    );
    reader.restore(&mut monitor).unwrap();
    monitor.settle(Timestamp::now());
    assert!(
        monitor.poll_output().announcements.is_empty(),
        "the alerts were stored"
    );

    let view = monitor.view();
    assert_eq!(view.alerts.len(), 2);
    for alert in &view.alerts {
        assert_eq!(alert.level, Level::Orange);
        assert_eq!(alert.triggers, [Trigger::new("stamina")]);
    }
    let (page, report) = event_report(&folder, &view);
    assert!(page.contains("Flagged by stamina."));
    assert_eq!(report["players"][0]["triggers"][0], "stamina");
}

//! What version 0.1.0 stored opens whole. The fixture holds its data folder, backup and case file
//! of a made-up event, and what its API then served.

use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::watch::Watch;
use crate::support::{fairwatch, stdout_of};

fn unpacked() -> TempDir {
    let folder = TempDir::new().unwrap();
    let packed = &include_bytes!("../../fixtures/release-0.1.0.tar.zst")[..];
    let mut archive = tar::Archive::new(zstd::Decoder::new(packed).unwrap());
    archive.unpack(&folder).unwrap();
    folder
}

fn read(path: &Path) -> Value {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

/// Fields may have been added since.
fn assert_holds(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (key, value) in then {
                assert_holds(&now[key], value, &format!("{place}.{key}"));
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            (now.iter().zip(then)).for_each(|(now, then)| assert_holds(now, then, place));
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

#[test]
fn its_data_folder_and_its_backup_give_the_same_players_ids_alerts_and_log() {
    let folder = unpacked();
    for data in ["data", "backup"] {
        // The second start finds the database migrated.
        for _ in 0..2 {
            let watch = Watch::start(&folder.path().join(data), |it| it.args(["--workers", "0"]));
            for route in ["standings", "alerts", "log"] {
                let then = read(&folder.path().join(route).with_extension("json"));
                assert_holds(&watch.json(&format!("/api/v1/{route}")), &then, route);
            }
        }
        let watch = Watch::start(&folder.path().join(data), |it| it.args(["--workers", "0"]));
        assert_eq!(
            watch.act(json!({ "kind": "undo", "entry": 4 }), "wrong").0,
            204
        );
        assert_eq!(watch.standings()["players"][0]["rating_used"], 1800);
    }
}

#[test]
fn its_case_file_verifies_and_its_folder_is_reported_on_and_backed_up_untouched() {
    let folder = unpacked();
    let run =
        |arguments: &str| stdout_of(fairwatch().current_dir(&folder).args(arguments.split(' ')));
    let seal = read(&folder.path().join("data/case-register.jsonl"))["seal"].take();
    let verified = run(&format!(
        "verify cases/case-0001 --seal {}",
        seal.as_str().unwrap()
    ));
    assert!(verified.contains("is verified"));

    let database = || std::fs::read(folder.path().join("data/fairwatch.db")).unwrap();
    let before = database();
    run("backup --data data --out copy");
    for data in ["data", "copy"] {
        run(&format!("report --data {data} --out of-{data}"));
        let report = |path: &str| read(&folder.path().join(path).join("event.json"));
        assert_holds(
            &report(&format!("of-{data}")),
            &report("data/reports"),
            "event.json",
        );
    }
    assert!(database() == before);
}

#[test]
fn its_notes_show_in_the_new_pages() {
    let folder = unpacked();
    let watch = Watch::start(&folder.path().join("data"), |it| {
        it.args(["--workers", "0"])
    });
    let lists = watch.json("/api/v1/scans")["lists"].to_string();
    assert!(
        lists.contains("Quill") && !lists.contains(r#""player_id":null"#),
        "{lists}"
    );
    let log = read(&folder.path().join("log.json"))["log"].take();
    let mut notes = log.as_array().unwrap().iter();
    let note = notes.find(|it| it["action"]["kind"] == "observe").unwrap();
    let player = format!(
        "/api/v1/players/{}",
        note["player_ids"][0].as_str().unwrap()
    );
    for path in [&*player, "/api/v1/scans"] {
        assert!(
            watch
                .json(path)
                .to_string()
                .contains(note["reason"].as_str().unwrap()),
            "{path}"
        );
    }
}

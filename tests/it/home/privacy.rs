//! An erasure or an expiry in the season reaches every event of the home.

use std::fs::{self, File};
use std::path::Path;

use serde_json::{Value, json};

use super::{EVENTS, GAMES, Home};
use crate::support::wait_for;

/// Packed files are read unpacked.
fn files_with(folder: &Path, word: &str) -> Vec<String> {
    let files = fairwatch::store::folder::files(folder, "")
        .unwrap()
        .into_iter();
    let has_word = |path: &Path| {
        let mut bytes = fs::read(path).unwrap_or_default();
        if let Ok(mut zip) = zip::ZipArchive::new(std::io::Cursor::new(bytes.clone())) {
            for index in 0..zip.len() {
                std::io::copy(&mut zip.by_index(index).unwrap(), &mut bytes).unwrap();
            }
        }
        bytes.windows(word.len()).any(|it| it == word.as_bytes())
    };
    files.filter(|it| has_word(&it.0)).map(|it| it.1).collect()
}

fn decide(home: &Home, action: Value) -> (u16, String) {
    home.as_officer(
        "POST",
        "/api/v1/season/actions",
        json!({ "action": action, "reason": "asked for" }),
    )
}

/// The person also plays in a second event, which is running.
fn with_person_in_two_events() -> (Home, [String; 2], Value) {
    let home = Home::empty();
    let games = fs::read_to_string(home.games_of(EVENTS[1].0)).unwrap();
    fs::write(
        home.games_of(EVENTS[1].0),
        games.replace(EVENTS[1].1[0], EVENTS[0].1[0]),
    )
    .unwrap();
    let events = EVENTS.map(|(name, _)| home.server.new_event(name, home.games_of(name)));
    events.iter().for_each(|it| drop(home.scored(it)));
    home.close(&events[0]);
    let id = home.json("", "season/people?name=vance")["people"][0]["id"].take();
    (
        home,
        events,
        json!({ "kind": "pseudonymise", "id": id, "with_sealed_files": true }),
    )
}

fn assert_gone(home: &Home, events: &[String; 2]) {
    let name = home.scored(&events[0])["players"][0]["name"].take();
    assert_eq!(home.scored(&events[1])["players"][0]["name"], name);
    home.close(&events[1]);
    home.listed(&events[0], |it| it["figures"]["is_archived"] == true);
    let season = home.json("", "season");
    assert_eq!(
        (&season["people"][0]["name"], &season["people"][0]["games"]),
        (&name, &json!(2 * GAMES))
    );
    assert_eq!(files_with(&home.path(""), "Vance"), [""; 0]);
    assert!(!files_with(&home.path(""), "Lindqvist").is_empty());
}

#[test]
fn an_erasure_reaches_closed_and_running_events_unless_one_has_an_open_complaint() {
    let (home, events, erasure) = with_person_in_two_events();
    home.complain(&events[1]);
    let (status, why) = decide(&home, erasure.clone());
    assert!(
        status == 422 && why.contains("Valley Cup: ") && why.contains("complaint"),
        "{why}"
    );
    assert_eq!(home.json("", "season")["people"][0]["name"], EVENTS[0].1[0]);
    home.undo_latest(&events[1]);
    let (status, said) = decide(&home, erasure);
    assert_eq!(status, 200, "{said}");
    assert_gone(&home.restarted(|_| {}), &events);
}

#[test]
fn an_erasure_that_is_cut_off_is_finished_by_the_next_start() {
    let (home, events, erasure) = with_person_in_two_events();
    // Another program has the folder, so the erasure cannot get to it.
    let mut lock = None;
    let home = home.restarted(|it| {
        let file = File::open(it.join(&events[1][1..]).join("fairwatch.lock")).unwrap();
        lock.insert(file).lock().unwrap();
    });
    let (status, why) = decide(&home, erasure);
    assert!(status == 422 && why.contains("Valley Cup: "), "{why}");
    let home = home.restarted(|_| drop(lock));
    wait_for("the erasure", || {
        (!home.path("erasing.json").exists()).then_some(())
    });
    assert_gone(&home, &events);
}

#[test]
fn expiry_deletes_the_folders_too_but_keeps_all_evidence_of_an_open_complaint() {
    let (home, events) = Home::with_events();
    home.complain(&events[1]);
    events.iter().for_each(|it| home.close(it));
    let accused = home.json("", "season/people?name=okonjo")["people"][0]["id"].take();
    let case = json!({ "kind": "make_case", "id": accused, "papers": {} });
    assert_eq!(decide(&home, case).0, 200);
    let home = home.restarted(|it| {
        let settings = fs::read_to_string(it.join("fairwatch.toml")).unwrap();
        fs::write(
            it.join("fairwatch.toml"),
            settings + "\n[privacy]\nretention_months = 1",
        )
        .unwrap();
    });
    let (status, said) = decide(&home, json!({ "kind": "expire" }));
    assert!(status == 200 && said.contains(r#""events":1"#), "{said}");
    assert!(home.path("season/cases/case-0001").exists());
    assert_eq!(
        events.each_ref().map(|it| home.path(it).exists()),
        [false, true]
    );
    assert_eq!(files_with(&home.path(""), "Vance"), [""; 0]);
    assert_eq!(
        home.json("", "complaints")["complaints"][0]["is_open"],
        true
    );
}

#[test]
fn a_hold_in_the_season_keeps_an_events_case_file_from_erasure_and_deletion() {
    let (home, [event, _]) = Home::with_events();
    let case = json!({ "player_id": home.scored(&event)["players"][0]["id"] });
    assert_eq!(
        home.as_officer("POST", &format!("{event}/api/v1/cases"), case)
            .0,
        200
    );
    home.close(&event);
    let id =
        |name: &str| home.json("", &format!("season/people?name={name}"))["people"][0]["id"].take();
    let hold = |on: bool| {
        decide(
            &home,
            json!({ "kind": "hold", "id": id("vance"), "on": on }),
        )
        .0
    };
    let erasure = json!({ "kind": "erase", "id": id("lindqvist"), "with_sealed_files": true });
    assert_eq!(hold(true), 200);
    assert!(
        decide(&home, erasure.clone())
            .1
            .contains("its case is open")
    );
    let deletion = home.as_officer("DELETE", &format!("/api/v1{event}"), Value::Null);
    assert!(deletion.1.contains("whose case is open"), "{deletion:?}");
    assert_eq!([hold(false), decide(&home, erasure).0], [200; 2]);
}

//! Case files, and their verification.

use std::collections::BTreeMap;
use std::process::Command;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use super::{Hall, assert_same_figures, contents, read_json};
use crate::support::made_up::{Event, name};
use crate::support::{failure_of, fairwatch, stdout_of};

type Files = BTreeMap<String, String>;

/// `verify` in a new folder that holds these files and nothing else.
fn verify(files: &Files) -> (Command, TempDir) {
    let folder = TempDir::new().unwrap();
    std::fs::create_dir(folder.path().join("inputs")).unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let mut command = fairwatch();
    command.current_dir(&folder).arg("verify");
    (command, folder)
}

fn altered(files: &Files, name: &str, from: &str, to: &str) -> Files {
    assert!(files[name].contains(from), "{name} lacks {from}");
    let mut files = files.clone();
    files.insert(name.into(), files[name].replacen(from, to, 1));
    files
}

fn with_new_checksums(mut files: Files) -> Files {
    files.remove("SHA256SUMS");
    let lines = files
        .iter()
        .map(|(name, text)| format!("{:x}  {name}\n", Sha256::digest(text)));
    files.insert("SHA256SUMS".into(), lines.collect());
    files
}

#[test]
fn a_case_file_stands_on_its_own_and_an_altered_move_is_found() {
    let event = Event::new(4, 2, 1);
    let hall = Hall::of(&event);
    let (folder, seal) = hall.case(&["--player", &name(0)]);
    let files = contents(&folder);
    drop(hall);

    let (mut command, _folder) = verify(&files);
    let verdict = stdout_of(command.args(["--seal", &seal]));
    assert!(verdict.starts_with("Case file 1 is verified"), "{verdict}");
    let failure = |files: &Files| failure_of(&mut verify(files).0);

    // The player has Black in the first game, so its last move is theirs, and any legal one fits.
    let sans = &event.games[0].sans;
    let position = crate::support::made_up::position_after(&sans[..79]);
    let mut others = shakmaty::Position::legal_moves(&position).into_iter();
    let other = others.find_map(|other| {
        Some(shakmaty::san::SanPlus::from_move(position.clone(), other).to_string())
            .filter(|san| *san != sans[79])
    });
    let mut inputs: Value = serde_json::from_str(&files["inputs/case.json"]).unwrap();
    inputs["games"][0]["plies"][79]["san"] = json!(other.unwrap());
    let mut in_inputs = files.clone();
    in_inputs.insert("inputs/case.json".into(), inputs.to_string());
    assert!(failure(&in_inputs).contains("inputs/case.json was altered"));
    assert!(failure(&with_new_checksums(in_inputs)).contains("do not follow from the inputs"));

    let in_pgn = altered(&files, "games.pgn", &format!("20. {}", sans[38]), "20. Ka1");
    assert!(failure(&in_pgn).contains("games.pgn was altered"));
    assert!(failure(&with_new_checksums(in_pgn)).contains("games.pgn does not follow"));
    let in_page = altered(&files, "case.html", "Screening is not proof.", "");
    assert!(failure(&with_new_checksums(in_page)).contains("case.html does not follow"));

    let in_received = altered(&files, "inputs/received.pgn", "Harbour", "Lakeside");
    let (mut command, _folder) = verify(&with_new_checksums(in_received));
    assert!(failure_of(command.args(["--seal", &seal])).contains("not the one that was noted"));
    let mut incomplete = files.clone();
    incomplete.remove("inputs/model.json");
    assert!(failure(&incomplete).contains("model.json"));
}

#[test]
fn a_case_file_has_the_monitors_figures_and_the_record_and_nobody_elses() {
    let event = Event::new(10, 4, 1);
    let next_round = event.games[0].with("Round", "5").with("Date", "2025.01.06");
    let next_round = next_round.between(&name(0), "Sorrel, Wren").pgn_at(31);
    let hall = Hall::watching(&event, &(event.pgn() + &next_round), "");
    hall.wait_for_report("round-04", |report| report["games"] == 20);
    let id = hall.player(&name(1))["id"].clone();
    let game =
        hall.watch
            .json(&format!("/api/v1/players/{}", id.as_str().unwrap()))["games"][0]["whereabouts"]
            ["game_id"]
            .clone();
    let exclude = json!({"kind": "exclude", "game_id": game, "from_move": 20, "to_move": 24});
    hall.act(exclude, "the board was misread");
    hall.act(
        json!({"kind": "set_rating", "player_id": id, "rating": 1950}),
        "March list",
    );

    let (first, _) = hall.case(&["--player", id.as_str().unwrap()]);
    let figures = read_json(&first.join("figures.json"));
    let standing = hall.player(&name(1));
    assert_same_figures(&figures, &standing);
    assert_ne!(standing["field_correction"], 0.0);
    assert_eq!(figures["games"][0]["left_out"]["excluded by an arbiter"], 5);
    let ratings = figures["at_other_ratings"].as_array().unwrap();
    let column = |key: &str| {
        ratings
            .iter()
            .map(|row| row[key].as_f64().unwrap())
            .collect::<Vec<_>>()
    };
    assert_eq!(column("rating"), [1750.0, 1850.0, 1950.0, 2050.0, 2150.0]);
    assert!(column("roi").is_sorted_by(|weaker, stronger| weaker > stronger));
    let files = contents(&first);
    for words in [
        "the board was misread",
        "March list",
        "not FIDE's",
        "Screening is not proof",
    ] {
        assert!(files["case.html"].contains(words), "{words}");
    }
    let flagged = hall.player(&name(0));
    let alert = hall.watch.json("/api/v1/alerts")["alerts"][0]["id"].clone();
    for theirs in [flagged["evidence_log10"].to_string(), alert.to_string()] {
        assert!(
            !files["figures.json"].contains(&theirs)
                && !files["inputs/case.json"].contains(&theirs)
        );
    }
    let comments = files["games.pgn"].matches("Not scored").count()
        + files["games.pgn"].matches("The engine").count();
    assert_eq!(comments, 4 * 40, "one for each of the player's own moves");

    let (second, _) = hall.case(&["--player", "ada vance"]);
    assert!(first.ends_with("case-0001") && second.ends_with("case-0002"));
    let figures = read_json(&second.join("figures.json"));
    assert_eq!(figures["level"], flagged["level"]);
    assert!(figures["odds"]["innocent_probability"].as_f64().unwrap() > 0.0);
    assert_eq!(figures["games"][4]["omitted"], "it has not ended");
    let inputs = read_json(&second.join("inputs/case.json"));
    assert_eq!(inputs["games"][4]["plies"], json!([]));
    assert_eq!(inputs["alerts"][0]["id"], alert);

    let (early, _) = hall.case(&["--player", &name(1), "--round", "2"]);
    stdout_of(&mut hall.report(&["--round", "2"]));
    let report = read_json(&hall.path("out/round-02.json"));
    let mut players = report["players"].as_array().unwrap().iter();
    let then = players.find(|player| player["id"] == id).unwrap();
    assert_same_figures(&read_json(&early.join("figures.json")), then);
}

#[cfg(unix)]
#[test]
fn a_kill_while_writing_leaves_no_numbered_case_file() {
    let hall = Hall::of(&Event::new(2, 2, 1));
    // The system kills a process that writes past this many blocks of a file.
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", "ulimit -f 80 && exec \"$@\"", "sh"]);
    let report = hall.report(&["--player", &name(0)]);
    limited.arg(report.get_program()).args(report.get_args());
    let status = limited.current_dir(hall.path("")).status().unwrap();
    assert_eq!(status.code(), None);
    assert!(hall.path("out").read_dir().unwrap().next().is_some());
    assert!(!hall.path("out/case-0001").exists());

    let (folder, _) = hall.case(&["--player", &name(0)]);
    assert!(folder.ends_with("case-0001"));
    assert_eq!(hall.path("out").read_dir().unwrap().count(), 1);
}

//! One player's games from several files and events.

use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::read_json;
use crate::support::made_up::{Event, Game, name};
use crate::support::{failure_of, fairwatch, stdout_of};

/// The player is honest in two events, under two spellings, and assisted in a third.
fn career() -> TempDir {
    let folder = TempDir::new().unwrap();
    let mut event = Event::new(4, 3, 1);
    let assisted: String = event.games.iter().map(Game::pgn).collect();
    for (file, title, year, spelling) in [
        ("2023.pgn", "Lakeside Cup", 2023, "Ada Vance"),
        ("2024.pgn", "Lakeside Cup", 2024, "VANCE, Ada"),
    ] {
        let games = (1..=2).map(|round| {
            let game = event.detour(&event.games[0].clone(), 0, 80);
            let game = game
                .between(spelling, &name(4 + round))
                .with("Event", title);
            game.with("Date", &format!("{year}.06.0{round}"))
                .with("Round", &round.to_string())
                .pgn()
        });
        let games: String = games.collect();
        std::fs::write(folder.path().join(file), games).unwrap();
    }
    let (games, _) = event.write(folder.path());
    std::fs::write(games, assisted).unwrap();
    folder
}

fn complaint(folder: &TempDir, arguments: &[&str]) -> Command {
    let mut command = fairwatch();
    command.current_dir(folder).args([
        "complaint",
        "games.pgn",
        "2024.pgn",
        "2023.pgn",
        "2023.pgn",
    ]);
    command
        .args([
            "--analysis",
            "analysis.jsonl",
            "--workers",
            "0",
            "--out",
            "out",
        ])
        .args(arguments);
    command
}

fn column(rows: &Value, key: &str) -> Value {
    rows.as_array()
        .unwrap()
        .iter()
        .map(|row| row[key].clone())
        .collect()
}

#[test]
fn the_disputed_event_stands_beside_the_earlier_ones() {
    let folder = career();
    stdout_of(&mut complaint(
        &folder,
        &["--player", &name(0), "--disputed-event", "harbour"],
    ));
    let case = folder.path().join("out/case-0001");
    let figures = read_json(&case.join("figures.json"));
    assert_eq!(
        column(&figures["events"], "name"),
        json!([
            "Lakeside Cup (2023)",
            "Lakeside Cup (2024)",
            "Harbour Open (2025)"
        ])
    );
    assert_eq!(column(&figures["events"], "scored_games"), json!([2, 2, 3]));
    assert_eq!(figures["scored_games"], 7);
    assert_eq!(
        column(&figures["periods"], "name"),
        json!(["Earlier play", "Disputed"])
    );
    assert_eq!(figures["periods"][1]["t1"], 1.0);
    assert!(figures["change"]["ipr"].as_i64() > figures["change"]["margin"].as_i64());
    stdout_of(fairwatch().arg("verify").arg(case));
}

#[test]
fn a_player_or_a_period_that_is_not_there_is_refused() {
    let folder = career();
    let failure = |arguments: &[&str]| failure_of(&mut complaint(&folder, arguments));
    assert!(failure(&["--player", "Sorrel, Wren"]).contains("no game has a player"));
    let too_late = failure(&["--player", &name(0), "--disputed-from", "2030-01-01"]);
    assert!(too_late.contains("Lakeside Cup"), "{too_late}");
    assert!(!folder.path().join("out").exists());
}

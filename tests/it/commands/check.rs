use super::Files;
use crate::support::endpoint::Endpoint;
use crate::support::made_up::Event;
use crate::support::{fairwatch, stdout_of};

#[test]
fn it_names_the_unrated_sizes_the_machine_and_tries_the_receivers() {
    let mut event = Event::new(4, 1, 0);
    event.games = event
        .games
        .iter()
        .map(|game| game.without("WhiteElo").without("BlackElo"))
        .collect();
    let (files, endpoint) = (Files::of(&event), Endpoint::start());
    files.write(
        "players.csv",
        "Name;Rating\nVance, Ada;2000\nBo Lindqvist;1900\n",
    );
    let settings = format!(
        "[event]\nsources = ['games.pgn']\nplayers = 'players.csv'\n[analysis]\nworkers = 1\nlow_priority = false\n\
         [web]\nlisten = '127.0.0.1:0'\n[[receiver]]\nkind = 'slack'\nurl = '{}'",
        endpoint.url("/hook")
    );
    let said = stdout_of(
        fairwatch()
            .args(["check", "--config"])
            .arg(files.write("fairwatch.toml", settings)),
    );
    for expected in [
        "2 games",
        "2 players have no rating: Brandt, Dora; Okafor, Chidi.",
        "Stockfish",
        "stockfish-17.1-thorough",
        "blitz boards",
        "took a test message",
    ] {
        assert!(said.contains(expected), "{expected}: {said}");
    }
    assert_eq!(endpoint.posted().len(), 1);
}

#[test]
fn it_goes_on_after_a_failure_and_then_fails() {
    let files = Files::of(&Event::new(2, 1, 0));
    files.write("fairwatch.toml", "[web]\nlisten = '127.0.0.1:0'");
    let flags = [
        "check",
        "no-games.pgn",
        "--engine",
        "./no-engine",
        "--players",
        "no-list.csv",
        "--config",
        "fairwatch.toml",
    ];
    let output = fairwatch()
        .args(flags)
        .current_dir(&files.folder)
        .output()
        .unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    let failures: Vec<_> = said
        .lines()
        .filter(|line| line.starts_with("FAIL"))
        .collect();
    assert_eq!(
        (output.status.code(), failures.len()),
        (Some(1), 3),
        "{said}"
    );
    for (line, culprit) in failures
        .iter()
        .zip(["no-games.pgn", "no-list.csv", "no-engine"])
    {
        assert!(line.contains(culprit), "{line}");
    }
}

#[test]
fn it_says_that_a_lichess_link_wants_a_token() {
    let (files, lichess) = (Files::of(&Event::new(2, 1, 0)), Endpoint::start());
    let said = |settings: &str| {
        let mut check = fairwatch();
        check.args(["check", "--workers", "0", "--listen", "127.0.0.1:0"]);
        check.arg(lichess.url("/api/broadcast/round/Round001.pgn"));
        let output = check
            .arg("--config")
            .arg(files.write("fairwatch.toml", settings))
            .output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    assert!(said("").contains("no Lichess token"));
    assert!(!said("[feeds]\nlichess_token = 'lip_hush'").contains("no Lichess token"));
}

//! Finding the events in files, and an officer's word on them.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;

use fairwatch_core::season::events::Events;
use fairwatch_core::season::marks;
use fairwatch_core::season::outline::{self, Outline};
use serde_json::{Value, json};

use super::{EVENTS, GAMES, Office, decide, items, undo_latest};
use crate::support::made_up::{Event, Game};
use crate::support::{shared, stdout_of};

fn sizes(list: &Value) -> Vec<u64> {
    let mut sizes: Vec<u64> = items(&list["events"])
        .iter()
        .map(|it| it["games"].as_u64().unwrap())
        .collect();
    sizes.sort_unstable();
    sizes
}

#[test]
fn the_inputs_that_once_misled_give_their_events() {
    let Some(inputs) = shared("findings/events") else {
        return;
    };
    let office = Office::new(0);
    for (input, games, people) in [
        ("copy-with-shortened-names-counts-twice/games", &[6][..], 4),
        (
            "event-named-only-in-the-tournament-tag/games",
            &[6, 6, 6],
            4,
        ),
        ("league-with-the-teams-in-the-event-name/games", &[12], 8),
        ("next-event-taken-for-more-rounds/games", &[6, 15], 9),
        ("packed-file-in-a-folder-passed-over/games", &[6, 6], 0),
        ("repeated-opening-joins-two-events/games", &[6, 6], 0),
        ("undated-editions-are-one-event/games", &[6, 6], 6),
        (
            "zst-that-begins-with-a-skippable-frame/month.pgn.zst",
            &[6],
            4,
        ),
    ] {
        let archive = &input[..9];
        stdout_of(
            office
                .run(&format!("season add --workers 0 --archive {archive}"))
                .arg(inputs.join(input)),
        );
        let list = office.list(archive);
        assert_eq!(sizes(&list), games, "{input}");
        assert!(people == 0 || list["player_count"] == people, "{input}");
    }
}

#[test]
fn the_same_moves_a_week_later_are_another_event_though_some_players_have_like_names() {
    let games = Event::of_length(16, 5, 0, 44).games;
    let week = |week: usize| {
        let renamed = games.iter().enumerate().map(|(place, game)| {
            let name = |side| match (week, place) {
                (0, _) => game.tag(side).to_owned(),
                (_, 0..3) => format!("{} Maria", game.tag(side)),
                _ => format!("Okonjo-{}", game.tag(side).replace(", ", "a, Zed ")),
            };
            let day = 1 + 7 * week + game.tag("Round").parse::<usize>().unwrap();
            let game = game.between(&name("White"), &name("Black"));
            let game = game.with("Event", &format!("Open {week}"));
            game.with("Date", &format!("2025.01.{day:02}")).pgn()
        });
        renamed.collect::<String>()
    };
    let office = Office::new(0);
    office.write("first.pgn", &week(0));
    office.write("second.pgn", &week(1));
    let said = office.add("a", "first.pgn second.pgn");
    assert_eq!(sizes(&office.list("a")), [40, 40], "{said}");
}

/// The corpus has a file for each event and year.
#[test]
fn the_corpus_gives_its_events_as_a_folder_and_as_one_file() {
    let Some(games) = shared("games") else { return };
    let index = std::fs::read_to_string(games.join("EVENTS.tsv")).unwrap();
    let files: Vec<&str> = index
        .lines()
        .skip(1)
        .map(|it| it.split('\t').next().unwrap())
        .collect();
    let read = |file: &&str| fairwatch_feed::read_file_as(&games.join(file), file).unwrap();
    let in_one = outline::parts("all.pgn", files.iter().flat_map(read).collect(), &[]);
    // A game that cannot be read goes with its neighbour, whatever event that is of.
    let sources = |games: &[fairwatch_chess::GameUpdate]| {
        let mut sources = BTreeSet::new();
        for game in games {
            if !sources.contains(&game.source) && marks::read(game).is_some() {
                sources.insert(game.source.clone());
            }
        }
        sources
    };
    let in_one: Vec<(Outline, BTreeSet<String>)> = in_one
        .into_iter()
        .map(|it| (it.0, sources(&it.1)))
        .collect();
    let apart = files
        .iter()
        .flat_map(|it| outline::parts(it, read(it), &[]));
    let apart: Vec<_> = apart.map(|it| (it.0, sources(&it.1))).collect();

    let year_apart =
        |name: &str, year: u32| [year, year + 1].map(|it| format!("classical/{it}-{name}.pgn.zst"));
    // These two pairs of files have a round's games in common, which must not count twice.
    let sections = |names: [&str; 2]| names.map(|it| format!("classical/{it}.pgn.zst"));
    let two_files = BTreeSet::from(
        [
            year_apart("cracovia-international-chess-festival-a", 2020),
            year_apart("bundesliga-2022-2023", 2022),
            year_apart("osterreichische-bundesliga-2022-2023", 2022),
            year_apart("osterreichische-frauen-bundesliga-2022-2023", 2022),
            year_apart("women-s-bundesliga-2022-2023", 2022),
            sections(["2020-kazakhstan-cup", "2020-kazakhstan-women-s-cup"]),
            sections([
                "2021-israeli-championship",
                "2021-israeli-women-s-championship",
            ]),
        ]
        .map(BTreeSet::from),
    );
    for parts in [apart, in_one] {
        let found = Events::among(&Vec::from_iter(parts.iter().map(|it| &it.0)), &[]);
        let files_of =
            |event: &Vec<usize>| event.iter().flat_map(|&it| parts[it].1.clone()).collect();
        let events: Vec<BTreeSet<String>> = found.parts.iter().map(files_of).collect();
        let mut counts = BTreeMap::<&String, usize>::new();
        events
            .iter()
            .flatten()
            .for_each(|it| *counts.entry(it).or_default() += 1);
        counts.retain(|_, events| *events > 1);
        let joined = BTreeSet::from_iter(events.iter().filter(|it| it.len() > 1).cloned());
        assert_eq!((joined, counts), (two_files.clone(), BTreeMap::new()));
        assert_eq!(events.len(), files.len() - two_files.len());
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs gzip")]
fn packed_files_are_read_and_any_other_is_named() {
    let office = Office::new(0);
    let mut zip = zip::ZipWriter::new(std::fs::File::create(office.path("games/0.zip")).unwrap());
    for (name, text) in [
        ("a.pgn", office.games(0, 0..3)),
        ("b/c.pgn", office.games(0, 3..6)),
        ("notes.txt", "Dear all".into()),
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    std::fs::rename(office.path("games/0.pgn"), office.path("games/0.cbv")).unwrap();
    stdout_of(std::process::Command::new("gzip").arg(office.path("games/1.pgn")));
    let said = office.add("a", "games");
    assert_eq!(sizes(&office.list("a")), [6, 6, 6]);
    for words in [
        "0.cbv is passed over",
        "0.zip/notes.txt",
        "added Summer Open: 6 games",
    ] {
        assert!(said.contains(words), "{said}");
    }
    let screened = office.run("screen games --workers 0").output().unwrap();
    assert!(String::from_utf8_lossy(&screened.stderr).contains("0.cbv is passed over"));
}

#[test]
fn a_doubt_is_told_and_an_officer_joins_splits_renames_and_removes_and_undoes_each() {
    let office = Office::new(0);
    let undated = |game: &Game| game.without("Date").with("Event", "Harbour Open");
    (0..2).for_each(|event| office.change(event, undated));
    assert!(
        office
            .add("a", "games")
            .contains("two events without dates are called Harbour Open")
    );
    let (watch, first) = (office.watch("--archive a"), office.list("a"));
    let check = |expected: &[u64]| {
        office.change(2, |game| {
            game.with("Site", &format!("{:?}", std::time::Instant::now()))
        });
        office.add("a", "games");
        assert_eq!(sizes(&office.list("a")), expected);
    };
    let ids = &first["event_doubts"][0]["ids"];
    decide(&watch, json!({ "kind": "keep_events_apart", "ids": ids }));
    assert_eq!(office.list("a")["event_doubts"], json!([]));
    decide(&watch, json!({ "kind": "join_events", "ids": ids }));
    check(&[6, 12]);

    let winter = || {
        items(&office.list("a")["events"])
            .iter()
            .find(|it| it["last_day"] == "2024-12-03")
            .unwrap()
            .clone()
    };
    decide(
        &watch,
        json!({ "kind": "rename_event", "id": winter()["id"], "name": "Frost Cup" }),
    );
    let path = format!(
        "/api/v1/season/events/{}/games",
        winter()["id"].as_str().unwrap()
    );
    let game = watch.json(&path)["games"][0]["id"].take();
    assert_eq!(
        items(&watch.json(&format!("{path}/{}", game.as_str().unwrap()))["plies"]).len(),
        80
    );
    decide(
        &watch,
        json!({ "kind": "remove_game", "id": winter()["id"], "game_id": game }),
    );
    office.write(
        "copy.pgn",
        &office.games(2, 0..GAMES).replace(EVENTS[2].0, "Winter"),
    );
    office.add("a", "copy.pgn");
    check(&[5, 12]);
    office.write(
        "copy.pgn",
        &office.games(2, 0..GAMES).replace("1800", "1815"),
    );
    office.add("a", "copy.pgn");
    check(&[5, 12]);
    assert_eq!(winter()["name"], "Frost Cup");
    undo_latest(&watch);
    undo_latest(&watch);
    assert_ne!(winter()["name"], "Frost Cup");

    decide(
        &watch,
        json!({ "kind": "split_event", "id": winter()["id"], "games": { "from": "2024-12-03" } }),
    );
    check(&[2, 4, 12]);
    (0..3).for_each(|_| undo_latest(&watch));
    check(&[6, 6, 6]);
    assert_eq!(office.list("a")["event_doubts"], first["event_doubts"]);
}

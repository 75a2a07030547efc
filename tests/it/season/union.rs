//! An event is all that was added for it, with its arbiters' corrections on top.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use super::{EVENTS, GAMES, Office, items, named, shortened, without_ids};
use crate::support::made_up::{Event, Game, name};
use crate::support::stdout_of;

/// Watches these games of an event into a folder, with a backup after the first of them.
fn watched(office: &Office, data: &str, event: usize, places: &[usize]) {
    let file = format!("{data}.pgn");
    office.write(&file, &office.games(event, places[..1].to_vec()));
    let watch = office.watch_in(data, &file);
    watch.wait_for_games(1);
    stdout_of(&mut office.run(&format!("backup --data {data} --out {data}-backup")));
    office.write(&file, &office.games(event, places.to_vec()));
    watch.wait_for_games(places.len());
    stdout_of(&mut office.run(&format!("backup --data {data} --out {data}.zip")));
}

#[test]
fn however_games_are_dealt_out_and_in_whatever_order_each_is_there_once() {
    let office = Office::of(Event::of_length(4, 3 * EVENTS.len(), 0, 44));
    watched(&office, "top-board", 0, &[0, 2, 4]);
    watched(&office, "first-rounds", 1, &[0, 1, 2, 3]);
    let folders = ["top-board", "first-rounds"]
        .map(|it| ["", "-backup", ".zip"].map(|end| format!("{it}{end}")));
    for seed in 0..8 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut files = vec![String::new(); random.random_range(1..4)];
        for game in &office.event.games {
            let place = random.random_range(0..files.len());
            files[place].push_str(&game.pgn());
        }
        for event in 0..EVENTS.len() {
            let rounds = random.random_range(0..=3);
            let copy =
                |game: &Game| match seed % 3 {
                    0 => shortened(game).with("Event", &format!("5th Op no {event}")),
                    1 => shortened(&without_ids(game))
                        .with("Round", &format!("{}.1", game.tag("Round"))),
                    _ => without_ids(game)
                        .between(&game.tag("White").to_uppercase(), game.tag("Black")),
                };
            files.push(
                office.event.games[event * GAMES..][..2 * rounds]
                    .iter()
                    .map(|it| copy(it).pgn())
                    .collect(),
            );
        }
        let mut inputs = folders.concat();
        inputs.retain(|_| random.random_bool(0.6));
        for (place, text) in files.iter().filter(|it| !it.is_empty()).enumerate() {
            inputs.push(format!("{seed}-{place}.pgn"));
            office.write(&format!("{seed}-{place}.pgn"), text);
        }
        inputs.shuffle(&mut random);
        let archive = format!("a{seed}");
        for some in inputs.chunks(random.random_range(2..5)) {
            office.add(&archive, &some.join(" "));
        }
        let list = office.list(&archive);
        let games =
            |of: &str| Vec::from_iter(items(&list[of]).iter().map(|it| it["games"].clone()));
        assert_eq!(
            (games("events"), games("players")),
            (vec![json!(6); 3], vec![json!(9); 4]),
            "{inputs:?}"
        );
    }
}

#[test]
fn an_older_backup_and_a_shorter_file_take_nothing_away_and_say_so() {
    let office = Office::new(0);
    watched(&office, "data", 0, &[0, 1, 2, 3]);
    office.add("a", "data");
    assert!(
        office
            .add("a", "data-backup")
            .contains("data-backup is passed over")
    );
    assert_eq!(office.list("a")["games"], 4);
    assert!(
        office
            .add("a", "games/0.pgn")
            .contains("6 games where it had 4, joined from 2 files")
    );

    let whole = office.list("a")["players"].take();
    let cut_short = office.event.games[4].pgn_at(30);
    office.write("games/0.pgn", &(office.games(0, 0..4) + &cut_short));
    assert!(
        office
            .add("a", "games/0.pgn")
            .contains("no longer has 2 of its games")
    );
    assert_eq!(office.list("a")["players"], whole);
}

#[test]
fn the_corrections_of_two_monitors_lie_on_top_of_the_whole_file_in_any_order() {
    let office = Office::new(0);
    for (data, places, player) in [("one", [0, 2], 0), ("other", [1, 3], 1)] {
        office.write(&format!("{data}.pgn"), &office.games(0, places));
        let watch = office.watch_in(data, &format!("{data}.pgn"));
        let id = named(&watch.wait_for_games(2), &name(player))["id"].clone();
        let games =
            watch.json(&format!("/api/v1/players/{}", id.as_str().unwrap()))["games"].take();
        for action in [
            json!({ "kind": "set_rating", "player_id": id, "rating": 1400 + player }),
            json!({ "kind": "exclude", "player_id": id, "game_id": games[0]["whereabouts"]["game_id"] }),
        ] {
            assert_eq!(watch.act(action, "a slip"), (204, String::new()));
        }
    }
    office.add("plain", "games/0.pgn");
    for (archive, order) in [
        ("a", ["one", "other", "games/0.pgn"]),
        ("b", ["games/0.pgn", "other", "one"]),
    ] {
        order.iter().for_each(|it| drop(office.add(archive, it)));
    }
    office.add("folders", "one other");
    let folders = office.list("folders");
    assert_eq!([&folders["games"], &folders["player_count"]], [4, 4]);
    let (list, plain) = (office.list("a"), office.list("plain"));
    assert_eq!(
        (&list["games"], &list["players"]),
        (&json!(GAMES), &office.list("b")["players"])
    );
    for player in 0..4 {
        let [ours, theirs] = [&list, &plain].map(|it| named(it, &name(player)));
        assert_eq!(
            ours["rating_used"],
            if player < 2 {
                json!(1400 + player)
            } else {
                theirs["rating_used"].clone()
            }
        );
        assert_eq!(
            ours["moves"].as_u64() < theirs["moves"].as_u64(),
            player < 2
        );
    }
}

#[test]
fn a_new_archive_uses_a_data_folders_analysis_beside_that_of_other_games() {
    let office = Office::new(0);
    office.watch_to_the_end().stop("TERM");
    let records = std::fs::read_to_string(office.path("analysis.jsonl")).unwrap();
    office.write("analysis.jsonl", records.lines().next().unwrap());
    assert!(!office.add("a", "data").contains("is not used"));
    assert_eq!(office.list("a")["pending_positions"], 0);
}

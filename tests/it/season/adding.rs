//! `season add`, and `screen` of several events.

use std::process::Stdio;
use std::time::Instant;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use super::{EVENTS, GAMES, Office, assert_same_standing, items, named};
use crate::support::engine::SteeredEngine;
use crate::support::made_up::{ENGINE, Event, name};
use crate::support::nats::NatsServer;
use crate::support::{Running, stdout_of};
use fairwatch_chess::Speed;
use fairwatch_model::analysis::SearchDepth;
use fairwatch_model::curve::rounded;
use fairwatch_model::{JudgedAs, Model};

/// Short games, of which a few positions in each event are left to a real engine.
fn with_gaps() -> Office {
    let mut event = Event::of_length(4, 3 * EVENTS.len(), 1, 34);
    (0..EVENTS.len()).for_each(|it| event.forget(it * GAMES, 30..31));
    Office::of(event)
}

#[test]
fn each_event_has_the_figures_of_screen_alone_in_whatever_order_and_files_it_comes() {
    let office = Office::new(1);
    office.add("a", "games");
    let list = office.list("a");
    assert_eq!([&list["event_count"], &list["games"]], [3, 18]);
    let together = office.screen("games");
    for (event, (title, _)) in EVENTS.iter().enumerate() {
        for standing in items(&office.screen(&format!("games/{event}.pgn"))["players"]) {
            let own = &named(&list, standing["name"].as_str().unwrap())["events"][event];
            assert_eq!(own["event"], *title);
            assert_same_standing(own, standing);
            let mut rows = items(&together["players"]).iter();
            let row = rows.find(|it| it["name"] == standing["name"] && it["event"] == *title);
            assert_same_standing(row.unwrap(), standing);
        }
    }

    let pooled = office.screen("games --same-competition");
    assert_eq!(named(&pooled, &name(0))["games"], 9);

    for event in [2, 0, 1] {
        office.add("b", &format!("games/{event}.pgn"));
    }
    assert_eq!(office.list("b"), list);
    office.add("all-in-one", "games.pgn");
    for round in (0..9).rev() {
        let games = office.event.games[2 * round..][..2].iter();
        let file = format!("{round}.pgn");
        office.write(&file, &games.map(|it| it.pgn()).collect::<String>());
        office.add("by-round", &file);
    }
    for archive in ["all-in-one", "by-round"] {
        assert_eq!(
            office.list(archive)["players"],
            list["players"],
            "{archive}"
        );
    }
}

#[test]
fn a_list_has_the_rates_that_were_measured_for_its_players_ratings() {
    let office = Office::new(1);
    let games = office.event.games.iter();
    let strong = games.map(|it| it.with("WhiteElo", "2600").with("BlackElo", "2600").pgn());
    office.write("strong.pgn", &strong.collect::<String>());
    let model = Model::built_in(ENGINE, SearchDepth::Fast);
    for (games, rating) in [("games.pgn", 1800.0), ("strong.pgn", 2600.0)] {
        let archive = format!("of-{games}");
        office.add(&archive, games);
        let list = office.list(&archive);
        let players = items(&list["players"]).iter().map(|it| JudgedAs {
            speed: Speed::Classical,
            rating,
            moves: it["moves"].as_u64().unwrap() as u32,
        });
        let players: Vec<JudgedAs> = players.collect();
        let shares = players
            .iter()
            .map(|&it| model.error_rates.share_listed(it).unwrap());
        let expected = rounded(shares.sum(), 3);
        assert!(expected > 0.0 && list["expected_honest_listed"] == expected);
        assert_eq!(list["judged_with_rates"], 4);
        let real_players = model.error_rates.real_players_behind(&players);
        assert_eq!(list["players"][0]["real_players"], real_players);
    }
}

#[test]
fn the_table_and_the_sheet_agree_with_the_json() {
    let office = Office::new(1);
    office.add("a", "games");
    let first = office.list("a")["players"][0].take();
    assert_eq!([&first["name"], &first["level"]], [&name(0), "red"]);
    let table = stdout_of(&mut office.run("season list --archive a"));
    assert!(table.contains(&format!("{}: listed", name(0))), "{table}");
    assert!(table.contains("for 4 of the judged players"), "{table}");

    let sheet = stdout_of(&mut office.run("season list --archive a --format csv"));
    let rows: Vec<std::collections::HashMap<String, String>> =
        (csv::Reader::from_reader(sheet.as_bytes()).into_deserialize())
            .collect::<Result<_, _>>()
            .unwrap();
    assert_eq!(rows.len(), 4 * (1 + EVENTS.len()));
    assert_eq!(rows[0]["roi"], first["roi"].to_string());
    assert_eq!(rows[2]["roi"], first["events"][1]["roi"].to_string());
    assert_eq!([&rows[0]["event"], &rows[2]["event"]], ["", EVENTS[1].0]);
}

#[test]
#[cfg_attr(windows, ignore = "needs a shell")]
fn adding_again_changes_nothing_and_starts_no_engine() {
    let (office, engine) = (with_gaps(), SteeredEngine::new());
    let add = |more: &str| {
        let mut add = office.run(&format!("season add games --archive a {more}"));
        stdout_of(add.arg(engine.config_file(1, "")))
    };
    add("--judge fast --analysis analysis.jsonl --config");
    let (starts, list) = (engine.lines("pids"), office.list("a"));
    assert_eq!((starts.len(), &list["pending_positions"]), (1, &json!(0)));
    let bytes = || std::fs::read(office.path("a/season.db")).unwrap();
    let before = bytes();
    add("--config");
    assert!(bytes() == before);
    std::fs::copy(office.path("games/0.pgn"), office.path("games/copy.pgn")).unwrap();
    add("--config");
    assert_eq!((engine.lines("pids"), office.list("a")), (starts, list));
}

#[test]
#[cfg_attr(windows, ignore = "needs a shell")]
fn workers_on_nats_give_the_same_archive_as_a_local_engine() {
    let (office, engine, nats) = (with_gaps(), SteeredEngine::new(), NatsServer::start());
    let config = engine.config_file(1, "[event]\nid_salt = 'the salt of this office'");
    let add = "season add games --judge fast --analysis analysis.jsonl --archive";
    stdout_of(office.run(&format!("{add} local --config")).arg(&config));
    let _worker = nats.worker(&config);
    let flags = format!("--config salt.toml --workers 0 --nats {}", nats.url());
    stdout_of(&mut office.run(&format!("{add} remote {flags}")));
    assert_eq!(office.list("remote"), office.list("local"));
    assert_eq!(office.list("remote")["pending_positions"], 0);
}

#[test]
fn a_corrected_file_replaces_its_event_and_each_problem_names_its_file() {
    let office = Office::new(0);
    office.add("corrected", "games");
    let before = office.list("corrected");
    office.change(1, |game| {
        let mut game = game.with("WhiteElo", "1500");
        if game.tag("Round") == "2" && game.tag("Board") == "1" {
            game.sans[76] = "Ke9".to_owned();
        }
        game
    });
    office.write("games/notes.pgn", "\0\0\0");
    let said = office.add("corrected", "games");
    let warnings: Vec<&str> = said.lines().filter(|it| it.contains("WARN")).collect();
    for file in ["1.pgn", "notes.pgn"] {
        assert!(warnings.iter().any(|it| it.contains(file)), "{said}");
    }
    assert!(warnings.iter().all(|it| it.contains(".pgn")), "{said}");
    office.add("fresh", "games");
    assert_eq!(office.list("corrected"), office.list("fresh"));
    assert_ne!(office.list("corrected")["players"], before["players"]);
}

#[test]
fn a_correction_is_known_by_its_games_whatever_became_of_its_date_or_its_file() {
    let office = Office::new(0);
    office.add("right", "games/1.pgn");
    let right = office.list("right")["players"].take();
    let text = std::fs::read_to_string(office.path("games/1.pgn")).unwrap();
    let misdated = text.replace("2024.07", "2021.07");
    let misnamed = text.replace(&name(1), "Crane, Cy");
    let histories = [
        vec![("a", &misdated), ("a", &text)],
        vec![("a", &misdated), ("b", &misdated), ("b", &text)],
        vec![("a", &text), ("b", &misnamed), ("b", &text)],
    ];
    for (archive, history) in histories.iter().enumerate() {
        for (file, text) in history {
            office.write(&format!("{file}.pgn"), text);
            office.add(&archive.to_string(), &format!("{file}.pgn"));
        }
        assert_eq!(
            office.list(&archive.to_string())["players"],
            right,
            "{archive}"
        );
    }

    office.write("a.pgn", &text);
    office.add("weekly", "a.pgn");
    let next_night = office.event.games[..GAMES].iter().map(|it| {
        it.with("Event", EVENTS[1].0)
            .with("Date", "2024.07.06")
            .pgn()
    });
    office.write("a.pgn", &next_night.collect::<String>());
    office.add("weekly", "a.pgn");
    assert_eq!(office.list("weekly")["games"], 2 * GAMES);
}

#[test]
fn a_list_rates_known_games_as_screen_does_and_brings_no_stranger() {
    let office = Office::new(0);
    let rows = (0..4).map(|it| format!("{};{}\n", name(it), 2000 + it));
    office.write(
        "list.csv",
        &format!(
            "Name;Elo\nUnseen, Uma;1500\n{}Unseen, Udo;high",
            rows.collect::<String>()
        ),
    );
    office.change(1, |it| it.with("WhiteElo", "").with("BlackElo", ""));
    office.add("a", "games");
    let said = office.add("a", "games/1.pgn --players list.csv");
    assert!(
        said.contains("list.csv") && said.contains("line 7"),
        "{said}"
    );
    let list = office.list("a");
    for standing in items(&office.screen("games/1.pgn --players list.csv")["players"]) {
        assert!(standing["rating_used"].as_u64() >= Some(2000));
        assert_same_standing(
            &named(&list, standing["name"].as_str().unwrap())["events"][1],
            standing,
        );
    }
    assert!(
        office
            .add("a", "games/1.pgn --players list.csv")
            .contains("changed: 0")
    );
    assert!(!super::personal_data::has_text(&office.path("a"), "Unseen"));
}

#[test]
fn a_data_folder_brings_its_analysis_and_its_arbiters_corrections() {
    let office = Office::new(1);
    let watch = office.watch_to_the_end();
    let id = named(&watch.standings(), &name(1))["id"].clone();
    let action = json!({ "kind": "set_rating", "player_id": id, "rating": 1400 });
    assert_eq!(watch.act(action, "a typing error").0, 204);
    let standings = watch.standings();
    watch.stop("TERM");
    for paths in ["data", "games/1.pgn data"] {
        stdout_of(&mut office.run(&format!("season add {paths} --archive a --workers 0")));
        let list = office.list("a");
        assert_eq!([&list["event_count"], &list["pending_positions"]], [1, 0]);
        assert_eq!(named(&list, &name(1))["rating_used"], 1400);
        for standing in items(&standings["players"]) {
            let person = named(&list, standing["name"].as_str().unwrap());
            assert_same_standing(&person["events"][0], standing);
        }
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs a shell")]
fn kills_at_random_end_in_the_undisturbed_archive() {
    assert_kills_do_no_harm(
        &Office::of(Event::of_length(4, 3 * EVENTS.len(), 1, 34)),
        0..15,
    );
}

/// These runs mostly wait for the engine, and there one kill is like another.
#[test]
#[cfg_attr(windows, ignore = "needs a shell")]
fn kills_among_searches_end_in_the_undisturbed_archive() {
    assert_kills_do_no_harm(&with_gaps(), 15..20);
}

#[test]
#[cfg(target_os = "linux")]
fn a_request_to_stop_is_heard_between_events_that_need_no_engine() {
    use std::io::{Read, Write};
    let office = Office::new(0);
    // A full pipe holds the command at its first line, which follows the first event.
    let (mut log, mut writer) = std::io::pipe().unwrap();
    writer.write_all(&[b' '; 1 << 16]).unwrap();
    let add = "season add games --archive archive --config salt.toml --workers 0 --analysis analysis.jsonl";
    let mut running = Running::start(office.run(add).stderr(writer));
    crate::support::wait_for("the first event", || {
        let list = office
            .run("season list --archive archive --format json")
            .output();
        let list: serde_json::Value = serde_json::from_slice(&list.unwrap().stdout).ok()?;
        (list["games"] == GAMES).then_some(())
    });
    stdout_of(std::process::Command::new("kill").arg(running.0.id().to_string()));
    let mut said = String::new();
    log.read_to_string(&mut said).unwrap();
    assert_eq!(running.0.wait().unwrap().code(), Some(1), "{}", said.trim());
    assert!(!said.contains("event 3 of 3"), "{}", said.trim());
    assert!(office.add("archive", "games").contains("Winter Masters"));
}

fn assert_kills_do_no_harm(office: &Office, seeds: std::ops::Range<u64>) {
    let engine = SteeredEngine::new();
    let config = engine.config_file(1, "[event]\nid_salt = 'the salt of this office'");
    let add = |archive: &str| {
        let mut add =
            office.run("season add games --judge fast --analysis analysis.jsonl --archive");
        add.args([archive, "--config"]).arg(&config);
        add
    };
    let started = Instant::now();
    stdout_of(&mut add("undisturbed"));
    let (whole, expected) = (started.elapsed(), office.list("undisturbed"));
    assert_eq!(expected["pending_positions"], 0);
    let mut kills = 0;
    for seed in seeds {
        let (archive, mut random) = (format!("run-{seed}"), ChaCha8Rng::seed_from_u64(seed));
        // The second kill may fall in the recovery from the first.
        for most in [1.0, 0.4] {
            let mut running = Running::start(add(&archive).stderr(Stdio::null()));
            std::thread::sleep(whole.mul_f64(random.random_range(0.0..most)));
            kills += u64::from(running.0.try_wait().unwrap().is_none());
        }
        stdout_of(&mut add(&archive));
        assert_eq!(office.list(&archive), expected, "seed {seed}");
    }
    assert!(kills > 0);
}

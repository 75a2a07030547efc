//! An erased person stays erased, whatever is added or started afterwards.

use std::path::PathBuf;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::personal_data::{opponents, traces};
use super::{
    GAMES, Office, assert_same_standing, fide_id, has_text, items, named, respelt, shortened,
    without_ids,
};
use crate::support::made_up::{Game, name};
use crate::support::watch::Watch;
use crate::support::{failure_of, stdout_of};

const CONTACT: &str = "av@post.example, +44 1632 960 123";
const WATCH: &str = "games/1.pgn --players list.csv";

fn assert_gone(office: &Office, folder: &str, when: &str) {
    assert_eq!(traces(&office.path(folder)), [] as [PathBuf; 0], "{when}");
    for contact in ["post.example", "1632 960", "01632-960123"] {
        assert!(!has_text(&office.path(folder), contact), "{contact} {when}");
    }
}

fn advance(watch: &Watch, states: &[&str]) {
    for state in states {
        let action = json!({ "kind": "advance_complaint", "number": 1, "state": state });
        assert_eq!(watch.act(action, "as usual"), (204, String::new()));
    }
}

/// The second event, in which the first player has complained about the second.
fn with_complaint(office: &Office, complainant: &str) -> Watch {
    let rows = (0..4).map(|it| format!("{};{};1900\n", name(it), fide_id(it)));
    office.write(
        "list.csv",
        &format!(
            "Name;FIDE ID;Elo\n{}Unseen, Uma;;1500",
            rows.collect::<String>()
        ),
    );
    let watch = office.watch(WATCH);
    let id = named(&watch.wait_for_games(GAMES), &name(1))["id"].clone();
    let form = json!({ "kind": "complain", "player_id": id, "complainant": complainant, "contact": CONTACT, "grounds": ["other"] });
    assert_eq!(
        watch
            .act(form, "Ring 01632-960123 or write to av@post.example")
            .0,
        204
    );
    watch
}

fn answered(office: &Office, complainant: &str) -> Value {
    let watch = with_complaint(office, complainant);
    advance(&watch, &["examined", "unfounded", "answered"]);
    let standings = watch.standings();
    watch.stop("TERM");
    standings
}

#[test]
fn nothing_that_is_added_in_any_order_brings_a_person_back_or_moves_the_others() {
    let office = Office::new(1);
    answered(&office, "A. Vance");
    let all = |edit: &dyn Fn(&Game) -> Game| {
        office
            .event
            .games
            .iter()
            .map(|it| edit(it).pgn())
            .collect::<String>()
    };
    let later = [
        ("games/0.pgn", office.games(0, 0..GAMES)),
        (
            "games/2.pgn",
            office.games(2, 0..GAMES).replace('\n', "\r\n"),
        ),
        ("site.pgn", all(&|it| it.with("Site", "Harbour"))),
        ("weekly.pgn", all(&|it| shortened(&without_ids(it)))),
        (
            "married.pgn",
            all(&|it| respelt(it, 0, "Vance-Marwood, Ada")),
        ),
        (
            "Ada_Vance.pgn",
            office.games(1, [0]) + &format!("[White \"{}\"]\n[Black \"bye\"]\n\n1-0\n", name(0)),
        ),
    ];
    office.add("whole", "games data");
    let whole = office.list("whole");
    for (seed, removal) in (0..4).zip(["erase", "pseudonymise"].into_iter().cycle()) {
        let archive = format!("a{seed}");
        office.write("games/0.pgn", &office.games(0, 0..4));
        office.change(2, Game::clone);
        office.add(&archive, "games data");
        let who = format!("--archive {archive} --player {}", fide_id(0));
        assert_eq!(
            office.json(&format!("privacy export {who}"))["complaints_made"][0]["contact"],
            CONTACT
        );
        stdout_of(&mut office.run(&format!("privacy {removal} {who}")));
        assert_gone(&office, &archive, "at once");

        let watch = office.watch(WATCH);
        assert_eq!(
            watch
                .act(
                    json!({ "kind": "set_rounds", "rounds": 3 + seed }),
                    "as announced"
                )
                .0,
            204
        );
        watch.stop("TERM");
        let mut inputs = Vec::from_iter(
            later
                .iter()
                .map(|(file, text)| (office.write(file, text), *file).1),
        );
        inputs.extend(["data", "games/1.pgn --players list.csv"]);
        inputs.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
        for input in inputs {
            let said = office.add(&archive, input);
            assert!(
                input != "games/0.pgn" || said.contains("whose name was taken out"),
                "{said}"
            );
            assert_gone(&office, &archive, input);
        }
        let list = office.list(&archive);
        assert_eq!([&list["games"], &list["player_count"]], [18, 3 + seed % 2]);
        for (after, before) in opponents(&list).into_iter().zip(opponents(&whole)) {
            assert!(
                ["games", "moves", "roi", "z", "evidence_log10"]
                    .iter()
                    .all(|it| after[it] == before[it]),
                "{after}"
            );
        }
    }
}

#[test]
fn a_restarted_monitor_keeps_a_person_erased_and_their_rating_and_alert() {
    let office = Office::new(1);
    office.change(1, |it| it.without("WhiteElo").without("BlackElo"));
    let before = answered(&office, "A. Vance");
    let who = format!("--data data --player {}", fide_id(0));
    assert_eq!(
        office.json(&format!("privacy export {who}"))["complaints_made"][0]["contact"],
        CONTACT
    );
    // What a killed handover and a killed case file leave, in this release and the last.
    for leftover in [".tmpAbC123", "reports/cases/.draftAbC123"] {
        std::fs::create_dir_all(office.path("data").join(leftover)).unwrap();
        office.write(&format!("data/{leftover}/fairwatch.db"), &name(0));
    }
    stdout_of(&mut office.run("backup --data data --out data/mine"));
    let said = stdout_of(&mut office.run(&format!("privacy erase {who}")));
    assert!(
        said.replace('\\', "/")
            .contains("mine/fairwatch.db was left")
            && said.contains("Backups"),
        "{said}"
    );
    std::fs::remove_dir_all(office.path("data/mine")).unwrap();
    assert_gone(&office, "data", "at once");

    // As after a kill before the reports were written again.
    std::fs::remove_dir_all(office.path("data/reports")).unwrap();
    assert_eq!(
        stdout_of(&mut office.run(&format!("privacy erase {who}")))
            .lines()
            .next(),
        said.lines().next()
    );
    assert!(office.path("data/reports/event.html").exists());

    let edits: [&dyn Fn(&Game) -> Game; 3] =
        [&Game::clone, &|it| it.with("Site", "Harbour"), &|it| {
            respelt(it, 0, "Vance,A")
        }];
    for (round, edit) in edits.into_iter().enumerate() {
        office.change(1, |it| edit(&it.without("WhiteElo").without("BlackElo")));
        let watch = office.watch(WATCH);
        crate::support::wait_for("the file", || {
            (watch.json("/api/v1/health")["sources"][0]["state"] == "live").then_some(())
        });
        let after = watch.wait_for_games(GAMES);
        assert_eq!(
            [
                &after["players"][0]["level"],
                &after["players"][0]["rating"]
            ],
            [&before["players"][0]["level"], &json!(1900)]
        );
        opponents(&after)
            .into_iter()
            .zip(opponents(&before))
            .for_each(|(a, b)| assert_same_standing(a, b));
        watch.stop("TERM");
        assert_gone(&office, "data", &format!("restart {round}"));
    }

    let watch = office.watch(WATCH);
    let pgn = office.games(1, [0]);
    assert!(pgn.contains(&name(0)));
    let sheet = json!({ "kind": "scoresheet", "pgn": pgn });
    assert_eq!(watch.act(sheet, "from paper"), (204, String::new()));
    watch.wait_for_games(GAMES);
    watch.stop("TERM");
    assert_gone(&office, "data", "after a scoresheet");
}

#[test]
fn an_entrant_without_a_game_and_a_complainant_who_is_no_player_can_be_erased() {
    let office = Office::new(0);
    let watch = with_complaint(&office, "Parent, Pia");
    advance(&watch, &["examined", "unfounded", "answered"]);
    // A kill leaves the complaint in the database's write-ahead log.
    drop(watch);
    office.add("a", "data");
    for (place, folder) in [("--archive", "a"), ("--data", "data")] {
        for (name, word) in [("Pia Parent", "post.example"), ("Uma Unseen", "Unseen")] {
            assert!(has_text(&office.path(folder), word));
            stdout_of(
                office
                    .run(&format!("privacy erase {place} {folder} --player"))
                    .arg(name),
            );
            assert!(!has_text(&office.path(folder), word), "{name} in {folder}");
        }
    }
}

#[test]
fn a_namesake_keeps_their_name_and_a_double_is_named() {
    let office = Office::new(0);
    let text = office.games(2, 0..GAMES).replace(&fide_id(0), "7654321");
    office.write("games/2.pgn", &text);
    office.change(1, |it| respelt(&without_ids(it), 0, "Vance, A."));
    office.add("a", "games");
    let said = stdout_of(&mut office.run(&format!(
        "privacy erase --archive a --player {}",
        fide_id(0)
    )));
    assert!(
        said.contains("Vance, A. (p") && said.contains("may be the same person"),
        "{said}"
    );
    office.write(
        "again.pgn",
        &(office.games(0, 0..GAMES) + &text).replace("[Round", "[Site \"H\"]\n[Round"),
    );
    office.add("a", "again.pgn");
    let list = office.list("a");
    let namesake = named(&list, &name(0));
    assert_eq!([&namesake["fide_id"], &namesake["games"]], [7_654_321, 3]);
    assert!(!has_text(&office.path("a"), &fide_id(0)));
}

#[test]
fn nobodys_erasure_deletes_what_an_open_complaint_rests_on() {
    let office = Office::new(0);
    let watch = with_complaint(&office, &name(0));
    let id = named(&watch.standings(), &name(1))["id"].clone();
    advance(&watch, &["examined"]);
    assert_eq!(
        watch
            .post("/api/v1/cases", json!({ "player_id": id }).to_string())
            .0,
        200
    );
    watch.stop("TERM");
    let erase = |player| {
        office.run(&format!(
            "privacy erase --data data --with-sealed-files --player {}",
            fide_id(player)
        ))
    };
    for (player, why) in [
        (0, "of this person's"),
        (1, "about this player"),
        (2, "case file 1"),
    ] {
        assert!(failure_of(&mut erase(player)).contains(why));
    }
    stdout_of(&mut office.run("verify data/reports/cases/case-0001"));
    advance(&office.watch(WATCH), &["unfounded", "answered"]);
    stdout_of(&mut erase(2));
    assert!(!office.path("data/reports/cases/case-0001").exists());
}

#[test]
fn a_deletion_that_was_cut_off_is_finished_by_the_next_run() {
    let office = Office::new(0);
    office.add("a", "games");
    stdout_of(&mut office.run(&format!("season case --archive a --player {}", fide_id(0))));
    let archive = fairwatch::archive::Archive::open(&office.path("a")).unwrap();
    archive.begin_deleting(&[archive.case_folder(1)]).unwrap();
    drop(archive);
    office.add("a", "games");
    assert!(!office.path("a/cases/case-0001").exists());
    let erase = || {
        stdout_of(&mut office.run(&format!(
            "privacy erase --archive a --player {}",
            fide_id(0)
        )))
    };
    assert_eq!(erase(), erase());

    // A data folder's new database is ready, and the old one is still in its place.
    office.watch_to_the_end().stop("TERM");
    stdout_of(&mut office.run("backup --data data --out erased"));
    stdout_of(&mut office.run(&format!(
        "privacy erase --data erased --player {}",
        fide_id(0)
    )));
    let draft = fairwatch::store::folder::scratch(&office.path("data")).unwrap();
    std::fs::copy(
        office.path("erased/fairwatch.db"),
        draft.path().join("fairwatch.db"),
    )
    .unwrap();
    fairwatch::store::bundle::lay_ready(
        draft,
        &office.path("data"),
        &[office.path("data/reports")],
    )
    .unwrap();
    assert_eq!(
        items(&office.watch_to_the_end().standings()["players"]).len(),
        4
    );
    assert_eq!(traces(&office.path("data")), [] as [PathBuf; 0]);
}

#[test]
fn an_erasure_in_a_data_folder_overrides_no_hold_and_hides_no_name_from_the_officer() {
    let office = Office::new(0);
    office.watch_to_the_end().stop("TERM");
    office.add("a", "data");
    let watch = office.watch_in("other", "--archive a");
    let id = named(&office.list("a"), &name(0))["id"].clone();
    super::decide(&watch, json!({ "kind": "hold", "id": id, "on": true }));
    let erase = |place: &str| {
        stdout_of(&mut office.run(&format!("privacy erase {place} --player {}", fide_id(0))))
    };
    erase("--data data");
    assert!(
        office
            .add("a", "data games/2.pgn")
            .contains("is under a hold here")
    );
    assert_eq!(named(&office.list("a"), &name(0))["games"], 6);

    office.add("b", "data games/1.pgn");
    let export = format!("privacy export --archive b --player {}", fide_id(0));
    assert_eq!(items(&office.json(&export)["events"]).len(), 3);
    erase("--archive b");
    assert_gone(&office, "b", "though it was on no list");
}

#[test]
fn a_pseudonym_can_be_exported_and_erased_and_a_later_namesake_is_named_and_left() {
    let office = Office::new(0);
    office.watch_to_the_end().stop("TERM");
    office.add("a", "games/1.pgn");
    for place in ["--archive a", "--data data"] {
        let run = |command: &str| {
            stdout_of(&mut office.run(&format!(
                "privacy {command} {place} --player {}",
                fide_id(0)
            )))
        };
        run("pseudonymise");
        assert!(run("export").contains("\"Player "));
        assert!(run("erase").contains("Erased "));
    }
    office.add("a", "games/1.pgn");
    assert_eq!(office.list("a")["player_count"], 3);

    office.write(
        "namesake.pgn",
        &office.games(2, 0..GAMES).replace(&fide_id(0), "93456799"),
    );
    office.add("a", "namesake.pgn");
    let mut again = office.run("privacy erase --archive a --player");
    assert!(stdout_of(again.arg(name(0))).contains("may be the same person"));
    assert_eq!(named(&office.list("a"), &name(0))["fide_id"], 93_456_799);
}

//! Holds and case files follow the person, and one set of games has one level.

use serde_json::{Value, json};

use super::{Office, decide, fide_id, items, named, read_json, respelt, undo_latest, without_ids};
use crate::support::made_up::{Event, name};
use crate::support::{failure_of, stdout_of};

/// "Vance, A." of the second event may be "Vance, Ada" of the third.
fn with_two_people_in_doubt() -> Office {
    let office = Office::new(0);
    office.change(0, |it| respelt(&without_ids(it), 0, "Oldham, Ole"));
    office.change(1, |it| respelt(&without_ids(it), 0, "Vance, A."));
    office.change(2, without_ids);
    office
}

#[test]
fn a_hold_and_a_case_file_outlast_a_split_of_any_event_and_retention() {
    let office = with_two_people_in_doubt();
    for place in 0..2 {
        let archive = format!("a{place}");
        office.add(&archive, "games");
        let (watch, list) = (
            office.watch(&format!("--archive {archive}")),
            office.list(&archive),
        );
        let ids = &list["doubts"][0];
        let person =
            |id: &Value| watch.json(&format!("/api/v1/season/people/{}", id.as_str().unwrap()));
        decide(
            &watch,
            json!({ "kind": "settle", "ruling": { "kind": "same", "ids": ids } }),
        );
        decide(
            &watch,
            json!({ "kind": "make_case", "id": ids[0], "papers": {} }),
        );
        decide(&watch, json!({ "kind": "hold", "id": ids[0], "on": true }));
        let event = person(&ids[0])["events"][place].take();
        let apart =
            json!({ "kind": "apart", "event_id": event["event_id"], "player_id": event["id"] });
        decide(&watch, json!({ "kind": "settle", "ruling": apart }));

        let expire = format!("privacy expire --archive {archive} --delete");
        assert_eq!(
            stdout_of(&mut office.run(&expire)),
            "Events deleted: 1.\nSpring Cup, 1990-03-03\n"
        );
        let halves = office.list(&archive)["doubts"][0].take();
        for half in items(&halves) {
            let page = person(half);
            assert_eq!(
                [&page["held"], &page["case_files"][0]["is_deleted"]],
                [true, false]
            );
            let erase = format!(
                "privacy erase --archive {archive} --with-sealed-files --player {}",
                half.as_str().unwrap()
            );
            assert!(failure_of(&mut office.run(&erase)).contains("hold"));
        }
        decide(
            &watch,
            json!({ "kind": "hold", "id": halves[0], "on": false }),
        );
        assert_eq!(
            [0, 1].map(|it| person(&halves[it])["held"].take()),
            [false, true]
        );

        let opponent = &named(&list, &name(1))["id"];
        assert_eq!(person(opponent)["named_in"][0]["number"], 1);
        let erase =
            |with: bool| json!({ "kind": "erase", "id": opponent, "with_sealed_files": with });
        let refusal = |with| {
            watch
                .post(
                    "/api/v1/season/actions",
                    json!({ "action": erase(with), "reason": "asked" }).to_string(),
                )
                .1
        };
        assert!(refusal(true).contains("its case is open"));
        decide(
            &watch,
            json!({ "kind": "hold", "id": halves[1], "on": false }),
        );
        assert!(
            refusal(false)
                .contains("case file 1 (Vance, Ada). Once their cases are over, tick the box")
        );
        decide(&watch, erase(true));
        assert_eq!(person(&halves[0])["case_files"][0]["is_deleted"], true);
    }
}

#[test]
fn a_complaint_over_several_events_has_the_seasons_level_and_names_no_round_as_an_event() {
    let office = Office::new(1);
    for event in 0..3 {
        office.change(event, |it| {
            it.with(
                "Event",
                &format!("{} - Round {}", it.tag("Event"), it.tag("Round")),
            )
        });
    }
    office.add("a", "games");
    let figures = |command: &str| {
        let printed = stdout_of(&mut office.run(&format!("{command} --player {}", fide_id(0))));
        read_json(
            &office
                .path(printed.lines().next().unwrap())
                .join("figures.json"),
        )
    };
    let ours = figures("complaint games --out out --workers 0 --analysis analysis.jsonl");
    let theirs = figures("season case --archive a");
    for key in ["level", "triggers", "moves", "roi", "evidence_log10"] {
        assert!(
            !ours[key].is_null() && ours[key] == theirs[key],
            "{key}: {}",
            ours[key]
        );
    }
    assert_eq!(
        Vec::from_iter(items(&ours["events"]).iter().map(|it| &it["name"])),
        [
            "Spring Cup (1990)",
            "Summer Open (2024)",
            "Winter Masters (2024)"
        ]
    );
}

#[test]
fn a_complaint_has_the_field_that_the_archive_has_or_says_that_it_has_none() {
    let office = Office {
        folder: tempfile::TempDir::new().unwrap(),
        event: Event::of_length(10, 5, 1, 60),
    };
    office.event.write(office.folder.path());
    office.write("salt.toml", "");
    let is_theirs = |it: &&crate::support::made_up::Game| {
        [it.tag("White"), it.tag("Black")].contains(&&*name(0))
    };
    let own = office.event.games.iter().filter(is_theirs);
    office.write("own.pgn", &own.map(|it| it.pgn()).collect::<String>());
    for (file, has_field) in [("games.pgn", true), ("own.pgn", false)] {
        office.add(&format!("of-{file}"), file);
        let [ours, theirs] = [
            format!("complaint {file} --out out --workers 0 --analysis analysis.jsonl"),
            format!("season case --archive of-{file}"),
        ]
        .map(|command| {
            let printed = stdout_of(office.run(&command).args(["--player", &name(0)]));
            let case = office.path(printed.lines().next().unwrap());
            let page = std::fs::read_to_string(case.join("case.html")).unwrap();
            assert_eq!(!page.contains("are not corrected for how well"), has_field);
            read_json(&case.join("figures.json"))
        });
        assert_eq!(ours["field_correction"] != 0.0, has_field);
        for key in ["level", "roi", "evidence_log10", "field_correction", "odds"] {
            assert_eq!(ours[key], theirs[key], "{key} of {file}");
        }
    }
}

#[test]
fn a_borrowed_model_gives_no_rate_across_events() {
    let office = Office::new(1);
    let records = std::fs::read_to_string(office.path("analysis.jsonl")).unwrap();
    for (archive, engine) in [("fitted", "Stockfish 15.1"), ("borrowed", "Stockfish 16")] {
        office.write("analysis.jsonl", &records.replace("Stockfish 15.1", engine));
        office.add(archive, "games");
        let case = format!("season case --archive {archive} --player {}", fide_id(0));
        let case = office.path(stdout_of(&mut office.run(&case)).lines().next().unwrap());
        let list = office.list(archive);
        for figures in [
            named(&list, &name(0)),
            &read_json(&case.join("figures.json")),
        ] {
            assert_eq!(
                figures["honest_share_listed"].is_number(),
                archive == "fitted"
            );
        }
        assert_eq!(named(&list, &name(0))["recent_level"], "red");
    }
}

#[test]
fn a_hold_that_a_split_has_left_to_two_outlasts_the_erasure_of_either() {
    let office = with_two_people_in_doubt();
    for erased in 0..2 {
        let archive = format!("a{erased}");
        office.add(&archive, "games");
        let watch = office.watch(&format!("--archive {archive}"));
        let ids = office.list(&archive)["doubts"][0].take();
        let hold = |at: usize, on: bool| {
            decide(&watch, json!({ "kind": "hold", "id": ids[at], "on": on }))
        };
        decide(
            &watch,
            json!({ "kind": "settle", "ruling": { "kind": "same", "ids": ids } }),
        );
        let joined = watch.json("/api/v1/season")["log"][0]["at"].take();
        hold(0, true);
        hold(0, false);
        undo_latest(&watch);
        decide(&watch, json!({ "kind": "undo", "entry": joined }));
        hold(erased, false);
        decide(
            &watch,
            json!({ "kind": "erase", "id": ids[erased], "with_sealed_files": false }),
        );
        let other = format!(
            "/api/v1/season/people/{}",
            ids[1 - erased].as_str().unwrap()
        );
        assert_eq!(watch.json(&other)["held"], true);
        hold(1 - erased, false);
        assert_eq!(watch.json(&other)["held"], false);
    }
}

//! People across events: who is who, their case files, and the next event.

use serde_json::{Value, json};

use super::{
    EVENTS, GAMES, Office, decide, fide_id, items, named, read_json, respelt, undo_latest,
    without_ids,
};
use crate::support::endpoint::{Endpoint, webhook};
use crate::support::made_up::{Event, name};
use crate::support::watch::exchange;
use crate::support::{stdout_of, wait_for};

#[test]
fn any_two_can_be_joined_and_found_by_either_name_and_each_ruling_is_told_and_can_be_undone() {
    let office = Office::new(1);
    office.change(0, without_ids);
    office.change(1, without_ids);
    office.change(2, |game| respelt(&without_ids(game), 0, "Marwood, Ada"));
    office.add("a", "games");
    let (watch, list) = (office.watch("--archive a"), office.list("a"));
    let ids = [&name(0), "Marwood, Ada"].map(|it| named(&list, it)["id"].clone());
    let count = || watch.json("/api/v1/season")["totals"]["player_count"].take();
    let state = watch.json("/api/v1/season/state");
    decide(
        &watch,
        json!({ "kind": "settle", "ruling": { "kind": "same", "ids": ids } }),
    );
    assert_eq!(count(), 4);
    assert_ne!(watch.json("/api/v1/season/state"), state);
    assert_eq!(
        watch.json("/api/v1/season/people?name=ada+vance")["people"][0]["event_count"],
        3
    );

    office.write(
        "entries.csv",
        "Name;Elo\nVance, Ada;1800\nMarwood, A.;1800\nNobody, Ned;1800",
    );
    let advice = office.json("season watch-list --archive a --players entries.csv --format json");
    let advice = items(&advice["entrants"])
        .iter()
        .map(|it| [&it["watch"], &it["is_doubtful"]]);
    assert_eq!(Vec::from_iter(advice), [[true, false], [true, true]]);

    undo_latest(&watch);
    assert_eq!(count(), 5);
    decide(&watch, json!({ "kind": "examined", "id": ids[0] }));
    let season = watch.json("/api/v1/season");
    let names = items(&season["people"]).iter().map(|it| &it["name"]);
    assert_eq!(Vec::from_iter(names.take(2)), ["Marwood, Ada", &name(0)]);
    assert_eq!(season["people"][1]["examined"]["has_played_since"], false);
    let summaries = items(&season["log"])
        .iter()
        .map(|it| it["summary"].as_str().unwrap());
    let same = "Said that Vance, Ada and Marwood, Ada are one person";
    assert_eq!(
        Vec::from_iter(summaries),
        [
            "Examined Vance, Ada, and found nothing",
            &format!("Undid: {same}"),
            same
        ]
    );
    assert_eq!(items(&season["week"]["events"]).len(), 3);
}

#[test]
fn whoever_is_flagged_in_a_new_event_is_news_although_their_level_stays() {
    let office = Office::new(1);
    office.add("a", "games/0.pgn games/1.pgn");
    let since = jiff::Timestamp::now();
    let news = || {
        let archive = fairwatch::archive::Archive::read(&office.path("a")).unwrap();
        let people = archive.changed_since(since).unwrap().into_iter();
        Vec::from_iter(people.map(|it| (it.person.name, it.level_change)))
    };
    assert_eq!(news(), []);
    office.add("a", "games/2.pgn");
    assert_eq!(news(), [(name(0), None)]);
}

#[test]
fn receivers_hear_once_of_whoever_is_newly_listed_from_the_command_or_from_the_dashboard() {
    let (office, endpoint) = (Office::new(1), Endpoint::start());
    office.write("hook.toml", &webhook(endpoint.address));
    let add =
        "season add games --config hook.toml --workers 0 --analysis analysis.jsonl --archive a";
    (0..2).for_each(|_| drop(stdout_of(&mut office.run(add))));
    let [notice] = &endpoint.accepted()[..] else {
        panic!("{:?}", endpoint.accepted())
    };
    assert_eq!(
        [&notice["type"], &notice["data"]["player_name"]],
        ["season.listed", &name(0)]
    );

    office.write("quiet.pgn", &office.event.games[1].pgn());
    office.add("b", "quiet.pgn");
    let watch = office.watch("--archive b --config hook.toml");
    wait_for("the receiver to be known", || {
        office.path("b/.outbox.lock").exists().then_some(())
    });
    let (status, said) = watch.post("/api/v1/season/files?name=all.pgn", office.event.pgn());
    assert!(
        status == 200 && said.contains("added Winter Masters: 6 games"),
        "{said}"
    );
    wait_for("the second notice", || {
        (endpoint.accepted().len() == 2).then_some(())
    });
    assert_eq!(office.list("b")["games"], 3 * GAMES);
}

#[test]
fn an_events_arbiter_gets_the_advice_on_its_players_and_no_other_way_into_the_archive() {
    let office = Office::new(1);
    office.add("a", "games");
    stdout_of(&mut office.run(&format!("season case --archive a --player {}", fide_id(0))));
    let secret = "the-secret-of-an-arbiter";
    office.write(
        "tokens.toml",
        &format!("[[web.token]]\nname = 'Kei'\nrole = 'arbiter'\nsecret = '{secret}'"),
    );
    let watch = office.watch("games/2.pgn --archive a --config tokens.toml");
    watch.wait_for_games(GAMES);
    let ask = |method, path, body: &str| {
        exchange(watch.address, secret, method, path, body.as_bytes()).unwrap()
    };
    assert!(
        ask("GET", "/api/v1/season/entrants", "")
            .1
            .contains(&name(0))
    );
    assert_eq!(ask("GET", "/api/v1/season", "").0, 403);
    for source in ["a/cases", "a/not-there-yet", "."] {
        assert_eq!(
            ask(
                "POST",
                "/api/v1/sources",
                &json!({ "source": source }).to_string()
            )
            .0,
            403
        );
    }
    assert_eq!(watch.json("/api/v1/session")["role"], "officer");
}

#[test]
fn an_id_or_the_same_name_is_one_person_and_a_doubt_waits_for_the_officer() {
    let office = Office::new(0);
    office.change(0, |game| respelt(game, 0, "Married-Name, Ada"));
    office.change(2, |game| {
        respelt(
            &respelt(&without_ids(game), 1, "BO LINDQVIST"),
            2,
            "Okafor, C.",
        )
    });
    office.add("a", "games");
    let events_of = |name: &str| named(&office.list("a"), name)["event_count"].clone();
    assert_eq!(events_of(&name(0)), 3);
    assert_eq!(events_of("BO LINDQVIST"), 3);
    assert_eq!(events_of(&name(2)), 2);
    let list = office.list("a");
    let [doubt] = items(&list["doubts"]) else {
        panic!("{}", list["doubts"])
    };

    let watch = office.watch("--archive a");
    let settle = |ruling: Value| {
        let request =
            json!({ "action": { "kind": "settle", "ruling": ruling }, "reason": "asked them" });
        watch.post("/api/v1/season/actions", request.to_string()).0
    };
    let rivals = [0, 3].map(|player| &named(&list, &name(player))["id"]);
    assert_eq!(settle(json!({ "kind": "same", "ids": rivals })), 422);
    assert_eq!(settle(json!({ "kind": "same", "ids": doubt })), 200);
    office.add("a", "games");
    let list = office.list("a");
    assert_eq!(
        [&list["player_count"], &list["doubts"]],
        [&json!(4), &json!([])]
    );
    let event = &named(&list, &name(0))["events"][0];
    let apart = json!({ "kind": "apart", "event_id": event["event_id"], "player_id": event["id"] });
    assert_eq!(settle(apart), 200);
    assert_eq!(events_of(&name(0)), 2);
    assert_eq!(events_of("Married-Name, Ada"), 1);
}

#[test]
fn a_case_file_of_the_season_verifies_and_agrees_with_each_event() {
    let mut event = Event::new(4, 3 * EVENTS.len(), 0);
    for game in GAMES..2 * GAMES {
        let sides = ["White", "Black"].map(|it| event.games[game].tag(it) == name(0));
        event.replay(game, |ply| sides[ply % 2]);
    }
    let office = Office::of(event);
    office.add("a", "games");
    let person = named(&office.list("a"), &name(0)).clone();
    assert_ne!(person["events"][1]["peak_level"], "none");

    let printed =
        stdout_of(&mut office.run(&format!("season case --archive a --player {}", fide_id(0))));
    let folder = office.path(printed.lines().next().unwrap());
    let figures = read_json(&folder.join("figures.json"));
    assert_eq!(items(&figures["events"]).len(), EVENTS.len());
    let events = items(&figures["events"])
        .iter()
        .zip(items(&person["events"]));
    for (ours, listed) in events.chain([(&figures, &person)]) {
        for key in "moves t1 roi z evidence_log10 ipr ipr_time_adjusted peak_level".split(' ') {
            assert_eq!(ours[key], listed[key], "{key} of {}", ours["name"]);
        }
    }
    let page = std::fs::read_to_string(folder.join("case.html")).unwrap();
    assert!(!page.contains("never reached amber") && !page.contains("about about"));
    let thresholds = "amber starts at 1,000 : 1, orange at 100,000 : 1";
    assert_eq!(page.replace('\u{a0}', " ").matches(thresholds).count(), 2);
    stdout_of(office.run("verify").arg(&folder));
}

#[test]
fn the_past_says_whom_to_watch_and_whose_rating_lags_and_changes_no_figure() {
    let mut event = Event::new(4, 3 * EVENTS.len(), 0);
    // The others find the best move about as often as masters do, and are entered as beginners below.
    for place in 0..event.games.len() {
        let game = event.games[place]
            .with("WhiteElo", "2700")
            .with("BlackElo", "2700");
        let is_first = ["White", "Black"].map(|it| game.tag(it) == name(0));
        event.games[place] = game;
        event.replay(place, |ply| is_first[ply % 2] || ply / 2 % 5 < 3);
    }
    let office = Office::of(event);
    office.add("a", "games");
    let born = fairwatch_core::season::entry::date_at(jiff::Timestamp::now()).year() - 13;
    office.write(
        "entries.csv",
        &format!(
            "Name;FIDE ID;Rating;Born\nA. Vance;{};1000;{born}\nBo Lindqvist;;1000;{born}\n{};;1000;1970\n{};1234567;1000;{born}",
            fide_id(0), name(2), name(3),
        ),
    );
    let advice = office.json("season watch-list --archive a --players entries.csv --format json");
    let [helped, junior] = items(&advice["entrants"]) else {
        panic!(
            "{advice} for {}",
            named(&office.list("a"), &name(1))["recent_ipr"]
        )
    };
    assert_eq!(
        [
            &helped["name"],
            &helped["watch"],
            &helped["suggested_rating"]
        ],
        [&json!("A. Vance"), &json!(true), &Value::Null]
    );
    assert_eq!(
        [&junior["name"], &junior["watch"]],
        [&json!("Bo Lindqvist"), &json!(false)]
    );
    let ipr = named(&office.list("a"), &name(1))["ipr_time_adjusted"]["value"].as_i64();
    assert!(
        (Some(1150)..ipr).contains(&junior["suggested_rating"].as_i64()),
        "{junior}"
    );

    let watch = office.watch("games/2.pgn --archive a");
    watch.wait_for_standings(&office.screen("games/2.pgn"));
    let id = named(&watch.standings(), &name(0))["id"].clone();
    assert_eq!(
        watch.json("/api/v1/season/entrants")["entrants"][id.as_str().unwrap()]["watch"],
        true
    );
}

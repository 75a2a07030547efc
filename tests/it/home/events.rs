//! Events come, run side by side, close, and outlast a kill.

use std::fs::{self, File};

use serde_json::{Value, json};

use super::{EVENTS, GAMES, Home};
use crate::support::watch::{Watch, metric};
use crate::support::{failure_of, fairwatch, wait_for};

/// A monitor holds its folder's lock for as long as it runs.
pub(super) fn wait_until_it_rests(home: &Home, event: &str) {
    wait_for("the event to rest", || {
        let listing = fs::read(home.path(event).join("listing.json")).ok()?;
        let is_resting = serde_json::from_slice::<Value>(&listing).ok()?["is_resting"] == true;
        is_resting.then_some(())
    });
    File::open(home.path(event).join("fairwatch.lock"))
        .unwrap()
        .try_lock()
        .unwrap();
}

#[test]
fn two_events_run_side_by_side_and_are_the_same_after_a_kill() {
    let (home, events) = Home::with_events();
    let before = events.each_ref().map(|it| home.scored(it));
    for ((standings, event), (name, players)) in before.iter().zip(&events).zip(EVENTS) {
        assert_eq!(standings["players"][0]["name"], players[0]);
        let listed = home.listed(event, |it| it["figures"]["open_alerts"] == 1);
        assert_eq!(
            (&listed["name"], &listed["state"]),
            (&json!(name), &json!("running"))
        );
        assert_eq!(listed["figures"]["level"], standings["players"][0]["level"]);
    }
    home.server.act_in(
        &events[1],
        json!({ "kind": "name_event", "name": "Valley Trophy" }),
    );
    let home = home.restarted(|_| {});
    assert_eq!(events.each_ref().map(|it| home.scored(it)), before);
    home.listed(&events[1], |it| it["name"] == "Valley Trophy");
    let sources = home.json(&events[0], "health")["sources"].take();
    assert_eq!(sources.as_array().unwrap().len(), 1);
}

#[test]
fn metrics_tell_events_apart_even_if_they_have_one_name() {
    let (home, events) = Home::with_events();
    let scrape = home.server.get("/metrics").unwrap();
    for (name, _) in EVENTS {
        let label = format!("event=\"{name}\"");
        assert_eq!(metric(&scrape, "games", &label), Some(GAMES as f64));
        assert!(metric(&scrape, "update_latency_seconds_count", &label).is_some());
    }
    home.server.act_in(
        &events[1],
        json!({ "kind": "name_event", "name": EVENTS[0].0 }),
    );
    let scrape = home.server.get("/metrics").unwrap();
    let series = scrape.lines().map(|it| it.rsplit_once(' ').unwrap().0);
    let series: Vec<&str> = series.collect();
    assert_eq!(
        std::collections::HashSet::<&&str>::from_iter(&series).len(),
        series.len()
    );
    for event in &events {
        let label = format!("event=\"{} ({})\"", EVENTS[0].0, &event["/events/".len()..]);
        assert_eq!(metric(&scrape, "event_up", &label), Some(1.0));
        let own = home.server.get(&format!("{event}/metrics")).unwrap();
        assert_eq!(metric(&own, "games", &label), Some(GAMES as f64));
    }
}

#[test]
fn a_closed_event_enters_the_season_rests_and_opens_again_for_a_late_complaint() {
    let (home, [closed, running]) = Home::with_events();
    let standings = home.scored(&closed);
    home.close(&closed);
    let season = home.json("", "season");
    assert_eq!(
        (&season["totals"]["event_count"], &season["totals"]["games"]),
        (&json!(1), &json!(GAMES))
    );
    assert_eq!(season["totals"]["pending_positions"], 0);
    assert!(!home.server.get("/metrics").unwrap().contains(EVENTS[0].0));

    let home = home.restarted(|_| {});
    wait_until_it_rests(&home, &closed);
    let listed = home.listed(&closed, |it| it["state"] == "closed");
    assert_eq!(listed["figures"]["games"], GAMES);
    // Now a start leaves it alone, and the list does not wake it.
    let home = home.restarted(|_| {});
    home.scored(&running);
    assert_eq!(home.listed(&closed, |_| true), listed);
    wait_until_it_rests(&home, &closed);

    assert_eq!(home.scored(&closed), standings);
    assert_eq!(home.json(&closed, "health")["sources"], json!([]));
    home.complain(&closed);
    home.complain(&running);
    let register = home.json("", "complaints");
    let accused = |it: &Value| (it["event"].clone(), it["player_name"].clone());
    let accused: Vec<_> = register["complaints"]
        .as_array()
        .unwrap()
        .iter()
        .map(accused)
        .collect();
    assert_eq!(
        accused,
        [1, 0].map(|it| (json!(EVENTS[it].0), json!(EVENTS[it].1[0])))
    );
    let home = home.restarted(|_| {});
    wait_until_it_rests(&home, &closed);
    assert_eq!(home.json("", "complaints"), register);
    assert_eq!(home.json("", "season")["totals"]["games"], GAMES);
}

#[test]
fn an_event_whose_closing_is_undone_follows_its_source_again_and_its_correction_reaches_the_season()
{
    let (home, [event, _]) = Home::with_events();
    home.close(&event);
    let home = home.restarted(|_| {});
    wait_until_it_rests(&home, &event);
    home.undo_latest(&event);
    wait_for("the source", || {
        (home.json(&event, "health")["sources"][0]["state"] == "live").then_some(())
    });
    home.server.act_in(
        &event,
        json!({ "kind": "name_event", "name": "Harbour Masters" }),
    );
    home.close(&event);
    let events = home.json("", "season")["events"].take();
    assert_eq!(
        (events.as_array().unwrap().len(), &events[0]["name"]),
        (1, &json!("Harbour Masters"))
    );

    // A new archive is given the closed events again.
    let home = home.restarted(|it| fs::remove_dir_all(it.join("season")).unwrap());
    wait_for("the new season", || {
        (home.json("", "season")["totals"]["games"] == GAMES).then_some(())
    });
}

#[test]
fn a_damaged_event_or_archive_stops_no_other_event_and_a_mended_one_starts_by_itself() {
    let (home, [damaged, sound]) = Home::with_events();
    let (viewer, database) = (
        home.invite(&damaged, "viewer"),
        home.path(&damaged).join("fairwatch.db"),
    );
    let aside = database.with_extension("aside");
    let home = home.restarted(|it| {
        fs::rename(&database, &aside).unwrap();
        fs::write(it.join("season/season.db"), "no database").unwrap();
    });
    let listed = home.listed(&damaged, |it| it["state"] == "failed");
    assert!(
        listed["figures"]["faults"][0]
            .as_str()
            .unwrap()
            .contains("fairwatch.db")
    );
    assert!(
        home.json("", "events")["season_error"]
            .as_str()
            .unwrap()
            .contains("season")
    );
    let (status, why) = home.ask(
        &viewer,
        "GET",
        &format!("{damaged}/api/v1/standings"),
        &Value::Null,
    );
    assert!(status == 503 && !why.contains("fairwatch.db"), "{why}");
    home.scored(&sound);
    let scrape = home.server.get("/metrics").unwrap();
    assert_eq!(
        EVENTS.map(|it| metric(&scrape, "event_up", it.0)),
        [Some(0.0), Some(1.0)]
    );
    fs::rename(aside, database).unwrap();
    home.scored(&damaged);
}

#[test]
fn an_event_is_deleted_unless_it_holds_evidence_and_the_demo_goes_by_itself() {
    let (home, [first, second]) = Home::with_events();
    let delete = |event: &str| home.as_officer("DELETE", &format!("/api/v1{event}"), Value::Null);
    let arbiter = home.invite(&first, "arbiter");
    home.complain(&first);
    assert!(delete(&first).1.contains("complaint is still open"));
    home.undo_latest(&first);
    assert_eq!(delete(&first).0, 204);
    assert!(!home.path(&first).exists());
    assert_eq!(
        home.ask(&arbiter, "GET", "/api/v1/events", &Value::Null).0,
        401
    );

    let case = json!({ "player_id": home.scored(&second)["players"][0]["id"] });
    assert_eq!(
        home.as_officer("POST", &format!("{second}/api/v1/cases"), case)
            .0,
        200
    );
    home.listed(&second, |it| it["last_day"].is_string());
    assert!(delete(&second).1.contains("has case files"));

    let count = |home: &Home| home.json("", "events")["events"].as_array().unwrap().len();
    for _ in 0..2 {
        assert_eq!(home.as_officer("POST", "/api/v1/demo", json!({})).0, 200);
        assert_eq!(count(&home), 2);
    }
    assert_eq!(count(&home.restarted(|_| {})), 1);
}

#[test]
fn what_cannot_be_a_home_or_an_event_of_one_is_refused_with_the_cause() {
    let home = Home::empty();
    for name in [" ", &"x".repeat(301), "two\nlines"] {
        assert_eq!(
            home.as_officer("POST", "/api/v1/events", json!({ "name": name }))
                .0,
            422
        );
    }
    let serve = |folder: &str, settings: &str| {
        let file = home.folder.path().join("other.toml");
        fs::write(&file, settings).unwrap();
        let mut command = fairwatch();
        command
            .args(["serve", "--listen", "127.0.0.1:0", "--home"])
            .arg(home.path(folder));
        failure_of(command.arg("--config").arg(file))
    };
    assert!(serve("", "").contains(&format!("already serves {}", home.folder.path().display())));
    assert!(serve("season", "").contains("holds one archive"));
    assert!(serve("other", "[event]\nname = 'Open'").contains("every event"));
    let token = "[[web.token]]\nname = 'Ines'\nrole = 'arbiter'\nsecret = '0123456789abcdef'";
    assert!(serve("other", token).contains("\"Ines\" would be arbiter of every event"));
}

#[test]
fn quit_stops_the_program_unless_it_serves_a_network() {
    let mut home = Home::empty();
    let proxied = home.folder.path().join("proxied.toml");
    fs::write(&proxied, "[web]\npublic_url = 'http://fairplay.example'").unwrap();
    let data = home.folder.path().join("data");
    let mut watch = Watch::start(&data, |it| it.args(["--workers", "0"]));
    for server in [&mut home.server, &mut watch] {
        assert_eq!(server.post("/api/v1/quit", "{}").0, 204);
        assert!(wait_for("the end", || server.process.0.try_wait().unwrap()).success());
    }
    let address = crate::support::free_address();
    let mut command = fairwatch();
    command
        .args(["serve", "--listen", &address.to_string(), "--home"])
        .arg(home.path(""));
    let _server = crate::support::Running::start(
        command
            .arg("--config")
            .arg(proxied)
            .stderr(std::process::Stdio::null()),
    );
    for route in ["/api/v1/quit", "/api/v1/phones"] {
        let body: &[u8] = if route.ends_with("quit") {
            b"{}"
        } else {
            br#"{"on": true}"#
        };
        let ask =
            || crate::support::watch::exchange(address, &home.server.token, "POST", route, body);
        assert_eq!(wait_for("an answer", ask).0, 403);
    }
}

//! What release 0.2.0 stored can be taken into a home, whole.

use std::fs;

use fairwatch::set_up::backups::KEPT;
use fairwatch::store::folder::{SET_UP, children};
use serde_json::{Value, json};

use super::{GAMES, Home};
use crate::commands::release::{assert_holds, assert_sealed, former_registers, read, unpacked};
use crate::support::watch::{Watch, without_ids};
use crate::support::{fairwatch, stdout_of, wait_for};

fn address_of((status, made): (u16, String)) -> String {
    assert_eq!(status, 200, "{made}");
    format!(
        "/events/{}",
        made.parse::<Value>().unwrap()["id"].as_str().unwrap()
    )
}

#[test]
fn a_data_folder_a_bundle_and_an_archive_of_0_2_0_are_taken_in_whole() {
    let (old, home) = (unpacked("0.2.0"), Home::empty());
    let path = |name: &str| old.path().join(name);
    let databases =
        || ["data/fairwatch.db", "archive/season.db"].map(|it| fs::read(path(it)).unwrap());
    let (before, cases) = (databases(), former_registers(&path("archive"))[1].clone());
    let take =
        |name: &str| home.as_officer("POST", "/api/v1/folders", json!({ "path": path(name) }));
    let from_folder = address_of(take("data"));
    let from_bundle = address_of(
        home.server
            .post("/api/v1/bundles", fs::read(path("handover.zip")).unwrap()),
    );
    assert_eq!(take("archive"), (200, r#"{"id":null}"#.to_owned()));
    assert!(databases() == before, "the originals were changed");
    assert!(take("archive").1.contains("two archives cannot be joined"));
    assert!(take("").1.contains("neither an event nor an archive"));
    assert!(take("spring.pgn").0 == 422 && take("absent").1.contains("cannot open"));

    let mut home = home;
    for _ in 0..2 {
        for (event, log) in [(&from_folder, "log-handed-over"), (&from_bundle, "log")] {
            let routes = ["standings", "alerts", "scans", "complaints"].map(|it| (it, it));
            for (route, file) in routes.into_iter().chain([("log", log)]) {
                assert_holds(
                    &home.json(event, route),
                    &read(&path(file).with_extension("json")),
                    route,
                );
            }
            let case = home.path(event).join("reports/cases/case-0001");
            assert_sealed(&case, &former_registers(&path("data"))[1][0]);
        }
        assert_holds(
            &home.json("", "season")["log"],
            &read(&path("season-log.json")),
            "season's log",
        );
        let mut list = fairwatch();
        list.args(["season", "list", "--format", "json", "--archive"])
            .arg(home.path("season"));
        assert_holds(
            &stdout_of(&mut list).parse().unwrap(),
            &read(&path("season.json")),
            "list",
        );
        assert_sealed(&home.path("season/cases/case-0001"), &cases[0]);
        assert_eq!(
            home.json("", "events")["events"].as_array().unwrap().len(),
            2
        );
        home = home.restarted(|_| {});
    }
}

#[test]
fn an_event_keeps_its_own_rules_and_people_but_no_officer() {
    let home = Home::empty();
    let (data, settings) = (
        home.folder.path().join("data"),
        home.folder.path().join("own.toml"),
    );
    fs::write(
        &settings,
        "[event]\ntime_control = '180+2'\n[analysis]\nworkers = 0\nrecords = ['analysis.jsonl']",
    )
    .unwrap();
    let games = home.games_of("Harbour Open");
    let watch = Watch::start(&data, |it| {
        it.arg(&games)
            .arg("--config")
            .arg(&settings)
            .arg("--archive")
            .arg(home.path("season"))
    });
    let standings = watch.wait_for_games(GAMES);
    let link = watch
        .post(
            "/api/v1/people",
            json!({ "name": "Lida", "role": "officer" }).to_string(),
        )
        .1;
    let token = link
        .split_once("#token=")
        .unwrap()
        .1
        .split_once('"')
        .unwrap()
        .0;

    let taken = address_of(home.as_officer("POST", "/api/v1/folders", json!({ "path": data })));
    assert_eq!(home.scored(&taken), standings);
    let by_the_homes_rules = home.scored(&home.server.new_event("Harbour Open", &games));
    assert_ne!(without_ids(&by_the_homes_rules), without_ids(&standings));
    assert!(
        home.ask(
            token,
            "GET",
            &format!("{taken}/api/v1/session"),
            &Value::Null
        )
        .1
        .contains(r#""role":"arbiter""#)
    );
    assert_eq!(
        home.ask(token, "GET", "/api/v1/season", &Value::Null).0,
        403
    );

    // A folder that is simply moved among the events is one of them.
    drop(watch);
    let home = home.restarted(|it| fs::rename(&data, it.join("events/spring")).unwrap());
    assert_eq!(home.scored("/events/spring"), standings);
    wait_for("its name", || {
        (home.listed("/events/spring", |_| true)["name"] == "Harbour Open").then_some(())
    });
}

fn backup_of_the_season(home: &Home) -> Vec<u8> {
    let address = format!("http://{}/papers/season/backup.zip", home.server.address);
    let request = reqwest::Client::builder()
        .no_proxy()
        .build()
        .unwrap()
        .get(address);
    let saving = async {
        request
            .bearer_auth(&home.server.token)
            .send()
            .await?
            .bytes()
            .await
    };
    let backup = tokio::runtime::Runtime::new()
        .unwrap()
        .block_on(saving)
        .unwrap();
    backup.into()
}

#[test]
fn a_backup_takes_the_place_of_a_damaged_season_and_gets_the_events_closed_since() {
    let (home, [first, second]) = Home::with_events();
    home.close(&first);
    let backup = backup_of_the_season(&home);
    home.close(&second);
    let home = home.restarted(|it| {
        fs::remove_file(it.join("season/season.db-wal")).ok();
        fs::write(it.join("season/season.db"), "no database").unwrap();
    });
    let delete = |event: &str| home.as_officer("DELETE", &format!("/api/v1{event}"), Value::Null);
    assert!(
        delete(&second)
            .1
            .contains("the season does not have this event")
    );
    for _ in 0..2 {
        let (status, said) = home.server.post("/api/v1/bundles", &backup);
        assert_eq!(status, 200, "{said}");
        home.listed(&second, |it| it["figures"]["is_archived"] == true);
        assert_eq!(home.json("", "season")["totals"]["games"], 2 * GAMES);
    }
    assert_eq!(children(&home.path("damaged")).unwrap().len(), 1);
    assert_eq!(delete(&second).0, 204);
}

#[test]
fn a_damaged_event_is_set_aside_and_then_holds_up_no_erasure() {
    let (home, [damaged, sound]) = Home::with_events();
    home.close(&sound);
    let database = home.path(&damaged).join("fairwatch.db");
    let home = home.restarted(|_| {
        fs::remove_file(database.with_extension("db-wal")).ok();
        fs::write(&database, "no database").unwrap();
    });
    let deletion = home.as_officer("DELETE", &format!("/api/v1{damaged}"), Value::Null);
    assert_eq!(deletion, (204, String::new()));
    assert!(
        children(&home.path("damaged")).unwrap()[0]
            .join("fairwatch.db")
            .exists()
    );
    let id = home.json("", "season")["people"][0]["id"].take();
    let erasure = json!({ "action": { "kind": "erase", "id": id, "with_sealed_files": true }, "reason": "asked" });
    let (status, said) = home.as_officer("POST", "/api/v1/season/actions", erasure);
    assert!(
        status == 200 && said.contains("could not be read was moved"),
        "{said}"
    );
}

#[test]
fn the_last_automatic_backup_has_the_closing() {
    let (home, [event, _]) = Home::with_events();
    let stick = home.folder.path().join("stick");
    let plan = json!({ "folder": stick, "minutes": 30 });
    assert_eq!(
        home.as_officer("POST", &format!("{event}/api/v1/backups"), plan)
            .0,
        204
    );
    wait_for("a backup", || {
        home.json(&event, "set-up")["backups"]["last_at"]
            .as_str()
            .map(drop)
    });
    home.close(&event);
    let home = home.restarted(|_| {});
    super::events::wait_until_it_rests(&home, &event);
    let mut backups = children(&stick).unwrap().into_iter();
    let last = backups.rfind(|it| it.extension().is_some_and(|it| it == "zip"));
    let taken = address_of(
        home.server
            .post("/api/v1/bundles", fs::read(last.unwrap()).unwrap()),
    );
    home.listed(&taken, |it| it["figures"]["is_archived"] == true);
    assert_eq!(home.json("", "season")["totals"]["games"], GAMES);
}

#[test]
fn the_seasons_backup_from_the_page_opens_in_another_home() {
    let (home, [event, _]) = Home::with_events();
    home.close(&event);
    let (backup, other) = (backup_of_the_season(&home), Home::empty());
    assert_eq!(other.server.post("/api/v1/bundles", backup).0, 200);
    let [theirs, ours] = [&other, &home].map(|it| it.json("", "season")["people"].take());
    assert!(theirs == ours && ours[0]["games"] == GAMES);
}

#[test]
fn a_copy_goes_on_making_backups_and_deletes_none_of_the_originals() {
    let home = Home::empty();
    let [data, stick] = ["data", "stick"].map(|it| home.folder.path().join(it));
    // An officer's plan, since a home confines any other.
    let watch = Watch::start(&data, |it| {
        it.args(["--workers", "0", "--archive"])
            .arg(home.path("season"))
    });
    let plan = json!({ "folder": stick, "minutes": 30 }).to_string();
    assert_eq!(watch.post("/api/v1/backups", plan).0, 204);
    let last = |server: &Watch, event: &str| {
        let set_up = server.json(&format!("{event}/api/v1/set-up"));
        set_up["backups"]["last_at"].as_str().map(drop)
    };
    wait_for("a backup", || last(&watch, ""));
    drop(watch);

    // The original has as many as are kept, and another is due.
    let first = children(&stick).unwrap().remove(0);
    for day in 1..KEPT {
        let stem = first.to_str().unwrap().rsplitn(3, '-').last().unwrap();
        fs::write(format!("{stem}-202001{day:02}-120000Z.zip"), "").unwrap();
    }
    let mut choices = read(&data.join(SET_UP));
    choices["backups"]["last"] = Value::Null;
    fs::write(data.join(SET_UP), choices.to_string()).unwrap();
    let originals = children(&stick).unwrap();

    let taken = address_of(home.as_officer("POST", "/api/v1/folders", json!({ "path": data })));
    wait_for("the copy's backup", || last(&home.server, &taken));
    assert!(originals.iter().all(|it| it.exists()));
    assert_eq!(children(&stick).unwrap().len(), KEPT + 1);
}

//! Export, erasure, holds and expiry.

use std::path::{Path, PathBuf};

use rusqlite::types::Value as Cell;
use serde_json::{Value, json};

use super::{GAMES, Office, assert_same_standing, fide_id, items, named};
use crate::support::made_up::name;
use crate::support::{failure_of, stdout_of};

fn files(path: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    if path.is_dir() {
        let entries = path.read_dir().unwrap();
        return entries.flat_map(|it| files(&it.unwrap().path())).collect();
    }
    vec![(path.to_owned(), std::fs::read(path).unwrap_or_default())]
}

/// Every file's bytes, and whatever a database holds in compressed form. All are read first, since
/// to open and close a database moves into it what a killed program left in its write-ahead log.
fn contents(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let all = files(folder).into_iter();
    all.flat_map(|(path, bytes)| unpacked(&path, bytes))
        .collect()
}

fn unpacked(path: &Path, bytes: Vec<u8>) -> Vec<(PathBuf, Vec<u8>)> {
    let mut all = vec![bytes];
    all.extend(zstd::decode_all(&*all[0]));
    if path.extension().is_some_and(|it| it == "db") {
        let database = rusqlite::Connection::open(path).unwrap();
        let cells = |sql: &str| -> Vec<Cell> {
            let mut select = database.prepare(sql).unwrap();
            let columns = select.column_count();
            let rows = select.query_map([], |row| (0..columns).map(|at| row.get(at)).collect());
            rows.unwrap()
                .flat_map(Result::<Vec<Cell>, _>::unwrap)
                .collect()
        };
        for table in cells("SELECT name FROM sqlite_schema WHERE type = 'table'") {
            let Cell::Text(table) = table else { panic!() };
            for cell in cells(&format!("SELECT * FROM {table}")) {
                if let Cell::Blob(packed) = cell {
                    all.extend(zstd::decode_all(&*packed));
                }
            }
        }
    }
    all.into_iter().map(|it| (path.to_owned(), it)).collect()
}

pub fn has_text(folder: &Path, text: &str) -> bool {
    contents(folder)
        .iter()
        .any(|it| String::from_utf8_lossy(&it.1).contains(text))
}

/// The files that have the first player's family name or FIDE id.
pub fn traces(folder: &Path) -> Vec<PathBuf> {
    let pattern =
        regex::bytes::Regex::new(&format!(r"(?i-u)(^|[^de])vance|{}", fide_id(0))).unwrap();
    let mut files = contents(folder);
    files.retain(|it| pattern.is_match(&it.1));
    files.into_iter().map(|it| it.0).collect()
}

pub fn opponents(list: &Value) -> Vec<&Value> {
    (1..4).map(|player| named(list, &name(player))).collect()
}

/// Leaves a data folder in which the first player has a note, a scan list and reports.
fn watched(office: &Office) -> Value {
    let watch = office.watch_to_the_end();
    let id = named(&watch.standings(), &name(0))["id"].clone();
    let action = json!({ "kind": "watch", "player_id": id, "on": true });
    assert_eq!(watch.act(action, "VANCE wears a thick scarf").0, 204);
    let standings = watch.standings();
    watch.stop("TERM");
    standings
}

#[test]
fn an_erasure_leaves_no_byte_of_a_person_in_the_archive_and_their_opponents_stand() {
    let office = Office::new(1);
    watched(&office);
    office.add("a", "games data");
    let (before, who) = (
        office.list("a"),
        format!("--archive a --player {}", fide_id(0)),
    );
    stdout_of(&mut office.run(&format!("season case {who}")));
    let export = office.json(&format!("privacy export {who}"));
    assert_eq!(items(&export["events"][2]["games"]).len(), 3);
    assert_eq!(export["case_files"][0]["number"], 1);
    assert!(
        export["events"][1]["restricted_log"]
            .to_string()
            .contains("scarf")
    );

    let erase = |more: &str| office.run(&format!("privacy erase {who} --reason Vance-asked{more}"));
    stdout_of(&mut office.run(&format!("privacy hold {who} --reason appeal")));
    assert!(failure_of(&mut erase(" --with-sealed-files")).contains("hold"));
    stdout_of(&mut office.run(&format!("privacy hold {who} --reason over --release")));
    assert!(failure_of(&mut erase("")).contains("sealed"));
    assert_eq!(office.list("a"), before);
    assert!(traces(&office.path("a")).len() > 5);

    stdout_of(&mut erase(" --with-sealed-files"));
    office.write("list.csv", &format!("Name;Born\n{};1970", name(0)));
    for _ in ["as it is", "after the same files were added again"] {
        assert_eq!(traces(&office.path("a")), [] as [PathBuf; 0]);
        let after = office.list("a");
        assert_eq!(after["player_count"], 3);
        assert_eq!(opponents(&after), opponents(&before));
        office.add("a", "games data --players list.csv");
    }
    let log = office.watch("--archive a").json("/api/v1/season")["log"].take();
    assert_eq!(
        (items(&log).len(), &log[0]["decision"]),
        (1, &json!({ "kind": "erased" }))
    );
}

#[test]
fn under_a_pseudonym_the_season_stays() {
    let office = Office::new(1);
    office.add("a", "games");
    let before = office.list("a");
    stdout_of(
        office
            .run("privacy pseudonymise --archive a --player")
            .arg("Ada Vance"),
    );
    assert_eq!(traces(&office.path("a")), [] as [PathBuf; 0]);
    let after = office.list("a");
    assert_eq!(opponents(&after), opponents(&before));
    for key in ["event_count", "level", "roi", "evidence_log10"] {
        assert_eq!(after["players"][0][key], before["players"][0][key]);
    }
    assert_ne!(after["players"][0]["id"], before["players"][0]["id"]);
}

#[test]
fn an_erasure_leaves_no_byte_of_a_person_in_a_data_folder_and_their_opponents_stand() {
    let office = Office::new(1);
    let before = watched(&office);
    let who = format!("--data data --player {}", fide_id(0));
    stdout_of(&mut office.run(&format!("report {who} --out data/appeal")));
    assert!(
        office
            .json(&format!("privacy export {who}"))
            .to_string()
            .contains("scarf")
    );
    assert!(traces(&office.path("data")).len() > 10);

    office.write("data/reports/letter.txt", "Dear Ada Vance");
    let said = stdout_of(&mut office.run(&format!("privacy erase {who} --with-sealed-files")));
    assert!(said.contains("letter.txt"), "{said}");
    std::fs::remove_file(office.path("data/reports/letter.txt")).unwrap();
    assert_eq!(traces(&office.path("data")), [] as [PathBuf; 0]);
    assert!(office.path("data/reports/round-02.html").exists());
    let watch = office.watch("--config salt.toml");
    let after = watch.wait_for_games(GAMES);
    for (after, before) in opponents(&after).into_iter().zip(opponents(&before)) {
        assert_same_standing(after, before);
    }
    let log = watch.json("/api/v1/log").to_string();
    assert!(
        log.contains("erased a person") && !log.contains("scarf"),
        "{log}"
    );
    assert_eq!(watch.json("/api/v1/health")["sources"], json!([]));
    watch.stop("TERM");
    assert_eq!(traces(&office.path("data")), [] as [PathBuf; 0]);
}

#[test]
fn what_has_expired_is_shown_and_goes_only_on_the_officers_word_and_not_under_a_hold() {
    let office = Office::new(0);
    office.write("long.toml", "[privacy]\nretention_months = 360");
    office.add("a", "games");
    let expire = |more: &str| {
        stdout_of(&mut office.run(&format!(
            "privacy expire --archive a --config long.toml{more}"
        )))
    };
    assert!(expire("").contains("Spring Cup"));
    let hold = format!(
        "privacy hold --archive a --player {} --reason appeal",
        fide_id(1)
    );
    stdout_of(&mut office.run(&hold));
    expire(" --delete");
    assert_eq!(office.list("a")["event_count"], 3);

    stdout_of(office.run(&hold).arg("--release"));
    expire(" --delete");
    office.add("a", "games");
    office.add("later", "games/1.pgn games/2.pgn");
    assert_eq!(office.list("a"), office.list("later"));
    assert!(!has_text(&office.path("a"), "Spring Cup"));
    let log = fairwatch::archive::Archive::read(&office.path("a"))
        .unwrap()
        .log()
        .unwrap();
    let reasons: Vec<String> = log.iter().map(|it| it.by.reason.to_string()).collect();
    assert_eq!(
        reasons,
        ["appeal", "appeal", "the retention period is over"]
    );
    assert!(
        !has_text(&office.path("a"), "period is over")
            && !has_text(&office.path("a"), "command line")
    );
    assert!(stdout_of(&mut office.run("privacy notice --config long.toml")).contains("360 months"));
}

#[test]
fn an_expired_data_folder_keeps_only_what_its_owner_put_there() {
    let office = Office::new(1);
    office.change(1, |game| game.with("Date", "2001.01.01"));
    watched(&office);
    office.write("data/reports/photos.txt", "mine");
    assert!(stdout_of(&mut office.run("privacy expire --data data")).contains("2006-01-01"));
    assert!(has_text(&office.path("data"), &name(1)));
    stdout_of(&mut office.run("privacy expire --data data --delete"));
    assert!(!has_text(&office.path("data"), &name(1)));
    assert!(office.path("data/reports/photos.txt").exists());
}

//! What earlier versions stored opens whole. Each fixture holds a data folder and a case file of a
//! made-up event, and what the API then served. That of 0.1.0 also has a backup, and that of 0.2.0
//! a handover bundle and an archive.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::watch::Watch;
use crate::support::{failure_of, fairwatch, stdout_of};
use fairwatch::store::schema::{CASE_REGISTER, SCAN_DRAWS};
use fairwatch::store::{Reader, Register, bundle};

pub fn unpacked(version: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
    let packed = File::open(format!("{fixtures}/release-{version}.tar.zst")).unwrap();
    let mut archive = tar::Archive::new(zstd::Decoder::new(packed).unwrap());
    archive.unpack(&folder).unwrap();
    folder
}

pub fn read(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn run(folder: &TempDir, arguments: &str) -> Command {
    let mut command = fairwatch();
    command.current_dir(folder).args(arguments.split(' '));
    command
}

fn resume(data: &Path) -> Watch {
    Watch::start(data, |it| it.args(["--workers", "0"]))
}

const FORMER_FILES: [&str; 2] = ["scan-draws.jsonl", "case-register.jsonl"];

/// The scan draws and the case files, as the earlier version wrote them.
pub fn former_registers(folder: &Path) -> [Vec<Value>; 2] {
    FORMER_FILES.map(|name| {
        let text = fs::read_to_string(folder.join(name)).unwrap_or_default();
        text.lines().map(|it| it.parse().unwrap()).collect()
    })
}

fn registers(folder: &Path) -> [Vec<Value>; 2] {
    [SCAN_DRAWS, CASE_REGISTER].map(|table| Register::read(table, folder).unwrap())
}

pub fn assert_sealed(case: &Path, registered: &Value) {
    let seal = ["--seal", registered["seal"].as_str().unwrap()];
    let said = stdout_of(fairwatch().arg("verify").arg(case).args(seal));
    assert!(
        said.contains("match their checksums") && said.contains("only `verify` of fairwatch 0."),
        "{said}"
    );
}

/// What is worked out anew, by today's method.
const FIGURES: &str = "model model_id amber_evidence roi z evidence_log10 ipr ipr_time_adjusted recent_ipr round_roi full_test profile \
    field_correction unremarkable_rating plays_like expected_honest expected_honest_ambers expected_honest_listed honest_share_listed";

/// Fields may have been added since, and the figures may differ.
pub fn assert_holds(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        // A log has gained one entry, however often it was opened.
        (Value::Array(now), _) if ["log.log", "season's log"].contains(&place) => {
            let deed = now[0].get("action").unwrap_or(&now[0]["decision"]);
            assert_eq!(deed["kind"], "change_method");
            assert_holds(&json!(now[1..]), then, "earlier entries");
        }
        (Value::Object(now), Value::Object(then)) => {
            for (key, value) in then {
                match FIGURES.split_whitespace().any(|it| it == key) {
                    true => assert!(now.contains_key(key), "{place}.{key}"),
                    false => assert_holds(&now[key], value, &format!("{place}.{key}")),
                }
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            (now.iter().zip(then)).for_each(|(now, then)| assert_holds(now, then, place));
        }
        // They were made on Linux, and another system's logarithm may turn the last place.
        _ if cfg!(windows) && now.is_f64() && then.is_f64() => {
            let decimals = |it: &Value| it.to_string().rsplit('.').next().unwrap().len() as i32;
            let unit = 0.1_f64.powi(decimals(now).max(decimals(then)));
            let difference = now.as_f64().unwrap() - then.as_f64().unwrap();
            assert!(difference.abs() < 1.5 * unit, "{place}: {now} and {then}");
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

#[test]
fn of_0_1_0_the_data_folder_and_the_backup_give_the_same_players_ids_alerts_and_log() {
    let folder = unpacked("0.1.0");
    for data in ["data", "backup"] {
        // The second start finds the database migrated.
        for _ in 0..2 {
            let watch = resume(&folder.path().join(data));
            for route in ["standings", "alerts", "log"] {
                let then = read(&folder.path().join(route).with_extension("json"));
                assert_holds(&watch.json(&format!("/api/v1/{route}")), &then, route);
            }
        }
        let watch = resume(&folder.path().join(data));
        assert_eq!(
            watch.act(json!({ "kind": "undo", "entry": 4 }), "wrong").0,
            204
        );
        assert_eq!(watch.standings()["players"][0]["rating_used"], 1800);
    }
}

#[test]
fn of_0_1_0_the_case_file_verifies_and_the_folder_is_reported_on_and_backed_up_untouched() {
    let folder = unpacked("0.1.0");
    let run = |arguments: &str| stdout_of(&mut run(&folder, arguments));
    let then = former_registers(&folder.path().join("data"));
    assert_sealed(&folder.path().join("cases/case-0001"), &then[1][0]);

    let database = || fs::read(folder.path().join("data/fairwatch.db")).unwrap();
    let before = database();
    run("backup --data data --out copy");
    for data in ["data", "copy"] {
        run(&format!("report --data {data} --out of-{data}"));
        let report = |path: &str| read(&folder.path().join(path).join("event.json"));
        assert_holds(
            &report(&format!("of-{data}")),
            &report("data/reports"),
            "event.json",
        );
    }
    assert!(database() == before);
    assert_eq!(registers(&folder.path().join("copy")), then);
}

#[test]
fn of_0_1_0_the_notes_show_in_the_new_pages() {
    let folder = unpacked("0.1.0");
    let watch = resume(&folder.path().join("data"));
    let lists = watch.json("/api/v1/scans")["lists"].to_string();
    assert!(
        lists.contains("Quill") && !lists.contains(r#""player_id":null"#),
        "{lists}"
    );
    let log = read(&folder.path().join("log.json"))["log"].take();
    let mut notes = log.as_array().unwrap().iter();
    let note = notes.find(|it| it["action"]["kind"] == "observe").unwrap();
    let player = format!(
        "/api/v1/players/{}",
        note["player_ids"][0].as_str().unwrap()
    );
    for path in [&*player, "/api/v1/scans"] {
        assert!(
            watch
                .json(path)
                .to_string()
                .contains(note["reason"].as_str().unwrap()),
            "{path}"
        );
    }
}

#[test]
fn of_0_2_0_the_data_folder_its_backup_and_its_bundle_go_on_whole() {
    let folder = unpacked("0.2.0");
    let path = |name: &str| folder.path().join(name);
    let then = former_registers(&path("data"));
    assert!(then[0].len() >= 3 && then[1].len() == 1);
    stdout_of(&mut run(&folder, "backup --data data --out backup"));
    bundle::restore(
        &File::open(path("handover.zip")).unwrap(),
        &path("colleague"),
    )
    .unwrap();

    let handed_over = "log-handed-over";
    for (data, log) in [
        ("data", handed_over),
        ("backup", handed_over),
        ("colleague", "log"),
    ] {
        // The second start finds the database migrated.
        for _ in 0..2 {
            let watch = resume(&path(data));
            let routes = ["standings", "alerts", "scans", "complaints"].map(|it| (it, it));
            for (route, file) in routes.into_iter().chain([("log", log)]) {
                let then = read(&path(file).with_extension("json"));
                assert_holds(&watch.json(&format!("/api/v1/{route}")), &then, route);
            }
        }
        assert!(FORMER_FILES.iter().all(|it| !path(data).join(it).exists()));
        // The open list has been frozen since.
        let now = registers(&path(data));
        assert!(now[0].starts_with(&then[0]) && now[1] == then[1]);
        assert_eq!(
            path(data).join("player-lists").read_dir().unwrap().count(),
            1
        );
    }
    for data in ["data", "colleague"] {
        assert_sealed(&path(data).join("reports/cases/case-0001"), &then[1][0]);
    }
}

#[test]
fn a_migration_that_was_cut_off_is_finished_and_takes_no_entry_twice() {
    let folder = unpacked("0.2.0");
    let data = folder.path().join("data");
    let then = former_registers(&data);
    let texts = FORMER_FILES.map(|it| fs::read_to_string(data.join(it)).unwrap());
    let put_back = |end: &str| {
        for (name, text) in FORMER_FILES.iter().zip(&texts) {
            fs::write(data.join(name), format!("{text}{end}")).unwrap();
        }
    };
    let database = fs::read(data.join("fairwatch.db")).unwrap();
    put_back("{\"version\n");
    let said = fairwatch::store::Store::open(&data)
        .unwrap_err()
        .to_string();
    let place = format!("scan-draws.jsonl, line {}", then[0].len() + 1);
    assert!(said.contains(&place), "{said}");
    assert!(fs::read(data.join("fairwatch.db")).unwrap() == database);

    // First with a line that a crash cut short, then as if the files had outlasted the commit.
    for end in ["{\"version", ""] {
        put_back(end);
        assert_eq!(registers(&data), then);
        fairwatch::store::Store::open(&data).unwrap();
        assert!(FORMER_FILES.iter().all(|it| !data.join(it).exists()));
        assert_eq!(registers(&data), then);
    }
}

#[test]
fn of_0_2_0_the_next_case_file_gets_the_next_number_and_an_erasure_reaches_the_registers() {
    let folder = unpacked("0.2.0");
    let data = folder.path().join("data");
    let case = "report --data data --out elsewhere --player Lindqvist,Bo";
    assert!(crate::support::failure_of(&mut run(&folder, case)).contains("was handed over"));
    let watch = resume(&data);
    let log = watch.json("/api/v1/log");
    let mut entries = log["log"].as_array().unwrap().iter();
    let handover = entries
        .find(|it| it["action"]["kind"] == "hand_over")
        .unwrap();
    let undo = json!({ "kind": "undo", "entry": handover["id"] });
    assert_eq!(watch.act(undo, "the event goes on here").0, 204);
    drop(watch);
    assert!(stdout_of(&mut run(&folder, case)).contains("case-0002"));
    let before = registers(&data);
    let id = before[1][1]["player_id"].as_str().unwrap();
    assert!(json!(before[0]).to_string().contains("Lindqvist"));

    let erase = "privacy erase --data data --player Lindqvist,Bo --with-sealed-files";
    assert!(crate::support::failure_of(&mut run(&folder, erase)).contains("its case is open"));
    let watch = resume(&data);
    let steps = watch.json("/api/v1/complaints")["complaints"][0]["steps"].take();
    for step in steps.as_array().unwrap().iter().rev() {
        let undo = json!({ "kind": "undo", "entry": step["entry"] });
        assert_eq!(watch.act(undo, "withdrawn"), (204, String::new()));
    }
    drop(watch);
    stdout_of(&mut run(&folder, erase));
    let after = registers(&data);
    let text = json!(after).to_string();
    assert!(!text.contains("Lindqvist") && !text.contains(id), "{text}");
    assert_eq!(after[0][0]["seed"], before[0][0]["seed"]);
    assert_eq!(after[1][0], before[1][0]);
    assert_eq!(after[1][1]["seal"], before[1][1]["seal"]);
    Reader::open(&data).unwrap();
}

#[test]
fn of_0_2_0_the_register_of_a_complaints_folder_goes_on() {
    let (folder, out) = (unpacked("0.2.0"), TempDir::new().unwrap());
    let [from, to] = [&folder.path().join("data"), out.path()].map(|it| it.join(FORMER_FILES[1]));
    fs::copy(from, &to).unwrap();
    let mut expected = former_registers(out.path());
    for number in [2, 3] {
        let mut register = Register::open(CASE_REGISTER, out.path()).unwrap();
        register.append(json!({ "number": number })).unwrap();
        expected[1].push(json!({ "number": number }));
    }
    assert_eq!(registers(out.path()), expected);
    assert!(!to.exists());
}

#[test]
fn of_0_2_0_the_archive_can_be_first_read_by_several_at_once() {
    let folder = unpacked("0.2.0");
    let list = || {
        stdout_of(&mut run(
            &folder,
            "season list --archive archive --format json",
        ))
    };
    let lists = std::thread::scope(|scope| {
        [(); 4]
            .map(|()| scope.spawn(list))
            .map(|it| it.join().unwrap())
    });
    assert!(
        lists
            .iter()
            .all(|it| *it == lists[0] && it.contains("fide_id"))
    );
}

#[test]
fn of_0_2_0_the_archive_has_its_people_analysis_decisions_and_case_file() {
    let folder = unpacked("0.2.0");
    let path = |name: &str| folder.path().join(name);
    let [_, cases] = former_registers(&path("archive"));
    let assert_listed = || {
        let list = stdout_of(&mut run(
            &folder,
            "season list --archive archive --format json",
        ));
        assert_holds(&list.parse().unwrap(), &read(&path("season.json")), "list");
    };
    assert_listed();
    assert!(!path("archive/case-register.jsonl").exists());
    assert_sealed(&path("archive/cases/case-0001"), &cases[0]);

    // What it has had is known under another path too, or an erased person would come back.
    let again = "season add data spring.pgn --archive archive --workers 0";
    let said = run(&folder, again).output().unwrap().stderr;
    let said = String::from_utf8(said).unwrap();
    assert!(said.contains("changed: 0; known already: 2"), "{said}");
    assert!(!said.contains("event 1 of"), "judged twice: {said}");
    assert_listed();

    let watch = Watch::start(&path("new"), |it| {
        it.args(["--workers", "0", "--archive"])
            .arg(path("archive"))
    });
    let log = read(&path("season-log.json"));
    assert_holds(&watch.json("/api/v1/season")["log"], &log, "season's log");
    let person = read(&path("season-person.json"));
    let id = person["person"]["id"].as_str().unwrap();
    let now = watch.json(&format!("/api/v1/season/people/{id}"));
    assert_holds(&now, &person, "person");

    let who = format!("--archive archive --player {id}");
    assert!(failure_of(&mut run(&folder, &format!("privacy erase {who}"))).contains("hold"));
    // A case file is scored anew, from the stored analysis.
    assert!(stdout_of(&mut run(&folder, &format!("season case {who}"))).contains("case-0002"));
    let figures = |case: &str| read(&path("archive/cases").join(case).join("figures.json"));
    for key in ["moves", "t1", "asd"] {
        assert!(figures("case-0001")[key].is_number());
        assert_eq!(figures("case-0002")[key], figures("case-0001")[key]);
    }
}

#[test]
fn a_released_model_is_known_by_its_content_and_an_edited_one_does_not_pass_for_it() {
    use fairwatch_model::Model;
    use sha2::{Digest, Sha256};
    for (version, case) in [("0.1.0", "cases"), ("0.2.0", "archive/cases")] {
        let folder = unpacked(version);
        let case = folder.path().join(case).join("case-0001");
        let [file, sums] = ["inputs/model.json", "SHA256SUMS"].map(|it| case.join(it));
        let (released, mut edited) = (fs::read_to_string(&file).unwrap(), read(&file));
        edited["roi"]["loss_weight"] = json!(1.0);
        let edited = edited.to_string();
        let [theirs, own] = [&released, &edited].map(|it| Model::from_json(it).unwrap());
        assert_eq!(theirs, Model::built_in(&theirs.engine, theirs.judge));
        assert_eq!(own.roi.loss_weight, 1.0);

        let [old, new] = [&released, &edited].map(|it| format!("{:x}", Sha256::digest(it)));
        let renewed = fs::read_to_string(&sums).unwrap().replace(&old, &new);
        for (path, text) in [(file, edited), (sums, renewed)] {
            fairwatch::store::folder::remove(&path).unwrap();
            fs::write(path, text).unwrap();
        }
        assert!(failure_of(fairwatch().arg("verify").arg(case)).contains("is not that model"));
    }
}

//! The built-in model on real events that it never saw, and the commands that make and test models.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::support::watch::get;
use crate::support::{Running, failure_of, fairwatch, free_address, shared, stdout_of, wait_for};

fn check_events(corpus: &Path) -> Vec<String> {
    let listing = std::fs::read_to_string(corpus.join("analysis/EVENTS.tsv")).unwrap();
    let rows = listing
        .lines()
        .filter_map(|row| row.split_once("\tcheck\t"));
    rows.map(|(event, _)| event.to_owned()).collect()
}

fn on_events(subcommand: &str, corpus: &Path, events: &[impl AsRef<str>]) -> Command {
    let mut command = fairwatch();
    command.arg(subcommand);
    for event in events.iter().map(AsRef::as_ref) {
        command.arg(corpus.join(format!("games/{event}.pgn.zst")));
        command
            .arg("--analysis")
            .arg(corpus.join(format!("analysis/{event}.jsonl.zst")));
    }
    command
}

fn screened(command: &mut Command) -> Value {
    serde_json::from_str(&stdout_of(command.args([
        "--workers",
        "0",
        "--format",
        "json",
    ])))
    .unwrap()
}

fn mean(values: impl Iterator<Item = f64> + Clone) -> f64 {
    values.clone().sum::<f64>() / values.count() as f64
}

/// The first figure, after any count, in this column of the first table row whose label is `label`.
fn figure(report: &str, label: &str, column: usize) -> f64 {
    let rows = report
        .lines()
        .map(|line| line.split('|').map(str::trim).collect::<Vec<_>>());
    let row = rows.into_iter().find(|row| row.get(1) == Some(&label));
    let cell = row.unwrap_or_else(|| panic!("no row {label:?} in {report}"))[column + 1];
    let cell = cell.rsplit(": ").next().unwrap();
    cell.split([' ', '%']).next().unwrap().parse().unwrap()
}

#[test]
fn honest_players_of_unseen_events_score_as_their_ratings_say() {
    let Some(corpus) = shared("") else { return };
    let mut players = Vec::new();
    for event in check_events(&corpus) {
        let standings = screened(&mut on_events("screen", &corpus, &[event]));
        assert_eq!(standings["pending_positions"], 0);
        players.extend(standings["players"].as_array().unwrap().clone());
    }
    players.retain(|player| player["moves"].as_u64() >= Some(100) && player["roi"].is_number());
    let all = |path: &'static str| {
        players
            .iter()
            .map(move |player| player.pointer(path).unwrap().as_f64().unwrap())
    };

    let centre = mean(all("/roi"));
    let deviation = mean(all("/roi").map(|roi| (roi - centre).powi(2))).sqrt();
    let ipr_lead = mean(all("/ipr_time_adjusted/value")) - mean(all("/rating"));
    assert!(players.len() > 40);
    assert!((48.0..=52.0).contains(&centre), "{centre}");
    assert!((4.2..=5.9).contains(&deviation), "{deviation}");
    assert!(ipr_lead.abs() < 100.0, "{ipr_lead}");
    assert!(mean(all("/profile/thinking_follows_entropy")) > 0.1);
    assert!(
        players
            .iter()
            .all(|player| ["none", "amber"].contains(&player["peak_level"].as_str().unwrap()))
    );
}

/// The files of records in a folder of `data/` whose paths have this in them.
fn records_under(folder: &Path, part: &str) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|it| it.unwrap().path());
    let found = paths.flat_map(|path| match path.is_dir() {
        true => records_under(&path, part),
        false => Vec::from_iter(path.to_str().unwrap().contains(part).then_some(path)),
    });
    found.collect()
}

#[test]
fn the_default_model_has_the_false_alarms_and_the_power_that_are_published() {
    let Some(corpus) = shared("") else { return };
    let (root, plots) = (
        Path::new(env!("CARGO_MANIFEST_DIR")),
        tempfile::tempdir().unwrap(),
    );
    let mut validate = fairwatch();
    validate
        .current_dir(root)
        .args(["validate", "--judge", "thorough", "--simulated", "1500"]);
    validate
        .args(["--assistant", "data/advice/stockfish-19.jsonl", "--plots"])
        .arg(plots.path());
    let events = [
        "2022-offene-deutsche-einzelmeisterschaften-a",
        "2023-2023-marienbad-open-im-1",
        "2022-latvian-women-s-championship-2022",
    ];
    validate.args(events.map(|it| corpus.join(format!("games/classical/{it}.pgn.zst"))));
    for part in events.into_iter().chain(["advice."]) {
        for folder in ["data/rounds", "data/analysis/stockfish-17.1"] {
            for file in records_under(&root.join(folder), part) {
                validate.arg("--analysis").arg(file);
            }
        }
    }
    let report = stdout_of(&mut validate);
    let published = root.join("docs/validation/stockfish-17.1-thorough/README.md");
    let published = std::fs::read_to_string(published).unwrap();

    // The margins are what three events and so few simulated players leave to chance.
    let assert_near = |section: &str, (label, column): (&str, usize), margin: f64| {
        let [now, then] = [&report, &published]
            .map(|it| figure(it.split_once(section).unwrap().1, label, column));
        assert!(
            (now - then).abs() <= margin,
            "{label}: {now}, published {then}"
        );
    };
    assert!(figure(&report, "classical", 2) >= 70.0, "{report}");
    assert_near("## ROI and z", ("classical", 3), 2.5);
    assert_near("## False alarms, counted", ("everyone", 2), 2.0);
    for rating in [1800, 2300] {
        assert_near(
            "## False alarms, simulated",
            (&format!("{rating}, age unknown"), 2),
            0.7,
        );
        for way in ["half of the moves", "any three games"] {
            assert_near("Stockfish 19:", (&format!("{rating}, {way}"), 12), 15.0);
        }
    }
    let plot = std::fs::read_to_string(plots.path().join("roi.svg")).unwrap();
    assert!(plot.contains("<circle"));
}

#[test]
fn a_model_fitted_to_ones_own_events_can_be_screened_with() {
    let Some(corpus) = shared("") else { return };
    let folder = tempfile::tempdir().unwrap();
    let events = [
        "classical/2023-czech-championship-u20-women",
        "classical/2023-2023-marienbad-open-im-1",
    ];
    let calibrate = |events: &[&str]| {
        let mut command = on_events("calibrate", &corpus, events);
        command
            .args(["--simulated", "100", "--out"])
            .arg(folder.path().join("ours.json"));
        command
    };
    assert!(failure_of(&mut calibrate(&events[..1])).contains("a fit needs"));
    stdout_of(&mut calibrate(&events));

    let model: Value =
        serde_json::from_slice(&std::fs::read(folder.path().join("ours.json")).unwrap()).unwrap();
    let config: PathBuf = folder.path().join("ours.toml");
    std::fs::write(
        &config,
        "[scoring]\nmodel = 'ours.json'\nfield_correction = false",
    )
    .unwrap();
    let standings = screened(
        on_events("screen", &corpus, &events[..1])
            .arg("--config")
            .arg(config),
    );
    let roi = mean(
        standings["players"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|player| player["roi"].as_f64()),
    );
    assert_eq!(standings["model"]["id"], model["id"]);
    assert_eq!(model["fitted_on"].as_array().unwrap().len(), 2);
    assert!((48.0..=52.0).contains(&roi), "{roi}");
}

#[test]
fn simulate_writes_a_clean_game_with_trusted_clocks() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("made-up.pgn");
    stdout_of(
        fairwatch()
            .args([
                "simulate",
                "--entrants",
                "2",
                "--rounds",
                "1",
                "--cheat",
                "2:0.1",
                "--out",
            ])
            .arg(&file),
    );

    let game = fairwatch_chess::read_game(
        &std::fs::read_to_string(&file).unwrap(),
        &Default::default(),
    )
    .unwrap();
    assert!(game.plies.len() > 16 && game.result.is_some());
    assert_eq!((game.repairs, game.pace.white), (vec![], Some(7200)));
}

#[test]
fn the_demo_scores_moves_through_the_real_engine() {
    let address = free_address();
    let _demo = Running::start(fairwatch().args([
        "demo",
        "--workers",
        "1",
        "--listen",
        &address.to_string(),
    ]));
    wait_for("a scored move", || {
        let standings: Value = serde_json::from_str(&get(address, "/api/v1/standings")?).ok()?;
        standings["players"]
            .as_array()?
            .iter()
            .find(|player| player["roi"].is_number())
            .map(|_| ())
    });
}

#[test]
fn the_same_games_flag_an_adult_and_only_put_a_childs_rating_in_doubt() {
    let Some(corpus) = shared("") else { return };
    // The model never saw this event, whose players are rated about 2400.
    let event = "classical/2022-2022-icelandic-chess-championships";
    let folder = tempfile::tempdir().unwrap();
    let pgn = std::fs::read(corpus.join(format!("games/{event}.pgn.zst"))).unwrap();
    let pgn = String::from_utf8_lossy(&zstd::decode_all(&pgn[..]).unwrap()).into_owned();
    let unrated: Vec<&str> = pgn
        .lines()
        .filter(|line| !line.contains("Elo \""))
        .collect();
    std::fs::write(folder.path().join("games.pgn"), unrated.join("\n")).unwrap();
    let real = screened(&mut on_events("screen", &corpus, &[event]));
    let born_in = |year: u32| {
        let rows = real["players"].as_array().unwrap().iter();
        let rows: String = rows
            .map(|it| format!("{},1900,{year}\n", it["name"]))
            .collect();
        std::fs::write(
            folder.path().join("list.csv"),
            format!("Name,Rating,Born\n{rows}"),
        )
        .unwrap();
        let mut screen = fairwatch();
        screen
            .current_dir(&folder)
            .args(["screen", "games.pgn", "--players", "list.csv"]);
        screen
            .arg("--analysis")
            .arg(corpus.join(format!("analysis/{event}.jsonl.zst")));
        screened(&mut screen)["players"].as_array().unwrap().clone()
    };
    let flagged = |players: &[Value]| {
        players
            .iter()
            .filter(|it| it["peak_level"] != "none")
            .count()
    };
    let (adults, children) = (born_in(1980), born_in(2010));
    assert!(
        flagged(&adults) >= 2 && flagged(&children) == 0,
        "{} {}",
        flagged(&adults),
        flagged(&children)
    );
    let in_doubt = children
        .iter()
        .filter(|it| it["plays_like"].as_i64() >= Some(2200));
    assert!(in_doubt.count() >= 5);
}

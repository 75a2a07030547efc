use std::net::{SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use fairwatch::config::Config;
use fairwatch::runtime::Runtime;
use fairwatch::store::Reader;
use fairwatch_core::event::ListRole;
use fairwatch_core::event::{Action, ActionError};
use fairwatch_core::monitor::EventView;
use fairwatch_model::Model;
use fairwatch_model::analysis::SearchDepth;
use serde_json::Value;
use tokio_util::sync::CancellationToken;

use super::{Files, json_of, screen};
use crate::support::endpoint::{Answer, Endpoint, webhook};
use crate::support::engine::SteeredEngine;
use crate::support::made_up::{ENGINE, Event, Game};
use crate::support::nats::NatsServer;
use crate::support::watch::{Watch, get};
use crate::support::{
    Running, failure_of, fairwatch, free_address, rewrite, shared, stdout_of, wait_for,
};

fn webhook_config(folder: &Path, endpoint: &Endpoint) -> PathBuf {
    let path = folder.join("fairwatch.toml");
    std::fs::write(&path, webhook(endpoint.address)).unwrap();
    path
}

/// The `data` of each alert notice that was accepted, with its `type`.
fn alert_notices(endpoint: &Endpoint) -> Vec<(String, Value)> {
    let notices = endpoint.accepted().into_iter();
    let typed = notices.map(|notice| {
        (
            notice["type"].as_str().unwrap().to_owned(),
            notice["data"].clone(),
        )
    });
    typed
        .filter(|(kind, _)| kind.starts_with("alert."))
        .collect()
}

/// The first plies of a made-up event's games: few enough for a real engine.
fn short_event() -> Event {
    let mut event = Event::new(4, 2, 0);
    event
        .games
        .iter_mut()
        .for_each(|game| game.sans.truncate(21));
    event
}

#[test]
fn an_alert_outlives_a_kill_is_sent_once_and_is_retracted_by_a_correction() {
    let mut event = Event::new(2, 3, 1);
    let games = event.games.clone();
    let corrected = games.iter().map(|game| event.detour(game, 14, 80).pgn());
    let corrected: String = corrected.collect();
    let (files, endpoint) = (
        Files::of(&event),
        Endpoint::scripted([], Answer::status(503)),
    );
    let (data, config) = (
        files.path("data"),
        webhook_config(files.folder.path(), &endpoint),
    );
    let watch = Watch::start(&data, |watch| {
        files.preloaded(watch).arg("--config").arg(&config)
    });
    watch.wait_for_standings(&files.screened());
    let (standings, alerts) = (watch.standings(), watch.json("/api/v1/alerts"));
    drop(watch);

    // Neither the games nor their analysis are given again.
    endpoint.answer_from_now(Answer::status(200));
    let watch = Watch::start(&data, |watch| {
        watch.args(["--workers", "0", "--config"]).arg(&config)
    });
    assert_eq!(
        (watch.standings(), watch.json("/api/v1/alerts")),
        (standings, alerts)
    );
    wait_for("the alert", || alert_notices(&endpoint).pop());
    watch.stop("TERM");

    let watch = Watch::start(&data, |watch| {
        files.preloaded(watch).arg("--config").arg(&config)
    });
    rewrite(&files.games, &corrected);
    let notices = wait_for("the retraction", || {
        Some(alert_notices(&endpoint)).filter(|all| all.iter().any(|it| it.0 == "alert.retracted"))
    });
    assert!(
        (1..)
            .zip(&notices)
            .all(|(sequence, it)| it.1["sequence"] == sequence)
    );
    // A file's last game is taken a moment after the others, and until then its help counts.
    let told = notices.iter().filter(|it| it.0 != "alert.lowered");
    let told: Vec<_> = told
        .map(|(kind, data)| format!("{kind} {}", data["level"]))
        .collect();
    assert_eq!(told, [r#"alert.raised "red""#, r#"alert.retracted "none""#]);
    assert_eq!(
        watch.json("/api/v1/alerts")["alerts"][0]["state"],
        "retracted"
    );
    watch.stop("INT");
}

#[test]
#[cfg_attr(windows, ignore = "needs a shell")]
fn a_restart_keeps_its_judge_and_searches_nothing_twice() {
    let (event, engine) = (short_event(), SteeredEngine::new());
    let files = Files::of(&event);
    let start = |judge: &str| {
        let config = engine.config_file(1, "");
        Watch::start(&files.path("data"), |watch| {
            watch
                .arg(&files.games)
                .args(["--judge", judge, "--config"])
                .arg(config)
        })
    };
    let is_scored = |watch: &Watch, games: usize| {
        let standings = watch.standings();
        (standings["games"] == games && standings["pending_positions"] == 0).then_some(standings)
    };
    rewrite(
        &files.games,
        &event.games[..1].iter().map(Game::pgn).collect::<String>(),
    );
    let watch = start("fast");
    wait_for("the first game", || is_scored(&watch, 1));
    watch.stop("TERM");
    assert!(engine.processes().is_empty());

    rewrite(
        &files.games,
        &event.games[..2].iter().map(Game::pgn).collect::<String>(),
    );
    let watch = start("thorough");
    assert_eq!(
        wait_for("the second game", || is_scored(&watch, 2))["model"]["judge"],
        "fast"
    );
    assert!(watch.log().contains("keeps it"));
    let positions = engine.lines("positions");
    assert!(positions.len() >= 8 && positions.iter().all(|fen| engine.times_sent(fen) == 1));
}

#[test]
#[cfg_attr(windows, ignore = "needs a shell")]
fn the_judge_is_the_thorough_one_for_any_load_unless_only_fast_records_can_be_had() {
    let engine = SteeredEngine::new();
    engine.set("name", ENGINE);
    let config = engine.config_file(1, "");
    let start = |files: &Files| {
        Watch::start(&files.path("data"), |watch| {
            watch.arg(&files.games).arg("--config").arg(&config)
        })
    };
    let small = Files::of(&Event::of_length(2, 1, 0, 19));
    let screened = json_of(screen(&small.games).arg("--config").arg(&config));
    assert_eq!(screened["model"]["judge"], "thorough");
    assert_eq!(screened["model"]["notice"], Value::Null);
    start(&small).wait_for_standings(&screened);

    // Hours of work at depth 18, on any machine.
    let joined_late = Files::of(&Event::new(40, 15, 0));
    assert_eq!(start(&joined_late).standings()["model"], screened["model"]);

    let with_fast_records = || {
        let mut screen = screen(&small.games);
        screen.arg("--analysis").arg(&small.analysis);
        json_of(screen.arg("--config").arg(&config))["model"]["judge"].take()
    };
    assert_eq!(with_fast_records(), "thorough");
    engine.set("name", "Tinker 3");
    assert_eq!(with_fast_records(), "fast");
    assert_eq!(small.screened()["model"]["judge"], "fast");
}

#[test]
#[cfg_attr(windows, ignore = "needs a shell")]
fn a_replay_through_nats_with_two_workers_ends_as_screen_does() {
    let (files, engine, nats) = (
        Files::of(&short_event()),
        SteeredEngine::new(),
        NatsServer::start(),
    );
    let config = engine.config_file(1, "");
    let screened = json_of(
        screen(&files.games)
            .args(["--judge", "fast", "--config"])
            .arg(&config),
    );
    assert!(screened["players"][0]["moves"].as_u64() > Some(0));

    let feed = free_address().to_string();
    let flags = [
        &format!("ws://{feed}/"),
        "--judge",
        "fast",
        "--nats",
        &nats.url(),
    ];
    let watch = Watch::start(&files.path("data"), |watch| watch.args(flags));
    let _workers = [nats.worker(&config), nats.worker(&config)];
    let mut replay = fairwatch();
    replay
        .arg("replay")
        .arg(&files.games)
        .args(["--listen", &feed, "--speed", "1000"]);
    let _replay = Running::start(replay.stdout(Stdio::null()).stderr(Stdio::null()));
    watch.wait_for_standings(&screened);
}

#[test]
fn a_busy_port_a_folder_in_use_and_a_missing_engine_each_say_what_to_do() {
    let files = Files::of(&Event::new(2, 1, 0));
    let failure = |listen: &str, data: &str, more: &[&str]| {
        let mut watch = fairwatch();
        watch
            .args(["watch", "--listen", listen, "--data"])
            .arg(files.path(data));
        failure_of(watch.args(more).current_dir(&files.folder))
    };
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    assert!(failure(&taken.local_addr().unwrap().to_string(), "a", &[]).contains("--listen"));
    let no_engine = ["games.pgn", "--engine", "./no-engine"];
    assert!(failure("127.0.0.1:0", "b", &no_engine).contains("--engine"));
    let first = Watch::start(&files.path("c"), |watch| files.preloaded(watch));
    assert!(failure("127.0.0.1:0", "c", &[]).contains("another fairwatch is already using"));
    first.wait_for_standings(&files.screened());
}

#[test]
fn a_backup_made_while_watching_holds_the_same_standings() {
    let files = Files::of(&Event::new(2, 2, 1));
    let (data, copy, screened) = (files.path("data"), files.path("copy"), files.screened());
    let watch = Watch::start(&data, |watch| files.preloaded(watch));
    watch.wait_for_standings(&screened);
    let mut backup = fairwatch();
    backup
        .arg("backup")
        .arg("--data")
        .arg(&data)
        .arg("--out")
        .arg(&copy);
    stdout_of(&mut backup);
    assert!(failure_of(&mut backup).contains("already holds"));
    for folder in [&data, &copy] {
        let mut monitor = Reader::open(folder)
            .unwrap()
            .monitor(jiff::Timestamp::now())
            .unwrap();
        let text = serde_json::to_string(&monitor.view().standings).unwrap();
        let stored: Value = serde_json::from_str(&text).unwrap();
        assert_eq!(stored, watch.standings());
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn what_is_added_on_the_set_up_page_is_logged_and_kept_until_undone() {
    let mut event = Event::new(2, 2, 0);
    event.games = event
        .games
        .iter()
        .map(|game| game.without("WhiteElo").without("BlackElo"))
        .collect();
    let files = Files::of(&event);
    let mut config = Config::default();
    config.event.data = files.path("data");
    config.analysis.records = vec![files.analysis.clone()];
    config.analysis.workers = Some(0.try_into().unwrap());
    rewrite(&files.games, &event.games[0].pgn());
    for (run, games) in [1, 2, 2].into_iter().enumerate() {
        let shutdown = CancellationToken::new();
        let (runtime, handle) = Runtime::start(&config, config.local_engines(), shutdown.clone())
            .await
            .unwrap();
        let running = tokio::spawn(runtime.run());
        if run == 0 {
            let typed = files.games.to_str().unwrap();
            let source = fairwatch_feed::Source::recognise(typed).unwrap();
            handle
                .add_source(("Chief", Default::default()), source, typed)
                .await
                .unwrap();
            handle
                .add_players("Chief", list(b"Name;Elo\nAda Vance;1950"), ListRole::Whole)
                .await
                .unwrap();
            assert!(matches!(
                handle
                    .add_players("Chief", list(&[0; 99]), ListRole::Whole)
                    .await,
                Err(ActionError::Refused(_))
            ));
        }
        let view = handle
            .views()
            .wait_for(|view| view.standings.games == games)
            .await
            .unwrap()
            .clone();
        let state = (
            view.standings.players[0].rating,
            view.health.sources.len(),
            view.log.len(),
        );
        assert_eq!(
            state,
            if run < 2 {
                (Some(1950), 1, 2)
            } else {
                (None, 0, 4)
            }
        );
        for entry in (1..=2).filter(|_| run == 1) {
            handle
                .act("Chief", "a mistake", Action::undo(entry))
                .await
                .unwrap();
        }
        assert_eq!(view.standings.model.judge, Some(SearchDepth::Fast));
        shutdown.cancel();
        running.await.unwrap().unwrap();
        assert_eq!(
            handle.act("Chief", "late", Action::undo(1)).await,
            Err(ActionError::Stopped)
        );
        rewrite(&files.games, &event.pgn());
    }
}

#[tokio::test(flavor = "multi_thread")]
#[cfg_attr(windows, ignore = "needs a shell")]
async fn a_second_engine_gives_an_opinion_on_request_and_it_is_kept() {
    let (files, engine) = (Files::of(&short_event()), SteeredEngine::new());
    engine.set("name", "Tinker 3");
    let model = Model {
        engine: "Tinker 3".into(),
        ..Model::built_in(ENGINE, SearchDepth::Fast)
    };
    let mut config = Config::default();
    config.event.data = files.path("data");
    config.event.sources = vec![files.games.to_str().unwrap().into()];
    config.analysis = engine.config(0);
    // An engine that has no thorough judge to ask.
    let records = std::fs::read_to_string(&files.analysis)
        .unwrap()
        .replace(ENGINE, "Tailor 1");
    config.analysis.records = vec![files.write("tailor.jsonl", records)];
    config.scoring.second_engine = Some(engine.path());
    let unfitted = Runtime::start(&config, config.local_engines(), CancellationToken::new())
        .await
        .err()
        .unwrap();
    assert!(
        unfitted.to_string().contains("none for Tinker 3"),
        "{unfitted}"
    );

    config.scoring.second_model = Some(files.write("tinker.json", model.to_json()));
    let shutdown = CancellationToken::new();
    let (runtime, handle) = Runtime::start(&config, config.local_engines(), shutdown.clone())
        .await
        .unwrap();
    let running = tokio::spawn(runtime.run());
    let mut views = handle.views();
    let first = views
        .wait_for(|view| view.standings.games == 4)
        .await
        .unwrap()
        .standings
        .players[0]
        .clone();
    assert!(engine.lines("positions").is_empty());
    handle
        .act(
            "Chief",
            "a complaint",
            Action::SecondOpinion {
                player_id: first.id.clone(),
            },
        )
        .await
        .unwrap();
    let second =
        |view: &EventView| view.player(first.id.as_str()).unwrap().second_opinions[0].clone();
    let view = views
        .wait_for(|view| second(view).pending_positions == 0)
        .await
        .unwrap()
        .clone();
    assert!(engine.lines("positions").len() >= 4);
    assert_eq!(
        view.player(first.id.as_str()).unwrap().figures,
        first.figures
    );
    assert_ne!(second(&view).figures, first.figures);
    shutdown.cancel();
    running.await.unwrap().unwrap();
    let mut stored = Reader::open(&config.event.data)
        .unwrap()
        .monitor(jiff::Timestamp::now())
        .unwrap();
    assert_eq!(second(&stored.view()), second(&view));
}

/// The analysed games of the engine league, as a match between two players rated 1500.
fn engine_match(games: &Path) -> Vec<String> {
    let updates = fairwatch_feed::read_file(games).unwrap();
    let relabel = |(index, update): (usize, &fairwatch_chess::GameUpdate)| {
        let names = ["Vance, Ada", "Lindqvist, Bo"];
        let moves: Vec<_> = update
            .pgn
            .lines()
            .filter(|line| !line.starts_with('['))
            .collect();
        format!(
            "[Round \"{}\"]\n[White \"{}\"]\n[Black \"{}\"]\n[WhiteElo \"1500\"]\n[BlackElo \"1500\"]\n{}\n\n",
            index + 1,
            names[index % 2],
            names[1 - index % 2],
            moves.join("\n")
        )
    };
    updates.iter().take(24).enumerate().map(relabel).collect()
}

fn start_prometheus(folder: &Path, target: SocketAddr) -> (Running, SocketAddr) {
    let scrape = format!(
        "scrape_configs: [{{job_name: fairwatch, scrape_interval: 1s, static_configs: [{{targets: ['{target}']}}]}}]"
    );
    std::fs::write(folder.join("prometheus.yml"), scrape).unwrap();
    let address = free_address();
    let mut prometheus = Command::new("prometheus");
    prometheus.args([
        "--config.file=prometheus.yml",
        "--storage.tsdb.path=series",
        &format!("--web.listen-address={address}"),
    ]);
    (
        Running::start(prometheus.current_dir(folder).stderr(Stdio::null())),
        address,
    )
}

#[test]
#[cfg_attr(windows, ignore = "needs Prometheus")]
fn engine_games_go_red_in_the_webhook_and_in_a_real_prometheus() {
    const LEAGUE: &str = "engines/tcec-season-18-league-1";
    let Some(root) = shared("") else { return };
    let games = engine_match(&root.join(format!("games/{LEAGUE}.pgn.zst")));
    let (folder, endpoint) = (tempfile::tempdir().unwrap(), Endpoint::start());
    let (folder, analysis) = (
        folder.path(),
        root.join(format!("analysis/{LEAGUE}.jsonl.zst")),
    );
    let (file, config) = (folder.join("games.pgn"), webhook_config(folder, &endpoint));
    rewrite(&file, &games[0]);
    let watch = Watch::start(&folder.join("data"), |watch| {
        watch
            .arg(&file)
            .args(["--workers", "0", "--analysis"])
            .arg(analysis)
            .arg("--config")
            .arg(config)
    });
    let (_prometheus, prometheus) = start_prometheus(folder, watch.address);
    for count in [1, 2, games.len()] {
        rewrite(&file, &games[..count].concat());
        wait_for("the games", || {
            (watch.standings()["games"] == count).then_some(())
        });
    }

    let alerts = watch.json("/api/v1/alerts")["alerts"]
        .as_array()
        .unwrap()
        .clone();
    let red: Vec<_> = alerts
        .iter()
        .filter(|alert| alert["level"] == "red")
        .collect();
    assert_eq!(red.len(), 2);
    let changes: u64 = alerts
        .iter()
        .map(|alert| alert["sequence"].as_u64().unwrap())
        .sum();
    let notices = wait_for("the notices", || {
        Some(alert_notices(&endpoint)).filter(|notices| notices.len() as u64 >= changes)
    });
    for alert in red {
        let own: Vec<_> = notices
            .iter()
            .filter(|(_, data)| data["id"] == alert["id"])
            .collect();
        assert_eq!(
            (own.len(), &*own[0].0),
            (alert["sequence"].as_u64().unwrap() as usize, "alert.raised")
        );
        assert!(
            own.windows(2)
                .all(|pair| pair[0].1["level"] != pair[1].1["level"])
        );
        assert_eq!(own.last().unwrap().1["level"], "red");
    }

    wait_for("Prometheus to scrape both levels", || {
        let answer = get(
            prometheus,
            "/api/v1/query?query=sum(fairwatch_player_alert_level)",
        )?;
        (serde_json::from_str::<Value>(&answer).ok()?["data"]["result"][0]["value"][1] == "6")
            .then_some(())
    });
    let metrics = folder.join("metrics.txt");
    std::fs::write(&metrics, watch.get("/metrics").unwrap()).unwrap();
    stdout_of(
        Command::new("promtool")
            .args(["check", "metrics"])
            .stdin(std::fs::File::open(metrics).unwrap()),
    );
}

fn list(bytes: &[u8]) -> fairwatch::list_file::ListFile {
    fairwatch::list_file::ListFile::uploaded("list.csv".to_owned(), bytes.to_vec())
}

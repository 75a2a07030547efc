//! From a game in a file to a webhook, through the real monitor and its store.

use tempfile::TempDir;

use super::receiver;
use crate::support::endpoint::{Answer, Endpoint};
use crate::support::made_up::Event;
use crate::support::wait_for;
use crate::support::watch::Watch;

#[test]
fn an_alert_that_was_waiting_outlives_a_killed_monitor() {
    let folder = TempDir::new().unwrap();
    let event = Event::new(2, 2, 1);
    let (games, _) = event.write(folder.path());
    std::fs::write(&games, event.games[0].pgn_at(4)).unwrap();
    let endpoint = Endpoint::scripted([], Answer::status(503));
    let config = format!(
        "[[receiver]]\n{}notices = ['alert']",
        receiver("webhook", &endpoint)
    );
    std::fs::write(folder.path().join("fairwatch.toml"), config).unwrap();
    let start = || {
        Watch::start(&folder.path().join("data"), |command| {
            command
                .current_dir(&folder)
                .args(["games.pgn", "--config", "fairwatch.toml"]);
            command.args(["--analysis", "analysis.jsonl", "--workers", "0"])
        })
    };

    let watch = start();
    wait_for("the first game", || {
        (watch.standings()["games"] == 1).then_some(())
    });
    std::fs::write(&games, event.games[0].pgn() + &event.games[1].pgn_at(70)).unwrap();
    let refused = endpoint.wait_for_posts(1).remove(0);
    let health = wait_for("the failure to show", || {
        let health = watch.json("/api/v1/health").to_string();
        health.contains("retrying").then_some(health)
    });
    assert!(!(health + &watch.log()).contains("hush"));
    drop(watch);

    endpoint.answer_from_now(Answer::status(200));
    let watch = start();
    let heard = wait_for("the alert's last change", || {
        let alert = watch.json("/api/v1/alerts")["alerts"][0].clone();
        let heard = endpoint.accepted();
        (heard.last()?["data"]["sequence"] == alert["sequence"]).then_some(heard)
    });
    assert_eq!(heard[0], refused.json());
    assert_eq!(heard[0]["type"], "alert.raised");
    assert!(
        (1..)
            .zip(&heard)
            .all(|(sequence, notice)| notice["data"]["sequence"] == sequence)
    );
}

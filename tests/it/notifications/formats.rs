//! What each service is sent, also for names that are meant to do harm.

use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use fairwatch::notify::{Backlog, GameEnd, Occurrence};
use fairwatch_model::Level;
use hmac::{Hmac, Mac};
use serde_json::json;
use sha2::Sha256;

use super::{SECRET, Sender, change, raised, receiver};
use crate::support::endpoint::{Answer, Endpoint, Posted};

const HOSTILE: &str = "<img src=x onerror=a> @everyone <!channel> [a](http://b) *c* &\n=1+1 ../x";

fn post_of(kind: &str, settings: &str, news: Occurrence) -> Posted {
    let endpoint = Endpoint::start();
    let sender = Sender::start(&[receiver(kind, &endpoint) + settings]);
    sender.tell(news);
    endpoint.wait_for_posts(1).remove(0)
}

fn hostile_post(kind: &str) -> Posted {
    let mut alert = change("a1", 1, Level::None, Level::Red);
    alert.player_name = Some(HOSTILE.into());
    post_of(kind, "", Occurrence::AlertRaised(alert))
}

/// The first line of a text, with the invisible spaces that break links shown as `·`.
fn headline(post: &Posted, key: &str) -> String {
    let text = post.json()[key].as_str().unwrap().replace('\u{200b}', "·");
    text.lines().next().unwrap().to_owned()
}

#[test]
fn every_attempt_at_a_webhook_is_signed_anew_under_the_same_id() {
    let later = Answer::Reply {
        status: 503,
        headers: "retry-after: 1\r\n",
        body: "",
    };
    let endpoint = Endpoint::scripted([later], Answer::status(200));
    let sender = Sender::start(&[receiver("webhook", &endpoint)]);
    sender.tell(raised("a1"));
    let posts = endpoint.wait_for_posts(2);
    let key = STANDARD.decode(&SECRET["whsec_".len()..]).unwrap();
    for Posted { headers, body, .. } in &posts {
        let (id, timestamp) = (&headers["webhook-id"], &headers["webhook-timestamp"]);
        let mac = Hmac::<Sha256>::new_from_slice(&key).unwrap();
        let digest = mac
            .chain_update(format!("{id}.{timestamp}.{body}"))
            .finalize();
        let signature = format!("v1,{}", STANDARD.encode(digest.into_bytes()));
        assert_eq!(headers["webhook-signature"], signature);
        assert_eq!(headers["content-type"], "application/json");
    }
    let same = |name: &str| posts[0].headers[name] == posts[1].headers[name];
    assert!(same("webhook-id") && !same("webhook-timestamp"));
    assert_eq!(posts[0].body, posts[1].body);
}

#[test]
fn a_webhook_gets_the_name_as_it_is() {
    assert_eq!(
        hostile_post("webhook").json()["data"]["player_name"],
        HOSTILE
    );
}

#[test]
fn slack_gets_no_markup() {
    let post = hostile_post("slack");
    assert_eq!(
        headline(&post, "text"),
        "New red alert: &lt;img src=x onerror=a&gt; @·everyone &lt;!channel&gt; [a](http:·//b) *c* &amp; =1+1 ../x"
    );
    assert_eq!(post.json()["mrkdwn"], false);
}

#[test]
fn discord_gets_no_markup_and_no_mentions() {
    let post = hostile_post("discord");
    assert_eq!(
        headline(&post, "content"),
        r"New red alert: \<img src=x onerror=a\> @·everyone \<!channel\> \[a\](http:·//b) \*c\* & =1+1 ../x"
    );
    assert_eq!(post.json()["allowed_mentions"], json!({"parse": []}));
    assert!(post.path.ends_with("?thread_id=7&wait=true"));
    assert!(post.headers["user-agent"].starts_with("DiscordBot ("));
}

#[test]
fn telegram_gets_plain_text() {
    let post = hostile_post("telegram");
    assert!(headline(&post, "text").contains("<img src=x onerror=a> @·everyone"));
    assert_eq!(post.json().get("parse_mode"), None);
    assert_eq!(post.json()["chat_id"], 34);
    assert_eq!(post.path, "/bot12:hush-telegram/sendMessage");
    assert_eq!(post.headers.get("authorization"), None);
}

#[test]
fn ntfy_gets_plain_text_at_its_root() {
    let post = hostile_post("ntfy");
    assert!(headline(&post, "title").contains("<img src=x onerror=a> @·everyone"));
    assert_eq!(post.path, "/");
    assert_eq!(post.json()["topic"], "hush-topic");
    assert_eq!(post.json()["priority"], 5);
    assert_eq!(post.json().get("markdown"), None);
    assert_eq!(post.headers["authorization"], "Bearer tk_hush-ntfy");
}

#[test]
fn the_longest_message_keeps_within_each_limit_and_keeps_its_link() {
    let summary = |name: &str| {
        let mut alert = change("a1", 1, Level::None, Level::Red);
        alert.player_name = Some(name.repeat(10_000));
        let alerts = vec![alert; 200];
        Occurrence::Backlog(Backlog { games: 900, alerts })
    };
    let link = "dashboard_url = 'https://hall.example/'";
    for (kind, key, name, limit) in [
        ("slack", "text", "&", 4000),
        ("discord", "content", "*", 2000),
        ("telegram", "text", "𝒜", 4096),
    ] {
        let body = post_of(kind, link, summary(name)).json();
        let text = body[key].as_str().unwrap();
        assert!(text.encode_utf16().count() <= limit, "{kind}");
        assert!(text.ends_with("\nhttps://hall.example/"), "{kind}");
    }
    let post = post_of("ntfy", link, summary("𝒜"));
    assert!(post.json()["message"].as_str().unwrap().len() <= 4096);
    assert!(post.body.len() <= 8192);
}

#[test]
fn a_receiver_can_be_kept_from_names() {
    let game_end = Occurrence::GameEnded(GameEnd {
        game_id: "g3".into(),
        player_id: "p17".into(),
        player_name: Some("Vance, Ada".into()),
        level: Level::None,
        on_watch_list: true,
        section: None,
        round: None,
        board: Some("12".into()),
    });
    for kind in [
        "webhook",
        "slack",
        "discord",
        "telegram",
        "ntfy",
        "alertmanager",
    ] {
        for news in [raised("a1"), game_end.clone()] {
            let body = post_of(kind, "names = false", news).body;
            assert!(body.contains("p17"), "{body}");
            for telling in ["Vance", "oard 12", r#""board":"12""#, r#""rating":2140"#] {
                assert!(!body.contains(telling), "{body}");
            }
        }
    }
}

#[test]
fn chats_are_written_to_no_faster_than_they_allow() {
    let spent = Answer::Reply {
        status: 200,
        headers: "x-ratelimit-remaining: 0\r\nx-ratelimit-reset-after: 1.0\r\n",
        body: "{}",
    };
    for kind in ["slack", "discord", "telegram"] {
        let endpoint = Endpoint::scripted([], spent.clone());
        let sender = Sender::start(&[receiver(kind, &endpoint)]);
        sender.tell(raised("a1"));
        sender.tell(raised("a2"));
        let posts = endpoint.wait_for_posts(2);
        assert!(
            posts[1].at - posts[0].at >= Duration::from_secs(1),
            "{kind}"
        );
    }
}

#[test]
fn each_receiver_has_its_own_language_and_a_webhook_has_none() {
    let advice = fairwatch_words::message!("notice-alert-advice");
    for (kind, tag) in [
        ("slack", "de"),
        ("ntfy", "fr"),
        ("telegram", "es"),
        ("alertmanager", "de"),
    ] {
        let body = post_of(kind, &format!("language = '{tag}'"), raised("a1")).body;
        let language: fairwatch_words::Language = tag.parse().unwrap();
        let advice = language.say(&advice);
        assert!(
            body.contains(advice.trim_end_matches('.')) && body.contains("66,2"),
            "{body}"
        );
        assert_eq!(
            body.contains(r#""severity":"amber""#),
            kind == "alertmanager"
        );
    }
    let table = receiver("webhook", &Endpoint::start()) + "language = 'de'";
    let refusal = fairwatch::notify::Receivers::new(&[toml::from_str(&table).unwrap()]).err();
    assert!(format!("{:#}", refusal.unwrap()).contains("takes no `language`"));
}

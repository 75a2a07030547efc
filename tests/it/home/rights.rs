//! Each person of a home has their own event, and learns nothing of another.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use super::{EVENTS, Home};
use crate::web::access::{HOME_ROUTES, ROUTES};

const ROLES: [&str; 4] = ["metrics", "steward", "viewer", "arbiter"];

/// The head of the answer, and its body up to the end of a stream's first event.
fn answer(home: &Home, method: &str, path: &str, headers: &str, body: &str) -> (u16, String) {
    let (address, length) = (home.server.address, body.len());
    let mut stream = TcpStream::connect(address).unwrap();
    write!(stream, "{method} {path} HTTP/1.0\r\nHost: {address}\r\n{headers}Content-Length: {length}\r\n\r\n{body}").unwrap();
    let mut text = String::new();
    for line in BufReader::new(stream).split(b'\n') {
        let line = String::from_utf8_lossy(&line.unwrap()).into_owned() + "\n";
        text.extend(Some(&*line).filter(|it| !it.starts_with("date: ")));
        if line.starts_with("data: ") {
            break;
        }
    }
    (text[9..12].parse().unwrap(), text)
}

fn with_token(home: &Home, token: &str, method: &str, path: &str) -> (u16, String) {
    answer(
        home,
        method,
        path,
        &format!("Authorization: Bearer {token}\r\n"),
        "",
    )
}

#[test]
fn no_route_gives_anybody_anything_of_another_event() {
    let (home, [own, other]) = Home::with_events();
    let tokens = ROLES.map(|role| home.invite(&own, role));
    home.invite(&other, "steward");
    home.complain(&other);
    home.close(&other);
    let ids = |event: &str| {
        let player = home.scored(event)["players"][0]["id"].take();
        let games = home.json(event, &format!("players/{}", player.as_str().unwrap()));
        [&player, &games["games"][0]["whereabouts"]["game_id"]]
            .map(|it| it.as_str().unwrap().to_owned())
    };
    let (own_ids, other_ids) = (ids(&own), ids(&other));
    let secrets = [
        EVENTS[1].0,
        "Okonjo",
        "Marwood",
        "Quill",
        &other["/events/".len()..],
        &other_ids[0],
    ];
    let fill = |pattern: &str, [player, game]: &[String; 2]| {
        let id = if pattern.contains("/games/") || pattern.contains("/boards/") {
            game
        } else {
            player
        };
        let parts = [
            ("{id}", &**id),
            ("{*path}", "main.js"),
            ("{*name}", "event.html"),
            ("{round}", "1"),
            ("{number}", "1"),
        ];
        parts.iter().fold(pattern.to_owned(), |path, (from, to)| {
            path.replace(from, to)
        })
    };
    for (role, token) in ROLES.iter().zip(&tokens) {
        let check = |method: &str, path: &str, roles: &str| {
            let (status, text) = with_token(&home, token, method, path);
            assert_eq!(
                status == 403,
                !roles.contains(role),
                "{path} as {role}: {text}"
            );
            assert_ne!(status, 401, "{path} as {role}");
            assert_eq!(
                secrets.iter().find(|it| text.contains(**it)),
                None,
                "{path} as {role}"
            );
        };
        for &(method, pattern, roles, _) in ROUTES {
            // The other event's ids, within one's own event too.
            for ids in [&own_ids, &other_ids] {
                check(method, &format!("{own}{}", fill(pattern, ids)), roles);
            }
            let path = fill(pattern, &other_ids);
            let [there, nowhere] = [&*other, "/events/no-such-event"]
                .map(|event| with_token(&home, token, method, &format!("{event}{path}")));
            assert!(
                there.0 == 401 && there == nowhere,
                "{path} as {role}: {there:?}"
            );
        }
        for &(method, pattern, roles, _) in HOME_ROUTES {
            check(
                method,
                &pattern
                    .replace("/events/{id}", &other)
                    .replace("{id}", "p1"),
                roles,
            );
        }
    }
    for &(method, pattern, _, served) in HOME_ROUTES {
        assert_eq!(
            answer(
                &home,
                method,
                pattern,
                "Authorization: Bearer unknown\r\n",
                ""
            )
            .0,
            401,
            "{pattern}"
        );
        assert_eq!(
            with_token(&home, &home.server.token, method, pattern).0,
            served,
            "{pattern}"
        );
    }
    let list = |token| {
        home.ask(token, "GET", "/api/v1/events", &Value::Null)
            .1
            .parse::<Value>()
            .unwrap()["events"]
            .take()
    };
    let (stewards, viewers) = (list(&tokens[1]), list(&tokens[2]));
    assert_eq!(
        (&stewards[0]["name"], &stewards[0]["figures"]),
        (&json!(EVENTS[0].0), &Value::Null)
    );
    assert_eq!(
        (
            &viewers[0]["figures"]["open_alerts"],
            &viewers[0]["figures"]["open_complaints"]
        ),
        (&json!(1), &Value::Null)
    );
}

#[test]
fn an_arbiter_can_make_no_officer_and_load_no_other_events_games() {
    let (home, [own, other]) = Home::with_events();
    let arbiter = home.invite(&own, "arbiter");
    let post = |token: &str, path: String, body: Value| home.ask(token, "POST", &path, &body).0;
    let officer = json!({ "name": "Lida", "role": "officer" });
    assert_eq!(
        post(&arbiter, format!("{own}/api/v1/people"), officer.clone()),
        403
    );
    assert_eq!(
        post(&home.server.token, format!("{own}/api/v1/people"), officer),
        422
    );
    assert_eq!(
        post(
            &home.server.token,
            "/api/v1/people".into(),
            json!({ "name": "Bo", "role": "viewer" })
        ),
        422
    );
    let second = home.invite("", "officer");
    assert_eq!(
        home.ask(
            &second,
            "GET",
            &format!("{other}/api/v1/standings"),
            &Value::Null
        )
        .0,
        200
    );
    assert_eq!(
        post(
            &arbiter,
            format!("{own}/api/v1/people"),
            json!({ "name": "the OFFICER", "role": "arbiter" })
        ),
        422
    );
    for source in [
        home.path(&other).join("reports"),
        home.games_of(EVENTS[1].0),
    ] {
        let status = post(
            &arbiter,
            format!("{own}/api/v1/sources"),
            json!({ "source": source }),
        );
        assert!([403, 422].contains(&status), "{status}");
    }
    assert_eq!(post(&arbiter, format!("{own}/api/v1/quit"), json!({})), 403);
}

#[test]
fn a_browser_holds_several_invitations_and_signing_out_ends_them_all_for_good() {
    let (home, events) = Home::with_events();
    let tokens = [
        home.invite(&events[0], "steward"),
        home.invite(&events[1], "viewer"),
    ];
    let sign_in = |path: &str, token: &str| {
        let form = "Content-Type: application/x-www-form-urlencoded\r\n";
        let (_, head) = answer(
            &home,
            "POST",
            path,
            form,
            &format!("token={token}&next=/players/p1"),
        );
        let values = |name: &str| {
            Vec::from_iter(
                head.lines()
                    .filter_map(|it| Some(it.strip_prefix(name)?.to_owned())),
            )
        };
        (values("location: ").remove(0), values("set-cookie: "))
    };
    // A token that is pasted on the first page leads to its event too.
    let (landing, first) = sign_in("/sign-in", &tokens[0]);
    assert_eq!(landing, format!("{}/scans", events[0]));
    let (landing, second) = sign_in(&format!("{}/sign-in", events[1]), &tokens[1]);
    assert_eq!(landing, format!("{}/", events[1]));
    let officers = sign_in("/sign-in", &home.server.token).1.remove(0);
    let name = officers.split_once('=').unwrap().0;
    assert!(
        second[1].starts_with(&format!("{name}=; Max-Age=0")),
        "an officer's session must end"
    );

    let pairs = [&first[0], &second[0]].map(|it| it.split_once(';').unwrap().0);
    let cookies = format!("Cookie: {}\r\n", pairs.join("; "));
    let roles = events
        .each_ref()
        .map(|it| answer(&home, "GET", &format!("{it}/api/v1/session"), &cookies, "").1);
    assert!(roles[0].contains("\"role\":\"steward\"") && roles[1].contains("\"role\":\"viewer\""));
    let list = answer(&home, "GET", "/api/v1/events", &cookies, "").1;
    assert!(
        EVENTS.iter().all(|it| list.contains(it.0)) && list.matches("open_alerts").count() == 1
    );

    let origin = format!("{cookies}Origin: http://{}\r\n", home.server.address);
    assert_eq!(answer(&home, "POST", "/sign-out", &origin, "").0, 303);
    assert_eq!(answer(&home, "GET", "/api/v1/events", &cookies, "").0, 401);
}

#[test]
fn whoever_is_removed_loses_the_receivers_that_they_added() {
    let home = Home::empty();
    let event = home
        .server
        .new_event(EVENTS[0].0, home.games_of(EVENTS[0].0));
    let (second, url) = (
        home.invite("", "officer"),
        format!("http://{}/", crate::support::free_address()),
    );
    for (token, name) in [(&second, "theirs"), (&home.server.token, "ours")] {
        let receiver = json!({ "kind": "ntfy", "name": name, "url": url, "topic": name });
        let (status, said) = home.ask(
            token,
            "POST",
            &format!("{event}/api/v1/receivers"),
            &receiver,
        );
        assert!(status < 300, "{said}");
    }
    assert_eq!(
        home.as_officer("DELETE", "/api/v1/people/The%20officer", Value::Null)
            .0,
        204
    );
    let receivers = home.restarted(|_| {}).json(&event, "health")["receivers"].take();
    assert_eq!(
        (receivers.as_array().unwrap().len(), &receivers[0]["name"]),
        (1, &json!("ours"))
    );
}

#[test]
fn a_resting_event_loses_the_receivers_of_a_removed_officer_too() {
    let (home, [event, _]) = Home::with_events();
    home.close(&event);
    let url = format!("http://{}/", crate::support::free_address());
    // A notice that it cannot take would keep the event awake.
    let receiver = json!({ "kind": "ntfy", "name": "theirs", "url": url, "topic": "theirs", "notices": ["feed"] });
    let route = format!("{event}/api/v1/receivers");
    assert!(
        home.ask(&home.invite("", "officer"), "POST", &route, &receiver)
            .0
            < 300
    );
    let home = home.restarted(|_| {});
    super::events::wait_until_it_rests(&home, &event);
    let removal = home.as_officer("DELETE", "/api/v1/people/The%20officer", Value::Null);
    assert_eq!(removal.0, 204);
    assert_eq!(home.json(&event, "health")["receivers"], json!([]));
}

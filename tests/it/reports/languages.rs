//! Every paper in the made-up language, which marks all that comes from the catalogue, and which
//! language a paper comes in.

use std::collections::BTreeSet;
use std::path::Path;

use fairwatch::config::ReportsConfig;
use fairwatch::report::Reports;
use fairwatch::store::Reader;
use fairwatch_words::{Language, message};
use regex::Regex;
use serde_json::json;

use super::{Hall, contents, read};
use crate::support::made_up::{ENGINE, Event, name};
use crate::support::{fairwatch, stdout_of, wait_for};

const MARKED: &str = "en-XA";
/// All that the people of this test type.
const TYPED: &str = "Typed";
/// The name under which the log keeps whoever started the monitor.
const ARBITER: &str = "arbiter";

/// The words of a page that no catalogue gave. One with a digit is a move, a number or an id.
fn unmarked(page: &str) -> BTreeSet<String> {
    assert!(page.contains("<html lang=\"en-XA\">") && page.contains("content: \"⟦Page ⟧"));
    let page = page.replace("aria-label=", ">");
    let hidden = Regex::new(r"(?s)<style>.*</style>|⟦[^⟧]*⟧|<[^>]*>|&#?\w+;").unwrap();
    let text = hidden.replace_all(&page, " ");
    let names = (0..8).map(name).collect::<Vec<_>>().join(" ");
    let known =
        format!("{names} {ENGINE} {TYPED} Harbour Open Norrby Sudby O-O O-O-O UTC {ARBITER}");
    let words = Regex::new(r"[\w-]+(\.[\w-]+)*(=[QRBN])?").unwrap();
    let known: Vec<&str> = words.find_iter(&known).map(|it| it.as_str()).collect();
    let found = words.find_iter(&text).map(|it| it.as_str());
    found
        .filter(|it| !known.contains(it) && !it.contains(char::is_numeric))
        .map(str::to_owned)
        .collect()
}

impl Hall {
    /// The status and the text of the answer.
    fn get_with(&self, path: &str, headers: &[(&str, &str)]) -> (u16, String) {
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let request = client.get(format!("http://{}{path}", self.watch.address));
        let request = (headers.iter()).fold(request, |it, (name, value)| it.header(*name, *value));
        tokio::runtime::Runtime::new().unwrap().block_on(async {
            let answer = request.bearer_auth(&self.watch.token).send().await.unwrap();
            (answer.status().as_u16(), answer.text().await.unwrap())
        })
    }

    /// That of a page, as a browser of the language `reader` gets it.
    fn language_of(&self, path: &str, reader: &str) -> String {
        let (status, page) = self.get_with(path, &[("accept-language", reader)]);
        assert_eq!(status, 200, "{path}: {page}");
        language_of(&page)
    }
}

fn language_of(page: &str) -> String {
    let tag = page.split('"').nth(1).unwrap();
    assert_eq!(page.contains("<p class=\"translated\">"), tag != "en");
    tag.to_owned()
}

#[test]
fn no_paper_has_a_word_of_its_own() {
    let mut event = Event::new(6, 3, 1);
    for game in &mut event.games {
        *game = game.with("WhiteTeam", "Norrby").with("BlackTeam", "Sudby");
    }
    let config = format!("[reports]\nlanguage = '{MARKED}'");
    let hall = Hall::watching(&event, &event.pgn(), &config);
    hall.wait_for_report("event", |report| report["games"] == 9);
    let id = hall.player(&name(0))["id"].take();
    let player = (hall.watch).json(&format!("/api/v1/players/{}", id.as_str().unwrap()));
    let game = player["games"][0]["whereabouts"]["game_id"]
        .as_str()
        .unwrap();
    let grounds = ["above_rating", "device"];
    let games = json!([{ "game_id": game, "from_move": 17, "to_move": 22 }]);
    for action in [
        json!({ "kind": "watch", "player_id": id, "on": true }),
        json!({ "kind": "undo", "entry": 1 }),
        json!({ "kind": "exclude", "game_id": game, "from_move": 20, "to_move": 24 }),
        json!({ "kind": "observe", "player_id": id, "what": "absence", "game_id": game, "move": 17 }),
        json!({ "kind": "observe", "player_id": id, "what": "scan", "at": "2025-01-02T08:41:00Z" }),
        json!({ "kind": "scan", "player_id": id, "round": 3, "outcome": "refused", "witness": TYPED }),
        json!({ "kind": "scan", "player_id": id, "round": 4, "outcome": "nothing_found" }),
        json!({ "kind": "second_opinion", "player_id": id }),
        json!({ "kind": "complain", "player_id": id, "complainant": TYPED, "grounds": grounds, "games": games }),
        json!({ "kind": "advance_complaint", "number": 1, "state": "examined" }),
        json!({ "kind": "advance_complaint", "number": 1, "state": "referred" }),
    ] {
        hall.act(action, TYPED);
    }

    let sheet = format!("games/{game}");
    let on_demand = [
        "scan-list/4",
        "scan-record",
        "complaint-form",
        "complaints/1/form",
        "complaints/1/answer",
        "complaints/1/findings",
        &sheet,
    ];
    for path in on_demand.map(|it| format!("/papers/{it}")) {
        assert_eq!(unmarked(&hall.paper(&path)), BTreeSet::new(), "{path}");
        let english = hall.paper(&format!("{path}?language=en"));
        assert!(!english.contains('⟦'), "{path} follows its address");
    }
    let notice = hall.paper("/papers/privacy-notice");
    assert!(notice.starts_with('⟦') && notice.ends_with('⟧'), "{notice}");
    let honest = hall.player(&name(1))["id"].take();
    for case in [
        json!({ "player_id": id, "disputed_from_round": 2, "papers": { "allegation": TYPED, "exhibits": TYPED } }),
        json!({ "player_id": honest, "through_round": 2 }),
        json!({ "player_id": honest, "through_round": 1 }),
    ] {
        assert_eq!(hall.watch.post("/api/v1/cases", case.to_string()).0, 200);
    }
    let close = json!({ "kind": "close", "officers": TYPED, "measures": ["entrance_scans"] });
    hall.act(close, TYPED);
    let closing = hall.path("data/reports/closing-12");
    wait_for("the closing", || {
        closing.join("report.html").exists().then_some(())
    });

    for file in [
        "round-01.html",
        "round-03.html",
        "event.html",
        "scan-list-03.html",
        "cases/case-0001/case.html",
        "cases/case-0002/case.html",
        "cases/case-0003/case.html",
        "closing-12/report.html",
        "closing-12/for-the-organiser.html",
        "closing-12/scan-record.html",
    ] {
        let page = read(&hall.path("data/reports").join(file));
        assert_eq!(unmarked(&page), BTreeSet::new(), "{file}");
    }
    for file in ["event.json", "event.csv", "event.pgn"] {
        let text = read(&hall.path("data/reports").join(file));
        assert!(!text.contains('⟦'), "programs read {file}");
    }
}

#[test]
fn a_case_file_in_two_languages_is_one_case() {
    let hall = Hall::of(&Event::new(2, 2, 1));
    let in_language = |tag| hall.case(&["--player", &name(0), "--language", tag]);
    let (spanish, seal) = in_language("es");
    let files = contents(&spanish);
    let pages = ["case.html", "case.en.html", "case.de.html", "case.fr.html"];
    assert_eq!(
        pages.map(|it| language_of(&files[it])),
        ["es", "en", "de", "fr"]
    );
    assert!(files["moves.csv"].contains("game;played;left_out;"));
    assert_eq!(in_language("de"), (spanish.clone(), seal.clone()));
    // The data folder still has it.
    std::fs::rename(&spanish, hall.path("sent")).unwrap();
    assert_eq!(in_language("en"), (spanish.clone(), seal.clone()));
    assert_eq!(contents(&spanish), files);
    let served = hall.paper("/files/cases/case-0001/case.html?language=fr");
    assert_eq!(served, files["case.fr.html"]);

    let verify = |folder: &Path| fairwatch().arg("verify").arg(folder).output().unwrap();
    let verdict = String::from_utf8(verify(&spanish).stdout).unwrap();
    assert!(
        verdict.contains(&seal) && !verdict.contains("were not"),
        "{verdict}"
    );
    let translation = spanish.join("case.de.html");
    fairwatch::store::folder::remove(&translation).unwrap();
    std::fs::write(&translation, "another text").unwrap();
    let refusal = String::from_utf8(verify(&spanish).stderr).unwrap();
    assert!(refusal.contains("case.de.html"), "{refusal}");

    // With anything new in it, it is another case.
    let watch = json!({ "kind": "watch", "player_id": hall.id_of(&name(0)), "on": true });
    hall.act(watch, TYPED);
    let (later, _) = in_language("fr");
    assert!(later.ends_with("case-0002"));
    assert_eq!(contents(&later)["figures.json"], files["figures.json"]);
    let (marked, _) = in_language(MARKED);
    assert!(contents(&marked)["games.pgn"].contains("⟦The engine's choice.⟧"));
}

#[test]
fn the_commands_write_in_the_language_that_they_are_given() {
    let hall = Hall::of(&Event::new(2, 2, 1));
    hall.act(json!({ "kind": "set_language", "tag": "fr" }), TYPED);
    for (flags, expected) in [(&[][..], "fr"), (&["--language", "es"], "es")] {
        stdout_of(&mut hall.report(flags));
        assert_eq!(language_of(&read(&hall.path("out/event.html"))), expected);
    }
    let refused = hall.report(&["--language", "tlh"]).output().unwrap();
    let said = String::from_utf8_lossy(&refused.stderr);
    assert!(
        !refused.status.success() && said.contains("no language \"tlh\"; it has en, de, "),
        "{said}"
    );
    let notice = stdout_of(fairwatch().args(["privacy", "notice", "--language", "de"]));
    let note = "de"
        .parse::<Language>()
        .unwrap()
        .say(&message!("translation-note"));
    assert!(
        notice.contains("Datenschutz") && notice.trim().ends_with(&note),
        "{notice}"
    );
}

#[test]
fn a_report_in_another_language_is_not_announced_as_corrected() {
    let hall = Hall::of(&Event::new(2, 1, 1));
    let data = hall.path("data");
    let monitor = Reader::open(&data).unwrap().monitor(jiff::Timestamp::now());
    let mut view = monitor.unwrap().view();
    let reports = Reports {
        out: hall.path("out"),
        ..Reports::in_data_folder(&data, &ReportsConfig::default())
    };
    assert!(reports.write(&view, None).unwrap().is_new);
    view.language = "de".parse().ok();
    assert!(!reports.write(&view, None).unwrap().is_corrected);
    assert!(read(&hall.path("out/event.csv")).contains("id;name;"));
}

#[test]
fn a_paper_follows_its_address_or_else_the_event_or_else_its_reader() {
    let hall = Hall::of(&Event::new(4, 2, 1));
    hall.case(&["--player", &name(0)]);
    hall.act(
        json!({ "kind": "close", "officers": TYPED, "measures": [] }),
        TYPED,
    );
    let closing = hall.path("data/reports/closing-1");
    wait_for("the closing", || {
        closing.join("report.html").exists().then_some(())
    });
    let papers = [
        "/files/round-01.html",
        "/files/event.html",
        "/files/scan-list-02.html",
        "/files/cases/case-0001/case.html",
        "/files/closing-1/report.html",
        "/files/closing-1/for-the-organiser.html",
        "/papers/complaint-form",
    ];
    let assert_all = |query: &str, reader, expected| {
        for path in papers.map(|it| format!("{it}{query}")) {
            assert_eq!(hall.language_of(&path, reader), expected, "{path}");
        }
    };
    assert_all("", "tlh", "en");
    assert_all("", "fr-CH", "fr");
    let translated = hall.paper("/files/round-01.html?language=de");

    let refusal = hall.refusal(json!({ "kind": "set_language", "tag": "tlh" }));
    assert!(refusal.contains("no language"), "{refusal}");
    hall.act(json!({ "kind": "set_language", "tag": "DE" }), TYPED);
    let on_disk = |tag: &str| {
        let is_there = |it| language_of(&read(&hall.path("data/reports").join(it))) == tag;
        let pages = ["round-01.html", "round-02.html", "event.html"];
        wait_for("the reports", || {
            pages.into_iter().all(is_there).then_some(())
        });
    };
    on_disk("de");
    assert_eq!(hall.paper("/files/round-01.html"), translated);
    assert_all("", "fr", "de");
    assert_all("?language=es", "fr", "es");
    assert!(!hall.paper(papers[4]).contains("class=\"warning\""));

    // Whatever the event's language, a ranking suits the spreadsheet of whoever fetches it.
    let ranking = |reader| {
        hall.get_with("/files/event.csv", &[("accept-language", reader)])
            .1
    };
    let loss = |text: String, separator| {
        let mut table = csv::ReaderBuilder::new()
            .delimiter(separator)
            .from_reader(text.as_bytes());
        let place = table.headers().unwrap().iter().position(|it| it == "acpl");
        table.records().next().unwrap().unwrap()[place.unwrap()].to_owned()
    };
    let english = loss(ranking("en"), b',');
    assert!(english.contains('.'), "{english}");
    assert_eq!(loss(ranking("fr"), b';'), english.replace('.', ","));
    assert!(read(&hall.path("data/reports/event.csv")).contains("id;name;"));

    hall.act(json!({ "kind": "undo", "entry": hall.last_entry() }), TYPED);
    on_disk("en");
    // As a closing of an older version has none.
    std::fs::remove_file(closing.join("report.fr.html")).unwrap();
    assert_eq!(hall.language_of(papers[4], "fr"), "en");
    for (tag, why) in [("fr", "Français"), ("tlh", "tlh")] {
        let (status, said) = hall.get_with(&format!("{}?language={tag}", papers[4]), &[]);
        assert!(status == 422 && said.contains(why), "{said}");
    }
}

#[test]
fn the_api_is_english_for_any_browser_unless_it_is_asked() {
    let hall = Hall::of(&Event::new(2, 1, 1));
    let missing = |query: &str, headers: &[_]| {
        hall.get_with(&format!("/api/v1/players/nobody{query}"), headers)
    };
    let english = missing("", &[]);
    assert_eq!(missing("", &[("accept-language", "de")]), english);
    let german = missing("?language=de", &[]);
    assert!(german.0 == 404 && german != english, "{german:?}");
    assert_eq!(missing("", &[("cookie", "fairwatch-language=de")]), german);
    // This one refuses parameters that it does not know.
    assert!(
        hall.watch
            .get("/api/v1/scoresheets?language=de&round=1")
            .is_some()
    );
}

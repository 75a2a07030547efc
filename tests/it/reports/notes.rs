//! What arbiters note, as the readers of reports and case files get it.

use serde_json::json;

use super::{Hall, contents, read};
use crate::support::made_up::{Event, name};
use crate::support::stdout_of;

#[test]
fn a_note_has_its_game_move_and_time_and_no_restricted_or_withdrawn_one_leaves_the_office() {
    let hall = Hall::of(&Event::new(2, 2, 1));
    let id = hall.player(&name(0))["id"].take();
    let player = hall
        .watch
        .json(&format!("/api/v1/players/{}", id.as_str().unwrap()));
    let game = &player["games"][0]["whereabouts"]["game_id"];
    let note = |what: &str| json!({"kind": "observe", "player_id": id, "what": what});
    hall.act(note("other"), "HIDDEN: meant for another player");
    hall.act(
        json!({"kind": "undo", "entry": 1}),
        "HIDDEN: the wrong player",
    );
    hall.act(note("complaint"), "HIDDEN: by Quill, telephone 555 0100");
    let (mut restricted, mut absence) = (note("scan"), note("absence"));
    restricted["restricted"] = true.into();
    hall.act(restricted, "HIDDEN: a medical device");
    (absence["game_id"], absence["move"]) = (game.clone(), 31.into());
    absence["at"] = "2025-01-02T08:41:00Z".into();
    hall.act(absence, "Went outside");

    let (case, _) = hall.case(&["--player", &name(0)]);
    let page = read(&case.join("case.html"));
    assert!(
        page.contains("in round 1, Lindqvist – Vance, at move 31, seen at 2025-01-02 08:41 UTC")
    );
    stdout_of(&mut hall.report(&[]));
    for (file, text) in contents(&hall.path("out")) {
        assert!(!text.contains("HIDDEN"), "{file}");
    }
    assert_eq!(
        hall.watch
            .json("/api/v1/log")
            .to_string()
            .matches("HIDDEN")
            .count(),
        4
    );
}

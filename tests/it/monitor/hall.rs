//! Slips that are easily made in a busy hall.

use fairwatch_core::event::{Action, ActionError, GameState, present_game};
use fairwatch_model::Level;
use serde_json::json;

use super::{HALL, RELAY, Rig};
use crate::support::made_up::{Event, name};

fn merge(rig: &mut Rig, player: &str, into: &str) -> Result<(), ActionError> {
    let [player_id, into] = [player, into].map(|it| rig.player(it).id.clone());
    rig.act(Action::Merge { player_id, into })
}

fn note_absence(rig: &mut Rig) -> Result<(), ActionError> {
    let id = rig.player(&name(0)).id.clone();
    let note = json!({ "kind": "observe", "what": "absence", "player_id": id });
    rig.act(serde_json::from_value(note).unwrap())
}

#[test]
fn two_who_played_at_once_are_not_merged_but_two_relays_spellings_are() {
    let event = Event::new(4, 1, 0);
    let mut rig = Rig::loaded(&event);
    let refusal = merge(&mut rig, &name(0), &name(1)).unwrap_err().to_string();
    assert!(
        refusal.contains("different games in one round"),
        "{refusal}"
    );

    let game = &event.games[0];
    let mut rig = Rig::new(&event);
    rig.send(HALL, game.pgn_at(11));
    rig.send(RELAY, game.between("Holt, Ina", "Marsh, Per").pgn_at(11));
    merge(&mut rig, "Holt, Ina", game.tag("White")).unwrap();
}

#[test]
fn a_player_is_at_the_game_in_play_until_the_round_of_their_next_pairing_begins() {
    use GameState::{Ended, InPlay, Paired, Silent};
    for (states, reached, expected) in [
        ([InPlay, Paired, Paired], 1, Some(0)),
        ([InPlay, Paired, Paired], 2, Some(1)),
        ([Ended, Paired, Paired], 1, Some(1)),
        ([Silent, Paired, Paired], 3, Some(2)),
        ([Ended, Paired, Paired], 4, None),
        ([Ended, Paired, InPlay], 3, Some(2)),
        ([Paired, Paired, Paired], 0, Some(0)),
    ] {
        let games = Vec::from_iter((1..).map(Some).zip(states));
        let present = present_game(&games, |at| states[at] != Paired, reached);
        assert_eq!(present, expected, "{states:?} in round {reached}");
    }
}

#[test]
fn an_absence_goes_to_the_new_rounds_board_and_is_noted_once() {
    let event = Event::new(4, 2, 0);
    let (mut rig, games) = (Rig::new(&event), &event.games);
    for (game, plies) in [(0, 80), (2, 0), (3, 2)] {
        rig.send(HALL, games[game].pgn_at(plies));
    }
    note_absence(&mut rig).unwrap();
    let due = rig.player(&name(0)).player_games[1].game_id.clone();
    let noted = json!(rig.view().log[0].action);
    assert_eq!(
        (&noted["game_id"], &noted["move"]),
        (&json!(due), &json!(1))
    );

    let mut rig = rig.restarted(&event);
    assert!(
        note_absence(&mut rig)
            .unwrap_err()
            .to_string()
            .contains("noted already")
    );
    rig.act(Action::undo(1)).unwrap();
    note_absence(&mut rig).unwrap();
}

#[test]
fn an_acknowledgement_returns_with_the_level_when_a_correction_is_undone() {
    let event = Event::of_length(2, 1, 1, 120);
    for is_retracted in [false, true] {
        let mut rig = Rig::loaded(&event);
        let alert = rig.view().alerts[0].clone();
        let game_id = rig.player(&name(0)).player_games[0].game_id.clone();
        let correction = match is_retracted {
            true => json!({ "kind": "exclude", "game_id": game_id }),
            false => json!({ "kind": "set_rating", "player_id": alert.player_id, "rating": 2200 }),
        };
        for action in [
            json!({ "kind": "acknowledge", "alert_id": alert.id }),
            correction,
        ] {
            rig.act(serde_json::from_value(action).unwrap()).unwrap();
        }
        let level = rig.player(&name(0)).level;
        assert!(
            level < alert.level && is_retracted == (level == Level::None),
            "{level} after {}",
            alert.level
        );
        let mut rig = rig.restarted(&event);
        rig.act(Action::undo(2)).unwrap();
        let again = rig.view().alerts[0].clone();
        assert_eq!(
            (again.level, again.acknowledged.is_some()),
            (alert.level, true)
        );
    }
}

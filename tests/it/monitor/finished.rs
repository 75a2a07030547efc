//! A finished game outlasts whatever its source sends afterwards.

use super::{HALL, Rig};
use crate::support::made_up::{Event, Game, name};

fn lengths(rig: &mut Rig) -> Vec<usize> {
    let games = rig.view().games;
    let mut lengths: Vec<_> = games.values().map(|game| game.game.plies.len()).collect();
    lengths.sort_unstable();
    lengths
}

#[test]
fn a_board_that_is_reset_erases_nothing_and_retracts_nothing() {
    let mut event = Event::new(2, 2, 1);
    let linked = event.games[1].with("GameURL", "https://relay.example/Game0001");
    for game in [event.games[1].clone(), linked] {
        let knockabout = event.detour(&game, 0, 6);
        let mut rig = Rig::new(&event);
        rig.load(HALL, [&event.games[0], &game]);
        let (before, announced) = (rig.player(&name(0)), rig.changes());
        rig.send(HALL, game.pgn_at(0));
        assert_eq!(rig.problems(), ["game_shortened"]);
        rig.send(HALL, knockabout.pgn_at(6));
        assert_eq!(rig.problems(), ["tags_reused"]);
        assert_eq!(rig.changes(), announced);

        let mut rig = rig.restarted(&event);
        assert_eq!(lengths(&mut rig), [6, 80, 80]);
        let after = rig.player(&name(0));
        assert_eq!((after.figures, after.level), (before.figures, before.level));
    }
}

#[test]
fn a_match_that_comes_one_game_at_a_time_under_one_round_keeps_every_game() {
    let mut event = Event::new(2, 4, 1);
    // The third game repeats the opening of the first, at another pace.
    let opening = event.games[0].clone();
    event.games[2] = event.detour(&opening, 10, 80);
    let one_day = |game: &Game| game.with("Round", "1").with("Date", "2025.01.02");
    let games: Vec<Game> = event.games.iter().map(one_day).collect();
    event.games[2] = event.games[2].with("Round", "3").with("Date", "2025.01.04");
    let clean = Rig::loaded(&event).player(&name(0));
    for is_live in [true, false] {
        let mut rig = Rig::new(&event);
        for game in &games {
            match is_live {
                true => rig.play(game),
                false => rig.load(HALL, [game]),
            }
        }
        assert_eq!(lengths(&mut rig), [80; 4]);
        let player = rig.player(&name(0));
        assert_eq!((player.figures, player.level), (clean.figures, clean.level));
    }
}

#[test]
fn a_restart_on_a_half_written_file_changes_no_figure() {
    let event = Event::new(2, 2, 1);
    let (mut rig, whole) = (Rig::loaded(&event), event.games[1].pgn());
    let before = rig.standings();
    rig = rig.restarted(&event);
    let first_move = whole.find("1. ").unwrap() + 6;
    for length in (first_move..whole.trim_end().len()).step_by(23) {
        rig.send(HALL, whole[..length].to_owned());
        assert_eq!(rig.standings()["players"], before["players"], "{length}");
    }
    rig.send(HALL, whole);
    assert_eq!(rig.standings(), before);
}

#[test]
fn a_source_may_still_correct_a_finished_game_and_what_it_said_before_is_kept() {
    let mut event = Event::new(2, 1, 0);
    let right = event.games[0].clone();
    let wrong = event.detour(&right, 50, 84);
    let mut rig = Rig::new(&event);
    rig.load(HALL, [&wrong]);
    rig.load(HALL, [&right]);
    assert_eq!(rig.standings(), Rig::loaded(&event).standings());

    let mut rig = rig.restarted(&event);
    let id = rig.view().games.keys().next().unwrap().clone();
    let received = rig.monitor.event.received(&id);
    let texts: Vec<&str> = received.map(|update| &*update.pgn).collect();
    assert_eq!(texts, [wrong.pgn(), right.pgn()]);
}

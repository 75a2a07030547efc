//! Who is who, and which rating a game is judged at.

use fairwatch::runtime::ListFile;

use super::{HALL, Rig};
use crate::support::made_up::{Event, name};

/// One game for each `(name, FIDE id)`, in a round of its own, against the same opponent.
fn with_white_players(spellings: &[(&str, &str)]) -> Rig {
    let event = Event::new(2, spellings.len(), 0);
    let mut rig = Rig::new(&event);
    for (game, (white, id)) in event.games.iter().zip(spellings) {
        rig.load(
            HALL,
            [&game.between(white, "Zed, Zoe").with("WhiteFideId", id)],
        );
    }
    rig
}

fn add_list(rig: &mut Rig, csv: &str) {
    let file = ListFile::Uploaded {
        name: "players.csv".into(),
        bytes: csv.as_bytes().to_vec().into(),
    };
    rig.monitor.handle_list(file.read(&[]).unwrap());
    rig.settle();
}

#[test]
fn spellings_of_one_name_and_bearers_of_one_id_are_one_player() {
    let mut rig = with_white_players(&[
        ("Müller, Jörg", ""),
        ("Joerg Mueller", "123456"),
        ("Muller, J.", ""),
        ("Maier, Jo", "123456"),
    ]);
    assert_eq!(rig.names(), ["Joerg Mueller", "Zed, Zoe"]);
    let player = rig.player("Joerg Mueller");
    assert_eq!((player.games, player.fide_id), (4, Some(123_456)));
}

#[test]
fn namesakes_with_their_own_ids_are_two_players() {
    let mut rig = with_white_players(&[
        ("Smith, Jo", "111111"),
        ("Smith, Jo", "222222"),
        ("Smith, Jo", ""),
    ]);
    assert_eq!(
        rig.names(),
        ["Smith, Jo", "Smith, Jo", "Smith, Jo", "Zed, Zoe"]
    );
    assert_eq!(rig.problems(), ["ambiguous_player"]);
}

#[test]
fn a_rating_in_place_of_the_fide_id_makes_no_second_player() {
    let mut rig = with_white_players(&[("Smith, Jo", "111111"), ("Smith, Jo", "1800")]);
    assert_eq!(rig.player("Smith, Jo").games, 2);
}

#[test]
fn an_initial_is_never_a_guess_between_two_players() {
    for order in [[0, 1, 2], [1, 0, 2], [1, 2, 0]] {
        let names = order.map(|index| (["Smith, J.", "Smith, John", "Smith, Jane"][index], ""));
        let mut rig = with_white_players(&names);
        assert_eq!(
            rig.names(),
            ["Smith, J.", "Smith, Jane", "Smith, John", "Zed, Zoe"]
        );
        assert_eq!(rig.problems(), ["ambiguous_player"]);
    }
}

#[test]
fn names_on_two_boards_of_one_round_are_two_players() {
    let event = Event::new(4, 1, 0);
    let mut rig = Rig::new(&event);
    rig.load(
        HALL,
        &[
            event.games[0].with("White", "Smith, J."),
            event.games[1].with("White", "Smith, John"),
        ],
    );
    assert_eq!(rig.names().len(), 4);
}

#[test]
fn an_id_outlives_a_fuller_name_a_late_fide_id_and_a_restart() {
    let event = Event::new(2, 2, 0);
    let mut rig = Rig::new(&event);
    rig.load(HALL, [&event.games[0].with("Black", "Vance, A.")]);
    let id = rig.player("Vance, A.").id.clone();
    rig.load(
        HALL,
        &[
            event.games[0].with("BlackFideId", "123456"),
            event.games[1].clone(),
        ],
    );
    assert_eq!(rig.player(&name(0)).id, id);
    assert_eq!(rig.restarted(&event).player(&name(0)).id, id);
}

#[test]
fn a_new_list_rates_the_unrated_and_leaves_rated_games_as_they_were() {
    let mut event = Event::new(2, 2, 0);
    event.games = event
        .games
        .iter()
        .map(|game| game.without("WhiteElo").without("BlackElo"))
        .collect();
    let mut rig = Rig::new(&event);
    rig.load(HALL, &event.games[..1]);
    let unrated = rig.player(&name(0)).figures;
    assert!(unrated.ipr.is_some() && unrated.roi.is_none());

    add_list(&mut rig, "Name;Rating\nVance, Ada;2000\nQuill, Lio;1700\n");
    let rated = rig.player(&name(0)).figures;
    assert!(rated.roi.is_some() && rated.ipr == unrated.ipr);
    assert_eq!(rig.view().unseen[0].name, "Quill, Lio");

    add_list(&mut rig, "Name;Rating\nVance, Ada;2100\n");
    assert_eq!(
        (rig.player(&name(0)).figures, rig.problems()),
        (rated, vec!["rating_changed"])
    );
    rig.load(HALL, &event.games[1..]);
    let standings = rig.standings();
    let mut rig = rig.restarted(&event);
    let ratings: Vec<_> = rig
        .player(&name(0))
        .appearances
        .iter()
        .map(|game| game.rating_used)
        .collect();
    assert_eq!(
        (ratings, rig.standings()),
        (vec![Some(2000), Some(2100)], standings)
    );
}

#[test]
fn one_name_at_two_boards_of_a_round_is_pointed_out() {
    let event = Event::new(4, 1, 0);
    let mut rig = Rig::loaded(&event);
    assert!(rig.problems().is_empty());
    rig = Rig::new(&event);
    let namesake = event.games[1].with("White", event.games[0].tag("White"));
    rig.load(HALL, [&event.games[0], &namesake]);
    assert_eq!(rig.problems(), ["ambiguous_player"]);
}

//! What is announced, and when.

use std::sync::Arc;

use fairwatch_core::alerts::{AlertState, Announcement};
use fairwatch_core::event::Action;
use fairwatch_core::judges::{JobChange, Judge, Judges};
use fairwatch_core::screening::{Thresholds, signals};
use fairwatch_model::Book;
use fairwatch_model::analysis::{
    Library, Priority, Profile, Record, Score, SearchDepth, SearchResult,
};
use fairwatch_model::{Level, Model};

use super::{HALL, Rig};
use crate::support::made_up::{ENGINE, Event, Game, name};

/// Plays the workers' part until nothing is asked for.
fn analyse_all(rig: &mut Rig, event: &Event) {
    loop {
        let jobs = rig.monitor.poll_jobs(ENGINE);
        if jobs.is_empty() {
            return;
        }
        for change in jobs {
            if let JobChange::Submit(job) = change {
                rig.monitor
                    .handle_record(event.records[&job.fen.key()].clone());
                rig.settle();
            }
        }
    }
}

#[test]
fn each_change_of_level_is_announced_once_and_a_restart_adds_none() {
    let event = Event::new(2, 4, 1);
    let mut rig = Rig::new(&event);
    event.games.iter().for_each(|game| rig.play(game));
    let alert = rig.view().alerts[0].clone();
    assert_eq!(
        (alert.level, &alert.player_id),
        (Level::Red, &rig.player(&name(0)).id)
    );
    assert_eq!(alert.player_name, name(0));
    let stored = serde_json::to_string(&rig.stored_alerts).unwrap();
    assert!(!stored.contains(&name(0)), "{stored}");
    assert_eq!(rig.changes().len(), alert.history.len());
    assert!(alert.history.len() > 1 && rig.changes()[0].starts_with("raised"));
    for (before, change) in alert.history.iter().zip(&alert.history[1..]) {
        assert_eq!(
            (change.previous_level, change.sequence),
            (before.level, before.sequence + 1)
        );
        assert_ne!(change.level, before.level);
    }

    let standings = rig.standings();
    assert_eq!(standings, Rig::loaded(&event).standings());
    let mut rig = rig.restarted(&event);
    rig.load(HALL, &event.games);
    assert_eq!(
        (rig.standings(), rig.view().alerts, rig.announced),
        (standings, vec![alert], vec![])
    );
}

#[test]
fn a_correction_retracts_an_alert_and_later_play_clears_one() {
    let mut event = Event::new(2, 22, 1);
    let games = event.games.clone();
    let honest: Vec<Game> = games
        .iter()
        .map(|game| event.detour(game, 14, 80))
        .collect();

    let mut rig = Rig::new(&event);
    rig.load(HALL, &games[..2]);
    rig.load(HALL, &honest[..2]);
    assert_eq!(rig.changes()[1..], ["retracted none"]);
    assert_eq!(rig.player(&name(0)).peak_level, Level::None);

    let mut rig = Rig::new(&event);
    rig.load(HALL, &games[..1]);
    honest[1..].iter().for_each(|game| rig.load(HALL, [game]));
    assert_eq!(rig.view().alerts[0].state, AlertState::Cleared);
    assert_ne!(rig.player(&name(0)).peak_level, Level::None);
}

#[test]
fn an_alert_stands_for_as_long_as_a_corrected_game_waits_for_analysis() {
    let mut event = Event::new(2, 5, 1);
    let first = event.games[0].clone();
    let corrected = event.detour(&first, 20, 80);
    let mut rig = Rig::unanalysed();
    rig.load(HALL, &event.games);
    analyse_all(&mut rig, &event);
    rig.load(HALL, [&corrected]);
    rig.wait(7_200);
    assert_eq!(rig.view().alerts[0].level, Level::Red);
    assert_eq!(rig.player(&name(0)).level, Level::Red);
    analyse_all(&mut rig, &event);
    assert_eq!(
        (rig.player(&name(0)).level, rig.changes()),
        (Level::Red, vec!["raised red".to_owned()])
    );
}

#[test]
fn old_rounds_with_many_alerts_give_one_summary_and_with_few_give_each() {
    let summaries = |rig: &Rig| -> Vec<usize> {
        let sizes = rig
            .announced
            .iter()
            .filter_map(|announcement| match announcement {
                Announcement::Summary { alerts, .. } => Some(alerts.len()),
                _ => None,
            });
        sizes.collect()
    };
    let mut few = Rig::loaded(&Event::new(4, 2, 2));
    few.wait(60);
    assert_eq!((few.changes().len(), few.announced.len()), (2, 2));

    let event = Event::new(12, 2, 12);
    let many = Rig::loaded(&event);
    assert!(many.announced.is_empty());
    let mut many = many.restarted(&event);
    many.wait(60);
    assert_eq!((summaries(&many), many.announced.len()), (vec![12], 1));
}

#[test]
fn the_ends_of_a_watched_players_game_and_of_a_round_are_announced() {
    let event = Event::new(4, 2, 0);
    let mut rig = Rig::new(&event);
    rig.load(HALL, &event.games[..2]);
    let player_id = rig.player(&name(0)).id.clone();
    rig.act(Action::Watch {
        player_id,
        on: true,
    })
    .unwrap();
    event.games[2..]
        .iter()
        .for_each(|game| rig.send(HALL, game.pgn_at(9)));
    rig.load(HALL, &event.games[2..3]);
    assert!(matches!(
        rig.announced[..],
        [Announcement::GameEnded { watched: true, .. }]
    ));
    rig.load(HALL, &event.games[3..]);
    assert!(matches!(
        rig.announced[1..],
        [Announcement::RoundFinished {
            round: 2,
            games: 2,
            ..
        }]
    ));
}

#[test]
fn a_field_is_corrected_from_completed_rounds_only() {
    let event = Event::new(8, 3, 0);
    let mut rig = Rig::new(&event);
    rig.load(HALL, &event.games[..8]);
    assert_eq!(rig.view().standings.model.field_correction, None);
    event.games[8..]
        .iter()
        .for_each(|game| rig.send(HALL, game.pgn_at(60)));
    assert!(rig.view().standings.model.field_correction.is_some());
    rig.load(HALL, &event.games[8..]);
    assert_eq!(rig.standings(), Rig::loaded(&event).standings());
}

#[test]
fn a_marginal_alert_waits_for_the_fields_correction() {
    // Everyone plays like an engine, so the correction takes something off.
    let mut event = Event::new(8, 3, 8);
    // A slow start puts the highest ROI into the last round, which is the first with a field.
    event.replay(0, |ply| ply >= 40);
    event.games[1] = event.detour(&event.games[1].clone(), 70, 80);
    // At a low rating, the room for a junior's lag would keep the counted ROI from rising to the end.
    for game in &mut event.games {
        *game = game.with("WhiteElo", "2500").with("BlackElo", "2500");
    }
    let reached = |rig: &mut Rig| {
        let after = rig
            .player(&name(0))
            .player_games
            .last()
            .unwrap()
            .after
            .clone();
        after.signal(&signals::ROI).unwrap().counted
    };
    let uncorrected = {
        let mut rig = Rig::new(&event);
        rig.load(HALL, event.games.iter().step_by(4));
        reached(&mut rig)
    };
    let corrected = reached(&mut Rig::loaded(&event));
    assert!(corrected < uncorrected - 0.3, "{corrected} {uncorrected}");
    let mut rig = Rig::with_thresholds(Thresholds {
        amber_roi: uncorrected - 0.2,
        orange_roi: 99.0,
        red_roi: 99.0,
        amber_evidence: 1e99,
        orange_evidence: 1e99,
        red_evidence: 1e99,
        ..Thresholds::default()
    });
    let mut late = event.records.clone();
    event.forget(1, 78..79);
    late.retain(|key, _| !event.records.contains_key(key));
    for record in event.records.into_values() {
        rig.monitor.handle_record(record);
    }
    let (live, over) = (&event.games[8], &event.games[..8]);
    rig.load(HALL, over);
    rig.send(HALL, live.pgn_at(2));
    rig.send(HALL, live.pgn());
    rig.wait(300);
    assert_eq!(rig.player(&name(0)).level, Level::Amber);

    for record in late.into_values() {
        rig.monitor.handle_record(record);
    }
    rig.wait(3_600);
    let player = rig.player(&name(0));
    assert_eq!(player.peak_level, Level::None);
    assert!(
        rig.view()
            .alerts
            .iter()
            .all(|alert| alert.player_id != player.id)
    );
}

#[test]
fn a_flagged_player_gets_a_second_opinion_that_moves_nothing_else() {
    let event = Event::new(2, 3, 1);
    let judge = Judge::built_in(Some(ENGINE.to_owned()), SearchDepth::Fast);
    let second = Judge::second_opinion(Arc::new(Model {
        judge: SearchDepth::Thorough,
        ..(*judge.model).clone()
    }));
    let judges = Judges::new(
        vec![judge, second],
        Book::default(),
        Library::default(),
        true,
    );
    let mut rig = Rig::with_judges(judges);
    event
        .records
        .values()
        .for_each(|record| assert!(rig.monitor.handle_record(record.clone())));
    rig.load(HALL, &event.games);
    let (standings, announced) = (rig.standings(), rig.announced.clone());
    assert_eq!(standings["pending_positions"], 0);
    assert_eq!(rig.player(&name(0)).second_opinions[0].agrees, None);
    assert_eq!(rig.player(&name(1)).second_opinions, []);

    // The deeper search prefers another move everywhere, and finds the played one a mistake.
    while rig.player(&name(0)).second_opinions[0].pending_positions > 0 {
        for change in rig.monitor.poll_jobs(ENGINE) {
            let JobChange::Submit(job) = change else {
                continue;
            };
            assert_eq!(
                (job.priority, job.profile),
                (Priority::SecondOpinion, Profile::THOROUGH)
            );
            let record = event.records[&job.fen.key()].clone();
            let SearchResult::Standard { top, .. } = &record.result else {
                unreachable!()
            };
            let mut deep = *top.last().unwrap();
            deep.1 = Score::from_centipawns(50);
            rig.monitor.handle_record(Record {
                result: SearchResult::Depth { depth: 18, deep },
                ..record
            });
        }
        rig.settle();
    }
    let player = rig.player(&name(0));
    let second = &player.second_opinions[0];
    assert_eq!(player.figures.t1, Some(1.0));
    assert!(second.figures.t1 < Some(0.1) && second.figures.roi < Some(50.0));
    assert_eq!(second.agrees, Some(second.level > Level::None));
    assert_eq!((rig.standings(), rig.announced), (standings, announced));
}

#[test]
fn a_retracted_alert_names_a_player_who_is_gone_also_after_a_restart() {
    let event = Event::new(2, 4, 1);
    let mut rig = Rig::loaded(&event);
    let (source, with_games) = (HALL.to_owned(), true);
    rig.act(Action::RemoveSource {
        name: source,
        with_games,
    })
    .unwrap();
    let alerts = rig.view().alerts;
    assert_eq!(
        (alerts[0].state, &alerts[0].player_name),
        (AlertState::Retracted, &name(0))
    );
    assert_eq!(rig.restarted(&event).view().alerts, alerts);
}

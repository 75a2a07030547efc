//! Takes one player's inputs out of a monitor.

use anyhow::{Context, ensure};
use jiff::Timestamp;

use super::inputs::{
    Case, CaseGame, CasePly, Inputs, IssuedAlert, MOST_GAMES, Player, SetAside, VERSION,
};
use super::period::{Dispute, event_name};
use crate::analysis::{AnalysisFen, JobId, Judge, Library, Record};
use crate::game::{Game, PgnWriter};
use crate::model::{Book, Exemption, Model, Turn};
use crate::monitor::{EventView, Monitor, PlayerId};
use crate::report::round::identified;
use crate::report::stage::{Outing, Stage};

/// What a case file is to be about.
#[derive(Debug)]
pub struct Request {
    pub player_id: PlayerId,
    /// Later games are listed as left out.
    pub through_round: Option<u32>,
    pub dispute: Dispute,
    /// The monitor is a data folder's, rather than one built from files.
    pub was_live: bool,
}

/// The case is not numbered yet.
pub fn inputs(monitor: &Monitor, view: &EventView, request: &Request) -> anyhow::Result<Inputs> {
    let stage = Stage {
        view,
        round: request.through_round,
    };
    let player = view
        .player(request.player_id.as_str())
        .context("there is no such player")?;
    let info = &view.standings.model;
    let (engine, judge) = info
        .engine
        .clone()
        .zip(info.judge)
        .context("no game has been analysed yet")?;

    let outings: Vec<Outing> = stage.pairings(player).collect();
    ensure!(
        outings.len() <= MOST_GAMES,
        "a case file holds at most {MOST_GAMES} games"
    );
    let mut games: Vec<CaseGame> = outings
        .iter()
        .map(|&one| case_game(stage, one, monitor.book()))
        .collect();
    mark_periods(&mut games, &outings, &request.dispute)?;
    let counted = || {
        outings
            .iter()
            .filter(|one| omission(stage, **one).is_none())
    };
    let shown = outings
        .iter()
        .filter(|one| one.game.ended && stage.covers(one.game));
    let snapshots = shown.flat_map(|one| monitor.received(&one.game.id));
    let second_opinion = player
        .second_opinion
        .as_ref()
        .filter(|_| stage.round.is_none());
    let alerts = stage.alerts().into_iter();
    let alerts = alerts.filter(|(alert, _)| *stage.view.present_id(&alert.player_id) == player.id);
    let log = stage
        .log()
        .into_iter()
        .filter(|entry| stage.view.concerns(entry, &player.id));

    Ok(Inputs {
        records: records(counted(), monitor, &engine, judge),
        received: snapshots
            .map(|update| format!("{}\n\n", update.pgn.trim()))
            .collect(),
        model: Model::clone(&view.model),
        case: Case {
            version: VERSION,
            number: 0,
            made_at: Timestamp::now(),
            made_by: env!("CARGO_PKG_VERSION").into(),
            was_live: request.was_live,
            through_round: request.through_round,
            player: Player {
                id: player.id.clone(),
                name: player.name.clone(),
                fide_id: player.fide_id,
            },
            engine,
            judge,
            model_id: view.model.id.clone(),
            model_notice: info.notice.clone(),
            thresholds: view.thresholds,
            base_rate: view.base_rate,
            second_opinion: second_opinion.map(serde_json::to_value).transpose()?,
            alerts: alerts
                .map(|(alert, history)| IssuedAlert {
                    id: alert.id.clone(),
                    history,
                })
                .collect(),
            log: log.cloned().collect(),
            games,
        },
    })
}

fn omission(stage: Stage<'_>, outing: Outing<'_>) -> Option<&'static str> {
    if !stage.covers(outing.game) {
        Some("it is outside the rounds asked for")
    } else if !outing.game.game.scorable {
        Some("it cannot be scored")
    } else if !outing.has_moves() {
        Some("no moves are on record")
    } else if !outing.game.ended {
        Some("it has not ended")
    } else {
        None
    }
}

fn case_game(stage: Stage<'_>, outing: Outing<'_>, book: &Book) -> CaseGame {
    let game = identified(outing.game);
    let omitted = omission(stage, outing);
    let turns = game.plies.iter().zip(game.sans()).zip(game.positions());
    let plies = turns.enumerate().map(|(index, ((ply, san), position))| {
        let turn = Turn {
            game: &game,
            index,
            position: &position,
        };
        let set_aside = match turn.exemption(book) {
            _ if game.mover(index) != outing.color => None,
            Some(Exemption::Book) => Some(SetAside::Book),
            _ => outing
                .game
                .excluded
                .contains(&index)
                .then_some(SetAside::Excluded),
        };
        CasePly {
            san: san.to_string(),
            clock: ply.clock,
            time_left: ply.time_left,
            time_spent: ply.time_spent,
            set_aside,
        }
    });
    CaseGame {
        tags: PgnWriter::with_tags_of(&game).finish(game.result),
        event: event_name(&game).to_owned(),
        plays_white: outing.color.is_white(),
        rating: outing.seat().rating_used,
        opponent_rating: outing.opponent().rating_used,
        pace: game.pace[outing.color],
        age: outing.appearance.allowance.age,
        field_shift: outing.appearance.allowance.field,
        period: None,
        omitted: omitted.map(str::to_owned),
        repairs: game
            .repairs
            .iter()
            .map(|repair| repair.message.clone())
            .collect(),
        plies: if omitted.is_none() {
            plies.collect()
        } else {
            Vec::new()
        },
    }
}

fn mark_periods(
    games: &mut [CaseGame],
    outings: &[Outing<'_>],
    dispute: &Dispute,
) -> anyhow::Result<()> {
    if !dispute.is_given() {
        return Ok(());
    }
    let played: Vec<&Game> = outings.iter().map(|one| &*one.game.game).collect();
    dispute.check(&played)?;
    for (game, period) in games.iter_mut().zip(dispute.periods(&played)) {
        game.period = Some(period);
    }
    Ok(())
}

/// The analysis before and after each of the player's moves that can count, and no other.
fn records<'a>(
    outings: impl Iterator<Item = &'a Outing<'a>>,
    monitor: &Monitor,
    engine: &str,
    judge: Judge,
) -> Vec<Record> {
    let mut kept = Library::default();
    let mut records = Vec::new();
    for outing in outings {
        let game = &*outing.game.game;
        let positions: Vec<_> = game.positions().collect();
        let counting = positions.windows(2).enumerate().filter(|&(index, pair)| {
            let turn = Turn {
                game,
                index,
                position: &pair[0],
            };
            game.mover(index) == outing.color && turn.exemption(monitor.book()).is_none()
        });
        for fen in counting.flat_map(|(_, pair)| pair).map(AnalysisFen::of) {
            let key = fen.key();
            while monitor.library().has(key, judge)
                && let Err(profile) = kept.evaluation(key, judge)
                && let Some(findings) = monitor.library().findings(JobId { key, profile })
                && kept.insert(key, findings.clone())
            {
                let (engine, fen) = (engine.to_owned(), Some(fen.clone()));
                records.push(Record {
                    engine,
                    key,
                    fen,
                    findings,
                });
            }
        }
    }
    records
}

//! Writing each round's report when it is due, and again when something in it changes.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use tokio::task::spawn_blocking;
use tokio_util::sync::CancellationToken;

use super::Reports;
use super::at_round::EventAtRound;
use crate::monitor::{EventView, GameView};
use crate::notify::{News, ReportWritten};
use crate::runtime::{Handle, View};
use crate::store::folder::REPORTS;

/// A report is written once it has been due and unchanged for two looks in a row, so that a file
/// that arrives in pieces does not give a report for each piece.
const LOOK_INTERVAL: Duration = Duration::from_secs(1);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(30);

/// A round, or `None` for the event.
type Subject = Option<u32>;

/// Runs until the shutdown. The work is done on a thread of its own, from an immutable view.
pub async fn write_as_rounds_end(handle: Handle, reports: Reports, shutdown: CancellationToken) {
    if !reports.config.automatic {
        return;
    }
    let mut written: HashMap<Subject, u64> = HashMap::new();
    let mut last_look = Vec::new();
    let mut pause = LOOK_INTERVAL;
    while shutdown
        .run_until_cancelled(tokio::time::sleep(pause))
        .await
        .is_some()
    {
        pause = LOOK_INTERVAL;
        let view = handle.view();
        let mut wanted = due(&view);
        wanted.retain(|(subject, state)| written.get(subject) != Some(state));
        let previous = std::mem::replace(&mut last_look, wanted.clone());
        wanted.retain(|one| previous.contains(one));

        let mut batch = Batch::default();
        for (subject, state) in wanted {
            if shutdown.is_cancelled() {
                break;
            }
            let (reports, view) = (reports.clone(), view.clone());
            let writing = spawn_blocking(move || reports.write(&view, subject)).await;
            match writing.unwrap_or_else(|panic| Err(panic.into())) {
                Ok(outcome) => {
                    written.insert(subject, state);
                    batch.new.extend(subject.filter(|_| outcome.is_new));
                    batch
                        .corrected
                        .extend(subject.filter(|_| outcome.is_corrected));
                }
                Err(error) => {
                    tracing::error!(
                        "a report could not be written, and will be tried again: {error:#}"
                    );
                    pause = PAUSE_AFTER_FAILURE;
                }
            }
        }
        batch.announce(&handle).await;
    }
}

/// Rounds whose reports were written in one go. They are announced together.
#[derive(Default)]
struct Batch {
    new: Vec<u32>,
    corrected: Vec<u32>,
}

impl Batch {
    async fn announce(self, handle: &Handle) {
        for (rounds, rewritten) in [(self.corrected, true), (self.new, false)] {
            let Some(&round) = rounds.last() else {
                continue;
            };
            let path = format!("{REPORTS}/{}.html", Reports::stem(Some(round)));
            tracing::info!("wrote the report of round {round}: {path} in the data folder");
            let news = News::ReportWritten(ReportWritten {
                round,
                rounds,
                path,
                rewritten,
            });
            if let Err(error) = handle.announce(news).await {
                tracing::warn!("the report of round {round} was not announced: {error}");
            }
        }
    }
}

/// The reports that can be written, each with a fingerprint of what it rests on.
fn due(view: &View) -> Vec<(Subject, u64)> {
    let mut latest_round = HashMap::new();
    for game in view
        .games
        .values()
        .filter(|game| !game.game.plies.is_empty())
    {
        let latest = latest_round
            .entry(&game.whereabouts.section)
            .or_insert(None);
        *latest = game.whereabouts.round.max(*latest);
    }
    // A game that never gets a result must not hold up its round's report.
    let is_settled = |game: &GameView| match game.is_in_play() {
        true => {
            let place = &game.whereabouts;
            view.health.stalled_boards.contains(&game.id)
                || place.round.is_some() && place.round < latest_round[&place.section]
        }
        false => game.awaiting_analysis == 0,
    };
    let rounds = view
        .rounds
        .iter()
        .filter(|round| round.games > round.in_play);
    let event = view.games.values().any(|game| game.ended).then_some(None);
    let subjects = rounds.map(|round| Some(round.number)).chain(event);
    subjects
        .map(|round| EventAtRound { view, round })
        .filter(|at_round| at_round.games().all(is_settled))
        .map(|at_round| (at_round.round, fingerprint(at_round)))
        .collect()
}

fn fingerprint(at_round: EventAtRound<'_>) -> u64 {
    let EventView {
        name,
        rounds,
        unseen,
        standings,
        ..
    } = at_round.view;
    let mut hasher = DefaultHasher::new();
    let covered = rounds
        .iter()
        .filter(|one| at_round.round.is_none_or(|last| one.number <= last));
    for round in covered {
        (round.number, round.revision, round.in_play).hash(&mut hasher);
    }
    for (alert, history) in at_round.alerts() {
        (&alert.id, history.len()).hash(&mut hasher);
    }
    at_round
        .log()
        .iter()
        .for_each(|entry| entry.id.hash(&mut hasher));
    for entrant in unseen.iter() {
        (&entrant.name, entrant.results.len()).hash(&mut hasher);
    }
    (name, &standings.model.id).hash(&mut hasher);
    if at_round.round.is_none() {
        (standings.games, standings.problems.len()).hash(&mut hasher);
        for player in &standings.players {
            player.figures.roi.map(f64::to_bits).hash(&mut hasher);
            player
                .second_opinions
                .iter()
                .for_each(|it| it.agrees.hash(&mut hasher));
        }
    }
    hasher.finish()
}

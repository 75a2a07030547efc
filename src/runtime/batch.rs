//! The same monitor on finished games, with no store and no server.

use std::time::Duration;

use jiff::Timestamp;

use super::{ListFile, Preloaded, configured, judge};
use crate::analysis::Judge;
use crate::config::Config;
use crate::game::GameUpdate;
use crate::monitor::Monitor;
use crate::queue::{Outcome, Queue};

/// With no judge named, the thorough one is taken if it would be done within this time.
const THOROUGH_WITHIN: Duration = Duration::from_secs(120);

/// Gives the settled monitor, once all has been analysed that can be. The updates' sources are
/// trusted in order of appearance. `progress` hears the searches done, and those still to do.
pub async fn screen(
    updates: Vec<GameUpdate>,
    config: &Config,
    progress: impl FnMut(usize, usize),
) -> anyhow::Result<Monitor> {
    let own = judge::own_model(config)?;
    let preloaded = Preloaded::read(&config.analysis.records)?;
    let allowed = preloaded.allowed_judge();
    let Preloaded {
        engine, library, ..
    } = preloaded;
    let judge = judge::configured_judge(config, own.as_ref()).or(allowed);
    let judging = judge::judging(engine, judge.unwrap_or(Judge::Fast), own.clone());

    let mut sources: Vec<String> = updates.iter().map(|update| update.source.clone()).collect();
    sources.dedup();
    let (settings, (book, _)) = (
        configured::settings(config, sources),
        configured::read_book(config)?,
    );
    let queue = Queue::open(&config.analysis, &config.nats).await?;
    let mut monitor = Monitor::new(settings, judging, book, library, queue.has_workers());
    // One moment for the whole run: nothing in a batch depends on how long it takes.
    let now = Timestamp::now();
    monitor.handle_updates(updates, now);
    drop(monitor.poll_journal());
    if let Some(path) = &config.event.players {
        monitor.handle_list(ListFile::OnDisk(path.clone()).read(&monitor.seats(0))?);
    }
    monitor.settle(now);

    if queue.has_workers() && monitor.pending_positions() > 0 {
        match monitor.judging().engine.clone() {
            Some(engine) => queue.require_engine(&engine),
            None => {
                let (engine, judge) =
                    name_judge(&queue, judge, monitor.pending_positions()).await?;
                monitor.handle_judging(judge::judging(Some(engine), judge, own));
            }
        }
        analyse(&mut monitor, &queue, now, progress).await?;
    }
    queue.close().await;
    Ok(monitor)
}

async fn analyse(
    monitor: &mut Monitor,
    queue: &Queue,
    now: Timestamp,
    mut progress: impl FnMut(usize, usize),
) -> anyhow::Result<()> {
    let mut done = 0;
    while monitor.pending_positions() > 0 {
        super::jobs::pass_jobs(monitor, queue);
        progress(done, monitor.pending_positions());
        let first = queue.next().await?;
        for outcome in std::iter::successors(Some(first), |_| queue.try_next()) {
            done += 1;
            match outcome {
                Outcome::Analysed { record, .. } => drop(monitor.handle_record(record)),
                Outcome::GivenUp { id, reason, .. } => monitor.handle_failure(id, reason),
            }
        }
        monitor.settle(now);
    }
    Ok(())
}

async fn name_judge(
    queue: &Queue,
    mut judge: Option<Judge>,
    positions: usize,
) -> anyhow::Result<(String, Judge)> {
    let engine = queue.engine_name().await?;
    if judge.is_none() && judge::can_be_thorough(&engine) {
        let affordable = queue.speed().await?.positions_per_second(Judge::Thorough)
            * THOROUGH_WITHIN.as_secs_f64();
        judge = (positions as f64 <= affordable).then_some(Judge::Thorough);
    }
    let judge = judge.unwrap_or(Judge::Fast);
    tracing::info!("analysing with {engine}, as the {judge} judge");
    Ok((engine, judge))
}

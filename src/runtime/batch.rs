//! The same monitor on finished games, with no store and no server.

use jiff::Timestamp;

use super::{JudgeChoice, ListFile, Preloaded, configured, judge};
use crate::config::Config;
use crate::game::GameUpdate;
use crate::monitor::Monitor;
use crate::queue::{Outcome, Queue};

/// Gives the settled monitor, once all has been analysed that can be. The updates' sources are
/// trusted in order of appearance. `progress` hears the searches done, and those still to do.
pub async fn screen(
    updates: Vec<GameUpdate>,
    config: &Config,
    progress: impl FnMut(usize, usize),
) -> anyhow::Result<Monitor> {
    let preloaded = Preloaded::read(&config.analysis.records)?;
    let queue = Queue::open(&config.analysis, &config.nats).await?;
    let choice = JudgeChoice::new(config, None, &preloaded, &queue).await?;
    let (judging, library) = (choice.judging(), preloaded.library);

    let mut sources: Vec<String> = updates.iter().map(|update| update.source.clone()).collect();
    sources.dedup();
    let (settings, (book, _)) = (
        configured::settings(config, sources),
        configured::read_book(config)?,
    );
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
        if choice.engine.is_none() {
            monitor.handle_judging(choice.with_engine(queue.engine_name().await?).judging());
        }
        judge::log(monitor.judging());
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

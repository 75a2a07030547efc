//! The same monitor on finished games, with no store and no server.

use jiff::Timestamp;

use super::engines::{log_judge, pass_jobs};
use super::{ListFile, configured};
use crate::config::Config;
use crate::game::GameUpdate;
use crate::judges::Judges;
use crate::monitor::Monitor;
use crate::queue::{Outcome, Queue};
use crate::records::Preloaded;

/// Gives the settled monitor, once all has been analysed that can be. The updates' sources are
/// trusted in order of appearance. `progress` hears the searches done, and those still to do.
pub async fn screen(
    updates: Vec<GameUpdate>,
    config: &Config,
    progress: impl FnMut(usize, usize),
) -> anyhow::Result<Monitor> {
    let preloaded = Preloaded::read(&config.analysis.records)?;
    let queue = Queue::open(&config.analysis, &config.nats).await?;
    let choice = configured::choose_judges(config, None, &preloaded, &queue).await?;

    let mut sources: Vec<String> = updates.iter().map(|update| update.source.clone()).collect();
    sources.dedup();
    let (settings, (book, _)) = (
        configured::settings(config, sources),
        configured::read_book(config)?,
    );
    let judges = Judges::new(
        choice.judges(),
        book,
        preloaded.library,
        queue.has_workers(),
    );
    let mut monitor = Monitor::new(settings, judges);
    // One moment for the whole run: nothing in a batch depends on how long it takes.
    let now = Timestamp::now();
    monitor.event.handle_updates(updates, now);
    drop(monitor.poll_output());
    if let Some(path) = &config.event.players {
        monitor
            .event
            .handle_list(ListFile::on_disk(path).read(&monitor.event.seats(0))?);
    }
    monitor.settle(now);

    if queue.has_workers() && monitor.judges().pending() > 0 {
        let engine = queue.engine_name().await?;
        monitor.handle_judges(choice.with_engine(engine.clone()).judges());
        log_judge(monitor.judges().main());
        analyse(&mut monitor, (&queue, &engine), now, progress).await?;
    }
    queue.close().await;
    Ok(monitor)
}

async fn analyse(
    monitor: &mut Monitor,
    (queue, engine): (&Queue, &str),
    now: Timestamp,
    mut progress: impl FnMut(usize, usize),
) -> anyhow::Result<()> {
    let mut done = 0;
    while monitor.judges().pending() > 0 {
        pass_jobs(monitor.poll_jobs(engine), queue);
        progress(done, monitor.judges().pending());
        let first = queue.next().await?;
        for outcome in std::iter::successors(Some(first), |_| queue.try_next()) {
            done += 1;
            match outcome {
                Outcome::Analysed { record, .. } => drop(monitor.handle_record(record)),
                Outcome::GivenUp { id, reason, .. } => monitor.handle_failure(engine, id, reason),
            }
        }
        monitor.settle(now);
    }
    Ok(())
}

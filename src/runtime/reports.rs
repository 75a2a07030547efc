//! The task that writes each report, scan list and closing when it is due.

use std::time::Duration;

use futures_util::future::OptionFuture;
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::Handle;
use crate::notify::{Occurrence, ReportWritten};
use crate::report::Reports;
use crate::report::schedule::{Schedule, Subject};
use crate::store::folder::REPORTS;
use fairwatch_words::Message;

const LOOK_INTERVAL: Duration = Duration::from_secs(1);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(30);

/// Runs until the shutdown. The work is done on a thread of its own, from an immutable view.
/// Where there are `places`, each report waits for one.
pub async fn write_reports(
    handle: Handle,
    reports: Reports,
    places: Option<&Semaphore>,
    shutdown: CancellationToken,
) {
    let (mut schedule, mut error) = (Schedule::default(), None);
    let mut pause = LOOK_INTERVAL;
    while shutdown.run_until_cancelled(sleep(pause)).await.is_some() {
        let (view, before) = (handle.view(), error.take());
        let (mut new, mut corrected) = (Vec::new(), Vec::new());
        let stalled = &view.health.stalled_boards;
        let due = schedule.look(&view, reports.config.automatic, |id| stalled.contains(id));
        for (subject, state) in due {
            let place = OptionFuture::from(places.map(Semaphore::acquire));
            let _place = shutdown.run_until_cancelled(place).await;
            if shutdown.is_cancelled() {
                break;
            }
            let (reports, view, job) = (reports.clone(), view.clone(), subject.clone());
            let writing = spawn_blocking(move || job.write(&reports, &view)).await;
            match writing.unwrap_or_else(|panic| Err(panic.into())) {
                Ok(outcome) => {
                    if let (Subject::Report(None, round), Some(outcome)) = (&subject, outcome) {
                        new.extend(round.filter(|_| outcome.is_new));
                        corrected.extend(round.filter(|_| outcome.is_corrected));
                    }
                    schedule.note_written(subject, state);
                }
                Err(cause) => {
                    tracing::error!(
                        "a report could not be written, and will be tried again: {cause:#}"
                    );
                    error = Some(Message::of_error(cause));
                }
            }
        }
        announce(&handle, corrected, true).await;
        announce(&handle, new, false).await;
        if error != before {
            // It fails only when the monitor has stopped.
            let _ = handle.set_report_error(error.clone()).await;
        }
        pause = (error.as_ref()).map_or(LOOK_INTERVAL, |_| PAUSE_AFTER_FAILURE);
    }
}

/// Rounds whose reports were written in one go are announced together.
async fn announce(handle: &Handle, rounds: Vec<u32>, rewritten: bool) {
    let Some(&round) = rounds.last() else { return };
    let path = format!("{REPORTS}/{}.html", Reports::stem(Some(round)));
    tracing::info!("wrote the report of round {round}: {path} in the data folder");
    let written = ReportWritten {
        round,
        rounds,
        path,
        rewritten,
    };
    if let Err(error) = handle.announce(Occurrence::ReportWritten(written)).await {
        tracing::warn!("the report of round {round} was not announced: {error}");
    }
}

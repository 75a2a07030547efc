//! Closed events go into the archive, and then out of memory.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Home;
use super::event::Event;
use crate::archive::{Archive, Input};
use crate::home::HomeFolder;
use crate::notify::ReceiverState;
use crate::report::closing;
use crate::web::Site;
use crate::web::api::season::{self, change_archive};
use crate::web::error::{Answer, ApiError};

const LOOK_INTERVAL: Duration = Duration::from_millis(500);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(30);
/// Somebody who reads a closed event's papers should not wait for it to load each time.
const KEPT_OPEN_FOR: Duration = Duration::from_secs(60);
const MOST_KEPT_OPEN: usize = 4;

impl Home {
    /// Until the shutdown, and then until every monitor has stopped.
    pub async fn tend(self: &Arc<Self>, site: &Arc<Site>) {
        let looking = async {
            loop {
                self.all().iter().for_each(|it| it.look());
                self.let_rest(site).await;
                tokio::time::sleep(LOOK_INTERVAL).await;
            }
        };
        let archiving = async {
            loop {
                let outcome = self.tend_season(site).await;
                let error = outcome.err().map(ApiError::into_message);
                let pause = error
                    .as_ref()
                    .map_or(LOOK_INTERVAL, |_| PAUSE_AFTER_FAILURE);
                error
                    .as_ref()
                    .inspect(|it| tracing::error!("the season's archive is behind: {it}"));
                self.change_season(|it| it.error = error);
                tokio::time::sleep(pause).await;
            }
        };
        let both = async { tokio::join!(looking, archiving) };
        site.shutdown.run_until_cancelled(both).await;
        for event in self.all() {
            drop(event.stop().await);
        }
    }

    async fn tend_season(self: &Arc<Self>, site: &Arc<Site>) -> Answer<()> {
        let (home, own) = (self.clone(), site.clone());
        if !self.season().is_usable {
            tokio::task::spawn_blocking(move || home.look_at_season(&own.config)).await?;
            return self
                .season()
                .error
                .map_or(Ok(()), |it| Err(ApiError::Refused(it)));
        }
        let is_owed = self.all().iter().any(|it| it.listing().is_owed());
        if is_owed || self.is_erasing() {
            change_archive(site, move |archive| {
                home.finish_erasure(&own, archive)?;
                home.add_closed(&own, archive)
            })
            .await?;
        }
        Ok(())
    }

    /// One that the archive cannot read does not hold up the others.
    fn add_closed(&self, site: &Site, archive: &Archive) -> anyhow::Result<()> {
        let mut owed: Vec<_> = self
            .all()
            .into_iter()
            .map(|it| (it.listing(), it))
            .collect();
        owed.retain(|it| it.0.is_owed());
        let inputs = owed.iter().map(|(_, event)| Input {
            path: self.folder.event(&event.id),
            name: HomeFolder::name_in_archive(&event.id),
        });
        let inputs: Vec<Input> = inputs.collect();
        if inputs.is_empty() {
            return Ok(());
        }
        let added = season::add(site, archive, &inputs)?;
        added.warnings.iter().for_each(|it| tracing::warn!("{it}"));
        let mut is_analysed = true;
        for ((listing, event), input) in owed.into_iter().zip(&inputs) {
            if !added.unread.contains(&input.name) {
                is_analysed &= !event.is_analysing();
                archive.keep_revision(&input.name, &listing.revision)?;
                event.change_listing(|it| it.archived = Some(listing.revision));
            }
        }
        // An event that is still being analysed comes again with that analysis.
        if is_analysed && archive.totals()?.pending_positions > 0 {
            site.season.analyse();
        }
        let cause = added.warnings.into_iter().take(added.unread.len()).next();
        cause.map_or(Ok(()), |it| Err(anyhow::anyhow!(it)))
    }

    async fn let_rest(&self, site: &Arc<Site>) {
        let finished = self.all().into_iter().filter(|it| it.is_finished());
        let idle = finished.filter(|it| !it.is_in_use());
        let mut idle: Vec<(Option<Instant>, _)> = idle.map(|it| (it.asked_at(), it)).collect();
        idle.sort_by_key(|it| std::cmp::Reverse(it.0));
        for (place, (left_at, event)) in idle.into_iter().enumerate() {
            if place >= MOST_KEPT_OPEN || left_at.is_none_or(|it| it.elapsed() > KEPT_OPEN_FOR) {
                event.rest(site).await;
            }
        }
    }
}

impl Event {
    fn is_analysing(&self) -> bool {
        self.hosted.app().is_some_and(|app| {
            let view = app.handle.view();
            view.standings.pending_positions > 0 && view.health.queue.workers > 0
        })
    }

    /// Whether its monitor runs, although the event is closed and nothing is left to do.
    fn is_finished(&self) -> bool {
        let Some(app) = self.hosted.app() else {
            return false;
        };
        let view = app.handle.view();
        let is_written = |entry| {
            closing::folder(&app.reports, entry)
                .join(closing::REPORT)
                .exists()
        };
        let mut receivers = view.health.receivers.iter();
        view.closing().is_some_and(is_written)
            && !self.listing().is_owed()
            && !self.is_analysing()
            && !view.health.owes_backup
            && receivers.all(|it| it.pending == 0 || it.state == ReceiverState::Disabled)
    }
}

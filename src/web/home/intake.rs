//! Making events, taking them in from elsewhere, and deleting them.

use std::path::PathBuf;
use std::sync::{Arc, PoisonError};

use anyhow::ensure;
use axum::Json;
use axum::body::Body;
use axum::extract::Path;
use axum::http::StatusCode;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::Home;
use super::event::Event;
use crate::archive::Archive;
use crate::config::Config;
use crate::demo::Demo;
use crate::home::{Arrival, Listing};
use crate::personal::in_folder;
use crate::report::case;
use crate::store::Reader;
use crate::store::folder::{DATABASE, REPORTS};
use crate::web::Site;
use crate::web::access::{Caller, EventId};
use crate::web::api::{documents, season};
use crate::web::error::{Answer, ApiError, Sent, blocking};
use crate::web::routes::Shared;
use fairwatch_core::event::MAX_LABEL_CHARS;
use fairwatch_core::season::entry::date_at;
use fairwatch_words::message;

/// Twenty years of a large federation.
const MOST_EVENTS: usize = 20_000;
/// Each has a thread and a few files.
const MOST_RUNNING: usize = 200;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewEvent {
    name: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    path: PathBuf,
}

#[derive(Serialize, ts_rs::TS)]
pub struct Made {
    /// Of the event. An archive has none.
    id: Option<String>,
}

/// What becomes of the folder of an event that is removed.
pub(super) enum Fate {
    Deleted,
    /// Nobody can tell what evidence it holds.
    SetAside,
}

pub async fn make(Shared(site): Shared, event: Sent<NewEvent>) -> Answer<Json<Made>> {
    let Json(NewEvent { name }) = event?;
    let (name, most) = (name.trim(), MAX_LABEL_CHARS);
    if !(1..=most).contains(&name.chars().count()) || name.contains(char::is_control) {
        return Err(ApiError::Refused(message!("web-bad-name", most)));
    }
    let home = site.require_home()?;
    let draft = home
        .folder
        .draft()
        .map_err(|it| ApiError::refusal(it.into()))?;
    home.add(&site, draft, Listing::named(name), &site.config)
        .await
}

/// It takes the place of an earlier demo, and is gone after a restart.
pub async fn play_demo(Shared(site): Shared) -> Answer<Json<Made>> {
    let home = site.require_home()?;
    for earlier in home.all().iter().filter(|it| it.listing().is_demo) {
        home.remove(&site, earlier, |_| Ok(Fate::Deleted))
            .await
            .map_err(ApiError::refusal)?;
    }
    let mut config = site.config.clone();
    config.receivers.clear();
    let prepare = async { anyhow::Ok((Demo::set_up(&mut config).await?, home.folder.draft()?)) };
    let (demo, draft) = prepare.await.map_err(ApiError::refusal)?;
    let listing = Listing {
        is_demo: true,
        ..Listing::named(&message!("home-demo-name").to_string())
    };
    let made = home.add(&site, draft, listing, &config).await?;
    let app = made.id.as_deref().and_then(|id| home.get(id)?.hosted.app());
    demo.play(app.map_or_else(|| site.shutdown.clone(), |it| it.shutdown));
    Ok(made)
}

pub async fn take_bundle(Shared(site): Shared, body: Body) -> Answer<Json<Made>> {
    let folder = site.require_home()?.folder.clone();
    let file = documents::save(body, folder.path()).await;
    take(
        &site,
        blocking(move || Arrival::from_bundle(&file?, &folder)).await?,
    )
    .await
}

pub async fn take_folder(Shared(site): Shared, place: Sent<Place>) -> Answer<Json<Made>> {
    let (path, folder) = (place?.0.path, site.require_home()?.folder.clone());
    take(
        &site,
        blocking(move || Arrival::from_path(&path, &folder)).await?,
    )
    .await
}

async fn take(site: &Arc<Site>, arrival: Arrival) -> Answer<Json<Made>> {
    let (home, own) = (site.require_home()?.clone(), site.clone());
    let draft = match arrival {
        Arrival::Event(draft, listing) => {
            return home.add(site, draft, listing, &site.config).await;
        }
        Arrival::Archive(draft) => draft,
    };
    let (folder, turn) = (
        season::folder(site)?,
        site.season.turn.clone().lock_owned().await,
    );
    blocking(move || {
        let _turn = turn;
        let replaced = home.folder.replace_archive(draft, &folder);
        home.look_at_season(&own.config);
        replaced
    })
    .await?;
    Ok(Json(Made { id: None }))
}

/// The season keeps what it has of the event.
pub async fn remove(
    Shared(site): Shared,
    caller: Caller,
    Path(id): Path<String>,
) -> Answer<StatusCode> {
    let home = site.require_home()?;
    let event = home.get(&id).ok_or_else(|| ApiError::missing("page"))?;
    let (own, folder, privacy) = (home.clone(), season::folder(&site)?, site.config.privacy);
    // An archive that cannot be read is owed every closed event.
    let open = blocking(move || own.open_cases(Archive::read(&folder).ok().as_ref())).await?;
    event.look();
    let listing = event.listing();
    let check = move |data: &std::path::Path| {
        if listing.is_demo || [DATABASE, REPORTS].iter().all(|it| !data.join(it).exists()) {
            return Ok(Fate::Deleted);
        }
        let Ok(view) = Reader::open(data).and_then(|it| it.unjudged()) else {
            return Ok(Fate::SetAside);
        };
        in_folder::require_no_open_case(data, &view, &open)?;
        ensure!(!listing.is_owed(), message!("home-not-in-season"));
        let until = listing.last_day.map(|it| privacy.expiry(it));
        let is_kept = until.is_some_and(|it| it > date_at(Timestamp::now()));
        ensure!(
            !is_kept || case::register(data)?.is_empty(),
            message!("home-has-case-files", until)
        );
        Ok(Fate::Deleted)
    };
    home.remove(&site, &event, check)
        .await
        .map_err(ApiError::refusal)?;
    tracing::info!("{} deleted the event {id}", caller.name);
    Ok(StatusCode::NO_CONTENT)
}

impl Home {
    /// Answers once the monitor runs, unless that takes long.
    async fn add(
        &self,
        site: &Arc<Site>,
        draft: TempDir,
        listing: Listing,
        config: &Config,
    ) -> Answer<Json<Made>> {
        let all = self.all();
        let running = all
            .iter()
            .filter(|it| it.listing().closed_at.is_none())
            .count();
        if all.len() >= MOST_EVENTS || running >= MOST_RUNNING {
            let full = message!(
                "home-too-many-events",
                most = MOST_EVENTS,
                running = MOST_RUNNING
            );
            return Err(ApiError::Refused(full));
        }
        let id = EventId::from(
            self.folder
                .add(draft, &listing)
                .map_err(ApiError::refusal)?,
        );
        let event = Event::new(id.clone(), self.folder.settings_of(&id, config), listing);
        (self.events.write().unwrap_or_else(PoisonError::into_inner))
            .insert(id.clone(), event.clone());
        let _in_use = event.open(site);
        event.hosted.settled().await;
        Ok(Json(Made {
            id: Some(id.to_string()),
        }))
    }

    /// `check` is given the data folder once its monitor has stopped, and may refuse.
    pub(super) async fn remove(
        &self,
        site: &Arc<Site>,
        event: &Arc<Event>,
        check: impl FnOnce(&std::path::Path) -> anyhow::Result<Fate> + Send + 'static,
    ) -> anyhow::Result<()> {
        event.mark_removed(true);
        let stopped = event.stop().await;
        let (folder, id) = (self.folder.clone(), event.id.clone());
        let remove = move || match check(&folder.event(&id))? {
            Fate::Deleted => Ok(folder.remove(&id)?),
            Fate::SetAside => folder.set_aside(&folder.event(&id)),
        };
        let removed = tokio::task::spawn_blocking(remove).await;
        drop(stopped);
        if self.folder.event(&event.id).exists() {
            event.mark_removed(false);
            event.wake(site);
        } else {
            (self.events.write().unwrap_or_else(PoisonError::into_inner)).remove(&event.id);
            site.access.invite(&event.id, None);
        }
        removed?
    }
}

//! A home as it is served: its events, each behind its own people, and what looks after them.

mod complaints;
mod event;
mod intake;
mod list;
mod privacy;
mod upkeep;

pub use complaints::complaints;
pub use intake::{make, play_demo, remove, take_bundle, take_folder};
pub use list::{list, scrape, session};
#[cfg(test)]
pub use {complaints::Register, intake::Made, list::EventList};

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError, RwLock};

use axum::extract::Request;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use tokio::sync::Semaphore;

use super::Site;
use super::access::{self, EventId};
use super::error::{Answer, ApiError};
use super::hosted::State;
use super::routes::{Shared, split_event};
use crate::archive::Archive;
use crate::config::{Config, Role};
use crate::home::{HomeFolder, Listing};
use crate::set_up::{AddedReceiver, Choices};
use event::Event;
use fairwatch_words::{Message, message};

/// To load an event or write a report takes a core, and much memory for a moment.
fn heavy_work_at_once() -> usize {
    rayon::current_num_threads().clamp(2, 4)
}

pub struct Home {
    folder: HomeFolder,
    events: RwLock<BTreeMap<EventId, Arc<Event>>>,
    /// First come, first served, so at a start all events load before their reports are checked.
    pub(super) heavy_work: Semaphore,
    season: Mutex<SeasonState>,
}

#[derive(Clone, Default)]
struct SeasonState {
    is_usable: bool,
    /// Why closed events are not getting into it.
    error: Option<Message>,
}

impl Home {
    /// Reads no event's database. An archive that cannot be used stops no event.
    pub fn open(folder: HomeFolder, config: &Config) -> anyhow::Result<Arc<Self>> {
        let mut events = BTreeMap::new();
        for id in folder.ids()? {
            let listing = Listing::read(&folder.event(&id)).unwrap_or_else(|| Listing::named(&id));
            if listing.is_demo {
                let removed = folder.remove(&id);
                removed
                    .unwrap_or_else(|error| tracing::warn!("cannot delete the demo {id}: {error}"));
            } else {
                let (config, id) = (folder.settings_of(&id, config), EventId::from(id));
                events.insert(id.clone(), Event::new(id, config, listing));
            }
        }
        let home = Self {
            folder,
            events: events.into(),
            heavy_work: Semaphore::new(heavy_work_at_once()),
            season: Mutex::default(),
        };
        home.look_at_season(config);
        Ok(home.into())
    }

    /// Starts the monitors that have work, those of running events first.
    pub fn start(&self, site: &Arc<Site>) {
        let mut events = self.all();
        events.sort_by_key(|it| it.listing().closed_at.is_some());
        for event in events {
            // The start reports it, should this fail.
            if event.invite(site).is_err() || !event.listing().is_resting {
                event.wake(site);
            }
        }
    }

    fn all(&self) -> Vec<Arc<Event>> {
        let events = self.events.read().unwrap_or_else(PoisonError::into_inner);
        events.values().cloned().collect()
    }

    fn get(&self, id: &str) -> Option<Arc<Event>> {
        let events = self.events.read().unwrap_or_else(PoisonError::into_inner);
        events.get(id).cloned()
    }

    fn season(&self) -> SeasonState {
        let season = self.season.lock().unwrap_or_else(PoisonError::into_inner);
        season.clone()
    }

    fn change_season(&self, change: impl FnOnce(&mut SeasonState)) {
        change(&mut self.season.lock().unwrap_or_else(PoisonError::into_inner));
    }

    /// Makes the archive if there is none, and asks it what it has of each event.
    fn look_at_season(&self, config: &Config) {
        let events = self.all();
        (events.iter()).for_each(|event| event.change_listing(|it| it.archived = None));
        let look = || {
            let folder = config.season.archive.clone().unwrap_or_default();
            if !Archive::exists(&folder) {
                Archive::create(&folder, None)?;
            }
            Archive::tidy(&folder);
            let archive = Archive::read(&folder)?;
            for event in &events {
                let revision = archive.revision_of(&HomeFolder::name_in_archive(&event.id))?;
                event.change_listing(|it| it.archived = revision);
            }
            anyhow::Ok(())
        };
        let error = look()
            .inspect_err(|error| tracing::error!("{error:#}"))
            .err();
        self.change_season(|it| {
            (it.is_usable, it.error) = (error.is_none(), error.map(Message::of_error))
        });
    }

    /// Ends the receivers that somebody has added, in resting events too.
    pub async fn remove_receivers_of(
        &self,
        site: &Arc<Site>,
        who: &str,
        person: &str,
    ) -> Answer<()> {
        for event in self.all() {
            let data = &event.hosted.config.event.data;
            let is_theirs = |it: &AddedReceiver| it.by == person;
            // Without its Set-up an event does not start.
            let Ok(mut choices) = Choices::load(data) else {
                continue;
            };
            if !choices.receivers.iter().any(is_theirs) {
                continue;
            }
            let _in_use = event.open(site);
            if let State::Running(app, _) = event.hosted.settled().await {
                app.handle.remove_receivers_of(who, person).await?;
            } else {
                let stopped = event.stop().await;
                let removed = choices.change(data, |it| it.receivers.retain(|it| !is_theirs(it)));
                drop(stopped);
                event.wake(site);
                removed.map_err(ApiError::refusal)?;
            }
        }
        Ok(())
    }

    /// The label in metrics of each event that is not closed: its name, and its id too if another has that name.
    pub fn labels(&self) -> BTreeMap<EventId, String> {
        let mut by_name: BTreeMap<String, Vec<EventId>> = BTreeMap::new();
        for event in self.all() {
            event.look();
            let listing = event.listing();
            if listing.closed_at.is_none() && !listing.is_demo {
                by_name
                    .entry(listing.name)
                    .or_default()
                    .push(event.id.clone());
            }
        }
        let labelled = by_name.iter().flat_map(|(name, ids)| {
            ids.iter().map(move |id| match ids.len() {
                1 => (id.clone(), name.clone()),
                _ => (id.clone(), format!("{name} ({id})")),
            })
        });
        labelled.collect()
    }
}

/// Gives a request below `/events/{id}` to that event. Nobody but its own people can wake it, and
/// everybody else gets the answer that they would get for an id that does not exist.
pub async fn pass_to_event(Shared(site): Shared, mut request: Request) -> Response {
    let address = request.uri().clone();
    let (id, path) = split_event(address.path()).unwrap_or_default();
    let event = site.home().and_then(|it| it.get(id));
    let callers = site
        .access
        .identify(&request, Some(id).filter(|it| !it.is_empty()));
    let query = address
        .query()
        .map(|it| format!("?{it}"))
        .unwrap_or_default();
    if let Ok(within) = format!("{path}{query}").parse() {
        *request.uri_mut() = within;
    }
    match (callers, event) {
        _ if ["/sign-in", "/sign-out"].contains(&path) => {
            super::routes::answer_at_root(&site, request).await
        }
        (Ok(callers), Some(event)) => {
            let is_arbiter = callers.iter().any(|it| it.role.includes(Role::Arbiter));
            let _in_use = event.open(&site);
            let why = |cause| message!("home-event-failed", cause = is_arbiter.then_some(cause));
            event.hosted.answer(request, why).await
        }
        (Ok(_), None) => ApiError::missing("page").into_response(),
        // These ask for themselves whether they need a token.
        (Err(_), Some(event))
            if ["/healthz", "/metrics"].contains(&path)
                && !request.headers().contains_key(header::AUTHORIZATION)
                && !matches!(*event.hosted.state.borrow(), State::Stopped) =>
        {
            let why = |_| message!("home-event-failed", cause = None::<Message>);
            event.hosted.answer(request, why).await
        }
        (Err(error), _) => access::refuse(error, &request),
    }
}

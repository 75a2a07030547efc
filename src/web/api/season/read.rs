//! The season's list, its people, its events and their games.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use axum::extract::rejection::QueryRejection;
use axum::extract::{Path, Query};
use axum::response::IntoResponse;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::with_archive;
use crate::archive::{
    Archive, CaseFile, EventDoubt, Expired, Listed, StoredSummary, Totals, WordedEntry,
};
use crate::config::Role;
use crate::personal::in_archive;
use crate::web::Site;
use crate::web::error::Answer;
use crate::web::language::Worded;
use crate::web::routes::{App, Shared};
use fairwatch_chess::{Entrant, GameResult, Ratings, fold_name};
use fairwatch_core::event::{GameId, PlayerId, Problem};
use fairwatch_core::season::entry::date_at;
use fairwatch_core::season::erasure::Subject;
use fairwatch_core::season::next_event::{Advice, advice};
use fairwatch_core::season::pseudonym::{Pseudonym, Removal};
use fairwatch_words::Message;

/// Of people, events and doubts, the page is given so many.
const MOST_SHOWN: usize = 100;
const WEEK: Duration = Duration::from_secs(7 * 24 * 3600);

#[derive(Serialize, ts_rs::TS)]
pub struct Season {
    totals: Totals,
    people: Vec<Listed>,
    events: Vec<StoredSummary>,
    week: Week,
    doubt_count: usize,
    doubts: Vec<Vec<PersonWithEvents>>,
    event_doubts: Vec<WordedDoubt>,
    retention_months: u16,
    #[ts(as = "Option<String>")]
    next_expiry: Option<Date>,
    expired: usize,
    to_delete: Expired,
    log: Vec<WordedEntry>,
}

#[derive(Serialize, ts_rs::TS)]
pub struct SeasonState {
    /// Differs whenever the pages would.
    revision: String,
    /// This monitor's engines are at work on the archive.
    is_analysing: bool,
}

#[derive(Serialize, ts_rs::TS)]
struct PersonWithEvents {
    #[serde(flatten)]
    person: Listed,
    event_names: Vec<String>,
}

#[derive(Serialize, ts_rs::TS)]
struct WordedDoubt {
    #[serde(flatten)]
    doubt: EventDoubt,
    events: Vec<StoredSummary>,
    message: Message,
}

#[derive(Serialize, ts_rs::TS)]
struct Week {
    event_count: usize,
    events: Vec<StoredSummary>,
    people: Vec<Listed>,
}

#[derive(Serialize, ts_rs::TS)]
pub struct Found {
    people: Vec<Listed>,
    events: Vec<StoredSummary>,
}

#[derive(Serialize, ts_rs::TS)]
pub struct PersonInSeason {
    person: Listed,
    #[ts(type = "import(\"./types.js\").SeasonStanding[]")]
    events: Vec<Value>,
    held: bool,
    case_files: Vec<CaseFile>,
    /// Those that an erasure would delete: their own, and their opponents'.
    named_in: Vec<CaseFile>,
    log: Vec<WordedEntry>,
}

#[derive(Serialize, ts_rs::TS)]
pub struct EventInSeason {
    event: StoredSummary,
    #[ts(as = "String")]
    expires_on: Date,
    #[ts(type = "import(\"./types.js\").SeasonStanding[]")]
    players: Vec<Value>,
}

#[derive(Serialize, ts_rs::TS)]
pub struct GamesInSeason {
    games: Vec<GameInSeason>,
    problems: Vec<Problem>,
    /// The names that its files give it.
    titles: BTreeSet<String>,
}

#[derive(Serialize, ts_rs::TS)]
struct GameInSeason {
    id: GameId,
    round: Option<u32>,
    /// White's first.
    player_ids: [PlayerId; 2],
    names: [String; 2],
    result: Option<GameResult>,
    plies: usize,
}

#[derive(Serialize, ts_rs::TS)]
pub struct AdviceOnEntrants {
    entrants: BTreeMap<PlayerId, Advice>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Search {
    name: String,
}

async fn read<T: Send + 'static>(
    site: &Site,
    ask: impl FnOnce(&Archive) -> anyhow::Result<Option<T>> + Send + 'static,
) -> Answer<Worded<T>> {
    with_archive(site, ask).await.map(Worded)
}

pub async fn state(Shared(site): Shared) -> Answer<Worded<SeasonState>> {
    let is_analysing = site.season.is_analysing();
    read(&site, move |archive| {
        let revision = archive.revision()?;
        Ok(Some(SeasonState {
            revision,
            is_analysing,
        }))
    })
    .await
}

pub async fn overview(Shared(site): Shared) -> Answer<Worded<Season>> {
    let (privacy, own) = (site.config.privacy, site.clone());
    read(&site, move |archive| {
        let week_ago = Timestamp::now() - WEEK;
        let (events, doubts) = (archive.events()?, archive.doubts()?);
        let both = |pair: &[PlayerId; 2]| {
            let people = pair.iter().map(|id| with_events(archive, id));
            people.filter_map(Result::transpose).collect()
        };
        let pairs = doubts.iter().take(MOST_SHOWN).map(both);
        let event_doubts = archive
            .event_doubts()?
            .into_iter()
            .take(MOST_SHOWN)
            .filter_map(|doubt| {
                let events = events
                    .iter()
                    .filter(|it| doubt.ids.contains(&it.summary.id));
                let events: Vec<StoredSummary> = events.rev().cloned().collect();
                let message = doubt
                    .kind
                    .in_words(&events.first()?.summary.name, &events.last()?.summary.name);
                Some(WordedDoubt {
                    doubt,
                    events,
                    message,
                })
            });
        let fresh = events.iter().filter(|it| it.changed_at >= week_ago);
        let to_delete = archive.expired(
            privacy,
            date_at(Timestamp::now()),
            &super::open_cases(&own, archive)?,
        )?;
        Ok(Some(Season {
            totals: archive.totals()?,
            people: archive.people(Some(MOST_SHOWN as u32))?,
            week: Week {
                event_count: fresh.clone().count(),
                events: fresh.take(MOST_SHOWN).cloned().collect(),
                people: archive.changed_since(week_ago)?,
            },
            doubt_count: doubts.len(),
            doubts: pairs.collect::<anyhow::Result<_>>()?,
            event_doubts: event_doubts.collect(),
            retention_months: privacy.retention_months.get(),
            next_expiry: events.last().map(|it| privacy.expiry(it.last_day())),
            expired: to_delete.events.len(),
            to_delete,
            log: archive.worded_log(None, MOST_SHOWN)?,
            events: events.into_iter().take(MOST_SHOWN).collect(),
        }))
    })
    .await
}

fn with_events(archive: &Archive, id: &PlayerId) -> anyhow::Result<Option<PersonWithEvents>> {
    let event_names = archive.event_names_of(id)?;
    Ok(archive.person(id.as_str())?.map(|person| PersonWithEvents {
        person,
        event_names,
    }))
}

pub async fn search(
    Shared(site): Shared,
    search: Result<Query<Search>, QueryRejection>,
) -> Answer<Worded<Found>> {
    let name = search?.0.name;
    read(&site, move |archive| {
        let (people, words) = (
            archive.people_called(&name, MOST_SHOWN as u32)?,
            fold_name(&name),
        );
        let fits = |it: &StoredSummary| {
            let name = deunicode::deunicode(&it.summary.name).to_lowercase();
            words.split(' ').all(|word| name.contains(word))
        };
        let events = archive
            .events()?
            .into_iter()
            .filter(fits)
            .take(MOST_SHOWN)
            .collect();
        Ok(Some(Found { people, events }))
    })
    .await
}

pub async fn person(
    Shared(site): Shared,
    Path(id): Path<String>,
) -> Answer<Worded<PersonInSeason>> {
    read(&site, move |archive| {
        let Some(listed) = archive.person(&id)? else {
            return Ok(None);
        };
        let (id, mut case_files) = (&listed.person.id, archive.case_files()?);
        let mut named_in = Vec::new();
        if !case_files.is_empty() {
            let mut subject = Subject::default();
            listed
                .person
                .names()
                .for_each(|it| subject.add(it, listed.person.fide_id));
            let finder = Pseudonym::new(&subject, [], ("", Removal::Erase))?;
            named_in = in_archive::case_files_naming(archive, id, &finder)?;
        }
        case_files.retain(|it| it.people.contains(id));
        Ok(Some(PersonInSeason {
            events: archive.standings_of(id)?,
            held: archive.held()?.contains(id),
            log: archive.worded_log(Some(id), MOST_SHOWN)?,
            case_files,
            named_in,
            person: listed,
        }))
    })
    .await
}

pub async fn event(Shared(site): Shared, Path(id): Path<String>) -> Answer<Worded<EventInSeason>> {
    let privacy = site.config.privacy;
    read(&site, move |archive| {
        let Some(event) = archive.event(&id)? else {
            return Ok(None);
        };
        Ok(Some(EventInSeason {
            expires_on: privacy.expiry(event.last_day()),
            event,
            players: archive.standings_in(&id)?,
        }))
    })
    .await
}

pub async fn games(Shared(site): Shared, Path(id): Path<String>) -> Answer<Worded<GamesInSeason>> {
    read(&site, move |archive| {
        let Some(job) = archive.job(&id)? else {
            return Ok(None);
        };
        let view = archive.monitor(&job)?.view();
        let mut games: Vec<_> = view
            .games
            .values()
            .filter(|it| !it.game.plies.is_empty())
            .collect();
        games.sort_by_key(|it| (it.whereabouts.round, it.game.date, it.game.board_number()));
        let games = games.into_iter().map(|game| {
            let seats = [&game.seats.white, &game.seats.black];
            GameInSeason {
                id: game.id.clone(),
                round: game.whereabouts.round,
                player_ids: seats.map(|it| it.player_id.clone()),
                names: seats.map(|it| it.name.clone()),
                result: game.game.result,
                plies: game.game.plies.len(),
            }
        });
        Ok(Some(GamesInSeason {
            games: games.collect(),
            problems: view.standings.problems.to_vec(),
            titles: job
                .parts
                .iter()
                .filter_map(|it| it.outline.title.clone())
                .collect(),
        }))
    })
    .await
}

pub async fn game(Shared(site): Shared, Path((event, id)): Path<(String, String)>) -> Answer {
    let view = with_archive(&site, move |archive| {
        (archive.job(&event)?)
            .map(|job| Ok(archive.monitor(&job)?.view()))
            .transpose()
    });
    Ok(Worded(crate::web::api::game::Game::of(
        &view.await?,
        &id,
        Role::Officer,
    )?)
    .into_response())
}

/// What the archive says of the running event's players. It changes nothing there.
pub async fn entrants(app: App) -> Answer<Worded<AdviceOnEntrants>> {
    let (view, site) = (app.handle.view(), app.site);
    read(&site, move |archive| {
        let players: Vec<_> = view.everyone().collect();
        let entrants = players.iter().map(|it| Entrant {
            name: it.name.clone(),
            aliases: it.names().cloned().collect(),
            fide_id: it.fide_id,
            birth_year: it.birth_year,
            ratings: Ratings {
                standard: it.rating_used,
                ..Ratings::default()
            },
            ..Entrant::default()
        });
        let everyone = archive.people((players.is_empty()).then_some(0))?;
        let people: Vec<_> = everyone.into_iter().map(|it| it.person).collect();
        let found = advice(
            &Vec::from_iter(entrants),
            &people,
            date_at(Timestamp::now()),
        );
        let by_id = found
            .into_iter()
            .map(|it| (players[it.entrant].id.clone(), it));
        let entrants = by_id.collect();
        Ok(Some(AdviceOnEntrants { entrants }))
    })
    .await
}

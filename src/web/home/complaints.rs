//! One register of the complaints of all events.

use std::cmp::Reverse;
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

use jiff::Timestamp;
use serde::Serialize;

use super::Home;
use super::event::Event;
use crate::archive::Archive;
use crate::personal::OpenCases;
use crate::report::on_demand::named_complaints;
use crate::store::Reader;
use crate::store::folder::DATABASE;
use crate::web::error::{Answer, blocking};
use crate::web::language::Worded;
use crate::web::routes::Shared;
use fairwatch_core::event::ComplaintState;
use fairwatch_core::monitor::EventView;
use fairwatch_words::Message;

#[derive(Serialize, ts_rs::TS)]
#[ts(rename = "AllComplaints")]
pub struct Register {
    /// The open ones first, and the latest before the others.
    complaints: Vec<Entry>,
    /// For each event whose complaints cannot be read, why not.
    unread: Vec<Message>,
}

#[derive(Clone, Serialize, ts_rs::TS)]
#[ts(rename = "RegisteredComplaint")]
struct Entry {
    event_id: String,
    event: String,
    number: usize,
    #[ts(as = "Option<String>")]
    at: Option<Timestamp>,
    player_name: Message,
    complainant: String,
    state: ComplaintState,
    outcome: Option<ComplaintState>,
    is_forwarded: bool,
    is_open: bool,
}

/// Those of an event whose monitor does not run, with the time at which its database was last changed.
#[derive(Default)]
pub struct Remembered(Mutex<Option<(SystemTime, Complaints)>>);

#[derive(Clone, Default)]
struct Complaints {
    entries: Vec<Entry>,
    accused: OpenCases,
}

impl Home {
    /// Everybody under a hold or with an open complaint. It blocks. An event that cannot be read
    /// gives no names, and nothing is deleted from it either.
    pub fn open_cases(&self, archive: Option<&Archive>) -> anyhow::Result<OpenCases> {
        let mut all = archive
            .map(OpenCases::of_archive)
            .transpose()?
            .unwrap_or_default();
        for event in self.all().iter().filter(|it| !it.listing().is_demo) {
            all.0.extend(of(event).unwrap_or_default().accused.0);
        }
        Ok(all)
    }
}

pub async fn complaints(Shared(site): Shared) -> Answer<Worded<Register>> {
    let events = site.require_home()?.all();
    blocking(move || {
        let (mut complaints, mut unread) = (Vec::new(), Vec::new());
        for event in events.iter().filter(|it| !it.listing().is_demo) {
            match of(event) {
                Ok(own) => complaints.extend(own.entries),
                Err(error) => unread.push(event.error_in(error)),
            }
        }
        complaints.sort_by_key(|it| Reverse((it.is_open, it.at)));
        Ok(Worded(Register { complaints, unread }))
    })
    .await
}

fn of(event: &Event) -> anyhow::Result<Complaints> {
    let (data, listing) = (&event.hosted.config.event.data, event.listing());
    let mut remembered = (event.complaints.0.lock()).unwrap_or_else(PoisonError::into_inner);
    if let Some(app) = event.hosted.app() {
        *remembered = None;
        return Ok(entries(event, &app.handle.view()));
    }
    if listing.is_resting && listing.complaints == 0 {
        return Ok(Complaints::default());
    }
    let changed_at = data.join(DATABASE).metadata()?.modified()?;
    match remembered
        .as_ref()
        .filter(|it| it.0 == changed_at && listing.is_resting)
    {
        Some((_, entries)) => Ok(entries.clone()),
        None => {
            let entries = entries(event, &Reader::open(data)?.unjudged()?);
            Ok(remembered.insert((changed_at, entries)).1.clone())
        }
    }
}

fn entries(event: &Event, view: &EventView) -> Complaints {
    let all = named_complaints(view).into_iter().map(|named| {
        let complaint = named.complaint;
        Entry {
            event_id: event.id.to_string(),
            event: view.name.clone(),
            number: complaint.number,
            at: complaint.steps.first().map(|it| it.at),
            player_name: named.player_name,
            complainant: complaint.form.complainant.clone(),
            state: complaint.state,
            outcome: complaint.outcome,
            is_forwarded: complaint.is_forwarded,
            is_open: complaint.is_open(),
        }
    });
    Complaints {
        entries: all.collect(),
        accused: OpenCases::of_event(view),
    }
}

//! Personal data in a season's archive.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use jiff::Timestamp;
use serde_json::{Value, json};

use super::{Export, OpenCases, PrivacyRequest, Removed, sealed};
use crate::archive::{Archive, CaseFile, Content, Decision, Expired, Job, LogEntry, Signed};
use crate::config::PrivacyConfig;
use crate::report::case;
use crate::store::database::json;
use crate::store::schema::archive::FORMAT;
use crate::store::schema::{CASE_REGISTER, LOG, OUTBOX};
use fairwatch_chess::{Name, NameMatch, read_seats};
use fairwatch_core::event::PlayerId;
use fairwatch_core::judges::Judges;
use fairwatch_core::monitor::{EventView, Monitor, PlayerView};
use fairwatch_core::season::entry::date_at;
use fairwatch_core::season::erasure::{Erasure, Subject};
use fairwatch_core::season::pseudonym::{Pseudonym, Removal};
use fairwatch_words::{Message, message};

/// One person, wherever the archive has them.
#[derive(Default)]
struct Traces {
    /// `None` for an entrant or a complainant who has not played.
    person: Option<PlayerId>,
    subject: Subject,
    /// The events in which they played, each with their ids there.
    played: Vec<(Job, EventView, Vec<PlayerId>)>,
    exported: Vec<Value>,
    complaints_made: Vec<Value>,
}

impl Traces {
    fn of(archive: &Archive, wanted: &str) -> anyhow::Result<Self> {
        let mut traces = Self::default();
        if let Some(person) = archive.look_for(wanted)? {
            for event in archive.events_of(&person.id)? {
                let (job, mut monitor, id) = event?;
                let view = monitor.view();
                let player = view
                    .player(id.as_str())
                    .context(message!("archive-event-changed"))?;
                traces.add(&monitor, &view, player);
                match traces.played.iter_mut().find(|it| it.0.id == job.id) {
                    Some(same) => same.2.push(id),
                    None => traces.played.push((job, view, vec![id])),
                }
            }
            traces.person = Some(person.id);
        }
        let mut sought = traces.subject.clone();
        sought.add(wanted, None);
        for job in archive.jobs()?.iter().filter(|it| it.was_watched()) {
            let texts = job
                .parts
                .iter()
                .filter(|it| it.is_folder)
                .map(|it| archive.text_of(it));
            if texts
                .collect::<anyhow::Result<Vec<_>>>()?
                .iter()
                .any(|it| sought.may_be_in(it))
            {
                let mut monitor = archive.unsettled(job, Judges::default())?;
                monitor.settle(Timestamp::now());
                traces.add_unplayed(&mut monitor, wanted);
            }
        }
        if traces.subject.names.is_empty() {
            traces.add_hidden(archive, &sought, wanted)?;
        }
        ensure!(
            !traces.subject.names.is_empty(),
            message!("archive-nobody", wanted)
        );
        Ok(traces)
    }

    fn add(&mut self, monitor: &Monitor, view: &EventView, player: &PlayerView) {
        self.subject.add_player(&monitor.event, view, player);
        self.exported.push(super::export(monitor, view, player));
    }

    /// An erasure in an event's data folder hides the person in that event's files too.
    fn add_hidden(
        &mut self,
        archive: &Archive,
        sought: &Subject,
        wanted: &str,
    ) -> anyhow::Result<()> {
        let (name, fide_id) = (Name::new(wanted), wanted.trim().parse().ok());
        let watched = archive.jobs()?.into_iter().filter(Job::was_watched);
        for part in watched.flat_map(|it| it.parts) {
            if sought.may_be_in(&archive.text_of(&part)?)
                && let Content::Games { updates, .. } = archive.content(&part)?
            {
                for update in updates {
                    let own = read_seats(&update.pgn).into_iter().find(|it| {
                        fide_id.is_some() && it.fide_id == fide_id
                            || Name::new(&it.name).compare(&name) == NameMatch::Same
                    });
                    if let Some(seat) = own {
                        self.subject.add(&seat.name, seat.fide_id);
                        self.exported.push(json!({ "games": [update.pgn] }));
                    }
                }
            }
        }
        Ok(())
    }

    /// An entry without a game, and complaints.
    fn add_unplayed(&mut self, monitor: &mut Monitor, wanted: &str) {
        let view = monitor.view();
        let names = self
            .subject
            .names
            .iter()
            .map(String::as_str)
            .chain([wanted]);
        let names: Vec<Name> = names.map(Name::new).collect();
        let mut ids = self.subject.fide_ids.clone();
        ids.extend(wanted.trim().parse::<u32>());
        for entrant in view.standings.entrants.iter() {
            let name = Name::new(&entrant.name);
            let is_theirs = match entrant.fide_id.filter(|_| !ids.is_empty()) {
                Some(id) => ids.contains(&id),
                None => names.iter().any(|it| it.compare(&name) == NameMatch::Same),
            };
            if is_theirs {
                self.add(monitor, &view, entrant);
            }
        }
        self.subject
            .absorb(super::complainant(&view, wanted).unwrap_or_default());
        self.subject.add_complaints(&view);
        self.complaints_made
            .extend(super::complaints_made(&view, &self.subject));
    }

    /// Those who may be the same person, and so are neither exported nor erased.
    fn doubles(&self, archive: &Archive) -> anyhow::Result<Vec<Message>> {
        let mut doubles = Vec::new();
        for pair in archive
            .doubts()?
            .iter()
            .filter(|it| self.person.as_ref().is_some_and(|id| it.contains(id)))
        {
            for other in pair.iter().filter(|it| Some(*it) != self.person.as_ref()) {
                let name = archive.person(other.as_str())?.map(|it| it.person.name);
                doubles.push(message!("privacy-may-be-same", name, id = other));
            }
        }
        Ok(doubles)
    }
}

pub fn export(archive: &Archive, wanted: &str) -> anyhow::Result<Export> {
    let erasures = archive.erasures()?;
    let is_found = archive.look_for(wanted)?.is_some();
    let wanted = if is_found {
        wanted
    } else {
        super::present_name(&erasures, wanted)
    };
    let traces = Traces::of(archive, wanted)?;
    let (mut cases, person) = (archive.case_files()?, traces.person.as_ref());
    cases.retain(|it| person.is_some_and(|id| it.people.contains(id)));
    let held = json!({
        "season": person.map(|id| archive.person(id.as_str())).transpose()?,
        "events": traces.exported,
        "complaints_made": traces.complaints_made,
        "case_files": cases,
        "decisions": person.map(|id| archive.worded_log(Some(id), usize::MAX)).transpose()?.unwrap_or_default(),
    });
    let finder = Pseudonym::new(&traces.subject, [], ("", Removal::Erase))?;
    let files = sealed::files_naming(&archive.folder, FORMAT.file, &finder)?;
    Ok(Export::new(held, &files, traces.doubles(archive)?))
}

/// The case files that would go with a person's name. Where they never played, it is a namesake's.
pub fn case_files_naming(
    archive: &Archive,
    person: &PlayerId,
    pseudonym: &Pseudonym,
) -> anyhow::Result<Vec<CaseFile>> {
    let (played, mut found) = (archive.event_ids_of(person)?, Vec::new());
    for case in archive.case_files()? {
        let mut is_near = case.people.is_empty();
        for subject in &case.people {
            is_near |= !archive.event_ids_of(subject)?.is_disjoint(&played);
        }
        if is_near
            && !sealed::naming(&archive.case_folder(case.registered.number), pseudonym)?.is_empty()
        {
            found.push(case);
        }
    }
    Ok(found)
}

/// `admit` may refuse the erasure, before anything is changed.
pub fn remove_name(
    archive: &Archive,
    wanted: &str,
    (request, elsewhere): (PrivacyRequest, &OpenCases),
    by: impl Into<Signed>,
    admit: impl FnOnce(&Erasure) -> anyhow::Result<()>,
) -> anyhow::Result<Removed> {
    let mut erasures = archive.erasures()?;
    let traces = match super::earlier(&erasures, wanted, request.removal) {
        Err(wanted) => Traces::of(archive, wanted)?,
        Ok(done) => {
            let mut typed = Subject::default();
            typed.add(wanted, None);
            let namesake = archive.look_for(wanted)?;
            let others =
                namesake.map(|it| message!("privacy-may-be-same", name = it.name, id = it.id));
            return finish(
                archive,
                &done.pseudonym([&typed, &typed], [])?,
                Vec::from_iter(others),
            );
        }
    };
    let (person, subject) = (traces.person.as_ref(), &traces.subject);
    let mut people = archive.people(None)?;
    people.retain(|it| Some(&it.person.id) != person);
    let people = people.iter().map(|it| &it.person);
    let mut others: Vec<_> = people
        .flat_map(|it| it.names().map(|name| (name, it.fide_id)))
        .collect();
    others.extend(
        traces
            .played
            .iter()
            .flat_map(|(_, view, ids)| super::others(view, ids)),
    );
    let erasure = Erasure::new(subject, &others, request.removal, rand::random());
    let pseudonym = erasure.pseudonym([subject, subject], others.iter().map(|it| it.0))?;
    let doomed = person
        .map(|id| sealed_files(archive, (id, &pseudonym), request, elsewhere))
        .transpose()?;
    let doubles = traces.doubles(archive)?;
    admit(&erasure)?;

    let decision = match request.removal {
        Removal::Erase => Decision::Erased {},
        Removal::Pseudonymise => Decision::Pseudonymised {},
    };
    archive.logged(&LogEntry::new(by.into(), decision), || {
        archive.begin_deleting(&doomed.unwrap_or_default())?;
        rename_in_registers(archive, person, &pseudonym)?;
        for job in archive.jobs()? {
            let played = traces.played.iter().find(|it| it.0.id == job.id);
            let renamed = rename_in(archive, job, (&erasure, &pseudonym), played.is_some())?;
            if let Some((_, before, ids)) = played {
                super::check(
                    before,
                    &archive.monitor(&renamed)?.view(),
                    ids,
                    &erasure.name,
                )?;
            }
        }
        erasures.push(erasure);
        archive.keep_erasures(&erasures)?;
        archive.judge_again()
    })?;
    finish(archive, &pseudonym, doubles)
}

fn finish(
    archive: &Archive,
    pseudonym: &Pseudonym,
    others: Vec<Message>,
) -> anyhow::Result<Removed> {
    archive.finish_deleting()?;
    let left = sealed::files_naming(&archive.folder, FORMAT.file, pseudonym)?;
    Ok(Removed::new(&pseudonym.name, left, others))
}

/// Those that must go with the name. Nothing goes that belongs to somebody whose case is open.
fn sealed_files(
    archive: &Archive,
    (person, pseudonym): (&PlayerId, &Pseudonym),
    request: PrivacyRequest,
    elsewhere: &OpenCases,
) -> anyhow::Result<Vec<PathBuf>> {
    ensure!(
        !archive.held()?.contains(person),
        message!("privacy-under-hold")
    );
    let (open, mut in_words) = (elsewhere.with_held(archive)?, Vec::new());
    let cases = case_files_naming(archive, person, pseudonym)?;
    for case in &cases {
        let number = case.registered.number;
        ensure!(
            case.people.is_disjoint(&open),
            message!("privacy-case-open", number)
        );
        let name = case::subject_of(&archive.case_folder(number))?.1.name;
        in_words.push(message!("privacy-case-file", number, name));
    }
    sealed::check(&in_words, request)?;
    Ok(cases
        .iter()
        .map(|it| archive.case_folder(it.registered.number))
        .collect())
}

/// The log loses what was decided about the person, and the outbox what was said of them.
fn rename_in_registers(
    archive: &Archive,
    person: Option<&PlayerId>,
    pseudonym: &Pseudonym,
) -> anyhow::Result<()> {
    let db = &archive.db;
    let log = person.map_or_else(|| archive.log(), |id| archive.log_without(id))?;
    LOG.rewrite(db, &pseudonym.in_data(&log)?)?;
    let cases = case::register(&archive.folder)?;
    let ids = cases.iter().map(|it| it.player_id.clone());
    let ids = ids.filter(|it| person.is_some_and(|id| archive.stands_for(it, id)));
    CASE_REGISTER.rewrite(db, &pseudonym.with_ids(ids).in_data(&cases)?)?;
    for notice in db.all::<Value>("SELECT json FROM outbox", [])? {
        if pseudonym.is_in(&notice["data"]["player_name"].to_string()) {
            OUTBOX.delete(db, "json ->> 'id' = ?", [notice["id"].as_str()])?;
        }
    }
    Ok(())
}

/// An event in which the person did not play may still have them on a list, or in a note.
fn rename_in(
    archive: &Archive,
    mut job: Job,
    (erasure, pseudonym): (&Erasure, &Pseudonym),
    has_played: bool,
) -> anyhow::Result<Job> {
    for part in &mut job.parts {
        let text = archive.text_of(part)?;
        if !has_played
            && !pseudonym.subject.may_be_in(&text)
            && !pseudonym.is_in(&part.outline.file)
        {
            continue;
        }
        let mut content = archive.content(part)?;
        let before = json(&content)?;
        content.erase(erasure, &pseudonym.subject)?;
        let is_renamed = has_played || pseudonym.is_in(&part.outline.file);
        let file = match is_renamed {
            true => pseudonym.in_prose(&part.outline.file),
            false => part.outline.file.clone(),
        };
        if json(&content)? != before || file != part.outline.file {
            *part = archive.rewrite_part(part, &file, &content)?;
            archive.forget_basis(&job.id)?;
        }
    }
    Ok(job)
}

/// Deletes what is past its time, and gives what that was.
pub fn expire(
    archive: &Archive,
    privacy: PrivacyConfig,
    elsewhere: &OpenCases,
    by: impl Into<Signed>,
) -> anyhow::Result<Expired> {
    let by = by.into();
    let expired = archive.expired(privacy, date_at(by.at), elsewhere)?;
    let (events, cases) = (expired.events.len(), expired.case_files.iter());
    let doomed: Vec<PathBuf> = cases
        .map(|it| archive.case_folder(it.registered.number))
        .collect();
    if events + doomed.len() > 0 {
        archive.logged(&LogEntry::new(by, Decision::Expired { events }), || {
            archive.begin_deleting(&doomed)?;
            let mut jobs = archive.jobs()?;
            jobs.retain(|job| expired.events.iter().any(|it| it.summary.id == job.id));
            (jobs.iter().flat_map(|job| &job.parts))
                .try_for_each(|it| archive.remove_part(it.id))?;
            archive.judge_again()?;
            let gone = "json ->> '$.data.person_id' NOT IN (SELECT id FROM main.aliases)";
            Ok(OUTBOX.delete(&archive.db, gone, []).map(drop)?)
        })?;
        archive.finish_deleting()?;
    }
    Ok(expired)
}

//! What an officer decides and adds.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{change_archive, folder, open_cases, with_archive, work};
use crate::archive::adding::Added;
use crate::archive::{Archive, Decision, EventRequest, Input, Signed};
use crate::personal::{PrivacyRequest, in_archive};
use crate::report::case::Attachments;
use crate::web::access::Caller;
use crate::web::error::{Answer, ApiError, Sent};
use crate::web::language::Worded;
use crate::web::routes::Shared;
use crate::web::{Events, Site};
use fairwatch_core::event::{PlayerId, Signature};
use fairwatch_core::season::people::Ruling;
use fairwatch_core::season::pseudonym::Removal;
use fairwatch_words::{Message, message};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DecisionRequest {
    action: Value,
    reason: String,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
enum Action {
    Settle {
        ruling: Ruling,
    },
    Hold {
        id: PlayerId,
        on: bool,
    },
    Examined {
        id: PlayerId,
    },
    Undo {
        entry: Timestamp,
    },
    Erase {
        id: PlayerId,
        with_sealed_files: bool,
    },
    Pseudonymise {
        id: PlayerId,
        with_sealed_files: bool,
    },
    Expire {},
    Analyse {},
    MakeCase {
        id: PlayerId,
        #[serde(rename = "papers")]
        attachments: Attachments,
    },
    #[serde(untagged)]
    OnEvents(EventRequest),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upload {
    name: String,
}

pub async fn act(
    Shared(site): Shared,
    caller: Caller,
    request: Sent<DecisionRequest>,
) -> Answer<Worded<Value>> {
    let Json(DecisionRequest { action, reason }) = request?;
    let action = Action::deserialize(action)
        .map_err(|_| ApiError::Refused(message!("web-unknown-action")))?;
    folder(&site)?;
    let by = Signature::new(&caller.name, &reason, Timestamp::now());
    let by = Signed::from(by.map_err(|error| ApiError::refusal(error.into()))?);
    let decide = async |decision| {
        let by = by.clone();
        change_archive(&site, |it| it.decide(by, decision).map(|()| json!({}))).await
    };
    let remove = async |id: PlayerId, removal, with_sealed_files| {
        let request = PrivacyRequest {
            removal,
            with_sealed_files,
            is_on_page: true,
        };
        let (own, by) = (site.clone(), by.clone());
        change_archive(&site, move |it| remove_name(&own, it, &id, request, by)).await
    };
    let done = match action {
        Action::Settle { ruling } => decide(Decision::Settle { ruling }).await,
        Action::Hold { id, on } => decide(Decision::Hold { id, on }).await,
        Action::Examined { id } => decide(Decision::Examined { id }).await,
        Action::Undo { entry } => decide(Decision::Undo { entry }).await,
        Action::OnEvents(request) => {
            change_archive(&site, |it| {
                it.decide_on_events(by, request).map(|()| json!({}))
            })
            .await
        }
        Action::Erase {
            id,
            with_sealed_files,
        } => remove(id, Removal::Erase, with_sealed_files).await,
        Action::Pseudonymise {
            id,
            with_sealed_files,
        } => remove(id, Removal::Pseudonymise, with_sealed_files).await,
        Action::Expire {} => {
            let own = site.clone();
            change_archive(&site, move |it| expire(&own, it, by)).await
        }
        Action::Analyse {} => {
            site.season.analyse();
            Ok(json!({}))
        }
        Action::MakeCase { id, attachments } => {
            let make = move |archive: &Archive| {
                let case = archive.make_case(by, &archive.find(id.as_str())?.id, attachments)?;
                Ok(Some(json!({ "seal": case.seal })))
            };
            with_archive(&site, make).await
        }
    };
    done.map(Worded)
}

fn remove_name(
    site: &Arc<Site>,
    archive: &Archive,
    id: &PlayerId,
    request: PrivacyRequest,
    by: Signed,
) -> anyhow::Result<Value> {
    let request = (request, &open_cases(site, archive)?);
    let admit = |erasure: &_| {
        let begun = site
            .home()
            .map(|it| it.begin_erasure(erasure, request, &by));
        begun.unwrap_or(Ok(()))
    };
    let mut removed = in_archive::remove_name(archive, id.as_str(), request, by.clone(), admit)?;
    let elsewhere = match &site.events {
        Events::Home(home) => home.finish_erasure(site, archive)?,
        Events::One(event) => {
            let erasures = archive.erasures()?;
            let erasure = erasures.iter().find(|it| it.name == removed.name);
            let view = event.app().map(|it| it.handle.view()).unwrap_or_default();
            let mut here =
                (view.everyone()).flat_map(|it| it.names().map(|name| (name, it.fide_id)));
            let is_here = here.any(|(name, id)| {
                erasure.is_some_and(|it| it.knows(name, id) || it.may_be(name, id))
            });
            Vec::from_iter(is_here.then(|| message!("privacy-in-this-event", event = view.name)))
        }
    };
    removed.remains.splice(..0, elsewhere);
    Ok(json!(removed))
}

fn expire(site: &Arc<Site>, archive: &Archive, by: Signed) -> anyhow::Result<Value> {
    let (privacy, open) = (site.config.privacy, open_cases(site, archive)?);
    let due = archive.expired(
        privacy,
        fairwatch_core::season::entry::date_at(by.at),
        &open,
    )?;
    // First the folders, since only the archive can say which they are.
    let remains: Vec<Message> = site
        .home()
        .map(|it| it.expire(site, &due, &open))
        .unwrap_or_default();
    let events = in_archive::expire(archive, privacy, &open, by)?
        .events
        .len();
    Ok(json!({ "events": events, "remains": remains }))
}

/// Answers once the games are in, with the analysis at hand. The engines then do the rest.
pub async fn add_file(
    Shared(site): Shared,
    upload: Result<Query<Upload>, QueryRejection>,
    body: Body,
) -> Answer<Worded<Added>> {
    let (name, folder) = (upload?.0.name, folder(&site)?);
    let saved = crate::web::api::documents::save(body, &folder).await;
    let (mut file, own) = (saved.map_err(ApiError::refusal)?, site.clone());
    let add = move |archive: &Archive| {
        let scratch = crate::store::folder::scratch(&archive.folder)?;
        let path = scratch.path().join("upload");
        std::io::Seek::rewind(&mut file)?;
        crate::store::folder::write(&path, &file)?;
        work::add(&own, archive, &[Input { path, name }])
    };
    let added = change_archive(&site, add).await?;
    site.season.analyse();
    Ok(Worded(added))
}

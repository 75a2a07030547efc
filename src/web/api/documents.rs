//! Reports, case files and the handover: listing them, and having them made.

use axum::Json;
use axum::body::Body;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;

use crate::config::Role;
use crate::handover::{self, Handover};
use crate::personal::in_folder;
use crate::report::case::{self, Attachments, Dispute};
use crate::report::closing_checks;
use crate::report::on_demand::{NamedComplaint, named_complaints};
use crate::report::written::{Document, Kind};
use crate::store::bundle::{self, MAX_BUNDLE_BYTES};
use crate::store::schema::event::FORMAT;
use crate::web::access::Caller;
use crate::web::error::{Answer, ApiError, Sent, blocking};
use crate::web::language::{self, Worded};
use crate::web::routes::App;
use fairwatch_core::event::{Action, PlayerId};
use fairwatch_words::{Language, Message, message};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReportRequest {
    /// The whole event, without one.
    round: Option<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CaseRequest {
    player_id: PlayerId,
    disputed_from_round: Option<u32>,
    through_round: Option<u32>,
    #[serde(default, rename = "papers")]
    attachments: Attachments,
}

/// Case files and the closing are for arbiters alone.
pub async fn open_to(caller: &Caller, app: &App) -> Answer<Vec<Document>> {
    let (view, reports) = (app.handle.view(), app.reports.clone());
    let mut documents = blocking(move || reports.documents(&view)).await?;
    documents.retain(|it| {
        caller.role.includes(Role::Arbiter) || matches!(it.kind, Kind::Report | Kind::ScanList)
    });
    Ok(documents)
}

#[derive(Serialize, ts_rs::TS)]
pub struct Documents {
    documents: Vec<Document>,
    #[ts(as = "Option<String>")]
    expires_on: Option<jiff::civil::Date>,
    /// That of the papers' times.
    time_zone: String,
    /// The tag of the papers' language, if one is chosen.
    #[ts(as = "Option<String>")]
    language: Option<Language>,
    /// For arbiters alone.
    course: Option<Course>,
}

/// How far the event's end, or its change of hands, has got.
#[derive(Serialize, ts_rs::TS)]
struct Course {
    /// What a closing would leave undone.
    unfinished: Vec<Message>,
    /// What makes the closing's documents out of date.
    since_closing: Vec<Message>,
    handed_over: Option<Handover>,
    /// The entry of the log that says so.
    handover_entry: Option<u64>,
    taken_over: Option<Handover>,
}

impl Course {
    fn read(app: &App) -> anyhow::Result<Self> {
        let (view, data) = (app.handle.view(), &app.reports.data);
        Ok(Self {
            unfinished: closing_checks::unfinished(&view),
            since_closing: closing_checks::changes_since(&view, data)?,
            handed_over: handover::given(&view, data, &app.config.event.sources)?,
            handover_entry: view.handover().map(|entry| entry.id),
            taken_over: handover::taken(data),
        })
    }
}

pub async fn list(app: App, caller: Caller) -> Answer<Worded<Documents>> {
    let expires_on =
        in_folder::last_day(&app.handle.view()).map(|day| app.config.privacy.expiry(day));
    let documents = open_to(&caller, &app).await?;
    let time_zone = app.handle.view().time_zone.clone();
    let (language, is_arbiter) = (app.language(), caller.role.includes(Role::Arbiter));
    let course = blocking(move || is_arbiter.then(|| Course::read(&app)).transpose()).await?;
    Ok(Worded(Documents {
        documents,
        expires_on,
        time_zone,
        language,
        course,
    }))
}

#[derive(Serialize, ts_rs::TS)]
pub struct Complaints<'a> {
    complaints: Vec<NamedComplaint<'a>>,
}

pub async fn complaints(app: App) -> Response {
    let view = app.handle.view();
    let complaints = named_complaints(&view);
    Worded(Complaints { complaints }).into_response()
}

pub async fn make_report(app: App, request: Sent<ReportRequest>) -> Answer<StatusCode> {
    let (view, round) = (app.handle.view(), request?.round);
    let mut games = view.games.values();
    if !games.any(|it| it.ended && (round.is_none() || it.whereabouts.round == round)) {
        return Err(ApiError::Refused(message!("paper-no-game-ended")));
    }
    blocking(move || app.reports.write_with_sections(&view, round)).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn make_case(app: App, request: Sent<CaseRequest>) -> Answer<Json<Value>> {
    let Json(asked) = request?;
    let request = case::CaseRequest {
        player_id: asked.player_id,
        through_round: asked.through_round,
        was_live: true,
    };
    let gather = move |monitor: &mut _| case::gather(monitor, &request);
    let gathered = app.handle.inspect(gather).await?;
    let mut inputs = gathered.map_err(ApiError::refusal)?;
    let dispute = Dispute {
        from_round: asked.disputed_from_round,
        ..Dispute::default()
    };
    inputs.mark(&dispute).map_err(ApiError::refusal)?;
    inputs.case.attachments = asked.attachments;
    let language = app.language().unwrap_or_else(language::of_request);
    let frozen = blocking(move || {
        language.wording(|| case::freeze(inputs, &app.reports.data, &app.reports.cases_folder()))
    });
    Ok(Json(json!({ "seal": frozen.await?.seal })))
}

/// The entry in the log comes after the bundle, so that only this side says "handed over".
pub async fn hand_over(app: App, caller: Caller) -> Answer<Json<Handover>> {
    let _no_change = app.changes.clone().write_owned().await;
    let (view, reports) = (app.handle.view(), app.reports.clone());
    if view.handover().is_some() {
        let message = message!("paper-handed-over");
        return Err(ApiError::Refused(message));
    }
    let language = language::of_request();
    let write = move || {
        language.wording(|| handover::write(&view, &reports.data, &app.config.event.sources))
    };
    let handover = blocking(write).await?;

    app.handle
        .record(&caller.name, None, Action::HandOver {})
        .await?;
    Ok(Json(handover))
}

/// Takes in a colleague's bundle. The monitor then stops, and `watch` starts it again on that event.
pub async fn take_over(app: App, caller: Caller, body: Body) -> Answer<StatusCode> {
    let view = app.handle.view();
    let mut actions = view.log.iter().map(|it| &it.action);
    if actions.any(|it| {
        !matches!(
            it,
            Action::ChangePeople {}
                | Action::ChangeSetUp {}
                | Action::SetTimeZone { .. }
                | Action::SetLanguage { .. }
        )
    }) || !view.games.is_empty()
    {
        let message = message!("paper-folder-in-use");
        return Err(ApiError::Refused(message));
    }
    let saved = save(body, &app.reports.data).await;
    let file = saved.map_err(ApiError::refusal)?;
    let data = app.reports.data.clone();
    let draft = blocking(move || bundle::unpack(&FORMAT, &file, &data)).await?;
    let (taker, data) = (
        super::set_up::trust(&app, &caller),
        app.reports.data.clone(),
    );
    app.handle.expect_bundle(taker).await?;
    blocking(move || Ok(bundle::lay_ready(draft, &data, &[])?)).await?;
    app.shutdown.cancel();
    Ok(StatusCode::NO_CONTENT)
}

/// Into a file without a name, which no kill can leave behind.
pub async fn save(body: Body, folder: &std::path::Path) -> anyhow::Result<std::fs::File> {
    let mut file = tokio::fs::File::from_std(tempfile::tempfile_in(folder)?);
    let (mut parts, mut length) = (body.into_data_stream(), 0);
    while let Some(part) = parts.next().await.transpose()? {
        length += part.len() as u64;
        anyhow::ensure!(
            length <= MAX_BUNDLE_BYTES,
            message!("paper-bundle-too-large", most = MAX_BUNDLE_BYTES >> 30)
        );
        file.write_all(&part).await?;
    }
    file.flush().await?;
    Ok(file.into_std().await)
}

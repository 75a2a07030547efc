//! Documents as a browser opens, prints or saves them.

use axum::body::Body;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Path, Query, Request};
use axum::http::header;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use tokio_util::io::ReaderStream;

use super::access::{Caller, wants_a_page};
use super::api::documents::open_to;
use super::api::season::with_archive;
use super::assets::inline;
use super::error::{Answer, ApiError, blocking};
use super::language;
use super::routes::{App, Shared};
use crate::archive::Archive;
use crate::config::Role;
use crate::personal::notice::{self, Particulars};
use crate::personal::{Export, in_archive};
use crate::report::on_demand::{self, named_complaints};
use crate::report::scans::Record;
use crate::report::written::{Document, Kind};
use crate::report::{case, closing_checks, translations};
use crate::store::bundle;
use crate::store::folder::{HANDOVER, plain_name};
use fairwatch_words::{Language, Message};

/// A document has its style within it. It runs and fetches nothing of its own, even if it came in a bundle.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; \
                      form-action 'none'; base-uri 'none'; frame-ancestors 'none'";
const SIGN_OUT_SCRIPT: &str = include_str!("browser/lib/sign-out.js");

/// Gives a document that a browser opens its links to other languages, and if the browser is
/// signed in, the script that blanks it on signing out.
pub async fn for_browser(caller: Caller, request: Request, next: Next) -> Answer {
    let is_read = wants_a_page(&request);
    let query = request.uri().query().unwrap_or_default().to_owned();
    let response = next.run(request).await;
    let policy = response.headers().get(header::CONTENT_SECURITY_POLICY);
    if !(is_read || caller.session.is_some()) || policy.is_none_or(|it| it != POLICY) {
        return Ok(response);
    }
    let (mut parts, body) = response.into_parts();
    let page = axum::body::to_bytes(body, usize::MAX).await;
    let page = page.map_err(|error| ApiError::refusal(error.into()))?;
    let mut page = String::from_utf8_lossy(&page).into_owned();
    if is_read {
        let linked = translations::with_links(&page, |it| language::link(&query, it));
        page = linked.map_err(ApiError::refusal)?;
    }
    if caller.session.is_some() {
        let (script, source) = inline(SIGN_OUT_SCRIPT);
        let policy = format!("{POLICY}; script-src {source}; connect-src 'self'");
        let policy = policy.parse().expect("a hash is plain text");
        (parts.headers).insert(header::CONTENT_SECURITY_POLICY, policy);
        // The policy within it is for a saved copy, and would forbid the script.
        page = page.replacen("<meta http-equiv=", "<meta name=", 1);
        page.extend(["<script type=\"module\">", &script, "</script>"]);
    }
    Ok(Response::from_parts(parts, page.into()))
}

/// Somebody who follows a link is told in a page what a program is told in JSON.
pub async fn refusal_as_page(request: Request, next: Next) -> Response {
    let is_read = wants_a_page(&request) && !request.uri().path().contains("/api/");
    let response = next.run(request).await;
    let cause = response.extensions().get::<Message>().filter(|_| is_read);
    match cause.map(|it| language::of_request().wording(|| on_demand::refusal(it))) {
        Some(Ok(text)) => (response.status(), page(text.into())).into_response(),
        _ => response,
    }
}

pub async fn file(app: App, caller: Caller, Path(name): Path<String>) -> Answer {
    let documents = open_to(&caller, &app).await?;
    let holding = documents.into_iter().find_map(|it| {
        let path = it.files.iter().find(|file| file.name == name)?.path.clone();
        Some((it, path))
    });
    let (document, path) = found(holding)?;
    match (document.kind, name.rsplit('.').next()) {
        (Kind::Closing, Some("html")) => {
            let (view, text) = (app.handle.view(), sealed(path, app.language()).await?);
            let changes = blocking(move || closing_checks::changes_since(&view, &app.reports.data));
            let (changes, own) = (changes.await?, translations::language_of(&text));
            let marked =
                (own.unwrap_or_default()).wording(|| closing_checks::marked(&text, &changes));
            Ok(page(marked.into()))
        }
        (Kind::Case, Some("html")) => Ok(page(sealed(path, app.language()).await?.into())),
        (_, Some("html")) => {
            // A round's report has the next round's list.
            let (view, reports) = (app.handle.view(), app.reports.clone());
            blocking(move || Record::open(&view, &reports.data).map(drop)).await?;
            written(app, document, &path, false).await
        }
        (_, Some("csv")) => written(app, document, &path, true).await,
        _ if path.is_dir() => zipped(path).await,
        _ => from_disk(&path).await,
    }
}

/// A report's page or ranking, or a scan list: the file, unless another language is wanted.
async fn written(app: App, document: Document, path: &std::path::Path, is_ranking: bool) -> Answer {
    // A ranking is for the reader's own spreadsheet.
    let wanted = language::wish().of_paper(app.language().filter(|_| !is_ranking));
    let own = translations::language_of_file(&path.with_extension("html"));
    let Some(wanted) = wanted.filter(|it| Some(*it) != own) else {
        return from_disk(path).await;
    };
    let translate = move || {
        app.reports
            .translate(&app.handle.view(), &document, is_ranking)
    };
    let body = found(blocking(move || wanted.wording(translate)).await?)?.into();
    Ok(if is_ranking {
        download(body)
    } else {
        page(body)
    })
}

/// A page that was written in every language. One that lacks the reader's comes as it is.
async fn sealed(path: std::path::PathBuf, of_event: Option<Language>) -> Answer<String> {
    let wish = language::wish();
    let read = move || match wish
        .of_paper(of_event)
        .map(|it| translations::read(&path, it))
    {
        Some(page) if page.is_ok() || wish.asked.is_some() => page.map(Some),
        _ => Ok(std::fs::read_to_string(path).ok()),
    };
    found(blocking(read).await?)
}

pub async fn handover(app: App) -> Answer {
    from_disk(&app.reports.data.join(HANDOVER)).await
}

pub async fn scan_list(app: App, Path(round): Path<u32>) -> Answer {
    let view = app.handle.view();
    made(app.language(), move || {
        let record = Record::open(&view, &app.reports.data)?;
        let list = record.for_stewards().to_print(round);
        list.map(|it| on_demand::scan_list(&view, &it)).transpose()
    })
    .await
}

pub async fn scan_record(app: App) -> Answer {
    let view = app.handle.view();
    made(app.language(), move || {
        on_demand::scan_record(&view, &Record::open(&view, &app.reports.data)?).map(Some)
    })
    .await
}

pub async fn game_sheet(app: App, caller: Caller, Path(id): Path<String>) -> Answer {
    let view = app.handle.view();
    made(app.language(), move || {
        view.game(&id)
            .map(|game| on_demand::game_sheet(&view, game, caller.role.includes(Role::Arbiter)))
            .transpose()
    })
    .await
}

pub async fn blank_complaint(app: App) -> Answer {
    let view = app.handle.view();
    made(app.language(), move || {
        on_demand::complaint_form(&view, None).map(Some)
    })
    .await
}

pub async fn complaint(app: App, Path((number, document)): Path<(usize, String)>) -> Answer {
    let view = app.handle.view();
    made(app.language(), move || {
        let all = named_complaints(&view);
        let named = all.iter().find(|it| it.complaint.number == number);
        match (named, document.as_str()) {
            (Some(named), "form") => on_demand::complaint_form(&view, Some(named)).map(Some),
            (Some(named), "findings") if named.complaint.outcome.is_some() => {
                on_demand::findings(&view, named).map(Some)
            }
            (Some(named), "answer") if named.complaint.outcome.is_some() => {
                on_demand::answer(&view, named).map(Some)
            }
            _ => Ok(None),
        }
    })
    .await
}

pub async fn season_case(
    Shared(site): Shared,
    Path((number, name)): Path<(u32, String)>,
) -> Answer {
    let of_case = move |archive: &Archive| Ok(Some(archive.case_folder(number)));
    let folder = with_archive(&site, of_case).await?;
    match name.as_str() {
        case::PAGE if folder.exists() => Ok(page(sealed(folder.join(name), None).await?.into())),
        "case.zip" if folder.exists() => zipped(folder).await,
        _ => Err(ApiError::missing("document")),
    }
}

pub async fn season_export(Shared(site): Shared, Path(id): Path<String>) -> Answer {
    let export = move |archive: &Archive| {
        let Some(listed) = archive.person(&id)? else {
            return Ok(None);
        };
        let Export { mut held, remains } = in_archive::export(archive, &id)?;
        held["remains"] = serde_json::to_value(remains)?;
        Ok(Some((held, listed.person.name)))
    };
    let (held, name) = with_archive(&site, export).await?;
    let name = plain_name(&name);
    let named = format!("attachment; filename=\"export-{name}.json\"");
    Ok((
        [(header::CONTENT_DISPOSITION, named)],
        download(format!("{held:#}").into()),
    )
        .into_response())
}

/// A page for a browser, and plain text for anything else.
pub async fn privacy_notice(
    app: App,
    given: Result<Query<Particulars>, QueryRejection>,
    request: Request,
) -> Answer {
    let paragraphs = notice::paragraphs(&app.config, &given?.0).map_err(ApiError::refusal)?;
    if !wants_a_page(&request) {
        let language = language::wish().of_paper(app.language());
        return Ok(notice::plain_text(&paragraphs, language.unwrap_or_default()).into_response());
    }
    made(app.language(), move || {
        on_demand::entrants_notice(&app.handle.view(), &paragraphs).map(Some)
    })
    .await
}

async fn made(
    of_event: Option<Language>,
    make: impl FnOnce() -> anyhow::Result<Option<String>> + Send + 'static,
) -> Answer {
    let language = language::wish().of_paper(of_event).unwrap_or_default();
    let text = found(blocking(move || language.wording(make)).await?)?;
    Ok(page(text.into()))
}

async fn from_disk(path: &std::path::Path) -> Answer {
    let file = found(tokio::fs::File::open(path).await.ok())?;
    let body = Body::from_stream(ReaderStream::new(file));
    let is_page = path.extension().is_some_and(|it| it == "html");
    Ok(if is_page { page(body) } else { download(body) })
}

async fn zipped(folder: std::path::PathBuf) -> Answer {
    let bytes = blocking(move || {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        bundle::zipped(&folder, &name)
    });
    Ok(download(bytes.await?.into()))
}

fn found<T>(document: Option<T>) -> Answer<T> {
    document.ok_or_else(|| ApiError::missing("document"))
}

fn page(body: Body) -> Response {
    let headers = [
        (header::CONTENT_TYPE, "text/html; charset=utf-8"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
    ];
    (headers, body).into_response()
}

/// The browser takes the file's name from the address.
pub fn download(body: Body) -> Response {
    let headers = [
        (header::CONTENT_TYPE, "application/octet-stream"),
        (header::CONTENT_DISPOSITION, "attachment"),
    ];
    (headers, body).into_response()
}

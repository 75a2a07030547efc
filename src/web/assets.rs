//! The browser's files. A release has them built in, and a debug build reads them from disk.

use std::borrow::Cow;
use std::io::Read;

use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use fairwatch_words::{Language, Message};
use flate2::Compression;
use flate2::read::GzEncoder;
use minijinja::value::Serde;
use minijinja::{Environment, Value, context};
use rust_embed::RustEmbed;
use serde_json::json;
use sha2::{Digest, Sha256};

use super::error::ApiError;
use super::language;

#[derive(RustEmbed)]
#[folder = "src/web/browser"]
struct Files;

const INDEX: &str = include_str!("browser/index.html");
const CATALOGUE: &str = "catalogue.js";
/// In the order in which they override one another.
const STYLES: [&str; 7] = ["base", "frame", "parts", "hall", "detail", "wall", "sheets"];
/// The messages that pages use beside those that begin with `ui-`. The rest are most of a catalogue.
const ALSO_FOR_PAGES: [&str; 4] = ["level", "signal", "format-pieces", "unnamed-event"];

/// A script or a style to stand within a page, and the source by which a policy allows it.
pub fn inline(text: &str) -> (String, String) {
    // Browsers hash the text after they have dropped carriage returns, which a checkout may add.
    let text = text.replace('\r', "");
    let source = format!("'sha256-{}'", STANDARD.encode(Sha256::digest(&text)));
    (text, source)
}

/// Every page is this one document; the script reads the address.
pub async fn page() -> Html<String> {
    worded(INDEX, context! { is_home => false })
}

/// The pages of a home itself, which are of no one event.
pub async fn home_page() -> Html<String> {
    worded(INDEX, context! { is_home => true })
}

/// Fills in a template, in which `say(id)` gives a message in the request's language.
pub fn worded(template: &str, context: Value) -> Html<String> {
    let language = language::of_request();
    let mut templates = Environment::new();
    templates.add_global("language", language.tag());
    templates.add_function("languages", || Value::from(Serde(offered())));
    templates.add_function("say", move |id: &str| language.say(&Message::new(id)));
    let page = templates.render_named_str("page.html", template, context);
    Html(page.expect("the template is built in"))
}

pub async fn file(Path(path): Path<String>, headers: HeaderMap) -> Result<Response, ApiError> {
    let (kind, body) = content(&path).ok_or_else(|| ApiError::missing("file"))?;
    // A browser asks about each file at each visit, and so never mixes two versions or languages.
    let version = format!("\"{:.16x}\"", Sha256::digest(&body));
    let description = [
        (header::CONTENT_TYPE, kind),
        (header::ETAG, &version),
        (header::CACHE_CONTROL, "private, no-cache"),
    ];
    if (headers.get(header::IF_NONE_MATCH)).is_some_and(|tag| *tag == *version) {
        return Ok((StatusCode::NOT_MODIFIED, description).into_response());
    }
    // Packed, the longest translation is less for a phone to fetch than the English would be bare.
    let accepted = headers
        .get(header::ACCEPT_ENCODING)
        .and_then(|it| it.to_str().ok());
    if path == CATALOGUE && accepted.is_some_and(|it| it.split(',').any(|it| it.trim() == "gzip")) {
        let mut packed = Vec::new();
        let read = GzEncoder::new(&*body, Compression::fast()).read_to_end(&mut packed);
        read.expect("it is in memory");
        return Ok((description, [(header::CONTENT_ENCODING, "gzip")], packed).into_response());
    }
    Ok((description, body).into_response())
}

/// The type and bytes of a file that is meant for browsers.
fn content(path: &str) -> Option<(&'static str, Cow<'static, [u8]>)> {
    let kind = match path.rsplit(['.', '/']).next()? {
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        "LICENSE" => "text/plain; charset=utf-8",
        _ => return None,
    };
    let body = match path {
        CATALOGUE => catalogue().into_bytes().into(),
        "style.css" => style()?.into(),
        _ => Files::get(path)?.data,
    };
    Some((kind, body))
}

/// A module, so that it is fetched with the others and no page has to wait for its words.
fn catalogue() -> String {
    let language = language::of_request();
    let source = json!(language.excerpt(is_for_pages));
    let (tag, languages) = (json!(language.tag()), json!(offered()));
    format!("export const tag = {tag}, languages = {languages}, source = {source};")
}

/// Terms begin with a hyphen.
pub fn is_for_pages(id: &str) -> bool {
    id.starts_with("ui-") || id.starts_with('-') || ALSO_FOR_PAGES.contains(&id)
}

/// Each language's tag and name.
fn offered() -> Vec<[String; 2]> {
    (Language::offered().map(|it| [it.into(), it.name()])).collect()
}

/// One file, since each request delays the first sight of the hall.
fn style() -> Option<Vec<u8>> {
    let vendored = Files::iter().filter(|it| it.starts_with("vendor/") && it.ends_with(".css"));
    let own = STYLES.map(|name| format!("style/{name}.css").into());
    let parts = vendored.chain(own).map(|it| Some(Files::get(&it)?.data));
    Some(parts.collect::<Option<Vec<_>>>()?.concat())
}

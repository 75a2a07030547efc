//! The language in which a request is answered: that of `?language=`, else of the dashboard's
//! switch, else of the browser. The API does not follow a browser, so programs get English.

use axum::extract::Request;
use axum::http::{Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use fairwatch_words::{Language, Message};
use serde::Serialize;
use url::form_urlencoded;

use super::access::cookies;
use super::error::{Answer, ApiError};

const COOKIE: &str = "fairwatch-language";
const PARAMETER: &str = "language=";

/// Each is `None` where the request does not say.
#[derive(Clone, Copy, Default)]
pub struct Wish {
    /// In the address.
    pub asked: Option<Language>,
    pub readers: Option<Language>,
}

#[derive(Clone)]
struct Unknown(Message);

tokio::task_local! {
    static WISH: Wish;
}

pub async fn choose(mut request: Request, next: Next) -> Response {
    let asked = take_parameter(request.uri_mut()).map(|tag| tag.parse());
    if let Some(Err(why)) = &asked {
        request
            .extensions_mut()
            .insert(Unknown(Message::clone(why)));
    }
    let (headers, is_api) = (request.headers(), request.uri().path().contains("/api/"));
    let switched = cookies(headers, COOKIE).find_map(|tag| tag.parse().ok());
    let accepted = headers.get(header::ACCEPT_LANGUAGE).filter(|_| !is_api);
    let wish = Wish {
        asked: asked.and_then(Result::ok),
        readers: switched.or_else(|| Language::accepted(accepted?.to_str().ok()?)),
    };
    WISH.scope(wish, next.run(request)).await
}

/// A step of its own, so that the refusal is worded and shown as any other.
pub async fn refuse_unknown(request: Request, next: Next) -> Answer {
    match request.extensions().get().cloned() {
        Some(Unknown(why)) => Err(ApiError::Refused(why)),
        None => Ok(next.run(request).await),
    }
}

/// No handler then meets a parameter that it does not know.
fn take_parameter(address: &mut Uri) -> Option<String> {
    let pairs = address.query()?.split('&');
    let (own, rest): (Vec<_>, Vec<_>) = pairs.partition(|it| it.starts_with(PARAMETER));
    let tag = form_urlencoded::parse(own.last()?.as_bytes())
        .next()?
        .1
        .into_owned();
    let mut parts = address.clone().into_parts();
    parts.path_and_query = format!("{}?{}", address.path(), rest.join("&"))
        .parse()
        .ok();
    *address = Uri::from_parts(parts).ok()?;
    Some(tag)
}

/// A link from a page to itself in `language`, which keeps the rest of its `query`.
pub fn link(query: &str, language: Language) -> String {
    let and = if query.is_empty() { "" } else { "&" };
    format!("?{query}{and}{PARAMETER}{}", language.tag())
}

/// Lets `work` know the request's language on another thread.
pub fn carry_into<T>(work: impl FnOnce() -> T) -> impl FnOnce() -> T {
    let wish = wish();
    move || WISH.sync_scope(wish, work)
}

pub fn wish() -> Wish {
    WISH.try_get().unwrap_or_default()
}

pub fn of_request() -> Language {
    wish().of_paper(None).unwrap_or_default()
}

impl Wish {
    /// An event's language goes before the reader's, since a paper is mostly printed for others.
    pub fn of_paper(self, of_event: Option<Language>) -> Option<Language> {
        self.asked.or(of_event).or(self.readers)
    }
}

/// An answer in JSON, with its messages in the request's language.
pub struct Worded<T>(pub T);

impl<T: Serialize> IntoResponse for Worded<T> {
    fn into_response(self) -> Response {
        of_request().wording(|| axum::Json(self.0).into_response())
    }
}

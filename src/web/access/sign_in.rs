//! Signing a browser in and out.

use std::sync::Arc;

use axum::extract::State;
use axum::extract::rejection::FormRejection;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::{Extension, Form, Json};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use jiff::Timestamp;
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::token::SESSION_SECONDS;
use super::{Access, Caller};
use crate::config::{Role, Secret};

const PAGE: &str = include_str!("../browser/sign-in/page.html");
const STYLE: &str = include_str!("../browser/sign-in/style.css");
const SCRIPT: &str = include_str!("../browser/sign-in/script.js");

#[derive(Deserialize)]
pub struct Credentials {
    token: Secret,
}

/// The body of a 401. It is whole in itself, as no other file is served without a token.
pub fn form(complaint: &'static str) -> Response {
    // Browsers hash the text after they have dropped carriage returns, which a checkout may add.
    let (style, script) = (STYLE.replace('\r', ""), SCRIPT.replace('\r', ""));
    let page = PAGE
        .replace("{complaint}", complaint)
        .replace("{style}", &style)
        .replace("{script}", &script);
    let hash = |text: &str| STANDARD.encode(Sha256::digest(text));
    let policy = format!(
        "default-src 'none'; style-src 'sha256-{}'; script-src 'sha256-{}'; img-src data:; \
         form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
        hash(&style),
        hash(&script),
    );
    let headers = [
        (header::CONTENT_SECURITY_POLICY, policy),
        (header::WWW_AUTHENTICATE, "Bearer".to_owned()),
    ];
    (StatusCode::UNAUTHORIZED, headers, Html(page)).into_response()
}

pub async fn sign_in_page(State(access): State<Arc<Access>>) -> Response {
    if access.is_open() {
        return Redirect::to("/").into_response();
    }
    form("")
}

pub async fn sign_in(
    State(access): State<Arc<Access>>,
    credentials: Result<Form<Credentials>, FormRejection>,
) -> Response {
    let secret = credentials.ok().map(|Form(given)| given.token);
    match secret.and_then(|it| access.tokens.by_secret(it.expose().trim())) {
        Some(token) if token.role >= Role::Viewer => {
            let cookie = cookie(&access, &token.session(Timestamp::now()), SESSION_SECONDS);
            ([(header::SET_COOKIE, cookie)], Redirect::to("/")).into_response()
        }
        Some(_) => form("That token is for metrics only."),
        None => form("That token is not known here. Ask for a new sign-in link."),
    }
}

pub async fn sign_out(
    State(access): State<Arc<Access>>,
    Extension(caller): Extension<Caller>,
) -> Response {
    if let Some(id) = &caller.session {
        access.signed_out.add(id);
    }
    let headers = [(header::SET_COOKIE, cookie(&access, "", 0))];
    (headers, Redirect::to("/sign-in")).into_response()
}

/// The caller's own link and the viewers'. Another arbiter's would let them act in that name.
pub async fn links(
    State(access): State<Arc<Access>>,
    Extension(caller): Extension<Caller>,
) -> Json<Value> {
    let links: Vec<Value> = (access.tokens.iter())
        .filter(|token| token.name == caller.name || token.role == Role::Viewer)
        .map(|token| {
            let link = token.link(&access.url);
            let url = link.expose();
            json!({ "name": token.name, "role": token.role, "url": url, "qr": qr_image(url) })
        })
        .collect();
    Json(json!({ "links": links }))
}

fn qr_image(link: &str) -> Option<String> {
    let image = QrCode::new(link).ok()?.render::<svg::Color>().build();
    let encoded = STANDARD.encode(image);
    Some(format!("data:image/svg+xml;base64,{encoded}"))
}

/// `Lax`, so that the link in a notification opens signed in; changes are checked by `Origin`.
fn cookie(access: &Access, value: &str, seconds: i64) -> String {
    let name = access.cookie_name();
    let secure = match access.url.scheme() {
        "https" => "; Secure",
        _ => "",
    };
    format!("{name}={value}; Max-Age={seconds}; Path=/; HttpOnly; SameSite=Lax{secure}")
}

//! The browser's files, built into the binary.

use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use sha2::{Digest, Sha256};

use super::error::ApiError;

macro_rules! embed {
    ($($path:literal),* $(,)?) => {
        &[("style.css", STYLE), $(($path, include_str!(concat!("browser/", $path)))),*]
    };
}

/// Served as one file, since each request delays the first sight of the hall.
const STYLE: &str = concat!(
    include_str!("browser/vendor/chessground/chessground.base.css"),
    include_str!("browser/vendor/chessground/chessground.cburnett.css"),
    include_str!("browser/vendor/uplot/uPlot.min.css"),
    include_str!("browser/style/base.css"),
    include_str!("browser/style/frame.css"),
    include_str!("browser/style/parts.css"),
    include_str!("browser/style/hall.css"),
    include_str!("browser/style/detail.css"),
);

const FILES: &[(&str, &str)] = embed![
    "icon.svg",
    "main.js",
    "lib/api.js",
    "lib/dom.js",
    "lib/follow.js",
    "lib/format.js",
    "lib/live.js",
    "pages/complaints.js",
    "pages/game.js",
    "pages/hall.js",
    "pages/health.js",
    "pages/log.js",
    "pages/player.js",
    "pages/reports.js",
    "pages/scans.js",
    "pages/season-event.js",
    "pages/season-person.js",
    "pages/season.js",
    "pages/setup.js",
    "parts/actions.js",
    "parts/alert.js",
    "parts/board.js",
    "parts/chart.js",
    "parts/closing.js",
    "parts/entries.js",
    "parts/field.js",
    "parts/form.js",
    "parts/frame.js",
    "parts/levels.js",
    "parts/lists.js",
    "parts/matches.js",
    "parts/people.js",
    "parts/player-charts.js",
    "parts/ranking.js",
    "parts/registers.js",
    "parts/season.js",
    "parts/sound.js",
    "parts/sources.js",
    "vendor/chessground/LICENSE",
    "vendor/chessground/chessground.min.js",
    "vendor/uplot/LICENSE",
    "vendor/uplot/uPlot.esm.js",
];

/// One tag for all files, so that a browser never mixes two versions.
static VERSION: LazyLock<String> = LazyLock::new(|| {
    let all = (FILES.iter()).fold(Sha256::new(), |hash, (_, text)| hash.chain_update(text));
    format!("\"{:.16x}\"", all.finalize())
});

/// Every page is this one document; the script reads the address.
pub async fn page() -> Html<&'static str> {
    Html(include_str!("browser/index.html"))
}

pub async fn file(Path(path): Path<String>, headers: HeaderMap) -> Result<Response, ApiError> {
    let (_, text) =
        (FILES.iter().find(|(name, _)| *name == path)).ok_or_else(|| ApiError::missing("file"))?;
    let description = [
        (header::CONTENT_TYPE, content_type(&path)),
        (header::ETAG, &VERSION),
        (header::CACHE_CONTROL, "private, no-cache"),
    ];
    let cached = headers.get(header::IF_NONE_MATCH);
    if cached.is_some_and(|tag| *tag == *VERSION) {
        return Ok((StatusCode::NOT_MODIFIED, description).into_response());
    }
    Ok((description, *text).into_response())
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    }
}

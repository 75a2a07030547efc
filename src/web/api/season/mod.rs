//! A season's archive, as an officer reads and changes it.

mod change;
mod read;
mod work;

pub use change::{act, add_file};
pub use read::*;
pub use work::{SeasonWork, add, tend};

use std::path::PathBuf;

use crate::archive::Archive;
use crate::personal::OpenCases;
use crate::web::Events;
use crate::web::error::{Answer, ApiError, blocking};
use crate::web::{Site, language};
use fairwatch_words::message;

pub fn folder(site: &Site) -> Answer<PathBuf> {
    let folder = site.config.season.archive.clone();
    folder.ok_or_else(|| ApiError::NotFound(message!("web-no-archive")))
}

/// Nothing found is 404.
pub async fn with_archive<T: Send + 'static>(
    site: &Site,
    ask: impl FnOnce(&Archive) -> anyhow::Result<Option<T>> + Send + 'static,
) -> Answer<T> {
    let (folder, language) = (folder(site)?, language::of_request());
    blocking(move || language.wording(|| ask(&Archive::read(&folder)?)))
        .await?
        .ok_or_else(|| ApiError::missing("season"))
}

/// The people whose evidence must stay, by the archive and by the site's events. It blocks.
fn open_cases(site: &Site, archive: &Archive) -> anyhow::Result<OpenCases> {
    match &site.events {
        Events::Home(home) => home.open_cases(Some(archive)),
        Events::One(event) => {
            let view = event.app().map(|it| it.handle.view());
            Ok(view.map(|it| OpenCases::of_event(&it)).unwrap_or_default())
        }
    }
}

/// It waits for the site's other changes, and goes on to its end even if nobody awaits it any more.
pub async fn change_archive<T: Send + 'static>(
    site: &Site,
    change: impl FnOnce(&Archive) -> anyhow::Result<T> + Send + 'static,
) -> Answer<T> {
    let (folder, language) = (folder(site)?, language::of_request());
    let turn = site.season.turn.clone().lock_owned().await;
    blocking(move || {
        let _turn = turn;
        language.wording(|| change(&Archive::open(&folder)?))
    })
    .await
}

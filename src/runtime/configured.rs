//! From the configuration to what a monitor is made of.

use anyhow::Context;

use crate::config::Config;
use crate::feed::FeedSettings;
use crate::model::Book;
use crate::monitor::Settings;
use crate::store::folder::LICHESS_TOKEN;

/// `sources` are the sources' names, the most trusted first.
pub fn settings(config: &Config, sources: Vec<String>) -> Settings {
    let salt = config.event.id_salt.as_ref();
    Settings {
        name: config.event.name.clone(),
        id_salt: salt
            .map(|salt| salt.expose().to_owned())
            .unwrap_or_default(),
        sources,
        time_control: config.event.time_control.clone(),
        ended_after_minutes: config.event.ended_after_minutes.get(),
        thresholds: config.alerts,
        field_correction: config.scoring.field_correction,
        base_rate: config.scoring.base_rate,
    }
}

/// The built-in book with the user's, and the bytes of the user's.
pub fn read_book(config: &Config) -> anyhow::Result<(Book, Vec<u8>)> {
    let Some(path) = &config.scoring.book else {
        return Ok((Book::built_in(), Vec::new()));
    };
    let read = || {
        anyhow::Ok({
            let bytes = std::fs::read(path)?;
            (Book::built_in().with_polyglot(&bytes)?, bytes)
        })
    };
    read().with_context(|| format!("cannot read the book {}", path.display()))
}

/// A Lichess token that was given on the set-up page takes the place of the configured one.
pub fn feed_settings(config: &Config) -> anyhow::Result<FeedSettings> {
    let (mut feeds, kept) = (config.feeds.clone(), config.event.data.join(LICHESS_TOKEN));
    if kept.exists() {
        (feeds.lichess_token, feeds.lichess_token_file) = (None, Some(kept));
    }
    FeedSettings::new(&feeds)
}

//! From the configuration to what a monitor is made of.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, bail};

use crate::config::Config;
use crate::preloaded::Preloaded;
use crate::store::folder::LICHESS_TOKEN;
use fairwatch_core::event::EventSettings;
use fairwatch_core::judges::{Judge, JudgeChoice, Preferences};
use fairwatch_core::monitor::Settings;
use fairwatch_core::screening::ScreeningSettings;
use fairwatch_engine::obsolescence;
use fairwatch_engine::queue::Queue;
use fairwatch_feed::FeedSettings;
use fairwatch_model::{Book, Model};

/// `sources` are the sources' names, the most trusted first.
pub fn settings(config: &Config, sources: Vec<String>) -> Settings {
    let salt = config.event.id_salt.as_ref();
    Settings {
        event: EventSettings {
            name: config.event.name.clone(),
            id_salt: salt.map(|it| it.expose().to_owned()).unwrap_or_default(),
            sources,
            time_control: config.event.time_control.clone(),
            ended_after_minutes: config.event.ended_after_minutes.get(),
            draws_after_move: config.event.draws_after_move.map(Into::into),
            time_zone: None,
            erasures: Vec::new(),
        },
        screening: ScreeningSettings {
            thresholds: config.alerts,
            field_correction: config.scoring.field_correction,
            base_rate: config.scoring.base_rate,
            ..ScreeningSettings::default()
        },
    }
}

/// Gathers what [`JudgeChoice`] goes by, and binds the queue to the engine if that is known.
pub async fn choose_judges(
    config: &Config,
    stored: Option<Judge>,
    records: &Preloaded,
    queue: &Queue,
) -> anyhow::Result<JudgeChoice> {
    if let Some(cause) = records.engine.as_deref().and_then(obsolescence)
        && stored.is_none()
    {
        bail!("the analysis cannot be used: {cause}. Analyse the games again");
    }
    let model = config.scoring.model.as_deref();
    let preferences = Preferences {
        depth: config.analysis.judge,
        model: model.map(read_model).transpose()?,
        supplies_engine: config.analysis.engine.is_some() || config.nats.url.is_some(),
    };
    let choice = JudgeChoice::new(preferences, stored, records.coverage());
    if let Some(asked) = choice.overruled {
        let kept = choice.depth;
        tracing::warn!(
            "this data folder has the {kept} judge, and keeps it; the {asked} one needs a new folder"
        );
    }
    if let Some(engine) = &choice.engine {
        queue.require_engine(engine);
    }
    Ok(match choice.without_workers() {
        Some(lesser) if queue.check_workers().await.is_err() => lesser,
        _ => choice,
    })
}

/// Its id follows from its content, so that an edited model cannot pass as another.
pub fn read_model(path: &Path) -> anyhow::Result<Arc<Model>> {
    let read = || {
        let json = fairwatch_io::read_text(path)?;
        anyhow::Ok((Model::from_json(&json)?, Model::is_older(&json)))
    };
    let (mut model, is_older) =
        read().with_context(|| format!("cannot read the model {}", path.display()))?;
    let stated = model.id.clone();
    model.name_by_content();
    let (path, id) = (path.display(), &model.id);
    if is_older {
        tracing::warn!(
            "{path} was fitted for an earlier method, and is carried over as the model {id}; fit it again with `fairwatch calibrate`"
        );
    } else if model.id != stated {
        tracing::warn!("{path} calls itself {stated}, but by its content it is the model {id}");
    }
    Ok(model.into())
}

/// The built-in book with the user's, and the bytes of the user's.
pub fn read_book(config: &Config) -> anyhow::Result<(Book, Vec<u8>)> {
    let Some(path) = &config.scoring.book else {
        return Ok((Book::built_in(), Vec::new()));
    };
    let read = || {
        let bytes = std::fs::read(path)?;
        anyhow::Ok((Book::built_in().with_polyglot(&bytes)?, bytes))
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

pub(super) fn judges(choice: &JudgeChoice) -> Vec<Judge> {
    if let (Some(engine), true) = (&choice.engine, choice.has_same_engine_twice()) {
        tracing::warn!("the second engine gives no opinions, since it is {engine} too");
    }
    choice.judges()
}

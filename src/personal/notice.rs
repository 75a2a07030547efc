//! The notice for entrants, with the parts that Article 13 of the GDPR asks for.

use std::collections::BTreeSet;

use anyhow::ensure;
use serde::Deserialize;

use crate::config::Config;
use crate::set_up::Choices;
use fairwatch_words::{Language, Message, message};

const MOST_CHARS: usize = 500;

/// What only the organiser knows. Whatever is not given stands in brackets.
#[derive(Debug, Default, Deserialize, clap::Args)]
#[serde(default)]
pub struct Particulars {
    /// The organiser or federation, and how to reach them
    #[arg(long, value_name = "TEXT")]
    controller: Option<String>,

    /// The data protection officer, if there is one, and how to reach them
    #[arg(long, value_name = "TEXT")]
    protection_officer: Option<String>,

    /// The legal basis of the screening
    #[arg(long, value_name = "TEXT")]
    legal_basis: Option<String>,

    /// The countries outside the EU to which data go, and under which safeguard
    #[arg(long, value_name = "TEXT")]
    transfers: Option<String>,
}

/// The title, and then the paragraphs.
pub fn paragraphs(config: &Config, given: &Particulars) -> anyhow::Result<Vec<Message>> {
    let parts = [
        &given.controller,
        &given.protection_officer,
        &given.legal_basis,
        &given.transfers,
    ];
    let parts = parts
        .map(|it| Some(it.as_deref()?.trim().trim_end_matches('.')).filter(|it| !it.is_empty()));
    ensure!(
        parts
            .iter()
            .flatten()
            .all(|it| it.chars().count() <= MOST_CHARS),
        message!("privacy-notice-too-long", most = MOST_CHARS)
    );
    let [controller, officer, basis, transfers] = parts;
    let filled = |text: Option<&str>, part: &str| {
        text.map_or_else(|| message!("privacy-notice-blank", part), Message::verbatim)
    };
    let receivers = Choices::load(&config.event.data)?
        .applied_to(config)?
        .receivers;
    let with_names = receivers.iter().filter(|it| it.gets_names());
    let kinds: BTreeSet<&str> = with_names.map(|it| it.kind.as_str()).collect();
    let services = kinds
        .iter()
        .map(|kind| message!("privacy-notice-service", kind));
    let services: Vec<Message> = services.collect();

    let all = [
        Some(message!("privacy-notice-title")),
        Some(message!(
            "privacy-notice-purpose",
            controller = filled(controller, "controller"),
            basis = filled(basis, "basis")
        )),
        // Whoever fills in the rest and names no officer has none.
        (officer.is_some() || controller.is_none()).then(|| {
            message!(
                "privacy-notice-officer",
                officer = filled(officer, "officer")
            )
        }),
        Some(message!("privacy-notice-data")),
        Some(message!("privacy-notice-recipients")),
        (!services.is_empty()).then(|| message!("privacy-notice-services", services)),
        Some(message!(
            "privacy-notice-transfers",
            transfers = filled(transfers, "transfers")
        )),
        Some(message!(
            "privacy-notice-retention",
            months = config.privacy.retention_months
        )),
        Some(message!("privacy-notice-rights")),
    ];
    Ok(all.into_iter().flatten().collect())
}

pub fn plain_text(paragraphs: &[Message], language: Language) -> String {
    let note = (language.is_translation()).then(|| message!("translation-note"));
    let all = paragraphs.iter().chain(&note);
    Vec::from_iter(all.map(|it| language.say(it))).join("\n\n")
}

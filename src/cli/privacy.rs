//! `fairwatch privacy`: personal data, in an archive or in an event's data folder.

use std::path::PathBuf;

use anyhow::ensure;
use jiff::Timestamp;

use super::screen::table::printable;
use crate::archive::{Archive, Decision, Signed};
use crate::config::Config;
use crate::personal::{Export, OpenCases, PrivacyRequest, Removed, in_archive, in_folder, notice};
use crate::store::Reader;
use crate::terminal::to_stdout;
use fairwatch_core::event::Signature;
use fairwatch_core::season::entry::date_at;
use fairwatch_core::season::pseudonym::Removal;
use fairwatch_words::{Language, Message, message};

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Print all that is held on one person, as JSON
    Export(Subject),
    /// Take a person's name out, and all that was noted about them
    Erase(Removing),
    /// Give a person another name, under which their figures stay
    Pseudonymise(Removing),
    /// Keep a person of an archive from erasure and expiry, for an open case
    Hold {
        #[arg(long, value_name = "DIR")]
        archive: PathBuf,
        /// The person's id, FIDE id or name
        #[arg(long, value_name = "ID")]
        player: String,
        /// It goes into the log
        #[arg(long)]
        reason: String,
        /// End the hold instead
        #[arg(long)]
        release: bool,
    },
    /// Show what is past the retention period, and with --delete delete it
    Expire {
        #[command(flatten)]
        place: Place,
        #[arg(long)]
        delete: bool,
    },
    /// Print a privacy notice for entrants
    Notice {
        /// A TOML file of settings, for the retention period and the receivers
        #[arg(long, value_name = "FILE")]
        config: Option<PathBuf>,

        /// The language of the notice [default: en]
        #[arg(long, value_name = "TAG")]
        language: Option<Language>,

        #[command(flatten)]
        particulars: notice::Particulars,
    },
}

#[derive(Debug, clap::Args)]
pub struct Place {
    /// A season's archive
    #[arg(
        long,
        value_name = "DIR",
        required_unless_present = "data",
        conflicts_with = "data"
    )]
    archive: Option<PathBuf>,
    /// An event's data folder
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// A TOML file of settings
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

#[derive(Debug, clap::Args)]
pub struct Subject {
    #[command(flatten)]
    place: Place,
    /// The person's id, FIDE id or name
    #[arg(long, value_name = "ID")]
    player: String,
}

#[derive(Debug, clap::Args)]
pub struct Removing {
    #[command(flatten)]
    subject: Subject,
    /// It goes into the log, without the name
    #[arg(long, default_value = "on request")]
    reason: String,
    /// Also delete the case files and closing archives that name the person
    #[arg(long)]
    with_sealed_files: bool,
}

/// As the logs name whoever runs these commands.
pub(super) fn signed(reason: Message) -> Signed {
    let (at, who) = (Timestamp::now(), message!("privacy-command-line"));
    Signed { at, who, reason }
}

/// A reason that was typed is checked as any other.
fn signed_with(reason: &str) -> anyhow::Result<Signed> {
    let checked = Signature::new("", reason, Timestamp::now())?;
    Ok(signed(Message::verbatim(checked.reason)))
}

impl Place {
    fn config(&self) -> anyhow::Result<Config> {
        let mut config = Config::load_or_default(self.config.as_deref())?;
        config.event.data = self.data.clone().unwrap_or(config.event.data);
        Ok(config)
    }
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        let text = match self {
            Self::Export(subject) => return export(&subject),
            Self::Erase(removing) => remove_name(&removing, Removal::Erase)?,
            Self::Pseudonymise(removing) => remove_name(&removing, Removal::Pseudonymise)?,
            Self::Hold {
                archive,
                player,
                reason,
                release,
            } => {
                let archive = Archive::open(&archive)?;
                let hold = Decision::Hold {
                    id: archive.find(&player)?.id,
                    on: !release,
                };
                return archive.decide(signed_with(&reason)?, hold);
            }
            Self::Expire { place, delete } => expire(&place, delete)?,
            Self::Notice {
                config,
                language,
                particulars,
            } => {
                let config = Config::load_or_default(config.as_deref())?;
                let language = language.or(config.reports.language).unwrap_or_default();
                notice::plain_text(&notice::paragraphs(&config, &particulars)?, language)
            }
        };
        to_stdout(|out| writeln!(out, "{text}"))
    }
}

fn export(Subject { place, player }: &Subject) -> anyhow::Result<()> {
    let Export { held, remains } = match &place.archive {
        Some(folder) => in_archive::export(&Archive::read(folder)?, player)?,
        None => in_folder::export(&place.config()?.event.data, player)?,
    };
    to_stdout(|out| writeln!(out, "{held:#}"))?;
    (remains.iter()).for_each(|it| tracing::info!("{}", printable(&it.to_string())));
    Ok(())
}

fn remove_name(removing: &Removing, removal: Removal) -> anyhow::Result<String> {
    let Subject { place, player } = &removing.subject;
    let by = signed_with(&removing.reason)?;
    let request = PrivacyRequest {
        removal,
        with_sealed_files: removing.with_sealed_files,
        is_on_page: false,
    };
    let Removed { name, remains, .. } = match &place.archive {
        Some(folder) => in_archive::remove_name(
            &Archive::open(folder)?,
            player,
            (request, &OpenCases::default()),
            by,
            |_| Ok(()),
        )?,
        None => in_folder::remove_name(&place.config()?, player, request, by)?,
    };
    Ok(lines(message!("privacy-done", name), remains.into_iter()))
}

fn lines(first: Message, rest: impl Iterator<Item = Message>) -> String {
    rest.fold(first.to_string(), |text, line| {
        format!("{text}\n{}", printable(&line.to_string()))
    })
}

fn expire(place: &Place, delete: bool) -> anyhow::Result<String> {
    let (config, today) = (place.config()?, date_at(Timestamp::now()));
    let Some(folder) = &place.archive else {
        let mut monitor = Reader::open(&config.event.data)?.monitor(Timestamp::now())?;
        let view = monitor.view();
        let last_day = in_folder::last_day(&view).unwrap_or(today);
        let expiry = config.privacy.expiry(last_day);
        if !delete {
            let event = printable(&view.name);
            return Ok(message!("privacy-kept-until", event, expiry).to_string());
        }
        ensure!(expiry <= today, message!("privacy-not-expired", expiry));
        return in_folder::delete(&config).map(|()| message!("privacy-event-deleted").to_string());
    };
    let expired = match delete {
        true => {
            let by = signed(message!("privacy-retention-over"));
            in_archive::expire(
                &Archive::open(folder)?,
                config.privacy,
                &OpenCases::default(),
                by,
            )?
        }
        false => Archive::read(folder)?.expired(config.privacy, today, &OpenCases::default())?,
    };
    let events = (expired.events.iter()).map(|it| {
        message!(
            "privacy-expired-event",
            event = it.summary.name,
            day = it.last_day()
        )
    });
    let cases = (expired.case_files.iter()).map(|it| {
        message!(
            "privacy-case-file",
            number = it.registered.number,
            name = it.name
        )
    });
    let count = expired.events.len();
    let heading = match delete {
        true => message!("privacy-events-deleted", count),
        false => message!("privacy-expired", count),
    };
    Ok(lines(heading, events.chain(cases)))
}

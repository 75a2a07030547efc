//! `fairwatch report`: round reports, or one player's case file, from a data folder.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use jiff::Timestamp;

use crate::config::Config;
use crate::report::Reports;
use crate::report::case::{self, CaseRequest, Day, Dispute, Frozen};
use crate::store::Reader;
use fairwatch_core::monitor::EventView;
use fairwatch_words::{Language, message};

#[derive(Debug, clap::Args)]
#[command(group = clap::ArgGroup::new("dispute")
    .args(["disputed_from", "disputed_to", "disputed_from_round", "disputed_event"])
    .multiple(true)
    .requires("player"))]
pub struct Args {
    /// The data folder of `watch`, which may still be running [default: fairwatch-data]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,

    /// The folder to write into
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// Only this round's report; with --player, only the games up to this round
    #[arg(long, value_name = "N")]
    round: Option<u32>,

    /// Make a case file for this player, given by id, FIDE id or name
    #[arg(long, value_name = "ID")]
    player: Option<String>,

    /// The language of the papers [default: the event's]
    #[arg(long, value_name = "TAG")]
    language: Option<Language>,

    /// A TOML file of settings; flags override it
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,

    #[command(flatten, next_help_heading = "The disputed games of a case file")]
    dispute: DisputeFlags,
}

#[derive(Debug, clap::Args)]
pub(super) struct DisputeFlags {
    /// The first day of the disputed period, as 2026-05-09
    #[arg(long, value_name = "DATE")]
    disputed_from: Option<Day>,

    /// The last day of the disputed period
    #[arg(long, value_name = "DATE")]
    disputed_to: Option<Day>,

    /// The first disputed round
    #[arg(long, value_name = "N")]
    disputed_from_round: Option<u32>,

    /// A disputed event, by any part of its name; may be given several times
    #[arg(long, value_name = "NAME")]
    disputed_event: Vec<String>,
}

impl From<DisputeFlags> for Dispute {
    fn from(flags: DisputeFlags) -> Self {
        Self {
            from: flags.disputed_from,
            to: flags.disputed_to,
            from_round: flags.disputed_from_round,
            to_round: None,
            events: flags.disputed_event,
        }
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let config = Config::load_or_default(args.config.as_deref())?;
    let data = args.data.unwrap_or(config.event.data.clone());
    let mut monitor = Reader::open(&data)?.monitor(Timestamp::now())?;
    let mut view = monitor.view();
    view.language = args.language.or(view.language);
    let reports = Reports {
        data,
        out: args.out,
        config: config.reports,
    };
    let played = played_rounds(&view);
    if let Some(round) = args.round {
        ensure!(
            played.contains(&round),
            "no game of round {round} is on record; the rounds are {played:?}"
        );
    }
    if view.standings.pending_positions > 0 {
        let pending = view.standings.pending_positions;
        tracing::warn!(
            "{pending} positions are not analysed yet; `fairwatch watch` will finish them"
        );
    }

    if let Some(wanted) = &args.player {
        ensure!(view.handover().is_none(), message!("web-handed-over"));
        let request = CaseRequest {
            player_id: case::find_player(&view, wanted)?,
            through_round: args.round,
            was_live: true,
        };
        let mut inputs = case::gather(&mut monitor, &request)?;
        inputs.mark(&args.dispute.into())?;
        let write = || case::freeze(inputs, &reports.data, &reports.out);
        return print_frozen(&reports.wording(&view, write)?);
    }

    ensure!(
        view.standings.games > 0,
        "{} holds no game yet",
        reports.data.display()
    );
    let subjects: Vec<Option<u32>> = match args.round {
        Some(round) => vec![Some(round)],
        None => played.into_iter().map(Some).chain([None]).collect(),
    };
    for subject in subjects {
        let written = reports.write_with_sections(&view, subject);
        for page in written.context("the report was not written")? {
            crate::terminal::print(page.display())?;
        }
    }
    Ok(())
}

fn played_rounds(view: &EventView) -> Vec<u32> {
    let played = view.rounds.iter().filter(|round| round.games > 0);
    played.map(|round| round.number).collect()
}

pub(super) fn print_frozen(frozen: &Frozen) -> anyhow::Result<()> {
    if let Some(page) = &frozen.translation {
        let (number, path) = (frozen.number, page.to_string_lossy());
        tracing::warn!("{}", message!("terminal-same-case", number, path));
    }
    let seal = message!("terminal-seal", seal = frozen.seal);
    crate::terminal::print(format_args!("{}\n{seal}", frozen.folder.display()))
}

//! `fairwatch screen`: the standings of finished games.

mod sheets;
mod table;

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, bail};
use indicatif::{ProgressBar, ProgressStyle};

use super::options::SharedOptions;
use super::signals::shutdown_token;
use crate::config::Config;
use crate::game::GameUpdate;
use crate::monitor::{EventView, Monitor, Standings};
use crate::{feed, runtime};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Finished games: .pgn or .pgn.zst. Where files disagree, the first is believed
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    #[arg(long, value_enum, default_value_t = Format::Table)]
    format: Format,

    /// Also write every scored move to this file
    #[arg(long, value_name = "FILE.csv")]
    moves: Option<PathBuf>,

    #[command(flatten)]
    options: SharedOptions,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Table,
    Json,
    Csv,
}

pub async fn run(args: Args) -> anyhow::Result<()> {
    let config = args.options.load()?;
    let mut updates = Vec::new();
    for path in &args.files {
        updates.extend(feed::read_file(path)?);
    }
    check_moves_file(&args)?;

    let event = with_progress(updates, &config).await?.view();

    warn(&event.standings, args.format);
    if event.standings.games == 0 {
        bail!("no game with moves could be read");
    }
    if let Some(path) = &args.moves {
        let written = File::create(path).and_then(|file| sheets::moves(file, &event));
        written.with_context(|| format!("cannot write {}", path.display()))?;
    }
    match print(&event, args.format) {
        // As after `| head`.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        printed => printed.context("cannot write the standings"),
    }
}

/// Screens the games under a progress bar, until done or interrupted.
pub(super) async fn with_progress(
    updates: Vec<GameUpdate>,
    config: &Config,
) -> anyhow::Result<Monitor> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} positions, {eta} left")?;
    let bar = ProgressBar::no_length().with_style(style);
    let progress = |done: usize, left: usize| {
        bar.set_length((done + left) as u64);
        bar.set_position(done as u64);
    };
    let stop = shutdown_token()?;
    let screened = stop
        .run_until_cancelled(runtime::screen(updates, config, progress))
        .await;
    bar.finish_and_clear();
    screened.context("interrupted; `fairwatch analyse` keeps its work, for `--analysis`")?
}

/// Before an hour of analysis, not after it.
fn check_moves_file(args: &Args) -> anyhow::Result<()> {
    let Some(path) = &args.moves else {
        return Ok(());
    };
    let is_target = |input: &PathBuf| {
        input
            .canonicalize()
            .is_ok_and(|input| path.canonicalize().is_ok_and(|path| path == input))
    };
    let mut inputs = args
        .files
        .iter()
        .chain(&args.options.search.analysis)
        .chain(&args.options.players);
    if inputs.any(is_target) {
        bail!(
            "--moves would overwrite {}, which is an input",
            path.display()
        );
    }
    let opened = File::options().create(true).append(true).open(path);
    opened
        .map(drop)
        .with_context(|| format!("cannot write {}", path.display()))
}

fn warn(standings: &Standings, format: Format) {
    // The JSON lists the problems itself.
    if format != Format::Json || standings.games == 0 {
        for problem in standings.problems.iter() {
            let game = problem.game.as_ref().map(|game| format!("{game}: "));
            tracing::warn!(
                "{}",
                table::printable(&(game.unwrap_or_default() + &problem.message))
            );
        }
    }
    if let Some(notice) = &standings.model.notice {
        tracing::warn!("{notice}");
    }
    let unrated = standings
        .players
        .iter()
        .filter(|player| player.rating_used.is_none())
        .count();
    if unrated > 0 {
        tracing::warn!(
            "players without a rating, and so without an ROI: {unrated}. Give ratings with --players"
        );
    }
    if standings.pending_positions > 0 {
        tracing::warn!(
            "{} positions have no analysis, so the figures leave moves out: give --workers above 0, --nats or --analysis",
            standings.pending_positions
        );
    }
}

fn print(event: &EventView, format: Format) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match format {
        Format::Table => table::write(&mut out, event)?,
        Format::Csv => sheets::standings(&mut out, &event.standings)?,
        Format::Json => {
            serde_json::to_writer_pretty(&mut out, &event.standings)?;
            writeln!(out)?;
        }
    }
    out.flush()
}

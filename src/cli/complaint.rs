//! `fairwatch complaint`: a case file from one player's games in any number of files.

use std::path::PathBuf;

use super::options::SharedOptions;
use super::report::{DisputeFlags, print_frozen};
use crate::report::case::{self, CaseRequest, Dispute};
use anyhow::Context;
use fairwatch_words::{Language, message};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Finished games, of any events: .pgn or .pgn.zst
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The player's name or FIDE id
    #[arg(long, value_name = "NAME")]
    player: String,

    /// The folder in which the case file is made
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// How these games were chosen, in your words, which the case file then states
    #[arg(long, value_name = "TEXT")]
    chosen: Option<String>,

    /// The language of the papers [default: en]
    #[arg(long, value_name = "TAG")]
    language: Option<Language>,

    #[command(flatten)]
    options: SharedOptions,

    #[command(flatten, next_help_heading = "The disputed games")]
    dispute: DisputeFlags,
}

pub async fn run(args: Args) -> anyhow::Result<()> {
    let config = args.options.load()?;
    let dispute = Dispute::from(args.dispute);
    let events = super::screen::games_by_event(&args.files, config.event.same_competition)?;
    let settings = crate::configured::settings(&config, Vec::new());
    let (events, found) = case::games_of(events, &args.player, settings)?;
    let (events, places): (Vec<_>, Vec<_>) = events.into_iter().unzip();
    let others = events.iter().map(Vec::len).sum::<usize>()
        - places.iter().map(|it| it.own.len()).sum::<usize>();
    if others > 0 {
        tracing::info!("{others} games of other players are judged too, for the field correction");
    }
    // Before an hour of analysis, not after it.
    dispute.check(&found.iter().collect::<Vec<_>>())?;
    crate::report::create_folder(&args.out)?;

    let (mut gathered, mut pending) = (Vec::new(), 0);
    let monitors = super::screen::with_progress(events, &config, |it| it).await?;
    for (mut monitor, place) in monitors.into_iter().zip(places) {
        let request = CaseRequest {
            player_id: place.player(&mut monitor, &args.player)?,
            through_round: None,
            was_live: false,
        };
        pending += monitor.judges().pending();
        let mut inputs = case::gather(&mut monitor, &request)?;
        // The monitor may have seen only this player's rounds.
        (inputs.case.games.iter_mut()).for_each(|it| it.last_round = place.last_round);
        gathered.push((monitor.event.name().to_owned(), inputs));
    }
    // Several events are judged as a season is, so the choice of command cannot choose the level.
    let inputs = match &gathered[..] {
        [(_, first), _, ..] => case::Inputs::of_season(&first.case.player.id.clone(), gathered),
        _ => gathered.pop().map(|it| it.1),
    };
    let mut inputs = inputs.context(message!("paper-no-such-player"))?;
    inputs.mark(&dispute)?;
    inputs.case.chosen = Some(args.chosen.unwrap_or_default());
    if pending > 0 {
        tracing::warn!(
            "{pending} positions have no analysis, so the case file may leave moves out: give --workers above 0, --nats or --analysis"
        );
    }
    let language = args
        .language
        .or(config.reports.language)
        .unwrap_or_default();
    print_frozen(&language.wording(|| case::freeze(inputs, &args.out, &args.out))?)
}

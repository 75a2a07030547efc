//! `fairwatch verify`: checks a case file on its contents alone.

use std::path::PathBuf;

use anyhow::{bail, ensure};
use rand::seq::IndexedRandom;

use super::options::EngineOptions;
use crate::report::case::{self, Inputs};
use crate::terminal::print;
use fairwatch_engine::queue::{Outcome, Queue};
use fairwatch_model::analysis::{Job, Priority};
use fairwatch_words::message;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The case file's folder
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,

    /// The seal that was noted when the case file was made
    #[arg(long, value_name = "HEX")]
    seal: Option<String>,

    /// Have the engine repeat so many of the searches, drawn at random, and compare them
    #[arg(long, value_name = "N")]
    search: Option<std::num::NonZeroUsize>,

    #[command(flatten, next_help_heading = "The engine, for --search")]
    engines: EngineOptions,
}

pub async fn run(args: Args) -> anyhow::Result<()> {
    let verified = case::verify(&args.folder, args.seal.as_deref())?;
    let searched = match args.search {
        Some(count) => Some(search_again(&verified.inputs, count.get(), &args.engines).await?),
        None => None,
    };
    let (case, moves) = (&verified.inputs.case, verified.scored_moves);
    let (number, model, is_built_in) = (
        case.number,
        &case.model_id,
        verified.inputs.has_built_in_model(),
    );
    if let Some(moves) = moves {
        print(message!("terminal-verified", number, moves))?;
        if let Some(version) = verified.other_version {
            print(message!("terminal-other-version", version))?;
        }
        print(message!("terminal-verified-model", model, is_built_in))?;
    } else {
        print(message!(
            "terminal-earlier-method",
            number,
            version = case.made_by
        ))?;
    }
    let searches = verified.inputs.records.len();
    print(message!("terminal-verified-analysis", searched, searches))?;
    print(message!("terminal-seal", seal = verified.seal))?;
    print(match args.seal {
        Some(_) => message!("terminal-seal-noted"),
        None => message!("terminal-seal-compare"),
    })
}

/// Gives the number of searches, all of which came out as the case file has them.
async fn search_again(
    inputs: &Inputs,
    count: usize,
    engines: &EngineOptions,
) -> anyhow::Result<usize> {
    let config = engines.load()?;
    let queue = Queue::open(&config.analysis, &config.nats).await?;
    queue.require_engine(&inputs.case.engine);
    queue.check_workers().await?;
    let mut drawn = std::collections::HashMap::new();
    for record in inputs.records.choose_multiple(&mut rand::rng(), count) {
        let Some(fen) = record.fen.clone() else {
            bail!(message!("terminal-search-without-position"));
        };
        let (profile, priority) = (record.profile(), Priority::Backlog);
        drawn.insert(record.job(), record);
        queue.submit(Job {
            fen,
            profile,
            priority,
        });
    }
    let mut differing = Vec::new();
    for _ in 0..drawn.len() {
        let (id, found) = match queue.next().await? {
            Outcome::Analysed { record, .. } => (record.job(), Some(record.result)),
            Outcome::GivenUp { id, .. } => (id, None),
        };
        let recorded = drawn
            .get(&id)
            .filter(|it| Some(&it.result) != found.as_ref());
        differing.extend(recorded.and_then(|it| Some(it.fen.as_ref()?.to_string())));
    }
    queue.close().await;
    let (searched, position) = (drawn.len(), differing.first());
    ensure!(
        differing.is_empty(),
        message!(
            "terminal-searches-differ",
            count = differing.len(),
            searched,
            position
        )
    );
    Ok(searched)
}

//! `fairwatch validate`: how a model does on finished events.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;

use super::study::StudyOptions;
use crate::configured::read_model;
use fairwatch_lab::{Report, Trial};
use fairwatch_model::Model;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    study: StudyOptions,

    /// The model to test [default: the built-in one for the engine and judge]
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,

    /// Cross-validate instead: fit this many models, and judge each event by the one that never saw it
    #[arg(long, value_name = "N", conflicts_with = "model", value_parser = clap::value_parser!(u8).range(2..))]
    folds: Option<u8>,

    /// Honest players to simulate at each rating
    #[arg(long, value_name = "N", default_value_t = 20_000, value_parser = clap::value_parser!(u32).range(100..=1_000_000))]
    simulated: u32,

    /// Report on the list across events instead
    #[arg(long)]
    seasons: bool,

    /// A folder for the plots, as SVG
    #[arg(long, value_name = "DIR")]
    plots: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let given = args.model.as_deref().map(read_model).transpose()?;
    let study = args.study.load()?;
    let built_in = || Model::built_in(&study.corpus.engine, study.corpus.judge);
    let trial = match args.folds {
        Some(folds) => Trial::CrossValidation(folds.into()),
        None => Trial::Given(Box::new(given.map_or_else(built_in, Arc::unwrap_or_clone))),
    };
    let folds = study.folds(trial)?;
    let report = match args.seasons {
        true => study.validate_seasons(&folds, args.simulated as usize)?,
        false => study.validate(&folds, args.simulated as usize)?,
    };
    crate::terminal::print(&report)?;
    match &args.plots {
        Some(folder) => write_plots(&report, folder)
            .with_context(|| format!("cannot write to {}", folder.display())),
        None => Ok(()),
    }
}

fn write_plots(report: &Report, folder: &Path) -> std::io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut plots = report.plots.iter();
    plots.try_for_each(|(name, svg)| fs::write(folder.join(name), svg))
}

//! `fairwatch verify`: checks a case file on its contents alone.

use std::path::PathBuf;

use crate::report::case;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The case file's folder
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,

    /// The seal that was noted when the case file was made
    #[arg(long, value_name = "HEX")]
    seal: Option<String>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let verified = case::verify(&args.folder, args.seal.as_deref())?;
    println!(
        "Case file {} is verified: its files match their checksums, and its {} scored moves give the same figures again.",
        verified.number, verified.scored_moves
    );
    if let Some(version) = verified.other_version {
        println!(
            "It was made by fairwatch {version}, so figures.json was compared and the other documents were not."
        );
    }
    println!("seal {}", verified.seal);
    match args.seal {
        Some(_) => println!("This is the seal that was noted."),
        None => println!("Compare the seal with the one that was noted when the file was made."),
    }
    Ok(())
}

//! What goes wrong with an engine.

use std::path::PathBuf;

const HOW_TO_INSTALL: &str = "Install Stockfish (`apt install stockfish`, `brew install \
    stockfish`, or from stockfishchess.org into the folder of this program), or give its path \
    with --engine";

/// No position is to blame: this machine has no engine that works.
#[derive(Debug, Clone, thiserror::Error)]
pub enum StartError {
    #[error("no engine was found. {HOW_TO_INSTALL}")]
    NotFound,
    #[error("cannot start the engine {}: {cause}. {HOW_TO_INSTALL}", path.display())]
    Unusable { path: PathBuf, cause: String },
    #[error(
        "the analysis so far is by {wanted}, but the engine {} is {found}, and the scores of two \
         engines cannot be mixed. Give the path of {wanted} with --engine, or start afresh \
         without the earlier analysis",
        path.display()
    )]
    WrongEngine {
        path: PathBuf,
        wanted: String,
        found: String,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum SearchError {
    /// The engine was never asked, and is still good.
    #[error("{0}")]
    Unsearchable(String),
    #[error("the engine ended unexpectedly")]
    Died,
    #[error("the engine stopped answering")]
    Hung,
    #[error("the engine's answer is of no use: {0}")]
    Garbled(String),
}

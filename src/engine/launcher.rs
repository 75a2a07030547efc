//! Finds the engine and starts it.

use std::path::{Path, PathBuf};

use super::process::Process;
use super::{Engine, StartError};
use crate::config::AnalysisConfig;

/// Where packages put Stockfish, and where a service's or a desktop's PATH does not reach.
const USUAL_PLACES: [&str; 3] = [
    "/usr/games/stockfish",
    "/usr/local/bin/stockfish",
    "/opt/homebrew/bin/stockfish",
];

#[derive(Debug, Clone)]
pub struct Launcher {
    path: Option<PathBuf>,
    low_priority: bool,
}

impl Launcher {
    pub fn new(config: &AnalysisConfig) -> Self {
        Self {
            path: config.engine.clone(),
            low_priority: config.low_priority,
        }
    }

    /// Starts an engine, which must have the name `wanted` if one is given. The engine is looked
    /// for each time, so that one installed in mid-round is found.
    pub async fn start(&self, wanted: Option<&str>) -> Result<Engine, StartError> {
        let path = self.locate().ok_or(StartError::NotFound)?;
        let unusable = |cause| StartError::Unusable {
            path: path.clone(),
            cause,
        };
        let process = Process::spawn(&path, self.low_priority)
            .map_err(|error| unusable(error.to_string()))?;
        let engine = Engine::greet(process).await.map_err(unusable)?;
        match wanted {
            Some(wanted) if wanted != engine.name() => Err(StartError::WrongEngine {
                path,
                wanted: wanted.to_owned(),
                found: engine.name().to_owned(),
            }),
            _ => Ok(engine),
        }
    }

    fn locate(&self) -> Option<PathBuf> {
        match &self.path {
            // Without the "./", a file in the working folder would be looked for on PATH.
            Some(path) if path.is_file() => std::path::absolute(path).ok(),
            Some(path) if path != Path::new("stockfish") => Some(path.clone()),
            _ => find_stockfish(),
        }
    }
}

fn find_stockfish() -> Option<PathBuf> {
    let beside_us = std::env::current_exe()
        .ok()
        .and_then(|program| stockfish_in(program.parent()?));
    beside_us
        .or_else(|| which::which("stockfish").ok())
        .or_else(|| USUAL_PLACES.iter().find_map(|path| which::which(path).ok()))
}

/// Downloads have names such as `stockfish-windows-x86-64-avx2.exe`, and unpack into a folder
/// whose name begins likewise.
fn stockfish_in(folder: &Path) -> Option<PathBuf> {
    let candidates = named_like_stockfish(folder);
    let unpacked = candidates
        .iter()
        .flat_map(|path| named_like_stockfish(path));
    let mut paths = candidates.iter().cloned().chain(unpacked);
    paths.find(|path| is_program(path))
}

fn named_like_stockfish(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries
        .filter(|entry| {
            let name = entry.file_name().to_ascii_lowercase();
            name.as_encoded_bytes().starts_with(b"stockfish")
        })
        .map(|entry| entry.path())
        .collect();
    paths.sort();
    paths
}

fn is_program(path: &Path) -> bool {
    if cfg!(windows) {
        let extension = path.extension().unwrap_or_default();
        path.is_file() && extension.eq_ignore_ascii_case("exe")
    } else {
        which::which(path).is_ok()
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    #[test]
    fn an_unpacked_download_is_found_and_its_archive_is_not() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("stockfish-ubuntu.tar"), "").unwrap();
        assert_eq!(stockfish_in(folder.path()), None);

        let program = folder.path().join("Stockfish/stockfish-ubuntu-x86-64");
        fs::create_dir(program.parent().unwrap()).unwrap();
        fs::write(&program, "").unwrap();
        fs::set_permissions(&program, fs::Permissions::from_mode(0o755)).unwrap();
        assert_eq!(stockfish_in(folder.path()), Some(program));
    }
}

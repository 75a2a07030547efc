//! Finds the engine and starts it.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::process::Process;
use super::{Engine, SearchError, StartError};
use crate::config::AnalysisConfig;

/// Where packages put Stockfish, and where a service's or a desktop's PATH does not reach.
const USUAL_PLACES: [&str; 3] = [
    "/usr/games/stockfish",
    "/usr/local/bin/stockfish",
    "/opt/homebrew/bin/stockfish",
];

/// An engine may be killed while it starts, as at any other time.
const START_ATTEMPTS: u32 = 3;

#[derive(Clone)]
pub struct Launcher {
    path: Option<PathBuf>,
    low_priority: bool,
    spare: Arc<Mutex<Option<Engine>>>,
}

impl Launcher {
    pub fn new(config: &AnalysisConfig) -> Self {
        Self {
            path: config.engine.clone(),
            low_priority: config.low_priority,
            spare: Arc::default(),
        }
    }

    /// Starts an engine, which must have the name `wanted` if one is given. The engine is looked
    /// for each time, so that one installed in mid-round is found.
    pub async fn start(&self, wanted: Option<&str>) -> Result<Engine, StartError> {
        let suits = |engine: &Engine| wanted.is_none_or(|name| name == engine.name());
        if let Some(engine) = self.swap_spare(None).filter(suits) {
            return Ok(engine);
        }
        let path = self.locate().ok_or(StartError::NotFound)?;
        match self.start_at(&path).await {
            Ok(engine) if suits(&engine) => Ok(engine),
            Ok(engine) => Err(StartError::WrongEngine {
                path,
                wanted: wanted.unwrap_or_default().to_owned(),
                found: engine.name().to_owned(),
            }),
            Err(cause) => Err(StartError::Unusable { path, cause }),
        }
    }

    /// Saves an engine that was only asked its name or timed for the next [`Self::start`], since
    /// a start costs as much as two positions.
    pub fn keep(&self, engine: Engine) {
        self.swap_spare(Some(engine));
    }

    fn swap_spare(&self, engine: Option<Engine>) -> Option<Engine> {
        let mut spare = self.spare.lock().unwrap_or_else(PoisonError::into_inner);
        std::mem::replace(&mut spare, engine)
    }

    async fn start_at(&self, path: &Path) -> Result<Engine, String> {
        let mut attempts = 0;
        loop {
            attempts += 1;
            let process = Process::spawn(path, self.low_priority);
            match Engine::greet(process.map_err(|error| error.to_string())?).await {
                Ok(engine) => return Ok(engine),
                Err(SearchError::Died) if attempts < START_ATTEMPTS => {}
                Err(error) => return Err(format!("it does not speak UCI as needed ({error})")),
            }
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

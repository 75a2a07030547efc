//! What a data folder or an archive has beside its database.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use fairwatch_io::private::create_private_folder;
use serde::de::DeserializeOwned;
use tempfile::TempDir;

pub const DATABASE: &str = super::schema::event::FORMAT.file;
pub const SCORES: &str = "scores.db";
pub const LOCK: &str = "fairwatch.lock";
pub const REPORTS: &str = "reports";
/// In an archive, and among a data folder's reports.
pub const CASES: &str = "cases";
pub const PLAYER_LISTS: &str = "player-lists";
pub const SIGNED_OUT: &str = "signed-out";
pub const LICHESS_TOKEN: &str = "lichess-token";
pub const PEOPLE: &str = "people.json";
pub const SET_UP: &str = "set-up.json";
pub const HANDOVER: &str = "handover.zip";
/// What a colleague's bundle said of itself.
pub const TAKEN_OVER: &str = "reports/taken-over.json";

/// Copies of what concerns players, which the event can do without.
pub const COPIES: [&str; 4] = [PLAYER_LISTS, HANDOVER, TAKEN_OVER, SCORES];

/// Begins the name of whatever is not finished.
const DRAFT: &str = ".draft";

/// Whether a file only carries locks, and so holds no data and must not be opened. On Windows a
/// lock bars reading, and elsewhere closing the file would end SQLite's locks on it.
pub fn carries_locks(name: &str) -> bool {
    name == LOCK || name.starts_with('.') && name.ends_with(".lock") || name.ends_with(".db-shm")
}

/// The words of a name in small ASCII letters and digits, with hyphens between them, as any file system takes them.
pub fn plain_name(name: &str) -> String {
    let plain = deunicode::deunicode(name).to_lowercase();
    let words = plain.split(|it: char| !it.is_ascii_alphanumeric());
    Vec::from_iter(words.filter(|it| !it.is_empty())).join("-")
}

/// A place for work in progress. One that a kill leaves behind goes at the next [`sweep`].
pub fn scratch(folder: &Path) -> io::Result<TempDir> {
    TempDir::with_prefix_in(DRAFT, folder)
}

/// A [`scratch`] that takes the place of an earlier one of this name, where nobody sweeps.
pub fn own_scratch(folder: &Path, name: &str) -> io::Result<TempDir> {
    let name = format!("{DRAFT}-{name}");
    remove(&folder.join(&name))?;
    tempfile::Builder::new()
        .prefix(&name)
        .rand_bytes(0)
        .tempdir_in(folder)
}

/// Removes the drafts that killed commands have left, in the folder and below these parts of it.
pub fn sweep(folder: &Path, parts: &[&str]) -> io::Result<()> {
    fn below(folder: &Path, is_entered: &dyn Fn(&str) -> bool) -> io::Result<()> {
        for child in children(folder)? {
            let name = child.file_name().unwrap_or_default().to_string_lossy();
            // Release 0.2.0 gave its drafts the other names.
            let is_draft = name.starts_with(DRAFT)
                || name.starts_with(".tmp") && name.len() == ".tmpXXXXXX".len()
                || name == "rewritten" && child.join(DATABASE).exists();
            if is_draft {
                remove(&child).or_else(|it| if is_held_open(&it) { Ok(()) } else { Err(it) })?;
            } else if is_entered(&name) {
                below(&child, &|_| true)?;
            }
        }
        Ok(())
    }
    below(folder, &|name| parts.contains(&name))
}

/// On Windows even a file without a name has one, such as an upload's. It goes when it is closed.
fn is_held_open(error: &io::Error) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION)
}

/// None, if there is no such folder. A link is left out, so nothing elsewhere is touched.
pub fn children(folder: &Path) -> io::Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let paths = folder.read_dir()?.map(|it| Ok(it?.path()));
    let mut all = paths.collect::<io::Result<Vec<_>>>()?;
    all.retain(|it| !it.is_symlink());
    all.sort();
    Ok(all)
}

/// A file, or all below a folder but what is hidden. Each comes with its name, which goes on from `name`.
pub fn files(path: &Path, name: &str) -> io::Result<Vec<(PathBuf, String)>> {
    let mut all = Vec::from_iter(path.is_file().then(|| (path.to_owned(), name.to_owned())));
    for child in children(path)? {
        let own = child.file_name().unwrap_or_default().to_string_lossy();
        if !own.starts_with('.') {
            all.extend(files(&child, &format!("{name}/{own}"))?);
        }
    }
    Ok(all)
}

/// A file that is not there gives the default.
pub fn read_json<T: DeserializeOwned + Default>(path: &Path) -> io::Result<T> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(T::default()),
        read => Ok(serde_json::from_slice(&read?)?),
    }
}

/// Writes a new file, with the folders above it, and waits for the disk.
pub fn write(path: &Path, mut content: impl io::Read) -> io::Result<u64> {
    path.parent().map(create_private_folder).transpose()?;
    let mut file = File::create(path)?;
    let length = io::copy(&mut content, &mut file)?;
    file.sync_all().map(|()| length)
}

/// A file or a folder, if it exists.
pub fn remove(path: &Path) -> io::Result<()> {
    #[cfg(windows)]
    make_writable(path)?;
    match path {
        _ if path.is_dir() => fs::remove_dir_all(path),
        _ if path.exists() => fs::remove_file(path),
        _ => Ok(()),
    }
}

/// A case file is read-only, and Windows deletes such a file only on its own newer file systems.
#[cfg(windows)]
#[allow(
    clippy::permissions_set_readonly_false,
    reason = "on Windows it gives nobody a right"
)]
fn make_writable(path: &Path) -> io::Result<()> {
    if path.is_symlink() || !path.exists() {
        return Ok(());
    }
    let mut permissions = path.metadata()?.permissions();
    if permissions.readonly() {
        permissions.set_readonly(false);
        fs::set_permissions(path, permissions)?;
    }
    children(path)?.iter().try_for_each(|it| make_writable(it))
}

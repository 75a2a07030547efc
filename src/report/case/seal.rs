//! Freezing a folder: a list of every file's SHA-256, whose own SHA-256 is the seal.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, bail, ensure};
use fairwatch_words::message;
use sha2::{Digest, Sha256};

use crate::report::files::create_folder;
use crate::store::folder::{CASES, own_scratch};

/// In the form that `sha256sum --check` reads.
pub const MANIFEST: &str = "SHA256SUMS";
const LARGEST_FILE: u64 = 512 << 20;
const MOST_FILES: usize = 200;

/// Each file's text, by its path within the folder.
pub type Contents = BTreeMap<String, String>;

pub fn text<'a>(contents: &'a Contents, name: &str) -> anyhow::Result<&'a str> {
    let text = contents.get(name).map(String::as_str);
    text.with_context(|| format!("{name} is missing from {MANIFEST}"))
}

fn digest(bytes: impl AsRef<[u8]>) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

/// Writes the files, read-only, into a folder that must not exist yet, and gives the seal.
pub fn freeze(folder: &Path, mut contents: Contents) -> anyhow::Result<String> {
    ensure!(
        !folder.exists(),
        message!("paper-exists", path = folder.to_string_lossy())
    );
    let lines = contents.iter();
    let manifest: String = lines
        .map(|(name, text)| format!("{}  {name}\n", digest(text)))
        .collect();
    let seal = digest(&manifest);
    contents.insert(MANIFEST.into(), manifest);
    // The folder gets its name only when it is whole.
    let cannot_write = || message!("paper-cannot-write", path = folder.to_string_lossy());
    // What a kill has left of this number goes with it.
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let draft = own_scratch(folder.parent().unwrap_or(folder), &name).with_context(cannot_write)?;
    let whole = draft.path().join(CASES);
    for (name, text) in contents {
        let path = whole.join(name);
        create_folder(path.parent().unwrap_or(&whole))?;
        write_read_only(&path, &text).with_context(cannot_write)?;
    }
    fs::rename(whole, folder).with_context(cannot_write)?;
    Ok(seal)
}

fn write_read_only(path: &Path, text: &str) -> std::io::Result<()> {
    let mut file = fs::File::create(path)?;
    file.write_all(text.as_bytes())?;
    file.sync_all()?;
    let mut permissions = fs::metadata(path)?.permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions)
}

/// The seal and the listed files, if each is as it was frozen.
pub fn open(folder: &Path) -> anyhow::Result<(String, Contents)> {
    let manifest = read(&folder.join(MANIFEST))
        .with_context(|| format!("{} is not a case file's folder", folder.display()))?;
    let lines = String::from_utf8_lossy(&manifest);
    ensure!(
        lines.lines().count() <= MOST_FILES,
        "{MANIFEST} lists too many files"
    );
    let mut contents = Contents::new();
    for (number, line) in (1..).zip(lines.lines()) {
        let Some((sum, name)) = line.split_once("  ").filter(|(_, name)| is_inside(name)) else {
            bail!("{MANIFEST}, line {number}, is damaged");
        };
        let bytes = read(&folder.join(name))?;
        ensure!(
            digest(&bytes) == sum,
            message!("terminal-file-altered", file = name)
        );
        let text = String::from_utf8(bytes).with_context(|| format!("{name} is not text"))?;
        contents.insert(name.to_owned(), text);
    }
    Ok((digest(&manifest), contents))
}

/// A case file comes from the other side of a dispute: it may name nothing outside its folder.
fn is_inside(name: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '.';
    let mut parts = name.split('/');
    parts.all(|part| !part.is_empty() && !part.starts_with('.') && part.chars().all(is_plain))
}

fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    let cannot = || format!("cannot read {}", path.display());
    let metadata = fs::metadata(path).with_context(cannot)?;
    ensure!(
        metadata.is_file() && metadata.len() <= LARGEST_FILE,
        "{} is not a file of at most {} MiB",
        path.display(),
        LARGEST_FILE >> 20
    );
    let mut bytes = Vec::new();
    let file = fs::File::open(path).with_context(cannot)?;
    file.take(LARGEST_FILE)
        .read_to_end(&mut bytes)
        .with_context(cannot)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_manifest_cannot_reach_outside_its_folder() {
        assert!(is_inside("inputs/model.json"));
        for name in ["../x", "/x", "inputs/../../x", r"..\x", "C:x", ""] {
            assert!(!is_inside(name), "{name}");
        }
    }
}

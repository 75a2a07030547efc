//! Writing what is confidential, and may be open in a browser at that moment.

use std::fs::{self, DirBuilder, OpenOptions};
use std::io::{self, BufReader, BufWriter, Read, Seek, Write};
use std::path::Path;

use anyhow::Context;
use serde::Serialize;
use serde::de::DeserializeOwned;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    None,
    Created,
    Replaced,
}

/// Folders that this creates are closed to other users.
pub fn create_folder(path: &Path) -> anyhow::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    let created = builder.recursive(true).create(path);
    created.with_context(|| format!("cannot create the folder {}", path.display()))
}

/// Replaces a file in one step, and leaves it untouched if it already says this.
pub fn write(path: &Path, text: &str) -> anyhow::Result<Change> {
    write_parts(path, [text].into_iter())
}

/// [`write`] for a text that is too long to hold at once.
pub fn write_parts(
    path: &Path,
    mut parts: impl Iterator<Item = impl AsRef<[u8]>> + Clone,
) -> anyhow::Result<Change> {
    let change = match fs::File::open(path).map(|old| holds(old, parts.clone())) {
        Ok(true) => return Ok(Change::None),
        Ok(false) => Change::Replaced,
        Err(_) => Change::Created,
    };
    let draft = path.with_file_name(format!(".draft-{:016x}", rand::random::<u64>()));
    let filled = fs::File::create(&draft)
        .map(BufWriter::new)
        .and_then(|mut file| {
            parts.try_for_each(|part| file.write_all(part.as_ref()))?;
            file.flush()
        });
    let written = filled.and_then(|()| fs::rename(&draft, path));
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written.with_context(|| format!("cannot write {}", path.display()))?;
    Ok(change)
}

fn holds(file: fs::File, mut parts: impl Iterator<Item = impl AsRef<[u8]>>) -> bool {
    let mut file = BufReader::new(file);
    let begins_alike = parts.all(|part| {
        let mut old = vec![0; part.as_ref().len()];
        file.read_exact(&mut old).is_ok() && old == part.as_ref()
    });
    begins_alike && file.bytes().next().is_none()
}

pub fn json(value: &impl Serialize) -> anyhow::Result<String> {
    Ok(serde_json::to_string_pretty(value)? + "\n")
}

pub fn csv(columns: &[&str], rows: &[impl Serialize]) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    crate::sheet::write(&mut bytes, columns, rows)?;
    Ok(String::from_utf8(bytes)?)
}

/// An append-only file with a line of JSON for each entry, locked for as long as this lives.
pub struct Journal<T> {
    file: fs::File,
    pub entries: Vec<T>,
}

impl<T: Serialize + DeserializeOwned> Journal<T> {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let (file, text) =
            open_locked(path).with_context(|| format!("cannot open {}", path.display()))?;
        let entries = (1..).zip(text.lines()).map(|(number, line)| {
            serde_json::from_str(line)
                .with_context(|| format!("{}, line {number}, is damaged", path.display()))
        });
        let entries = entries.collect::<anyhow::Result<_>>()?;
        Ok(Self { file, entries })
    }

    pub fn append(&mut self, entry: T) -> anyhow::Result<()> {
        let line = serde_json::to_string(&entry)? + "\n";
        self.file.seek(io::SeekFrom::End(0))?;
        self.file.write_all(line.as_bytes())?;
        self.file.sync_data()?;
        self.entries.push(entry);
        Ok(())
    }
}

fn open_locked(path: &Path) -> io::Result<(fs::File, String)> {
    let mut options = OpenOptions::new();
    let mut file = options.read(true).write(true).create(true).open(path)?;
    file.lock()?;
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    // A last line without its end was cut off by a crash, before anyone relied on it.
    let whole = bytes.iter().rposition(|&byte| byte == b'\n');
    let whole = whole.map_or(0, |end| end + 1);
    if whole < bytes.len() {
        file.set_len(whole as u64)?;
    }
    Ok((file, String::from_utf8_lossy(&bytes[..whole]).into_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_touched_only_when_its_text_changes() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("round-01.csv");
        let changes = ["ab", "ab", "a", "ab", "ac"].map(|text| write(&path, text).unwrap());
        assert_eq!(changes[..2], [Change::Created, Change::None]);
        assert_eq!(changes[2..], [Change::Replaced; 3]);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn a_journal_outlives_a_line_that_was_cut_off() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("journal.jsonl");
        fs::write(&path, "[1]\n[2, ").unwrap();
        Journal::open(&path).unwrap().append([3]).unwrap();
        assert_eq!(Journal::<[u8; 1]>::open(&path).unwrap().entries, [[1], [3]]);
    }
}

//! Records that are only ever added to: the draws of the scan lists, and the case files' numbers.

use std::fs::{self, OpenOptions};
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use anyhow::Context;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// An append-only file with a line of JSON for each entry, locked for as long as this lives.
pub struct Ledger<T> {
    file: fs::File,
    pub entries: Vec<T>,
}

impl<T: Serialize + DeserializeOwned> Ledger<T> {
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
    fn a_ledger_outlives_a_line_that_was_cut_off() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("ledger.jsonl");
        fs::write(&path, "[1]\n[2, ").unwrap();
        Ledger::open(&path).unwrap().append([3]).unwrap();
        assert_eq!(Ledger::<[u8; 1]>::open(&path).unwrap().entries, [[1], [3]]);
    }
}

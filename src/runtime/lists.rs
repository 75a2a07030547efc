//! The file of a player list. Of the FIDE list only the players seen are kept, so it is read again
//! whenever new names appear.

use std::fs::File;
use std::io::{BufReader, Cursor};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use sha2::{Digest, Sha256};

use crate::event::PlayerList;
use crate::game::{ListKind, Roster, Seat};
use crate::privacy::write_private_file;

#[derive(Debug, Clone)]
pub enum ListFile {
    OnDisk(PathBuf),
    Uploaded { name: String, bytes: Arc<Vec<u8>> },
}

impl ListFile {
    /// Leaves a copy of a FIDE list in `copies`, so that a restart can still find new names in it.
    pub fn read_and_keep(&self, wanted: &[Seat], copies: &Path) -> anyhow::Result<PlayerList> {
        let list = self.read(wanted)?;
        let copy = copies.join(&list.digest);
        if list.roster.kind() == ListKind::Fide && !copy.exists() {
            let kept = match self {
                Self::OnDisk(path) => File::open(path).and_then(|it| write_private_file(&copy, it)),
                Self::Uploaded { bytes, .. } => write_private_file(&copy, bytes.as_slice()),
            };
            kept.with_context(|| format!("cannot keep a copy in {}", copies.display()))?;
        }
        Ok(list)
    }

    /// Blocks for seconds on the FIDE list.
    pub fn read(&self, wanted: &[Seat]) -> anyhow::Result<PlayerList> {
        let mut hasher = Sha256::new();
        let (name, roster) = match self {
            Self::OnDisk(path) => {
                let unreadable = || format!("{}: cannot read the player list", path.display());
                let open = || File::open(path).with_context(unreadable);
                let roster =
                    Roster::read(path.display().to_string(), BufReader::new(open()?), wanted)?;
                std::io::copy(&mut open()?, &mut hasher).with_context(unreadable)?;
                (file_name(path), roster)
            }
            Self::Uploaded { name, bytes } => {
                hasher.update(bytes.as_slice());
                (
                    file_name(name.as_ref()),
                    Roster::read(name.clone(), Cursor::new(bytes.as_slice()), wanted)?,
                )
            }
        };
        Ok(PlayerList {
            name,
            digest: format!("{:x}", hasher.finalize()),
            roster,
        })
    }
}

fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

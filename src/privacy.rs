//! What stays on this machine, and with this user. Who is under suspicion is nobody else's business.

use std::fs::DirBuilder;
use std::io;
use std::path::Path;

use url::{Host, Url};

pub fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}

/// The folders that this creates are closed to other users.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Replaces a file in one step with one that only this user can read.
pub fn write_private_file(path: &Path, mut content: impl io::Read) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new(""));
    create_private_folder(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    io::copy(&mut content, &mut draft)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

//! Putting the pinned engine in its place, from a download or from a file. Nothing is put there
//! until it has passed every check.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use fairwatch_words::message;
use sha2::{Digest, Sha256};
use tokio::time::timeout;
use url::Url;

use super::pinned::{BENCH_SIGNATURE, PINNED, RELEASE_PAGE, Release, program_in};
use crate::AnalysisConfig;
use fairwatch_io::http::{self, Progress, UNWATCHED};

/// Three times the size of a release.
const MAX_ARCHIVE_BYTES: u64 = 256 << 20;
/// The benchmark takes seconds, and far longer only on a machine that is short of memory.
const BENCH_TIME: Duration = Duration::from_secs(600);

/// Stockfish has the licence that fairwatch has.
const LICENCE: &str = include_str!("../LICENSE");
const OFFER_OF_SOURCE: &str = "\
This is Stockfish 17.1, by the Stockfish developers, unchanged. It is free software under the
GNU General Public License, version 3 or later; see Copying.txt.

Its complete source, with the scripts that build it, is free to download from
https://github.com/official-stockfish/Stockfish/tree/sf_17.1
and is part of every archive at
https://github.com/official-stockfish/Stockfish/releases/tag/sf_17.1
";

/// Downloads the fastest release that runs here, and gives the path of the installed program.
pub async fn fetch(
    config: &AnalysisConfig,
    folder: &Path,
    note: Progress<'_>,
) -> anyhow::Result<PathBuf> {
    fetch_release(Release::for_this_machine().next(), config, folder, note).await
}

/// The same with the release that runs on the oldest processors of this kind.
pub async fn fetch_for_any_processor(
    config: &AnalysisConfig,
    folder: &Path,
) -> anyhow::Result<PathBuf> {
    fetch_release(
        Release::for_this_machine().last(),
        config,
        folder,
        UNWATCHED,
    )
    .await
}

async fn fetch_release(
    release: Option<Release<'_>>,
    config: &AnalysisConfig,
    folder: &Path,
    note: Progress<'_>,
) -> anyhow::Result<PathBuf> {
    let release = release.with_context(|| message!("engine-no-release", engine = PINNED))?;
    let page = config.engine_url.as_deref().unwrap_or(RELEASE_PAGE);
    download(release, page, folder, note).await
}

/// `page` is the address below which the release's file lies.
pub async fn download(
    release: Release<'_>,
    page: &str,
    folder: &Path,
    note: Progress<'_>,
) -> anyhow::Result<PathBuf> {
    let url = Url::parse(&format!("{}/{}", page.trim_end_matches('/'), release.file));
    let url = url.context("engine_url in [analysis] is not a web address")?;
    let scratch = scratch_in(folder)?;
    let mut archive = tempfile::tempfile_in(&scratch)?;
    let received = http::download(url, &[], MAX_ARCHIVE_BYTES, &mut archive, note).await;
    received.with_context(|| message!("engine-cannot-download", file = release.file))?;
    let sum = sha256(&mut archive)?;
    ensure!(
        sum == release.sha256,
        message!("engine-wrong-download", file = release.file, sum)
    );
    put_in_place(scratch.path(), folder, |to| {
        unpack(release.file, archive, to)
    })
    .await
}

/// `path` is one of the makers' archives, or a program that was built from their source.
pub async fn from_file(path: &Path, folder: &Path) -> anyhow::Result<PathBuf> {
    let mut file = File::open(path)?;
    ensure!(
        file.metadata()?.len() <= MAX_ARCHIVE_BYTES,
        "it is far too large to be {PINNED}"
    );
    let (sum, scratch) = (sha256(&mut file)?, scratch_in(folder)?);
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_archive = is_kind(&name, "tar") || is_kind(&name, "zip");
    let known = Release::for_this_machine().find(|it| it.sha256 == sum || it.file == name);
    match known {
        Some(release) => ensure!(
            release.sha256 == sum,
            "it is not the makers' file of that name: its SHA-256 is {sum}"
        ),
        None if is_archive => {
            tracing::warn!(
                "fairwatch has no checksum for {name}, so only its benchmark is checked"
            );
        }
        None => {}
    }
    let fill = |to: &mut File| match known {
        Some(release) => unpack(release.file, file, to),
        None if is_archive => unpack(&name, file, to),
        None => Ok(io::copy(&mut file, to).map(drop)?),
    };
    put_in_place(scratch.path(), folder, fill).await
}

fn scratch_in(folder: &Path) -> anyhow::Result<tempfile::TempDir> {
    let made = fs::create_dir_all(folder).and_then(|()| tempfile::tempdir_in(folder));
    made.with_context(|| format!("cannot write to {}", folder.display()))
}

/// Leaves the file at its start.
fn sha256(file: &mut File) -> io::Result<String> {
    let mut hasher = Sha256::new();
    file.rewind()?;
    io::copy(file, &mut hasher)?;
    file.rewind()?;
    Ok(format!("{:x}", hasher.finalize()))
}

fn is_kind(name: &str, extension: &str) -> bool {
    (Path::new(name).extension()).is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

/// The makers put the program at `stockfish/stockfish-SYSTEM-PROCESSOR`.
fn unpack(name: &str, archive: File, to: &mut File) -> anyhow::Result<()> {
    let is_program = |path: &[u8]| path.starts_with(b"stockfish/stockfish-");
    let mut copy = |from: &mut dyn Read| io::copy(&mut from.take(MAX_ARCHIVE_BYTES), to).map(drop);
    let no_archive = || format!("it is none of the archives of {PINNED}");
    if is_kind(name, "zip") {
        let mut zip = zip::ZipArchive::new(archive).with_context(no_archive)?;
        for index in 0..zip.len() {
            let mut entry = zip.by_index(index)?;
            if is_program(entry.name_raw()) {
                return Ok(copy(&mut entry)?);
            }
        }
    } else {
        for entry in tar::Archive::new(archive).entries()? {
            let mut entry = entry.with_context(no_archive)?;
            let path = entry.path_bytes();
            if is_program(path.strip_prefix(b"./").unwrap_or(&path)) {
                return Ok(copy(&mut entry)?);
            }
        }
    }
    bail!(no_archive())
}

async fn put_in_place(
    scratch: &Path,
    folder: &Path,
    fill: impl FnOnce(&mut File) -> anyhow::Result<()>,
) -> anyhow::Result<PathBuf> {
    let program = program_in(folder);
    let draft = scratch.join(program.file_name().unwrap_or_default());
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o755);
    let mut file = options.write(true).create_new(true).open(&draft)?;
    fill(&mut file)?;
    file.sync_all()?;
    drop(file);
    verify(&draft).await?;
    fs::create_dir_all(program.parent().unwrap_or(folder))?;
    fs::write(program.with_file_name("Copying.txt"), LICENCE)?;
    fs::write(program.with_file_name("SOURCE.txt"), OFFER_OF_SOURCE)?;
    fs::rename(draft, &program)?;
    Ok(program)
}

/// Checks that a program is the pinned engine, and searches exactly as it should.
pub async fn verify(program: &Path) -> anyhow::Result<()> {
    let mut bench = tokio::process::Command::new(std::path::absolute(program)?);
    let running = bench.arg("bench").stdin(Stdio::null()).kill_on_drop(true);
    let output = timeout(BENCH_TIME, running.output()).await;
    let output = output.context("its benchmark does not end")?;
    let output = output.context("it is no program that runs on this machine")?;
    ensure!(
        output.status.success(),
        "it crashed ({}); it may be built for a newer processor",
        output.status
    );
    let [greeting, summary] =
        [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    ensure!(
        greeting.starts_with(&format!("{PINNED} ")),
        "it does not call itself {PINNED}"
    );
    let nodes = summary
        .lines()
        .find_map(|line| line.strip_prefix("Nodes searched"));
    let nodes = nodes.unwrap_or("no").trim_start_matches([' ', ':']);
    ensure!(
        nodes == BENCH_SIGNATURE.to_string(),
        "its benchmark searches {nodes} nodes, and that of {PINNED} searches {BENCH_SIGNATURE}"
    );
    Ok(())
}

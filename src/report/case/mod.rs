//! The case file: one player's games, all that follows from them, and the means to check it.
//!
//! [`Inputs`] are gathered from a monitor and frozen. Every document is then a pure function of
//! them, and [`verify`] runs that same function again.

mod assumptions;
mod compare;
mod documents;
mod favour;
mod findings;
mod gather;
mod inputs;
mod moves;
mod period;
mod scoring;
mod seal;
mod subject;
mod verdict;

pub use documents::PAGE;
pub use gather::CaseRequest;
pub use inputs::{Attachments, Inputs, Player};
pub use period::{Day, Dispute};
pub use seal::MANIFEST;
pub use subject::{find_player, games_of};

use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::files::create_folder;
use super::translations;
use crate::store::Register;
use crate::store::folder::{CASES, DATABASE, REPORTS};
use crate::store::schema::CASE_REGISTER;
use fairwatch_core::event::PlayerId;
use fairwatch_core::monitor::Monitor;
use fairwatch_words::{Language, message};

const REGISTER_VERSION: u32 = 1;
const FOLDER_PREFIX: &str = "case-";

/// A line of the register, which numbers the case files and keeps their seals.
#[derive(Debug, Clone, Serialize, Deserialize, ts_rs::TS)]
pub struct Registered {
    version: u32,
    pub number: u32,
    pub player_id: PlayerId,
    #[ts(as = "String")]
    pub made_at: Timestamp,
    pub seal: String,
}

#[derive(Debug)]
pub struct Frozen {
    pub number: u32,
    pub folder: PathBuf,
    pub seal: String,
    /// The page that was asked for, if the case had been made before in another language.
    pub translation: Option<PathBuf>,
}

pub struct Verified {
    pub inputs: Inputs,
    pub seal: String,
    /// `None` if the figures are those of an earlier method, and were not worked out again.
    pub scored_moves: Option<u32>,
    /// The version that made the file, if it is another: its wording cannot then be compared.
    pub other_version: Option<String>,
}

/// The brief first half of making a case file, which alone needs the monitor.
pub fn gather(monitor: &mut Monitor, request: &CaseRequest) -> anyhow::Result<Inputs> {
    let view = monitor.view();
    gather::inputs(monitor, &view, request)
}

pub fn register(folder: &Path) -> anyhow::Result<Vec<Registered>> {
    Ok(Register::read(CASE_REGISTER, folder)?)
}

pub fn folder_name(number: u32) -> String {
    format!("{FOLDER_PREFIX}{number:04}")
}

/// The number of the case file in this folder, and whom it is about.
pub fn subject_of(folder: &Path) -> anyhow::Result<(u32, Player)> {
    let case = Inputs::case_in(folder)?;
    Ok((case.number, case.player))
}

/// Writes a case file into `out`, under the next number of the register in `register_folder`. Its
/// documents are in the current language, and its page in every other too. So the same case in
/// another language keeps its number and its seal.
pub fn freeze(mut inputs: Inputs, register_folder: &Path, out: &Path) -> anyhow::Result<Frozen> {
    create_folder(out)?;
    let mut register = Register::<Registered>::open(CASE_REGISTER, register_folder)?;
    let taken = register.entries.iter().map(|entry| entry.number);
    // A database that was put back from a backup lacks the later ones.
    let own_cases = register_folder.join(REPORTS).join(CASES);
    if let Some(same) = same_case(&mut inputs, &register.entries, &own_cases, out)? {
        return Ok(same);
    }
    let own = numbers_in(&own_cases).into_iter().flatten();
    let highest = (taken.chain(own).chain(numbers_in(out)?).max()).unwrap_or(0);
    let number = highest.saturating_add(1);
    inputs.case.number = number;
    inputs.case.language = Language::current().into();

    let mut contents = inputs.to_files()?;
    // From the files, not from memory: what is reported must be what anyone else will get.
    contents.extend(documents::all(&Inputs::from_files(&contents)?)?);
    let folder = out.join(folder_name(number));
    let seal = seal::freeze(&folder, contents.clone())?;
    // A data folder has every case file that it numbers, so that each of its copies has them too.
    let kept = own_cases.join(folder_name(number));
    if register_folder.join(DATABASE).exists() && !kept.exists() {
        create_folder(&own_cases)?;
        seal::freeze(&kept, contents)?;
    }
    register.append(Registered {
        version: REGISTER_VERSION,
        number,
        player_id: inputs.case.player.id,
        made_at: inputs.case.made_at,
        seal: seal.clone(),
    })?;
    Ok(Frozen {
        number,
        folder,
        seal,
        translation: None,
    })
}

/// The player's latest case file, if it differs from `inputs` in nothing but its language and date.
fn same_case(
    inputs: &mut Inputs,
    register: &[Registered],
    own_cases: &Path,
    out: &Path,
) -> anyhow::Result<Option<Frozen>> {
    let Some(latest) = register
        .iter()
        .rfind(|it| it.player_id == inputs.case.player.id)
    else {
        return Ok(None);
    };
    let page = translations::name_in(PAGE, Language::current());
    let [folder, kept] = [out, own_cases].map(|it| it.join(folder_name(latest.number)));
    let source = if folder.exists() { &folder } else { &kept };
    let opened = source.join(&page).exists().then(|| seal::open(source).ok());
    let Some((seal, contents)) = opened.flatten().filter(|it| it.0 == latest.seal) else {
        return Ok(None);
    };
    let earlier = Inputs::case_in(source)?;
    let now = std::mem::replace(&mut inputs.case.made_at, earlier.made_at);
    (inputs.case.number, inputs.case.language) = (earlier.number, earlier.language);
    let files = inputs.to_files()?;
    inputs.case.made_at = now;
    if files
        .iter()
        .any(|(name, text)| contents.get(name) != Some(text))
    {
        return Ok(None);
    }
    if !folder.exists() {
        seal::freeze(&folder, contents)?;
    }
    Ok(Some(Frozen {
        number: latest.number,
        translation: Some(folder.join(page)),
        folder,
        seal,
    }))
}

fn numbers_in(out: &Path) -> anyhow::Result<impl Iterator<Item = u32> + use<>> {
    let entries = out
        .read_dir()
        .with_context(|| message!("paper-cannot-read", path = out.to_string_lossy()))?;
    Ok(entries.flatten().filter_map(|entry| {
        let name = entry.file_name();
        name.to_str()?.strip_prefix(FOLDER_PREFIX)?.parse().ok()
    }))
}

/// Checks a case file on its contents alone, and against the seal that was noted, if one is given.
pub fn verify(folder: &Path, noted_seal: Option<&str>) -> anyhow::Result<Verified> {
    let (seal, contents) = seal::open(folder)?;
    ensure!(
        noted_seal.is_none_or(|noted| noted.trim().eq_ignore_ascii_case(&seal)),
        message!("terminal-seal-differs", seal)
    );
    let inputs = Inputs::from_files(&contents)?;
    let (model, is_older) = (&inputs.case.model_id, Inputs::has_older_model(&contents)?);
    ensure!(
        !inputs.has_false_model(is_older),
        message!("terminal-false-model", model)
    );
    if is_older {
        return Ok(Verified {
            inputs,
            seal,
            scored_moves: None,
            other_version: None,
        });
    }
    let recomputed = documents::all(&inputs)?;
    let made_by = &inputs.case.made_by;
    let is_same_version = made_by == env!("CARGO_PKG_VERSION")
        && inputs.case.version == inputs::VERSION
        && inputs.case.language.parse::<Language>().is_ok();
    let other_version = (!is_same_version).then(|| made_by.clone());

    let figures = |contents| -> anyhow::Result<serde_json::Value> {
        let text = seal::text(contents, documents::FIGURES)?;
        serde_json::from_str(text).with_context(|| format!("{} is damaged", documents::FIGURES))
    };
    let again = figures(&recomputed)?;

    if let Some(difference) = compare::first_difference(&figures(&contents)?, &again) {
        let (file, version) = (documents::FIGURES, other_version);
        let message = message!("terminal-figures-differ", file, difference, version);
        bail!(message);
    }
    // It may have been made before a language was added.
    let is_later = |name: &String| {
        !contents.contains_key(name)
            && Language::all().any(|it| *name == translations::name_in(PAGE, it))
    };
    for (name, text) in recomputed
        .iter()
        .filter(|it| is_same_version && !is_later(it.0))
    {
        if let Some(line) = compare::first_different_line(seal::text(&contents, name)?, text) {
            bail!(message!("terminal-file-differs", file = name, line));
        }
    }
    Ok(Verified {
        inputs,
        seal,
        scored_moves: Some(again["moves"].as_u64().unwrap_or(0) as u32),
        other_version,
    })
}

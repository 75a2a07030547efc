//! Who holds a token: those of the configuration, and those whom an arbiter added in the dashboard.

use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError, RwLock};

use anyhow::{Context, bail, ensure};
use serde_json::json;

use super::{Tokens, new_secret};
use crate::config::{Role, TokenConfig};
use crate::store::folder;
use fairwatch_io::private::write_private_file;
use fairwatch_words::message;

const MOST_ADDED: usize = 200;
const LONGEST_NAME: usize = 100;

#[derive(Debug)]
pub struct People {
    configured: Vec<TokenConfig>,
    /// Where the added ones are kept. To an open dashboard nobody can be added.
    path: Option<PathBuf>,
    current: RwLock<(Vec<TokenConfig>, Arc<Tokens>)>,
}

impl People {
    pub fn load(configured: Vec<TokenConfig>, path: Option<PathBuf>) -> anyhow::Result<Self> {
        let added = path.as_deref().map(read).transpose()?;
        Self::new(configured, added.unwrap_or_default(), path)
    }

    /// Those of one event of a home. An officer of a folder that was taken in is an arbiter of that event.
    pub fn invited(path: PathBuf) -> anyhow::Result<Self> {
        let mut added = read(&path)?;
        for officer in added.iter_mut().filter(|it| it.role == Role::Officer) {
            officer.role = Role::Arbiter;
        }
        Self::new(Vec::new(), added, Some(path))
    }

    fn new(
        configured: Vec<TokenConfig>,
        mut added: Vec<TokenConfig>,
        path: Option<PathBuf>,
    ) -> anyhow::Result<Self> {
        added.retain(|it| configured.iter().all(|other| other.name.trim() != it.name));
        let tokens = Tokens::load(&[&configured[..], &added].concat())?;
        Ok(Self {
            configured,
            path,
            current: RwLock::new((added, tokens.into())),
        })
    }

    pub fn tokens(&self) -> Arc<Tokens> {
        let current = self.current.read().unwrap_or_else(PoisonError::into_inner);
        current.1.clone()
    }

    pub fn is_configured(&self, name: &str) -> bool {
        self.configured.iter().any(|it| it.name.trim() == name)
    }

    pub fn add(&self, name: &str, role: Role) -> anyhow::Result<()> {
        // Dots alone would be read as a step in the address that removes the person.
        ensure!(
            name.contains(char::is_alphanumeric),
            message!("web-name-without-letters")
        );
        ensure!(
            (1..=LONGEST_NAME).contains(&name.chars().count()) && !name.contains(char::is_control),
            message!("web-bad-name", most = LONGEST_NAME)
        );
        self.change(|added| {
            ensure!(
                added.len() < MOST_ADDED,
                message!("web-too-many-people", most = MOST_ADDED)
            );
            let mut names = self
                .configured
                .iter()
                .chain(&*added)
                .map(|it| it.name.trim());
            if let Some(name) = names.find(|it| it.to_lowercase() == name.to_lowercase()) {
                bail!(message!("web-person-exists", name));
            }
            let secret = Some(new_secret());
            added.push(TokenConfig {
                name: name.to_owned(),
                role,
                secret,
                secret_file: None,
            });
            Ok(())
        })
    }

    /// The configured ones stay, and an arbiter is always among them.
    pub fn remove(&self, name: &str) -> anyhow::Result<()> {
        self.change(|added| {
            let place = added.iter().position(|it| it.name == name);
            added.remove(place.context(message!("web-not-added-here"))?);
            Ok(())
        })
    }

    fn change(
        &self,
        edit: impl FnOnce(&mut Vec<TokenConfig>) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let path = self
            .path
            .as_ref()
            .context(message!("web-nobody-can-be-added"))?;
        let mut current = self.current.write().unwrap_or_else(PoisonError::into_inner);
        let mut added = current.0.clone();
        edit(&mut added)?;
        let tokens = Tokens::load(&[&self.configured[..], &added].concat())?;
        let stored = added.iter().map(|it| {
            json!({ "name": it.name, "role": it.role, "secret": it.secret.as_ref().map(|it| it.expose()) })
        });
        let text = serde_json::to_vec_pretty(&stored.collect::<Vec<_>>())?;
        write_private_file(path, &text[..])
            .with_context(|| format!("cannot write {}", path.display()))?;
        *current = (added, tokens.into());
        Ok(())
    }
}

fn read(path: &Path) -> anyhow::Result<Vec<TokenConfig>> {
    folder::read_json(path).with_context(|| format!("cannot read {}", path.display()))
}

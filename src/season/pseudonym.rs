//! Putting another name in the place of one person's, in all that is stored of an event.

use std::collections::{BTreeSet, HashSet};

use jiff::Timestamp;
use regex::{NoExpand, Regex, RegexBuilder};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::event::{AlertId, GameId, PlayerId};
use crate::game::{Name, NameMatch};
use crate::judges::Judges;
use crate::monitor::{EventView, PlayerView, StoredEvent};

const ERASED: &str = "Erased ";
const PSEUDONYMOUS: &str = "Player ";
/// These hold free text, or call a game by its players' family names.
const PROSE: [&str; 2] = ["summary", "reason"];
const TITLE_TAGS: [&str; 3] = ["[Event ", "[ChapterName ", "[StudyName "];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Removal {
    /// The person's figures and the notes on them stay, under another name.
    Pseudonymise,
    /// Only their games stay, with a nameless opponent, since others' figures rest on them.
    Erase,
}

#[derive(Debug, thiserror::Error)]
pub enum PseudonymError {
    #[error(
        "another player of the event has the same name, and the two cannot be told apart in its text"
    )]
    Namesake,
    #[error("the name cannot be searched for: {0}")]
    Pattern(#[from] regex::Error),
    #[error("the name cannot be taken out without harm to the event: {0}")]
    Harm(#[from] serde_json::Error),
}

#[derive(Debug, Clone)]
pub struct Pseudonym {
    pub name: String,
    removal: Removal,
    /// Every spelling in either order, and the FIDE id.
    whole: Regex,
    family: Regex,
    fide_ids: BTreeSet<u32>,
    /// Ids are digests of names, so each gets another.
    ids: Vec<(String, String)>,
}

pub fn is_erased(name: &str) -> bool {
    name.strip_prefix(ERASED)
        .is_some_and(|rest| rest.bytes().all(|it| it.is_ascii_digit()))
}

fn words(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .map(regex::escape)
        .collect()
}

fn any_of(patterns: BTreeSet<String>) -> Result<Regex, regex::Error> {
    let mut patterns: Vec<String> = patterns.into_iter().filter(|it| !it.is_empty()).collect();
    patterns.sort_by_key(|it| std::cmp::Reverse(it.len()));
    // No text has a word's edge that is none, so an empty list matches nothing.
    patterns.push(r"\B".to_owned());
    RegexBuilder::new(&format!(r"\b(?:{})\b", patterns.join("|")))
        .case_insensitive(true)
        .build()
}

impl Pseudonym {
    /// `players` are the person, in each of their events. `number` is drawn by lot.
    pub fn new(
        players: &[&PlayerView],
        removal: Removal,
        number: u64,
    ) -> Result<Self, PseudonymError> {
        let fide_ids: BTreeSet<u32> = players.iter().filter_map(|it| it.fide_id).collect();
        let (mut whole, mut family) = (
            BTreeSet::from_iter(fide_ids.iter().map(u32::to_string)),
            BTreeSet::new(),
        );
        for name in players
            .iter()
            .flat_map(|it| it.spellings.iter().chain([&it.name]).chain(&it.listed_as))
        {
            let (last, given) = name
                .rsplit_once(if name.contains(',') { ',' } else { ' ' })
                .unwrap_or((name, ""));
            let forms = [
                format!("{last} {given}"),
                format!("{given} {last}"),
                Name::new(name).written_key().to_owned(),
            ];
            whole.extend(forms.map(|form| words(&form).join(r"\W{1,3}")));
            family.extend(
                words(if name.contains(',') { last } else { name })
                    .into_iter()
                    .filter(|it| it.len() > 2),
            );
        }
        let start = if removal == Removal::Erase {
            ERASED
        } else {
            PSEUDONYMOUS
        };
        Ok(Self {
            name: format!("{start}{:012}", number % 10u64.pow(12)),
            removal,
            whole: any_of(whole)?,
            family: any_of(family)?,
            fide_ids,
            ids: Vec::new(),
        })
    }

    pub fn is_in(&self, text: &str) -> bool {
        self.whole.is_match(text)
    }

    pub fn in_prose(&self, text: &str) -> String {
        self.in_text(PROSE[0], text)
    }

    /// The same, with another id in the place of this one.
    pub fn with_id(&self, id: &PlayerId) -> Self {
        let new = PlayerId::derive(&[&self.name]);
        Self {
            ids: vec![(id.to_string(), new.to_string())],
            ..self.clone()
        }
    }

    /// The same, knowing the ids that the person, their games and their alerts have in a stored event.
    pub fn within(
        &self,
        event: &StoredEvent,
        view: &EventView,
        player: &PlayerView,
    ) -> Result<Self, PseudonymError> {
        let name = Name::new(&player.name);
        if view
            .everyone()
            .any(|it| it.id != player.id && Name::new(&it.name).compare(&name) == NameMatch::Same)
        {
            return Err(PseudonymError::Namesake);
        }
        let mut renamed = self.in_event(event)?.into_monitor(Judges::default());
        renamed.settle(Timestamp::UNIX_EPOCH);
        let renamed = renamed.view();
        let new_id = renamed
            .everyone()
            .find(|it| it.name == self.name)
            .map_or(&player.id, |it| &it.id);
        let own = view
            .ids_of(&player.id)
            .map(|id| (id.to_string(), new_id.to_string()));
        let games = player.player_games.iter().map(|it| it.game_id.as_str());
        let games = games.map(|id| (id.to_owned(), GameId::derive(&[&self.name, id]).to_string()));
        let alerts = view
            .alerts
            .iter()
            .filter(|it| *view.present_id(&it.player_id) == player.id);
        let alerts = alerts.map(|it| {
            (
                it.id.to_string(),
                AlertId::derive(&[&self.name, it.id.as_str()]).to_string(),
            )
        });
        Ok(Self {
            ids: own.chain(games).chain(alerts).collect(),
            ..self.clone()
        })
    }

    pub fn in_event(&self, event: &StoredEvent) -> Result<StoredEvent, PseudonymError> {
        let mut event = self.in_data(event)?;
        // All of the person's spellings are now one.
        let mut seen = HashSet::new();
        let spellings = std::mem::take(&mut event.journal.spellings).into_values();
        event.journal.spellings = spellings
            .filter(|it| seen.insert(it.clone()))
            .enumerate()
            .collect();
        let is_theirs = |id: &PlayerId| self.ids.iter().any(|it| it.1 == id.as_str());
        for entry in event
            .journal
            .log
            .iter_mut()
            .filter(|_| self.removal == Removal::Erase)
        {
            if entry.player_ids.iter().all(is_theirs) && !entry.player_ids.is_empty() {
                "erased".clone_into(&mut std::sync::Arc::make_mut(entry).reason);
            }
        }
        Ok(event)
    }

    pub fn in_data<T: Serialize + DeserializeOwned>(&self, data: &T) -> Result<T, PseudonymError> {
        let mut value = serde_json::to_value(data)?;
        self.in_value("", &mut value);
        Ok(serde_json::from_value(value)?)
    }

    fn in_value(&self, key: &str, value: &mut Value) {
        match value {
            Value::Object(fields) => fields
                .iter_mut()
                .for_each(|(key, it)| self.in_value(key, it)),
            Value::Array(items) => items.iter_mut().for_each(|it| self.in_value(key, it)),
            Value::Number(id)
                if key == "fide_id" && self.fide_ids.iter().any(|&it| *id == it.into()) =>
            {
                *value = Value::Null
            }
            Value::String(text) => *text = self.in_text(key, text),
            _ => {}
        }
    }

    fn in_text(&self, key: &str, text: &str) -> String {
        if let Some((_, new)) = self.ids.iter().find(|it| it.0 == text) {
            return new.clone();
        }
        let is_their_id = |line: &&str| {
            key == "pgn"
                && line.starts_with('[')
                && line.to_lowercase().contains("fideid")
                && self.is_in(line)
        };
        let lines = text
            .split_inclusive('\n')
            .filter(|line| !is_their_id(line))
            .map(|line| {
                let line = self.whole.replace_all(line, NoExpand(&self.name));
                let names_game =
                    TITLE_TAGS.iter().any(|tag| line.starts_with(tag)) && line.contains(" - ");
                match PROSE.contains(&key) || names_game {
                    true => self
                        .family
                        .replace_all(&line, NoExpand(&self.name))
                        .into_owned(),
                    false => line.into_owned(),
                }
            });
        lines.collect()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn every_form_of_the_name_goes_and_a_sisters_stays() {
        let player = PlayerView {
            name: "Öztürk, Ela".to_owned(),
            fide_id: Some(990_001),
            ..PlayerView::default()
        };
        let pseudonym = Pseudonym::new(&[&player], Removal::Erase, 7).unwrap();
        let before = json!({
            "pgn": "[White \"ÖZTÜRK,Ela\"]\n[WhiteFideId \"990001\"]\n[Black \"Öztürk, Elanur\"]\n[BlackFideId \"9900012\"]\n1. e4 {Ela Öztürk} *",
            "searched": ["ela ozturk"], "fide_id": 990_001, "summary": "round 1, Öztürk – Quill",
        });
        let after = json!({
            "pgn": "[White \"X\"]\n[Black \"Öztürk, Elanur\"]\n[BlackFideId \"9900012\"]\n1. e4 {X} *",
            "searched": ["X"], "fide_id": null, "summary": "round 1, X – Quill",
        });
        assert_eq!(
            pseudonym
                .in_data(&before)
                .unwrap()
                .to_string()
                .replace(&pseudonym.name, "X"),
            after.to_string()
        );
        assert!(is_erased(&pseudonym.name) && !is_erased(&player.name));
    }
}

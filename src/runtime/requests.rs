//! What comes through the handle: actions, and the set-up page's sources and player lists.

use anyhow::Context;
use jiff::Timestamp;

use super::handle::Command;
use super::live::Runtime;
use super::lookup::ListRead;
use super::{ListFile, Request};
use crate::config::Secret;
use crate::feed::Source;
use crate::monitor::{Action, ActionError, PlayerList};
use crate::notify::{FeedChange, News};
use crate::privacy::write_private_file;
use crate::store::StoredSource;
use crate::store::folder::LICHESS_TOKEN;

/// Far more than an event has sections.
const MAX_SOURCES: usize = 200;

fn refusal(error: anyhow::Error) -> ActionError {
    ActionError::Refused(format!("{error:#}"))
}

impl Runtime {
    pub(super) fn take_request(
        &mut self,
        Request {
            who,
            command,
            reply,
        }: Request,
    ) {
        let now = Timestamp::now();
        let outcome = match (command, &self.store_error) {
            (_, Some(error)) => Err(ActionError::Refused(error.clone())),
            (Command::Act { reason, action }, None) => self.act(&who, &reason, action, now),
            (Command::AddSource(argument), None) => self.add_source(&who, argument.trim(), now),
            (Command::SetLichessToken(token), None) => self.set_lichess_token(&who, &token, now),
            (Command::Announce(news), None) => {
                self.announce(*news, now);
                Ok(())
            }
            (Command::AddPlayers { file_name, bytes }, None) => {
                let file = ListFile::Uploaded {
                    name: file_name,
                    bytes: bytes.into(),
                };
                return self
                    .lookup
                    .read(file, self.monitor.seats(0), Some((who, reply)));
            }
        };
        match outcome {
            Ok(()) => self.replies.push(reply),
            Err(error) => drop(reply.send(Err(error))),
        }
    }

    fn act(
        &mut self,
        who: &str,
        reason: &str,
        action: Action,
        now: Timestamp,
    ) -> Result<(), ActionError> {
        let undone = match action {
            Action::Undo { entry } => self.monitor.logged(entry).cloned(),
            _ => None,
        };
        let admitted = match &action {
            Action::Admit { source } => {
                Some(self.sources.in_question(source).ok_or_else(|| {
                    ActionError::Refused("there is no question about that source".to_owned())
                })?)
            }
            _ => None,
        };
        self.monitor.handle_action(who, reason, action, now)?;
        if let Some(source) = admitted {
            self.gate.admit(source.name());
            self.follow_afresh(source, false, now);
        }
        if let Some(Action::AddSource { name }) = undone {
            // Receivers that were told of its death would otherwise wait for it for ever.
            if self.sources.remove(&name).is_some_and(|source| source.dead) {
                let source = name.clone();
                self.announce(
                    News::FeedRecovered(FeedChange {
                        source,
                        reason: None,
                    }),
                    now,
                );
            }
            self.commit.removed_sources.push(name);
        }
        Ok(())
    }

    fn set_lichess_token(
        &mut self,
        who: &str,
        token: &Secret,
        now: Timestamp,
    ) -> Result<(), ActionError> {
        let settings = self
            .feed_settings
            .with_lichess_token(token)
            .map_err(refusal)?;
        let kept = write_private_file(&self.data.join(LICHESS_TOKEN), token.expose().as_bytes());
        kept.context("cannot keep the token").map_err(refusal)?;
        tracing::info!("{who} gave a Lichess token");
        self.feed_settings = settings;
        let on_lichess = self.sources.all().filter(|source| source.is_lichess());
        for source in on_lichess.cloned().collect::<Vec<_>>() {
            self.follow_afresh(source, false, now);
        }
        Ok(())
    }

    fn add_source(&mut self, who: &str, argument: &str, now: Timestamp) -> Result<(), ActionError> {
        let source = Source::recognise(argument).map_err(refusal)?;
        let name = source.name().to_owned();
        if self.sources.is_followed(&name) {
            return Err(ActionError::Refused(format!(
                "{name} is already being followed"
            )));
        } else if self.sources.count() >= MAX_SOURCES {
            return Err(ActionError::Refused(format!(
                "at most {MAX_SOURCES} sources can be followed"
            )));
        }
        self.follow(source, false, now);
        self.monitor.handle_source(&name);
        self.commit.settings = Some(self.monitor.settings().clone());
        self.commit.sources.push(StoredSource {
            name: name.clone(),
            argument: Some(argument.to_owned()),
            dead: false,
        });
        let summary = format!("added the source {name}");
        self.monitor
            .handle_set_up(who, Action::AddSource { name }, summary, now);
        Ok(())
    }

    /// At the start. A list that the folder has seen before does not become the newest again.
    pub(super) fn load_list(&mut self, file: ListFile) -> anyhow::Result<()> {
        let list = self.lookup.read_now(&file, &self.monitor.seats(0))?;
        let older = self
            .monitor
            .lists()
            .split_last()
            .map_or(&[][..], |(_, older)| older);
        if !older.iter().any(|old| old.digest == list.digest) || self.is_newest(&list) {
            self.add_list("configuration", list);
        }
        Ok(())
    }

    pub(super) fn take_list(&mut self, ListRead { list, request }: ListRead) {
        match (list, request) {
            (Ok(list), Some((who, reply))) => {
                self.add_list(&who, list);
                self.replies.push(reply);
            }
            (Err(error), Some((_, reply))) => drop(reply.send(Err(refusal(error)))),
            (Ok(list), None) => self.monitor.handle_more_names(list),
            (Err(error), None) => {
                let message = format!(
                    "new players cannot be looked up in the FIDE list; add it again under Set-up ({error:#})"
                );
                tracing::warn!("{message}");
                self.monitor
                    .handle_source_problem("the FIDE list", "player_list", message);
            }
        }
    }

    fn is_newest(&self, list: &PlayerList) -> bool {
        self.monitor
            .lists()
            .last()
            .is_some_and(|newest| newest.digest == list.digest)
    }

    fn add_list(&mut self, who: &str, list: PlayerList) {
        if !self.is_newest(&list) {
            let (name, summary) = (
                list.name.clone(),
                format!("added the player list {}", list.name),
            );
            self.monitor
                .handle_set_up(who, Action::AddPlayers { name }, summary, Timestamp::now());
        }
        self.lookup.reset();
        self.monitor.handle_list(list);
    }
}

//! What comes through the handle: actions, and the set-up page's sources and player lists.

use jiff::Timestamp;

use super::handle::Command;
use super::list_reader::ListRead;
use super::{ListFile, Request, Runtime};
use crate::event::{Action, ActionError, PlayerList, Signature};
use crate::notify::{FeedChange, News};
use crate::store::StoredSource;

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
        let outcome = match (command, self.storage.error()) {
            (_, Some(error)) => Err(ActionError::Refused(error.clone())),
            (Command::Act { reason, action }, None) => self.act(&who, &reason, action, now),
            (Command::AddSource(argument), None) => self.add_source(&who, argument.trim()),
            (Command::SetLichessToken(token), None) => {
                let set = self.feeds.set_lichess_token(&token).map_err(refusal);
                set.inspect(|()| tracing::info!("{who} gave a Lichess token"))
            }
            (Command::Announce(news), None) => {
                self.storage.announce(&self.monitor, *news, now);
                Ok(())
            }
            (
                Command::AddPlayers {
                    file_name: name,
                    bytes,
                },
                None,
            ) => {
                let (bytes, wanted) = (bytes.into(), self.monitor.event.seats(0));
                return self.lists.read(
                    ListFile::Uploaded { name, bytes },
                    wanted,
                    Some((who, reply)),
                );
            }
        };
        match outcome {
            Ok(()) => self.publisher.reply_when_shown(reply),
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
        if matches!(&action, Action::Admit { source } if !self.feeds.is_in_question(source)) {
            return Err(ActionError::Refused(
                "there is no question about that source".to_owned(),
            ));
        }
        self.monitor
            .handle_action(who, reason, action.clone(), now)?;
        match action {
            Action::Admit { source } => self.feeds.admit(&source),
            Action::Undo { entry } => {
                let undone = self.monitor.event.logged(entry).map(|it| it.action.clone());
                if let Some(Action::AddSource { name }) = undone {
                    self.remove_source(name, now);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn add_source(&mut self, who: &str, argument: &str) -> Result<(), ActionError> {
        let name = self.feeds.add(argument).map_err(refusal)?;
        self.monitor.event.handle_source(&name);
        self.storage.pending.settings = Some(self.monitor.settings());
        self.storage.pending.sources.push(StoredSource {
            name: name.clone(),
            argument: Some(argument.to_owned()),
            dead: false,
        });
        self.log_set_up(
            who,
            format!("added the source {name}"),
            Action::AddSource { name },
        );
        Ok(())
    }

    fn remove_source(&mut self, name: String, now: Timestamp) {
        // Receivers that were told of its death would otherwise wait for it for ever.
        if self.feeds.remove(&name) {
            let (source, reason) = (name.clone(), None);
            let news = News::FeedRecovered(FeedChange { source, reason });
            self.storage.announce(&self.monitor, news, now);
        }
        self.storage.pending.removed_sources.push(name);
    }

    fn log_set_up(&mut self, who: &str, summary: String, action: Action) {
        let (reason, at) = ("set-up", Timestamp::now());
        self.monitor
            .event
            .record(Signature { who, reason, at }, action, (summary, Vec::new()));
    }

    /// At the start. A list that the folder has seen before does not become the newest again.
    pub(super) fn load_list(&mut self, file: ListFile) -> anyhow::Result<()> {
        let list = self.lists.read_now(&file, &self.monitor.event.seats(0))?;
        let older = self
            .monitor
            .event
            .lists()
            .0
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
                self.publisher.reply_when_shown(reply);
            }
            (Err(error), Some((_, reply))) => drop(reply.send(Err(refusal(error)))),
            (Ok(list), None) => self.monitor.event.handle_more_names(list),
            (Err(error), None) => {
                let message = format!(
                    "new players cannot be looked up in the FIDE list; add it again under Set-up ({error:#})"
                );
                tracing::warn!("{message}");
                self.monitor
                    .event
                    .handle_source_problem("the FIDE list", "player_list", message);
            }
        }
    }

    fn is_newest(&self, list: &PlayerList) -> bool {
        self.monitor
            .event
            .lists()
            .0
            .last()
            .is_some_and(|newest| newest.digest == list.digest)
    }

    fn add_list(&mut self, who: &str, list: PlayerList) {
        if !self.is_newest(&list) {
            let name = list.name.clone();
            self.log_set_up(
                who,
                format!("added the player list {name}"),
                Action::AddPlayers { name },
            );
        }
        self.lists.reset();
        self.monitor.event.handle_list(list);
    }
}

//! What comes through the handle: actions, and the set-up page's sources and player lists.

use jiff::Timestamp;
use tokio::task::JoinSet;

use super::handle::Command;
use super::live::{Reply, Runtime};
use super::{ListFile, Request};
use crate::feed::Source;
use crate::game::{ListKind, Seat};
use crate::monitor::{Action, ActionError, PlayerList};
use crate::notify::{FeedChange, News};
use crate::store::StoredSource;

/// Far more than an event has sections.
const MAX_SOURCES: usize = 200;

/// Player lists being read, away from the monitor's thread.
#[derive(Default)]
pub(super) struct Lookup {
    /// The newest list's file, if it is the FIDE list.
    fide_list: Option<ListFile>,
    /// So many of the monitor's names have been looked for in it.
    names_done: usize,
    readings: JoinSet<ListRead>,
}

pub(super) struct ListRead {
    file: ListFile,
    list: anyhow::Result<PlayerList>,
    /// Who uploaded it, unless it was only read again for more names.
    request: Option<(String, Reply)>,
}

impl Lookup {
    pub async fn next(&mut self) -> Option<ListRead> {
        self.readings.join_next().await?.ok()
    }

    fn read(&mut self, file: ListFile, wanted: Vec<Seat>, request: Option<(String, Reply)>) {
        self.readings.spawn_blocking(move || ListRead {
            list: file.read(&wanted),
            file,
            request,
        });
    }
}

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
        self.monitor.handle_action(who, reason, action, now)?;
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
        let list = file.read(&self.monitor.seats(0))?;
        let older = self
            .monitor
            .lists()
            .split_last()
            .map_or(&[][..], |(_, older)| older);
        if !older.iter().any(|old| old.digest == list.digest) || self.is_newest(&list) {
            self.add_list("configuration", file, list);
        }
        Ok(())
    }

    pub(super) fn take_list(
        &mut self,
        ListRead {
            file,
            list,
            request,
        }: ListRead,
    ) {
        match (list, request) {
            (Ok(list), Some((who, reply))) => {
                self.add_list(&who, file, list);
                self.replies.push(reply);
            }
            (Err(error), Some((_, reply))) => drop(reply.send(Err(refusal(error)))),
            (Ok(list), None) if self.is_newest(&list) => self.monitor.handle_list(list),
            (Ok(list), None) => tracing::warn!(
                "{} has changed or been replaced; add it again to look up new players",
                list.name
            ),
            (Err(error), None) => tracing::warn!("cannot look up new players: {error:#}"),
        }
    }

    fn is_newest(&self, list: &PlayerList) -> bool {
        self.monitor
            .lists()
            .last()
            .is_some_and(|newest| newest.digest == list.digest)
    }

    fn add_list(&mut self, who: &str, file: ListFile, list: PlayerList) {
        if !self.is_newest(&list) {
            let (name, summary) = (
                list.name.clone(),
                format!("added the player list {}", list.name),
            );
            self.monitor
                .handle_set_up(who, Action::AddPlayers { name }, summary, Timestamp::now());
        }
        self.lookup.fide_list = (list.roster.kind() == ListKind::Fide).then_some(file);
        self.lookup.names_done = 0;
        self.monitor.handle_list(list);
    }

    pub(super) fn look_up_new_names(&mut self) {
        let lookup = &mut self.lookup;
        let idle_file = lookup
            .fide_list
            .as_ref()
            .filter(|_| lookup.readings.is_empty());
        let Some((file, newest)) = idle_file.zip(self.monitor.lists().last()) else {
            return;
        };
        let mut wanted = self.monitor.seats(lookup.names_done);
        lookup.names_done += wanted.len();
        wanted.retain(|seat| newest.roster.needs_search(seat));
        if !wanted.is_empty() {
            lookup.read(file.clone(), wanted, None);
        }
    }
}

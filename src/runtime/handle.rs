//! How the rest of the program reads the event and acts on it.

use std::sync::Arc;

use tokio::sync::{mpsc, oneshot, watch};

use super::{ListFile, View};
use crate::config::Secret;
use crate::event::{Action, ActionError, Review};
use crate::game::ColumnChoice;
use crate::notify::News;

#[derive(Debug, Clone)]
pub struct Handle {
    views: watch::Receiver<Arc<View>>,
    requests: mpsc::Sender<Request>,
}

#[derive(Debug)]
pub enum Request {
    Change {
        who: String,
        command: Box<Command>,
        reply: oneshot::Sender<Result<(), ActionError>>,
    },
    Review(oneshot::Sender<Review>),
}

#[derive(Debug)]
pub enum Command {
    Act { reason: String, action: Action },
    AddSource(String),
    SetLichessToken(Secret),
    Announce(Box<News>),
    AddPlayers { file: ListFile, is_update: bool },
    ChooseColumn { list: usize, choice: ColumnChoice },
    FetchFideList,
}

impl Handle {
    pub fn new(views: watch::Receiver<Arc<View>>, requests: mpsc::Sender<Request>) -> Self {
        Self { views, requests }
    }

    pub fn view(&self) -> Arc<View> {
        self.views.borrow().clone()
    }

    /// A slow reader skips views, and slows nothing.
    pub fn views(&self) -> watch::Receiver<Arc<View>> {
        self.views.clone()
    }

    /// Returns once the action is stored and the view shows it.
    pub async fn act(&self, who: &str, reason: &str, action: Action) -> Result<(), ActionError> {
        let reason = reason.to_owned();
        self.ask(who, Command::Act { reason, action }).await
    }

    /// Follows a link, file or folder, now and after a restart.
    pub async fn add_source(&self, who: &str, source: &str) -> Result<(), ActionError> {
        self.ask(who, Command::AddSource(source.to_owned())).await
    }

    pub async fn set_lichess_token(&self, who: &str, token: Secret) -> Result<(), ActionError> {
        self.ask(who, Command::SetLichessToken(token)).await
    }

    /// An update leaves earlier games at their ratings. Otherwise the list corrects earlier ones.
    pub async fn add_players(
        &self,
        who: &str,
        file: ListFile,
        is_update: bool,
    ) -> Result<(), ActionError> {
        self.ask(who, Command::AddPlayers { file, is_update }).await
    }

    pub async fn choose_column(
        &self,
        who: &str,
        list: usize,
        choice: ColumnChoice,
    ) -> Result<(), ActionError> {
        self.ask(who, Command::ChooseColumn { list, choice }).await
    }

    pub async fn fetch_fide_list(&self, who: &str) -> Result<(), ActionError> {
        self.ask(who, Command::FetchFideList).await
    }

    pub async fn review(&self) -> Result<Review, ActionError> {
        let (reply, answer) = oneshot::channel();
        let _ = self.requests.send(Request::Review(reply)).await;
        answer.await.map_err(|_| ActionError::Stopped)
    }

    /// Returns once the notice is in the outbox.
    pub async fn announce(&self, news: News) -> Result<(), ActionError> {
        self.ask("", Command::Announce(news.into())).await
    }

    async fn ask(&self, who: &str, command: Command) -> Result<(), ActionError> {
        let (reply, answer) = oneshot::channel();
        let (who, command) = (who.to_owned(), command.into());
        let request = Request::Change {
            who,
            command,
            reply,
        };
        let sent = self.requests.send(request).await;
        sent.map_err(|_| ActionError::Stopped)?;
        answer.await.unwrap_or(Err(ActionError::Stopped))
    }
}

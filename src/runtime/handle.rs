//! How the rest of the program reads the event and acts on it.

use std::sync::Arc;

use tokio::sync::{mpsc, oneshot, watch};

use super::View;
use crate::config::Secret;
use crate::event::{Action, ActionError};
use crate::notify::News;

#[derive(Debug, Clone)]
pub struct Handle {
    views: watch::Receiver<Arc<View>>,
    requests: mpsc::Sender<Request>,
}

#[derive(Debug)]
pub struct Request {
    pub(super) who: String,
    pub(super) command: Command,
    pub(super) reply: oneshot::Sender<Result<(), ActionError>>,
}

#[derive(Debug)]
pub(super) enum Command {
    Act { reason: String, action: Action },
    AddSource(String),
    SetLichessToken(Secret),
    Announce(Box<News>),
    AddPlayers { file_name: String, bytes: Vec<u8> },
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

    pub async fn add_players(
        &self,
        who: &str,
        file_name: &str,
        bytes: Vec<u8>,
    ) -> Result<(), ActionError> {
        let file_name = file_name.to_owned();
        self.ask(who, Command::AddPlayers { file_name, bytes })
            .await
    }

    /// Returns once the notice is in the outbox.
    pub async fn announce(&self, news: News) -> Result<(), ActionError> {
        self.ask("", Command::Announce(news.into())).await
    }

    async fn ask(&self, who: &str, command: Command) -> Result<(), ActionError> {
        let (reply, answer) = oneshot::channel();
        let who = who.to_owned();
        let request = Request {
            who,
            command,
            reply,
        };
        let sent = self.requests.send(request).await;
        sent.map_err(|_| ActionError::Stopped)?;
        answer.await.unwrap_or(Err(ActionError::Stopped))
    }
}

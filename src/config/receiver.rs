//! A `[[receiver]]`: where notices go, and which of them.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use fairwatch_chess::LawGroup;
use fairwatch_io::Secret;
use fairwatch_io::reach::Reach;
use fairwatch_model::Level;
use fairwatch_words::Language;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReceiverConfig {
    pub kind: ReceiverKind,
    /// For logs and metrics, and the receiver's identity across restarts.
    pub name: Option<String>,
    pub url: Option<Secret>,
    pub url_file: Option<PathBuf>,
    /// A webhook's signing key.
    pub secret: Option<Secret>,
    pub secret_file: Option<PathBuf>,
    /// Telegram's bot token, or a bearer token.
    pub token: Option<Secret>,
    pub token_file: Option<PathBuf>,
    pub chat_id: Option<ChatId>,
    pub topic: Option<Secret>,
    /// Certificates to trust besides the public ones.
    pub ca_file: Option<PathBuf>,
    pub timeout_seconds: Option<f64>,
    pub retry_seconds: Option<f64>,
    pub min_level: Option<Level>,
    /// Empty for all.
    #[serde(default)]
    pub sections: Vec<String>,
    /// `None` for all but those of the Laws.
    pub notices: Option<Vec<NoticeKind>>,
    /// Which of those to send. `None` for all, if `notices` asks for them.
    pub laws: Option<Vec<LawGroup>>,
    pub names: Option<bool>,
    /// Of its messages. English without one.
    pub language: Option<Language>,
    /// Linked from each message.
    pub dashboard_url: Option<String>,
    /// Of one that was added under Set-up: its identity across restarts, in place of its name.
    #[serde(skip)]
    pub id: Option<String>,
    #[serde(skip)]
    pub reach: Reach,
}

impl ReceiverConfig {
    pub fn gets_names(&self) -> bool {
        self.names.unwrap_or(true)
    }

    /// Makes relative paths start from the folder of the configuration file.
    pub(super) fn anchor(&mut self, folder: &Path) {
        let paths = [
            &mut self.url_file,
            &mut self.secret_file,
            &mut self.token_file,
            &mut self.ca_file,
        ];
        for path in paths.into_iter().flatten() {
            *path = folder.join(&*path);
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ReceiverKind {
    Webhook,
    Slack,
    Discord,
    Telegram,
    Ntfy,
    Alertmanager,
}

impl ReceiverKind {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Webhook => "webhook",
            Self::Slack => "slack",
            Self::Discord => "discord",
            Self::Telegram => "telegram",
            Self::Ntfy => "ntfy",
            Self::Alertmanager => "alertmanager",
        }
    }
}

/// The families of notices that a receiver can choose from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NoticeKind {
    Alert,
    Feed,
    Round,
    Game,
    Report,
    Season,
    Laws,
}

/// A Telegram chat.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(untagged, expecting = "a chat's number, or a channel's \"@name\"")]
pub enum ChatId {
    Number(i64),
    Name(String),
}

impl fmt::Display for ChatId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

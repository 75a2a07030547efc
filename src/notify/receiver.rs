//! One receiver: its settings checked, its secrets read, and ready to be sent a notice.

use std::time::Duration;

use anyhow::{Context, bail, ensure};
use jiff::Timestamp;
use sha2::{Digest, Sha256};
use url::Url;

use super::Notice;
use super::protocol::{
    Alertmanager, Discord, Ntfy, Post, Protocol, Remedy, Slack, Telegram, Verdict, Webhook,
};
use super::route::Route;
use super::sender::HttpSender;
use super::text::plain;
use crate::config::{ReceiverConfig, ReceiverKind};
use fairwatch_io::Secret;
use fairwatch_words::{Language, message};

const DEFAULT_TIMEOUT_SECONDS: f64 = 15.0;
const DEFAULT_RETRY_SECONDS: f64 = 1.0;
const MOST_SECONDS: f64 = 300.0;
const LONGEST_NAME: usize = 64;
const LONGEST_LINK: usize = 500;
const ERROR_CHARS: usize = 200;
/// Shorter parts of an address, such as `api`, are no secret.
const SHORTEST_SECRET: usize = 6;

pub struct Receiver {
    /// Stable across restarts, and free of secrets.
    pub name: String,
    /// Of one that was added under Set-up.
    pub id: Option<String>,
    pub kind: ReceiverKind,
    pub route: Route,
    /// The first pause after a failure. Later ones grow.
    pub first_retry: Duration,
    pub protocol: Box<dyn Protocol>,
    sender: HttpSender,
    language: Language,
    link: Option<Url>,
    /// To be taken out of whatever the receiver answers.
    secrets: Vec<Secret>,
}

impl Receiver {
    pub fn new(config: &ReceiverConfig) -> anyhow::Result<Self> {
        refuse_foreign_keys(config)?;
        let url = address(config)?;
        let token = Secret::load("token", &config.token, &config.token_file)?;
        let timeout = seconds(
            "timeout_seconds",
            config.timeout_seconds.unwrap_or(DEFAULT_TIMEOUT_SECONDS),
        )?;
        let bearer = token.clone();
        let bearer = bearer.filter(|_| config.kind != ReceiverKind::Telegram);
        let link = config.dashboard_url.as_deref().map(|link| {
            ensure!(link.len() <= LONGEST_LINK, "`dashboard_url` is too long");
            web_address("dashboard_url", link)
        });
        let parts = url.path().split('/').chain(url.password()).map(Secret::new);
        let secrets = parts.chain(token.clone()).chain(config.topic.clone());
        Ok(Self {
            name: name(config, &url)?,
            id: config.id.clone(),
            kind: config.kind,
            route: Route::new(config),
            first_retry: seconds(
                "retry_seconds",
                config.retry_seconds.unwrap_or(DEFAULT_RETRY_SECONDS),
            )?,
            protocol: protocol(config, url.clone(), token)?,
            sender: HttpSender::new(&url, timeout, bearer, config)?,
            language: config.language.unwrap_or_default(),
            link: link.transpose()?,
            secrets: secrets
                .filter(|secret| secret.expose().len() >= SHORTEST_SECRET)
                .collect(),
        })
    }

    /// What its progress is kept under.
    pub fn key(&self) -> &str {
        self.id.as_ref().unwrap_or(&self.name)
    }

    pub async fn send(&mut self, notice: &Notice) -> Verdict {
        let link = self.link.as_ref();
        let request =
            (self.language).wording(|| self.protocol.request(notice, link, Timestamp::now()));
        self.attempt(request).await
    }

    /// `None` if the receiver needs no reminder.
    pub async fn remind(&mut self) -> Option<Verdict> {
        let link = self.link.as_ref();
        let request = self.protocol.reminder(link, Timestamp::now())?;
        Some(self.attempt(request).await)
    }

    async fn attempt(&mut self, request: Post) -> Verdict {
        let mut verdict = match self.sender.post(request).await {
            Ok(reply) => self.protocol.judge(&reply),
            Err(why) => Verdict::Failed {
                remedy: Remedy::Retry(Duration::ZERO),
                why,
            },
        };
        if let Verdict::Failed { why, .. } = &mut verdict {
            for argument in why.args.values_mut() {
                let serde_json::Value::String(text) = argument else {
                    continue;
                };
                for secret in &self.secrets {
                    *text = text.replace(secret.expose(), "…");
                }
                *text = plain(text, ERROR_CHARS);
            }
        }
        verdict
    }
}

fn protocol(
    config: &ReceiverConfig,
    url: Url,
    token: Option<Secret>,
) -> anyhow::Result<Box<dyn Protocol>> {
    Ok(match config.kind {
        ReceiverKind::Webhook => {
            let keys = Secret::load("secret", &config.secret, &config.secret_file)?.context(
                "`secret` or `secret_file` is missing; make one with: echo whsec_$(openssl rand -base64 32)",
            )?;
            Box::new(Webhook::new(url, &keys)?)
        }
        ReceiverKind::Slack => Box::new(Slack { url }),
        ReceiverKind::Discord => Box::new(Discord::new(url)),
        ReceiverKind::Telegram => {
            let token = token.context("`token` or `token_file` is missing")?;
            let chat = config.chat_id.clone().context("`chat_id` is missing")?;
            Box::new(Telegram::new(&url, &token, chat))
        }
        ReceiverKind::Ntfy => Box::new(Ntfy::new(&url, config.topic.as_ref())?),
        ReceiverKind::Alertmanager => Box::new(Alertmanager::new(url)),
    })
}

fn seconds(key: &str, value: f64) -> anyhow::Result<Duration> {
    ensure!(
        value > 0.0 && value <= MOST_SECONDS,
        "`{key}` must be above 0 and at most {MOST_SECONDS}"
    );
    Ok(Duration::from_secs_f64(value))
}

/// A key that this kind would ignore is more likely a mistake than a wish.
fn refuse_foreign_keys(config: &ReceiverConfig) -> anyhow::Result<()> {
    use ReceiverKind::{Discord, Ntfy, Slack, Telegram, Webhook};
    let kind = config.kind;
    let has_secret = config.secret.is_some() || config.secret_file.is_some();
    let has_token = config.token.is_some() || config.token_file.is_some();
    let keys = [
        ("secret", has_secret && kind != Webhook),
        ("token", has_token && matches!(kind, Slack | Discord)),
        ("language", config.language.is_some() && kind == Webhook),
        ("chat_id", config.chat_id.is_some() && kind != Telegram),
        ("topic", config.topic.is_some() && kind != Ntfy),
    ];
    match keys.into_iter().find(|(_, foreign)| *foreign) {
        Some((key, _)) => bail!(message!("notice-foreign-key", key)),
        None => Ok(()),
    }
}

pub fn address(config: &ReceiverConfig) -> anyhow::Result<Url> {
    match Secret::load("url", &config.url, &config.url_file)? {
        Some(url) => web_address("url", url.expose()),
        None if config.kind == ReceiverKind::Telegram => web_address("url", Telegram::PUBLIC_API),
        None => bail!("`url` or `url_file` is missing"),
    }
}

fn web_address(key: &str, text: &str) -> anyhow::Result<Url> {
    let url = Url::parse(text).ok();
    url.filter(|url| matches!(url.scheme(), "http" | "https"))
        .with_context(|| message!("notice-bad-address", key))
}

/// The configured name, or the kind and a few digits of a hash of the destination.
fn name(config: &ReceiverConfig, url: &Url) -> anyhow::Result<String> {
    if let Some(name) = &config.name {
        ensure!(
            !name.is_empty() && plain(name, LONGEST_NAME) == *name,
            "`name` must be one line of 1 to {LONGEST_NAME} characters"
        );
        return Ok(name.clone());
    }
    let mut hash = Sha256::new_with_prefix(url.as_str());
    if let Some(chat) = &config.chat_id {
        hash.update(chat.to_string());
    }
    if let Some(topic) = &config.topic {
        hash.update(topic.expose());
    }
    let digits = format!("{:x}", hash.finalize());
    Ok(format!("{}-{}", config.kind.as_str(), &digits[..8]))
}

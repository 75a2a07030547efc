//! ntfy's push notifications.

use std::time::Duration;

use anyhow::ensure;
use jiff::Timestamp;
use reqwest::StatusCode;
use serde_json::json;
use url::Url;

use super::{Post, Protocol, Remedy, Reply, Verdict, below, unlink};
use crate::notify::text::{NoticeText, shorten};
use crate::notify::{Notice, Occurrence};
use fairwatch_io::Secret;
use fairwatch_model::Level;
use fairwatch_words::message;

/// Above 4096 bytes a message becomes an attachment, and the whole JSON must fit in 8192.
const MESSAGE_BYTES: usize = 3000;
const TITLE_BYTES: usize = 250;
const DAILY_QUOTA_SPENT: u64 = 42908;
/// A 429 names no wait. By default a server allows one more request every five seconds.
const RATE_PAUSE: Duration = Duration::from_secs(5);
const QUOTA_PAUSE: Duration = Duration::from_secs(900);

pub struct Ntfy {
    /// JSON goes to the server's root, not to the topic.
    root: Url,
    topic: String,
}

impl Ntfy {
    /// Without `topic`, the end of `url` is the topic.
    pub fn new(url: &Url, topic: Option<&Secret>) -> anyhow::Result<Self> {
        let mut root = url.clone();
        let topic = topic.map(Secret::expose).unwrap_or_else(|| {
            let path = url.path().trim_end_matches('/');
            let (folder, topic) = path.rsplit_once('/').unwrap_or_default();
            root.set_path(folder);
            topic
        });
        let allowed = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
        ensure!(
            (1..=64).contains(&topic.len()) && topic.chars().all(allowed),
            message!("notice-bad-topic")
        );
        Ok(Self {
            root: below(&root, &[""]),
            topic: topic.to_owned(),
        })
    }
}

/// The priority, from 1 to 5, and a tag that ntfy shows as a symbol.
fn urgency(occurrence: &Occurrence) -> (u8, &'static str) {
    match occurrence {
        Occurrence::AlertRaised(alert) | Occurrence::AlertEscalated(alert) => match alert.level {
            Level::Red => (5, "red_square"),
            Level::Orange => (4, "large_orange_diamond"),
            _ => (4, "yellow_circle"),
        },
        Occurrence::FeedDead(_) | Occurrence::StoreFailed(_) => (4, "warning"),
        Occurrence::ScanIncident(_) => (5, "rotating_light"),
        Occurrence::Law(call) if call.kind.is_pressing() => (4, "chess_pawn"),
        Occurrence::GameEnded(_) => (4, "checkered_flag"),
        _ => (3, "information_source"),
    }
}

impl Protocol for Ntfy {
    fn request(&self, notice: &Notice, link: Option<&Url>, _: Timestamp) -> Post {
        let message = NoticeText::new(notice);
        let (priority, tag) = urgency(&notice.occurrence);
        let mut body = json!({
            "topic": self.topic,
            "title": shorten(&unlink(&message.title), TITLE_BYTES, char::len_utf8),
            "message": shorten(&unlink(&message.body), MESSAGE_BYTES, char::len_utf8),
            "priority": priority,
            "tags": [tag],
        });
        if let Some(link) = link {
            body["click"] = link.as_str().into();
        }
        Post::new(&self.root, &body)
    }

    fn judge(&mut self, reply: &Reply) -> Verdict {
        let answer = reply.json();
        let detail = answer["error"].as_str();
        if reply.status != StatusCode::TOO_MANY_REQUESTS {
            return reply.usual_verdict(detail);
        }
        let wait = match reply.retry_after() {
            _ if answer["code"] == DAILY_QUOTA_SPENT => QUOTA_PAUSE,
            Duration::ZERO => RATE_PAUSE,
            asked => asked,
        };
        reply.failure(Remedy::Retry(wait), detail)
    }
}

//! A WebSocket client that notices when the other end has gone.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::handshake::client::Request;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};
use url::Url;

use super::http::{Failure, silence};
use super::limits;
use super::settings::Waits;

const UNANSWERED_PINGS: u32 = 3;

pub struct Socket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    ping_interval: Duration,
    next_ping: Instant,
    unanswered_pings: u32,
}

pub enum Received {
    Text(String),
    /// The other end is still there.
    Heartbeat,
}

pub fn config() -> WebSocketConfig {
    WebSocketConfig::default()
        .max_message_size(Some(limits::MESSAGE_BYTES))
        .max_frame_size(Some(limits::MESSAGE_BYTES))
}

impl Socket {
    pub async fn connect(url: &Url, waits: &Waits) -> Result<Self, Failure> {
        let request = request(url).map_err(lost)?;
        let connecting = connect_async_with_config(request, Some(config()), true);
        let outcome = timeout(waits.answer, connecting).await;
        match outcome.map_err(|_| silence(waits.answer))? {
            Ok((stream, _)) => Ok(Self {
                stream,
                ping_interval: waits.ping,
                next_ping: Instant::now() + waits.ping,
                unanswered_pings: 0,
            }),
            Err(Error::Http(response)) => Err(match response.status().as_u16() {
                status @ (401 | 403) => Failure::Refused(status),
                404 => Failure::NotFound,
                429 => Failure::Throttled(waits.throttled),
                status => Failure::Passing(format!("no WebSocket answers there (HTTP {status})")),
            }),
            Err(error) => Err(lost(error)),
        }
    }

    /// Waits for the next sign of life. Nothing is lost if the wait is abandoned.
    pub async fn receive(&mut self) -> Result<Received, Failure> {
        let message = loop {
            match timeout_at(self.next_ping, self.stream.next()).await {
                Ok(message) => break message.transpose().map_err(lost)?,
                Err(_) => self.ping().await?,
            }
        };
        self.unanswered_pings = 0;
        self.next_ping = Instant::now() + self.ping_interval;
        match message {
            None | Some(Message::Close(_)) => {
                Err(Failure::Passing("the server closed the connection".into()))
            }
            Some(Message::Text(text)) => Ok(Received::Text(text.as_str().to_owned())),
            Some(Message::Binary(bytes)) => {
                Ok(Received::Text(String::from_utf8_lossy(&bytes).into_owned()))
            }
            Some(_) => Ok(Received::Heartbeat),
        }
    }

    async fn ping(&mut self) -> Result<(), Failure> {
        if self.unanswered_pings == UNANSWERED_PINGS {
            return Err(silence(self.ping_interval * (UNANSWERED_PINGS + 1)));
        }
        self.unanswered_pings += 1;
        self.next_ping = Instant::now() + self.ping_interval;
        self.send_message(Message::Ping(Default::default())).await
    }

    pub async fn send(&mut self, text: String) -> Result<(), Failure> {
        self.send_message(Message::text(text)).await
    }

    async fn send_message(&mut self, message: Message) -> Result<(), Failure> {
        let patience = self.ping_interval * UNANSWERED_PINGS;
        let sent = timeout(patience, self.stream.send(message)).await;
        sent.map_err(|_| silence(patience))?.map_err(lost)
    }
}

/// The opening request. A user and password in the URL become basic authentication.
fn request(url: &Url) -> Result<Request, Error> {
    let mut request = url.as_str().into_client_request()?;
    if !url.username().is_empty() {
        let login = format!("{}:{}", url.username(), url.password().unwrap_or_default());
        // Only percent signs are escapes here, unlike in a form.
        let login = login
            .replace('+', "%2B")
            .replace('&', "%26")
            .replace('=', "%3D");
        let login: String = url::form_urlencoded::parse(login.as_bytes())
            .map(|(text, _)| text)
            .collect();
        let value = format!("Basic {}", BASE64_STANDARD.encode(login));
        request
            .headers_mut()
            .insert("authorization", value.parse()?);
    }
    Ok(request)
}

fn lost(error: Error) -> Failure {
    Failure::Passing(match error {
        Error::Capacity(_) => format!("a message {}", limits::too_large(limits::MESSAGE_BYTES)),
        // Its text may quote the URL, secrets and all.
        Error::Url(_) => "the connection failed: check the address".into(),
        Error::Io(cause) => format!("the connection failed: {cause}"),
        cause => format!("the connection failed: {cause}"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_login_in_the_url_becomes_basic_authentication() {
        let url = Url::parse("wss://hall:p%40ss+w&rd@relay.example/feed").unwrap();
        let request = request(&url).unwrap();
        let expected = format!("Basic {}", BASE64_STANDARD.encode("hall:p@ss+w&rd"));
        assert_eq!(request.headers()["authorization"], expected);
        assert_eq!(request.headers()["host"], "relay.example");
    }
}

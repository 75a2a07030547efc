//! One HTTP attempt, whose outcome is put in words that hold no secret.

use std::error::Error;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use reqwest::header::CONTENT_TYPE;
use reqwest::{Certificate, Client, Response, redirect};
use url::Url;

use super::protocol::{Reply, Request};
use crate::config::Secret;

/// No more of a reply is read.
const REPLY_BYTES: usize = 64 << 10;

pub struct Courier {
    client: Client,
    timeout: Duration,
    bearer: Option<Secret>,
}

impl Courier {
    pub fn new(
        url: &Url,
        timeout: Duration,
        bearer: Option<Secret>,
        ca_file: Option<&Path>,
    ) -> anyhow::Result<Self> {
        let mut builder = Client::builder()
            .user_agent(concat!("fairwatch/", env!("CARGO_PKG_VERSION")))
            // A redirect would hand confidential text to an address that nobody configured.
            .redirect(redirect::Policy::none())
            .timeout(timeout);
        if crate::privacy::is_loopback(url) {
            builder = builder.no_proxy();
        }
        if let Some(path) = ca_file {
            let certificates = read_certificates(path)
                .with_context(|| format!("cannot use `ca_file` {}", path.display()))?;
            for certificate in certificates {
                builder = builder.add_root_certificate(certificate);
            }
        }
        Ok(Self {
            client: builder.build()?,
            timeout,
            bearer,
        })
    }

    pub async fn post(&self, request: Request) -> Result<Reply, String> {
        let mut builder = self.client.post(request.url);
        builder = builder.header(CONTENT_TYPE, "application/json");
        for (name, value) in request.headers {
            builder = builder.header(name, value);
        }
        if let Some(token) = &self.bearer {
            builder = builder.bearer_auth(token.expose());
        }
        match builder.body(request.body).send().await {
            Ok(response) => Ok(read_reply(response).await),
            Err(error) => Err(self.describe(error.without_url())),
        }
    }

    fn describe(&self, error: reqwest::Error) -> String {
        if error.is_timeout() {
            return format!("no answer within {} s", self.timeout.as_secs_f64());
        }
        let mut cause: &dyn Error = &error;
        while let Some(deeper) = cause.source() {
            cause = deeper;
        }
        match error.is_connect() {
            true => format!("cannot connect: {cause}"),
            false => format!("the request failed: {cause}"),
        }
    }
}

/// The status has the last word, so a body that breaks off is no failure.
async fn read_reply(mut response: Response) -> Reply {
    let mut body = Vec::new();
    while body.len() < REPLY_BYTES
        && let Ok(Some(chunk)) = response.chunk().await
    {
        body.extend_from_slice(&chunk);
    }
    Reply {
        status: response.status(),
        headers: response.headers().clone(),
        body: String::from_utf8_lossy(&body).into_owned(),
    }
}

fn read_certificates(path: &Path) -> anyhow::Result<Vec<Certificate>> {
    let certificates = Certificate::from_pem_bundle(&std::fs::read(path)?)?;
    ensure!(!certificates.is_empty(), "it holds no PEM certificate");
    Ok(certificates)
}

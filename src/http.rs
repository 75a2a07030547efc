//! What every HTTP client of ours has in common: the system's proxy and authorities, and errors
//! that hold no secret.

use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use reqwest::{Certificate, Client, ClientBuilder};
use url::Url;

/// For requests to `server`. It trusts `authorities` beside the system's and the public ones.
pub fn client(server: &Url, authorities: &[Certificate]) -> ClientBuilder {
    let mut client = Client::builder()
        .user_agent(concat!("fairwatch/", env!("CARGO_PKG_VERSION")))
        .referer(false);
    if crate::privacy::is_loopback(server) {
        client = client.no_proxy();
    }
    let authorities = authorities.iter().cloned();
    authorities.fold(client, ClientBuilder::add_root_certificate)
}

/// The certificates of a `ca_file`, if one is set.
pub fn read_authorities(path: Option<&Path>) -> anyhow::Result<Vec<Certificate>> {
    let Some(path) = path else {
        return Ok(Vec::new());
    };
    let read = || {
        let certificates = Certificate::from_pem_bundle(&std::fs::read(path)?)?;
        ensure!(!certificates.is_empty(), "it holds no PEM certificate");
        Ok(certificates)
    };
    read().with_context(|| format!("cannot use `ca_file` {}", path.display()))
}

/// The URL may hold a secret, and the innermost cause is the one that helps.
pub fn cause(error: reqwest::Error) -> anyhow::Error {
    let error = anyhow::Error::from(error.without_url());
    anyhow!("{}", error.root_cause())
}

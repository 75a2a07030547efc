//! Serving HTTPS directly.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use axum::serve::Listener;
use rustls::ServerConfig;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio::task::JoinSet;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::server::TlsStream;

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_HANDSHAKES: usize = 256;

pub fn load(certificate: &Path, key: &Path) -> anyhow::Result<Arc<ServerConfig>> {
    let (certificate_name, key_name) = (certificate.display(), key.display());
    let chain: Vec<_> = CertificateDer::pem_file_iter(certificate)
        .and_then(Iterator::collect)
        .with_context(|| format!("cannot read tls_certificate {certificate_name}"))?;
    ensure!(
        !chain.is_empty(),
        "tls_certificate {certificate_name} holds no certificate in PEM form"
    );
    let key = PrivateKeyDer::from_pem_file(key)
        .with_context(|| format!("cannot read a PEM private key from tls_key {key_name}"))?;
    #[allow(
        deprecated,
        reason = "ring has no post-quantum key exchange, but it is what the feeds and NATS use"
    )]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let config = ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()?
        .with_no_client_auth()
        .with_single_cert(chain, key)
        .with_context(|| format!("{key_name} is not the key of {certificate_name}"))?;
    Ok(Arc::new(config))
}

type Connection<Tcp> = (TlsStream<<Tcp as Listener>::Io>, <Tcp as Listener>::Addr);

/// Shakes hands side by side, so that one stalled phone keeps nobody else waiting.
pub struct TlsListener<Tcp: Listener> {
    tcp: Tcp,
    acceptor: TlsAcceptor,
    handshakes: JoinSet<Option<Connection<Tcp>>>,
}

impl<Tcp: Listener> TlsListener<Tcp> {
    pub fn new(tcp: Tcp, config: Arc<ServerConfig>) -> Self {
        Self {
            tcp,
            acceptor: TlsAcceptor::from(config),
            handshakes: JoinSet::new(),
        }
    }
}

impl<Tcp: Listener> Listener for TlsListener<Tcp> {
    type Io = TlsStream<Tcp::Io>;
    type Addr = Tcp::Addr;

    async fn accept(&mut self) -> (Self::Io, Self::Addr) {
        loop {
            let has_room = self.handshakes.len() < MAX_HANDSHAKES;
            tokio::select! {
                (stream, peer) = self.tcp.accept(), if has_room => {
                    let handshake = self.acceptor.accept(stream);
                    self.handshakes.spawn(async move {
                        let outcome = tokio::time::timeout(HANDSHAKE_TIMEOUT, handshake).await;
                        Some((outcome.ok()?.ok()?, peer))
                    });
                }
                Some(finished) = self.handshakes.join_next() => {
                    if let Ok(Some(connection)) = finished {
                        return connection;
                    }
                }
            }
        }
    }

    fn local_addr(&self) -> io::Result<Self::Addr> {
        self.tcp.local_addr()
    }
}

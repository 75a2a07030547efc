//! The dashboard, the API and the metrics endpoint. All of them only read the runtime's views,
//! so no client can slow the monitor.

mod access;
mod api;
mod assets;
mod boards;
mod error;
mod hall;
mod handed_over;
mod home;
mod hosted;
mod language;
mod metrics;
mod phones;
mod print;
mod qr;
mod routes;
mod settings;
mod site;
mod starting;
mod stream;
mod tls;

pub use access::{link_to_open, new_secret};
pub use assets::is_for_pages;
pub use home::Home;
pub use hosted::{Hosted, Started};
pub use settings::Settings;
pub use site::{Events, Site};
pub use starting::while_starting;

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use axum::Router;
use axum::serve::ListenerExt;
use futures_util::FutureExt;
use rustls::ServerConfig;
use socket2::{SockRef, TcpKeepalive};
use tls_listener::TlsListener;
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_util::sync::CancellationToken;

/// How long requests may go on after a shutdown, so that a stalled phone cannot hold it up.
const GRACE: Duration = Duration::from_secs(2);
/// A connection that has been quiet for this long is asked whether its other end is still there.
const PROBE_AFTER: Duration = Duration::from_mins(1);

/// Opens the dashboard's port, or says what to do about it.
pub async fn bind(address: SocketAddr) -> anyhow::Result<TcpListener> {
    TcpListener::bind(address).await.map_err(|error| {
        let advice = match error.kind() {
            ErrorKind::AddrInUse => {
                "the port is already in use, perhaps by another fairwatch. Stop that program, \
                 or choose another port with --listen"
            }
            ErrorKind::AddrNotAvailable => {
                "this machine has no such address. Choose another with --listen"
            }
            ErrorKind::PermissionDenied => {
                "that port is not allowed. Choose one above 1023 with --listen"
            }
            _ => return anyhow!("cannot listen on {address}: {error}"),
        };
        anyhow!("cannot listen on {address}: {advice}")
    })
}

async fn listen(
    listener: TcpListener,
    router: Router,
    tls: Option<Arc<ServerConfig>>,
    shutdown: CancellationToken,
) -> anyhow::Result<()> {
    let stop = shutdown.clone().cancelled_owned();
    let server = match tls {
        Some(config) => {
            let listener = TlsListener::new(TlsAcceptor::from(config), listener);
            let server = axum::serve(listener.tap_io(|it| tune(it.get_ref().0)), router);
            server.with_graceful_shutdown(stop).into_future().boxed()
        }
        None => {
            let server = axum::serve(listener.tap_io(|it| tune(it)), router);
            server.with_graceful_shutdown(stop).into_future().boxed()
        }
    };
    tokio::select! {
        outcome = server => outcome.context("the dashboard stopped"),
        () = shutdown.cancelled().then(|()| tokio::time::sleep(GRACE)) => Ok(()),
    }
}

/// A connection works without these options, so a refusal is no error.
fn tune(stream: &TcpStream) {
    // Changes are small and should leave at once.
    let _ = stream.set_nodelay(true);
    // A phone that leaves the Wi-Fi closes nothing, and each connection takes an open file.
    let _ = SockRef::from(stream).set_tcp_keepalive(&TcpKeepalive::new().with_time(PROBE_AFTER));
}

//! A venue's network: a proxy, and certificates that no public authority has signed.

use std::net::SocketAddr;
use std::process::Stdio;
use std::sync::Arc;

use rustls::ServerConfig;
use rustls::pki_types::PrivateKeyDer;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, copy_bidirectional};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;

use super::event::{event, pgn_of};
use super::server::Server;
use super::watcher::runtime;
use crate::support::watch::Watch;
use crate::support::{Running, fairwatch, free_address};

/// No resolver knows this name, so only the proxy can reach it.
const HOST: &str = "relay.invalid";

/// Answers every `CONNECT` itself, as a proxy that inspects TLS does, and passes the plain text on.
async fn inspect(listener: TcpListener, tls: TlsAcceptor, upstream: SocketAddr) {
    while let Ok((client, _)) = listener.accept().await {
        let tls = tls.clone();
        tokio::spawn(async move {
            let mut client = BufReader::new(client);
            while client.read_line(&mut String::new()).await? > 2 {}
            client.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;
            let mut client = tls.accept(client).await?;
            copy_bidirectional(&mut client, &mut TcpStream::connect(upstream).await?).await
        });
    }
}

#[test]
fn feeds_pass_a_proxy_whose_authority_the_system_or_the_configuration_trusts() {
    let (folder, runtime, server) = (tempfile::tempdir().unwrap(), runtime(), Server::start());
    let path = |name: &str| folder.path().join(name);
    let made = rcgen::generate_simple_self_signed([HOST.to_owned()]).unwrap();
    let key = PrivateKeyDer::Pkcs8(made.signing_key.serialize_der().into());
    #[allow(deprecated, reason = "ring is what the product uses")]
    let tls = ServerConfig::builder().with_no_client_auth();
    let tls = Arc::new(
        tls.with_single_cert(vec![made.cert.der().clone()], key)
            .unwrap(),
    );
    std::fs::write(path("venue.pem"), made.cert.pem()).unwrap();
    std::fs::write(path("venue.toml"), "[feeds]\nca_file = 'venue.pem'").unwrap();
    std::fs::write(path("games.pgn"), pgn_of(&event()[..2])).unwrap();
    server.put("/games.pgn", pgn_of(&event()[..2]));

    let socket = free_address();
    let mut replay = fairwatch();
    replay.arg("replay").arg(path("games.pgn"));
    replay.args(["--speed", "100000", "--listen", &socket.to_string()]);
    let _replay = Running::start(replay.stdout(Stdio::null()).stderr(Stdio::null()));

    for (scheme, upstream) in [("https", server.address), ("wss", socket)] {
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let proxy = format!("http://{}", listener.local_addr().unwrap());
        runtime.spawn(inspect(listener, tls.clone().into(), upstream));
        for by_system in [true, false] {
            let watch = Watch::start(&path(&format!("{scheme}-{by_system}")), |watch| {
                watch.args([&format!("{scheme}://{HOST}/games.pgn"), "--workers", "0"]);
                watch.env("HTTPS_PROXY", &proxy);
                match by_system {
                    true => watch.env("SSL_CERT_FILE", path("venue.pem")),
                    false => watch.arg("--config").arg(path("venue.toml")),
                }
            });
            crate::support::wait_for("the games", || {
                (watch.standings()["games"] == 2).then_some(())
            });
        }
    }
}

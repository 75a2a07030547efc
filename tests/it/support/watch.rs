//! A running `fairwatch watch`.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::NamedTempFile;

use super::{Running, fairwatch, wait_for};

pub struct Watch {
    pub address: SocketAddr,
    pub process: Running,
    log: NamedTempFile,
}

impl Watch {
    /// On a port of the system's choosing. `more` adds the sources and any further flags.
    pub fn start(data: &Path, more: impl FnOnce(&mut Command) -> &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        let mut command = fairwatch();
        command
            .args(["watch", "--listen", "127.0.0.1:0", "--data"])
            .arg(data);
        let mut process = Running::start(more(&mut command).stderr(log.reopen().unwrap()));
        let address = wait_for("the dashboard's address", || {
            let text = std::fs::read_to_string(&log).unwrap();
            assert!(
                process.0.try_wait().unwrap().is_none(),
                "watch ended: {text}"
            );
            text.split_once("is at http://")?
                .1
                .split_once('/')?
                .0
                .parse()
                .ok()
        });
        Self {
            address,
            process,
            log,
        }
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    pub fn json(&self, path: &str) -> Value {
        serde_json::from_str(&get(self.address, path).unwrap()).unwrap()
    }

    pub fn standings(&self) -> Value {
        self.json("/api/v1/standings")
    }

    /// The first series of `fairwatch_NAME`.
    pub fn metric(&self, name: &str) -> Option<f64> {
        metric(&get(self.address, "/metrics")?, name, "")
    }

    pub fn wait_for_standings(&self, expected: &Value) {
        wait_for("the standings of `screen`", || {
            (self.standings() == *expected).then_some(())
        });
    }

    /// Asks it to stop, and requires it to end well.
    #[cfg(unix)]
    pub fn stop(mut self, signal: &str) {
        super::engine::send_signal(signal, self.process.0.id());
        let status = wait_for("watch to end", || self.process.0.try_wait().unwrap());
        assert!(status.success(), "{status}: {}", self.log());
    }
}

/// The body of a successful answer from a server on loopback.
pub fn get(address: SocketAddr, path: &str) -> Option<String> {
    let mut stream = TcpStream::connect(address).ok()?;
    let request = format!("GET {path} HTTP/1.0\r\nHost: {address}\r\n\r\n");
    stream.write_all(request.as_bytes()).ok()?;
    let mut answer = String::new();
    stream.read_to_string(&mut answer).ok()?;
    let (head, body) = answer.split_once("\r\n\r\n")?;
    (head.split(' ').nth(1) == Some("200")).then(|| body.to_owned())
}

/// The first series of `fairwatch_NAME` whose labels contain `label`.
pub fn metric(scrape: &str, name: &str, label: &str) -> Option<f64> {
    let series = |line: &str| {
        let rest = line.strip_prefix("fairwatch_")?.strip_prefix(name)?;
        let is_wanted = rest.starts_with([' ', '{']) && rest.contains(label);
        rest.rsplit(' ').next().filter(|_| is_wanted)?.parse().ok()
    };
    scrape.lines().find_map(series)
}

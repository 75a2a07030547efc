//! A TCP connection on loopback that a test can cut.

use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

pub struct Proxy {
    pub address: SocketAddr,
    /// The open streams; `None` while the line is cut.
    streams: Arc<Mutex<Option<Vec<TcpStream>>>>,
}

impl Proxy {
    pub fn to(target: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy = Self {
            address: listener.local_addr().unwrap(),
            streams: Arc::new(Mutex::new(Some(Vec::new()))),
        };
        let streams = proxy.streams.clone();
        std::thread::spawn(move || {
            for client in listener.incoming().flatten() {
                if let Some(open) = &mut *streams.lock().unwrap()
                    && let Ok(server) = TcpStream::connect(target)
                {
                    pump(&client, &server);
                    pump(&server, &client);
                    open.extend([client, server]);
                }
            }
        });
        proxy
    }

    /// Breaks every connection, and each new one until it is mended.
    pub fn cut(&self) {
        for stream in self.streams.lock().unwrap().take().into_iter().flatten() {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }

    pub fn mend(&self) {
        self.streams.lock().unwrap().get_or_insert_default();
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.cut();
    }
}

fn pump(from: &TcpStream, to: &TcpStream) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    std::thread::spawn(move || {
        let _ = std::io::copy(&mut from, &mut to);
        let _ = to.shutdown(Shutdown::Write);
    });
}

//! A loopback web server that fails on request.
//!
//! It serves texts with ETags. Under `/api/stream/` it streams them as Lichess documents: every
//! game at first, then each that changes, and spaces in between. It can also stand in front of a
//! WebSocket server.

use std::collections::{HashMap, VecDeque};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, BufRead, BufReader, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

#[derive(Debug, Clone, Copy)]
pub enum Fault {
    Status(u16),
    /// Hangs up after so many bytes of the answer, head included.
    Cut(usize),
    /// Falls silent after so many bytes.
    Stall(usize),
    /// A portal's page, with status 200.
    Page,
}

#[derive(Debug, Clone)]
pub struct Request {
    pub path: String,
    /// In lower case.
    pub head: String,
    pub at: Instant,
}

#[derive(Default)]
struct State {
    texts: HashMap<String, String>,
    faults: HashMap<String, VecDeque<Fault>>,
    requests: Vec<Request>,
    lasting: Vec<TcpStream>,
    upstream: Option<SocketAddr>,
}

#[derive(Clone)]
pub struct Server {
    pub address: SocketAddr,
    state: Arc<Mutex<State>>,
}

impl Server {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        let server = Self {
            address,
            state: Arc::default(),
        };
        let handle = server.clone();
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let server = handle.clone();
                std::thread::spawn(move || server.attend(stream));
            }
        });
        server
    }

    pub fn in_front_of(upstream: SocketAddr) -> Self {
        let server = Self::start();
        server.state().upstream = Some(upstream);
        server
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }

    pub fn put(&self, path: &str, text: impl ToString) {
        self.state().texts.insert(path.into(), text.to_string());
    }

    /// The next requests for `path` meet these faults, one each.
    pub fn fail(&self, path: &str, faults: impl IntoIterator<Item = Fault>) {
        self.state()
            .faults
            .entry(path.into())
            .or_default()
            .extend(faults);
    }

    pub fn has_faults_left(&self) -> bool {
        self.state()
            .faults
            .values()
            .any(|faults| !faults.is_empty())
    }

    /// Drops every stream and WebSocket.
    pub fn hang_up(&self) {
        for stream in self.state().lasting.drain(..) {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }

    pub fn requests(&self, path_part: &str) -> Vec<Request> {
        let mut requests = self.state().requests.clone();
        requests.retain(|request| request.path.contains(path_part));
        requests
    }

    fn attend(&self, stream: TcpStream) -> io::Result<()> {
        let mut head = String::new();
        let mut reader = BufReader::new(&stream);
        while reader.read_line(&mut head)? > 2 {}
        let path = head.split([' ', '?']).nth(1).unwrap_or_default().to_owned();
        let (text, fault, upstream) = {
            let mut state = self.state();
            let (head, at) = (head.to_lowercase(), Instant::now());
            state.requests.push(Request {
                path: path.clone(),
                head,
                at,
            });
            let fault = state.faults.get_mut(&path).and_then(VecDeque::pop_front);
            (state.texts.get(&path).cloned(), fault, state.upstream)
        };
        let left = match fault {
            Some(Fault::Cut(bytes) | Fault::Stall(bytes)) => bytes,
            _ => usize::MAX,
        };
        let out = &mut Rationed {
            stream: &stream,
            left,
        };
        let _ = match (fault, upstream, text) {
            (Some(Fault::Status(status)), ..) => answer(out, status, "", r#"{"error":"no"}"#),
            (Some(Fault::Page), ..) => answer(out, 200, "", "<!doctype html><p>Please log in"),
            (_, Some(upstream), _) => self.relay(out, &head, upstream),
            (.., None) => answer(out, 404, "", ""),
            _ if path.starts_with("/api/stream/") => self.stream(out, &path),
            (.., Some(text)) => {
                let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one(&text);
                match fault.is_none() && head.contains(&format!("\"{digest}\"")) {
                    true => answer(out, 304, "", ""),
                    false => answer(out, 200, &format!("ETag: \"{digest}\"\r\n"), &text),
                }
            }
        };
        if let Some(Fault::Stall(_)) = fault {
            io::copy(&mut &stream, &mut io::sink())?;
        }
        stream.shutdown(Shutdown::Both)
    }

    fn stream(&self, out: &mut Rationed, path: &str) -> io::Result<()> {
        self.state().lasting.push(out.stream.try_clone()?);
        out.write_all(b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n")?;
        let mut sent = String::new();
        for tick in 1_u32.. {
            let text = self.state().texts[path].clone();
            let games = text.split_inclusive("\n\n\n");
            let mut news: String = games.filter(|game| !sent.contains(game)).collect();
            if tick % 25 == 0 {
                news.push(' ');
            }
            // Chunks end anywhere, even inside a character.
            for chunk in news.as_bytes().chunks(97) {
                out.write_all(
                    &[format!("{:x}\r\n", chunk.len()).as_bytes(), chunk, b"\r\n"].concat(),
                )?;
            }
            sent = text;
            std::thread::sleep(Duration::from_millis(20));
        }
        Ok(())
    }

    fn relay(&self, out: &mut Rationed, head: &str, upstream: SocketAddr) -> io::Result<()> {
        self.state().lasting.push(out.stream.try_clone()?);
        let mut upstream = TcpStream::connect(upstream)?;
        upstream.write_all(head.as_bytes())?;
        let (mut from, mut to) = (out.stream.try_clone()?, upstream.try_clone()?);
        std::thread::spawn(move || {
            let _ = io::copy(&mut from, &mut to);
            to.shutdown(Shutdown::Both)
        });
        io::copy(&mut upstream, out).map(drop)
    }
}

fn answer(out: &mut Rationed, status: u16, headers: &str, body: &str) -> io::Result<()> {
    let length = body.len();
    let head = format!("HTTP/1.1 {status} X\r\nConnection: close\r\nContent-Length: {length}\r\n");
    out.write_all(format!("{head}{headers}\r\n{body}").as_bytes())
}

/// Takes only so many bytes.
struct Rationed<'a> {
    stream: &'a TcpStream,
    left: usize,
}

impl Write for Rationed<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.stream.write(&bytes[..bytes.len().min(self.left)])?;
        self.left -= written;
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

//! An HTTP server on loopback that records what is posted to it and answers from a script.

use std::collections::{HashMap, VecDeque};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use serde_json::Value;

use super::wait_for;

#[derive(Debug, Clone)]
pub struct Posted {
    /// With its query.
    pub path: String,
    /// Names are in lower case.
    pub headers: HashMap<String, String>,
    pub body: String,
    pub at: Instant,
    /// `None` if the request was left to time out.
    pub status: Option<u16>,
}

impl Posted {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }
}

#[derive(Debug, Clone)]
pub enum Answer {
    Reply {
        status: u16,
        headers: &'static str,
        body: &'static str,
    },
    /// Holds the connection until the client gives up.
    Silence,
}

impl Answer {
    pub const fn status(status: u16) -> Self {
        Self::body(status, "")
    }

    pub const fn body(status: u16, body: &'static str) -> Self {
        Self::Reply {
            status,
            headers: "",
            body,
        }
    }
}

struct State {
    script: VecDeque<Answer>,
    usual: Answer,
    posted: Vec<Posted>,
}

pub struct Endpoint {
    pub address: SocketAddr,
    state: Arc<Mutex<State>>,
}

impl Endpoint {
    /// Answers 200 to everything.
    pub fn start() -> Self {
        Self::scripted([], Answer::status(200))
    }

    /// Gives the answers of `script` in turn, and then `usual`.
    pub fn scripted(script: impl IntoIterator<Item = Answer>, usual: Answer) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        let state = Arc::new(Mutex::new(State {
            script: script.into_iter().collect(),
            usual,
            posted: Vec::new(),
        }));
        let shared = state.clone();
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let state = shared.clone();
                std::thread::spawn(move || serve(stream, &state));
            }
        });
        Self { address, state }
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }

    pub fn answer_from_now(&self, usual: Answer) {
        self.state.lock().unwrap().usual = usual;
    }

    pub fn posted(&self) -> Vec<Posted> {
        self.state.lock().unwrap().posted.clone()
    }

    /// The bodies that were answered with a success.
    pub fn accepted(&self) -> Vec<Value> {
        let posted = self.posted().into_iter();
        let accepted = posted.filter(|post| matches!(post.status, Some(200..=299)));
        accepted.map(|post| post.json()).collect()
    }

    pub fn wait_for_posts(&self, count: usize) -> Vec<Posted> {
        wait_for(&format!("{count} requests"), || {
            Some(self.posted()).filter(|posted| posted.len() >= count)
        })
    }
}

/// The configuration of a webhook receiver at this address.
pub fn webhook(address: SocketAddr) -> String {
    let secret = "whsec_MDEyMzQ1Njc4OTAxMjM0NTY3ODkwMTIzNDU2Nzg5MDE=";
    format!("[[receiver]]\nkind = 'webhook'\nurl = 'http://{address}/hook'\nsecret = '{secret}'\n")
}

fn serve(mut stream: TcpStream, state: &Mutex<State>) -> Option<()> {
    let mut posted = read_request(&stream)?;
    let answer = {
        let mut state = state.lock().unwrap();
        let answer = state.script.pop_front().unwrap_or(state.usual.clone());
        if let Answer::Reply { status, .. } = answer {
            posted.status = Some(status);
        }
        state.posted.push(posted);
        answer
    };
    let Answer::Reply {
        status,
        headers,
        body,
    } = answer
    else {
        return stream.read_exact(&mut [0]).ok();
    };
    let length = body.len();
    let reply = format!(
        "HTTP/1.1 {status} Scripted\r\nconnection: close\r\ncontent-length: {length}\r\n{headers}\r\n{body}"
    );
    stream.write_all(reply.as_bytes()).ok()
}

fn read_request(stream: &TcpStream) -> Option<Posted> {
    let mut reader = BufReader::new(stream);
    let mut lines = reader.by_ref().lines().map_while(Result::ok);
    let path = lines.next()?.split(' ').nth(1)?.to_owned();
    let headers: HashMap<String, String> = lines
        .map_while(|line| {
            let (name, value) = line.split_once(':')?;
            Some((name.to_lowercase(), value.trim().to_owned()))
        })
        .collect();
    let length = headers.get("content-length").map_or("0", String::as_str);
    let mut body = vec![0; length.parse().ok()?];
    reader.read_exact(&mut body).ok()?;
    Some(Posted {
        path,
        headers,
        body: String::from_utf8(body).ok()?,
        at: Instant::now(),
        status: None,
    })
}

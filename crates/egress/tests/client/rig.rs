//! A receiver that a test scripts byte by byte, and a client that reaches it.

use std::net::IpAddr;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use recado_core::failure::{Cause, Failure, Reply};
use recado_egress::{Client, Guard, Headers, Request, Resolver, Target};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

pub const OK: &[u8] = b"HTTP/1.1 200 OK\r\ncontent-length: 2\r\n\r\nok";
pub const BODY: &str = r#"{"z":1,"aa":"ñ\/"}"#;
pub const CAP: usize = 1024;
/// For attempts that are meant to time out.
pub const BRIEF: Duration = Duration::from_millis(500);

pub struct Receiver {
    pub port: u16,
    connections: Arc<AtomicUsize>,
}

impl Receiver {
    /// Runs `script` for each connection, with its number from 0.
    pub async fn start<F>(script: impl Fn(TcpStream, usize) -> F + Send + 'static) -> Self
    where
        F: Future<Output = ()> + Send + 'static,
    {
        Self::on(TcpListener::bind("127.0.0.1:0").await.unwrap(), script)
    }

    pub fn on<F>(listener: TcpListener, script: impl Fn(TcpStream, usize) -> F + Send + 'static) -> Self
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let receiver = Self { port: listener.local_addr().unwrap().port(), connections: Arc::default() };
        let connections = receiver.connections.clone();
        tokio::spawn(async move {
            while let Ok((socket, _)) = listener.accept().await {
                tokio::spawn(script(socket, connections.fetch_add(1, SeqCst)));
            }
        });
        receiver
    }

    /// Answers one request on each connection with `reply`, and hangs up.
    pub async fn replying(reply: impl Into<Vec<u8>>) -> Self {
        let reply = reply.into();
        Self::start(move |socket, _| answer_once(socket, reply.clone())).await
    }

    /// Answers each request with its own text.
    pub async fn echoing() -> Self {
        Self::start(|socket, _| echo(socket)).await
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/hook", self.port)
    }

    pub fn connections(&self) -> usize {
        self.connections.load(SeqCst)
    }
}

pub async fn answer_once(mut socket: impl AsyncRead + AsyncWrite + Unpin, reply: impl AsRef<[u8]>) {
    read_request(&mut socket).await.unwrap();
    socket.write_all(reply.as_ref()).await.unwrap();
}

pub async fn echo(mut socket: impl AsyncRead + AsyncWrite + Unpin) {
    while let Some(request) = read_request(&mut socket).await {
        let reply = format!("HTTP/1.1 200 OK\r\ncontent-length: {}\r\n\r\n{request}", request.len());
        socket.write_all(reply.as_bytes()).await.unwrap();
    }
}

pub async fn read_head(socket: &mut (impl AsyncRead + Unpin)) -> Option<String> {
    let mut head = Vec::new();
    while !head.ends_with(b"\r\n\r\n") {
        head.push(socket.read_u8().await.ok()?);
    }
    Some(String::from_utf8(head).unwrap())
}

pub async fn read_request(socket: &mut (impl AsyncRead + Unpin)) -> Option<String> {
    let head = read_head(socket).await?;
    let length = head.lines().find_map(|line| line.strip_prefix("Content-Length: ")).unwrap();
    let mut body = vec![0; length.parse().unwrap()];
    socket.read_exact(&mut body).await.ok()?;
    Some(head + str::from_utf8(&body).unwrap())
}

pub fn guard(networks: &[&str]) -> Guard {
    Guard::new(networks.iter().map(|network| network.parse().unwrap()).collect())
}

/// Gives every name the addresses that `answer` returns.
pub fn resolver(answer: impl Fn(&str) -> &'static [&'static str] + Send + Sync + 'static) -> Resolver {
    Box::new(move |name| {
        let addresses: Vec<IpAddr> = answer(&name).iter().map(|address| address.parse().unwrap()).collect();
        Box::pin(async { Ok(addresses) })
    })
}

pub fn client_with(ca_file: Option<&Path>, resolver: Resolver) -> Client {
    Client::with_resolver(guard(&["127.0.0.0/8", "::1/128"]), None, ca_file, 16, resolver).unwrap()
}

pub fn client() -> Client {
    client_with(None, resolver(|_| &["127.0.0.1"]))
}

pub async fn post(client: &Client, url: &str) -> Result<Reply, Failure> {
    post_with(client, url, &[], |_| ()).await
}

pub async fn post_with(
    client: &Client,
    url: &str,
    custom: &[(&str, &str)],
    adjust: impl FnOnce(&mut Request<'_>),
) -> Result<Reply, Failure> {
    let mut request = Request {
        target: &Target::parse(url).unwrap(),
        custom: &Headers::new(custom.iter().copied()).unwrap(),
        signed: Vec::new(),
        body: BODY.into(),
        timeout: Duration::from_secs(30),
        reply_cap: CAP,
    };
    adjust(&mut request);
    client.send(request).await
}

pub fn text(reply: Result<Reply, Failure>) -> String {
    String::from_utf8(reply.unwrap().body).unwrap()
}

#[track_caller]
pub fn assert_fails(result: Result<Reply, Failure>, cause: Cause, words: &str) {
    let failure = result.unwrap_err();
    assert!(failure.cause == cause && failure.reason.contains(words), "{failure:?}");
}

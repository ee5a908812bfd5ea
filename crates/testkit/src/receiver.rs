//! A customer's server on a real socket, which records what it gets and answers from a script.

use crate::{Authority, Reply, Request, within_patience};
use parking_lot::Mutex;
use std::{
    collections::VecDeque,
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
};
use tokio::{
    io::{AsyncRead, AsyncWrite, BufReader},
    net::TcpListener,
    sync::watch,
    task::JoinSet,
};
use tokio_rustls::TlsAcceptor;

/// Answers 204 unless told otherwise. Dropping it closes its connections.
pub struct Receiver {
    address: SocketAddr,
    scheme: &'static str,
    state: Arc<State>,
    _listener: JoinSet<()>,
}

struct State {
    requests: watch::Sender<Vec<Request>>,
    script: Mutex<VecDeque<Reply>>,
    usual: Mutex<Reply>,
}

impl Receiver {
    pub async fn start() -> Self {
        Self::listen(None).await
    }

    /// Speaks TLS, with a certificate that `authority` issued for 127.0.0.1.
    pub async fn start_tls(authority: &Authority) -> Self {
        Self::listen(Some(authority.acceptor(false))).await
    }

    /// The same, and it demands a client certificate that `authority` issued.
    pub async fn start_mutual_tls(authority: &Authority) -> Self {
        Self::listen(Some(authority.acceptor(true))).await
    }

    async fn listen(tls: Option<TlsAcceptor>) -> Self {
        let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.expect("a free port");
        let address = socket.local_addr().expect("the socket is bound");
        let scheme = if tls.is_some() { "https" } else { "http" };
        let usual = Mutex::new(Reply::status(204));
        let state = Arc::new(State { requests: Default::default(), script: Default::default(), usual });
        let mut listener = JoinSet::new();
        listener.spawn(state.clone().accept(socket, tls));
        Self { address, scheme, state, _listener: listener }
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn url(&self) -> String {
        format!("{}://{}/hook", self.scheme, self.address)
    }

    /// Queues the replies to the next requests, one each.
    pub fn next(&self, replies: impl IntoIterator<Item = impl Into<Reply>>) {
        self.state.script.lock().extend(replies.into_iter().map(Into::into));
    }

    /// Sets the reply for when none is queued.
    pub fn always(&self, reply: impl Into<Reply>) {
        *self.state.usual.lock() = reply.into();
    }

    pub fn count(&self) -> usize {
        self.state.requests.borrow().len()
    }

    /// Waits until the requests so far are `wanted`, and returns them.
    pub async fn until(&self, what: &str, wanted: impl Fn(&[Request]) -> bool) -> Vec<Request> {
        let mut requests = self.state.requests.subscribe();
        let seen = within_patience(what, requests.wait_for(|requests| wanted(requests))).await;
        seen.expect("the receiver is running").clone()
    }

    /// Waits until `count` requests have come, and returns all so far.
    pub async fn requests(&self, count: usize) -> Vec<Request> {
        self.until(&format!("request {count}"), |requests| requests.len() >= count).await
    }

    /// Waits for the request with this number, counting from one.
    pub async fn request(&self, number: usize) -> Request {
        self.requests(number).await.swap_remove(number - 1)
    }
}

impl State {
    async fn accept(self: Arc<Self>, socket: TcpListener, tls: Option<TlsAcceptor>) {
        let mut connections = JoinSet::new();
        for connection in 0.. {
            let (stream, _) = socket.accept().await.expect("a connection");
            let (state, tls) = (self.clone(), tls.clone());
            connections.spawn(async move {
                match tls {
                    Some(tls) => state.serve(tls.accept(stream).await.ok()?, connection).await,
                    None => state.serve(stream, connection).await,
                }
            });
        }
    }

    async fn serve(&self, stream: impl AsyncRead + AsyncWrite + Unpin, connection: usize) -> Option<()> {
        let mut stream = BufReader::new(stream);
        loop {
            let request = Request::read(&mut stream, connection).await?;
            // Chosen before the request is announced, so that a test that sees it can safely change the script.
            let reply = self.script.lock().pop_front().unwrap_or_else(|| self.usual.lock().clone());
            self.requests.send_modify(|requests| requests.push(request));
            reply.write(&mut stream).await.ok()?;
        }
    }
}

//! A TCP link on loopback that can be made to fail as networks do.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    time::Duration,
};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{
        TcpListener, TcpSocket, TcpStream,
        tcp::{ReadHalf, WriteHalf},
    },
    sync::watch,
    task::JoinSet,
};

/// How the link treats its connections, both the open ones and new ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Sound,
    /// Every connection is reset.
    Cut,
    /// Nothing passes, and nothing is closed.
    Stalled,
    /// Whatever is sent is held back for this long.
    Slow(Duration),
    /// Answers come a byte at a time.
    Dripping,
}

/// Dropping it closes its connections.
pub struct FaultProxy {
    address: SocketAddr,
    link: watch::Sender<Link>,
    _listener: JoinSet<()>,
}

impl FaultProxy {
    pub fn to(target: SocketAddr) -> Self {
        let socket = TcpSocket::new_v4().expect("a socket");
        socket.bind((Ipv4Addr::LOCALHOST, 0).into()).expect("a free port");
        let socket = socket.listen(4096).expect("the socket is bound");
        let (address, (link, watched)) = (socket.local_addr().expect("it is bound"), watch::channel(Link::Sound));
        let mut listener = JoinSet::new();
        listener.spawn(accept(socket, target, watched));
        Self { address, link, _listener: listener }
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn set(&self, link: Link) {
        self.link.send_replace(link);
    }
}

async fn accept(socket: TcpListener, target: SocketAddr, link: watch::Receiver<Link>) {
    let mut connections = JoinSet::new();
    loop {
        tokio::select! {
            accepted = socket.accept() => {
                connections.spawn(relay(accepted.expect("a connection").0, target, link.clone()));
            }
            Some(_) = connections.join_next() => {}
        }
    }
}

async fn relay(mut client: TcpStream, target: SocketAddr, mut link: watch::Receiver<Link>) -> io::Result<()> {
    let mut server = TcpStream::connect(target).await?;
    client.set_nodelay(true)?;
    server.set_nodelay(true)?;
    let ((from_client, to_client), (from_server, to_server)) = (client.split(), server.split());
    let asking = pass(from_client, to_server, link.clone(), false);
    let answering = pass(from_server, to_client, link.clone(), true);
    tokio::select! {
        biased;
        _ = link.wait_for(|&link| link == Link::Cut) => {}
        ended = async { tokio::try_join!(asking, answering) } => return ended.map(drop),
    }
    client.set_zero_linger()
}

async fn pass(
    mut from: ReadHalf<'_>,
    mut to: WriteHalf<'_>,
    mut link: watch::Receiver<Link>,
    is_answer: bool,
) -> io::Result<()> {
    let mut buffer = vec![0; 16 * 1024];
    loop {
        let length = from.read(&mut buffer).await?;
        let mut left = &buffer[..length];
        loop {
            let now = *link.wait_for(|&link| link != Link::Stalled).await.map_err(io::Error::other)?;
            let (pause, most) = match now {
                Link::Slow(delay) => (delay, left.len()),
                Link::Dripping if is_answer => (Duration::from_millis(50), left.len().min(1)),
                _ => (Duration::ZERO, left.len()),
            };
            if !pause.is_zero() {
                tokio::time::sleep(pause).await;
            }
            to.write_all(&left[..most]).await?;
            left = &left[most..];
            if left.is_empty() {
                break;
            }
        }
        if length == 0 {
            return to.shutdown().await;
        }
    }
}

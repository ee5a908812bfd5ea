//! Ports on loopback.

use std::{
    hash::{BuildHasher, RandomState},
    net::{Ipv4Addr, SocketAddr, TcpListener},
};
use tokio::net::TcpSocket;

/// A port below the range that the kernel hands out, so that no socket takes it while its server restarts.
pub fn free_port() -> u16 {
    std::iter::repeat_with(|| 15_000 + (RandomState::new().hash_one(()) % 15_000) as u16)
        .find(|&port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).is_ok())
        .expect("the search is endless")
}

/// A port that refuses connections. It stays bound, so that nothing else can start to listen there.
pub struct ClosedPort(TcpSocket);

impl ClosedPort {
    pub fn reserve() -> Self {
        let socket = TcpSocket::new_v4().expect("a socket");
        socket.bind((Ipv4Addr::LOCALHOST, 0).into()).expect("a free port");
        Self(socket)
    }

    pub fn address(&self) -> SocketAddr {
        self.0.local_addr().expect("the socket is bound")
    }

    pub fn url(&self) -> String {
        format!("http://{}/hook", self.address())
    }
}

//! An egress proxy, reached with `CONNECT`.
//!
//! The proxy is only ever told a vetted address. Given the name, it would look that up again and could get another.

use std::fmt::Display;
use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use recado_core::failure::{Cause, Failure};
use recado_core::input::Invalid;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::Target;
use crate::target::Origin;

const MOST_HEAD_BYTES: usize = 8 * 1024;
/// Short of an attempt's own deadline, whose passing would be held against the receiver.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);

/// The operator names it, so the guard does not judge its own address.
#[derive(Clone, Debug)]
pub struct Proxy(Target);

impl Proxy {
    /// Reads `http://[user:password@]host:port`.
    pub fn parse(url: &str) -> Result<Self, Invalid> {
        let target = Target::parse(url)?;
        if target.origin().tls || target.path() != "/" {
            return Err(Invalid::new("url", "must be http://host:port, with user:password@ if the proxy needs that"));
        }
        Ok(Self(target))
    }

    /// A socket whose other end is `address`, one of `receiver`'s. A proxy that is down or does not admit us is no fault
    /// of the receiver's.
    pub(crate) async fn tunnel(&self, receiver: &Origin, address: SocketAddr) -> Result<TcpStream, Failure> {
        let reason = |why: &dyn Display| format!("the sender's proxy gave no connection to {receiver}: {why}");
        let ours = |why: &dyn Display| Failure::ours(Cause::ConnectionFailed, reason(why) + "; tell the operator");
        let theirs = |why: &dyn Display| {
            Failure::new(Cause::ConnectionFailed, reason(why) + "; if the receiver is up, tell the operator")
        };
        let origin = self.0.origin();
        let host = origin.host.to_str();
        let connected = tokio::time::timeout(CONNECT_TIMEOUT, TcpStream::connect((&*host, origin.port))).await;
        let mut socket = connected.map_err(|_| ours(&"it does not answer"))?.map_err(|it| ours(&it))?;
        let credentials = self.0.authorization().and_then(|value| value.to_str().ok());
        let credentials = credentials.map(|value| format!("Proxy-Authorization: {value}\r\n")).unwrap_or_default();
        let request = format!("CONNECT {address} HTTP/1.1\r\nHost: {address}\r\n{credentials}\r\n");
        socket.write_all(request.as_bytes()).await.map_err(|it| ours(&it))?;
        match read_status(&mut socket).await.map_err(|it| theirs(&it))? {
            200..=299 => Ok(socket),
            407 => Err(ours(&"it refused the credentials in RECADO_EGRESS_PROXY")),
            status => Err(theirs(&format!("it answered {status}"))),
        }
    }
}

/// In HTTP and in TLS the client speaks first, so nothing of the receiver's can follow the head yet.
async fn read_status(socket: &mut TcpStream) -> io::Result<u16> {
    let mut head = Vec::with_capacity(256);
    while head.len() < MOST_HEAD_BYTES && socket.read_buf(&mut head).await? > 0 {
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut response = httparse::Response::new(&mut headers);
        if response.parse(&head).map_err(io::Error::other)?.is_complete() {
            return Ok(response.code.unwrap_or_default());
        }
    }
    Err(io::Error::other("it did not answer CONNECT"))
}

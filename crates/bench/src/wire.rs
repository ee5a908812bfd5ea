//! The HTTP client and the accept loop that the load, the sink and the relay share.

use std::io;
use std::net::SocketAddr;

use anyhow::Result;
use bytes::Bytes;
use http::request::Parts;
use http::{Request, Response, StatusCode};
use http_body_util::{BodyExt, Full};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::client::legacy::{self, connect::HttpConnector};
use hyper_util::rt::{TokioExecutor, TokioIo};
use tokio::net::{TcpListener, TcpSocket};
use tokio_rustls::TlsAcceptor;
use tokio_util::either::Either;

pub const ANY_PORT: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(std::net::Ipv4Addr::LOCALHOST), 0);

pub type Client = legacy::Client<HttpConnector, Full<Bytes>>;

pub fn client() -> Client {
    let mut connector = HttpConnector::new();
    connector.set_nodelay(true);
    legacy::Client::builder(TokioExecutor::new()).build(connector)
}

pub async fn send(client: &Client, request: Request<Full<Bytes>>) -> Result<(StatusCode, Bytes)> {
    let response = client.request(request).await?;
    Ok((response.status(), response.into_body().collect().await?.to_bytes()))
}

/// Takes the port, which refuses connections until it is opened.
pub fn reserve(address: SocketAddr) -> io::Result<TcpSocket> {
    let socket = TcpSocket::new_v4()?;
    socket.set_reuseaddr(true)?;
    socket.bind(address)?;
    Ok(socket)
}

pub fn open(socket: TcpSocket) -> io::Result<TcpListener> {
    // A connection that overflows the queue waits a second, which would be charged to the sender.
    socket.listen(4096)
}

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    open(reserve(address)?)
}

pub async fn serve<H, F>(listener: TcpListener, tls: Option<TlsAcceptor>, handle: H) -> io::Result<()>
where
    H: Fn(Parts, Bytes) -> F + Clone + Send + 'static,
    F: Future<Output = (StatusCode, Bytes)> + Send + 'static,
{
    loop {
        let (stream, _) = listener.accept().await?;
        stream.set_nodelay(true)?;
        let handle = handle.clone();
        let service = service_fn(move |request: Request<Incoming>| {
            let handle = handle.clone();
            async move {
                let (parts, body) = request.into_parts();
                let body = body.collect().await?.to_bytes();
                let (status, body) = handle(parts, body).await;
                let mut response = Response::new(Full::new(body));
                *response.status_mut() = status;
                hyper::Result::Ok(response)
            }
        });
        let tls = tls.clone();
        tokio::spawn(async move {
            let stream = match tls {
                Some(tls) => Either::Left(tls.accept(stream).await?),
                None => Either::Right(stream),
            };
            anyhow::Ok(http1::Builder::new().serve_connection(TokioIo::new(stream), service).await?)
        });
    }
}

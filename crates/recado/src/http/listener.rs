//! Accepts connections, and stops gracefully.

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    server::graceful::GracefulShutdown,
    service::TowerToHyperService,
};
use std::{io, net::SocketAddr, time::Duration};
use tokio::{
    net::{TcpListener, TcpSocket},
    sync::oneshot,
    task::{JoinHandle, JoinSet},
};
use tower::util::MapRequest;
use tower_http::normalize_path::NormalizePath;

/// Also how long a connection may stand idle: longer than the minute that load balancers commonly allow theirs.
const HEAD_TIMEOUT: Duration = Duration::from_secs(75);
const STOP_GRACE: Duration = Duration::from_secs(3);

pub async fn bind(address: &str) -> io::Result<TcpListener> {
    let address = tokio::net::lookup_host(address.trim()).await?.next().ok_or(io::ErrorKind::AddrNotAvailable)?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(true)?;
    socket.bind(address)?;
    // The usual backlog of 128 drops connections when a fleet of publishers starts at once.
    socket.listen(4096)
}

pub struct Listener {
    pub address: SocketAddr,
    stop: oneshot::Sender<()>,
    accepting: JoinHandle<()>,
}

impl Listener {
    pub fn serve(socket: TcpListener, routes: Router) -> io::Result<Self> {
        let (stop, stopped) = oneshot::channel();
        Ok(Self { address: socket.local_addr()?, stop, accepting: tokio::spawn(accept(socket, routes, stopped)) })
    }

    pub async fn stop(self) {
        _ = self.stop.send(());
        _ = self.accepting.await;
    }
}

async fn accept(socket: TcpListener, routes: Router, mut stopped: oneshot::Receiver<()>) {
    let service = MapRequest::new(NormalizePath::trim_trailing_slash(routes), super::unread::drained);
    let service = TowerToHyperService::new(service);
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIMEOUT).max_buf_size(128 * 1024);
    let (graceful, mut connections) = (GracefulShutdown::new(), JoinSet::new());
    loop {
        tokio::select! {
            accepted = socket.accept() => match accepted {
                Ok((stream, _)) => {
                    _ = stream.set_nodelay(true);
                    connections.spawn(graceful.watch(http.serve_connection(TokioIo::new(stream), service.clone())));
                }
                // Out of descriptors, most likely. Trying again at once would only spin.
                Err(error) => {
                    tracing::warn!(%error, "can't accept a connection");
                    tokio::time::sleep(Duration::from_millis(500)).await;
                }
            },
            Some(_) = connections.join_next() => {}
            _ = &mut stopped => break,
        }
    }
    drop(socket);
    _ = tokio::time::timeout(STOP_GRACE, graceful.shutdown()).await;
    connections.shutdown().await;
}

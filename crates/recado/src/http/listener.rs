//! Accepts connections, and stops gracefully.

use super::{
    Routers, head,
    patience::{TimedBody, TimedStream},
    unread,
};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    server::graceful::GracefulShutdown,
    service::TowerToHyperService,
};
use std::{io, net::SocketAddr, sync::Arc, time::Duration};
use tokio::{
    net::{TcpListener, TcpSocket},
    sync::oneshot,
    task::{JoinHandle, JoinSet},
};
use tower::{Service, util::MapRequest};
use tower_http::normalize_path::NormalizePath;

/// How long a client has to begin its request, once most of the room for clients is taken.
const CROWDED_TIMEOUT: Duration = Duration::from_secs(2);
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
    /// Keeps at most `room` clients connected, and waits `timeout` for each.
    pub fn serve(socket: TcpListener, routers: Routers, room: usize, timeout: Duration) -> io::Result<Self> {
        let (stop, stopped) = oneshot::channel();
        let address = socket.local_addr()?;
        Ok(Self { address, stop, accepting: tokio::spawn(accept(socket, routers, room, timeout, stopped)) })
    }

    pub async fn stop(self) {
        _ = self.stop.send(());
        _ = self.accepting.await;
    }
}

async fn accept(
    socket: TcpListener,
    routers: Routers,
    room: usize,
    timeout: Duration,
    mut stopped: oneshot::Receiver<()>,
) {
    let routers = Arc::new(routers);
    let routes = tower::service_fn(move |request| routers.of(&request).call(request));
    let service = MapRequest::new(NormalizePath::trim_trailing_slash(routes), move |mut request| {
        head::divert_if_too_large(&mut request);
        unread::drained(request).map(|body| TimedBody::new(body, timeout))
    });
    let service = TowerToHyperService::new(service);
    let mut roomy = http1::Builder::new();
    roomy.timer(TokioTimer::new()).header_read_timeout(timeout).max_buf_size(128 * 1024);
    // Connections that stand idle can't then take the last of the room from clients that have a request.
    let mut crowded = roomy.clone();
    crowded.header_read_timeout(CROWDED_TIMEOUT.min(timeout)).keep_alive(false);
    let (graceful, mut connections) = (GracefulShutdown::new(), JoinSet::new());
    loop {
        tokio::select! {
            accepted = socket.accept(), if connections.len() < room => match accepted {
                Ok((stream, _)) => {
                    _ = stream.set_nodelay(true);
                    let http = if connections.len() < room / 4 * 3 { &roomy } else { &crowded };
                    let stream = TokioIo::new(TimedStream::new(stream, timeout));
                    connections.spawn(graceful.watch(http.serve_connection(stream, service.clone())));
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

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use futures_util::future::join_all;
use recado_core::failure::Cause;
use recado_egress::{Client, Resolver};
use tokio::net::{TcpListener, TcpSocket, TcpStream};

use crate::rig::*;

/// Holds a port without listening on it, so that connections are refused.
fn bound(host: [u8; 4], port: u16) -> TcpSocket {
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind(SocketAddr::from((host, port))).unwrap();
    socket
}

/// Answers the first look-up with `first` and the others with `later`, and counts them.
fn changing(first: &'static [&'static str], later: &'static [&'static str]) -> (Resolver, Arc<AtomicUsize>) {
    let lookups = Arc::new(AtomicUsize::new(0));
    let counter = lookups.clone();
    (resolver(move |_| if counter.fetch_add(1, SeqCst) == 0 { first } else { later }), lookups)
}

fn named(port: u16) -> String {
    format!("http://hooks.test:{port}/")
}

#[tokio::test]
async fn an_address_that_refuses_or_stalls_gives_way_to_the_next() {
    let port = Receiver::echoing().await.port;
    let _refusing = bound([127, 0, 0, 2], port);
    // Once a listener's queue is full, the kernel leaves further connections unanswered.
    let stalling = bound([127, 0, 0, 3], port).listen(0).unwrap();
    let _queued = TcpStream::connect(stalling.local_addr().unwrap()).await.unwrap();

    let client = client_with(None, resolver(|_| &["127.0.0.2", "127.0.0.3", "127.0.0.1"]));
    assert_eq!(post(&client, &named(port)).await.unwrap().status, 200);
    let alone = post_with(&client, &format!("http://127.0.0.3:{port}"), &[], |request| request.timeout = BRIEF).await;
    assert_fails(alone, Cause::Timeout, "no connection");
}

#[tokio::test]
async fn a_refused_connection_is_reported_without_credentials_or_query() {
    let socket = bound([127, 0, 0, 1], 0);
    let address = socket.local_addr().unwrap();
    let result = post(&client(), &format!("http://u:SECRET@{address}/?SECRET")).await;
    assert!(!format!("{result:?}").contains("SECRET"));
    assert_fails(result, Cause::ConnectionFailed, &format!("{address} refused"));
}

#[tokio::test]
async fn nothing_is_sent_to_an_address_that_is_not_allowed() {
    let receiver = Receiver::echoing().await;
    let client =
        Client::with_resolver(guard(&[]), None, None, 1, resolver(|_| &["127.0.0.1", "::ffff:127.0.0.1"])).unwrap();
    for origin in ["https://hooks.test", "http://hooks.test", "https://127.0.0.1", "https://localhost"] {
        let result = post(&client, &format!("{origin}:{}", receiver.port)).await;
        assert_fails(result, Cause::DestinationNotAllowed, "RECADO_ALLOW_DESTINATIONS");
    }
    assert_eq!(receiver.connections(), 0);
}

#[tokio::test]
async fn the_address_that_was_vetted_is_the_one_connected_to() {
    let allowed = Receiver::echoing().await;
    let listener = TcpListener::bind(("127.0.0.2", allowed.port)).await.unwrap();
    let forbidden = Receiver::on(listener, |socket, _| echo(socket));
    let (resolver, lookups) = changing(&["127.0.0.2", "127.0.0.1"], &["127.0.0.2"]);
    let client = Client::with_resolver(guard(&["127.0.0.1/32"]), None, None, 0, resolver).unwrap();

    post(&client, &named(allowed.port)).await.unwrap();
    assert_eq!(lookups.load(SeqCst), 1);
    tokio::time::pause();
    tokio::time::advance(std::time::Duration::from_secs(6)).await;
    tokio::time::resume();
    assert_fails(post(&client, &named(allowed.port)).await, Cause::DestinationNotAllowed, "hooks.test");
    assert_eq!((allowed.connections(), forbidden.connections()), (1, 0));
}

#[tokio::test]
async fn a_burst_of_connections_makes_one_lookup() {
    let receiver = Receiver::echoing().await;
    let (resolver, lookups) = changing(&["127.0.0.1"], &[]);
    let (client, url) = (client_with(None, resolver), named(receiver.port));
    assert!(join_all((0..20).map(|_| post(&client, &url))).await.iter().all(Result::is_ok));
    assert_eq!((receiver.connections(), lookups.load(SeqCst)), (20, 1));
}

#[tokio::test]
async fn a_failed_lookup_is_reported_and_not_remembered() {
    let url = named(Receiver::echoing().await.port);
    let client = client_with(None, changing(&[], &["127.0.0.1"]).0);
    assert_fails(post(&client, &url).await, Cause::DnsFailed, "hooks.test could not be resolved");
    assert_eq!(post(&client, &url).await.unwrap().status, 200);
}

#[tokio::test(start_paused = true)]
async fn the_deadline_covers_the_lookup() {
    let client = client_with(None, Box::new(|_| Box::pin(std::future::pending())));
    assert_fails(post(&client, "https://hooks.test").await, Cause::Timeout, "not resolved in 30 s");
}

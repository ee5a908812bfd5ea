use std::sync::Arc;

use parking_lot::Mutex;
use recado_core::failure::Cause;
use recado_egress::{Client, Headers, Proxy, Request, Target};
use tokio::io::{AsyncWriteExt, copy_bidirectional};
use tokio::net::{TcpListener, TcpStream};

use crate::rig::*;

/// A proxy on 127.0.0.2 that tunnels to `receiver` whatever it is asked for, and the heads that it was sent.
async fn tunnelling_to(receiver: &Receiver) -> (Proxy, Arc<Mutex<Vec<String>>>) {
    let (heads, port) = (Arc::<Mutex<Vec<_>>>::default(), receiver.port);
    let seen = heads.clone();
    let proxy = Receiver::on(TcpListener::bind("127.0.0.2:0").await.unwrap(), move |mut socket, _| {
        let seen = seen.clone();
        async move {
            let head = read_head(&mut socket).await.unwrap();
            seen.lock().push(head);
            let mut onward = TcpStream::connect(("127.0.0.1", port)).await.unwrap();
            socket.write_all(b"HTTP/1.1 200 Connection established\r\n\r\n").await.unwrap();
            copy_bidirectional(&mut socket, &mut onward).await.ok();
        }
    });
    (Proxy::parse(&format!("http://user:p%40ss@127.0.0.2:{}", proxy.port)).unwrap(), heads)
}

fn through(proxy: Proxy, allowed: &str) -> Client {
    Client::with_resolver(guard(&[allowed]), Some(proxy), None, 4, resolver(|_| &["127.0.0.1"])).unwrap()
}

#[tokio::test]
async fn the_proxy_is_told_the_vetted_address_and_the_receiver_the_name() {
    let receiver = Receiver::echoing().await;
    let (proxy, heads) = tunnelling_to(&receiver).await;
    // The proxy's own address is not among those allowed.
    let (client, port) = (through(proxy, "127.0.0.1/32"), receiver.port);
    for _ in 0..2 {
        let request = text(post(&client, &format!("http://hooks.test:{port}/")).await);
        assert!(request.contains(&format!("Host: hooks.test:{port}")) && !request.contains("Proxy-"), "{request}");
    }
    let credentials = "Proxy-Authorization: Basic dXNlcjpwQHNz";
    assert_eq!(
        *heads.lock(),
        [format!("CONNECT 127.0.0.1:{port} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n{credentials}\r\n\r\n")]
    );
}

#[tokio::test]
async fn the_guard_judges_the_target_and_not_the_proxy() {
    let receiver = Receiver::echoing().await;
    let (proxy, heads) = tunnelling_to(&receiver).await;
    let refused = post(&through(proxy, "127.0.0.2/32"), &format!("http://hooks.test:{}/", receiver.port)).await;
    assert_fails(refused, Cause::DestinationNotAllowed, "RECADO_ALLOW_DESTINATIONS");
    assert_eq!((heads.lock().len(), receiver.connections()), (0, 0));
}

#[tokio::test]
async fn an_operational_target_on_this_network_is_reached_directly() {
    let receiver = Receiver::echoing().await;
    let (proxy, heads) = tunnelling_to(&receiver).await;
    let (target, custom) = (&Target::parse(&receiver.url()).unwrap().operational(), &Headers::default());
    let request =
        Request { target, custom, signed: Vec::new(), body: BODY.into(), timeout: BRIEF * 60, reply_cap: CAP };
    assert!(text(through(proxy, "127.0.0.2/32").send(request).await).ends_with(BODY));
    assert_eq!(heads.lock().len(), 0);
}

#[tokio::test]
async fn a_proxy_that_refuses_is_named_and_not_gone_around() {
    let receiver = Receiver::echoing().await;
    let proxy = Receiver::start(async |mut socket, _| {
        read_head(&mut socket).await.unwrap();
        socket.write_all(b"HTTP/1.1 407 Who is it\r\n\r\n").await.unwrap();
    });
    let client = through(Proxy::parse(&format!("http://127.0.0.1:{}", proxy.await.port)).unwrap(), "127.0.0.1/32");
    let refused = post(&client, &receiver.url()).await;
    assert!(refused.as_ref().is_err_and(|failure| failure.is_ours));
    assert_fails(refused, Cause::ConnectionFailed, "RECADO_EGRESS_PROXY");
    assert_eq!(receiver.connections(), 0);
}

use recado_core::failure::Cause;
use recado_egress::Client;

use crate::rig::*;

#[tokio::test]
async fn requests_from_different_tasks_share_a_connection() {
    let (client, receiver) = (std::sync::Arc::new(client()), Receiver::echoing().await);
    for n in 0..300 {
        let (client, url) = (client.clone(), format!("{}/{n}", receiver.url()));
        let seen = text(tokio::spawn(async move { post(&client, &url).await }).await.unwrap());
        assert!(seen.starts_with(&format!("POST /hook/{n} ")));
    }
    assert_eq!(receiver.connections(), 1);
}

#[tokio::test]
async fn no_more_connections_are_kept_than_the_limit() {
    let client = Client::new(guard(&["127.0.0.0/8"]), None, None, 1).unwrap();
    let (first, second) = (Receiver::echoing().await, Receiver::echoing().await);
    for receiver in [&first, &second, &second, &first] {
        post(&client, &receiver.url()).await.unwrap();
    }
    assert_eq!((first.connections(), second.connections()), (2, 1));
}

/// Answers each connection's first request, and hangs up on its second after writing `last_words`.
async fn closing_on_reuse(last_words: &'static str) -> Receiver {
    Receiver::start(move |mut socket, _| async move {
        answer_once(&mut socket, OK).await;
        answer_once(&mut socket, last_words).await;
    })
    .await
}

#[tokio::test]
async fn a_connection_closed_as_it_is_reused_is_replaced_within_the_attempt() {
    let (client, receiver) = (client(), closing_on_reuse("").await);
    for connections in 1..=3 {
        assert_eq!(text(post(&client, &receiver.url()).await), "ok");
        assert_eq!(receiver.connections(), connections);
    }
}

#[tokio::test]
async fn a_request_is_not_sent_again_once_the_reply_has_begun() {
    let (client, receiver) = (client(), closing_on_reuse("HTTP/1.1 2").await);
    post(&client, &receiver.url()).await.unwrap();
    assert_fails(post(&client, &receiver.url()).await, Cause::ConnectionClosed, "closed the connection");
    assert_eq!(receiver.connections(), 1);
}

#[tokio::test]
async fn a_request_is_sent_again_once_only() {
    let receiver = Receiver::start(|mut socket, number| async move {
        if number == 0 {
            answer_once(&mut socket, OK).await;
        }
        read_request(&mut socket).await;
    })
    .await;
    let client = client();
    post(&client, &receiver.url()).await.unwrap();
    assert_fails(post(&client, &receiver.url()).await, Cause::ConnectionClosed, "closed the connection");
    assert_eq!(receiver.connections(), 2);
}

#[tokio::test]
async fn a_connection_that_timed_out_is_not_reused() {
    let receiver = Receiver::start(|mut socket, number| async move {
        if number == 0 {
            while read_request(&mut socket).await.is_some() {}
        }
        echo(socket).await;
    })
    .await;
    let client = client();
    let result = post_with(&client, &receiver.url(), &[], |request| request.timeout = BRIEF).await;
    assert_fails(result, Cause::Timeout, "did not answer");
    assert_eq!(post(&client, &receiver.url()).await.unwrap().status, 200);
}

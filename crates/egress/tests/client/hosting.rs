//! What receivers do on the hosting that customers really have.

use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::rig::*;

#[tokio::test]
async fn what_follows_an_answer_is_never_taken_for_the_next_one() {
    for first in [
        // PHP prints a warning after the script has set the length.
        "HTTP/1.1 200 OK\r\ncontent-length: 2\r\n\r\nok<b>Warning</b>: Undefined index",
        "HTTP/1.1 204 No Content\r\ncontent-length: 2\r\n\r\nok",
        // A front end says goodbye to a connection that stands idle.
        "HTTP/1.1 200 OK\r\ncontent-length: 0\r\n\r\nHTTP/1.1 408 Request Timeout\r\ncontent-length: 0\r\n\r\n",
    ] {
        let receiver = Receiver::start(move |mut socket, connection| async move {
            if connection == 0 {
                answer_once(&mut socket, first).await;
            }
            echo(socket).await;
        })
        .await;
        let client = client();
        assert_eq!(post(&client, &receiver.url()).await.unwrap().status / 100, 2, "{first}");
        assert!(text(post(&client, &receiver.url()).await).ends_with(BODY), "{first}");
    }
}

#[tokio::test]
async fn a_success_is_one_whatever_the_front_end_adds_to_it() {
    let cookies = "set-cookie: a=b\r\n".repeat(90);
    for raw in [
        // Apache offers HTTP/2 in every answer.
        "HTTP/1.1 200 OK\r\nupgrade: h2,h2c\r\nconnection: Upgrade, close\r\ncontent-length: 2\r\n\r\nok",
        "HTTP/1.1 103 Early Hints\r\nlink: </a>\r\n\r\nHTTP/1.1 200 OK\r\ncontent-length: 2\r\n\r\nok",
        "HTTP/1.1 200 OK\r\ncontent-length: 2\r\ncontent-length: 2\r\n\r\nok",
        "HTTP/1.1 200 OK\r\ncontent-length: 99\r\ntransfer-encoding: chunked\r\n\r\n2\r\nok\r\n0\r\n\r\n",
        "HTTP/1.1 200 OK\r\ntransfer-encoding: chunked\r\n\r\n2\r\nok\r\nnot a chunk",
        "\r\nHTTP/1.0 200 Ok\r\n\r\nok",
        &format!("HTTP/1.1 200 OK\r\n{cookies}content-length: 2\r\n\r\nok"),
    ] {
        let receiver = Receiver::replying(raw).await;
        let reply = post(&client(), &receiver.url()).await.expect(raw);
        assert_eq!((reply.status, &*reply.body), (200, &b"ok"[..]), "{raw}");
    }
}

#[tokio::test]
async fn a_kept_connection_that_is_reset_as_it_is_reused_costs_no_attempt() {
    // IIS ends an idle connection so, and a home router that has forgotten it answers so.
    let receiver = Receiver::start(|mut socket, connection| async move {
        answer_once(&mut socket, OK).await;
        if connection == 0 {
            socket.read_u8().await.unwrap();
            socket.set_zero_linger().unwrap();
        }
    })
    .await;
    let client = client();
    for _ in 0..2 {
        assert_eq!(text(post(&client, &receiver.url()).await), "ok");
    }
    assert_eq!(receiver.connections(), 2);
}

#[tokio::test]
async fn a_refusal_of_a_large_body_is_reported_by_its_status_though_the_body_was_never_read() {
    let receiver = Receiver::start(|mut socket, _| async move {
        read_head(&mut socket).await.unwrap();
        socket.write_all(b"HTTP/1.1 413 Request Entity Too Large\r\ncontent-length: 0\r\n\r\n").await.unwrap();
        std::future::pending().await
    })
    .await;
    let reply = post_with(&client(), &receiver.url(), &[], |request| request.body = vec![b' '; 16 << 20].into()).await;
    assert_eq!(reply.unwrap().status, 413);
}

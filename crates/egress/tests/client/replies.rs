use std::time::Duration;

use recado_core::failure::{Cause, Reply};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::sync::mpsc;

use crate::rig::*;

#[tokio::test]
async fn odd_replies_take_one_request_and_come_back_as_they_were() {
    let client = client();
    let cases: [(&[u8], u16, &[u8]); 9] = [
        (
            b"HTTP/1.1 200 OK\r\ncontent-encoding: gzip\r\ncontent-length: 4\r\n\r\n\x1f\x8b\x08\0",
            200,
            b"\x1f\x8b\x08\0",
        ),
        (b"HTTP/1.1 200 Se\xf1al\r\nx: \xf1\r\ncontent-length: 3\r\n\r\na\xf1\0", 200, b"a\xf1\0"),
        (b"HTTP/1.1 204 No Content\r\n\r\n", 204, b""),
        (b"HTTP/1.0 200 OK\r\n\r\nuntil the end", 200, b"until the end"),
        (b"HTTP/1.1 200\ncontent-length : 2\nno colon\nx: a\n b\n\nok", 200, b"ok"),
        (b"HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 201 Created\r\ncontent-length: 0\r\n\r\n", 201, b""),
        (b"HTTP/1.1 500 Oops\r\ntransfer-encoding: chunked\r\n\r\n1\r\na\r\n1\r\nb\r\n0\r\nx: y\r\n\r\n", 500, b"ab"),
        (b"HTTP/1.1 200 OK\r\ncontent-length: 9\r\n\r\nshort", 200, b"short"),
        (b"HTTP/1.1 101 Switching Protocols\r\nupgrade: x\r\n\r\n", 101, b""),
    ];
    for (raw, status, body) in cases {
        let receiver = Receiver::replying(raw).await;
        assert_eq!(post(&client, &receiver.url()).await, Ok(Reply { status, body: body.into(), ..Reply::default() }));
        assert_eq!(receiver.connections(), 1);
    }
}

#[tokio::test]
async fn a_body_is_cut_only_past_the_cap_even_inside_a_character() {
    let client = client();
    for (body, cut) in [("a".repeat(CAP), false), ("a".repeat(CAP - 1) + "ñ", true)] {
        let receiver = Receiver::replying(format!("HTTP/1.1 200 OK\r\n\r\n{body}")).await;
        let reply = post(&client, &receiver.url()).await.unwrap();
        assert_eq!((&*reply.body, reply.cut), (&body.as_bytes()[..CAP], cut));
    }
}

#[tokio::test]
async fn an_endless_body_is_read_to_the_cap_and_hung_up_on() {
    let (hung_up, mut hang_ups) = mpsc::unbounded_channel();
    let receiver = Receiver::start(move |mut socket, _| {
        let hung_up = hung_up.clone();
        async move {
            answer_once(&mut socket, "HTTP/1.1 200 OK\r\n\r\n").await;
            while socket.write_all(&[b'x'; 100]).await.is_ok() {}
            hung_up.send(()).unwrap();
        }
    })
    .await;
    let client = client();
    let reply = post(&client, &receiver.url()).await.unwrap();
    assert_eq!((reply.body.len(), reply.cut), (CAP, true));
    hang_ups.recv().await.unwrap();
}

#[tokio::test]
async fn a_trickle_does_not_move_the_deadline() {
    for (start, words) in
        [("HTTP/1.1 200 OK\r\nx: ", "did not answer in 0.5 s"), ("HTTP/1.1 200 OK\r\n\r\n", "answered 200")]
    {
        let receiver = Receiver::start(move |mut socket, _| async move {
            answer_once(&mut socket, start).await;
            while socket.write_all(b"x").await.is_ok() {
                tokio::time::sleep(Duration::from_millis(50)).await;
            }
        })
        .await;
        let result = post_with(&client(), &receiver.url(), &[], |request| request.timeout = BRIEF).await;
        assert_fails(result, Cause::Timeout, words);
    }
}

#[tokio::test]
async fn an_endless_head_or_another_protocol_is_an_invalid_response() {
    let client = client();
    for (start, words) in [("HTTP/1.1 200 OK\r\nx: ", "over 64 KiB"), ("SSH-2.0\r\n", "not valid HTTP")] {
        let receiver = Receiver::start(move |mut socket, _| async move {
            answer_once(&mut socket, start).await;
            while socket.write_all(&[b'x'; 4096]).await.is_ok() {}
        })
        .await;
        assert_fails(post(&client, &receiver.url()).await, Cause::InvalidResponse, words);
    }
}

#[tokio::test]
async fn a_receiver_that_answers_before_reading_still_gets_the_whole_body() {
    const LENGTH: usize = 16 << 20;
    let client = client();
    for reply in [OK, b"HTTP/1.1 200 OK\r\nconnection: close\r\ncontent-length: 0\r\n\r\n"] {
        let (read, mut lengths) = mpsc::unbounded_channel();
        let receiver = Receiver::start(move |mut socket, _| {
            let read = read.clone();
            async move {
                read_head(&mut socket).await.unwrap();
                socket.write_all(reply).await.unwrap();
                read.send(socket.take(LENGTH as u64).read_to_end(&mut Vec::new()).await.unwrap()).unwrap();
            }
        })
        .await;
        let reply = post_with(&client, &receiver.url(), &[], |request| request.body = vec![b' '; LENGTH].into()).await;
        assert_eq!((reply.unwrap().status, lengths.recv().await), (200, Some(LENGTH)));
    }
}

#[tokio::test]
async fn a_redirect_is_reported_without_its_secrets_and_never_followed() {
    let (client, second) = (client(), Receiver::echoing().await);
    for status in [301, 302, 307] {
        let location = format!("http://u:SECRET@127.0.0.1:{}/hook?SECRET#SECRET", second.port);
        let first = Receiver::replying(format!("HTTP/1.1 {status} Moved\r\nlocation: {location}\r\n\r\n")).await;
        let reply = post(&client, &first.url()).await.unwrap();
        assert_eq!((reply.status, reply.location), (status, Some(second.url())));
    }
    assert_eq!(second.connections(), 0);
}

#[tokio::test]
async fn a_relative_location_is_completed_and_retry_after_is_passed_on() {
    let receiver = Receiver::replying("HTTP/1.1 308 Moved\r\nlocation: hook/\r\nretry-after: 7\r\n\r\n").await;
    let reply = post(&client(), &receiver.url().replace("//", "//u:SECRET@")).await.unwrap();
    assert_eq!((reply.location, reply.retry_after), (Some(receiver.url() + "/"), Some("7".into())));
}

use super::limits::words_of;
use crate::support::*;
use std::time::Duration;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpSocket, TcpStream},
};

async fn impatient() -> TestApp {
    let mut storage = Storage::sqlite();
    storage.set("client-timeout", "1s");
    TestApp::on(storage).await
}

async fn connect(storage: &Storage) -> TcpStream {
    TcpStream::connect(&storage.settings["listen"]).await.unwrap()
}

/// Sends `head` and then a byte now and then, never pausing for as long as the timeout. Returns the answer.
async fn drip(storage: &Storage, head: String) -> String {
    let (mut client, mut answer) = (connect(storage).await, vec![0; 4096]);
    client.write_all(head.as_bytes()).await.unwrap();
    let answered = async {
        loop {
            match tokio::time::timeout(Duration::from_millis(100), client.read(&mut answer)).await {
                Ok(read) => return read.unwrap_or(0),
                Err(_) => _ = client.write_all(b" ").await,
            }
        }
    };
    let length = within_patience("the server to give up", answered).await;
    String::from_utf8_lossy(&answer[..length]).into_owned()
}

#[tokio::test]
async fn a_head_that_drips_is_hung_up_on_and_a_body_that_drips_gets_408_in_its_dialect() {
    let t = impatient().await;
    let key = t.application().await.key(&["webhooks:manage", "documents:write"]).await;
    let key = text(&key["key"]);
    let body_to = async |path, token| {
        let headers = format!("Host: recado\r\nAuthorization: Bearer {token}\r\nX-Partner-Key: {key}");
        let answer =
            drip(&t.storage, format!("POST {path} HTTP/1.1\r\n{headers}\r\nContent-Length: 9999\r\n\r\n")).await;
        assert!(answer.starts_with("HTTP/1.1 408"), "{answer}");
        let body = serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap();
        assert_mentions(&words_of(path, &body), "too slowly");
    };
    let (head, ..) = tokio::join!(
        drip(&t.storage, "GET /api/v1/health HTTP/1.1\r\nHost:".into()),
        body_to("/api/v1/app", ADMIN_TOKEN),
        body_to("/partner/v1/webhook-endpoints", key),
        body_to("/documents/v1/documents", key),
    );
    assert_eq!(head, "");
}

#[tokio::test]
async fn a_client_that_never_reads_its_answer_is_hung_up_on() {
    let t = impatient().await;
    let app = t.application().await;
    join_all((0..8).map(|_| app.publish_with(json!({"payload": {"text": "x".repeat(1_500_000)}})))).await;
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(4096).unwrap();
    let mut client = socket.connect(t.storage.settings["listen"].parse().unwrap()).await.unwrap();
    let head =
        format!("GET /api/v1/app/{}/msg HTTP/1.1\r\nHost: r\r\nAuthorization: Bearer {ADMIN_TOKEN}\r\n\r\n", app.id);
    client.write_all(head.as_bytes()).await.unwrap();
    // Writing fails once the other end has closed.
    eventually(async || client.write_all(b"\r\n").await, Result::is_err).await.unwrap_err();
}

#[tokio::test]
async fn idle_connections_take_neither_the_descriptors_for_deliveries_nor_the_room_for_publishers() {
    let storage = Storage::sqlite();
    let process = storage.launch(&["prlimit", "--nofile=600", env!("CARGO_BIN_EXE_recado"), "serve"]);
    process.address().await;
    let (app, endpoint) = storage.operator().customer(json!({"retrySchedule": []})).await;
    let mut idle = join_all((0..620).map(|_| connect(&storage))).await;
    endpoint.delivery(&app.publish().await, SUCCESS).await;

    // The room is 136, of which 102 may stand idle.
    idle.truncate(150);
    storage.operator().settle().await;
    assert!(!process.log().contains("can't accept"), "{}", process.log());
}

/// Opens connections that each declare `length` bytes for `path`, and stop after `sent` of them.
async fn stall(storage: &Storage, count: usize, path: &str, (length, sent): (usize, usize)) -> Vec<TcpStream> {
    let head = format!(
        "POST {path} HTTP/1.1\r\nHost: r\r\nAuthorization: Bearer {ADMIN_TOKEN}\r\nContent-Length: {length}\r\n\r\n"
    );
    let (request, mut clients) = ([head.into_bytes(), vec![b' '; sent]].concat(), Vec::new());
    for _ in 0..count {
        let mut client = connect(storage).await;
        client.write_all(&request).await.unwrap();
        clients.push(client);
    }
    clients
}

#[tokio::test]
async fn bodies_that_are_still_arriving_have_bounded_room_and_each_kind_its_own() {
    const MIB: usize = 1024 * 1024;
    let storage = Storage::sqlite();
    let (_process, operator) = (storage.serve().await, storage.operator());
    let (app, spaces) = (operator.application().await, " ".repeat(MIB));
    for (path, count, body, probe) in
        [("/dashboard/sign-in", 34, (MIB, 0), MIB), ("/api/v1/msg/batch", 16, (16 * MIB, 16 * MIB - 1), 2 * MIB)]
    {
        let anyone = operator.anonymous.with_token(ADMIN_TOKEN);
        let status = async || anyone.send("POST", path, " ".repeat(probe)).await.status;
        let stalled = stall(&storage, count, path, body).await;
        // A probe that came while the last of them were being read would take their room.
        operator.settle().await;
        eventually(&status, |&status| status == 503).await;

        app.publish().await;
        operator.api.send("POST", "/app", format!(r#"{spaces}{{"name": "Customer"}}"#)).await.expect(201);
        drop(stalled);
        eventually(&status, |&status| status != 503).await;
    }
}

//! Starts this release on saved data, and holds it to the inventory.

use super::*;
use std::{net::SocketAddr, process::Command};
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    net::{TcpListener, TcpStream},
};

/// Returns the storage, migrated and with its server stopped.
pub async fn carry_on(folder: &Path, storage: Storage) -> Storage {
    let (receiver, mail_port) = (Receiver::start().await, free_port());
    // It is every endpoint's receiver, and the token URL too.
    receiver.always(Reply::status(200).body(json!({"access_token": "issued", "token_type": "bearer"}).to_string()));
    let mut mail_server = Command::new("node");
    mail_server.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser/mail-server.mjs"));
    mail_server.env("PORT", mail_port.to_string());
    let mail_server = Process::spawn(mail_server);

    let mut storage = with_fixed_settings(storage, mail_port);
    storage.set("egress-proxy", proxy_to(receiver.address()).await);
    let inventory = files::restore(&storage, folder).await;
    for table in files::tables(&storage) {
        assert_ne!(storage.count(&format!("\"{table}\"")), 0, "{table} needs a record in {}", folder.display());
    }

    // Back to the moment of saving, so that nothing has expired however old the files are.
    let clock = recado::Clock::default();
    clock.advance(inventory.saved_at.duration_since(Timestamp::now()));
    mail_server.address().await;
    let (server, operator) = (start(&storage, &clock).await, storage.operator());
    for read in &inventory.reads {
        let answer = read.ask(&operator).await;
        match &read.answer {
            Value::String(words) => assert_mentions(&answer.text, words),
            noted => assert!(holds(&answer.json(), noted), "{answer:?} no longer holds {noted}"),
        }
    }

    clock.advance(work::WAIT * 2);
    for path in inventory.owed.iter().flat_map(|owed| &owed.paused) {
        operator.api.patch(path, json!({"paused": false})).await.expect(200);
    }
    for owed in &inventory.owed {
        receiver.until(&owed.bodies[0], |all| sent_to(owed, all).count() >= owed.bodies.len()).await;
    }
    for address in &inventory.mail {
        mail_server.logged(&format!(r#""to":"{address}""#)).await;
    }
    eventually(async || storage.count("pending") + storage.count("task WHERE running"), |&left| left == 0).await;
    server.stop().await;
    let all = receiver.requests(0).await;
    inventory.owed.iter().for_each(|owed| assert_delivered(owed, &all));
    storage
}

async fn start(storage: &Storage, clock: &recado::Clock) -> recado::Server {
    let flags = storage.settings.iter().map(|(name, value)| format!("--{name}={value}"));
    let settings = clap::Parser::try_parse_from(std::iter::once("recado".into()).chain(flags)).unwrap();
    recado::Server::start(settings, clock.clone()).await.unwrap()
}

/// An egress proxy whose every tunnel ends at `receiver`, since the ports in the saved URLs may be anyone's by now.
async fn proxy_to(receiver: SocketAddr) -> String {
    let socket = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", socket.local_addr().unwrap());
    let tunnel = move |client: TcpStream| async move {
        let mut head = BufReader::new(client).lines();
        while head.next_line().await?.is_some_and(|line| !line.is_empty()) {}
        let mut client = head.into_inner();
        client.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;
        tokio::io::copy_bidirectional(&mut client, &mut TcpStream::connect(receiver).await?).await
    };
    tokio::spawn(async move {
        while let Ok((client, _)) = socket.accept().await {
            tokio::spawn(tunnel(client));
        }
    });
    url
}

/// A later release may add fields to an answer.
fn holds(actual: &Value, noted: &Value) -> bool {
    match (actual, noted) {
        (Value::Object(actual), Value::Object(noted)) => {
            noted.iter().all(|(name, noted)| actual.get(name).is_some_and(|actual| holds(actual, noted)))
        }
        (Value::Array(actual), Value::Array(noted)) => {
            actual.len() == noted.len() && actual.iter().zip(noted).all(|(actual, noted)| holds(actual, noted))
        }
        _ => actual == noted,
    }
}

fn sent_to<'a>(owed: &'a Owed, all: &'a [Request]) -> impl Iterator<Item = &'a Request> {
    all.iter().filter(|request| request.header("host") == owed.host)
}

fn assert_delivered(owed: &Owed, all: &[Request]) {
    let secrets: Vec<_> = owed.secrets.iter().map(String::as_str).collect();
    assert_eq!(sent_to(owed, all).count(), owed.bodies.len(), "{:?}", owed.bodies);
    for (request, part) in sent_to(owed, all).zip(&owed.bodies) {
        assert!(request.text().contains(part), "{} lacks {part}", request.text());
        owed.headers.iter().for_each(|(name, value)| assert_eq!(request.header(name), value));
        match &*owed.profile {
            "partner" => assert_signed_by(request, &secrets),
            "document" => assert_eq!(request.json()["Hash"], request.document_hash(secrets[0])),
            _ => assert_eq!(request.header("webhook-signature"), request.standard_signature(&secrets)),
        }
    }
}

//! Runs each page's `sh` blocks, in order and in one shell, against a server of the page's own. A block that opens with
//! `sh no-run` is left out. `reader.sh` does what a page's prose asks of its reader.

use super::*;
use axum::{
    body::Bytes,
    http::{HeaderMap, StatusCode},
};
use recado_signature::Verifier;
use std::process::Command;
use tempfile::TempDir;

const DEFAULT_ADDRESS: &str = "127.0.0.1:8071";
const SECRET: &str = "whsec_dGhlIHNlY3JldCBvZiBhIHJlYWRlcg==";

/// Each block whose info string is exactly `language`, with the number of its first line.
fn blocks(page: &str, language: &str) -> Vec<(usize, String)> {
    let (mut lines, mut found) = (page.lines().zip(1..), Vec::new());
    while let Some((line, number)) = lines.next() {
        let Some(info) = line.trim().strip_prefix("```") else { continue };
        let inside = lines.by_ref().map(|(line, _)| line).take_while(|line| line.trim() != "```");
        let block: String = inside.flat_map(|line| [line, "\n"]).collect();
        assert!(!["bash", "shell", "console"].contains(&info), "line {number} must say `sh` or `sh no-run`");
        found.extend((info == language).then_some((number + 1, block)));
    }
    found
}

/// What stands in for the hosts that a page names, so that nothing leaves loopback.
struct StandIns {
    server: String,
    plain: String,
    secure: Receiver,
    databases: Vec<Database>,
}

impl StandIns {
    fn put_into(&mut self, block: &str) -> String {
        let block = block.replace("--listen 0.0.0.0:8071", "--listen 127.0.0.1:0");
        let (mut done, mut rest) = (String::new(), &*block);
        while let Some((before, after)) = rest.split_once("://") {
            let is_database = before.ends_with("postgres");
            let ends = |c: char| c.is_whitespace() || "'\"".contains(c) || (c == '/' && !is_database);
            let (host, tail) = after.split_at(after.find(ends).unwrap_or(after.len()));
            let stand_in = if is_database {
                self.databases.push_mut(Postgres::shared().database()).url().replace("postgres://", "")
            } else if host == DEFAULT_ADDRESS {
                self.server.clone()
            } else if before.ends_with("http") {
                self.plain.clone()
            } else {
                self.secure.address().to_string()
            };
            done.extend([before, "://", &stand_in]);
            rest = tail;
        }
        // A key serves as a token too.
        (done + rest).replace("=…", &format!("={ENCRYPTION_KEY}"))
    }
}

/// A receiver that passes `recado check --profile partner`. Returns its address.
async fn partner_receiver() -> String {
    let receive = async |headers: HeaderMap, body: Bytes| {
        let verified = Verifier::partner("Zarela", [SECRET]).unwrap().verify(&headers, &body);
        if verified.is_ok() { StatusCode::NO_CONTENT } else { StatusCode::UNAUTHORIZED }
    };
    let socket = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = socket.local_addr().unwrap().to_string();
    tokio::spawn(axum::serve(socket, axum::Router::new().fallback(receive)).into_future());
    address
}

/// Returns what the shell said, if a command failed.
async fn failure_of(name: &str, blocks: &[(usize, String)]) -> Option<String> {
    let (t, authority, folder) = (TestApp::on(Storage::sqlite()).await, Authority::generate(), TempDir::new().unwrap());
    let (server, plain) = (t.storage.settings["listen"].clone(), partner_receiver().await);
    let mut stand_ins = StandIns { server, plain, secure: Receiver::start_tls(&authority).await, databases: vec![] };
    let (certificate, key) = authority.client_certificate();
    for (file, contents) in [("client.pem", &*certificate), ("client.key", &key), ("secret.txt", SECRET)] {
        fs::write(folder.path().join(file), contents).unwrap();
    }

    let mut shell = Command::new("bash");
    shell.arg(format!("{ROOT}/crates/recado/tests/api/manual/reader.sh")).current_dir(&folder).env_clear();
    for (line, block) in blocks {
        shell.args([format!("{name}:{line}"), stand_ins.put_into(block)]);
    }
    shell.env("PATH", std::env::var_os("PATH").unwrap()).env("HOME", folder.path()).envs([
        ("BINARY", env!("CARGO_BIN_EXE_recado")),
        ("RECADO", &format!("http://{}", stand_ins.server)),
        ("RECEIVER", &stand_ins.secure.url()),
        ("TOKEN", ADMIN_TOKEN),
    ]);
    let mut shell = Process::spawn(shell);
    (!shell.exit().await.success()).then(|| shell.log())
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn every_command_succeeds() {
    let (mut ran, mut failures) = (0, Vec::new());
    for name in [vec!["README.md".into()], files("docs", ".md")].concat() {
        let blocks = blocks(&read(&name), "sh");
        if !blocks.is_empty() {
            ran += blocks.len();
            failures.extend(failure_of(&name, &blocks).await);
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
    assert!(ran >= 40, "only {ran} blocks were found");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn the_quick_start_s_receiver_verifies_a_webhook() {
    let (t, port) = (TestApp::on(Storage::sqlite()).await, free_port());
    let [(_, program)] = blocks(&read("docs/quickstart.md"), "python").try_into().unwrap();
    // The retries wait for Python to start.
    let endpoint = json!({"url": format!("http://127.0.0.1:{port}/"), "retrySchedule": vec![0.5; 50]});
    let (app, endpoint) = t.customer(endpoint).await;

    let mut python = Command::new(Path::new(env!("CARGO_TARGET_TMPDIR")).join("../venv/bin/python"));
    python.args(["-c", &program.replace("3000", &port.to_string())]).env("SECRET", endpoint.secret().await);
    let receiver = Process::spawn(python);
    endpoint.delivery(&app.publish().await, SUCCESS).await;
    receiver.logged("{'total': 1180}").await;
}

//! The client commands, run as the real binary.

mod check;
mod demo;
mod example_receiver;
mod import;
mod listen;
mod manage;
mod on_call;
mod send;
mod svix_mock;
mod verify;

use crate::support::*;
use std::{ffi::OsStr, process::Stdio};
use tempfile::TempDir;
use tokio::io::AsyncWriteExt;

const SECRET: &str = "whsec_c2l4dGVlbiBieXRlcyBhbmQgc29tZSBtb3Jl";

/// An Ed25519 seed.
const PRIVATE_KEY: &str = "whsk_dGhpcnR5LXR3byBieXRlcywgYXMgYSBzZWVkIGhhcy4=";

/// Someone's shell: a folder of its own, and no variables but these.
struct Shell {
    folder: TempDir,
    variables: Vec<(&'static str, String)>,
}

#[derive(Debug)]
struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Shell {
    fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), variables: Vec::new() }
    }

    /// The shell of the server's operator.
    fn at(t: &TestApp) -> Self {
        Self::new().with("RECADO_URL", url_of(t)).with("RECADO_ADMIN_TOKEN", ADMIN_TOKEN)
    }

    fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.variables.push((name, value.to_string()));
        self
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.folder.path().join(name), contents).unwrap();
    }

    /// The arguments are `line`, split at spaces.
    fn command(&self, program: impl AsRef<OsStr>, line: &str) -> std::process::Command {
        let mut command = std::process::Command::new(program);
        command.args(line.split_whitespace()).current_dir(&self.folder).env_clear();
        command.env("HOME", self.folder.path()).envs(self.variables.iter().cloned());
        command
    }

    fn spawn(&self, line: &str) -> Process {
        Process::spawn(self.command(env!("CARGO_BIN_EXE_recado"), line))
    }

    async fn run(&self, line: &str) -> Ran {
        self.pipe(line, "").await
    }

    async fn pipe(&self, line: &str, input: &str) -> Ran {
        let mut child = self.start(line);
        child.stdin.take().unwrap().write_all(input.as_bytes()).await.unwrap();
        let output = within_patience(line, child.wait_with_output()).await.unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { code: output.status.code().unwrap(), out, err }
    }

    fn start(&self, line: &str) -> tokio::process::Child {
        let mut command = tokio::process::Command::from(self.command(env!("CARGO_BIN_EXE_recado"), line));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).kill_on_drop(true).spawn().unwrap()
    }
}

impl Ran {
    /// Asserts the exit code, and returns what was printed.
    #[track_caller]
    fn expect(&self, code: i32) -> &str {
        assert_eq!(self.code, code, "{}{}", self.out, self.err);
        &self.out
    }

    #[track_caller]
    fn json(&self, code: i32) -> Value {
        serde_json::from_str(self.expect(code)).unwrap()
    }

    #[track_caller]
    fn expect_error(&self, words: &str) {
        self.expect(1);
        assert_mentions(&self.err, words);
    }
}

fn url_of(t: &TestApp) -> String {
    format!("http://{}", t.storage.settings["listen"])
}

async fn server() -> TestApp {
    fixture(Storage::sqlite()).await
}

fn public_key() -> String {
    recado_signature::PrivateKey::new(b"thirty-two bytes, as a seed has.").unwrap().public_key()
}

/// Serves `routes` on loopback until the test ends, and returns the URL.
async fn serve(routes: axum::Router) -> String {
    let socket = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", socket.local_addr().unwrap());
    tokio::spawn(axum::serve(socket, routes).into_future());
    url
}

/// As Notepad would have it: a byte order mark, CRLF, and blank lines at the end.
fn saved_on_windows(text: &str) -> String {
    format!("\u{feff}{}\r\n\r\n", text.replace("\r\n", "\n").replace('\n', "\r\n"))
}

/// As PowerShell's `>` would have it.
fn as_utf16(text: &str) -> Vec<u8> {
    saved_on_windows(text).encode_utf16().flat_map(u16::to_le_bytes).collect()
}

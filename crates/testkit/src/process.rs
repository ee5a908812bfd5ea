//! The server's real binary, run as an operator would.

use crate::within_patience;
use std::{
    net::SocketAddr,
    process::{Command, ExitStatus, Stdio},
};
use tokio::{
    io::{AsyncBufReadExt, AsyncRead, BufReader},
    process::Child,
    sync::watch,
};

/// Killed when dropped. A failing test prints its log.
pub struct Process {
    child: Child,
    log: watch::Receiver<String>,
}

impl Process {
    pub fn spawn(command: Command) -> Self {
        let mut command = tokio::process::Command::from(command);
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).kill_on_drop(true);
        let mut child = command.spawn().expect("the program starts");
        let (sender, log) = watch::channel(String::new());
        tokio::spawn(record(child.stdout.take().expect("it is piped"), sender.clone()));
        tokio::spawn(record(child.stderr.take().expect("it is piped"), sender));
        Self { child, log }
    }

    /// Both output streams so far.
    pub fn log(&self) -> String {
        self.log.borrow().clone()
    }

    /// Waits until the log holds `words`, and returns it.
    pub async fn logged(&self, words: &str) -> String {
        let mut log = self.log.clone();
        let log = within_patience(words, log.wait_for(|log| log.contains(words))).await;
        log.unwrap_or_else(|_| panic!("the process ended without saying {words:?}")).clone()
    }

    /// Waits for the server to say where it listens.
    pub async fn address(&self) -> SocketAddr {
        const NOTICE: &str = "listening on http://";
        let log = self.logged(NOTICE).await;
        let address = log.split(NOTICE).nth(1).and_then(|rest| rest.split_whitespace().next());
        address.and_then(|text| text.parse().ok()).expect("an address follows the notice")
    }

    /// Sends SIGTERM, and does not wait.
    pub fn terminate(&self) {
        self.signal("TERM");
    }

    pub fn signal(&self, name: &str) {
        let id = self.child.id().expect("the process is running");
        let status = Command::new("sh").args(["-c", &format!("kill -{name} {id}")]).status().expect("sh starts");
        assert!(status.success());
    }

    /// Sends SIGKILL, and waits for the end.
    pub async fn kill(&mut self) {
        self.child.kill().await.expect("the process is ours to kill");
    }

    /// Waits for the process to end and for the last of its log.
    pub async fn exit(&mut self) -> ExitStatus {
        let status = within_patience("the process to end", self.child.wait()).await.expect("an exit status");
        while self.log.changed().await.is_ok() {}
        status
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("the process logged:\n{}", self.log());
        }
    }
}

/// The library that, preloaded, gives a process a clock of its own.
pub fn libfaketime() -> std::path::PathBuf {
    let folders = std::fs::read_dir("/usr/lib").into_iter().flatten().flatten().map(|entry| entry.path());
    let mut candidates = folders.chain(["/usr/lib".into()]).map(|folder| folder.join("faketime/libfaketimeMT.so.1"));
    candidates.find(|path| path.exists()).expect("libfaketime is not installed: scripts/test installs it")
}

async fn record(stream: impl AsyncRead + Unpin, log: watch::Sender<String>) {
    let mut lines = BufReader::new(stream).lines();
    while let Ok(Some(line)) = lines.next_line().await {
        log.send_modify(|log| log.extend([&line, "\n"]));
    }
}

//! PgBouncer in front of a test's database.

use crate::{Database, Process, eventually, free_port, postgres::unprivileged_owner};
use std::{fs, os::unix::process::CommandExt, process::Command};
use tempfile::TempDir;

pub struct Bouncer {
    pub url: String,
    _process: Process,
    _folder: TempDir,
}

impl Bouncer {
    pub async fn start(database: &Database, pool_mode: &str) -> Self {
        let (folder, port, server) =
            (TempDir::new().expect("a temporary folder"), free_port(), database.server().address());
        let settings = format!(
            "[databases]\n* = host=127.0.0.1 port={} user=postgres\n[pgbouncer]\nlisten_addr = 127.0.0.1\n\
             listen_port = {port}\nunix_socket_dir =\nauth_type = any\npool_mode = {pool_mode}\ndefault_pool_size = 50\n",
            server.port()
        );
        fs::write(folder.path().join("pgbouncer.ini"), settings).expect("the folder is writable");
        let mut command = Command::new("pgbouncer");
        command.arg("pgbouncer.ini").current_dir(&folder);
        command.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap_or_default()));
        if let Some((user, group)) = unprivileged_owner(folder.path()) {
            std::os::unix::fs::chown(&folder, Some(user), Some(group)).expect("root can give a folder away");
            command.uid(user).gid(group);
        }
        let process = Process::spawn(command);
        eventually(async || process.log(), |log| log.contains("process up")).await;
        let url = database.url().replace(&server.to_string(), &format!("127.0.0.1:{port}"));
        Self { url, _process: process, _folder: folder }
    }
}

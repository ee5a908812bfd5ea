//! A throwaway PostgreSQL server on loopback.

use crate::{Authority, free_port};
use std::{
    fs,
    os::unix::{fs::MetadataExt, process::CommandExt},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::{
        Arc, LazyLock,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
};

/// A server in a temporary folder. Both are gone when the last clone drops or the process ends, however it ends.
#[derive(Clone)]
pub struct Postgres(Arc<Cluster>);

/// An empty database, dropped with this value.
pub struct Database {
    server: Postgres,
    name: String,
}

struct Cluster {
    folder: PathBuf,
    port: u16,
    janitor: Child,
    databases: AtomicU32,
}

impl Postgres {
    /// The one server that all the tests of this binary share. Don't stop it.
    pub fn shared() -> Self {
        static SHARED: LazyLock<Postgres> = LazyLock::new(Postgres::private);
        SHARED.clone()
    }

    /// A server of the caller's own, to stop and start.
    pub fn private() -> Self {
        let folder = tempfile::Builder::new().prefix("recado-postgres-").tempdir().expect("a temporary folder").keep();
        if let Some((user, group)) = unprivileged_owner(&folder) {
            std::os::unix::fs::chown(&folder, Some(user), Some(group)).expect("root can give a folder away");
        }
        // A static is never dropped and a killed process runs no destructor, but its pipes always close.
        let janitor = as_owner("sh", &folder)
            .args(["-c", r#"read -r _; "$0" stop --mode=immediate; rm -rf "$1""#])
            .args([&program("pg_ctl"), &folder])
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .expect("sh starts");
        let server = Self(Arc::new(Cluster { folder, port: free_port(), janitor, databases: AtomicU32::new(0) }));
        server.run("initdb", &["--auth=trust", "--username=postgres", "--encoding=UTF8", "--no-locale", "--no-sync"]);
        server.start();
        server
    }

    /// Starts a stopped server, on the same port, and waits until it takes connections.
    pub fn start(&self) {
        let options = "-h 127.0.0.1 -c unix_socket_directories= -c fsync=off -c max_connections=400";
        self.run("pg_ctl", &["start", "--wait", "--log=log", "--options", options]);
    }

    /// Stops the server as a crash would, with no goodbye to its clients.
    pub fn stop(&self) {
        self.run("pg_ctl", &["stop", "--wait", "--mode=immediate"]);
    }

    /// From now on everyone but `postgres` needs both.
    pub fn demand_tls_and_passwords(&self, authority: &Authority) {
        let (certificate, key) = authority.issue();
        let access = "host all postgres 127.0.0.1/32 trust\nhostssl all all 127.0.0.1/32 scram-sha-256\n";
        let files = [
            ("server.crt", certificate.pem()),
            ("server.key", key.serialize_pem()),
            ("pg_hba.conf", access.into()),
            ("postgresql.auto.conf", "ssl = on\n".into()),
        ];
        for (name, text) in files {
            let write = ["-c", r#"umask 077; printf %s "$1" > "data/$0""#, name, &text];
            assert!(as_owner("sh", &self.0.folder).args(write).status().expect("sh starts").success());
        }
        self.stop();
        self.start();
    }

    pub fn address(&self) -> std::net::SocketAddr {
        (std::net::Ipv4Addr::LOCALHOST, self.0.port).into()
    }

    /// Makes writes past this size of file fail, as on a full disk. The postmaster is spared, so that it can replace
    /// the processes that this brings down.
    pub fn limit_file_size(&self, bytes: Option<u64>) {
        let file = fs::read_to_string(self.0.folder.join("data/postmaster.pid")).expect("the server is running");
        let id = file.lines().next().expect("the file begins with the postmaster's id");
        let children = fs::read_to_string(format!("/proc/{id}/task/{id}/children")).expect("Linux lists them");
        let limit = format!("--fsize={}:", bytes.map_or("unlimited".into(), |bytes| bytes.to_string()));
        for child in children.split_whitespace() {
            let output = as_owner("prlimit", &self.0.folder).args([&limit, "--pid", child]).output();
            let output = output.expect("prlimit starts");
            assert!(output.status.success() || !Path::new("/proc").join(child).exists(), "{output:?}");
        }
    }

    pub fn database(&self) -> Database {
        let name = format!("test_{}", self.0.databases.fetch_add(1, Relaxed));
        self.run("createdb", &[&name]);
        Database { server: self.clone(), name }
    }

    fn command(&self, name: &str) -> Command {
        let mut command = as_owner(program(name), &self.0.folder);
        command.env("PGHOST", "127.0.0.1").env("PGPORT", self.0.port.to_string()).env("PGUSER", "postgres");
        command
    }

    fn run(&self, name: &str, arguments: &[&str]) -> String {
        let output = self.command(name).args(arguments).output().expect("PostgreSQL's programs start");
        let log = || fs::read_to_string(self.0.folder.join("log")).unwrap_or_default();
        assert!(output.status.success(), "{name} failed: {}\n{}", String::from_utf8_lossy(&output.stderr), log());
        String::from_utf8_lossy(&output.stdout).into_owned()
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        // Waiting closes the janitor's input first, which is its signal.
        self.janitor.wait().ok();
    }
}

impl Database {
    /// The server trusts every login. The password is there so that tests can look for it in logs.
    pub const PASSWORD: &str = "database-password-marker";

    pub fn url(&self) -> String {
        format!("postgres://postgres:{}@127.0.0.1:{}/{}", Self::PASSWORD, self.server.0.port, self.name)
    }

    pub fn server(&self) -> &Postgres {
        &self.server
    }

    /// Everything stored, as SQL text with bytes in hexadecimal.
    pub fn dump(&self) -> String {
        self.server.run("pg_dump", &[&self.name])
    }

    /// Runs a shell script that has PostgreSQL's programs on its path, in a folder that it may write to.
    pub fn shell(&self, script: &str, variables: &[(&str, &str)]) {
        let path = format!("{}:/usr/bin:/bin", program("").display());
        let mut shell = as_owner("sh", &self.server.0.folder);
        let output = shell.args(["-ec", script]).env("PATH", path).envs(variables.iter().copied()).output();
        let output = output.expect("sh starts");
        assert!(output.status.success(), "{script} failed: {}", String::from_utf8_lossy(&output.stderr));
    }

    /// The rows of a query, one a line.
    pub fn query(&self, sql: &str) -> String {
        self.server.run("psql", &["--no-psqlrc", "--tuples-only", "--no-align", "-c", sql, &self.name]).trim().into()
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        // Only to free disk early, so failing against a stopped server is fine.
        self.server.command("dropdb").args(["--force", &self.name]).output().ok();
    }
}

/// PostgreSQL refuses to run as root, so a folder that root made goes to `nobody`.
pub(crate) fn unprivileged_owner(folder: &Path) -> Option<(u32, u32)> {
    const NOBODY: u32 = 65534;
    (folder.metadata().expect("the folder exists").uid() == 0).then_some((NOBODY, NOBODY))
}

/// A command that runs in the cluster's folder as its owner, deaf to the developer's own `PG…` variables.
fn as_owner(program: impl AsRef<std::ffi::OsStr>, folder: &Path) -> Command {
    let owner = folder.metadata().expect("the folder exists");
    let mut command = Command::new(program);
    command.env_clear().env("PATH", "/usr/bin:/bin").env("LC_ALL", "C").env("PGDATA", folder.join("data"));
    command.current_dir(folder).uid(owner.uid()).gid(owner.gid());
    command
}

/// Finds a program in the newest of Debian's folders, which are not on `PATH`, or else beside the `initdb` on `PATH`.
fn program(name: &str) -> PathBuf {
    let mut versions: Vec<_> = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten().collect();
    versions.sort_by_key(|version| version.file_name().to_string_lossy().parse::<u32>().ok());
    let debian = versions.iter().rev().map(|version| version.path().join("bin"));
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folder = debian.chain(std::env::split_paths(&path)).find(|folder| folder.join("initdb").exists());
    folder.expect("PostgreSQL is not installed: scripts/test installs it").join(name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::net::{Ipv4Addr, TcpListener};

    #[test]
    fn data_outlives_a_crash_and_nothing_outlives_the_last_handle() {
        let database = Postgres::private().database();
        database.query("CREATE TABLE kept AS SELECT 7");
        database.server().stop();
        database.server().start();
        assert_eq!(database.query("TABLE kept"), "7");

        let (folder, port) = (database.server.0.folder.clone(), database.server.0.port);
        drop(database);
        assert!(!folder.exists());
        assert!(TcpListener::bind((Ipv4Addr::LOCALHOST, port)).is_ok());
    }
}

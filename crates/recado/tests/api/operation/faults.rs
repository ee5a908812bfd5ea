use recado_bench::faults::{self, Options};
use std::{fs, os::unix::fs::PermissionsExt, path::Path};

const SERVER: &str = env!("CARGO_BIN_EXE_recado");
const SHORT: Options = Options { events: 3000, faults: 16, seed: 1, postgres: false };

async fn keeps_its_promises(options: Options, kinds: usize) {
    let verdict = faults::run(Path::new(SERVER), options).await.unwrap();
    assert!(verdict.is_sound(), "{verdict}");
    assert_eq!((verdict.counts.acknowledged, verdict.faults.len()), (options.events, kinds), "{verdict}");
}

#[tokio::test]
async fn a_short_fault_run_on_sqlite_loses_nothing() {
    keeps_its_promises(SHORT, 7).await;
}

#[tokio::test]
async fn a_short_fault_run_on_postgres_loses_nothing() {
    keeps_its_promises(Options { postgres: true, ..SHORT }, 11).await;
}

#[tokio::test]
async fn the_checker_catches_a_server_that_forgets_its_queue_when_it_restarts() {
    let folder = tempfile::tempdir().unwrap();
    let broken = folder.path().join("recado");
    let forget = r#"import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript("DELETE FROM pending")"#;
    let script = format!("#!/bin/sh\npython3 -c '{forget}' \"$RECADO_DATA/recado.db\"\nexec '{SERVER}' \"$@\"\n");
    fs::write(&broken, script).unwrap();
    fs::set_permissions(&broken, fs::Permissions::from_mode(0o700)).unwrap();

    // Enough events that each kill finds a backlog.
    let verdict = faults::run(&broken, Options { events: 12_000, ..SHORT }).await.unwrap();
    assert!(verdict.findings.lost > 0 && verdict.findings.unlisted > 0 && !verdict.is_sound(), "{verdict}");
}

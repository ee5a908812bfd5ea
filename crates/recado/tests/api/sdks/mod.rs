//! Svix's published SDKs, unchanged, drive each route that they share with Recado. Both generations are in use.

use crate::support::*;
use std::{path::Path, time::Duration};
use tokio::process::Command;

/// Each script takes the server's URL, the token, and the SDK's generation.
async fn drive(t: &TestApp, mut command: Command, script: &str, generation: &str) {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/api/sdks").join(script);
    command.arg(script).args([&format!("http://{}", t.storage.settings["listen"]), ADMIN_TOKEN, generation]);
    let output = tokio::time::timeout(Duration::from_secs(180), command.kill_on_drop(true).output()).await;
    let output = output.expect("the script hung").expect("the SDKs are not installed: scripts/test installs them");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&[output.stdout, output.stderr].concat()));
}

async fn drive_python(t: &TestApp, generation: &str) {
    let venv = Path::new(env!("CARGO_TARGET_TMPDIR")).join("../venv");
    let mut python = Command::new(venv.join("bin/python"));
    python.env("NO_PROXY", "*").envs((generation == "1").then(|| ("PYTHONPATH", venv.join("svix-1"))));
    drive(t, python, "drive.py", generation).await;
}

#[apply(on_both_databases)]
async fn python(t: TestApp) {
    drive_python(&t, "2").await;
}

#[apply(on_both_databases)]
async fn javascript(t: TestApp) {
    drive(&t, Command::new("node"), "drive.js", "2").await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn older_python() {
    drive_python(&TestApp::on(Storage::sqlite()).await, "1").await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn older_javascript() {
    drive(&TestApp::on(Storage::sqlite()).await, Command::new("node"), "drive.js", "1").await;
}

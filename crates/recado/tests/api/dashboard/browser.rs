//! Runs the tests in `tests/browser`, which drive Chromium against the real binary.

use std::process::Command;

#[test]
fn in_chromium() {
    let mut node = Command::new("node");
    node.args(["--test", "--test-concurrency=1", "--test-reporter=spec"])
        .env("RECADO_BINARY", env!("CARGO_BIN_EXE_recado"));
    let output = node.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser")).output().expect("Node starts");
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(
        output.status.success() && !report.contains(" tests 0"),
        "{report}{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

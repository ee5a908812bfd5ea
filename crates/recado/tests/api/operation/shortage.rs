use crate::support::*;
use std::process::Command;

#[tokio::test]
async fn a_want_of_descriptors_spends_no_attempt() {
    let storage = Storage::sqlite();
    let process = storage.launch(&["sh", "-c", r#"echo "process $$ "; exec "$0" serve"#, env!("CARGO_BIN_EXE_recado")]);
    process.address().await;
    let log = process.log();
    let number = log.split("process ").nth(1).and_then(|rest| rest.split(' ').next()).unwrap();
    let allow = |files: u32| {
        assert!(
            Command::new("prlimit").args([&format!("--nofile={files}:"), "--pid", number]).status().unwrap().success()
        );
    };
    let (app, endpoint) = storage.operator().customer(json!({"retrySchedule": []})).await;

    // The publish goes over the connection that is open already.
    allow(0);
    let message = app.publish().await;
    process.logged("attempts are put off").await;
    allow(1024);
    assert_eq!(endpoint.delivery(&message, SUCCESS).await["attempts"], 1);
    assert_eq!(endpoint.attempts(1).await.len(), 1);
}

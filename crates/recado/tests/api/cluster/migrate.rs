use super::*;
use std::{collections::BTreeMap, path::PathBuf};

fn files(storage: &Storage) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = std::fs::read_dir(storage.data_folder()).unwrap().map(|file| file.unwrap().path());
    // SQLite's index of its log holds no data, and a reader rebuilds it.
    let paths = paths.filter(|path| !path.to_string_lossy().ends_with("-shm"));
    paths.map(|path| (path.clone(), std::fs::read(path).unwrap())).collect()
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn an_installation_moves_whole_and_its_retries_and_timers_carry_on() {
    let (mut t, database) = (TestApp::on(Storage::sqlite()).await, Postgres::shared().database());
    let (app, endpoint) = t.customer(json!({"retrySchedule": [3600]})).await;
    let (secret, callback) = (endpoint.secret().await, app.endpoint(json!({"profile": "document"})).await);
    callback.receiver.always(200);
    endpoint.receiver.next([500]);
    let message = app.publish_text(AWKWARD_PAYLOAD).await;
    endpoint.next_attempt(&message, 1).await;
    let expiring = json!({"status": "Processing", "expiresAt": t.clock.now() + SignedDuration::from_hours(1)});
    app.api.put(&format!("/document/{}", uuid::Uuid::new_v4()), expiring).await.expect(200);
    let (messages, audit) = (listed(&app.api, "/msg?with_content=false").await, listed(&t.api, "/audit").await);

    let url = database.url();
    let migrate = ["migrate", "--database-url", &url];
    let (code, said) = t.storage.recado(&migrate).await;
    assert!(code == 1 && said.contains("another Recado process"), "{said}");
    t.stop().await;
    let before = files(&t.storage);
    let (code, said) = t.storage.recado(&migrate).await;
    assert!(code == 0 && said.contains("count matches"), "{said}");
    assert!(files(&t.storage) == before);
    let (code, said) = t.storage.recado(&migrate).await;
    assert!(code == 1 && said.contains("already"), "{said}");

    let key = std::fs::read_to_string(t.storage.data_folder().join("encryption.key")).unwrap();
    t.storage.set("encryption-key", key);
    t.storage.set("database-url", &url);
    t.start().await;
    assert_eq!((listed(&app.api, "/msg?with_content=false").await, listed(&t.api, "/audit").await), (messages, audit));
    t.advance(3601);
    let retry = endpoint.receiver.request(2).await;
    assert_eq!((retry.header("webhook-id"), retry.text()), (&*message, AWKWARD_PAYLOAD));
    assert_eq!(retry.header("webhook-signature"), retry.standard_signature(&[&secret]));
    assert_eq!(callback.receiver.request(1).await.json()["Status"], "Deleted");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn what_a_killed_server_left_in_its_log_is_copied_too() {
    let (storage, database) = (Storage::sqlite(), Postgres::shared().database());
    let mut process = storage.serve().await;
    let (app, _) = storage.operator().customer(json!({"paused": true})).await;
    join_all((0..50).map(|_| app.publish())).await;
    process.kill().await;

    let before = files(&storage);
    assert_eq!(storage.recado(&["migrate", "--database-url", &database.url()]).await.0, 0);
    assert!(files(&storage) == before);
    assert_eq!(database.query("SELECT count(*) FROM pending"), "50");
}

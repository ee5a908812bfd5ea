use crate::support::*;
use std::os::unix::fs::PermissionsExt;

/// Finds the token in a log by trying each long word.
async fn token_in(log: &str, api: &Api) -> Option<String> {
    for word in log.split(|c: char| c.is_whitespace() || "=\"'".contains(c)).filter(|word| word.len() >= 16) {
        if word.is_ascii() && api.with_token(word).get("/app").await.status == 200 {
            return Some(word.into());
        }
    }
    None
}

#[apply(on_both_databases)]
async fn a_generated_admin_token_is_shown_once_and_stays_valid(mut storage: Storage) {
    storage.unset("admin-token");
    let api = storage.operator().api;
    let first_log = shut_down(storage.serve().await).await;

    let second = storage.serve().await;
    let token = token_in(&first_log, &api).await.expect("the first start shows a token");
    assert!(!shut_down(second).await.contains(&token));
}

#[tokio::test]
async fn the_admin_token_may_come_from_a_file_and_a_mistyped_setting_is_named() {
    let (mut storage, file) = (Storage::sqlite(), tempfile::NamedTempFile::new().unwrap());
    std::fs::write(&file, format!("\u{feff}{ADMIN_TOKEN}\r\n")).unwrap();
    storage.unset("admin-token");
    storage.set("admin-token-file", file.path().display());
    storage.set("retenton", "365d");
    let process = storage.serve().await;
    storage.operator().api.get("/app").await.expect(200);
    assert_mentions(&process.log(), "RECADO_RETENTON is no setting");
}

#[tokio::test]
async fn with_no_setting_the_data_goes_to_a_folder_that_only_its_owner_reads() {
    let mut storage = Storage::sqlite();
    storage.settings.clear();
    // The one exception, because the default port may be in use on this machine.
    storage.set("listen", "127.0.0.1:0");
    let process = storage.serve().await;
    Operator::at(&process.address().await.to_string()).anonymous.get("/api/v1/health").await.expect(200);

    let files = std::fs::read_dir(storage.data_folder()).unwrap().map(|file| file.unwrap().path());
    for path in files.chain([storage.data_folder()]) {
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o077, 0, "{path:?}");
    }
}

#[apply(on_both_databases)]
async fn a_wrong_encryption_key_stops_the_start_and_harms_nothing(mut storage: Storage) {
    storage.set("encryption-key", ENCRYPTION_KEY);
    let process = storage.serve().await;
    let (_, endpoint) = storage.operator().customer(json!({})).await;
    let secret = endpoint.secret().await;
    shut_down(process).await;

    storage.set("encryption-key", ENCRYPTION_KEY.replacen('A', "B", 1));
    assert_mentions(&storage.refusal_to_start().await, "RECADO_ENCRYPTION_KEY");

    storage.set("encryption-key", ENCRYPTION_KEY);
    let _process = storage.serve().await;
    assert_eq!(endpoint.secret().await, secret);
}

#[tokio::test]
async fn leaving_out_the_key_that_encrypted_the_data_stops_the_start() {
    let mut storage = Storage::sqlite();
    storage.set("encryption-key", ENCRYPTION_KEY);
    shut_down(storage.serve().await).await;
    storage.unset("encryption-key");
    assert_mentions(&storage.refusal_to_start().await, "RECADO_ENCRYPTION_KEY");
}

#[tokio::test]
async fn postgres_needs_an_encryption_key() {
    let mut storage = Storage::postgres();
    storage.unset("encryption-key");
    assert_mentions(&storage.refusal_to_start().await, "RECADO_ENCRYPTION_KEY");
}

#[tokio::test]
async fn a_second_process_on_one_data_folder_is_refused() {
    let mut storage = Storage::sqlite();
    let (_first, operator) = (storage.serve().await, storage.operator());
    storage.set("listen", "127.0.0.1:0");
    assert_mentions(&storage.refusal_to_start().await, "another");
    operator.settle().await;
}

#[tokio::test]
async fn a_bad_setting_stops_the_start_and_is_named() {
    let taken = Receiver::start().await;
    for (name, value) in [
        ("listen", "nowhere"),
        ("listen", &taken.address().to_string()),
        ("admin-token", "two words"),
        ("encryption-key", "c2hvcnQ="),
        ("allow-destinations", "127.0.0.0/99"),
        ("ca-file", "missing.pem"),
        ("database-url", "not-a-url"),
        ("header-brand", "Two Words"),
    ] {
        let mut storage = Storage::sqlite();
        storage.set("encryption-key", ENCRYPTION_KEY);
        storage.set(name, value);
        assert_mentions(&storage.refusal_to_start().await.replace('_', "-"), name);
    }
}

#[tokio::test]
async fn a_short_admin_token_works_and_draws_a_warning() {
    let mut storage = Storage::sqlite();
    storage.set("admin-token", "short");
    let process = storage.serve().await;
    storage.operator().api.with_token("short").get("/app").await.expect(200);
    assert_mentions(&shut_down(process).await, "16 characters");
}

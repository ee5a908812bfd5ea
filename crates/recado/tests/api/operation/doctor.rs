use crate::support::*;

/// The words that begin the line about `check`, and the rest of it.
#[track_caller]
fn finding<'a>(said: &'a str, check: &str) -> (&'a str, &'a str) {
    let found = said.lines().find_map(|line| line.split_once(&format!(" {check}: ")));
    found.map(|(verdict, text)| (verdict.trim(), text)).unwrap_or_else(|| panic!("no {check} in {said}"))
}

#[tokio::test]
async fn a_sound_installation_passes_before_its_first_start_and_while_it_serves() {
    let storage = Storage::sqlite();
    assert_eq!(storage.recado(&["doctor"]).await.0, 0);
    assert!(!storage.data_folder().exists());

    let _process = storage.serve().await;
    storage.operator().settle().await;
    let (code, said) = storage.recado(&["doctor"]).await;
    assert_eq!(code, 0, "{said}");
    assert_eq!(["settings", "database", "clock"].map(|check| finding(&said, check).0), ["ok"; 3]);
    assert_mentions(finding(&said, "disk").1, "MB free");
}

#[apply(on_both_databases)]
async fn a_clock_behind_the_data_a_wrong_key_and_a_mistyped_setting_are_each_named(mut t: TestApp) {
    t.pass(3600).await;
    let (code, said) = t.storage.recado(&["doctor"]).await;
    assert_eq!((code, finding(&said, "clock").0), (3, "FAILED"), "{said}");

    t.storage.set("encryption-key", ENCRYPTION_KEY.replacen('A', "B", 1));
    t.storage.set("retenton", "30d");
    let (_, said) = t.storage.recado(&["doctor"]).await;
    assert_mentions(finding(&said, "database").1, "encryption key is not");
    assert_eq!(finding(&said, "settings"), ("warning", "RECADO_RETENTON is no setting of Recado's"));
}

#[tokio::test]
async fn a_postgres_that_does_not_sync_its_writes_fails() {
    let (code, said) = Storage::postgres().recado(&["doctor"]).await;
    assert_mentions(finding(&said, "database").1, "fsync = off");
    assert!(code == 3 && !said.contains(Database::PASSWORD), "{said}");
}

#[tokio::test]
async fn a_setting_that_would_stop_the_start_fails() {
    for (name, value) in [("egress-proxy", "https://127.0.0.1:1"), ("smtp-url", "smtp://127.0.0.1:1")] {
        let mut storage = Storage::sqlite();
        storage.unset("public-url");
        storage.set(name, value);
        assert_eq!(finding(&storage.recado(&["doctor"]).await.1, "settings").0, "FAILED", "{name}");
    }
}

#[tokio::test]
async fn too_few_open_files_fail() {
    let storage = Storage::sqlite();
    let mut process = storage.launch(&["prlimit", "--nofile=256", env!("CARGO_BIN_EXE_recado"), "doctor"]);
    assert_eq!(process.exit().await.code(), Some(3));
    assert_eq!(finding(&process.log(), "open files").0, "FAILED");
}

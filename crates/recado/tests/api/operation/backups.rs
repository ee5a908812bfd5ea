use crate::support::*;
use std::{cell::Cell, fs, os::unix::fs::PermissionsExt};

/// Puts something in most tables, and returns a paused endpoint, its secret and the message that waits for it.
async fn fill(operator: &Operator) -> (Endpoint, String, String) {
    let (partner, webhook) = operator.integrated_partner().await;
    partner.fiscal_account().await;
    partner.failed_delivery(&webhook).await;
    let documents = operator.anonymous.with_token(text(&partner.app.key(&["documents:write"]).await["key"]));
    documents.send("POST", "/documents/v1/documents", vec![0, 255, 7]).await.expect(202);
    let (app, paused) = operator.customer(json!({"paused": true})).await;
    app.api.with("Idempotency-Key", "once").put("/resource/order/1", json!({"state": "open"})).await.expect(200);
    let (secret, waiting) = (paused.secret().await, app.publish_text(AWKWARD_PAYLOAD).await);
    (paused, secret, waiting)
}

/// Compares record by record, then shows that the copy delivers what was pending.
async fn assert_restored(source: &Storage, mut copy: Storage, (paused, secret, waiting): (Endpoint, String, String)) {
    let records = source.records();
    assert!(records.len() > 30, "{records:?}");
    assert_eq!(copy.records(), records);

    copy.set("listen", &source.settings["listen"]);
    let _process = copy.serve().await;
    paused.change(json!({"paused": false})).await;
    let request = paused.receiver.requests(2).await.into_iter().find(|it| it.header("webhook-id") == waiting).unwrap();
    assert_eq!(request.text(), AWKWARD_PAYLOAD);
    assert_eq!(request.header("webhook-signature"), request.standard_signature(&[&secret]));
}

async fn backup_of(source: &Storage) -> String {
    let file = source.working_folder().join("backup.db").display().to_string();
    let (code, said) = source.recado(&["backup", &file]).await;
    assert_eq!(code, 0, "{said}");
    assert_mentions(&said, "encryption key");
    file
}

fn beside(source: &Storage) -> Storage {
    let mut copy = Storage::sqlite();
    copy.set("encryption-key", fs::read_to_string(source.data_folder().join("encryption.key")).unwrap());
    copy
}

#[tokio::test]
async fn a_backup_of_a_running_server_restores_record_for_record() {
    let source = Storage::sqlite();
    let mut process = source.serve().await;
    let filled = fill(&source.operator()).await;
    let file = backup_of(&source).await;
    process.kill().await;
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o077, 0);

    let copy = beside(&source);
    assert_eq!(copy.recado(&["restore", &file]).await.0, 0);
    assert_restored(&source, copy, filled).await;
}

#[tokio::test]
async fn a_backup_under_load_is_of_one_moment_and_fails_no_publish() {
    let source = Storage::sqlite();
    let _process = source.serve().await;
    let ((app, _endpoint), is_done) = (source.operator().customer(json!({})).await, Cell::new(false));
    let before = join_all((0..100).map(|_| app.publish())).await.len();
    let load = join_all((0..8).map(async |_| {
        while !is_done.get() {
            app.publish().await;
        }
    }));
    let backup = async { (backup_of(&source).await, is_done.set(true)) };
    let (_, (file, ())) = tokio::join!(load, backup);

    let copy = beside(&source);
    assert_eq!(copy.recado(&["restore", &file]).await.0, 0);
    assert!(copy.count("message") >= before);
    assert_eq!(copy.count("message"), copy.count("pending") + copy.count("finished"));
}

#[tokio::test]
async fn the_recipe_for_postgres_restores_record_for_record() {
    let server = Postgres::private();
    let (mut source, mut copy) = (Storage::on_server(&server), Storage::on_server(&server));
    source.execute(
        "CREATE ROLE recado LOGIN; CREATE SCHEMA recado AUTHORIZATION recado; CREATE TABLE public.orders (id bigint);
         CREATE ROLE shop; GRANT USAGE ON SCHEMA recado TO shop; ALTER ROLE postgres SET search_path = recado",
    );
    let administrator = copy.settings["database-url"].clone();
    for storage in [&mut source, &mut copy] {
        storage.set("database-url", storage.settings["database-url"].replace("//postgres:", "//recado:"));
    }
    let process = source.serve().await;
    let filled = fill(&source.operator()).await;
    shut_down(process).await;

    let page = include_str!("../../../../../docs/backup.md");
    let recipe: Vec<_> = page.lines().filter(|line| line.starts_with("pg_")).collect();
    let variables = [("RECADO_DATABASE_URL", &*source.settings["database-url"]), ("ADMINISTRATOR_URL", &administrator)];
    source.database.as_ref().unwrap().shell(&recipe.join("\n"), &variables);
    let rights =
        "SELECT has_schema_privilege('shop', 'recado', 'USAGE'), has_function_privilege('shop', oid, 'EXECUTE')
        FROM pg_proc WHERE proname = 'publish'";
    assert_eq!(copy.database.as_ref().unwrap().query(rights), "t|f");
    assert_restored(&source, copy, filled).await;
}

#[tokio::test]
async fn a_restore_that_cannot_work_says_why_and_leaves_no_database() {
    let source = Storage::sqlite();
    shut_down(source.serve().await).await;
    let file = backup_of(&source).await;
    assert_mentions(&source.recado(&["backup", &file]).await.1, "exists already");
    assert_mentions(&source.recado(&["restore", &file]).await.1, "recado.db exists");

    let (whole, mut wrong_key) = (fs::read(&file).unwrap(), Storage::sqlite());
    wrong_key.set("encryption-key", ENCRYPTION_KEY);
    for (copy, bytes, reason) in [
        (Storage::sqlite(), &whole[..], "needs the encryption key"),
        (wrong_key, &whole[..], "the encryption key is not"),
        (beside(&source), &whole[..whole.len() / 2], "damaged"),
        (beside(&source), &[], "not a Recado database"),
    ] {
        fs::write(&file, bytes).unwrap();
        let (code, said) = copy.recado(&["restore", &file]).await;
        assert_mentions(&said, reason);
        assert_eq!((code, fs::read_dir(copy.data_folder()).unwrap().count()), (1, 0));
    }
}

#[apply(on_both_databases)]
async fn data_from_a_newer_release_is_refused_untouched(storage: Storage) {
    let process = storage.serve().await;
    fill(&storage.operator()).await;
    shut_down(process).await;
    storage.execute("INSERT INTO migration SELECT max(number) + 1 FROM migration");
    let snapshot = || (storage.records(), fs::read(storage.data_folder().join("recado.db")).ok());
    let before = snapshot();

    assert_mentions(&storage.refusal_to_start().await, "newer release");
    assert_mentions(&storage.recado(&["doctor"]).await.1, "newer release");
    assert!(snapshot() == before);
}

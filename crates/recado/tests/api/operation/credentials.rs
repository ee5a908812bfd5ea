use crate::support::*;
use std::fs;

const NEW_KEY: &str = "AgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgI=";

#[apply(on_both_databases)]
async fn after_a_change_of_key_every_secret_opens_with_the_new_one_alone(mut storage: Storage) {
    storage.set("encryption-key", ENCRYPTION_KEY);
    let process = storage.serve().await;
    let (app, endpoint) = storage.operator().customer(json!({})).await;
    let keyed = app.api.with("Idempotency-Key", "once");
    let make_key =
        async || keyed.post("/key", json!({"name": "Backend", "scopes": ["webhooks:read"]})).await.expect(201);
    let publish = async || id(&keyed.post("/msg", message()).await.expect(202));
    let before = (endpoint.secret().await, make_key().await, publish().await);

    let change = ["change-encryption-key", "--new-key", NEW_KEY];
    assert_mentions(&storage.recado(&change).await.1, "is using this");
    shut_down(process).await;
    let (code, said) = eventually(async || storage.recado(&change).await, |(_, said)| !said.contains("using")).await;
    assert!(code == 0 && !said.contains(NEW_KEY), "{said}");

    assert_mentions(&storage.refusal_to_start().await, "RECADO_ENCRYPTION_KEY");
    storage.set("encryption-key", NEW_KEY);
    let _process = storage.serve().await;
    assert_eq!((endpoint.secret().await, make_key().await, publish().await), before);
}

#[tokio::test]
async fn the_key_in_the_data_folder_is_replaced_even_if_the_first_try_is_cut_short() {
    let storage = Storage::sqlite();
    let process = storage.serve().await;
    let (_, endpoint) = storage.operator().customer(json!({})).await;
    let secret = endpoint.secret().await;
    shut_down(process).await;
    let file = storage.data_folder().join("encryption.key");
    let old = fs::read(&file).unwrap();

    assert_eq!(storage.recado(&["change-encryption-key"]).await.0, 0);
    let new = fs::read(&file).unwrap();
    assert_ne!(new, old);
    // As after a crash between the commit and the renaming of the file.
    fs::rename(&file, file.with_extension("key.next")).unwrap();
    fs::write(&file, old).unwrap();
    assert_eq!(storage.recado(&["change-encryption-key"]).await.0, 0);
    assert_eq!(fs::read(&file).unwrap(), new);

    let _process = storage.serve().await;
    assert_eq!(endpoint.secret().await, secret);
}

#[apply(on_both_databases)]
async fn a_lost_admin_token_is_replaced(mut storage: Storage) {
    assert_mentions(&storage.recado(&["reset-admin-token"]).await.1, "RECADO_ADMIN_TOKEN is set");
    storage.unset("admin-token");
    let token = |said: &str| said.split_whitespace().find(|word| word.starts_with("recado_admin")).unwrap().to_owned();
    let lost = token(&shut_down(storage.serve().await).await);
    let new = token(&storage.recado(&["reset-admin-token"]).await.1);

    let (_process, api) = (storage.serve().await, storage.operator().api);
    api.with_token(&new).get("/app").await.expect(200);
    api.with_token(&lost).get("/app").await.expect(401);
}

#[tokio::test]
async fn a_command_pointed_at_the_wrong_folder_makes_no_database_there() {
    let mut storage = Storage::sqlite();
    storage.unset("admin-token");
    for command in [&["reset-admin-token"][..], &["change-encryption-key"], &["backup", "backup.db"]] {
        assert_mentions(&storage.recado(command).await.1, "there is no database");
    }
    assert_eq!(fs::read_dir(storage.working_folder()).unwrap().count(), 0);
}

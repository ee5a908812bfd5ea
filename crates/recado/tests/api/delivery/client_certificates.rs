use crate::support::*;

fn issued_by(authority: &Authority) -> Value {
    let (certificate, key) = authority.client_certificate();
    json!({"certificate": certificate, "privateKey": key})
}

#[apply(on_both_databases)]
async fn a_certificate_opens_its_own_endpoint_and_no_other(mut storage: Storage) {
    let authority = Authority::generate();
    storage.set("ca-file", authority.file().display());
    let t = TestApp::on(storage).await;
    let (app, stranger) = (t.application().await, t.application().await);
    let endpoint = app.endpoint_at(Receiver::start_mutual_tls(&authority).await, json!({})).await;
    let (certificate, key) = authority.client_certificate();
    // One file for both, as it is saved on Windows.
    let file = format!("\u{feff}{certificate}{key}").replace('\n', "\r\n");
    endpoint.api.put("/client-certificate", json!({"certificate": file, "privateKey": file})).await.expect(204);
    endpoint.delivery(&app.publish().await, SUCCESS).await;

    // Neither the connection that is now idle nor its TLS session may serve another customer.
    let other = stranger.endpoint(json!({"url": endpoint.receiver.url(), "retrySchedule": []})).await;
    other.delivery(&stranger.publish().await, FAIL).await;
    other.api.put("/client-certificate", issued_by(&Authority::generate())).await.expect(204);
    other.delivery(&stranger.publish().await, FAIL).await;
    assert_eq!(endpoint.receiver.count(), 1);

    let shown = endpoint.api.get("/client-certificate").await.expect(200);
    assert_eq!((shown.as_object().unwrap().len(), text(&shown["fingerprint"]).len()), (1, 64));
    assert!(!t.storage.contents().holds(key.lines().nth(1).unwrap()));
}

#[apply(on_both_databases)]
async fn a_certificate_that_cannot_work_is_refused(t: TestApp) {
    let (authority, (app, plain)) = (Authority::generate(), t.customer(json!({})).await);
    let (sound, another) = (issued_by(&authority), issued_by(&authority));
    plain.api.put("/client-certificate", sound.clone()).await.expect_invalid("url");

    let endpoint = app.endpoint_at(Receiver::start_tls(&authority).await, json!({})).await;
    for (field, value) in
        [("certificate", &json!("text")), ("privateKey", &json!("text")), ("privateKey", &another["privateKey"])]
    {
        endpoint
            .api
            .put("/client-certificate", merged(sound.clone(), json!({field: value})))
            .await
            .expect_invalid(field);
    }
    endpoint.api.get("/client-certificate").await.expect(404);
}

//! The queries that are the source of truth, and the PDF.

use super::*;

const PDF: &[u8] = b"%PDF-1.7\n\xe2\xe3\xcf\xd3\0\n%%EOF";

#[apply(on_both_databases)]
async fn the_production_query_is_level_with_its_event(t: TestApp) {
    let account = Account::open(&t).await;
    let production = async || account.queries.get("/production").await.expect(200);
    assert_eq!(production().await, json!({"state": null, "stateVersion": 0}));
    for (version, state) in (1..).zip(["authorized", "suspended"]) {
        let event = account.event(json!({"fact": "production", "state": state})).await;
        assert_eq!(brief(&event), format!("production.state_changed production {FISCAL_ACCOUNT} {state} {version}"));
        assert_eq!(production().await, json!({"state": state, "stateVersion": version}));
    }
}

#[apply(on_both_databases)]
async fn the_batch_query_is_never_behind_a_webhook(t: TestApp) {
    let account = Account::open(&t).await;
    let backend = async {
        for step in 1..=20 {
            account.post(document(&format!("step-{step}"), json!({}))).await.expect(202);
        }
    };
    let partner = async {
        for number in 1..=20 {
            let event = account.webhook.receiver.request(number).await.json();
            assert!(account.status("d1").await["stateVersion"].as_i64() >= event["stateVersion"].as_i64());
        }
    };
    tokio::join!(backend, partner);
}

#[apply(on_both_databases)]
async fn the_batch_query_takes_500_ids_of_one_environment_and_lists_those_that_it_lacks(t: TestApp) {
    let account = Account::open(&t).await;
    let event = account.event(document("queued", json!({"id": "7"}))).await;
    account.event(document("queued", json!({"id": "8", "environment": "testecf"}))).await;
    let batch = async |ids: &[String]| {
        account.queries.post("/documents/status/batch", json!({"environment": "eCF", "ids": ids})).await
    };
    let mut ids: Vec<_> = (0..500).map(|number| number.to_string()).chain(["a\0b".into()]).collect();
    batch(&ids).await.expect_partner_invalid("ids");
    ids.remove(0);
    let answer = batch(&ids).await.expect(200);
    ids.retain(|id| id != "7");
    let item = merged(event["resource"].clone(), json!({"stateVersion": 1}));
    assert_eq!(answer, json!({"items": [item], "notFound": ids}));
}

#[apply(on_both_databases)]
async fn a_pdf_url_answers_409_until_the_file_is_stored_and_then_downloads_it(storage: Storage) {
    let t = with_public_url(storage).await;
    let account = Account::open(&t).await;
    let store = async |pdf| account.api.send("PUT", "/document/F%2F1%20%C3%B1/pdf?environment=ecf", pdf).await;
    store(PDF).await.expect_error(404, "not_found");

    let event = account.event(document("sent", json!({"id": "F/1 ñ", "printing": {"securityCode": "aB3"}}))).await;
    let printing = &event["resource"]["printing"];
    assert_eq!(printing["securityCode"], "aB3");
    let link = Api::new(text(&printing["pdfUrl"])).with("X-PARTNER-KEY", &account.reading_key);
    link.get("").await.expect_partner_error(409, "WEBHOOK_PDF_NOT_READY");

    store(b"").await.expect(422);
    for pdf in [b"%PDF-first", PDF] {
        store(pdf).await.expect(204);
        let download = link.get("").await;
        assert_eq!(download.expect_download("application/pdf"), pdf);
    }
}

#[apply(on_both_databases)]
async fn in_certecf_the_pdf_url_is_null(t: TestApp) {
    let event =
        Account::open(&t).await.event(document("sent", json!({"environment": "CerteCF", "printing": {}}))).await;
    assert_eq!(event["resource"]["printing"], json!({"pdfUrl": null}));
}

#[apply(on_both_databases)]
async fn each_query_needs_documents_read_and_the_partners_own_account(t: TestApp) {
    let account = Account::open(&t).await;
    account.event(document("sent", json!({}))).await;
    account.api.send("PUT", "/document/d1/pdf?environment=ecf", PDF).await.expect(204);
    let stranger = t.as_partner(text(&t.application().await.key(&["documents:read"]).await["key"]));
    for (method, route, body) in [
        ("GET", "production", ""),
        ("POST", "documents/status/batch", r#"{"environment":"ecf","ids":["d1"]}"#),
        ("GET", "documents/d1/pdf?environment=ecf", ""),
    ] {
        let path = format!("/fiscal-accounts/{FISCAL_ACCOUNT}/{route}");
        assert_eq!(t.as_partner(&account.reading_key).send(method, &path, body).await.status, 200);
        t.as_partner("wrong").send(method, &path, body).await.expect_partner_error(401, "WEBHOOK_UNAUTHORIZED");
        account.partner.api.send(method, &path, body).await.expect_partner_error(403, "WEBHOOK_FORBIDDEN");
        stranger.send(method, &path, body).await.expect_partner_error(404, "WEBHOOK_NOT_FOUND");
    }
}

use super::*;

#[apply(on_both_databases)]
async fn values_as_people_and_dgii_write_them_match_the_clean_ones(t: TestApp) {
    let account = Account::open(&t).await;
    account.event(document("accepted", terms())).await;
    let typed = account.dated(approval(json!({
        "environment": "eCF",
        "encf": " e310000000001",
        "issuerRnc": "1-31-00000-2",
        "buyerRnc": "101 00000 7",
        "issueDate": "3-2-2026",
        "totalAmount": "RD$ 1,180.00",
    })));
    let saved_on_windows = format!("\u{feff}{typed:#}\n").replace('\n', "\r\n");
    account.api.send("POST", "/fact", saved_on_windows).await.expect(202);
    let event = account.awaited("document.commercial_approval_received").await;
    assert_eq!(
        [&event["environment"], &event["resource"]["id"], &event["data"]["correspondence"]],
        ["ecf", "E310000000001", "matched"]
    );
    account.no_event(approval(json!({}))).await;
}

#[apply(on_both_databases)]
async fn an_impossible_or_ambiguous_value_is_refused_by_name_and_changes_nothing(t: TestApp) {
    let account = Account::open(&t).await;
    for (field, value) in [
        ("fact", json!("invoice")),
        ("environment", json!("production")),
        ("occurredAt", json!("2026-03-01T12:00:00")),
        ("occurredAt", json!(in_days(&t, 400))),
        ("id", json!("a\0b")),
        ("issueDate", json!("30-02-2026")),
        ("issueDate", json!("02/03/2026")),
        ("totalAmount", json!("1,180")),
        ("buyerRnc", json!("1234")),
        ("colour", json!("red")),
        // This server has no public URL to make a `pdfUrl` from.
        ("printing", json!({})),
    ] {
        account.post(document("accepted", json!({field: value}))).await.expect_invalid(field);
    }
    assert_eq!(account.event(document("queued", json!({}))).await["stateVersion"], 1);
}

#[apply(on_both_databases)]
async fn a_refused_fact_never_fails_its_neighbours_in_a_commit(t: TestApp) {
    let account = Account::open(&t).await;
    // A failed transmission with no reason is refused only inside the transaction.
    let statuses = ["queued", "transmission_failed"].repeat(15);
    let facts = statuses.iter().enumerate().map(|(id, status)| account.post(document(status, json!({"id": id}))));
    assert_eq!(join_all(facts).await.iter().map(|answer| answer.status).collect::<Vec<_>>(), [202, 422].repeat(15));
    assert_eq!(account.count("document.state_changed").await, 15);
}

#[apply(on_both_databases)]
async fn a_fact_needs_the_admin_token_and_one_of_the_applications_own_accounts(t: TestApp) {
    let account = Account::open(&t).await;
    let fact = account.dated(document("queued", json!({})));
    account.api.with_token(&account.reading_key).post("/fact", fact.clone()).await.expect(401);
    let path = format!("/fiscal-account/{FISCAL_ACCOUNT}/fact");
    t.application().await.api.post(&path, fact).await.expect_error(404, "not_found");
}

#[apply(on_both_databases)]
async fn fiscal_kinds_come_from_facts_alone_once_there_is_an_account(t: TestApp) {
    let (account, state) = (Account::open(&t).await, json!({"state": "accepted"}));
    account.partner.app.api.put("/resource/document/d1", state.clone()).await.expect_invalid("kind");
    account.partner.app.api.put("/resource/order/d1", state.clone()).await.expect(200);
    t.application().await.api.put("/resource/document/d1", state).await.expect(200);
}

use crate::{partner::FISCAL_TYPES, support::*};

fn account(app: &Application) -> Api {
    app.api.at(&format!("/fiscal-account/{FISCAL_ACCOUNT}"))
}

#[apply(on_both_databases)]
async fn an_account_reads_back_with_its_rnc_tidied(t: TestApp) {
    let app = t.application().await;
    let fields = json!({"externalTenantId": "t-1", "rnc": "1-31-12345-6", "name": "Colmado Sol"});
    let stored = account(&app).put("", fields).await.json();
    assert_fields(&stored, json!({"id": FISCAL_ACCOUNT, "rnc": "131123456"}));
    assert_shape("fiscal_account", &stored);
    assert_eq!(account(&app).get("").await.expect(200), stored);
    assert_eq!(listed(&app.api, "/fiscal-account").await, [stored]);
    account(&t.application().await).get("").await.expect_error(404, "not_found");
}

#[apply(on_both_databases)]
async fn a_second_put_replaces_the_account_whatever_the_case_of_its_id(t: TestApp) {
    let partner = t.partner().await;
    partner.fiscal_account().await;
    let path = format!("/fiscal-account/{}", FISCAL_ACCOUNT.to_uppercase());
    partner.app.api.put(&path, json!({"externalTenantId": "t-2"})).await.expect(200);
    assert_eq!(each(&listed(&partner.app.api, "/fiscal-account").await, "externalTenantId"), ["t-2"]);
}

#[apply(on_both_databases)]
async fn bad_input_names_its_field_and_stores_nothing(t: TestApp) {
    let app = t.application().await;
    for (field, value) in [("externalTenantId", ""), ("externalTenantId", "a\0b"), ("rnc", "1234"), ("name", "a\0b")] {
        account(&app)
            .put("", merged(json!({"externalTenantId": "t-1"}), json!({field: value})))
            .await
            .expect_invalid(field);
    }
    app.api.put("/fiscal-account/not-a-uuid", json!({"externalTenantId": "t-1"})).await.expect(422);
    assert!(listed(&app.api, "/fiscal-account").await.is_empty());
    assert!(listed(&t.api, "/event-type").await.is_empty());
}

#[apply(on_both_databases)]
async fn the_fiscal_types_enter_the_catalogue_with_the_first_account(t: TestApp) {
    let (app, _) = t.customer(json!({})).await;
    assert!(listed(&t.api, "/event-type").await.is_empty());
    account(&app).put("", json!({"externalTenantId": "t-1"})).await;
    assert_eq!(each(&listed(&t.api, "/event-type").await, "name"), FISCAL_TYPES);
}

#[apply(on_both_databases)]
async fn an_application_with_an_account_cannot_publish_a_fiscal_type(t: TestApp) {
    let partner = t.partner().await;
    let fiscal = merged(message(), json!({"eventType": "document.state_changed"}));
    partner.app.api.post("/msg", fiscal.clone()).await.expect(202);
    partner.fiscal_account().await;
    partner.app.api.post("/msg", fiscal).await.expect_invalid("eventType");
    partner.app.publish().await;
}

#[apply(on_both_databases)]
async fn a_partner_lists_its_own_accounts_with_a_key_of_any_scope(t: TestApp) {
    let partner = t.partner().await;
    partner.fiscal_account().await;
    for scope in ["webhooks:manage", "webhooks:read", "documents:read", "documents:write"] {
        let api = t.as_partner(text(&partner.app.key(&[scope]).await["key"]));
        assert_eq!(each(&items(&api, "/fiscal-accounts").await, "id"), [FISCAL_ACCOUNT]);
    }
    assert!(items(&t.partner().await.api, "/fiscal-accounts").await.is_empty());
}

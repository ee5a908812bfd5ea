use crate::support::*;

/// A method, a path and a valid body.
type Route = (&'static str, String, String);

/// The routes that name one of the partner's endpoints or deliveries.
async fn routes_with_an_id(partner: &Partner, webhook: &Webhook) -> Vec<Route> {
    partner.fiscal_account().await;
    let endpoint = format!("/webhook-endpoints/{}", webhook.id);
    let delivery = format!("/webhook-deliveries/{}", partner.failed_delivery(webhook).await.id);
    let test = json!({"fiscalAccountId": FISCAL_ACCOUNT, "environment": "certecf"});
    vec![
        ("GET", endpoint.clone(), String::new()),
        ("PATCH", endpoint.clone(), json!({"status": "paused"}).to_string()),
        ("DELETE", endpoint.clone(), String::new()),
        ("POST", format!("{endpoint}/test"), test.to_string()),
        ("POST", format!("{endpoint}/rotate-secret"), "{}".into()),
        ("GET", delivery.clone(), String::new()),
        ("POST", format!("{delivery}/replay"), String::new()),
    ]
}

async fn all_routes(t: &TestApp) -> (Partner, Vec<Route>) {
    let (partner, webhook) = t.integrated_partner().await;
    let mut routes = routes_with_an_id(&partner, &webhook).await;
    routes.extend([
        ("POST", "/webhook-endpoints".into(), json!({"name": "ERP", "url": webhook.receiver.url()}).to_string()),
        ("GET", "/webhook-endpoints".into(), String::new()),
        ("GET", "/webhook-deliveries".into(), String::new()),
    ]);
    (partner, routes)
}

#[apply(on_both_databases)]
async fn no_key_or_a_wrong_one_is_401_on_every_route(t: TestApp) {
    let (_, routes) = all_routes(&t).await;
    for api in [t.anonymous.at("/partner/v1"), t.as_partner(""), t.as_partner("wrong"), t.as_partner(ADMIN_TOKEN)] {
        for (method, path, body) in routes.clone() {
            api.send(method, &path, body).await.expect_partner_error(401, "WEBHOOK_UNAUTHORIZED");
        }
    }
}

#[apply(on_both_databases)]
async fn a_reading_key_reads_and_changes_nothing(t: TestApp) {
    let (partner, routes) = all_routes(&t).await;
    let api = t.as_partner(text(&partner.app.key(&["webhooks:read"]).await["key"]));
    for (method, path, body) in routes {
        let answer = api.send(method, &path, body).await;
        if method == "GET" {
            answer.expect(200);
        } else {
            answer.expect_partner_error(403, "WEBHOOK_FORBIDDEN");
            assert_mentions(&answer.text, "webhooks:manage");
        }
    }
}

#[apply(on_both_databases)]
async fn a_key_for_documents_is_403_on_every_route(t: TestApp) {
    let (partner, routes) = all_routes(&t).await;
    let api = t.as_partner(text(&partner.app.key(&["documents:read", "documents:write"]).await["key"]));
    for (method, path, body) in routes {
        api.send(method, &path, body).await.expect_partner_error(403, "WEBHOOK_FORBIDDEN");
    }
}

#[apply(on_both_databases)]
async fn another_partners_ids_are_404_on_every_route(t: TestApp) {
    let (owner, webhook) = t.integrated_partner().await;
    let stranger = t.partner().await;
    stranger.fiscal_account().await;
    for (method, path, body) in routes_with_an_id(&owner, &webhook).await {
        stranger.api.send(method, &path, body).await.expect_partner_error(404, "WEBHOOK_NOT_FOUND");
    }
    let filtered = stranger.api.get(&format!("/webhook-deliveries?endpointId={}", webhook.id)).await;
    filtered.expect_partner_error(404, "WEBHOOK_NOT_FOUND");
    assert!(items(&stranger.api, "/webhook-endpoints").await.is_empty());
    assert!(stranger.deliveries("").await.is_empty());
    assert_eq!(webhook.api.get("").await.expect(200)["status"], "active");
}

#[apply(on_both_databases)]
async fn every_error_has_the_contracts_shape(t: TestApp) {
    let api = t.partner().await.api;
    for path in ["/nothing", "/webhook-endpoints/nonsense", "/webhook-deliveries/nonsense", "/webhook-endpoints/%00"] {
        api.get(path).await.expect_partner_error(404, "WEBHOOK_NOT_FOUND");
    }
    api.send("POST", "/webhook-endpoints", "{").await.expect_partner_invalid("JSON");
    for (answer, status) in [
        (api.delete("/webhook-endpoints").await, 405),
        (api.post("/webhook-endpoints", json!({"name": "n".repeat(2 << 20)})).await, 413),
    ] {
        assert!(text(&answer.expect(status)["error"]["code"]).starts_with("WEBHOOK_"));
    }
}

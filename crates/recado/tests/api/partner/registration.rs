use super::FISCAL_TYPES;
use crate::support::*;

#[apply(on_both_databases)]
async fn registering_answers_201_with_the_id_and_a_secret_that_is_never_shown_again(t: TestApp) {
    let (partner, receiver) = (t.partner().await, Receiver::start().await);
    let mut created = partner.register(&receiver.url(), json!({})).await.expect(201);
    assert_shape("partner_endpoint", &created);
    created.as_object_mut().unwrap().remove("signingSecret");
    assert_eq!(partner.api.get(&format!("/webhook-endpoints/{}", id(&created))).await.expect(200), created);
    assert_eq!(
        partner.api.get("/webhook-endpoints").await.expect(200),
        json!({"items": [created], "nextCursor": null})
    );
}

#[apply(on_both_databases)]
async fn repeating_a_url_answers_replayed_and_neither_shows_nor_rotates_the_secret(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    let existing = webhook.api.get("").await.expect(200);
    for url in [webhook.receiver.url(), format!(" {} ", webhook.receiver.url().replace("http", "HTTP"))] {
        let repeat = partner.register(&url, json!({"name": "Other name"})).await.expect(200);
        assert_eq!(repeat, merged(existing.clone(), json!({"replayed": true})));
    }
    partner.app.publish().await;
    assert_signed_by(&webhook.receiver.request(1).await, &[&webhook.secret]);
}

#[apply(on_both_databases)]
async fn repeating_the_url_of_a_paused_endpoint_leaves_it_paused(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    webhook.set_status("paused").await;
    let repeat = partner.register(&webhook.receiver.url(), json!({})).await.expect(200);
    assert_fields(&repeat, json!({"id": webhook.id, "status": "paused"}));
}

#[apply(on_both_databases)]
async fn parallel_posts_of_one_url_make_one_endpoint(t: TestApp) {
    let (partner, receiver) = (t.partner().await, Receiver::start().await);
    let url = receiver.url();
    let answers = join_all((0..20).map(|_| partner.register(&url, json!({})))).await;
    assert_eq!(sorted(answers.iter().map(|answer| answer.status)), [&[200; 19][..], &[201]].concat());
    let endpoints = items(&partner.api, "/webhook-endpoints").await;
    for answer in answers {
        assert_eq!(each(&endpoints, "id"), [id(&answer.json())]);
        assert_eq!(answer.text.contains("signingSecret"), answer.status == 201);
    }
}

#[apply(on_both_databases)]
async fn two_partners_may_use_one_url(t: TestApp) {
    let (_, webhook) = t.integrated_partner().await;
    assert_ne!(id(&t.partner().await.register(&webhook.receiver.url(), json!({})).await.expect(201)), webhook.id);
}

#[apply(on_both_databases)]
async fn without_event_types_it_gets_the_thirteen_fiscal_ones_and_no_other(t: TestApp) {
    let partner = t.partner().await;
    let webhook = partner.webhook_with(json!({})).await;
    partner.app.publish().await;
    for event_type in FISCAL_TYPES {
        partner.app.publish_with(json!({"eventType": event_type})).await;
    }
    let requests = webhook.receiver.requests(13).await;
    assert_eq!(sorted(requests.iter().map(|request| request.header("Zarela-Event-Type"))), FISCAL_TYPES);
    assert_eq!(partner.deliveries("").await.len(), 13);
}

#[apply(on_both_databases)]
async fn the_first_endpoint_may_name_a_fiscal_type_and_brings_them_all_into_the_catalogue(t: TestApp) {
    let partner = t.partner().await;
    t.api.delete("/event-type/order.paid").await.expect(204);
    assert!(listed(&t.api, "/event-type").await.is_empty());
    partner.webhook_with(json!({"eventTypes": ["document.received"]})).await;
    assert_eq!(each(&listed(&t.api, "/event-type").await, "name"), FISCAL_TYPES);
}

#[apply(on_both_databases)]
async fn patch_changes_which_events_arrive(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    let changes = json!({"name": "ERP nuevo", "eventTypes": ["document.received"]});
    assert_fields(&webhook.change(changes.clone()).await, merged(changes, json!({"status": "active"})));
    partner.app.publish().await;
    let wanted = partner.app.publish_with(json!({"eventType": "document.received"})).await;
    assert_eq!(each(&partner.deliveries("").await, "eventId"), [wanted]);
}

#[apply(on_both_databases)]
async fn endpoints_page_newest_first(t: TestApp) {
    let (partner, first) = t.integrated_partner().await;
    let second = partner.webhook().await;
    let page = partner.api.get("/webhook-endpoints?limit=1").await.expect(200);
    assert_eq!(each(array(&page["items"]), "id"), [second.id]);
    let rest = partner.api.get(&format!("/webhook-endpoints?limit=1&cursor={}", text(&page["nextCursor"]))).await;
    assert_eq!(rest.expect(200), json!({"items": [first.api.get("").await.expect(200)], "nextCursor": null}));
}

#[apply(on_both_databases)]
async fn bad_input_names_its_field_and_changes_nothing(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    let before = items(&partner.api, "/webhook-endpoints").await;
    let unused_url = format!("{}/other", webhook.receiver.url());
    for (field, value) in [
        ("name", json!("")),
        ("name", json!("a\0b")),
        ("url", json!("not a url")),
        ("eventTypes", json!([])),
        ("eventTypes", json!(["never.declared"])),
        ("eventTypes", json!("document.received")),
        ("status", json!("retired")),
        ("colour", json!("red")),
    ] {
        partner.register(&unused_url, json!({field: value})).await.expect_partner_invalid(field);
        webhook.api.patch("", json!({field: value})).await.expect_partner_invalid(field);
    }
    partner.api.post("/webhook-endpoints", json!({"name": "ERP"})).await.expect_partner_invalid("url");
    assert_eq!(items(&partner.api, "/webhook-endpoints").await, before);
}

#[apply(on_both_databases)]
async fn a_url_must_be_public_https(mut storage: Storage) {
    storage.unset("allow-destinations");
    let (t, receiver) = (TestApp::on(storage).await, Receiver::start().await);
    let partner = t.partner().await;
    for url in [receiver.url(), receiver.url().replace("http", "https")] {
        partner.register(&url, json!({})).await.expect_partner_invalid("url");
    }
}

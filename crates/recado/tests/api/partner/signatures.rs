use crate::support::*;

#[apply(on_both_databases)]
async fn a_delivery_has_three_headers_and_signs_the_raw_body_with_the_secrets_text(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    let start = t.clock.now().as_second();
    let event_id = partner.app.publish_text(AWKWARD_PAYLOAD).await;
    let request = webhook.receiver.request(1).await;

    let own: Vec<_> = request.headers().filter(|(name, _)| name.starts_with("Zarela-")).collect();
    let signature = request.partner_signature(signed_at(&request), &[&webhook.secret]);
    assert_eq!(
        sorted(own),
        [("Zarela-Event-Id", &*event_id), ("Zarela-Event-Type", EVENT_TYPE), ("Zarela-Signature", &*signature)]
    );
    assert!((start..=t.clock.now().as_second()).contains(&signed_at(&request)));
    assert_eq!((request.header("content-type"), request.text()), ("application/json", AWKWARD_PAYLOAD));
    assert_eq!(request.find_header("webhook-signature"), None);
}

#[apply(on_both_databases)]
async fn each_attempt_has_a_new_timestamp_and_signature_with_the_same_id_and_body(mut t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    webhook.receiver.next([500, 500]);
    let delivery = webhook.delivery_of(&partner.app.publish_text(AWKWARD_PAYLOAD).await).await;
    delivery.reaches("pending", 1).await;
    t.restart().await;
    delivery.retry_after(&t, 1..=2).await;

    let requests = webhook.receiver.requests(3).await;
    for request in &requests {
        assert_eq!((request.header("Zarela-Event-Id"), request.text()), (&*delivery.event_id, AWKWARD_PAYLOAD));
        assert_signed_by(request, &[&webhook.secret]);
    }
    assert!(requests.is_sorted_by(|earlier, later| signed_at(earlier) + 10 <= signed_at(later)));
}

#[apply(on_both_databases)]
async fn the_brand_in_the_header_names_is_a_setting(mut storage: Storage) {
    storage.set("header-brand", "Acme");
    let t = TestApp::on(storage).await;
    let (partner, webhook) = t.integrated_partner().await;
    partner.app.publish().await;
    let request = webhook.receiver.request(1).await;
    let branded = request.headers().map(|(name, _)| name).filter(|name| name.starts_with("Acme-"));
    assert_eq!(sorted(branded), ["Acme-Event-Id", "Acme-Event-Type", "Acme-Signature"]);
    assert!(!request.head.contains("Zarela"));
}

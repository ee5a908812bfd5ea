use crate::support::*;

#[apply(on_both_databases)]
async fn a_delivery_read_singly_has_its_payload_and_each_attempt(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    webhook.receiver.next([Reply::status(503).body("busy"), Reply::status(400).body("unknown tenant")]);
    let delivery = partner.publish(&webhook).await;
    delivery.retry_after(&t, 1..=1).await;
    assert_shape("partner_delivery", &delivery.reaches("failed", 2).await);
    assert_shape("partner_deliveries", &partner.api.get("/webhook-deliveries").await.expect(200));
}

#[apply(on_both_databases)]
async fn deliveries_filter_by_status_endpoint_and_type(t: TestApp) {
    let (partner, orders) = t.integrated_partner().await;
    let fiscal = partner.webhook_with(json!({})).await;
    let failed = partner.failed_delivery(&orders).await;
    let succeeded = partner.publish(&orders).await;
    succeeded.reaches("succeeded", 1).await;
    orders.receiver.next([Reply::hang()]);
    let running = partner.publish(&orders).await;
    running.is_running().await;
    fiscal.set_status("paused").await;
    let pending = fiscal.delivery_of(&partner.app.publish_with(json!({"eventType": "document.received"})).await).await;

    for (query, expected) in [
        ("", vec![&pending, &running, &succeeded, &failed]),
        ("status=pending", vec![&pending]),
        ("status=running", vec![&running]),
        ("status=succeeded", vec![&succeeded]),
        ("status=failed", vec![&failed]),
        ("eventType=document.received", vec![&pending]),
        (&format!("endpointId={}", orders.id), vec![&running, &succeeded, &failed]),
        (&format!("endpointId={}&status=failed&eventType={EVENT_TYPE}", orders.id), vec![&failed]),
        (&format!("endpointId={}&status=failed", fiscal.id), vec![]),
    ] {
        let expected: Vec<_> = expected.iter().map(|delivery| &delivery.id).collect();
        assert_eq!(each(&partner.deliveries(query).await, "id"), expected, "{query}");
    }
}

#[apply(on_both_databases)]
async fn following_the_cursor_gives_each_failed_delivery_once_while_more_arrive(t: TestApp) {
    let partner = t.partner().await;
    // Three deliveries share each message, so pages end in the middle of one.
    let webhooks = join_all((0..3).map(|_| partner.webhook())).await;
    webhooks.iter().for_each(|webhook| webhook.receiver.always(400));
    join_all((0..40).map(|_| partner.app.publish())).await;
    let all = eventually(async || partner.deliveries("status=failed&limit=200").await, |all| all.len() == 120).await;
    assert!(all.is_sorted_by(|newer, older| time(&newer["createdAt"]) >= time(&older["createdAt"])));
    assert_eq!(partner.deliveries("status=failed").await, all[..50]);

    let mut query = String::new();
    for expected in all.chunks(50) {
        let page = partner.api.get(&format!("/webhook-deliveries?status=failed&limit=50{query}")).await.expect(200);
        assert_eq!(array(&page["items"]), expected);
        assert_eq!(page["nextCursor"].is_null(), expected.len() < 50);
        query = format!("&cursor={}", page["nextCursor"].as_str().unwrap_or_default());
        partner.app.publish().await;
    }
}

#[apply(on_both_databases)]
async fn a_cursor_that_was_altered_anywhere_is_refused(t: TestApp) {
    let (partner, _webhook) = t.integrated_partner().await;
    let _second = partner.webhook().await;
    partner.app.publish().await;
    for list in ["/webhook-deliveries", "/webhook-endpoints"] {
        let page = partner.api.get(&format!("{list}?limit=1")).await.expect(200);
        let cursor = text(&page["nextCursor"]);
        let changed = cursor.char_indices().map(|(at, character)| {
            format!("{}{}{}", &cursor[..at], if character == '1' { '2' } else { '1' }, &cursor[at + 1..])
        });
        for altered in changed.chain([format!("{cursor}A"), cursor[..cursor.len() - 1].into()]) {
            partner.api.get(&format!("{list}?cursor={altered}")).await.expect_partner_invalid("cursor");
        }
    }
}

#[apply(on_both_databases)]
async fn a_bad_query_is_refused_by_name(t: TestApp) {
    let partner = t.partner().await;
    for (field, value) in [("limit", "0"), ("limit", "201"), ("limit", "many"), ("status", "lost"), ("colour", "red")] {
        partner.api.get(&format!("/webhook-deliveries?{field}={value}")).await.expect_partner_invalid(field);
    }
}

use crate::support::*;

async fn assert_not_replayable(delivery: &Delivery) {
    delivery.replay().await.expect_partner_error(409, "WEBHOOK_REPLAY_NOT_ALLOWED");
}

#[apply(on_both_databases)]
async fn a_replay_sends_the_same_event_again(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    let delivery = partner.failed_delivery(&webhook).await;
    delivery.replay().await.expect(202);
    assert_eq!(delivery.reaches("succeeded", 2).await["lastError"], Value::Null);
    let requests = webhook.receiver.requests(2).await;
    assert_eq!((requests[1].header("Zarela-Event-Id"), &requests[1].body), (&*delivery.event_id, &requests[0].body));
    assert_eq!(partner.deliveries("").await.len(), 1);
}

#[apply(on_both_databases)]
async fn a_replay_keeps_the_counter_so_seven_attempts_remain_after_one_and_one_after_eight(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    let delivery = partner.failed_delivery(&webhook).await;
    webhook.receiver.always(500);
    delivery.replay().await.expect(202);
    delivery.retry_after(&t, 2..=7).await;
    delivery.reaches("failed", 8).await;

    for attempts in [9, 10] {
        delivery.replay().await.expect(202);
        delivery.reaches("failed", attempts).await;
        t.pass(DAY).await;
        assert_eq!(webhook.receiver.count(), attempts);
    }
}

#[apply(on_both_databases)]
async fn only_a_failed_delivery_can_be_replayed(t: TestApp) {
    let ((partner, webhook), gate) = (t.integrated_partner().await, Gate::default());
    webhook.receiver.next([Reply::status(500).after(&gate)]);
    let delivery = partner.publish(&webhook).await;
    delivery.is_running().await;
    assert_not_replayable(&delivery).await;
    gate.open();
    delivery.reaches("pending", 1).await;
    assert_not_replayable(&delivery).await;
    delivery.retry_after(&t, 1..=1).await;
    delivery.reaches("succeeded", 2).await;
    assert_not_replayable(&delivery).await;
}

#[apply(on_both_databases)]
async fn a_replay_needs_an_active_endpoint(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    let delivery = partner.failed_delivery(&webhook).await;
    webhook.set_status("paused").await;
    assert_not_replayable(&delivery).await;
    webhook.api.delete("").await.expect(204);
    assert_not_replayable(&delivery).await;
    delivery.reaches("failed", 1).await;
}

#[apply(on_both_databases)]
async fn of_parallel_replays_one_is_taken(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    let delivery = partner.failed_delivery(&webhook).await;
    let answers = join_all((0..10).map(|_| delivery.replay())).await;
    assert_eq!(sorted(answers.iter().map(|answer| answer.status)), [&[202][..], &[409; 9]].concat());
    delivery.reaches("succeeded", 2).await;
    t.settle().await;
    assert_eq!(webhook.receiver.count(), 2);
}

#[apply(on_both_databases)]
async fn a_replay_made_the_moment_a_delivery_fails_is_never_lost(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    webhook.receiver.always(400);
    let delivery = partner.publish(&webhook).await;
    for _ in 0..20 {
        within_patience("a replay to be taken", async { while delivery.replay().await.status != 202 {} }).await;
    }
    delivery.reaches("failed", 21).await;
    assert_eq!(webhook.receiver.count(), 21);
}

//! Maintenance steps that meet each other.

use crate::support::*;

#[apply(on_both_databases)]
async fn a_replay_that_races_a_retirement_is_refused_or_ends_and_never_waits(t: TestApp) {
    for _ in 0..5 {
        let (partner, webhook) = t.integrated_partner().await;
        let delivery = partner.failed_delivery(&webhook).await;
        webhook.receiver.always(500);
        let (replay, retirement) = tokio::join!(delivery.replay(), webhook.api.delete(""));
        retirement.expect(204);
        assert!(matches!(replay.status, 202 | 409), "{replay:?}");
        eventually(async || delivery.read().await, |seen| seen["status"] == "failed").await;
    }
}

#[apply(on_both_databases)]
async fn a_rotation_during_an_attempt_signs_its_retry(t: TestApp) {
    let ((partner, webhook), gate) = (t.integrated_partner().await, Gate::default());
    webhook.receiver.next([Reply::status(500).after(&gate)]);
    let delivery = partner.publish(&webhook).await;
    assert_signed_by(&webhook.receiver.request(1).await, &[&webhook.secret]);
    let new = webhook.new_secret(0).await;
    gate.open();
    delivery.retry_after(&t, 1..=1).await;
    assert_signed_by(&webhook.receiver.request(2).await, &[&new]);
}

#[apply(on_both_databases)]
async fn of_parallel_changes_to_one_url_one_is_taken(t: TestApp) {
    let (partner, moved) = (t.partner().await, Receiver::start().await);
    let webhooks = join_all((0..6).map(|_| partner.webhook())).await;
    let answers = join_all(webhooks.iter().map(|webhook| webhook.api.patch("", json!({"url": moved.url()})))).await;
    assert_eq!(sorted(answers.iter().map(|answer| answer.status)), [200, 409, 409, 409, 409, 409]);
}

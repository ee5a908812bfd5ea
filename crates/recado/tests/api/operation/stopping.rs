use crate::support::*;

#[apply(on_both_databases)]
async fn sigterm_lets_an_open_attempt_finish_and_records_it(storage: Storage) {
    let (mut process, operator, gate) = (storage.serve().await, storage.operator(), Gate::default());
    let (app, endpoint) = operator.customer(json!({})).await;
    endpoint.receiver.next([Reply::status(200).after(&gate)]);
    let message = app.publish().await;
    endpoint.receiver.requests(1).await;

    process.terminate();
    let is_ready = async || operator.api.try_send("GET", "/health", "").await.is_ok_and(|answer| answer.status == 200);
    eventually(is_ready, |ready| !ready).await;
    gate.open();
    assert!(process.exit().await.success());

    let _process = storage.serve().await;
    endpoint.delivery(&message, SUCCESS).await;
    operator.settle().await;
    assert_eq!(endpoint.receiver.count(), 1);
}

#[apply(on_both_databases)]
async fn an_attempt_cut_short_by_sigkill_is_made_again_under_its_id(storage: Storage) {
    let mut process = storage.serve().await;
    let (partner, webhook) = storage.operator().integrated_partner().await;
    webhook.receiver.next([Reply::hang()]);
    let delivery = partner.publish(&webhook).await;
    delivery.is_running().await;
    process.kill().await;

    let _process = storage.serve().await;
    delivery.reaches("succeeded", 1).await;
    assert_eq!(webhook.receiver.request(2).await.header("Zarela-Event-Id"), delivery.event_id);
}

#[apply(on_both_databases)]
async fn nothing_shows_running_after_a_crash_during_a_pause(storage: Storage) {
    let mut process = storage.serve().await;
    let (partner, webhook) = storage.operator().integrated_partner().await;
    webhook.receiver.next([Reply::hang()]);
    let delivery = partner.publish(&webhook).await;
    delivery.is_running().await;
    webhook.set_status("paused").await;
    process.kill().await;

    let _process = storage.serve().await;
    delivery.reaches("pending", 0).await;
    assert!(partner.deliveries("status=running").await.is_empty());
}

//! Pausing, and the change of URL that is built on it.

use crate::support::*;

#[apply(on_both_databases)]
async fn pending_deliveries_wait_during_a_pause_and_continue_after_it(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    webhook.receiver.next([500]);
    let retried = partner.publish(&webhook).await;
    retried.reaches("pending", 1).await;
    webhook.set_status("paused").await;
    let published_meanwhile = partner.publish(&webhook).await;
    t.pass(DAY).await;
    retried.reaches("pending", 1).await;
    published_meanwhile.reaches("pending", 0).await;
    assert_eq!(webhook.receiver.count(), 1);

    webhook.set_status("active").await;
    retried.reaches("succeeded", 2).await;
    published_meanwhile.reaches("succeeded", 1).await;
}

#[apply(on_both_databases)]
async fn an_attempt_that_is_open_when_a_pause_answers_shows_running_until_it_ends(t: TestApp) {
    for (status, outcome) in [(200, "succeeded"), (500, "pending"), (400, "failed")] {
        let ((partner, webhook), gate) = (t.integrated_partner().await, Gate::default());
        webhook.receiver.always(Reply::status(status).after(&gate));
        partner.app.publish().await;
        let request = webhook.receiver.request(1).await;
        webhook.set_status("paused").await;
        assert_eq!(each(&partner.deliveries("status=running").await, "eventId"), [request.header("Zarela-Event-Id")]);

        gate.open();
        webhook.delivery_of(request.header("Zarela-Event-Id")).await.reaches(outcome, 1).await;
        t.pass(DAY).await;
        assert_eq!(webhook.receiver.count(), 1);
    }
}

#[apply(on_both_databases)]
async fn resuming_during_an_attempt_does_not_send_it_twice(t: TestApp) {
    let ((partner, webhook), gate) = (t.integrated_partner().await, Gate::default());
    webhook.receiver.always(Reply::status(200).after(&gate));
    let delivery = partner.publish(&webhook).await;
    webhook.receiver.requests(1).await;
    webhook.set_status("paused").await;
    webhook.set_status("active").await;
    t.settle().await;
    gate.open();
    delivery.reaches("succeeded", 1).await;
    assert_eq!(webhook.receiver.count(), 1);
}

#[apply(on_both_databases)]
async fn once_paused_with_nothing_running_the_old_url_gets_no_further_request(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    let receivers = join_all((0..8).map(|_| Receiver::start())).await;
    let (mut old, mut final_counts, mut published) = (&webhook.receiver, Vec::new(), Vec::new());
    for new in &receivers {
        let load =
            join_all((0..8).map(async |_| {
                [partner.app.publish().await, partner.app.publish().await, partner.app.publish().await]
            }));
        let change_url = async {
            old.requests(1).await;
            webhook.set_status("paused").await;
            eventually(async || partner.deliveries("status=running").await, Vec::is_empty).await;
            final_counts.push((old, old.count()));
            webhook.change(json!({"url": new.url()})).await;
            webhook.set_status("active").await;
        };
        published.extend(tokio::join!(load, change_url).0.concat());
        old = new;
    }

    let succeeded = async || partner.deliveries("status=succeeded&limit=200").await.len();
    eventually(succeeded, |&count| count == published.len()).await;
    for (receiver, count) in &final_counts {
        assert_eq!(receiver.count(), *count);
    }
    assert_eq!(final_counts.iter().map(|(_, count)| count).sum::<usize>() + old.count(), published.len());
}

#[apply(on_both_databases)]
async fn without_a_pause_attempts_that_start_after_the_answer_use_the_new_url_and_the_same_secret(t: TestApp) {
    let ((partner, webhook), moved) = (t.integrated_partner().await, Receiver::start().await);
    webhook.receiver.always(500);
    let delivery = partner.publish(&webhook).await;
    delivery.reaches("pending", 1).await;
    assert_eq!(webhook.change(json!({"url": moved.url()})).await["url"], moved.url());
    delivery.retry_after(&t, 1..=1).await;

    let done = delivery.reaches("succeeded", 2).await;
    assert_eq!(each(array(&done["attemptLog"]), "url"), [webhook.receiver.url(), moved.url()]);
    assert_signed_by(&moved.request(1).await, &[&webhook.secret]);
}

#[apply(on_both_databases)]
async fn a_url_cannot_be_changed_to_another_endpoints(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    let (other, taken) = (partner.webhook().await, json!({"url": webhook.receiver.url()}));
    other.api.patch("", taken.clone()).await.expect_partner_error(409, "WEBHOOK_URL_IN_USE");
    webhook.change(taken.clone()).await;
    webhook.api.delete("").await.expect(204);
    other.change(taken).await;
}

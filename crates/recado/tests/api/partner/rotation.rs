use crate::support::*;

async fn assert_next_is_signed_by(partner: &Partner, webhook: &Webhook, secrets: &[&str]) {
    partner.publish(webhook).await.reaches("succeeded", 1).await;
    assert_signed_by(&webhook.receiver.request(webhook.receiver.count()).await, secrets);
}

#[apply(on_both_databases)]
async fn two_signatures_arrive_during_the_overlap_and_one_after_it(mut t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    let new = webhook.new_secret(600).await;
    assert_next_is_signed_by(&partner, &webhook, &[&new, &webhook.secret]).await;
    t.restart().await;
    t.advance(500);
    assert_next_is_signed_by(&partner, &webhook, &[&new, &webhook.secret]).await;
    t.advance(100);
    assert_next_is_signed_by(&partner, &webhook, &[&new]).await;
}

#[apply(on_both_databases)]
async fn the_overlap_is_a_day_unless_given_and_needs_no_body(t: TestApp) {
    let partner = t.partner().await;
    for (body, seconds) in [("", 86_400.0), ("{}", 86_400.0), (r#"{"overlapSeconds":604800}"#, 604_800.0)] {
        let (webhook, start) = (partner.webhook().await, t.clock.now());
        let rotated = webhook.api.send("POST", "/rotate-secret", body).await.expect(200);
        assert_shape("partner_rotation", &rotated);
        assert_wait([start, t.clock.now()], time(&rotated["overlapEndsAt"]), seconds, seconds);
    }
}

#[apply(on_both_databases)]
async fn an_overlap_out_of_range_is_refused(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    for seconds in [-1, 604_801] {
        webhook.rotate(seconds).await.expect_partner_invalid("overlapSeconds");
    }
    assert_next_is_signed_by(&partner, &webhook, &[&webhook.secret]).await;
}

#[apply(on_both_databases)]
async fn another_rotation_is_refused_until_the_overlap_ends(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    let second = webhook.new_secret(600).await;
    for seconds in [600, 0] {
        webhook.rotate(seconds).await.expect_partner_error(409, "WEBHOOK_ROTATION_IN_PROGRESS");
    }
    t.advance(600);
    let third = webhook.new_secret(600).await;
    assert_next_is_signed_by(&partner, &webhook, &[&third, &second]).await;
}

#[apply(on_both_databases)]
async fn no_overlap_ends_the_old_secret_at_once(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    for _ in 0..2 {
        let new = webhook.new_secret(0).await;
        assert_next_is_signed_by(&partner, &webhook, &[&new]).await;
    }
}

#[apply(on_both_databases)]
async fn of_parallel_rotations_one_is_taken_and_its_secret_signs(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    let mut answers = join_all((0..10).map(|_| webhook.rotate(600))).await;
    answers.sort_by_key(|answer| answer.status);
    let winner = answers.remove(0).expect(200);
    for answer in answers {
        answer.expect_partner_error(409, "WEBHOOK_ROTATION_IN_PROGRESS");
    }
    assert_next_is_signed_by(&partner, &webhook, &[text(&winner["signingSecret"]), &webhook.secret]).await;
}

#[apply(on_both_databases)]
async fn a_lost_secret_is_recovered_by_pausing_rotating_and_resuming(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    webhook.set_status("paused").await;
    let held = partner.publish(&webhook).await;
    let new = webhook.new_secret(DAY).await;
    t.settle().await;
    assert_eq!(webhook.receiver.count(), 0);
    webhook.set_status("active").await;
    held.reaches("succeeded", 1).await;
    assert_signed_by(&webhook.receiver.request(1).await, &[&new, &webhook.secret]);
}

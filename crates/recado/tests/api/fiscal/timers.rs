//! Events that come with time. The fixed dates lie far ahead, because a server's clock only moves forwards.

use super::*;

const DUE: &str = "document.commercial_approval_due";

async fn jump_to(t: &TestApp, instant: &str) {
    t.advance_to(instant.parse().unwrap());
    t.settle_timers().await;
}

#[apply(on_both_databases)]
async fn a_certificate_is_expiring_thirty_days_ahead_and_then_expired(t: TestApp) {
    let account = Account::open(&t).await;
    account.event(certificate("c1", in_days(&t, 100))).await;
    for (days, event_type, expected) in
        [(70, "certificate.expiring", "expiring 2"), (30, "certificate.expired", "expired 3")]
    {
        t.advance(days * DAY - 600);
        t.settle_timers().await;
        assert_eq!(account.count(event_type).await, 0);
        t.advance(600);
        assert_eq!(brief(&account.awaited(event_type).await), format!("{event_type} certificate c1 {expected}"));
    }
}

#[apply(on_both_databases)]
async fn a_new_certificate_cancels_the_old_ones_timers(t: TestApp) {
    let account = Account::open(&t).await;
    let old = account.dated(certificate("old", in_days(&t, 40)));
    account.event(old.clone()).await;
    account.event(certificate("new", in_days(&t, 400))).await;
    account.no_event(old).await;
    t.advance(50 * DAY);
    t.settle_timers().await;
    assert_eq!(account.partner.deliveries("").await.len(), 2);
}

#[apply(on_both_databases)]
async fn the_reminder_comes_at_midnight_in_santo_domingo_on_day_twelve_of_the_next_month(t: TestApp) {
    // A month's last day, December, a January before a leap day, and the leap day.
    for (issued, iso, month) in [
        ("31-10-2095", "2095-10-31", "2095-11"),
        ("31-12-2095", "2095-12-31", "2096-01"),
        ("2096-01-31", "2096-01-31", "2096-02"),
        ("29-2-2096", "2096-02-29", "2096-03"),
    ] {
        let account = Account::open(&t).await;
        account.event(inbound("i1", issued)).await;
        jump_to(&t, &format!("{month}-12T03:55:00Z")).await;
        assert_eq!(account.count(DUE).await, 0);
        jump_to(&t, &format!("{month}-12T04:00:00Z")).await;

        let reminder = account.awaited(DUE).await;
        assert_eq!(brief(&reminder), format!("{DUE} inbound_document i1 commercial_approval_due 2"));
        assert_fields(&reminder["data"], json!({"issuerRnc": "101000007", "issuerName": "Peña SRL", "issueDate": iso}));
        assert_fields(&reminder["data"], json!({"deadline": format!("{month}-15"), "daysRemaining": 3}));

        account.no_event(inbound("i1", issued)).await;
        jump_to(&t, &format!("{month}-14T12:00:00Z")).await;
        assert_eq!(account.count(DUE).await, 1);
    }
}

#[apply(on_both_databases)]
async fn an_answer_cancels_the_reminder(t: TestApp) {
    let account = Account::open(&t).await;
    account.event(inbound("answered", "2096-01-10")).await;
    account.event(inbound("open", "2096-01-10")).await;
    account.no_event(json!({"fact": "inbound_answer", "id": "answered"})).await;
    jump_to(&t, "2096-02-13T12:00:00Z").await;
    assert_eq!(account.awaited(DUE).await["resource"]["id"], "open");
    assert_eq!(account.count(DUE).await, 1);
}

#[apply(on_both_databases)]
async fn after_days_of_downtime_each_reminder_fires_once_unless_its_deadline_has_passed(mut t: TestApp) {
    let account = Account::open(&t).await;
    account.event(inbound("too-late", "2095-12-10")).await;
    // More than one commit fires.
    for answer in join_all((0..200).map(|number| account.post(inbound(&number.to_string(), "2096-01-10")))).await {
        answer.expect(202);
    }
    t.stop().await;
    t.advance_to("2096-02-15T12:00:00Z".parse().unwrap());
    t.start().await;
    t.restart().await;
    t.settle_timers().await;
    assert_eq!(account.count(DUE).await, 200);
    assert_fields(&account.awaited(DUE).await["data"], json!({"deadline": "2096-02-15", "daysRemaining": 0}));
}

#[apply(on_both_databases)]
async fn timers_outlive_a_kill_in_the_midst_of_firing_and_each_fires_once(storage: Storage) {
    let (mut process, operator) = (storage.serve().await, storage.operator());
    let app = operator.application().await;
    let not_after = Timestamp::now() + SignedDuration::from_secs(2);
    let install = async |_| {
        let account = app.api.at(&format!("/fiscal-account/{}", uuid::Uuid::new_v4()));
        account.put("", json!({"externalTenantId": "t-1"})).await.expect(201);
        let occasion = json!({"environment": "ecf", "occurredAt": Timestamp::now()});
        account.post("/fact", merged(certificate("c1", not_after), occasion)).await.expect(202);
    };
    install(0).await;
    join_all((1..200).map(install)).await;

    let expired = async || listed(&app.api, "/msg?limit=250&event_types=certificate.expired").await;
    eventually(async || expired().await.len(), |&count| count > 0).await;
    process.kill().await;
    let _process = storage.serve().await;
    let events = eventually(expired, |events| events.len() >= 200).await;
    let accounts: std::collections::HashSet<_> =
        events.iter().map(|it| text(&it["payload"]["fiscalAccountId"])).collect();
    assert_eq!((events.len(), accounts.len()), (200, 200));
}

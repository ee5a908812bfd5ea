use super::*;
use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};

/// One of every kind of fact, over few subjects and states, so that a history comes back to them.
fn any_fact(not_after: Timestamp) -> impl Strategy<Value = Value> {
    (0..10, 0..2, any::<bool>()).prop_map(move |(kind, id, good)| {
        let (id, state) = (format!("s{id}"), if good { "accepted" } else { "rejected" });
        match kind {
            0 => certificate(&id, not_after),
            1 => json!({"fact": "certification", "id": id, "state": state}),
            2 => json!({"fact": "certification_run", "id": id, "certificationId": "s0", "passed": good}),
            3 => json!({"fact": "production", "state": state}),
            4 => document(if good { "sent" } else { "queued" }, merged(terms(), json!({"id": id}))),
            5 => approval(json!({"state": state})),
            6 => inbound(&id, "2020-01-31"),
            7 => json!({"fact": "inbound_answer", "id": id}),
            8 => json!({"fact": "annulment", "id": id, "state": state}),
            _ => json!({"fact": "dgii_service", "state": if good { "restored" } else { "degraded" }}),
        }
    })
}

#[apply(on_both_databases)]
async fn repeating_an_earlier_fact_at_any_later_point_publishes_nothing(mut t: TestApp) {
    let account = Account::open(&t).await;
    let steps = prop::collection::vec((any_fact(in_days(&t, 365)), any::<prop::sample::Index>()), 60);
    let mut history = Vec::new();
    for (fact, earlier) in steps.new_tree(&mut TestRunner::deterministic()).unwrap().current() {
        let fact = account.dated(fact);
        account.post(fact.clone()).await.expect(202);
        history.push(fact);
        account.no_event(earlier.get(&history).clone()).await;
    }
    let published = account.partner.deliveries("limit=200").await.len();
    assert!(published > 20, "only {published} facts were news");

    t.restart().await;
    join_all(history.into_iter().rev().map(|fact| account.no_event(fact))).await;
    assert_eq!(account.partner.deliveries("limit=200").await.len(), published);
}

#[apply(on_both_databases)]
async fn concurrent_facts_never_repeat_or_skip_a_version(t: TestApp) {
    let (account, now) = (Account::open(&t).await, t.clock.now());
    // Each of forty statuses is reported twice, all for one instant, so that none is too old to count.
    let facts = (0..80).map(|number| document(&format!("step-{}", number / 2), json!({"occurredAt": now})));
    let events = join_all(facts.map(|fact| account.report(fact))).await.concat();
    assert_eq!(sorted(events.iter().map(|event| event["stateVersion"].as_i64().unwrap())), Vec::from_iter(1..=40));
    let last = events.iter().find(|event| event["stateVersion"] == 40).unwrap();
    assert_eq!(account.status("d1").await["status"], last["resource"]["status"]);
}

#[apply(on_both_databases)]
async fn a_version_counts_within_one_resource_and_environment(t: TestApp) {
    let account = Account::open(&t).await;
    for (fact, version) in [
        (document("queued", json!({})), 1),
        (document("sent", json!({})), 2),
        (document("sent", json!({"environment": "testecf"})), 1),
        (document("sent", json!({"id": "d2"})), 1),
        (json!({"fact": "annulment", "id": "d1", "state": "failed"}), 1),
    ] {
        assert_eq!(account.event(fact).await["stateVersion"], version);
    }
}

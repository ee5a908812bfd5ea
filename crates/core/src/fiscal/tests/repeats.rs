use super::*;
use crate::ledger::seeded;
use proptest::{prelude::*, sample::select};

/// Few subjects and few instants, so that facts collide.
fn any_fact() -> impl Strategy<Value = Value> {
    let mut facts = vec![json!({ "fact": "inbound_answer", "id": "i1" }), inbound("2026-02-20"), inbound("2026-03-01")];
    for (id, not_after) in [("a", "03-20"), ("a", "05-01"), ("b", "04-10"), ("c", "02-01")] {
        facts.push(certificate(id, &format!("2026-{not_after}T00:00:00Z")));
    }
    for (state, service, passed) in [("accepted", "degraded", true), ("rejected", "restored", false)] {
        facts.extend([
            json!({ "fact": "certification", "id": "c", "state": state }),
            json!({ "fact": "certification_run", "id": "r1", "certificationId": "c", "passed": passed }),
            json!({ "fact": "production", "state": state }),
            json!({ "fact": "annulment", "id": "n", "state": state }),
            json!({ "fact": "dgii_service", "state": service }),
            approval(json!({ "state": state })),
            document(state, terms()),
            document("queued", json!({ "lastError": { "code": state, "retrying": true } })),
            document(service, json!({ "printing": {} })),
        ]);
    }
    (select(facts), 1..4)
        .prop_map(|(fact, hour)| with(fact, json!({ "occurredAt": format!("2026-03-01T0{hour}:00:00Z") })))
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn repeating_an_earlier_fact_at_any_later_point_changes_nothing(steps in prop::collection::vec((any_fact(), 0..120i64), 1..24)) {
        let mut backend = Backend::new();
        for (step, (fact, hours)) in steps.iter().enumerate() {
            backend.report(fact.clone());
            backend.wake(&(backend.ledger.now + SignedDuration::from_hours(*hours)).to_string());
            let before = backend.ledger.resources.clone();
            for (earlier, _) in &steps[..=step] {
                prop_assert_eq!(backend.report(with(earlier.clone(), json!({ "correlationId": "retry" }))), NOTHING);
            }
            prop_assert_eq!(&backend.ledger.resources, &before);
        }
    }

    #[test]
    fn versions_start_at_one_and_never_repeat_or_skip(facts in prop::collection::vec(any_fact(), 1..60)) {
        let mut backend = Backend::new();
        facts.into_iter().for_each(|fact| drop(backend.report(fact)));
        backend.wake("2026-04-13T12:00:00Z");
        let mut versions = HashMap::new();
        for event in backend.ledger.payloads(0) {
            let version = versions.entry(format!("{}{}", event["resource"]["kind"], event["resource"]["id"])).or_insert(0);
            *version += 1;
            prop_assert_eq!(&event["stateVersion"], &json!(version));
        }
    }
}

#[test]
fn different_facts_of_one_instant_count_in_order_of_arrival_up_to_a_limit() {
    let mut backend = Backend::new();
    let fact = |step: i32| document(&format!("step {step}"), json!({ "occurredAt": "2026-03-01T00:00:00Z" }));
    for step in 1..=256 {
        assert_eq!(backend.event(fact(step))["stateVersion"], step);
    }
    assert_eq!(backend.refusal(fact(257)).field, "occurredAt");
    assert_eq!(backend.report(fact(1)), NOTHING);
}

#[test]
fn a_repeat_in_other_spelling_is_still_a_repeat() {
    let mut backend = Backend::new();
    let noon = json!({ "occurredAt": "2026-03-01T12:00:00Z" });
    backend.report(document("queued", with(noon.clone(), terms())));
    backend.report(document("sent", noon));
    let typed = json!({ "occurredAt": "2026-03-01 08:00:00-04:00", "totalAmount": 1180, "issueDate": "3-2-2026" });
    assert_eq!(backend.report(document("queued", with(terms(), typed))), NOTHING);
}

//! Each row of a statement over many must get its own answer.

use crate::rig::*;
use recado_core::resource::{Domain, Key, Resource};
use recado_store::Claim;

#[apply(on_both_databases)]
async fn messages_read_back_as_stored_whichever_of_their_columns_are_null(place: &Place) {
    let store = place.open().await;
    let mut full = Message { event_id: Some("e-1".into()), channels: vec!["a".into(), "b".into()], ..message(2) };
    (full.payload, full.extras.ordering_key) = (Some(b"\0\xff{\"NULL\",\\}"[..].into()), Some("ñ \"NULL\"".into()));
    let messages = [message(1), full, Message { payload: None, ..message(3) }];
    let copies = messages.clone();
    assert_eq!(commit!(store, |tx| tx.insert_messages(&Vec::from_iter(&copies))), [true; 3]);
    for message in messages {
        let name = message.id.to_string();
        assert_eq!(read!(store, |db| db.message(APP, &name, true)), Some(message));
    }
}

#[apply(on_both_databases)]
async fn an_event_id_goes_to_the_first_message_that_asks_in_each_application(place: &Place) {
    let store = place.open().await;
    let named = |number, name: &str| Message { event_id: Some(name.into()), ..message(number) };
    let earlier = named(1, "taken");
    commit!(store, |tx| tx.insert_messages(&[&earlier]));
    let elsewhere = Message { app: AppId(2), ..named(6, "taken") };
    let batch = [named(9, "twice"), named(8, "taken"), message(7), elsewhere, named(5, "twice"), message(4)];
    let stored = commit!(store, |tx| tx.insert_messages(&Vec::from_iter(&batch)));
    assert_eq!(stored, [true, false, true, true, false, true]);
}

#[apply(on_both_databases)]
async fn an_idempotency_key_goes_to_the_first_claim_and_only_that_one_can_release_it(place: &Place) {
    let store = place.open().await;
    let claim = |id, key: u8| Claim { key: vec![0, key], id, fingerprint: vec![key], answer: None };
    let lost = commit!(store, |tx| tx.claim(vec![&claim(1, 9), &claim(2, 8), &claim(3, 9)]));
    assert_eq!(lost, [3]);
    commit!(store, |tx| tx.release(&[&claim(3, 9), &claim(2, 8)]));
    assert_eq!(read!(store, |db| db.claims(&[&[0, 8], &[0, 9]])), [(1, claim(1, 9))]);
}

#[apply(on_both_databases)]
async fn resources_are_made_and_replaced_in_one_statement_with_their_timers(place: &Place) {
    let store = place.open().await;
    let key = |id: &str| Key { domain: Domain::Custom, scope: String::new(), kind: "order".into(), id: id.into() };
    let state = |version, wake_at| Resource { version, wake_at, body: "{}".into(), ..Resource::default() };
    commit!(store, |tx| tx.save_resources(vec![(APP, &key("a"), &state(1, Some(at(5))))]));
    commit!(store, |tx| tx.save_resources(vec![
        (APP, &key("a"), &state(2, None)),
        (APP, &key("A"), &state(1, Some(at(9)))),
        (APP, &key("b"), &state(1, Some(at(7)))),
    ]));

    let asked = [(APP, key("b")), (AppId(2), key("a")), (APP, key("a")), (APP, key("b"))];
    let b = Some(state(1, Some(at(7))));
    assert_eq!(read!(store, |db| db.resources(&asked)), [b.clone(), None, Some(state(2, None)), b]);
    let timers = read!(store, |db| db.next_timers(&[APP.partition()], at(9), 9));
    assert_eq!(timers, [(APP, key("b"), at(7)), (APP, key("A"), at(9))]);
    assert_eq!(read!(store, |db| db.next_timers(&[APP.partition() ^ 1], at(9), 9)), []);
}

#[apply(on_both_databases)]
async fn slow_endpoints_are_noted_and_forgotten_in_one_call(place: &Place) {
    let store = place.open().await;
    let [one, two, three] = [1, 2, 3].map(EndpointId);
    commit!(store, |tx| tx.note_slow(&[(APP, one, true), (APP, two, true)]));
    commit!(store, |tx| tx.note_slow(&[(APP, one, false), (APP, two, true), (APP, three, true)]));
    assert_eq!(read!(store, |db| db.slow_endpoints(&[APP.partition()])), [(APP, two), (APP, three)]);
    assert_eq!(read!(store, |db| db.slow_endpoints(&[APP.partition() ^ 1])), []);
}

//! Deliveries with one ordering key form a line, of which only the first can be loaded.

use crate::rig::*;

fn in_line(key: &str, number: i64) -> Enqueue {
    Enqueue { progress: Progress { ordering_key: Some(key.into()), ..Progress::default() }, ..waiting(number) }
}

#[apply(on_both_databases)]
async fn a_line_goes_by_order_of_commit_and_moves_when_its_first_ends(place: &Place) {
    let store = place.open().await;
    let blocked = enqueue(&store, [in_line("a", 9), in_line("", 8), in_line("a", 7), waiting(6)]).await;
    assert_eq!(blocked, [false, false, true, false]);
    assert_eq!(enqueue(&store, [in_line("a", 5), in_line("", 4), in_line("A", 3)]).await, [true, true, false]);
    assert_eq!(delivery(&store, 7).await.due, None);

    for (heads, next) in [
        (&[3, 6, 8, 9][..], Next::RetryAt(NOW)),
        (&[3, 6, 8, 9], Next::Succeeded),
        (&[4, 7], Next::Failed),
        (&[5], Next::Succeeded),
    ] {
        let jobs = due(&store).await;
        assert_eq!(numbers(&jobs), heads);
        record(&store, &Vec::from_iter(jobs.iter().map(|job| outcome(job, next)))).await;
    }
    assert_eq!(enqueue(&store, [in_line("a", 2)]).await, [false]);
}

#[apply(on_both_databases)]
async fn an_outcome_stored_twice_moves_its_line_once(place: &Place) {
    let store = place.open().await;
    enqueue(&store, (1..=3).map(|number| in_line("a", number))).await;
    let first = [outcome(&due(&store).await[0], Next::Succeeded)];
    assert_eq!(record(&store, &first).await, [Some(NOW)]);
    record(&store, &first).await;
    assert_eq!(numbers(&due(&store).await), [2]);
}

#[apply(on_both_databases)]
async fn the_last_of_a_line_leaves_its_lane_nothing_to_read(place: &Place) {
    let store = place.open().await;
    enqueue(&store, [in_line("a", 1), in_line("b", 2), in_line("b", 3)]).await;
    let outcomes = Vec::from_iter(due(&store).await.iter().map(|job| outcome(job, Next::Succeeded)));
    assert_eq!(record(&store, &outcomes).await, [None, Some(NOW)]);
}

#[apply(on_both_databases)]
async fn each_endpoint_has_its_own_lines(place: &Place) {
    let store = place.open().await;
    let elsewhere =
        |number| Enqueue { id: DeliveryId { endpoint: EndpointId(11), ..id(number) }, ..in_line("a", number) };
    assert_eq!(enqueue(&store, [in_line("a", 1), elsewhere(1), elsewhere(2)]).await, [false, false, true]);
    record(&store, &[outcome(&due(&store).await[0], Next::Succeeded)]).await;
    assert_eq!(read!(store, |db| db.deliveries_of(MessageId(2), &[EndpointId(11)]))[0].due, None);
}

#[apply(on_both_databases)]
async fn abandoning_part_of_a_line_leaves_the_rest_with_a_first(place: &Place) {
    let store = place.open().await;
    enqueue(&store, (1..=4).map(|number| in_line("a", number))).await;
    commit!(store, |tx| tx.abandon(ENDPOINT, &failure(), &Default::default(), 2));
    assert_eq!(numbers(&due(&store).await), [3]);
}

//! Reading the queue back, for the scheduler and for people.

use crate::rig::*;
use recado_core::scheduler::Load;
use recado_store::{DeliveryFilter, LaneHead};

#[apply(on_both_databases)]
async fn a_load_takes_the_earliest_within_its_limits_and_says_when_the_rest_fall_due(place: &Place) {
    let store = place.open().await;
    let rows = [(1, 900), (2, 700), (3, 2000), (4, 800)];
    enqueue(&store, rows.map(|(number, due)| Enqueue { due: at(due), ..waiting(number) })).await;
    for (load, expected, next_due) in [
        (ask(), &[2, 4, 1][..], Some(2000)),
        (Load { most: 2, ..ask() }, &[2, 4], Some(900)),
        (Load { most_bytes: 0, ..ask() }, &[2], Some(800)),
        (Load { most: 2, skip: [2, 3].map(MessageId).into_iter().collect(), ..ask() }, &[4, 1], None),
    ] {
        let (jobs, left) = read!(store, |db| db.load(&load, NOW));
        assert_eq!((&*numbers(&jobs), left), (expected, next_due.map(at)));
    }
}

#[apply(on_both_databases)]
async fn lane_heads_are_the_earliest_of_each_endpoint_in_the_partitions_asked_for(place: &Place) {
    let store = place.open().await;
    place.execute(
        "INSERT INTO endpoint (id, app, profile, settings, sealed, retired, updated_at)
         VALUES (10, 1, '', '', '', FALSE, 0), (11, 1, '', '', '', FALSE, 0), (12, 2, '', '', '', FALSE, 0)",
    );
    let head = |app, endpoint, due| LaneHead { app: AppId(app), endpoint: EndpointId(endpoint), due: at(due) };
    let rows = [head(1, 10, 9), head(1, 10, 7), head(1, 11, 8), head(2, 12, 6)];
    let row = |(LaneHead { app, endpoint, due }, number)| Enqueue {
        app,
        id: DeliveryId { endpoint, ..id(number) },
        due,
        ..waiting(number)
    };
    enqueue(&store, rows.into_iter().zip(1..).map(row)).await;
    assert_eq!(read!(store, |db| db.lane_heads(&[APP.partition()])), rows[1..3]);
    assert_eq!(read!(store, |db| db.lane_heads(&[APP.partition(), AppId(2).partition()])), rows[1..]);
}

#[apply(on_both_databases)]
async fn running_marks_are_cleared_only_in_the_partitions_asked_for(place: &Place) {
    let store = place.open().await;
    enqueue(&store, [waiting(1), Enqueue { app: AppId(2), ..waiting(2) }]).await;
    commit!(store, |tx| tx.mark_running(&[id(1), id(2)]));
    commit!(store, |tx| tx.clear_running(&[APP.partition()]));
    assert_eq!([standing(&store, 1).await.0, standing(&store, 2).await.0], [Status::Pending, Status::Running]);
}

#[apply(on_both_databases)]
async fn pages_of_any_size_in_either_direction_hold_each_delivery_once(place: &Place) {
    let (store, endpoints) = (place.open().await, [ENDPOINT, EndpointId(11), EndpointId(12)]);
    let mut all =
        Vec::from_iter((1..=5).flat_map(|number| endpoints.map(|endpoint| DeliveryId { endpoint, ..id(number) })));
    enqueue(&store, all.iter().map(|&id| Enqueue { id, ..waiting(0) })).await;
    record(&store, &Vec::from_iter(due(&store).await.iter().step_by(2).map(|job| outcome(job, Next::Failed)))).await;

    for descending in [false, true] {
        for limit in [1, 2, 4, 15] {
            let (mut seen, mut more) = (Vec::new(), true);
            while more {
                let window = Window { after: seen.last().copied(), descending, limit };
                let page = read!(store, |db| db.deliveries(&endpoints, &DeliveryFilter::default(), &window, false));
                seen.extend(page.items.iter().map(|(delivery, _)| delivery.id));
                more = page.more;
            }
            assert_eq!(seen, all, "pages of {limit}");
        }
        all.reverse();
    }
}

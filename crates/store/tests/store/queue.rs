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
async fn first_attempts_pass_older_replays_and_retries_which_keep_a_quarter_of_the_turns(place: &Place) {
    let store = place.open().await;
    let repeat = |number| {
        let progress = Progress { attempts: number as u32 % 2, manual: number % 2 == 0, ..Progress::default() };
        Enqueue { due: at(number), progress, ..waiting(number) }
    };
    enqueue(&store, (1..=20).map(repeat).chain((21..=27).map(waiting))).await;
    for (most, expected) in
        [(8, &[1, 2, 21, 22, 23, 24, 25, 26][..]), (12, &[1, 2, 3, 4, 5, 21, 22, 23, 24, 25, 26, 27])]
    {
        let (jobs, left) = read!(store, |db| db.load(&Load { most, ..ask() }, NOW));
        let mut numbers = numbers(&jobs);
        numbers.sort_unstable();
        assert_eq!((&*numbers, left), (expected, Some(at(if most == 8 { 3 } else { 6 }))));
    }
}

#[apply(on_both_databases)]
async fn pages_over_many_endpoints_hold_each_delivery_once_and_in_order(place: &Place) {
    let (store, mut random) = (place.open().await, fastrand::Rng::with_seed(7));
    let endpoints = Vec::from_iter((1..=20).map(EndpointId));
    let ids = (1..=15).flat_map(|number| endpoints.iter().map(move |&endpoint| DeliveryId { endpoint, ..id(number) }));
    let mut ids = Vec::from_iter(ids.filter(|id| id.endpoint.0 == 9 || random.u8(..5) == 0));
    enqueue(&store, ids.iter().map(|&id| Enqueue { id, ..waiting(0) })).await;
    for descending in [false, true] {
        let (mut seen, mut more) = (Vec::new(), true);
        while more {
            let (endpoints, window) = (endpoints.clone(), Window { after: seen.last().copied(), descending, limit: 3 });
            let page = read!(store, |db| db.deliveries(&endpoints, &DeliveryFilter::default(), &window, false));
            seen.extend(page.items.iter().map(|(delivery, _)| delivery.id));
            more = page.more;
        }
        assert_eq!(seen, ids);
        ids.reverse();
    }
}

#[tokio::test]
async fn a_quiet_applications_list_does_not_read_a_busy_ones_messages() {
    let place = Place::Postgres(recado_testkit::Postgres::shared().database());
    let (store, Place::Postgres(database)) = (place.open().await, &place) else { unreachable!() };
    enqueue(&store, [waiting(1)]).await;
    database.query(
        "INSERT INTO message (id, app, event_type, payload)
         SELECT n, 2 + n % 3, 'a', repeat('x', 500)::bytea FROM generate_series(2, 20000) n; ANALYZE message",
    );
    let window = Window { after: None, descending: true, limit: 50 };
    assert_eq!(read!(store, |db| db.messages(APP, &Default::default(), &window, false)).items.len(), 1);

    // A connection reports its counts as it ends.
    store.close().await;
    let counts = "SELECT idx_tup_fetch FROM pg_stat_user_tables WHERE relname = 'message'";
    assert_eq!(recado_testkit::eventually(async || database.query(counts), |count| count != "0").await, "1");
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

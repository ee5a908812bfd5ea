use super::*;

/// Publishes ten messages a second to a healthy endpoint, and returns the longest that one waited to start.
fn worst_wait(world: &mut World, healthy: EndpointId, span: u64) -> Duration {
    for _ in 0..span * 10 {
        world.publish(healthy, 1);
        world.run(ms(100));
    }
    let unstarted = span * 10 - world[healthy].starts.len() as u64;
    let late = std::mem::take(&mut world[healthy].starts).into_iter().map(|start| start.late);
    late.fold(ms(100 * unstarted), Duration::max)
}

#[test]
fn applications_take_turns_however_many_endpoints_each_has() {
    let mut world = World::new(Limits { slots: 1, ..LIMITS });
    let (many, one) = ([1; 10].map(|app| world.endpoint(app, QUICK)), world.endpoint(2, QUICK));
    many.into_iter().chain([one]).for_each(|endpoint| world.publish(endpoint, 200));
    world.run(seconds(2));
    assert!(world[one].starts.len().abs_diff(100) <= 1, "{} of 200", world[one].starts.len());
    assert!(many.iter().all(|&endpoint| world[endpoint].starts.len().abs_diff(10) <= 1));
}

#[test]
fn a_thousand_hung_endpoints_do_not_delay_a_healthy_one_before_or_after_a_crash() {
    // All in applications of their own, and all in the healthy one's.
    for app_of in [|number| number, |_| 0] {
        let mut world = World::new(LIMITS);
        let healthy = world.endpoint(0, QUICK);
        for number in 1..=1000 {
            let hung = world.endpoint(app_of(number), HUNG);
            world.publish(hung, 20);
        }
        assert_eq!(worst_wait(&mut world, healthy, 70), ms(0));
        world.crash();
        assert_eq!(worst_wait(&mut world, healthy, 10), ms(0));
    }
}

#[test]
fn busy_endpoints_that_all_begin_to_hang_leave_room_for_a_healthy_one() {
    let mut world = World::new(Limits { slots: 512, ..LIMITS });
    let (healthy, busy) = (world.endpoint(0, QUICK), Vec::from_iter((1..=50).map(|app| world.endpoint(app, QUICK))));
    busy.iter().for_each(|&endpoint| world.publish(endpoint, 250));
    world.run(ms(50));
    busy.iter().for_each(|&endpoint| world[endpoint].answer = HUNG);
    assert_eq!(worst_wait(&mut world, healthy, 70), ms(0));
}

#[test]
fn slow_endpoints_keep_to_half_of_the_slots_and_each_gets_its_share_of_that() {
    for max_in_flight in [0, 1] {
        let mut world = World::new(Limits { slots: 40, ..LIMITS });
        let slow = Vec::from_iter((0..30).map(|app| world.endpoint(app, Answer { after: seconds(3), ..QUICK })));
        for &endpoint in &slow {
            world.change(endpoint, |policy| policy.max_in_flight = NonZeroU16::new(max_in_flight));
            world.publish(endpoint, 200);
        }
        world.run(seconds(91));
        assert_eq!(slow.iter().map(|&endpoint| world[endpoint].in_flight).sum::<usize>(), 20);
        let starts = Vec::from_iter(slow.iter().map(|&endpoint| world[endpoint].starts.len()));
        assert!(starts.iter().all(|count| (15..=30).contains(count)), "{starts:?}");
    }
}

#[test]
fn first_attempts_go_ahead_of_a_backlog_without_starving_it() {
    let mut world = World::new(LIMITS);
    let endpoint = world.endpoint(1, QUICK);
    world.change(endpoint, |policy| policy.max_in_flight = NonZeroU16::new(1));
    world.store(endpoint, 1000, ms(0));
    world.run(ms(25));
    let newest_of_backlog = MessageId(world[endpoint].starts[0].message.0 + 999);
    world[endpoint].starts.clear();

    world.publish(endpoint, 200);
    world.run(seconds(1));
    let of_backlog = world[endpoint].starts.iter().filter(|start| start.message <= newest_of_backlog).count();
    assert_eq!((world[endpoint].starts.len(), of_backlog), (100, 25));
}

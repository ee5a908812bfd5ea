//! How fast one receiver is sent to.

use super::*;

/// The most attempts that started within any one stretch of this length.
fn busiest(world: &World, endpoints: &[EndpointId], stretch: Duration) -> usize {
    let mut starts = Vec::from_iter(endpoints.iter().flat_map(|&id| &world[id].starts).map(|start| start.at));
    starts.sort();
    (0..starts.len()).map(|first| starts[first..].partition_point(|&at| at < starts[first] + stretch)).max().unwrap()
}

#[test]
fn a_throttle_keeps_its_rate_and_saves_up_one_seconds_burst_at_most() {
    let mut world = World::new(LIMITS);
    let endpoint = world.endpoint(1, QUICK);
    world.change(endpoint, |policy| policy.rate = NonZeroU16::new(5));
    for round in 1..=2 {
        world.publish(endpoint, 305);
        world.run(seconds(59));
        assert!(world[endpoint].ended < 305 * round);
        world.run(seconds(2));
        assert_eq!(world[endpoint].ended, 305 * round);
        world.run(seconds(10));
    }
    assert_eq!(busiest(&world, &[endpoint], ms(199)), 5);
    assert_eq!(busiest(&world, &[endpoint], seconds(10)), 54);
}

#[test]
fn an_applications_throttle_is_shared_evenly_and_binds_no_other() {
    let mut world = World::new(LIMITS);
    let [first, second, stranger] = [1, 1, 2].map(|app| world.endpoint(app, QUICK));
    for endpoint in [first, second] {
        world.change(endpoint, |policy| policy.app_rate = NonZeroU16::new(10));
    }
    [first, second, stranger].into_iter().for_each(|endpoint| world.publish(endpoint, 1000));
    world.run(seconds(60));
    assert_eq!(busiest(&world, &[first, second], seconds(60)), 609);
    assert!(world[first].ended.abs_diff(world[second].ended) <= 10);
    assert_eq!(world[stranger].ended, 1000);
}

#[test]
fn a_clock_that_steps_back_does_not_close_a_throttle_for_long() {
    let (mut throttle, rate, now) = (Throttle::default(), NonZeroU16::new(1), Timestamp::constant(1_800_000_000, 0));
    throttle.spend(rate, now);
    let earlier = now - seconds(3600);
    let opens = throttle.closed_until(rate, earlier).unwrap();
    assert_eq!((opens, throttle.closed_until(rate, opens)), (earlier + seconds(1), None));
}

#[test]
fn the_window_starts_small_and_grows_with_success_up_to_max_in_flight() {
    for (max_in_flight, widest) in [(0, 128), (3, 3), (300, 300)] {
        let mut world = World::new(LIMITS);
        let endpoint = world.endpoint(1, Answer { after: ms(200), ..QUICK });
        world.change(endpoint, |policy| policy.max_in_flight = NonZeroU16::new(max_in_flight));
        world.publish(endpoint, 5000);
        assert_eq!(world[endpoint].in_flight, widest.min(8));
        world.run(ms(1900));
        assert_eq!(world[endpoint].in_flight, widest);
    }
}

#[test]
fn the_window_narrows_under_strain_and_opens_again() {
    for (pace, narrowed) in [(Pace::Overloaded, 1), (Pace::TimedOut, 1), (Pace::Crowded, 2), (Pace::Failure, 128)] {
        let (mut world, healthy) = (World::new(LIMITS), Answer { after: ms(200), ..QUICK });
        let endpoint = world.endpoint(1, healthy);
        world.publish(endpoint, 5000);
        world.run(ms(1100));
        // The strain ends before the receiver seems dead.
        for (answer, lasts, in_flight) in [(Answer { pace, ..healthy }, 1500, narrowed), (healthy, 2000, 128)] {
            world[endpoint].answer = answer;
            world.run(ms(lasts));
            assert_eq!(world[endpoint].in_flight, in_flight, "{pace:?}");
        }
    }
}

#[test]
fn a_dead_receiver_gets_one_attempt_a_second_until_one_succeeds() {
    for (pace, at_once) in [(Pace::Unreachable, 100), (Pace::Failure, 1000)] {
        let mut world = World::new(LIMITS);
        let endpoint = world.endpoint(1, Answer { pace, ..QUICK });
        world.publish(endpoint, 5000);
        world.run(seconds(30));
        let made = world[endpoint].starts.len();
        assert!((at_once + 20..at_once + 40).contains(&made), "{pace:?}: {made}");
        world[endpoint].answer = QUICK;
        world.run(seconds(8));
        assert_eq!(world[endpoint].ended, 5000);
    }
}

#[test]
fn a_probed_lane_makes_one_attempt_in_each_interval_until_its_route_says_otherwise() {
    let mut world = World::new(LIMITS);
    let (endpoint, now) = (world.endpoint(1, QUICK), world.now);
    world.change(endpoint, |policy| policy.probed_from = Some(now));
    for _ in 0..10 {
        world.publish(endpoint, 50);
        world.run(seconds(359));
    }
    assert_eq!((world[endpoint].ended, world.scheduler.queued_bytes), (12, 0));
    world.change(endpoint, |policy| policy.probed_from = None);
    world.run(seconds(2));
    assert_eq!(world[endpoint].ended, 500);
}

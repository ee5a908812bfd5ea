use super::*;

#[test]
fn a_lane_holds_a_few_of_its_backlog_however_long_that_is() {
    let mut world = World::new(LIMITS);
    let endpoint = world.endpoint(1, HUNG);
    world.publish(endpoint, 20_000);
    assert_eq!(world.scheduler.lanes[&endpoint].held.len(), 256);
    world.run(seconds(100));
    assert!(world.scheduler.lanes[&endpoint].held.len() <= 8);
}

#[test]
fn large_payloads_for_many_lanes_stay_within_the_budget_and_all_arrive() {
    let (mut world, size) = (World::new(LIMITS), 1 << 20);
    world.payload = vec![0; size].into();
    let endpoints = Vec::from_iter((0..100).map(|app| world.endpoint(app, Answer { after: ms(500), ..QUICK })));
    endpoints.iter().for_each(|&endpoint| world.publish(endpoint, 50));
    for _ in 0..60 {
        world.run(seconds(1));
        let in_flight: usize = endpoints.iter().map(|&endpoint| world[endpoint].in_flight).sum();
        assert!(in_flight * size <= 192 << 20, "{in_flight} in flight");
    }
    assert!(endpoints.iter().all(|&endpoint| world[endpoint].ended == 50));
    // Beside the queue and its reserve, loads under way have a quarter, and each may pass its allowance by one job.
    assert!(world.most_queued_bytes <= LIMITS.queue_bytes * 9 / 4 + (LIMITS.loads + 1) * size);
}

#[test]
fn hung_and_throttled_lanes_that_fill_the_queue_leave_memory_for_a_healthy_one() {
    for (answer, rate) in [(HUNG, 0), (QUICK, 1)] {
        let mut world = World::new(LIMITS);
        world.payload = vec![0; 64 << 10].into();
        for app in 1..=100 {
            let full = world.endpoint(app, answer);
            world.change(full, |policy| policy.rate = NonZeroU16::new(rate));
            world.publish(full, 200);
        }
        let healthy = world.endpoint(0, QUICK);
        for published in 1..=100 {
            world.publish(healthy, 1);
            world.run(ms(700));
            assert_eq!(world[healthy].ended, published, "{answer:?}");
        }
        assert_eq!(world[healthy].starts.iter().map(|start| start.late).max(), Some(ms(0)), "{answer:?}");
    }
}

#[test]
fn idle_lanes_are_forgotten() {
    let mut world = World::new(LIMITS);
    for app in 0..100 {
        let endpoint = world.endpoint(app, QUICK);
        world.publish(endpoint, 1);
    }
    world.run(seconds(60));
    assert!(world.scheduler.lanes.is_empty() && world.scheduler.apps.is_empty());
}

#[test]
fn a_throttled_backlog_in_memory_does_not_keep_a_slow_lane_from_its_retries() {
    let mut world = World::new(LIMITS);
    world.payload = vec![0; 100 << 10].into();
    let (throttled, slow) = (world.endpoint(1, QUICK), world.endpoint(2, HUNG));
    world.change(throttled, |policy| policy.rate = NonZeroU16::new(1));
    world.publish(throttled, 1000);
    world.publish(slow, 1);
    world.run(seconds(40));
    assert!(world.scheduler.queued_bytes > LIMITS.queue_bytes / 2);
    assert_eq!(world[slow].starts.len(), 2);
}

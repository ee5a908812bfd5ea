use super::*;

#[test]
fn a_hung_neighbour_delays_a_handover_and_not_the_deliveries_beside_it() {
    let mut world = World::new(LIMITS);
    let (hung, quick, partition) = (world.endpoint(1, HUNG), world.endpoint(1, QUICK), [AppId(1).partition()]);
    world.publish(hung, 100);
    world.run(seconds(31));
    assert_eq!(world.scheduler.hand_over(&partition, world.now), [0; 0]);

    let hung_starts = world[hung].starts.len();
    world.publish(quick, 10);
    world.run(seconds(1));
    assert_eq!(world[quick].ended, 10);

    world.run(seconds(30));
    assert_eq!(world.scheduler.hand_over(&partition, world.now), partition);
    assert_eq!(world[hung].starts.len(), hung_starts);
}

#[test]
fn work_for_a_partition_that_was_let_go_is_left_to_its_owner() {
    let mut world = World::new(LIMITS);
    let (endpoint, partition) = (world.endpoint(1, QUICK), [AppId(1).partition()]);
    world.publish(endpoint, 1);
    assert_eq!(world.scheduler.hand_over(&partition, world.now), [0; 0]);
    world.run(seconds(1));
    assert_eq!(world.scheduler.hand_over(&partition, world.now), partition);
    world.scheduler.let_go(&partition);

    let published = world.now;
    world.publish(endpoint, 3);
    world.run(seconds(60));
    assert_eq!(world[endpoint].starts.len(), 1);
    assert_eq!(Vec::from_iter(world.scheduler.take_strays()), [((AppId(1), endpoint), published)]);
}

#[test]
fn a_partition_opens_again_when_an_attempt_turns_out_to_hang() {
    let mut world = World::new(LIMITS);
    let (hung, quick, partition) = (world.endpoint(1, HUNG), world.endpoint(1, QUICK), [AppId(1).partition()]);
    world.publish(hung, 1);
    world.scheduler.hand_over(&partition, world.now);
    assert!(!world.scheduler.owns(AppId(1)));

    world.run(seconds(2));
    world.scheduler.hand_over(&partition, world.now);
    world.publish(quick, 10);
    world.run(seconds(1));
    assert_eq!(world[quick].ended, 10);
}

//! Nothing is lost, whatever happens. That nothing is sent early, stale or twice at once, the world checks itself.

use super::{
    world::{ATTEMPTS, RETRY},
    *,
};
use crate::ledger::seeded;
use proptest::prelude::*;

#[derive(Clone, Debug)]
enum Step {
    Publish(usize),
    Store(usize, u64),
    Answer(Answer),
    Mode(Mode),
    Limit([u16; 3]),
    Run(u64),
    Crash,
}

fn any_step() -> impl Strategy<Value = Step> {
    let pace =
        prop::sample::select(&[Pace::Success, Pace::Failure, Pace::Unreachable, Pace::Overloaded, Pace::TimedOut]);
    // Some spans are as short as the store's latency, so that steps land in the middle of loads and commits.
    let span = || prop::sample::select(&[0, 1, 2, 3, 5, 10, 400, 2500, 5000, 40_000]);
    prop_oneof![
        4 => (1..40usize).prop_map(Step::Publish),
        3 => (1..40usize, span()).prop_map(|(count, due_in)| Step::Store(count, due_in)),
        2 => (span(), pace).prop_map(|(after, pace)| Step::Answer(Answer { after: ms(after.min(5000)), pace })),
        2 => prop::sample::select(&[Mode::Send, Mode::Send, Mode::Hold, Mode::Drain]).prop_map(Step::Mode),
        1 => [0..4u16, 0..4u16, 0..4u16].prop_map(Step::Limit),
        6 => span().prop_map(Step::Run),
        1 => Just(Step::Crash),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_delivery_ends_and_then_nothing_is_left_in_memory(
        steps in prop::collection::vec((0..4usize, any_step()), 1..60),
        (slots, queue_bytes, loads, latency) in (2..80usize, 1..60_000usize, 1..4usize, 1..4u64),
    ) {
        let mut world = World::new(Limits { slots, queue_bytes, loads });
        world.latency = ms(latency);
        let (endpoints, mut owed) = ([1, 1, 2, 3].map(|app| world.endpoint(app, QUICK)), [0; 4]);
        for (index, step) in steps {
            let endpoint = endpoints[index];
            if let Step::Publish(count) | Step::Store(count, _) = step {
                owed[index] += count;
            }
            match step {
                Step::Publish(count) => world.publish(endpoint, count),
                Step::Store(count, due_in) => world.store(endpoint, count, ms(due_in)),
                Step::Answer(answer) => world[endpoint].answer = answer,
                Step::Mode(mode) => world.change(endpoint, |policy| policy.mode = mode),
                Step::Limit(limits) => world.change(endpoint, |policy| {
                    [policy.max_in_flight, policy.rate, policy.app_rate] = limits.map(NonZeroU16::new);
                }),
                Step::Run(span) => world.run(ms(span)),
                Step::Crash => world.crash(),
            }
        }
        for endpoint in endpoints {
            world[endpoint].answer = QUICK;
            world.change(endpoint, |policy| if policy.mode == Mode::Hold { policy.mode = Mode::Send });
        }
        world.run(seconds(1200));

        prop_assert_eq!(endpoints.map(|endpoint| world[endpoint].ended), owed);
        let Scheduler { lanes, slots: left, queued_bytes, loading, alarms, .. } = &world.scheduler;
        prop_assert_eq!((left.free(), *queued_bytes, *loading, alarms.len()), (slots, 0, 0, 0));
        prop_assert!(lanes.values().all(|lane| lane.slow && lane.held.is_empty()));
    }
}

#[test]
fn a_retry_starts_when_it_falls_due() {
    let mut world = World::new(LIMITS);
    let endpoint = world.endpoint(1, Answer { pace: Pace::Failure, ..QUICK });
    world.publish(endpoint, 1);
    world.run(RETRY * ATTEMPTS);
    assert_eq!(world[endpoint].starts.iter().map(|start| start.late).collect::<Vec<_>>(), [ms(0), ms(2), ms(2)]);
}

#[test]
fn a_delivery_for_next_week_outlasts_the_sweeps() {
    let (mut world, week) = (World::new(LIMITS), seconds(7 * 86_400));
    let endpoint = world.endpoint(1, QUICK);
    world.store(endpoint, 1, week);
    world.run(week + seconds(1));
    assert_eq!((world[endpoint].ended, world[endpoint].starts[0].late), (1, ms(2)));
}

#[test]
fn a_pause_holds_everything_until_it_ends_and_a_drain_ends_everything_unsent() {
    for (then, sent) in [(Mode::Send, 200), (Mode::Drain, 8)] {
        let mut world = World::new(LIMITS);
        let endpoint = world.endpoint(1, QUICK);
        world.publish(endpoint, 100);
        world.change(endpoint, |policy| policy.mode = Mode::Hold);
        world.publish(endpoint, 100);
        world.run(seconds(3600));
        assert_eq!((world[endpoint].starts.len(), world.scheduler.queued_bytes), (8, 0));

        world.change(endpoint, |policy| policy.mode = then);
        world.run(seconds(1));
        assert_eq!((world[endpoint].starts.len(), world[endpoint].ended), (sent, 200));
    }
}

#[test]
fn a_load_that_a_change_overtook_is_made_again() {
    let mut world = World::new(LIMITS);
    let endpoint = world.endpoint(1, QUICK);
    world.latency = ms(10);
    world.store(endpoint, 1, ms(0));
    world.run(ms(15));
    world.change(endpoint, |_| {});
    world.run(seconds(1));
    assert_eq!(world[endpoint].starts.iter().map(|start| start.late).collect::<Vec<_>>(), [ms(40)]);
}

//! An outcome counts only if its delivery is as the attempt found it.

use crate::rig::*;
use recado_store::AttemptsOf;

#[apply(on_both_databases)]
async fn each_outcome_of_a_batch_moves_its_own_delivery_and_storing_them_twice_changes_nothing(place: &Place) {
    let store = place.open().await;
    enqueue(&store, (1..=4).map(waiting)).await;
    let nexts = [Next::RetryAt(at(2000)), Next::Succeeded, Next::RetryAt(at(3000)), Next::Failed];
    let outcomes = Vec::from_iter(due(&store).await.iter().zip(nexts).map(|(job, next)| outcome(job, next)));
    assert_eq!(record(&store, &outcomes).await, [Some(at(2000)), None, Some(at(3000)), None]);
    record(&store, &outcomes).await;

    for (number, status, due, last_failure) in [
        (1, Status::Pending, Some(at(2000)), Some(failure())),
        (2, Status::Succeeded, None, None),
        (3, Status::Pending, Some(at(3000)), Some(failure())),
        (4, Status::Failed, None, Some(failure())),
    ] {
        assert_eq!(delivery(&store, number).await, Delivery { id: id(number), status, attempts: 1, due, last_failure });
    }
    let window = Window { after: None, descending: false, limit: 9 };
    let stored = read!(store, |db| db.attempts(AttemptsOf::Endpoint(ENDPOINT), &Default::default(), &window));
    assert_eq!(stored.items, Vec::from_iter(outcomes.into_iter().map(|outcome| outcome.attempt)));
}

#[apply(on_both_databases)]
async fn a_resend_asked_for_during_an_attempt_still_follows_it(place: &Place) {
    let store = place.open().await;
    enqueue(&store, (1..=3).map(waiting)).await;
    let jobs = due(&store).await;
    for number in [1, 3] {
        assert!(commit!(store, |tx| tx.bring_forward(id(number), NOW)));
    }
    let nexts = [Next::Succeeded, Next::Succeeded, Next::RetryAt(at(2000))];
    let outcomes = Vec::from_iter(jobs.iter().zip(nexts).map(|(job, next)| outcome(job, next)));
    assert_eq!(record(&store, &outcomes).await, [Some(NOW), None, Some(NOW)]);

    let resent = |had_succeeded| Progress { attempts: 1, resends: 1, manual: true, had_succeeded, ordering_key: None };
    let progress = Vec::from_iter(due(&store).await.into_iter().map(|job| job.progress));
    assert_eq!(progress, [resent(Some(true)), resent(None)]);
}

#[apply(on_both_databases)]
async fn a_late_outcome_of_an_earlier_attempt_does_not_end_the_delivery(place: &Place) {
    let store = place.open().await;
    enqueue(&store, [waiting(1)]).await;
    let job = due(&store).await.remove(0);
    record(&store, &[outcome(&job, Next::RetryAt(NOW))]).await;
    record(&store, &[outcome(&job, Next::Failed)]).await;
    assert_eq!(standing(&store, 1).await, (Status::Pending, 1));
}

#[apply(on_both_databases)]
async fn abandoning_goes_in_steps_and_leaves_open_attempts_to_their_outcomes(place: &Place) {
    let store = place.open().await;
    enqueue(&store, (1..=9).map(waiting)).await;
    commit!(store, |tx| tx.mark_running(&[id(1)]));
    let step = async || commit!(store, |tx| tx.abandon(ENDPOINT, &failure(), &[MessageId(2)].into_iter().collect(), 4));
    assert_eq!([step().await, step().await], [true, false]);
    assert_eq!(numbers(&due(&store).await), [1, 2]);
    assert_eq!(standing(&store, 9).await, (Status::Failed, 0));
}

#[tokio::test]
async fn statements_planned_while_the_queue_was_empty_do_not_scan_a_backlog() {
    let place = Place::Postgres(recado_testkit::Postgres::shared().database());
    let (store, Place::Postgres(database)) = (place.open().await, &place) else { unreachable!() };
    let touch = async |number| {
        let progress = Progress { ordering_key: Some("a".into()), ..Progress::default() };
        enqueue(&store, [Enqueue { progress: progress.clone(), ..waiting(number) }]).await;
        commit!(store, |tx| tx.mark_running(&[id(number)]));
        record(&store, &[outcome(&Job { message: message(number).into(), progress }, Next::Succeeded)]).await;
        assert_eq!(standing(&store, number).await, (Status::Succeeded, 1));
    };
    touch(1).await;
    database.query("VACUUM ANALYZE");
    enqueue(&store, (10..2010).map(waiting)).await;
    touch(2).await;

    // A connection reports its counts as it ends.
    store.close().await;
    let counts = "SELECT n_tup_del, seq_tup_read + idx_tup_fetch FROM pg_stat_user_tables WHERE relname = 'pending'";
    let counts = recado_testkit::eventually(async || database.query(counts), |counts| counts.starts_with("2|")).await;
    assert!(counts[2..].parse::<u32>().unwrap() < 100, "{counts}");
}

#[apply(on_both_databases)]
async fn a_postponed_attempt_is_not_counted_or_recorded(place: &Place) {
    let store = place.open().await;
    enqueue(&store, [waiting(1)]).await;
    let postponed = outcome(&due(&store).await[0], Next::Postponed(at(2000)));
    commit!(store, |tx| tx.mark_running(&[id(1)]));
    assert_eq!(record(&store, &[postponed]).await, [Some(at(2000))]);
    let (status, due, last_failure) = (Status::Pending, Some(at(2000)), Some(failure()));
    assert_eq!(delivery(&store, 1).await, Delivery { id: id(1), status, attempts: 0, due, last_failure });
    let window = Window { after: None, descending: false, limit: 9 };
    assert_eq!(read!(store, |db| db.attempts(AttemptsOf::Endpoint(ENDPOINT), &Default::default(), &window)).items, []);
}

#[apply(on_both_databases)]
async fn a_postponed_attempt_does_not_put_off_a_resend_that_came_meanwhile(place: &Place) {
    let store = place.open().await;
    enqueue(&store, [waiting(1)]).await;
    let postponed = outcome(&due(&store).await[0], Next::Postponed(at(2000)));
    commit!(store, |tx| tx.mark_running(&[id(1)]));
    commit!(store, |tx| tx.bring_forward(id(1), NOW));
    assert_eq!(record(&store, &[postponed]).await, [Some(NOW)]);
    assert_eq!((numbers(&due(&store).await), standing(&store, 1).await), (vec![1], (Status::Pending, 0)));
}

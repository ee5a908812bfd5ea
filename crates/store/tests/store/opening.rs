use crate::rig::*;

#[apply(on_both_databases)]
async fn another_key_is_refused_and_harms_nothing(place: &Place) {
    let store = place.open().await;
    enqueue(&store, [waiting(1)]).await;
    store.close().await;
    assert!(matches!(place.try_open([2; 32]).await, Err(Error::WrongKey)));
    assert_eq!(numbers(&due(&place.open().await).await), [1]);
}

#[apply(on_both_databases)]
async fn data_from_a_newer_release_is_refused(place: &Place) {
    place.open().await.close().await;
    place.execute("INSERT INTO migration (number) SELECT max(number) + 1 FROM migration");
    assert!(matches!(place.try_open(KEY).await, Err(Error::Newer { found, known }) if found == known + 1));
}

#[apply(on_both_databases)]
async fn starts_at_one_time_take_turns_on_postgres_and_are_refused_on_sqlite(place: &Place) {
    let (first, second) = tokio::join!(place.try_open(KEY), place.try_open(KEY));
    match place {
        Place::Sqlite(_) => assert!(matches!((first, second), (Ok(_), Err(Error::Locked)))),
        Place::Postgres(_) => assert!(matches!((first, second), (Ok(_), Ok(_)))),
    }
}

#[apply(on_both_databases)]
async fn a_transaction_that_fails_leaves_nothing(place: &Place) {
    let store = place.open().await;
    let twice = store.write(|tx| async move {
        tx.insert_messages(&[&message(1)]).await?;
        tx.insert_messages(&[&message(1)]).await
    });
    assert!(matches!(twice.await, Err(Error::Duplicate)));
    assert_eq!(read!(store, |db| db.greatest_id()), 0);
}

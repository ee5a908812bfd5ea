//! PostgreSQL as it is hosted, and not as tests like it.

use super::*;

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn tls_a_password_and_a_plain_user_with_a_schema_of_its_own() {
    let (database, authority) = (Postgres::private().database(), Authority::generate());
    database.query(
        "CREATE ROLE hosted LOGIN PASSWORD 'p@ss/word'; CREATE SCHEMA webhooks AUTHORIZATION hosted;
         CREATE TABLE public.message (theirs text)",
    );
    database.server().demand_tls_and_passwords(&authority);
    let url = |tls: &str| {
        let login = database.url().replace(&format!("postgres:{}", Database::PASSWORD), "hosted:p%40ss%2Fword");
        format!("{login}?options=-csearch_path%3Dwebhooks{tls}")
    };
    let verified = url(&format!("&sslmode=verify-full&sslrootcert={}", authority.file().display()));

    let (required, plain) = (url("&sslmode=require"), url(""));
    let nodes = join_all([&verified, &required, &plain].map(|url| Node::start(url))).await;
    nodes[0].sees_even(3).await;
    let (app, endpoint) = nodes[0].own_customer(json!({})).await;
    endpoint.delivery(&nodes[1].view(&app).publish().await, SUCCESS).await;
    assert_eq!(database.query("SELECT count(*) FROM webhooks.message"), "1");

    let mut by_setting = Node::settings(&url("&sslmode=verify-full"));
    assert_mentions(&by_setting.refusal_to_start().await, "certificate");
    by_setting.set("ca-file", authority.file().display());
    by_setting.serve().await;

    assert_mentions(&Node::settings(&url("&sslmode=disable")).refusal_to_start().await, "encryption");
    let refusal = Node::settings(&verified.replace("p%40ss", "wrong-marker")).refusal_to_start().await;
    assert!(refusal.contains("password") && !refusal.contains("wrong-marker"), "{refusal}");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn pgbouncer_works_in_session_mode_and_is_refused_in_transaction_mode() {
    let database = Postgres::shared().database();
    let (session, transaction) =
        (Bouncer::start(&database, "session").await, Bouncer::start(&database, "transaction").await);
    assert_mentions(&Node::settings(&transaction.url).refusal_to_start().await, "session mode");

    let nodes = [Node::start(&session.url).await, Node::start(&session.url).await];
    nodes[0].sees_even(2).await;
    let (app, endpoint) = nodes[0].own_customer(json!({})).await;
    endpoint.delivery(&nodes[1].view(&app).publish().await, SUCCESS).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_lock_that_times_out_is_an_outage_and_not_a_refusal() {
    let database = Postgres::shared().database();
    let node = Node::start(&format!("{}?options=-clock_timeout%3D200ms", database.url())).await;
    let (app, endpoint) = node.operator.customer(json!({})).await;
    let holder = connect(&database).await;
    holder.batch_execute("BEGIN; LOCK TABLE message").await.unwrap();
    database.query(&format!("SELECT publish('{}', 'order.paid', '{{}}'::text)", app.id));
    for _ in 0..3 {
        app.api.post("/msg", message()).await.expect(503);
    }
    holder.batch_execute("COMMIT").await.unwrap();
    assert_eq!(endpoint.receiver.request(1).await.text(), "{}");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_silent_first_host_gives_way_to_the_second() {
    let (database, silent) = (Postgres::shared().database(), tokio::net::TcpSocket::new_v4().unwrap());
    silent.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let silent = silent.listen(0).unwrap();
    let address = silent.local_addr().unwrap();
    // With its queue full, the listener answers no further connection.
    let _queued = tokio::net::TcpStream::connect(address).await.unwrap();
    let (_, said) = Node::settings(&database.url().replace('@', &format!("@{address},"))).recado(&["doctor"]).await;
    assert_mentions(&said, "agrees with the database");
}

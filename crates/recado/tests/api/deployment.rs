//! `recado health`, on which the container's health check rests.

use crate::support::*;

#[tokio::test]
async fn the_health_command_passes_only_while_the_server_is_ready() {
    let database = Postgres::private();
    let storage = Storage::on_server(&database);
    let expect = async |code: i32, words: &str| {
        let (exited, said) = storage.recado(&["health"]).await;
        assert!(exited == code && said.contains(words), "{exited}: {said}");
    };
    expect(1, "no answer").await;
    let process = storage.spawn();
    process.logged("first-run").await;
    expect(0, r#""database":{"status":"ok"}"#).await;

    database.stop();
    eventually(async || storage.operator().api.get("/health").await.status, |&status| status == 503).await;
    expect(1, r#""database":{"status":"error"}"#).await;
}

//! Background tasks, and the backlogs that they work on.

use super::*;

/// A time before every message of a test.
const LONG_AGO: &str = "2020-01-01T00:00:00Z";

impl Operator {
    /// Waits for the task that `started` answers with to end, and returns it.
    pub async fn ended(&self, started: Answer) -> Value {
        let path = format!("/background-task/{}", id(&started.expect(202)));
        eventually(async || self.api.get(&path).await.expect(200), |task| task["status"] != "running").await
    }

    /// Returns the messages' ids, in order.
    pub async fn publish_many(&self, app: &Application, count: usize) -> Vec<String> {
        let messages = vec![merged(message(), json!({"app": app.id})); count];
        array(&self.api.post("/msg/batch", json!({"messages": messages})).await.expect(202)["data"])
            .iter()
            .map(id)
            .collect()
    }
}

impl Endpoint {
    /// `route` is `recover`, `replay-missing` or `bulk-replay`.
    pub async fn replay(&self, route: &str, fields: Value) -> Answer {
        self.api.post(&format!("/{route}"), merged(json!({"since": LONG_AGO}), fields)).await
    }

    /// Waits for `count` requests, and returns the message id of each so far.
    pub async fn received(&self, count: usize) -> Vec<String> {
        self.receiver.requests(count).await.iter().map(|request| request.header("webhook-id").into()).collect()
    }
}

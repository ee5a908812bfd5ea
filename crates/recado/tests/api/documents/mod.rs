//! `/documents/v1`, the processor's routes, and the `document` profile.

mod callbacks;
mod envelope;
mod example;
mod leases;
mod lifecycle;
mod retries;
mod uploads;
mod webhook;

use crate::support::*;

const MASTER_KEY: &str = "clave maestra de señal";

/// An application that sends documents, with its callback set.
struct Client {
    app: Application,
    /// `/documents/v1`, with a key that reads and writes documents.
    api: Api,
    receiver: Receiver,
}

struct Document {
    id: String,
    /// The document under `/documents/v1`.
    client: Api,
    /// The document under `/api/v1`.
    processor: Api,
}

impl Client {
    async fn join(operator: &Operator) -> Self {
        let (app, receiver) = (operator.application().await, Receiver::start().await);
        receiver.always(200);
        let api = Self::api_with(operator, &app, &["documents:read", "documents:write"]).await;
        api.put("/webhook", json!({"url": receiver.url(), "masterKey": MASTER_KEY})).await.response(200);
        Self { app, api, receiver }
    }

    async fn api_with(operator: &Operator, app: &Application, scopes: &[&str]) -> Api {
        operator.anonymous.at("/documents/v1").with_token(text(&app.key(scopes).await["key"]))
    }

    async fn upload(&self, content_type: &str, body: impl Into<Vec<u8>>) -> Answer {
        self.api.with("Content-Type", content_type).send("POST", "/documents", body.into()).await
    }

    /// Uploads a small file.
    async fn submit(&self) -> Document {
        self.accepted(self.upload("text/plain", "content").await)
    }

    #[track_caller]
    fn accepted(&self, upload: Answer) -> Document {
        self.document(text(&upload.response(202)["documentId"]))
    }

    fn document(&self, id: &str) -> Document {
        let (client, processor) = (format!("/documents/{id}"), format!("/document/{id}"));
        Document { id: id.into(), client: self.api.at(&client), processor: self.app.api.at(&processor) }
    }

    /// The status in each callback, once nothing more is on its way.
    async fn called_back(&self, t: &TestApp) -> Vec<String> {
        t.settle().await;
        self.receiver.requests(0).await.iter().map(|request| text(&request.json()["Status"]).into()).collect()
    }

    /// The callback's endpoint under `/api/v1`.
    async fn endpoint(&self) -> Api {
        self.app.api.at(&format!("/endpoint/{}", id(&self.api.get("/webhook").await.response(200))))
    }
}

impl Document {
    async fn report(&self, status: &str) -> Answer {
        self.processor.put("", json!({"status": status})).await
    }

    async fn read(&self) -> Value {
        self.client.get("").await.response(200)
    }

    async fn reaches(&self, status: &str) -> Value {
        eventually(async || self.read().await, |seen| seen["status"] == status).await
    }
}

trait Enveloped {
    /// Asserts the status and the whole envelope of a success, and returns its `response`.
    fn response(&self, status: u16) -> Value;
    /// Asserts the status and the whole envelope of an error whose message has these words.
    fn refusal(&self, status: u16, words: &str);
}

impl Enveloped for Answer {
    #[track_caller]
    fn response(&self, status: u16) -> Value {
        let response = self.expect(status)["response"].take();
        assert_envelope(self, json!({"response": response, "error": false, "errorDetail": null}));
        response
    }

    #[track_caller]
    fn refusal(&self, status: u16, words: &str) {
        let message = self.expect(status)["errorDetail"]["message"].take();
        assert_mentions(text(&message), words);
        let detail = json!({"code": status, "message": message, "stackTrace": null});
        assert_envelope(self, json!({"response": null, "error": true, "errorDetail": detail}));
    }
}

#[track_caller]
fn assert_envelope(answer: &Answer, outcome: Value) {
    let body = answer.json();
    let tracking_id: uuid::Uuid = text(&body["trackingId"]).parse().unwrap();
    let stamp = time(&body["timeStamp"]).strftime("%FT%TZ").to_string();
    assert_eq!(body, merged(outcome, json!({"apiVersion": "1.0", "trackingId": tracking_id, "timeStamp": stamp})));
    assert_eq!(answer.headers["content-type"], "application/json");
}

//! Builders for what an operator makes through `/api/v1`.

use super::*;

/// The type of the messages that tests publish unless they say otherwise.
pub const EVENT_TYPE: &str = "order.paid";
/// Changes under any parser that writes it back: unsorted keys, spaces, escapes, and numbers that no float holds.
pub const AWKWARD_PAYLOAD: &str =
    r#"{"z":1, "aa":"<b>&\u00f1😀\/", "nul":"\u0000",  "n":[1.10,1e-400,12345678901234567890123]}"#;
pub const DAY: i64 = 86_400;

// The numbers that `/api/v1` uses for a status.
pub const SUCCESS: i64 = 0;
pub const FAIL: i64 = 2;
pub const SENDING: i64 = 3;

pub struct Operator {
    /// The server's root, with no credential.
    pub anonymous: Api,
    /// `/api/v1`, with the admin token.
    pub api: Api,
}

pub struct Application {
    pub id: String,
    /// `/api/v1/app/{id}`
    pub api: Api,
}

/// An endpoint, and the receiver behind it.
pub struct Endpoint {
    pub id: String,
    /// `/api/v1/app/{app}/endpoint/{id}`
    pub api: Api,
    pub receiver: Receiver,
    /// The answer to its creation.
    pub created: Value,
    app: Api,
}

impl Operator {
    pub fn at(address: &str) -> Self {
        let anonymous = Api::new(format!("http://{address}"));
        Self { api: anonymous.at("/api/v1").with_token(ADMIN_TOKEN), anonymous }
    }

    pub async fn application(&self) -> Application {
        let id = id(&self.api.post("/app", json!({"name": "Customer"})).await.expect(201));
        Application { api: self.api.at(&format!("/app/{id}")), id }
    }

    /// A new application with one endpoint, which has these `fields`.
    pub async fn customer(&self, fields: Value) -> (Application, Endpoint) {
        let app = self.application().await;
        let endpoint = app.endpoint(fields).await;
        (app, endpoint)
    }

    /// `/api/v1`, with a new operator key that has this scope.
    pub async fn with_scope(&self, scope: &str) -> Api {
        let key = self.api.post("/key", json!({"name": "Backend", "scopes": [scope]})).await.expect(201);
        self.api.with_token(text(&key["key"]))
    }

    /// A new portal token for `app`. `fields` are the request.
    pub async fn portal_token(&self, app: &Application, fields: Value) -> String {
        text(&self.api.post(&format!("/auth/app-portal-access/{}", app.id), fields).await.expect(200)["token"]).into()
    }

    pub async fn event_type(&self, name: &str) {
        let answer = self.api.put(&format!("/event-type/{name}"), json!({"description": "For a test"})).await;
        assert!(matches!(answer.status, 200 | 201), "{answer:?}");
    }

    /// Waits for a message of another application to make the whole round trip. What was due before it has been
    /// sent by then, so a test can assert that something did not happen without sleeping.
    pub async fn settle(&self) {
        let (app, endpoint) = self.customer(json!({})).await;
        app.publish().await;
        endpoint.attempts(1).await;
    }
}

impl Application {
    /// An endpoint with a receiver of its own. `fields` add to the request.
    pub async fn endpoint(&self, fields: Value) -> Endpoint {
        self.endpoint_at(Receiver::start().await, fields).await
    }

    pub async fn endpoint_at(&self, receiver: Receiver, fields: Value) -> Endpoint {
        let created = self.api.post("/endpoint", merged(json!({"url": receiver.url()}), fields)).await.expect(201);
        let id = id(&created);
        Endpoint { api: self.api.at(&format!("/endpoint/{id}")), id, receiver, created, app: self.api.clone() }
    }

    /// Returns the message's id.
    pub async fn publish(&self) -> String {
        self.publish_with(json!({})).await
    }

    pub async fn publish_with(&self, fields: Value) -> String {
        id(&self.api.post("/msg", merged(message(), fields)).await.expect(202))
    }

    /// Publishes exactly these bytes as the payload.
    pub async fn publish_text(&self, payload: &str) -> String {
        let body = format!(r#"{{"eventType":"{EVENT_TYPE}","payload":{payload}}}"#);
        id(&self.api.send("POST", "/msg", body).await.expect(202))
    }

    /// The answer to making a key with these scopes.
    pub async fn key(&self, scopes: &[&str]) -> Value {
        self.api.post("/key", json!({"name": "Backend", "scopes": scopes})).await.expect(201)
    }
}

impl Endpoint {
    pub async fn secret(&self) -> String {
        text(&self.api.get("/secret").await.expect(200)["key"]).into()
    }

    pub async fn change(&self, fields: Value) -> Value {
        self.api.patch("", fields).await.expect(200)
    }

    pub async fn resend(&self, message: &str) -> Answer {
        self.app.send("POST", &format!("/msg/{message}/endpoint/{}/resend", self.id), "").await
    }

    /// Waits until `count` attempts are on record, and returns all, oldest first.
    pub async fn attempts(&self, count: usize) -> Vec<Value> {
        let path = format!("/attempt/endpoint/{}?limit=250", self.id);
        let attempts = eventually(async || listed(&self.app, &path).await, |attempts| attempts.len() >= count).await;
        attempts.into_iter().rev().collect()
    }

    /// Waits for the attempt with this number, counting from one.
    pub async fn attempt(&self, number: usize) -> Value {
        self.attempts(number).await.swap_remove(number - 1)
    }

    /// Waits until the delivery of `message` has this status, and returns it.
    pub async fn delivery(&self, message: &str, status: i64) -> Value {
        let find = async || listed(&self.api, "/msg").await.into_iter().find(|item| item["id"] == message);
        eventually(async || find().await.unwrap_or_default(), |delivery| delivery["status"] == status).await
    }

    /// Waits until `message` has had `attempts` attempts, and returns when its next is due.
    pub async fn next_attempt(&self, message: &str, attempts: usize) -> Timestamp {
        self.attempts(attempts).await;
        time(&self.delivery(message, SENDING).await["nextAttempt"])
    }
}

/// The smallest valid body of a publish.
pub fn message() -> Value {
    json!({"eventType": EVENT_TYPE, "payload": {"total": 1180}})
}

/// One page of an `/api/v1` list.
pub async fn listed(api: &Api, path: &str) -> Vec<Value> {
    array(&api.get(path).await.expect(200)["data"]).to_vec()
}

pub async fn listed_ids(api: &Api, path: &str) -> Vec<String> {
    listed(api, path).await.iter().map(id).collect()
}

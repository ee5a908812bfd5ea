//! Records at rest, which only have to read back.

use super::*;

impl Filling<'_> {
    pub async fn add_records(&mut self) {
        let schemas = json!({"1": {"type": "object", "examples": [{"total": 1}]}});
        let event_type = json!({"name": "order.shipped", "description": "On its way", "schemas": schemas});
        self.operator.api.post("/event-type", event_type).await.expect(201);
        self.note_all("/event-type/order.shipped", &[""]).await;
        self.add_history().await;
        self.add_credentials().await;
        self.add_documents().await;
        // SQLite sorts messages into their index only once some two thousand have come.
        if self.storage.database.is_none() {
            let app = self.operator.application().await;
            join_all([700; 3].map(|count| self.operator.publish_many(&app, count))).await;
        }
    }

    async fn add_history(&mut self) {
        let settings = json!({"uid": "main", "retrySchedule": [], "filter": "true", "metadata": {"team": "año"}});
        let (app, endpoint) = self.operator.customer(settings).await;
        app.api.post("/endpoint", json!({"feed": true, "uid": "inbox"})).await.expect(201);
        endpoint.receiver.next([Reply::status(500).body("no"), Reply::status(200).body("yes")]);
        let failed = app.publish_text(AWKWARD_PAYLOAD).await;
        endpoint.delivery(&failed, FAIL).await;

        let fields = json!({"eventId": "order-1", "channels": ["eu"], "tags": ["rush"], "payloadRetentionPeriod": 5});
        let mut publish = Read::get(format!("/api/v1/app/{}/msg", app.id), ("Idempotency-Key", "once"));
        publish.headers.insert("Authorization".into(), format!("Bearer {ADMIN_TOKEN}"));
        self.note(Read { method: "POST".into(), body: merged(message(), fields).to_string(), status: 202, ..publish })
            .await;
        app.api.put("/resource/order/1", json!({"state": "open", "data": {"total": 1.10}})).await.expect(200);
        endpoint.attempts(3).await;
        let task = self.operator.ended(endpoint.replay("replay-missing", json!({})).await).await;

        let paths = ["", "/endpoint", "/msg", "/msg/order-1", "/resource/order/1", "/attempt/endpoint/main"];
        self.note_all(&format!("/app/{}", app.id), &paths).await;
        self.note_all(&format!("/app/{}/endpoint", app.id), &["/main/secret", "/main/msg", "/inbox/feed"]).await;
        self.note_all("", &[&format!("/background-task/{}", id(&task)), &format!("/audit?app={}", app.id)]).await;
    }

    /// Of callers, and of endpoints that are owed nothing.
    async fn add_credentials(&mut self) {
        let (authority, app) = (Authority::generate(), self.operator.application().await);
        let guarded = app.endpoint_at(Receiver::start_mutual_tls(&authority).await, json!({"uid": "guarded"})).await;
        let (certificate, key) = authority.client_certificate();
        let pair = json!({"certificate": certificate, "privateKey": key});
        guarded.api.put("/client-certificate", pair).await.expect(204);
        guarded.api.post("/secret/rotate", json!({"key": format!("whsk_{ENCRYPTION_KEY}")})).await.expect(200);
        self.note_all(&format!("/app/{}/endpoint/guarded", app.id), &["/client-certificate", "/secret"]).await;

        let alerts = json!({"url": guarded.receiver.url(), "uid": "alerts", "disabled": true});
        self.operator.api.post("/operational-webhook/endpoint", alerts).await.expect(201);
        self.note_all("/operational-webhook/endpoint/alerts", &["", "/secret"]).await;

        let key = self.operator.api.post("/key", json!({"name": "Reports", "scopes": ["read"]})).await.expect(201);
        for token in [text(&key["key"]), &self.operator.portal_token(&app, json!({"readOnly": true})).await] {
            self.note(Read::get(format!("/api/v1/app/{}", app.id), ("Authorization", &format!("Bearer {token}"))))
                .await;
        }
    }

    async fn add_documents(&mut self) {
        let app = self.operator.application().await;
        let bearer = format!("Bearer {}", text(&app.key(&["documents:read", "documents:write"]).await["key"]));
        let client = self.operator.anonymous.with("Authorization", &bearer).with("Content-Type", "text/plain");
        let upload = async || client.send("POST", "/documents/v1/documents", "an upload").await.expect(202);
        let [done, waiting] = [upload().await, upload().await].map(|it| text(&it["response"]["documentId"]).to_owned());
        let processor = app.api.at(&format!("/document/{done}"));
        processor.with("Content-Type", "text/plain").send("PUT", "/result", "a result").await.expect(200);
        processor.put("", json!({"status": "Completed"})).await.expect(200);

        self.note(Read::get("/documents/v1/documents", ("Authorization", &bearer))).await;
        let result = Read::get(format!("/documents/v1/documents/{done}/result"), ("Authorization", &bearer));
        self.note(Read { answer: "a result".into(), ..result }).await;
        let content = format!("/api/v1/app/{}/document/{waiting}/content", app.id);
        let content = Read::get(content, ("Authorization", &format!("Bearer {ADMIN_TOKEN}")));
        self.note(Read { answer: "an upload".into(), ..content }).await;
    }
}

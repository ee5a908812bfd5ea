//! Work that is pending when the data is saved.

use super::*;

/// How long retries, scheduled messages and timers wait.
pub const WAIT: SignedDuration = SignedDuration::from_hours(1);
const MASTER_KEY: &str = "the master key of stored data";

impl Filling<'_> {
    /// Notes that an endpoint of the standard profile is owed these bodies.
    async fn owe(&mut self, endpoint: Endpoint, bodies: &[&str]) -> &mut Owed {
        let secret = endpoint.secret().await;
        self.owe_in("standard", endpoint.receiver, &secret, bodies)
    }

    fn owe_in(&mut self, profile: &str, receiver: Receiver, secret: &str, bodies: &[&str]) -> &mut Owed {
        let (host, secrets) = (self.receivers.push_mut(receiver).address().to_string(), vec![secret.into()]);
        let bodies = bodies.iter().map(|&body| body.into()).collect();
        self.inventory.owed.push_mut(Owed { host, profile: profile.into(), secrets, bodies, ..Owed::default() })
    }

    pub async fn add_waiting_work(&mut self) {
        let retrying = json!({"retrySchedule": [WAIT.as_secs()]});
        self.add_retries(&retrying).await;
        self.add_a_paused_line().await;
        self.add_a_fiscal_event(&retrying).await;

        let (app, endpoint) = self.operator.customer(json!({})).await;
        let raw = json!({"rawPayload": "<scheduled/>", "headers": {"content-type": "text/xml"}});
        app.publish_with(json!({"payload": {}, "deliverAt": Timestamp::now() + WAIT, "transformationsParams": raw}))
            .await;
        self.owe(endpoint, &["<scheduled/>"]).await.headers.insert("content-type".into(), "text/xml".into());

        let callback = app.endpoint(json!({"profile": "document", "secret": MASTER_KEY})).await;
        let expiring = json!({"status": "Processing", "expiresAt": Timestamp::now() + WAIT});
        app.api.put(&format!("/document/{}", uuid::Uuid::new_v4()), expiring).await.expect(200);
        self.owe_in("document", callback.receiver, MASTER_KEY, &[r#""Status":"Deleted""#]);
    }

    async fn add_retries(&mut self, retrying: &Value) {
        let (app, endpoint) = self.operator.customer(retrying.clone()).await;
        let old_secret = endpoint.secret().await;
        endpoint.api.put("/headers", json!({"headers": {"x-api-key": "kept"}})).await.expect(204);
        endpoint.api.post("/secret/rotate", json!({})).await.expect(200);
        endpoint.receiver.always(500);
        let message = app.publish_text(AWKWARD_PAYLOAD).await;
        endpoint.next_attempt(&message, 1).await;
        self.note_all(&format!("/app/{}/msg/{message}", app.id), &["/endpoint"]).await;
        let owed = self.owe(endpoint, &[AWKWARD_PAYLOAD]).await;
        owed.secrets.push(old_secret);
        owed.headers.extend([("x-api-key".into(), "kept".into()), ("webhook-id".into(), message)]);

        // An attempt that times out marks its endpoint as slow.
        let (app, slow) = self.operator.customer(merged(json!({"timeoutSeconds": 3}), retrying.clone())).await;
        slow.receiver.always(Reply::hang());
        slow.next_attempt(&app.publish_text(r#"{"timed out":1}"#).await, 1).await;
        self.owe(slow, &["timed out"]).await;
    }

    async fn add_a_paused_line(&mut self) {
        let (app, endpoint) = self.operator.customer(json!({"paused": true, "ordered": true})).await;
        let token_url = self.receivers.push_mut(Receiver::start().await).url();
        let client = json!({"tokenUrl": token_url, "clientId": "recado", "clientSecret": "kept"});
        endpoint.api.put("/oauth", client).await.expect(204);
        let line = ["first", "second", "third"];
        for place in line {
            app.publish_with(json!({"payload": {"place": place}, "orderingKey": "order-1"})).await;
        }
        let path = format!("/app/{}/endpoint/{}", app.id, endpoint.id);
        let owed = self.owe(endpoint, &line).await;
        owed.paused = Some(path);
        owed.headers.insert("authorization".into(), "Bearer issued".into());
    }

    async fn add_a_fiscal_event(&mut self, retrying: &Value) {
        let partner = self.operator.partner().await;
        partner.fiscal_account().await;
        let webhook = partner.webhook_with(json!({})).await;
        partner.app.api.patch(&format!("/endpoint/{}", webhook.id), retrying.clone()).await.expect(200);
        webhook.receiver.always(500);
        let account = partner.app.api.at(&format!("/fiscal-account/{FISCAL_ACCOUNT}"));
        let fact = json!({"fact": "document", "environment": "ecf", "occurredAt": Timestamp::now(), "id": "inv-1"});
        let fact = merged(fact, json!({"status": "accepted", "encf": "E310000000001", "printing": {}}));
        let event = id(&account.post("/fact", fact).await.expect(202)["events"][0]);
        account.send("PUT", "/document/inv-1/pdf?environment=ecf", "%PDF-kept").await.expect(204);
        let delivery = webhook.delivery_of(&event).await;
        delivery.reaches("pending", 1).await;

        let key = partner.app.key(&["webhooks:read", "documents:read"]).await;
        let read = |path: &str| Read::get(format!("/partner/v1{path}"), ("X-PARTNER-KEY", text(&key["key"])));
        let documents = format!("/fiscal-accounts/{FISCAL_ACCOUNT}/documents");
        for path in ["/fiscal-accounts", "/webhook-endpoints", &format!("/webhook-deliveries/{}", delivery.id)] {
            self.note(read(path)).await;
        }
        let body = json!({"environment": "ecf", "ids": ["inv-1"]}).to_string();
        self.note(Read { method: "POST".into(), body, ..read(&format!("{documents}/status/batch")) }).await;
        self.note(Read { answer: "%PDF-kept".into(), ..read(&format!("{documents}/inv-1/pdf?environment=ecf")) }).await;
        self.owe_in("partner", webhook.receiver, &webhook.secret, &[r#""id":"inv-1""#]);
    }

    /// Kills the server in the middle of an attempt and of a task.
    pub async fn add_work_under_way(&mut self, server: &mut Process) {
        let storage = self.storage;
        // A task's step and a notice's end are over in a moment, so triggers keep both from being stored.
        let (hold, let_go) = match storage.database {
            Some(_) => (
                "CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
                 CREATE TRIGGER hold BEFORE UPDATE ON task FOR EACH ROW EXECUTE FUNCTION hold();
                 CREATE TRIGGER hold BEFORE DELETE ON notice FOR EACH ROW EXECUTE FUNCTION hold()",
                "DROP FUNCTION hold CASCADE",
            ),
            None => ("CREATE TRIGGER hold BEFORE UPDATE ON task BEGIN SELECT RAISE(IGNORE); END", "DROP TRIGGER hold"),
        };
        storage.execute(hold);
        let app = self.operator.application().await;
        app.publish_text(r#"{"replayed":1}"#).await;
        let late = app.endpoint(json!({})).await;
        late.replay("replay-missing", json!({})).await.expect(202);
        self.owe(late, &["replayed"]).await;

        let (app, hanging) = self.operator.customer(json!({"timeoutSeconds": 120})).await;
        hanging.receiver.always(Reply::hang());
        app.publish_text(r#"{"cut short":1}"#).await;
        self.owe(hanging, &["cut short"]).await;
        let (shop, endpoint) = self.operator.customer(json!({})).await;
        let secret = endpoint.secret().await;

        let mut awaited = vec!["pending WHERE running", "rollup"];
        if let Some(database) = &storage.database {
            database.query("SELECT publish('nobody', 'order.paid', '{}')");
            awaited.push("outbox WHERE problem IS NOT NULL");
        }
        for rows in awaited {
            eventually(async || storage.count(rows), |&count| count > 0).await;
        }
        server.kill().await;
        storage.execute(let_go);
        assert_eq!(storage.count("task WHERE running"), 1);
        if let Some(database) = &storage.database {
            database.query(&format!(r#"SELECT publish('{}', 'order.paid', '{{"from the outbox":1}}')"#, shop.id));
            self.owe_in("standard", endpoint.receiver, &secret, &["from the outbox"]);
        }
    }
}

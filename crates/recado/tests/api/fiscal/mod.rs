//! From a backend's fact to a partner's receiver, and the queries beside it.

mod events;
mod input;
mod queries;
mod timers;
mod versions;

use crate::support::*;

/// A partner's client, with an endpoint that gets the thirteen types.
struct Account {
    partner: Partner,
    webhook: Webhook,
    /// The account under `/api/v1`.
    api: Api,
    /// The account under `/partner/v1`, with a key that has `documents:read`.
    queries: Api,
    reading_key: String,
    clock: recado::Clock,
}

impl Account {
    async fn open(t: &TestApp) -> Self {
        let partner = t.partner().await;
        let api = partner.app.api.at(&format!("/fiscal-account/{FISCAL_ACCOUNT}"));
        api.put("", json!({"externalTenantId": "t-1", "rnc": "131000002"})).await.expect(201);
        let reading_key: String = text(&partner.app.key(&["documents:read"]).await["key"]).into();
        let queries = t.as_partner(&reading_key).at(&format!("/fiscal-accounts/{FISCAL_ACCOUNT}"));
        Self {
            webhook: partner.webhook_with(json!({})).await,
            partner,
            api,
            queries,
            reading_key,
            clock: t.clock.clone(),
        }
    }

    /// The fact, in `ecf` and just now unless it says otherwise.
    fn dated(&self, fact: Value) -> Value {
        merged(json!({"environment": "ecf", "occurredAt": self.clock.now()}), fact)
    }

    async fn post(&self, fact: Value) -> Answer {
        self.api.post("/fact", self.dated(fact)).await
    }

    /// Reports a fact, and returns the payloads that the receiver gets for it.
    async fn report(&self, fact: Value) -> Vec<Value> {
        let mut payloads = Vec::new();
        for event in array(&self.post(fact).await.expect(202)["events"]) {
            let payload = self.received("Zarela-Event-Id", text(&event["id"])).await;
            assert_fields(&payload, event.clone());
            payloads.push(payload);
        }
        payloads
    }

    /// Reports a fact that must publish one event.
    async fn event(&self, fact: Value) -> Value {
        let [event] = self.report(fact).await.try_into().unwrap();
        event
    }

    async fn no_event(&self, fact: Value) {
        assert_eq!(self.post(fact).await.expect(202), json!({"events": []}));
    }

    /// Waits for the first event of a type that a timer publishes.
    async fn awaited(&self, event_type: &str) -> Value {
        self.received("Zarela-Event-Type", event_type).await
    }

    async fn received(&self, header: &str, value: &str) -> Value {
        let wanted = |request: &Request| request.header(header) == value;
        let requests = self.webhook.receiver.until(value, |requests| requests.iter().any(wanted)).await;
        let request = requests.into_iter().find(wanted).unwrap();
        assert_signed_by(&request, &[&self.webhook.secret]);
        let headers = json!({"id": request.header("Zarela-Event-Id"), "type": request.header("Zarela-Event-Type")});
        assert_fields(&request.json(), headers);
        request.json()
    }

    /// How many events of this type have been published.
    async fn count(&self, event_type: &str) -> usize {
        listed(&self.partner.app.api, &format!("/msg?limit=250&event_types={event_type}")).await.len()
    }

    /// A document as the batch query shows it.
    async fn status(&self, id: &str) -> Value {
        let answer = self.queries.post("/documents/status/batch", json!({"environment": "ecf", "ids": [id]})).await;
        answer.expect(200)["items"][0].take()
    }
}

/// A server that can make a `pdfUrl`.
async fn with_public_url(mut storage: Storage) -> TestApp {
    storage.set("public-url", format!("http://{}/", storage.settings["listen"]));
    TestApp::on(storage).await
}

fn document(status: &str, more: Value) -> Value {
    merged(json!({"fact": "document", "id": "d1", "status": status}), more)
}

fn terms() -> Value {
    json!({"encf": "E310000000001", "issueDate": "2026-02-03", "totalAmount": "1180.00", "buyerRnc": "101000007"})
}

fn approval(more: Value) -> Value {
    merged(merged(json!({"fact": "commercial_approval", "issuerRnc": "131000002", "state": "accepted"}), terms()), more)
}

fn inbound(id: &str, issued: &str) -> Value {
    json!({"fact": "inbound_document", "id": id, "issuerRnc": "101000007", "issuerName": "Peña SRL", "issueDate": issued})
}

fn certificate(id: &str, not_after: Timestamp) -> Value {
    json!({"fact": "certificate", "id": id, "notAfter": not_after})
}

fn in_days(t: &TestApp, days: i64) -> Timestamp {
    t.clock.now() + SignedDuration::from_secs(days * DAY)
}

/// An event's type, its resource's kind, id and state, and its version.
fn brief(event: &Value) -> String {
    let [kind, id, state] = ["kind", "id", "state"].map(|field| text(&event["resource"][field]));
    format!("{} {kind} {id} {state} {}", text(&event["type"]), event["stateVersion"])
}

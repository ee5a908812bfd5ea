//! Builders for what a partner makes through `/partner/v1`.

use super::*;

pub const FISCAL_ACCOUNT: &str = "7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f";

pub struct Partner {
    pub app: Application,
    /// `/partner/v1`, with a key that has `webhooks:manage`.
    pub api: Api,
    pub key_id: String,
}

/// A partner's endpoint, and the receiver behind it.
pub struct Webhook {
    pub id: String,
    pub secret: String,
    /// `/partner/v1/webhook-endpoints/{id}`
    pub api: Api,
    pub receiver: Receiver,
    partner: Api,
}

pub struct Delivery {
    pub id: String,
    pub event_id: String,
    /// `/partner/v1/webhook-deliveries/{id}`
    pub api: Api,
}

impl Operator {
    pub async fn partner(&self) -> Partner {
        self.event_type(EVENT_TYPE).await;
        let app = self.application().await;
        let key = app.key(&["webhooks:manage"]).await;
        Partner { api: self.as_partner(text(&key["key"])), key_id: id(&key), app }
    }

    /// A new partner with one endpoint.
    pub async fn integrated_partner(&self) -> (Partner, Webhook) {
        let partner = self.partner().await;
        let webhook = partner.webhook().await;
        (partner, webhook)
    }

    pub fn as_partner(&self, key: &str) -> Api {
        self.anonymous.at("/partner/v1").with("X-PARTNER-KEY", key)
    }
}

impl Partner {
    /// An endpoint for [`EVENT_TYPE`].
    pub async fn webhook(&self) -> Webhook {
        self.webhook_with(json!({"eventTypes": [EVENT_TYPE]})).await
    }

    pub async fn webhook_with(&self, fields: Value) -> Webhook {
        let receiver = Receiver::start().await;
        let created = self.register(&receiver.url(), fields).await.expect(201);
        let (id, secret) = (id(&created), text(&created["signingSecret"]).into());
        Webhook {
            api: self.api.at(&format!("/webhook-endpoints/{id}")),
            id,
            secret,
            receiver,
            partner: self.api.clone(),
        }
    }

    pub async fn register(&self, url: &str, fields: Value) -> Answer {
        self.api.post("/webhook-endpoints", merged(json!({"name": "ERP producción", "url": url}), fields)).await
    }

    /// Registers [`FISCAL_ACCOUNT`].
    pub async fn fiscal_account(&self) {
        let path = format!("/fiscal-account/{FISCAL_ACCOUNT}");
        assert!(matches!(self.app.api.put(&path, json!({"externalTenantId": "t-1"})).await.status, 200 | 201));
    }

    /// Publishes a message, and returns its delivery to `webhook`.
    pub async fn publish(&self, webhook: &Webhook) -> Delivery {
        webhook.delivery_of(&self.app.publish().await).await
    }

    /// Publishes a message that `webhook` refuses, and waits for its delivery to fail.
    pub async fn failed_delivery(&self, webhook: &Webhook) -> Delivery {
        webhook.receiver.next([400]);
        let delivery = self.publish(webhook).await;
        delivery.reaches("failed", 1).await;
        delivery
    }

    /// One page of deliveries.
    pub async fn deliveries(&self, query: &str) -> Vec<Value> {
        items(&self.api, &format!("/webhook-deliveries?{query}")).await
    }
}

impl Webhook {
    pub async fn change(&self, fields: Value) -> Value {
        self.api.patch("", fields).await.expect(200)
    }

    pub async fn set_status(&self, status: &str) {
        assert_eq!(self.change(json!({"status": status})).await["status"], status);
    }

    pub async fn rotate(&self, overlap_seconds: i64) -> Answer {
        self.api.post("/rotate-secret", json!({"overlapSeconds": overlap_seconds})).await
    }

    /// Rotates, and returns the new secret.
    pub async fn new_secret(&self, overlap_seconds: i64) -> String {
        text(&self.rotate(overlap_seconds).await.expect(200)["signingSecret"]).into()
    }

    /// Asks for a test event about [`FISCAL_ACCOUNT`]. `fields` add to the request.
    pub async fn test(&self, fields: Value) -> Answer {
        self.api
            .post("/test", merged(json!({"fiscalAccountId": FISCAL_ACCOUNT, "environment": "certecf"}), fields))
            .await
    }

    /// Needs no waiting, because a delivery is stored before its publish is answered.
    pub async fn delivery_of(&self, event_id: &str) -> Delivery {
        let deliveries = items(&self.partner, &format!("/webhook-deliveries?endpointId={}", self.id)).await;
        let delivery = deliveries.iter().find(|delivery| delivery["eventId"] == event_id).expect("a delivery");
        let id = id(delivery);
        Delivery { api: self.partner.at(&format!("/webhook-deliveries/{id}")), id, event_id: event_id.into() }
    }
}

impl Delivery {
    pub async fn read(&self) -> Value {
        self.api.get("").await.expect(200)
    }

    /// Waits until it has this status after exactly so many attempts.
    pub async fn reaches(&self, status: &str, attempts: usize) -> Value {
        eventually(async || self.read().await, |seen| seen["status"] == status && seen["attempts"] == attempts).await
    }

    pub async fn is_running(&self) {
        eventually(async || self.read().await, |seen| seen["status"] == "running").await;
    }

    /// Waits out the retry that follows each of these attempts.
    pub async fn retry_after(&self, t: &TestApp, attempts: std::ops::RangeInclusive<usize>) {
        for attempt in attempts {
            t.advance_to(time(&self.reaches("pending", attempt).await["nextAttemptAt"]));
        }
    }

    pub async fn replay(&self) -> Answer {
        self.api.send("POST", "/replay", "").await
    }
}

/// One page of a `/partner/v1` list.
pub async fn items(api: &Api, path: &str) -> Vec<Value> {
    array(&api.get(path).await.expect(200)["items"]).to_vec()
}

/// The `t` of `Zarela-Signature`.
pub fn signed_at(request: &Request) -> i64 {
    let first = request.header("Zarela-Signature").split(',').next().unwrap();
    first.strip_prefix("t=").unwrap().parse().unwrap()
}

/// Asserts that exactly these secrets signed, in any order.
#[track_caller]
pub fn assert_signed_by(request: &Request, secrets: &[&str]) {
    let expected = request.partner_signature(signed_at(request), secrets);
    assert_eq!(sorted(request.header("Zarela-Signature").split(',')), sorted(expected.split(',')));
}

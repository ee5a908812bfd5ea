//! The body of a fiscal event.

use super::{account::Account, catalogue::TEST_EVENT, formats::Environment};
use crate::id::MessageId;
use jiff::Timestamp;
use serde::Serialize;
use serde_json::Value;
use uuid::Uuid;

pub const SCHEMA_VERSION: &str = "partner.webhook.v1";

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Payload<'a, R> {
    pub schema_version: &'static str,
    pub id: MessageId,
    pub r#type: &'static str,
    pub created_at: String,
    pub external_tenant_id: &'a str,
    pub fiscal_account_id: Uuid,
    pub environment: Environment,
    pub state_version: i64,
    pub correlation_id: Option<&'a str>,
    pub resource: R,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub data: Option<Value>,
}

/// What every `resource` has.
#[derive(Serialize)]
pub struct Identity<'a> {
    pub kind: &'a str,
    pub id: &'a str,
    pub state: &'a str,
}

impl<'a, R: Serialize> Payload<'a, R> {
    /// The first event about `resource`, with no correlation id and no data.
    pub fn new(
        id: MessageId,
        r#type: &'static str,
        now: Timestamp,
        account: &'a Account,
        environment: Environment,
        resource: R,
    ) -> Self {
        Self {
            schema_version: SCHEMA_VERSION,
            id,
            r#type,
            created_at: format!("{now:.3}"),
            external_tenant_id: &account.external_tenant_id,
            fiscal_account_id: account.id,
            environment,
            state_version: 1,
            correlation_id: None,
            resource,
            data: None,
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a payload has only string keys")
    }
}

/// A `webhook.test` event. Each is about a resource of its own, so that no receiver takes it for a late one.
pub fn test_payload(id: MessageId, now: Timestamp, account: &Account, environment: Environment) -> Vec<u8> {
    let resource = Identity { kind: "webhook", id: &id.to_string(), state: "test" };
    Payload::new(id, TEST_EVENT, now, account, environment, resource).bytes()
}

//! The record of who changed what. It is stored as JSON, and never holds a secret.

use crate::id::{AppId, AuditId, KeyId, PersonId, TokenId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Actor {
    /// Whoever holds the admin token.
    Operator,
    #[serde(rename = "operator_key")]
    OperatorKey { id: KeyId, name: String },
    /// A customer, with a portal token.
    #[serde(rename_all = "camelCase")]
    Portal { id: TokenId, session_id: Option<String> },
    /// A customer, with an application key.
    Key { id: KeyId, name: String },
    /// Someone signed in to the dashboard.
    Person { id: PersonId, email: String },
    /// Recado itself.
    System,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::VariantArray)]
pub enum Action {
    #[serde(rename = "application.created")]
    ApplicationCreated,
    #[serde(rename = "application.updated")]
    ApplicationUpdated,
    #[serde(rename = "application.deleted")]
    ApplicationDeleted,
    #[serde(rename = "event_type.saved")]
    EventTypeSaved,
    #[serde(rename = "endpoint.created")]
    EndpointCreated,
    #[serde(rename = "endpoint.updated")]
    EndpointUpdated,
    #[serde(rename = "endpoint.headers_updated")]
    HeadersUpdated,
    #[serde(rename = "endpoint.secret_rotated")]
    SecretRotated,
    #[serde(rename = "endpoint.deleted")]
    EndpointDeleted,
    #[serde(rename = "invitation.sent")]
    InvitationSent,
    #[serde(rename = "invitation.revoked")]
    InvitationRevoked,
    #[serde(rename = "invitation.accepted")]
    InvitationAccepted,
    #[serde(rename = "member.role_changed")]
    RoleChanged,
    #[serde(rename = "member.removed")]
    MemberRemoved,
    #[serde(rename = "person.made_operator")]
    OperatorAdded,
    #[serde(rename = "person.verified")]
    AddressVerified,
    #[serde(rename = "person.link_issued")]
    LinkIssued,
    #[serde(rename = "person.password_changed")]
    PasswordChanged,
    #[serde(rename = "person.deleted")]
    PersonDeleted,
    #[serde(rename = "key.created")]
    KeyCreated,
    #[serde(rename = "key.revoked")]
    KeyRevoked,
    #[serde(rename = "message.payload_expunged")]
    PayloadExpunged,
    #[serde(rename = "attempt.response_expunged")]
    ResponseExpunged,
    #[serde(rename = "operator_key.created")]
    OperatorKeyCreated,
    #[serde(rename = "operator_key.revoked")]
    OperatorKeyRevoked,
    #[serde(rename = "portal_token.created")]
    PortalTokenCreated,
    #[serde(rename = "portal_token.expired")]
    PortalTokensExpired,
    #[serde(rename = "delivery.replayed")]
    DeliveryReplayed,
    #[serde(rename = "endpoint.replayed")]
    EndpointReplayed,
    #[serde(rename = "endpoint.credentials_updated")]
    CredentialsUpdated,
    #[serde(rename = "application.payloads_expunged")]
    PayloadsExpunged,
    #[serde(rename = "message.broadcast")]
    MessageBroadcast,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    pub id: AuditId,
    /// `None` for a change to the installation as a whole.
    pub app_id: Option<AppId>,
    pub actor: Actor,
    pub action: Action,
    /// The id of what was changed.
    pub subject: String,
    pub detail: Value,
}

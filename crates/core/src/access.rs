//! Application keys, operator keys, and what they may do.

use crate::{
    id::{AppId, KeyId},
    input::{self, Invalid},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray, JsonSchema,
)]
#[schemars(rename = "ApplicationScope")]
pub enum Scope {
    #[serde(rename = "webhooks:manage")]
    #[strum(to_string = "webhooks:manage")]
    WebhooksManage,
    #[serde(rename = "webhooks:read")]
    #[strum(to_string = "webhooks:read")]
    WebhooksRead,
    #[serde(rename = "documents:read")]
    #[strum(to_string = "documents:read")]
    DocumentsRead,
    #[serde(rename = "documents:write")]
    #[strum(to_string = "documents:write")]
    DocumentsWrite,
}

/// A key as it is stored: everything but its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AppKey {
    pub id: KeyId,
    pub app: AppId,
    pub name: String,
    pub scopes: Vec<Scope>,
}

impl AppKey {
    /// Managing webhooks includes reading them. Writing documents does not, so that a key can be upload-only.
    pub fn allows(&self, scope: Scope) -> bool {
        self.scopes.contains(&scope) || (scope == Scope::WebhooksRead && self.scopes.contains(&Scope::WebhooksManage))
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum OperatorScope {
    /// Publish messages, and report state and facts.
    Publish,
    /// Read everything but secrets.
    Read,
    /// Read the metrics.
    Metrics,
    /// All that the admin token may do.
    Admin,
}

/// An operator key as it is stored: everything but its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OperatorKey {
    pub id: KeyId,
    pub name: String,
    pub scopes: Vec<OperatorScope>,
}

impl OperatorKey {
    pub fn allows(&self, scope: OperatorScope) -> bool {
        self.scopes.contains(&scope) || self.scopes.contains(&OperatorScope::Admin)
    }
}

/// Checks a new key of either kind.
pub fn check_key<S>(name: &str, scopes: &[S]) -> Result<(), Invalid> {
    input::label("name", name)?;
    if scopes.is_empty() { Err(Invalid::new("scopes", "must name at least one scope")) } else { Ok(()) }
}

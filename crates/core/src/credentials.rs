//! What an endpoint shows a receiver that will not take just any request. All of it is encrypted at rest.

use crate::input::{self, Invalid};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The client credentials grant of OAuth 2.0.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct OAuth {
    pub token_url: String,
    pub client_id: String,
    pub client_secret: String,
    pub method: AuthMethod,
    pub scopes: Vec<String>,
    /// Further fields of the token request, such as `audience`.
    pub parameters: BTreeMap<String, String>,
}

/// Where the token request carries the client's id and secret.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum AuthMethod {
    /// In the `Authorization` header.
    #[default]
    ClientSecretBasic,
    /// In the form.
    ClientSecretPost,
}

/// For mutual TLS. Both parts are PEM.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Certificate {
    pub chain: String,
    pub private_key: String,
}

impl OAuth {
    pub fn check(&self) -> Result<(), Invalid> {
        for (field, value) in [("clientId", &self.client_id), ("clientSecret", &self.client_secret)] {
            input::text(field, value, 2048)?;
            if value.is_empty() || value.trim() != value {
                return Err(Invalid::new(field, "must not be empty, or begin or end with white space"));
            }
        }
        if self.scopes.len() > 50 || self.parameters.len() > 20 {
            return Err(Invalid::new("", "can have at most 50 scopes and 20 extraParams"));
        }
        self.scopes.iter().try_for_each(|scope| input::label("scopes", scope))?;
        self.parameters.iter().try_for_each(|(name, value)| {
            if ["grant_type", "client_id", "client_secret", "scope"].contains(&&**name) {
                return Err(Invalid::new(format!("extraParams.{name}"), "is set by Recado, from the other fields"));
            }
            input::name("extraParams", name).and(input::text("extraParams", value, 2048))
        })
    }
}

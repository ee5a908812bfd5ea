//! A fiscal account: one taxpayer among a partner's clients.

use super::formats::Rnc;
use crate::{
    input::{self, Invalid},
    resource::{Domain, Draft, Halt, Key},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// The kind of an account's resource. Its scope is empty.
pub const ACCOUNT_KIND: &str = "account";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Account {
    pub id: Uuid,
    /// The partner's own name for this client.
    pub external_tenant_id: String,
    /// Digits only.
    pub rnc: Option<String>,
    pub name: Option<String>,
}

impl Account {
    pub fn new(
        id: Uuid,
        external_tenant_id: String,
        rnc: Option<String>,
        name: Option<String>,
    ) -> Result<Self, Invalid> {
        let tidy = |field, text: String| input::label(field, text.trim()).map(|()| text.trim().to_owned());
        let rnc = rnc.map(|rnc| rnc.parse::<Rnc>()).transpose().map_err(|problem| Invalid::new("rnc", problem))?;
        Ok(Self {
            id,
            external_tenant_id: tidy("externalTenantId", external_tenant_id)?,
            rnc: rnc.map(|rnc| rnc.0),
            name: name.map(|name| tidy("name", name)).transpose()?,
        })
    }
}

pub fn account_key(id: Uuid) -> Key {
    Key { domain: Domain::Fiscal, scope: String::new(), kind: ACCOUNT_KIND.into(), id: id.to_string() }
}

/// Stores the account in place of any with its id, and says whether it is new.
pub fn register(draft: &mut Draft, account: &Account) -> Result<bool, Halt> {
    let key = account_key(account.id);
    let stored = draft.get(&key)?;
    let created = stored.is_none();
    let mut resource = stored.unwrap_or_default();
    resource.position.get_or_insert_with(|| draft.next_id());
    resource.write(account);
    draft.put(key, resource);
    Ok(created)
}

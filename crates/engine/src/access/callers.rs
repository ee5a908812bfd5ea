//! Who may do what in the operator's dialect and the portal.

use super::{hash, portal};
use crate::{Engine, Error, Result, Tenant};
use recado_core::{
    access::{OperatorKey, OperatorScope},
    audit::Actor,
    portal::{Capability, PortalToken},
};
use std::sync::Arc;
use subtle::ConstantTimeEq;

/// The holder of a bearer token.
#[derive(Clone, Debug)]
pub enum Caller {
    AdminToken,
    Key(Arc<OperatorKey>),
    Portal(Arc<PortalToken>),
}

impl Caller {
    /// The operator, if it has the scope that covers `capability`.
    pub(crate) fn operator_with(&self, capability: Capability) -> Result<Actor> {
        self.operator(if capability == Capability::ViewBase { OperatorScope::Read } else { OperatorScope::Admin })
    }

    /// Admits the operator, if its credential has `scope`.
    pub fn require(&self, scope: OperatorScope) -> Result<()> {
        match self {
            Self::AdminToken => Ok(()),
            Self::Key(key) if key.allows(scope) => Ok(()),
            Self::Key(_) => Err(Error::Forbidden(format!("This key lacks the scope `{scope}`."))),
            Self::Portal(_) => Err(Error::Forbidden("A portal token can't use this route.".into())),
        }
    }

    /// The same, for work that the audit log must name someone for.
    pub fn operator(&self, scope: OperatorScope) -> Result<Actor> {
        self.require(scope).map(|()| self.actor())
    }

    /// Admits whoever may read the catalogue of event types, and returns the feature flags that narrow its view.
    pub fn catalogue_flags(&self) -> Result<Option<&[String]>> {
        match self {
            Self::Portal(token) => Ok(Some(&token.feature_flags)),
            _ => self.require(OperatorScope::Read).map(|()| None),
        }
    }

    /// A number that no other credential has.
    pub fn credential(&self) -> i64 {
        match self {
            Self::AdminToken => 0,
            Self::Key(key) => key.id.0,
            Self::Portal(token) => token.id.0,
        }
    }

    pub(crate) fn actor(&self) -> Actor {
        match self {
            Self::AdminToken => Actor::Operator,
            Self::Key(key) => Actor::OperatorKey { id: key.id, name: key.name.clone() },
            Self::Portal(token) => Actor::Portal { id: token.id, session_id: token.session_id.clone() },
        }
    }
}

impl Engine {
    pub async fn authenticate(&self, token: &str) -> Result<Caller> {
        let hash = hash(token);
        if hash.ct_eq(&self.admin_token_hash).into() {
            Ok(Caller::AdminToken)
        } else if token.starts_with(portal::PREFIX) {
            // Boxed, so that every publish does not carry the room for it.
            Ok(Caller::Portal(Box::pin(self.portal_token(token)).await?))
        } else {
            Ok(Caller::Key(self.operator_key(token, hash).await?))
        }
    }

    /// Admits the operator or a portal token to do one thing in the application with this id or uid.
    pub async fn admit(&self, caller: &Caller, app: &str, capability: Capability) -> Result<Tenant> {
        let Caller::Portal(token) = caller else {
            return self.tenant(caller.operator_with(capability)?, app).await;
        };
        if self.routes_named(app).await?.app.id != token.app {
            return Err(Error::NotFound("application"));
        }
        let tenant = Tenant::of_portal(token);
        tenant.permit(capability).map(|()| tenant)
    }
}

//! What a caller sees of one application, and may do there.

use crate::{Caller, Error, Result};
use recado_core::{
    access::AppKey,
    audit::Actor,
    endpoint::Endpoint,
    id::AppId,
    portal::{Capabilities, Capability, PortalToken},
    profile::Profile,
};
use std::sync::Arc;

/// A caller acting on one application. Every use case that touches an application's data takes one.
#[derive(Clone, Debug)]
pub struct Tenant {
    pub app: AppId,
    pub actor: Actor,
    view: View,
    capabilities: Capabilities,
    feature_flags: Option<Vec<String>>,
}

#[derive(Clone, Copy, Debug)]
enum View {
    /// Every endpoint that is not retired.
    Live,
    /// The endpoints of one profile, retired or not.
    Of(Profile),
}

impl Tenant {
    pub(crate) fn new(app: AppId, actor: Actor) -> Self {
        Self { app, actor, view: View::Live, capabilities: Capabilities::ALL, feature_flags: None }
    }

    pub(super) fn of_key(AppKey { id, app, name, .. }: AppKey, profile: Profile) -> Self {
        Self { view: View::Of(profile), ..Self::new(app, Actor::Key { id, name }) }
    }

    pub(super) fn of_portal(token: &Arc<PortalToken>) -> Self {
        let mut tenant = Self::new(token.app, Caller::Portal(token.clone()).actor());
        (tenant.capabilities, tenant.feature_flags) = (token.capabilities, Some(token.feature_flags.clone()));
        tenant
    }

    pub(crate) fn sees(&self, endpoint: &Endpoint) -> bool {
        match self.view {
            View::Live => !endpoint.retired,
            View::Of(profile) => endpoint.profile == profile,
        }
    }

    /// Finds an endpoint by its id or its uid.
    pub(crate) fn find<'a>(
        &self,
        endpoints: impl IntoIterator<Item = &'a Endpoint>,
        name: &str,
    ) -> Result<&'a Endpoint> {
        let id = name.parse().ok();
        let named = |it: &Endpoint| Some(it.id) == id || (!it.retired && it.settings.uid.as_deref() == Some(name));
        endpoints.into_iter().find(|endpoint| named(endpoint) && self.sees(endpoint)).ok_or(Error::NotFound("endpoint"))
    }

    pub fn permit(&self, capability: Capability) -> Result<()> {
        match self.capabilities {
            capabilities if capabilities.allow(capability) => Ok(()),
            Capabilities::READ_ONLY => Err(Error::Forbidden("This access is read-only, and shows no secrets.".into())),
            _ => Err(Error::Forbidden(format!("This access lacks the capability {capability}."))),
        }
    }

    /// The flags that decide which event types it sees, or `None` if it sees all.
    pub fn feature_flags(&self) -> Option<&[String]> {
        self.feature_flags.as_deref()
    }
}

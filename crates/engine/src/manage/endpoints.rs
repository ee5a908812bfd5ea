//! Creating, reading, changing and retiring endpoints.

use super::{change::Editable, secrets::secret_or_generated};
use crate::{Conflict, Engine, Error, Result, Tenant, routes::Routes};
use recado_core::{
    endpoint::{Confidential, Endpoint, EndpointSettings},
    id::EndpointId,
    page::{Page, Window},
    profile::Profile,
    secret::Secrets,
};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct NewEndpoint {
    pub profile: Profile,
    pub url: String,
    /// Generated if `None`.
    pub secret: Option<String>,
    pub headers: BTreeMap<String, String>,
    pub settings: EndpointSettings,
}

fn is_callback(endpoint: &Endpoint) -> bool {
    endpoint.profile == Profile::Document && !endpoint.retired
}

fn just_stored(routes: &Routes, id: EndpointId) -> Endpoint {
    routes.get(id).expect("a change keeps every endpoint").endpoint.clone()
}

impl Engine {
    pub async fn create_endpoint(&self, tenant: &Tenant, new: NewEndpoint) -> Result<Endpoint> {
        let NewEndpoint { profile, url, secret, headers, settings } = new;
        let secrets = Secrets::new(secret_or_generated(profile, "secret", secret, "")?);
        let confidential = Confidential { url, secrets, headers, ..Confidential::default() };
        let endpoint = Endpoint { settings, confidential, ..self.blank_endpoint(tenant, profile) };
        let id = endpoint.id;
        let add = self.change(tenant, move |editable| {
            editable.endpoints.push(endpoint);
            Ok(())
        });
        Ok(just_stored(&add.await?.1, id))
    }

    /// Sets the application's one document callback. A new key takes the old one's place at once.
    pub async fn set_callback(&self, tenant: &Tenant, url: String, master_key: &str) -> Result<Endpoint> {
        let profile = Profile::Document;
        let secrets = Secrets::new(profile.contract().accept_secret("masterKey", master_key)?);
        let fresh = self.blank_endpoint(tenant, profile);
        let set = self.change(tenant, move |Editable { endpoints, .. }| {
            let index = endpoints.iter().position(is_callback).unwrap_or_else(|| {
                endpoints.push(fresh);
                endpoints.len() - 1
            });
            let endpoint = &mut endpoints[index];
            (endpoint.confidential.url, endpoint.confidential.secrets) = (url, secrets);
            Ok(endpoint.id)
        });
        set.await.map(|(id, routes)| just_stored(&routes, id))
    }

    pub async fn callback(&self, tenant: &Tenant) -> Result<Endpoint> {
        self.routes(tenant.app).await?.endpoints().find(|it| is_callback(it)).cloned().ok_or(Error::NotFound("webhook"))
    }

    fn blank_endpoint(&self, tenant: &Tenant, profile: Profile) -> Endpoint {
        Endpoint::blank(self.next_id(), tenant.app, profile)
    }

    /// Finds an endpoint by its id or its uid.
    pub async fn endpoint(&self, tenant: &Tenant, name: &str) -> Result<Endpoint> {
        tenant.find(self.routes(tenant.app).await?.endpoints(), name).cloned()
    }

    pub async fn endpoints(&self, tenant: &Tenant, window: &Window) -> Result<Page<Endpoint>> {
        let routes = self.routes(tenant.app).await?;
        let seen = routes.endpoints().filter(|endpoint| tenant.sees(endpoint));
        Ok(window.over(seen, |endpoint| endpoint.id.0).map(Endpoint::clone))
    }

    /// Attempts that start after this returns use the new state, and those still open by then show as running.
    pub async fn update_endpoint(
        &self,
        tenant: &Tenant,
        name: &str,
        edit: impl FnOnce(&mut Endpoint) -> Result<()> + Send + 'static,
    ) -> Result<Endpoint> {
        let (viewer, name) = (tenant.clone(), name.to_owned());
        let update = self.change(tenant, move |editable| {
            let id = viewer.find(&editable.endpoints, &name)?.id;
            match editable.endpoints.iter_mut().find(|endpoint| endpoint.id == id && !endpoint.retired) {
                Some(endpoint) => edit(endpoint).map(|()| id),
                None => Err(Conflict::EndpointRetired.into()),
            }
        });
        let (id, routes) = update.await?;
        let endpoint = just_stored(&routes, id);
        if endpoint.refusal().is_some() {
            // The lane fails what waits in any case. With a first step here, the caller usually finds that done.
            self.abandon(endpoint.app, id, Default::default()).await?;
        }
        Ok(endpoint)
    }

    /// Fails the deliveries that wait, and keeps the history. Retiring it again changes nothing.
    pub async fn retire_endpoint(&self, tenant: &Tenant, name: &str) -> Result<()> {
        let retire = self.update_endpoint(tenant, name, |endpoint| {
            endpoint.retired = true;
            Ok(())
        });
        match retire.await {
            Ok(_) | Err(Error::Conflict(Conflict::EndpointRetired)) => Ok(()),
            Err(error) => Err(error),
        }
    }
}

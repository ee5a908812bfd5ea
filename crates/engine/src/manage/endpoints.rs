use crate::{Conflict, Engine, Error, Result, Tenant, access::random_bytes, manage::change::Editable, routes::Routes};
use base64::{Engine as _, engine::general_purpose::STANDARD};
use jiff::{SignedDuration, Timestamp};
use recado_core::{
    credentials::Certificate,
    endpoint::{Confidential, Endpoint, EndpointSettings},
    id::EndpointId,
    input::Invalid,
    page::{Page, Window},
    profile::Profile,
    secret::{PRIVATE_PREFIX, Secrets, TooManySecrets},
};
use recado_egress::ClientCertificate;
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;

const USUAL_OVERLAP: u32 = 86_400;
const LONGEST_OVERLAP: u32 = 604_800;

#[derive(Default)]
pub struct NewEndpoint {
    pub profile: Profile,
    pub url: String,
    /// Generated if `None`.
    pub secret: Option<String>,
    pub headers: BTreeMap<String, String>,
    pub settings: EndpointSettings,
}

/// A generated secret is of the same kind as the one that it `replaces`.
fn secret_or_generated(
    profile: Profile,
    field: &str,
    given: Option<String>,
    replaces: &str,
) -> Result<String, Invalid> {
    match given {
        Some(text) => profile.contract().accept_secret(field, &text),
        None if profile == Profile::Standard && replaces.starts_with(PRIVATE_PREFIX) => {
            Ok(format!("{PRIVATE_PREFIX}{}", STANDARD.encode(random_bytes::<32>())))
        }
        None => Ok(format!("whsec_{}", STANDARD.encode(random_bytes::<24>()))),
    }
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

    pub async fn endpoint_secret(&self, tenant: &Tenant, name: &str) -> Result<String> {
        let endpoint = self.endpoint(tenant, name).await?;
        if !endpoint.profile.contract().reveals_secret() {
            return Err(Error::Forbidden("This profile shows a secret only once. Rotate it to get a new one.".into()));
        }
        Ok(endpoint.confidential.secrets.for_receiver(endpoint.profile))
    }

    /// The SHA-256 of the endpoint's client certificate, in hexadecimal.
    pub async fn certificate_fingerprint(&self, tenant: &Tenant, name: &str) -> Result<String> {
        let stored = self.endpoint(tenant, name).await?.confidential.certificate;
        let Certificate { chain, private_key } = stored.ok_or(Error::NotFound("client certificate"))?;
        Ok(hex::encode(Sha256::digest(ClientCertificate::new(&chain, &private_key)?.leaf())))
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

    /// Returns the new secret, and when the old one stops signing. `overlap` comes with its name in the dialect.
    pub async fn rotate_secret(
        &self,
        tenant: &Tenant,
        name: &str,
        secret: Option<String>,
        (overlap_field, overlap): (&'static str, Option<u32>),
    ) -> Result<(String, Timestamp)> {
        if overlap > Some(LONGEST_OVERLAP) {
            return Err(Invalid::new(overlap_field, format!("must be from 0 to {LONGEST_OVERLAP}")).into());
        }
        let now = self.now();
        let overlap = move |profile| {
            let usual = if profile == Profile::Document { 0 } else { USUAL_OVERLAP };
            SignedDuration::from_secs(overlap.unwrap_or(usual).into())
        };
        let rotate = self.update_endpoint(tenant, name, move |Endpoint { profile, confidential, .. }| {
            let secret = secret_or_generated(*profile, "key", secret, &confidential.secrets.current)?;
            confidential.secrets.rotate(*profile, secret, overlap(*profile), now).map_err(|TooManySecrets { until }| {
                match profile {
                    Profile::Standard => Conflict::TooManySecrets(until).into(),
                    Profile::Partner => Conflict::RotationInProgress(until).into(),
                    Profile::Document => Invalid::new(overlap_field, "must be 0: a callback carries one Hash").into(),
                }
            })
        });
        let endpoint = rotate.await?;
        Ok((endpoint.confidential.secrets.for_receiver(endpoint.profile), now + overlap(endpoint.profile)))
    }
}

//! An endpoint's secrets: making them, showing what may be shown, and rotating them.

use crate::{Conflict, Engine, Error, Result, Tenant, random_bytes};
use base64::{Engine as _, engine::general_purpose::STANDARD};
use jiff::{SignedDuration, Timestamp};
use recado_core::{
    credentials::Certificate,
    endpoint::Endpoint,
    input::Invalid,
    profile::Profile,
    secret::{PRIVATE_PREFIX, SHARED_PREFIX, TooManySecrets},
};
use recado_egress::ClientCertificate;
use sha2::{Digest, Sha256};

const USUAL_OVERLAP: u32 = 86_400;
const LONGEST_OVERLAP: u32 = 604_800;

/// A generated secret is of the same kind as the one that it `replaces`.
pub(super) fn secret_or_generated(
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
        None => Ok(format!("{SHARED_PREFIX}{}", STANDARD.encode(random_bytes::<24>()))),
    }
}

impl Engine {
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

//! A client certificate, for receivers that ask for mutual TLS.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use recado_core::input::Invalid;
use rustls::client::Resumption;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use rustls::{ClientConfig, Error};

use crate::tls;

const MOST_PEM_BYTES: usize = 32 * 1024;

/// Two are equal if their chains are. Making one takes the private key, so nobody can pass for another's.
#[derive(Clone)]
pub struct ClientCertificate(Arc<CertifiedKey>);

impl ClientCertificate {
    /// Both are PEM. `chain` has the client's own certificate first.
    pub fn new(chain: &str, private_key: &str) -> Result<Self, Invalid> {
        let chain: Result<Vec<_>, _> = CertificateDer::pem_slice_iter(pem("certificate", chain)?).collect();
        let Some(chain) = chain.ok().filter(|chain| !chain.is_empty()) else {
            return Err(Invalid::new("certificate", "must be PEM (-----BEGIN CERTIFICATE-----)"));
        };
        let Ok(key) = PrivateKeyDer::from_pem_slice(pem("privateKey", private_key)?) else {
            return Err(Invalid::new("privateKey", "must be PEM with no passphrase (-----BEGIN PRIVATE KEY-----)"));
        };
        CertifiedKey::from_der(chain, key, &tls::provider()).map(|it| Self(it.into())).map_err(|error| match error {
            Error::InconsistentKeys(_) => Invalid::new("privateKey", "is not the key of the first certificate"),
            Error::InvalidCertificate(_) => Invalid::new("certificate", "must be an X.509 certificate of version 3"),
            _ => Invalid::new("privateKey", "must be RSA of 2048 to 4096 bits, ECDSA on P-256 or P-384, or Ed25519"),
        })
    }

    /// The client's own certificate, as DER.
    pub fn leaf(&self) -> &[u8] {
        &self.0.cert[0]
    }

    /// `shared`, presenting this certificate.
    pub(crate) fn config(&self, shared: &ClientConfig) -> ClientConfig {
        let mut config = shared.clone();
        config.client_auth_cert_resolver = Arc::new(SingleCertAndKey::from(self.0.clone()));
        // Sessions are kept by host name, and one that is resumed stands for the certificate that began it.
        config.resumption = Resumption::disabled();
        config
    }
}

impl PartialEq for ClientCertificate {
    fn eq(&self, other: &Self) -> bool {
        self.0.cert == other.0.cert
    }
}

impl Eq for ClientCertificate {}

impl Hash for ClientCertificate {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.leaf().hash(state);
    }
}

fn pem<'a>(field: &str, text: &'a str) -> Result<&'a [u8], Invalid> {
    if text.len() > MOST_PEM_BYTES {
        return Err(Invalid::new(field, format!("must be at most {MOST_PEM_BYTES} bytes")));
    }
    Ok(text.trim_start_matches('\u{feff}').trim().as_bytes())
}

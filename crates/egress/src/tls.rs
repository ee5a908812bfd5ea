//! Whom the client trusts, and what a failed handshake means to the receiver's owner.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use recado_core::failure::{Cause, Failure, Hint};
use rustls::crypto::CryptoProvider;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{AlertDescription, CertificateError, ClientConfig, RootCertStore};

use crate::target::Origin;

#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    #[error("RECADO_CA_FILE: cannot use {}: {problem}", path.display())]
    CaFile { path: PathBuf, problem: String },
    #[error("cannot set up TLS: {0}")]
    Tls(#[from] rustls::Error),
}

/// Trusts the system's roots and those in `ca_file`, a PEM bundle.
pub fn tls_config(ca_file: Option<&Path>) -> Result<ClientConfig, SetupError> {
    let mut roots = RootCertStore::empty();
    // One odd certificate in the system's store must not stop the start, unlike one that the operator named.
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    if let Some(path) = ca_file {
        add_file(&mut roots, path)
            .map_err(|error| SetupError::CaFile { path: path.to_owned(), problem: error.to_string() })?;
    }
    Ok(ClientConfig::builder_with_provider(Arc::new(provider()))
        .with_safe_default_protocol_versions()?
        .with_root_certificates(roots)
        .with_no_client_auth())
}

#[expect(deprecated, reason = "ring has no post-quantum key exchange, but is small and quick to build")]
pub(crate) fn provider() -> CryptoProvider {
    rustls::crypto::ring::default_provider()
}

fn add_file(roots: &mut RootCertStore, path: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let pem = std::fs::read(path)?;
    let pem = pem.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&pem);
    let certificates: Vec<_> = CertificateDer::pem_slice_iter(pem).collect::<Result<_, _>>()?;
    if certificates.is_empty() {
        return Err("it holds no certificate in PEM form (-----BEGIN CERTIFICATE-----)".into());
    }
    Ok(certificates.into_iter().try_for_each(|certificate| roots.add(certificate))?)
}

/// The failure, if TLS itself objected rather than the socket beneath it.
pub(crate) fn failure(origin: &Origin, error: &io::Error) -> Option<Failure> {
    use AlertDescription::{BadCertificate, CertificateExpired, CertificateRevoked, CertificateUnknown, UnknownCA};
    use rustls::Error::{AlertReceived, InvalidCertificate, InvalidMessage, PeerIncompatible};

    let error = error.get_ref()?.downcast_ref::<rustls::Error>()?;
    let failed = |problem: &str| Failure::new(Cause::TlsFailed, format!("TLS with {origin} failed: {problem}"));
    let (hint, problem) = match error {
        InvalidCertificate(error) => match certificate_problem(error) {
            Some(known) => known,
            None => {
                let problem =
                    format!("its certificate is not acceptable ({error}); use a server certificate from a trusted CA");
                return Some(failed(&problem));
            }
        },
        InvalidMessage(_) => (Hint::NotTls, "it does not speak TLS; check the URL's scheme and port"),
        AlertReceived(AlertDescription::CertificateRequired) => {
            (Hint::ClientCertificate, "it asks for a client certificate; give the endpoint one that the server trusts")
        }
        AlertReceived(UnknownCA | BadCertificate | CertificateUnknown | CertificateExpired | CertificateRevoked) => (
            Hint::ClientCertificate,
            "it refused the client certificate; check that it is in date and that the server trusts its issuer",
        ),
        AlertReceived(AlertDescription::UnrecognisedName) => {
            (Hint::CertificateName, "it has no certificate for this host name; install one, or correct the URL")
        }
        PeerIncompatible(_) | AlertReceived(AlertDescription::ProtocolVersion | AlertDescription::HandshakeFailure) => {
            (
                Hint::TlsTerms,
                "no terms could be agreed; enable TLS 1.2 or 1.3 with ECDHE and AES-GCM or ChaCha20, and give the \
             endpoint a client certificate if one is required",
            )
        }
        other => return Some(failed(&format!("{other}; check the server's TLS settings"))),
    };
    Some(failed(problem).hinting(hint))
}

fn certificate_problem(error: &CertificateError) -> Option<(Hint, &'static str)> {
    use CertificateError::*;

    Some(match error {
        Expired | ExpiredContext { .. } => (Hint::CertificateExpired, "its certificate has expired; renew it"),
        NotValidYet | NotValidYetContext { .. } => {
            (Hint::CertificateEarly, "its certificate is not valid yet; check its start date")
        }
        NotValidForName | NotValidForNameContext { .. } => {
            (Hint::CertificateName, "its certificate is for another name; get one for this host, or correct the URL")
        }
        UnknownIssuer => (
            Hint::CertificateIssuer,
            "its certificate has an unknown issuer; serve the full chain, with the intermediate certificates, or for \
             a private or self-signed one have the operator add its root to RECADO_CA_FILE",
        ),
        // What `openssl req -x509` makes. rustls has no name of its own for this.
        Other(other) if other.to_string().contains("CaUsedAsEndEntity") => (
            Hint::CertificateSelfSigned,
            "its certificate is self-signed as an authority; use a server certificate from a trusted CA",
        ),
        _ => return None,
    })
}

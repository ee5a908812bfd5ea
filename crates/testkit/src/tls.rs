//! A private certificate authority.

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use rustls::{RootCertStore, ServerConfig, pki_types::PrivatePkcs8KeyDer, server::WebPkiClientVerifier};
use std::{path::Path, sync::Arc};
use tempfile::NamedTempFile;
use tokio_rustls::TlsAcceptor;

pub struct Authority {
    issuer: CertifiedIssuer<'static, KeyPair>,
    file: NamedTempFile,
}

impl Authority {
    pub fn generate() -> Self {
        let mut params = CertificateParams::default();
        params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        params.distinguished_name.push(DnType::CommonName, "Test root");
        let issuer = CertifiedIssuer::self_signed(params, KeyPair::generate().expect("a key")).expect("a root");
        let file = NamedTempFile::new().expect("a temporary file");
        std::fs::write(&file, issuer.pem()).expect("the file is writable");
        Self { issuer, file }
    }

    /// The root's certificate, as PEM.
    pub fn file(&self) -> &Path {
        self.file.path()
    }

    /// A certificate and its private key, as PEM.
    pub fn client_certificate(&self) -> (String, String) {
        let (certificate, key) = self.issue();
        (certificate.pem(), key.serialize_pem())
    }

    /// A certificate for 127.0.0.1.
    pub fn issue(&self) -> (rcgen::Certificate, KeyPair) {
        let key = KeyPair::generate().expect("a key");
        let params = CertificateParams::new(["127.0.0.1".to_owned()]).expect("a valid name");
        (params.signed_by(&key, &self.issuer).expect("a certificate"), key)
    }

    /// If `mutual`, it takes only clients with a certificate of this authority.
    pub fn acceptor(&self, mutual: bool) -> TlsAcceptor {
        let (certificate, key) = self.issue();
        #[expect(deprecated, reason = "the server uses ring, and a second provider would double the build")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let mut roots = RootCertStore::empty();
        roots.add(self.issuer.der().clone()).expect("a valid root");
        let clients =
            WebPkiClientVerifier::builder_with_provider(roots.into(), provider.clone()).build().expect("a root");
        let config = ServerConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()
            .expect("ring supports the default versions")
            .with_client_cert_verifier(if mutual { clients } else { WebPkiClientVerifier::no_client_auth() })
            .with_single_cert(vec![certificate.into()], PrivatePkcs8KeyDer::from(key.serialize_der()).into())
            .expect("the key is the certificate's");
        TlsAcceptor::from(Arc::new(config))
    }
}

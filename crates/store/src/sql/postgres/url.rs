//! Reads a connection URL, with the TLS settings that the driver does not know.

use crate::{Error, Result};
use rustls::{
    ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme,
    client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    crypto::{WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature},
    pki_types::{CertificateDer, ServerName, UnixTime, pem::PemObject},
    server::ParsedCertificate,
};
use std::{net::IpAddr, sync::Arc};
use tokio_postgres::{
    Config,
    config::{Host, SslMode},
};
use url::form_urlencoded;

/// `tls` holds the roots to trust unless the URL names its own.
pub fn parse(url: &str, mut tls: ClientConfig) -> Result<(Config, ClientConfig)> {
    if !url.starts_with("postgres://") && !url.starts_with("postgresql://") {
        return Err(Error::BadUrl("it must begin with postgres://".into()));
    }
    let (start, query) = url.rsplit_once('?').unwrap_or((url, ""));
    let value = |name| form_urlencoded::parse(query.as_bytes()).find(|(key, _)| key == name).map(|(_, value)| value);
    let (mode, roots) = (value("sslmode"), value("sslrootcert"));
    let rest = query.split('&').filter(|pair| !pair.starts_with("sslmode=") && !pair.starts_with("sslrootcert="));
    let mut config: Config =
        format!("{start}?{}", rest.collect::<Vec<_>>().join("&")).trim_end_matches('?').parse().map_err(bad_url)?;

    let (mode, verifies) = match mode.as_deref() {
        // libpq would take any certificate, or none, and send the payloads all the same.
        None if roots.as_deref() == Some("system") || !is_local(&config) => (SslMode::Require, true),
        None | Some("allow" | "prefer") => (SslMode::Prefer, roots.is_some()),
        Some("disable") => (SslMode::Disable, false),
        Some("require") => (SslMode::Require, roots.is_some()),
        Some("verify-ca" | "verify-full") => (SslMode::Require, true),
        Some(other) => return Err(Error::BadUrl(format!("there is no sslmode `{other}`"))),
    };
    config.ssl_mode(mode);
    if let Some(path) = roots.filter(|path| path != "system") {
        tls = trusting(&path, &tls).map_err(|error| Error::BadUrl(format!("sslrootcert: {error}")))?;
    } else if !verifies {
        let any = AnyCertificate(tls.crypto_provider().signature_verification_algorithms);
        tls.dangerous().set_certificate_verifier(Arc::new(any));
    }
    Ok((config, tls))
}

fn is_local(config: &Config) -> bool {
    let is_local = |host: &Host| match host {
        Host::Tcp(name) => name == "localhost" || name.parse().is_ok_and(|address: IpAddr| address.is_loopback()),
        Host::Unix(_) => true,
    };
    config.get_hosts().iter().all(is_local) && config.get_hostaddrs().iter().all(IpAddr::is_loopback)
}

fn bad_url(error: tokio_postgres::Error) -> Error {
    Error::BadUrl(std::error::Error::source(&error).map_or(error.to_string(), ToString::to_string))
}

fn trusting(path: &str, like: &ClientConfig) -> Result<ClientConfig, Box<dyn std::error::Error>> {
    let mut roots = RootCertStore::empty();
    for certificate in CertificateDer::pem_file_iter(path)? {
        roots.add(certificate?)?;
    }
    let builder = ClientConfig::builder_with_provider(like.crypto_provider().clone());
    Ok(builder.with_safe_default_protocol_versions()?.with_root_certificates(roots).with_no_client_auth())
}

/// What `prefer` and `require` mean: encryption, with whatever certificate the server holds the key of.
#[derive(Debug)]
struct AnyCertificate(WebPkiSupportedAlgorithms);

impl ServerCertVerifier for AnyCertificate {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        // OpenSSL takes version 1 too, and makes it by default for a request with no extension.
        let unreadable = |error| rustls::Error::General(format!("its certificate must be X.509 version 3 ({error})"));
        ParsedCertificate::try_from(certificate).map(|_| ServerCertVerified::assertion()).map_err(unreadable)
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        verify_tls12_signature(message, certificate, signature, &self.0)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        verify_tls13_signature(message, certificate, signature, &self.0)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_schemes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_database_on_this_machine_may_go_without_tls_unasked() {
        for (url, expected) in [
            ("postgres://u@localhost/d", SslMode::Prefer),
            ("postgres://u@[::1]:5433/d", SslMode::Prefer),
            ("postgres://u@%2Frun%2Fpostgresql/d", SslMode::Prefer),
            ("postgres://u@database.test/d", SslMode::Require),
            ("postgres://u@localhost/d?hostaddr=192.0.2.1", SslMode::Require),
            ("postgres://u@database.test/d?sslmode=disable", SslMode::Disable),
        ] {
            let (config, _) = parse(url, recado_egress::tls_config(None).unwrap()).unwrap();
            assert_eq!(config.get_ssl_mode(), expected, "{url}");
        }
    }
}

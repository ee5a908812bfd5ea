use std::io::Write;
use std::sync::Arc;

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use recado_core::failure::{Cause, Failure, Reply};
use recado_egress::{Client, tls_config};
use rustls::pki_types::PrivateKeyDer;
use rustls::server::WebPkiClientVerifier;
use rustls::{RootCertStore, ServerConfig, SupportedProtocolVersion};
use tempfile::NamedTempFile;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpListener;
use tokio_rustls::TlsAcceptor;

use crate::rig::*;

/// A private root and its intermediate, with the root in a file.
struct Authority {
    root: CertifiedIssuer<'static, KeyPair>,
    intermediate: CertifiedIssuer<'static, KeyPair>,
    file: NamedTempFile,
}

/// How a receiver is set up. The default is a sound one.
#[derive(Default)]
struct Site {
    expired: bool,
    without_intermediate: bool,
    wants_client_certificate: bool,
    only: Option<&'static SupportedProtocolVersion>,
}

impl Authority {
    fn new() -> Self {
        let params = |name: &str| {
            let mut params = CertificateParams::default();
            params.distinguished_name.push(DnType::CommonName, name);
            params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
            params
        };
        let root = CertifiedIssuer::self_signed(params("root"), KeyPair::generate().unwrap()).unwrap();
        let intermediate = CertifiedIssuer::signed_by(params("middle"), KeyPair::generate().unwrap(), &root).unwrap();
        let mut file = NamedTempFile::new().unwrap();
        write!(file, "\u{feff}{}", root.pem().replace('\n', "\r\n")).unwrap();
        Self { root, intermediate, file }
    }

    fn client(&self) -> Client {
        client_with(Some(self.file.path()), resolver(|_| &["127.0.0.1"]))
    }

    fn acceptor(&self, site: Site) -> TlsAcceptor {
        let key = KeyPair::generate().unwrap();
        let mut params = CertificateParams::new(["hooks.test".to_owned(), "127.0.0.1".to_owned()]).unwrap();
        if site.expired {
            params.not_after = rcgen::date_time_ymd(2020, 1, 1);
        }
        let mut chain = vec![params.signed_by(&key, &self.intermediate).unwrap().der().clone()];
        if !site.without_intermediate {
            chain.push(self.intermediate.der().clone());
        }
        let provider = tls_config(None).unwrap().crypto_provider().clone();
        let verifier = if site.wants_client_certificate {
            let mut roots = RootCertStore::empty();
            roots.add(self.root.der().clone()).unwrap();
            WebPkiClientVerifier::builder_with_provider(roots.into(), provider.clone()).build().unwrap()
        } else {
            WebPkiClientVerifier::no_client_auth()
        };
        let config = ServerConfig::builder_with_provider(provider)
            .with_protocol_versions(&site.only.map_or(rustls::ALL_VERSIONS.to_vec(), |version| vec![version]))
            .unwrap()
            .with_client_cert_verifier(verifier)
            .with_single_cert(chain, PrivateKeyDer::Pkcs8(key.serialize_der().into()));
        Arc::new(config.unwrap()).into()
    }

    /// Answers with the version and the kind of the handshake, and hangs up with no closing alert.
    async fn serve(&self, site: Site) -> Receiver {
        let acceptor = self.acceptor(site);
        Receiver::start(move |socket, _| {
            let accept = acceptor.accept(socket).into_fallible();
            async move {
                match accept.await {
                    Ok(stream) => {
                        let session = stream.get_ref().1;
                        let (version, kind) = (session.protocol_version().unwrap(), session.handshake_kind().unwrap());
                        answer_once(stream, format!("HTTP/1.0 200 OK\r\n\r\n{version:?} {kind:?}")).await;
                    }
                    // Closing with bytes unread would reset the connection, and could overtake the alert.
                    Err((_, mut socket)) => drop(socket.read_to_end(&mut Vec::new()).await),
                }
            }
        })
        .await
    }
}

async fn visit(client: &Client, host: &str, receiver: &Receiver) -> Result<Reply, Failure> {
    post(client, &format!("https://{host}:{}/", receiver.port)).await
}

#[tokio::test]
async fn a_private_root_is_trusted_and_sessions_resume_in_both_versions() {
    let authority = Authority::new();
    for (only, version) in [(None, "TLSv1_3"), (Some(&rustls::version::TLS12), "TLSv1_2")] {
        let (client, receiver) = (authority.client(), authority.serve(Site { only, ..Site::default() }).await);
        assert_eq!(text(visit(&client, "hooks.test", &receiver).await), format!("{version} Full"));
        assert_eq!(text(visit(&client, "hooks.test", &receiver).await), format!("{version} Resumed"));
        assert_eq!(text(visit(&client, "127.0.0.1", &receiver).await), format!("{version} Full"));
    }
}

#[tokio::test]
async fn a_connection_carries_one_large_body_after_another() {
    let authority = Authority::new();
    let acceptor = authority.acceptor(Site::default());
    let receiver = Receiver::start(move |socket, _| {
        let accept = acceptor.accept(socket);
        async move { echo(accept.await.unwrap()).await }
    })
    .await;
    let (client, url) = (authority.client(), format!("https://hooks.test:{}/", receiver.port));
    for body in ["a".repeat(300_000), "b".repeat(300_000)] {
        let seen = post_with(&client, &url, &[], |request| {
            (request.body, request.reply_cap) = (body.clone().into(), usize::MAX);
        });
        assert!(text(seen.await).ends_with(&body));
    }
    assert_eq!(receiver.connections(), 1);
}

#[tokio::test]
async fn a_failed_handshake_says_what_to_do() {
    let authority = Authority::new();
    let trusting = authority.client();
    for (client, site, host, advice) in [
        (&trusting, Site { expired: true, ..Site::default() }, "hooks.test", "expired; renew it"),
        (&trusting, Site { without_intermediate: true, ..Site::default() }, "hooks.test", "serve the full chain"),
        (&trusting, Site { wants_client_certificate: true, ..Site::default() }, "hooks.test", "client certificate"),
        (&trusting, Site::default(), "other.test", "for another name"),
        (&client(), Site::default(), "hooks.test", "RECADO_CA_FILE"),
    ] {
        assert_fails(visit(client, host, &authority.serve(site).await).await, Cause::TlsFailed, advice);
    }
}

#[tokio::test]
async fn https_to_a_plain_port_says_so() {
    let receiver = Receiver::start(|mut socket, _| async move {
        socket.write_all(b"HTTP/1.1 400 Bad Request\r\n\r\n").await.unwrap();
        socket.read_to_end(&mut Vec::new()).await.ok();
    })
    .await;
    assert_fails(visit(&client(), "hooks.test", &receiver).await, Cause::TlsFailed, "does not speak TLS");
}

#[tokio::test]
async fn an_address_that_stalls_in_the_handshake_gives_way_to_the_next() {
    let authority = Authority::new();
    let receiver = authority.serve(Site::default()).await;
    let _silent = TcpListener::bind(("127.0.0.2", receiver.port)).await.unwrap();
    let client = client_with(Some(authority.file.path()), resolver(|_| &["127.0.0.2", "127.0.0.1"]));
    assert_eq!(visit(&client, "hooks.test", &receiver).await.unwrap().status, 200);
}

#[test]
fn a_ca_file_that_is_missing_or_holds_no_certificate_is_refused_by_name() {
    let empty = NamedTempFile::new().unwrap();
    for (path, cause) in [(empty.path(), "no certificate"), (&empty.path().with_extension("gone"), "No such file")] {
        let error = tls_config(Some(path)).unwrap_err().to_string();
        assert!(error.starts_with("RECADO_CA_FILE") && error.contains(cause), "{error}");
    }
}

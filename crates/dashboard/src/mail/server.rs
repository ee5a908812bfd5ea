//! The way to the mail server, and how it is secured.

use super::Failed;
use lettre::{
    AsyncSmtpTransport, Tokio1Executor,
    message::Mailbox,
    transport::smtp::client::{Certificate, Tls, TlsParameters},
};
use url::{Host, Url};

type Transport = AsyncSmtpTransport<Tokio1Executor>;

pub struct MailServer {
    pub(super) transport: Transport,
    pub(super) from: Mailbox,
}

impl MailServer {
    /// `roots` is PEM, trusted beside the system's. No error repeats the URL, which may hold a password.
    pub fn new(url: &str, our_domain: Option<&str>, from: &str, roots: Option<&[u8]>) -> Result<Self, Failed> {
        let mut url = Url::parse(url.trim())?;
        let host = Host::parse(url.host_str().ok_or("it must look like smtps://user:password@host")?)?;
        let name = host.to_string().trim_matches(['[', ']']).to_owned();
        let is_local = name == "localhost" || name.parse().is_ok_and(|it: std::net::IpAddr| it.is_loopback());
        // Mail holds links that open accounts, so it crosses a network in the clear only where the URL says so.
        if url.query().is_none() && url.scheme() == "smtp" && !is_local {
            url.set_query(Some("tls=required"));
        }
        // The path is the name to greet with. Without one that is `[127.0.0.1]`, which some relays refuse.
        if let Some(domain) = our_domain.filter(|_| url.path().len() <= 1) {
            url.set_path(domain);
        }
        let mut builder = Transport::from_url(url.as_str())?;
        let secure: Option<fn(TlsParameters) -> Tls> = match (url.scheme(), url.query()) {
            ("smtps", _) => Some(Tls::Wrapper),
            (_, Some("tls=required")) => Some(Tls::Required),
            (_, Some(_)) => Some(Tls::Opportunistic),
            (_, None) => None,
        };
        if let Some((secure, roots)) = secure.zip(roots) {
            builder = builder
                .tls(secure(TlsParameters::builder(name).add_root_certificate(Certificate::from_pem(roots)?).build()?));
        }
        let from = from.trim().parse().map_err(|error| format!("RECADO_MAIL_FROM is not an address: {error}"))?;
        Ok(Self { transport: builder.build(), from })
    }
}

//! Words the engine's mail, and sends it over SMTP.

use crate::{Site, view::failure, words::Words};
use lettre::{
    Address, AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor,
    message::{Mailbox, header::ContentType},
    transport::smtp::client::{Certificate, Tls, TlsParameters},
};
use recado_core::mail::{Alert, Letter, Mail};
use recado_engine::{Courier, Unsent};
use std::{error::Error, sync::Arc};
use url::{Host, Url};

type Transport = AsyncSmtpTransport<Tokio1Executor>;
type Failed = Box<dyn Error + Send + Sync>;

pub struct MailServer {
    transport: Transport,
    from: Mailbox,
}

impl MailServer {
    /// `roots` is PEM, trusted beside the system's. No error repeats the URL, which may hold a password.
    pub fn new(url: &str, from: &str, roots: Option<&[u8]>) -> Result<Self, Failed> {
        let mut url = Url::parse(url.trim())?;
        let host = Host::parse(url.host_str().ok_or("it must look like smtps://user:password@host")?)?;
        let name = host.to_string().trim_matches(['[', ']']).to_owned();
        let is_local = name == "localhost" || name.parse().is_ok_and(|it: std::net::IpAddr| it.is_loopback());
        // Mail holds links that open accounts, so it crosses a network in the clear only where the URL says so.
        if url.query().is_none() && url.scheme() == "smtp" && !is_local {
            url.set_query(Some("tls=required"));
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

pub(crate) struct Post {
    pub server: MailServer,
    pub site: Arc<Site>,
}

impl Courier for Post {
    async fn send(&self, mail: Mail) -> Result<(), Unsent> {
        let message = self.compose(mail).map_err(|error| Unsent { reason: error.to_string(), permanent: true })?;
        let sent = self.server.transport.send(message).await;
        sent.map(drop).map_err(|error| Unsent { reason: error.to_string(), permanent: error.is_permanent() })
    }
}

/// A name may hold line breaks, with which it could pass for our own paragraphs.
fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Post {
    fn compose(&self, Mail { to, language, letter }: Mail) -> Result<Message, Failed> {
        let (subject, body) = self.word(Words(language), letter);
        let Mailbox { name, email } = self.server.from.clone();
        let id = format!("<{}@{}>", uuid::Uuid::new_v4(), email.domain());
        let from = Mailbox::new(name.or_else(|| Some(self.site.branding.name.clone())), email);
        let message = Message::builder().message_id(Some(id)).from(from).to(to.parse::<Address>()?.into());
        Ok(message.subject(one_line(&subject)).header(ContentType::TEXT_PLAIN).body(body)?)
    }

    /// The subject and the text.
    fn word(&self, w: Words, letter: Letter) -> (String, String) {
        let brand = &*self.site.branding.name;
        let link = |page, token| self.site.url(&format!("/dashboard/{page}?token={token}&lang={}", w.tag()));
        match letter {
            Letter::Invitation { token, inviter, application } => {
                let (place, link) = (one_line(application.as_deref().unwrap_or(brand)), link("invitation", token));
                let text =
                    t!(w, "mail-invitation", inviter = one_line(&inviter), place = &place, brand = brand, link = link);
                (t!(w, "mail-invitation-subject", place = place), text)
            }
            Letter::Verification { token } => {
                let text = t!(w, "mail-verification", brand = brand, link = link("verify", token));
                (t!(w, "mail-verification-subject"), text)
            }
            Letter::Reset { token } => {
                (t!(w, "mail-reset-subject"), t!(w, "mail-reset", brand = brand, link = link("reset", token)))
            }
            Letter::Alert { app, application, endpoint, url, alert, failure } => {
                let link = self.site.url(&format!("/dashboard/apps/{app}/webhooks/{endpoint}"));
                match alert {
                    Alert::Failing => {
                        let reason =
                            failure.map(|it| format!("{}. {}", failure::summary(w, &it), failure::advice(w, &it)));
                        let reason = reason.unwrap_or_default();
                        let text = t!(w, "mail-failing", url = url, reason = reason, link = link);
                        (t!(w, "mail-failing-subject", application = application), text)
                    }
                    Alert::Disabled => {
                        let text = t!(w, "mail-disabled", url = url, link = link);
                        (t!(w, "mail-disabled-subject", application = application), text)
                    }
                }
            }
        }
    }
}

//! An endpoint's URL, tidied and taken apart once so that an attempt has nothing to parse.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use http::{HeaderValue, Uri};
use percent_encoding::percent_decode_str;
use recado_core::input::Invalid;
use rustls::pki_types::ServerName;
use url::{Host, Position, Url};

use crate::ClientCertificate;

const MOST_BYTES: usize = 2048;
const MASK: &str = "****";

/// Where requests go. Clones share one copy.
#[derive(Clone)]
pub struct Target(Arc<Parts>);

#[derive(Clone)]
struct Parts {
    url: Url,
    masked: String,
    origin: Arc<Origin>,
    path: Uri,
    host: HeaderValue,
    authorization: Option<HeaderValue>,
}

/// What targets have in common when they can share a connection.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Origin {
    pub tls: bool,
    pub host: ServerName<'static>,
    pub port: u16,
    /// The operator's own, which may be on a private network. As part of the origin, this keeps its connections from
    /// ever carrying a customer's request.
    pub operational: bool,
    pub certificate: Option<ClientCertificate>,
}

impl Target {
    /// Reads a URL as a person pasted it. A refusal never repeats the text, which may hold a secret.
    pub fn parse(text: &str) -> Result<Self, Invalid> {
        let url = tidy(text)?;
        let origin = Arc::new(Origin::of(&url).ok_or_else(|| refuse("must have a valid host name or address"))?);
        let unsendable = || refuse("has a character that must be percent-encoded");
        Ok(Self(Arc::new(Parts {
            masked: mask(&url),
            origin,
            path: url[Position::BeforePath..Position::AfterQuery].parse().map_err(|_| unsendable())?,
            host: url[Position::BeforeHost..Position::AfterPort].parse().map_err(|_| unsendable())?,
            authorization: basic_authorization(&url),
            url,
        })))
    }

    /// Marks it as the operator's own, which may be on loopback or a private network.
    pub fn operational(mut self) -> Self {
        self.origin_mut().operational = true;
        self
    }

    /// Has its connections present `certificate` to a server that asks for one.
    pub fn presenting(mut self, certificate: ClientCertificate) -> Result<Self, Invalid> {
        if !self.0.origin.tls {
            return Err(refuse("must begin with https://, since the endpoint has a client certificate"));
        }
        self.origin_mut().certificate = Some(certificate);
        Ok(self)
    }

    fn origin_mut(&mut self) -> &mut Origin {
        Arc::make_mut(&mut Arc::make_mut(&mut self.0).origin)
    }

    /// The URL with its credentials, to be stored encrypted.
    pub fn full(&self) -> String {
        self.0.url.to_string()
    }

    /// The URL with its password hidden. A user name that stands alone is a token, and is hidden instead.
    pub fn masked(&self) -> &str {
        &self.0.masked
    }

    /// Whether its credential is only the mask, copied from a URL as it is shown.
    pub fn is_masked(&self) -> bool {
        self.0.authorization.is_some() && self.0.masked == self.0.url.as_str()
    }

    pub(crate) fn origin(&self) -> &Arc<Origin> {
        &self.0.origin
    }

    pub(crate) fn path(&self) -> &Uri {
        &self.0.path
    }

    pub(crate) fn host_header(&self) -> &HeaderValue {
        &self.0.host
    }

    pub(crate) fn authorization(&self) -> Option<&HeaderValue> {
        self.0.authorization.as_ref()
    }

    /// Where a `Location` header points, in a form that is safe to show.
    pub(crate) fn locate(&self, location: &str) -> Option<String> {
        Some(without_secrets(&self.0.url.join(location).ok()?)).filter(|url| url.len() <= MOST_BYTES)
    }
}

impl fmt::Debug for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Target").field(&without_secrets(&self.0.url)).finish()
    }
}

impl Origin {
    fn of(url: &Url) -> Option<Self> {
        let host = match url.host()? {
            Host::Domain(name) => ServerName::try_from(name.to_owned()).ok()?,
            Host::Ipv4(address) => address.into(),
            Host::Ipv6(address) => address.into(),
        };
        let (tls, port) = (url.scheme() == "https", url.port_or_known_default()?);
        Some(Self { tls, host, port, operational: false, certificate: None })
    }

    /// The addresses that need no look-up: a literal, or loopback for the names of RFC 6761.
    pub fn evident_addresses(&self) -> Option<Vec<IpAddr>> {
        if let ServerName::IpAddress(address) = self.host {
            return Some(vec![address.into()]);
        }
        let local = self.host.to_str().trim_end_matches('.').rsplit('.').next() == Some("localhost");
        local.then(|| vec![Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()])
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.host.to_str() {
            host if host.contains(':') => write!(f, "[{host}]:{}", self.port),
            host => write!(f, "{host}:{}", self.port),
        }
    }
}

fn tidy(text: &str) -> Result<Url, Invalid> {
    // Copying from a page or a chat brings along zero-width spaces and byte order marks.
    let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'));
    if text.contains(char::is_control) {
        return Err(refuse("must not contain line breaks or other control characters"));
    }
    let url = match Url::parse(text) {
        Ok(url) if matches!(url.scheme(), "http" | "https") => url,
        Ok(_) | Err(url::ParseError::RelativeUrlWithoutBase) => {
            return Err(refuse("must begin with https:// or http://"));
        }
        Err(error) => return Err(refuse(format!("is not a valid URL: {error}"))),
    };
    if url.as_str().len() > MOST_BYTES {
        return Err(refuse(format!("must be at most {MOST_BYTES} bytes")));
    }
    if matches!(url.host_str(), Some("http" | "https")) && url.path().starts_with("//") {
        return Err(refuse("has its scheme twice"));
    }
    if url.port() == Some(0) {
        return Err(refuse("must not have port 0"));
    }
    // With a bare `#` in the credentials, the user name would be taken for the host.
    if url.fragment().is_some_and(|fragment| fragment.contains('@')) {
        return Err(refuse("has a `#` before an `@`; in a user name or password, write it as %23"));
    }
    Ok(url)
}

fn mask(url: &Url) -> String {
    let (start, end) = match (url.username(), url.password()) {
        (_, Some(_)) => (Position::BeforePassword, Position::AfterPassword),
        ("", None) => return url.to_string(),
        (_, None) => (Position::BeforeUsername, Position::AfterUsername),
    };
    format!("{}{MASK}{}", &url[..start], &url[end..])
}

fn without_secrets(url: &Url) -> String {
    format!("{}{}", &url[..Position::BeforeUsername], &url[Position::BeforeHost..Position::AfterPath])
}

fn basic_authorization(url: &Url) -> Option<HeaderValue> {
    if url.username().is_empty() && url.password().is_none() {
        return None;
    }
    let password = percent_decode_str(url.password().unwrap_or_default());
    let pair: Vec<u8> = percent_decode_str(url.username()).chain(*b":").chain(password).collect();
    format!("Basic {}", BASE64_STANDARD.encode(pair)).try_into().ok()
}

fn refuse(problem: impl Into<String>) -> Invalid {
    Invalid::new("url", problem)
}

//! The HTTP client that makes attempts. It resolves a target, lets the [`Guard`] vet the addresses, connects to a
//! vetted one and keeps the connection for the next attempt. It follows no redirect and knows no profile.

mod certificate;
mod client;
mod connect;
mod connection;
mod dns;
mod guard;
mod headers;
mod oauth;
mod pool;
mod proxy;
mod public;
mod request;
mod shortage;
mod stream;
mod target;
mod tls;

pub use certificate::ClientCertificate;
pub use client::Client;
pub use dns::{Lookup, Resolver};
pub use guard::Guard;
pub use headers::Headers;
pub use oauth::Tokens;
pub use proxy::Proxy;
pub use request::Request;
pub use target::Target;
pub use tls::{SetupError, tls_config};

//! One request for a page: who makes it, in what language, and with what input.

use crate::{Site, refusals::Result, words::Words};
use axum::{
    extract::FromRequestParts,
    http::{HeaderValue, header, request::Parts},
    response::{IntoResponse, Redirect, Response},
};
use cookie::{Cookie, SameSite, time::Duration};
use recado_core::{
    account::{Person, Session},
    input::{self, Invalid},
    page::Window,
};
use recado_engine::{Engine, Error};
use sha2::{Digest, Sha256};
use std::{convert::Infallible, ops::Deref, str::FromStr, sync::Arc};
use url::form_urlencoded;

pub const SESSION_COOKIE: &str = "recado_session";
pub const PORTAL_COOKIE: &str = "recado_portal";
/// Rows in one page of a list.
pub const ROWS: usize = 25;

/// The pairs of a query string, a form or a path.
#[derive(Default)]
pub struct Fields(pub Vec<(String, String)>);

impl Fields {
    pub fn parse(bytes: &[u8]) -> Self {
        // Browsers send each line break as CR LF.
        Self(form_urlencoded::parse(bytes).map(|(name, value)| (name.into(), value.replace("\r\n", "\n"))).collect())
    }

    pub fn all(&self, name: &str) -> Vec<&str> {
        self.0.iter().filter(|(field, _)| field == name).map(|(_, value)| &**value).collect()
    }

    /// As it was sent, and empty if it was not.
    pub fn raw(&self, name: &str) -> &str {
        self.all(name).first().copied().unwrap_or_default()
    }

    /// Without the spaces that come with pasting.
    pub fn text(&self, name: &str) -> &str {
        self.raw(name).trim()
    }

    /// `None` if it was left empty.
    pub fn optional<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        let text = Some(self.text(name)).filter(|text| !text.is_empty());
        Ok(text.map(str::parse).transpose().map_err(|_| Invalid::new(name, "is not valid"))?)
    }

    pub fn required<T: FromStr>(&self, name: &str) -> Result<T> {
        Ok(self.optional(name)?.ok_or_else(|| Invalid::new(name, "is required"))?)
    }
}

#[derive(Clone)]
pub struct Visit(pub Arc<Facts>);

pub struct Facts {
    pub(crate) site: Arc<Site>,
    pub words: Words,
    /// `light` or `dark`, if the reader does not leave it to their system.
    pub theme: Option<String>,
    /// For an operator who processes no documents, and embeds the portal.
    pub hides_documents: bool,
    pub path: String,
    pub params: Fields,
    pub query: Fields,
    pub form: Fields,
    pub posted: bool,
    pub in_portal: bool,
    pub in_frame: bool,
    pub browser: String,
    /// Shows whose browser this has been, if anyone's.
    pub mark: String,
    /// The session's token, or in the portal the portal's.
    pub token: Option<String>,
    pub signed_in: Option<(Session, Person)>,
}

impl Deref for Visit {
    type Target = Facts;

    fn deref(&self) -> &Facts {
        &self.0
    }
}

impl<S: Sync> FromRequestParts<S> for Visit {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(parts.extensions.get::<Self>().expect("every page is behind the gate").clone())
    }
}

impl Facts {
    pub fn engine(&self) -> &Engine {
        &self.site.engine
    }

    pub fn words(&self) -> Words {
        self.words
    }

    pub fn person(&self) -> Option<&Person> {
        self.signed_in.as_ref().map(|(_, person)| person)
    }

    /// An id in the path. One that is mistyped names nothing.
    pub fn id<T: FromStr>(&self, name: &str) -> Result<T> {
        Ok(self.params.raw(name).parse().map_err(|_| Error::NotFound("page"))?)
    }

    /// The page of a list that `?after=` asks for, newest first.
    pub fn window<K: FromStr>(&self) -> Result<Window<K>> {
        Ok(Window { after: self.query.optional("after")?, descending: true, limit: ROWS })
    }

    /// The same for a list in order of name.
    pub fn names_window(&self) -> Result<Window<String>> {
        input::text("after", self.query.text("after"), 256)?;
        Ok(Window { descending: false, ..self.window()? })
    }

    /// What a form must send back to show that it came from one of our pages. Another site can't read the cookie, so
    /// it can't work this out.
    pub fn proof(&self) -> String {
        self.token.as_ref().map(|token| hex::encode(Sha256::digest(format!("form {token}")))).unwrap_or_default()
    }

    pub fn href(&self, path: &str) -> String {
        self.site.href(path)
    }

    /// This page's path and query, with these parameters replaced. An empty value removes one.
    pub fn here(&self, changes: &[(&str, &str)]) -> String {
        let stays = |name: &str| !["done", "lang", "theme"].contains(&name) && changes.iter().all(|it| it.0 != name);
        let kept = self.query.0.iter().map(|(name, value)| (&**name, &**value)).filter(|(name, _)| stays(name));
        with_query(&self.path, kept.chain(changes.iter().copied()))
    }

    pub fn href_here(&self, changes: &[(&str, &str)]) -> String {
        self.href(&self.here(changes))
    }

    pub fn see(&self, path: &str) -> Response {
        Redirect::to(&self.href(path)).into_response()
    }

    /// Sends a stranger to sign in, and then back here.
    pub fn see_sign_in(&self) -> Response {
        let next = if self.posted || self.path == "/dashboard" { String::new() } else { self.here(&[]) };
        self.see(&with_query("/dashboard/sign-in", [("next", &*next)]))
    }

    /// Sets a cookie for the pages under `path`. With no `seconds`, it lasts until the browser closes.
    pub fn set_cookie(&self, response: &mut Response, pair: (&str, &str), path: &str, seconds: Option<i64>) {
        let mut cookie = Cookie::build(pair).path(self.href(path)).http_only(true).build();
        cookie.set_max_age(seconds.map(Duration::seconds));
        // Browsers that block other sites' cookies keep a partitioned one, apart for each site that embeds us.
        let embedded = self.in_portal && self.in_frame;
        cookie.set_same_site(if embedded { SameSite::None } else { SameSite::Lax });
        cookie.set_partitioned(embedded);
        cookie.set_secure(embedded || self.site.base.scheme() == "https");
        if let Ok(value) = HeaderValue::try_from(cookie.to_string()) {
            response.headers_mut().append(header::SET_COOKIE, value);
        }
    }

    /// Goes to `path` with this session, or with none.
    pub fn see_with_session(&self, path: &str, token: Option<&str>) -> Response {
        let (mut response, seconds) = (self.see(path), token.map_or(0, |_| Session::LIFETIME.as_secs()));
        self.set_cookie(&mut response, (SESSION_COOKIE, token.unwrap_or_default()), "/dashboard", Some(seconds));
        response
    }
}

/// Leaves out the parameters that are empty.
pub fn with_query<'a>(path: &str, pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    let pairs = pairs.into_iter().filter(|(_, value)| !value.is_empty());
    match &*form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish() {
        "" => path.into(),
        query => format!("{path}?{query}"),
    }
}

//! What every page goes through: on the way in the session and the checks on forms, on the way out the headers.

use crate::{
    Site,
    refusals::{self, Refused, Result},
    visit::{Facts, Fields, PORTAL_COOKIE, SESSION_COOKIE, Visit},
    words::Words,
};
use axum::{
    RequestPartsExt,
    body::{Body, HttpBody, to_bytes},
    extract::{RawPathParams, Request, State},
    http::{HeaderMap, HeaderValue, Method, header, request::Parts},
    middleware::Next,
    response::{IntoResponse, Response},
};
use cookie::Cookie;
use recado_core::input::Invalid;
use recado_engine::{Error, Room, Share};
use std::{sync::Arc, time::Duration};
use subtle::ConstantTimeEq;
use url::Origin;

const MOST_FORM_BYTES: usize = 1 << 20;
/// Anyone can send a form.
static FORMS: Room = Room::of_mib(32);
const FORM_TIMEOUT: Duration = Duration::from_secs(30);
const MARK_COOKIE: &str = "recado_browser";
const YEAR: i64 = 365 * 86_400;
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    form-action 'self'; base-uri 'none'";

pub(crate) async fn pass(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    let (mut parts, body) = request.into_parts();
    let mut facts = gather(site, &mut parts).await;
    let mut share = FORMS.share();
    let admitted = admit(&mut facts, &parts.headers, body, &mut share).await;
    let visit = Visit(Arc::new(facts));
    parts.extensions.insert(visit.clone());
    let mut response = match admitted {
        Ok(()) => next.run(Request::from_parts(parts, Body::empty())).await,
        Err(refused) => refused.into_response(),
    };
    if let Some(refused) = response.extensions_mut().remove::<Refused>() {
        response = refusals::page(&visit, &refused);
    }
    remember_choices(&visit, &mut response);
    remember_browser(&visit, &mut response);
    protect(&visit, response.headers_mut());
    response
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

fn cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    // Another program on this host may have set a cookie that is not ASCII.
    let lines = headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let found = lines.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == name);
    found.map(|cookie| cookie.value().into())
}

/// A choice that the URL makes, or made earlier.
fn choice(query: &Fields, headers: &HeaderMap, name: &str) -> Option<String> {
    query.all(name).first().map(|&value| value.into()).or_else(|| cookie(headers, &format!("recado_{name}")))
}

async fn gather(site: Arc<Site>, parts: &mut Parts) -> Facts {
    let params = parts.extract::<RawPathParams>().await;
    let params = Fields(params.iter().flatten().map(|(name, value)| (name.into(), value.into())).collect());
    let (path, headers) = (parts.uri.path().to_owned(), &parts.headers);
    let (query, in_portal) =
        (Fields::parse(parts.uri.query().unwrap_or_default().as_bytes()), path.starts_with("/portal"));
    let chosen = choice(&query, headers, "lang");
    let language = chosen.as_deref().into_iter().chain(text(headers, "accept-language")).find_map(Words::accepted);
    Facts {
        site,
        words: Words(language.unwrap_or_default()),
        theme: choice(&query, headers, "theme").filter(|theme| ["light", "dark"].contains(&&**theme)),
        hides_documents: in_portal && choice(&query, headers, "documents").is_some_and(|it| it == "hide"),
        path,
        params,
        query,
        form: Fields::default(),
        posted: parts.method == Method::POST,
        in_portal,
        in_frame: text(headers, "sec-fetch-dest") == Some("iframe"),
        browser: text(headers, "user-agent").unwrap_or_default().into(),
        token: cookie(headers, if in_portal { PORTAL_COOKIE } else { SESSION_COOKIE }),
        mark: cookie(headers, MARK_COOKIE).unwrap_or_default(),
        signed_in: None,
    }
}

async fn admit(facts: &mut Facts, headers: &HeaderMap, body: Body, share: &mut Share) -> Result<()> {
    if let Some(token) = facts.token.as_ref().filter(|_| !facts.in_portal) {
        facts.signed_in = match facts.engine().session(token).await {
            Err(Error::Unauthorized) => None,
            other => Some(other?),
        };
    }
    if !facts.posted {
        return Ok(());
    }
    share.grow_to(body.size_hint().upper().unwrap_or(u64::MAX).min(MOST_FORM_BYTES as u64) as usize)?;
    let read = tokio::time::timeout(FORM_TIMEOUT, to_bytes(body, MOST_FORM_BYTES)).await;
    let bytes = read.map_err(|_| Invalid::new("", "did not arrive whole"))?;
    facts.form = Fields::parse(&bytes.map_err(|_| Error::TooLarge(MOST_FORM_BYTES))?);
    let proven = facts.token.is_none() || facts.form.raw("proof").as_bytes().ct_eq(facts.proof().as_bytes()).into();
    if proven && is_same_origin(&facts.site, headers) { Ok(()) } else { Err(Refused::Forged) }
}

/// This also guards the forms of those who have no session yet, and so no proof.
fn is_same_origin(site: &Site, headers: &HeaderMap) -> bool {
    match (text(headers, "sec-fetch-site"), text(headers, "origin")) {
        (Some(relation), _) => matches!(relation, "same-origin" | "none"),
        // Over plain HTTP, browsers send only this.
        (None, Some(origin)) => {
            let host = origin.split_once("://").map(|(_scheme, host)| host);
            origin == site.base.origin().ascii_serialization() || (host.is_some() && host == text(headers, "host"))
        }
        (None, None) => true,
    }
}

fn remember_choices(visit: &Visit, response: &mut Response) {
    let path = if visit.in_portal { "/portal" } else { "/dashboard" };
    let theme = visit.theme.as_deref().unwrap_or("system");
    let documents = if visit.hides_documents { "hide" } else { "show" };
    for (name, value) in [("lang", visit.words.tag()), ("theme", theme), ("documents", documents)] {
        if !visit.query.text(name).is_empty() {
            visit.set_cookie(response, (&format!("recado_{name}"), value), path, Some(YEAR));
        }
    }
}

fn remember_browser(visit: &Visit, response: &mut Response) {
    if let Some(person) = visit.person().filter(|it| !visit.engine().is_browser_mark(&it.email, &visit.mark)) {
        visit.set_cookie(
            response,
            (MARK_COOKIE, &visit.engine().browser_mark(&person.email)),
            "/dashboard",
            Some(YEAR),
        );
    }
}

fn protect(visit: &Visit, headers: &mut HeaderMap) {
    let origins = visit.site.portal_origins.iter().filter(|_| visit.in_portal).map(Origin::ascii_serialization);
    let ancestors = origins.reduce(|all, origin| format!("{all} {origin}")).unwrap_or("'none'".into());
    let policy = HeaderValue::try_from(format!("{POLICY}; frame-ancestors {ancestors}"));
    headers.insert(header::CONTENT_SECURITY_POLICY, policy.expect("an origin is ASCII"));
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
}

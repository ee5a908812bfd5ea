//! Access tokens from OAuth 2.0's client credentials grant: fetched when needed, one fetch at a time, and kept.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use bytes::Bytes;
use http::HeaderName;
use http::header::{ACCEPT, AUTHORIZATION, CONTENT_TYPE};
use jiff::{SignedDuration, Timestamp};
use recado_core::credentials::{AuthMethod, OAuth};
use recado_core::failure::{Cause, Failure, Reply};
use serde_json::Value;
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout};
use url::form_urlencoded;

use crate::{Client, Headers, Request, Target};

const REPLY_CAP: usize = 32 * 1024;
/// For a server that names no lifetime.
const USUAL_LIFETIME: f64 = 3600.0;
/// The codes of RFC 6749. Nothing else in a refusal is repeated, since it may quote the request.
const ERRORS: [&str; 6] = [
    "invalid_request",
    "invalid_client",
    "invalid_grant",
    "unauthorized_client",
    "unsupported_grant_type",
    "invalid_scope",
];

/// One endpoint's source of tokens.
pub struct Tokens {
    target: Target,
    headers: Vec<(HeaderName, String)>,
    form: Bytes,
    last: Mutex<Option<Fetch>>,
}

struct Fetch {
    ended: Instant,
    /// The `Authorization` header, and when to replace it.
    result: Result<(String, Timestamp), Failure>,
}

impl Tokens {
    /// `target` is the token URL.
    pub fn new(target: Target, oauth: &OAuth) -> Self {
        let mut headers =
            vec![(CONTENT_TYPE, "application/x-www-form-urlencoded".into()), (ACCEPT, "application/json".into())];
        let mut form = form_urlencoded::Serializer::new(String::new());
        form.append_pair("grant_type", "client_credentials").extend_pairs(&oauth.parameters);
        if !oauth.scopes.is_empty() {
            form.append_pair("scope", &oauth.scopes.join(" "));
        }
        match oauth.method {
            AuthMethod::ClientSecretPost => {
                form.append_pair("client_id", &oauth.client_id).append_pair("client_secret", &oauth.client_secret);
            }
            AuthMethod::ClientSecretBasic => {
                let encode = |text: &str| form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>();
                let pair = format!("{}:{}", encode(&oauth.client_id), encode(&oauth.client_secret));
                headers.push((AUTHORIZATION, format!("Basic {}", BASE64_STANDARD.encode(pair))));
            }
        }
        Self { target, headers, form: form.finish().into(), last: Mutex::default() }
    }

    /// Sends `request` with a token, all within the request's own timeout.
    pub async fn send(&self, client: &Client, request: Request<'_>, now: Timestamp) -> Result<Reply, Failure> {
        let started = Instant::now();
        let left = || request.timeout.saturating_sub(started.elapsed());
        let mut refused = None;
        loop {
            let token = timeout(left(), self.token(client, refused.take(), now, left())).await;
            let (token, fetched) = token.unwrap_or_else(|_| Err(failure("it did not answer in time")))?;
            let mut authorized = Request { timeout: left(), ..request.clone() };
            authorized.signed.push((AUTHORIZATION, token.clone()));
            let reply = client.send(authorized).await?;
            // A token can be revoked before its time, which should not cost an attempt.
            if reply.status != 401 || fetched >= started {
                return Ok(reply);
            }
            refused = Some(token);
        }
    }

    /// A token other than the `refused` one, unless the server gives that out again, and when it was fetched.
    async fn token(
        &self,
        client: &Client,
        refused: Option<String>,
        now: Timestamp,
        timeout: Duration,
    ) -> Result<(String, Instant), Failure> {
        let asked = Instant::now();
        let mut last = self.last.lock().await;
        // Whoever waited for a fetch shares its result, be it a failure.
        let serves = |fetch: &Fetch| {
            fetch.ended >= asked
                || fetch.result.as_ref().is_ok_and(|(token, until)| now < *until && Some(token) != refused.as_ref())
        };
        let fetch = match last.take().filter(serves) {
            Some(fetch) => last.insert(fetch),
            None => {
                let result = self.fetch(client, now, timeout).await;
                last.insert(Fetch { ended: Instant::now(), result })
            }
        };
        fetch.result.clone().map(|(token, _)| (token, fetch.ended))
    }

    async fn fetch(&self, client: &Client, now: Timestamp, timeout: Duration) -> Result<(String, Timestamp), Failure> {
        let (target, signed, body) = (&self.target, self.headers.clone(), self.form.clone());
        let request = Request { target, custom: &Headers::default(), signed, body, timeout, reply_cap: REPLY_CAP };
        let reply = client.send(request).await.map_err(|Failure { cause, reason, is_ours, .. }| match cause {
            Cause::DestinationNotAllowed => Failure { cause, ..failure(&reason) },
            _ => Failure { is_ours, ..failure(&reason) },
        })?;
        let answer: Value = serde_json::from_slice(&reply.body).unwrap_or_default();
        if !(200..300).contains(&reply.status) {
            let code = ERRORS.iter().find(|code| answer["error"] == **code).map(|code| format!(" ({code})"));
            let (status, code) = (reply.status, code.unwrap_or_default());
            return Err(failure(&format!("it answered {status}{code}; check the client's id, secret and scopes")));
        }
        let token =
            answer["access_token"].as_str().filter(|it| !it.is_empty() && it.chars().all(|c| c.is_ascii_graphic()));
        let token = token.ok_or_else(|| failure("its answer is not JSON with an access_token"))?;
        // Some servers write the number as a string.
        let seconds =
            answer["expires_in"].as_f64().or_else(|| answer["expires_in"].as_str()?.parse::<u32>().ok().map(f64::from));
        let seconds = seconds.unwrap_or(USUAL_LIFETIME).clamp(0.0, 86_400.0);
        // Replaced a little early, so that none runs out on its way.
        Ok((format!("Bearer {token}"), now + SignedDuration::from_secs_f64(seconds * 0.9)))
    }
}

fn failure(why: &str) -> Failure {
    Failure::new(Cause::TokenRequestFailed, format!("nothing was sent, since the OAuth token URL gave no token: {why}"))
}

//! `Idempotency-Key` on any POST: a repeat gets the first successful answer.

use super::auth::Anyone;
use crate::http::{Body, Result, submitted_body};
use axum::{
    body::to_bytes,
    extract::{FromRequest, FromRequestParts, Request, State},
    http::{HeaderMap, Method, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use recado_engine::{Caller, Engine, Error, IdempotencyKey, Once};
use std::fmt::Display;

/// The request's key, if it has one. `scope` says what the request is for. No two credentials share a key.
pub fn key(headers: &HeaderMap, caller: &Caller, scope: impl Display, body: &[u8]) -> Option<IdempotencyKey> {
    let key = headers.get("idempotency-key").filter(|key| !key.is_empty())?;
    Some(IdempotencyKey::new(&format!("{} {scope}", caller.credential()), key.as_bytes(), body))
}

pub async fn once(State(engine): State<Engine>, request: Request, next: Next) -> Result<Response> {
    if request.method() != Method::POST || !request.headers().contains_key("idempotency-key") {
        return Ok(next.run(request).await);
    }
    let (mut parts, body) = request.into_parts();
    let Anyone(caller) = Anyone::from_request_parts(&mut parts, &engine).await?;
    // The route then holds the body to its own limit, which for the operator may be larger.
    let body = match caller {
        Caller::Portal(..) => submitted_body(Request::new(body)).await?,
        _ => Body::<16>::from_request(Request::new(body), &()).await?.0,
    };
    let key = key(&parts.headers, &caller, &parts.uri, &body);
    let serve = next.run(Request::from_parts(parts, body.into()));
    let Some(key) = key else { return Ok(serve.await) };
    // A client that hangs up will repeat the request, and must then find its answer.
    tokio::spawn(async move { serve_once(&engine, &key, serve).await }).await.map_err(|_| Error::Busy)?
}

/// An answer is stored as its status, in two bytes, and then its JSON.
async fn serve_once(engine: &Engine, key: &IdempotencyKey, serve: impl Future<Output = Response>) -> Result<Response> {
    let claim = match engine.begin_once(key).await? {
        Once::First(claim) => claim,
        Once::Repeat(answer) => {
            let status = StatusCode::from_u16(u16::from_be_bytes([answer[0], answer[1]])).unwrap_or_default();
            return Ok((status, [(header::CONTENT_TYPE, "application/json")], answer[2..].to_vec()).into_response());
        }
    };
    let (parts, body) = serve.await.into_parts();
    let body = to_bytes(body, usize::MAX).await.unwrap_or_default();
    let answer = parts.status.is_success().then(|| [&parts.status.as_u16().to_be_bytes(), &*body].concat());
    // The work is done either way, and the caller must hear so.
    if let Err(error) = engine.end_once(claim, answer.as_deref()).await {
        engine.report_trouble(&error);
    }
    Ok(Response::from_parts(parts, body.into()))
}

//! Two routers: a small one for the requests that come all the time, and the whole one, which is built when first needed.
//!
//! Nesting and each layer of a router box a request anew, which came to a tenth of a publish's time. And a node that
//! only publishes and delivers is spared the memory of the whole one.

use axum::{
    Router,
    http::{Method, Request, header::ORIGIN},
};
use std::sync::LazyLock;

pub struct Routers {
    frequent: Router,
    is_frequent: fn(&Method, &str) -> bool,
    whole: LazyLock<Router, Box<dyn FnOnce() -> Router + Send>>,
}

impl Routers {
    pub fn new(
        frequent: Router,
        is_frequent: fn(&Method, &str) -> bool,
        whole: impl FnOnce() -> Router + Send + 'static,
    ) -> Self {
        Self { frequent, is_frequent, whole: LazyLock::new(Box::new(whole)) }
    }

    pub fn of<B>(&self, request: &Request<B>) -> Router {
        // Only the whole one knows what to tell a browser about origins.
        let is_frequent =
            (self.is_frequent)(request.method(), request.uri().path()) && !request.headers().contains_key(ORIGIN);
        if is_frequent { &self.frequent } else { &self.whole }.clone()
    }
}

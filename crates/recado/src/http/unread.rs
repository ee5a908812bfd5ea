//! Reads and discards the rest of a body whose request was refused early.
//!
//! Many clients send all of a body before they look for an answer. Closing the connection under them would show them a
//! broken pipe in place of the reason.

use axum::http::{Request, header};
use bytes::Bytes;
use http_body_util::{BodyExt, Limited};
use hyper::body::{Body, Frame, Incoming, SizeHint};
use std::{
    pin::Pin,
    task::{Context, Poll, ready},
    time::Duration,
};

/// Past either of these, the connection is closed after all.
const MOST_BYTES: usize = 128 * 1024 * 1024;
const LONGEST: Duration = Duration::from_secs(30);

pub struct Drained {
    /// `None` once it has ended.
    body: Option<Incoming>,
    /// The client has been told to send it, or does not wait to be.
    on_its_way: bool,
}

pub fn drained(request: Request<Incoming>) -> Request<Drained> {
    let on_its_way = !request.headers().contains_key(header::EXPECT);
    request.map(|body| Drained { body: Some(body), on_its_way })
}

impl Body for Drained {
    type Data = Bytes;
    type Error = hyper::Error;

    fn poll_frame(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<Option<hyper::Result<Frame<Bytes>>>> {
        self.on_its_way = true;
        let Some(body) = &mut self.body else { return Poll::Ready(None) };
        let frame = ready!(Pin::new(body).poll_frame(context));
        self.body.take_if(|_| !matches!(frame, Some(Ok(_))));
        Poll::Ready(frame)
    }

    fn size_hint(&self) -> SizeHint {
        self.body.as_ref().map_or(SizeHint::with_exact(0), Incoming::size_hint)
    }
}

impl Drop for Drained {
    fn drop(&mut self) {
        if let Some(body) = self.body.take().filter(|body| self.on_its_way && !body.is_end_stream()) {
            let mut rest = Limited::new(body, MOST_BYTES);
            tokio::spawn(tokio::time::timeout(LONGEST, async move { while let Some(Ok(_)) = rest.frame().await {} }));
        }
    }
}

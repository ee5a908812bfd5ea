//! One HTTP/1.1 connection. It has no task of its own: the attempt that holds it does its I/O, which saves two
//! hand-overs between tasks for each request, and dropping the attempt closes the socket.

use std::future::poll_fn;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::task::{Context, Poll, Waker};

use bytes::Bytes;
use futures_util::FutureExt;
use http::Response;
use http_body_util::Full;
use hyper::body::{Body, Frame, Incoming};
use hyper::client::conn::http1;
use hyper_util::rt::TokioIo;

use crate::request::Post;
use crate::stream::{Progress, Socket, Stream};

/// Bounds the read buffer, and with it a reply's head.
const MAX_BUFFER_BYTES: usize = 64 * 1024;

type Driver = http1::Connection<TokioIo<Stream>, Full<Bytes>>;

pub(crate) struct Connection {
    sender: http1::SendRequest<Full<Bytes>>,
    /// `None` once the connection has ended.
    driver: Option<Box<Driver>>,
    progress: Arc<Progress>,
}

impl Connection {
    pub async fn over(socket: Socket) -> hyper::Result<Self> {
        let progress = Arc::<Progress>::default();
        // A receiver that took the event should not get it again for the sake of a sloppy header.
        let (sender, driver) = http1::Builder::new()
            .title_case_headers(true)
            .allow_spaces_after_header_name_in_responses(true)
            .allow_obsolete_multiline_headers_in_responses(true)
            .ignore_invalid_headers_in_responses(true)
            .max_buf_size(MAX_BUFFER_BYTES)
            .handshake(TokioIo::new(Stream { socket, progress: progress.clone() }))
            .await?;
        Ok(Self { sender, driver: Some(Box::new(driver)), progress })
    }

    /// Sends `post` and waits for the reply's head.
    pub fn send(&mut self, post: Post) -> impl Future<Output = hyper::Result<Response<Incoming>>> {
        self.progress.heard.store(false, Relaxed);
        let mut head = Box::pin(self.sender.send_request(post));
        poll_fn(move |cx| {
            self.drive(cx);
            head.poll_unpin(cx)
        })
    }

    /// Whether any byte has come since the last request.
    pub fn has_heard(&self) -> bool {
        self.progress.heard.load(Relaxed)
    }

    /// Reads up to `cap` bytes, and tells whether there were more. A body that breaks off is kept as far as it came,
    /// since the status has already said what became of the event.
    pub async fn read(&mut self, mut body: Incoming, cap: usize) -> (Vec<u8>, bool) {
        let mut bytes = Vec::new();
        while let Some(Ok(frame)) = poll_fn(|cx| self.poll_frame(&mut body, cx)).await {
            let Some(data) = frame.data_ref() else { continue };
            let room = cap - bytes.len();
            bytes.extend_from_slice(&data[..data.len().min(room)]);
            if data.len() > room {
                self.driver = None;
                return (bytes, true);
            }
        }
        (bytes, false)
    }

    /// Waits until the whole request has left, or the receiver has hung up.
    pub async fn finish_writing(&mut self) {
        poll_fn(|cx| {
            if self.is_writing() {
                self.drive(cx);
            }
            if self.is_writing() { Poll::Pending } else { Poll::Ready(()) }
        })
        .await;
    }

    /// Whether it can take a request now. This also lets go of the last attempt's waker, which would keep that
    /// task's memory alive.
    pub fn is_reusable(&mut self) -> bool {
        self.drive(&mut Context::from_waker(Waker::noop()));
        self.driver.is_some() && self.sender.is_ready() && !self.is_writing()
    }

    fn is_writing(&self) -> bool {
        self.driver.is_some() && self.progress.writing.load(Relaxed)
    }

    fn poll_frame(&mut self, body: &mut Incoming, cx: &mut Context<'_>) -> Poll<Option<hyper::Result<Frame<Bytes>>>> {
        // A short body came with the head, and needs no more I/O.
        if let ready @ Poll::Ready(_) = Pin::new(&mut *body).poll_frame(cx) {
            return ready;
        }
        self.drive(cx);
        Pin::new(body).poll_frame(cx)
    }

    /// Does what I/O can be done. An error reaches whoever waits for the head or the body.
    fn drive(&mut self, cx: &mut Context<'_>) {
        self.driver.take_if(|driver| driver.poll_unpin(cx).is_ready());
    }
}

//! Gives up on clients that send or read too slowly. A timer is made only once a client keeps the server waiting.

use super::unread::Drained;
use bytes::Bytes;
use hyper::body::{Body, Frame, SizeHint};
use std::{
    io::{self, IoSlice},
    pin::Pin,
    task::{Context, Poll, ready},
    time::Duration,
};
use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    net::TcpStream,
    time::{Instant, Sleep},
};

/// Slower than a bad mobile link, and still enough that a connection can't be held with a byte now and then.
const LEAST_BYTES_A_SECOND: f64 = 2048.0;

/// Waiting time that a client has left. Waiting spends it, and bytes earn it back, up to the whole.
struct Allowance {
    whole: Duration,
    left: Duration,
    waiting: Option<Pin<Box<Sleep>>>,
}

impl Allowance {
    fn new(whole: Duration) -> Self {
        Self { whole, left: whole, waiting: None }
    }

    /// Passes on `polled`, which moved so many `bytes` if it is ready, or fails once the time is spent.
    fn watch<T>(&mut self, cx: &mut Context, polled: Poll<T>, bytes: impl FnOnce(&T) -> usize) -> Poll<io::Result<T>> {
        let Poll::Ready(moved) = polled else {
            ready!(self.waiting.get_or_insert_with(|| Box::pin(tokio::time::sleep(self.left))).as_mut().poll(cx));
            return Poll::Ready(Err(io::ErrorKind::TimedOut.into()));
        };
        if let Some(timer) = self.waiting.take() {
            self.left = timer.deadline().saturating_duration_since(Instant::now());
        }
        if self.left < self.whole {
            self.left =
                self.whole.min(self.left + Duration::from_secs_f64(bytes(&moved) as f64 / LEAST_BYTES_A_SECOND));
        }
        Poll::Ready(Ok(moved))
    }
}

/// A request's body, which ends in [`io::ErrorKind::TimedOut`] if it comes too slowly.
pub struct TimedBody(Drained, Allowance);

impl TimedBody {
    pub fn new(body: Drained, timeout: Duration) -> Self {
        Self(body, Allowance::new(timeout))
    }
}

impl Body for TimedBody {
    type Data = Bytes;
    type Error = io::Error;

    fn poll_frame(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Option<io::Result<Frame<Bytes>>>> {
        let Self(body, allowance) = self.get_mut();
        let polled = Pin::new(body).poll_frame(cx);
        let length = |frame: &Option<hyper::Result<Frame<Bytes>>>| {
            frame.iter().flatten().filter_map(Frame::data_ref).map(Bytes::len).sum()
        };
        let frame = ready!(allowance.watch(cx, polled, length))?;
        Poll::Ready(frame.map(|frame| frame.map_err(io::Error::other)))
    }

    fn size_hint(&self) -> SizeHint {
        self.0.size_hint()
    }
}

/// A connection that fails when its client takes answers too slowly.
pub struct TimedStream(TcpStream, Allowance);

impl TimedStream {
    pub fn new(stream: TcpStream, timeout: Duration) -> Self {
        Self(stream, Allowance::new(timeout))
    }
}

impl AsyncRead for TimedStream {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_read(cx, buffer)
    }
}

impl AsyncWrite for TimedStream {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(cx, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(self: Pin<&mut Self>, cx: &mut Context, pieces: &[IoSlice]) -> Poll<io::Result<usize>> {
        let Self(stream, allowance) = self.get_mut();
        let polled = Pin::new(stream).poll_write_vectored(cx, pieces);
        allowance.watch(cx, polled, |written| *written.as_ref().unwrap_or(&0)).map(Result::flatten)
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_shutdown(cx)
    }
}

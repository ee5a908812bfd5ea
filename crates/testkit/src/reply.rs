//! What a receiver does with one request.

use std::{io, time::Duration};
use tokio::{
    io::{AsyncWrite, AsyncWriteExt},
    sync::watch,
};

/// Holds replies back until the test opens it.
#[derive(Clone, Default)]
pub struct Gate(watch::Sender<bool>);

impl Gate {
    pub fn open(&self) {
        self.0.send_replace(true);
    }
}

#[derive(Clone)]
pub struct Reply {
    status: u16,
    headers: String,
    ending: Ending,
    gate: Option<Gate>,
}

#[derive(Clone)]
enum Ending {
    Body(Vec<u8>),
    /// A body that never ends: so many bytes, then so long a pause, over and over.
    Endless(usize, Duration),
    HangUp,
}

impl Reply {
    pub fn status(status: u16) -> Self {
        Self { status, headers: String::new(), ending: Ending::Body(Vec::new()), gate: None }
    }

    /// Never answers.
    pub fn hang() -> Self {
        Self::status(200).after(&Gate::default())
    }

    /// Closes the connection without a word.
    pub fn hang_up() -> Self {
        Self { ending: Ending::HangUp, ..Self::status(200) }
    }

    pub fn header(mut self, name: &str, value: &str) -> Self {
        self.headers += &format!("{name}: {value}\r\n");
        self
    }

    pub fn body(self, body: impl Into<Vec<u8>>) -> Self {
        Self { ending: Ending::Body(body.into()), ..self }
    }

    /// Follows the head with one byte at a time, for ever.
    pub fn drip(self) -> Self {
        Self { ending: Ending::Endless(1, Duration::from_millis(50)), ..self }
    }

    /// Follows the head with as many bytes as the sender will read.
    pub fn flood(self) -> Self {
        Self { ending: Ending::Endless(16 * 1024, Duration::ZERO), ..self }
    }

    /// Waits for `gate` before it answers.
    pub fn after(self, gate: &Gate) -> Self {
        Self { gate: Some(gate.clone()), ..self }
    }

    /// An error means that the connection is finished.
    pub(crate) async fn write(self, stream: &mut (impl AsyncWrite + Unpin)) -> io::Result<()> {
        if let Some(gate) = &self.gate {
            gate.0.subscribe().wait_for(|&open| open).await.expect("the reply holds the gate");
        }
        let head = format!("HTTP/1.1 {} Scripted\r\n{}", self.status, self.headers);
        match self.ending {
            Ending::Body(body) => {
                let head = format!("{head}Content-Length: {}\r\n\r\n", body.len());
                stream.write_all(&[head.as_bytes(), &body].concat()).await?;
                stream.flush().await
            }
            Ending::Endless(length, pause) => {
                stream.write_all(format!("{head}Connection: close\r\n\r\n").as_bytes()).await?;
                loop {
                    stream.write_all(&vec![b'x'; length]).await?;
                    stream.flush().await?;
                    tokio::time::sleep(pause).await;
                }
            }
            Ending::HangUp => Err(io::ErrorKind::ConnectionAborted.into()),
        }
    }
}

impl From<u16> for Reply {
    fn from(status: u16) -> Self {
        Self::status(status)
    }
}

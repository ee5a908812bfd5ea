//! `LISTEN` and `NOTIFY`, by which nodes tell each other to look now and not at their next sweep.

use super::{CONNECT_TIMEOUT, Postgres, connection::in_time};
use crate::{Error, Result};
use futures_util::{StreamExt, stream};
use std::time::Duration;
use tokio::{sync::mpsc, time::timeout};
use tokio_postgres::{AsyncMessage, Client};
use tokio_util::task::AbortOnDropHandle;

/// Channels belong to the database, where another installation may have another schema.
const CHANNEL: &str = "'recado_' || md5(coalesce(current_schema(), ''))";
/// After this long a silence, the link is checked.
const QUIET: Duration = Duration::from_secs(5);

/// What the nodes say, from the moment that this was made.
pub struct Hints {
    client: Client,
    heard: mpsc::UnboundedReceiver<String>,
    _reader: AbortOnDropHandle<()>,
}

impl Hints {
    /// Fails when the connection is lost, and some hints may be lost with it.
    pub async fn next(&mut self) -> Result<String> {
        loop {
            match timeout(QUIET, self.heard.recv()).await {
                Ok(hint) => return hint.ok_or_else(|| Error::Unavailable("the connection was closed".into())),
                Err(_) => in_time(self.client.batch_execute("")).await??,
            }
        }
    }
}

impl Postgres {
    /// A connection outside the pool, with none of its session settings.
    async fn plain_connection(&self) -> Result<Hints> {
        let (client, mut connection) = in_time(self.config.connect(self.tls.clone())).await??;
        let (sender, heard) = mpsc::unbounded_channel();
        let reader = tokio::spawn(async move {
            let mut messages = stream::poll_fn(|context| connection.poll_message(context));
            while let Some(Ok(message)) = messages.next().await {
                if let AsyncMessage::Notification(notification) = message {
                    _ = sender.send(notification.payload().to_owned());
                }
            }
        });
        Ok(Hints { client, heard, _reader: AbortOnDropHandle::new(reader) })
    }

    pub async fn listen(&self) -> Result<Hints> {
        let hints = self.plain_connection().await?;
        in_time(hints.client.batch_execute(&format!("DO $$ BEGIN EXECUTE 'LISTEN ' || {CHANNEL}; END $$"))).await??;
        Ok(hints)
    }

    /// Each hint must be under 8,000 bytes. This is a transaction of its own, since `NOTIFY` takes a global lock at commit.
    pub async fn hint(&self, hints: Vec<String>) -> Result<()> {
        let connection = self.connection().await?;
        let sets: Vec<_> = hints.into_iter().map(|hint| [hint.into()]).collect();
        connection.query_each(&format!("SELECT pg_notify({CHANNEL}, $1) IS NULL"), &sets).await?;
        connection.give_back();
        Ok(())
    }

    /// Refuses a pooler that moves a client from session to session. Settings would miss Recado's own transactions,
    /// and leak into those of others. Behind one, a listener hears nothing.
    pub async fn check_sessions(&self) -> Result<()> {
        let (mut listener, speaker) = (self.plain_connection().await?, self.plain_connection().await?);
        in_time(listener.client.batch_execute("LISTEN recado_check")).await??;
        in_time(speaker.client.batch_execute("NOTIFY recado_check")).await??;
        timeout(CONNECT_TIMEOUT, listener.heard.recv()).await.map(drop).map_err(|_| Error::SharedSessions)
    }
}

//! Mail is queued in the transaction that gives rise to it, and sent by whichever node gets to it first.

use crate::{Engine, Result, accounts::tallies::Limit, read, write_tx};
use jiff::SignedDuration;
use recado_core::{
    account::{Language, Refusal, Role},
    endpoint::Endpoint,
    mail::{Alert, Letter, Mail},
    page::Window,
};
use recado_store::{AttemptFilter, AttemptsOf, Tx};
use std::{sync::atomic::Ordering::Relaxed, time::Duration};

const POLL: Duration = Duration::from_millis(500);
/// Well within [`LEAST_WAIT`], so that no other node takes up a mail that is still being sent.
const SEND_TIMEOUT: Duration = Duration::from_secs(45);
const LEAST_WAIT: SignedDuration = SignedDuration::from_mins(1);
const GIVE_UP: SignedDuration = SignedDuration::from_hours(24);

/// Puts mail into words, and hands it to a mail server.
pub trait Courier: Send + Sync + 'static {
    fn send(&self, mail: Mail) -> impl Future<Output = Result<(), Unsent>> + Send;
}

pub struct Unsent {
    pub reason: String,
    /// Trying again would not help.
    pub permanent: bool,
}

impl Engine {
    /// Until this is called, the node queues no mail.
    pub fn start_mail(&self, courier: impl Courier) {
        self.sends_mail.store(true, Relaxed);
        let engine = self.clone();
        self.crew.spawn(async move {
            loop {
                if let Err(error) = engine.send_due_mail(&courier).await {
                    engine.report_trouble(&error);
                }
                tokio::time::sleep(POLL).await;
            }
        });
    }

    pub fn sends_mail(&self) -> bool {
        self.sends_mail.load(Relaxed)
    }

    async fn send_due_mail(&self, courier: &impl Courier) -> Result<()> {
        loop {
            let now = self.now();
            let Some(id) = read!(self, |db| db.mail_due(now).await?)? else { return Ok(()) };
            // Waiting as long as it has waited so far doubles the wait each time.
            let age = now.duration_since(id.time());
            let Some(mail) = write_tx!(self, |tx| tx.claim_mail(id, now, now + age.max(LEAST_WAIT)).await?)? else {
                continue;
            };
            let timed_out = || Err(Unsent { reason: "the mail server took too long".into(), permanent: false });
            match tokio::time::timeout(SEND_TIMEOUT, courier.send(mail)).await.unwrap_or_else(|_| timed_out()) {
                Ok(()) => {}
                Err(Unsent { reason, permanent }) if permanent || age > GIVE_UP => {
                    tracing::error!(mail = %id, "a mail could not be sent (check RECADO_SMTP_URL): {reason}");
                }
                Err(Unsent { reason, .. }) => {
                    tracing::warn!(mail = %id, "a mail will be tried again (check RECADO_SMTP_URL): {reason}");
                    continue;
                }
            }
            write_tx!(self, |tx| tx.delete_mail(id).await?)?;
        }
    }

    pub(crate) async fn queue_mail(&self, tx: &Tx, (to, language): (&str, Language), letter: Letter) -> Result<()> {
        if !self.sends_mail() {
            return Err(Refusal::NoMailServer.into());
        }
        Ok(tx.queue_mail(self.next_id(), &Mail { to: to.into(), language, letter }).await?)
    }

    /// Tells the application's owners whose address is verified. An endpoint that flaps does not flood them.
    pub(crate) async fn mail_owners(&self, tx: &Tx, endpoint: &Endpoint, alert: Alert) -> Result<()> {
        if !self.sends_mail() {
            return Ok(());
        }
        let mut owners = tx.members(endpoint.app).await?;
        owners.retain(|(person, role)| *role == Role::Owner && person.verified);
        let limited = alert == Alert::Failing;
        if owners.is_empty() || (limited && !self.is_within(tx, Limit::Alert, &endpoint.id.to_string()).await?) {
            return Ok(());
        }
        let application = tx.application(endpoint.app).await?.map(|app| app.settings.name).unwrap_or_default();
        let latest = Window { after: None, descending: true, limit: 1 };
        let mut latest = tx.attempts(AttemptsOf::Endpoint(endpoint.id), &AttemptFilter::default(), &latest).await?;
        let (url, failure) = (endpoint.bare_url().into(), latest.items.pop().and_then(|attempt| attempt.failure));
        let letter = Letter::Alert { app: endpoint.app, application, endpoint: endpoint.id, url, alert, failure };
        for (owner, _) in owners {
            self.queue_mail(tx, (&owner.email, owner.language), letter.clone()).await?;
        }
        Ok(())
    }
}

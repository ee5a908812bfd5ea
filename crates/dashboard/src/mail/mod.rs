//! Carries the engine's mail over SMTP.

mod letters;
mod server;

pub use server::MailServer;

use crate::{Site, words::Words};
use letters::{one_line, word};
use lettre::{
    Address, AsyncTransport, Message,
    message::{Mailbox, header::ContentType},
};
use recado_core::mail::Mail;
use recado_engine::{Courier, Unsent};
use std::{error::Error, sync::Arc};

type Failed = Box<dyn Error + Send + Sync>;

pub(crate) struct Post {
    pub server: MailServer,
    pub site: Arc<Site>,
}

impl Courier for Post {
    async fn send(&self, mail: Mail) -> Result<(), Unsent> {
        let message = self.compose(mail).map_err(|error| Unsent { reason: error.to_string(), permanent: true })?;
        let sent = self.server.transport.send(message).await;
        sent.map(drop).map_err(|error| {
            // A refused login says nothing about the mail, which can go once the settings are mended.
            let is_login = matches!(error.status().map(u16::from), Some(530 | 534 | 535 | 538));
            Unsent { reason: error.to_string(), permanent: error.is_permanent() && !is_login }
        })
    }
}

impl Post {
    fn compose(&self, Mail { to, language, letter }: Mail) -> Result<Message, Failed> {
        let (subject, body) = word(&self.site, Words(language), letter);
        let Mailbox { name, email } = self.server.from.clone();
        let id = format!("<{}@{}>", uuid::Uuid::new_v4(), email.domain());
        let from = Mailbox::new(name.or_else(|| Some(self.site.branding.name.clone())), email);
        let message = Message::builder().message_id(Some(id)).from(from).to(to.parse::<Address>()?.into());
        Ok(message.subject(one_line(&subject)).header(ContentType::TEXT_PLAIN).body(body)?)
    }
}

//! `recado delivery why`

use super::App;
use crate::{
    Api,
    output::{self, Column, Format, text},
};
use anyhow::{Context, Result};
use serde_json::{Value, json};

const MESSAGE: &[Column] =
    &[("MESSAGE", "/id"), ("EVENT ID", "/eventId"), ("TYPE", "/eventType"), ("PUBLISHED", "/timestamp")];
const VERDICTS: &[Column] = &[("ENDPOINT", "/endpointId"), ("VERDICT", "/verdict"), ("WHY", "/detail")];

#[derive(clap::Args)]
pub struct Args {
    /// The message's id or event id [default: the application's newest].
    message: Option<String>,
    #[command(flatten)]
    app: App,
}

impl Args {
    pub async fn run(self, api: &Api, format: Format) -> Result<()> {
        let messages = self.app.route(api, &["msg"]);
        let mut message: Value = match &self.message {
            Some(name) => messages.at(&[name]).with("with_content", false).get().await?,
            None => {
                let newest = messages.clone().with("with_content", false).list(1).await?.pop();
                newest.context("this application has no message. Check that the publisher runs, and names it")?
            }
        };
        let verdicts = messages.at(&[text(&message, "id"), "verdict"]).list(usize::MAX).await?;
        if format.json {
            output::drop_payload(&mut message);
            return output::print(format!("{:#}", json!({"message": message, "verdicts": verdicts})));
        }
        format.item(&message, MESSAGE)?;
        if verdicts.is_empty() {
            return output::print("\nThe application has no endpoint to send it to.");
        }
        output::print("")?;
        output::print_folded(&verdicts, VERDICTS)
    }
}

//! `recado verify`

mod capture;
mod diagnosis;

use crate::{
    Outcome,
    given::{self, Secret},
    output::{self, Format},
    receiver,
};
use anyhow::{Result, ensure};
use capture::Capture;
use diagnosis::Finding;
use jiff::Timestamp;
use recado_core::profile::Profile;
use serde_json::json;
use std::{
    io::{IsTerminal, stdin},
    path::PathBuf,
};

const EXAMPLES: &str = "\
Examples:
  recado verify request.txt --secret-file secret.txt --any-age
  recado verify --body body.json -H 'Zarela-Event-Id: msg_…' -H 'Zarela-Signature: t=…,v1=…'

It exits with 0 if the request verifies, and with 3 if it does not.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The request as text: its headers, an empty line, and its body [default: standard input].
    #[arg(value_name = "FILE")]
    request: Option<PathBuf>,

    /// A file with the body alone. The headers then come from --header, or from FILE.
    #[arg(long, value_name = "FILE")]
    body: Option<PathBuf>,

    /// One of the request's headers.
    #[arg(long = "header", short = 'H', value_name = "NAME: VALUE", requires = "body")]
    headers: Vec<String>,

    /// The contract that it was sent under [default: the one that it looks like].
    #[arg(long, value_parser = given::profile())]
    profile: Option<Profile>,

    #[command(flatten)]
    secret: Secret,

    /// Judge its age as of this time, or of so long ago [default: now].
    #[arg(long, value_parser = given::time, value_name = "TIME")]
    at: Option<Timestamp>,

    /// Judge the signature alone.
    #[arg(long, conflicts_with = "at")]
    any_age: bool,

    #[command(flatten)]
    format: Format,
}

impl Args {
    pub(crate) fn run(self) -> Result<Outcome> {
        let (secret, capture) = (self.secret.required()?, self.capture()?);
        let profile = self.profile.unwrap_or_else(|| receiver::profile_of(&capture.headers, &capture.body));
        let at = (!self.any_age).then(|| self.at.unwrap_or_else(Timestamp::now));
        let Finding { verifies, cause, words } = diagnosis::examine(&capture, profile, &secret, at)?;
        if self.format.json {
            output::print(json!({"verified": verifies, "profile": profile, "cause": cause, "message": words}))?;
        } else {
            let (verb, profile) = (if verifies { "verifies" } else { "does not verify" }, <&str>::from(profile));
            output::print(format!("The request {verb} in the {profile} profile. {words}").trim_end())?;
        }
        Ok(Outcome::fine_if(verifies))
    }

    fn capture(&self) -> Result<Capture> {
        let Some(body) = &self.body else {
            ensure!(self.request.is_some() || !stdin().is_terminal(), "name the file of the request, or pipe it in");
            return Capture::parse(&given::read(self.request.as_deref().unwrap_or("-".as_ref()))?);
        };
        let mut head = self.request.as_deref().map(given::read).transpose()?.unwrap_or_default();
        head.truncate(head.trim_ascii_end().len());
        head.extend(self.headers.iter().flat_map(|line| format!("\n{line}").into_bytes()));
        let capture = Capture::parse(&head)?;
        ensure!(capture.body.is_empty(), "there are two bodies: leave out --body, or give a file of headers alone");
        Ok(Capture { body: given::read(body)?, ..capture })
    }
}

//! `recado check`: sends a receiver good and bad requests, and judges its answers as the server would.

mod event;
mod rules;

use crate::{
    Outcome,
    given::{self, Secret},
    output::{self, Format},
    receiver::Receiver,
};
use anyhow::{Result, ensure};
use event::Sender;
use recado_core::{
    failure::{Failure, Reply},
    id::EndpointId,
    profile::{Brand, Profile},
};
use rules::{Expected, Rule};
use serde::Serialize;
use serde_json::json;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  recado check http://localhost:3000/webhooks --secret-file secret.txt
  recado check http://localhost:3000/webhooks --profile partner --field externalTenantId=tenant-42

It exits with 0 only if every rule holds, and with 3 if one fails.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The receiver's URL. It may be on this machine.
    url: String,

    /// The contract to test.
    #[arg(long, default_value = "standard", value_parser = given::profile())]
    profile: Profile,

    #[command(flatten)]
    secret: Secret,

    /// Sets a text field of the test events, for a receiver that takes only tenants or documents that it knows.
    #[arg(long = "field", value_name = "NAME=VALUE")]
    fields: Vec<String>,

    /// A header to send with each request.
    #[arg(long = "header", short = 'H', value_name = "NAME: VALUE")]
    headers: Vec<String>,

    /// The first word in the names of the partner profile's headers.
    #[arg(long, env = "RECADO_HEADER_BRAND", default_value = Brand::DEFAULT, value_name = "NAME")]
    brand: Brand,

    /// The endpoint's id, for a receiver that verifies `v2a` signatures, which cover it.
    #[arg(long, value_name = "ID")]
    endpoint_id: Option<EndpointId>,

    /// Count a warning as a failure.
    #[arg(long)]
    strict: bool,

    /// PEM file of root certificates to trust beside the system's.
    #[arg(long, env = "RECADO_CA_FILE", value_name = "FILE")]
    ca_file: Option<PathBuf>,

    #[command(flatten)]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Mark {
    Pass,
    Warn,
    Fail,
    Skip,
}

impl Args {
    pub(crate) async fn run(self) -> Result<Outcome> {
        let secret = self.secret.required()?;
        ensure!(!secret.starts_with("whpk_"), "a public key can't sign. Give the private one, which begins `whsk_`");
        let receiver = Receiver::new(&self.url, &self.headers, self.ca_file.as_deref())?;
        let sender =
            Sender::new(self.profile, &secret, self.brand, self.endpoint_id.unwrap_or(EndpointId(0)), &self.fields)?;

        let (mut rows, mut marks) = (Vec::new(), Vec::new());
        for rule in rules::of(self.profile) {
            // A receiver that refuses a good event would pass every test of refusal, for the wrong reason.
            let (mark, status, fix) = if marks.first() == Some(&Mark::Fail) {
                (Mark::Skip, None, None)
            } else {
                let result = receiver.send(self.profile, (rule.request)(&sender)).await;
                let (mark, fix) = judge(self.profile, rule, &result).unzip();
                (mark.unwrap_or(Mark::Pass), result.ok().map(|reply| reply.status), fix)
            };
            let mark = if self.strict && mark == Mark::Warn { Mark::Fail } else { mark };
            rows.push(json!({"rule": rule.name, "title": rule.title, "result": mark, "status": status, "fix": fix}));
            marks.push(mark);
        }

        let count = |mark| marks.iter().filter(|&&it| it == mark).count();
        let [passed, warned, failed] = [Mark::Pass, Mark::Warn, Mark::Fail].map(count);
        if self.format.json {
            output::print(format!("{:#}", json!({"profile": self.profile, "passed": failed == 0, "rules": rows})))?;
        } else {
            let columns = [("RESULT", "/result"), ("RULE", "/title"), ("ANSWER", "/status"), ("FIX", "/fix")];
            output::print_folded(&rows, &columns)?;
            output::print(format!("\n{passed} of {} rules hold. Warnings: {warned}. Failures: {failed}.", rows.len()))?;
        }
        Ok(Outcome::fine_if(failed == 0))
    }
}

/// What is wrong with the answer, if anything, and how to put it right.
fn judge(profile: Profile, rule: &Rule, result: &Result<Reply, Failure>) -> Option<(Mark, String)> {
    let reply = match result {
        Ok(reply) => reply,
        Err(failure) => return Some((Mark::Fail, failure.reason.clone())),
    };
    match (rule.expected, reply.status) {
        (Expected::Success, status) => {
            let failure = profile.contract().judge(reply).into_failure()?;
            // The profile's own words cover what has nothing to do with this rule, such as a redirect.
            let is_about_rule = status >= 400 && !matches!(status, 404 | 405 | 413) && !reply.cut;
            Some((Mark::Fail, if is_about_rule { rule.fix.into() } else { failure.reason }))
        }
        // That contract asks only for `Hash` to be checked, which these requests have right.
        (Expected::RefusalByHeaders, 200..300) if profile == Profile::Document => Some((
            Mark::Warn,
            "`Hash` can be copied onto any body. Verify the webhook-* headers and their time.".into(),
        )),
        (_, 200..300) => Some((Mark::Fail, rule.fix.into())),
        (_, 400..500) => None,
        _ => Some((Mark::Warn, "It was not accepted, but this looks like a crash or a redirect. Answer 401.".into())),
    }
}

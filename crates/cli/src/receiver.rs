//! A receiver that the user named, reached with the client that makes the server's own attempts.

use anyhow::{Context, Result, anyhow};
use http::HeaderMap;
use recado_core::{
    failure::{Failure, Reply},
    profile::{Profile, REPLY_CAP, Signed},
};
use recado_egress::{Client, Guard, Headers, Request, Target};
use std::path::Path;

pub struct Receiver {
    client: Client,
    target: Target,
    custom: Headers,
}

impl Receiver {
    /// Each of `headers` is `Name: value`.
    pub fn new(url: &str, headers: &[String], ca_file: Option<&Path>) -> Result<Self> {
        let target = Target::parse(url).map_err(|invalid| anyhow!("the receiver's URL {}", invalid.problem))?;
        let pairs = headers.iter().map(|line| line.split_once(':').map(|(name, value)| (name.trim(), value.trim())));
        let custom = Headers::new(pairs.collect::<Option<Vec<_>>>().context("write --header as 'Name: value'")?)?;
        // The guard protects an operator from customers' URLs. This URL is the user's own.
        let anywhere = Guard::new(vec!["0.0.0.0/0".parse()?, "::/0".parse()?]);
        Ok(Self { client: Client::new(anywhere, None, ca_file, 1)?, target, custom })
    }

    pub async fn send(&self, profile: Profile, Signed { headers, body }: Signed) -> Result<Reply, Failure> {
        let (target, custom, timeout) = (&self.target, &self.custom, profile.contract().timeout());
        self.client.send(Request { target, custom, signed: headers, body, timeout, reply_cap: REPLY_CAP }).await
    }
}

/// The first word of the `partner` profile's headers, if the request has them.
pub fn brand_of(headers: &HeaderMap) -> Option<&str> {
    let mut signatures = headers.iter().filter(|(_, value)| value.as_bytes().starts_with(b"t="));
    signatures.find_map(|(name, _)| name.as_str().strip_suffix("-signature"))
}

/// The profile that a request looks like.
pub fn profile_of(headers: &HeaderMap, body: &[u8]) -> Profile {
    let has = |field| serde_json::from_slice::<serde_json::Value>(body).is_ok_and(|json| json[field].is_string());
    if brand_of(headers).is_some() {
        Profile::Partner
    } else if !headers.contains_key("svix-id") && has("DocumentId") && has("Hash") {
        Profile::Document
    } else {
        Profile::Standard
    }
}

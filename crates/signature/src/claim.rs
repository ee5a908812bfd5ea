//! What a request's headers claim, before any of it is checked.

use crate::Refusal;
use base64::{Engine, engine::general_purpose::STANDARD};
use http::HeaderMap;

/// Up to eleven secrets sign at once, an Ed25519 one twice. The limit bounds the work that a stranger can cause.
const MOST_SIGNATURES: usize = 32;

pub struct Claim<'a> {
    pub id: &'a str,
    pub timestamp: u64,
    /// What is signed before the body.
    pub prefix: String,
    pub macs: Vec<Vec<u8>>,
    pub ed25519: Vec<Vec<u8>>,
}

impl<'a> Claim<'a> {
    /// Reads the headers of Standard Webhooks. Signatures of other versions are passed over.
    pub fn standard(headers: &'a HeaderMap) -> Result<Self, Refusal> {
        let only_svix = !headers.contains_key("webhook-signature") && headers.contains_key("svix-signature");
        let family = if only_svix { "svix" } else { "webhook" };
        let [id_name, time_name, list_name] = ["id", "timestamp", "signature"].map(|part| format!("{family}-{part}"));
        let (list, id, time) = (header(headers, &list_name)?, header(headers, &id_name)?, header(headers, &time_name)?);
        let timestamp = seconds(time).ok_or(Refusal::MalformedHeader(time_name))?;
        let entries: Vec<_> = list.split(' ').filter_map(|entry| entry.split_once(',')).collect();
        if !(1..=MOST_SIGNATURES).contains(&entries.len()) {
            return Err(Refusal::MalformedHeader(list_name));
        }
        let decoded = |version| values(&entries, version).filter_map(|text| STANDARD.decode(text).ok()).collect();
        Ok(Self { id, timestamp, prefix: format!("{id}.{time}."), macs: decoded("v1"), ed25519: decoded("v1a") })
    }

    /// Reads `t=…,v1=…,v1=…`. A map would keep only one `v1`, and so fail in a rotation.
    pub fn partner(headers: &'a HeaderMap, brand: &str) -> Result<Self, Refusal> {
        let list_name = format!("{brand}-signature");
        let (list, id) = (header(headers, &list_name)?, header(headers, &format!("{brand}-event-id"))?);
        let entries: Vec<_> = list.split(',').filter_map(|entry| entry.trim().split_once('=')).collect();
        let [times, signatures] = ["t", "v1"].map(|name| values(&entries, name).collect::<Vec<_>>());
        let (&[time], 1..=MOST_SIGNATURES) = (&*times, signatures.len()) else {
            return Err(Refusal::MalformedHeader(list_name));
        };
        let timestamp = seconds(time).ok_or(Refusal::MalformedHeader(list_name))?;
        let macs = signatures.iter().filter_map(|text| hex::decode(text).ok()).collect();
        Ok(Self { id, timestamp, prefix: format!("{time}."), macs, ed25519: Vec::new() })
    }
}

fn header<'a>(headers: &'a HeaderMap, name: &str) -> Result<&'a str, Refusal> {
    let value = headers.get(name).filter(|value| !value.is_empty());
    let value = value.ok_or_else(|| Refusal::MissingHeader(name.into()))?;
    value.to_str().map_err(|_| Refusal::MalformedHeader(name.into()))
}

fn values<'a>(entries: &[(&str, &'a str)], name: &str) -> impl Iterator<Item = &'a str> {
    entries.iter().filter(move |(key, _)| *key == name).map(|&(_, value)| value)
}

/// Digits alone, and few enough that every language holds the number exactly.
fn seconds(text: &str) -> Option<u64> {
    text.parse().ok().filter(|_| text.len() <= 15 && !text.starts_with('+'))
}

//! Finds why a request does not verify, by undoing the usual mistakes one at a time until it does.

use super::capture::Capture;
use crate::receiver::brand_of;
use anyhow::Result;
use base64::{Engine, engine::general_purpose::STANDARD};
use jiff::{SignedDuration, Timestamp};
use recado_core::{
    json_text::compacted,
    profile::{Brand, Profile},
};
use recado_signature::{Key, Refusal};
use serde_json::Value;
use std::time::Duration;

pub struct Finding {
    pub verifies: bool,
    /// A stable name for scripts.
    pub cause: Option<&'static str>,
    pub words: String,
}

fn refused(cause: &'static str, words: impl Into<String>) -> Finding {
    Finding { verifies: false, cause: Some(cause), words: words.into() }
}

/// With no time `at`, the request's age is not judged.
pub fn examine(capture: &Capture, profile: Profile, secret: &str, at: Option<Timestamp>) -> Result<Finding> {
    let Capture { headers, body } = capture;
    let brand = brand_of(headers).unwrap_or(Brand::DEFAULT);
    let signs = |profile: Profile, secret: &str, body: &[u8]| {
        let verifier = profile.verifier(brand, secret);
        verifier.is_ok_and(|verifier| verifier.with_tolerance(Duration::MAX).verify(headers, body).is_ok())
    };
    let bodies = as_before_saving(body);

    if let Some(genuine) = bodies.iter().find(|body| signs(profile, secret, body)) {
        let verifier = profile.verifier(brand, secret)?;
        return Ok(match at.map(|at| verifier.verify_at(headers, genuine, at.as_second().max(0) as u64)) {
            Some(Err(refusal)) => untimely(&refusal),
            _ if genuine == body => Finding { verifies: true, cause: None, words: String::new() },
            _ => Finding { verifies: true, cause: None, words: "Line ends that saving changed were put back.".into() },
        });
    }
    let signs_any = |profile, secret: &str| bodies.iter().any(|body| signs(profile, secret, body));
    if let Some(other) =
        [Profile::Standard, Profile::Partner, Profile::Document].into_iter().find(|&it| signs_any(it, secret))
    {
        let other = <&str>::from(other);
        return Ok(refused("wrong_profile", format!("It does in the {other} profile, whose key or headers differ.")));
    }
    if let Some((_, words)) = as_before_copying(secret).into_iter().find(|(secret, _)| signs_any(profile, secret)) {
        return Ok(refused("miscopied_secret", words));
    }
    if signs(profile, secret, &compacted(body)) {
        return Ok(refused("reformatted_body", "The body was parsed and written again. Keep the bytes as they came."));
    }
    let refusal = profile.verifier(brand, secret)?.verify(headers, body).err();
    Ok(unexplained(capture, &bodies, secret, refusal.filter(|refusal| *refusal != Refusal::NoMatchingSignature)))
}

fn untimely(refusal: &Refusal) -> Finding {
    let (gap, side) = match *refusal {
        Refusal::TooOld(seconds) => (seconds, "old"),
        Refusal::TooNew(seconds) => (seconds, "ahead of the clock"),
        _ => unreachable!("its signature was accepted"),
    };
    let gap = SignedDuration::from_secs(gap as i64);
    let words = format!(
        "Its signature is genuine, but its timestamp is {gap:#} {side}, and receivers allow five minutes. \
         For an earlier capture, add --any-age or --at. Otherwise check the clocks."
    );
    refused(refusal.reason(), words)
}

/// What is left to say when no repair made a signature match.
fn unexplained(capture: &Capture, bodies: &[Vec<u8>], secret: &str, header_fault: Option<Refusal>) -> Finding {
    let json: Value = serde_json::from_slice(&capture.body).unwrap_or_default();
    let hash =
        json["TimeStamp"].as_str().map(|time| recado_signature::document_hash(&Key::new(secret.as_bytes()), time));
    let has_our_hash = hash.is_some_and(|hash| json["Hash"] == hash);
    let other_length = capture.declared_length().filter(|&length| bodies.iter().all(|body| body.len() != length));
    match (header_fault, other_length) {
        (Some(fault), _) => {
            let hash =
                if has_our_hash { " Its `Hash` is right for this key, but says nothing of the body." } else { "" };
            refused(fault.reason(), format!("Capture every header, as it came: {fault}.{hash}"))
        }
        (None, Some(sent)) => {
            let here = capture.body.trim_ascii().len();
            refused("altered_body", format!("The body is not the one sent: it had {sent} bytes, and this has {here}."))
        }
        (None, None) if has_our_hash => {
            refused("altered_body", "Its `Hash` is right for this key, so the body or a header changed after signing.")
        }
        (None, None) => refused(
            "wrong_secret",
            "No signature matches. Most likely the secret is another endpoint's, or was rotated. If it is right, the \
             body changed after signing.",
        ),
    }
}

/// The body, and what it may have been before an editor or a shell wrote it to a file.
fn as_before_saving(body: &[u8]) -> Vec<Vec<u8>> {
    let unix = String::from_utf8_lossy(body).replace("\r\n", "\n");
    let windows = unix.replace('\n', "\r\n");
    let forms = [body, unix.as_bytes(), windows.as_bytes()];
    forms.into_iter().flat_map(|form| [form.to_vec(), form.trim_ascii().to_vec()]).collect()
}

fn as_before_copying(secret: &str) -> [(String, &'static str); 4] {
    let decoded = STANDARD.decode(secret).ok().and_then(|bytes| String::from_utf8(bytes).ok());
    [
        (secret.trim_matches(['"', '\'', '“', '”']).into(), "The secret has quotes around it. Take them away."),
        (format!("whsec_{secret}"), "The secret lacks its `whsec_`, which in this profile is part of the key."),
        (secret.trim_start_matches("whsec_").into(), "The secret has a `whsec_` that is not part of it."),
        (decoded.unwrap_or_default(), "The secret is still in the base64 that it was stored in. Decode it once."),
    ]
}

//! Turns a line into a message of a batch, with an event id that is the same in every run.
//!
//! The id is a hash of the input's name, the line's text, and the count of such lines so far. It owes nothing to the
//! line's place or its spacing, so a file can be edited without being published again.

use super::tally::Tally;
use anyhow::Result;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use recado_core::json_text;
use serde::Serialize;
use serde_json::{error::Category, value::RawValue};
use sha2::{Digest, Sha256};
use std::{borrow::Cow, collections::BTreeMap};

pub struct Defaults {
    pub app: Option<String>,
    pub event_type: Option<String>,
    /// Each line is a payload.
    pub bare: bool,
    pub source: String,
}

/// A message as JSON, or what is wrong with its line.
pub type Reading = Result<Vec<u8>, String>;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Message<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    app: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    event_type: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    event_id: Option<String>,
    /// The line's own fields, byte for byte. The server judges them.
    #[serde(flatten)]
    written: Fields<'a>,
}

type Fields<'a> = BTreeMap<Cow<'a, str>, &'a RawValue>;

pub fn read(text: &str, defaults: &Defaults, tally: &Tally) -> Result<Reading> {
    let mut message = match parse(text, defaults) {
        Ok(message) => message,
        Err(problem) => return Ok(Err(problem)),
    };
    // `--app` is left out: an event id is unique only in its application, which has two names.
    let (source, event_type) = (defaults.source.as_bytes(), message.event_type.unwrap_or_default().as_bytes());
    let hash = digest([source, event_type, &json_text::normalised(text.as_bytes())]);
    let copies = tally.add(&hash)?;
    match message.written.get("eventId") {
        None => message.event_id = Some(format!("line-{}-{copies}", URL_SAFE_NO_PAD.encode(hash))),
        Some(id) => {
            let app = message.written.get("app").map_or("", |app| app.get());
            // The server would take it for a repeat, and the event would be lost without a word.
            if tally.add(&digest([app, id.get()].map(str::as_bytes)))? > copies {
                return Ok(Err("has the eventId of an earlier line that says something else".into()));
            }
        }
    }
    Ok(Ok(serde_json::to_vec(&message)?))
}

fn parse<'a>(text: &'a str, defaults: &'a Defaults) -> Result<Message<'a>, String> {
    if text.starts_with('[') {
        return Err("begins a JSON array. Make one line of each item with: jq -c '.[]'".into());
    }
    let mut written: Fields = if defaults.bare {
        [("payload".into(), serde_json::from_str(text).map_err(not_json)?)].into()
    } else {
        serde_json::from_str(text).map_err(not_json)?
    };
    // Exports write null for a column with no value.
    written.retain(|_, value| value.get() != "null");
    if !written.contains_key("payload") && !written.contains_key("data") {
        return Err("has no `payload`. If each line is the payload itself, add --bare".into());
    }
    let fallback = |field, flag, default: &'a Option<String>| match (written.contains_key(field), default) {
        (true, _) => Ok(None),
        (false, Some(default)) => Ok(Some(&**default)),
        (false, None) => Err(format!("has no `{field}`. Add it, or give {flag}")),
    };
    let (app, event_type) =
        (fallback("app", "--app", &defaults.app)?, fallback("eventType", "--type", &defaults.event_type)?);
    Ok(Message { app, event_type, event_id: None, written })
}

fn not_json(error: serde_json::Error) -> String {
    match error.classify() {
        Category::Eof => "ends before its JSON does. Each event must be on one line; `jq -c .` makes it so".into(),
        // Serde's own words would quote the line.
        Category::Data => "is not a JSON object".into(),
        _ => format!("is not valid JSON: {}", error.to_string().replace("line 1 ", "")),
    }
}

fn digest<const N: usize>(parts: [&[u8]; N]) -> [u8; 16] {
    let hash = parts.iter().fold(Sha256::new(), |hash, part| hash.chain_update(part).chain_update([0])).finalize();
    std::array::from_fn(|index| hash[index])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn readings(lines: &[&str]) -> Vec<Result<String, String>> {
        let defaults = Defaults { app: Some("acme".into()), event_type: None, bare: false, source: String::new() };
        let tally = Tally::new().unwrap();
        let read = |line: &&str| read(line, &defaults, &tally).unwrap().map(|json| String::from_utf8(json).unwrap());
        lines.iter().map(read).collect()
    }

    // A change to these ids would make a later version publish every old file again.
    #[test]
    fn ids_are_a_hash_of_the_line_and_a_count() {
        let line = r#"{"eventType":"a","eventId":null,"payload":{"n": 1.10}}"#;
        let message = |count| {
            format!(
                r#"{{"app":"acme","eventId":"line-nBrAlaS3WwoLi-rULT19-g-{count}","eventType":"a","payload":{{"n": 1.10}}}}"#
            )
        };
        assert_eq!(readings(&[line, line]), [Ok(message(1)), Ok(message(2))]);
    }

    #[test]
    fn an_event_id_may_repeat_only_with_its_whole_line() {
        let line = |app, n| format!(r#"{{"app":"{app}","eventType":"a","eventId":"e1","payload":{{"n":{n}}}}}"#);
        let readings = readings(&[&line("x", 1), &line("x", 1), &line("y", 2), &line("x", 2)]);
        assert_eq!(readings.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, true, true, false]);
    }
}

//! What all input is held to, whichever dialect it came through.

use serde::Deserialize;
use std::collections::BTreeMap;

/// As deep as `serde_json` reads.
const MOST_DEPTH: usize = 127;

/// The operator's own notes on an application or an endpoint.
pub type Metadata = BTreeMap<String, String>;

/// Input that is refused, with the field at fault and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{}{problem}", field, if field.is_empty() { "" } else { ": " })]
pub struct Invalid {
    /// The field's path as the caller wrote it, such as `lastError.code`. Empty for the input as a whole.
    pub field: String,
    pub problem: String,
}

impl Invalid {
    pub fn new(field: impl Into<String>, problem: impl Into<String>) -> Self {
        Self { field: field.into(), problem: problem.into() }
    }

    /// The same refusal, for input that stands under `parent`.
    pub fn within(self, parent: &str) -> Self {
        Self { field: format!("{parent}.{}", self.field).trim_end_matches('.').to_owned(), ..self }
    }
}

/// Reads JSON, naming the field at fault when it can't.
pub fn json<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T, Invalid> {
    // Windows editors begin a file with a byte order mark, which RFC 8259 lets a parser skip.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if is_too_deep(bytes) {
        return Err(Invalid::new("", format!("must not be nested more than {MOST_DEPTH} deep")));
    }
    serde_json::from_slice(bytes).map_err(|error| {
        // Tracking the path costs time, so only input that has already failed pays for it.
        let tracked = serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_slice(bytes));
        match tracked {
            Err(tracked) if error.is_data() => at_path(&tracked),
            _ => Invalid::new("", format!("is not valid JSON: {error}")),
        }
    })
}

/// A payload is not parsed here, but filters and receivers parse it, and many of them recurse.
fn is_too_deep(json: &[u8]) -> bool {
    // Counting is many times as quick as following the text, and settles nearly every case.
    if count(json, |_, _, byte| byte | 0x20 == b'{') - count(json, is_next_item) <= MOST_DEPTH - 2 {
        return false;
    }
    let mut depth = 0_usize;
    crate::json_text::tokens(json).any(|token| {
        match token {
            b"{" | b"[" => depth += 1,
            b"}" | b"]" => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > MOST_DEPTH
    })
}

/// An opening such as that of `},{`, which goes no deeper than the item before it.
fn is_next_item(first: u8, second: u8, third: u8) -> bool {
    (first | 0x20 == b'}') & (second == b',') & (third | 0x20 == b'{')
}

/// Counts the bytes past the first two that pass `test`, which also sees the two before. Written to be vectorised.
fn count(text: &[u8], test: impl Fn(u8, u8, u8) -> bool) -> usize {
    let runs = |skip| text.get(skip..).unwrap_or_default().chunks(128);
    let in_run = |((first, second), third): ((&[u8], &[u8]), &[u8])| {
        first.iter().zip(second).zip(third).fold(0_u8, |sum, ((&a, &b), &c)| sum + u8::from(test(a, b, c)))
    };
    runs(0).zip(runs(1)).zip(runs(2)).map(in_run).map(usize::from).sum()
}

/// Turns a serde error into a refusal of the field that it is about.
pub fn at_path<E: std::fmt::Display>(error: &serde_path_to_error::Error<E>) -> Invalid {
    let path = error.path().to_string();
    let path = path.trim_matches('.');
    let text = error.inner().to_string();
    let text = text.rsplit_once(" at line ").map_or(&*text, |(text, _position)| text);
    match text.strip_prefix("missing field `").and_then(|rest| rest.strip_suffix('`')) {
        Some(name) if path.is_empty() => Invalid::new(name, "is required"),
        Some(name) => Invalid::new(format!("{path}.{name}"), "is required"),
        None => Invalid::new(path, text),
    }
}

pub const MOST_PAYLOAD_BYTES: usize = 2 * 1024 * 1024;

pub fn payload_size(field: &str, bytes: usize) -> Result<(), Invalid> {
    if bytes > MOST_PAYLOAD_BYTES { Err(Invalid::new(field, "must be at most 2 MiB")) } else { Ok(()) }
}

/// A payload's text, exactly as it was written.
pub fn payload(json: &serde_json::value::RawValue) -> Result<&str, Invalid> {
    if !json.get().starts_with('{') {
        return Err(Invalid::new("payload", "must be a JSON object"));
    }
    payload_size("payload", json.get().len()).map(|()| json.get())
}

/// Checks a name that programs compare: a uid, an event id or an event type.
pub fn name(field: &str, value: &str) -> Result<(), Invalid> {
    name_with(field, value, "_.-")
}

/// Checks a name of letters, digits and the given `punctuation`.
fn name_with(field: &str, value: &str, punctuation: &str) -> Result<(), Invalid> {
    let allowed = |c: char| c.is_ascii_alphanumeric() || punctuation.contains(c);
    if !(1..=256).contains(&value.len()) || !value.chars().all(allowed) {
        return Err(Invalid::new(field, format!("must be 1 to 256 letters, digits or characters of `{punctuation}`")));
    }
    Ok(())
}

/// Checks a name that stands in for an id, and so must not look like one.
pub fn uid(field: &str, value: Option<&str>, id_prefix: &str) -> Result<(), Invalid> {
    match value {
        Some(value) if value.starts_with(id_prefix) => {
            Err(Invalid::new(field, format!("must not begin with `{id_prefix}`, as ids do")))
        }
        Some(value) => name(field, value),
        None => Ok(()),
    }
}

/// Checks what a list or a replay is narrowed by. `types_field` is the name under which the caller gave the types.
pub fn message_filter(
    types_field: &str,
    types: &[String],
    channel: Option<&str>,
    tag: &Option<String>,
) -> Result<(), Invalid> {
    if types.len() > 100 {
        return Err(Invalid::new(types_field, "must name at most 100 types"));
    }
    types.iter().try_for_each(|value| name(types_field, value))?;
    tags("tag", tag.as_slice())?;
    channel.map_or(Ok(()), |value| self::channel("channel", value))
}

pub fn channels(field: &str, values: &[String]) -> Result<(), Invalid> {
    if !(1..=10).contains(&values.len()) {
        return Err(Invalid::new(field, "must have 1 to 10 entries, or be left out"));
    }
    values.iter().try_for_each(|value| channel(field, value))
}

pub fn channel(field: &str, value: &str) -> Result<(), Invalid> {
    name_with(field, value, "_.-:+")
}

pub fn tags(field: &str, values: &[String]) -> Result<(), Invalid> {
    if values.len() > 10 {
        return Err(Invalid::new(field, "must have at most 10 entries"));
    }
    values.iter().try_for_each(|value| name_with(field, value, r"_.-:+/\#"))
}

/// The first digit of a class of statuses that is written as a hundred, or zero for no answer.
pub fn status_class(field: &str, class: Option<u16>) -> Result<Option<u16>, Invalid> {
    match class {
        Some(class) if class % 100 != 0 || class > 500 => {
            Err(Invalid::new(field, "must be 0, 100, 200, 300, 400 or 500"))
        }
        _ => Ok(class.map(|class| class / 100)),
    }
}

/// Refuses the first of `fields` that is given.
pub fn none_given(fields: &[(&str, bool)], problem: &str) -> Result<(), Invalid> {
    fields.iter().find(|(_, given)| *given).map_or(Ok(()), |&(field, _)| Err(Invalid::new(field, problem)))
}

pub fn feature_flags(flags: &[String]) -> Result<(), Invalid> {
    if flags.len() > 100 {
        return Err(Invalid::new("featureFlags", "must have at most 100 entries"));
    }
    flags.iter().try_for_each(|flag| name("featureFlags", flag))
}

pub fn metadata(metadata: &Metadata) -> Result<(), Invalid> {
    if serde_json::to_string(metadata).is_ok_and(|json| json.len() > 4096) {
        return Err(Invalid::new("metadata", "must be at most 4096 bytes as JSON"));
    }
    Ok(())
}

/// Checks text that people read. It may be empty.
pub fn text(field: &str, value: &str, most: usize) -> Result<(), Invalid> {
    if value.chars().any(|c| c.is_control() && !c.is_whitespace()) {
        return Err(Invalid::new(field, "must not contain control characters"));
    }
    if value.chars().count() > most {
        return Err(Invalid::new(field, format!("must be at most {most} characters")));
    }
    Ok(())
}

/// Checks text that people read and that must say something.
pub fn label(field: &str, value: &str) -> Result<(), Invalid> {
    if value.trim().is_empty() {
        return Err(Invalid::new(field, "must not be empty"));
    }
    text(field, value, 256)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Deserialize, PartialEq)]
    struct Order {
        lines: Vec<Line>,
    }

    #[derive(Debug, Deserialize, PartialEq)]
    struct Line {
        count: u8,
    }

    fn refusal(text: &str) -> String {
        json::<Order>(text.as_bytes()).unwrap_err().to_string()
    }

    #[test]
    fn a_file_saved_on_windows_reads_as_the_clean_one() {
        assert_eq!(json("\u{feff}{\r\n\"lines\": []\r\n}\r\n".as_bytes()), Ok(Order { lines: vec![] }));
    }

    #[test]
    fn only_brackets_outside_strings_count_as_nesting() {
        let nested = |depth| format!("{}{}", "[".repeat(depth), "]".repeat(depth));
        assert!(json::<serde_json::Value>(nested(MOST_DEPTH).as_bytes()).is_ok());
        assert!(!is_too_deep(format!("[{}]", vec![nested(MOST_DEPTH - 1); 3].join(",")).as_bytes()));
        assert!(is_too_deep(format!("[{}{}]", r#"{},"},{",[],"#.repeat(99), nested(MOST_DEPTH)).as_bytes()));
        assert!(is_too_deep(format!(r#"["\\",{}]"#, nested(MOST_DEPTH)).as_bytes()));
        assert!(!is_too_deep(format!(r#"["\"{}",{}0]"#, nested(500), "{},".repeat(500)).as_bytes()));
    }

    #[test]
    fn a_refusal_names_the_field_and_the_cause() {
        assert_eq!(refusal("{}"), "lines: is required");
        assert_eq!(refusal(r#"{"lines":[{}]}"#), "lines[0].count: is required");
        assert_eq!(refusal(r#"{"lines":[{"count":"1"}]}"#), r#"lines[0].count: invalid type: string "1", expected u8"#);
        assert!(refusal(r#"{"lines":[]} x"#).starts_with("is not valid JSON: trailing characters"));
    }
}

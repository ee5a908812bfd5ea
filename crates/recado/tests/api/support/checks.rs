//! Reading and checking JSON answers.

use super::*;

#[track_caller]
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not a string"))
}

#[track_caller]
pub fn array(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is not an array"))
}

#[track_caller]
pub fn time(value: &Value) -> Timestamp {
    text(value).parse().unwrap()
}

#[track_caller]
pub fn id(value: &Value) -> String {
    text(&value["id"]).into()
}

/// One text field of each item.
pub fn each<'a>(items: &'a [Value], field: &str) -> Vec<&'a str> {
    items.iter().map(|item| text(&item[field])).collect()
}

pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort();
    items
}

/// `base`, with the fields of `over` added or replacing its own.
pub fn merged(mut base: Value, over: Value) -> Value {
    base.as_object_mut().unwrap().extend(over.as_object().unwrap().clone());
    base
}

/// Asserts that `actual` has the fields of `expected`, whatever else it has.
#[track_caller]
pub fn assert_fields(actual: &Value, expected: Value) {
    for (name, value) in expected.as_object().unwrap() {
        assert_eq!(&actual[name], value, "{name} of {actual}");
    }
}

#[track_caller]
pub fn assert_mentions(text: &str, words: &str) {
    assert!(text.to_lowercase().contains(&words.to_lowercase()), "no mention of {words:?} in {text:?}");
}

/// Asserts that `due` is `least` to `most` seconds after a moment that is only known to lie within `moment`.
#[track_caller]
pub fn assert_wait(moment: [Timestamp; 2], due: Timestamp, least: f64, most: f64) {
    // The API rounds times.
    const ROUNDING: f64 = 0.002;
    let [longest, shortest] = moment.map(|bound| due.duration_since(bound).as_secs_f64());
    assert!(longest + ROUNDING >= least && shortest - ROUNDING <= most, "{shortest} s is not {least} to {most} s");
}

pub trait Refusal {
    /// An `/api/v1` error with this code.
    fn expect_error(&self, status: u16, code: &str);
    /// An `/api/v1` 422 that names `field`.
    fn expect_invalid(&self, field: &str);
    /// A `/partner/v1` error with this code.
    fn expect_partner_error(&self, status: u16, code: &str);
    /// A `/partner/v1` 422 that names `field`.
    fn expect_partner_invalid(&self, field: &str);
}

impl Refusal for Answer {
    #[track_caller]
    fn expect_error(&self, status: u16, code: &str) {
        let body = self.expect(status);
        assert_eq!(body["code"], code);
        assert_ne!(text(&body["detail"]), "");
    }

    #[track_caller]
    fn expect_invalid(&self, field: &str) {
        let body = self.expect(422);
        let fault = &body["detail"][0];
        assert!(["body", "query", "path", "header"].contains(&text(&fault["loc"][0])), "{body}");
        assert!(text(&fault["type"]).starts_with("value_error") && !text(&fault["msg"]).is_empty(), "{body}");
        assert_mentions(&fault["loc"].to_string(), field);
    }

    #[track_caller]
    fn expect_partner_error(&self, status: u16, code: &str) {
        let body = self.expect(status);
        assert_eq!(body, json!({"error": {"code": code, "message": body["error"]["message"]}}));
        assert_ne!(text(&body["error"]["message"]), "");
    }

    #[track_caller]
    fn expect_partner_invalid(&self, field: &str) {
        self.expect_partner_error(422, "WEBHOOK_INVALID_INPUT");
        assert_mentions(text(&self.json()["error"]["message"]), field);
    }
}

/// Compares `value` with `snapshots/{name}.snap`, leaving out what differs from run to run.
pub fn assert_shape(name: &str, value: &Value) {
    insta::with_settings!({snapshot_path => "../snapshots", prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_json_snapshot!(name, masked("", value));
    });
}

fn masked(field: &str, value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(|item| masked(field, item)).collect(),
        Value::Object(fields) => {
            sorted(fields.keys()).into_iter().map(|name| (name, masked(name, &fields[name]))).collect()
        }
        Value::Number(_) if field.ends_with("Ms") => "[milliseconds]".into(),
        Value::String(_) if ["clientId", "key", "signingSecret", "url"].contains(&field) => format!("[{field}]").into(),
        Value::String(text) if text.parse::<Timestamp>().is_ok() => "[time]".into(),
        Value::String(text) => match text.split_once('_') {
            Some((kind, rest)) if rest.len() == 27 && rest.chars().all(char::is_alphanumeric) => {
                format!("{kind}_[id]").into()
            }
            _ => value.clone(),
        },
        _ => value.clone(),
    }
}

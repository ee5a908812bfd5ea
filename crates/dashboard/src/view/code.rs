//! Payloads, replies, secrets and other text to read or copy exactly.

use super::Icon;
use crate::visit::Visit;
use axum::{
    body::Body,
    http::header,
    response::{IntoResponse, Response},
};
use maud::{Markup, html};
use serde_json::value::RawValue;

/// Past this, a page shows only the start.
const MOST_SHOWN: usize = 48 * 1024;
/// Deeper levels are not indented further, so that what is shown can't grow with the square of what was sent.
const DEEPEST: usize = 16;

fn copy_button(v: &Visit) -> Markup {
    html! {
        button.button.small type="button" data-copy=(t!(v, "copied")) {
            (Icon::COPY) span aria-live="polite" { (t!(v, "copy")) }
        }
    }
}

/// One line with a button that copies it.
pub fn copyable(v: &Visit, text: &str) -> Markup {
    html! { .copyable { code { (text) } (copy_button(v)) } }
}

/// A secret or a link that no page will show again.
pub fn shown_once(v: &Visit, label: String, text: &str, advice: String) -> Markup {
    html! { section.once { h2 { (label) } (copyable(v, text)) p { (Icon::ALERT) span { (advice) } } } }
}

/// Text of any kind. JSON is laid out and coloured.
pub fn block(v: &Visit, bytes: &[u8]) -> Markup {
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(MOST_SHOWN)]);
    let is_json = serde_json::from_str::<&RawValue>(&text).is_ok();
    html! {
        .block {
            pre tabindex="0" { code { @if is_json { (laid_out(&text)) } @else { (text) } } }
            @if bytes.len() > MOST_SHOWN { p.hint { (t!(v, "only-the-start")) } } @else { (copy_button(v)) }
        }
    }
}

/// A file that no browser shows as a page, whatever it holds. `name` must be plain ASCII.
pub fn download(name: &str, body: impl Into<Body>) -> Response {
    let disposition = format!("attachment; filename=\"{name}\"");
    let headers = [(header::CONTENT_TYPE, "application/octet-stream"), (header::CONTENT_DISPOSITION, &*disposition)];
    (headers, body.into()).into_response()
}

/// Changes only the white space of valid JSON. A parser would also round its numbers and rewrite its escapes.
fn laid_out(json: &str) -> Markup {
    let tokens: Vec<_> = recado_core::json_text::tokens(json.as_bytes()).flat_map(str::from_utf8).collect();
    let mut depth = 0_usize;
    let mut break_line = |step| {
        depth = depth.saturating_add_signed(step);
        format!("\n{}", "  ".repeat(depth.min(DEEPEST)))
    };
    html! {
        @for (index, &token) in tokens.iter().enumerate() {
            @match (tokens[index.saturating_sub(1)], token, tokens.get(index + 1).copied()) {
                (_, "{" | "[", Some("}" | "]")) | ("{" | "[", "}" | "]", _) => (token),
                (_, "{" | "[", _) => { (token) (break_line(1)) },
                (_, "}" | "]", _) => { (break_line(-1)) (token) },
                (_, ",", _) => { "," (break_line(0)) },
                (_, ":", _) => ": ",
                (_, _, Some(":")) => span.key { (token) },
                _ => span class=(if token.starts_with('"') { "string" } else { "literal" }) { (token) },
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_is_laid_out_with_its_values_as_they_were_written() {
        let markup = laid_out(r#" {"z" :[1.10,1e400, {}],"a\\":"<b>\",\u00f1"} "#).into_string();
        let text: String = markup.split('<').map(|piece| piece.split_once('>').map_or(piece, |it| it.1)).collect();
        let expected = "{\n  'z': [\n    1.10,\n    1e400,\n    {}\n  ],\n  'a\\\\': '&lt;b&gt;\\',\\u00f1'\n}";
        assert_eq!(text.replace("&quot;", "'"), expected);
    }
}

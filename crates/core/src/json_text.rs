//! JSON as text. Parsing it and writing it again would round its numbers and respell its strings.

/// Its strings with their quotes, its punctuation and its literals. Text that is not JSON is split as far as it goes.
pub fn tokens(mut json: &[u8]) -> impl Iterator<Item = &[u8]> {
    const PUNCTUATION: &[u8] = b"{}[],:";
    std::iter::from_fn(move || {
        json = json.trim_ascii_start();
        let length = match json.first()? {
            b'"' => string_length(json),
            first if PUNCTUATION.contains(first) => Some(1),
            _ => json.iter().position(|byte| *byte == b'"' || byte.is_ascii_whitespace() || PUNCTUATION.contains(byte)),
        };
        json.split_off(..length.unwrap_or(json.len()))
    })
}

fn string_length(json: &[u8]) -> Option<usize> {
    let mut at = 1;
    loop {
        at += memchr::memchr2(b'"', b'\\', json.get(at..)?)?;
        if json[at] == b'"' {
            return Some(at + 1);
        }
        at += 2;
    }
}

/// With no white space between its tokens.
pub fn compacted(json: &[u8]) -> Vec<u8> {
    tokens(json).flatten().copied().collect()
}

/// Compacted, and with one spelling for each character, so that `"\u00f1"` and `"ñ"` come out the same.
pub fn normalised(json: &[u8]) -> Vec<u8> {
    let mut text = Vec::with_capacity(json.len());
    for token in tokens(json) {
        let respelt = || serde_json::to_vec(&serde_json::from_slice::<String>(token).ok()?).ok();
        text.extend_from_slice(token.contains(&b'\\').then(respelt).flatten().as_deref().unwrap_or(token));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_spacing_and_escapes_change() {
        let json = br#" { "a \" b\\" : [1.10, 1e400, "\u00f1 \/", "\ud800"], "open ended"#;
        assert_eq!(compacted(json), br#"{"a \" b\\":[1.10,1e400,"\u00f1 \/","\ud800"],"open ended"#);
        assert_eq!(normalised(json), r#"{"a \" b\\":[1.10,1e400,"ñ /","\ud800"],"open ended"#.as_bytes());
    }
}

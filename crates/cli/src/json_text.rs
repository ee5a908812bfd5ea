//! JSON as text. Parsing it and writing it again would round its numbers.

use std::borrow::Cow;

/// With no white space between its tokens.
pub fn compacted(json: &[u8]) -> Vec<u8> {
    rewritten(json, Cow::Borrowed)
}

/// Compacted, and with one spelling for each character, so that `"\u00f1"` and `"ñ"` come out the same.
pub fn normalised(json: &[u8]) -> Vec<u8> {
    rewritten(json, |string| {
        let respelt = || serde_json::to_vec(&serde_json::from_slice::<String>(string).ok()?).ok();
        string.contains(&b'\\').then(respelt).flatten().map_or(Cow::Borrowed(string), Cow::Owned)
    })
}

/// `spell` is given each string, with its quotes.
fn rewritten<'a>(json: &'a [u8], spell: impl Fn(&'a [u8]) -> Cow<'a, [u8]>) -> Vec<u8> {
    let (mut text, mut bytes) = (Vec::with_capacity(json.len()), json.iter().enumerate());
    while let Some((start, &byte)) = bytes.next() {
        if byte == b'"' {
            let mut escaped = false;
            let close = bytes.find(|&(_, &byte)| {
                let closes = byte == b'"' && !escaped;
                escaped = byte == b'\\' && !escaped;
                closes
            });
            text.extend_from_slice(&spell(&json[start..close.map_or(json.len(), |(end, _)| end + 1)]));
        } else if !byte.is_ascii_whitespace() {
            text.push(byte);
        }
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

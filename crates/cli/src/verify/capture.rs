//! A request as someone saved it.

use anyhow::{Context, Result, ensure};
use http::{HeaderMap, HeaderName, HeaderValue, header};

pub struct Capture {
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Capture {
    /// The request line may be left out, as tools that show headers do. Lines may end in either way.
    pub fn parse(text: &[u8]) -> Result<Self> {
        let mut lines = text.split_inclusive(|&byte| byte == b'\n').zip(1..);
        let head = lines.by_ref().map(|(line, number)| (line.trim_ascii(), number));
        let mut headers = HeaderMap::new();
        for (line, number) in head.skip_while(|(line, _)| line.is_empty()).take_while(|(line, _)| !line.is_empty()) {
            if !(headers.is_empty() && line.starts_with(b"POST ")) {
                let (name, value) = parse_header(line).with_context(|| {
                    format!("line {number} is not `Name: value`. Give the headers, an empty line, and then the body")
                })?;
                headers.try_append(name, value)?;
            }
        }
        ensure!(!headers.is_empty(), "the request has no headers. Give the headers, an empty line, and then the body");
        Ok(Self { headers, body: lines.flat_map(|(line, _)| line).copied().collect() })
    }

    pub fn declared_length(&self) -> Option<usize> {
        self.headers.get(header::CONTENT_LENGTH)?.to_str().ok()?.parse().ok()
    }
}

fn parse_header(line: &[u8]) -> Option<(HeaderName, HeaderValue)> {
    let (name, value) = line.split_at(line.iter().position(|&byte| byte == b':')?);
    HeaderName::from_bytes(name.trim_ascii()).ok().zip(HeaderValue::from_bytes(value[1..].trim_ascii()).ok())
}

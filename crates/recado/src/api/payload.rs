//! A payload given as raw text with its content type, in place of a JSON object.

use recado_core::input::{self, Invalid};
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;

/// Svix's SDKs put a raw payload here. Recado has no transformations, so it takes nothing else.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct TransformationsParams {
    /// Sent as it is, in place of `payload`, which must then be `{}`.
    raw_payload: Option<String>,
    /// Only `content-type`.
    headers: Option<BTreeMap<String, String>>,
}

impl TransformationsParams {
    /// The raw payload and the content type, each if it is given.
    pub fn read(self, payload: &[u8]) -> Result<(Option<String>, Option<String>), Invalid> {
        let refuse = |field, why| Err(Invalid::new(format!("transformationsParams.{field}"), why));
        let mut headers = self.headers.into_iter().flatten();
        let content_type = match (headers.next(), headers.next()) {
            (None, _) => None,
            (Some((name, value)), None) if name.eq_ignore_ascii_case("content-type") => Some(value.trim().to_owned()),
            _ => return refuse("headers", "can hold only content-type. Other headers belong to the endpoint"),
        };
        let is_media_type = |text: &String| {
            text.len() <= 256 && text.contains('/') && text.bytes().all(|byte| byte == b' ' || byte.is_ascii_graphic())
        };
        if !content_type.iter().all(is_media_type) {
            return refuse("headers.content-type", "must be a media type, such as text/xml");
        }
        let is_empty = payload.iter().all(|byte| b"{}".contains(byte) || byte.is_ascii_whitespace());
        match &self.raw_payload {
            Some(_) if !is_empty => refuse("rawPayload", "takes the place of payload, which must then be {}"),
            raw => {
                input::payload_size("transformationsParams.rawPayload", raw.as_ref().map_or(0, String::len))?;
                Ok((self.raw_payload, content_type))
            }
        }
    }
}

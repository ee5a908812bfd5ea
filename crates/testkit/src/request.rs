//! A request as a receiver got it, and a receiver's checks of its signatures.

use base64::{Engine, prelude::BASE64_STANDARD, prelude::BASE64_STANDARD_NO_PAD};
use hmac::{Hmac, KeyInit, Mac};
use tokio::io::{AsyncBufRead, AsyncBufReadExt, AsyncReadExt};

#[derive(Clone, Debug)]
pub struct Request {
    /// The request line and the headers, exactly as sent.
    pub head: String,
    pub body: Vec<u8>,
    /// Which of the receiver's connections it came on, from zero.
    pub connection: usize,
}

impl Request {
    /// `None` if the connection ends before a whole request has come.
    pub(crate) async fn read(stream: &mut (impl AsyncBufRead + Unpin), connection: usize) -> Option<Self> {
        let mut request = Self { head: String::new(), body: Vec::new(), connection };
        while !request.head.ends_with("\r\n\r\n") {
            stream.read_line(&mut request.head).await.ok().filter(|&length| length > 0)?;
        }
        let length = request.find_header("content-length").map_or(0, |text| text.parse().expect("a length"));
        request.body.resize(length, 0);
        stream.read_exact(&mut request.body).await.ok()?;
        Some(request)
    }

    /// The path and the query.
    pub fn target(&self) -> &str {
        self.head.split(' ').nth(1).expect("a request line")
    }

    /// Names and values, in the order and case sent.
    pub fn headers(&self) -> impl Iterator<Item = (&str, &str)> {
        self.head.lines().skip(1).filter_map(|line| line.split_once(':')).map(|(name, value)| (name, value.trim()))
    }

    /// Panics if the header came twice.
    pub fn find_header(&self, name: &str) -> Option<&str> {
        let mut values = self.headers().filter(|(sent, _)| sent.eq_ignore_ascii_case(name)).map(|(_, value)| value);
        let value = values.next();
        assert!(values.next().is_none(), "{name} came twice in\n{}", self.head);
        value
    }

    #[track_caller]
    pub fn header(&self, name: &str) -> &str {
        self.find_header(name).unwrap_or_else(|| panic!("no {name} in\n{}", self.head))
    }

    pub fn text(&self) -> &str {
        std::str::from_utf8(&self.body).expect("the body is UTF-8")
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_slice(&self.body).expect("the body is JSON")
    }

    /// What `webhook-signature` must be if exactly these `whsec_` secrets sign, in this order.
    pub fn standard_signature(&self, secrets: &[&str]) -> String {
        let prefix = format!("{}.{}.", self.header("webhook-id"), self.header("webhook-timestamp"));
        let sign = |secret: &&str| {
            let encoded = secret.strip_prefix("whsec_").expect("the prefix").trim_end_matches('=');
            let key = BASE64_STANDARD_NO_PAD.decode(encoded).expect("the secret is base64");
            format!("v1,{}", BASE64_STANDARD.encode(self.mac(&key, &prefix)))
        };
        secrets.iter().map(sign).collect::<Vec<_>>().join(" ")
    }

    /// What a partner's signature header must be if exactly these secrets sign at `timestamp`, in this order.
    pub fn partner_signature(&self, timestamp: i64, secrets: &[&str]) -> String {
        let sign =
            |secret: &&str| format!(",v1={}", hex::encode(self.mac(secret.as_bytes(), &format!("{timestamp}."))));
        format!("t={timestamp}{}", secrets.iter().map(sign).collect::<String>())
    }

    /// What a document callback's `Hash` must be, given its `TimeStamp`.
    pub fn document_hash(&self, master_key: &str) -> String {
        let mac = Hmac::<sha2::Sha256>::new_from_slice(master_key.as_bytes()).expect("HMAC takes a key of any length");
        let stamped = mac.chain_update(self.json()["TimeStamp"].as_str().expect("a TimeStamp"));
        BASE64_STANDARD.encode(stamped.finalize().into_bytes())
    }

    fn mac(&self, key: &[u8], prefix: &str) -> Vec<u8> {
        let mac = Hmac::<sha2::Sha256>::new_from_slice(key).expect("HMAC takes a key of any length");
        mac.chain_update(prefix).chain_update(&self.body).finalize().into_bytes().to_vec()
    }
}

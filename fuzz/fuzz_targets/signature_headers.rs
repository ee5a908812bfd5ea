//! No header panics a verifier, none passes without the secret, and a genuine one passes with any body.

#![no_main]

use http::{HeaderMap, HeaderValue};
use recado_signature::{Key, Verifier};

const SECRET: &str = "a secret that the fuzzer does not use";

fn headers(id: &[u8], timestamp: &[u8], [standard, partner]: [&[u8]; 2]) -> HeaderMap {
    let names = ["webhook-id", "acme-event-id", "webhook-timestamp", "webhook-signature", "acme-signature"];
    let values = [id, id, timestamp, standard, partner].map(HeaderValue::from_bytes);
    names.into_iter().zip(values).filter_map(|(name, value)| Some((name.parse().ok()?, value.ok()?))).collect()
}

libfuzzer_sys::fuzz_target!(|input: (u32, &str, &str, &[u8])| {
    let (now, secret, timestamp, bytes) = input;
    _ = Verifier::standard([secret]);

    let (keys, time) = ([Key::new(SECRET.as_bytes())], now.to_string());
    let signed = [recado_signature::standard(&keys, "1", &time, bytes), recado_signature::partner(&keys, &time, bytes)];
    let genuine = headers(b"1", time.as_bytes(), signed.each_ref().map(String::as_bytes));
    let forged = headers(b"1", timestamp.as_bytes(), [bytes; 2]);
    for verifier in [Verifier::document([SECRET]), Verifier::partner("Acme", [SECRET])] {
        let verifier = verifier.expect("the secret is good");
        assert!(verifier.verify_at(&genuine, bytes, now.into()).is_ok());
        assert!(verifier.verify_at(&forged, bytes, now.into()).is_err());
    }
});

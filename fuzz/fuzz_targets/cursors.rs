//! A cursor is an id. No text panics, and whatever is read is the one text of an id that can be used.

#![no_main]

use recado_core::id::{DeliveryId, MessageId, Position};

libfuzzer_sys::fuzz_target!(|input: (u64, u64, &str)| {
    let (message, endpoint, text) = input;
    if let Ok(id) = text.parse::<Position>() {
        assert_eq!(id.to_string(), text);
    }
    let id = DeliveryId { message: ((message >> 1) as i64).into(), endpoint: ((endpoint >> 1) as i64).into() };
    let written = id.to_string();
    assert_eq!(written.parse(), Ok(id));
    assert!(MessageId::first_at(id.message.time()) <= id.message);

    // Random text never has a right check value, so it is also laid over the end of a text that has.
    let altered = format!("{}{text}", &written[..written.len().saturating_sub(text.len())]);
    if let Ok(id) = altered.parse::<DeliveryId>() {
        assert_eq!(id.to_string(), altered);
    }
});

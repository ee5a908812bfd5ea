//! The check of nesting follows JSON by itself. It must refuse just what `serde_json` can't read for its depth.

#![no_main]

use serde_json::{Value, value::RawValue};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let nested = format!("{}{text}{}", "[".repeat(125), "]".repeat(125));
    let ours = recado_core::input::json::<&RawValue>(nested.as_bytes());
    match serde_json::from_str::<Value>(&nested) {
        Ok(_) => assert!(ours.is_ok()),
        Err(error) if error.to_string().starts_with("recursion limit") => assert!(ours.is_err()),
        Err(_) => {}
    }
});

//! What JSON means, whatever its spelling. Numbers are read as text, because a float would round them.

use serde_json::value::RawValue;
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;

const MOST_DEPTH: u8 = 64;

/// A number as `digits` × 10^`exponent`, with no zero at either end of the digits. Zero has no digits.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Decimal {
    pub negative: bool,
    pub digits: String,
    pub exponent: i64,
}

impl Decimal {
    /// Reads a number in JSON's notation.
    pub fn parse(text: &str) -> Option<Self> {
        let (negative, text) = text.strip_prefix('-').map_or((false, text), |rest| (true, rest));
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let all = [whole, fraction].concat();
        if all.is_empty() || !all.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let kept = all.trim_end_matches('0');
        let exponent = i64::from(exponent.parse::<i32>().ok()?) + kept.len().abs_diff(all.len()) as i64;
        Some(match kept.trim_start_matches('0') {
            "" => Self::default(),
            digits => Self { negative, digits: digits.into(), exponent: exponent - fraction.len() as i64 },
        })
    }
}

/// Equal for two texts that differ only in key order, white space, escapes or the spelling of numbers.
///
/// Fingerprints are stored, so the way they are made never changes.
pub fn fingerprint(json: &RawValue) -> Result<String, String> {
    let mut hash = Sha256::new();
    absorb(&mut hash, json, 0)?;
    Ok(base62::encode(u128::from_be_bytes(*hash.finalize().first_chunk().expect("SHA-256 has 32 bytes"))))
}

fn absorb(hash: &mut Sha256, json: &RawValue, depth: u8) -> Result<(), String> {
    if depth > MOST_DEPTH {
        return Err(format!("must not be nested more than {MOST_DEPTH} deep"));
    }
    let text = json.get();
    let broken = |_| "holds a string that is not valid Unicode".to_string();
    match text.as_bytes()[0] {
        b'{' => {
            let members: BTreeMap<String, &RawValue> = serde_json::from_str(text).map_err(broken)?;
            token(hash, b'{', members.len(), "");
            for (name, value) in members {
                token(hash, b'"', name.len(), &name);
                absorb(hash, value, depth + 1)?;
            }
        }
        b'[' => {
            let items: Vec<&RawValue> = serde_json::from_str(text).map_err(broken)?;
            token(hash, b'[', items.len(), "");
            items.into_iter().try_for_each(|item| absorb(hash, item, depth + 1))?;
        }
        b'"' => {
            let string: String = serde_json::from_str(text).map_err(broken)?;
            token(hash, b'"', string.len(), &string);
        }
        _ => match Decimal::parse(text) {
            Some(Decimal { negative, digits, exponent }) => {
                token(hash, if negative { b'-' } else { b'+' }, digits.len(), &digits);
                hash.update(exponent.to_be_bytes());
            }
            None => token(hash, b'=', text.len(), text),
        },
    }
    Ok(())
}

/// The tag and the length keep one value's bytes from passing for another's.
fn token(hash: &mut Sha256, tag: u8, length: usize, text: &str) {
    hash.update([tag]);
    hash.update((length as u64).to_be_bytes());
    hash.update(text);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(text: &str) -> Result<String, String> {
        fingerprint(serde_json::from_str(text).unwrap())
    }

    #[test]
    fn spelling_does_not_count() {
        let clean = of(r#"{"a":[1180,"ñ",0],"b":{"c":null,"d":true}}"#);
        assert_eq!(of(r#" { "b": {"d": true, "c": null}, "\u0061": [ 1.1800e3, "\u00f1", -0.0 ] } "#), clean);
    }

    #[test]
    fn every_difference_of_meaning_counts() {
        let texts = r#"1 -1 10 0.1 "1" [1] [[1]] [1,2] [2,1] [[1],2] [[1,2]] {} [] "" null "null" false {"a":"b"}
            {"ab":""} 9007199254740992 9007199254740993 0.10000000000000000001"#;
        let prints: std::collections::HashSet<_> = texts.split_whitespace().map(|text| of(text).unwrap()).collect();
        assert_eq!(prints.len(), texts.split_whitespace().count());
    }

    #[test]
    fn endless_nesting_is_refused() {
        let deep = "[".repeat(10_000) + &"]".repeat(10_000);
        assert_eq!(of(&deep), Err("must not be nested more than 64 deep".into()));
    }
}

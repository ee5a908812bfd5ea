//! Amounts of money, exact to the cent.

use crate::{
    exact::Decimal,
    fields::{self, Reading},
};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// Cents. DGII allows 16 digits and two decimals, which is more than a float holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Amount(pub u64);

const SHAPE: &str = "must be an amount such as 1180.00";

/// Reads a JSON number, or a string as people type one.
pub fn read(value: &RawValue) -> Reading<Amount> {
    let text = fields::string(value).map_or_else(|_| Ok(value.get().into()), |typed| plain(&typed))?;
    let Decimal { negative, digits, exponent } = Decimal::parse(&text).ok_or(SHAPE)?;
    if negative {
        Err("must not be negative".into())
    } else if exponent < -2 {
        Err("must have at most two decimals".into())
    } else if digits.len() as i64 + exponent > 16 {
        Err("must have at most 16 digits before the decimals".into())
    } else {
        let number = digits.bytes().fold(0, |number, digit| number * 10 + u64::from(digit - b'0'));
        Ok(Amount(number * 10u64.pow((exponent + 2) as u32)))
    }
}

/// Rewrites `RD$ 1,180.50` or `1.180,50` as `1180.50`.
fn plain(typed: &str) -> Reading<String> {
    let text = typed.strip_prefix("RD$").unwrap_or(typed).trim_start();
    let (sign, text) = text.strip_prefix('-').map_or(("", text), |rest| ("-", rest));
    let english = with_marks(text, ',', '.');
    let spanish = with_marks(text, '.', ',');
    match (english, spanish) {
        (Some(one), Some(other)) if one != other => {
            Err(format!("is ambiguous: `{text}` may be {one} or {other}; write two decimals"))
        }
        (Some(number), _) | (_, Some(number)) => Ok(format!("{sign}{number}")),
        (None, None) => Err(SHAPE.into()),
    }
}

/// The number that `text` is if these are its marks, provided that the thousands come in threes.
fn with_marks(text: &str, thousands: char, point: char) -> Option<String> {
    let digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let (whole, fraction) = text.split_once(point).unwrap_or((text, "00"));
    let grouped = match whole.split_once(thousands) {
        None => true,
        Some((first, rest)) => {
            (1..=3).contains(&first.len()) && !first.starts_with('0') && rest.split(thousands).all(|g| g.len() == 3)
        }
    };
    let whole = whole.replace(thousands, "");
    let valid = grouped && !text.is_empty() && !fraction.is_empty() && digits(&whole) && digits(fraction);
    valid.then(|| format!("{whole}.{fraction}"))
}

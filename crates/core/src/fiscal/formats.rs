//! Environments, tax ids, e-NCFs and dates, as people and DGII write them.

use crate::fields::{self, Reading};
use jiff::civil::Date;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::str::FromStr;
use strum::VariantArray;

/// One of DGII's three environments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display, VariantArray, JsonSchema)]
#[serde(rename_all = "lowercase", try_from = "String")]
#[strum(serialize_all = "lowercase")]
pub enum Environment {
    Testecf,
    Certecf,
    Ecf,
}

impl FromStr for Environment {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |environment: &Self| environment.to_string().eq_ignore_ascii_case(text.trim());
        Self::VARIANTS.iter().copied().find(named).ok_or("must be testecf, certecf or ecf")
    }
}

impl TryFrom<String> for Environment {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

/// An RNC or a cédula, as digits alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rnc(pub String);

impl FromStr for Rnc {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let digits = without_separators(text);
        let valid = matches!(digits.len(), 9 | 11) && digits.bytes().all(|byte| byte.is_ascii_digit());
        valid.then_some(Self(digits)).ok_or("must be an RNC of 9 digits or a cédula of 11")
    }
}

/// An electronic invoice's number, in capitals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Encf(pub String);

impl FromStr for Encf {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = without_separators(text).to_ascii_uppercase();
        let valid = number.len() == 13 && number.bytes().all(|byte| byte.is_ascii_alphanumeric());
        valid.then_some(Self(number)).ok_or("must be an e-NCF of 13 letters and digits, such as E310000000001")
    }
}

/// Word processors turn a typed hyphen into one of the other dashes.
fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}')
}

fn without_separators(text: &str) -> String {
    text.chars().filter(|&c| !is_dash(c) && !c.is_whitespace()).collect()
}

/// DGII's day-month-year or ISO's year-month-day. Slashes are refused, because they also come month first.
pub fn date(value: &RawValue) -> Reading<Date> {
    let text = fields::string(value)?;
    let parts: Vec<_> = text.split(is_dash).collect();
    let numeric = parts.iter().all(|part| part.bytes().all(|byte| byte.is_ascii_digit()));
    let (year, month, day) = match parts[..] {
        [year, month, day] | [day, month, year] if numeric && year.len() == 4 && month.len() <= 2 && day.len() <= 2 => {
            (year, month, day)
        }
        _ => return Err("must be day-month-year or year-month-day, with dashes and a year of four digits".into()),
    };
    let real = || Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok();
    real().filter(|date| (1900..2100).contains(&date.year())).ok_or("is not a real date from 1900 to 2099".into())
}

/// The operator's id of a subject. A database's whole number is as good as its text.
pub fn id(value: &RawValue) -> Reading<String> {
    let whole = value.get().len() <= 256 && value.get().bytes().all(|byte| byte.is_ascii_digit());
    let id = if whole { value.get().into() } else { fields::label(value)? };
    // Clients resolve these as path segments, even when percent-encoded.
    if id == "." || id == ".." { Err("must not be `.` or `..`".into()) } else { Ok(id) }
}

/// The one of `words` that `text` spells, in any case and with spaces or dashes for underscores.
pub fn known_word(text: &str, words: &[&'static str]) -> Option<&'static str> {
    let text = text.replace([' ', '-'], "_");
    words.iter().copied().find(|word| word.eq_ignore_ascii_case(&text))
}

pub fn one_of(value: &RawValue, words: &[&'static str]) -> Reading<&'static str> {
    known_word(&fields::string(value)?, words).ok_or_else(|| format!("must be one of {}", words.join(", ")))
}

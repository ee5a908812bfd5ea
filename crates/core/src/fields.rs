//! Reads a report field by field, for reports whose shape depends on one of their fields or whose numbers must stay
//! text. Serde's tagged enums can do neither without losing the field's name or passing through a float.

use crate::input::{self, Invalid};
use jiff::Timestamp;
use serde::{Deserialize, Deserializer, de};
use serde_json::value::RawValue;
use std::{fmt, str::FromStr};

/// The members of a JSON object that have not been read yet.
pub struct Fields<'a>(Vec<(String, &'a RawValue)>);

/// A value, or what is wrong with it.
pub type Reading<T> = Result<T, String>;

impl<'a> Fields<'a> {
    /// Runs `read` over the object, and refuses any member that it leaves unread.
    pub fn read<T>(json: &'a [u8], read: impl FnOnce(&mut Self) -> Result<T, Invalid>) -> Result<T, Invalid> {
        let mut fields: Self = input::json(json)?;
        let value = read(&mut fields)?;
        fields.0.first().map_or(Ok(value), |(name, _)| Err(Invalid::new(name, "is not a field of this report")))
    }

    /// The member as it was written, even if `null`.
    pub fn take(&mut self, name: &str) -> Result<Option<&'a RawValue>, Invalid> {
        let mut found = self.0.extract_if(.., |(member, _)| member == name).map(|(_, value)| value);
        match (found.next(), found.next()) {
            (first, None) => Ok(first),
            _ => Err(Invalid::new(name, "is given twice")),
        }
    }

    /// `None` if the member is left out, and `Some(None)` if it is `null`.
    pub fn nullable<T>(&mut self, name: &str, read: fn(&RawValue) -> Reading<T>) -> Result<Option<Option<T>>, Invalid> {
        let value = self.take(name)?.map(|value| (value.get() != "null").then(|| read(value)).transpose());
        value.transpose().map_err(|problem| Invalid::new(name, problem))
    }

    pub fn optional<T>(&mut self, name: &str, read: fn(&RawValue) -> Reading<T>) -> Result<Option<T>, Invalid> {
        Ok(self.nullable(name, read)?.flatten())
    }

    pub fn required<T>(&mut self, name: &str, read: fn(&RawValue) -> Reading<T>) -> Result<T, Invalid> {
        self.optional(name, read)?.ok_or_else(|| Invalid::new(name, "is required"))
    }
}

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Fields(Vec::new()))
    }
}

impl<'de> de::Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a JSON object")
    }

    fn visit_map<A: de::MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

/// A string, without the white space around it.
pub fn string(value: &RawValue) -> Reading<String> {
    serde_json::from_str::<String>(value.get()).map(|text| text.trim().into()).map_err(|_| "must be a string".into())
}

pub fn boolean(value: &RawValue) -> Reading<bool> {
    value.get().parse().map_err(|_| "must be true or false".into())
}

/// A short text that says something: a name, a state or a code.
pub fn label(value: &RawValue) -> Reading<String> {
    let text = string(value)?;
    input::label("", &text).map(|()| text).map_err(|invalid| invalid.problem)
}

/// A sentence or a few, for people.
pub fn prose(value: &RawValue) -> Reading<String> {
    let text = string(value)?;
    input::text("", &text, 4096).map(|()| text).map_err(|invalid| invalid.problem)
}

pub fn parsed<T: FromStr<Err: fmt::Display>>(value: &RawValue) -> Reading<T> {
    string(value)?.parse().map_err(|problem: T::Err| problem.to_string())
}

pub fn instant(value: &RawValue) -> Reading<Timestamp> {
    parsed(value).map_err(|_| "must be a real date and time with its offset, such as 2026-03-01T08:00:00-04:00".into())
}

/// Gives a report that is read field by field its JSON Schema, which no derive can make.
macro_rules! report_schema {
    ($report:ty, $name:literal, |$generator:pat_param| $schema:tt) => {
        impl schemars::JsonSchema for $report {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                $name.into()
            }

            fn json_schema($generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!($schema)
            }
        }
    };
}
pub(crate) use report_schema;

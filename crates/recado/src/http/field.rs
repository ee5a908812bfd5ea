//! A field of a body that may create, replace or patch, so that one list of fields serves all three.

use recado_core::input::Invalid;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer};
use std::borrow::Cow;

#[derive(Clone, Default, PartialEq)]
pub enum Field<T> {
    #[default]
    Absent,
    Null,
    Set(T),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Write {
    /// What is absent or null takes its default.
    Whole,
    /// What is absent stays as it is.
    Patch,
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Field<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Option::deserialize(deserializer)?.map_or(Self::Null, Self::Set))
    }
}

impl<T: JsonSchema> JsonSchema for Field<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        Option::<T>::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Option::<T>::json_schema(generator)
    }
}

impl<T> Field<T> {
    pub fn value(self) -> Option<T> {
        if let Self::Set(value) = self { Some(value) } else { None }
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Field<U> {
        match self {
            Self::Absent => Field::Absent,
            Self::Null => Field::Null,
            Self::Set(value) => Field::Set(convert(value)),
        }
    }

    /// This field, or its older spelling where this one gives no value.
    pub fn or(self, older: Self) -> Self {
        match (self, older) {
            (Self::Absent, older) | (Self::Null, older @ Self::Set(_)) => older,
            (this, _) => this,
        }
    }

    pub fn nullable(self, write: Write, target: &mut Option<T>) {
        if write == Write::Whole || !matches!(self, Self::Absent) {
            *target = self.value();
        }
    }

    pub fn required(self, write: Write, name: &str, target: &mut T) -> Result<(), Invalid> {
        match (self, write) {
            (Self::Set(value), _) => *target = value,
            (Self::Absent, Write::Patch) => {}
            (Self::Null, Write::Patch) => return Err(Invalid::new(name, "must not be null")),
            (_, Write::Whole) => return Err(Invalid::new(name, "is required")),
        }
        Ok(())
    }

    pub fn defaulted(self, write: Write, name: &str, target: &mut T) -> Result<(), Invalid>
    where
        T: Default,
    {
        let field = if write == Write::Whole { Self::Set(self.value().unwrap_or_default()) } else { self };
        field.required(write, name, target)
    }
}

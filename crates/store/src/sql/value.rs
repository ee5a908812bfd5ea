//! Values on their way to and from a statement.

use crate::{Error, Result};
use jiff::Timestamp;
use recado_core::id::{
    AppId, AttemptId, AuditId, BlobId, EndpointId, KeyId, LinkId, MailId, MessageId, NodeId, PersonId, SessionId,
    TaskId,
};
use serde::{Serialize, de::DeserializeOwned};
use std::borrow::Cow;

/// Even a null has a type, which PostgreSQL needs.
#[derive(Clone)]
pub enum Param<'a> {
    Int(Option<i64>),
    Bool(Option<bool>),
    Text(Option<Cow<'a, str>>),
    Bytes(Option<Cow<'a, [u8]>>),
}

/// An array of [`Param`], from anything that converts to one.
macro_rules! params {
    ($($value:expr),* $(,)?) => { [$($crate::sql::Param::from($value)),*] };
}
pub(crate) use params;

macro_rules! to_param {
    ($($type:ty => $variant:ident($convert:expr)),* $(,)?) => {$(
        impl<'a> From<Option<$type>> for Param<'a> {
            fn from(value: Option<$type>) -> Self {
                Self::$variant(value.map($convert))
            }
        }

        impl<'a> From<$type> for Param<'a> {
            fn from(value: $type) -> Self {
                Some(value).into()
            }
        }
    )*};
}

to_param! {
    i64 => Int(|n| n),
    u16 => Int(i64::from),
    u32 => Int(i64::from),
    usize => Int(|n| n as i64),
    Timestamp => Int(Timestamp::as_microsecond),
    bool => Bool(|flag| flag),
    &'a str => Text(Cow::Borrowed),
    String => Text(Cow::Owned),
    &'a [u8] => Bytes(Cow::Borrowed),
    Vec<u8> => Bytes(Cow::Owned),
}

/// JSON text, which has no NUL in it and so suits both databases.
pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have only string keys")
}

/// A column as it was read. Booleans are numbers, as in SQLite.
pub enum Value {
    Null,
    Int(i64),
    Text(String),
    Bytes(Vec<u8>),
}

/// A row's columns, taken from left to right.
pub struct Row(pub(super) std::vec::IntoIter<Value>);

impl Row {
    pub fn take<T: FromRow>(&mut self) -> Result<T> {
        T::from_row(self)
    }
}

/// Reads itself from the next column or columns.
pub trait FromRow: Sized {
    fn from_row(row: &mut Row) -> Result<Self>;
}

macro_rules! from_column {
    ($($type:ty => $variant:ident($convert:expr)),* $(,)?) => {$(
        impl FromRow for $type {
            fn from_row(row: &mut Row) -> Result<Self> {
                let value = if let Some(Value::$variant(value)) = row.0.next() { Some(value) } else { None };
                value.and_then($convert).ok_or_else(|| Error::Unreadable(format!("expected {}", stringify!($type))))
            }
        }
    )*};
}

from_column! {
    i64 => Int(Some),
    u16 => Int(|n| n.try_into().ok()),
    u32 => Int(|n| n.try_into().ok()),
    usize => Int(|n| n.try_into().ok()),
    Timestamp => Int(|n| Timestamp::from_microsecond(n).ok()),
    bool => Int(|n| Some(n != 0)),
    String => Text(Some),
    Vec<u8> => Bytes(Some),
}

macro_rules! ids {
    ($($id:ident),*) => {
        to_param! { $($id => Int(|id| id.0)),* }
        from_column! { $($id => Int(|n| Some($id(n)))),* }
    };
}

ids!(AppId, AttemptId, AuditId, BlobId, EndpointId, KeyId, MessageId, TaskId);
ids!(LinkId, MailId, PersonId, SessionId);

ids!(NodeId);

/// Looks at one column, so `T` must be one column wide.
impl<T: FromRow> FromRow for Option<T> {
    fn from_row(row: &mut Row) -> Result<Self> {
        if let [Value::Null, ..] = row.0.as_slice() {
            row.0.next();
            return Ok(None);
        }
        row.take().map(Some)
    }
}

/// A column of JSON text.
pub struct Json<T>(pub T);

impl<T: DeserializeOwned> FromRow for Json<T> {
    fn from_row(row: &mut Row) -> Result<Self> {
        serde_json::from_str(&row.take::<String>()?).map(Json).map_err(|error| Error::Unreadable(error.to_string()))
    }
}

macro_rules! tuples {
    ($(($($column:ident),*))*) => {$(
        impl<$($column: FromRow),*> FromRow for ($($column,)*) {
            fn from_row(row: &mut Row) -> Result<Self> {
                Ok(($(row.take::<$column>()?,)*))
            }
        }
    )*};
}

tuples!((A, B)(A, B, C)(A, B, C, D));

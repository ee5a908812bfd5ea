//! Typed ids that sort by time.
//!
//! An id is one 63-bit number: microseconds since 1970, then the number of the node that made it. That keeps keys
//! narrow and tables in order of arrival. In text it has the shape of a KSUID, which Svix's clients expect, and the
//! spare bits hold a check value, so that a mistyped id names nothing.

use jiff::Timestamp;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use std::{
    borrow::Cow,
    fmt,
    str::FromStr,
    sync::atomic::{AtomicI64, Ordering::Relaxed},
};

const NODE_BITS: u32 = 10;
/// How many nodes can make ids at one time.
pub const NODES: u16 = 1 << NODE_BITS;
/// How many partitions the applications are spread over. Stored rows depend on it.
pub const PARTITIONS: u16 = 256;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("is not an id of this kind")]
pub struct NotAnId;

macro_rules! ids {
    ($($name:ident $prefix:literal),* $(,)?) => {$(
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub i64);

        impl $name {
            pub const PREFIX: &str = $prefix;

            /// When the id was made.
            pub fn time(self) -> Timestamp {
                Timestamp::from_microsecond(self.0 >> NODE_BITS).expect("53 bits of microseconds are in range")
            }

            /// The lowest id that can be made at `time`.
            pub fn first_at(time: Timestamp) -> Self {
                Self(time.as_microsecond().max(0).saturating_mul(NODES.into()))
            }

            /// The lowest id that can be made after `time`.
            pub fn first_after(time: Timestamp) -> Self {
                Self(Self::first_at(time).0.saturating_add(NODES.into()))
            }
        }

        impl From<i64> for $name {
            fn from(number: i64) -> Self {
                Self(number)
            }
        }

        impl From<$name> for i64 {
            fn from(id: $name) -> Self {
                id.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write(f, $prefix, self.0, 0)
            }
        }

        impl FromStr for $name {
            type Err = NotAnId;

            fn from_str(text: &str) -> Result<Self, NotAnId> {
                read(text, $prefix).map(|(number, _)| Self(number))
            }
        }

        as_text!($name);
    )*};
}

macro_rules! as_text {
    ($name:ident) => {
        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }

        impl Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl JsonSchema for $name {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({"type": "string", "pattern": "^[a-z]+_[0-9A-Za-z]{27}$"})
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.trim().parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

ids!(AppId "app_", EndpointId "ep_", MessageId "msg_", AttemptId "atmpt_", KeyId "key_", TokenId "tok_", AuditId "audit_", BlobId "blob_", Position "pos_", TaskId "qtask_");
ids!(PersonId "person_", SessionId "session_", LinkId "link_", MailId "mail_");

ids!(NodeId "node_");

impl AppId {
    /// The application that holds the operational endpoints. No list shows it, and no name reaches it.
    pub const OPERATIONS: Self = Self(0);

    pub fn partition(self) -> u16 {
        (scramble(self.0 as u64) % u64::from(PARTITIONS)) as u16
    }
}

/// One message owed to one endpoint. Its text holds both, so it needs no number or index of its own.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DeliveryId {
    pub message: MessageId,
    pub endpoint: EndpointId,
}

impl fmt::Display for DeliveryId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write(f, "dlv_", self.message.0, self.endpoint.0)
    }
}

impl FromStr for DeliveryId {
    type Err = NotAnId;

    fn from_str(text: &str) -> Result<Self, NotAnId> {
        read(text, "dlv_").map(|(message, endpoint)| Self { message: message.into(), endpoint: endpoint.into() })
    }
}

as_text!(DeliveryId);

/// Makes ids that only rise, even when the clock steps back.
pub struct IdSource(AtomicI64);

impl IdSource {
    /// Every id will be greater than `after`.
    pub fn new(node: u16, after: i64) -> Self {
        Self(AtomicI64::new(after >> NODE_BITS << NODE_BITS | i64::from(node % NODES)))
    }

    pub fn renumber(&self, node: u16) {
        self.0.update(Relaxed, Relaxed, |last| last >> NODE_BITS << NODE_BITS | i64::from(node % NODES));
    }

    pub fn next<T: From<i64>>(&self, now: Timestamp) -> T {
        let step = i64::from(NODES);
        let following = |last: i64| (last + step).max(now.as_microsecond() * step + last % step);
        following(self.0.update(Relaxed, Relaxed, following)).into()
    }
}

/// The text is two runs of base 62: the first number in 11 digits, then the second and the check value in 16.
fn write(f: &mut fmt::Formatter, prefix: &str, first: i64, second: i64) -> fmt::Result {
    let rest = (second as u128) << 32 | u128::from(check(first, second));
    let mut digits = [b'0'; 27];
    let (head, tail) = digits.split_at_mut(11);
    for (field, number) in [(head, first as u128), (tail, rest)] {
        let length = base62::encode_bytes(number, field).map_err(|_| fmt::Error)?;
        field.rotate_left(length);
    }
    f.write_str(prefix)?;
    f.write_str(str::from_utf8(&digits).map_err(|_| fmt::Error)?)
}

fn read(text: &str, prefix: &str) -> Result<(i64, i64), NotAnId> {
    let digits = text.strip_prefix(prefix).filter(|digits| digits.len() == 27).ok_or(NotAnId)?;
    let (head, tail) = digits.as_bytes().split_at(11);
    let (first, rest) = base62::decode(head).ok().zip(base62::decode(tail).ok()).ok_or(NotAnId)?;
    let (first, second) = i64::try_from(first).ok().zip(i64::try_from(rest >> 32).ok()).ok_or(NotAnId)?;
    if rest as u32 == check(first, second) { Ok((first, second)) } else { Err(NotAnId) }
}

fn check(first: i64, second: i64) -> u32 {
    scramble(scramble(first as u64) ^ second as u64) as u32
}

/// The SplitMix64 step. Ids and partitions depend on it, so it can't be a library's hash, which may change.
fn scramble(x: u64) -> u64 {
    let x = x.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn text_reads_back_and_sorts_as_the_numbers_do(a in 0..i64::MAX, b in 0..i64::MAX) {
            let id = DeliveryId { message: MessageId(a), endpoint: EndpointId(b) };
            prop_assert_eq!(id.to_string().parse(), Ok(id));
            prop_assert_eq!(MessageId(a).to_string().cmp(&MessageId(b).to_string()), a.cmp(&b));
        }

        #[test]
        fn an_altered_id_names_nothing(number in 0..i64::MAX, at in 4..31usize, digit in "[0-9A-Za-z]") {
            let text = MessageId(number).to_string();
            let mut altered = text.clone();
            altered.replace_range(at..=at, &digit);
            prop_assert_eq!(altered.parse::<MessageId>().is_ok(), altered == text);
        }
    }

    #[test]
    fn ids_rise_when_the_clock_steps_back() {
        let now = Timestamp::from_second(1_800_000_000).unwrap();
        let source = IdSource::new(7, 0);
        let first: MessageId = source.next(now);
        let second: MessageId = source.next(Timestamp::UNIX_EPOCH);
        assert!(second > first);
        assert_eq!((first.time(), second.0 % i64::from(NODES)), (now, 7));
    }
}

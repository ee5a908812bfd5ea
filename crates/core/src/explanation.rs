//! The answer to "why did it not arrive?", for one message and one endpoint.

use crate::{failure::Failure, id::MessageId};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;
use std::{fmt, num::NonZeroU16};

/// Counting the deliveries ahead stops here.
pub const MOST_COUNTED: usize = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "verdict", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Explanation {
    Delivered {
        attempts: u32,
    },
    /// The endpoint is a feed, and the message is there to be pulled.
    InFeed,
    /// An attempt is open.
    Sending,
    Failed {
        attempts: u32,
        failure: Failure,
    },
    /// It was published or still waiting while the endpoint was disabled.
    Disabled,

    /// The endpoint was made after the message.
    CreatedLater,
    /// By the endpoint's rules as they are now, which are the ones that applied unless it has `changed_since`.
    Filtered {
        #[serde(flatten)]
        miss: Miss,
        changed_since: bool,
    },
    /// It passes today's rules, so they were others when it was published.
    RulesChanged,
    /// It did not pass, and the payload that would show why is gone.
    PayloadErased,

    Paused,
    Scheduled {
        #[schemars(with = "String")]
        at: Timestamp,
    },
    /// The first message in the line of its ordering key has not ended yet.
    Behind {
        message_id: MessageId,
    },
    Retrying {
        #[schemars(with = "String")]
        at: Timestamp,
        attempts: u32,
        failure: Failure,
    },
    /// The endpoint has failed for so long that it gets only a probe now and then.
    Probing {
        #[schemars(with = "String")]
        failing_since: Timestamp,
        ahead: usize,
    },
    /// `rate` is the endpoint's limit, or its application's where that is lower.
    Throttled {
        rate: NonZeroU16,
        ahead: usize,
    },
    Queued {
        ahead: usize,
    },
}

/// The rule by which a message is not owed to an endpoint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "rule", rename_all = "camelCase")]
pub enum Miss {
    /// Document callbacks go to the document endpoint, and nothing else does.
    Profile,
    /// It is an example or a test for another endpoint.
    OtherEndpoint,
    EventTypes,
    Channels,
    /// The filter said no, or failed with `error`.
    Filter {
        error: Option<String>,
    },
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let count = |&ahead: &usize| if ahead < MOST_COUNTED { ahead.to_string() } else { format!("{ahead} or more") };
        match self {
            Self::Delivered { attempts } => write!(f, "Delivered. Attempts made: {attempts}."),
            Self::InFeed => f.write_str("It is in the feed, ready to be pulled."),
            Self::Sending => f.write_str("It is being sent, and the receiver has not answered yet."),
            Self::Failed { attempts, failure } => write!(f, "Failed. Attempts made: {attempts}. {}", failure.reason),
            Self::Disabled => f.write_str("The endpoint was disabled. Once it is enabled, recover its messages."),
            Self::CreatedLater => f.write_str("The endpoint was created later. Replay what it is missing to send it."),
            Self::Filtered { miss, changed_since: false } => write!(f, "{miss}."),
            Self::Filtered { miss, .. } => write!(f, "{miss}, going by its rules today. It has changed since."),
            Self::RulesChanged => f.write_str("It passes the endpoint's rules now, but did not when it was published."),
            Self::PayloadErased => f.write_str("It was filtered out, and the payload that would show why is erased."),
            Self::Paused => f.write_str("The endpoint is paused. It will be sent once that ends."),
            Self::Scheduled { at } => write!(f, "It is scheduled for {at}."),
            Self::Behind { message_id } => write!(f, "It waits for {message_id}, which is first in its order."),
            Self::Retrying { at, failure, .. } => write!(f, "It will be tried again at {at}. {}", failure.reason),
            Self::Probing { failing_since, ahead } => write!(
                f,
                "The endpoint has failed since {failing_since}, and gets only a probe now and then until one succeeds. \
                 Deliveries ahead: {}.",
                count(ahead)
            ),
            Self::Throttled { rate, ahead } => {
                write!(f, "It is throttled to {rate} a second. Deliveries ahead: {}.", count(ahead))
            }
            Self::Queued { ahead } => {
                write!(f, "It is due, and waits for its turn. Deliveries ahead: {}.", count(ahead))
            }
        }
    }
}

impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Profile => f.write_str("Document callbacks go to the document endpoint, and nothing else does"),
            Self::OtherEndpoint => f.write_str("It is an example or a test for another endpoint"),
            Self::EventTypes => f.write_str("The endpoint does not take this event type"),
            Self::Channels => f.write_str("The message is in none of the endpoint's channels"),
            Self::Filter { error: None } => f.write_str("The endpoint's filter is false for this message"),
            Self::Filter { error: Some(error) } => write!(f, "The endpoint's filter failed: {error}"),
        }
    }
}

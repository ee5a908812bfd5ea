//! Why a message did or did not arrive at an endpoint, in the reader's language.

use crate::{
    view::{
        failure::explained,
        parts::{Tone, badge, time},
    },
    visitors::InApp,
};
use maud::{Markup, html};
use recado_core::explanation::{Explanation, MOST_COUNTED, Miss};

pub fn has_delivery(explanation: &Explanation) -> bool {
    use Explanation::*;

    !matches!(explanation, InFeed | CreatedLater | Filtered { .. } | RulesChanged | PayloadErased)
}

/// A badge, and the reason.
pub fn worded(v: &InApp, explanation: &Explanation) -> (Markup, Markup) {
    use Explanation::*;

    let (tone, label) = match explanation {
        Delivered { .. } | InFeed => (Tone::Good, t!(v, "delivery-succeeded")),
        Failed { .. } | Disabled => (Tone::Bad, t!(v, "delivery-failed")),
        Retrying { .. } => (Tone::Warn, t!(v, "delivery-retrying")),
        Sending => (Tone::Busy, t!(v, "delivery-running")),
        _ if has_delivery(explanation) => (Tone::Busy, t!(v, "delivery-pending")),
        _ => (Tone::Plain, t!(v, "not-sent")),
    };
    let behind = |&ahead: &usize| match ahead {
        MOST_COUNTED.. => t!(v, "why-many-ahead", count = ahead),
        _ => t!(v, "why-ahead", count = ahead),
    };
    let why = html! {
        @match explanation {
            Delivered { attempts } => (t!(v, "why-delivered", count = *attempts)),
            InFeed => (t!(v, "why-in-feed")),
            Sending => (t!(v, "why-sending")),
            Failed { failure, .. } => (explained(v.words, failure)),
            Disabled => (t!(v, "why-disabled")),
            CreatedLater => (t!(v, "why-created-later")),
            Filtered { miss, changed_since } => {
                (missed(v, miss)) @if *changed_since { " " (t!(v, "why-changed-since")) }
            },
            RulesChanged => (t!(v, "why-rules-changed")),
            PayloadErased => (t!(v, "why-payload-erased")),
            Paused => (t!(v, "why-paused")),
            Scheduled { at } => { (t!(v, "why-scheduled")) " " (time(*at)) },
            Behind { message_id } => {
                (t!(v, "why-behind")) " " a href=(v.link(&format!("/events/{message_id}"))) { code { (message_id) } }
            },
            Retrying { at, failure, .. } => {
                (explained(v.words, failure))
                small { (t!(v, "next-attempt")) ": " (time(*at)) }
            },
            Probing { ahead, .. } => { (t!(v, "why-probing")) " " (behind(ahead)) },
            Throttled { rate, ahead } => { (t!(v, "why-throttled", rate = rate.get())) " " (behind(ahead)) },
            Queued { ahead } => { (t!(v, "why-queued")) " " (behind(ahead)) },
        }
    };
    (badge(tone, label), why)
}

fn missed(v: &InApp, miss: &Miss) -> Markup {
    html! {
        @match miss {
            Miss::Profile => (t!(v, "why-profile")),
            Miss::EventTypes => (t!(v, "why-event-types")),
            Miss::OtherEndpoint => (t!(v, "why-other-endpoint")),
            Miss::Channels => (t!(v, "why-channels")),
            Miss::Filter { error: None } => (t!(v, "why-filter")),
            Miss::Filter { error: Some(error) } => { (t!(v, "why-filter-failed")) " " code lang="en" { (error) } },
        }
    }
}

//! Why a delivery failed, and what to do about it, in the reader's language.

use crate::words::Words;
use maud::{Markup, html};
use recado_core::failure::{Cause, Failure};

/// A failure is stored as a cause and a sentence, in which the status is the first number.
fn status(failure: &Failure) -> Option<u16> {
    let mut numbers = failure.reason.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
    numbers.next().filter(|_| failure.cause == Cause::HttpStatus)
}

pub fn summary(w: Words, failure: &Failure) -> String {
    summary_of(w, failure.cause, status(failure))
}

pub fn summary_of(w: Words, cause: Cause, status: Option<u16>) -> String {
    match (cause, status) {
        (Cause::HttpStatus, Some(status)) => t!(w, "receiver-answered", status = status),
        _ => w.of("cause", cause),
    }
}

pub fn advice(w: Words, failure: &Failure) -> String {
    match status(failure) {
        Some(200..=299) => t!(w, "advice-only-200"),
        Some(401 | 403) => t!(w, "advice-secret"),
        Some(404 | 405) => t!(w, "advice-path"),
        Some(410) => t!(w, "advice-gone"),
        Some(413) => t!(w, "advice-size"),
        Some(408 | 429 | 502..=504) => t!(w, "advice-overloaded"),
        _ => w.try_of("advice", failure.cause.into()).unwrap_or_default(),
    }
}

/// The stored sentence goes with it where it knows more, such as what is wrong with a certificate.
pub fn explained(w: Words, failure: &Failure) -> Markup {
    let knows_more = !matches!(failure.cause, Cause::HttpStatus | Cause::EndpointDisabled | Cause::EndpointRetired);
    html! {
        div {
            p { b { (summary(w, failure)) "." } " " (advice(w, failure)) }
            @if knows_more { p.technical { (t!(w, "technical-detail")) " " span lang="en" { (failure.reason) } } }
        }
    }
}

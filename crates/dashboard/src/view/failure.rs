//! Why a delivery failed, and what to do about it, in the reader's language.

use crate::words::Words;
use maud::{Markup, html};
use recado_core::failure::{Cause, Failure};

pub fn summary(w: Words, failure: &Failure) -> String {
    summary_of(w, failure.cause, failure.status)
}

pub fn summary_of(w: Words, cause: Cause, status: Option<u16>) -> String {
    match (cause, status) {
        (Cause::HttpStatus, Some(status)) => t!(w, "receiver-answered", status = status),
        _ => w.of("cause", cause),
    }
}

pub fn advice(w: Words, failure: &Failure) -> String {
    w.of("advice", failure.hint.map_or(<&str>::from(failure.cause), Into::into))
}

/// The stored sentence goes with it only where it knows more, such as an error of the operating system's.
pub fn explained(w: Words, failure: &Failure) -> Markup {
    use Cause::*;

    let varies = matches!(
        failure.cause,
        DestinationNotAllowed | DnsFailed | ConnectionFailed | TlsFailed | InvalidResponse | TokenRequestFailed
    );
    html! {
        div {
            p { b { (summary(w, failure)) "." } " " (advice(w, failure)) }
            @if let Some(target) = &failure.location {
                p.technical { (t!(w, "redirect-target")) " " (target) }
            } @else if varies && failure.hint.is_none() {
                p.technical { (t!(w, "technical-detail")) " " span lang="en" { (failure.reason) } }
            }
        }
    }
}

//! Why a delivery failed, and what to do about it, in the reader's language.

use crate::words::Words;
use maud::{Markup, html};
use recado_core::failure::{Cause, Failure};

/// A failure is stored as a cause and a sentence in English. These are the sentences that say more than their cause,
/// each known by a phrase of it. One that is not here is shown as it is.
const PARTICULARS: [(Cause, &str, &str); 18] = [
    (Cause::ConnectionFailed, "refused the connection", "advice-refused"),
    (Cause::Timeout, "was not resolved in", "advice-slow-lookup"),
    (Cause::Timeout, "no connection to", "advice-slow-connection"),
    (Cause::Timeout, "did not answer in", "advice-timeout"),
    (Cause::Timeout, "did not finish in", "advice-slow-body"),
    (Cause::TlsFailed, "certificate has expired", "advice-certificate-expired"),
    (Cause::TlsFailed, "certificate is not valid yet", "advice-certificate-early"),
    (Cause::TlsFailed, "certificate is for another name", "advice-certificate-name"),
    (Cause::TlsFailed, "no certificate for this host", "advice-certificate-name"),
    (Cause::TlsFailed, "unknown issuer", "advice-certificate-issuer"),
    (Cause::TlsFailed, "is self-signed", "advice-certificate-self-signed"),
    (Cause::TlsFailed, "does not speak TLS", "advice-not-tls"),
    (Cause::TlsFailed, "hung up during", "advice-not-tls"),
    (Cause::TlsFailed, "asks for a client certificate", "advice-client-certificate"),
    (Cause::TlsFailed, "refused the client certificate", "advice-client-certificate"),
    (Cause::TlsFailed, "no terms could be agreed", "advice-tls-terms"),
    (Cause::DnsFailed, "it has no address", "advice-dns-failed"),
    (Cause::DnsFailed, "not known", "advice-dns-failed"),
];

fn particular(Failure { cause, reason, .. }: &Failure) -> Option<&'static str> {
    PARTICULARS.iter().find(|(of, phrase, _)| of == cause && reason.contains(phrase)).map(|(.., id)| *id)
}

fn redirect_target(Failure { cause, reason, .. }: &Failure) -> Option<&str> {
    let target = reason.split_once("a redirect to ")?.1.rsplit_once(". Redirects")?.0;
    (*cause == Cause::Redirect).then_some(target)
}

/// In the sentence about an answer, its status is the first number.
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
    if let Some(id) = particular(failure) {
        return t!(w, id);
    }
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

/// The stored sentence goes with it only where it knows more, such as an error of the operating system's.
pub fn explained(w: Words, failure: &Failure) -> Markup {
    use Cause::*;

    let varies = matches!(
        failure.cause,
        DestinationNotAllowed
            | DnsFailed
            | ConnectionFailed
            | TlsFailed
            | Timeout
            | InvalidResponse
            | TokenRequestFailed
    );
    html! {
        div {
            p { b { (summary(w, failure)) "." } " " (advice(w, failure)) }
            @if let Some(target) = redirect_target(failure) {
                p.technical { (t!(w, "redirect-target")) " " (target) }
            } @else if varies && particular(failure).is_none() {
                p.technical { (t!(w, "technical-detail")) " " span lang="en" { (failure.reason) } }
            }
        }
    }
}

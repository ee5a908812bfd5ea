//! Puts the engine's refusals into the reader's language, beside a field or on a page of their own.

use crate::{view::parts::time, visit::Visit};
use axum::{
    http::StatusCode,
    response::{IntoResponse, Response},
};
use maud::{Markup, html};
use recado_core::{account::Refusal, input::Invalid};
use recado_engine::{Conflict, Error};

pub type Result<T, E = Refused> = std::result::Result<T, E>;

#[derive(Clone)]
pub enum Refused {
    Engine(Error),
    /// A form that did not come from one of our pages.
    Forged,
}

impl<E: Into<Error>> From<E> for Refused {
    fn from(error: E) -> Self {
        Self::Engine(error.into())
    }
}

/// The body is left to the gate, which knows the reader's language.
impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        (self.status(), axum::Extension(self)).into_response()
    }
}

/// The engine words a problem with input for programmers. These are the ones that a form can bring about, each known
/// by a phrase of it.
const PROBLEMS: [(&str, &str); 17] = [
    ("must not be empty", "invalid-empty"),
    ("is required", "invalid-empty"),
    ("control characters", "invalid-characters"),
    ("must be at most", "invalid-too-long"),
    ("letters, digits or characters", "invalid-name"),
    ("as ids do", "invalid-like-an-id"),
    ("must name", "invalid-none-chosen"),
    ("names unknown types", "invalid-unknown-type"),
    ("at least 16 characters", "invalid-short-secret"),
    ("begin or end with white space", "invalid-spaces"),
    ("must begin with https://", "invalid-scheme"),
    ("plain HTTP", "invalid-plain-http"),
    ("not on the public internet", "invalid-private-address"),
    ("is not a valid URL", "invalid-url"),
    ("in place of its password", "invalid-masked"),
    ("filters leave out", "invalid-filtered-out"),
    ("can have at most", "invalid-too-many"),
];

impl Refused {
    pub fn status(&self) -> StatusCode {
        use Refusal::*;

        let Self::Engine(error) = self else { return StatusCode::FORBIDDEN };
        match error {
            Error::Invalid(_) | Error::Account(BadEmail | BadPassword | WrongCredentials | WrongPassword) => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            Error::Conflict(_) | Error::Account(AlreadyMember | LastOwner | OwnAccount | NoMailServer) => {
                StatusCode::CONFLICT
            }
            Error::Account(TooManyTries) | Error::TooFast(_) => StatusCode::TOO_MANY_REQUESTS,
            Error::Gone(_) | Error::Account(DeadLink) => StatusCode::GONE,
            Error::Forbidden(_) | Error::Account(_) => StatusCode::FORBIDDEN,
            Error::Unauthorized => StatusCode::UNAUTHORIZED,
            Error::NotFound(_) => StatusCode::NOT_FOUND,
            Error::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            error if error.is_passing() => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    /// Whether the form is worth showing again, with what was typed.
    pub fn is_mendable(&self) -> bool {
        matches!(self.status().as_u16(), 409 | 422 | 429 | 503)
    }

    /// The name of the form's field at fault, if there is one.
    pub fn field(&self) -> &str {
        match self {
            Self::Engine(Error::Invalid(Invalid { field, .. })) => field.split('.').next().unwrap_or_default(),
            Self::Engine(Error::Account(Refusal::BadEmail | Refusal::AlreadyMember)) => "email",
            Self::Engine(Error::Account(Refusal::BadPassword)) => "password",
            Self::Engine(Error::Account(Refusal::WrongPassword)) => "current",
            Self::Engine(Error::Conflict(Conflict::UrlInUse(_))) => "url",
            Self::Engine(Error::Conflict(Conflict::UidTaken)) => "uid",
            Self::Engine(Error::Conflict(Conflict::EventTypeExists)) => "name",
            _ => "",
        }
    }

    /// Also logs what the reader is not told.
    pub fn explain(&self, v: &Visit) -> Markup {
        let Self::Engine(error) = self else { return html! { (t!(v, "refused-forged")) } };
        let text = match error {
            Error::Account(refusal) => v.words.of("refused", *refusal),
            Error::Invalid(Invalid { problem, .. }) => match PROBLEMS.iter().find(|it| problem.contains(it.0)) {
                Some((_, id)) => t!(v, id),
                None if problem == "is not valid" => t!(v, "invalid-other"),
                None => return html! { (t!(v, "invalid-other")) " " span lang="en" { "(" (problem) ")" } },
            },
            Error::Conflict(Conflict::RotationInProgress(until) | Conflict::TooManySecrets(until)) => {
                return html! { (t!(v, "conflict-rotation")) " " (time(*until)) };
            }
            Error::Conflict(Conflict::UrlInUse(_)) => t!(v, "conflict-url"),
            Error::Conflict(Conflict::UidTaken | Conflict::EventTypeExists) => t!(v, "conflict-name"),
            Error::Conflict(Conflict::ReplayNotAllowed(_) | Conflict::PayloadErased) => t!(v, "conflict-replay"),
            Error::Conflict(other) => return html! { (t!(v, "conflict-other")) " " span lang="en" { "(" (other) ")" } },
            Error::Unauthorized => t!(v, "refused-portal-expired"),
            Error::Forbidden(_) => t!(v, "refused-forbidden"),
            Error::NotFound(_) => t!(v, "refused-missing"),
            Error::TooFast(_) => v.words.of("refused", Refusal::TooManyTries),
            Error::Gone(_) => t!(v, "refused-erased"),
            Error::TooLarge(_) => t!(v, "refused-too-large"),
            error => {
                v.engine().report_trouble(error);
                if error.is_passing() { t!(v, "refused-busy") } else { t!(v, "refused-fault") }
            }
        };
        html! { (text) }
    }
}

pub fn page(v: &Visit, refused: &Refused) -> Response {
    let title = match refused.status().as_u16() {
        401 if !v.in_portal => return v.see_sign_in(),
        401 | 410 => t!(v, "title-expired"),
        403 => t!(v, "title-forbidden"),
        404 => t!(v, "title-missing"),
        _ => t!(v, "title-refused"),
    };
    let body = html! {
        p { (refused.explain(v)) }
        .actions {
            button.button type="button" data-back hidden { (t!(v, "go-back")) }
            @if !v.in_portal { a.button href=(v.href("/dashboard")) { (t!(v, "go-home")) } }
        }
    };
    (refused.status(), v.card(title, body)).into_response()
}

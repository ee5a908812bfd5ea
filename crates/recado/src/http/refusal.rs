//! A request that is not served. Handlers of every dialect return one, and each dialect gives it its own shape.

use super::head::{MOST_HEADER_BYTES, MOST_URL_BYTES};
use axum::{
    Router,
    extract::Request,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use recado_core::input::Invalid;
use recado_engine::{Engine, Error};

pub type Result<T, E = Refusal> = std::result::Result<T, E>;

#[derive(Clone, Debug)]
pub enum Refusal {
    Engine(Error),
    /// Input in the query string, where the engine's own refusals are about the body.
    Query(Invalid),
    /// A query or a body that does not have the shape that the route takes.
    UnreadableQuery(Invalid),
    UnreadableBody(Invalid),
    /// Input for which `/api/v1` has a status and a code of its own.
    Coded(StatusCode, &'static str, Invalid),
    NoRoute(&'static str),
    WrongMethod,
    UrlTooLong,
    HeadersTooLarge,
}

impl<E: Into<Error>> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::Engine(error.into())
    }
}

impl Refusal {
    /// What a refusal may have in any dialect. Each adds its own for input that is not valid.
    pub const STATUSES: [u16; 11] = [401, 403, 404, 408, 409, 410, 413, 414, 429, 431, 503];
    pub const NO_ROUTE: Self = Self::NoRoute("No such route.");

    pub fn status(&self) -> StatusCode {
        match self {
            Self::Query(_) | Self::Engine(Error::Invalid(_)) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::UnreadableQuery(_) | Self::UnreadableBody(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::Coded(status, ..) => *status,
            Self::NoRoute(_) | Self::Engine(Error::NotFound(_)) => StatusCode::NOT_FOUND,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::UrlTooLong => StatusCode::URI_TOO_LONG,
            Self::HeadersTooLarge => StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE,
            Self::Engine(Error::TooSlow) => StatusCode::REQUEST_TIMEOUT,
            Self::Engine(Error::TooFast(_)) => StatusCode::TOO_MANY_REQUESTS,
            Self::Engine(Error::Unauthorized) => StatusCode::UNAUTHORIZED,
            Self::Engine(Error::Forbidden(_) | Error::Account(_)) => StatusCode::FORBIDDEN,
            Self::Engine(Error::Conflict(_)) => StatusCode::CONFLICT,
            Self::Engine(Error::Gone(_)) => StatusCode::GONE,
            Self::Engine(Error::TooLarge(_)) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Engine(error) if error.is_passing() => StatusCode::SERVICE_UNAVAILABLE,
            Self::Engine(Error::Busy | Error::Store(_)) => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    pub fn message(&self) -> String {
        match self {
            Self::Engine(Error::Invalid(it)) | Self::UnreadableBody(it) if it.field.is_empty() => format!("body: {it}"),
            Self::Engine(error) => error.for_caller(),
            Self::Query(it) | Self::UnreadableQuery(it) | Self::UnreadableBody(it) | Self::Coded(.., it) => {
                it.to_string()
            }
            Self::NoRoute(message) => (*message).into(),
            Self::WrongMethod => "This route does not take that method.".into(),
            Self::UrlTooLong => format!("The URL is longer than the limit of {} KiB.", MOST_URL_BYTES >> 10),
            Self::HeadersTooLarge => {
                format!("The headers are larger than the limit of {} KiB.", MOST_HEADER_BYTES >> 10)
            }
        }
    }

    /// If `response` is a refusal, logs what the caller is not told and gives it the body that `shape` makes.
    pub fn render(engine: &Engine, mut response: Response, shape: impl FnOnce(&Self) -> Response) -> Response {
        let Some(refusal) = response.extensions_mut().remove::<Self>() else { return response };
        if let Self::Engine(error @ (Error::Store(_) | Error::Busy)) = &refusal {
            engine.report_trouble(error);
        }
        let mut shaped = shape(&refusal);
        engine.count_refusal(shaped.status().as_u16());
        if matches!(refusal.status(), StatusCode::SERVICE_UNAVAILABLE | StatusCode::TOO_MANY_REQUESTS) {
            shaped.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from_static("1"));
        }
        shaped
    }
}

/// The body is left to the dialect's layer, which finds the refusal among the extensions.
impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status(), axum::Extension(self)).into_response()
    }
}

/// Makes an unknown route and a wrong method refusals like any other.
pub fn refusing(routes: Router<Engine>) -> Router<Engine> {
    let diverted = async |mut request: Request| request.extensions_mut().remove().unwrap_or(Refusal::NO_ROUTE);
    routes.fallback(diverted).method_not_allowed_fallback(async || Refusal::WrongMethod)
}

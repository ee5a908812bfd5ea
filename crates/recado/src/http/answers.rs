//! Answers whose status is part of their type, where the OpenAPI document can see it.

use super::Json;
use axum::{
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::Serialize;

/// 201, with JSON.
pub struct Created<T>(pub T);

/// 202, with JSON.
pub struct Accepted<T>(pub T);

/// 201 if the request made the thing, and 200 if it was there.
pub struct Saved<T> {
    created: bool,
    body: T,
}

/// 200 with JSON, or 204 if there is nothing.
pub struct IfAny<T>(pub Option<T>);

impl<T> Saved<T> {
    pub fn new(created: bool, body: T) -> Self {
        Self { created, body }
    }
}

impl<T: Serialize> IntoResponse for Created<T> {
    fn into_response(self) -> Response {
        (StatusCode::CREATED, Json(self.0)).into_response()
    }
}

impl<T: Serialize> IntoResponse for Accepted<T> {
    fn into_response(self) -> Response {
        (StatusCode::ACCEPTED, Json(self.0)).into_response()
    }
}

impl<T: Serialize> IntoResponse for Saved<T> {
    fn into_response(self) -> Response {
        (if self.created { StatusCode::CREATED } else { StatusCode::OK }, Json(self.body)).into_response()
    }
}

impl<T: Serialize> IntoResponse for IfAny<T> {
    fn into_response(self) -> Response {
        self.0.map(Json).ok_or(StatusCode::NO_CONTENT).into_response()
    }
}

//! What each extractor and answer adds to a route's entry in the OpenAPI document.

use super::{Accepted, Answers, Body, Created, Download, IfAny, Json, Path, Query, Refusal, Saved};
use aide::{
    OperationInput, OperationOutput,
    generate::GenContext,
    openapi::{MediaType, Operation, RequestBody, Response, SchemaObject},
    operation::{ParamLocation, add_parameters, parameters_from_schema, set_body},
};
use axum::{
    extract::FromRequestParts,
    http::{StatusCode, request::Parts},
};
use bytes::Bytes;
use schemars::{JsonSchema, Schema};
use serde_json::Value;
use std::{convert::Infallible, marker::PhantomData};

/// Declares the body of a handler that reads it by itself: JSON of type `T`, or a [`File`].
pub struct Expects<T>(PhantomData<fn() -> T>);

/// Any bytes, of any type.
pub struct File;

impl<S: Sync, T> FromRequestParts<S> for Expects<T> {
    type Rejection = Infallible;

    async fn from_request_parts(_: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self(PhantomData))
    }
}

fn media(json_schema: Schema) -> MediaType {
    MediaType { schema: Some(SchemaObject { json_schema, example: None, external_docs: None }), ..Default::default() }
}

/// JSON of type `T`, under each of `statuses`.
pub fn json_answers<T: JsonSchema>(context: &mut GenContext, statuses: &[u16]) -> Answers {
    let content = [("application/json".to_owned(), media(context.schema.subschema_for::<T>()))];
    statuses
        .iter()
        .map(|&status| (Some(status), Response { content: content.clone().into(), ..bare(status) }))
        .collect()
}

fn bare(status: u16) -> Response {
    let reason = StatusCode::from_u16(status).ok().and_then(|status| status.canonical_reason());
    Response { description: reason.unwrap_or_default().into(), ..Default::default() }
}

/// Names one credential that the route admits, and what that must be allowed.
pub fn admits(operation: &mut Operation, scheme: &str, scopes: &[&str]) {
    operation.security.push([(scheme.to_owned(), scopes.iter().map(|&scope| scope.into()).collect())].into());
}

impl<T: JsonSchema> OperationInput for Json<T> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        let content = [("application/json".to_owned(), media(context.schema.subschema_for::<T>()))].into();
        set_body(context, operation, RequestBody { content, required: true, ..Default::default() });
    }
}

impl<T: JsonSchema> OperationInput for Expects<T> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        Json::<T>::operation_input(context, operation);
    }
}

impl OperationInput for Expects<File> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        Bytes::operation_input(context, operation);
    }
}

impl<T: JsonSchema> OperationInput for Query<T> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        let mut schema = T::json_schema(&mut context.schema);
        let keys = schema.as_object_mut().and_then(|it| it.get_mut("properties")?.as_object_mut());
        keys.into_iter().flat_map(|keys| keys.values_mut()).for_each(without_null);
        let parameters = parameters_from_schema(context, schema, ParamLocation::Query);
        add_parameters(context, operation, parameters);
    }
}

/// A key of a query can be left out, but there is no way to write null in one.
fn without_null(schema: &mut Value) {
    for keyword in ["type", "anyOf"] {
        if let Some(Value::Array(choices)) = schema.get_mut(keyword) {
            choices.retain(|choice| choice != "null" && choice["type"] != "null");
        }
    }
    if let Some([only]) = schema["type"].as_array().map(Vec::as_slice) {
        schema["type"] = only.clone();
    }
}

// A path's parameters are read from its template, and each dialect describes its own refusals.
impl<T> OperationInput for Path<T> {}
impl<const MIB: usize> OperationInput for Body<MIB> {}
impl OperationOutput for Refusal {
    type Inner = ();
}

macro_rules! json_outputs {
    ($($answer:ident: $statuses:expr, $empty:expr;)*) => {$(
        impl<T: JsonSchema> OperationOutput for $answer<T> {
            type Inner = T;

            fn inferred_responses(context: &mut GenContext, _: &mut Operation) -> Answers {
                let mut answers = json_answers::<T>(context, &$statuses);
                answers.extend($empty.map(|status| (Some(status), bare(status))));
                answers
            }
        }
    )*};
}

json_outputs! {
    Json: [200], None;
    Created: [201], None;
    Accepted: [202], None;
    Saved: [200, 201], None;
    IfAny: [200], Some(204);
}

impl OperationOutput for Download {
    type Inner = ();

    fn inferred_responses(_: &mut GenContext, _: &mut Operation) -> Answers {
        vec![(Some(200), Response { content: [("*/*".to_owned(), MediaType::default())].into(), ..bare(200) })]
    }
}

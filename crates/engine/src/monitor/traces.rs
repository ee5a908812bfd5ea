//! OpenTelemetry spans. A message stores the span that published it, so its attempts join that trace on any node and
//! after any restart. With no tracer, or for a publish that is not sampled, nothing is stored.

use crate::{Engine, Result};
use opentelemetry::{
    Context, KeyValue, SpanId, TraceFlags, TraceId,
    global::{BoxedSpan, BoxedTracer},
    trace::{Span, SpanContext, SpanKind, Status, TraceContextExt, TraceState, Tracer},
};
use recado_core::{delivery::Attempt, message::Message};
use std::time::{Duration, Instant, UNIX_EPOCH};

/// A publish under way, whether of messages or of a resource's state.
pub(crate) struct Publishing {
    began: Instant,
    span: Option<BoxedSpan>,
}

impl Publishing {
    /// What a message keeps of it: the ids of the trace and of the span.
    pub fn trace(&self) -> Option<Box<str>> {
        let context = self.span.as_ref()?.span_context();
        context.is_sampled().then(|| format!("{}-{}", context.trace_id(), context.span_id()).into())
    }
}

impl Engine {
    /// Its span is a child of the current context, which holds the caller's `traceparent`.
    pub(crate) fn begin_publish(&self, name: &'static str) -> Publishing {
        let start = |tracer: &BoxedTracer| tracer.span_builder(name).with_kind(SpanKind::Producer).start(tracer);
        Publishing { began: Instant::now(), span: self.monitor.tracer.as_ref().map(start) }
    }

    pub(crate) fn end_publish<T>(&self, Publishing { began, span }: Publishing, result: &Result<T>) {
        self.monitor.metrics.publish_seconds.observe(began.elapsed().as_secs_f64());
        if let Some(mut span) = span.filter(|_| result.is_err()) {
            // The error's own words may quote the input.
            span.set_status(Status::error("nothing was acknowledged"));
        }
    }
}

pub(super) fn record_attempt(tracer: &BoxedTracer, parent: &str, message: &Message, attempt: &Attempt) {
    let Some(parent) = context_of(parent) else { return };
    let mut attributes = vec![
        KeyValue::new("messaging.message.id", message.id.to_string()),
        KeyValue::new("recado.application.id", message.app.to_string()),
        KeyValue::new("recado.endpoint.id", attempt.delivery.endpoint.to_string()),
        KeyValue::new("recado.event_type", message.event_type.clone()),
        KeyValue::new("recado.attempt.number", i64::from(attempt.number)),
    ];
    attributes.extend(attempt.response_status.map(|code| KeyValue::new("http.response.status_code", i64::from(code))));
    let began = UNIX_EPOCH + attempt.id.time().as_duration().unsigned_abs();
    let span = tracer.span_builder("attempt").with_kind(SpanKind::Client).with_start_time(began);
    let mut span = span.with_attributes(attributes).start_with_context(tracer, &parent);
    if let Some(failure) = &attempt.failure {
        span.set_status(Status::error(<&str>::from(failure.cause)));
    }
    span.end_with_timestamp(began + Duration::from_millis(attempt.duration_ms.into()));
}

fn context_of(stored: &str) -> Option<Context> {
    let (trace, span) = stored.split_once('-')?;
    let (trace, span) = (TraceId::from_hex(trace).ok()?, SpanId::from_hex(span).ok()?);
    let span = SpanContext::new(trace, span, TraceFlags::SAMPLED, true, TraceState::NONE);
    Some(Context::new().with_remote_span_context(span))
}

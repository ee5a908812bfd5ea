//! Sends spans to an OpenTelemetry collector, and joins them to the caller's trace.

use anyhow::Result;
use axum::{Router, extract::Request, middleware::Next, response::Response};
use opentelemetry::{
    context::FutureExt, global::BoxedTracer, propagation::TextMapPropagator, trace::TracerProvider as _,
};
use opentelemetry_otlp::{SpanExporter, WithExportConfig, WithHttpConfig};
use opentelemetry_sdk::{Resource, propagation::TraceContextPropagator, trace::SdkTracerProvider};
use std::{collections::HashMap, path::Path, time::Duration};
use tokio::task::spawn_blocking;

const TIMEOUT: Duration = Duration::from_secs(10);
const STOP_GRACE: Duration = Duration::from_secs(1);

/// Exports in batches from a thread of its own, and drops spans when the collector falls behind.
pub struct Traces(SdkTracerProvider);

impl Traces {
    /// `collector` is the base URL of OTLP over HTTP.
    pub async fn start(collector: &str, ca_file: Option<&Path>) -> Result<Self> {
        let tls = recado_egress::tls_config(ca_file)?;
        let client =
            move || reqwest::blocking::Client::builder().tls_backend_preconfigured(tls).timeout(TIMEOUT).build();
        let exporter = SpanExporter::builder().with_http().with_http_client(spawn_blocking(client).await??);
        let exporter = exporter.with_endpoint(format!("{collector}/v1/traces")).build()?;
        let name = std::env::var("OTEL_SERVICE_NAME").unwrap_or_else(|_| "recado".into());
        let resource = Resource::builder().with_service_name(name).build();
        Ok(Self(SdkTracerProvider::builder().with_resource(resource).with_batch_exporter(exporter).build()))
    }

    pub fn tracer(&self) -> BoxedTracer {
        BoxedTracer::new(Box::new(self.0.tracer("recado")))
    }

    pub async fn stop(self) {
        if !matches!(spawn_blocking(move || self.0.shutdown_with_timeout(STOP_GRACE)).await, Ok(Ok(()))) {
            tracing::warn!("the last spans did not reach the collector");
        }
    }
}

/// Serves each request within the trace that its `traceparent` header names.
pub fn continued(routes: Router) -> Router {
    routes.layer(axum::middleware::from_fn(within_callers_trace))
}

async fn within_callers_trace(request: Request, next: Next) -> Response {
    const NAME: &str = "traceparent";
    let header = request.headers().get(NAME).and_then(|value| value.to_str().ok());
    let carrier: HashMap<_, _> = header.map(|value| (NAME.to_owned(), value.to_owned())).into_iter().collect();
    next.run(request).with_context(TraceContextPropagator::new().extract(&carrier)).await
}

//! Lets the operator see a node run: its metrics, its traces, and whether it is healthy.

mod activity;
mod backlog;
mod metrics;
mod pulse;
mod traces;
mod trouble;

pub(crate) use activity::Activity;
pub use pulse::Health;

use crate::Engine;
use jiff::Timestamp;
use opentelemetry::global::BoxedTracer;
use recado_core::{
    delivery::{Attempt, Next},
    message::Message,
};

pub(crate) struct Monitor {
    pub metrics: metrics::Metrics,
    pulse: pulse::Pulse,
    tracer: Option<BoxedTracer>,
    trouble: trouble::Trouble,
}

impl Monitor {
    pub fn new(tracer: Option<BoxedTracer>, now: Timestamp) -> Self {
        Self { metrics: Default::default(), pulse: pulse::Pulse::new(now), tracer, trouble: Default::default() }
    }
}

impl Engine {
    pub(crate) fn observe_attempt(&self, message: &Message, attempt: &Attempt, next: Next) {
        if let (Next::Postponed(_), Some(failure)) = (next, &attempt.failure) {
            return self.report_passing(&format_args!("attempts are put off: {}", failure.reason));
        }
        self.monitor.metrics.count_attempt(message, attempt, next);
        if let (Some(tracer), Some(parent)) = (&self.monitor.tracer, &message.extras.trace) {
            traces::record_attempt(tracer, parent, message, attempt);
        }
    }
}

//! `/partner/v1` and the `partner` profile, as the integrator's guide promises them.

mod access;
mod deliveries;
mod dialects;
mod pausing;
mod races;
mod registration;
mod replay;
mod retiring;
mod retries;
mod rotation;
mod signatures;
mod test_event;

/// In order of name.
pub const FISCAL_TYPES: [&str; 13] = [
    "annulment.state_changed",
    "certificate.expired",
    "certificate.expiring",
    "certificate.validated",
    "certification.run_completed",
    "certification.state_changed",
    "dgii.service_degraded",
    "dgii.service_restored",
    "document.commercial_approval_due",
    "document.commercial_approval_received",
    "document.received",
    "document.state_changed",
    "production.state_changed",
];

//! The thirteen event types, each with its JSON Schema and an example.

mod schema;

use super::{approval, fact::Kind, state::ANNULMENT_STATES};
use schema::{Field, Shape, date, instant, nullable, object, one_of, text};
use serde_json::{Value, json};

pub const CERTIFICATE_VALIDATED: &str = "certificate.validated";
pub const CERTIFICATE_EXPIRING: &str = "certificate.expiring";
pub const CERTIFICATE_EXPIRED: &str = "certificate.expired";
pub const CERTIFICATION_CHANGED: &str = "certification.state_changed";
pub const RUN_COMPLETED: &str = "certification.run_completed";
pub const PRODUCTION_CHANGED: &str = "production.state_changed";
pub const DOCUMENT_CHANGED: &str = "document.state_changed";
pub const APPROVAL_RECEIVED: &str = "document.commercial_approval_received";
pub const APPROVAL_DUE: &str = "document.commercial_approval_due";
pub const ANNULMENT_CHANGED: &str = "annulment.state_changed";
pub const SERVICE_DEGRADED: &str = "dgii.service_degraded";
pub const SERVICE_RESTORED: &str = "dgii.service_restored";
pub const DOCUMENT_RECEIVED: &str = "document.received";

/// What a `partner` endpoint gets when it names no event types.
pub const EVENT_TYPES: [&str; 13] = [
    CERTIFICATE_VALIDATED,
    CERTIFICATE_EXPIRING,
    CERTIFICATE_EXPIRED,
    CERTIFICATION_CHANGED,
    RUN_COMPLETED,
    PRODUCTION_CHANGED,
    DOCUMENT_CHANGED,
    APPROVAL_RECEIVED,
    APPROVAL_DUE,
    ANNULMENT_CHANGED,
    SERVICE_DEGRADED,
    SERVICE_RESTORED,
    DOCUMENT_RECEIVED,
];

/// The type of a test event, which is in no catalogue and passes every filter.
pub const TEST_EVENT: &str = "webhook.test";

#[derive(Clone, Debug)]
pub struct Entry {
    pub name: &'static str,
    pub description: &'static str,
    /// Draft 7, with an example under `examples`.
    pub schema: Value,
}

/// The entries, in the order of [`EVENT_TYPES`].
pub fn catalogue() -> Vec<Entry> {
    let certificate = |state| Shape::new(Kind::Certificate, "cert-2026", one_of(&[state]));
    let inbound = |state| Shape::new(Kind::InboundDocument, "in-5521", one_of(&[state]));
    let service = |state| Shape::new(Kind::DgiiService, schema::ACCOUNT, one_of(&[state]));
    vec![
        certificate("validated").entry(CERTIFICATE_VALIDATED, "A signing certificate was installed."),
        certificate("expiring").entry(CERTIFICATE_EXPIRING, "The certificate expires in 30 days or less."),
        certificate("expired").entry(CERTIFICATE_EXPIRED, "The certificate has expired."),
        Shape::new(Kind::Certification, "case-17", text("failed"))
            .entry(CERTIFICATION_CHANGED, "A certification has a new state, or one of its runs failed."),
        Shape::new(Kind::CertificationRun, "run-3", one_of(&["run_completed"]))
            .entry(RUN_COMPLETED, "A run of certification tests passed."),
        Shape::new(Kind::Production, schema::ACCOUNT, text("authorized"))
            .entry(PRODUCTION_CHANGED, "The account's authorisation to issue in production changed."),
        Shape::new(Kind::Document, "inv-1042", text("in_process"))
            .resource(document())
            .entry(DOCUMENT_CHANGED, "An issued e-CF has a new status or a new error, or can now be printed."),
        Shape::new(Kind::CommercialApproval, "E310000001042", one_of(&approval::STATES))
            .data(approval())
            .entry(APPROVAL_RECEIVED, "The buyer accepted or rejected an issued e-CF."),
        inbound("commercial_approval_due")
            .data(reminder())
            .entry(APPROVAL_DUE, "A supplier's e-CF is unanswered, three days or less before its deadline."),
        Shape::new(Kind::Annulment, "ann-88", one_of(&ANNULMENT_STATES))
            .entry(ANNULMENT_CHANGED, "DGII answered an annulment."),
        service("degraded").data(edge()).entry(SERVICE_DEGRADED, "DGII stopped answering in this environment."),
        service("restored")
            .data(edge())
            .data([("degradedSince", instant("2026-03-12T13:20:00Z"))])
            .entry(SERVICE_RESTORED, "DGII answers again in this environment."),
        inbound("received").entry(DOCUMENT_RECEIVED, "A supplier sent an e-CF to the account."),
    ]
}

fn document() -> [Field; 4] {
    let pdf_url = format!(
        "https://recado.example.com/partner/v1/fiscal-accounts/{}/documents/inv-1042/pdf?environment=ecf",
        schema::ACCOUNT
    );
    let last_error = object([
        ("code", text("DGII_CERTIFICATE_NOT_DELEGATED")),
        ("hint", nullable(text("Delegate the certificate in DGII's virtual office."))),
        ("retrying", (json!({ "type": "boolean" }), json!(true))),
    ]);
    [
        ("status", text("in_process")),
        ("printing", nullable(object([("pdfUrl", nullable(text(&pdf_url)))]))),
        ("printingStatus", nullable(text("available"))),
        ("lastError", nullable(last_error)),
    ]
}

fn approval() -> [Field; 3] {
    let (compared, _) = one_of(&["issuerRnc", "issueDate", "totalAmount", "buyerRnc"]);
    [
        ("rejectionReason", (nullable(text("")).0, Value::Null)),
        ("correspondence", one_of(&["matched", "mismatch", "ecf_not_found"])),
        ("mismatches", (json!({ "type": "array", "items": compared }), json!([]))),
    ]
}

fn reminder() -> [Field; 6] {
    [
        ("issuerRnc", text("131000002")),
        ("issuerName", text("Suministros de Ejemplo SRL")),
        ("encf", nullable(text("E310000005521"))),
        ("issueDate", date("2026-02-20")),
        ("deadline", date("2026-03-15")),
        ("daysRemaining", (json!({ "type": "integer", "minimum": 0, "maximum": 3 }), json!(3))),
    ]
}

fn edge() -> [Field; 3] {
    [
        ("since", instant("2026-03-12T14:05:00Z")),
        ("code", nullable(text("DGII_TIMEOUT"))),
        ("dgiiEnvironment", schema::environment()),
    ]
}

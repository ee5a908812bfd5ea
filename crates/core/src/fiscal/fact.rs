//! The ten facts, and how a report of one is read.

use super::{
    approval::Approval,
    certificate::Certificate,
    formats::{self, Environment},
    inbound::Inbound,
    issued::Update,
    outage::Service,
    state::{ANNULMENT_STATES, Run},
    subject::Occasion,
};
use crate::{
    exact,
    fields::{self, Fields},
    input::Invalid,
};
use serde::Serialize;
use strum::{EnumString, IntoStaticStr, VariantNames};

/// A fact's name, which is also the kind of the resource that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    Certificate,
    Certification,
    CertificationRun,
    Production,
    Document,
    CommercialApproval,
    InboundDocument,
    InboundAnswer,
    Annulment,
    DgiiService,
}

/// Whether resources of this kind come from facts alone in an application that has a fiscal account.
pub fn is_fiscal_kind(kind: &str) -> bool {
    Kind::VARIANTS.contains(&kind)
}

#[derive(Clone, Debug, Serialize)]
pub enum Fact {
    Certificate(Certificate),
    Certification { id: String, state: String },
    CertificationRun(Run),
    Production { state: String },
    Document(Update),
    CommercialApproval(Approval),
    InboundDocument(Inbound),
    InboundAnswer { id: String },
    Annulment { id: String, state: &'static str },
    DgiiService(Service),
}

/// A fact that has been checked and tidied.
#[derive(Clone, Debug)]
pub struct Report {
    pub(super) fact: Fact,
    pub(super) environment: Environment,
    pub(super) occasion: Occasion,
    pub(super) correlation_id: Option<String>,
}

fields::report_schema!(Report, "FactReport", |generator| {
    "description": "Each fact has further fields of its own, which docs/fiscal.md lists.",
    "type": "object",
    "required": ["fact", "environment", "occurredAt"],
    "properties": {
        "fact": {"type": "string", "enum": Kind::VARIANTS},
        "environment": generator.subschema_for::<Environment>(),
        "occurredAt": {"type": "string", "format": "date-time"},
        "correlationId": {"type": ["string", "null"]},
    },
});

impl Report {
    pub fn parse(body: &[u8]) -> Result<Self, Invalid> {
        Fields::read(body, |fields| {
            let name = fields.required("fact", |name| formats::one_of(name, Kind::VARIANTS))?;
            let kind = name.parse().expect("it is one of the names");
            let environment = fields.required("environment", fields::parsed)?;
            if kind == Kind::Production && environment != Environment::Ecf {
                return Err(Invalid::new("environment", "must be ecf for a production fact"));
            }
            let at = fields.required("occurredAt", fields::instant)?;
            let correlation_id = fields.optional("correlationId", formats::id)?;
            let fact = Fact::read(kind, fields)?;
            let tidied = serde_json::value::to_raw_value(&fact).expect("a fact has only string keys");
            let fingerprint = exact::fingerprint(&tidied).map_err(|problem| Invalid::new("printing", problem))?;
            Ok(Self { fact, environment, occasion: Occasion { at, fingerprint }, correlation_id })
        })
    }
}

impl Fact {
    fn read(kind: Kind, fields: &mut Fields) -> Result<Self, Invalid> {
        Ok(match kind {
            Kind::Certificate => Self::Certificate(Certificate::read(fields)?),
            Kind::Certification => Self::Certification {
                id: fields.required("id", formats::id)?,
                state: fields.required("state", fields::label)?,
            },
            Kind::CertificationRun => Self::CertificationRun(Run::read(fields)?),
            Kind::Production => Self::Production { state: fields.required("state", fields::label)? },
            Kind::Document => Self::Document(Update::read(fields)?),
            Kind::CommercialApproval => Self::CommercialApproval(Approval::read(fields)?),
            Kind::InboundDocument => Self::InboundDocument(Inbound::read(fields)?),
            Kind::InboundAnswer => Self::InboundAnswer { id: fields.required("id", formats::id)? },
            Kind::Annulment => Self::Annulment {
                id: fields.required("id", formats::id)?,
                state: fields.required("state", |state| formats::one_of(state, &ANNULMENT_STATES))?,
            },
            Kind::DgiiService => Self::DgiiService(Service::read(fields)?),
        })
    }
}

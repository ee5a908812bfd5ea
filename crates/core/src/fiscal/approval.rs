//! A buyer's commercial approval, and whether it corresponds with the document that was issued.

use super::{
    amount::{self, Amount},
    catalogue::APPROVAL_RECEIVED,
    fact::Kind,
    formats::{self, Encf, Rnc},
    issued::{self, Terms},
    subject::{Books, Occasion},
};
use crate::{
    fields::{self, Fields},
    input::Invalid,
    resource::Halt,
};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::json;

pub const STATES: [&str; 2] = ["accepted", "rejected"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Approval {
    encf: Encf,
    issuer_rnc: Rnc,
    buyer_rnc: Rnc,
    issue_date: Date,
    total_cents: Amount,
    state: String,
    rejection_reason: Option<String>,
}

impl Approval {
    pub fn read(fields: &mut Fields) -> Result<Self, Invalid> {
        Ok(Self {
            encf: fields.required("encf", fields::parsed)?,
            issuer_rnc: fields.required("issuerRnc", fields::parsed)?,
            buyer_rnc: fields.required("buyerRnc", fields::parsed)?,
            issue_date: fields.required("issueDate", formats::date)?,
            total_cents: fields.required("totalAmount", amount::read)?,
            state: fields.required("state", |state| formats::one_of(state, &STATES))?.into(),
            rejection_reason: fields.optional("rejectionReason", fields::prose)?.filter(|reason| !reason.is_empty()),
        })
    }

    /// The fields that differ from the issued document's. One that the document lacks is skipped.
    fn mismatches(&self, issuer_rnc: Option<&String>, terms: &Terms) -> Vec<&'static str> {
        let comparisons = [
            ("issuerRnc", issuer_rnc.is_some_and(|rnc| *rnc != self.issuer_rnc.0)),
            ("issueDate", terms.issue_date.is_some_and(|date| date != self.issue_date)),
            ("totalAmount", terms.total_cents.is_some_and(|total| total != self.total_cents)),
            ("buyerRnc", terms.buyer_rnc.as_ref().is_some_and(|rnc| *rnc != self.buyer_rnc)),
        ];
        comparisons.into_iter().filter_map(|(field, differs)| differs.then_some(field)).collect()
    }
}

pub fn report(books: &mut Books, occasion: &Occasion, fact: &Approval) -> Result<(), Halt> {
    books.on_news(occasion, Kind::CommercialApproval, &fact.encf.0, |books, subject| {
        if subject.known.replace(fact.clone()).as_ref() == Some(fact) {
            return Ok(());
        }
        let terms = issued::newest_with(books, &fact.encf)?;
        let mismatches = terms.map(|terms| fact.mismatches(books.account.rnc.as_ref(), &terms));
        let correspondence = match mismatches.as_deref() {
            None => "ecf_not_found",
            Some([]) => "matched",
            Some(_) => "mismatch",
        };
        let data = json!({
            "rejectionReason": fact.rejection_reason,
            "correspondence": correspondence,
            "mismatches": mismatches.unwrap_or_default(),
        });
        books.publish(subject, APPROVAL_RECEIVED, &fact.state, Some(data));
        Ok(())
    })
}

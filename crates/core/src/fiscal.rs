//! Fiscal events. The operator's invoicing backend reports facts, as often as it likes, and these rules decide which
//! of them are news.

mod account;
mod amount;
mod approval;
mod catalogue;
mod certificate;
mod fact;
mod formats;
mod inbound;
mod issued;
mod outage;
mod payload;
mod state;
mod subject;

pub use account::{ACCOUNT_KIND, Account, account_key, register};
pub use catalogue::{EVENT_TYPES, Entry, TEST_EVENT, catalogue};
pub use fact::{Report, is_fiscal_kind};
pub use formats::Environment;
pub use issued::{DocumentStatus, attach_pdf, document_key, document_pdf, document_status};
pub use payload::test_payload;
pub use state::{Production, production, production_key};
pub use subject::Published;

use crate::{
    input::Invalid,
    resource::{Draft, Halt, Key},
};
use fact::{Fact, Kind};
use jiff::SignedDuration;
use subject::Books;
use uuid::Uuid;

/// Why a fiscal type or kind is refused when it is published or reported like any other.
pub const FACTS_ALONE: &str = "comes from facts alone in an application that has a fiscal account";

/// A mistyped year would make every later fact about the subject look old.
const MOST_AHEAD: SignedDuration = SignedDuration::from_hours(366 * 24);

/// Applies a fact to one of the application's accounts, and returns the events that it published.
pub fn report(
    draft: &mut Draft,
    account: Uuid,
    report: &Report,
    public_url: Option<&str>,
) -> Result<Vec<Published>, Halt> {
    if report.occasion.at.duration_since(draft.now) > MOST_AHEAD {
        return Err(Invalid::new("occurredAt", "is more than a year in the future").into());
    }
    let mut books = Books::open(draft, account, report.environment)?;
    books.correlation_id.clone_from(&report.correlation_id);
    let occasion = &report.occasion;
    match &report.fact {
        Fact::Certificate(fact) => certificate::report(&mut books, occasion, fact),
        Fact::Certification { id, state } => state::report(&mut books, occasion, state::CERTIFICATION, id, state),
        Fact::CertificationRun(run) => state::report_run(&mut books, occasion, run),
        Fact::Production { state } => {
            state::report(&mut books, occasion, state::PRODUCTION, &account.to_string(), state)
        }
        Fact::Document(fact) => issued::report(&mut books, occasion, fact, public_url),
        Fact::CommercialApproval(fact) => approval::report(&mut books, occasion, fact),
        Fact::InboundDocument(fact) => inbound::report(&mut books, occasion, fact),
        Fact::InboundAnswer { id } => inbound::answer(&mut books, id),
        Fact::Annulment { id, state } => state::report(&mut books, occasion, state::ANNULMENT, id, state),
        Fact::DgiiService(fact) => outage::report(&mut books, occasion, fact),
    }?;
    Ok(books.published)
}

/// Publishes what has come due for the resource, however late the call is.
pub fn on_timer(draft: &mut Draft, key: &Key) -> Result<(), Halt> {
    let unreadable = || Halt::Unreadable(format!("{key:?} has no timer"));
    let (account, environment) = subject::owner(key).ok_or_else(unreadable)?;
    let mut books = Books::open(draft, account, environment)?;
    match key.kind.parse() {
        Ok(Kind::Certificate) => certificate::on_timer(&mut books, &key.id),
        Ok(Kind::InboundDocument) => inbound::on_timer(&mut books, &key.id),
        _ => Err(unreadable()),
    }
}

#[cfg(test)]
mod tests;

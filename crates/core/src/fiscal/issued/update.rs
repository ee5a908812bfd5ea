//! What a `document` fact says.

use crate::{
    fields::{self, Fields, Reading},
    fiscal::{
        amount::{self, Amount},
        formats::{self, Encf, Rnc},
    },
    input::Invalid,
};
use jiff::civil::Date;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::collections::BTreeMap;

pub const FINAL_STATUSES: [&str; 3] = ["accepted", "accepted_conditionally", "rejected"];
pub const TRANSMISSION_FAILED: &str = "transmission_failed";
pub const PDF_URL: &str = "pdfUrl";

/// The operator's object. Its values stay as written, since amounts may be among them.
pub type Printing = BTreeMap<String, Box<RawValue>>;

/// A field that is `None` keeps its value, and one that is `Some(None)` loses it.
#[derive(Clone, Debug, Serialize)]
pub struct Update {
    pub id: String,
    pub status: String,
    pub terms: Terms,
    pub printing: Option<Printing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub printing_status: Option<Option<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_error: Option<Option<LastError>>,
}

/// What a commercial approval is compared with.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Terms {
    pub encf: Option<Encf>,
    pub issue_date: Option<Date>,
    pub total_cents: Option<Amount>,
    pub buyer_rnc: Option<Rnc>,
}

/// Why a document does not advance.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct LastError {
    pub code: String,
    pub hint: Option<String>,
    pub retrying: bool,
}

impl Update {
    pub fn read(fields: &mut Fields) -> Result<Self, Invalid> {
        Ok(Self {
            id: fields.required("id", formats::id)?,
            status: fields.required("status", status)?,
            terms: Terms {
                encf: fields.optional("encf", fields::parsed)?,
                issue_date: fields.optional("issueDate", formats::date)?,
                total_cents: fields.optional("totalAmount", amount::read)?,
                buyer_rnc: fields.optional("buyerRnc", fields::parsed)?,
            },
            printing: fields.optional("printing", printing)?,
            printing_status: fields.nullable("printingStatus", fields::label)?,
            last_error: fields.take("lastError")?.map(last_error).transpose()?,
        })
    }
}

impl Terms {
    /// These terms, with the `older` ones where these say nothing.
    pub fn or(self, older: Self) -> Self {
        Self {
            encf: self.encf.or(older.encf),
            issue_date: self.issue_date.or(older.issue_date),
            total_cents: self.total_cents.or(older.total_cents),
            buyer_rnc: self.buyer_rnc.or(older.buyer_rnc),
        }
    }
}

/// The statuses that rules depend on get their one spelling. Any other is the operator's own word.
fn status(value: &RawValue) -> Reading<String> {
    let text = fields::label(value)?;
    let known = formats::known_word(&text, &FINAL_STATUSES).or(formats::known_word(&text, &[TRANSMISSION_FAILED]));
    Ok(known.map_or(text, Into::into))
}

fn printing(value: &RawValue) -> Reading<Printing> {
    let printing: Printing = serde_json::from_str(value.get()).map_err(|_| "must be an object")?;
    if printing.contains_key(PDF_URL) {
        Err(format!("must not have a {PDF_URL}: Recado adds it"))
    } else {
        Ok(printing)
    }
}

fn last_error(value: &RawValue) -> Result<Option<LastError>, Invalid> {
    let read = |fields: &mut Fields| {
        Ok(LastError {
            code: fields.required("code", formats::id)?,
            hint: fields.optional("hint", fields::prose)?,
            retrying: fields.required("retrying", fields::boolean)?,
        })
    };
    let error = (value.get() != "null").then(|| Fields::read(value.get().as_bytes(), read)).transpose();
    error.map_err(|invalid| invalid.within("lastError"))
}

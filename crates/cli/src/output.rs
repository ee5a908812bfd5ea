//! Tables for people, and JSON for scripts.

use anyhow::Result;
use comfy_table::{ContentArrangement, Table, presets};
use serde_json::Value;
use std::{fmt::Display, io::Write};

#[derive(Clone, Copy, clap::Args)]
pub struct Format {
    /// Print JSON, for scripts.
    #[arg(long, global = true)]
    pub json: bool,
}

/// A column's heading, and the JSON pointer to its value.
pub type Column = (&'static str, &'static str);

impl Format {
    pub fn list(self, items: &[Value], columns: &[Column]) -> Result<()> {
        if self.json {
            return print(serde_json::to_string_pretty(items)?);
        }
        print(table(items, columns).trim_fmt())
    }

    pub fn item(self, item: &Value, columns: &[Column]) -> Result<()> {
        if self.json { print(format!("{item:#}")) } else { self.list(std::slice::from_ref(item), columns) }
    }

    /// One line in either form, so that a script can read a stream of them.
    pub fn line(self, value: &Value, words: impl Display) -> Result<()> {
        if self.json { print(value) } else { print(harmless(&words.to_string())) }
    }
}

/// A table whose cells hold sentences, folded to fit a terminal.
pub fn print_folded(items: &[Value], columns: &[Column]) -> Result<()> {
    print(table(items, columns).set_content_arrangement(ContentArrangement::Dynamic).set_width(110).trim_fmt())
}

/// Unlike `println!`, it does not panic when the reader has gone.
pub fn print(line: impl Display) -> Result<()> {
    Ok(writeln!(std::io::stdout(), "{line}")?)
}

/// A field that the API always gives as a string.
pub fn text<'a>(item: &'a Value, field: &str) -> &'a str {
    item[field].as_str().unwrap_or_default()
}

/// For a message that was asked for without its content: the API puts `{}` there, which would pass for the payload.
pub fn drop_payload(message: &mut Value) {
    message.as_object_mut().and_then(|fields| fields.shift_remove("payload"));
}

fn table(items: &[Value], columns: &[Column]) -> Table {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(columns.iter().map(|(heading, _)| heading));
    for item in items {
        table.add_row(columns.iter().map(|(_, pointer)| item.pointer(pointer).map(cell).unwrap_or_default()));
    }
    table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
    table
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => match text.parse::<jiff::Timestamp>() {
            Ok(time) => format!("{time:.0}"),
            Err(_) => harmless(text),
        },
        Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join(", "),
        other => other.to_string(),
    }
}

/// Customers write some of this text, and a terminal would obey the control characters in it.
pub fn harmless(text: &str) -> String {
    text.replace(char::is_control, " ")
}

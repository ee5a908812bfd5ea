//! Tables that list a closed set: error codes, causes of failure and commands.

use super::*;
use axum::http::StatusCode;
use clap::CommandFactory;
use recado_core::failure::Cause;
use std::collections::BTreeSet;

const PARTNER_GUIDES: [&str; 2] = ["docs/partner-guide.md", "docs/es/guia-partner.md"];

/// The rows, as cells, of the table that has `member` in its first or second column.
fn table(page: &str, member: &str) -> Vec<Vec<String>> {
    let rows = |table: &str| -> Vec<Vec<String>> {
        let rows = table.lines().filter_map(|line| line.strip_prefix('|')).skip(2);
        rows.map(|row| row.split('|').map(|cell| cell.trim().to_owned()).collect()).collect()
    };
    let has_member = |row: &Vec<String>| row[..2].iter().any(|cell| quoted(cell, '`').any(|it| it == member));
    let found = read(page).split("\n\n").map(rows).find(|rows| rows.iter().any(has_member));
    found.unwrap_or_else(|| panic!("{page} has no table with {member}"))
}

fn quoted(text: &str, mark: char) -> impl Iterator<Item = String> {
    text.split(mark).skip(1).step_by(2).map(String::from)
}

fn first_column(page: &str, member: &str) -> BTreeSet<String> {
    table(page, member).iter().flat_map(|row| quoted(&row[0], '`')).collect()
}

/// A row has one status for all of its codes, or one for each.
fn listed_errors(page: &str, member: &str) -> BTreeSet<(u16, String)> {
    let pairs = |row: &Vec<String>| -> Vec<_> {
        row[0].split(", ").map(|status| status.parse().unwrap()).cycle().zip(quoted(&row[1], '`')).collect()
    };
    table(page, member).iter().flat_map(pairs).collect()
}

/// The code in a line of source, with the first status that the line names. An arm that names none is for a conflict,
/// or else is the last resort.
fn error_in(line: &str) -> Option<(u16, String)> {
    let position = |status: &StatusCode| {
        line.find(&format!("StatusCode::{}", status.canonical_reason()?.to_uppercase().replace(' ', "_")))
    };
    let statuses = (400..600).map(|number| StatusCode::from_u16(number).unwrap());
    let named = statuses.filter_map(|status| Some((position(&status)?, status.as_u16()))).min();
    let status = named.map_or(if line.to_lowercase().contains("conflict") { 409 } else { 500 }, |(_, status)| status);
    Some((status, quoted(line, '"').next()?))
}

#[test]
fn the_api_page_lists_every_error_code_with_its_status_and_no_other() {
    let shapes = read("crates/recado/src/api/error.rs");
    // A 422 has another shape, with no code.
    let arms = shapes.lines().filter(|line| line.contains("=>") && !line.contains("validation("));
    let routes: String = files("crates/recado/src/api", ".rs").iter().map(|name| read(name)).collect();
    let coded = routes.lines().filter(|line| line.contains("Refusal::Coded(") && !line.contains("UNPROCESSABLE"));
    assert_eq!(listed_errors("docs/api.md", "not_found"), arms.chain(coded).filter_map(error_in).collect());
}

#[test]
fn the_partner_guides_list_every_error_code_with_its_status_and_no_other() {
    let source = read("crates/recado/src/partner/mod.rs");
    let actual = source.lines().filter(|line| line.contains("\"WEBHOOK_")).filter_map(error_in).collect();
    for page in PARTNER_GUIDES {
        assert_eq!(listed_errors(page, "WEBHOOK_NOT_FOUND"), actual, "{page}");
    }
}

#[test]
fn every_cause_of_failure_is_listed_and_no_other() {
    let schema = schemars::schema_for!(Cause).to_value();
    let causes = |prefix: &str| array(&schema["enum"]).iter().map(|it| format!("{prefix}{}", text(it))).collect();
    assert_eq!(first_column("docs/delivery.md", "DNS_FAILED"), causes(""));
    for page in PARTNER_GUIDES {
        assert_eq!(first_column(page, "WEBHOOK_DNS_FAILED"), causes("WEBHOOK_"), "{page}");
    }
}

#[test]
fn every_command_is_listed_and_no_other() {
    let listed = first_column("docs/cli.md", "completions");
    let listed = sorted(listed.iter().map(|command| command.split(' ').next().unwrap()));
    assert_eq!(listed, sorted(recado::Cli::command().get_subcommands().map(|command| command.get_name())));
}

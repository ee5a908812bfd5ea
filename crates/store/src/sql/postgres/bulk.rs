//! Turns a statement written for one set of parameters into one that takes each parameter as an array.
//!
//! SQLite runs in this process, so a loop costs nothing there. On PostgreSQL a statement for each row would cost more
//! than the rows themselves.

use super::connection::Bound;
use crate::sql::Param;
use rustc_hash::FxHashSet;
use tokio_postgres::types::Type;

/// One parameter's values in all the sets.
pub enum Column<'a> {
    Int(Vec<Option<i64>>),
    Bool(Vec<Option<bool>>),
    Text(Vec<Option<&'a str>>),
    Bytes(Vec<Option<&'a [u8]>>),
}

impl Column<'_> {
    pub fn bind(&self) -> Bound<'_> {
        match self {
            Self::Int(values) => (values, Type::INT8_ARRAY),
            Self::Bool(values) => (values, Type::BOOL_ARRAY),
            Self::Text(values) => (values, Type::TEXT_ARRAY),
            Self::Bytes(values) => (values, Type::BYTEA_ARRAY),
        }
    }
}

pub fn columns<'a, 'p: 'a>(sets: &'a [impl AsRef<[Param<'p>]>]) -> Vec<Column<'a>> {
    let column = |(index, first): (usize, &Param)| {
        macro_rules! gather {
            ($variant:ident($value:ident) => $borrow:expr) => {{
                let values = sets.iter().map(|set| match &set.as_ref()[index] {
                    Param::$variant($value) => $borrow,
                    _ => unreachable!("every set is built by the same expression"),
                });
                Column::$variant(values.collect())
            }};
        }
        match first {
            Param::Int(_) => gather!(Int(number) => *number),
            Param::Bool(_) => gather!(Bool(flag) => *flag),
            Param::Text(_) => gather!(Text(text) => text.as_deref()),
            Param::Bytes(_) => gather!(Bytes(bytes) => bytes.as_deref()),
        }
    };
    sets[0].as_ref().iter().enumerate().map(column).collect()
}

/// The rewritten statement returns, first in each row, the index of its set. An `INSERT` can't see that, so one that
/// may skip rows returns its first column.
///
/// It must look each set up in an index, even if it was planned while the table was empty, as the queue usually is.
/// Free to choose, the planner then joins the sets to a scan of the whole table, and keeps that plan as a backlog grows.
/// `OFFSET 0` takes that choice from a query, and `ANY` on the first condition from an `UPDATE` or a `DELETE`, which
/// must therefore begin with the first column of its index.
pub fn rewrite(sql: &str, width: usize) -> String {
    let list = |prefix| (1..=width).map(|n| format!("{prefix}{n}")).collect::<Vec<_>>().join(", ");
    let input = format!("unnest({}) WITH ORDINALITY AS input({}, n)", list("$"), list("p"));
    let sql = sql.replace('$', "input.p");
    let shape = "a bulk statement has one of four shapes";
    match sql.split_whitespace().next() {
        Some("INSERT") => {
            let (into, rest) = sql.split_once("VALUES (").expect(shape);
            let (values, on_conflict) = rest.split_once(')').expect(shape);
            let first = into.split(['(', ',']).nth(1).expect(shape);
            let returning = if skips(&sql) { format!(" RETURNING {first}") } else { String::new() };
            format!("{into}SELECT {values} FROM {input}{on_conflict}{returning}")
        }
        Some(verb @ ("UPDATE" | "DELETE")) => {
            let (change, condition) = sql.split_once("WHERE").expect(shape);
            let from = if verb == "UPDATE" { "FROM" } else { "USING" };
            let condition = condition.replacen("= input.p1", "= ANY(ARRAY[input.p1])", 1);
            format!("{change}{from} {input} WHERE{condition} RETURNING input.n - 1")
        }
        _ => format!(
            "SELECT input.n - 1, found.* FROM {input}, LATERAL (SELECT * FROM ({sql}) AS one OFFSET 0) AS found"
        ),
    }
}

/// Whether each set changed a row, given what the rewritten statement `returned`.
pub fn changed<'a>(sql: &str, sets: &[impl AsRef<[Param<'a>]>], returned: &FxHashSet<i64>) -> Vec<bool> {
    let changed = |(index, set): (usize, &[Param])| match set[0] {
        Param::Int(Some(first)) if skips(sql) => returned.contains(&first),
        _ => sql.starts_with("INSERT") || returned.contains(&(index as i64)),
    };
    sets.iter().map(AsRef::as_ref).enumerate().map(changed).collect()
}

fn skips(sql: &str) -> bool {
    sql.ends_with("DO NOTHING")
}

#[cfg(test)]
mod tests {
    use super::rewrite;

    const INPUT: &str = "unnest($1, $2) WITH ORDINALITY AS input(p1, p2, n)";

    #[test]
    fn each_shape_reads_its_parameters_from_arrays() {
        assert_eq!(
            rewrite("INSERT INTO t (a, b) VALUES ($1, $2) ON CONFLICT DO NOTHING", 2),
            format!("INSERT INTO t (a, b) SELECT input.p1, input.p2 FROM {INPUT} ON CONFLICT DO NOTHING RETURNING a")
        );
        assert_eq!(
            rewrite("UPDATE t SET b = $2 WHERE a = $1", 2),
            format!("UPDATE t SET b = input.p2 FROM {INPUT} WHERE a = ANY(ARRAY[input.p1]) RETURNING input.n - 1")
        );
        assert_eq!(
            rewrite("DELETE FROM t WHERE a = $1", 2),
            format!("DELETE FROM t USING {INPUT} WHERE a = ANY(ARRAY[input.p1]) RETURNING input.n - 1")
        );
        let fenced = "SELECT * FROM (SELECT b FROM t WHERE a = input.p1) AS one OFFSET 0";
        assert_eq!(
            rewrite("SELECT b FROM t WHERE a = $1", 2),
            format!("SELECT input.n - 1, found.* FROM {INPUT}, LATERAL ({fenced}) AS found")
        );
    }
}

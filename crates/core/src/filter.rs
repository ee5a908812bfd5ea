//! An endpoint's `filter`: an expression in CEL over a message's `payload`, `eventType` and `channels`.
//!
//! Customers write these and they run while a message is published, so `meter` holds each to a number of steps.

mod meter;
mod subject;
#[cfg(test)]
mod tests;

pub use subject::Subject;

use crate::input::Invalid;
use cel::{Context, Env, ExecutionError, IdedExpr, Value};
use meter::{Meter, Pattern};
use std::{
    sync::{Arc, LazyLock},
    thread,
};

const MOST_CHARACTERS: usize = 2048;
const MOST_NESTING: u16 = 20;
const PARSER_STACK: usize = 64 * 1024 * 1024;
const MOST_STEPS: u32 = 100_000;
/// For all of an application's filters on one message.
const MOST_STEPS_IN_ALL: u32 = 1_000_000;

static ENV: LazyLock<Arc<Env>> = LazyLock::new(|| Env::stdlib().into());

pub struct Filter {
    expression: IdedExpr,
    patterns: Arc<[Pattern]>,
}

/// How many steps each filter may take, in an application that has this many.
pub fn steps_for_each(filters: usize) -> u32 {
    (MOST_STEPS_IN_ALL / filters.max(1) as u32).min(MOST_STEPS)
}

impl Filter {
    pub fn compile(source: &str) -> Result<Self, Invalid> {
        crate::input::text("filter", source, MOST_CHARACTERS)?;
        // The parser recurses once for each operator of a chain before its own limit applies, so the longest
        // expression needs more stack than a thread usually has.
        let compiled = thread::scope(|scope| {
            let parser = thread::Builder::new().stack_size(PARSER_STACK).spawn_scoped(scope, || Self::parse(source));
            parser.expect("a thread can be started").join().unwrap_or_else(|_| Err("is not valid CEL".into()))
        });
        compiled.map_err(|problem| Invalid::new("filter", problem))
    }

    fn parse(source: &str) -> Result<Self, String> {
        if source.trim().is_empty() {
            return Err("must not be empty. Leave it out, or set it to null, to take every message".into());
        }
        let parser = ENV.parser().enable_optional_syntax(false).max_recursion_depth(MOST_NESTING);
        let mut expression = parser.parse(source).map_err(|errors| {
            let first =
                errors.errors.first().map(|it| format!(" at line {}, column {}: {}", it.pos.0, it.pos.1, it.msg));
            format!("is not valid CEL{}", first.unwrap_or_default())
        })?;
        let patterns = meter::install(&mut expression)?.into();
        Ok(Self { expression, patterns })
    }

    /// Whether the message passes, or why that can't be told. Of the payload, the reason names a missing field at most.
    pub fn passes(&self, subject: &Subject, steps: u32) -> Result<bool, String> {
        let mut context = Context::with_env(ENV.clone());
        context.set_variable_resolver(subject);
        let meter = Meter::attach(&mut context, steps, self.patterns.clone());
        let result = context.resolve(&self.expression);
        // `||` and `exists` can swallow the meter's own error.
        if meter.is_spent() {
            return Err(format!("it takes more than the {steps} steps that a filter may"));
        }
        match result {
            Ok(Value::Bool(passes)) => Ok(passes),
            Ok(_) => Err("its result is neither true nor false".into()),
            Err(error) => Err(describe(error)),
        }
    }
}

fn describe(error: ExecutionError) -> String {
    use ExecutionError::*;

    match error {
        NoSuchKey(key) => format!("there is no field `{key:.64}`; test for it first with has()"),
        // Every other name was checked when the filter was compiled.
        UndeclaredReference(_) => "the payload is not JSON, or has a number or a depth that filters can't read".into(),
        NoSuchOverload(_) | UnexpectedType { .. } => error.to_string(),
        FunctionError { function, .. } => format!("{function}() can't take the value that it was given"),
        ValuesNotComparable(..) => "it compares values of different types".into(),
        UnsupportedBinaryOperator(name, ..) => format!("`{name}` does not apply to values of those types"),
        IndexOutOfBounds(_) => "an index is past the end of its list".into(),
        DivisionByZero(_) | RemainderByZero(_) => "it divides by zero".into(),
        Overflow(..) => "a number overflows".into(),
        _ => "a value is not of the type that the filter takes it for".into(),
    }
}

//! Bounds what a filter costs, the same on every machine and at every load.
//!
//! The library can count a loop's rounds, but one round may copy a whole payload, and each `map` may double a string.
//! So the expression is rewritten to pay before it works: for each value that it uses, by its size; for each loop, by
//! its length times its body; and for each regular expression, by the text times the pattern. Every other operation
//! takes time in proportion to operands that have been paid for.

use super::{ENV, subject::VARIABLES};
use cel::{
    Context, ExecutionError, FunctionContext, IdedExpr,
    common::{
        ast::{CallExpr, EntryExpr, Expr, LiteralValue, operators},
        types::{CelBool, CelBytes, CelInt, CelList, CelMap, CelString},
        value::{CowVal, Val},
    },
};
use regex::{Regex, RegexBuilder};
use regex_syntax::hir::{Hir, HirKind};
use std::sync::{
    Arc,
    atomic::{AtomicI64, Ordering::Relaxed},
};

// No source text can spell these names.
const PAY: &str = "@pay";
const MATCHES: &str = "@matches";
const ACCUMULATOR: &str = "@result";

const TYPES: [&str; 10] = ["bool", "bytes", "double", "int", "list", "map", "null_type", "string", "type", "uint"];
const BYTES_IN_A_STEP: usize = 32;
const MOST_DEPTH: usize = 40;
const MOST_PATTERNS: usize = 8;
const MOST_PATTERN_BYTES: usize = 256 * 1024;

pub struct Pattern {
    regex: Regex,
    /// How many places in it a search may have to follow at once.
    places: usize,
}

/// Rewrites the expression, refuses names that mean nothing, and returns its patterns.
pub fn install(expression: &mut IdedExpr) -> Result<Vec<Pattern>, String> {
    let mut rewriter = Rewriter::default();
    rewriter.rewrite(expression, true, 0)?;
    Ok(rewriter.patterns)
}

#[derive(Default)]
struct Rewriter {
    loop_variables: Vec<String>,
    patterns: Vec<Pattern>,
}

impl Rewriter {
    /// Returns the steps that the node itself takes to run. `whole` is false where only a part of its value is used.
    fn rewrite(&mut self, node: &mut IdedExpr, whole: bool, depth: usize) -> Result<usize, String> {
        if depth > MOST_DEPTH {
            return Err(format!("has operations more than {MOST_DEPTH} deep"));
        }
        let (mut steps, depth) = (1, depth + 1);
        let mut may_be_large = false;
        match &mut node.expr {
            Expr::Literal(literal) => steps = size(&*literal.to_val()),
            Expr::Ident(name) if name == ACCUMULATOR => {}
            Expr::Ident(name) => {
                if !(VARIABLES.contains(&&**name) || TYPES.contains(&&**name) || self.loop_variables.contains(name)) {
                    return Err(format!("names `{name}`, but there are only `{}`", VARIABLES.join("`, `")));
                }
                may_be_large = true;
            }
            Expr::Select(select) => {
                steps += select.field.len() / BYTES_IN_A_STEP + self.rewrite(&mut select.operand, false, depth)?;
                may_be_large = !select.test;
            }
            Expr::Call(call) => {
                let is_index = call.func_name == operators::INDEX;
                // The library knows a loop's own addition by its shape, and then appends without a copy.
                let appends =
                    matches!(call.args.first(), Some(IdedExpr { expr: Expr::Ident(it), .. }) if it == ACCUMULATOR);
                may_be_large = is_index || (call.func_name == operators::ADD && !appends);
                // An index of any other type may be unusable, and the library's error then copies the whole list.
                let picks_part = is_index
                    && matches!(call.args[1].expr, Expr::Literal(LiteralValue::String(_) | LiteralValue::Int(_)));
                self.check_call(call)?;
                for (position, operand) in call.target.as_deref_mut().into_iter().chain(&mut call.args).enumerate() {
                    steps += self.rewrite(operand, !(picks_part && position == 0), depth)?;
                }
            }
            Expr::List(list) => {
                for element in &mut list.elements {
                    steps += self.rewrite(element, true, depth)?;
                }
            }
            Expr::Map(map) => {
                for entry in &mut map.entries {
                    if let EntryExpr::MapEntry(entry) = &mut entry.expr {
                        steps +=
                            self.rewrite(&mut entry.key, true, depth)? + self.rewrite(&mut entry.value, true, depth)?;
                    }
                }
            }
            Expr::Comprehension(each) => {
                steps += self.rewrite(&mut each.iter_range, false, depth)?;
                self.loop_variables.push(each.iter_var.clone());
                let round = self.rewrite(&mut each.loop_step, true, depth)?;
                self.loop_variables.pop();
                pay_for(&mut each.iter_range, round);
            }
            Expr::Struct(_) | Expr::Unspecified => return Err("builds a message type, and there are none".into()),
        }
        if whole && may_be_large {
            pay_for(node, 0);
        }
        Ok(steps)
    }

    /// Compiles the pattern of `matches` here and now, where the library would at each call, and with no limit.
    fn check_call(&mut self, call: &mut CallExpr) -> Result<(), String> {
        let name = &call.func_name;
        if name.starts_with(char::is_alphabetic) && ENV.function(name).is_none() {
            return Err(format!("calls `{name}`, and there is no such function"));
        } else if name != "matches" {
            return Ok(());
        }
        call.args.splice(..0, call.target.take().map(|text| *text));
        let [_, IdedExpr { expr: Expr::Literal(LiteralValue::String(pattern)), .. }] = &call.args[..] else {
            return Err("must give `matches` one pattern, written out in quotes".into());
        };
        if self.patterns.len() == MOST_PATTERNS {
            return Err(format!("has more than {MOST_PATTERNS} patterns"));
        }
        self.patterns.push(Pattern::new(pattern.inner())?);
        (call.func_name, call.args[1]) = (MATCHES.into(), number(self.patterns.len() - 1));
        Ok(())
    }
}

/// Makes `node` pay for its value, and `round` steps more for each of its elements.
fn pay_for(node: &mut IdedExpr, round: usize) {
    let args = vec![std::mem::take(node), number(round)];
    node.expr = Expr::Call(CallExpr { func_name: PAY.into(), target: None, args });
}

fn number(value: usize) -> IdedExpr {
    IdedExpr { id: 0, expr: Expr::Literal(LiteralValue::Int((value as i64).into())) }
}

impl Pattern {
    fn new(source: &str) -> Result<Self, String> {
        let parsed =
            regex_syntax::parse(source).map_err(|error| format!("has a pattern that is not valid: {error}"))?;
        let regex = RegexBuilder::new(source).size_limit(MOST_PATTERN_BYTES).dfa_size_limit(MOST_PATTERN_BYTES).build();
        let regex = regex.map_err(|_| "has a pattern that is too large. Repeat less, or write [A-Za-z0-9_] for \\w")?;
        Ok(Self { regex, places: places(&parsed) })
    }
}

fn places(pattern: &Hir) -> usize {
    match pattern.kind() {
        HirKind::Empty | HirKind::Class(_) | HirKind::Look(_) => 1,
        HirKind::Literal(literal) => literal.0.len(),
        HirKind::Capture(group) => places(&group.sub),
        HirKind::Repetition(it) => places(&it.sub).saturating_mul(it.max.unwrap_or(it.min).max(1) as usize),
        HirKind::Concat(parts) | HirKind::Alternation(parts) => parts.iter().map(places).fold(0, usize::saturating_add),
    }
}

/// The steps that one run of a filter has left.
#[derive(Clone)]
pub struct Meter(Arc<AtomicI64>);

type Outcome<'a, 'b> = Result<CowVal<'a, 'b>, ExecutionError>;
type Function = Box<dyn for<'a, 'b> Fn(&mut FunctionContext<'a, 'b>) -> Outcome<'a, 'b> + Send + Sync>;

impl Meter {
    /// Gives `context` the functions that a rewritten expression calls.
    pub fn attach(context: &mut Context, steps: u32, patterns: Arc<[Pattern]>) -> Self {
        let meter = Self(Arc::new(i64::from(steps).into()));
        let (for_values, for_patterns) = (meter.clone(), meter.clone());
        let pay: Function = Box::new(move |call| {
            let (value, round) = operands(call);
            let elements = || value.as_sizer().map_or(0, |it| *it.size().inner() as usize);
            for_values.spend(|| size(&*value) + if round > 0 { elements() * round } else { 0 })?;
            Ok(value)
        });
        let matches: Function = Box::new(move |call| {
            let (text, pattern) = operands(call);
            let text = text.downcast_ref::<CelString>().ok_or_else(|| ExecutionError::function_error("matches", ""))?;
            for_patterns.spend(|| (text.len() + 1).saturating_mul(patterns[pattern].places) / 4)?;
            Ok(CowVal::owned(CelBool::from(patterns[pattern].regex.is_match(text))))
        });
        context.add_function(PAY, pay).and(context.add_function(MATCHES, matches)).expect("the names are free");
        meter
    }

    pub fn is_spent(&self) -> bool {
        self.0.load(Relaxed) < 0
    }

    /// Working out the price takes time too, so that is skipped once nothing is left.
    fn spend(&self, price: impl FnOnce() -> usize) -> Result<(), ExecutionError> {
        if !self.is_spent() {
            self.0.fetch_sub(price().min(u32::MAX as usize) as i64, Relaxed);
        }
        if self.is_spent() { Err(ExecutionError::Interrupted) } else { Ok(()) }
    }
}

/// The value and the number that the rewriter put in a call.
fn operands<'a, 'b>(call: &mut FunctionContext<'a, 'b>) -> (CowVal<'a, 'b>, usize) {
    let number = call.args[1].downcast_ref::<CelInt>().map_or(0, |number| *number.inner() as usize);
    (call.args.swap_remove(0), number)
}

/// In steps.
fn size(value: &dyn Val) -> usize {
    1 + if let Some(text) = value.downcast_ref::<CelString>() {
        text.len() / BYTES_IN_A_STEP
    } else if let Some(bytes) = value.downcast_ref::<CelBytes>() {
        bytes.len() / BYTES_IN_A_STEP
    } else if let Some(list) = value.downcast_ref::<CelList>() {
        list.iter().map(|item| size(&**item)).sum()
    } else if let Some(map) = value.downcast_ref::<CelMap>() {
        map.iter().map(|(key, item)| size(key.inner()) + size(&**item)).sum()
    } else {
        0
    }
}

//! Choosing among functions of one name.
//!
//! Each conversion has a cost, and the least sum wins. In a program that g++ accepts, that is the
//! function which is no worse for any argument.

use std::cmp::Reverse;

use super::template::Bound;
use super::*;

const EXACT: u32 = 0;
const ADDS_CONST: u32 = 1;
const PROMOTES: u32 = 2;
const CONVERTS: u32 = 3;
const FORGETS_TYPE: u32 = 4;
const TESTS_POINTER: u32 = 5;
/// By a constructor or a conversion operator, on top of what that needs itself.
const RUNS_CODE: u32 = 20;
/// What g++ refuses, but older compilers that students use let pass.
const TOLERATED: u32 = 100;

/// What a call offers.
#[derive(Clone, Copy)]
pub struct Offer<'a> {
    pub object: Option<&'a Type>,
    pub args: &'a [Arg<'a>],
    pub bounds: &'a [Bound],
    /// An argument is being converted unasked, so no `explicit` constructor serves, and no second
    /// conversion may run code.
    pub is_implicit: bool,
    pub span: Span,
}

impl<'a> Offer<'a> {
    pub fn of(args: &'a [Arg<'a>], span: Span) -> Self {
        Self { object: None, args, bounds: &[], is_implicit: false, span }
    }
}

/// The least is best: by cost, then what is no template or the more demanding one, then the user's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit(u32, Option<Reverse<usize>>, bool);

impl Compiler {
    pub(super) fn choose(
        &mut self,
        callees: &[Callee],
        offer: Offer,
    ) -> Result<Option<(Merit, FunctionId)>> {
        let mut viable = Vec::new();
        self.spend(callees.len() * (offer.args.len() + 1) / 4, offer.span)?;
        for &callee in callees {
            if let Some(id) = self.candidate(callee, offer.bounds, offer.args, offer.span)?
                && let Some(cost) = self.cost_of_call(id, offer)?
            {
                let demands = self.cpp.routines.get(&id).and_then(|routine| routine.demands);
                viable.push((
                    Merit(cost, demands.map(Reverse), self.program.function(id).hidden),
                    id,
                ));
            }
        }
        Ok(viable.into_iter().min_by_key(|(merit, _)| *merit))
    }

    /// The function to call, or why there is none.
    pub(super) fn chosen(
        &mut self,
        callees: &[Callee],
        offer: Offer,
        name: &str,
    ) -> Result<FunctionId> {
        match (self.choose(callees, offer)?, callees) {
            (Some((_, id)), _) => Ok(id),
            // Trying to call it gives the exact cause.
            (None, [Callee::Function(only)]) => Ok(*only),
            _ => Err(offer.span.error(msg!(
                "c-no-overload",
                name = name,
                types = self.spelled(offer.args)
            ))),
        }
    }

    pub(super) fn spelled(&self, args: &[Arg]) -> String {
        let spell = |arg: &Arg| match arg {
            Arg::Value(value) => self.program.types.name(&value.ty),
            Arg::Braces(_) => "{...}".into(),
        };
        args.iter().map(spell).collect::<Vec<_>>().join(", ")
    }

    fn cost_of_call(&mut self, id: FunctionId, offer: Offer) -> Result<Option<u32>> {
        let Some(routine) = self.cpp.routines.get(&id) else { return Ok(None) };
        let (parameters, given) = (self.parameters_of(id).to_vec(), offer.args.len());
        let is_variadic = self.program.function(id).ty.signature().is_some_and(|it| it.variadic);
        let has_default = |index| routine.defaults.get(index).is_some_and(Option::is_some);
        if given > parameters.len() && !is_variadic
            || !(given..parameters.len()).all(has_default)
            || offer.is_implicit && routine.explicit
        {
            return Ok(None);
        }
        let mut sum =
            offer.object.zip(self.object_of(id)).map_or(EXACT, |(from, to)| constness(from, to));
        for (index, arg) in offer.args.iter().enumerate() {
            let cost = match parameters.get(index) {
                Some(parameter) => self.cost(arg, parameter, !offer.is_implicit)?,
                None => Some(TOLERATED),
            };
            let Some(cost) = cost else { return Ok(None) };
            sum += cost;
        }
        Ok(Some(sum))
    }

    fn cost(&mut self, arg: &Arg, parameter: &Type, may_run_code: bool) -> Result<Option<u32>> {
        let to = parameter.referent().unwrap_or(parameter);
        let value = match arg {
            Arg::Value(value) => value,
            Arg::Braces(_) => return Ok(Some(RUNS_CODE + u32::from(!to.is_aggregate()))),
        };
        if parameter.referent().is_some() && self.binds(value, to) {
            let is_base = value.ty.kind != to.kind;
            return Ok(Some(constness(&value.ty, to) + if is_base { CONVERTS } else { EXACT }));
        }
        if parameter.referent().is_some() && !to.constant {
            return Ok(None);
        }
        let plain = self.plain_cost(&value.ty, value.is_null(), to);
        if plain.is_some() || !may_run_code {
            return Ok(plain);
        }
        let offer = Offer { is_implicit: true, ..Offer::of(std::slice::from_ref(arg), value.span) };
        let made = self.choose(&self.methods(to, CONSTRUCTOR), offer)?.map(|(merit, _)| merit.0);
        Ok(made
            .or_else(|| Some(self.conversion(&value.ty, to)?.0))
            .map(|cost| RUNS_CODE + cost.min(TESTS_POINTER)))
    }

    /// Whether a reference to `ty` can name this very object.
    pub(super) fn binds(&self, value: &Value, ty: &Type) -> bool {
        (value.home.is_some() || value.is_unplaced()) && self.is_kind_of(&value.ty, ty)
    }

    /// The conversion operator of `from` that gives a `to` at the least cost.
    pub(super) fn conversion(&self, from: &Type, to: &Type) -> Option<(u32, FunctionId)> {
        let costed = self.methods(from, CONVERSION).into_iter().filter_map(|callee| {
            let id = callee.function()?;
            let result = &self.program.function(id).ty.signature()?.result;
            Some((self.plain_cost(result.referent().unwrap_or(result), false, to)?, id))
        });
        costed.min_by_key(|(cost, _)| *cost)
    }

    /// With no code of a class's.
    fn plain_cost(&self, from: &Type, is_null: bool, to: &Type) -> Option<u32> {
        let from = decayed(from);
        Some(match (&from.kind, &to.kind) {
            (one, other) if one == other => EXACT,
            (Kind::Int(int), Kind::Int(to)) if int.promoted() == *to => PROMOTES,
            (Kind::Float(_), Kind::Float(Float::F64)) => PROMOTES,
            _ if from.is_arithmetic() && to.is_arithmetic() => CONVERTS,
            (Kind::Pointer(from), Kind::Pointer(to)) if from.kind == to.kind => constness(from, to),
            (Kind::Int(_) | Kind::Pointer(_), Kind::Pointer(_)) if is_null => CONVERTS,
            (Kind::Pointer(_), Kind::Int(Int::Bool)) => TESTS_POINTER,
            (Kind::Pointer(from), Kind::Pointer(to)) => match (&from.kind, &to.kind) {
                (Kind::Function(_), Kind::Void) => return None,
                (_, Kind::Void) => FORGETS_TYPE + constness(from, to).saturating_sub(ADDS_CONST),
                _ if self.is_kind_of(from, to) => CONVERTS,
                (Kind::Void, _) | (Kind::Pointer(_), Kind::Pointer(_)) => TOLERATED,
                (Kind::Function(one), Kind::Function(other)) if one.passes_as(other) => TOLERATED,
                (Kind::Array(one, _), Kind::Array(other, _)) if one.kind == other.kind => {
                    ADDS_CONST
                }
                _ => return None,
            },
            _ if self.is_kind_of(&from, to) => CONVERTS,
            _ => return None,
        })
    }
}

fn constness(from: &Type, to: &Type) -> u32 {
    match (from.constant, to.constant) {
        (false, true) => ADDS_CONST,
        (true, false) => TOLERATED,
        _ => EXACT,
    }
}

/// The type that a copy of such a value has.
pub fn decayed(ty: &Type) -> Type {
    match ty.element() {
        Some(element) => element.clone().qualified(ty.constant).pointer(),
        None if ty.signature().is_some() => ty.clone().pointer(),
        None => ty.unqualified(),
    }
}

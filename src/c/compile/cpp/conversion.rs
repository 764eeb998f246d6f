//! Turning arguments into a value of a type: by a constructor, a conversion operator or braces.

use super::call::{Order, Site};
use super::overload::Offer;
use super::*;

impl Compiler {
    /// `T(a, b)` or `T{a, b}`, in the form that [`Self::made`] gives.
    pub(super) fn constructed(
        &mut self,
        ty: &Type,
        initializer: &Initializer,
        span: Span,
    ) -> Result<Value> {
        let Initializer::Arguments(arguments, _) = initializer else {
            return self.made(Arg::Braces(initializer), ty);
        };
        let mut args = self.args(arguments)?;
        let is_same = matches!(&args[..], [Arg::Value(only)] if only.ty.kind == ty.kind);
        match args.len() {
            0 if ty.is_arithmetic() || ty.pointee().is_some() => {
                Ok(Value::new(ty.unqualified(), Op::Const(0), span))
            }
            0 => self.temporary_or_made(ty, span),
            _ if self.has_constructors(ty) && !is_same => {
                self.by_constructor(ty, args, false, span)
            }
            1 => match args.remove(0) {
                Arg::Value(value) if !ty.is_aggregate() => self.explicitly(value, ty),
                arg => self.made(arg, ty),
            },
            _ => Err(span.error(msg!(
                "c-no-overload",
                name = self.program.types.name(ty),
                types = self.spelled(&args)
            ))),
        }
    }

    fn temporary_or_made(&mut self, ty: &Type, span: Span) -> Result<Value> {
        if self.has_constructors(ty) && self.is_managed(ty) {
            return self.by_constructor(ty, Vec::new(), false, span);
        }
        let zeroed =
            self.temporary_by(ty, span, |this, target| this.with_nothing(target, ty, span))?;
        self.made(Arg::Value(zeroed), ty)
    }

    pub(super) fn by_constructor(
        &mut self,
        ty: &Type,
        args: Vec<Arg>,
        is_implicit: bool,
        span: Span,
    ) -> Result<Value> {
        let (constructors, name) = (self.methods(ty, CONSTRUCTOR), self.program.types.name(ty));
        let id =
            self.chosen(&constructors, Offer { is_implicit, ..Offer::of(&args, span) }, &name)?;
        self.call_function(id, args, Site { order: Order::FirstLast, used: false, span })
    }

    /// A value to initialize a `ty` with: unplaced, or else one whose bytes will do.
    pub(super) fn made(&mut self, arg: Arg, ty: &Type) -> Result<Value> {
        // A constructor that takes its own class by value would call for itself without end.
        self.deeper(4, arg.span(), |this| this.made_once(arg, ty))
    }

    fn made_once(&mut self, arg: Arg, ty: &Type) -> Result<Value> {
        let value = match arg {
            Arg::Value(value) => value,
            Arg::Braces(list) => return self.listed(list, ty),
        };
        let span = value.span;
        if value.is_unplaced() && value.ty.kind == ty.kind {
            return Ok(value);
        }
        let args = vec![Arg::Value(self.placed(value)?)];
        let is_copy = matches!(&args[0], Arg::Value(value) if self.is_kind_of(&value.ty, ty));
        let offer = Offer { is_implicit: true, ..Offer::of(&args, span) };
        let runs = match is_copy {
            true => self.traits(ty).copies,
            false => self.choose(&self.methods(ty, CONSTRUCTOR), offer)?.is_some(),
        };
        if runs {
            return self.by_constructor(ty, args, !is_copy, span);
        }
        match args.into_iter().next() {
            Some(Arg::Value(value)) if is_copy && ty.is_aggregate() => {
                Ok(value.typed(ty.unqualified()))
            }
            Some(Arg::Value(value)) if let Some((_, id)) = self.conversion(&value.ty, ty) => {
                let site = Site { order: Order::FirstLast, used: true, span };
                let result = self.call_function(id, vec![Arg::Value(value)], site)?;
                self.made(Arg::Value(result), ty)
            }
            Some(Arg::Value(value)) => self.plainly_converted(value, ty),
            _ => Err(span.error(msg!("c-late-initializer"))),
        }
    }

    pub(in crate::c::compile) fn made_from(&mut self, value: Value, ty: &Type) -> Result<Value> {
        if self.is_cpp() { self.made(Arg::Value(value), ty) } else { self.converted(value, ty) }
    }

    pub(in crate::c::compile) fn made_from_list(
        &mut self,
        list: &Initializer,
        ty: &Type,
    ) -> Result<Value> {
        self.made(Arg::Braces(list), ty)
    }

    fn listed(&mut self, list: &Initializer, ty: &Type) -> Result<Value> {
        let span = list.span();
        if !self.has_constructors(ty) {
            let filled =
                self.temporary_by(ty, span, |this, at| this.initialize(at, ty, Some(list), span))?;
            return self.made(Arg::Value(filled), ty);
        }
        let is_empty = matches!(list, Initializer::List(items, _) if items.is_empty());
        let Some((id, element)) = self.list_constructor(ty).filter(|_| !is_empty) else {
            let args = self.items(list)?;
            return self.by_constructor(ty, args, false, span);
        };
        let filling = self.filling(&Kind::Array(element.into(), None).into(), list)?;
        let array = filling.ty.clone();
        let items =
            self.temporary_by(&array, span, |this, at| this.carry_out(filling, at, span))?;
        let count = if let Kind::Array(_, Some(length)) = array.kind { length } else { 0 };
        let args = [
            items,
            Value::new(Int::U64, Op::Const(count.into()), span),
            Value::new(Int::I32, Op::Const(0), span),
        ];
        self.call_function(
            id,
            args.map(Arg::Value).into(),
            Site { order: Order::FirstLast, used: false, span },
        )
    }

    /// The library's `T(const E *items, size_t count, __braces *)`, with its `E`.
    fn list_constructor(&self, ty: &Type) -> Option<(FunctionId, Type)> {
        let marker = self.scopes[0].tags.get("__braces")?;
        self.methods(ty, CONSTRUCTOR).into_iter().filter_map(Callee::function).find_map(|id| {
            let [items, _, mark] = self.parameters_of(id) else { return None };
            Some((id, items.pointee().filter(|_| mark.pointee() == Some(marker))?.unqualified()))
        })
    }

    /// A value of type `ty` that is not unplaced.
    pub(super) fn coerced(&mut self, arg: Arg, ty: &Type) -> Result<Value> {
        match arg {
            Arg::Value(value) if self.is_kind_of(&value.ty, ty) && self.is_class(ty) => {
                Ok(self.placed(value)?.typed(ty.unqualified()))
            }
            arg => self.made(arg, ty).and_then(|made| self.placed(made)),
        }
    }

    pub(in crate::c::compile) fn class_converted(
        &mut self,
        value: Value,
        ty: &Type,
    ) -> Result<Value> {
        self.coerced(Arg::Value(value), ty)
    }

    /// The object that a reference to `ty` names: this one, or a temporary.
    pub(super) fn bound(&mut self, arg: Arg, ty: &Type) -> Result<Value> {
        match arg {
            Arg::Value(value) if self.binds(&value, ty) => self.placed(value),
            Arg::Value(value) if !ty.constant && value.home.is_some() => {
                Err(self.mismatch(&value, &Kind::Reference(ty.clone().into()).into()))
            }
            Arg::Value(value) if !ty.constant => {
                Err(value.span.error(msg!("c-reference-to-value")))
            }
            arg => self.made(arg, &ty.unqualified()).and_then(|made| self.temporary(made)),
        }
    }
}

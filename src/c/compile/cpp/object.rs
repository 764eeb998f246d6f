//! Making objects in their place, converting them, and destroying them.

use std::collections::BTreeSet;

use super::call::{Order, Site};
use super::class::innermost;
use super::overload::Offer;
use super::*;

/// Where an object is, in a form that can be used more than once.
#[derive(Clone, Copy)]
pub struct Target {
    pub storage: Storage,
    pub offset: u32,
}

impl Target {
    pub fn of(storage: Storage) -> Self {
        Self { storage, offset: 0 }
    }

    pub fn plus(self, bytes: u32) -> Self {
        Self { offset: self.offset.saturating_add(bytes), ..self }
    }

    pub fn value(self, ty: &Type, span: Span) -> Value {
        let value = Value::stored(ty.unqualified(), self.storage, Code::default(), span);
        Value { home: value.home.map(|home| Home { offset: self.offset, ..home }), ..value }
    }

    /// The code that leads to it, and the place for the operation that follows.
    pub fn reach(self, span: Span) -> (Code, Place) {
        (self.value(&Kind::Void.into(), span).code, self.storage.place().shifted(self.offset))
    }
}

impl Compiler {
    /// Stores or copies a value that has its type already, or has it made there if it is unplaced.
    pub(in crate::c::compile) fn put_in(
        &mut self,
        target: Target,
        mut value: Value,
        span: Span,
    ) -> Result<Code> {
        let ty = value.ty.clone();
        let is_unplaced = value.is_unplaced();
        if let Some(call) = value.code.0.pop_if(|_| is_unplaced) {
            value.code.append(self.address(target.value(&ty, span))?.code);
            if matches!(call.op, Op::CallPointer(_)) {
                value.code.push(Op::Raise(1), span);
            }
            value.code.0.push(call);
            return Ok(value.code);
        }
        let (mut code, place) = target.reach(span);
        code.append(self.operand(value)?);
        self.put(&mut code, place, &ty, span).map(|()| code)
    }

    pub(super) fn initialize(
        &mut self,
        target: Target,
        ty: &Type,
        initializer: Option<&Initializer>,
        span: Span,
    ) -> Result<Code> {
        let Some(initializer) = initializer else {
            return self.by_default(target, ty, span);
        };
        let value = match initializer {
            Initializer::Arguments(none, _) if none.is_empty() => {
                return self.with_nothing(target, ty, span);
            }
            Initializer::List(none, _) if none.is_empty() => {
                return self.with_nothing(target, ty, span);
            }
            _ if let Some(referent) = ty.referent() => {
                let object = self.named_by(initializer, referent)?;
                self.address(object)?.typed(ty.clone())
            }
            Initializer::Arguments(..) => self.constructed(ty, initializer, span)?,
            Initializer::List(..) if self.has_constructors(ty) => {
                self.made(Arg::Braces(initializer), ty)?
            }
            Initializer::Single(expr) if ty.element().is_none() => {
                let arg = self.arg(expr)?;
                self.made(arg, ty)?
            }
            _ => {
                let filling = self.filling(ty, initializer)?;
                return self.carry_out(filling, target, span);
            }
        };
        self.put_in(target, value, span)
    }

    /// The object that a reference is initialized to name.
    fn named_by(&mut self, initializer: &Initializer, referent: &Type) -> Result<Value> {
        let arg = match initializer {
            Initializer::Single(expr) => Some(Arg::Value(self.lvalue(expr)?)),
            _ => self.items(initializer)?.pop(),
        };
        let object = self.bound(arg.unwrap_or(Arg::Braces(initializer)), referent)?;
        self.prolong(&object);
        Ok(object)
    }

    /// With no initializer, only a constructor does anything.
    fn by_default(&mut self, target: Target, ty: &Type, span: Span) -> Result<Code> {
        if !self.traits(ty).constructs {
            return Ok(Code::default());
        }
        if ty.element().is_some() {
            let all = self.flattened(target.value(ty, span))?;
            return self.call_library("__make_each", all.into(), false, span).map(Value::discarded);
        }
        let made = self.by_constructor(ty, Vec::new(), false, span)?;
        self.put_in(target, made, span)
    }

    /// With `()` or `{}`, which zero what no constructor of the user's is there to make.
    fn with_nothing(&mut self, target: Target, ty: &Type, span: Span) -> Result<Code> {
        let (mut code, class) = (Code::default(), self.class(innermost(ty)));
        let keeps_default =
            class.and_then(|it| it.syntax.as_ref()).is_some_and(|it| it.keeps_default);
        if keeps_default || !self.has_constructors(innermost(ty)) {
            let (reach, place) = target.reach(span);
            code = reach;
            code.push(Op::Zero(place, self.size_of(ty, span)?), span);
        }
        code.append(self.by_default(target, ty, span)?);
        Ok(code)
    }

    /// After a list in braces: makes the parts that start at none of the `filled` offsets.
    pub(in crate::c::compile) fn make_rest(
        &mut self,
        target: Target,
        ty: &Type,
        filled: &BTreeSet<(u32, u32)>,
        span: Span,
    ) -> Result<Code> {
        let (mut code, size) = (Code::default(), self.program.types.size(ty).unwrap_or(0));
        let is_touched =
            |from: u32, to: u32| filled.range((from, 0)..(to.max(from), 0)).next().is_some();
        let (start, end) = (target.offset, target.offset + size);
        if !self.traits(ty).constructs || filled.contains(&(start, size)) {
            return Ok(code);
        } else if !is_touched(start, end) {
            return self.by_default(target, ty, span);
        }
        if let Kind::Array(element, Some(length)) = &ty.kind {
            for index in 0..*length {
                let at = target.plus(index * (size / length));
                self.spend(1, span)?;
                if !is_touched(at.offset, end) {
                    let rest = Kind::Array(element.clone(), Some(length - index)).into();
                    code.append(self.by_default(at, &rest, span)?);
                    break;
                }
                code.append(self.make_rest(at, element, filled, span)?);
            }
        }
        for part in self.program.types.parts(ty).to_vec() {
            let (at, size) =
                (target.plus(part.offset), self.program.types.size(&part.ty).unwrap_or(0));
            code.append(match is_touched(at.offset, at.offset + size) {
                true => self.make_rest(at, &part.ty, filled, span)?,
                false => self.default_member(ty, &part, at, span)?,
            });
        }
        Ok(code)
    }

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

    fn by_constructor(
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

    pub(in crate::c::compile) fn destroyed(&mut self, object: Value) -> Result<Code> {
        let span = object.span;
        let value = match (self.traits(&object.ty).destructs, object.ty.element()) {
            (false, _) => object,
            (true, None) => self.call_method(object, DESTRUCTOR, false)?,
            (true, Some(_)) => {
                let all = self.flattened(object)?;
                self.call_library("__destroy_each", all.into(), false, span)?
            }
        };
        Ok(value.discarded())
    }

    /// A pointer to the first of the objects in an array of any rank, or to one alone, and their number.
    pub(super) fn flattened(&mut self, all: Value) -> Result<[Value; 2]> {
        let (element, span) = (innermost(&all.ty).unqualified(), all.span);
        let (size, each) = (self.size(&all.ty, span)?, self.size(&element, span)?);
        Ok([
            self.address(all)?.typed(element.pointer()),
            self.binary(BinaryOp::Divide, size, each)?,
        ])
    }
}

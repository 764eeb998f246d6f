//! Making objects in their place, and destroying them.

use std::collections::BTreeSet;

use super::class::innermost;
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
    pub(super) fn with_nothing(&mut self, target: Target, ty: &Type, span: Span) -> Result<Code> {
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

//! `new` and `delete`.

use super::class::innermost;
use super::*;
use crate::c::syntax::cpp::New;

fn number(value: i64, span: Span) -> Value {
    Value::new(Int::I64, Op::Const(value), span)
}

impl Compiler {
    pub(super) fn new_object(&mut self, new: &New, span: Span) -> Result<Value> {
        let (mut ty, initializer) = (self.type_named(&new.ty)?, new.initializer.as_ref());
        let mut count =
            new.count.as_ref().map(|count| self.integer(count)).transpose()?.map(|it| it.0);
        if let (Kind::Array(element, Some(length)), None) = (&ty.kind.clone(), &count) {
            (ty, count) = (Type::clone(element), Some(number((*length).into(), span)));
        }
        let size = number(self.size_of(&ty, span)?.into(), span);
        let (size, allocator) = match count {
            Some(count) => {
                (self.binary(BinaryOp::Multiply, count.typed(Int::U64), size)?, Allocator::NewArray)
            }
            None => (size, Allocator::New),
        };
        let block = match &new.place {
            Some(place) => self.rvalue(place)?,
            None => self.call_library(
                "__allocate",
                vec![size, number(allocator as i64, span)],
                true,
                span,
            )?,
        };
        let pointer = self.converted(block, &ty.clone().pointer())?;
        if initializer.is_none() && !self.traits(&ty).constructs {
            return Ok(pointer);
        }
        let slot = self.allocate(&pointer.ty, span)?.place();
        let (target, mut made) = (
            Target::of(Storage::Indirect(slot)),
            pointer.then(Op::Store(slot, Scalar::Pointer, Keep::Nothing)),
        );
        made.code.append(match allocator {
            Allocator::NewArray => self.make_elements(target, &ty, initializer, span)?,
            _ => self.initialize(target, &ty, initializer, span)?,
        });
        // Left there, the pointer would hide a leak.
        Ok(made.then(Op::Load(slot, Scalar::Pointer)).then(Op::Unset(slot, Scalar::Pointer.size())))
    }

    /// Makes those of a new array's elements that are listed, and then the rest of its block.
    fn make_elements(
        &mut self,
        target: Target,
        ty: &Type,
        initializer: Option<&Initializer>,
        span: Span,
    ) -> Result<Code> {
        let (mut code, mut made) = (Code::default(), 0);
        if let Some(list @ Initializer::List(..)) = initializer {
            let filling = self.filling(&Kind::Array(ty.clone().into(), None).into(), list)?;
            made = self.size_of(&filling.ty, span)? / self.size_of(innermost(ty), span)?.max(1);
            code = self.carry_out(filling, target, span)?;
        }
        let first = self.address(target.value(innermost(ty), span))?;
        let zeroes = number(initializer.is_some().into(), span);
        let rest = self.call_library(
            "__make_array",
            vec![first, number(made.into(), span), zeroes],
            false,
            span,
        )?;
        Ok(rest.after(code).discarded())
    }

    pub(super) fn delete(&mut self, is_array: bool, pointer: &Expr, span: Span) -> Result<Value> {
        let pointer = self.rvalue(pointer)?;
        let Some(ty) = pointer.ty.pointee().map(|ty| innermost(ty).unqualified()) else {
            return Err(self.wrong_operand(&pointer));
        };
        let allocator = if is_array { Allocator::NewArray } else { Allocator::New };
        let function = if self.traits(&ty).destructs { "__delete" } else { "__release" };
        self.call_library(
            function,
            vec![pointer.typed(ty.pointer()), number(allocator as i64, span)],
            false,
            span,
        )
    }
}

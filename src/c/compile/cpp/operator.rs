//! Operators on objects, and those whose results are objects in C++ but not in C.

use super::call::{Order, Site};
use super::overload::Offer;
use super::*;

impl Compiler {
    /// The method or function for `operator` and this symbol, if any takes these operands.
    fn overload(
        &mut self,
        symbol: &str,
        operands: &[Arg],
        span: Span,
    ) -> Result<Option<FunctionId>> {
        let name = format!("operator{symbol}");
        let mut best = self.choose(&self.free_functions(&name), Offer::of(operands, span))?;
        if let [Arg::Value(object), rest @ ..] = operands {
            let offer = Offer { object: Some(&object.ty), ..Offer::of(rest, span) };
            let method = self.choose(&self.methods(&object.ty, &name), offer)?;
            best = method.into_iter().chain(best).min_by_key(|(merit, _)| *merit);
        }
        Ok(best.map(|(_, id)| id))
    }

    fn lacks_operator(&self, symbol: &str, operands: &[Arg], span: Span) -> CompileError {
        span.error(msg!("c-no-operator", symbol = symbol, types = self.spelled(operands)))
    }

    pub(super) fn operator(
        &mut self,
        symbol: &str,
        operands: Vec<Arg>,
        used: bool,
        span: Span,
    ) -> Result<Value> {
        let id = self
            .overload(symbol, &operands, span)?
            .ok_or_else(|| self.lacks_operator(symbol, &operands, span))?;
        let order = if matches!(symbol, "<<" | ">>" | "[]" | "()") {
            Order::FirstFirst
        } else {
            Order::FirstLast
        };
        self.call_function(id, operands, Site { order, used, span })
    }

    /// An operator with an object among its operands. Where none is declared for them, `built_in`
    /// gets what they convert to.
    pub(in crate::c::compile) fn on_objects<const N: usize>(
        &mut self,
        symbol: &str,
        operands: [Value; N],
        used: bool,
        span: Span,
        built_in: impl FnOnce(&mut Self, [Value; N]) -> Result<Value>,
    ) -> Result<Value> {
        if !operands.iter().any(|operand| self.is_class(&operand.ty)) {
            return built_in(self, operands);
        }
        let converts =
            |it: &Value| !self.is_class(&it.ty) || !self.methods(&it.ty, CONVERSION).is_empty();
        let (all_convert, operands) = (operands.iter().all(converts), operands.map(Arg::Value));
        if !all_convert || self.overload(symbol, &operands, span)?.is_some() {
            return self.operator(symbol, operands.into(), used, span);
        }
        let mut plain = Vec::new();
        for operand in operands {
            if let Arg::Value(value) = operand {
                plain.push(self.unwrapped(value, &Int::I32.into())?);
            }
        }
        built_in(self, plain.try_into().map_err(|_| too_large(span))?)
    }

    /// What an object converts to, which is `wanted` if it can be. Anything else stays as it is.
    pub(in crate::c::compile) fn unwrapped(
        &mut self,
        value: Value,
        wanted: &Type,
    ) -> Result<Value> {
        let any = || self.methods(&value.ty, CONVERSION).into_iter().find_map(Callee::function);
        let Some(id) = self.conversion(&value.ty, wanted).map(|(_, id)| id).or_else(any) else {
            return Ok(value);
        };
        let site = Site { order: Order::FirstLast, used: true, span: value.span };
        let result = self.call_function(id, vec![Arg::Value(value)], site)?;
        self.placed(result).and_then(|result| self.loaded(result))
    }

    /// `*object`, which is also what `object->member` goes through.
    pub(in crate::c::compile) fn object_dereference(
        &mut self,
        object: Value,
        span: Span,
    ) -> Result<Value> {
        if self.methods(&object.ty, "operator*").is_empty()
            && !self.methods(&object.ty, "operator->").is_empty()
        {
            let pointer = self.operator("->", vec![Arg::Value(object)], true, span)?;
            return self.loaded(pointer).and_then(|pointer| self.dereference(pointer));
        }
        self.operator("*", vec![Arg::Value(object)], true, span)
    }

    pub(in crate::c::compile) fn object_index(
        &mut self,
        object: Value,
        index: &Expr,
        span: Span,
    ) -> Result<Value> {
        let operands = vec![Arg::Value(object), self.arg(index)?];
        self.operator("[]", operands, true, span).and_then(|item| self.placed(item))
    }

    pub(in crate::c::compile) fn object_bump(
        &mut self,
        op: BinaryOp,
        object: Value,
        postfix: bool,
        used: bool,
    ) -> Result<Value> {
        let (symbol, span) = (op.symbol().repeat(2), object.span);
        let mark = postfix.then(|| Value::new(Int::I32, Op::Const(0), span));
        self.operator(
            &symbol,
            [object].into_iter().chain(mark).map(Arg::Value).collect(),
            used,
            span,
        )
    }

    pub(in crate::c::compile) fn cpp_assign(
        &mut self,
        target: Value,
        op: Option<BinaryOp>,
        source: &Expr,
        keep: Keep,
    ) -> Result<Value> {
        let (arg, span) = (self.arg(source)?, target.span.to(source.span));
        let is_declared = op.is_some() || !self.methods(&target.ty, "operator=").is_empty();
        if is_declared && self.is_class(&target.ty) {
            let symbol = format!("{}=", op.map_or("", BinaryOp::symbol));
            return self.operator(
                &symbol,
                vec![Arg::Value(target), arg],
                keep != Keep::Nothing,
                span,
            );
        }
        let source = match arg {
            Arg::Value(value) if op.is_some() || target.ty.element().is_some() => {
                self.unwrapped(value, &target.ty).and_then(|it| self.placed(it))?
            }
            arg => self.coerced(arg, &target.ty.unqualified())?,
        };
        self.store(target, op, source, keep)
    }

    /// A cast to a reference or a class.
    pub(in crate::c::compile) fn cpp_cast(&mut self, operand: &Expr, ty: &Type) -> Result<Value> {
        let Some(referent) = ty.referent() else {
            let arg = self.arg(operand)?;
            return self.made(arg, ty);
        };
        let object = self.lvalue(operand)?;
        match object.home {
            Some(_) if referent.signature().is_none() => Ok(object.typed(referent.clone())),
            _ => self.bound(Arg::Value(object), referent),
        }
    }

    /// An expression that a reference or an assignment wants as an object, as `a < b ? a : b` can be.
    pub(in crate::c::compile) fn lvalue(&mut self, expr: &Expr) -> Result<Value> {
        match &expr.kind {
            ExprKind::Conditional(parts) if self.is_cpp() => {
                let test = self.condition(&parts[0])?;
                let (yes, no) = (self.lvalue(&parts[1])?, self.lvalue(&parts[2])?);
                self.either_object(test, yes, no, expr.span)
            }
            ExprKind::Bump { op, postfix: false, target } if self.is_cpp() => {
                let one = Expr { kind: ExprKind::Number(1, Int::I32.into()), span: expr.span };
                self.assigned_object(target, Some(*op), &one, expr.span, true)
            }
            ExprKind::Assign(target, op, source) if self.is_cpp() => {
                self.assigned_object(target, *op, source, expr.span, false)
            }
            _ => self.raw(expr),
        }
    }

    /// The target of an assignment or a `++`, once that is done. Only a variable is still an object.
    fn assigned_object(
        &mut self,
        target: &Expr,
        op: Option<BinaryOp>,
        source: &Expr,
        span: Span,
        is_bump: bool,
    ) -> Result<Value> {
        let is_variable = matches!(target.kind, ExprKind::Name(_));
        let target = self.lvalue(target).and_then(|target| self.placed(target))?;
        match op.filter(|_| is_bump) {
            Some(op) if self.is_class(&target.ty) => self.object_bump(op, target, false, true),
            _ if self.is_class(&target.ty) || !is_variable => {
                self.cpp_assign(target, op, source, Keep::New)
            }
            _ => {
                let again =
                    Value { ty: target.ty.clone(), code: target.code.clone(), span, ..target };
                Ok(again.after(self.cpp_assign(target, op, source, Keep::Nothing)?.code))
            }
        }
    }

    pub(in crate::c::compile) fn either_object(
        &mut self,
        test: Value,
        yes: Value,
        no: Value,
        span: Span,
    ) -> Result<Value> {
        let (mut yes, mut no) = (self.placed(yes)?, self.placed(no)?);
        if self.is_class(&yes.ty) {
            no = self.class_converted(no, &yes.ty)?;
        } else if self.is_class(&no.ty) {
            yes = self.class_converted(yes, &no.ty)?;
        }
        if yes.home.and(no.home).is_none() || yes.ty.kind != no.ty.kind {
            let (yes, no) = (self.loaded(yes)?, self.loaded(no)?);
            return self.either(test, yes, no, span);
        }
        let (yes, no) = (self.address(yes)?, self.address(no)?);
        self.either(test, yes, no, span).and_then(|pointer| self.dereference(pointer))
    }
}

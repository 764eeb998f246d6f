//! Calls and their arguments.

use super::value::{Instruction, Value};
use super::*;
use crate::c::syntax::ExprKind;

const MAX_ARGUMENTS: usize = 60_000;

/// An argument's code, with its type as the function gets it.
pub struct Argument {
    pub code: Code,
    pub ty: Type,
    pub span: Span,
}

impl Compiler {
    pub(super) fn call(
        &mut self,
        callee: &Expr,
        arguments: &[Expr],
        used: bool,
        span: Span,
    ) -> Result<Value> {
        self.refuse_at_startup(span)?;
        if self.is_cpp() {
            return self.cpp_call(callee, arguments, used, span);
        }
        if let ExprKind::Name(text) = &callee.kind
            && self.linker.defines(text)
            && self.is_undeclared(text)
        {
            let assumed = Signature { result: Int::I32.into(), parameters: vec![], variadic: true };
            self.prototype(&Name { text: text.clone(), span: callee.span }, assumed.into())?;
        }
        let function = self.rvalue(callee)?;
        let signature = self.signature_of(&function, arguments.len(), span)?;
        let mut passed = Vec::new();
        for (index, argument) in arguments.iter().enumerate() {
            let value = self.value(argument)?;
            passed.push(match signature.parameters.get(index) {
                Some(parameter) => self.argument(value, parameter)?,
                None => self.further_argument(value, &function)?,
            });
        }
        self.invoke(function, &signature, passed, used, span)
    }

    /// Whether nothing has this name, or only a function of ours that the user's own is to hide.
    fn is_undeclared(&self, name: &str) -> bool {
        let Some(symbol) = self.lookup(name) else { return true };
        let Symbol::Function(id) = symbol else { return false };
        let function = self.program.function(*id);
        let is_plain = |it: &Signature| [Kind::Void, Kind::Int(Int::I32)].contains(&it.result.kind);
        function.hidden && !self.in_library && function.ty.signature().is_some_and(is_plain)
    }

    /// That of the function which `callee` points to, if it takes `given` arguments.
    pub(super) fn signature_of(
        &self,
        callee: &Value,
        given: usize,
        span: Span,
    ) -> Result<Signature> {
        let name = self.program.source.excerpt(callee.span);
        let signature = callee.ty.pointee().and_then(Type::signature);
        let signature =
            signature.ok_or_else(|| callee.span.error(msg!("c-not-function", name = name)))?;
        let wanted = signature.parameters.len();
        if given < wanted || given > wanted && !signature.variadic {
            let message = msg!("c-argument-count", name = name, wanted = wanted, given = given);
            return Err(span.error(message));
        }
        Ok(signature.clone())
    }

    pub(super) fn invoke(
        &mut self,
        function: Value,
        signature: &Signature,
        arguments: Vec<Argument>,
        used: bool,
        span: Span,
    ) -> Result<Value> {
        if arguments.len() > MAX_ARGUMENTS {
            return Err(too_large(span));
        }
        let used = used && signature.result.kind != Kind::Void;
        let call = Call { arguments: arguments.len() as u16, result_is_used: used };
        let given: Box<[_]> = arguments.iter().map(|it| (it.ty.clone(), it.span)).collect();
        let parameters = given.iter().map(|(ty, _)| ty.clone()).collect();
        let assumed = Signature { parameters, ..signature.clone() };
        let mut code = Code::default();
        arguments.into_iter().rev().for_each(|argument| code.append(argument.code));
        if let Some(id) = known_function(&function) {
            code.push(Op::Call(id, call), span);
            if signature.is_unspecified() && self.time == Time::Running {
                self.linker.assumed.push((id, assumed, span));
            }
        } else {
            code.append(function.code);
            code.push_typed(Op::CallPointer(call), span, &assumed.into());
        }
        if let Some(last) = code.0.last_mut().filter(|_| signature.variadic) {
            last.arguments = Some(given);
        }
        if self.is_managed(&signature.result) {
            return Ok(cpp::unplaced(code, signature.result.clone(), span));
        }
        let ty = if used { signature.result.clone() } else { Kind::Void.into() };
        if ty.is_aggregate() {
            self.captured(code, ty, span)
        } else {
            Ok(self.referred(Value { ty, code, home: None, span }))
        }
    }

    pub(super) fn argument(&mut self, value: Value, ty: &Type) -> Result<Argument> {
        let (span, mut value) = (value.span, self.converted(value, ty)?);
        if ty.is_aggregate() {
            // Another argument could change or free the original before the call.
            value = self.captured(self.operand(value)?, ty.clone(), span)?;
        }
        Ok(Argument { code: self.operand(value)?, ty: ty.clone(), span })
    }

    /// One that no parameter is declared for.
    pub(super) fn further_argument(&mut self, value: Value, function: &Value) -> Result<Argument> {
        let (ty, span) = (value.ty.unqualified(), value.span);
        let body = known_function(function).map(|id| self.program.function(id).body);
        let is_unspecified = function.ty.pointee().and_then(Type::signature);
        let is_unspecified = is_unspecified.is_some_and(Signature::is_unspecified);
        let is_struct = matches!(ty.kind, Kind::Struct(_));
        match body {
            // The library explains these mistakes, should the call be reached.
            Some(Definition::Library(library))
                if is_struct
                    || library.takes_addresses() && ty.is_arithmetic() && value.home.is_some() =>
            {
                let code = Value::new(ty.clone(), Op::Const(0), span).after(value.discarded()).code;
                Ok(Argument { code, ty, span })
            }
            _ if is_struct && is_unspecified => self.argument(value, &ty),
            _ if is_struct => Err(unsupported(span, msg!("feature-variadic-struct"))),
            _ if ty.kind == Kind::Void => Err(self.wrong_operand(&value)),
            _ => self.loaded(value).map(|Value { code, ty, .. }| Argument { code, ty, span }),
        }
    }
}

pub fn known_function(pointer: &Value) -> Option<FunctionId> {
    match &pointer.code.0[..] {
        [Instruction { op: Op::FunctionAddress(id), .. }] => Some(*id),
        _ => None,
    }
}

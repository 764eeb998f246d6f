//! Calls and their arguments.

use super::value::{Instruction, Value};
use super::*;
use crate::c::format::{self, Count, Part};
use crate::c::syntax::ExprKind;

impl Compiler {
    pub(super) fn call(
        &mut self,
        callee: &Expr,
        arguments: &[Expr],
        used: bool,
        span: Span,
    ) -> Result<Value> {
        self.refuse_at_startup(span)?;
        let function = self.rvalue(callee)?;
        let name = || self.program.source.excerpt(callee.span);
        let Some(ty @ Type { kind: Kind::Function(signature), .. }) = function.ty.pointee() else {
            return Err(callee.span.error(msg!("c-not-function", name = name())));
        };
        let direct = match &function.code.0[..] {
            [Instruction { op: Op::FunctionAddress(id), .. }] => Some(*id),
            _ => None,
        };
        let body = direct.map(|id| self.program.function(id).body);
        let (wanted, given) = (signature.parameters.len(), arguments.len());
        let fits = given == wanted || given > wanted && signature.variadic;
        let count = u16::try_from(given).ok().filter(|_| fits).ok_or_else(|| {
            span.error(match (wanted, body) {
                (0, Some(Definition::Undefined)) => msg!("c-needs-parameters", name = name()),
                _ => msg!("c-argument-count", name = name(), wanted = wanted, given = given),
            })
        })?;
        let used = used && signature.result.kind != Kind::Void;
        let call = Call { arguments: count, result_is_used: used };

        let formatted = match (body, arguments.first()) {
            (Some(Definition::Library(Library::Printf)), Some(format)) => {
                format_parameters(format)?
            }
            _ => Vec::new(),
        };
        let mut code = Code::default();
        for (index, argument) in arguments.iter().enumerate().rev() {
            let parameter =
                signature.parameters.get(index).or_else(|| formatted.get(index - wanted)?.as_ref());
            code.append(self.argument(argument, parameter)?);
        }
        if let Some(id) = direct {
            code.push(Op::Call(id, call), span);
        } else {
            code.append(function.code);
            code.push_typed(Op::CallPointer(call), span, ty);
        }
        let ty = if used { signature.result.clone() } else { Kind::Void.into() };
        if ty.is_aggregate() {
            self.captured(code, ty, span)
        } else {
            Ok(Value { ty, code, home: None, span })
        }
    }

    fn argument(&mut self, expr: &Expr, parameter: Option<&Type>) -> Result<Code> {
        let Some(ty) = parameter else {
            return Ok(self.scalar(expr)?.code);
        };
        let value = self.value(expr)?;
        let mut value = self.converted(value, ty)?;
        if ty.is_aggregate() {
            // Another argument could change or free the original before the call.
            value = self.captured(self.operand(value)?, ty.clone(), expr.span)?;
        }
        self.operand(value)
    }
}

/// For each argument after a literal format, the type that it must have, if any.
fn format_parameters(format: &Expr) -> Result<Vec<Option<Type>>> {
    let ExprKind::String(bytes) = &format.kind else {
        return Ok(Vec::new());
    };
    let mut parameters = Vec::new();
    for part in format::parts(bytes) {
        match part {
            Part::Text(_) => {}
            Part::Conversion(conversion) => {
                let counts = [conversion.width, conversion.precision].into_iter();
                let stars = counts.filter(|&count| count == Some(Count::FromArgument));
                parameters.extend(stars.map(|_| None));
                let string = || Type::from(Kind::Int(Int::I8)).pointer();
                parameters.push((conversion.letter == b's').then(string));
            }
            Part::Unsupported([.., b'f' | b'e' | b'g' | b'E' | b'G']) => {
                return Err(unsupported(format.span, msg!("feature-floating-point")));
            }
            Part::Unsupported(text) => {
                let text = String::from_utf8_lossy(text).into_owned();
                return Err(unsupported(format.span, msg!("feature-conversion", text = text)));
            }
        }
    }
    Ok(parameters)
}

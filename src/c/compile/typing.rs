//! Types, from how they are written.

use super::value::Value;
use super::*;
use crate::c::syntax::{Base, Declarator, Derivation, Specifiers, TypeName};

impl Compiler {
    pub(super) fn type_named(&mut self, name: &TypeName) -> Result<Type> {
        let base = self.base_type(&name.specifiers)?;
        self.derived(base, &name.declarator)
    }

    pub(super) fn base_type(&mut self, specifiers: &Specifiers) -> Result<Type> {
        let ty = match &specifiers.base {
            Base::Basic(ty) => ty.clone(),
            Base::TypeOf(expr) => self.at_time(Time::Never, |this| this.value(expr))?.ty,
            // A stand-in, until the initializer says.
            Base::Auto => Int::I32.into(),
            Base::Path(path) => self.path_type(path)?,
            Base::Class(class) => {
                self.deeper(4, class.span, |this| this.class_definition(class))?
            }
            Base::Named(name) => match self.lookup(&name.text) {
                Some(Symbol::Type(ty)) => ty.clone(),
                _ => return Err(self.unknown(&name.text, name.span)),
            },
            Base::Struct { is_union, tag, members } => {
                self.structure(*is_union, tag.as_ref(), members.as_deref(), specifiers.span)?
            }
            Base::Enum(tag, Some(values)) => self.enumeration(tag.as_ref(), values)?,
            Base::Enum(tag, None) => {
                tag.as_ref().and_then(|tag| self.tagged(&tag.text)).unwrap_or(Int::U32.into())
            }
        };
        Ok(ty.qualified(specifiers.constant))
    }

    pub(super) fn derived(&mut self, mut ty: Type, declarator: &Declarator) -> Result<Type> {
        let span = declarator.span;
        for derivation in &declarator.derivations {
            ty = match derivation {
                Derivation::Pointer { constant } => ty.pointer().qualified(*constant),
                Derivation::Reference if ty.referent().is_some() => ty,
                Derivation::Reference if ty.kind != Kind::Void => Kind::Reference(ty.into()).into(),
                Derivation::Array(length) if ty.referent().is_none() => {
                    self.array(ty, length.as_ref(), span)?
                }
                Derivation::Function { parameters, variadic, .. }
                    if ty.element().is_none()
                        && ty.signature().is_none()
                        && !ty.has_variable_array() =>
                {
                    let (result, parameters) = (ty.kind.into(), self.parameter_types(parameters)?);
                    Signature { result, parameters, variadic: *variadic }.into()
                }
                _ => {
                    let text = self.program.source.excerpt(span);
                    return Err(span.error(msg!("c-bad-type", text = text)));
                }
            };
            let mut budget = MAX_NESTING;
            if !ty.fits(&mut budget) {
                return Err(too_deep(span));
            }
        }
        Ok(ty)
    }

    pub(super) fn array_of(&self, element: Type, length: Option<u32>, span: Span) -> Result<Type> {
        self.size_of(&element, span)?;
        let array = Kind::Array(element.into(), length).into();
        if length.is_some() && self.program.types.size(&array).is_none() {
            return Err(too_large(span));
        }
        Ok(array)
    }

    fn array(&mut self, element: Type, length: Option<&Expr>, span: Span) -> Result<Type> {
        let has_rows = matches!(element.kind, Kind::VariableArray(..));
        let Some(expr) = length else {
            let rows = has_rows.then(|| Kind::VariableArray(element.clone().into(), None).into());
            return rows.map_or_else(|| self.array_of(element, None, span), Ok);
        };
        let constant = match self.at_time(Time::Never, |this| this.integer(expr)) {
            // In `f(int n, int a[n])`, `n` has no meaning until the body.
            Err(_) if self.in_prototype => None,
            length => length?.0.constant(),
        };
        match constant {
            Some(..0) => return Err(expr.span.error(msg!("c-array-length"))),
            Some(length) if !has_rows => {
                let length = u32::try_from(length).map_err(|_| too_large(expr.span))?;
                return self.array_of(element, Some(length), span);
            }
            _ if !has_rows => drop(self.size_of(&element, span)?),
            _ => {}
        }
        let length = match self.time {
            _ if self.in_prototype => None,
            Time::Running => Some(self.measure(expr)?),
            Time::Never => None,
            Time::Startup | Time::Launch | Time::Paused => {
                return Err(expr.span.error(msg!("c-needs-constant")));
            }
        };
        Ok(Kind::VariableArray(element.into(), length).into())
    }

    /// Has a variable array's length worked out and kept, ahead of what is being compiled.
    fn measure(&mut self, expr: &Expr) -> Result<Length> {
        let (ty, span) = (Type::from(Int::I64), expr.span);
        let extent = claim(&mut self.body.frame.size, Int::I64.size(), span)?;
        let store = Op::Store(Place::Local(extent.offset), Int::I64.into(), Keep::Nothing);
        let code = self.integer(expr)?.0.then(store).code;
        self.body.lengths.append(code);
        let (function, offset) = (self.body.id, extent.offset);
        let within = CallPlace { function, span: Span { start: 0, end: u32::MAX, ..span } };
        let key = format!("[{}:{offset}]", function.0).into();
        let symbol = Symbol::Variable(ty, Storage::Local(extent));
        Ok(Length { offset, name: self.program.names.record(key, symbol, within) })
    }

    pub(super) fn length(&self, length: Option<Length>, span: Span) -> Result<Value> {
        let long = Scalar::Int(Int::I64);
        match (length, self.time) {
            (Some(length), Time::Paused) => {
                let address = Value::new(Int::I64, Op::LocalAddress(length.name.0), span);
                Ok(address.then(Op::Load(Place::Pointed(0), long)))
            }
            (Some(Length { offset, .. }), _) => {
                Ok(Value::new(Int::I64, Op::Load(Place::Local(offset), long), span))
            }
            (None, Time::Never) => Ok(Value::new(Int::I64, Op::Load(Place::Local(0), long), span)),
            (None, _) => Err(span.error(msg!("c-incomplete", ty = "[]"))),
        }
    }

    /// A type's size, as a `long`.
    pub(super) fn size(&mut self, ty: &Type, span: Span) -> Result<Value> {
        let Kind::VariableArray(element, length) = &ty.kind else {
            return Ok(Value::new(Int::I64, Op::Const(self.size_of(ty, span)?.into()), span));
        };
        let (length, each) = (self.length(*length, span)?, self.size(element, span)?);
        self.binary(BinaryOp::Multiply, length, each)
    }

    fn parameter_types(&mut self, parameters: &[TypeName]) -> Result<Vec<Type>> {
        let outer = std::mem::replace(&mut self.in_prototype, true);
        let types =
            parameters.iter().map(|it| Ok(self.parameter_type(it)?.unqualified())).collect();
        self.in_prototype = outer;
        types
    }

    pub(super) fn parameter_type(&mut self, name: &TypeName) -> Result<Type> {
        if matches!(name.specifiers.base, Base::Auto) {
            return Err(unsupported(name.specifiers.span, msg!("feature-auto-result")));
        }
        let ty = self.type_named(name)?;
        Ok(match ty.element() {
            Some(element) => element.clone().qualified(ty.constant).pointer(),
            None if ty.signature().is_some() => ty.pointer(),
            None => ty,
        })
    }
}

pub fn name_of(declarator: &Declarator) -> Result<&Name> {
    declarator.name.as_ref().ok_or_else(|| declarator.span.error(msg!("c-needs-name")))
}

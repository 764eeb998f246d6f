//! Types, from how they are written.

use super::*;
use crate::c::syntax::{Base, Declaration, Declarator, Derivation, Specifiers, TypeName};
use crate::c::types::Signature;

impl Compiler {
    pub(super) fn type_named(&mut self, name: &TypeName) -> Result<Type> {
        let base = self.base_type(&name.specifiers)?;
        self.derived(base, &name.declarator)
    }

    pub(super) fn base_type(&mut self, specifiers: &Specifiers) -> Result<Type> {
        let ty = match &specifiers.base {
            Base::Void => Kind::Void.into(),
            Base::Int(int) => (*int).into(),
            Base::Named(name) => match self.lookup(&name.text) {
                Some(Symbol::Type(ty)) => ty.clone(),
                _ => return Err(self.unknown(&name.text, name.span)),
            },
            Base::Struct(tag, members) => {
                self.structure(tag.as_ref(), members.as_deref(), specifiers.span)?
            }
            Base::Enum(tag, Some(values)) => self.enumeration(tag.as_ref(), values)?,
            Base::Enum(tag, None) => {
                let name = tag.as_ref().map_or("", |tag| &tag.text);
                self.tagged(name).ok_or_else(|| self.unknown(name, specifiers.span))?
            }
        };
        Ok(ty.qualified(specifiers.constant))
    }

    pub(super) fn derived(&mut self, mut ty: Type, declarator: &Declarator) -> Result<Type> {
        let span = declarator.span;
        for derivation in &declarator.derivations {
            ty = match derivation {
                Derivation::Pointer { constant } => ty.pointer().qualified(*constant),
                Derivation::Array(length) => {
                    let length =
                        length.as_ref().map(|length| self.array_length(length)).transpose()?;
                    self.array_of(ty, length, span)?
                }
                Derivation::Function { .. }
                    if matches!(ty.kind, Kind::Array(..) | Kind::Function(_)) =>
                {
                    return Err(
                        span.error(msg!("c-bad-type", text = self.program.source.excerpt(span)))
                    );
                }
                Derivation::Function { parameters, variadic } => {
                    let (result, parameters) = (ty.kind.into(), self.parameter_types(parameters)?);
                    Kind::Function(Signature { result, parameters, variadic: *variadic }.into())
                        .into()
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

    fn parameter_types(&mut self, parameters: &[TypeName]) -> Result<Vec<Type>> {
        let mut types = Vec::new();
        for (index, parameter) in parameters.iter().enumerate() {
            let ty = self.parameter_type(parameter).map_err(|error| {
                // In `f(int n, int a[n])` it is not `n` that is wrong.
                let blamed = self.program.source.excerpt(error.span);
                let mut earlier = parameters[..index].iter().flat_map(|p| &p.declarator.name);
                if earlier.any(|name| *name.text == *blamed) {
                    return unsupported(error.span, msg!("feature-variable-array"));
                }
                error
            })?;
            types.push(ty.kind.into());
        }
        Ok(types)
    }

    pub(super) fn parameter_type(&mut self, name: &TypeName) -> Result<Type> {
        let ty = self.type_named(name)?;
        Ok(match ty.kind {
            Kind::Array(element, _) => Kind::Pointer(element).into(),
            Kind::Function(_) => ty.pointer(),
            _ => ty,
        })
    }

    fn array_length(&mut self, expr: &Expr) -> Result<u32> {
        let (length, _) = self.at_time(Time::Never, |this| this.integer(expr))?;
        match length.constant() {
            None => Err(unsupported(expr.span, msg!("feature-variable-array"))),
            Some(..=0) => Err(expr.span.error(msg!("c-array-length"))),
            Some(length) => u32::try_from(length).map_err(|_| too_large(expr.span)),
        }
    }

    pub(super) fn tagged(&self, tag: &str) -> Option<Type> {
        self.scopes.iter().rev().find_map(|scope| scope.tags.get(tag)).cloned()
    }

    fn structure(
        &mut self,
        tag: Option<&Name>,
        members: Option<&[Declaration]>,
        span: Span,
    ) -> Result<Type> {
        let known = tag.and_then(|tag| match members {
            Some(_) => self.scope().tags.get(&tag.text).cloned(),
            None => self.tagged(&tag.text),
        });
        let ty =
            known.unwrap_or_else(|| self.program.types.declare(tag.map(|tag| tag.text.clone())));
        if let Some(tag) = tag.filter(|tag| members.is_some() || self.tagged(&tag.text).is_none()) {
            self.declare_tag(tag, ty.clone());
        }
        if let Some(members) = members {
            let fields = self.fields(members, span)?;
            if let Some(tag) = tag.filter(|_| self.program.types.size(&ty).is_some()) {
                return Err(redefined(tag));
            }
            self.program.types.define(&ty, fields).ok_or_else(|| too_large(span))?;
        }
        Ok(ty)
    }

    fn fields(&mut self, members: &[Declaration], span: Span) -> Result<Vec<(Arc<str>, Type)>> {
        let (mut fields, mut names) = (Vec::new(), HashSet::new());
        for member in members {
            let base = self.base_type(&member.specifiers)?;
            if member.items.is_empty() {
                return Err(member.span.error(msg!("c-needs-name")));
            }
            for (declarator, initializer) in &member.items {
                if let Some(initializer) = initializer {
                    return Err(initializer.span().error(msg!("c-unexpected", token = "=")));
                }
                let (name, ty) = (name_of(declarator)?, self.derived(base.clone(), declarator)?);
                if matches!(ty.kind, Kind::Array(_, None)) {
                    return Err(unsupported(declarator.span, msg!("feature-flexible-array")));
                }
                self.size_of(&ty, declarator.span)?;
                if !names.insert(&name.text) {
                    return Err(redefined(name));
                }
                fields.push((name.text.clone(), ty));
            }
        }
        if fields.is_empty() { Err(span.error(msg!("c-empty-struct"))) } else { Ok(fields) }
    }

    fn enumeration(&mut self, tag: Option<&Name>, values: &[(Name, Option<Expr>)]) -> Result<Type> {
        // As in gcc, an enum with no negative value is unsigned.
        let (mut next, mut int) = (0, Int::U32);
        for (name, expr) in values {
            let value = expr.as_ref().map_or(Ok(next), |expr| self.constant(expr))?;
            if i32::try_from(value).is_err() {
                return Err(name.span.error(msg!("c-enum-range")));
            }
            if value < 0 {
                int = Int::I32;
            }
            self.declare(name, Symbol::Constant(value))?;
            next = value + 1;
        }
        if let Some(tag) = tag
            && !self.declare_tag(tag, int.into())
        {
            return Err(redefined(tag));
        }
        Ok(int.into())
    }
}

pub fn name_of(declarator: &Declarator) -> Result<&Name> {
    declarator.name.as_ref().ok_or_else(|| declarator.span.error(msg!("c-needs-name")))
}

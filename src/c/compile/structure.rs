//! Structs, unions and enums.

use super::typing::name_of;
use super::*;
use crate::c::syntax::{Base, Declaration};

pub type Fields = Vec<(Arc<str>, Type)>;

impl Compiler {
    pub(super) fn structure(
        &mut self,
        is_union: bool,
        tag: Option<&Name>,
        members: Option<&[Declaration]>,
        span: Span,
    ) -> Result<Type> {
        let Some(members) = members else {
            let known = tag.and_then(|tag| self.tagged(&tag.text));
            return Ok(known.unwrap_or_else(|| self.new_struct(is_union, tag)));
        };
        let known = tag.and_then(|tag| self.scope().tags.get(&tag.text).cloned());
        let mut ty = known.unwrap_or_else(|| self.new_struct(is_union, tag));
        let is_first = tag.is_some_and(|tag| self.is_first_in_unit(tag_key(&tag.text)));
        let mut fields = self.fields(members)?;
        if let Some(twin) =
            self.twin(&ty, tag.is_some(), &fields).filter(|_| tag.is_none() || is_first)
        {
            return Ok(twin);
        }
        if let Some(tag) = tag.filter(|_| self.program.types.size(&ty).is_some()) {
            if !is_first {
                return Err(redefined(tag));
            }
            ty = self.new_struct(is_union, Some(tag));
            fields = self.fields(members)?;
        }
        let is_opaque = self.in_library && fields.iter().all(|(name, _)| name.starts_with("__"));
        let shown = is_opaque.then_some(Shown::Opaque);
        self.program.types.define(&ty, fields, 0, shown).ok_or_else(|| too_large(span))?;
        Ok(ty)
    }

    /// The struct of an earlier unit that this one spells out again.
    pub(super) fn twin(&mut self, ty: &Type, has_tag: bool, fields: &Fields) -> Option<Type> {
        let types = &self.program.types;
        let is_same = |known: &&Type| {
            let parts = types.parts(known).iter().map(|part| (&part.name, &part.ty));
            types.size(known).is_some()
                && types.is_union(known) == types.is_union(ty)
                && parts.eq(fields.iter().map(|(name, ty)| (name, ty)))
        };
        let known = if has_tag { std::slice::from_ref(ty) } else { &self.linker.untagged };
        let twin = known.iter().take_while(|_| self.linker.is_later_unit).find(is_same).cloned();
        if !has_tag && twin.is_none() {
            self.linker.untagged.push(ty.clone());
        }
        twin
    }

    fn new_struct(&mut self, is_union: bool, tag: Option<&Name>) -> Type {
        if self.is_cpp() {
            return self.new_class(is_union, tag, false);
        }
        let keyword = if is_union { "union" } else { "struct" };
        let name = tag.map(|tag| format!("{keyword} {}", tag.text).into());
        let ty = self.program.types.declare(name, is_union);
        if let Some(tag) = tag {
            self.declare_tag(tag, ty.clone());
        }
        ty
    }

    fn fields(&mut self, members: &[Declaration]) -> Result<Fields> {
        let (mut fields, mut names) = (Vec::new(), HashSet::new());
        for member in members {
            let base = self.base_type(&member.specifiers)?;
            if let (Base::Struct { tag: None, .. }, []) =
                (&member.specifiers.base, &member.items[..])
            {
                self.spend(self.program.types.members(&base).len(), member.span)?;
                fields.push(("".into(), base.clone()));
            }
            for (declarator, initializer) in &member.items {
                if let Some(initializer) = initializer {
                    return Err(initializer.span().error(msg!("c-unexpected", token = "=")));
                }
                let (name, ty) = (name_of(declarator)?, self.derived(base.clone(), declarator)?);
                if !names.insert(&name.text) {
                    return Err(redefined(name));
                }
                fields.push((name.text.clone(), self.field_type(ty, declarator.span)?));
            }
        }
        Ok(fields)
    }

    /// An array of no length, or of none given, reaches as far as the struct's block does.
    pub(super) fn field_type(&self, ty: Type, span: Span) -> Result<Type> {
        match &ty.kind {
            Kind::Array(element, None | Some(0)) => Ok(Kind::Array(element.clone(), None).into()),
            _ if ty.has_variable_array() => Err(span.error(msg!("c-needs-constant"))),
            _ => self.size_of(&ty, span).map(|_| ty),
        }
    }

    pub(super) fn enumeration(
        &mut self,
        tag: Option<&Name>,
        values: &[(Name, Option<Expr>)],
    ) -> Result<Type> {
        // As in gcc, an enum of C's with no negative value is unsigned.
        let (mut next, mut int) = (0, if self.is_cpp() { Int::I32 } else { Int::U32 });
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
            && !(self.declare_tag(tag, int.into()) | self.is_first_in_unit(tag_key(&tag.text)))
        {
            return Err(redefined(tag));
        }
        if let Some(tag) = tag.filter(|_| self.is_cpp()) {
            self.name_type(tag, &int.into());
        }
        Ok(int.into())
    }
}

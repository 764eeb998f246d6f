//! Initializers, with designators and omitted braces.

use std::collections::BTreeSet;

use super::value::Value;
use super::*;
use crate::c::syntax::{Designator, ExprKind, Initializer, TypeName};

/// What goes where in an object that is being initialized.
pub struct Filling {
    /// With an array's length filled in.
    pub ty: Type,
    /// In order, at these offsets.
    fills: Vec<(u32, Fill)>,
}

enum Fill {
    Zeros(u32),
    Value(Value),
}

/// A struct or an array, and which of its parts is next.
struct Level {
    ty: Type,
    offset: u32,
    index: u32,
}

impl Compiler {
    pub(super) fn filling(&mut self, ty: &Type, initializer: &Initializer) -> Result<Filling> {
        let mut fills = Vec::new();
        let length = self.fill(ty, 0, initializer, &mut fills)?;
        let ty = match &ty.kind {
            Kind::Array(element, None) => {
                self.array_of(Type::clone(element), Some(length), initializer.span())?
            }
            _ => ty.clone(),
        };
        if matches!(initializer, Initializer::List(..)) || matches!(ty.kind, Kind::Array(..)) {
            fills.insert(0, (0, Fill::Zeros(self.size_of(&ty, initializer.span())?)));
        }
        Ok(Filling { ty, fills })
    }

    pub(super) fn carry_out(
        &mut self,
        filling: Filling,
        target: cpp::Target,
        span: Span,
    ) -> Result<Code> {
        let (mut code, mut filled) = (Code::default(), BTreeSet::new());
        for (offset, fill) in filling.fills {
            let at = target.plus(offset);
            match fill {
                Fill::Zeros(size) => {
                    let (reach, place) = at.reach(span);
                    code.append(reach);
                    code.push(Op::Zero(place, size), span);
                }
                Fill::Value(value) => {
                    filled.insert((at.offset, self.size_of(&value.ty, span)?));
                    code.append(self.put_in(at, value, span)?);
                }
            }
        }
        code.append(self.make_rest(target, &filling.ty, &filled, span)?);
        // The statement as a whole assigns the variable, not its last part.
        if filling.ty.is_aggregate() {
            code.0
                .iter_mut()
                .filter(|part| part.span == span && matches!(part.op, Op::Store(..) | Op::Copy(..)))
                .for_each(|part| part.assigned = None);
        }
        Ok(code)
    }

    pub(super) fn compound_literal(
        &mut self,
        name: &TypeName,
        initializer: &Initializer,
    ) -> Result<Value> {
        let (ty, span) = (self.type_named(name)?, initializer.span());
        if self.has_constructors(&ty) {
            return self.made_from_list(initializer, &ty);
        }
        let filling = self.filling(&ty, initializer)?;
        self.temporary_by(&filling.ty.clone(), span, |this, at| this.carry_out(filling, at, span))
    }

    /// Returns how many elements or members were reached.
    fn fill(
        &mut self,
        ty: &Type,
        offset: u32,
        initializer: &Initializer,
        fills: &mut Vec<(u32, Fill)>,
    ) -> Result<u32> {
        let (items, span) = match initializer {
            Initializer::List(..) if self.has_constructors(ty) => {
                fills.push((offset, Fill::Value(self.made_from_list(initializer, ty)?)));
                return Ok(1);
            }
            Initializer::List(items, span) => (items, *span),
            Initializer::Arguments(_, span) => return Err(excess(*span)),
            Initializer::Single(expr) => {
                let value = self.raw(expr)?;
                return self.fill_whole(ty, offset, expr, value, fills);
            }
        };
        match &items[..] {
            [(designators, only)] if designators.is_empty() && takes_whole(ty, only) => {
                return self.fill(ty, offset, only, fills);
            }
            [] if !ty.is_aggregate() => return Ok(1),
            [(_, first), ..] if !ty.is_aggregate() => return self.fill(ty, offset, first, fills),
            _ => {}
        }
        let mut path = vec![Level { ty: ty.clone(), offset, index: 0 }];
        let mut reached = 0;
        for (designators, item) in items {
            self.designate(&mut path, designators)?;
            let Some((mut ty, mut offset)) = self.part(&path) else {
                // In C, gcc only warns of what is left over.
                if designators.is_empty() && !self.is_cpp() {
                    continue;
                }
                return Err(excess(item.span()));
            };
            if !designators.is_empty() {
                self.override_copy(offset, fills)?;
            }
            reached = reached.max(path[0].index + 1);
            match item {
                Initializer::List(..) | Initializer::Arguments(..) => {
                    if !designators.is_empty() {
                        fills.push((offset, Fill::Zeros(self.size_of(&ty, span)?)));
                    }
                    self.fill(&ty, offset, item, fills)?;
                }
                Initializer::Single(expr) => {
                    let value = self.raw(expr)?;
                    let takes =
                        |ty: &Type| matches!(ty.kind, Kind::Struct(_)) && ty.kind == value.ty.kind;
                    while ty.is_aggregate()
                        && !self.has_constructors(&ty)
                        && !takes(&ty)
                        && !spells(expr, &ty)
                    {
                        path.push(Level { ty, offset, index: 0 });
                        if path.len() > MAX_NESTING {
                            return Err(too_deep(expr.span));
                        }
                        (ty, offset) = self.part(&path).ok_or_else(|| excess(expr.span))?;
                    }
                    if !designators.is_empty() && spells(expr, &ty) {
                        fills.push((offset, Fill::Zeros(self.size_of(&ty, span)?)));
                    }
                    self.fill_whole(&ty, offset, expr, value, fills)?;
                }
            }
            self.advance(&mut path);
        }
        Ok(reached)
    }

    /// A designator that reaches into a struct which was given as a whole starts that afresh.
    fn override_copy(&mut self, offset: u32, fills: &mut [(u32, Fill)]) -> Result<()> {
        for (start, fill) in fills.iter_mut() {
            if let Fill::Value(value) = fill
                && !value.is_unplaced()
                && matches!(value.ty.kind, Kind::Struct(_))
            {
                let size = self.size_of(&value.ty, value.span)?;
                self.spend(1, value.span)?;
                if (*start..*start + size).contains(&offset) {
                    *fill = Fill::Zeros(size);
                }
            }
        }
        Ok(())
    }

    fn fill_whole(
        &mut self,
        ty: &Type,
        offset: u32,
        expr: &Expr,
        value: Value,
        fills: &mut Vec<(u32, Fill)>,
    ) -> Result<u32> {
        let unit = |ty: &Type| Some(ty.element()?.int()?.size());
        let is_alike = spells(expr, ty) && unit(ty) == unit(&value.ty);
        let (true, Kind::Array(element, room), Kind::Array(_, Some(size))) =
            (is_alike, &ty.kind, &value.ty.kind)
        else {
            fills.push((offset, Fill::Value(self.made_from(value, ty)?)));
            return Ok(1);
        };
        let length = size - 1;
        let room = room.unwrap_or(length + 1);
        if length > room && self.is_cpp() {
            return Err(excess(expr.span));
        }
        let copied = Kind::Array(element.clone(), Some(room.min(length + 1)));
        fills.push((offset, Fill::Value(value.typed(copied))));
        Ok(room)
    }

    /// The type and offset of the part that is next, if there is one.
    fn part(&self, path: &[Level]) -> Option<(Type, u32)> {
        let (level, types) = (path.last()?, &self.program.types);
        let (ty, within) = match &level.ty.kind {
            Kind::Array(_, Some(length)) if level.index >= *length => return None,
            Kind::Array(element, _) => (&**element, types.size(element)?.checked_mul(level.index)?),
            _ => types.parts(&level.ty).get(level.index as usize).map(|m| (&m.ty, m.offset))?,
        };
        // A member array with no length has no room of its own.
        types.size(ty)?;
        Some((ty.clone(), level.offset.checked_add(within).filter(|&offset| offset <= MAX_SIZE)?))
    }

    fn advance(&self, path: &mut Vec<Level>) {
        while let Some(level) = path.last_mut() {
            let is_union = self.program.types.is_union(&level.ty);
            level.index = if is_union { MAX_SIZE } else { level.index + 1 };
            if path.len() == 1 || self.part(path).is_some() {
                return;
            }
            path.pop();
        }
    }

    fn designate(&mut self, path: &mut Vec<Level>, designators: &[Designator]) -> Result<()> {
        for (depth, designator) in designators.iter().enumerate() {
            let (Designator::Member(Name { span, .. }) | Designator::Index(Expr { span, .. })) =
                designator;
            if depth == 0 {
                path.truncate(1);
            } else {
                self.descend(path, *span)?;
            }
            let index = match (designator, path.last()) {
                (Designator::Index(expr), Some(level)) if level.ty.element().is_some() => {
                    u32::try_from(self.constant(expr)?).map_err(|_| excess(*span))?
                }
                (Designator::Member(name), _) => self.seek_member(path, name)?,
                _ => return Err(excess(*span)),
            };
            path.last_mut().into_iter().for_each(|level| level.index = index);
        }
        Ok(())
    }

    fn descend(&self, path: &mut Vec<Level>, span: Span) -> Result<()> {
        let (ty, offset) = self.part(path).ok_or_else(|| excess(span))?;
        path.push(Level { ty, offset, index: 0 });
        Ok(())
    }

    /// Goes into the unnamed parts that lend the member, and gives its index there.
    fn seek_member(&mut self, path: &mut Vec<Level>, name: &Name) -> Result<u32> {
        while let Some(level) = path.last_mut() {
            let types = &self.program.types;
            let has_it = |part: &Member| {
                part.name == name.text
                    || part.name.is_empty() && types.member(&part.ty, &name.text).is_some()
            };
            let parts = types.parts(&level.ty);
            let missing = || msg!("c-no-member", ty = types.name(&level.ty), name = &*name.text);
            let index = parts.iter().position(has_it).ok_or_else(|| name.span.error(missing()))?;
            let is_own = !parts[index].name.is_empty();
            self.spend(index, name.span)?;
            if is_own {
                return Ok(index as u32);
            }
            level.index = index as u32;
            self.descend(path, name.span)?;
        }
        Err(excess(name.span))
    }
}

/// Whether braces around `only` change nothing.
fn takes_whole(ty: &Type, only: &Initializer) -> bool {
    !ty.is_aggregate() || matches!(only, Initializer::Single(expr) if spells(expr, ty))
}

/// Whether `expr` is a string, and `ty` an array of its kind of character.
fn spells(expr: &Expr, ty: &Type) -> bool {
    matches!(
        (&expr.kind, ty.element().and_then(Type::int)),
        (ExprKind::String(_), Some(Int::I8 | Int::U8))
            | (ExprKind::WideString(_), Some(Int::U16 | Int::I32))
    )
}

fn excess(span: Span) -> CompileError {
    span.error(msg!("c-excess-initializer"))
}

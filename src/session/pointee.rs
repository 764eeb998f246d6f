//! What a pointer leads to, by its name or by what it holds.

use super::naming::Named;
use super::spelling::{Speller, Spelling, is_char, spell_string};
use crate::c::{Kind, Type};
use crate::machine::{BlockId, Location, Machine, Object, Target};
use crate::text::{Message, msg};

/// Pointers are followed from no deeper in a value than this, so that a list is not spelled whole.
const DEEPEST_FOLLOWED: usize = 1;

pub struct Pointee {
    /// To follow an arrow.
    pub brief: String,
    /// To stand in a sentence.
    pub phrase: Message,
}

/// What a heap block was made to hold, and how many of those it has room for.
pub fn contents(machine: &Machine, block: BlockId) -> Option<(&Type, u32)> {
    let ty = machine.made_as(block)?;
    Some((ty, machine.block_size(block)?.checked_div(machine.size_of(ty))?))
}

/// A variable or a part of one, and whose it is.
pub fn variable(named: &Named) -> Message {
    match &named.caller {
        Some(caller) => msg!("thing-of-caller", code = &named.code, caller = &**caller),
        None => msg!("thing-code", code = &named.code),
    }
}

impl Speller<'_> {
    /// A pointer of type `ty`.
    pub(super) fn pointer(self, bits: i64, ty: &Type, depth: usize) -> Spelling {
        match self.pointee_of(bits, ty, depth) {
            Some(pointee) => Spelling::Text(format!("→{}", pointee.brief)),
            None => self.nowhere(self.machine.target_of(bits)),
        }
    }

    pub(super) fn nowhere(self, target: Target) -> Spelling {
        Spelling::Text(match target {
            Target::Unset => return Spelling::Unset,
            Target::Live(_) => return Spelling::Opaque,
            Target::Null => "NULL".into(),
            Target::Dangling(_) => self.language.say("value-dangling"),
            Target::Wild => self.language.say("value-wild"),
        })
    }

    /// None unless the pointer leads somewhere.
    pub(super) fn pointee_of(self, bits: i64, ty: &Type, depth: usize) -> Option<Pointee> {
        let (machine, ty) = (self.machine, ty.pointee().or(ty.referent())?.clone());
        if let Some(function) = machine.function_at(bits).filter(|_| ty.signature().is_some()) {
            let name = function.name.to_string();
            return Some(Pointee { phrase: msg!("thing-function", name = &name), brief: name });
        }
        let Target::Live(at) = machine.target_of(bits) else { return None };
        if machine.is_at_end(bits) {
            return Some(self.past_the_end(at, &ty));
        }
        Some(self.pointee(&Object { ty, at }, depth))
    }

    pub(super) fn pointee(self, object: &Object, depth: usize) -> Pointee {
        let machine = self.machine;
        let made = object.at.block.and_then(|block| contents(machine, block));
        if let Some(named) = Named::variable_at(machine, object.at) {
            return self.in_variable(named, object);
        }
        if let Some(segment) = self.moment.segment_in(machine, object)
            && made.is_none_or(|(_, count)| count == 1)
        {
            let name = segment.name();
            return Pointee { phrase: msg!("thing-itself", thing = &name), brief: name };
        }
        if let Some(text) =
            spell_string(machine, object.at, u32::MAX).filter(|_| is_char(&object.ty))
        {
            return Pointee { phrase: msg!("thing-code", code = &text), brief: text };
        }
        match made {
            Some((ty, count @ 2..)) => self.in_block(object, ty, count, depth),
            // A `void *` says nothing, but the block does.
            Some((ty, _)) if object.ty.kind == Kind::Void && object.at.offset == 0 => {
                self.by_value(&Object { ty: ty.clone(), at: object.at }, depth)
            }
            _ => self.by_value(object, depth),
        }
    }

    fn in_variable(self, whole: Named, object: &Object) -> Pointee {
        let (machine, at) = (self.machine, object.at);
        let parts: Vec<Named> = whole.clone().down_to(machine, at).collect();
        let starting = || parts.iter().filter(|part| part.object.at == at);
        let part = starting().find(|part| part.object.ty.kind == object.ty.kind);
        let part = part.or(starting().next()).or(parts.last()).unwrap_or(&whole);
        let array = parts.iter().rfind(|part| part.object.ty.element().is_some_and(is_char));
        let text = array.filter(|_| is_char(&object.ty)).and_then(|Named { object, .. }| {
            spell_string(machine, at, object.at.offset + machine.size_of(&object.ty) - at.offset)
        });
        let name = || match &part.caller {
            Some(caller) => {
                msg!("value-of-caller", code = &part.code, caller = &**caller).say(self.language)
            }
            None => part.code.clone(),
        };
        Pointee { brief: text.unwrap_or_else(name), phrase: variable(part) }
    }

    fn in_block(self, object: &Object, ty: &Type, count: u32, depth: usize) -> Pointee {
        let (machine, size) = (self.machine, self.machine.size_of(ty));
        let (index, name) = (object.at.offset / size, machine.program().types.name(ty));
        if !object.at.offset.is_multiple_of(size) || object.ty.kind != ty.kind {
            return self.by_value(object, depth);
        }
        let rest = Kind::Array(ty.clone().into(), Some(count - index)).into();
        let brief = self.followed(&Object { ty: rest, at: object.at }, depth).to_string();
        let phrase = match index {
            _ if object.at.block.is_some_and(|block| machine.is_inner(block)) => {
                msg!("thing-item", value = self.object(object).to_string())
            }
            0 => msg!("thing-array", count = count, ty = name),
            _ => msg!("thing-slot", index = index, count = count, ty = name),
        };
        Pointee { brief, phrase }
    }

    fn by_value(self, object: &Object, depth: usize) -> Pointee {
        let (types, language) = (&self.machine.program().types, self.language);
        let ty = types.name(&object.ty);
        if let Some((field, key)) = self.key(object) {
            let key = self.followed(&key, depth);
            let brief = msg!("value-node", key = key.to_string()).say(language);
            let phrase = match key {
                Spelling::Text(key) => msg!("thing-node", key = key),
                _ => msg!("thing-blank-node", field = field),
            };
            return Pointee { brief, phrase };
        }
        let value = self.followed(object, depth);
        let phrase = match &value {
            Spelling::Text(value) => msg!("thing-holding", ty = ty, value = value),
            Spelling::Unset => msg!("thing-unset"),
            Spelling::Opaque => msg!("thing-memory"),
        };
        Pointee { brief: value.to_string(), phrase }
    }

    fn followed(self, object: &Object, depth: usize) -> Spelling {
        if depth > DEEPEST_FOLLOWED { Spelling::Opaque } else { self.nested(object, depth + 1) }
    }

    /// Of a struct that links to its own kind, the first member that is no link.
    fn key(self, node: &Object) -> Option<(String, Object)> {
        let members = self.machine.program().types.members(&node.ty);
        let is_link = |ty: &Type| {
            ty.element().unwrap_or(ty).pointee().is_some_and(|it| it.kind == node.ty.kind)
        };
        members.iter().find(|member| is_link(&member.ty))?;
        let key = members.iter().find(|member| !is_link(&member.ty))?;
        Some((key.name.to_string(), self.machine.member(node, &key.name)?))
    }

    fn past_the_end(self, end: Location, ty: &Type) -> Pointee {
        let (machine, last) =
            (self.machine, Location { offset: end.offset.saturating_sub(1), ..end });
        let parts = Named::variable_at(machine, last).into_iter();
        let array = (parts.flat_map(|whole| whole.down_to(machine, last)))
            .find(|part| part.object.ty.element().is_some_and(|it| it.kind == ty.kind));
        let whole = array.map_or(msg!("thing-its-block"), |array| variable(&array));
        Pointee { brief: self.language.say("value-end"), phrase: msg!("thing-end", whole = whole) }
    }
}

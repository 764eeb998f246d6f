//! Values in a few characters.

use std::fmt;

use super::Moment;
use super::structure::{cell_of, coordinates};
use crate::c::{Expression, Kind};
use crate::game::Cell;
use crate::machine::{Machine, Object, Target, Value};
use crate::text::Language;

/// How many parts of a struct or an array are spelled out.
const SPELLED_PARTS: usize = 4;
/// How many structs or arrays deep.
const SPELLED_DEPTH: usize = 2;

/// A value as it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// Nothing has set it, or any part of it.
    Unset,
    /// Its type does not say how to read it.
    Opaque,
    Text(String),
}

impl fmt::Display for Spelling {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(if let Self::Text(text) = self { text } else { "?" })
    }
}

/// The cell that an object holds, unless a cell's coordinates would cut its numbers.
pub(super) fn exact_cell(machine: &Machine, object: &Object) -> Option<Cell> {
    let (cell, (x, y)) = (cell_of(machine, object)?, coordinates(machine, object)?);
    let holds = |part, coordinate: i32| machine.number_in(&part) == Some(coordinate.into());
    (holds(x, cell.x) && holds(y, cell.y)).then_some(cell)
}

impl Moment {
    pub fn spelling(&self, machine: &Machine, object: &Object, language: Language) -> Spelling {
        self.spell_nested(machine, object, language, SPELLED_DEPTH)
    }

    /// [`Moment::spelling`] as text, in which what is not set is `?`.
    pub fn spell(&self, machine: &Machine, object: &Object, language: Language) -> String {
        self.spelling(machine, object, language).to_string()
    }

    /// The value of a C expression, if it has one now.
    pub fn watch(
        &self,
        machine: &Machine,
        expression: &str,
        language: Language,
    ) -> Option<(String, Option<Object>)> {
        let value = machine.evaluate(&Expression::new(expression))?;
        let spelled = self.spell_value(machine, &value, language);
        Some((spelled, if let Value::Object(object) = value { Some(object) } else { None }))
    }

    pub(super) fn spell_value(
        &self,
        machine: &Machine,
        value: &Value,
        language: Language,
    ) -> String {
        match value {
            Value::Number(number, int) => int.number(*number).to_string(),
            Value::Real(bits, float) => float.spell(*bits),
            Value::Object(object) => self.spell(machine, object, language),
            Value::Address(target) => {
                let spell =
                    |target| self.spell_nested(machine, target, language, SPELLED_DEPTH - 1);
                format!("→{}", target.as_ref().map_or(Spelling::Opaque, spell))
            }
            Value::Nowhere(target) => spell_target(*target, language).to_string(),
        }
    }

    fn spell_nested(
        &self,
        machine: &Machine,
        object: &Object,
        language: Language,
        depth: usize,
    ) -> Spelling {
        let members = machine.program().types.members(&object.ty);
        let is_pair = members.len() == 2 && members.iter().all(|member| member.ty.int().is_some());
        let parts: Vec<Object> = match &object.ty.kind {
            Kind::Pointer(_) if depth < SPELLED_DEPTH && machine.follow(object).is_some() => {
                return Spelling::Text("→".into());
            }
            Kind::Pointer(_) | Kind::Reference(_) => {
                return self.spell_pointer(machine, object, language);
            }
            Kind::Float(_) => {
                return machine.real_in(object).map_or(Spelling::Unset, Spelling::Text);
            }
            Kind::Int(_) => {
                let spell = |number: i128| Spelling::Text(number.to_string());
                return machine.number_in(object).map_or(Spelling::Unset, spell);
            }
            Kind::Array(..) | Kind::VariableArray(..) => (0..=SPELLED_PARTS as i64)
                .map_while(|index| machine.element(object, index))
                .collect(),
            Kind::Struct(_) if is_pair && let Some(cell) = exact_cell(machine, object) => {
                return Spelling::Text(cell.to_string());
            }
            Kind::Struct(_) | Kind::Void | Kind::Function(_) => members
                .iter()
                .take(SPELLED_PARTS + 1)
                .filter_map(|member| machine.member(object, &member.name))
                .collect(),
        };
        if parts.is_empty() {
            let is_set = machine.ink(object.at).is_some();
            return if is_set { Spelling::Opaque } else { Spelling::Unset };
        }
        // The rest is left out, all under one mark.
        let shown = if depth == 0 { 0 } else { SPELLED_PARTS.min(parts.len()) };
        let spell = |part| self.spell_nested(machine, part, language, depth - 1);
        let rest = (shown < parts.len()).then(|| Spelling::Text("…".into()));
        let spelled: Vec<Spelling> = parts[..shown].iter().map(spell).chain(rest).collect();
        if spelled.iter().all(|part| *part == Spelling::Unset) {
            return Spelling::Unset;
        }
        let texts: Vec<String> = spelled.iter().map(Spelling::to_string).collect();
        Spelling::Text(format!("{{{}}}", texts.join(", ")))
    }

    fn spell_pointer(&self, machine: &Machine, pointer: &Object, language: Language) -> Spelling {
        match self.segment_at(machine, pointer) {
            Some(name) => Spelling::Text(format!("→{name}")),
            None => spell_target(machine.target(pointer), language),
        }
    }

    /// The name of the segment that a pointer leads to, unless that is one of an array.
    pub(super) fn segment_at(&self, machine: &Machine, pointer: &Object) -> Option<String> {
        let (first, _) = machine.elements(pointer).filter(|&(_, count)| count == 1)?;
        Some(self.segment_in(machine, &first)?.name())
    }
}

fn spell_target(target: Target, language: Language) -> Spelling {
    Spelling::Text(match target {
        Target::Unset => return Spelling::Unset,
        Target::Null => "NULL".into(),
        Target::Dangling(_) => language.say("value-dangling"),
        Target::Wild => language.say("value-wild"),
        Target::Live(at) if at.block.is_some() => format!("→{}", language.say("value-heap")),
        Target::Live(_) => format!("→{}", language.say("value-variable")),
    })
}

//! Values in a few characters.

use std::fmt;

use super::Moment;
use super::structure::{cell_of, coordinates};
use crate::c::{Expression, Int, Kind, Shown, Type};
use crate::game::Cell;
use crate::machine::{Location, Machine, Object, Value};
use crate::text::{Language, msg};

/// How many parts are spelled out: of a struct, an array or a container, and of one inside it.
const SPELLED_PARTS: [u32; 2] = [6, 3];
/// How many characters of a text.
const SPELLED_LETTERS: usize = 40;
/// How many bytes are searched: for the end of a text, or for a part that is set.
const MOST_SEARCHED: u32 = 4096;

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
        formatter.write_str(match self {
            Self::Unset => "?",
            Self::Opaque => "…",
            Self::Text(text) => text,
        })
    }
}

/// The cell that an object holds, unless a cell's coordinates would cut its numbers.
pub(super) fn exact_cell(machine: &Machine, object: &Object) -> Option<Cell> {
    let (cell, (x, y)) = (cell_of(machine, object)?, coordinates(machine, object)?);
    let holds = |part, coordinate: i32| machine.number_in(&part) == Some(coordinate.into());
    (holds(x, cell.x) && holds(y, cell.y)).then_some(cell)
}

/// Whether it is known that no byte of it is set.
fn is_unset(machine: &Machine, object: &Object) -> bool {
    let size = machine.size_of(&object.ty);
    let is_bare = |byte| machine.ink(object.at.plus(byte)).is_none();
    (1..=MOST_SEARCHED).contains(&size) && (0..size).all(is_bare)
}

pub(super) fn is_char(ty: &Type) -> bool {
    ty.int() == Some(Int::I8)
}

/// As a string literal. A long one is cut, outside its quotes.
pub(super) fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(SPELLED_LETTERS).map(|it| escaped(it, '"')).collect();
    let rest = if text.chars().nth(SPELLED_LETTERS).is_some() { "…" } else { "" };
    format!("\"{shown}\"{rest}")
}

fn escaped(letter: char, quote: char) -> String {
    match letter {
        '\0' => "\\0".into(),
        '\n' | '\r' | '\t' | '\\' => letter.escape_default().to_string(),
        _ if letter == quote => format!("\\{letter}"),
        // In a sentence, a backtick would end the code that it stands in.
        _ if letter.is_control() || letter == '`' => format!("\\x{:02x}", u32::from(letter)),
        _ => letter.into(),
    }
}

/// A number of an arithmetic type.
pub(super) fn spell_number(bits: i64, ty: &Type) -> Option<String> {
    Some(match (&ty.kind, u8::try_from(bits)) {
        (Kind::Int(Int::I8), Ok(code @ (0 | b'\t' | b'\n' | b'\r' | b' '..=b'~'))) => {
            format!("'{}'", escaped(code.into(), '\''))
        }
        (Kind::Int(Int::Bool), Ok(code @ 0..=1)) => (code == 1).to_string(),
        (Kind::Int(int), _) => int.number(bits).to_string(),
        (Kind::Float(float), _) => float.spell(bits),
        _ => return None,
    })
}

/// The string that starts at `at`, if it ends within `room` bytes and reads as text.
pub(super) fn spell_string(machine: &Machine, at: Location, room: u32) -> Option<String> {
    let byte = |index| machine.read(&Object { ty: Int::U8.into(), at: at.plus(index) });
    let mut bytes = Vec::new();
    for index in 0..room.min(MOST_SEARCHED) {
        match byte(index)? {
            0 => {
                let (text, is_garbled) =
                    machine.program().encoding.decode_without_bom_handling(&bytes);
                let is_legible = |it: char| !it.is_control() || it.is_ascii_whitespace();
                return (!is_garbled && text.chars().all(is_legible)).then(|| quoted(&text));
            }
            code => bytes.push(code as u8),
        }
    }
    None
}

/// Spells what one machine holds.
#[derive(Clone, Copy)]
pub(super) struct Speller<'a> {
    pub moment: &'a Moment,
    pub machine: &'a Machine,
    pub language: Language,
}

impl Moment {
    /// An object's value, in which what is not set is `?`.
    pub fn spell(&self, machine: &Machine, object: &Object, language: Language) -> String {
        Speller { moment: self, machine, language }.object(object).to_string()
    }

    /// The value of a C expression, if it has one now.
    pub fn watch(
        &self,
        machine: &Machine,
        expression: &str,
        language: Language,
    ) -> Option<(String, Option<Object>)> {
        let value = machine.evaluate(&Expression::new(expression))?;
        let spelled = Speller { moment: self, machine, language }.value(&value);
        Some((spelled, if let Value::Object(object) = value { Some(object) } else { None }))
    }
}

impl Speller<'_> {
    pub fn value(self, value: &Value) -> String {
        match value {
            Value::Number(number, int) => int.number(*number).to_string(),
            Value::Real(bits, float) => float.spell(*bits),
            Value::Object(object) => self.object(object).to_string(),
            Value::Address(Some(target)) => format!("→{}", self.pointee(target, 0).brief),
            Value::Address(None) => "→?".into(),
            Value::Nowhere(target) => self.nowhere(*target).to_string(),
        }
    }

    pub fn object(self, object: &Object) -> Spelling {
        self.nested(object, 0)
    }

    /// Inside `depth` structs, arrays, containers or pointers.
    pub fn nested(self, object: &Object, depth: usize) -> Spelling {
        let machine = self.machine;
        match &object.ty.kind {
            _ if is_unset(machine, object) => Spelling::Unset,
            Kind::Float(_) => machine.real_in(object).map_or(Spelling::Unset, Spelling::Text),
            Kind::Int(_) => {
                let number = machine.read(object).and_then(|bits| spell_number(bits, &object.ty));
                number.map_or(Spelling::Unset, Spelling::Text)
            }
            Kind::Reference(_) if let Some(named) = machine.follow(object) => {
                self.nested(&named, depth)
            }
            Kind::Pointer(_) | Kind::Reference(_) => match machine.read(object) {
                Some(bits) => self.pointer(bits, &object.ty, depth),
                None => Spelling::Unset,
            },
            Kind::Array(element, Some(length))
                if is_char(element)
                    && let Some(text) = spell_string(machine, object.at, *length)
                    && !self.is_sparse(object, &text) =>
            {
                Spelling::Text(text)
            }
            Kind::Array(_, length) => {
                let element = |index: u32| machine.element(object, index.into());
                self.parts(length.unwrap_or(0), depth, |index| {
                    element(index).map_or(Spelling::Unset, |it| self.nested(&it, depth + 1))
                })
            }
            Kind::Struct(_) => match machine.program().types.shown(&object.ty) {
                Some(shown) => self.container(object, shown, depth),
                None => self.record(object, depth),
            },
            _ if machine.ink(object.at).is_some() => Spelling::Opaque,
            _ => Spelling::Unset,
        }
    }

    /// Whether an array that reads as an empty `text` has small numbers further on, as flags do.
    fn is_sparse(self, array: &Object, text: &str) -> bool {
        let codes = (1..MOST_SEARCHED.into()).map_while(|at| self.machine.element(array, at));
        let mut codes = codes.filter_map(|it| self.machine.read(&it));
        text == "\"\"" && codes.any(|code| (1..b'\t'.into()).contains(&code))
    }

    fn record(self, object: &Object, depth: usize) -> Spelling {
        let (machine, members) = (self.machine, self.machine.program().types.members(&object.ty));
        let is_pair = members.len() == 2 && members.iter().all(|member| member.ty.int().is_some());
        if is_pair && let Some(cell) = exact_cell(machine, object) {
            return Spelling::Text(cell.to_string());
        }
        let most = SPELLED_PARTS.get(depth).map_or(0, |&most| most as usize);
        let mut text = String::new();
        for (index, member) in members.iter().enumerate().take(most) {
            let part = Object { ty: member.ty.clone(), at: object.at.plus(member.offset) };
            let value = self.nested(&part, depth + 1);
            // A union's members are readings of the same bytes.
            let is_other_reading =
                index > 0 && member.overlaid && member.offset <= members[index - 1].offset;
            let before = if is_other_reading { " | " } else { ", " };
            text += &format!("{}{}: {value}", if index > 0 { before } else { "" }, member.name);
        }
        match members.len() {
            0 => Spelling::Opaque,
            _ if most == 0 => Spelling::Text("{…}".into()),
            count if most < count => Spelling::Text(format!("{{{text}, …}}")),
            _ => Spelling::Text(format!("{{{text}}}")),
        }
    }

    /// Of more than there is room for, the first ones and the last.
    fn parts(self, count: u32, depth: usize, part: impl Fn(u32) -> Spelling) -> Spelling {
        let parts: Vec<Spelling> = match SPELLED_PARTS.get(depth) {
            Some(&most) if count <= most => (0..count).map(part).collect(),
            Some(&most) => {
                (0..most - 1).map(&part).chain([Spelling::Opaque, part(count - 1)]).collect()
            }
            None => Vec::from_iter((count > 0).then_some(Spelling::Opaque)),
        };
        let texts: Vec<String> = parts.iter().map(Spelling::to_string).collect();
        Spelling::Text(format!("{{{}}}", texts.join(", ")))
    }

    fn container(self, object: &Object, shown: Shown, depth: usize) -> Spelling {
        let machine = self.machine;
        let count = match (shown, machine.item_count(object)) {
            (Shown::Opaque, _) => return Spelling::Opaque,
            (Shown::Position, _) => {
                let first = machine.program().types.members(&object.ty).first();
                let pointer = first.and_then(|member| machine.member(object, &member.name));
                return pointer.map_or(Spelling::Opaque, |it| self.nested(&it, depth));
            }
            (_, None) => return Spelling::Unset,
            (_, Some(count)) => count,
        };
        if shown == Shown::Text {
            let code = |index| Some(machine.read(&machine.item(object, index)?)? as u8);
            let bytes: Vec<u8> = (0..count.min(MOST_SEARCHED)).map_while(code).collect();
            let (text, _) = machine.program().encoding.decode_without_bom_handling(&bytes);
            return Spelling::Text(quoted(&text));
        }
        self.parts(count, depth, |index| {
            let item = machine.item(object, index);
            let item = item.map_or(Spelling::Unset, |it| self.nested(&it, depth + 1));
            let end = match (shown, index) {
                (Shown::Queue, 0) => msg!("value-front", item = item.to_string()),
                (Shown::Heap, 0) => msg!("value-top", item = item.to_string()),
                (Shown::Stack, _) if index + 1 == count => {
                    msg!("value-top", item = item.to_string())
                }
                _ => return item,
            };
            Spelling::Text(end.say(self.language))
        })
    }
}

//! A fault in the program's own terms: its names and its elements, where the machine has bytes.

use super::SourceLine;
use super::naming::Named;
use super::pointee::{contents, variable};
use super::spelling::is_char;
use crate::c::{self, Expression, Int, Piece, Span, Type};
use crate::machine::{BlockId, Fault, Location, Machine, Object};
use crate::text::{Message, msg};

/// None where the fault's own words are the best that there are. `code` is the C that faulted.
pub fn diagnose(fault: Fault, machine: &Machine, code: &str) -> Option<Message> {
    match fault {
        Fault::OutsideBlock { offset, size } => overrun(machine, code, offset, size),
        Fault::Unset if machine.is_in_library() => unset(machine, code, machine.unset_at()?),
        Fault::NoResult => {
            let (function, _) = machine.calls().next_back()?;
            let line = line(machine, machine.span());
            Some(msg!("fault-no-result-named", name = &*function.name, line = line))
        }
        _ => None,
    }
}

fn line(machine: &Machine, span: Span) -> Message {
    SourceLine::of(machine.program(), span).spell(machine.program())
}

/// An access at `offset` of the `size` bytes that a pointer is allowed.
fn overrun(machine: &Machine, code: &str, offset: i64, size: u32) -> Option<Message> {
    let (at, types) = (machine.bounds_start()?, &machine.program().types);
    let is_it = |part: &Named| part.object.at == at && machine.size_of(&part.object.ty) == size;
    let whole = Named::variable_at(machine, at).or_else(|| Named::reaching(machine, at));
    let parts: Vec<Named> = whole.into_iter().flat_map(|it| it.down_to(machine, at)).collect();
    let array = parts.iter().find(|part| is_it(part) && part.object.ty.element().is_some());
    let block = at.block.filter(|&block| machine.block_size(block) == Some(size));
    let made = block.and_then(|block| contents(machine, block));
    let element = array.and_then(|it| it.object.ty.element()).or(made.map(|(ty, _)| ty));
    let Some(element) = element else {
        let one = parts.iter().find(|part| is_it(part))?;
        let (thing, ty) = (variable(one), types.name(&one.object.ty));
        return Some(msg!("fault-past-one", code = code, thing = thing, ty = ty));
    };
    let (needed, ty) = (machine.size_of(element), types.name(element));
    let (index, count) = (offset.checked_div_euclid(needed.into())?, size / needed);
    let said = match array {
        Some(array) => {
            let array = variable(array);
            msg!("fault-past-named", code = code, index = index, count = count, array = array)
        }
        None => msg!("fault-past-array", code = code, index = index, count = count),
    };
    let detail = match block.and_then(|block| Some(line(machine, machine.made_at(block)?))) {
        Some(line) if count == 0 => {
            return Some(msg!(
                "fault-too-small",
                code = code,
                ty = ty,
                needed = needed,
                line = line,
                size = size
            ));
        }
        Some(line) if !size.is_multiple_of(needed) => {
            msg!("fault-part-of-item", line = line, size = size, ty = ty, needed = needed)
        }
        _ if machine.is_in_library() && is_char(element) && is_unended(machine, at, size) => {
            msg!("fault-no-closing")
        }
        _ => return Some(said),
    };
    Some(msg!("say-both", first = said, second = detail))
}

/// What the library has met at `at`, with no value.
fn unset(machine: &Machine, code: &str, at: Location) -> Option<Message> {
    let mut parts: Vec<Named> = Named::reaching(machine, at)?.down_to(machine, at).collect();
    let least = parts.pop()?;
    let text = parts.pop().filter(|whole| whole.object.ty.element().is_some_and(is_char));
    let length = |text: &Named| at.offset - text.object.at.offset;
    Some(match text {
        Some(text) if length(&text) == 0 => {
            msg!("fault-unset-named", code = code, thing = variable(&text))
        }
        Some(text) if is_unended(machine, text.object.at, length(&text)) => {
            msg!("fault-unended", code = code, text = variable(&text))
        }
        _ => msg!("fault-unset-named", code = code, thing = variable(&least)),
    })
}

/// Whether so many characters are all set, and none of them ends a string.
fn is_unended(machine: &Machine, at: Location, length: u32) -> bool {
    let code = |index| machine.read(&Object { ty: Int::U8.into(), at: at.plus(index) });
    (0..length).all(|index| code(index).is_some_and(|code| code != 0))
}

/// The `sizeof` that measured a pointer, when `block` was made for what that points to. `then` is
/// the machine that had just made it.
pub fn measured_pointer(then: &Machine, now: &Machine, block: BlockId) -> Option<String> {
    let call = now.program().source.excerpt(now.made_at(block)?);
    let size = |operand: &str| then.number(&Expression::new(&format!("sizeof({operand})")));
    let needed = now.size_of(now.made_as(block)?).into();
    let pointer = now.size_of(&Type::from(Int::I8).pointer()).into();
    let (measure, operand) = sizeof_in(call)?;
    // It may be an expression or a type.
    let pointee = size(&format!("*({operand})")).or_else(|| size(&format!("*({operand})0")));
    (size(operand) == Some(pointer) && pointee == Some(needed) && needed != pointer)
        .then(|| measure.into())
}

/// The first `sizeof` in `code` that has a name or brackets after it, and its operand.
fn sizeof_in(code: &str) -> Option<(&str, &str)> {
    let pieces = c::pieces(code).filter(|(piece, _)| !matches!(piece, Piece::Space));
    let mut words =
        pieces.map(|(_, span)| span.range()).skip_while(|it| &code[it.clone()] != "sizeof");
    let (keyword, mut depth) = (words.next()?, 0);
    let last = words.find(|word| {
        depth += i32::from(&code[word.clone()] == "(") - i32::from(&code[word.clone()] == ")");
        depth == 0
    })?;
    let operand = code[keyword.end..last.end].trim();
    let inside = operand.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    Some((&code[keyword.start..last.end], inside.unwrap_or(operand)))
}

//! What the statement on show has changed, by the names that the program has for it.

use super::LaneView;
use super::naming::Named;
use super::problem::quote;
use super::spelling::is_char;
use crate::c::{Op, Place, Shown, Span};
use crate::machine::{Effect, Location, Machine, Object};

/// How many of a library call's writes are traced to a name.
const MOST_TRACED: usize = 24;

impl LaneView {
    /// The effects of the statement on show, without those of the functions that it called.
    pub(super) fn own_effects(&self) -> impl DoubleEndedIterator<Item = (Effect, usize)> {
        self.effects.iter().copied().filter(|&(_, operation)| {
            let span = self.now.program.code.spans[operation];
            let holds = |whole: Span| {
                whole.file == span.file && whole.range().contains(&span.range().start)
            };
            self.site().is_some_and(|site| holds(site.span))
        })
    }

    /// What the statement on show assigned last: its C, and its memory.
    pub fn assignment(&self) -> Option<(String, Object)> {
        self.assignments().next_back().map(|named| (named.code, named.object))
    }

    fn assignments(&self) -> impl DoubleEndedIterator<Item = Named> {
        let program = &self.now.program.code;
        self.own_effects().filter_map(|(effect, index)| {
            let (at, _) = effect.written().filter(|_| !program.code[index].is_call())?;
            // The compiler keeps things of its own in a frame, such as an array's length.
            if let Op::Store(Place::Local(_), ..) | Op::Copy(Place::Local(_), _) =
                program.code[index]
            {
                Named::variable_at(self.machine(), at)?;
            }
            let code = quote(program, program.spans[index]);
            let object = match program.assigned.get(&index) {
                Some(ty) => Object { ty: ty.clone(), at },
                // An initializer's parts are written in the name of the whole variable.
                None => self.machine().variable(&code)?,
            };
            Some(Named { code, object, caller: None })
        })
    }

    /// All that it assigned, in order, each once.
    pub(super) fn assigned(&self) -> Vec<Named> {
        let mut assigned: Vec<Named> = Vec::new();
        for named in self.assignments().rev().take(MOST_TRACED) {
            if !assigned.iter().any(|later| later.code == named.code) {
                assigned.insert(0, named);
            }
        }
        assigned
    }

    /// The variables that it declares.
    pub(super) fn declared(&self) -> impl Iterator<Item = Named> {
        let declared = self.site().into_iter().flat_map(|site| {
            let variables = &self.now.program.code.function(site.function).frame.variables;
            let Span { file, start, end } = site.span;
            variables
                .iter()
                .filter(move |it| it.scope.file == file && (start..=end).contains(&it.scope.start))
        });
        declared.filter_map(|variable| {
            let object = self.machine().variable(&variable.name)?;
            Some(Named { code: variable.name.to_string(), object, caller: None })
        })
    }

    /// What the library changed for it, in order: by a read, a `strcpy` or a `push`, say.
    pub(super) fn stored(&self) -> Vec<Named> {
        let (machine, program) = (self.machine(), &self.now.program.code);
        let by_library = self.own_effects().filter(|(_, index)| program.code[*index].is_call());
        let writes = by_library.filter_map(|(effect, _)| effect.written());
        let is_part = |part: &Named, whole: &Named| {
            let size = |it: &Named| machine.size_of(&it.object.ty);
            let is_larger = part.object.at == whole.object.at && size(part) > size(whole);
            whole.holds(machine, part.object.at) && !is_larger
        };
        let (mut stored, mut traced): (Vec<Named>, Vec<Location>) = Default::default();
        // A new block is told whole, with the pointer to it.
        let is_new = |block| !machine.is_inner(block) && self.before.block_size(block).is_none();
        let is_told = |at: Location| machine.ink(at).is_some() && !at.block.is_some_and(is_new);
        for (at, size) in writes.rev().filter(|&(at, _)| is_told(at)) {
            if stored.iter().any(|it| it.holds(machine, at)) || traced.contains(&at) {
                continue;
            }
            if let Some(named) = subject(machine, at, size, &stored)
                && !stored.iter().any(|whole| is_part(&named, whole))
            {
                stored.retain(|part| !is_part(part, &named));
                stored.insert(0, named);
            }
            traced.push(at);
            if traced.len() == MOST_TRACED {
                break;
            }
        }
        stored
    }
}

/// What a write is best told as a change of: the container or the least part that it lies in, or the
/// row of those, if that is a text or has some of `others` in it too.
fn subject(machine: &Machine, at: Location, size: u32, others: &[Named]) -> Option<Named> {
    let last = at.plus(size.saturating_sub(1));
    let parts = Named::reaching(machine, at)?.down_to(machine, at);
    let mut parts: Vec<Named> = parts.take_while(|part| part.holds(machine, last)).collect();
    if let Some(index) = parts.iter().rposition(|part| part.shown(machine).is_some()) {
        parts.truncate(index + 1);
    }
    let least = parts.pop().filter(|it| it.shown(machine) != Some(Shown::Opaque))?;
    let row = parts.pop().filter(|whole| {
        let is_shared = others.iter().any(|other| whole.holds(machine, other.object.at));
        let element = whole.object.ty.element();
        element.is_some_and(is_char)
            || is_shared && (element.is_some() || whole.shown(machine).is_some())
    });
    Some(row.unwrap_or(least))
}

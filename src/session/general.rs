//! Sentences from the record of a step alone, so that they are right for any code.

use super::LaneView;
use super::naming::Named;
use super::pointee::contents;
use super::problem::quote;
use super::spelling::{Speller, Spelling, quoted, spell_number};
use crate::c::{Function, Kind, Op, Site, SiteKind, Type};
use crate::machine::{BlockId, Effect, Location, Object, Target};
use crate::text::{Message, msg};

/// How many changes get a sentence each.
const MOST_NAMED: usize = 3;
/// How many arguments, or values that were read, one sentence lists.
const MOST_LISTED: usize = 4;

/// Tells of a lane's last step.
#[derive(Clone, Copy)]
pub struct Teller<'a> {
    pub view: &'a LaneView,
    pub speller: Speller<'a>,
}

impl Teller<'_> {
    pub fn sentence(self, site: &Site) -> Message {
        let (view, program) = (self.view, &self.view.now.program.code);
        let (function, code) = (program.function(site.function), quote(program, site.span));
        let mut said: Vec<Message> = Vec::from_iter(self.printed());
        let assigned = if site.kind == SiteKind::Statement { view.assigned() } else { Vec::new() };
        let mut changed = view.stored();
        // What the library has filled in is told with the value that is assigned.
        changed.retain(|it| !assigned.iter().any(|whole| whole.object.at == it.object.at));
        if self.has_read() && !changed.is_empty() {
            let read = listed(changed.drain(..).map(|it| self.equation(&it.code, &it.object, 0)));
            said.extend(read.map(|values| msg!("say-read", values = values)));
        } else if self.has_read() && assigned.is_empty() && site.kind == SiteKind::Statement {
            said.push(msg!("say-read-nothing", code = &code));
        }
        changed.extend(assigned);
        if changed.is_empty() && site.kind == SiteKind::Statement {
            // Its constructor has had steps of its own.
            changed.extend(view.declared());
        }
        let more = changed.len().saturating_sub(MOST_NAMED);
        said.extend(changed.iter().take(MOST_NAMED).map(|named| self.change(named)));
        said.extend((more > 0).then(|| msg!("say-more-changes", count = more)));
        said.extend(self.freed().filter(|_| changed.is_empty()));
        match site.kind {
            SiteKind::Entry => said.push(self.entry(function)),
            SiteKind::Test if view.machine().top() != 0 => said.push(msg!("say-true", code = code)),
            SiteKind::Test => said.push(msg!("say-false", code = code)),
            SiteKind::Return => said.push(self.result(function)),
            SiteKind::Statement => {}
        }
        if let Some(footage) = self
            .speller
            .moment
            .footage
            .as_ref()
            .filter(|_| said.is_empty() && view.now.progress.is_at_frame_end())
        {
            said.push(msg!(
                "footage-say-frame",
                frame = footage.frame,
                code = quote(program, site.span)
            ));
        }
        said.into_iter().reduce(both).unwrap_or_else(|| self.jump(site, function))
    }

    fn has_read(self) -> bool {
        let [before, now] = [&self.view.before, self.view.machine()].map(|it| it.console());
        now.needed() > before.needed() || now.consumed() > before.consumed()
    }

    fn equation(self, name: &str, object: &Object, depth: usize) -> Message {
        msg!("say-equation", name = name, value = self.speller.nested(object, depth).to_string())
    }

    fn printed(self) -> Option<Message> {
        if self.speller.moment.footage.is_some() {
            return self.view.drawing().or_else(|| self.view.printing());
        }
        let (machine, before) = (self.view.machine(), self.view.before.console().output());
        let bytes = Some(machine.console().output().since(before)).filter(|it| !it.is_empty())?;
        let (text, _) = machine.program().encoding.decode_without_bom_handling(bytes);
        Some(msg!("say-printed", text = quoted(&text)))
    }

    fn change(self, Named { code, object, .. }: &Named) -> Message {
        let (machine, speller) = (self.view.machine(), self.speller);
        let pointee = machine.read(object).and_then(|bits| self.pointee(bits, &object.ty));
        let spelling = speller.object(object);
        let value = spelling.to_string();
        match (pointee, machine.item_count(object)) {
            (Some(thing), _) if object.ty.referent().is_some() => {
                msg!("say-names", target = code, thing = thing)
            }
            (Some(thing), _) => msg!("say-points", target = code, thing = thing),
            _ if spelling == Spelling::Unset => msg!("say-unset", target = code),
            (_, Some(0)) => msg!("say-empty", target = code),
            (_, Some(_)) => msg!("say-holds", target = code, value = value),
            _ => msg!("say-assigned", target = code, value = value),
        }
    }

    /// What a pointer leads to, which may have been made just now.
    fn pointee(self, bits: i64, ty: &Type) -> Option<Message> {
        let is_new = |&block: &BlockId| {
            self.view.own_effects().any(|(effect, _)| effect == Effect::Allocated(block))
        };
        let (machine, known) = (self.view.machine(), self.speller.pointee_of(bits, ty, 0)?);
        if let Target::Live(at @ Location { block: Some(block), offset: 0 }) =
            machine.target_of(bits)
            && let Some((ty, count)) = contents(machine, block).filter(|_| is_new(&block))
        {
            let name = machine.program().types.name(ty);
            return Some(match (count, self.speller.object(&Object { ty: ty.clone(), at })) {
                (0, _) => msg!("thing-too-small", ty = name),
                (1, Spelling::Text(value)) => msg!("thing-new", ty = name, value = value),
                (1, _) => msg!("thing-new-unset", ty = name),
                _ => msg!("thing-new-array", ty = name, count = count),
            });
        }
        Some(known.phrase)
    }

    fn freed(self) -> Option<Message> {
        let before = &self.view.before;
        let block = self.view.own_effects().rev().find_map(|(effect, _)| match effect {
            Effect::Freed(block) if before.block_size(block).is_some() => {
                Some(block).filter(|&block| !before.is_inner(block))
            }
            _ => None,
        })?;
        let ty = before.made_as(block).cloned().unwrap_or(Kind::Void.into());
        let speller = Speller { machine: before, ..self.speller };
        let thing = speller.pointee(&Object { ty, at: Location::start_of(block) }, 0).phrase;
        Some(msg!("say-freed", thing = thing))
    }

    fn entry(self, function: &Function) -> Message {
        let (machine, name) = (self.view.machine(), &*function.name);
        let mut parameters = machine.calls().next_back().map_or(Vec::new(), |(_, locals)| locals);
        let target =
            |it: &Object| Some(self.speller.pointee_of(machine.read(it)?, &it.ty, 0)?.phrase);
        let is_method = name.contains("::");
        let this = parameters.extract_if(.., |(name, _)| is_method && *name == "this").next();
        let called = match (Method::of(name), this.and_then(|(_, this)| target(&this))) {
            (_, None) => msg!("say-called", name = name),
            (Method::Constructor, Some(_)) => msg!("say-constructor", name = name),
            (Method::Destructor, Some(it)) => msg!("say-destructor", name = name, thing = it),
            (Method::Other, Some(it)) => msg!("say-method", name = name, thing = it),
        };
        let argument = |(name, object): &(&str, Object)| match object
            .ty
            .referent()
            .and_then(|_| target(object))
        {
            Some(thing) => msg!("say-reference", name = *name, thing = thing),
            None => self.equation(name, object, object.ty.is_aggregate().into()),
        };
        match listed(parameters.iter().map(argument)) {
            Some(arguments) => msg!("say-enters-with", called = called, arguments = arguments),
            None => msg!("say-enters", called = called),
        }
    }

    fn result(self, function: &Function) -> Message {
        let (machine, name) = (self.view.machine(), &*function.name);
        let Some(ty) = function.ty.signature().map(|it| &it.result) else {
            return msg!("say-returns", name = name);
        };
        let (bits, last) = (machine.top(), self.view.effects.last());
        let is_unset =
            |at, size| (0..size).any(|byte| machine.ink(Location::plus(at, byte)).is_none());
        match last {
            _ if ty.scalar().is_none() => msg!("say-returns", name = name),
            Some(&(Effect::Read(at, size), operation))
                if is_unset(at, size)
                    && matches!(machine.program().code[operation], Op::Load(..)) =>
            {
                msg!("say-returns-unset", name = name)
            }
            _ => match (spell_number(bits, ty), self.pointee(bits, ty)) {
                (Some(value), _) => msg!("say-returns-value", name = name, value = value),
                (_, Some(thing)) if ty.referent().is_some() => {
                    msg!("say-returns-thing", name = name, thing = thing)
                }
                (_, Some(thing)) => msg!("say-returns-pointer", name = name, thing = thing),
                _ => {
                    let value = self.speller.pointer(bits, ty, 0).to_string();
                    msg!("say-returns-value", name = name, value = value)
                }
            },
        }
    }

    /// Of a statement that has changed nothing.
    fn jump(self, site: &Site, function: &Function) -> Message {
        let program = &self.view.now.program.code;
        let code = quote(program, site.span);
        let before = program.source.text_of(site.span.file).get(..site.span.range().start);
        let before = before.and_then(|text| text.trim_end().strip_suffix('('));
        if before.is_some_and(|text| text.trim_end().ends_with("switch")) {
            let (machine, Speller { moment, language, .. }) = (self.view.machine(), self.speller);
            let value = moment.watch(machine, &code, language).map(|(value, _)| value);
            let value = value.unwrap_or_else(|| machine.top().to_string());
            return msg!("say-switch", code = &code, value = value);
        }
        match code.split_once(char::is_whitespace).unwrap_or((&code, "")) {
            ("goto", label) => msg!("say-goto", label = label.trim()),
            ("break", "") => msg!("say-break"),
            ("continue", "") => msg!("say-continue"),
            ("return", "") => msg!("say-returns", name = &*function.name),
            _ => msg!("say-ran", code = &code),
        }
    }
}

enum Method {
    Constructor,
    Destructor,
    Other,
}

impl Method {
    /// By a name such as `Stack<int>::~Stack`.
    fn of(name: &str) -> Self {
        let (class, own) = name.rsplit_once("::").unwrap_or_default();
        let bare = class.split('<').next().and_then(|path| path.rsplit("::").next());
        match own {
            _ if own.starts_with('~') => Self::Destructor,
            _ if bare == Some(own) => Self::Constructor,
            _ => Self::Other,
        }
    }
}

/// With commas between them, and a mark for those that are too many.
fn listed(mut items: impl Iterator<Item = Message>) -> Option<Message> {
    let comma = |first: Message, second: Message| msg!("say-comma", first = first, second = second);
    let named = items.by_ref().take(MOST_LISTED).reduce(comma)?;
    Some(if items.next().is_some() { msg!("say-and-more", first = named) } else { named })
}

fn both(first: Message, second: Message) -> Message {
    msg!("say-both", first = first, second = second)
}

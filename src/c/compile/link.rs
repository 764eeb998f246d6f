//! Units, and the functions and globals that join them.

use std::collections::VecDeque;
use std::rc::Rc;

use super::*;
use crate::c::syntax::{FunctionDefinition, StorageClass};

#[derive(Default)]
pub struct Linker {
    /// The items of the earlier units, which a later one meets again in a header.
    compiled: HashSet<(Span, Option<Arc<str>>)>,
    /// The names and tags that this unit has declared outside any function.
    declared: HashSet<Arc<str>>,
    /// Those of them that end with it.
    internal: Vec<Arc<str>>,
    /// Every function that the user defines, however far down.
    defined: HashSet<Arc<str>>,
    /// The globals that have had their initializer, by their index among the statics.
    pub initialized: HashSet<u32>,
    /// Calls that were made with no prototype in sight, each with the type that it assumed.
    pub assumed: Vec<(FunctionId, Signature, Span)>,
    /// Bodies that are compiled only once they are used.
    pub waiting: HashMap<FunctionId, Rc<FunctionDefinition>>,
    /// Each with the user's code that called for it.
    pub used: VecDeque<(FunctionId, Span)>,
    /// That of the body which is being compiled.
    pub wanted_at: Span,
    /// The structs with no tag, for a later unit that spells one out again.
    pub untagged: Vec<Type>,
    pub is_later_unit: bool,
}

impl Linker {
    pub fn defines(&self, name: &str) -> bool {
        self.defined.contains(name)
    }
}

impl Compiler {
    pub(super) fn units(&mut self, units: &[Vec<Item>]) -> Result<()> {
        for item in units.iter().flatten() {
            if let Item::Function(function) = item
                && !self.program.source.is_header(function.span.file)
            {
                let name = function.header.declarator.name.as_ref();
                self.linker.defined.extend(name.map(|name| name.text.clone()));
            }
        }
        units.iter().try_for_each(|items| self.unit(items))?;
        let mut startup = std::mem::take(&mut self.startup);
        startup.append(std::mem::take(&mut self.launch));
        startup.push(Op::Return { value: false }, Span::default());
        self.install(self.program.startup, startup, FrameLayout::default());
        self.check_calls()
    }

    fn unit(&mut self, items: &[Item]) -> Result<()> {
        for item in items {
            self.in_library = self.program.source.is_header(item.span().file);
            let class = match item {
                Item::Declaration(declaration) => declaration.specifiers.class,
                Item::Function(function) => function.header.specifiers.class,
                _ => None,
            };
            let is_units_own = class == Some(StorageClass::Static) && !self.in_library;
            // A `static` function of ours gives way to any of the user's, even where C++ would overload.
            let gives_way = class == Some(StorageClass::Static) && self.in_library;
            if gives_way && identity(item).1.is_some_and(|name| self.linker.defines(&name)) {
                continue;
            }
            if is_units_own || !self.linker.compiled.contains(&identity(item)) {
                self.item(item)?;
            }
            // A header that the unit lacked may bring along one that it includes further down.
            if self.in_library {
                self.linker.compiled.insert(identity(item));
            }
        }
        self.compile_used()?;
        self.in_library = false;
        for name in std::mem::take(&mut self.linker.internal) {
            self.outer_scope().names.remove(&name);
        }
        self.linker.compiled.extend(items.iter().map(identity));
        self.linker.declared.clear();
        self.linker.is_later_unit = true;
        Ok(())
    }

    /// Whether the user's unit now declares `key` outside any function for the first time. It may
    /// then give it another meaning than an earlier unit did.
    pub(super) fn is_first_in_unit(&mut self, key: Arc<str>) -> bool {
        self.at_file_scope() && !self.in_library && self.linker.declared.insert(key)
    }

    /// Keeps a `static` apart from whatever has its name in other units.
    pub(super) fn keep_in_unit(&mut self, name: &Name) {
        if self.is_first_in_unit(name.text.clone()) {
            self.outer_scope().names.remove(&name.text);
            self.linker.internal.push(name.text.clone());
        }
    }

    pub(super) fn note_uses(&mut self, code: &Code) {
        for part in &code.0 {
            if let Op::Call(id, _) | Op::FunctionAddress(id) = part.op
                && self.program.function(id).body == Definition::Undefined
            {
                let is_ours = self.program.source.is_header(part.span.file);
                self.linker
                    .used
                    .push_back((id, if is_ours { self.linker.wanted_at } else { part.span }));
            }
        }
    }

    fn compile_used(&mut self) -> Result<()> {
        self.give_outside_members()?;
        while let Some((id, span)) = self.linker.used.pop_front() {
            (self.in_library, self.linker.wanted_at) = (true, span);
            let compiled = match self.linker.waiting.remove(&id) {
                Some(definition) => self.define(id, &definition),
                None => self.compile_routine(id),
            };
            compiled.map_err(|error| self.brought_to(span, error))?;
            self.give_outside_members()?;
        }
        Ok(())
    }

    fn check_calls(&self) -> Result<()> {
        if let Some((function, span)) = self.program.first_use(Definition::Undefined) {
            return Err(span.error(msg!("c-undefined", name = &*function.name)));
        }
        for (id, assumed, span) in &self.linker.assumed {
            let function = self.program.function(*id);
            if !function.ty.signature().is_some_and(|actual| actual.passes_as(assumed)) {
                return Err(span.error(msg!("c-needs-parameters", name = &*function.name)));
            }
        }
        Ok(())
    }

    /// The function of this name, which is new unless it has been declared.
    pub(super) fn prototype(&mut self, name: &Name, ty: Type) -> Result<FunctionId> {
        if let Some(&Symbol::Function(id)) = self.scopes[0].names.get(&name.text)
            && !self.linker.defines(&name.text)
        {
            // The user has written out one of the library's.
            return Ok(id);
        }
        let is_first = self.is_first_in_unit(name.text.clone());
        let id = match self.outer_scope().names.get(&name.text) {
            Some(Symbol::Function(id)) => *id,
            Some(_) if !is_first => return Err(redefined(name)),
            _ => self.add_function(name.text.clone(), ty.clone(), name.span),
        };
        let function = &mut self.program.functions[id.0 as usize];
        if let (Some(old), Some(new)) = (function.ty.signature(), ty.signature()) {
            // gcc lets a function that was taken to return `int` turn out to return nothing.
            let was_assumed = old.is_unspecified() && old.result.int().is_some();
            if old.result != new.result && !(was_assumed && new.result.kind == Kind::Void) {
                return Err(conflicting(name));
            } else if old.is_unspecified() && function.body == Definition::Undefined {
                function.ty = ty;
            } else if old != new && !new.is_unspecified() && !old.is_unspecified() {
                return Err(conflicting(name));
            }
        }
        self.outer_scope().names.insert(name.text.clone(), Symbol::Function(id));
        self.program.names.record_global(name.text.clone(), Symbol::Function(id), name.span.file);
        Ok(id)
    }

    pub(super) fn add_function(&mut self, name: Arc<str>, ty: Type, span: Span) -> FunctionId {
        let body = match self.in_library {
            true => Library::named(&name).map_or(Definition::Foreign, Definition::Library),
            false => Definition::Undefined,
        };
        let (hidden, frame) = (self.in_library, FrameLayout::default());
        self.program.functions.push(Function { name, ty, span, body, hidden, frame });
        FunctionId(self.program.functions.len() as u32 - 1)
    }

    /// The global of this name, with all that is known of its type. It may be declared again.
    pub(super) fn global(&mut self, name: &Name, ty: &Type) -> Result<(Type, Storage)> {
        let is_first = self.is_first_in_unit(name.text.clone());
        let size = match &ty.kind {
            _ if ty.has_variable_array() => return Err(name.span.error(msg!("c-needs-constant"))),
            Kind::Array(element, None) => self.size_of(element, name.span)?,
            _ => self.size_of(ty, name.span)?,
        };
        let lacks_length = |ty: &Type| matches!(ty.kind, Kind::Array(_, None));
        let object = match self.outer_scope().names.get(&name.text).cloned() {
            Some(Symbol::Variable(known, object))
                if known.kind == ty.kind || lacks_length(ty) && known.element() == ty.element() =>
            {
                return Ok((known, object));
            }
            // Only its address can have been used so far.
            Some(Symbol::Variable(known, Storage::Static(index, _)))
                if lacks_length(&known) && known.element() == ty.element() =>
            {
                let extent = claim(&mut self.static_size, size, name.span)?;
                self.program.statics[index as usize].extent = extent;
                self.program.globals.retain(|global| global.name != name.text);
                Storage::Static(index, extent)
            }
            Some(Symbol::Variable(..)) => return Err(conflicting(name)),
            Some(_) if !is_first => return Err(redefined(name)),
            _ => self.allocate_static(size, None, name.span)?,
        };
        let symbol = Symbol::Variable(ty.clone(), object);
        self.outer_scope().names.insert(name.text.clone(), symbol.clone());
        self.program.names.record_global(name.text.clone(), symbol, name.span.file);
        if !self.in_library {
            let (ty, scope) = (ty.clone(), Span { end: u32::MAX, ..name.span });
            let name = name.text.clone();
            self.program.globals.push(Variable { name, ty, storage: object, scope });
        }
        Ok((ty.clone(), object))
    }
}

/// The items that one macro makes have one span.
fn identity(item: &Item) -> (Span, Option<Arc<str>>) {
    (item.span(), item.declarator().and_then(|it| Some(it.name.as_ref()?.text.clone())))
}

//! Variables, which in C++ may run code when they begin and when they end.

use super::super::initializer::Filling;
use super::super::jump::Ending;
use super::super::typing::name_of;
use super::overload::decayed;
use super::*;
use crate::c::syntax::cpp::{RANGE_AT, RANGE_END};
use crate::c::syntax::{Base, Declarator, Derivation, Specifiers, StorageClass};

/// What a variable starts as.
enum Start<'a> {
    Written(Option<&'a Initializer>),
    /// Compiled already, to learn the variable's type.
    Value(Value),
    Filling(Filling),
}

impl Compiler {
    /// One declarator that is no `typedef`'s. Gives the code to run where it stands.
    pub(in crate::c::compile) fn cpp_declarator(
        &mut self,
        specifiers: &Specifiers,
        base: Type,
        declarator: &Declarator,
        initializer: Option<&Initializer>,
    ) -> Result<Code> {
        let (name, ty) = (name_of(declarator)?, self.derived(base, declarator)?);
        let mut code = std::mem::take(&mut self.body.lengths);
        let auto = matches!(specifiers.base, Base::Auto).then_some((specifiers, declarator));
        if ty.signature().is_some() {
            self.declare_routine(specifiers, declarator, ty, None)?;
        } else if declarator.owner.is_some() {
            self.as_member(declarator, |this| this.define_static_member(name, initializer))?;
        } else if specifiers.class == Some(StorageClass::Extern) && initializer.is_none() {
            let (ty, object) = self.global(name, &ty)?;
            self.scope().names.insert(name.text.clone(), Symbol::Variable(ty, object));
        } else if self.at_file_scope() {
            self.at_launch(name.span, |this| {
                this.object(name, ty, auto, initializer, Time::Launch)
            })?;
        } else if specifiers.class == Some(StorageClass::Static) {
            code.append(self.static_local(name, ty, auto, initializer)?);
        } else {
            code.append(self.object(name, ty, auto, initializer, Time::Running)?);
        }
        Ok(code)
    }

    fn at_launch(
        &mut self,
        span: Span,
        compile: impl FnOnce(&mut Self) -> Result<Code>,
    ) -> Result<()> {
        let temporaries = std::mem::take(&mut self.body.temporaries);
        let code = self.at_time(Time::Launch, |this| {
            compile(this).and_then(|code| this.completed(code, span))
        });
        self.body.temporaries = temporaries;
        let code = code?;
        let is_literal = |place| {
            let statics = &self.program.statics;
            let found = statics.binary_search_by_key(&place, |it| it.extent.offset);
            found.is_ok_and(|index| statics[index].literal.is_some())
        };
        let reads = |op| {
            matches!(op, Op::Load(..))
                || matches!(op, Op::Locate(Place::Global(at), _) if !is_literal(at))
        };
        let is_constant = !code.calls() && !code.0.iter().any(|part| reads(part.op));
        self.note_uses(&code);
        if is_constant { &mut self.startup } else { &mut self.launch }.append(code);
        Ok(())
    }

    /// It is made when it is first reached, unless it is a constant.
    fn static_local(
        &mut self,
        name: &Name,
        ty: Type,
        auto: Auto,
        initializer: Option<&Initializer>,
    ) -> Result<Code> {
        let (traits, span) = (self.traits(&ty), name.span);
        let is_plain =
            !traits.constructs && !traits.destructs && auto.is_none() && ty.referent().is_none();
        if is_plain
            && initializer
                .is_none_or(|it| self.at_time(Time::Startup, |this| this.filling(&ty, it)).is_ok())
        {
            self.at_launch(span, |this| this.object(name, ty, auto, initializer, Time::Launch))?;
            return Ok(Code::default());
        }
        let is_made = self.allocate_static(1, None, span)?.place();
        let mut making = Value::new(Int::Bool, Op::Const(1), span)
            .then(Op::Store(is_made, Int::Bool.into(), Keep::Nothing))
            .code;
        making.append(self.object(name, ty, auto, initializer, Time::Launch)?);
        let mut code = Value::new(Int::Bool, Op::Load(is_made, Int::Bool.into()), span)
            .then(Op::JumpIf(making.length()))
            .code;
        code.append(making);
        Ok(code)
    }

    /// `lasts` is the time at which its storage is claimed.
    fn object(
        &mut self,
        name: &Name,
        ty: Type,
        auto: Auto,
        initializer: Option<&Initializer>,
        lasts: Time,
    ) -> Result<Code> {
        let span = name.span;
        let lacks_initializer = || span.error(msg!("c-needs-initializer", name = &*name.text));
        let (ty, start) = match (auto, initializer, &ty.kind) {
            (Some((specifiers, declarator)), Some(Initializer::Single(expr)), _) => {
                let is_reference =
                    matches!(declarator.derivations.last(), Some(Derivation::Reference));
                let value = if is_reference { self.lvalue(expr) } else { self.raw(expr) }?;
                let ty = match is_reference {
                    true => Kind::Reference(value.ty.clone().qualified(specifiers.constant).into())
                        .into(),
                    false => decayed(&value.ty)
                        .qualified(specifiers.constant && declarator.derivations.is_empty()),
                };
                (ty, Start::Value(value))
            }
            (Some(_), ..) | (_, None, Kind::Reference(_)) => return Err(lacks_initializer()),
            (_, Some(initializer), Kind::Array(_, None)) => {
                let filling = self.filling(&ty, initializer)?;
                (filling.ty.clone(), Start::Filling(filling))
            }
            _ => (ty, Start::Written(initializer)),
        };
        let (storage, mut code) = self.storage_for(name, &ty, lasts)?;
        if let Storage::Static(index, _) = storage
            && !self.linker.initialized.insert(index)
            && (initializer.is_some() || self.traits(&ty).constructs)
        {
            return Err(redefined(name));
        }
        initializer.inspect(|initializer| self.note_constant(storage, &ty, initializer));
        let target = Target::of(storage);
        code.append(match (start, &ty.kind) {
            (Start::Written(Some(list)), Kind::VariableArray(element, _)) => {
                let first = self.flattened(target.value(&ty, span))?;
                let mut code =
                    self.call_library("__zero_each", first.into(), false, span)?.discarded();
                let filling = self.filling(&Kind::Array(element.clone(), None).into(), list)?;
                code.append(self.carry_out(filling, target, span)?);
                code
            }
            (Start::Written(initializer), _) => self.initialize(target, &ty, initializer, span)?,
            (Start::Filling(filling), _) => self.carry_out(filling, target, span)?,
            (Start::Value(value), _) => self.start_as(target, &ty, value, span)?,
        });
        if Some(storage) != self.body.made_result {
            code.append(self.destroy_later(storage, &ty, span)?);
        }
        Ok(code)
    }

    fn storage_for(&mut self, name: &Name, ty: &Type, lasts: Time) -> Result<(Storage, Code)> {
        let blocks = self.scopes[OUTER_SCOPES..].iter().rev();
        let is_outermost = blocks.take_while(|it| it.kind == ScopeKind::Block).count() == 1;
        // As under g++, the one local that a function returns is made where the caller wants it.
        if let Some(result) = self.body.made_result
            && self.body.named_result.as_ref() == Some(&name.text)
            && (ty.kind == self.body.result.kind && lasts == Time::Running && is_outermost)
        {
            return self.list(name, ty, result).map(|()| (result, Code::default()));
        }
        self.at_time(lasts, |this| this.bare_variable(name, ty))
    }

    fn start_as(&mut self, target: Target, ty: &Type, value: Value, span: Span) -> Result<Code> {
        let value = match ty.referent() {
            Some(referent) => {
                let object = self.bound(Arg::Value(value), referent)?;
                self.prolong(&object);
                self.address(object)?.typed(ty.clone())
            }
            None => self.made(Arg::Value(value), ty)?,
        };
        self.put_in(target, value, span)
    }

    fn destroy_later(&mut self, storage: Storage, ty: &Type, span: Span) -> Result<Code> {
        let (traits, target) = (self.traits(ty), Target::of(storage));
        match storage {
            // Unless a destructor of the user's runs, the last picture is the better for keeping it.
            Storage::Static(..) if traits.is_heard && traits.destructs => {
                let all = self.flattened(target.value(ty, span))?;
                return self
                    .call_library("__destroy_at_exit", all.into(), false, span)
                    .map(Value::discarded);
            }
            Storage::Local(_) | Storage::Indirect(_) if traits.destructs => {
                self.body.ends_with(Ending::Object(target, ty.clone()));
            }
            _ => {}
        }
        Ok(Code::default())
    }

    pub(super) fn static_member(
        &mut self,
        class: StructId,
        name: &Name,
        ty: Type,
        initializer: Option<&Initializer>,
    ) -> Result<()> {
        let ty = match initializer {
            Some(list) if matches!(ty.kind, Kind::Array(_, None)) => {
                self.at_time(Time::Never, |this| this.filling(&ty, list))?.ty
            }
            _ => ty,
        };
        let storage = self.allocate_static(self.size_of(&ty, name.span)?, None, name.span)?;
        self.declare(name, Symbol::Variable(ty.clone(), storage))?;
        if !self.in_library {
            let owner = self.program.types.name(&Kind::Struct(class).into());
            let (scope, name) =
                (Span { end: u32::MAX, ..name.span }, format!("{owner}::{}", name.text).into());
            self.program.globals.push(Variable { name, ty, storage, scope });
        }
        initializer.map_or(Ok(()), |_| self.define_static_member(name, initializer))
    }

    fn define_static_member(
        &mut self,
        name: &Name,
        initializer: Option<&Initializer>,
    ) -> Result<()> {
        let Some(Symbol::Variable(ty, storage)) = self.scope().names.get(&name.text).cloned()
        else {
            return Err(self.unknown(&name.text, name.span));
        };
        initializer.inspect(|initializer| self.note_constant(storage, &ty, initializer));
        self.at_launch(name.span, |this| {
            let mut code = this.initialize(Target::of(storage), &ty, initializer, name.span)?;
            code.append(this.destroy_later(storage, &ty, name.span)?);
            Ok(code)
        })
    }

    /// Sets up a range `for`, whose test and advance the parser has written.
    pub(in crate::c::compile) fn range(&mut self, expr: &Expr) -> Result<Code> {
        let (range, span) = (self.value(expr)?, expr.span);
        let (ty, mut code) = (range.ty.clone(), Code::default());
        let whole =
            self.unseen("(range)", Kind::Reference(ty.clone().into()).into(), range, &mut code)?;
        for (name, method) in [(RANGE_AT, "begin"), (RANGE_END, "end")] {
            let range =
                Target::of(Storage::Indirect(whole.place())).value(&ty, span).typed(ty.clone());
            let value = match (ty.element(), name) {
                (None, _) => self.call_method(range, method, true)?,
                (Some(_), RANGE_AT) => self.loaded(range)?,
                (Some(_), _) => {
                    let (size, first) = (self.size(&ty, span)?, self.loaded(range)?);
                    let pointer = first.ty.clone();
                    self.binary(BinaryOp::Add, first.typed(Type::from(Int::I8).pointer()), size)?
                        .typed(pointer)
                }
            };
            self.unseen(name, decayed(&value.ty), value, &mut code)?;
        }
        Ok(code)
    }

    /// A local that no picture shows.
    fn unseen(&mut self, name: &str, ty: Type, value: Value, code: &mut Code) -> Result<Storage> {
        let span = value.span;
        let storage = self.allocate(&ty, span)?;
        code.append(self.start_as(Target::of(storage), &ty, value, span)?);
        code.append(self.destroy_later(storage, &ty, span)?);
        self.scope().names.insert(name.into(), Symbol::Variable(ty, storage));
        Ok(storage)
    }
}

/// How a variable is declared, if that is with `auto`.
type Auto<'a> = Option<(&'a Specifiers, &'a Declarator)>;

//! Constructors, destructors and assignment: what they do to members, written or not.

use super::super::jump::Ending;
use super::class::Traits;
use super::routine::Body;
use super::template::Bound;
use super::*;

/// A member function that a class has without declaring it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Special {
    Construct,
    Copy,
    Assign,
    Destruct,
}

impl Compiler {
    /// Settles the class's traits, given those of its `parts`, and declares what it then lacks.
    pub(super) fn add_implicit_members(
        &mut self,
        id: StructId,
        syntax: &syntax::cpp::Class,
        parts: Traits,
    ) {
        let ty = Type::from(Kind::Struct(id));
        let has = |name| !self.methods(&ty, name).is_empty();
        let takes_own = |name| {
            let mut methods = self.methods(&ty, name).into_iter().filter_map(Callee::function);
            methods.any(|id| matches!(self.parameters_of(id), [only] if only.referent().unwrap_or(only).kind == ty.kind))
        };
        let Some(class) = self.class(&ty) else { return };
        let bounds = class.instance_of.iter().flat_map(|(_, bounds)| bounds);
        let holds_heard =
            bounds.into_iter().any(|it| matches!(it, Bound::Type(ty) if self.traits(ty).is_heard));
        let has_constructors = has(CONSTRUCTOR);
        let own = Traits {
            constructs: has_constructors || !class.defaults.is_empty(),
            copies: takes_own(CONSTRUCTOR),
            assigns: takes_own("operator="),
            destructs: has(DESTRUCTOR),
            is_heard: (has(DESTRUCTOR) || takes_own(CONSTRUCTOR))
                && (!self.in_library || holds_heard),
        };
        let all = own.or(parts);
        let is_made = all.constructs || all.copies;
        let lacking = [
            (
                Special::Construct,
                CONSTRUCTOR,
                is_made && (!has_constructors || syntax.keeps_default),
            ),
            (Special::Copy, CONSTRUCTOR, is_made && !own.copies),
            (Special::Assign, "operator=", (all.assigns || has("operator=")) && !own.assigns),
            (Special::Destruct, DESTRUCTOR, all.destructs && !own.destructs),
        ];
        (self.class_mut(id).traits, self.class_mut(id).has_constructors) = (all, has_constructors);
        for (special, key, _) in lacking.into_iter().filter(|(.., is_lacking)| *is_lacking) {
            let reference = |ty: Type| Type::from(Kind::Reference(ty.into()));
            let other = vec![reference(ty.clone().qualified(true))];
            let signature = match special {
                Special::Construct | Special::Destruct => Signature::of(Vec::new()),
                Special::Copy => Signature::of(other),
                Special::Assign => {
                    Signature { result: reference(ty.clone()), ..Signature::of(other) }
                }
            };
            let name = Name { text: key.into(), span: syntax.span };
            let function = self.new_routine(&name, &signature.into(), Some(id), Some(ty.clone()));
            let it = &mut self.program.functions[function.0 as usize];
            (it.hidden, it.body) = (true, Definition::Undefined);
            self.cpp
                .routines
                .entry(function)
                .and_modify(|it| it.body = Some(Body::Implicit(special)));
            let callees = [self.methods(&ty, key), vec![Callee::Function(function)]].concat();
            self.class_mut(id).scope.names.insert(key.into(), Symbol::Overloads(callees));
        }
    }

    pub(super) fn define_implicit(
        &mut self,
        id: FunctionId,
        special: Special,
        span: Span,
    ) -> Result<()> {
        self.build(id, span, |this| {
            this.unwritten_parameters(&[], span)?;
            let Some((class, whole)) = this.own_object() else { return Ok(()) };
            if matches!(special, Special::Construct | Special::Destruct) {
                return this.begin_members(&[], span);
            }
            let other = this.unnamed_parameter(&class.clone().pointer(), span)?;
            let other = Target::of(Storage::Indirect(other.place()));
            let mut parts = this.program.types.parts(&class).to_vec();
            let traits = this.traits(&class);
            if !(if special == Special::Copy { traits.copies } else { traits.assigns }) {
                parts =
                    vec![Member { name: "".into(), ty: class.clone(), offset: 0, overlaid: true }];
            }
            for Member { ty, offset, overlaid, .. } in parts {
                let (to, from) =
                    (whole.plus(offset).value(&ty, span), other.plus(offset).value(&ty, span));
                let code = this.copied(special, to, from, overlaid)?;
                this.step(code, SiteKind::Statement, span)?;
            }
            if special == Special::Assign {
                let pointer = this.address(whole.value(&class, span))?;
                this.body.emit(pointer.then(Op::Return { value: true }).code, span);
            }
            Ok(())
        })
    }

    /// One member's copy. Bytes go as they are, since an unset member may be copied.
    fn copied(&mut self, special: Special, to: Value, from: Value, as_bytes: bool) -> Result<Code> {
        let (traits, span) = (self.traits(&to.ty), to.span);
        let (runs_code, helper) = match special {
            Special::Copy => (traits.copies, "__copy_each"),
            _ => (traits.assigns, "__assign_each"),
        };
        if runs_code && !as_bytes {
            let ([to, count], [from, _]) = (self.flattened(to)?, self.flattened(from)?);
            return self
                .call_library(helper, vec![to, from, count], false, span)
                .map(Value::discarded);
        }
        let (size, place) =
            (self.program.types.size(&to.ty).unwrap_or(0), to.home.map(Home::place));
        let source = from.home.map(Home::place).unwrap_or(Place::Pointed(0));
        let code = from.then(Op::Locate(source, size)).after(to.code);
        Ok(code.then(Op::Copy(place.unwrap_or(Place::Pointed(0)), size)).code)
    }

    fn own_object(&self) -> Option<(Type, Target)> {
        let class = self.object_of(self.body.id)?.unqualified();
        let Symbol::Variable(_, pointer) = self.lookup("this")? else { return None };
        Some((class, Target::of(Storage::Indirect(pointer.place()))))
    }

    /// Before a body: a constructor makes the members, and a destructor ends with their destruction.
    pub(in crate::c::compile) fn begin_members(
        &mut self,
        written: &[(Name, Initializer)],
        span: Span,
    ) -> Result<()> {
        let key = self.cpp.routines.get(&self.body.id).map(|routine| routine.key.clone());
        match (key.as_deref(), self.own_object(), written.first()) {
            (Some(CONSTRUCTOR), Some((class, whole)), _) => {
                self.make_members(&class, whole, written, span)
            }
            (.., Some((name, _))) => Err(name.span.error(msg!("c-unexpected", token = ":"))),
            (Some(DESTRUCTOR), Some((class, whole)), _) => {
                for Member { ty, offset, .. } in self.program.types.parts(&class).to_vec() {
                    if self.traits(&ty).destructs {
                        self.body.ends_with(Ending::Object(whole.plus(offset), ty));
                    }
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn make_members(
        &mut self,
        class: &Type,
        whole: Target,
        written: &[(Name, Initializer)],
        span: Span,
    ) -> Result<()> {
        let mut parts = self.program.types.parts(class).to_vec();
        let mut given = HashMap::new();
        for (name, initializer) in written {
            let as_type = self.lookup(&name.text).and_then(Symbol::as_type);
            let is_it = |part: &Member| match self.program.types.member(class, &name.text) {
                Some(member) => part == member,
                None => part.name.is_empty() && Some(&part.ty) == as_type,
            };
            let index = match parts.iter().position(is_it) {
                Some(index) => index,
                // It hands all the work to another constructor.
                None if as_type == Some(class) => {
                    parts = vec![Member {
                        name: "".into(),
                        ty: class.clone(),
                        offset: 0,
                        overlaid: false,
                    }];
                    0
                }
                None => {
                    let ty = self.program.types.name(class);
                    let missing =
                        || name.span.error(msg!("c-no-member", ty = ty, name = &*name.text));
                    parts.push(
                        self.program.types.member(class, &name.text).ok_or_else(missing)?.clone(),
                    );
                    parts.len() - 1
                }
            };
            self.spend(parts.len(), span)?;
            given.insert(index, (name, initializer));
        }
        for (index, part) in parts.iter().enumerate() {
            let target = whole.plus(part.offset);
            if let Some((name, initializer)) = given.get(&index) {
                let code = self.initialize(target, &part.ty, Some(initializer), name.span)?;
                self.step(code, SiteKind::Statement, name.span.to(initializer.span()))?;
            } else {
                let code = self.default_member(class, part, target, span)?;
                let code = self.completed(code, span)?;
                self.body.emit(code, span);
            }
        }
        Ok(())
    }

    /// Makes a member that nothing is given for: by its own initializer, if it has one.
    pub(super) fn default_member(
        &mut self,
        whole: &Type,
        part: &Member,
        target: Target,
        span: Span,
    ) -> Result<Code> {
        let Some((class, &(at, index))) =
            self.class(whole).and_then(|it| Some((it, it.defaults.get(&part.name)?)))
        else {
            return self.initialize(target, &part.ty, None, span);
        };
        let (syntax, mut context) = (class.syntax.clone(), class.context.clone());
        let Some(Item::Declaration(declaration)) = syntax.as_ref().map(|it| &it.members[at].item)
        else {
            return Ok(Code::default());
        };
        let mut own = Scope::default();
        own.names.extend(self.lookup("this").map(|this| ("this".into(), this.clone())));
        context.scopes.push(own);
        let initializer = declaration.items[index].1.as_ref();
        self.within(context, span, |this| this.initialize(target, &part.ty, initializer, span))
    }
}

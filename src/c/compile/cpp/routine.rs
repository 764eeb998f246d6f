//! Functions and methods: declaring them among their overloads, and compiling their bodies.

use super::super::typing::name_of;
use super::name::overloads;
use super::special::Special;
use super::template::Bound;
use super::*;
use crate::c::syntax::*;

pub struct Routine {
    /// What it is listed under.
    pub key: Arc<str>,
    /// The class of its `this`.
    pub class: Option<StructId>,
    pub explicit: bool,
    /// One for each parameter after `this`, to be read in `context`.
    pub defaults: Vec<Option<Rc<Expr>>>,
    pub context: Context,
    /// Until it has been compiled.
    pub body: Option<Body>,
    /// For an instance of a template, how much its parameters ask of their arguments.
    pub demands: Option<usize>,
}

pub enum Body {
    Written(Rc<FunctionDefinition>, Context),
    /// The template may have been only declared so far.
    Instance(TemplateId, Vec<Bound>),
    Implicit(Special),
}

impl Compiler {
    pub(super) fn has_this(&self, id: FunctionId) -> bool {
        self.cpp.routines.get(&id).is_some_and(|routine| routine.class.is_some())
    }

    /// Without `this`.
    pub(super) fn parameters_of(&self, id: FunctionId) -> &[Type] {
        let all = self.program.function(id).ty.signature().map_or(&[][..], |it| &it.parameters);
        &all[usize::from(self.has_this(id))..]
    }

    /// The class of `this` as a method sees it, which may be `const`.
    pub(super) fn object_of(&self, id: FunctionId) -> Option<&Type> {
        let first = self.program.function(id).ty.signature()?.parameters.first();
        first.filter(|_| self.has_this(id))?.pointee()
    }

    /// A function that no name leads to yet. `ty` lacks `this`.
    pub(super) fn new_routine(
        &mut self,
        name: &Name,
        ty: &Type,
        owner: Option<StructId>,
        this: Option<Type>,
    ) -> FunctionId {
        let mut signature = ty.signature().cloned().unwrap_or_else(|| Signature::of(Vec::new()));
        let class = owner.filter(|_| this.is_some());
        signature.parameters.splice(..0, this.map(Type::pointer));
        let shown = owner.map_or(name.text.to_string(), |id| {
            let types = &self.program.types;
            let owner = types.name(&Kind::Struct(id).into());
            let tag = owner.split('<').next().unwrap_or_default();
            match &*name.text {
                CONSTRUCTOR => format!("{owner}::{tag}"),
                DESTRUCTOR => format!("{owner}::~{tag}"),
                CONVERSION => format!("{owner}::operator {}", types.name(&signature.result)),
                name => format!("{owner}::{name}"),
            }
        });
        let id = self.add_function(shown.into(), signature.into(), name.span);
        let (key, context, defaults) = (name.text.clone(), self.context(), Vec::new());
        let routine =
            Routine { key, class, explicit: false, defaults, context, body: None, demands: None };
        self.cpp.routines.insert(id, routine);
        id
    }

    /// The same, from how it is written.
    pub(super) fn written_routine(
        &mut self,
        specifiers: &Specifiers,
        declarator: &Declarator,
        ty: &Type,
        owner: Option<StructId>,
    ) -> Result<FunctionId> {
        let this = owner.filter(|_| specifiers.class != Some(StorageClass::Static));
        let this = this.map(|id| Type::from(Kind::Struct(id)).qualified(is_const(declarator)));
        let id = self.new_routine(name_of(declarator)?, ty, owner, this);
        self.note_heading(id, specifiers, declarator);
        Ok(id)
    }

    fn note_heading(&mut self, id: FunctionId, specifiers: &Specifiers, declarator: &Declarator) {
        let (count, written) =
            (self.parameters_of(id).len(), declarator.parameters().unwrap_or_default());
        let Some(routine) = self.cpp.routines.get_mut(&id) else { return };
        routine.explicit |= specifiers.explicit;
        routine.defaults.resize(count, None);
        for (default, parameter) in routine.defaults.iter_mut().zip(written) {
            *default = default.take().or_else(|| parameter.default.clone());
        }
    }

    /// The function or the member of `owner` that this declares, which is new unless it is known.
    pub(in crate::c::compile) fn declare_routine(
        &mut self,
        specifiers: &Specifiers,
        declarator: &Declarator,
        ty: Type,
        owner: Option<StructId>,
    ) -> Result<FunctionId> {
        let name = name_of(declarator)?;
        if matches!(specifiers.base, Base::Auto) {
            return Err(unsupported(specifiers.span, msg!("feature-auto-result")));
        }
        let mut known = overloads(self.home_scope(owner), &name.text);
        if owner.is_none() && !self.linker.defines(&name.text) {
            known.extend(overloads(&self.scopes[0], &name.text));
        }
        self.spend(known.len(), name.span)?;
        let signature = ty.signature().cloned().unwrap_or_else(|| Signature::of(Vec::new()));
        let result_of = |id| self.program.function(id).ty.signature().map(|it| &it.result);
        let is_it = |&id: &FunctionId| {
            self.parameters_of(id) == signature.parameters
                && self.object_of(id).is_none_or(|this| this.constant == is_const(declarator))
                && (&*name.text != CONVERSION || result_of(id) == Some(&signature.result))
        };
        if let Some(id) = known.iter().filter_map(|callee| callee.function()).find(is_it) {
            if result_of(id) != Some(&signature.result) {
                return Err(conflicting(name));
            }
            self.note_heading(id, specifiers, declarator);
            return Ok(id);
        }
        if let Some(id) = owner.filter(|_| declarator.owner.is_some()) {
            let ty = self.program.types.name(&Kind::Struct(id).into());
            let name = self.program.source.excerpt(declarator.span);
            return Err(declarator.span.error(msg!("c-not-declared-in", name = name, ty = ty)));
        }
        let id = self.written_routine(specifiers, declarator, &ty, owner)?;
        if owner.is_none() {
            self.program.names.record_global(
                name.text.clone(),
                Symbol::Function(id),
                name.span.file,
            );
        }
        self.add_overload(name, Callee::Function(id), owner).map(|()| id)
    }

    pub(super) fn home_scope(&mut self, owner: Option<StructId>) -> &mut Scope {
        match owner {
            Some(id) => self.class_scope_mut(id),
            None => self.outer_scope(),
        }
    }

    pub(super) fn add_overload(
        &mut self,
        name: &Name,
        callee: Callee,
        owner: Option<StructId>,
    ) -> Result<()> {
        let is_first = self.is_first_in_unit(name.text.clone());
        let names = &mut self.home_scope(owner).names;
        match names.get_mut(&name.text) {
            Some(Symbol::Overloads(callees)) => callees.push(callee),
            Some(Symbol::Variable(..) | Symbol::Field) if !is_first => return Err(redefined(name)),
            _ => drop(names.insert(name.text.clone(), Symbol::Overloads(vec![callee]))),
        }
        Ok(())
    }

    /// Compiles in the scope of the class that `declarator` names, if it names one.
    pub(super) fn as_member<T>(
        &mut self,
        declarator: &Declarator,
        compile: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let Some(path) = &declarator.owner else { return compile(self) };
        let owner = self.path_type(path)?;
        let class = self.class(&owner).ok_or_else(|| self.no_class(&owner, declarator.span))?;
        // A template's parameters may have other names here than in the class.
        let mut context = class.context.clone();
        let own = context.scopes.pop();
        context.scopes.extend(self.context().scopes.into_iter().chain(own));
        self.within(context, declarator.span, compile)
    }

    pub(in crate::c::compile) fn cpp_function(
        &mut self,
        definition: &Rc<FunctionDefinition>,
    ) -> Result<()> {
        self.as_member(&definition.header.declarator, |this| {
            this.routine(definition, this.open_class())
        })
    }

    /// A friend that is only declared is found where it is defined.
    pub(super) fn friend(&mut self, item: &Item) -> Result<()> {
        match item {
            Item::Function(definition) => self.routine(definition, None),
            Item::Template(template) if matches!(template.item, Item::Function(_)) => {
                self.function_template(template, None)
            }
            Item::Declaration(it) if !self.context().is_lazy() => {
                for (declarator, _) in it.items.iter().filter(|(it, _)| it.owner.is_none()) {
                    let base = self.base_type(&it.specifiers)?;
                    let ty = self.derived(base, declarator)?;
                    self.declare_routine(&it.specifiers, declarator, ty, None)?;
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn routine(
        &mut self,
        definition: &Rc<FunctionDefinition>,
        owner: Option<StructId>,
    ) -> Result<()> {
        let TypeName { specifiers, declarator, .. } = &definition.header;
        let (name, ty) = (name_of(declarator)?, self.type_named(&definition.header)?);
        if specifiers.class == Some(StorageClass::Static) {
            self.keep_in_unit(name);
        }
        let (id, context) =
            (self.declare_routine(specifiers, declarator, ty, owner)?, self.context());
        let (is_lazy, function) = (context.is_lazy(), &mut self.program.functions[id.0 as usize]);
        let Some(routine) = self.cpp.routines.get_mut(&id) else { return Ok(()) };
        if routine.body.is_some() || matches!(function.body, Definition::Code(_)) {
            return Err(name.span.error(msg!("c-redefined", name = &*function.name)));
        }
        (function.body, routine.body) =
            (Definition::Undefined, Some(Body::Written(definition.clone(), context)));
        match (is_lazy, self.at_file_scope()) {
            (true, _) => {}
            (false, true) => self.compile_routine(id)?,
            // Its class has to be complete first.
            (false, false) => self.linker.used.push_back((id, definition.span)),
        }
        Ok(())
    }

    /// Compiles a function's body, if that is known and still waits.
    pub(in crate::c::compile) fn compile_routine(&mut self, id: FunctionId) -> Result<()> {
        let Some(routine) = self.cpp.routines.get_mut(&id) else { return Ok(()) };
        let (context, span) = (routine.context.clone(), self.program.function(id).span);
        let (definition, context) = match routine.body.take() {
            Some(Body::Written(definition, context)) => (definition, context),
            Some(Body::Instance(template, bounds))
                if let Some(body) = self.instance_body(template, &bounds) =>
            {
                body
            }
            Some(Body::Implicit(special)) => {
                return self.within(context, span, |this| this.define_implicit(id, special, span));
            }
            _ => return Ok(()),
        };
        self.spend(definition.span.range().len() / 4, span)?;
        self.within(context, span, |this| this.define(id, &definition))
    }

    /// The parameters that are not written: where the result goes, and `this`.
    pub(in crate::c::compile) fn unwritten_parameters(
        &mut self,
        body: &[Stmt],
        span: Span,
    ) -> Result<()> {
        if self.is_managed(&self.body.result) {
            let pointer = self.unnamed_parameter(&self.body.result.clone().pointer(), span)?;
            self.body.made_result = Some(Storage::Indirect(pointer.place()));
            let mut names = Vec::new();
            body.iter().for_each(|statement| returned_names(statement, &mut names));
            names.dedup();
            self.body.named_result = names.pop().flatten().filter(|_| names.is_empty());
        }
        if let Some(ty) = self.object_of(self.body.id).cloned().map(Type::pointer) {
            let storage = self.unnamed_parameter(&ty, span)?;
            self.list(&Name { text: "this".into(), span }, &ty, storage)?;
        }
        Ok(())
    }
}

fn is_const(declarator: &Declarator) -> bool {
    matches!(declarator.derivations.last(), Some(Derivation::Function { constant: true, .. }))
}

/// For each `return`, the name that it returns, if it is only that.
fn returned_names(statement: &Stmt, names: &mut Vec<Option<Arc<str>>>) {
    match &statement.kind {
        StmtKind::Return(Some(Expr { kind: ExprKind::Name(name), .. })) => {
            names.push(Some(name.clone()))
        }
        StmtKind::Return(_) => names.push(None),
        StmtKind::Block(all) => all.iter().for_each(|inner| returned_names(inner, names)),
        StmtKind::If(branches, otherwise) => {
            let all = branches.iter().map(|branch| &branch.1).chain(otherwise.as_deref());
            all.for_each(|inner| returned_names(inner, names));
        }
        StmtKind::Loop { body, .. } | StmtKind::DoWhile(body, _) | StmtKind::Switch(_, body) => {
            returned_names(body, names)
        }
        _ => {}
    }
}

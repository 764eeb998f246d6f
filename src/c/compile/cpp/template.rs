//! Templates. An instance is the same tree, compiled in a scope that gives the parameters meanings.

use super::super::typing::name_of;
use super::name::overloads;
use super::routine::Body;
use super::*;
use crate::c::syntax::cpp::{TemplateArgument, TemplateParameter};
use crate::c::syntax::{Base, Derivation, FunctionDefinition, TypeName};

type Syntax = syntax::cpp::Template;

pub struct Template {
    /// Its definition, once that has been met.
    syntax: Rc<Syntax>,
    context: Context,
    /// The class of a member template.
    owner: Option<StructId>,
    classes: Vec<(Vec<Bound>, Type)>,
    functions: Vec<(Vec<Bound>, FunctionId)>,
}

/// A member that is defined outside its class template.
pub struct Outside {
    syntax: Rc<Syntax>,
    class: TemplateId,
    /// How many of the class's instances have it so far.
    given: usize,
}

/// What a template's parameter stands for.
#[derive(Clone, PartialEq, Eq)]
pub enum Bound {
    Type(Type),
    Number(i64),
}

pub fn wrong_arguments(name: &Name) -> CompileError {
    name.span.error(msg!("c-template-arguments", name = &*name.text))
}

impl Compiler {
    pub(in crate::c::compile) fn template(&mut self, syntax: &Rc<Syntax>) -> Result<()> {
        if let Item::Declaration(declaration) = &syntax.item
            && let Some(tag) =
                class_tag(&declaration.specifiers.base).filter(|_| declaration.items.is_empty())
        {
            return self.class_template(syntax, tag);
        }
        let malformed = || syntax.span.error(msg!("c-unexpected", token = "template"));
        let declarator = syntax.item.declarator().ok_or_else(malformed)?;
        let mut owners =
            declarator.owner.iter().flat_map(|path| path.owners.iter().chain([&path.last]));
        let Some(part) =
            owners.find(|part| part.arguments.is_some()).filter(|_| self.at_file_scope())
        else {
            return self
                .as_member(declarator, |this| this.function_template(syntax, this.open_class()));
        };
        let Some(&Symbol::Template(class)) = self.lookup(&part.name.text) else {
            return Err(wrong_arguments(&part.name));
        };
        self.cpp.outside.push(Outside { syntax: syntax.clone(), class, given: 0 });
        Ok(())
    }

    fn add_template(&mut self, syntax: &Rc<Syntax>, owner: Option<StructId>) -> TemplateId {
        let (context, classes, functions) = (self.context(), Vec::new(), Vec::new());
        self.cpp.templates.push(Template {
            syntax: syntax.clone(),
            context,
            owner,
            classes,
            functions,
        });
        TemplateId(self.cpp.templates.len() - 1)
    }

    fn class_template(&mut self, syntax: &Rc<Syntax>, tag: &Name) -> Result<()> {
        let Some(&Symbol::Template(id)) = self.scope().names.get(&tag.text) else {
            let id = self.add_template(syntax, None);
            return self.declare(tag, Symbol::Template(id));
        };
        if class_body(syntax).is_none() || class_body(&self.cpp.templates[id.0].syntax).is_some() {
            return Ok(());
        }
        self.cpp.templates[id.0].syntax = syntax.clone();
        let named_early = self.cpp.templates[id.0].classes.clone();
        named_early
            .into_iter()
            .try_for_each(|(bounds, ty)| self.define_instance(id, bounds, &ty, tag.span))
    }

    pub(super) fn function_template(
        &mut self,
        syntax: &Rc<Syntax>,
        owner: Option<StructId>,
    ) -> Result<()> {
        let malformed = || unsupported(syntax.span, msg!("feature-variable-template"));
        let declarator = syntax
            .item
            .declarator()
            .filter(|it| it.parameters().is_some())
            .ok_or_else(malformed)?;
        let name = name_of(declarator)?;
        let shape = |it: &Syntax| {
            let parameters =
                it.item.declarator().and_then(|it| it.parameters()).unwrap_or_default();
            (it.parameters.len(), parameters.iter().map(demands).collect::<Vec<_>>())
        };
        let known = overloads(self.home_scope(owner), &name.text);
        self.spend(known.len(), name.span)?;
        let declared = known.into_iter().filter_map(Callee::template).find(|id| {
            let earlier = &self.cpp.templates[id.0].syntax;
            matches!(earlier.item, Item::Declaration(_)) && shape(earlier) == shape(syntax)
        });
        if let Some(id) = declared {
            (self.cpp.templates[id.0].syntax, self.cpp.templates[id.0].context) =
                (syntax.clone(), self.context());
            return Ok(());
        }
        let id = self.add_template(syntax, owner);
        self.add_overload(name, Callee::Template(id), owner)
    }

    pub(super) fn bounds(&mut self, arguments: &[TemplateArgument]) -> Result<Vec<Bound>> {
        let bound = |argument: &TemplateArgument| match argument {
            TemplateArgument::Type(name) => self.type_named(name).map(Bound::Type),
            TemplateArgument::Value(expr) => self.constant(expr).map(Bound::Number),
        };
        arguments.iter().map(bound).collect()
    }

    fn instance_context(&self, id: TemplateId, bounds: &[Bound]) -> Context {
        let template = &self.cpp.templates[id.0];
        let mut context = template.context.clone();
        context.scopes.push(meanings(&template.syntax.parameters, bounds));
        context
    }

    /// `bounds` with the defaults of the parameters after them. None if one has no default.
    fn with_defaults(
        &mut self,
        id: TemplateId,
        mut bounds: Vec<Bound>,
        span: Span,
    ) -> Result<Option<Vec<Bound>>> {
        // A variable array's length lies in the frame of the function that declares it.
        if bounds.iter().any(|it| matches!(it, Bound::Type(ty) if ty.has_variable_array())) {
            return Ok(None);
        }
        let syntax = self.cpp.templates[id.0].syntax.clone();
        let Some(rest) = syntax.parameters.get(bounds.len()..) else { return Ok(None) };
        for parameter in rest {
            let Some(default) = &parameter.default else { return Ok(None) };
            let context = self.instance_context(id, &bounds);
            bounds.extend(
                self.within(context, span, |this| this.bounds(std::slice::from_ref(default)))?,
            );
        }
        Ok(Some(bounds))
    }

    pub(super) fn class_instance(
        &mut self,
        id: TemplateId,
        given: Vec<Bound>,
        name: &Name,
    ) -> Result<Type> {
        let spell = |bound: &Bound| match bound {
            Bound::Type(ty) => self.program.types.name(ty),
            Bound::Number(number) => number.to_string(),
        };
        let shown =
            format!("{}<{}>", name.text, given.iter().map(spell).collect::<Vec<_>>().join(", "));
        self.spend(shown.len() + self.cpp.templates[id.0].classes.len(), name.span)?;
        let bounds =
            self.with_defaults(id, given, name.span)?.ok_or_else(|| wrong_arguments(name))?;
        let template = &mut self.cpp.templates[id.0];
        if let Some((_, ty)) = template.classes.iter().find(|(known, _)| *known == bounds) {
            return Ok(ty.clone());
        }
        let is_union = class_body(&template.syntax).is_some_and(|class| class.is_union);
        let ty = self.program.types.declare(Some(shown.into()), is_union);
        template.classes.push((bounds.clone(), ty.clone()));
        self.define_instance(id, bounds, &ty, name.span).map(|()| ty)
    }

    fn define_instance(
        &mut self,
        id: TemplateId,
        bounds: Vec<Bound>,
        ty: &Type,
        span: Span,
    ) -> Result<()> {
        let (Some(class), Kind::Struct(class_id)) =
            (class_body(&self.cpp.templates[id.0].syntax).cloned(), &ty.kind)
        else {
            return Ok(());
        };
        let context = self.instance_context(id, &bounds);
        self.spend(class.span.range().len() / 8, span)?;
        self.class_mut(*class_id).instance_of = Some((id, bounds));
        self.within(context, span, |this| this.define_class(ty, &class))
    }

    /// Gives each instance of a class the members that are defined outside its template.
    pub(in crate::c::compile) fn give_outside_members(&mut self) -> Result<()> {
        for index in 0..self.cpp.outside.len() {
            while let Outside { syntax, class, given } = &mut self.cpp.outside[index]
                && let Some((bounds, _)) = self.cpp.templates[class.0].classes.get(*given)
            {
                *given += 1;
                let (syntax, scopes) = (syntax.clone(), vec![meanings(&syntax.parameters, bounds)]);
                self.within(Context { scopes, in_library: false }, syntax.span, |this| {
                    this.item(&syntax.item)
                })?;
            }
        }
        self.spend(self.cpp.outside.len(), Span::default())
    }

    pub(super) fn instance_body(
        &self,
        id: TemplateId,
        bounds: &[Bound],
    ) -> Option<(Rc<FunctionDefinition>, Context)> {
        let Item::Function(definition) = &self.cpp.templates[id.0].syntax.item else { return None };
        Some((definition.clone(), self.instance_context(id, bounds)))
    }

    /// The function that `callee` is for these arguments, if it is any.
    pub(super) fn candidate(
        &mut self,
        callee: Callee,
        given: &[Bound],
        args: &[Arg],
        span: Span,
    ) -> Result<Option<FunctionId>> {
        let id = match callee {
            Callee::Function(id) => return Ok(given.is_empty().then_some(id)),
            Callee::Template(id) => id,
        };
        let syntax = self.cpp.templates[id.0].syntax.clone();
        let Some((specifiers, declarator)) = syntax.item.heading() else { return Ok(None) };
        let parameters = declarator.parameters().unwrap_or_default();
        let Some(deduced) = self.deduce(&syntax.parameters, given, parameters, args) else {
            return Ok(None);
        };
        let Some(bounds) = self.with_defaults(id, deduced, span)? else {
            return Ok(None);
        };
        self.spend(self.cpp.templates[id.0].functions.len() / 4, span)?;
        let template = &self.cpp.templates[id.0];
        if let Some((_, function)) = template.functions.iter().find(|(known, _)| *known == bounds) {
            return Ok(Some(*function));
        }
        if matches!(specifiers.base, Base::Auto) {
            return Err(unsupported(specifiers.span, msg!("feature-auto-result")));
        }
        let (owner, context) = (template.owner, self.instance_context(id, &bounds));
        // Arguments that make nonsense of the heading only rule this template out.
        let Ok(function) = self.within(context, span, |this| {
            let base = this.base_type(specifiers)?;
            let ty = this.derived(base, declarator)?;
            this.written_routine(specifiers, declarator, &ty, owner)
        }) else {
            return Ok(None);
        };
        self.program.functions[function.0 as usize].body = Definition::Undefined;
        self.cpp.routines.entry(function).and_modify(|routine| {
            routine.body = Some(Body::Instance(id, bounds.clone()));
            routine.demands = Some(parameters.iter().map(demands).sum());
        });
        self.cpp.templates[id.0].functions.push((bounds, function));
        Ok(Some(function))
    }
}

fn meanings(parameters: &[TemplateParameter], bounds: &[Bound]) -> Scope {
    let mut scope = Scope::of(ScopeKind::Arguments);
    for (parameter, bound) in parameters.iter().zip(bounds) {
        let symbol = match bound {
            Bound::Type(ty) => Symbol::Type(ty.clone()),
            Bound::Number(number) => Symbol::Constant(*number),
        };
        scope.names.extend(parameter.name.as_ref().map(|name| (name.text.clone(), symbol)));
    }
    scope
}

/// How much a parameter asks of its argument's shape. Of two templates that fit, the stricter wins.
fn demands(parameter: &TypeName) -> usize {
    let derivations = parameter.declarator.derivations.iter();
    let shapes = derivations.filter(|it| !matches!(it, Derivation::Reference)).count();
    let arguments = match &parameter.specifiers.base {
        Base::Path(path) => path.last.arguments.as_deref(),
        _ => Some(&[][..]),
    };
    let inner = |it: &TemplateArgument| {
        if let TemplateArgument::Type(name) = it { demands(name) } else { 0 }
    };
    shapes + arguments.map_or(0, |all| 1 + all.iter().map(inner).sum::<usize>())
}

fn class_tag(base: &Base) -> Option<&Name> {
    match base {
        Base::Class(class) => class.tag.as_ref(),
        Base::Struct { tag, .. } => tag.as_ref(),
        _ => None,
    }
}

fn class_body(syntax: &Syntax) -> Option<&Rc<syntax::cpp::Class>> {
    let Item::Declaration(declaration) = &syntax.item else { return None };
    if let Base::Class(class) = &declaration.specifiers.base { Some(class) } else { None }
}

//! Classes: their members, and what copying and destroying them takes.

use super::super::structure::Fields;
use super::super::typing::name_of;
use super::template::Bound;
use super::*;
use crate::c::syntax::cpp::{Access, ClassMember};
use crate::c::syntax::{Base, Declaration, StorageClass};

#[derive(Default)]
pub struct Class {
    /// Its base's names are copied in.
    pub scope: Scope,
    /// Ends with its own scope.
    pub context: Context,
    pub syntax: Option<Rc<syntax::cpp::Class>>,
    pub base: Option<Type>,
    pub instance_of: Option<(TemplateId, Vec<Bound>)>,
    pub traits: Traits,
    /// It is made by a constructor of the user's, so braces do not fill it member by member.
    pub has_constructors: bool,
    /// For each name that it declares itself, whether any declaration of it is public.
    pub is_public: HashMap<Arc<str>, bool>,
    /// The members with an initializer, each with its place among the class's and in its declaration.
    pub defaults: HashMap<Arc<str>, (usize, usize)>,
}

/// Which of the things that are done to any object run code.
#[derive(Clone, Copy, Default)]
pub struct Traits {
    pub constructs: bool,
    pub copies: bool,
    pub assigns: bool,
    pub destructs: bool,
    /// A destructor or a copy constructor of the user's may run.
    pub is_heard: bool,
}

impl Traits {
    pub fn or(self, other: Self) -> Self {
        Self {
            constructs: self.constructs | other.constructs,
            copies: self.copies | other.copies,
            assigns: self.assigns | other.assigns,
            destructs: self.destructs | other.destructs,
            is_heard: self.is_heard | other.is_heard,
        }
    }
}

impl Class {
    pub fn tag(&self) -> Option<&Arc<str>> {
        Some(&self.syntax.as_ref()?.tag.as_ref()?.text)
    }
}

pub fn innermost(ty: &Type) -> &Type {
    ty.element().map_or(ty, innermost)
}

impl Compiler {
    pub(super) fn class(&self, ty: &Type) -> Option<&Class> {
        if let Kind::Struct(id) = ty.kind { self.cpp.classes.get(&id) } else { None }
    }

    pub(super) fn class_mut(&mut self, id: StructId) -> &mut Class {
        self.cpp.classes.entry(id).or_default()
    }

    pub(in crate::c::compile) fn class_scope(&self, id: StructId) -> Option<&Scope> {
        self.cpp.classes.get(&id).map(|class| &class.scope)
    }

    pub(in crate::c::compile) fn class_scope_mut(&mut self, id: StructId) -> &mut Scope {
        &mut self.class_mut(id).scope
    }

    pub(in crate::c::compile) fn is_class(&self, ty: &Type) -> bool {
        self.class(ty).is_some()
    }

    /// Whether it takes a constructor's arguments, and not a value for each member.
    pub(in crate::c::compile) fn has_constructors(&self, ty: &Type) -> bool {
        self.class(ty).is_some_and(|class| class.has_constructors)
    }

    /// An array has those of its elements.
    pub(super) fn traits(&self, ty: &Type) -> Traits {
        self.class(innermost(ty)).map(|class| class.traits).unwrap_or_default()
    }

    pub(in crate::c::compile) fn is_managed(&self, ty: &Type) -> bool {
        self.class(ty).is_some_and(|class| class.traits.copies || class.traits.destructs)
    }

    /// The class and then its bases.
    pub(super) fn lineage<'a>(&'a self, ty: &'a Type) -> impl Iterator<Item = &'a Type> {
        std::iter::successors(Some(ty), |ty| self.class(ty)?.base.as_ref())
    }

    pub(super) fn is_kind_of(&self, ty: &Type, base: &Type) -> bool {
        self.lineage(ty).any(|ty| ty.kind == base.kind)
    }

    /// The class whose scope is the innermost.
    pub(super) fn open_class(&self) -> Option<StructId> {
        if let ScopeKind::Class(id) = self.scopes.last()?.kind { Some(id) } else { None }
    }

    /// A class that is named before it is defined belongs outside any other.
    pub(in crate::c::compile) fn new_class(
        &mut self,
        is_union: bool,
        tag: Option<&Name>,
        is_defined: bool,
    ) -> Type {
        let ty = self.program.types.declare(tag.map(|tag| tag.text.clone()), is_union);
        let blocks = self.scopes.iter().rposition(|scope| scope.kind == ScopeKind::Block);
        let inner = self
            .scopes
            .split_off(blocks.filter(|_| !is_defined).map_or(self.scopes.len(), |at| at + 1));
        if let Some(tag) = tag {
            self.name_type(tag, &ty);
        }
        self.scopes.extend(inner);
        ty
    }

    /// In C++ a tag is a type's name as well.
    pub(in crate::c::compile) fn name_type(&mut self, tag: &Name, ty: &Type) {
        self.declare_tag(tag, ty.clone());
        if matches!(
            self.scope().names.get(&tag.text),
            None | Some(Symbol::Type(_) | Symbol::Template(_))
        ) {
            self.record(tag.text.clone(), tag, Symbol::Type(ty.clone()));
            self.scope().names.insert(tag.text.clone(), Symbol::Type(ty.clone()));
        }
    }

    pub(in crate::c::compile) fn class_definition(
        &mut self,
        syntax: &Rc<syntax::cpp::Class>,
    ) -> Result<Type> {
        let tag = syntax.tag.as_ref();
        let is_first = tag.is_none_or(|tag| self.is_first_in_unit(tag_key(&tag.text)));
        let known = tag.and_then(|tag| self.scope().tags.get(&tag.text).cloned());
        if is_first && let Some(twin) = self.class_twin(syntax, known.as_ref()) {
            return Ok(twin);
        }
        let ty = match (known, tag) {
            (Some(known), _) if !self.is_class(&known) && matches!(known.kind, Kind::Struct(_)) => {
                known
            }
            (Some(_), Some(tag)) if !is_first && self.open_class().is_none() => {
                return Err(redefined(tag));
            }
            _ => self.new_class(syntax.is_union, tag, true),
        };
        if tag.is_none() && self.at_file_scope() {
            self.linker.untagged.push(ty.clone());
        }
        self.define_class(&ty, syntax).map(|()| ty)
    }

    /// The class of an earlier unit that this one spells out again.
    fn class_twin(&self, syntax: &syntax::cpp::Class, tagged: Option<&Type>) -> Option<Type> {
        let words = |span| self.program.source.excerpt(span).split_whitespace();
        let is_same = |known: &&Type| {
            let earlier = self.class(known).and_then(|class| class.syntax.as_ref());
            earlier.is_some_and(|it| {
                it.span.file != syntax.span.file && words(it.span).eq(words(syntax.span))
            })
        };
        let mut known = tagged.into_iter().chain(&self.linker.untagged);
        known.find(|known| self.linker.is_later_unit && is_same(known)).cloned()
    }

    pub(super) fn define_class(
        &mut self,
        ty: &Type,
        syntax: &Rc<syntax::cpp::Class>,
    ) -> Result<()> {
        let Kind::Struct(id) = ty.kind else { return Ok(()) };
        let base = syntax.base.as_ref().map(|path| self.path_type(path)).transpose()?;
        let (mut scope, mut fields) = (Scope::default(), Fields::new());
        if let Some(base) = &base {
            self.size_of(base, syntax.span)?;
            scope = self.class(base).ok_or_else(|| self.no_class(base, syntax.span))?.scope.clone();
            scope
                .names
                .retain(|name, _| ![CONSTRUCTOR, DESTRUCTOR, "operator="].contains(&&**name));
            fields.push(("".into(), base.unqualified()));
        }
        self.spend(scope.names.len() + syntax.members.len(), syntax.span)?;
        if let Some(tag) = &syntax.tag {
            scope.tags.insert(tag.text.clone(), ty.clone());
            scope.names.insert(tag.text.clone(), Symbol::Type(ty.clone()));
        }
        self.scopes.push(Scope::of(ScopeKind::Class(id)));
        let context = self.context();
        let class = self.class_mut(id);
        (class.scope, class.context, class.base) = (scope, context, base);
        class.syntax = Some(syntax.clone());
        let mut members = syntax.members.iter().enumerate();
        let defined =
            members.try_for_each(|(at, member)| self.class_member(id, at, member, &mut fields));
        let defined = defined.and_then(|()| self.complete(id, syntax, fields));
        self.scopes.pop();
        defined
    }

    fn complete(
        &mut self,
        id: StructId,
        syntax: &syntax::cpp::Class,
        fields: Fields,
    ) -> Result<()> {
        let shown =
            syntax.shown.as_ref().filter(|_| self.in_library).map(|word| match &*word.text {
                "text" => Shown::Text,
                "sequence" => Shown::Sequence,
                "queue" => Shown::Queue,
                "stack" => Shown::Stack,
                "heap" => Shown::Heap,
                "position" => Shown::Position,
                _ => Shown::Opaque,
            });
        let parts = fields.iter().fold(Traits::default(), |all, (_, ty)| all.or(self.traits(ty)));
        let defined = self.program.types.define(&Kind::Struct(id).into(), fields, 1, shown);
        defined.ok_or_else(|| too_large(syntax.span))?;
        self.add_implicit_members(id, syntax, parts);
        Ok(())
    }

    fn class_member(
        &mut self,
        id: StructId,
        at: usize,
        member: &ClassMember,
        fields: &mut Fields,
    ) -> Result<()> {
        if member.access == Access::Friend {
            return self.friend(&member.item);
        }
        let declarators = match &member.item {
            Item::Declaration(declaration) => {
                declaration.items.iter().map(|item| &item.0).collect()
            }
            item => Vec::from_iter(item.declarator()),
        };
        for name in declarators.into_iter().flat_map(|declarator| &declarator.name) {
            let class = self.class_mut(id);
            // It hides all that the base has of this name.
            if !class.is_public.contains_key(&name.text) {
                class.scope.names.remove(&name.text);
            }
            *class.is_public.entry(name.text.clone()).or_default() |=
                member.access == Access::Public;
        }
        match &member.item {
            Item::Declaration(it) if it.specifiers.class != Some(StorageClass::Typedef) => {
                self.data_members(id, at, it, fields)
            }
            item => self.item(item),
        }
    }

    fn data_members(
        &mut self,
        id: StructId,
        at: usize,
        declaration: &Declaration,
        fields: &mut Fields,
    ) -> Result<()> {
        let specifiers = &declaration.specifiers;
        let base = self.base_type(specifiers)?;
        if declaration.items.is_empty()
            && matches!(&specifiers.base, Base::Class(it) if it.tag.is_none())
        {
            for lent in self.program.types.members(&base).to_vec() {
                self.class_mut(id).scope.names.insert(lent.name, Symbol::Field);
            }
            fields.push(("".into(), base.clone()));
        }
        for (index, (declarator, initializer)) in declaration.items.iter().enumerate() {
            let (name, ty) = (name_of(declarator)?, self.derived(base.clone(), declarator)?);
            if ty.signature().is_some() {
                self.declare_routine(specifiers, declarator, ty, Some(id))?;
            } else if specifiers.class == Some(StorageClass::Static) {
                self.static_member(id, name, ty, initializer.as_ref())?;
            } else {
                self.declare(name, Symbol::Field)?;
                fields.push((name.text.clone(), self.field_type(ty, declarator.span)?));
                let default = initializer.as_ref().map(|_| (name.text.clone(), (at, index)));
                self.class_mut(id).defaults.extend(default);
            }
        }
        Ok(())
    }

    pub(super) fn no_class(&self, ty: &Type, span: Span) -> CompileError {
        span.error(msg!("c-not-class", ty = self.program.types.name(ty)))
    }

    /// A private member is for its class, those in it or derived from it, and its friends.
    pub(super) fn check_access(&self, whole: &Type, name: &Name) -> Result<()> {
        let declares = |ty| Some((ty, *self.class(ty)?.is_public.get(&name.text)?));
        let Some((owner, false)) = self.lineage(whole).find_map(declares) else { return Ok(()) };
        let syntax = self.class(owner).and_then(|class| class.syntax.as_ref());
        let is_friend = |name: &Arc<str>| syntax.is_some_and(|it| it.friends.contains(name));
        let may = |scope: &Scope| match scope.kind {
            ScopeKind::Class(id) => {
                self.is_kind_of(&Kind::Struct(id).into(), owner)
                    || self.cpp.classes.get(&id).and_then(Class::tag).is_some_and(is_friend)
            }
            _ => false,
        };
        let function = self.cpp.routines.get(&self.body.id);
        if self.in_library
            || self.scopes.iter().any(may)
            || function.is_some_and(|it| is_friend(&it.key))
        {
            return Ok(());
        }
        Err(name.span.error(msg!(
            "c-private",
            name = &*name.text,
            ty = self.program.types.name(owner)
        )))
    }
}

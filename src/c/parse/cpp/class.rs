//! Classes, their members, and the other types that C++ spells in its own way.

use super::*;
use crate::c::Kind;
use crate::c::lex::Piece;

impl Parser {
    /// Whether what starts `ahead` is a type that [`Self::cpp_base`] reads.
    pub(in crate::c::parse) fn starts_cpp_base(&self, ahead: usize) -> bool {
        self.is_cpp()
            && (matches!(
                self.text(ahead),
                "auto" | "typename" | "class" | "struct" | "union" | "enum"
            ) || self.sight_path(ahead).is_type)
    }

    pub(in crate::c::parse) fn cpp_base(&mut self) -> Result<Base> {
        match self.text(0) {
            "class" | "struct" | "union" => self.class(),
            "enum" => self.cpp_enum(),
            "auto" => self.expect("auto").map(|()| Base::Auto),
            _ => {
                self.eat("typename");
                self.path().map(|path| Base::Path(path.into()))
            }
        }
    }

    fn cpp_enum(&mut self) -> Result<Base> {
        self.at += 1;
        let is_scoped = self.eat("class") || self.eat("struct");
        let tag = self.optional_name();
        self.declare(tag.as_ref(), true);
        self.cpp.enums.extend(tag.iter().map(|tag| (tag.text.clone(), is_scoped)));
        // Every enum is held as an `int`.
        if self.eat(":") {
            self.specifiers()?;
        }
        let mut values = self.eat("{").then(|| self.list("}", Self::enumerator)).transpose()?;
        if let Some(tag) = tag.as_ref().filter(|_| is_scoped) {
            for (name, _) in values.iter_mut().flatten() {
                name.text = format!("{}::{}", tag.text, name.text).into();
            }
        }
        Ok(Base::Enum(tag, values))
    }

    /// Past a `[[word]]` that starts `ahead`, if one does.
    pub(super) fn after_attribute(&self, ahead: usize) -> usize {
        if self.text(ahead) == "[" && self.text(ahead + 4) == "]" { ahead + 5 } else { ahead }
    }

    fn class(&mut self) -> Result<Base> {
        let (start, is_union, is_private) =
            (self.here(), self.text(0) == "union", self.text(0) == "class");
        let name_at = self.after_attribute(1);
        let word = self.tokens.get(self.at + 3).filter(|_| name_at > 1);
        let shown = word.map(|word| Name { text: word.text.clone(), span: word.span });
        self.at += name_at;
        if matches!(self.text(1), "<" | "::") {
            return self.path().map(|path| Base::Path(path.into()));
        }
        let tag = self.optional_name();
        self.eat("final");
        let is_defined = matches!(self.text(0), "{" | ":");
        if is_defined || self.text(0) == ";" {
            self.declare(tag.as_ref(), true);
        } else {
            let tag = tag.as_ref().ok_or_else(|| self.here().error(msg!("c-needs-name")))?;
            if !self.cpp.class_templates.contains(&tag.text) {
                self.scopes[0].entry(tag.text.clone()).or_insert(true);
            }
        }
        if !is_defined {
            return Ok(Base::Struct { is_union, tag, members: None });
        }
        let base = self.eat(":").then(|| self.base_class()).transpose()?;
        let inherited = base.as_ref().and_then(|base| self.cpp.classes.get(&base.last.name.text));
        let mut scope = inherited.cloned().unwrap_or_default();
        scope.extend(tag.iter().map(|tag| (tag.text.clone(), true)));
        let (members, friends, keeps_default) = Default::default();
        let mut class =
            Class { is_union, tag, base, shown, members, friends, keeps_default, span: start };
        self.expect("{")?;
        self.scopes.push(scope);
        let in_body = std::mem::replace(&mut self.cpp.in_body, false);
        let access = if is_private { Access::Private } else { Access::Public };
        let parsed = self.nested(|parser| parser.class_members(&mut class, access));
        self.cpp.in_body = in_body;
        let scope = self.scopes.pop().unwrap_or_default();
        self.cpp.classes.extend(class.tag.as_ref().map(|tag| (tag.text.clone(), scope)));
        class.span = self.since(start);
        parsed.map(|()| Base::Class(class.into()))
    }

    fn base_class(&mut self) -> Result<Path> {
        ["public", "protected", "private"].iter().any(|word| self.eat(word));
        self.lacking().map_or(Ok(()), Err)?;
        let base = self.path()?;
        if let Some(&span) = self.cpp.virtuals.get(&base.last.name.text) {
            return Err(unsupported(span, msg!("feature-virtual")));
        }
        if self.text(0) == "," {
            return Err(unsupported(self.here(), msg!("feature-multiple-inheritance")));
        }
        Ok(base)
    }

    fn class_members(&mut self, class: &mut Class, mut access: Access) -> Result<()> {
        let tag = class.tag.as_ref().map_or("".into(), |tag| tag.text.clone());
        while !self.eat("}") {
            if let word @ ("public" | "protected" | "private") = self.text(0) {
                access = if word == "public" { Access::Public } else { Access::Private };
                self.at += 1;
                self.expect(":")?;
            } else if self.eat(";") || self.text(0) == "using" && self.pass_framing()? {
                continue;
            } else if self.text(0) == "virtual" && !self.is_pure() {
                self.cpp.virtuals.entry(tag.clone()).or_insert(self.tokens[self.at].span);
                self.at += 1;
            } else if self.is_friend() {
                self.friend(class)?;
            } else if let Some(end) = self.defaulted_end() {
                class.keeps_default |= self.text(0) == &*tag && self.text(2) == ")";
                self.at += end;
            } else {
                class.members.push(ClassMember { access, item: self.cpp_item(Some(&tag))? });
            }
        }
        Ok(())
    }

    /// Whether the member that starts here ends in `= 0;`.
    fn is_pure(&self) -> bool {
        let end = (1..).find(|&ahead| matches!(self.text(ahead), ";" | "{" | "")).unwrap_or(1);
        self.text(end - 1) == "0"
    }

    /// Past the member that starts here, if it ends in `= default;` or `= delete;`.
    fn defaulted_end(&self) -> Option<usize> {
        let end = (0..).find(|&ahead| matches!(self.text(ahead), ";" | "{" | ""))?;
        matches!(self.text(end.checked_sub(1)?), "default" | "delete")
            .then_some(end + 1)
            .filter(|_| self.text(end) == ";")
    }

    /// Outside its class, a constructor or a destructor that is `= default` has an empty body.
    pub(in crate::c::parse) fn default_as_empty_body(&mut self) {
        let has_no_parameters =
            self.tokens[..self.at].iter().nth_back(1).is_some_and(|it| it.is("("));
        if self.is_cpp() && has_no_parameters && self.text(0) == "=" && self.text(1) == "default" {
            for (token, text) in self.tokens[self.at..].iter_mut().zip(["{", "}"]) {
                *token = token.replaced(Piece::Punctuation, text);
            }
        }
    }

    /// How far ahead `friend` would be, which is after any `template <...>`.
    fn friend_at(&self) -> usize {
        if self.text(0) == "template" { self.angles_end(1).unwrap_or(0) } else { 0 }
    }

    fn is_friend(&self) -> bool {
        self.text(self.friend_at()) == "friend" || self.text(1) == "friend"
    }

    /// A friend that is only declared is found where it is defined, so its name is all that counts.
    fn friend(&mut self, class: &mut Class) -> Result<()> {
        let end = (0..).find(|&ahead| matches!(self.text(ahead), ";" | "{" | "")).unwrap_or(0);
        let words = || (self.friend_at()..end).map(|ahead| self.text(ahead));
        let is_class = !words().any(|word| word == "(");
        if is_class {
            let is_name = |word: &&str| !matches!(*word, "friend" | "class" | "struct");
            class.friends.extend(words().find(is_name).map(Arc::from));
            self.at += end;
            return self.expect(";");
        }
        let item = self.scoped(|parser| parser.cpp_item(None))?;
        let name = item.declarator().and_then(|declarator| declarator.name.as_ref());
        class.friends.extend(name.map(|name| name.text.clone()));
        class.members.push(ClassMember { access: Access::Friend, item });
        Ok(())
    }

    /// The heading of a constructor, a destructor or a conversion, none of which starts with a type.
    pub(super) fn special_heading(
        &mut self,
        tag: Option<&str>,
    ) -> Result<Option<(Specifiers, Declarator)>> {
        let (start, mut explicit) = (self.here(), false);
        let first = (0..).find(|&at| !matches!(self.text(at), "inline" | "explicit")).unwrap_or(0);
        let path = self.sight_path(first);
        let is_constructor = Some(self.text(first)) == tag
            && !path.has_owner
            && self.text(path.end) == "("
            && self.text(path.end + 1) != "*";
        let is_outside = path.has_owner && !path.is_type && self.text(path.end) == "(";
        let is_marked = matches!(self.text(path.end), "~" | "operator")
            && (path.has_owner || path.end == first);
        if !is_constructor && !is_outside && !is_marked {
            return Ok(None);
        }
        while let word @ ("inline" | "explicit") = self.text(0) {
            explicit |= word == "explicit";
            self.at += 1;
        }
        let mut specifiers = Specifiers { explicit, ..Specifiers::of(Kind::Void.into(), start) };
        let mut derivations = Vec::new();
        let special = |text: &str, span| Some(Name { text: text.into(), span });
        let (name, owner) = if is_constructor {
            self.at += path.end - first;
            (special(CONSTRUCTOR, self.since(start)), None)
        } else if self.text(0) == "~" {
            (Some(self.member_name()?), None)
        } else if self.text(path.end - first) == "operator" {
            let owner = path.has_owner.then(|| self.conversion_owner()).transpose()?;
            self.expect("operator")?;
            specifiers = self.specifiers()?;
            derivations = self.pointers()?;
            (special(CONVERSION, self.since(start)), owner)
        } else {
            self.declared_name()?
        };
        self.expect("(")?;
        derivations.push(self.parameters()?);
        specifiers.span = start.to(specifiers.span);
        Ok(Some((specifiers, Declarator { name, owner, derivations, span: self.since(start) })))
    }

    /// The `A::` of `A::operator int()`.
    fn conversion_owner(&mut self) -> Result<Box<Path>> {
        let name = self.name()?;
        let arguments =
            (self.text(0) == "<").then(|| self.angled(Self::template_argument)).transpose()?;
        self.expect("::")?;
        Ok(Path { root: Root::Here, owners: Vec::new(), last: Part { name, arguments } }.into())
    }

    /// A constructor's `: a(1), b(2)`.
    pub(in crate::c::parse) fn member_initializers(&mut self) -> Result<Vec<(Name, Initializer)>> {
        let mut initializers = Vec::new();
        while self.eat(if initializers.is_empty() { ":" } else { "," }) {
            let name = self.path()?.last.name;
            initializers.push((name, self.direct_initializer()?.ok_or_else(|| self.unexpected())?));
        }
        Ok(initializers)
    }
}

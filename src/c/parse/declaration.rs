//! Declarations, types and initializers.

use super::Parser;
use crate::c::syntax::*;
use crate::c::{Float, Int, Kind, Result, Span, Type, unsupported};
use crate::text::msg;

const BASIC_WORDS: [&str; 10] =
    ["void", "_Bool", "char", "short", "int", "long", "signed", "unsigned", "float", "double"];
/// Words that change nothing on this machine.
const IDLE_WORDS: [&str; 5] = ["volatile", "register", "auto", "inline", "restrict"];
const OTHER_WORDS: [&str; 8] =
    ["const", "typedef", "static", "extern", "struct", "enum", "union", "typeof"];

impl Parser {
    pub(super) fn starts_type(&self, ahead: usize) -> bool {
        let text = self.text(ahead);
        if self.is_cpp() {
            let is_type = self.is_type_word(text) || self.starts_cpp_base(ahead);
            return is_type && !self.starts_construction(ahead);
        }
        self.is_type_word(text) || self.is_type_name(text)
    }

    pub(super) fn is_basic_word(&self, text: &str) -> bool {
        BASIC_WORDS.contains(&text) || text == "bool" && self.is_cpp()
    }

    pub(super) fn is_type_word(&self, text: &str) -> bool {
        self.is_basic_word(text) || IDLE_WORDS.contains(&text) || OTHER_WORDS.contains(&text)
    }

    pub(super) fn declaration(&mut self) -> Result<Declaration> {
        let specifiers = self.specifiers()?;
        let first = self.first_declarator(&specifiers)?;
        self.rest_of_declaration(specifiers, first)
    }

    pub(super) fn first_declarator(
        &mut self,
        specifiers: &Specifiers,
    ) -> Result<Option<Declarator>> {
        // A type or a keyword here means that the `;` after a struct is missing.
        let declares =
            self.is_name(0) || matches!(self.text(0), "*" | "(" | "&" | "&&" | "operator");
        let next_declaration = self.starts_type(0) && (self.is_name(1) || self.text(1) == "*");
        (declares && !next_declaration).then(|| self.named_declarator(specifiers)).transpose()
    }

    fn named_declarator(&mut self, specifiers: &Specifiers) -> Result<Declarator> {
        let declarator = self.declarator()?;
        if declarator.name.is_none() {
            return Err(self.here().error(msg!("c-needs-name")));
        }
        self.declare(declarator.name.as_ref(), specifiers.class == Some(StorageClass::Typedef));
        Ok(declarator)
    }

    pub(super) fn rest_of_declaration(
        &mut self,
        specifiers: Specifiers,
        mut next: Option<Declarator>,
    ) -> Result<Declaration> {
        let mut items = Vec::new();
        while let Some(declarator) = next {
            if declarator.parameters().is_some() && self.text(0) == "{" {
                return Err(declarator.span.error(msg!("c-nested-function")));
            }
            if self.text(0) == ":" {
                return Err(unsupported(self.here(), msg!("feature-bit-field")));
            }
            let given = self.eat("=").then(|| self.initializer()).transpose()?;
            let given = if given.is_none() { self.direct_initializer()? } else { given };
            items.push((declarator, given));
            next = self.eat(",").then(|| self.named_declarator(&specifiers)).transpose()?;
        }
        self.expect(";")?;
        Ok(Declaration { span: self.since(specifiers.span), specifiers, items })
    }

    pub(super) fn type_name(&mut self) -> Result<TypeName> {
        Ok(TypeName {
            specifiers: self.specifiers()?,
            declarator: self.declarator()?,
            default: None,
        })
    }

    pub(super) fn specifiers(&mut self) -> Result<Specifiers> {
        let start = self.here();
        let (mut class, mut constant, mut base, mut words) = (None, false, None, Vec::new());
        loop {
            let untyped = base.is_none() && words.is_empty();
            match self.text(0) {
                // The next declaration, after a struct that lacks its `;`.
                "const" if base.is_some() && self.starts_type(1) => break,
                "const" => constant = true,
                "typedef" | "static" | "extern" if base.is_some() && self.starts_type(1) => break,
                "typedef" => class = Some(StorageClass::Typedef),
                "static" => class = Some(StorageClass::Static),
                "extern" => class = Some(StorageClass::Extern),
                _ if untyped && self.starts_cpp_base(0) => {
                    base = Some(self.cpp_base()?);
                    continue;
                }
                "friend" | "mutable" if self.is_cpp() => {}
                text if IDLE_WORDS.contains(&text) => {}
                text if base.is_none() && self.is_basic_word(text) => words.push(text.to_owned()),
                text if untyped
                    && (matches!(text, "struct" | "union" | "enum" | "typeof")
                        || self.is_type_name(text)) =>
                {
                    base = Some(self.named_base()?);
                    continue;
                }
                // `static x;` and `const N = 3;` are of type `int`.
                _ if self.here() != start && matches!(self.text(1), "=" | ";" | "," | "(") => break,
                _ if untyped && self.is_name(0) => return Err(self.unknown_type()),
                _ if untyped => return Err(self.unexpected()),
                _ => break,
            }
            self.at += 1;
        }
        let span = self.since(start);
        let base = base.map_or_else(|| basic_type(&words, span), Ok)?;
        Ok(Specifiers { class, constant, explicit: false, base, span })
    }

    fn named_base(&mut self) -> Result<Base> {
        if self.eat("typeof") {
            self.expect("(")?;
            let (start, is_type) = (self.here(), self.starts_type(0));
            let kind = self.nested(|parser| {
                if !is_type {
                    return Ok(parser.expression()?.kind);
                }
                let nothing = Initializer::List(Vec::new(), start);
                Ok(ExprKind::Compound(parser.type_name()?.into(), nothing.into()))
            })?;
            self.expect(")")?;
            return Ok(Base::TypeOf(Expr { kind, span: self.since(start) }.into()));
        }
        let Some(keyword) = ["struct", "union", "enum"].into_iter().find(|word| self.eat(word))
        else {
            return self.name().map(Base::Named);
        };
        let tag = if self.text(0) == "{" { None } else { Some(self.name()?) };
        self.tags.extend(tag.as_ref().map(|tag| (tag.text.clone(), keyword)));
        let defined = self.eat("{");
        Ok(if keyword == "enum" {
            Base::Enum(tag, defined.then(|| self.list("}", Self::enumerator)).transpose()?)
        } else {
            let members = defined.then(|| self.nested(Self::members)).transpose()?;
            Base::Struct { is_union: keyword == "union", tag, members }
        })
    }

    fn members(&mut self) -> Result<Vec<Declaration>> {
        let mut members = Vec::new();
        while !self.eat("}") {
            if !self.eat(";") {
                // A member's name hides no type.
                members.push(self.scoped(Self::declaration)?);
            }
        }
        Ok(members)
    }

    pub(super) fn enumerator(&mut self) -> Result<(Name, Option<Expr>)> {
        let name = self.name()?;
        self.declare(Some(&name), false);
        Ok((name, self.eat("=").then(|| self.conditional()).transpose()?))
    }

    /// The `*`s before a name, and in C++ a `&`.
    pub(super) fn pointers(&mut self) -> Result<Vec<Derivation>> {
        let mut derivations = Vec::new();
        while self.eat("*") {
            let mut constant = false;
            while self.text(0) == "const" || IDLE_WORDS.contains(&self.text(0)) {
                constant |= self.text(0) == "const";
                self.at += 1;
            }
            derivations.push(Derivation::Pointer { constant });
        }
        match self.text(0) {
            "&" if !self.is_cpp() => {
                Err(self.here().error(msg!("c-reference", name = self.text(1))))
            }
            "&&" => Err(self.unexpected()),
            _ => {
                derivations.extend(self.eat("&").then_some(Derivation::Reference));
                Ok(derivations)
            }
        }
    }

    pub(super) fn declarator(&mut self) -> Result<Declarator> {
        let start = self.here();
        let mut derivations = self.pointers()?;
        let is_nested = self.text(0) == "(" && self.text(1) != ")" && !self.starts_type(1);
        let ((name, owner), inner) = if is_nested {
            self.at += 1;
            let inner = self.nested(Self::declarator)?;
            self.expect(")")?;
            ((inner.name, inner.owner), inner.derivations)
        } else {
            (self.declared_name()?, Vec::new())
        };
        let mut suffixes = Vec::new();
        while let Some(suffix) = self.suffix()? {
            suffixes.push(suffix);
        }
        derivations.extend(suffixes.into_iter().rev().chain(inner));
        Ok(Declarator { name, owner, derivations, span: self.since(start) })
    }

    fn suffix(&mut self) -> Result<Option<Derivation>> {
        if self.eat("[") {
            while ["static", "const", "volatile", "restrict"].iter().any(|word| self.eat(word)) {}
            self.at += usize::from(self.text(0) == "*" && self.text(1) == "]");
            let length =
                (self.text(0) != "]").then(|| self.nested(Self::assignment)).transpose()?;
            self.expect("]")?;
            return Ok(Some(Derivation::Array(length)));
        }
        (!self.opens_arguments() && self.eat("(")).then(|| self.parameters()).transpose()
    }

    pub(super) fn initializer(&mut self) -> Result<Initializer> {
        let start = self.here();
        if !self.eat("{") {
            return self.assignment().map(Initializer::Single);
        }
        let items = self.list("}", |parser| Ok((parser.designators()?, parser.initializer()?)))?;
        Ok(Initializer::List(items, self.since(start)))
    }

    fn designators(&mut self) -> Result<Vec<Designator>> {
        let mut designators = Vec::new();
        loop {
            if self.eat(".") {
                designators.push(Designator::Member(self.name()?));
            } else if !self.is_cpp() && self.eat("[") {
                designators.push(Designator::Index(self.conditional()?));
                if self.text(0) == "..." {
                    return Err(unsupported(self.here(), msg!("feature-index-range")));
                }
                self.expect("]")?;
            } else if designators.is_empty() {
                return Ok(designators);
            } else {
                return self.expect("=").map(|()| designators);
            }
        }
    }
}

fn basic_type(words: &[String], span: Span) -> Result<Base> {
    let mut sized: Vec<&str> =
        words.iter().map(String::as_str).filter(|w| !w.ends_with("signed")).collect();
    sized.sort_unstable();
    let (signed, unsigned) = match (&sized[..], words.len() - sized.len()) {
        (["void"], 0) => return Ok(Base::Basic(Kind::Void.into())),
        (["float"], 0) => return Ok(Base::Basic(Float::F32.into())),
        (["double"], 0) => return Ok(Base::Basic(Float::F64.into())),
        (["double", "long"], 0) => return Err(unsupported(span, msg!("feature-long-double"))),
        (["_Bool" | "bool"], 0) => (Int::Bool, Int::Bool),
        (["char"], 0 | 1) => (Int::I8, Int::U8),
        (["short"] | ["int", "short"], 0 | 1) => (Int::I16, Int::U16),
        ([] | ["int"], 0 | 1) => (Int::I32, Int::U32),
        (["long"] | ["long", "long"] | ["int", "long"] | ["int", "long", "long"], 0 | 1) => {
            (Int::I64, Int::U64)
        }
        _ => return Err(span.error(msg!("c-bad-type", text = words.join(" ")))),
    };
    let is_unsigned = words.iter().any(|word| word == "unsigned");
    Ok(Base::Basic(Type::from(if is_unsigned { unsigned } else { signed })))
}

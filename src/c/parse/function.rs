//! What stands outside any function, and the headings of functions, old and new.

use super::Parser;
use crate::c::syntax::*;
use crate::c::{Int, Result, Span};
use crate::text::msg;

const MAX_OLD_PARAMETERS: usize = 32;

impl Parser {
    pub(super) fn item(&mut self) -> Result<Item> {
        if self.text(0) == "{" && self.tokens[..self.at].last().is_some_and(|last| last.is(";")) {
            return Err(self.previous().error(msg!("c-body-after-semicolon")));
        }
        if let Some(test) = self.static_assertion()? {
            return Ok(Item::Assert(test));
        }
        // Old textbooks leave out the `int` of a function, or of a variable.
        let is_untyped = self.is_name(0) && !self.is_type_name(self.text(0));
        let specifiers =
            if is_untyped && (self.starts_heading() || self.text(1) == "=" && !self.is_cpp()) {
                implicit_int(self.here())
            } else {
                self.specifiers()?
            };
        let mut first = self.first_declarator(&specifiers)?;
        if let Some(Derivation::Function { parameters, .. }) =
            first.as_mut().and_then(|first| first.derivations.last_mut())
        {
            self.old_parameters(parameters)?;
        }
        self.rest_of_item(specifiers, first)
    }

    pub(super) fn rest_of_item(
        &mut self,
        specifiers: Specifiers,
        first: Option<Declarator>,
    ) -> Result<Item> {
        self.default_as_empty_body();
        let has_body = self.text(0) == "{" || self.text(0) == ":" && self.is_cpp();
        let declarator = match first {
            Some(declarator) if has_body && declarator.parameters().is_some() => declarator,
            _ => return self.rest_of_declaration(specifiers, first).map(Item::Declaration),
        };
        let outer = std::mem::replace(&mut self.cpp.in_body, true);
        let (initializers, body) = self.scoped(|parser| {
            for parameter in declarator.parameters().unwrap_or_default() {
                parser.declare(parameter.declarator.name.as_ref(), false);
            }
            Ok((parser.member_initializers()?, parser.block()?))
        })?;
        self.cpp.in_body = outer;
        let span = self.since(specifiers.span);
        let header = TypeName { specifiers, declarator, default: None };
        Ok(Item::Function(FunctionDefinition { header, initializers, body, span }.into()))
    }

    /// Whether the next name is a function's that is being declared, and not one that is called.
    fn starts_heading(&self) -> bool {
        let is_bare = self.is_name(2) && self.is_undeclared(2) && matches!(self.text(3), "," | ")");
        self.text(1) == "(" && (self.text(2) == ")" || self.starts_type(2) || is_bare)
    }

    /// The declarations between the heading and the body of `f(a, b) int a; char *b; {`.
    fn old_parameters(&mut self, parameters: &mut [TypeName]) -> Result<()> {
        let is_untyped = |it: &TypeName| {
            it.declarator.name.as_ref().is_some_and(|name| name.span == it.specifiers.span)
        };
        while parameters.iter().any(is_untyped) && self.starts_type(0) {
            let start = self.at;
            let mut after_comma = None;
            loop {
                // Each parameter owns its type, so the specifiers are read again for each.
                self.at = start;
                let specifiers = self.specifiers()?;
                self.at = after_comma.unwrap_or(self.at);
                let declarator = self.declarator()?;
                let text = |it: &Declarator| it.name.as_ref().map(|name| name.text.clone());
                let is_it = |it: &&mut TypeName| text(&it.declarator) == text(&declarator);
                let parameter = parameters.iter_mut().take(MAX_OLD_PARAMETERS).find(is_it);
                let parameter = parameter.filter(|it| is_untyped(it));
                *parameter.ok_or_else(|| self.unexpected())? =
                    TypeName { specifiers, declarator, default: None };
                if !self.eat(",") {
                    break;
                }
                after_comma = Some(self.at);
            }
            self.expect(";")?;
        }
        Ok(())
    }

    /// After the `(`.
    pub(super) fn parameters(&mut self) -> Result<Derivation> {
        let is_unspecified = self.text(0) == ")" && !self.is_cpp();
        if self.text(0) == "void" && self.text(1) == ")" {
            self.at += 1;
        }
        let listed = self.list(")", Self::parameter)?;
        let variadic = is_unspecified || listed.iter().any(Option::is_none);
        let parameters = listed.into_iter().flatten().collect();
        Ok(Derivation::Function { parameters, variadic, constant: self.function_qualifiers()? })
    }

    /// None for `...`.
    fn parameter(&mut self) -> Result<Option<TypeName>> {
        let is_bare = self.is_name(0) && !self.starts_type(0) && matches!(self.text(1), "," | ")");
        let specifiers = match self.eat("...") {
            true => return Ok(None),
            false if is_bare && !self.is_cpp() => implicit_int(self.here()),
            false => self.specifiers()?,
        };
        let declarator = self.declarator()?;
        let default = (self.is_cpp() && self.eat("=")).then(|| self.assignment()).transpose()?;
        Ok(Some(TypeName { specifiers, declarator, default: default.map(Into::into) }))
    }
}

fn implicit_int(span: Span) -> Specifiers {
    Specifiers::of(Int::I32.into(), span)
}

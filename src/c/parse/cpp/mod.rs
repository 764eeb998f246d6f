//! What C++ adds to the grammar. The rest of the parser asks here first, where C++ could differ.
//!
//! A look ahead settles what a name is, so there is still no backtracking.

mod class;
mod expression;
mod path;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::Parser;
use crate::c::lex::Token;
use crate::c::syntax::cpp::*;
use crate::c::syntax::*;
use crate::c::{BinaryOp, CompileError, Dialect, Result, Span, unsupported};
use crate::text::msg;

/// The names that the grammar depends on, wherever they were declared.
#[derive(Default)]
pub struct Known {
    namespaces: HashSet<Arc<str>>,
    /// After a `::`, a name is taken for a type's if any type has it.
    pub types: HashSet<Arc<str>>,
    class_templates: HashSet<Arc<str>>,
    function_templates: HashSet<Arc<str>>,
    /// Each enum's tag, and whether it is an `enum class`.
    enums: HashMap<Arc<str>, bool>,
    /// The scope of each class, for members that are defined outside it.
    classes: HashMap<Arc<str>, HashMap<Arc<str>, bool>>,
    /// The first `virtual` of each class. It changes nothing unless another class derives from that.
    virtuals: HashMap<Arc<str>, Span>,
    open_namespaces: usize,
    in_template: bool,
    pub in_body: bool,
}

impl Parser {
    pub(super) fn is_cpp(&self) -> bool {
        self.dialect == Dialect::Cpp
    }

    /// Why C++ that starts here cannot run, if it is one of the things that we lack.
    pub(super) fn lacking(&self) -> Option<CompileError> {
        let feature = match self.text(0) {
            "try" | "catch" | "throw" => msg!("feature-exceptions"),
            "virtual" | "dynamic_cast" => msg!("feature-virtual"),
            "[" if matches!(self.text(1), "]" | "&" | "=") || self.text(3) == "(" => {
                msg!("feature-lambda")
            }
            "&&" if !self.cpp.in_body
                || self.tokens[..self.at].last().is_some_and(Token::is_word) =>
            {
                msg!("feature-rvalue-reference")
            }
            _ => return None,
        };
        self.is_cpp().then(|| unsupported(self.here(), feature))
    }

    /// Passes what declares nothing here: `using`, and the two ends of a namespace or `extern "C"`.
    pub(super) fn pass_framing(&mut self) -> Result<bool> {
        match [0, 1, 2].map(|ahead| self.text(ahead)) {
            _ if !self.is_cpp() => return Ok(false),
            ["using", _, next] if next != "=" => {
                while !matches!(self.text(0), ";" | "")
                    && (self.is_word_on_line(0) || matches!(self.text(0), "using" | "::"))
                {
                    self.at += 1;
                }
                self.expect(";")?;
            }
            _ if self.cpp.in_body => return Ok(false),
            ["namespace", ..] => {
                self.at += 1;
                let name = self.optional_name();
                self.cpp.namespaces.extend(name.map(|name| name.text));
                self.expect("{")?;
                self.cpp.open_namespaces += 1;
            }
            ["extern", language, _] if language.starts_with('"') => {
                self.at += 2;
                self.cpp.open_namespaces += usize::from(self.eat("{"));
            }
            ["}", ..] if self.cpp.open_namespaces > 0 => {
                self.at += 1;
                self.cpp.open_namespaces -= 1;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// A declaration or a definition, outside any function or in the class `tag`.
    pub(super) fn cpp_item(&mut self, tag: Option<&str>) -> Result<Item> {
        if self.text(0) == "template" {
            return self.nested(|parser| parser.template(tag));
        }
        if self.text(0) == "using" {
            return self.alias().map(Item::Declaration);
        }
        // A member that is defined outside its class opens that scope.
        let depth = self.scopes.len();
        let item = match self.special_heading(tag)? {
            Some((specifiers, declarator)) => self.rest_of_item(specifiers, Some(declarator)),
            None => self.item(),
        };
        self.scopes.truncate(depth);
        item
    }

    /// `using Name = type;`
    fn alias(&mut self) -> Result<Declaration> {
        let start = self.here();
        self.at += 1;
        let name = self.name()?;
        self.expect("=")?;
        let TypeName { mut specifiers, mut declarator, .. } = self.type_name()?;
        self.expect(";")?;
        self.declare(Some(&name), true);
        (specifiers.class, declarator.name) = (Some(StorageClass::Typedef), Some(name));
        Ok(Declaration { specifiers, items: vec![(declarator, None)], span: self.since(start) })
    }

    fn template(&mut self, tag: Option<&str>) -> Result<Item> {
        let start = self.here();
        self.at += 1;
        if self.text(0) != "<" || self.text(1) == ">" {
            return Err(unsupported(start, msg!("feature-specialization")));
        }
        let outer = std::mem::replace(&mut self.cpp.in_template, true);
        let template = self.scoped(|parser| {
            let parameters = parser.angled(Self::template_parameter)?;
            if parser.text(0) == "using" {
                return Err(unsupported(start, msg!("feature-alias-template")));
            }
            if matches!(parser.text(0), "class" | "struct") {
                let name = parser.after_attribute(1);
                match parser.text(name + 1) {
                    "{" | ":" | ";" => {
                        parser.cpp.class_templates.insert(parser.text(name).into());
                        parser.scopes[0].remove(&*parser.tokens[parser.at + name].text);
                    }
                    "<" if parser
                        .angles_end(name + 1)
                        .is_some_and(|end| parser.text(end) == "{") =>
                    {
                        return Err(unsupported(start, msg!("feature-specialization")));
                    }
                    _ => {}
                }
            }
            let item = parser.cpp_item(tag)?;
            Ok(Template { parameters, item, span: parser.since(start) })
        });
        self.cpp.in_template = outer;
        Ok(Item::Template(template?.into()))
    }

    fn template_parameter(&mut self) -> Result<TemplateParameter> {
        let is_type = self.eat("class") || self.eat("typename");
        if self.text(0) == "..." {
            return Err(unsupported(self.here(), msg!("feature-keyword", name = "typename...")));
        }
        let name = if is_type { self.optional_name() } else { self.type_name()?.declarator.name };
        self.declare(name.as_ref(), is_type);
        Ok(TemplateParameter {
            name,
            default: self.eat("=").then(|| self.template_argument()).transpose()?,
        })
    }

    /// A statement that only C++ has.
    pub(super) fn cpp_statement(&mut self) -> Result<Option<StmtKind>> {
        Ok(if self.pass_framing()? {
            Some(StmtKind::Block(Vec::new()))
        } else if self.is_cpp() && self.text(0) == "using" {
            Some(StmtKind::Declaration(self.alias()?))
        } else {
            None
        })
    }

    /// After `for (`: a range `for`, as the plain loop that it stands for.
    pub(super) fn range_for(&mut self, start: Span) -> Result<Option<StmtKind>> {
        let is_mark = |text: &&str| matches!(*text, ";" | ":" | "=" | "(" | "{" | "");
        if !self.is_cpp() || (0..).map(|ahead| self.text(ahead)).find(is_mark) != Some(":") {
            return Ok(None);
        }
        let TypeName { specifiers, declarator, .. } = self.type_name()?;
        self.expect(":")?;
        let range = self.expression()?;
        self.expect(")")?;
        self.declare(declarator.name.as_ref(), false);
        let (header, span) = (self.since(start), specifiers.span.to(range.span));
        let expr = |kind| Expr { kind, span };
        let at = || Box::new(expr(ExprKind::Name(RANGE_AT.into())));
        let end = (Infix::Binary(BinaryOp::NotEqual), expr(ExprKind::Name(RANGE_END.into())));
        let item = Initializer::Single(expr(ExprKind::Unary(UnaryOp::Dereference, at())));
        let item = Declaration { specifiers, items: vec![(declarator, Some(item))], span };
        let body = vec![Stmt { kind: StmtKind::Declaration(item), span }, self.body()?];
        Ok(Some(StmtKind::Loop {
            header,
            setup: Some(Stmt { kind: StmtKind::Range(range), span }.into()),
            test: Some(expr(ExprKind::Chain(at(), vec![end]))),
            advance: Some(expr(ExprKind::Bump { op: BinaryOp::Add, postfix: false, target: at() })),
            body: Stmt { kind: StmtKind::Block(body), span: self.since(span) }.into(),
        }))
    }

    /// `(a, b)` or `{a, b}` after a name or a type, if either is there.
    pub(super) fn direct_initializer(&mut self) -> Result<Option<Initializer>> {
        let start = self.here();
        match self.text(0) {
            "{" if self.is_cpp() => self.initializer().map(Some),
            "(" if self.is_cpp() => {
                self.at += 1;
                let arguments = self.list(")", Self::assignment)?;
                Ok(Some(Initializer::Arguments(arguments, self.since(start))))
            }
            _ => Ok(None),
        }
    }

    /// Whether the `(` after a declared name opens a constructor's arguments, and not parameters.
    pub(super) fn opens_arguments(&self) -> bool {
        let is_unknown_type = self.is_undeclared(1) && (self.is_name(2) || !self.cpp.in_body);
        let opens_parameters = matches!(self.text(1), ")" | "...")
            || self.starts_type(1)
            || is_unknown_type && self.text(2) != "::";
        self.is_cpp() && !opens_parameters
    }

    /// What may follow a function's parameters. Says whether `const` is among it.
    pub(super) fn function_qualifiers(&mut self) -> Result<bool> {
        let constant = self.is_cpp() && !self.starts_type(1) && self.eat("const");
        while self.is_cpp() && ["noexcept", "override", "final"].iter().any(|word| self.eat(word)) {
        }
        if self.is_cpp() && self.text(0) == "->" {
            return Err(unsupported(self.here(), msg!("feature-auto-result")));
        }
        Ok(constant)
    }
}

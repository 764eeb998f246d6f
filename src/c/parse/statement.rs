//! Statements.

use super::Parser;
use crate::c::syntax::{Expr, Stmt, StmtKind};
use crate::c::{Result, unsupported};
use crate::text::msg;

impl Parser {
    /// From `{` to `}`.
    pub(super) fn block(&mut self) -> Result<Vec<Stmt>> {
        let open = self.here();
        self.expect("{")?;
        self.scoped(|parser| {
            let mut statements = Vec::new();
            while !parser.eat("}") {
                if parser.peek().is_none() {
                    return Err(open.error(msg!("c-open-brace")));
                }
                statements.push(parser.statement()?);
            }
            Ok(statements)
        })
    }

    fn statement(&mut self) -> Result<Stmt> {
        let start = self.here();
        let kind = if self.text(0) == "{" {
            StmtKind::Block(self.nested(Self::block)?)
        } else if self.eat("if") {
            self.branches()?
        } else if self.eat("while") {
            let test = Some(self.parenthesized()?);
            let header = self.since(start);
            StmtKind::Loop { header, setup: None, test, advance: None, body: self.body()?.into() }
        } else if self.text(0) == "for" {
            self.scoped(Self::for_loop)?
        } else if self.eat("switch") {
            StmtKind::Switch(self.parenthesized()?, self.body()?.into())
        } else if self.eat("case") {
            let ends =
                (self.conditional()?, self.eat("...").then(|| self.conditional()).transpose()?);
            self.expect(":")?;
            StmtKind::Case(Some(ends))
        } else if self.eat("default") {
            self.expect(":")?;
            StmtKind::Case(None)
        } else if let Some(kind) = self.cpp_statement()? {
            kind
        } else if self.starts_label() {
            let name = self.name()?;
            self.expect(":")?;
            StmtKind::Label(name)
        } else if let Some(test) = self.static_assertion()? {
            StmtKind::Assert(test)
        } else if self.starts_type(0) || self.starts_unknown_type() {
            StmtKind::Declaration(self.declaration()?)
        } else {
            let kind = self.terminated()?;
            self.expect(";")?;
            kind
        };
        Ok(Stmt { kind, span: self.since(start) })
    }

    fn starts_label(&self) -> bool {
        matches!(self.text(0), "case" | "default") || self.is_name(0) && self.text(1) == ":"
    }

    pub(super) fn static_assertion(&mut self) -> Result<Option<Expr>> {
        if !self.eat("_Static_assert") {
            return Ok(None);
        }
        self.expect("(")?;
        let test = self.list(")", Self::assignment)?.into_iter().next();
        self.expect(";")?;
        test.ok_or_else(|| self.unexpected()).map(Some)
    }

    /// `Node n` or `Node *p`, where `Node` is no type.
    fn starts_unknown_type(&self) -> bool {
        let same_line = self.tokens.get(self.at + 1).is_some_and(|next| !next.starts_line);
        let has_angles = self.is_cpp() && self.text(1) == "<";
        (self.is_name(1) && same_line || self.text(1) == "*" || has_angles) && self.is_undeclared(0)
    }

    /// A statement that ends in a semicolon, up to that.
    fn terminated(&mut self) -> Result<StmtKind> {
        Ok(if self.eat("break") {
            StmtKind::Break
        } else if self.eat("continue") {
            StmtKind::Continue
        } else if self.eat("goto") {
            StmtKind::Goto(self.name()?)
        } else if self.eat("return") {
            StmtKind::Return(if self.text(0) == "}" { None } else { self.expression_before(";")? })
        } else if self.eat("do") {
            let body = self.body()?.into();
            self.expect("while")?;
            StmtKind::DoWhile(body, self.parenthesized()?)
        } else {
            self.expression_before(";")?.map_or(StmtKind::Block(Vec::new()), StmtKind::Expr)
        })
    }

    /// What an `if` or a loop governs. With braces or without, it is one level of nesting.
    pub(super) fn body(&mut self) -> Result<Stmt> {
        let (start, mut labelled) = (self.here(), Vec::new());
        while self.starts_label() {
            labelled.push(self.statement()?);
        }
        // C++ allows a declaration here, in a block of its own.
        let declares = self.starts_type(0);
        if declares && !self.is_cpp() {
            return Err(self.unexpected());
        }
        let body =
            if self.text(0) == "{" { self.statement() } else { self.nested(Self::statement) };
        if labelled.is_empty() && !declares {
            return body;
        }
        labelled.push(body?);
        Ok(Stmt { kind: StmtKind::Block(labelled), span: self.since(start) })
    }

    fn branches(&mut self) -> Result<StmtKind> {
        let mut branches = Vec::new();
        loop {
            branches.push((self.parenthesized()?, self.body()?));
            if !self.eat("else") {
                return Ok(StmtKind::If(branches, None));
            }
            if !self.eat("if") {
                return Ok(StmtKind::If(branches, Some(self.body()?.into())));
            }
        }
    }

    fn for_loop(&mut self) -> Result<StmtKind> {
        let start = self.here();
        self.at += 1;
        self.expect("(")?;
        if let Some(range_for) = self.range_for(start)? {
            return Ok(range_for);
        }
        let setup_start = self.here();
        let setup = if self.starts_type(0) {
            Some(StmtKind::Declaration(self.declaration()?))
        } else {
            self.clause(";")?.map(StmtKind::Expr)
        };
        let setup = setup.map(|kind| Stmt { kind, span: self.since(setup_start) }.into());
        let (test, advance) = (self.clause(";")?, self.clause(")")?);
        let header = self.since(start);
        Ok(StmtKind::Loop { header, setup, test, advance, body: self.body()?.into() })
    }

    fn clause(&mut self, end: &str) -> Result<Option<Expr>> {
        let expr = self.expression_before(end)?;
        self.expect(end)?;
        Ok(expr)
    }

    fn expression_before(&mut self, end: &str) -> Result<Option<Expr>> {
        (self.text(0) != end).then(|| self.expression()).transpose()
    }

    pub(super) fn parenthesized(&mut self) -> Result<Expr> {
        self.expect("(")?;
        if self.is_cpp() && self.starts_type(0) {
            return Err(unsupported(self.here(), msg!("feature-declaring-test")));
        }
        let expr = self.expression()?;
        self.expect(")")?;
        Ok(expr)
    }
}

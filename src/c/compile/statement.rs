//! Statements, and where their steps end.

use std::collections::BTreeMap;
use std::mem::take;

use super::jump::{Alive, Departure};
use super::value::Value;
use super::*;
use crate::c::syntax::{Declaration, Stmt, StmtKind};

/// An open loop or `switch`, with the jumps that leave it.
#[derive(Default)]
pub struct Exits {
    breaks: Vec<i32>,
    continues: Vec<i32>,
    switch: Option<Switch>,
    outside: Alive,
}

struct Switch {
    int: Int,
    /// Where each case starts. `default` has no value.
    cases: BTreeMap<Option<i64>, i32>,
}

impl Compiler {
    pub(super) fn statement(&mut self, statement: &Stmt) -> Result<()> {
        let span = statement.span;
        match &statement.kind {
            StmtKind::Expr(expr) => {
                let code = self.effect(expr)?;
                self.step(code, SiteKind::Statement, span)?;
            }
            StmtKind::Declaration(declaration) => self.local_declaration(declaration)?,
            StmtKind::Block(statements) => {
                self.block(span, |this| {
                    statements.iter().try_for_each(|inner| this.statement(inner))
                })?;
            }
            StmtKind::If(branches, otherwise) => self.branches(branches, otherwise.as_deref())?,
            StmtKind::Loop { header, setup, test, advance, body } => self.block(span, |this| {
                this.looping(*header, setup.as_deref(), test.as_ref(), advance.as_ref(), body)
            })?,
            StmtKind::DoWhile(body, test) => {
                let top = self.body.code.length();
                let exits = self.governed(body, None)?;
                self.body.land(exits.continues);
                self.repeat_while(Some(test), test.span, top)?;
                self.body.land(exits.breaks);
            }
            StmtKind::Switch(value, body) => self.switch(value, body)?,
            StmtKind::Case(value) => self.case(value.as_ref(), span)?,
            StmtKind::Label(_) | StmtKind::Goto(_) | StmtKind::Return(_)
                if self.body.in_expression =>
            {
                return Err(unsupported(span, msg!("feature-jump-in-expression")));
            }
            StmtKind::Label(name) => self.label(name)?,
            StmtKind::Goto(name) => {
                self.step(Code::default(), SiteKind::Statement, span)?;
                if self.body.hidden {
                    self.body.code.push(Op::Charge(1), span);
                }
                self.goto(name);
            }
            StmtKind::Assert(test) => self.assert(test)?,
            // Only ever a loop's set-up.
            StmtKind::Range(_) => {}
            StmtKind::Break | StmtKind::Continue => {
                self.step(Code::default(), SiteKind::Statement, span)?;
                self.leave(statement)?;
            }
            StmtKind::Return(value) => self.returning(value.as_ref(), span)?,
        }
        Ok(())
    }

    fn local_declaration(&mut self, declaration: &Declaration) -> Result<()> {
        let code = self.declaration(declaration)?;
        if code.0.iter().all(|part| matches!(part.op, Op::Unset(..))) {
            self.body.emit(code, declaration.span);
        } else {
            self.step(code, SiteKind::Statement, declaration.span)?;
        }
        Ok(())
    }

    fn branches(&mut self, branches: &[(Expr, Stmt)], otherwise: Option<&Stmt>) -> Result<()> {
        let mut exits = Vec::new();
        for (index, (test, body)) in branches.iter().enumerate() {
            let code = self.condition(test)?.code;
            self.step(code, SiteKind::Test, test.span)?;
            let skip = self.body.jump(Op::JumpUnless(0), test.span);
            let source = &self.program.source;
            let one_line = source.line_of(test.span) == source.line_of(body.span);
            match body.kind {
                // `if (seen) continue;` reads as one step.
                StmtKind::Break | StmtKind::Continue if one_line => self.leave(body)?,
                _ => self.statement(body)?,
            }
            if otherwise.is_some() || index + 1 < branches.len() {
                exits.push(self.body.jump(Op::Jump(0), body.span));
            }
            self.body.land([skip]);
        }
        otherwise.map_or(Ok(()), |body| self.statement(body))?;
        self.body.land(exits);
        Ok(())
    }

    /// The set-up and the advance each belong to the step of the test that follows them.
    fn looping(
        &mut self,
        header: Span,
        setup: Option<&Stmt>,
        test: Option<&Expr>,
        advance: Option<&Expr>,
        body: &Stmt,
    ) -> Result<()> {
        let code = match setup.map(|setup| &setup.kind) {
            Some(StmtKind::Declaration(declaration)) => self.declaration(declaration)?,
            Some(StmtKind::Expr(expr)) => self.effect(expr)?,
            Some(StmtKind::Range(range)) => self.range(range)?,
            _ => Code::default(),
        };
        let code = self.completed(code, header)?;
        self.body.emit(code, header);
        let first_test = self.body.jump(Op::Jump(0), header);
        let exits = self.governed(body, None)?;
        self.body.land(exits.continues);
        let code = advance.map(|advance| self.effect(advance)).transpose()?;
        let code = self.completed(code.unwrap_or_default(), header)?;
        self.body.emit(code, header);
        self.body.land([first_test]);
        self.repeat_while(test, header, first_test + 1)?;
        self.body.land(exits.breaks);
        Ok(())
    }

    fn repeat_while(&mut self, test: Option<&Expr>, span: Span, top: i32) -> Result<()> {
        let always = || Ok(Value::new(Int::I32, Op::Const(1), span));
        let test = test.map_or_else(always, |test| self.condition(test))?;
        self.step(test.code, SiteKind::Test, span)?;
        let again = self.body.jump(Op::JumpIf(0), span);
        self.body.aim(again, top);
        Ok(())
    }

    fn governed(&mut self, body: &Stmt, switch: Option<Switch>) -> Result<Exits> {
        self.body.exits.push(Exits { switch, outside: self.body.lives.now, ..Exits::default() });
        self.statement(body)?;
        Ok(self.body.exits.pop().unwrap_or_default())
    }

    fn leave(&mut self, statement: &Stmt) -> Result<()> {
        let (span, breaks) = (statement.span, matches!(statement.kind, StmtKind::Break));
        let word = if breaks { "break" } else { "continue" };
        let left = self.body.exits.iter().rposition(|exits| breaks || exits.switch.is_none());
        let left = left.ok_or_else(|| span.error(msg!("c-unexpected", token = word)))?;
        let (from, to) = (self.body.lives.now, self.body.exits[left].outside);
        let code = self.departure(from, to, Departure::Block, span)?;
        self.body.emit(code, span);
        let (jump, exits) = (self.body.jump(Op::Jump(0), span), &mut self.body.exits[left]);
        if breaks { &mut exits.breaks } else { &mut exits.continues }.push(jump);
        Ok(())
    }

    fn switch(&mut self, value: &Expr, body: &Stmt) -> Result<()> {
        let span = value.span;
        let (value, int) = self.integer(value)?;
        self.step(value.code, SiteKind::Statement, span)?;
        let dispatch = self.body.jump(Op::Jump(0), span);
        let mut exits = self.governed(body, Some(Switch { int, cases: BTreeMap::new() }))?;
        exits.breaks.push(self.body.jump(Op::Jump(0), span));
        self.body.land([dispatch]);
        let cases = exits.switch.map(|switch| switch.cases).unwrap_or_default();
        self.body.charge(cases.len(), span);
        for (value, start) in cases.iter().filter_map(|(value, start)| Some(((*value)?, *start))) {
            let jump = self.body.jump(Op::Case(value, 0), span);
            self.body.aim(jump, start);
        }
        self.body.code.push(Op::Pop, span);
        if let Some(&start) = cases.get(&None) {
            let jump = self.body.jump(Op::Jump(0), span);
            self.body.aim(jump, start);
        }
        self.body.land(exits.breaks);
        Ok(())
    }

    fn case(&mut self, ends: Option<&(Expr, Option<Expr>)>, span: Span) -> Result<()> {
        let mut values = vec![None];
        if let Some((low, high)) = ends {
            let low = self.constant(low)?;
            let high = high.as_ref().map_or(Ok(low), |high| self.constant(high))?;
            self.spend(high.saturating_sub(low).clamp(0, MAX_EFFORT as i64) as usize * 10, span)?;
            values = (low..=high).map(Some).collect();
        }
        let start = self.body.code.length();
        let text = self.program.source.excerpt(span);
        let switch = self.body.exits.iter_mut().rev().find_map(|exits| exits.switch.as_mut());
        let switch = switch.ok_or_else(|| span.error(msg!("c-unexpected", token = text)))?;
        for value in values {
            if switch.cases.insert(value.map(|value| switch.int.convert(value)), start).is_some() {
                return Err(span.error(msg!("c-redefined", name = text)));
            }
        }
        Ok(())
    }

    /// gcc's `({ ... })`, which has the value of its last statement and is part of one step.
    pub(super) fn statements(&mut self, statements: &[Stmt], span: Span) -> Result<Value> {
        if self.at_file_scope() || matches!(self.time, Time::Paused | Time::Launch | Time::Startup)
        {
            return Err(span.error(msg!("c-needs-constant")));
        }
        self.spend(span.range().len(), span)?;
        let (last, before) = match statements {
            [before @ .., Stmt { kind: StmtKind::Expr(last), .. }] => (Some(last), before),
            _ => (None, statements),
        };
        let body = &mut self.body;
        let outer =
            (take(&mut body.code), take(&mut body.exits), body.in_expression, body.lives.now);
        body.in_expression = true;
        let value = self.scoped(span, |this| {
            this.at_time(Time::Running, |this| {
                before.iter().try_for_each(|inner| this.statement(inner))?;
                last.map_or(Ok(Value::void(Code::default(), span)), |last| this.rvalue(last))
            })
        });
        let (body, mut code) = (&mut self.body, Code::default());
        std::mem::swap(&mut code, &mut body.code);
        (body.code, body.exits, body.in_expression, body.lives.now) = outer;
        Ok(value?.after(code))
    }

    fn returning(&mut self, expr: Option<&Expr>, span: Span) -> Result<()> {
        let result = self.body.result.clone();
        let (code, value) = match expr {
            None => (Code::default(), false),
            Some(expr) if result.kind == Kind::Void => (self.effect(expr)?, false),
            Some(expr) if self.is_cpp() => self.cpp_result(expr)?,
            Some(expr) => {
                let value = self.value(expr)?;
                let value = self.converted(value, &result)?;
                (self.operand(value)?, true)
            }
        };
        self.step(code, if value { SiteKind::Return } else { SiteKind::Statement }, span)?;
        self.depart_and_return(value, span)
    }

    pub(super) fn depart_and_return(&mut self, value: bool, span: Span) -> Result<()> {
        let mut code =
            self.departure(self.body.lives.now, Alive::default(), Departure::Return, span)?;
        if self.is_cpp() && &*self.program.function(self.body.id).name == "main" {
            code.append(self.finish(span)?);
        }
        self.body.code.append(code);
        self.body.code.push(Op::Return { value }, span);
        Ok(())
    }
}

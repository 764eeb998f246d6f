//! Expressions.

use super::Parser;
use crate::c::lex::{Piece, Token};
use crate::c::syntax::{Expr, ExprKind, Infix, TypeName, UnaryOp};
use crate::c::{BinaryOp, Dialect, Int, Result, Span, absent, literal, unsupported};
use crate::text::msg;

/// An operator between two operands, and how tightly it binds.
fn infix(text: &str) -> Option<(Infix, u8)> {
    let (op, power) = match text {
        "||" => return Some((Infix::Or, 1)),
        "&&" => return Some((Infix::And, 2)),
        "|" => (BinaryOp::BitOr, 3),
        "^" => (BinaryOp::BitXor, 4),
        "&" => (BinaryOp::BitAnd, 5),
        "==" => (BinaryOp::Equal, 6),
        "!=" => (BinaryOp::NotEqual, 6),
        "<" => (BinaryOp::Less, 7),
        "<=" => (BinaryOp::LessOrEqual, 7),
        ">" => (BinaryOp::Greater, 7),
        ">=" => (BinaryOp::GreaterOrEqual, 7),
        "<<" => (BinaryOp::ShiftLeft, 8),
        ">>" => (BinaryOp::ShiftRight, 8),
        "+" => (BinaryOp::Add, 9),
        "-" => (BinaryOp::Subtract, 9),
        "*" => (BinaryOp::Multiply, 10),
        "/" => (BinaryOp::Divide, 10),
        "%" => (BinaryOp::Remainder, 10),
        _ => return None,
    };
    Some((Infix::Binary(op), power))
}

fn bump(text: &str) -> Option<BinaryOp> {
    match text {
        "++" => Some(BinaryOp::Add),
        "--" => Some(BinaryOp::Subtract),
        _ => None,
    }
}

impl Parser {
    pub(super) fn finish(&self, start: Span, kind: ExprKind) -> Expr {
        Expr { kind, span: self.since(start) }
    }

    fn chain(&self, first: Expr, rest: Vec<(Infix, Expr)>) -> Expr {
        if rest.is_empty() {
            first
        } else {
            self.finish(first.span, ExprKind::Chain(first.into(), rest))
        }
    }

    pub(super) fn expression(&mut self) -> Result<Expr> {
        let first = self.assignment()?;
        let mut rest = Vec::new();
        while self.eat(",") {
            rest.push((Infix::Comma, self.assignment()?));
        }
        Ok(self.chain(first, rest))
    }

    pub(super) fn assignment(&mut self) -> Result<Expr> {
        let target = self.conditional()?;
        let op = match self.text(0).strip_suffix('=').map(|stem| (stem, infix(stem))) {
            Some(("", _)) => None,
            Some((_, Some((Infix::Binary(op), _)))) => Some(op),
            _ => return Ok(target),
        };
        self.at += 1;
        if self.text(0) == "{" && !self.is_cpp() {
            return Err(self.here().error(msg!("c-late-initializer")));
        }
        let value = self.nested(Self::assignment)?;
        Ok(self.finish(target.span, ExprKind::Assign(target.into(), op, value.into())))
    }

    pub(super) fn conditional(&mut self) -> Result<Expr> {
        let test = self.binary(1)?;
        if !self.eat("?") {
            return Ok(test);
        }
        if self.text(0) == ":" {
            return Err(unsupported(self.here(), msg!("feature-keyword", name = "a ?: b")));
        }
        let yes = self.nested(Self::expression)?;
        self.expect(":")?;
        let no = self.nested(if self.is_cpp() { Self::assignment } else { Self::conditional })?;
        Ok(self.finish(test.span, ExprKind::Conditional([test, yes, no].into())))
    }

    pub(super) fn binary(&mut self, least_power: u8) -> Result<Expr> {
        let first = self.unary()?;
        let mut rest = Vec::new();
        while let Some((op, power)) = infix(self.text(0)).filter(|found| found.1 >= least_power) {
            self.at += 1;
            rest.push((op, self.binary(power + 1)?));
        }
        Ok(self.chain(first, rest))
    }

    pub(super) fn unary(&mut self) -> Result<Expr> {
        if let Some(expr) = self.cpp_unary()? {
            return Ok(expr);
        }
        let start = self.here();
        let op = match self.text(0) {
            "+" => UnaryOp::Plus,
            "-" => UnaryOp::Minus,
            "!" => UnaryOp::Not,
            "~" => UnaryOp::Complement,
            "&" => UnaryOp::Address,
            "*" => UnaryOp::Dereference,
            "sizeof" => return self.size_of(),
            "_Alignof" => {
                self.at += 1;
                let kind = ExprKind::AlignOf(self.parenthesized_type()?);
                return Ok(self.finish(start, kind));
            }
            "(" if self.starts_type(1) && !self.is_compound_literal(0) => return self.cast(),
            text => {
                let Some(op) = bump(text) else {
                    return self.postfix();
                };
                let target = self.operand()?;
                return Ok(self.finish(start, ExprKind::Bump { op, postfix: false, target }));
            }
        };
        let operand = self.operand()?;
        Ok(self.finish(start, ExprKind::Unary(op, operand)))
    }

    /// What follows a prefix operator.
    fn operand(&mut self) -> Result<Box<Expr>> {
        self.at += 1;
        self.nested(Self::unary).map(Box::new)
    }

    fn size_of(&mut self) -> Result<Expr> {
        let start = self.here();
        let kind = if self.text(1) == "(" && self.starts_type(2) && !self.is_compound_literal(1) {
            self.at += 1;
            ExprKind::SizeOfType(self.parenthesized_type()?)
        } else {
            ExprKind::SizeOf(self.operand()?)
        };
        Ok(self.finish(start, kind))
    }

    /// Whether a brace follows the parentheses that open `ahead`.
    fn is_compound_literal(&self, ahead: usize) -> bool {
        let mut open = 0;
        let closes = |token: &Token| {
            open += i32::from(token.is("(")) - i32::from(token.is(")"));
            open == 0
        };
        let length = self.tokens[self.at + ahead..].iter().position(closes);
        length.is_some_and(|length| self.text(ahead + length + 1) == "{")
    }

    pub(super) fn parenthesized_type(&mut self) -> Result<Box<TypeName>> {
        self.expect("(")?;
        let name = self.nested(Self::type_name)?;
        self.expect(")")?;
        Ok(name.into())
    }

    fn cast(&mut self) -> Result<Expr> {
        let (start, name) = (self.here(), self.parenthesized_type()?);
        let operand = self.nested(Self::unary)?.into();
        Ok(self.finish(start, ExprKind::Cast(name, operand)))
    }

    fn postfix(&mut self) -> Result<Expr> {
        let outside = std::mem::replace(&mut self.deepest, self.depth);
        let mut expr = self.primary()?;
        let start = expr.span;
        while matches!(self.text(0), "[" | "(" | "." | "->" | "++" | "--") {
            self.reach(self.deepest + 1)?;
            let kind = if self.eat("[") {
                let index = self.nested(Self::expression)?;
                self.expect("]")?;
                ExprKind::Index(expr.into(), index.into())
            } else if self.eat("(") {
                ExprKind::Call(expr.into(), self.list(")", Self::assignment)?)
            } else if self.eat(".") {
                ExprKind::Member(expr.into(), self.member_name()?)
            } else if self.eat("->") {
                let (span, kind) = (expr.span, ExprKind::Unary(UnaryOp::Dereference, expr.into()));
                ExprKind::Member(Expr { kind, span }.into(), self.member_name()?)
            } else {
                let op = if self.text(0) == "++" { BinaryOp::Add } else { BinaryOp::Subtract };
                self.at += 1;
                ExprKind::Bump { op, postfix: true, target: expr.into() }
            };
            expr = self.finish(start, kind);
        }
        self.reach(outside)?;
        Ok(expr)
    }

    /// Names what is wrong where a syntax error would only mislead.
    fn refuse_lookalikes(&mut self) -> Result<()> {
        let is_cast = || {
            let stars = (2..).take_while(|&ahead| self.text(ahead) == "*").count();
            self.text(2 + stars) == ")" && (stars > 0 || self.is_word_on_line(3))
        };
        match [0, 1, 2].map(|ahead| self.text(ahead)) {
            ["new", ..] if self.is_word_on_line(1) => Err(absent::cpp("new", self.here())),
            ["delete", "[", "]"] => Err(absent::cpp("delete", self.here())),
            ["u" | "U" | "u8", quoted, _] if quoted.starts_with(['"', '\'']) => {
                Err(unsupported(self.here(), msg!("feature-wide-text")))
            }
            ["(", ..] if self.is_undeclared(1) && is_cast() => {
                self.at += 1;
                Err(self.unknown_type())
            }
            [name, "(", _] if self.is_name(0) && self.starts_type(2) => {
                Err(match self.is_undeclared(0) {
                    true => absent::name(name, self.dialect, self.here()),
                    false => self.here().error(msg!("c-typed-argument")),
                })
            }
            _ => Ok(()),
        }
    }

    fn primary(&mut self) -> Result<Expr> {
        let start = self.here();
        if let Some(expr) = self.cpp_primary()? {
            return Ok(expr);
        }
        self.refuse_lookalikes()?;
        if self.text(0) == "(" && self.starts_type(1) {
            let kind = ExprKind::Compound(self.parenthesized_type()?, self.initializer()?.into());
            return Ok(self.finish(start, kind));
        }
        if self.eat("(") {
            let kind = match self.text(0) {
                "{" => ExprKind::Statements(self.nested(Self::block)?),
                _ => self.nested(Self::expression)?.kind,
            };
            self.expect(")")?;
            return Ok(self.finish(start, kind));
        }
        let token = self.peek().ok_or_else(|| self.unexpected())?;
        let kind = match token.piece {
            Piece::Number => {
                literal::number(token).map(|(value, ty)| ExprKind::Number(value, ty))?
            }
            Piece::Character if token.is_wide() => ExprKind::WideLetter(literal::letter(token)?),
            Piece::Character => {
                let (value, is_byte) = literal::character(token)?;
                let is_char = is_byte && self.dialect == Dialect::Cpp;
                ExprKind::Number(value, if is_char { Int::I8 } else { Int::I32 }.into())
            }
            Piece::Name => ExprKind::Name(token.text.clone()),
            Piece::String => return self.strings(),
            _ => return Err(self.unexpected()),
        };
        self.at += 1;
        Ok(self.finish(start, kind))
    }

    fn strings(&mut self) -> Result<Expr> {
        let (start, mut tokens) = (self.here(), Vec::new());
        while let Some(token) = self.peek().filter(|token| token.piece == Piece::String) {
            tokens.push(token.clone());
            self.at += 1;
        }
        let kind = if tokens.iter().any(Token::is_wide) {
            let parts: Result<Vec<_>> = tokens.iter().map(literal::letters).collect();
            ExprKind::WideString(parts?.concat())
        } else {
            let parts: Result<Vec<_>> = tokens.iter().map(literal::bytes).collect();
            ExprKind::String(parts?.concat())
        };
        Ok(self.finish(start, kind))
    }
}

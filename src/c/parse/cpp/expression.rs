//! The expressions that C++ adds.

use super::*;
use crate::c::{Int, Kind, Type};

impl Parser {
    /// Whether the type that starts `ahead` makes a value, as in `Node(1)`, and declares nothing.
    pub(in crate::c::parse) fn starts_construction(&self, ahead: usize) -> bool {
        let end = match self.sight_path(ahead) {
            _ if !self.is_cpp() => return false,
            path if path.is_type => path.end,
            _ if self.is_basic_word(self.text(ahead)) => ahead + 1,
            _ => return false,
        };
        // `T (*p)[2]` and `T (f)(int)` do declare.
        let inside = (end + 1..).find(|&at| !matches!(self.text(at), "*" | "&")).unwrap_or(end);
        let close = inside + usize::from(self.is_name(inside));
        let declares = close > end + 1
            && (self.text(close) == ")" && matches!(self.text(close + 1), "(" | "[")
                || inside > end + 1
                    && self.text(close) == "["
                    && self.text(close + 3) == ")"
                    && self.text(close + 4) == "(");
        self.text(end) == "{" || self.text(end) == "(" && !declares
    }

    fn wrapped(&self, start: Span, expr: CppExpr) -> Expr {
        self.finish(start, ExprKind::Cpp(expr.into()))
    }

    /// `new` or `delete`, if one starts here.
    pub(in crate::c::parse) fn cpp_unary(&mut self) -> Result<Option<Expr>> {
        let start = self.here();
        let expr = if self.is_cpp() && self.eat("new") {
            CppExpr::New(self.nested(Self::new_expression)?.into())
        } else if self.is_cpp() && self.eat("delete") {
            let is_array = self.eat("[");
            if is_array {
                self.expect("]")?;
            }
            CppExpr::Delete { is_array, pointer: self.nested(Self::unary)? }
        } else {
            return Ok(None);
        };
        Ok(Some(self.wrapped(start, expr)))
    }

    fn new_expression(&mut self) -> Result<New> {
        let start = self.here();
        let mut place = None;
        if self.text(0) == "(" && !self.starts_type(1) {
            let never_fails = self.text(1) == "nothrow" || self.text(3) == "nothrow";
            place = Some(self.parenthesized()?).filter(|_| !never_fails);
        }
        let mut ty = if self.text(0) == "(" {
            *self.parenthesized_type()?
        } else {
            let (specifiers, derivations) = (self.specifiers()?, self.pointers()?);
            let declarator =
                Declarator { name: None, owner: None, derivations, span: self.since(start) };
            TypeName { specifiers, declarator, default: None }
        };
        let mut lengths = Vec::new();
        while self.eat("[") {
            lengths.push(self.nested(Self::expression)?);
            self.expect("]")?;
        }
        let mut lengths = lengths.into_iter();
        let count = lengths.next();
        ty.declarator
            .derivations
            .extend(lengths.rev().map(|length| Derivation::Array(Some(length))));
        Ok(New { place, ty, count, initializer: self.direct_initializer()? })
    }

    pub(in crate::c::parse) fn cpp_primary(&mut self) -> Result<Option<Expr>> {
        let start = self.here();
        self.lacking().map_or(Ok(()), Err)?;
        let kind = match self.text(0) {
            _ if !self.is_cpp() => return Ok(None),
            "{" => {
                let list = self.initializer()?;
                return Ok(Some(self.wrapped(start, CppExpr::Braces(list))));
            }
            "static_cast" | "const_cast" | "reinterpret_cast" => {
                self.at += 1;
                let ty = self.angled(Self::type_name)?.pop().ok_or_else(|| self.unexpected())?;
                let kind = ExprKind::Cast(ty.into(), self.nested(Self::parenthesized)?.into());
                return Ok(Some(self.finish(start, kind)));
            }
            word @ ("true" | "false") => {
                ExprKind::Number((word == "true").into(), Int::Bool.into())
            }
            "nullptr" => ExprKind::Number(0, Type::from(Kind::Void).pointer()),
            "this" => ExprKind::Name("this".into()),
            word if word == "typename" || self.starts_construction(0) => {
                let specifiers = self.specifiers()?;
                let initializer = self.direct_initializer()?.ok_or_else(|| self.unexpected())?;
                return Ok(Some(self.wrapped(start, CppExpr::Construct(specifiers, initializer))));
            }
            word if word == "operator" || self.sight_path(0).end > 1 => {
                let path = self.path()?;
                return Ok(Some(self.wrapped(start, CppExpr::Path(path))));
            }
            _ => return Ok(None),
        };
        self.at += 1;
        Ok(Some(self.finish(start, kind)))
    }
}

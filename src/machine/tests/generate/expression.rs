//! Integer expressions, with only the parentheses that precedence needs.

use super::Generator;
use super::object::{INT, Integer, LONG, SIZE, Shape, UNSIGNED};

/// Loosest first.
const LEVELS: [&[&str]; 10] = [
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", "<=", ">", ">="],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];
const CONDITIONAL: usize = 0;
const UNARY: usize = LEVELS.len() + 1;

pub struct Expr {
    pub text: String,
    pub ty: Integer,
    /// How tightly it is bound.
    power: usize,
}

impl Expr {
    fn tight(text: String, ty: Integer) -> Self {
        Self { text, ty, power: UNARY }
    }

    fn bound(&self, power: usize) -> String {
        if self.power < power { format!("({})", self.text) } else { self.text.clone() }
    }

    /// The same type, but so small that no sum or product of two overflows.
    pub fn small(self) -> Self {
        if self.ty.bits <= 8 {
            return self;
        }
        Self { text: format!("{} % 30011", self.bound(LEVELS.len())), power: LEVELS.len(), ..self }
    }

    /// A right operand for which `op` is defined, given a left one of type `left`.
    pub fn fit_for(self, op: &str, left: Integer) -> Self {
        let whole = self.bound(UNARY);
        match op {
            "/" | "%" => Self::tight(format!("({whole} & ~1 | 2)"), self.ty),
            "<<" | ">>" => {
                Self::tight(format!("({whole} & {})", left.promoted().bits - 1), self.ty)
            }
            _ if may_overflow(op, left, self.ty) => self.small(),
            _ => self,
        }
    }
}

pub fn may_overflow(op: &str, left: Integer, right: Integer) -> bool {
    matches!(op, "+" | "-" | "*") && left.common(right).signed
}

impl Generator {
    pub(super) fn expression(&mut self, depth: usize) -> Expr {
        self.tree(depth, Self::leaf)
    }

    pub(super) fn constant(&mut self, depth: usize) -> Expr {
        self.tree(depth, |generator, _| generator.literal())
    }

    fn tree(&mut self, depth: usize, leaf: fn(&mut Self, usize) -> Expr) -> Expr {
        if depth == 0 || self.one_in(6) {
            return leaf(self, depth);
        }
        let first = self.tree(depth - 1, leaf);
        match self.below(12) {
            0 => {
                let ty = self.integer();
                Expr::tight(format!("({}){}", ty.name, first.bound(UNARY)), ty)
            }
            1 => {
                let op = self.pick(&["-", "+", "~", "!", "sizeof"]);
                let operand = if op == "-" && first.ty.signed { first.small() } else { first };
                match op {
                    "!" => Expr::tight(format!("!{}", operand.bound(UNARY)), INT),
                    "sizeof" => Expr::tight(format!("sizeof({})", operand.text), SIZE),
                    _ => {
                        Expr::tight(format!("{op} {}", operand.bound(UNARY)), operand.ty.promoted())
                    }
                }
            }
            2 => {
                let (yes, no) = (self.tree(depth - 1, leaf), self.tree(depth - 1, leaf));
                let text = format!("{} ? {} : {}", first.bound(CONDITIONAL + 1), yes.text, no.text);
                Expr { text, ty: yes.ty.common(no.ty), power: CONDITIONAL }
            }
            _ => {
                let second = self.tree(depth - 1, leaf);
                self.binary(first, second)
            }
        }
    }

    fn binary(&mut self, left: Expr, right: Expr) -> Expr {
        let level = self.pick(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8, 9, 9, 9]);
        let op = self.pick(LEVELS[level]);
        let left = if may_overflow(op, left.ty, right.ty) { left.small() } else { left };
        let right = right.fit_for(op, left.ty);
        let ty = match op {
            "||" | "&&" | "==" | "!=" | "<" | "<=" | ">" | ">=" => INT,
            "<<" | ">>" => left.ty.promoted(),
            _ => left.ty.common(right.ty),
        };
        let power = level + 1;
        Expr { text: format!("{} {op} {}", left.bound(power), right.bound(power + 1)), ty, power }
    }

    fn leaf(&mut self, depth: usize) -> Expr {
        if self.one_in(4) {
            return self.literal();
        }
        let (mut text, mut shape) =
            self.call(depth).unwrap_or_else(|| self.place(0, depth, |_, _| false));
        loop {
            match shape {
                Shape::Integer(ty) => return Expr::tight(text, ty),
                _ => (text, shape) = self.part_of(&text, &shape, 0),
            }
        }
    }

    /// Pure functions call none, which keeps a program short to run.
    pub(super) fn call(&mut self, depth: usize) -> Option<(String, Shape)> {
        if depth == 0 || self.is_pure || self.one_in(2) {
            return None;
        }
        let function = self.pick(&self.functions.clone());
        let arguments: Vec<_> =
            function.parameters.iter().map(|shape| self.value_of(shape, depth - 1)).collect();
        Some((format!("{}({})", function.name, arguments.join(", ")), function.result))
    }

    fn literal(&mut self) -> Expr {
        if self.one_in(10) {
            let text = self.pick(&["'a'", r"'\n'", r"'\377'", r"'\x80'", "INT_MIN", "true"]);
            return Expr::tight(text.into(), INT);
        }
        let edge = 1u64 << self.pick(&[7, 8, 15, 16, 31, 32, 63]);
        let choices =
            [self.bits() % 3, self.bits() % 100, self.bits() >> self.below(64), edge, edge - 1];
        let (value, suffix) = (self.pick(&choices), self.pick(&["", "", "", "u", "L", "ULL"]));
        let is_decimal = value <= i64::MAX as u64 && self.one_in(2);
        let digits = match is_decimal {
            true => value.to_string(),
            false if self.one_in(4) => format!("0{value:o}"),
            false => format!("{value:#x}"),
        };
        let (unsigned, long) = (suffix.contains(['u', 'U']), suffix.contains('L'));
        let allowed = |ty: &Integer| {
            u128::from(value) >> (ty.bits - u32::from(ty.signed)) == 0
                && (ty.bits == 64 || !long)
                && if ty.signed { !unsigned } else { unsigned || !is_decimal }
        };
        Expr::tight(
            digits + suffix,
            [INT, UNSIGNED, LONG].into_iter().find(allowed).unwrap_or(SIZE),
        )
    }
}

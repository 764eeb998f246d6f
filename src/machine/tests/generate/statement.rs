//! Statements, which hold all the side effects.

use super::Generator;
use super::expression::may_overflow;
use super::object::{INT, Integer, Shape};

impl Generator {
    /// What these declare stays in scope.
    pub(super) fn statements(&mut self, count: usize, depth: usize) -> String {
        (0..count).map(|_| self.statement(depth)).collect()
    }

    pub(super) fn block(&mut self, depth: usize) -> String {
        let (outer, count) = (self.roots.len(), 1 + self.below(4));
        let body = self.statements(count, depth);
        self.roots.truncate(outer);
        format!("{{\n{body}}}\n")
    }

    fn statement(&mut self, depth: usize) -> String {
        match self.below(if depth == 0 { 16 } else { 22 }) {
            0 => self.variable(false),
            1 => self.pointer(),
            2 if !self.is_pure => self.variable(true),
            3 | 4 if !self.is_pure => self.print(),
            5 | 6 => self.compound_assignment(),
            7 => self.bump(),
            8 if !self.counters.is_empty() => {
                format!("if ({}) {};\n", self.expression(2).text, self.pick(&["break", "continue"]))
            }
            9 if !self.is_pure => self.moving_index(),
            13 => self.reals(),
            14 => self.union(),
            15 if !self.exits.is_empty() => self.leave(),
            2..=4 | 8..=15 => self.assignment(),
            16 => {
                let (test, other) = (self.expression(3).text, self.expression(2).text);
                let [first, second, third] = [(); 3].map(|()| self.block(depth - 1));
                format!("if ({test}) {first}else if ({other}) {second}else {third}")
            }
            17 => self.switch(depth - 1),
            18 => self.jump(depth - 1),
            19 => self.variable_array(depth - 1),
            _ => self.repetition(depth - 1),
        }
    }

    /// At depth 0 the place stays the same, whatever is assigned.
    pub(super) fn writable_scalar(&mut self, depth: usize) -> (String, Integer) {
        match self.place(self.first_writable, depth, |_, _| false) {
            (place, Shape::Integer(ty)) => (place, ty),
            _ => unreachable!("only a scalar stops the descent"),
        }
    }

    fn assignment(&mut self) -> String {
        let stops = |generator: &mut Self, shape: &Shape| {
            matches!(shape, Shape::Struct(_)) && generator.one_in(2)
        };
        let (place, shape) = self.place(self.first_writable, 2, stops);
        format!("{place} = {};\n", self.value_of(&shape, 3))
    }

    fn compound_assignment(&mut self) -> String {
        let op = self.pick(&["+", "-", "*", "/", "%", "<<", ">>", "&", "|", "^"]);
        let (place, ty) = self.writable_scalar(0);
        let value = self.expression(2).fit_for(op, ty);
        let guard = if may_overflow(op, ty, value.ty) {
            format!("{place} %= 30011, ")
        } else {
            String::new()
        };
        guard + &self.shown(&format!("{place} {op}= {}", value.text))
    }

    fn bump(&mut self) -> String {
        let ((place, ty), op) = (self.writable_scalar(0), self.pick(&["++", "--"]));
        let guard = if ty.bits >= 32 && may_overflow("+", ty, INT) {
            format!("{place} /= 2;\n")
        } else {
            String::new()
        };
        let bump = if self.one_in(2) { format!("{op}{place}") } else { format!("{place}{op}") };
        guard + &self.shown(&bump)
    }

    /// The target of a compound assignment is evaluated once.
    fn moving_index(&mut self) -> String {
        let (name, ty, value) = (self.name("t"), self.integer().name, self.expression(2).text);
        format!(
            "{ty} {name}[2] = {{1, 2}};\n{name}[turn++ & 1] ^= {value};\n\
            printf(\"%u %lld %lld\\n\", turn, (long long){name}[0], (long long){name}[1]);\n"
        )
    }

    /// `expr` as a statement, which may print its value.
    pub(super) fn shown(&mut self, expr: &str) -> String {
        if self.is_pure || self.one_in(2) {
            return format!("{expr};\n");
        }
        format!("printf(\"%lld\\n\", (long long)({expr}));\n")
    }

    fn repetition(&mut self, depth: usize) -> String {
        let (counter, rounds) = (self.name("i"), self.below(5));
        self.counters.push(counter.clone());
        let body = self.block(depth);
        self.counters.pop();
        match self.below(3) {
            0 => format!("for (int {counter} = 0; {counter} < {rounds}; {counter}++) {body}"),
            1 => format!("char {counter} = {rounds};\nwhile ({counter}--) {body}"),
            _ => format!("size_t {counter} = 0;\ndo {body}while (++{counter} < {rounds});\n"),
        }
    }

    fn switch(&mut self, depth: usize) -> String {
        let mut labels = vec!["case 0", "case 1", "case 1 + 1", "case -1", "case -2", "default"];
        let mut text = format!("switch (({}) % 3) {{\n", self.expression(2).text);
        for _ in 0..self.below(labels.len()) {
            let label = labels.swap_remove(self.below(labels.len()));
            text += &format!("{label}: {}{}", self.block(depth), self.pick(&["break;\n", ""]));
        }
        text + "}\n"
    }

    fn print(&mut self) -> String {
        let letter = self.pick(&['d', 'i', 'u', 'o', 'x', 'X', 'c', 's']);
        let allowed = match letter {
            'd' | 'i' => "-+ 0",
            'u' => "-0",
            'c' | 's' => "-",
            _ => "-#0",
        };
        let flags: String = allowed.chars().filter(|_| self.one_in(4)).collect();
        let width = self.pick(&["", "", "1", "6", "24", "*"]);
        let precision =
            if letter == 'c' { "" } else { self.pick(&["", "", ".", ".0", ".3", ".22", ".*"]) };
        let mut arguments = String::new();
        for _ in [width, precision].iter().filter(|count| count.ends_with('*')) {
            arguments += &format!("{}, ", self.below(24) as i32 - 12);
        }
        let value = self.expression(4).text;
        let sizes = [
            ("", "int"),
            ("h", "int"),
            ("hh", "int"),
            ("l", "long"),
            ("ll", "long long"),
            ("z", "size_t"),
        ];
        let (length, value) = match (letter, self.pick(&sizes)) {
            ('c', _) => ("", format!("'0' + (int)(({value}) & 63)")),
            ('s', _) => ("", format!("\"a string\" + (({value}) & 7)")),
            (_, (length, ty)) => (length, format!("({ty})({value})")),
        };
        self.shown(&format!(
            "printf(\"[%{flags}{width}{precision}{length}{letter}]%%\\n\", {arguments}{value})"
        ))
    }
}

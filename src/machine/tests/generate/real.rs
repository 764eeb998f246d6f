//! Floating point, kept finite so that no NaN's sign is left to chance.

use super::Generator;

const REALS: [&str; 2] = ["float", "double"];
const LITERALS: [&str; 10] =
    ["0.1", "0.1f", ".5", "3.", "2.5e3", "1e-3f", "1E+2", "1.0f", "29999.999", "1e-7"];

impl Generator {
    /// A block with variables of its own, which are printed and then stored as an integer.
    pub(super) fn reals(&mut self) -> String {
        let (mut names, mut text) = (Vec::new(), "{\n".to_owned());
        for _ in 0..=self.below(3) {
            let (name, ty, value) = (self.name("r"), self.pick(&REALS), self.real(&names, 2));
            let change = match self.pick(&["+=", "-=", "*=", "/=", "++", "--"]) {
                "/=" => format!("{name} /= {}", self.pick(&LITERALS)),
                op @ ("++" | "--") => format!("{name}{op}"),
                op => format!("{name} {op} {}", self.real(&names, 1)),
            };
            let (print, whole) = (self.print_real(&name), self.expression(1).text);
            // A wide integer is rounded once, and not by way of `double`.
            let rounded = self.print_real(&format!("({ty})({whole})"));
            text += &format!(
                "{ty} {name} = {value};\n{change};\n{print}{rounded}\
                if ({name} > 3e4 || {name} < -3e4) {name} = 1e4 / {name};\n"
            );
            names.push(name);
        }
        let (one, other) = (self.pick(&names), self.real(&names, 1));
        let (test, (place, _)) =
            (self.pick(&["<", "<=", "==", "!=", "&&"]), self.writable_scalar(0));
        text + &format!("{place} = (int)({one} * 100) + ({one} {test} {other}) + !{one};\n}}\n")
    }

    fn real(&mut self, names: &[String], depth: usize) -> String {
        if depth == 0 {
            return match self.below(3) {
                0 if !names.is_empty() => self.pick(names),
                1 => format!("({})({})", self.pick(&REALS), self.expression(1).small().text),
                _ => self.pick(&LITERALS).into(),
            };
        }
        let (left, right) = (self.real(names, depth - 1), self.real(names, depth - 1));
        match self.below(8) {
            0 => format!("({left} / ({right} * {right} + 1))"),
            1 => format!("({left} < {right} ? {left} : - {right})"),
            2 => format!("({}){left}", self.pick(&REALS)),
            3 => format!("({left} + ({}))", self.expression(1).small().text),
            _ => format!("({left} {} {right})", self.pick(&["+", "-", "*"])),
        }
    }

    fn print_real(&mut self, value: &str) -> String {
        if self.is_pure {
            return String::new();
        }
        let flags: String = "-+ #0".chars().filter(|_| self.one_in(5)).collect();
        let width = self.pick(&["", "", "3", "14"]);
        let precision = self.pick(&["", "", ".0", ".1", ".3", ".17"]);
        let letter = self.pick(&["f", "f", "lf", "e", "E", "g", "G"]);
        // gcc turns `0.0 - x` into `-x` for a converted integer, which changes the sign of a zero.
        let value = format!("{value} == 0 ? 0 : {value}");
        format!("printf(\"[%{flags}{width}{precision}{letter}] %.17g\\n\", {value}, {value});\n")
    }
}

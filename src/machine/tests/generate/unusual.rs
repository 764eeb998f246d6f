//! Unions, `goto` and variable-length arrays.

use super::Generator;
use super::object::Integer;

/// For [`Generator::variable_array`], with a parameter's length in another.
pub const HELPERS: &str = "unsigned long fold(int rows, int cols, unsigned cells[rows][cols]) {
unsigned long sum = sizeof *cells;
for (int at = 0; at < rows * cols; at++) sum = sum * 31 + cells[at / cols][at % cols];
return sum;
}\n";

impl Generator {
    /// Any bytes are a value of it.
    fn punnable(&mut self) -> Integer {
        std::iter::repeat_with(|| self.integer()).find(|ty| ty.bits > 1).unwrap()
    }

    /// Written through some members, copied, and read through others.
    pub(super) fn union(&mut self) -> String {
        let (name, copy) = (self.name("u"), self.name("u"));
        let (one, other) = (self.punnable().name, self.punnable().name);
        let mut text = format!(
            "{{\nunion {{ unsigned char bytes[8]; {one} one; {other} other; float real; \
            struct {{ short low; char high[2]; }}; }} {name} = {{{{1, 2}}}}, {copy};\n"
        );
        let members = ["bytes[1]", "bytes[7]", "one", "other", "low", "high[1]", "real"];
        for _ in 0..=self.below(3) {
            text += &format!("{name}.{} = {};\n", self.pick(&members), self.expression(2).text);
        }
        let (read, (place, _)) = (self.pick(&members[..6]), self.writable_scalar(0));
        text += &format!("{copy} = {name};\n");
        text + &self.shown(&format!("{place} = (&{copy})->{read} + sizeof {copy}")) + "}\n"
    }

    /// A loop made with `goto`, or a block that one leaves from any depth.
    pub(super) fn jump(&mut self, depth: usize) -> String {
        let label = self.name("l");
        if self.one_in(2) {
            let (counter, rounds, body) = (self.name("i"), self.below(4), self.block(depth));
            return format!(
                "int {counter} = 0;\n{label}: {body}if ({counter}++ < {rounds}) goto {label};\n"
            );
        }
        self.exits.push(label.clone());
        let [first, leave, second] = [self.block(depth), self.leave(), self.block(depth)];
        self.exits.pop();
        format!("{first}{leave}{second}{label}:;\n")
    }

    pub(super) fn leave(&mut self) -> String {
        format!("if ({}) goto {};\n", self.expression(2).text, self.pick(&self.exits.clone()))
    }

    /// Its lengths are those of its declaration, whatever becomes of their variables.
    pub(super) fn variable_array(&mut self, depth: usize) -> String {
        let [array, rows, cols] = ["w", "n", "n"].map(|stem| self.name(stem));
        let [high, wide, value] = [(); 3].map(|()| self.expression(1).text);
        let (body, (place, _)) = (self.block(depth), self.writable_scalar(0));
        let result = format!(
            "{place} = fold({rows}, --{cols}, {array}) + sizeof {array} + sizeof *last + (*last)[0]"
        );
        format!(
            "{{\nint {rows} = 1 + (unsigned)({high}) % 3, {cols} = 1 + (unsigned)({wide}) % 4;\n\
            unsigned {array}[{rows}][{cols}], (*last)[{cols}] = {array} + {rows} - 1;\n\
            for (int at = 0; at < {rows} * {cols}; at++)\n\
            {array}[at / {cols}][at % {cols}] = (unsigned)({value}) + at;\n{cols}++;\n{body}{}}}\n",
            self.shown(&result)
        )
    }
}

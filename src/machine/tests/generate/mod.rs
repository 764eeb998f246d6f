//! Random C programs with no undefined or unspecified behaviour.
//!
//! Expressions have no side effects, and their operands are cut down wherever signed arithmetic
//! could overflow. Nothing here uses the compiler's own idea of types.

pub mod cpp;
mod expression;
mod object;
mod real;
mod statement;
mod unusual;

use object::{INTEGERS, Integer, Shape};

const STRUCTS: usize = 3;

pub fn program(seed: u64) -> String {
    let mut generator = Generator { state: seed, ..Generator::default() };
    let mut text = format!("{}#include <stdint.h>\n#include <stdbool.h>\n", super::HEADERS);
    text += unusual::HELPERS;
    for _ in 0..STRUCTS {
        text += &generator.define_struct();
    }
    for _ in 0..8 {
        text += &generator.variable(true);
    }
    for _ in 0..3 {
        text += &generator.pure_function();
    }
    text + &generator.main()
}

/// Something that an expression can start from.
#[derive(Clone)]
struct Root {
    name: String,
    shape: Shape,
    is_pointer: bool,
}

#[derive(Clone)]
struct Function {
    name: String,
    parameters: Vec<Shape>,
    result: Shape,
}

#[derive(Default)]
struct Generator {
    state: u64,
    names: usize,
    structs: Vec<Vec<Shape>>,
    roots: Vec<Root>,
    /// The roots before this one may only be read.
    first_writable: usize,
    /// The counters of the open loops.
    counters: Vec<String>,
    /// The labels that end the open blocks.
    exits: Vec<String>,
    functions: Vec<Function>,
    /// Set while writing a function that expressions may call.
    is_pure: bool,
}

impl Generator {
    /// SplitMix64.
    fn bits(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    fn below(&mut self, bound: usize) -> usize {
        (self.bits() % bound as u64) as usize
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    fn integer(&mut self) -> Integer {
        self.pick(&INTEGERS)
    }

    fn name(&mut self, stem: &str) -> String {
        self.names += 1;
        format!("{stem}{}", self.names)
    }

    /// A function that changes only its own parameters and locals.
    fn pure_function(&mut self) -> String {
        let parameters: Vec<Shape> = (0..=self.below(3)).map(|_| self.passable()).collect();
        let (name, result, globals) = (self.name("f"), self.passable(), self.roots.len());
        let mut declared = Vec::new();
        for shape in &parameters {
            let name = self.name("a");
            declared.push(shape.declare(&name));
            self.roots.push(Root { name, shape: shape.clone(), is_pointer: false });
        }
        (self.first_writable, self.is_pure) = (globals, true);
        let (body, answer) = (self.statements(5, 1), self.value_of(&result, 2));
        (self.first_writable, self.is_pure) = (0, false);
        self.roots.truncate(globals);
        let header = result.declare(&format!("{name}({})", declared.join(", ")));
        self.functions.push(Function { name, parameters, result });
        format!("{header} {{\n{body}return {answer};\n}}\n")
    }

    fn main(&mut self) -> String {
        let mut text =
            "int main(void) {\nunsigned turn = 0;\n".to_owned() + &self.statements(40, 2);
        for Root { name, shape, is_pointer } in self.roots.clone() {
            let whole = if is_pointer { format!("(*{name})") } else { name };
            text += &format!("printf(\"%zu\\n\", sizeof {whole});\n");
            for part in self.scalars_of(&whole, &shape) {
                text += &format!("printf(\"{part} %lld\\n\", (long long){part});\n");
            }
        }
        text + &format!("return {};\n}}\n", self.expression(2).text)
    }
}

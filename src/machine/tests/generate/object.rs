//! Types, variables, and the ways to reach their parts.

use super::{Generator, Root};

#[derive(Clone, Copy, PartialEq)]
pub struct Integer {
    pub name: &'static str,
    pub bits: u32,
    pub signed: bool,
}

const fn integer(name: &'static str, bits: u32, signed: bool) -> Integer {
    Integer { name, bits, signed }
}

pub const INT: Integer = integer("int", 32, true);
pub const UNSIGNED: Integer = integer("unsigned", 32, false);
pub const LONG: Integer = integer("long", 64, true);
pub const SIZE: Integer = integer("size_t", 64, false);
pub const INTEGERS: [Integer; 18] = [
    INT,
    INT,
    INT,
    UNSIGNED,
    LONG,
    SIZE,
    integer("bool", 1, false),
    integer("char", 8, true),
    integer("signed char", 8, true),
    integer("unsigned char", 8, false),
    integer("short", 16, true),
    integer("unsigned short int", 16, false),
    integer("long long", 64, true),
    integer("long unsigned long", 64, false),
    integer("int8_t", 8, true),
    integer("uint16_t", 16, false),
    integer("uint_least32_t", 32, false),
    integer("int_fast16_t", 64, true),
];

impl Integer {
    pub fn promoted(self) -> Self {
        if self.bits < 32 { INT } else { self }
    }

    pub fn common(self, other: Self) -> Self {
        std::cmp::max_by_key(self.promoted(), other.promoted(), |int| (int.bits, !int.signed))
    }
}

#[derive(Clone, PartialEq)]
pub enum Shape {
    Integer(Integer),
    Array(Box<Shape>, usize),
    Struct(usize),
}

impl Shape {
    pub fn declare(&self, name: &str) -> String {
        match self {
            Self::Integer(int) => format!("{} {name}", int.name),
            Self::Array(element, length) => element.declare(&format!("{name}[{length}]")),
            Self::Struct(index) => format!("struct S{index} {name}"),
        }
    }
}

impl Generator {
    /// What a function can take or return.
    pub(super) fn passable(&mut self) -> Shape {
        if !self.structs.is_empty() && self.one_in(3) {
            Shape::Struct(self.below(self.structs.len()))
        } else {
            Shape::Integer(self.integer())
        }
    }

    fn shape(&mut self) -> Shape {
        let mut shape = self.passable();
        for _ in 0..self.pick(&[0, 0, 0, 1, 1, 2]) {
            if self.scalars_of("", &shape).len() < 8 {
                shape = Shape::Array(shape.into(), 1 + self.below(3));
            }
        }
        shape
    }

    pub(super) fn define_struct(&mut self) -> String {
        let members: Vec<Shape> = (0..=self.below(4)).map(|_| self.shape()).collect();
        let declare =
            |(index, member): (usize, &Shape)| member.declare(&format!("m{index}")) + "; ";
        let body: String = members.iter().enumerate().map(declare).collect();
        self.structs.push(members);
        format!("struct S{} {{ {body}}};\n", self.structs.len() - 1)
    }

    /// Each part of an array or a struct, with the designator that names it.
    fn parts(&self, shape: &Shape) -> Vec<(String, Shape)> {
        match shape {
            Shape::Integer(_) => Vec::new(),
            Shape::Array(element, length) => {
                (0..*length).map(|index| (format!("[{index}]"), Shape::clone(element))).collect()
            }
            Shape::Struct(index) => (0..)
                .map(|member| format!(".m{member}"))
                .zip(self.structs[*index].clone())
                .collect(),
        }
    }

    pub(super) fn scalars_of(&self, whole: &str, shape: &Shape) -> Vec<String> {
        if matches!(shape, Shape::Integer(_)) {
            return vec![whole.into()];
        }
        let inside =
            |(part, shape): (String, Shape)| self.scalars_of(&format!("{whole}{part}"), &shape);
        self.parts(shape).into_iter().flat_map(inside).collect()
    }

    pub(super) fn variable(&mut self, is_static: bool) -> String {
        let (name, shape) = (self.name("v"), self.shape());
        let initializer = self.initializer(&shape, is_static);
        let text = match (is_static, self.below(4)) {
            (true, 0) => format!("static {};\n", shape.declare(&name)),
            (true, _) => format!("static {} = {initializer};\n", shape.declare(&name)),
            (false, _) => format!("{} = {initializer};\n", shape.declare(&name)),
        };
        self.roots.push(Root { name, shape, is_pointer: false });
        text
    }

    /// A pointer to something writable, or to a new block.
    pub(super) fn pointer(&mut self) -> String {
        let (place, shape) = self.place(self.first_writable, 1, |generator, _| generator.one_in(2));
        let name = self.name("p");
        let target =
            if self.one_in(3) { format!("calloc(1, sizeof *{name})") } else { format!("&{place}") };
        let text = format!("{} = {target};\n", shape.declare(&format!("(*{name})")));
        self.roots.push(Root { name, shape, is_pointer: true });
        text
    }

    /// Whole or partial, designated, or with its inner braces left out.
    fn initializer(&mut self, shape: &Shape, constant: bool) -> String {
        let scalar = |this: &mut Self| {
            if constant { this.constant(2).text } else { this.expression(1).text }
        };
        let (mut parts, scalars) = (self.parts(shape), self.scalars_of("", shape));
        if parts.is_empty() {
            return scalar(self);
        }
        let items: Vec<String> = match self.below(4) {
            0 => (0..=self.below(scalars.len())).map(|_| scalar(self)).collect(),
            1 => {
                let first = self.below(scalars.len());
                let mut items: Vec<_> = (first..=first + self.below(scalars.len() - first))
                    .map(|_| scalar(self))
                    .collect();
                items[0] = format!("{} = {}", scalars[first], items[0]);
                items
            }
            2 => {
                parts.reverse();
                parts.truncate(1 + self.below(parts.len()));
                parts
                    .iter()
                    .map(|(name, part)| format!("{name} = {}", self.initializer(part, constant)))
                    .collect()
            }
            _ => {
                parts.truncate(1 + self.below(parts.len() + 2));
                parts.iter().map(|(_, part)| self.initializer(part, constant)).collect()
            }
        };
        format!("{{{}}}", items.join(", "))
    }

    /// Goes into a root from `first` on, until a scalar or until `stops`.
    pub(super) fn place(
        &mut self,
        first: usize,
        depth: usize,
        mut stops: impl FnMut(&mut Self, &Shape) -> bool,
    ) -> (String, Shape) {
        let chosen = first + self.below(self.roots.len() - first);
        let Root { name, mut shape, is_pointer } = self.roots[chosen].clone();
        let mut text = if is_pointer { format!("(*{name})") } else { name };
        while !matches!(shape, Shape::Integer(_)) && !stops(self, &shape) {
            (text, shape) = self.part_of(&text, &shape, depth);
        }
        (text, shape)
    }

    pub(super) fn part_of(&mut self, whole: &str, shape: &Shape, depth: usize) -> (String, Shape) {
        let (designator, part) = self.pick(&self.parts(shape));
        let Shape::Array(_, length) = *shape else {
            // What a call returns has no address.
            let by_arrow = self.one_in(4) && !whole.starts_with('f');
            let member = &designator[1..];
            return (
                if by_arrow {
                    format!("(&{whole})->{member}")
                } else {
                    format!("{whole}.{member}")
                },
                part,
            );
        };
        let index = match (depth, self.counters.last()) {
            (0, Some(counter)) => format!("({counter} % {length})"),
            (0, None) => self.below(length).to_string(),
            _ => format!("((unsigned)({}) % {length})", self.expression(depth - 1).text),
        };
        let text = match self.below(8) {
            0 => format!("(*({whole} + {index}))"),
            1 => format!("({index})[{whole}]"),
            2 => format!("({whole} + {length})[(int){index} - {length}]"),
            _ => format!("{whole}[{index}]"),
        };
        (text, part)
    }

    /// An expression of an integer or a struct type.
    pub(super) fn value_of(&mut self, shape: &Shape, depth: usize) -> String {
        let Shape::Struct(index) = *shape else {
            return self.expression(depth).text;
        };
        if depth > 0 && self.one_in(5) {
            let (yes, no) = (self.value_of(shape, depth - 1), self.value_of(shape, depth - 1));
            return format!("(({}) ? {yes} : {no})", self.expression(1).text);
        }
        if let Some((call, _)) = self.call(depth).filter(|(_, result)| result == shape) {
            return call;
        }
        let mut tries = (0..8).map(|_| self.place(0, 0, |_, part| part == shape));
        match tries.find(|(_, found)| found == shape) {
            Some((place, _)) => place,
            None => format!("(struct S{index}){}", self.initializer(shape, depth == 0)),
        }
    }
}

//! Random C++ programs, whose objects print when they are made, copied and destroyed.
//!
//! What the standard leaves open is left out: a statement has one argument with an effect at most,
//! no named object is returned, and no container holds an object that prints.

use super::Generator;

const CLASSES: usize = 3;
const PRELUDE: &str = r#"#include <algorithm>
#include <iostream>
#include <queue>
#include <stack>
#include <string>
#include <vector>
using namespace std;
int which(int) { return 1; }
int which(long) { return 2; }
int which(double) { return 3; }
int which(char) { return 4; }
int which(const char *) { return 5; }
int which(const string &) { return 6; }
int which(int, int second, int third = 7) { return second % 9 + third; }
int bound(int &) { return 1; }
int bound(const int &) { return 2; }
int &larger(int &one, int &other) { return one > other ? one : other; }
void renew(int *&block, int value) { delete block; block = new int(value); }
template <typename T> void show(const vector<T> &all) {
  for (const auto &one : all) cout << one << ',';
  cout << all.size() << endl;
}
"#;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Number,
    Text,
    Vector,
    Queue,
    Object(usize),
}

struct Writer {
    random: Generator,
    /// What is in scope, by an expression that names it.
    variables: Vec<(String, Kind)>,
    loops: usize,
}

pub fn program(seed: u64) -> String {
    let random = Generator { state: seed, ..Generator::default() };
    let mut writer = Writer { random, variables: Vec::new(), loops: 0 };
    let mut text = PRELUDE.to_owned();
    text.extend((0..CLASSES).map(|class| writer.class(class)));
    let kinds = [Kind::Number, Kind::Text, Kind::Vector, Kind::Queue];
    let kinds = kinds.into_iter().chain((0..CLASSES).map(Kind::Object));
    for (index, kind) in kinds.enumerate() {
        let (name, ty) = (format!("g{index}"), spell(kind));
        text += &format!("{ty} {name};\n");
        writer.variables.push((name, kind));
    }
    let (early, main) = (writer.block(8, 2, "return"), writer.block(30, 2, ""));
    text + &format!("void early() {early}int main() {{\n{main}early();\nreturn 0;\n}}\n")
}

fn spell(kind: Kind) -> String {
    match kind {
        Kind::Number => "int".into(),
        Kind::Text => "string".into(),
        Kind::Vector => "vector<int>".into(),
        Kind::Queue => "queue<int>".into(),
        Kind::Object(class) => format!("C{class}"),
    }
}

impl Writer {
    /// It may have an earlier class as a member, and may leave copying to the compiler.
    fn class(&mut self, class: usize) -> String {
        let (name, random) = (spell(Kind::Object(class)), &mut self.random);
        let (member, made) = match (class > 0).then(|| random.below(class)) {
            Some(inner) => (format!("C{inner} inner;"), random.pick(&["", ", inner(id + 1)"])),
            None => (String::new(), ""),
        };
        let say = |what: &str| format!("cout << \"{name}{what}\" << id << endl;");
        let copying = format!(
            "{name}(const {name} &other) : id(other.id + 100) {{ {} }}\n\
            {name} &operator=(const {name} &other) {{ id = other.id % 50; {} return *this; }}\n",
            say(" copied "),
            say(" = ")
        );
        format!(
            "class {name} {{\nint id; {member}\npublic:\n\
            {name}(int id = {class}) : id(id){made} {{ {} }}\n{}~{name}();\n\
            int get() const {{ return id; }}\n\
            {name} &add(int more) {{ this->id = (id + more) % 1000; return *this; }}\n\
            {name} operator+(const {name} &other) const {{ return {name}((id + other.id) % 1000); }}\n\
            bool operator<(const {name} &other) const {{ return id < other.id; }}\n\
            friend ostream &operator<<(ostream &out, const {name} &it) {{ return out << it.id; }}\n\
            }};\n{name}::~{name}() {{ {} }}\n\
            int take({name} copy) {{ return copy.add(1).get(); }}\n\
            int look(const {name} &it) {{ return it.get(); }}\n\
            {name} make{class}(int id) {{ return {name}(id); }}\n",
            say(" made "),
            if random.one_in(3) { "" } else { &copying },
            say(" gone "),
        )
    }

    fn variable(&mut self, kind: Kind) -> String {
        let fitting: Vec<_> = self.variables.iter().filter(|it| it.1 == kind).collect();
        self.random.pick(&fitting).0.clone()
    }

    fn number(&mut self, depth: usize) -> String {
        let class = Kind::Object(self.random.below(CLASSES));
        match self.random.below(if depth == 0 { 5 } else { 10 }) {
            0 => self.random.below(100).to_string(),
            1 | 2 => self.variable(Kind::Number),
            3 => format!("{}.get()", self.variable(class)),
            4 => {
                let kind = self.random.pick(&[Kind::Text, Kind::Vector, Kind::Queue]);
                format!("(int){}.size()", self.variable(kind))
            }
            5 => {
                let (text, number) = (self.variable(Kind::Text), self.number(0));
                let arguments =
                    ["'a'", "1.5f", "2L", "true", "(short)1", "\"a\"", "1, 2", &text, &number];
                format!("which({})", self.random.pick(&arguments))
            }
            6 => format!("bound({})", self.number(0)),
            7 => format!("max({}, {})", self.number(depth - 1), self.number(depth - 1)),
            _ => {
                let op = self.random.pick(&["+", "-", "*"]);
                format!("(({} {op} {}) % 1000)", self.number(depth - 1), self.number(depth - 1))
            }
        }
    }

    /// `exit` is a statement that may leave it early.
    fn block(&mut self, count: usize, depth: usize, exit: &str) -> String {
        let outer = self.variables.len();
        let body: String = (0..count).map(|_| self.statement(depth, exit) + "\n").collect();
        self.variables.truncate(outer);
        format!("{{\n{body}}}\n")
    }

    fn statement(&mut self, depth: usize, exit: &str) -> String {
        let (name, value) = (self.random.name("v"), self.number(2));
        match self.random.below(if depth == 0 { 12 } else { 14 }) {
            0..=2 => self.declaration(name, &value),
            3..=5 => self.of_objects(&name, &value),
            6 | 7 => self.of_numbers(&name, &value),
            8..=10 => self.of_containers(&name, &value),
            11 if self.loops > 0 => {
                format!("if ({value} % 3 == 0) {};", self.random.pick(&["break", "continue"]))
            }
            11 => format!("if ({value} % 5 == 0) {exit};"),
            12 => {
                let [yes, no] = [3, 2].map(|count| self.block(count, depth - 1, exit));
                format!("if ({value} % 2) {yes}else {no}")
            }
            _ => {
                self.loops += 1;
                let body = self.block(3, depth - 1, exit);
                self.loops -= 1;
                format!("for (int {name} = 0; {name} < 3; {name}++) {body}")
            }
        }
    }

    /// A copy, a reference, or a new object.
    fn declaration(&mut self, name: String, value: &str) -> String {
        let (other, kind) = self.random.pick(&self.variables);
        let ty = spell(kind);
        let mut choices = vec![
            format!("{ty} {name} = {other};"),
            format!("{ty} {name}({other});"),
            format!("{ty} &{name} = {other};"),
            format!("auto &{name} = {other};"),
        ];
        if let Kind::Object(class) = kind {
            choices.extend([
                format!("{ty} {name};"),
                format!("{ty} {name} = {value};"),
                format!("{ty} {name} = make{class}({value});"),
                format!("{ty} {name} = {other} + {other};"),
                format!("static {ty} {name}({value});"),
                format!("{ty} all{name}[2], &{name} = all{name}[1];"),
            ]);
        }
        self.variables.push((name, kind));
        self.random.pick(&choices)
    }

    fn of_objects(&mut self, name: &str, value: &str) -> String {
        let class = self.random.below(CLASSES);
        let (ty, [one, other]) =
            (format!("C{class}"), [(); 2].map(|()| self.variable(Kind::Object(class))));
        self.random.pick(&[
            format!("{one} = {other};"),
            format!("{one} = {one} + {other};"),
            format!("{one}.add({value}).add(2);"),
            format!("{ty}({value}).get();"),
            format!("int {name} = take({one});\ncout << {name} << endl;"),
            format!("cout << look(make{class}({value})) << endl;"),
            format!("cout << {one} << ' ' << ({one} < {other}) << endl;"),
            format!("const {ty} &{name} = make{class}({value});\ncout << {name} << endl;"),
            format!("{ty} *{name} = new {ty}({value});\n{name}->add(1);\ndelete {name};"),
            format!("{ty} *{name} = new {ty}[2];\n{name}[1] = {one};\ndelete[] {name};"),
            format!("if ({value} % 2 && {ty}(3).get()) cout << \"odd\\n\";"),
        ])
    }

    fn of_numbers(&mut self, name: &str, value: &str) -> String {
        let [one, other] = [(); 2].map(|()| self.variable(Kind::Number));
        self.random.pick(&[
            format!("{one} = {value};"),
            format!("swap({one}, {other});"),
            format!("larger({one}, {other}) = {value};"),
            format!("cout << {value} << ' ' << {one} / 8.0 << ' ' << ({one} < {other}) << endl;"),
            format!("int *{name} = nullptr;\nrenew({name}, {value});\n{one} = *{name};\ndelete {name};"),
            format!("int *{name} = new int[3]();\n{name}[1] = {value};\n{one} = {name}[1] + {name}[2];\ndelete[] {name};"),
        ])
    }

    fn of_containers(&mut self, name: &str, value: &str) -> String {
        let [text, more, all, others, line] =
            [Kind::Text, Kind::Text, Kind::Vector, Kind::Vector, Kind::Queue]
                .map(|it| self.variable(it));
        let length = self.random.below(5);
        self.random.pick(&[
            format!("{all}.push_back({value});"),
            format!("{all}.insert({all}.begin() + {all}.size() / 2, {value});"),
            format!("if (!{all}.empty()) {all}.push_back({all}[0]);"),
            format!("if (!{all}.empty()) {all}.erase({all}.begin());"),
            format!("{all}.resize({length});\nshow({all});"),
            format!("{all} = {others};"),
            format!("sort({all}.begin(), {all}.end());\nshow({all});"),
            format!("reverse({all}.begin(), {all}.end());\nshow({all});"),
            format!("for (int &{name} : {all}) {name} = ({name} + {value}) % 1000;"),
            format!("{line}.push({value});"),
            format!("if (!{line}.empty()) {{ cout << {line}.front() << {line}.back() << endl; {line}.pop(); }}"),
            format!("priority_queue<int> {name};\nfor (int it : {all}) {name}.push(it);\nfor (; !{name}.empty(); {name}.pop()) cout << {name}.top() << endl;"),
            format!("stack<string> {name};\n{name}.push({text});\n{name}.push(\"top\");\n{name}.pop();\ncout << {name}.top() << endl;"),
            format!("{text} += char('a' + ({value} & 15));"),
            format!("{text} = ({more} + \"-\" + {text}).substr(1, 20);"),
            format!("{text} += to_string({value});"),
            format!("cout << {text} << ({text} < {more}) << ({text} == {more}) << (int){text}.find('-') << endl;"),
            format!("vector<string> {name}(2, {text});\n{name}.push_back({more});\n{name}[0] += '!';\nshow({name});"),
        ])
    }
}

mod cases;
mod shapes;
mod truth;

use emath::{Rect, Vec2, vec2};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::diagram::tests::{flaw, labels};
use crate::diagram::{Diagram, Item, Pin, Scene, Shape, Subject};
use crate::lesson::{Lesson, Start};
use crate::machine::tests::generate;
use crate::session::tests::open;
use crate::session::{Command, Moment};
use crate::text::Language;
use truth::{boxes, falsehood, text_in};

/// The pane of a plain program in a large window, and at 1024×768.
const SIZES: [Vec2; 2] = [vec2(760.0, 480.0), vec2(540.0, 380.0)];

fn scene(moment: &Moment, size: Vec2) -> Scene<'_> {
    Scene { moment, lane: &moment.lanes[0], language: Language::English, size, least_text: 0.0 }
}

/// A picture that has been found to be true and tidy.
struct Picture {
    moment: Moment,
    diagram: Diagram,
}

impl Picture {
    #[track_caller]
    fn of(lesson: Lesson) -> Self {
        let moment = open(lesson).moment().unwrap();
        let diagram = scene(&moment, SIZES[0]).draw(Subject::Memory);
        assert_eq!(falsehood(&moment.lanes[0], &diagram).or(flaw(&diagram, SIZES[0])), None);
        Self { moment, diagram }
    }

    /// Just after the first step on the line with this code.
    #[track_caller]
    fn at(source: &str, line: &str) -> Self {
        Self::of(lesson_at(source, line))
    }

    fn says(&self, text: &str) -> bool {
        self.diagram.words().any(|word| word == text)
    }

    /// The first box that says `text`.
    #[track_caller]
    fn rect(&self, text: &str) -> Rect {
        let found = boxes(&self.diagram).find(|(_, rect)| text_in(&self.diagram, *rect) == text);
        found.unwrap_or_else(|| panic!("no {text} in {:?}", Vec::from_iter(self.diagram.words()))).1
    }

    /// The arrow of the variable or the member that an expression names.
    #[track_caller]
    fn arrow(&self, expression: &str) -> &Shape {
        let object =
            self.moment.lanes[0].machine().object(&crate::c::Expression::new(expression)).unwrap();
        let is_its = |item: &&Item| {
            matches!(item.shape, Shape::Arrow { .. })
                && item.object.as_ref().is_some_and(|it| it.at == object.at)
        };
        &self
            .diagram
            .items
            .iter()
            .find(is_its)
            .unwrap_or_else(|| panic!("{expression} has no arrow"))
            .shape
    }

    /// What the box says on which that arrow ends.
    #[track_caller]
    fn end_of(&self, expression: &str) -> &str {
        let Shape::Arrow { target: Some(target), .. } = self.arrow(expression) else {
            panic!("at no box")
        };
        text_in(&self.diagram, boxes(&self.diagram).find(|(item, _)| item.id == *target).unwrap().1)
    }

    fn folded(&self) -> Vec<usize> {
        self.diagram.handles.folds.iter().map(|(_, fold)| fold.count).collect()
    }
}

fn lesson_at(source: &str, line: &str) -> Lesson {
    let start = Start { move_number: 1, at: Some(line.into()), ..Start::default() };
    Lesson { start, ..Lesson::of_program("mine", source.into()) }
}

/// What is false or untidy at so many random steps of a program.
fn faults(name: &str, source: String, steps: usize) -> Vec<String> {
    let (mut session, mut dice) = (open(Lesson::of_program(name, source)), Pcg32::seed_from_u64(1));
    let mut faults = Vec::new();
    for nth in 0..steps {
        let moment = session.after(Command::Scrub(dice.random_range(0.0..1.0)));
        let (size, language) = (SIZES[nth % 2], Language::ALL[nth / 2 % 2]);
        let scene = Scene { language, ..scene(&moment, size) };
        let diagram = scene.draw(Subject::Memory);
        let pins: Vec<Pin> =
            diagram.handles.folds.iter().take(1).flat_map(|(_, it)| it.pins.clone()).collect();
        let opened = || {
            falsehood(
                scene.lane,
                &scene.draw_opened(Some(&pins).filter(|it| !it.is_empty() && nth % 4 == 0)?),
            )
        };
        let found =
            falsehood(scene.lane, &diagram).or_else(|| flaw(&diagram, size)).or_else(opened);
        faults.extend(
            found.map(|fault| format!("{name} at 1:{} in {size}: {fault}", moment.playhead.step)),
        );
    }
    faults
}

#[test]
fn written_programs_are_drawn_truly_and_tidily_at_any_step() {
    let names = [
        "linked-list",
        "trees",
        "stacks",
        "queues",
        "graphs",
        "strings",
        "declarations",
        "sorting",
    ];
    let source = |name| std::fs::read_to_string(format!("tests/cases/c/{name}.c")).unwrap();
    let faults: Vec<_> =
        names.into_iter().flat_map(|name| faults(name, source(name), 24)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn generated_programs_are_drawn_truly_and_tidily_at_any_step() {
    let faults: Vec<_> = (0..8)
        .flat_map(|seed| faults(&format!("seed {seed}"), generate::program(seed), 4))
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Nodes that point anywhere: shared, in circles, into each other's members, freed and lost.
#[test]
fn tangled_nodes_are_drawn_truly_and_tidily_at_any_step() {
    let links = ["next, *prev", "left, *right", "next, *other"];
    let program = |(seed, links): (usize, &str)| {
        let (one, other) = links.split_once(", *").unwrap();
        let source = format!(
            "#include <stdlib.h>
            typedef struct N {{ int key; struct N *{links}; }} N;
            int main(void) {{ N *all[7], **link = 0; int *key = 0; srand({seed});
                for (int i = 0; i < 7; i++) all[i] = calloc(1, sizeof(N));
                for (int i = 0; i < 40; i++) {{
                    N *p = all[rand() % 7], *q = all[rand() % 7];
                    p->key = i;
                    if (rand() % 2) link = &p->{one}; else link = &p->{other};
                    *link = q;
                    key = &q->key;
                    if (i % 16 == 15) all[rand() % 7] = calloc(1, sizeof(N));
                }}
                free(all[0]);
                return 0; }}"
        );
        faults(links, source, 12)
    };
    let faults: Vec<_> = links.into_iter().enumerate().flat_map(program).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_picture_that_lies_is_found_out() {
    let source = "int main(void) { int a[99] = {7, 8}, *p = a + 1;\nreturn 0;\n}";
    let Picture { moment, diagram } = Picture::at(source, "return 0;");
    let spoilt = |spoil: &dyn Fn(&mut Diagram)| {
        let mut diagram = diagram.clone();
        spoil(&mut diagram);
        falsehood(&moment.lanes[0], &diagram).unwrap_or_default()
    };
    let reworded = |diagram: &mut Diagram, old: &str, new: &str| {
        for item in &mut diagram.items {
            match &mut item.shape {
                Shape::Label(label) if label.text == old => label.text = new.into(),
                _ => {}
            }
        }
    };
    let count = labels(&diagram).find(|it| it.text.starts_with('+')).unwrap().text.clone();
    assert!(spoilt(&|it| reworded(it, "8", "9")).contains("is not the value"));
    assert!(spoilt(&|it| it.handles.folds.clear()).contains("neither drawn nor counted"));
    let miscounted = |it: &mut Diagram| {
        reworded(it, &count, "+3");
        it.handles.folds[0].1.count = 3;
    };
    assert!(spoilt(&miscounted).contains("is not the count"));
    let misled = |it: &mut Diagram| {
        let first = it.items[0].id;
        for item in &mut it.items {
            if let Shape::Arrow { target, .. } = &mut item.shape {
                *target = Some(first);
            }
        }
    };
    assert!(spoilt(&misled).contains("ends on"));
}

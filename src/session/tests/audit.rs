//! The referee with a long snake, whose structure it does not read whole.

use super::*;
use crate::game::{Board, Cell, Direction};
use crate::machine::DEFAULT_STEP_LIMIT;
use crate::text::Language;

/// A snake of 120 cells coiled under the top row, which it runs along, eating on its way.
fn long(mut lesson: Lesson) -> Lesson {
    let coil = (0..120).map(|nth| {
        let (row, along) = (nth / 40, nth % 40);
        Cell::new(if row % 2 == 0 { along } else { 39 - along }, row + 1)
    });
    lesson.game = Some(Setup {
        board: Board { rows: 5, cols: 40, walls: Vec::new() },
        snake: coil.collect(),
        food: (5..16).map(|x| Cell::new(x, 0)).chain([Cell::new(39, 4)]).collect(),
        play: Play::Moves([vec![Direction::Up], vec![Direction::Right; 35]].concat()),
        ..Setup::default()
    });
    lesson
}

#[test]
fn a_sound_structure_is_confirmed_by_what_each_move_wrote() {
    for program in ["circular", "circular-both", "doubly", "ring"] {
        let compiled = Compiled::new(long(edited(program, "", ""))).unwrap();
        let mut run = block_on(Run::start(&compiled, DEFAULT_STEP_LIMIT));
        let follows = |round| {
            block_on(run.reach(round));
            run.tracks[0].audit.is_following()
        };
        let followed = (1..=36).map(follows).filter(|&follows| follows).count();
        assert!(followed >= 33, "{program}: {followed}");
        assert_eq!(run.tracks[0].problem, None);
    }
}

#[test]
fn a_stray_write_anywhere_in_a_long_snake_is_caught_in_its_own_move() {
    let keep = "static int moves; static Node *kept; if (++moves == 1) { kept = rear; for (int n = 0; n < NTH; n++) kept = kept->next; }";
    let list = |harm: &str| format!("{keep} if (moves == 25) {{ {harm} }}");
    let ring = |harm: &str| format!("static int moves; if (++moves == 25) {{ {harm} }}");
    for (program, harm, cause) in [
        ("circular", list("kept->cell.y++;"), "Cell "),
        ("circular", list("kept->next = kept->next->next;"), "The structure holds 130 of"),
        ("circular", list("kept->next = kept;"), "The structure holds more than"),
        ("circular", list("free(kept);"), "The structure holds "),
        (
            "circular",
            list("Node *next = kept->next; Node other = *next; other.cell.x = 77; *next = other;"),
            "Cell ",
        ),
        ("ring", ring("body[(front + NTH) % capacity].x++;"), "Cell "),
        ("ring", ring("((char *)&body[(front + NTH) % capacity])[7] = 1;"), "Cell "),
    ] {
        for nth in ["20", "61", "118"] {
            let harm = format!("{} draw(to);", harm.replace("NTH", nth));
            let compiled = Compiled::new(long(edited(program, "draw(to);", &harm))).unwrap();
            let run = Run::to_end(&compiled, DEFAULT_STEP_LIMIT, &Cancel::default()).unwrap();
            let problem = run.tracks[0].problem.clone().expect(&harm);
            let said = problem.message.say(Language::English);
            assert!(problem.move_number == 25 && said.starts_with(cause), "{harm}: {problem:?}");
        }
    }
}

#[test]
fn a_description_may_use_the_programs_macros() {
    let source = include_str!("../../../tests/cases/sentences/ring-macro.c");
    let mut lesson = random_lesson(&["mine"], 1, 0);
    lesson.set_source("mine", source.into());
    // Round and round a square, until the indices have wrapped.
    let lap = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
    lesson.setup().play = Play::Moves(lap.repeat(10));
    let end = open(lesson).after(Command::Jump(Way::Forward));
    assert_eq!((&end.finding, end.game().settled.len()), (&None, 40));
}

#[test]
fn a_formula_with_no_value_is_blamed_itself() {
    let lesson = edited("ring", r#"first: "front""#, r#"first: "frnot""#);
    let line =
        lesson.sources["ring"].text().lines().position(|line| line.contains("frnot")).unwrap();
    let problem = open(lesson).after(Command::Jump(Way::Forward)).finding.unwrap().problem.unwrap();
    assert_eq!(problem.line as usize, line + 1);
    assert!(problem.message.say(Language::English).contains("`frnot` has no value"));
}

//! The built-in programs against the rules, their twins and gcc; and the referee.

use std::fmt::Write;
use std::path::Path;
use std::process::Command as Process;

use super::*;
use crate::game::Outcome;
use crate::game::bodies::Structure;
use crate::game::pilots::Pilot;
use crate::lesson::Start;
use crate::machine::{DEFAULT_STEP_LIMIT, ProblemKind};
use crate::text::Language;

fn by_move(lesson: Lesson) -> impl Iterator<Item = Moment> {
    open(Lesson { start: Start { by: Unit::Move, ..Start::default() }, ..lesson }).walk()
}

#[test]
fn every_structure_counts_as_its_twin_does_and_leaks_nothing() {
    for (structure, seed) in Structure::ALL.into_iter().flat_map(|s| (0..12).map(move |n| (s, n))) {
        let mut lesson = random_lesson(&[structure.program()], seed, 90);
        let mut from_tail = lesson.setup().snake.iter().rev().copied();
        let mut twin = structure.build(from_tail.next().unwrap(), from_tail);
        let moments: Vec<Moment> = by_move(lesson).collect();
        for [before, after] in moments.array_windows() {
            let lane = &after.lanes[0];
            if structure.room().is_some_and(|room| after.game().length > room) {
                assert_eq!(lane.problem.as_ref().unwrap().kind, ProblemKind::OutOfBounds);
                break;
            }
            assert_eq!(lane.problem, None, "{structure:?} {seed}");
            let counted = lane.machine().tally().operations - lane.outset().tally().operations;
            let in_twin = twin
                .advance(after.game().heading.unwrap(), after.game().length > before.game().length);
            assert_eq!(counted, in_twin, "{structure:?} {seed} {:?}", after.stage);
            assert_eq!(lane.machine().leaked_blocks(), []);
        }
    }
}

/// False if there is no gcc, which only CI insists on.
fn gcc_accepts(folder: &Path, source: &str, arguments: &str) -> bool {
    let harness = include_str!("harness.c");
    for (name, text) in
        [("snake.h", include_str!("../world/snake.h")), ("h.c", harness), ("p.c", source)]
    {
        std::fs::write(folder.join(name), text).unwrap();
    }
    let mut gcc = Process::new("gcc");
    gcc.args("-Wall -Wextra -Werror -DROWS=6 -DCOLS=7 p.c".split(' '));
    let Ok(built) = gcc.args(arguments.split_whitespace()).current_dir(folder).output() else {
        assert!(std::env::var_os("SNAKESTEP_NEEDS_GCC").is_none(), "gcc is missing");
        return false;
    };
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    true
}

#[test]
fn gcc_has_no_warning_for_the_c_that_a_lesson_brings() {
    let folder = tempfile::tempdir().unwrap();
    // The games with recorded keys are for Windows.
    let lessons = course::lessons().into_iter().filter(|lesson| lesson.keys.presses().is_empty());
    for source in lessons.flat_map(|lesson| lesson.sources.into_values()) {
        if !gcc_accepts(folder.path(), source.text(), "-c") {
            return eprintln!("skipped: there is no gcc");
        }
    }
}

#[test]
fn every_program_plays_under_gcc_as_it_does_on_the_machine() {
    let folder = tempfile::tempdir().unwrap();
    for program in course::programs() {
        let source = course::program(program).unwrap();
        let steers = source.contains("snake_choose");
        let arguments = format!("h.c -o game.exe {}", if steers { "-DPILOT" } else { "" });
        if !gcc_accepts(folder.path(), source, &arguments) {
            return eprintln!("skipped: there is no gcc");
        }
        for seed in 0..6 {
            let mut lesson = random_lesson(&[program], seed, 90);
            if steers {
                lesson.setup().play = Play::pilot(120);
            }
            let (mut script, mut expected) = (String::new(), String::new());
            if steers && seed % 2 == 1 {
                lesson.setup().board.walls = [1, 2, 4].map(|y| (5, y).into()).into();
                lesson
                    .board()
                    .walls
                    .iter()
                    .for_each(|it| script += &format!("w {} {}\n", it.x, it.y));
            }
            for cell in lesson.setup().snake.iter().rev() {
                writeln!(script, "p {} {}", cell.x, cell.y).unwrap();
            }
            let sound = |moment: &Moment| {
                matches!(moment.stage, Stage::SetUp | Stage::Move(_))
                    && moment.lanes[0].problem.is_none()
            };
            let moments: Vec<Moment> = by_move(lesson.clone()).take_while(sound).collect();
            for [before, after] in moments.array_windows() {
                let (food, way) =
                    (before.game().food.unwrap(), after.game().heading.unwrap().code());
                let grown = after.game().length - before.game().length;
                writeln!(script, "f {} {} m {way} {grown}", food.x, food.y).unwrap();
                expected.extend(steers.then(|| format!("{way} ")));
                let painted =
                    |cell| after.lanes[0].now.painting.as_ref().unwrap().cells.contains(cell);
                expected.extend(
                    lesson.board().cells().map(|cell| if painted(cell) { '1' } else { '0' }),
                );
                expected.push('\n');
            }
            std::fs::write(folder.path().join("script"), script).unwrap();
            let script = std::fs::File::open(folder.path().join("script")).unwrap();
            let played =
                Process::new(folder.path().join("game.exe")).stdin(script).output().unwrap();
            let printed = String::from_utf8_lossy(&played.stdout).replace('\r', "");
            assert_eq!(printed, expected, "{program} {seed}");
        }
    }
}

#[test]
fn every_described_line_is_in_its_program_and_every_sentence_can_be_said() {
    for lesson in course::lessons() {
        for moment in open(lesson).walk().take(400) {
            for (lane, site) in moment.lanes.iter().filter_map(|lane| Some((lane, lane.site()?))) {
                let said =
                    Language::ALL.map(|language| lane.authored(&moment, site, language).is_some());
                let place = (&lane.now.program.name, lane.line());
                assert_eq!(said, [lane.authored_template(site).is_some(); 2], "{place:?}");
            }
        }
    }
    for name in course::programs() {
        let source = course::program(name).unwrap();
        let program = LaneProgram::compile(name, source, &crate::game::Board::CLASSIC).unwrap();
        for line in &program.description.lines {
            assert!(source[..program.hidden.start].contains(&line.code), "{name}: {}", line.code);
        }
    }
}

#[test]
fn the_referee_stops_a_lane_that_paints_or_holds_the_wrong_snake() {
    for (program, old, new, cause) in [
        ("array", "draw(to);", "", "The snake covers (8,5), but that cell is not painted."),
        ("array", "erase(body[0]);", ";", "(1,8) is painted, but the snake is not there."),
        ("array", "length--;", "capacity = 0, enlarge(), length = 2;", "The structure holds 3 of"),
        ("circular", "draw(to);", "draw(to); to.x++;", "Cell 1 from the head is (8,5), but"),
    ] {
        let mut lesson = edited(program, old, new);
        lesson.programs.push("ring".into());
        let run =
            Run::to_end(&Compiled::new(lesson).unwrap(), DEFAULT_STEP_LIMIT, &Cancel::default())
                .unwrap();
        let problem = run.tracks[0].problem.clone().unwrap();
        assert_eq!((problem.kind, problem.move_number), (ProblemKind::Diverged, 1));
        assert!(problem.message.say(Language::English).starts_with(cause), "{problem:?}");
        assert_eq!(
            (run.outcome, run.world.snake().unwrap().moves().len()),
            (Some(Outcome::Problem), 1)
        );
        assert_eq!(run.tracks[1].problem, None);
    }
}

#[test]
fn each_pilot_takes_over_a_random_game_as_its_twin_does() {
    for (pilot, seed) in [Pilot::Bfs, Pilot::Virtual, Pilot::Cycle]
        .into_iter()
        .flat_map(|p| (0..25).map(move |n| (p, n)))
    {
        let mut lesson = random_lesson(&[pilot.name()], seed, seed as usize * 2);
        let (mut game, after) =
            (lesson.setup().new_game(), lesson.setup().play.recorded().to_vec());
        after.iter().for_each(|&way| assert!(game.advance(way).is_ok()));
        let mut helm = pilot.take_over(&game);
        let flown = (0..40).map_while(|_| game.fly(helm.as_mut()?).ok()).map(|made| made.direction);
        let expected: Vec<_> = after.iter().copied().chain(flown).collect();
        lesson.setup().play = Play::Pilot { moves: 40, after };
        assert_eq!(
            open(lesson).after(Command::Jump(Way::Forward)).game().settled,
            expected,
            "{pilot:?} {seed}"
        );
    }
}

#[test]
fn a_head_that_takes_the_tails_cell_has_a_name_of_its_own_whichever_way_it_goes() {
    use crate::game::Direction::{Down, Left, Right, Up};
    let snake = [(4, 3), (3, 3), (2, 3), (1, 3)].map(Into::into).into();
    let play = Play::Moves(vec![Down, Left, Up, Right, Down]);
    for moment in by_move(
        random_lesson(&["circular"], 1, 0)
            .with_game(|game| (game.snake, game.play) = (snake, play)),
    )
    .skip(1)
    {
        let machine = moment.lanes[0].machine();
        let head = machine.follow(&machine.variable("rear").unwrap()).unwrap();
        assert_eq!(moment.segment_in(machine, &head).as_ref(), moment.game().segments.last());
    }
}

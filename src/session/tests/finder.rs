//! Games whose every move is known, with each way of holding a snake.

use crate::console::Position;
use crate::game::{Cell, Direction};
use crate::lesson::{Lesson, SnakeChoice, Sources, Start, Unit};
use crate::session::tests::{open, played};
use crate::session::{Command, Found, Moment, Way};
use crate::text::Language;

const GAME: &str = include_str!("../../../tests/cases/games/bodies.c");
const ROUTE: &str = "rrrddRrruuuRrddddllLllllluuu";

/// Each way, with its title, and the number of moves that it takes to be found.
pub const BODIES: [(&str, &str, usize); 17] = [
    ("SINGLY", "a singly linked list, from snake.head", 1),
    ("PILOT", "a singly linked list, from snake.head", 1),
    ("FOLLOWING", "a singly linked list, from dummy", 1),
    ("DOUBLY", "a circular doubly linked list, from sentinel", 1),
    ("CIRCULAR", "a circular list, from rear", 1),
    ("FROM_ONE", "an array, snake.body", 1),
    ("SPARE", "an array, snake.body", 2),
    ("HEAD_LAST", "an array, body", 1),
    ("POINTERS", "an array, body", 1),
    ("LOCAL", "an array, body", 1),
    ("RING", "a circular queue, in cells[0], cells[1]", 1),
    ("PARALLEL", "parallel arrays, xs, ys", 1),
    ("APART", "an array, tail", 3),
    ("PACKED", "an array, body", 5),
    ("AGES", "numbered cells of a grid, ages", 1),
    ("DEQUE", "a deque<pair<int, int>>, body", 1),
    ("VECTOR", "a vector<Point>, snake->body", 1),
];

/// The game with those `#define`s, to be stepped by frame.
pub fn game(defined: &[&str]) -> Lesson {
    let defines: String = defined.iter().map(|it| format!("#define {it}\n")).collect();
    let (source, start) = (defines + GAME, Start { by: Unit::Frame, ..Start::default() });
    let mut lesson = Lesson { start, ..played(&source, "", 9000) };
    if defined.iter().any(|it| ["DEQUE", "VECTOR"].contains(it)) {
        let file = crate::c::File::new("game.cpp", &source);
        lesson.sources.insert("game".into(), Sources::of(vec![file]));
    }
    lesson
}

/// The snake before its first move and after each, head first.
fn snakes(route: &str) -> Vec<Vec<Cell>> {
    let mut snakes = vec![[4, 3, 2].map(|x| Cell::new(x, 5)).to_vec()];
    for letter in route.chars() {
        let way = Direction::ALL["udrl".find(letter.to_ascii_lowercase()).unwrap()];
        let mut snake = snakes.last().unwrap().clone();
        snake.insert(0, snake[0].beside(way));
        snake.truncate(snake.len() - usize::from(letter.is_lowercase()));
        snakes.push(snake);
    }
    snakes
}

/// The moment at the end of each frame.
fn frames(lesson: Lesson) -> Vec<Moment> {
    let is_at_frame_end = |it: &Moment| it.lanes[0].now.progress.is_at_frame_end();
    open(lesson).walk().filter(|it| is_at_frame_end(it) && it.outcome.is_none()).collect()
}

fn found(moment: &Moment) -> Option<&Found> {
    moment.lanes[0].snakes.found.as_ref()
}

fn remarks(moment: &Moment) -> Vec<String> {
    let remarks = found(moment).unwrap().remarks.iter();
    remarks.map(|remark| remark.message.say(Language::English)).collect()
}

/// Where the moments from `first` on do not have the true snake.
fn misses(moments: &[Moment], route: &str, first: usize) -> Vec<String> {
    let pairs = moments.iter().zip(snakes(route)).enumerate().skip(first);
    let miss = |(nth, (moment, snake)): (usize, (&Moment, Vec<Cell>))| {
        let found = found(moment).map(|found| (found.name(), &found.cells));
        (found.as_ref().map(|it| it.1) != Some(&snake)).then(|| format!("move {nth}: {found:?}"))
    };
    pairs.filter_map(miss).collect()
}

#[test]
fn each_kind_of_body_is_found_head_first_and_with_its_true_length() {
    let mut wrong = Vec::new();
    for (body, title, moves) in BODIES {
        let moments = frames(game(&[body]));
        assert_eq!(moments.len(), ROUTE.len() + 1, "{body}");
        assert!(found(&moments[0]).is_none(), "{body} has not moved yet");
        wrong.extend(
            misses(&moments, ROUTE, moves).iter().take(3).map(|it| format!("{body}, {it}")),
        );
        let last = moments.last().unwrap();
        let said = found(last).map(|it| it.title(last.lanes[0].machine()).say(Language::English));
        wrong.extend(
            (said != Some(format!("Your snake: {title}"))).then(|| format!("{body}: {said:?}")),
        );
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_new_game_is_found_without_the_stale_cells_of_the_last() {
    let (first, second) = ("RRRddLlll", "uurrRddr");
    let route = format!("ROUTE \"{first}!{second}\"");
    let mut wrong = Vec::new();
    for (body, ..) in BODIES.into_iter().filter(|(body, ..)| *body != "PACKED") {
        let moments = frames(game(&[body, &route]));
        let misses = misses(&moments[first.len() + 1..], second, 3);
        wrong.extend(misses.iter().take(3).map(|it| format!("{body}, {it}")));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_neck_that_is_redrawn_is_not_taken_for_a_head_that_is_drawn_late() {
    let route = "drrrrRrr";
    let moments = frames(game(&["SPARE", "HEAD '@'", &format!("ROUTE \"{route}\"")]));
    assert_eq!(misses(&moments, route, 2), Vec::<String>::new());
}

#[test]
fn a_game_with_no_snake_is_said_to_have_none() {
    let moments = frames(game(&["NO_SNAKE"]));
    assert!(moments.len() > 20 && moments.iter().all(|it| it.lanes[0].snakes.names.is_empty()));
}

#[test]
fn a_snake_of_one_cell_is_found_after_a_few_moves() {
    let source = game(&["FROM_ONE"])
        .source("game")
        .unwrap()
        .replace("int i = 2; i <= 4", "int i = 4; i <= 4");
    let start = Start { by: Unit::Frame, ..Start::default() };
    let moments =
        frames(Lesson { start, ..played(&source.replace("tail_x = 2", "tail_x = 4"), "", 900) });
    assert!(found(&moments[2]).is_none());
    assert_eq!(found(&moments[3]).unwrap().cells, [Cell::new(7, 5)]);
    assert_eq!(found(&moments[7]).unwrap().cells, [Cell::new(9, 7), Cell::new(8, 7)]);
}

#[test]
fn a_head_with_no_tail_yet_is_followed_round_the_edge_and_as_it_grows() {
    let source = r#"#include <stdio.h>
        #include <stdlib.h>
        #include <windows.h>
        int x = 4, y = 2, across[50], down[50], count;
        int main(void) {
            for (int move = 1; move < 16; move++, Sleep(50)) {
                system("cls");
                for (int i = 0; i < 40; i++) {
                    int is_snake = i == y * 10 + x;
                    for (int k = 0; k < count; k++) is_snake |= i == down[k] * 10 + across[k];
                    printf("%c%s", is_snake ? 'o' : '.', i % 10 == 9 ? "\n" : "");
                }
                count += move == 10 || move == 12;
                for (int i = count - 1; i > 0; i--) across[i] = across[i - 1], down[i] = down[i - 1];
                across[0] = x, down[0] = y;
                x = (x + 1) % 10;
            } }"#;
    let start = Start { by: Unit::Frame, ..Start::default() };
    for (moment, moves) in
        frames(Lesson { start, ..played(source, "", 9000) }).iter().zip(1..).skip(4)
    {
        let length = 1 + i32::from(moves >= 10) + i32::from(moves >= 12);
        let snake: Vec<_> = (0..length).map(|nth| Cell::new((4 + moves - nth) % 10, 2)).collect();
        assert_eq!(found(moment).unwrap().cells, snake, "move {moves}");
    }
}

#[test]
fn a_cell_keeps_its_letter_at_every_step_and_a_seek_sees_the_same() {
    let named = |moment: &Moment| -> Vec<_> {
        let cells = snakes("rrrddRr").concat();
        let segments =
            found(moment).into_iter().flat_map(|it| cells.iter().map(|&at| it.segment_at(at)));
        segments.flatten().map(|it| (it.cell, it.name())).collect()
    };
    for body in ["SINGLY", "PARALLEL", "RING"] {
        let lesson = Lesson { start: Start::default(), ..game(&[body, "ROUTE \"rrrddRr\""]) };
        let moments: Vec<Moment> = open(lesson.clone()).walk().collect();
        let mut trail = snakes("")[0].iter().rev().copied().collect::<Vec<_>>();
        trail.extend(snakes("rrrddRr")[1..].iter().map(|snake| snake[0]));
        let truth: Vec<_> = trail.into_iter().zip(('A'..).map(String::from)).collect();
        let all: Vec<_> = moments.iter().flat_map(named).collect();
        assert!(all.len() > 100, "{body}");
        assert_eq!(all.iter().find(|it| !truth.contains(it)), None, "{body}");
        for moment in moments.iter().step_by(29) {
            let reopened = open(Lesson { start: moment.place.clone(), ..lesson.clone() });
            assert_eq!(named(&reopened.moment().unwrap()), named(moment), "{body}");
        }
    }
}

#[test]
fn letters_lie_on_the_snake_however_its_coordinates_come_to_the_screen() {
    type Place = fn(Cell) -> (i32, i32);
    let screens: [(&[&str], Place); 5] = [
        (&[], |at| (2 * at.x, at.y)),
        (&["PLACE(x, y) y, x"], |at| (at.y, at.x)),
        (&["PLACE(x, y) x + 9, y + 3"], |at| (at.x + 9, at.y + 3)),
        (&["LATE"], |at| (2 * at.x, at.y)),
        (&["LATE", "PLACE(x, y) 2 * y + 2, x + 1"], |at| (2 * at.y + 2, at.x + 1)),
    ];
    for (defined, place) in screens {
        for (nth, moment) in
            frames(game(&[defined, &["SINGLY"]].concat())).iter().enumerate().skip(1)
        {
            let machine = moment.lanes[0].machine();
            let (shown, terminal) =
                (found(moment).unwrap().on_screen(machine), machine.console().terminal());
            for (at, segment) in &shown {
                assert_eq!((at.x, at.y), place(segment.cell), "{defined:?}, move {nth}");
                let at = Position { column: at.x as usize, row: at.y as usize };
                assert_eq!(terminal.cell(at).letter, 'o', "{defined:?}, move {nth}");
            }
            let drawn = terminal.text().concat().matches('o').count();
            assert!(nth < 6 || shown.len() == drawn, "{defined:?}, move {nth}: {shown:?}");
        }
    }
    let unrelated = frames(game(&["SINGLY", "PLACE(x, y) rand() % 40, rand() % 20"]));
    let is_bare = |it: &Moment| found(it).unwrap().on_screen(it.lanes[0].machine()).is_empty();
    assert!(unrelated[1..].iter().all(is_bare));
}

#[test]
fn letters_lie_on_a_canvas_in_the_middles_of_the_shapes() {
    let source = "#include <graphics.h>
        struct { int column, row; } body[50] = {{5, 3}, {4, 3}, {3, 3}};
        int main(void) { initgraph(400, 300);
            for (int move = 0; move < 9; move++, Sleep(50)) {
                for (int i = 2; i > 0; i--) body[i] = body[i - 1];
                if (move < 5) body[0].column++; else body[0].row++;
                cleardevice();
                for (int i = 0; i < 3; i++) solidcircle(30 + 16 * body[i].column, 8 + 16 * body[i].row, 7);
            } }";
    let start = Start { by: Unit::Frame, ..Start::default() };
    let last = frames(Lesson { start, ..played(source, "", 9000) }).pop().unwrap();
    let shown = found(&last).unwrap().on_screen(last.lanes[0].machine());
    let places: Vec<_> = shown.iter().map(|(at, segment)| (at.x, at.y, segment.cell.y)).collect();
    assert_eq!(places, [(190, 120, 7), (190, 104, 6), (190, 88, 5)]);
}

#[test]
fn what_a_move_costs_is_measured() {
    let constant = "Each move stores a new head, and leaves the other cells where they are.";
    for (body, said) in [
        ("PARALLEL", "Each move copies all 6 cells; a list would write 3 pointers."),
        ("VECTOR", "Each move copies all 6 cells; a list would write 3 pointers."),
        ("FOLLOWING", "Each move copies all 6 cells; relinking the nodes would write 3 pointers."),
        ("SINGLY", "Each move walks all 6 nodes to reach the tail."),
        ("CIRCULAR", constant),
        ("DOUBLY", constant),
        ("RING", constant),
    ] {
        let moments = frames(game(&[body]));
        assert_eq!(remarks(moments.last().unwrap()), [said], "{body}");
        assert!(remarks(&moments[1]).is_empty(), "{body}: one move is not each");
    }
}

#[test]
fn no_length_is_given_while_the_list_holds_another_number_of_nodes() {
    let lesson = game(&["SINGLY"]);
    let start = frames(lesson.clone()).swap_remove(3).place.clone();
    let mut session = open(Lesson { start, ..lesson });
    session.after(Command::SetUnit(Unit::Line));
    let mut seen = std::collections::HashSet::new();
    for _ in 0..60 {
        let moment = session.after(Command::Step(Way::Forward));
        let (found, machine) = (found(&moment).unwrap(), moment.lanes[0].machine());
        seen.insert((found.nodes(machine).len(), found.length(machine)));
    }
    assert!(seen.contains(&(3, Some(3))) && seen.contains(&(4, None)), "{seen:?}");
    assert!(seen.iter().all(|&(nodes, length)| length.is_none_or(|it| it == nodes)), "{seen:?}");
}

#[test]
fn a_leak_is_traced_to_the_step_at_which_the_last_pointer_went() {
    let lesson = game(&["LEAKY"]);
    let lines = lesson.source("game").unwrap().lines();
    let line = 1 + lines.take_while(|line| !line.contains("the tail goes")).count();
    let moment = frames(lesson.clone()).swap_remove(10);
    // The global that kept the old tail lets go of it a line later.
    let line = line + 1;
    assert_eq!(remarks(&moment)[1], format!("One node is lost on every move, on line {line}."));
    let step = found(&moment).unwrap().remarks[1].step.unwrap();
    let mut session = open(Lesson { start: moment.place.clone(), ..lesson });
    let there = session.after(Command::GoToStep(0, step));
    assert_eq!((there.lanes[0].line(), there.lanes[0].lost), (Some(line as u32), 1));
}

#[test]
fn a_lesson_remembers_which_structure_is_its_snake() {
    let lesson = game(&["PILOT"]);
    let mut session = open(lesson.clone());
    (0..12).for_each(|_| session.apply(Command::Step(Way::Forward)).unwrap());
    assert_eq!(session.moment().unwrap().lanes[0].snakes.names, ["snake.head", "copy"]);
    for (body, name) in [
        (SnakeChoice::Named("copy".into()), Some("copy")),
        (SnakeChoice::Nothing, None),
        (SnakeChoice::Likeliest, Some("snake.head")),
    ] {
        let saved = session.edit(Lesson { body, ..lesson.clone() }).to_lesson().to_ron().unwrap();
        let moment = open(Lesson::parse(&saved).unwrap()).moment().unwrap();
        assert_eq!(found(&moment).map(Found::name).as_deref(), name);
    }
}

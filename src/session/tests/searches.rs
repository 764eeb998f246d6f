//! Searches side by side, and those that students describe.

use std::collections::HashSet;

use rand::Rng;
use rand_pcg::Pcg32;

use super::*;
use crate::game::{Board, Cell};
use crate::lesson::Start;
use crate::machine::DEFAULT_STEP_LIMIT;
use crate::text::Language;

const SEARCHES: [&str; 4] = ["bfs", "dfs", "greedy", "astar"];

/// A race on a board of which about a sixth is wall.
pub fn race(programs: &[&str], seed: u64, moves: usize) -> Lesson {
    let (mut dice, start) = (Pcg32::new(seed, 0), Setup::at(&Game::arena(9, 11, seed)));
    let is_wall = |cell: &Cell| dice.next_u32().is_multiple_of(6) && !start.snake.contains(cell);
    let board = Board { walls: start.board.cells().filter(is_wall).collect(), ..start.board };
    let play = Play::pilot(moves);
    let game = Setup { board, food: Vec::new(), seed, play, compare: true, ..start };
    Lesson { game: Some(game), ..random_lesson(programs, seed, 0) }
}

fn played(lesson: &Lesson) -> Run {
    let mut run = block_on(Run::start(&Compiled::new(lesson.clone()).unwrap(), DEFAULT_STEP_LIMIT));
    run.record_searches();
    block_on(run.reach(usize::MAX));
    assert!(run.tracks.iter().all(|track| track.problem.is_none()));
    run
}

#[test]
fn on_random_boards_every_path_is_true_and_astar_has_the_shortest_for_less_work() {
    let (mut work, mut reasons) = ([0; 4], HashSet::new());
    for seed in 0..40 {
        let mut lesson = race(&SEARCHES, seed, 12);
        let (run, mut game) = (played(&lesson), lesson.setup().new_game());
        for (nth, way) in run.world.snake().unwrap().moves().enumerate() {
            let all = [0, 1, 2, 3].map(|lane| &run.tracks[lane].searches.as_ref().unwrap()[nth]);
            let snake = game.snake().clone();
            for (lane, Searched { reason, path, expanded }) in all.into_iter().enumerate() {
                let goal = match reason.as_deref().unwrap() {
                    "food" => game.food(),
                    "tail" => snake.back().copied(),
                    _ => None,
                };
                assert_eq!((reason, path.last().copied()), (&all[0].reason, goal), "{seed} {nth}");
                for (from, &to) in std::iter::once(&snake[0]).chain(path).zip(path) {
                    let is_free = game.is_open(to) && (Some(to) == goal || !snake.contains(&to));
                    assert!(from.direction_to(to).is_some() && is_free, "{seed} {nth} {lane}");
                }
                assert!(path.len() >= all[0].path.len());
                work[lane] += expanded;
            }
            assert_eq!(all[3].path.len(), all[0].path.len(), "{seed} {nth}");
            assert!(all[3].expanded <= all[0].expanded, "{seed} {nth}");
            reasons.insert(all[0].reason.clone());
            game.advance(way).unwrap();
        }
    }
    assert!(2 * work[3] < work[0] && reasons.len() > 1, "{work:?} {reasons:?}");
}

#[test]
fn only_the_first_pilot_is_obeyed_and_without_compare_the_others_are_not_asked() {
    let lesson = race(&["array", "dfs", "bfs"], 3, 10);
    let (raced, alone) = (played(&lesson), played(&lesson.with_game(|game| game.compare = false)));
    let moves = |run: &Run| run.world.snake().unwrap().moves().collect::<Vec<_>>();
    let counts = |run: &Run| -> Vec<_> {
        run.tracks.iter().map(|track| track.searches.as_ref().map(Vec::len)).collect()
    };
    assert_eq!(moves(&raced), moves(&alone));
    assert_eq!((counts(&raced), counts(&alone)), (vec![None, Some(10), Some(10)], vec![None; 3]));
    assert!(raced.tracks[2].lane.step() > 2 * alone.tracks[2].lane.step());
}

fn steps(moment: &Moment) -> Vec<u64> {
    moment.lanes.iter().map(|lane| lane.now.step()).collect()
}

#[test]
fn searches_stay_level_by_cell_line_by_line_and_back_undoes_forward() {
    let lesson = |by| Lesson { start: Start { by, ..Start::default() }, ..race(&SEARCHES, 5, 1) };
    let cells: Vec<_> = open(lesson(Unit::Cell)).walk().take(6).map(|it| steps(&it)).collect();
    let mut session = open(lesson(Unit::Line));
    let mut lines = vec![steps(&session.moment().unwrap())];
    while lines.last() < cells.last() {
        lines.push(steps(&session.after(Command::Step(Way::Forward))));
    }
    assert!(cells.iter().all(|stop| lines.contains(stop)) && lines.len() > 100);
    for expected in lines.iter().rev().skip(1) {
        assert_eq!(steps(&session.after(Command::Step(Way::Back))), *expected);
    }
}

#[test]
fn a_place_pinned_in_one_search_is_found_in_that_search() {
    let mut session = open(race(&["bfs", "astar"], 5, 1));
    let here = session.after(Command::GoToStep(1, 400));
    let anchor = session.after(Command::Pin(1)).pin.unwrap();
    session.after(Command::Jump(Way::Back));
    assert_eq!(steps(&session.after(Command::GoTo(anchor))), steps(&here));
}

/// What each cell's turn is said to be, in the first lane.
fn turns(lesson: Lesson) -> Vec<(Moment, String)> {
    let lesson = Lesson { start: Start { by: Unit::Cell, ..Start::default() }, ..lesson };
    let said = |moment: Moment| {
        assert_ne!(moment.lanes[0].sentence(&moment, Language::Chinese), "");
        let said = moment.lanes[0].sentence(&moment, Language::English);
        (moment, said)
    };
    open(lesson).walk().skip(1).take_while(|it| it.stage == Stage::Choose(1)).map(said).collect()
}

#[test]
fn a_cells_turn_is_told_by_what_left_and_joined_and_the_heap_is_always_in_order() {
    let told = turns(course::lesson(course::Number(26)).unwrap());
    for (nth, said) in [
        (0, "The search starts with (1,2) in the heap."),
        (1, "(1,2) leaves the heap; (1,1), (1,3) and (2,2) join it."),
        (5, "(2,2) leaves the heap; (2,1) joins it; (3,2) gets a shorter way."),
        (8, "(5,2) leaves the heap; (5,1) joins it; the goal (5,3) is marked."),
        (9, "(5,3) is pushed on the path stack."),
    ] {
        assert_eq!(told[nth].1, said);
    }
    for (moment, _) in (0..6).flat_map(|seed| turns(race(&["astar"], seed, 1))) {
        let (lane, search) = (&moment.lanes[0], moment.lanes[0].search.as_ref().unwrap());
        let cells: Vec<Cell> = search.waiting_cells().collect();
        let key = |index: usize| search.keys.number(lane.machine(), cells[index]).unwrap();
        assert!((1..cells.len()).all(|index| key((index - 1) / 2) <= key(index)));
        assert_eq!(cells.iter().collect::<HashSet<_>>().len(), cells.len());
    }
}

/// `bfs`, with each text replaced wherever it stands.
pub fn rewritten(changes: &[(&str, &str)]) -> Lesson {
    let change = |source: String, (old, new): &(&str, &str)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    };
    let source = changes.iter().fold(course::program("bfs").unwrap().to_owned(), change);
    Lesson {
        sources: [("mine".into(), Sources::single("mine", &source))].into(),
        ..race(&["mine", "bfs"], 2, 1)
    }
    .with_game(|game| (game.board.walls, game.food) = (Vec::new(), vec![(0, 0).into()]))
}

const QUEUE: &str = r#"queue: "queue", front: "front", rear: "rear""#;
const AT: &str = "top ? at : reason == WANDER ? 0 : queue[front - 1]";

/// With a circular queue, the same described in full, a linked queue, and recursion.
pub fn students() -> [Lesson; 4] {
    let ring = [
        ("queue[ROWS * COLS]", "queue[24]"),
        ("queue[rear++] = to;", "queue[rear] = to, rear = (rear + 1) % 24;"),
        ("Point at = queue[front++];", "Point at = queue[front]; front = (front + 1) % 24;"),
        ("front < rear", "front != rear"),
        (AT, "at"),
    ];
    let full = r#"frontier: Queue(of: "queue", front: "front", rear: "rear", wrap: "24")"#;
    let linked = [
        ("int front, rear;", "Node *front, *rear;"),
        ("front = rear = top = 0;", "front = rear = NULL, top = 0;"),
        ("queue[rear++] = head->cell;", "front = rear = new_node(head->cell), rear->next = NULL;"),
        ("front < rear", "front != NULL"),
        ("Point at = queue[front++];", "Point at = front->cell; front = front->next;"),
        (
            "queue[rear++] = to;",
            "rear = rear->next = new_node(to), rear->next = NULL, front = front ? front : rear;",
        ),
        (QUEUE, r#"frontier: List(start: "front", next: "next")"#),
        (AT, "at"),
    ];
    let visit = "int visit(Point at, Point goal) {
        for (int d = UP; d <= LEFT; d++) {
          Point to = beside(at, d);
          if (!is_free(to) || chess[to.y][to.x] != 0) continue;
          chess[to.y][to.x] = opposite(d);
          if (same(to, goal) || visit(to, goal)) return 1;
        }
        return 0;
      }
      int first_step(Point goal) {\n  Point at";
    let recursive = [
        ("int first_step(Point goal) {\n  Point at", visit),
        ("if (search(food))", "if (clear_search(), visit(head->cell, food))"),
        (QUEUE, r#"frontier: Calls(of: "visit", cell: "at")"#),
        (
            "lines: [",
            r#"lines: [(code: "int visit(Point at, Point goal) {", ends: Cell, takes: true),"#,
        ),
        (AT, "at"),
    ];
    [&ring[..], &[&ring[..], &[(QUEUE, full)]].concat(), &linked, &recursive].map(rewritten)
}

#[test]
fn a_circular_or_linked_queue_reads_as_the_plain_one_does_at_every_cell() {
    for lesson in students().into_iter().take(3) {
        let told = turns(lesson);
        for (moment, said) in &told {
            let [mine, plain] = [0, 1].map(|lane| {
                let (lane, search) = (&moment.lanes[lane], moment.lanes[lane].search.as_ref());
                (search.unwrap().waiting_cells().collect::<Vec<_>>(), lane.now.taken.count)
            });
            assert_eq!(mine, plain);
            let plain = moment.lanes[1].sentence(moment, Language::English);
            assert_eq!(said.replace("the list", "the queue"), plain);
        }
        assert!(told.len() > 48);
    }
}

#[test]
fn a_recursive_search_has_its_calls_for_a_frontier() {
    let [.., lesson] = students();
    let told = turns(lesson);
    let (moment, said) = &told[2];
    let (lane, search) = (&moment.lanes[0], moment.lanes[0].search.as_ref().unwrap());
    let calls: Vec<Cell> = search.waiting_cells().collect();
    let head = moment.game().segments.last().unwrap().cell;
    assert_eq!(calls, [0, 1, 2].map(|up| Cell::new(head.x, head.y - up)));
    assert_eq!(*said, format!("A call begins for {}.", calls[2]));
    let turn = lane.now.taken.turn_of(calls[2], &moment.game().board);
    assert_eq!((search.steps(calls[2]), turn), (Some(2), Some(3)));
    assert!(told.iter().any(|(_, said)| said.contains("returned")));
}

#[test]
fn a_search_without_its_frontier_or_with_two_is_refused_by_the_field() {
    for (new, field) in [
        (r#"key: "chess""#, "frontier"),
        (r#"queue: "queue", front: "front""#, "rear"),
        (r#"queue: "queue", frontier: Stack(of: "queue", count: "rear")"#, "frontier"),
    ] {
        let refusal = Compiled::new(rewritten(&[(QUEUE, new)])).unwrap_err();
        assert!(refusal.cause.say(Language::English).contains(field), "{refusal:?}");
    }
}

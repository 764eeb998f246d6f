use std::ops::RangeInclusive;

use super::Champion;
use crate::game::{Board, Cell, Direction, Game};

fn shapes(sides: RangeInclusive<i32>) -> impl Iterator<Item = (i32, i32)> {
    sides.clone().flat_map(move |rows| sides.clone().map(move |cols| (rows, cols)))
}

fn empty(rows: i32, cols: i32) -> Board {
    Board { rows, cols, walls: Vec::new() }
}

/// Plays to a full board, with a look at each position on the way, and counts the moves.
fn win(mut game: Game, mut champion: Champion, mut look: impl FnMut(&Game, &Champion)) -> usize {
    let mut moves = 0;
    while game.food().is_some() {
        assert!(!game.is_stalled(), "{game:?}");
        look(&game, &champion);
        let direction = champion.choose(&game).unwrap();
        assert!(game.advance(direction).is_ok(), "{direction:?} in {game:?}");
        moves += 1;
    }
    moves
}

fn moves_to_win(game: Game) -> usize {
    let champion = Champion::take_over(&game).unwrap_or_else(|| panic!("declined {game:?}"));
    win(game, champion, |_, _| ())
}

fn assert_is_hamiltonian(cycle: &[Cell], board: &Board) {
    assert_eq!(cycle.len(), board.area() / 2 * 2);
    assert_eq!(board.set_of(cycle).count(), cycle.len());
    let mut steps = cycle.iter().zip(cycle.iter().cycle().skip(1));
    assert!(steps.all(|(cell, &next)| cell.direction_to(next).is_some()), "{cycle:?}");
}

fn contains_body(cycle: &[Cell], game: &Game) -> bool {
    let backward = cycle[..1].iter().chain(cycle.iter().rev());
    backward.take(game.snake().len()).eq(game.snake())
}

/// Heads straight for the food, as a person would. None if that ends badly before `length`.
fn played_greedily(mut game: Game, length: usize) -> Option<Game> {
    while game.snake().len() < length && !game.is_stalled() {
        let food = game.food()?;
        let moves = Direction::ALL.into_iter().filter_map(|way| game.consider(way).ok());
        let distance = |cell: Cell| (cell.x - food.x).abs() + (cell.y - food.y).abs();
        game.advance(moves.min_by_key(|made| distance(made.head))?.direction).ok()?;
    }
    (!game.is_stalled()).then_some(game)
}

#[test]
fn it_wins_on_every_small_board() {
    for (rows, cols) in shapes(2..=9) {
        for seed in 0..3 {
            moves_to_win(Game::arena(rows, cols, seed));
            moves_to_win(Game::new(&empty(rows, cols), &[Cell::new(1, 1)], &[], seed));
        }
    }
}

#[test]
fn it_wins_on_long_thin_boards() {
    for (rows, cols) in [(2, 100), (100, 2), (3, 61), (61, 3), (3, 60), (60, 3)] {
        moves_to_win(Game::arena(rows, cols, 1));
    }
}

#[test]
fn its_cycle_contains_the_body_after_every_move() {
    for ((rows, cols), seed) in shapes(2..=9).zip(0..) {
        let game = Game::new(&empty(rows, cols), &[Cell::new(0, 0)], &[], seed);
        let champion = Champion::take_over(&game).unwrap();
        win(game, champion, |game, champion| {
            let cycle = champion.cycle();
            assert_is_hamiltonian(&cycle, game.board());
            assert!(contains_body(&cycle, game), "{cycle:?} in {game:?}");
        });
    }
}

#[test]
fn it_takes_over_most_short_snakes() {
    let games = (0..100).filter_map(|seed| played_greedily(Game::arena(11, 14, seed), 15));
    let taken: Vec<bool> = games.map(|game| Champion::take_over(&game).is_some()).collect();
    assert!(taken.iter().filter(|&&is_taken| is_taken).count() * 10 > taken.len() * 8);
}

#[test]
fn it_wins_whatever_it_takes_over_and_never_lets_go_of_the_body() {
    for (rows, cols) in shapes(3..=7) {
        for length in 4..(rows * cols).min(16) as usize {
            let game = played_greedily(Game::arena(rows, cols, length as u64), length);
            let Some((champion, game)) = game.as_ref().and_then(Champion::take_over).zip(game)
            else {
                continue;
            };
            let mut was_held = false;
            win(game, champion, |game, champion| {
                let cycle = champion.cycle();
                assert_is_hamiltonian(&cycle, game.board());
                let is_held = contains_body(&cycle, game);
                assert!(is_held || !was_held, "{cycle:?} in {game:?}");
                was_held = is_held;
            });
        }
    }
}

#[test]
fn it_can_take_back_any_position_of_its_own() {
    for (rows, cols) in [(6, 6), (5, 8), (7, 7)] {
        let game = Game::new(&empty(rows, cols), &[Cell::new(0, 0)], &[], 1);
        let champion = Champion::take_over(&game).unwrap();
        win(game, champion, |game, _| assert!(Champion::take_over(game).is_some(), "{game:?}"));
    }
}

#[test]
fn it_declines_walls_and_a_trapped_snake() {
    let walled = Board { walls: vec![Cell::new(5, 5)], ..empty(6, 6) };
    assert!(Champion::take_over(&Game::new(&walled, &[Cell::new(1, 1)], &[], 1)).is_none());
    let trapped = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 2)].map(Cell::from);
    assert!(Champion::take_over(&Game::new(&empty(6, 6), &trapped, &[], 1)).is_none());
}

#[test]
fn it_fills_the_classic_board_in_few_moves() {
    for (rows, cols) in [(11, 14), (14, 11)] {
        let moves: usize = (0..5).map(|seed| moves_to_win(Game::arena(rows, cols, seed))).sum();
        assert!(moves / 5 < 2_250, "{rows}×{cols}: {}", moves / 5);
    }
}

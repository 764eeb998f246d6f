use proptest::prelude::*;

use super::Direction::{Down, Left, Right, Up};
use super::bodies::Structure;
use super::*;

pub fn cells(pairs: &[(i32, i32)]) -> Vec<Cell> {
    pairs.iter().map(|&pair| pair.into()).collect()
}

/// Up to `most` legal moves, mostly toward the food so that the snake grows.
pub fn random_moves(mut game: Game, seed: u64, most: usize) -> Vec<Move> {
    let mut random = rand_pcg::Pcg32::new(seed, 1);
    let next = || {
        let (food, is_greedy) = (game.food()?, !random.next_u32().is_multiple_of(4));
        let legal = Direction::ALL.into_iter().filter_map(|way| game.consider(way).ok());
        let distance = |cell: Cell| (cell.x - food.x).abs() + (cell.y - food.y).abs();
        let rank = |made: &Move| (distance(made.head) * i32::from(is_greedy), random.next_u32());
        game.advance(legal.min_by_key(rank)?.direction).ok()
    };
    std::iter::from_fn(next).take(most).collect()
}

fn game(snake: &[(i32, i32)], food: &[(i32, i32)]) -> Game {
    Game::new(&Board { rows: 4, cols: 4, walls: cells(&[(3, 0)]) }, &cells(snake), &cells(food), 1)
}

#[test]
fn the_head_may_follow_the_tail_but_never_enter_the_neck() {
    assert!(game(&[(0, 0), (1, 0), (1, 1), (0, 1)], &[]).advance(Down).is_ok());
    assert_eq!(game(&[(1, 1), (2, 1)], &[]).advance(Right), Err(Outcome::Bitten));
    assert!(Direction::ALL.into_iter().all(|way| game(&[(1, 1)], &[]).advance(way).is_ok()));
}

#[test]
fn a_fatal_move_is_not_made() {
    let mut game = game(&[(2, 0), (1, 0)], &[]);
    assert_eq!([Up, Right].map(|way| game.advance(way)), [Err(Outcome::Wall); 2]);
    assert_eq!(game.snake(), &cells(&[(2, 0), (1, 0)]));
}

#[test]
fn listed_food_under_the_snake_is_skipped() {
    let mut game = game(&[(1, 1), (2, 1)], &[(0, 1), (2, 1), (3, 3)]);
    assert!(game.advance(Left).unwrap().grows);
    assert_eq!(game.food(), Some(Cell::new(3, 3)));
}

/// Every saved lesson depends on this sequence.
#[test]
fn a_seed_gives_the_same_food_in_every_release() {
    let foods = [1, 2, 3, u64::MAX].map(|seed| Game::arena(11, 14, seed).food().unwrap());
    assert_eq!(foods.to_vec(), cells(&[(9, 6), (8, 1), (4, 9), (0, 5)]));
}

proptest! {
    #![proptest_config(crate::tests::seeded(40))]

    #[test]
    fn every_twin_holds_the_snake_of_the_rules(seed: u64) {
        for structure in Structure::ALL {
            let mut game = Game::arena(6, 7, seed);
            let mut from_tail = game.snake().iter().rev().copied();
            let mut body = structure.build(from_tail.next().unwrap(), from_tail);
            for made in random_moves(game.clone(), seed, 80) {
                game.advance(made.direction).unwrap();
                body.advance(made.direction, made.grows);
                prop_assert_eq!(game.snake(), &body.cells());
            }
        }
    }
}

//! The twins of `bfs` and `virtual`.

use std::collections::VecDeque;

use super::Motive;
use crate::game::{Cell, Direction, Game};

/// The shortest way from the head of `snake` to `goal`, from its first step on.
fn search(game: &Game, snake: &VecDeque<Cell>, goal: Cell) -> Option<Vec<Cell>> {
    let (board, head) = (game.board(), snake[0]);
    let index = |cell: Cell| (cell.y * board.cols + cell.x) as usize;
    // A blocked cell is its own parent.
    let mut parents: Vec<Option<Cell>> = vec![None; board.area()];
    for &cell in snake.iter().filter(|&&cell| cell != goal || cell == head) {
        parents[index(cell)] = Some(cell);
    }
    let mut queue = VecDeque::from([head]);
    while let Some(at) = queue.pop_front() {
        for to in Direction::ALL.map(|direction| at.beside(direction)) {
            let is_neck = at == head && snake.get(1) == Some(&to);
            if !game.is_open(to) || is_neck || parents[index(to)].is_some() {
                continue;
            }
            parents[index(to)] = Some(at);
            if to == goal {
                let back = std::iter::successors(Some(goal), |&cell| parents[index(cell)]);
                let mut path: Vec<Cell> = back.take_while(|&cell| cell != head).collect();
                path.reverse();
                return Some(path);
            }
            queue.push_back(to);
        }
    }
    None
}

fn to_tail(game: &Game, snake: &VecDeque<Cell>) -> Option<Vec<Cell>> {
    search(game, snake, *snake.back()?)
}

fn legal_steps(game: &Game) -> impl DoubleEndedIterator<Item = Cell> {
    Direction::ALL.into_iter().filter_map(|direction| Some(game.consider(direction).ok()?.head))
}

fn wander(game: &Game) -> Option<(Motive, Vec<Cell>)> {
    Some((Motive::Wander, vec![legal_steps(game).next()?]))
}

/// To the food, or else to the tail, or else anywhere.
pub fn greedy(game: &Game) -> Option<(Motive, Vec<Cell>)> {
    let to_food = search(game, game.snake(), game.food()?).map(|path| (Motive::Food, path));
    to_food.or_else(|| Some((Motive::Tail, to_tail(game, game.snake())?))).or_else(|| wander(game))
}

/// The snake as it would be after walking `path`.
fn ghost(game: &Game, path: &[Cell]) -> VecDeque<Cell> {
    let mut ghost = game.snake().clone();
    for &cell in path {
        ghost.push_front(cell);
        if game.food() != Some(cell) {
            ghost.pop_back();
        }
    }
    ghost
}

/// To the food only if the tail can be reached afterwards.
pub fn careful(game: &Game) -> Option<(Motive, Vec<Cell>)> {
    let is_safe = |path: &Vec<Cell>| to_tail(game, &ghost(game, path)).is_some();
    if let Some(path) = search(game, game.snake(), game.food()?).filter(is_safe) {
        return Some((Motive::SafeFood, path));
    }
    let detour = |step| Some([vec![step], to_tail(game, &ghost(game, &[step]))?].concat());
    // Of equals, `max_by_key` takes the last.
    let longest = legal_steps(game).rev().filter_map(detour).max_by_key(Vec::len);
    longest.map(|path| (Motive::Detour, path)).or_else(|| wander(game))
}

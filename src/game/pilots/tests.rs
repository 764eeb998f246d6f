use super::*;
use crate::game::tests::cells;
use crate::game::{Board, Outcome};

fn play(pilot: Pilot, mut game: Game) -> Outcome {
    let mut helm = pilot.take_over(&game).unwrap();
    loop {
        if let Err(outcome) = game.fly(&mut helm) {
            return outcome;
        }
    }
}

#[test]
fn the_cycle_wins_on_every_shape_of_board() {
    for (rows, cols) in (2..10).flat_map(|rows| (2..10).map(move |cols| (rows, cols))) {
        for seed in 0..8 {
            let board = Board { rows, cols, walls: Vec::new() };
            for game in
                [Game::arena(rows, cols, seed), Game::new(&board, &cells(&[(1, 1)]), &[], seed)]
            {
                assert_eq!(play(Pilot::Cycle, game), Outcome::Won, "{rows}×{cols} {seed}");
            }
        }
    }
}

#[test]
fn the_virtual_snake_does_not_die() {
    for seed in 0..20 {
        let outcome = play(Pilot::Virtual, Game::arena(7, 8, seed));
        assert!(matches!(outcome, Outcome::Won | Outcome::Stalled), "{seed} {outcome:?}");
    }
}

#[test]
fn the_cycle_declines_walls_and_a_body_in_its_way() {
    let game = |walls, snake| {
        Game::new(&Board { rows: 6, cols: 6, walls: cells(walls) }, &cells(snake), &[], 1)
    };
    assert!(Pilot::Cycle.take_over(&game(&[(5, 5)], &[(1, 1)])).is_none());
    let hemmed = [(3, 2), (3, 1), (2, 1), (2, 2), (2, 3), (3, 3), (4, 3), (4, 2), (4, 1), (4, 0)];
    assert!(Pilot::Cycle.take_over(&game(&[], &hemmed)).is_none());
}

#[test]
fn a_plan_starts_beside_the_head_and_ends_on_the_food() {
    let game = Game::arena(8, 8, 5);
    for pilot in Pilot::ALL {
        let path = pilot.take_over(&game).unwrap().plan(&game).unwrap().path;
        assert!(game.snake()[0].direction_to(path[0]).is_some(), "{pilot:?}");
        assert_eq!(path.last().copied(), game.food(), "{pilot:?}");
    }
}

//! The benchmark. Its figures are ratios within one run, so that they carry between computers.
//!
//! It needs Linux, gcc and valgrind.

mod game;
mod meter;
mod programs;
mod window;

use std::path::Path;

use crate::game::bodies::Structure;
use crate::game::{Board, Cell, Outcome};
use crate::lab;
use crate::lesson::{Lesson, MAX_MOVES, Play, Setup};
use crate::session::{Cancel, Command, Compiled, Moment, Run, Stepper};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const FRAME_MILLISECONDS: f64 = 1000.0 / 60.0;

#[derive(Clone, Copy)]
enum Aim {
    None,
    AtMost(f64),
    AtLeast(f64),
}

fn report(what: &str, figure: f64, unit: &str, target: Aim) {
    let verdict = |is_met| if is_met { "met" } else { "MISSED" };
    let target = match target {
        Aim::None => String::new(),
        Aim::AtMost(most) => format!("at most {most}: {}", verdict(figure <= most)),
        Aim::AtLeast(least) => format!("at least {least}: {}", verdict(figure >= least)),
    };
    println!("{}", format!("  {what:<32}{figure:>9.2} {unit:<8}{target}").trim_end());
}

/// Prints every figure. gcc's build goes in `folder`.
pub fn run(folder: &Path) -> Result<()> {
    // Memory comes first, since only its peak can be read.
    programs::growth()?;
    game::play()?;
    programs::against_valgrind(folder)?;
    programs::time_travel()?;
    report("peak memory", meter::peak_megabytes()?, "MB", Aim::AtMost(400.0));
    long_snake()?;
    structures();
    window::run(folder)
}

/// All that the window waits for after a command.
fn show(session: &mut Stepper, command: Command) -> Moment {
    session.apply(command).expect("nobody cancels");
    session.moment().expect("nobody cancels")
}

/// The longest lesson there can be: a snake that goes round and round the largest board.
fn laps(length: usize) -> Lesson {
    let across = |y| (1..100).map(move |x| Cell::new(if y % 2 == 0 { x } else { 100 - x }, y));
    let home = (0..100).rev().map(|y| Cell::new(0, y));
    let tour: Vec<Cell> = (0..100).flat_map(across).chain(home).collect();
    let cell = |nth: usize| tour[nth % tour.len()];
    let moves = (length..).take(MAX_MOVES).filter_map(|nth| cell(nth - 1).direction_to(cell(nth)));
    let game = Setup {
        board: Board { rows: 100, cols: 100, walls: Vec::new() },
        snake: (0..length).rev().map(cell).collect(),
        play: Play::Moves(moves.collect()),
        ..Setup::default()
    };
    Lesson { game: Some(game), programs: vec!["circular".into(), "ring".into()], ..Lesson::blank() }
}

fn long_snake() -> Result<()> {
    let time = |length| -> Result<f64> {
        let compiled = Compiled::new(laps(length)).expect("it compiles");
        let (run, time) = meter::own(|| Run::to_end(&compiled, u64::MAX, &Cancel::default()))?;
        assert_eq!(run.expect("nobody cancels").outcome, Some(Outcome::Finished));
        Ok(time.as_secs_f64() * 1e3)
    };
    let (short, long) = (time(50)?, time(5000)?);
    println!("{MAX_MOVES} refereed moves of `circular` and `ring`, in CPU time");
    report("5,000 cells", long, "ms", Aim::None);
    report("5,000 cells / 50 cells", long / short, "x", Aim::AtMost(2.0));
    Ok(())
}

fn structures() {
    let growth = |structure| {
        let [short, long] = [1_000, 1_000_000].map(|length| {
            let point =
                futures_lite::future::block_on(lab::measure(structure, length, &Cancel::default()));
            point.expect("nobody cancels").timing.median
        });
        long / short
    };
    println!("A native move at 1,000,000 cells against 1,000, by the clock, as `cost` times it");
    report("array", growth(Structure::Array), "x", Aim::AtLeast(200.0));
    report("circular list", growth(Structure::Circular), "x", Aim::AtMost(5.0));
}

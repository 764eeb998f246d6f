//! The benchmark. Its figures are ratios within one run, so that they carry between computers.
//!
//! It needs Linux, gcc and valgrind.

mod meter;
mod window;

use std::path::Path;
use std::process;

use meter::Samples;

use crate::game::bodies::Structure;
use crate::game::{Board, Cell, Outcome};
use crate::lab;
use crate::lesson::{Lesson, MAX_MOVES, Play, Setup};
use crate::session::{Cancel, Command, Compiled, Moment, Run, Stepper, Way};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const WORKLOAD: &str = include_str!("../../tests/cases/c/workload.c");
const ROUNDS: u32 = 200;
const REPEATS: usize = 5;
const PLACES: u32 = 1000;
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
    let milliseconds = against_native(folder)?;
    time_travel()?;
    let megabytes = meter::peak_megabytes()?;
    report("peak memory", megabytes, "MB", Aim::AtMost(400.0));
    tenfold(milliseconds, megabytes)?;
    long_snake()?;
    structures();
    window::run(folder)
}

fn workload(rounds: u32) -> Lesson {
    Lesson::of_program("workload", format!("#define ROUNDS {rounds}\n{WORKLOAD}"))
}

/// All that the window waits for after a command.
fn show(session: &mut Stepper, command: Command) -> Moment {
    session.apply(command).expect("nobody cancels");
    session.moment().expect("nobody cancels")
}

/// The workload compiled and run, with its history, and its last step on show.
fn open_at_end() -> (Stepper, Moment) {
    let mut session = Stepper::open(workload(ROUNDS), Cancel::default()).expect("it compiles");
    let end = show(&mut session, Command::Jump(Way::Forward));
    (session, end)
}

/// Gives our own time in milliseconds.
fn against_native(folder: &Path) -> Result<f64> {
    let (source, binary) = (folder.join("workload.c"), folder.join("workload"));
    std::fs::write(&source, workload(ROUNDS).source("workload").unwrap_or_default())?;
    meter::child(process::Command::new("gcc").args(["-O0", "-o"]).args([&binary, &source]))?;

    let [mut native, mut valgrind, mut ours]: [Samples; 3] = Default::default();
    // In turns, so that a busy spell falls on all three.
    for _ in 0..REPEATS {
        let printed = native.keep(meter::child(&mut process::Command::new(&binary))?);
        valgrind.keep(meter::child(process::Command::new("valgrind").arg(&binary))?);
        let (_, end) = ours.keep(meter::own(open_at_end)?);
        assert_eq!(end.lanes[0].now.machine.output(), printed);
    }
    println!("The workload, in CPU time (median of {REPEATS})");
    report("gcc -O0", native.median(), "ms", Aim::None);
    report("that under valgrind", valgrind.median(), "ms", Aim::None);
    report("Snakestep, with history", ours.median(), "ms", Aim::None);
    report("Snakestep / gcc -O0", ours.median() / native.median(), "x", Aim::None);
    report("Snakestep / valgrind", ours.median() / valgrind.median(), "x", Aim::AtMost(2.0));
    Ok(ours.median())
}

fn time_travel() -> Result<()> {
    let (mut session, end) = open_at_end();
    let steps = end.lanes[0].now.step();
    let [mut jumps, mut backs]: [Samples; 2] = Default::default();
    for place in 0..PLACES {
        // Multiples of the golden ratio spread evenly, and never fall in step with the snapshots.
        let share = 1.0 - (f64::from(place) * std::f64::consts::GOLDEN_RATIO).fract();
        let step = (share * steps as f64).ceil() as u64;
        jumps.keep(meter::own(|| show(&mut session, Command::GoToStep(0, step)))?);
        let shown = backs.keep(meter::own(|| show(&mut session, Command::Step(Way::Back)))?);
        assert_eq!(shown.lanes[0].now.step(), step - 1);
    }
    println!("At {PLACES} places in its {steps} steps, in CPU time and 60 Hz frames");
    for (what, samples, most) in [("step back", backs, 1.0), ("jump", jumps, 3.0)] {
        let [median, worst] = [samples.median(), samples.worst()].map(|ms| ms / FRAME_MILLISECONDS);
        report(&format!("{what}, median"), median, "frames", Aim::None);
        report(&format!("{what}, worst"), worst, "frames", Aim::AtMost(most));
    }
    Ok(())
}

/// A `Stepper` would stop at its step limit, so this plays the `Run` that holds its history.
fn tenfold(milliseconds: f64, megabytes: f64) -> Result<()> {
    let play = || {
        let compiled = Compiled::new(workload(10 * ROUNDS)).expect("it compiles");
        Run::to_end(&compiled, u64::MAX, &Cancel::default()).expect("nobody cancels")
    };
    let (run, time) = meter::own(play)?;
    assert!(run.tracks[0].problem.is_none());
    let peak = meter::peak_megabytes()?;
    println!("Ten times the work: {} steps", run.tracks[0].lane.step());
    report("time, against before", time.as_secs_f64() * 1e3 / milliseconds, "x", Aim::None);
    report("memory, against before", peak / megabytes, "x", Aim::None);
    report("peak memory", peak, "MB", Aim::AtMost(400.0));
    Ok(())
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
            let point = lab::measure(structure, length, &Cancel::default());
            point.expect("nobody cancels").timing.median
        });
        long / short
    };
    println!("A native move at 1,000,000 cells against 1,000, by the clock, as `cost` times it");
    report("array", growth(Structure::Array), "x", Aim::AtLeast(200.0));
    report("circular list", growth(Structure::Circular), "x", Aim::AtMost(5.0));
}

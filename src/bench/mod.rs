//! The benchmark. Its figures are ratios within one run, so that they carry between computers.
//!
//! It needs Linux, gcc and valgrind.

mod meter;
mod window;

use std::path::Path;
use std::process;

use meter::Samples;

use crate::game::bodies::Structure;
use crate::lab;
use crate::lesson::Lesson;
use crate::session::{Cancel, Command, Compiled, Moment, Run, Stepper, Way};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const WORKLOAD: &str = include_str!("../../tests/cases/c/workload.c");
const ROUNDS: u32 = 200;
const REPEATS: usize = 5;
const PLACES: u32 = 1000;
const FRAME_MILLISECONDS: f64 = 1000.0 / 60.0;

#[derive(Clone, Copy)]
enum Target {
    None,
    AtMost(f64),
    AtLeast(f64),
}

fn report(what: &str, figure: f64, unit: &str, target: Target) {
    let verdict = |is_met| if is_met { "met" } else { "MISSED" };
    let target = match target {
        Target::None => String::new(),
        Target::AtMost(most) => format!("at most {most}: {}", verdict(figure <= most)),
        Target::AtLeast(least) => format!("at least {least}: {}", verdict(figure >= least)),
    };
    println!("{}", format!("  {what:<32}{figure:>9.2} {unit:<8}{target}").trim_end());
}

/// Prints every figure. gcc's build goes in `folder`.
pub fn run(folder: &Path) -> Result<()> {
    let milliseconds = against_native(folder)?;
    time_travel()?;
    let megabytes = meter::peak_megabytes()?;
    report("peak memory", megabytes, "MB", Target::AtMost(400.0));
    tenfold(milliseconds, megabytes)?;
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
    report("gcc -O0", native.median(), "ms", Target::None);
    report("that under valgrind", valgrind.median(), "ms", Target::None);
    report("Snakestep, with history", ours.median(), "ms", Target::None);
    report("Snakestep / gcc -O0", ours.median() / native.median(), "x", Target::None);
    report("Snakestep / valgrind", ours.median() / valgrind.median(), "x", Target::AtMost(2.0));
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
        report(&format!("{what}, median"), median, "frames", Target::None);
        report(&format!("{what}, worst"), worst, "frames", Target::AtMost(most));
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
    report("time, against before", time.as_secs_f64() * 1e3 / milliseconds, "x", Target::None);
    report("memory, against before", peak / megabytes, "x", Target::None);
    report("peak memory", peak, "MB", Target::AtMost(400.0));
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
    report("array", growth(Structure::Array), "x", Target::AtLeast(200.0));
    report("circular list", growth(Structure::Circular), "x", Target::AtMost(5.0));
}

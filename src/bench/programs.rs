//! Plain programs, run with every check and with history.

use std::path::Path;
use std::process;

use super::meter::{self, Samples};
use super::{Aim, FRAME_MILLISECONDS, Result, report, show};
use crate::lesson::Lesson;
use crate::session::{Cancel, Command, Compiled, Moment, Run, Stepper, Way};

const WORKLOAD: &str = include_str!("../../tests/cases/c/workload.c");
const PROGRAMS: [(&str, &str); 6] = [
    ("workload", WORKLOAD),
    ("calls", include_str!("../../tests/cases/c/speed/calls.c")),
    ("sort", include_str!("../../tests/cases/c/speed/sort.c")),
    ("tree", include_str!("../../tests/cases/c/speed/tree.c")),
    ("bubble", include_str!("../../tests/cases/c/speed/bubble.c")),
    ("matrix", include_str!("../../tests/cases/c/speed/matrix.c")),
];
/// Those that the workload makes unless it is told otherwise.
const ROUNDS: u32 = 200;
const REPEATS: usize = 5;
const PLACES: u32 = 200;

/// A program compiled and run, with its history, and its last step on show.
fn open_at_end(name: &str, source: &str) -> (Stepper, Moment) {
    let lesson = Lesson::of_program(name, source.to_owned());
    let mut session = Stepper::open(lesson, Cancel::default()).expect("it compiles");
    let end = show(&mut session, Command::Jump(Way::Forward));
    (session, end)
}

pub fn against_valgrind(folder: &Path) -> Result<()> {
    println!("Snakestep / valgrind, in CPU time (medians of {REPEATS})");
    let mut product = 1.0;
    for (name, text) in PROGRAMS {
        let (source, binary) = (folder.join(name).with_extension("c"), folder.join(name));
        std::fs::write(&source, text)?;
        meter::child(process::Command::new("gcc").args(["-O0", "-o"]).args([&binary, &source]))?;
        let mut times: [Samples; 3] = Default::default();
        let [native, valgrind, ours] = &mut times;
        // In turns, so that a busy spell falls on all three.
        for _ in 0..REPEATS {
            let printed = native.keep(meter::child(&mut process::Command::new(&binary))?);
            valgrind.keep(meter::child(process::Command::new("valgrind").arg(&binary))?);
            let (_, end) = ours.keep(meter::own(|| open_at_end(name, text))?);
            assert_eq!(end.lanes[0].now.machine.output(), printed);
        }
        let [native, valgrind, ours] = times.map(|samples| samples.median());
        report(name, ours / valgrind, "x", Aim::AtMost(1.0));
        report("  Snakestep, with history", ours, "ms", Aim::None);
        report("  Snakestep / gcc -O0", ours / native, "x", Aim::None);
        product *= ours / valgrind;
    }
    report("geometric mean", product.powf(1.0 / PROGRAMS.len() as f64), "x", Aim::AtMost(0.75));
    Ok(())
}

pub fn time_travel() -> Result<()> {
    for (name, text) in PROGRAMS {
        let (mut session, end) = open_at_end(name, text);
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
        println!("At {PLACES} places in the {steps} steps of {name}, in CPU time and 60 Hz frames");
        for (what, samples, most) in [("step back", backs, 1.0), ("jump", jumps, 3.0)] {
            let [median, worst] =
                [samples.median(), samples.worst()].map(|ms| ms / FRAME_MILLISECONDS);
            report(&format!("{what}, median"), median, "frames", Aim::None);
            report(&format!("{what}, worst"), worst, "frames", Aim::AtMost(most));
        }
    }
    Ok(())
}

/// A `Stepper` would stop at its step limit, so this plays the `Run` that holds its history.
pub fn growth() -> Result<()> {
    let play = |rounds: u32| -> Result<[f64; 2]> {
        let lesson = Lesson::of_program("workload", format!("#define ROUNDS {rounds}\n{WORKLOAD}"));
        let compiled = Compiled::new(lesson).expect("it compiles");
        let (run, time) = meter::own(|| Run::to_end(&compiled, u64::MAX, &Cancel::default()))?;
        assert!(run.expect("nobody cancels").tracks[0].problem.is_none());
        Ok([time.as_secs_f64(), meter::peak_megabytes()?])
    };
    let ([time, memory], [tenfold_time, tenfold_memory]) = (play(ROUNDS)?, play(10 * ROUNDS)?);
    println!("The workload, and ten times its work");
    report("peak memory", memory, "MB", Aim::None);
    report("time, against before", tenfold_time / time, "x", Aim::None);
    report("memory, against before", tenfold_memory / memory, "x", Aim::None);
    Ok(())
}

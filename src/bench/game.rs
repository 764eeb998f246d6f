//! Ten minutes of a game that clears and reprints its whole screen, ten times a second.

use super::meter::{self, Samples};
use super::{Aim, FRAME_MILLISECONDS, Result, report, show};
use crate::console::{Key, MAX_OUTPUT_BYTES};
use crate::lesson::{Lesson, Unit};
use crate::machine::DEFAULT_STEP_LIMIT;
use crate::session::{Cancel, Command, Stepper, Tick, Way};

pub const GAME: &str = include_str!("../../tests/cases/games/reprint.c");
const SECONDS: u32 = 600;
const TICK_MILLISECONDS: u32 = 20;
/// A key is pressed in one tick of so many.
const TICKS_A_KEY: u32 = 10;
const PLACES: u32 = 200;

fn report_frames(what: &str, samples: &Samples) {
    let [median, worst] = [samples.median(), samples.worst()].map(|ms| ms / FRAME_MILLISECONDS);
    report(&format!("{what}, median"), median, "frames", Aim::None);
    report(&format!("{what}, worst"), worst, "frames", Aim::AtMost(1.0));
}

/// Only the process's peak of memory can be read, so that figure is an upper bound.
pub fn play() -> Result<()> {
    let mut lesson = Lesson::of_program("reprint", GAME.into());
    lesson.keys.cut(0);
    let mut session = Stepper::open(lesson, Cancel::default()).expect("it compiles");
    let (mut ticks, mut seconds) = (Samples::default(), 0.0);
    for nth in 0..SECONDS * 1000 / TICK_MILLISECONDS {
        let keys = Vec::from_iter(nth.is_multiple_of(TICKS_A_KEY).then_some(Key::Right));
        let tick = Command::Play(Tick { milliseconds: TICK_MILLISECONDS, keys });
        let (moment, time) = meter::own(|| show(&mut session, tick))?;
        seconds += time.as_secs_f64();
        assert!(ticks.keep((moment, time)).is_live());
    }
    let end = show(&mut session, Command::Pause);
    let (steps, footage) = (end.lanes[0].now.step(), end.footage.expect("it is a game"));
    let printed = end.lanes[0].now.machine.console().output().dropped() as f64;
    println!(
        "Ten minutes of a game that reprints its screen: {} frames, {steps} steps",
        footage.frames
    );
    report(
        "its clock / the player's",
        footage.time.as_secs_f64() / f64::from(SECONDS),
        "x",
        Aim::AtLeast(0.99),
    );
    report("time played / CPU time", f64::from(SECONDS) / seconds, "x", Aim::AtLeast(1.0));
    report("printed / the output limit", printed / MAX_OUTPUT_BYTES as f64, "x", Aim::AtLeast(1.0));
    report("steps / the step limit", steps as f64 / DEFAULT_STEP_LIMIT as f64, "x", Aim::None);
    report_frames("tick", &ticks);
    for (what, unit) in [("line back", Unit::Line), ("frame back", Unit::Frame)] {
        let mut backs = Samples::default();
        show(&mut session, Command::SetUnit(unit));
        for place in 0..PLACES {
            // Multiples of the golden ratio spread evenly, and never fall in step with the snapshots.
            let share = 1.0 - (f64::from(place) * std::f64::consts::GOLDEN_RATIO).fract();
            let step = (share * steps as f64).ceil() as u64;
            show(&mut session, Command::GoToStep(0, step));
            let shown = backs.keep(meter::own(|| show(&mut session, Command::Step(Way::Back)))?);
            assert!(shown.lanes[0].now.step() < step);
        }
        report_frames(what, &backs);
    }
    report("peak memory", meter::peak_megabytes()?, "MB", Aim::AtMost(400.0));
    Ok(())
}

//! How long the window takes to build its frames. Only the clock sees its two threads apart.

use std::path::{Path, PathBuf};
use std::time::Instant;

use super::meter::Samples;
use super::{Aim, FRAME_MILLISECONDS, Result, report};
use crate::game::Game;
use crate::lesson::{Lesson, Play, Setup, Start, Unit, course};
use crate::session::search_title;
use crate::text::{Language, msg};
use crate::ui::headless::Headless;

const STEPS: usize = 12;
const RACE_STEPS: usize = 200;
const FRAMES_PER_STEP: usize = 30;

/// A search that has covered nearly all of the largest board.
fn largest() -> Lesson {
    let game = Setup {
        food: vec![(0, 0).into()],
        play: Play::pilot(1),
        ..Setup::at(&Game::arena(100, 100, 1))
    };
    Lesson {
        start: Start {
            move_number: 1,
            at: Some("search".into()),
            then: 85,
            by: Unit::Layer,
            ..Start::default()
        },
        ..Lesson::of_game(&msg!("lesson-untitled"), game, "bfs")
    }
}

/// The first four built-in searches side by side, on the classic board.
fn four_boards() -> Lesson {
    let searches =
        |name: &&str| course::program(name).and_then(|it| search_title(name, it)).is_some();
    let mut lesson = course::lesson(course::Number(9)).expect("it is built in");
    lesson.programs = course::programs().filter(searches).take(4).map(Into::into).collect();
    lesson.questions.clear();
    lesson.with_game(|game| game.compare = true)
}

/// From asking for a step until the frame that shows it is built.
fn steps(what: &str, mut window: Headless) {
    let mut samples = Samples::default();
    for _ in 0..RACE_STEPS {
        let started = Instant::now();
        window.step();
        window.frame();
        window.settle();
        samples.keep(((), started.elapsed()));
    }
    let [median, worst] = [samples.median(), samples.worst()].map(|ms| ms / FRAME_MILLISECONDS);
    report(&format!("{what}, median"), median, "frames", Aim::AtMost(1.0));
    report(&format!("{what}, worst"), worst, "frames", Aim::None);
}

fn open(lesson: &Lesson, path: PathBuf) -> Result<Headless> {
    std::fs::write(
        &path,
        lesson.to_ron().map_err(|refusal| refusal.cause.say(Language::English))?,
    )?;
    Ok(Headless::open(Some(path)))
}

fn frames(what: &str, mut window: Headless, act: fn(&mut Headless)) {
    let mut samples = Samples::default();
    for frame in 0..STEPS * FRAMES_PER_STEP {
        if frame % FRAMES_PER_STEP == 0 {
            act(&mut window);
        }
        let started = Instant::now();
        samples.keep((window.frame(), started.elapsed()));
    }
    let [median, worst] = [samples.median(), samples.worst()].map(|ms| ms / FRAME_MILLISECONDS);
    report(&format!("{what}, median"), median, "frames", Aim::AtMost(1.0));
    report(&format!("{what}, worst"), worst, "frames", Aim::None);
}

pub fn run(folder: &Path) -> Result<()> {
    println!("Building the window's frames at 1920x1080 while it steps, by the clock");
    let started = Instant::now();
    let window = Headless::open(None);
    report(
        "first picture",
        started.elapsed().as_secs_f64() * 1e3 / FRAME_MILLISECONDS,
        "frames",
        Aim::None,
    );
    frames("opening lesson", window, Headless::step);
    frames("100x100 search", open(&largest(), folder.join("largest.ron"))?, Headless::step);
    std::fs::write(folder.join("game.c"), super::game::GAME)?;
    frames("game in play", Headless::open(Some(folder.join("game.c"))), |_| {});
    steps("step of 4 boards", open(&four_boards(), folder.join("race.ron"))?);
    Ok(())
}

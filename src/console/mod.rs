//! What a program talks to: a screen, keys, output, input, files in memory and a clock. Knows nothing
//! of snakes.
//!
//! A machine owns a [`Console`] (`Machine::console`, `Machine::console_mut`), so a snapshot holds it too, and nothing in it reaches outside.
//!
//! A read that needs more input than has been given changes nothing, and the machine stops with
//! `Stop::Waiting`. Give it more, or close the input, and run it again:
//!
//! ```text
//! machine.console_mut().set_input(Input::open());
//! while machine.run(host)? == Stop::Waiting {
//!     machine.console_mut().input_mut().extend(b"42\n");
//! }
//! ```
//!
//! The machine is then equal to one that had all of that input from the start. So a snapshot that
//! was taken earlier can be given the longer input, and replays without waiting.
//!
//! A game waits in the same way for its [`Keys`], wherever it would sleep, poll or read past their
//! horizon. So whoever moves the horizon with a true clock has it play at its own speed.

mod alarm;
mod canvas;
mod clock;
mod files;
mod graphics;
mod ignored;
mod input;
mod keyboard;
mod keys;
mod message_box;
mod output;
mod pace;
mod screens;
mod shell;
mod streams;
mod terminal;
mod typing;

use std::time::Duration;

pub use canvas::{Bounds, Canvas, Form, Outline, Rgb, Shape};
pub use clock::milliseconds;
pub use files::MAX_FILE_BYTES;
pub use input::{Echo, Input, MAX_INPUT_BYTES, Reader};
pub use keys::{Key, Keys, MAX_PRESSES, MAX_TIME, Press};
pub use output::{Channel, MAX_OUTPUT_BYTES, Output};
pub use streams::{Errno, StreamId};
pub use terminal::{Cell, Charset, CodePage, Color, Position, Size, Style, Terminal};

use crate::c::Program;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Console {
    is_game: bool,
    /// Whether the program has any call that sleeps.
    can_sleep: bool,
    /// Whether curses has been told to write where there is no room.
    pub is_cramped: bool,
    clock: clock::Clock,
    alarm: alarm::Alarm,
    /// The host's step at the last call.
    step: u64,
    awaited: Option<Awaited>,
    /// Whether that call has kept to the horizon: it has drawn, slept or polled.
    keeps_pace: bool,
    screens: Vec<Terminal>,
    shown: usize,
    graphics: graphics::Graphics,
    /// A copy of that screen with a message box on it, while one is open.
    boxed: Option<Terminal>,
    frames: pace::Frames,
    keys: Keys,
    keyboard: keyboard::Keyboard,
    typing: typing::Typing,
    /// Whether `kbhit` has just found the next key.
    is_polling: bool,
    /// Whether `pause` has printed its prompt, and has yet to get its key.
    is_pausing: bool,
    ignored: Vec<String>,
    output: Output,
    input: Input,
    reading: input::Reading,
    files: files::Files,
    streams: streams::Streams,
}

/// What a program that waits is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    /// More of its standard input.
    Input,
    /// A key, and the tape has none left.
    Key,
    /// The horizon to move on.
    Time,
}

/// Why a read or a write was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    /// It needs input or keys that have not been given yet.
    Waiting,
    /// The alarm has rung. The call is to be made again once its handler has run.
    Alarm,
    InputFull,
    OutputFull,
    FilesFull,
}

impl Console {
    /// It has no files and no keys, and its input is empty and closed.
    pub fn new(program: &Program) -> Self {
        let mut console = Self {
            is_game: false,
            can_sleep: program.habits.sleeps,
            is_cramped: false,
            clock: Default::default(),
            alarm: Default::default(),
            step: 0,
            awaited: None,
            keeps_pace: false,
            screens: vec![Terminal::new(Charset::of(program))],
            shown: 0,
            graphics: Default::default(),
            boxed: None,
            frames: Default::default(),
            keys: Keys::default(),
            keyboard: Default::default(),
            typing: Default::default(),
            is_polling: false,
            is_pausing: false,
            ignored: Vec::new(),
            output: Output::default(),
            input: Input::default(),
            reading: Default::default(),
            files: Default::default(),
            streams: Default::default(),
        };
        console.set_game(program.is_game());
        console
    }

    /// A game reads the keys, waits at their horizon, and may print without end.
    pub fn is_game(&self) -> bool {
        self.is_game
    }

    /// For a program that is to be run otherwise than its calls suggest.
    pub fn set_game(&mut self, is_game: bool) {
        (self.is_game, self.clock.is_game) = (is_game, is_game);
        self.output.set_tail(is_game.then_some(output::GAME_TAIL_BYTES));
    }

    /// Has a game keep as much of its output as any program may print.
    pub fn keep_output(&mut self) {
        self.output.set_tail(self.is_game.then_some(MAX_OUTPUT_BYTES));
    }

    pub fn keys(&self) -> &Keys {
        &self.keys
    }

    /// `keys` must [continue](Keys::continues) those that the program has had.
    pub fn set_keys(&mut self, keys: Keys) {
        self.keys = keys;
    }

    /// While the machine waits, what for.
    pub fn awaited(&self) -> Option<Awaited> {
        self.awaited
    }

    /// The machine makes a call, in this step of its host's, with so much effort behind it.
    #[inline]
    pub fn begin_call(&mut self, step: u64, effort: u64) {
        (self.step, self.awaited, self.keeps_pace) = (step, None, false);
        if self.clock.work(effort) && !self.can_sleep {
            self.close_frame();
        }
    }

    /// The step that is making a call.
    pub fn step(&self) -> u64 {
        self.step
    }

    /// Whether that call has shown the program to be a game that is being played, and not stuck.
    pub fn is_in_play(&self) -> bool {
        self.keeps_pace && self.is_game && self.keys.horizon().is_some()
    }

    /// The program's clock once it has made so much effort.
    pub fn time(&self, effort: u64) -> Duration {
        self.clock.at(effort)
    }

    fn wait_for(&mut self, awaited: Awaited) -> Blocked {
        self.awaited = Some(awaited);
        Blocked::Waiting
    }

    pub fn output(&self) -> &Output {
        &self.output
    }

    pub fn input(&self) -> &Input {
        &self.input
    }

    /// To extend it or close it.
    pub fn input_mut(&mut self) -> &mut Input {
        &mut self.input
    }

    /// `input` must start with the bytes that the program has looked at.
    pub fn set_input(&mut self, input: Input) {
        self.input = input;
    }

    /// How many bytes of the input the program has taken.
    pub fn consumed(&self) -> usize {
        self.reading.consumed
    }

    /// How many it has looked at, which may be one more. The run so far depends on no others.
    pub fn needed(&self) -> usize {
        self.reading.needed
    }

    /// Each line of input that has been needed, in order.
    pub fn echoes(&self) -> impl Iterator<Item = Echo<'_>> {
        self.reading.echoes(&self.input)
    }

    /// A file for the program to find. Its name is in the program's encoding.
    pub fn add_file(&mut self, name: &[u8], bytes: Vec<u8>) -> Result<(), Blocked> {
        self.files.create(name, bytes).map(drop)
    }

    /// About how many bytes a snapshot takes. Snapshots share the input and the keys.
    pub fn footprint(&self) -> usize {
        self.output.footprint()
            + self.drawing().map_or(0, Canvas::footprint)
            + self.screens.iter().chain(&self.boxed).map(Terminal::footprint).sum::<usize>()
            + self.keyboard.footprint()
            + self.typing.footprint()
            + self.reading.footprint()
            + self.files.footprint()
            + self.streams.footprint()
    }
}

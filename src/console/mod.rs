//! What a program talks to: output, input, files in memory and a clock. Knows nothing of snakes.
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

mod clock;
mod files;
mod input;
mod output;
mod streams;

pub use clock::Clock;
pub use files::MAX_FILE_BYTES;
pub use input::{Echo, Input, MAX_INPUT_BYTES, Reader};
pub use output::{Channel, MAX_OUTPUT_BYTES, Output};
pub use streams::{Errno, StreamId};

/// A new one has no files, and its input is empty and closed, so it never waits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Console {
    pub clock: Clock,
    output: Output,
    input: Input,
    reading: input::Reading,
    files: files::Files,
    streams: streams::Streams,
}

/// Why a read or a write was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    /// It needs input that has not been given yet.
    Waiting,
    InputFull,
    OutputFull,
    FilesFull,
}

impl Console {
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
    #[cfg_attr(not(test), allow(dead_code))]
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

    /// About how many bytes a snapshot takes. Snapshots share the input.
    pub fn footprint(&self) -> usize {
        self.output.footprint()
            + self.reading.footprint()
            + self.files.footprint()
            + self.streams.footprint()
    }
}

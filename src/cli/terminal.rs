//! A plain program's console, joined to the process's own standard streams.

use std::io::{self, BufRead, IsTerminal, Write};

use encoding_rs::{Decoder, Encoding};

use crate::console::{Awaited, Channel, Console, Input};
use crate::session::Run;

/// Runs a plain program as far as it goes. Standard input is read only when its lesson's is used
/// up, and if it `prints` and is no game, what it has printed by then has been passed on.
pub fn converse(run: &mut Run, prints: bool) {
    let program = run.tracks[0].lane.machine.program().clone();
    let encoding = program.encoding;
    let mut screen = Screen { printed: 0, decoder: encoding.new_decoder_without_bom_handling() };
    loop {
        let is_running = run.advance_to(usize::MAX);
        let lane = &mut run.tracks[0].lane;
        let is_waiting = lane.is_waiting();
        let console = lane.machine.console_mut();
        if prints && !console.is_game() {
            screen.show(console);
        }
        if is_waiting && console.awaited() == Some(Awaited::Input) {
            read(console.input_mut(), encoding);
            // With no input to stand in for its keys, it can only wait for them.
            if program.habits.reads_keys && console.input().bytes().is_empty() {
                console.set_game(true);
                console.keep_output();
            }
        } else if !is_running {
            return;
        }
    }
}

/// A terminal deals in letters, whatever the program's encoding. A file or a pipe deals in bytes.
fn read(input: &mut Input, encoding: &'static Encoding) {
    let mut stdin = io::stdin().lock();
    let is_terminal = stdin.is_terminal();
    let bytes = stdin.fill_buf().unwrap_or_default();
    match bytes {
        [] => input.close(),
        // Windows ends a typed line with both.
        _ if is_terminal => {
            input.extend(&encoding.encode(&String::from_utf8_lossy(bytes).replace("\r\n", "\n")).0);
        }
        _ => input.extend(bytes),
    }
    let count = bytes.len();
    stdin.consume(count);
}

struct Screen {
    printed: usize,
    decoder: Decoder,
}

impl Screen {
    fn show(&mut self, console: &Console) {
        for (channel, bytes) in console.output().pieces(self.printed) {
            self.printed += bytes.len();
            // A reader that has gone away is no error of ours.
            let _ = match channel {
                _ if bytes.is_empty() => Ok(()),
                Channel::Stdout => self.write(io::stdout(), bytes),
                Channel::Stderr => self.write(io::stderr(), bytes),
            };
        }
    }

    fn write(&mut self, mut to: impl Write + IsTerminal, bytes: &[u8]) -> io::Result<()> {
        if to.is_terminal() {
            let room = self.decoder.max_utf8_buffer_length(bytes.len());
            let mut text = String::with_capacity(room.unwrap_or_default());
            let _ = self.decoder.decode_to_string(bytes, &mut text, false);
            to.write_all(text.as_bytes())?;
        } else {
            to.write_all(bytes)?;
        }
        to.flush()
    }
}

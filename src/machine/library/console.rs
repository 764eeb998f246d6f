//! The calls that `conio.h`, `windows.h` and `termios.h` stand on. `include/__console` describes each.

use std::time::Duration;

use super::{Break, EOF, SCAN_COST};
use crate::c::{ConsoleCall, Float, Int};
use crate::console::{CodePage, Key, Position, Size, Style, Terminal};
use crate::machine::{Fault, Host, Machine};

/// In steps, for a call that may go over the whole screen.
const SWEEP_COST: u64 = 64;
/// No screen has more.
const MOST_CELLS: i64 = 1 << 16;

/// None for a negative number of seconds, which is for ever.
pub(super) fn patience(seconds: i64) -> Option<Duration> {
    let seconds = Float::number(seconds);
    (seconds >= 0.0).then(|| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

/// A negative number is off the screen.
fn position(column: i64, row: i64) -> Position {
    Position { column: column as u32 as usize, row: row as u32 as usize }
}

/// The answer to `__screen_fact`.
fn fact(terminal: &Terminal, which: i64) -> i64 {
    match which {
        0 => terminal.cursor().column as i64,
        1 => terminal.cursor().row as i64,
        2 => terminal.size().columns as i64,
        3 => terminal.size().rows as i64,
        4 => terminal.style().attribute().into(),
        5 => terminal.shows_cursor().into(),
        _ => terminal.charset().page.number(),
    }
}

impl Machine {
    pub(super) fn console_call<H: Host>(
        &mut self,
        call: ConsoleCall,
        arguments: [i64; 6],
        host: &mut H,
    ) -> Result<i64, Break> {
        use ConsoleCall::*;
        let ([first, second, third, ..], console) = (arguments, &mut self.console);
        match call {
            Kbhit => return Ok(console.has_key()?.into()),
            Getch => return Ok(console.key_byte()?.map_or(EOF, i64::from)),
            TakeKey => return Ok(console.take_key(patience(first))?.map_or(EOF, Key::code)),
            PeekKey => return Ok(console.peek_key(patience(first))?.map_or(EOF, Key::code)),
            Prompt if console.is_game() => return Ok(console.answer_prompt()?.code()),
            Prompt => return Ok(Key::Enter.code()),
            KeyState => {
                let state = console.key_state(u8::try_from(first).unwrap_or(0))?;
                return Ok(i64::from(state.is_down) * -0x8000 + i64::from(state.was_pressed));
            }
            Readable => return Ok(console.readable(patience(first))? as i64),
            IsGame => return Ok(console.is_game().into()),
            AddScreen => return Ok(console.add_screen().map_or(EOF, |number| number as i64)),
            Ungetch => console.put_back_key_byte(first as u8),
            DropKeys => console.drop_keys()?,
            SetLineMode => {
                let mode = console.line_mode_mut();
                mode.is_raw = if first < 0 { mode.is_raw } else { first != 0 };
                mode.hides_echo = if second < 0 { mode.hides_echo } else { second == 0 };
                mode.patience = patience(third);
            }
            HasUnread => return Ok(console.has_unread().into()),
            SetAlarm => {
                let [delay, interval] = [first, second].map(|it| patience(it).unwrap_or_default());
                console.set_alarm(delay, interval);
            }
            SetAlarmCall => self.set_alarm_call(first),
            Decode => {
                let letter = console.terminal().charset().letters(&[first as u8, b' ']).next();
                return Ok(letter.map_or(0, u32::from).into());
            }
            OpenBox => {
                let paragraphs = [self.string(first)?, self.string(second)?, self.string(third)?];
                self.charge(SWEEP_COST)?;
                self.console.open_box(&paragraphs);
            }
            CloseBox => console.close_box(),
            ReadText => {
                let (at, count) = (position(second, third), arguments[4] as usize);
                let Some(screen) = console.screen_mut(first as usize) else { return Ok(0) };
                let cells =
                    screen.stretch(at, count).map(|at| screen.cell(at)).filter(|it| it.width > 0);
                let bytes: Vec<u8> =
                    cells.flat_map(|it| screen.charset().encode(it.letter)).take(count).collect();
                return Ok(self
                    .put_bytes(arguments[3], &bytes, host)
                    .map(|()| bytes.len() as i64)?);
            }
            ShowScreen => console.show_screen(first as usize),
            SetTitle => {
                let title = self.string(first)?;
                self.console.set_title(&title);
            }
            Ignore => {
                let name = self.string(first)?;
                self.console.ignore(&String::from_utf8_lossy(&name));
            }
            System => {
                let command = self.string(first)?;
                self.charge(SWEEP_COST)?;
                self.console.obey(&command)?;
            }
            Encode => {
                let letter = char::from_u32(first as u32).unwrap_or('?');
                let bytes = console.terminal().charset().encode(letter);
                return Ok(self.put_bytes(second, &bytes, host).map(|()| bytes.len() as i64)?);
            }
            MoveCursor | Fact | ReadCell | WriteCell | WriteText | Fill | Print | ShowCursor
            | SetColors | Resize | SetCodePage | Clear => return self.screen_call(call, arguments),
        }
        Ok(0)
    }

    /// A call whose first argument is the number of a screen. 0 if there is no such screen.
    fn screen_call(&mut self, call: ConsoleCall, arguments: [i64; 6]) -> Result<i64, Break> {
        use ConsoleCall::*;
        let [screen, second, third, fourth, fifth, sixth] = arguments;
        self.console.keep_pace()?;
        let bytes = match call {
            Print => self.shown_bytes(second, third)?,
            WriteText => self.shown_bytes(fourth, fifth)?,
            Resize | Clear => self.charge(SWEEP_COST).map(|()| Vec::new())?,
            Fill => self
                .charge_bytes(fourth.clamp(0, MOST_CELLS) as u32 * SCAN_COST)
                .map(|()| Vec::new())?,
            _ => Vec::new(),
        };
        let Some(terminal) = self.console.screen_mut(screen as usize) else { return Ok(0) };
        let at = position(second, third);
        let style = |terminal: &Terminal, at, attribute| {
            u8::try_from(attribute).map_or(terminal.cell(at).style, Style::of_attribute)
        };
        match call {
            MoveCursor => return Ok(terminal.move_cursor(at).into()),
            Fact => return Ok(fact(terminal, second)),
            ReadCell => {
                let cell = terminal.cell(at);
                let letter = if cell.width == 0 { 0 } else { u32::from(cell.letter) };
                return Ok(i64::from(letter) << 8 | i64::from(cell.style.attribute()));
            }
            WriteCell if fourth < 0 => terminal.paint(at, style(terminal, at, fifth)),
            WriteCell => {
                let letter = char::from_u32(fourth as u32).unwrap_or('?');
                return Ok(terminal.write(at, letter, style(terminal, at, fifth)) as i64);
            }
            WriteText => {
                let mut at = at;
                for letter in terminal.charset().letters(&bytes) {
                    at.column += terminal.write(at, letter, style(terminal, at, sixth));
                    if at.column == terminal.size().columns {
                        at = Position { column: 0, row: at.row.saturating_add(1) };
                    }
                }
            }
            Fill => {
                let letter = u32::try_from(fifth).ok().and_then(char::from_u32);
                let style = u8::try_from(sixth).ok().map(Style::of_attribute);
                terminal.fill(at, fourth as usize, letter, style);
            }
            Print => terminal.print(&bytes),
            ShowCursor => terminal.show_cursor(second != 0),
            SetColors => terminal.set_style(Style::of_attribute(second as u8)),
            Resize => {
                let [columns, rows] = [second, third].map(|it| (it as i32).max(0) as usize);
                terminal.resize(Size { columns, rows });
            }
            SetCodePage => {
                CodePage::numbered(second).into_iter().for_each(|it| terminal.set_code_page(it))
            }
            Clear => terminal.clear(),
            _ => return Ok(0),
        }
        Ok(1)
    }

    /// So many bytes for the screen, where one that is not set shows as a space.
    fn shown_bytes(&mut self, pointer: i64, count: i64) -> Result<Vec<u8>, Fault> {
        let size = u32::try_from(count).unwrap_or(u32::MAX);
        let start = self.reach(pointer, 0, size, false)?;
        self.charge_bytes(size * SCAN_COST)?;
        let byte = |address| self.memory.load(address, Int::U8.into()).map_or(b' ', |it| it as u8);
        Ok((start..start + size).map(byte).collect())
    }
}

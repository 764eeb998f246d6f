//! What the graphics headers stand on. `src/c/include/__canvas` declares these calls.

use encoding_rs::{Encoding, GBK, UTF_8};

use super::Break;
use super::console::patience;
use crate::c::CanvasCall;
use crate::console::{Bounds, Canvas, Form, Key, Outline, Rgb, Shape};
use crate::machine::{Fault, Host, Machine};

/// So much of a shape's weight is charged as one step.
const WEIGHT_PER_STEP: u64 = 8;
/// A longer path is owned up to among the calls that did nothing.
const MAX_POINTS: i32 = 4096;
/// What stands for a picture. Both black and white can be read on it.
const PICTURE: Rgb = Rgb(0x7c8491);

impl Machine {
    pub(super) fn canvas_call<H: Host>(
        &mut self,
        call: CanvasCall,
        count: usize,
        host: &mut H,
    ) -> Result<i64, Break> {
        self.console.keep_pace()?;
        let mut operands = self.operands.iter().rev().take(count).copied();
        let arguments: [i64; 10] = std::array::from_fn(|_| operands.next().unwrap_or_default());
        let (pointer, numbers) = (arguments[0], arguments.map(nearest_int));
        let (step, mut weight) = (self.console.step(), 0);
        let answer = match (call, numbers) {
            (CanvasCall::Open, [width, height, ..]) => {
                let canvas = Canvas::new(width, height, step);
                weight = canvas.weight();
                self.console.open_canvas(canvas);
                0
            }
            (CanvasCall::Show, [is_shown, ..]) => {
                self.console.show_canvas(is_shown != 0);
                0
            }
            (CanvasCall::Box, [left, top, right, bottom, across, down, style @ ..]) => {
                let bounds = Bounds::new(left, top, right, bottom);
                let form = Form::Box { corner: [across, down].map(|it| it.clamp(0, 1 << 30)) };
                self.draw(styled(Shape { form, ..Shape::block(bounds, Rgb(0), step) }, style))?
            }
            (CanvasCall::Path, [_, count, ..]) if count > MAX_POINTS => {
                self.console.ignore("polygon");
                0
            }
            (CanvasCall::Path, [_, count, x, y, is_closed, style @ .., _]) => {
                let mut points = self.points(pointer, count, [x, y])?;
                if is_closed != 0 || points.len() == 1 {
                    points.extend(points.first().copied());
                }
                self.draw(styled(Shape::path(&points, step), style))?
            }
            (CanvasCall::Text, [_, left, top, right, bottom, ink, ..]) => {
                let text = self.caption(pointer)?.0.replace(char::is_control, "");
                let block = Shape::block(Bounds::new(left, top, right, bottom), rgb(ink), step);
                self.draw(Shape { form: Form::Text(text.into()), ..block })?
            }
            (CanvasCall::Picture, [_, left, top, right, bottom, ..]) => {
                let form = Form::Picture(self.caption(pointer)?.0.into());
                let block = Shape::block(Bounds::new(left, top, right, bottom), PICTURE, step);
                self.draw(Shape { form, ..block })?
            }
            (CanvasCall::Columns, _) => self.caption(pointer)?.0.chars().map(columns).sum(),
            (CanvasCall::Fit, [_, room, ..]) => {
                let (text, encoding) = self.caption(pointer)?;
                let size = encoding.encode(first_line(&text, room.into())).0.len();
                // A byte that is no letter comes back as several.
                self.string(pointer)?.iter().take(size).take_while(|&&it| it != b'\n').count()
                    as i64
            }
            (CanvasCall::Pixel, [x, y, ..]) => {
                let found = self.console.drawing().map(|canvas| canvas.pixel(x, y));
                let (color, searched) = found.unwrap_or((Rgb(0), 0));
                weight = searched;
                color.0.into()
            }
            (CanvasCall::Flood, [x, y, fill, color, is_border, ..]) => {
                let open = |found| (found == rgb(color)) != (is_border != 0);
                self.console.change_canvas(|canvas| {
                    let area = canvas.bounds();
                    weight = canvas.weight() + (area.right * area.bottom / 4) as u64;
                    canvas.flood(x, y, open, rgb(fill), step);
                    canvas.is_direct()
                });
                0
            }
            (CanvasCall::Recolor, [old, new, ..]) => {
                self.console.change_canvas(|canvas| {
                    weight = canvas.weight() / WEIGHT_PER_STEP;
                    canvas.recolor(rgb(old), rgb(new));
                    true
                });
                0
            }
            (CanvasCall::Press, [_, index, ..]) => {
                let found = self.console.press_at(index as usize, patience(arguments[2]))?;
                let Some(key) = found else { return Ok(0) };
                let fields = match key {
                    Key::Click { x, y } => [0, 0, x.into(), y.into()],
                    _ => [key.code() as i32 & 0xff, (key.code() >> 8) as i32, 0, 0],
                };
                self.put_bytes(pointer, fields.map(i32::to_le_bytes).as_flattened(), host)?;
                1
            }
            (CanvasCall::Flush, [in_batch, ..]) => {
                self.console.change_canvas(|canvas| canvas.flush(in_batch != 0));
                0
            }
        };
        self.charge(weight / WEIGHT_PER_STEP)?;
        Ok(answer)
    }

    fn draw(&mut self, shape: Shape) -> Result<i64, Fault> {
        let weight = self.console.drawing().map_or(0, |canvas| shape.weight(canvas.bounds()));
        self.charge(weight / WEIGHT_PER_STEP)?;
        self.console.change_canvas(|canvas| {
            canvas.draw(shape);
            canvas.is_direct()
        });
        Ok(0)
    }

    /// What a string says, and in which encoding. Visual Studio lets a program's files differ in that.
    fn caption(&mut self, pointer: i64) -> Result<(String, &'static Encoding), Fault> {
        let bytes = self.string(pointer)?;
        // Short GBK may pass for UTF-8, but then hardly for letters of three bytes.
        let encoding = match str::from_utf8(&bytes) {
            Ok(text) if text.chars().all(|letter| letter.len_utf8() != 2) => UTF_8,
            Err(_) if self.program.encoding == UTF_8 => GBK,
            _ => self.program.encoding,
        };
        Ok((encoding.decode_without_bom_handling(&bytes).0.into_owned(), encoding))
    }

    /// So many pairs of `int`, counted from `origin`.
    fn points(&mut self, at: i64, count: i32, origin: [i32; 2]) -> Result<Vec<[i32; 2]>, Fault> {
        let point = |index| {
            let [x, y] = self.numbers(at, index)?.map(u32::cast_signed);
            Ok([x.saturating_add(origin[0]), y.saturating_add(origin[1])])
        };
        (0..count.max(0) as u32).map(point).collect()
    }
}

fn nearest_int(number: i64) -> i32 {
    number.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

fn rgb(number: i32) -> Rgb {
    Rgb(number as u32 & 0xff_ffff)
}

/// A colour that is negative is none.
fn styled(shape: Shape, [fill, line, width, is_dashed]: [i32; 4]) -> Shape {
    let color = |number: i32| (number >= 0).then(|| rgb(number));
    let (width, is_dashed) = (width.clamp(1, u8::MAX.into()) as u8, is_dashed != 0);
    let outline = color(line).map(|color| Outline { color, width, is_dashed });
    Shape { fill: color(fill), outline, ..shape }
}

fn columns(letter: char) -> i64 {
    Shape::columns(letter) as i64
}

/// Up to a line break, or the last place to break at within `room` columns. It has a letter at least.
fn first_line(text: &str, room: i64) -> &str {
    let line = text.split('\n').next().unwrap_or_default();
    let mut taken = 0;
    let mut past = line.char_indices().skip_while(|&(at, letter)| {
        taken += columns(letter);
        at == 0 || taken <= room
    });
    let Some((end, _)) = past.next() else { return line };
    let breaks = unicode_linebreak::linebreaks(line).map(|(at, _)| at);
    &line[..breaks.take_while(|&at| at <= end).last().unwrap_or(end)]
}

//! What a game's last line did to its canvas.

use super::LaneView;
use super::printing::quoted;
use crate::console::{Bounds, Form, Shape};
use crate::text::{Message, msg};

impl LaneView {
    /// The shapes on show that the last line drew, back to front.
    pub fn drawn_shapes(&self) -> Vec<&Shape> {
        let shapes = self.machine().console().canvas().into_iter().flat_map(|it| it.shapes());
        shapes.filter(|shape| self.has_just_drawn(shape.step)).collect()
    }

    /// None if it has left the canvas alone.
    pub(super) fn drawing(&self) -> Option<Message> {
        let area = self.machine().console().canvas()?.bounds();
        let shape = match self.drawn_shapes()[..] {
            [] => return None,
            // Text comes with the ground behind it.
            [shape] | [_, shape @ Shape { form: Form::Text(_), .. }] => shape,
            ref shapes => return Some(msg!("canvas-say-shapes", count = shapes.len())),
        };
        let Bounds { left, top, right, bottom } = shape.bounds;
        let (width, height) = (right - left, bottom - top);
        let point = |x: i32, y: i32| format!("({x}, {y})");
        let (at, middle) = (point(left, top), point(left + width / 2, top + height / 2));
        Some(match &shape.form {
            Form::Text(text) => msg!("canvas-say-text", text = quoted(text), at = at),
            Form::Picture(name) => msg!("canvas-say-picture", name = quoted(name), at = at),
            Form::Path(points) => match (shape.fill, &points[..]) {
                (None, &[[x, y], [to_x, to_y]]) => {
                    msg!("canvas-say-line", at = point(x, y), to = point(to_x, to_y))
                }
                _ => msg!("canvas-say-shape", at = middle),
            },
            _ if shape.fills(area) => msg!("canvas-say-cleared"),
            Form::Box { corner } if corner[0] < width || corner[1] < height => {
                msg!("canvas-say-box", at = at, size = format!("{width} × {height}"))
            }
            _ if width == height => msg!("canvas-say-circle", at = middle),
            _ => msg!("canvas-say-shape", at = middle),
        })
    }
}

//! The outline of what a line has just printed or drawn.

use emath::Rect;

use crate::diagram::palette::DARK;
use crate::diagram::shape::Shape;
use crate::diagram::style::{Ink, Pen};

/// A console is dark in either theme.
pub const MARK: Pen = Pen { ink: Ink::Exact(DARK.written.strong), width: 2.0, dashed: false };

pub fn outline(rect: Rect, pen: Pen) -> Shape {
    let (start, corners) =
        (rect.center_top(), [rect.right_top(), rect.max, rect.left_bottom(), rect.min]);
    Shape::Line { points: [&[start][..], &corners, &[start]].concat(), pen }
}

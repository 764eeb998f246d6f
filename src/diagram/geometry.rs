//! Cutting a rectangle into parts.

use emath::Rect;

/// Cuts `height` off the top of `rect`, and then a `gap`.
pub fn cut_top(rect: &mut Rect, height: f32, gap: f32) -> Rect {
    let cut = rect.with_max_y(rect.top() + height);
    rect.min.y = cut.bottom() + gap;
    cut
}

pub fn cut_bottom(rect: &mut Rect, height: f32, gap: f32) -> Rect {
    let cut = rect.with_min_y(rect.bottom() - height);
    rect.max.y = cut.top() - gap;
    cut
}

pub fn cut_left(rect: &mut Rect, width: f32, gap: f32) -> Rect {
    let cut = rect.with_max_x(rect.left() + width);
    rect.min.x = cut.right() + gap;
    cut
}

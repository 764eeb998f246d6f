//! A small picture of a lesson or a study, which takes no run to draw.

use egui::{Align2, Color32, FontId, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::canvas;
use super::theme::{Palette, RADIUS};
use crate::diagram::{Arcade, DARK};
use crate::lesson::{Lesson, Setup};

/// Of the height, all round the picture.
const MARGIN_SHARE: f32 = 0.06;

/// No lesson stands for a study.
pub fn paint(ui: &Ui, rect: Rect, lesson: Option<&Lesson>, ground: Color32) {
    if !ui.is_rect_visible(rect) {
        return;
    }
    ui.painter().rect_filled(rect, RADIUS - 2.0, ground);
    let rect = rect.shrink(rect.height() * MARGIN_SHARE);
    match lesson.map(|lesson| &lesson.game) {
        Some(Some(setup)) => board(ui, rect, setup),
        Some(None) if lesson.is_some_and(|it| !it.keys.presses().is_empty()) => screen(ui, rect),
        Some(None) => list(ui, rect),
        None => chart(ui, rect),
    }
}

fn board(ui: &Ui, rect: Rect, setup: &Setup) {
    let game = setup.new_game();
    if let Some(&old_tail) = game.snake().iter().last() {
        let arcade =
            Arcade { game: &game, old_tail, progress: 1.0, path: &[], cycle: &[], crash: None };
        canvas::paint(ui, rect, &arcade.draw(rect.size()), None);
    }
}

/// A game of its own: a snake and its food on a dark screen.
fn screen(ui: &Ui, rect: Rect) {
    let cell = (rect.width() / 9.0).min(rect.height() / 5.0);
    let dot = |x: f32, y: f32, color| {
        ui.painter().circle_filled(rect.center() + vec2(x, y) * cell, cell * 0.45, color)
    };
    ui.painter().rect_filled(rect, RADIUS / 2.0, DARK.page);
    for (x, y) in [(-3.0, 1.0), (-2.0, 1.0), (-1.0, 1.0), (-1.0, 0.0), (-1.0, -1.0), (0.0, -1.0)] {
        dot(x, y, DARK.snake.strong);
    }
    dot(3.0, -1.0, DARK.food);
}

/// A plain program: its `main`, and some memory.
fn list(ui: &Ui, rect: Rect) {
    let (painter, palette) = (ui.painter(), Palette::of(ui.ctx()));
    let side = (rect.width() / 5.5).min(rect.height() / 3.0);
    let words = rect.center() - vec2(0.0, side * 0.7);
    painter.text(
        words,
        Align2::CENTER_CENTER,
        "main()",
        FontId::monospace(side * 0.7),
        palette.text,
    );
    let edge = Stroke::new(1.5, palette.snake.strong);
    for nth in [-1.0, 0.0, 1.0] {
        let middle = rect.center() + vec2(nth * side * 1.8, side * 0.55);
        let node = Rect::from_center_size(middle, Vec2::splat(side));
        painter.rect(node, side / 5.0, palette.snake.pale, edge, StrokeKind::Inside);
        if nth < 1.0 {
            painter.arrow(node.right_center(), vec2(side * 0.75, 0.0), edge);
        }
    }
}

fn chart(ui: &Ui, rect: Rect) {
    let (painter, palette) = (ui.painter(), Palette::of(ui.ctx()));
    let rect = rect.shrink(rect.height() / 8.0);
    let axes = vec![rect.left_top(), rect.left_bottom(), rect.right_bottom()];
    painter.line(axes, Stroke::new(1.0, palette.muted));
    let at = |x: f32, share: f32| pos2(x, rect.bottom() - share * rect.height());
    for (end, color) in [0.95, 0.2].into_iter().zip(palette.series) {
        let line = [at(rect.left(), 0.12), at(rect.right(), end)];
        painter.line_segment(line, Stroke::new(2.5, color));
    }
}

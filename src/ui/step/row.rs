//! Paints a line of words and controls.

use egui::{Label, Rect, Sense, StrokeKind, TextWrapMode, Ui, Vec2, vec2};

use super::widget;
use crate::screen::tokens::{PADDING, lane, side};
use crate::screen::{Inline, Row};
use crate::session::Moment;
use crate::ui::catalogue::Catalogue;
use crate::ui::fonts;
use crate::ui::widgets::{Env, describe, row, row_from_right};

pub fn show(ui: &mut Ui, env: &mut Env, rect: Rect, line: &Row, about: (&Moment, &Catalogue)) {
    let mut fill = |ui: &mut Ui, it, wrap| inline(ui, env, it, wrap, about);
    let rest = match line.right[..] {
        [] => rect,
        _ => row_from_right(ui, rect, |ui| {
            line.right.iter().rev().for_each(|it| fill(ui, it, TextWrapMode::Extend))
        }),
    };
    row(ui, rest, |ui| line.left.iter().for_each(|it| fill(ui, it, TextWrapMode::Truncate)));
}

fn inline(
    ui: &mut Ui,
    env: &mut Env,
    inline: &Inline,
    wrap: TextWrapMode,
    (moment, catalogue): (&Moment, &Catalogue),
) {
    let palette = env.palette;
    match inline {
        Inline::Words(words) => drop(ui.add(Label::new(env.styled(words)).wrap_mode(wrap))),
        Inline::Explained(words, tip) => {
            ui.add(Label::new(env.styled(words)).wrap_mode(wrap)).on_hover_text(tip);
        }
        Inline::Space(width) => ui.add_space(*width),
        Inline::Pill(words) => {
            let (font, ink) = (fonts::of(words.face, words.size), palette.ink(words.ink));
            let galley = ui.painter().layout_no_wrap(words.text.clone(), font, ink);
            let (_, pill) = ui.allocate_space(vec2(galley.size().x + PADDING, lane::PHASE_HEIGHT));
            ui.painter().rect_filled(pill, pill.height() / 2.0, palette.read.pale);
            ui.place(pill, Label::new(galley));
        }
        Inline::Swatch(tone) => {
            let (swatch, _) = ui.allocate_exact_size(Vec2::splat(side::SWATCH), Sense::hover());
            let paint = palette.paint(*tone);
            let edge = (paint.edge.width * side::SWATCH_EDGE_SHARE, paint.edge.color);
            ui.painter().rect(swatch, side::SWATCH_RADIUS, paint.fill, edge, StrokeKind::Inside);
        }
        Inline::Series(lane) => {
            let (_, swatch) = ui.allocate_space(Vec2::splat(side::SWATCH));
            ui.painter().rect_filled(swatch, side::SWATCH_RADIUS, palette.series[*lane]);
        }
        Inline::Dots(dots) => {
            let (_, place) = ui.allocate_space(vec2(dots.width(), side::SWATCH));
            describe(ui, place, "dots", &dots.name);
            for (dot, ink) in dots.placed(place.left_center()) {
                ui.painter().circle_filled(dot.center(), dot.width() / 2.0, palette.ink(ink));
            }
        }
        Inline::Widget(it) => widget::show(ui, env, it, moment, catalogue),
    }
}

//! Paints C coloured by syntax, and keeps it scrolled to the rows that the screen has chosen.

use egui::text::LayoutJob;
use egui::{
    Align2, Color32, FontId, Label, Rect, ScrollArea, Sense, Shape, Stroke, StrokeKind, TextFormat,
    Ui, Vec2, vec2,
};

use crate::c::FileId;
use crate::screen::tokens::code::{
    BAR_WIDTH, BREAKPOINT_EDGE, BREAKPOINT_INSET, NUMBER_GAP, NUMBER_IS_SMALLER_BY, OUTLINE,
    OUTLINE_RADIUS, PADDING,
};
pub use crate::screen::tokens::code::{CHARACTER_WIDTH, GUTTER};
use crate::screen::tokens::{RADIUS, SMALL_RADIUS};
use crate::screen::{Code, Mark, Marks};
use crate::session::{LaneProgram, SourceLine};
use crate::text::msg;
use crate::ui::action::{Action, ViewAction};
use crate::ui::theme::Palette;
use crate::ui::widgets::{Env, column, named, row};

#[derive(Default)]
pub struct Scroll {
    /// The file, the row, the marks and the room that it last scrolled for.
    made_for: Option<(FileId, usize, Marks, Rect)>,
    offset: Vec2,
}

pub fn show(ui: &mut Ui, env: &mut Env, rect: Rect, code: &Code, scroll: &mut Scroll) {
    ui.painter().rect_filled(rect, RADIUS, env.palette.well);
    // Neither the pen nor a wheel may leave half a line on a projector.
    if code.is_projected {
        return column(ui, rect.shrink2(vec2(0.0, PADDING)), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.shrink_clip_rect(rect);
            let rows = code.rows.clone().take_while(|&index| index < code.listing.lines.len());
            rows.for_each(|index| line(ui, env, code, index, rect))
        });
    }
    let wanted = (code.listing.file, code.rows.start, code.marks, rect);
    let has_jumped = scroll.made_for.replace(wanted) != Some(wanted);
    if has_jumped {
        scroll.offset = vec2(0.0, code.rows.start as f32 * code.row_height);
    }
    let area = ScrollArea::both()
        .id_salt(("code", code.lane))
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .scroll_offset(scroll.offset);
    column(ui, rect.shrink2(vec2(0.0, PADDING)), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().scroll.fade.strength = 0.0;
        let shown = area.show_rows(ui, code.row_height, code.listing.lines.len(), |ui, visible| {
            visible.for_each(|index| line(ui, env, code, index, rect))
        });
        // Only the user moves it from there.
        if ui.input(|input| input.is_scrolling() || input.pointer.is_decidedly_dragging())
            && !has_jumped
        {
            scroll.offset = shown.state.clamped_offset();
        }
    });
}

fn line(ui: &mut Ui, env: &mut Env, code: &Code, index: usize, pane: Rect) {
    let (listing, mut job) = (&code.listing, LayoutJob::default());
    for (piece, text, is_called) in listing.pieces(index) {
        let color = env.palette.syntax(piece, text, is_called);
        job.append(text, 0.0, TextFormat::simple(FontId::monospace(code.size), color));
    }
    let (galley, number) = (ui.painter().layout_job(job), listing.lines[index].number);
    let length = code.indent() + galley.size().x;
    let (_, place) = ui.allocate_space(vec2(pane.width().max(length), code.row_height));
    let (left, right) = place.split_left_right_at_x(place.left() + code.indent());
    ui.painter().extend(mark(env.palette, code.marks.at(number), place));
    if !code.is_projected {
        gutter(
            ui,
            env,
            (code.lane, &listing.program),
            SourceLine { file: listing.file, number },
            left,
            code.size,
        );
    } else if !listing.lines[index].is_continued() {
        let (at, font) =
            (left.right_center() - vec2(NUMBER_GAP, 0.0), FontId::monospace(code.number_size));
        ui.painter().text(at, Align2::RIGHT_CENTER, number, font, env.palette.muted);
    }
    row(ui, right, |ui| ui.add(Label::new(galley)));
    // The scroll bar shows only under the pointer, and a cut line would pass for a whole one.
    if !code.is_projected && place.left() + length > pane.right() + 1.0 {
        let edge =
            Rect::from_x_y_ranges(pane.right() - code.row_height..=pane.right(), place.y_range());
        let fill = code.marks.at(number).map_or(env.palette.well, |it| it.hue(env.palette).pale);
        ui.painter().rect_filled(edge.shrink2(vec2(0.0, OUTLINE)), 0.0, fill);
        let font = FontId::monospace(code.size);
        ui.painter().text(edge.center(), Align2::CENTER_CENTER, "…", font, env.palette.muted);
    }
}

/// What goes under a line.
pub fn mark(palette: &Palette, mark: Option<Mark>, place: Rect) -> Vec<Shape> {
    let Some(mark) = mark else { return Vec::new() };
    let hue = mark.hue(palette);
    if mark == Mark::Next {
        let edge =
            Shape::rect_stroke(place, OUTLINE_RADIUS, (OUTLINE, hue.strong), StrokeKind::Inside);
        vec![Shape::rect_filled(place, OUTLINE_RADIUS, hue.pale), edge]
    } else {
        let bar = place.with_max_x(place.left() + BAR_WIDTH);
        vec![Shape::rect_filled(place, 0.0, hue.pale), Shape::rect_filled(bar, 0.0, hue.strong)]
    }
}

/// A line's number. A click sets a breakpoint, and a right click its condition.
pub fn gutter(
    ui: &Ui,
    env: &mut Env,
    (lane, program): (usize, &LaneProgram),
    line: SourceLine,
    place: Rect,
    size: f32,
) {
    let (number, here) = (line.number, program.breakpoint(line));
    let response = ui.interact(place, ui.scope_id().with(("gutter", lane, number)), Sense::CLICK);
    let name = env.tell(msg!(
        "breakpoints-place",
        program = here.file.as_ref().unwrap_or(&program.name),
        line = number
    ));
    let (response, palette) = (named(response, &name), env.palette);
    let breakpoints = &env.lesson.breakpoints;
    let breakpoint = breakpoints.iter().find(|it| it.is_at(&here));
    let is_live = breakpoint.is_some() || response.hovered() && program.site_on(line).is_some();
    let (fill, ink) = match breakpoint {
        Some(found) if found.when.is_none() => (palette.wrong.strong, palette.card),
        Some(_) => (palette.wrong.pale, palette.wrong.strong),
        None => (Color32::TRANSPARENT, palette.muted),
    };
    if is_live {
        let (tag, edge) =
            (place.shrink2(BREAKPOINT_INSET), Stroke::new(BREAKPOINT_EDGE, palette.wrong.strong));
        ui.painter().rect(tag, SMALL_RADIUS, fill, edge, StrokeKind::Inside);
    }
    let (at, font) = (
        place.right_center() - vec2(NUMBER_GAP, 0.0),
        FontId::monospace(size - NUMBER_IS_SMALLER_BY),
    );
    ui.painter().text(at, Align2::RIGHT_CENTER, number, font, ink);
    if !is_live {
        return;
    }
    if response.clicked() || response.secondary_clicked() && breakpoint.is_none() {
        env.edit(None, |lesson| lesson.toggle_breakpoint(here));
    }
    if response.secondary_clicked() {
        let index = breakpoints.iter().take_while(|it| Some(*it) != breakpoint).count();
        env.actions.push(Action::View(ViewAction::ShowCondition(index)));
    }
    let condition = breakpoint.and_then(|found| found.when.clone());
    response.on_hover_text(condition.unwrap_or_else(|| env.say("breakpoints-tip")));
}

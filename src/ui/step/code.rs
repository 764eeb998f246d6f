//! The code pane: C coloured by syntax, kept scrolled to the current line.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{
    Align2, FontId, Label, Rect, ScrollArea, Sense, Shape, Stroke, StrokeKind, TextFormat, Ui,
    Vec2, vec2,
};

use crate::diagram::Listing;
use crate::session::{LaneProgram, Moment};
use crate::text::msg;
use crate::ui::action::{Action, ViewAction};
use crate::ui::theme::RADIUS;
use crate::ui::widgets::{Env, column, named, row};

/// Characters, for the line numbers and the margins.
pub const GUTTER: f32 = 4.8;
pub const CHARACTER_WIDTH: f32 = 0.602;
const PADDING: f32 = 4.0;
const USUAL_SIZES: [f32; 2] = [12.0, 16.0];
const PROJECTED_SIZE: f32 = 20.0;

#[derive(Default)]
pub struct CodePane {
    program: Option<Arc<LaneProgram>>,
    listing: Listing,
    /// The row and the room that it last scrolled for.
    scrolled_for: Option<(usize, Option<u32>, Rect)>,
    offset: Vec2,
}

impl CodePane {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        env: &mut Env,
        moment: &Moment,
        lane: usize,
        is_projected: bool,
    ) {
        let (view, rect) = (&moment.lanes[lane], ui.max_rect());
        let program = &view.now.program;
        if !self.program.as_ref().is_some_and(|shown| Arc::ptr_eq(shown, program)) {
            *self = Self {
                program: Some(program.clone()),
                listing: Listing::of(program),
                ..Self::default()
            };
        }
        let fitting = rect.width() / (self.listing.widest as f32 + GUTTER + 0.5) / CHARACTER_WIDTH;
        let size = if is_projected {
            PROJECTED_SIZE
        } else {
            fitting.clamp(USUAL_SIZES[0], USUAL_SIZES[1])
        };
        let rows = (((rect.height() - 2.0 * PADDING) / (size * 1.27)) as usize).max(1);
        let font = FontId::monospace((size * 2.0).floor() / 2.0);
        let row_height = ((rect.height() - 2.0 * PADDING) / rows as f32).max(1.0);
        ui.painter().rect_filled(rect, RADIUS, env.palette.well);

        let mut first = self.listing.first_row(moment, view, rows);
        if let Some(next) = next_line(moment, lane) {
            let row = self.listing.lines.partition_point(|line| line.number < next);
            first = first.clamp((row + 1).saturating_sub(rows), row);
        }
        let wanted = (first, view.line(), rect);
        let has_jumped = self.scrolled_for.replace(wanted) != Some(wanted);
        if has_jumped {
            self.offset = vec2(0.0, first as f32 * row_height);
        }
        let area = ScrollArea::both()
            .id_salt(("code", lane))
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .scroll_offset(self.offset);
        column(ui, rect.shrink2(vec2(0.0, PADDING)), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().scroll.fade.strength = 0.0;
            let shown = area.show_rows(ui, row_height, self.listing.lines.len(), |ui, visible| {
                for line in &self.listing.lines[visible] {
                    let mut job = LayoutJob::default();
                    for (piece, text, is_called) in line.pieces(program.code.source.text()) {
                        job.append(
                            text,
                            0.0,
                            TextFormat::simple(
                                font.clone(),
                                env.palette.syntax(piece, text, is_called),
                            ),
                        );
                    }
                    let (galley, indent) =
                        (ui.painter().layout_job(job), GUTTER * font.size * CHARACTER_WIDTH);
                    let (_, place) = ui.allocate_space(vec2(
                        rect.width().max(indent + galley.size().x),
                        row_height,
                    ));
                    ui.painter().extend(mark_line(env, moment, lane, line.number, place));
                    gutter(
                        ui,
                        env,
                        (lane, program),
                        line.number,
                        place.with_max_x(place.left() + indent),
                        font.size,
                    );
                    row(ui, place.with_min_x(place.left() + indent), |ui| {
                        ui.add(Label::new(galley))
                    });
                }
            });
            // Only the user moves it from there.
            if ui.input(|input| input.is_scrolling() || input.pointer.is_decidedly_dragging())
                && !has_jumped
            {
                self.offset = shown.state.clamped_offset();
            }
        });
    }
}

/// The line that a question is about.
fn next_line(moment: &Moment, lane: usize) -> Option<u32> {
    moment.asked.as_ref().filter(|asked| asked.lane == lane && moment.is_asking())?.line
}

/// Highlights the line whose effect is on show, and outlines the one that a question is about.
pub fn mark_line(env: &Env, moment: &Moment, lane: usize, number: u32, place: Rect) -> Vec<Shape> {
    let (view, palette) = (&moment.lanes[lane], env.palette);
    let hue = if view.problem.is_some() || view.lost > 0 { palette.wrong } else { palette.written };
    if next_line(moment, lane) == Some(number) {
        let edge = Shape::rect_stroke(place, 3.0, (1.5, palette.read.strong), StrokeKind::Inside);
        vec![Shape::rect_filled(place, 3.0, palette.read.pale), edge]
    } else if view.line() == Some(number) {
        let bar = place.with_max_x(place.left() + 4.0);
        vec![Shape::rect_filled(place, 0.0, hue.pale), Shape::rect_filled(bar, 0.0, hue.strong)]
    } else {
        Vec::new()
    }
}

/// A line's number. A click sets a breakpoint, and a right click its condition.
pub fn gutter(
    ui: &Ui,
    env: &mut Env,
    (lane, program): (usize, &LaneProgram),
    number: u32,
    place: Rect,
    size: f32,
) {
    let response = ui.interact(place, ui.scope_id().with(("gutter", lane, number)), Sense::CLICK);
    let response = named(
        response,
        &env.tell(msg!("breakpoints-place", program = &program.name, line = number)),
    );
    let breakpoint = env
        .lesson
        .breakpoints
        .iter()
        .find(|found| found.program == program.name && found.line == number);
    let can_stop = response.hovered() && program.site_on(number).is_some();
    let (palette, tag) = (env.palette, place.shrink2(vec2(5.5, 1.0)));
    let (fill, ink) = match breakpoint {
        Some(found) if found.when.is_none() => (palette.wrong.strong, palette.card),
        Some(_) => (palette.wrong.pale, palette.wrong.strong),
        None => (egui::Color32::TRANSPARENT, palette.muted),
    };
    if breakpoint.is_some() || can_stop {
        ui.painter().rect(
            tag,
            4.0,
            fill,
            Stroke::new(1.2, palette.wrong.strong),
            StrokeKind::Inside,
        );
    }
    ui.painter().text(
        place.right_center() - vec2(9.0, 0.0),
        Align2::RIGHT_CENTER,
        number,
        FontId::monospace(size - 1.5),
        ink,
    );
    if !can_stop && breakpoint.is_none() {
        return;
    }
    if response.clicked() || response.secondary_clicked() && breakpoint.is_none() {
        env.edit(None, |lesson| lesson.toggle_breakpoint(&program.name, number));
    }
    if response.secondary_clicked() {
        let index = env.lesson.breakpoints.iter().take_while(|it| Some(*it) != breakpoint).count();
        env.actions.push(Action::View(ViewAction::ShowCondition(index)));
    }
    response.on_hover_text(
        breakpoint
            .and_then(|found| found.when.clone())
            .unwrap_or_else(|| env.say("breakpoints-tip")),
    );
}

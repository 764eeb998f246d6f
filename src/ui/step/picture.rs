//! What is under the pointer in a picture, and what a click on it does.

use egui::{Button, CursorIcon, Rect, Response, Ui, UiBuilder};

use crate::diagram::{Diagram, Menu, Squares};
use crate::game::Cell;
use crate::lesson::Form;
use crate::machine::Object;
use crate::session::{Command, Moment, cell_of};
use crate::text::msg;
use crate::ui::action::{Action, StepAction};
use crate::ui::canvas::Canvas;
use crate::ui::theme::SMALL;
use crate::ui::viewport::Viewport;
use crate::ui::widgets::Env;

/// What one entry of the menu zooms by.
const ZOOM_STEP: f32 = 1.25;

/// What is under the pointer.
#[derive(Default)]
pub struct Hit {
    pub cell: Option<Cell>,
    pub segment: Option<usize>,
    object: Option<Object>,
}

/// The board as it is on the screen.
#[derive(Clone, Copy)]
pub struct ShownBoard {
    squares: Squares,
    corner: egui::Vec2,
}

impl ShownBoard {
    /// None unless the diagram is of the board.
    pub fn of(diagram: &Diagram, rect: Rect) -> Option<Self> {
        Some(Self { squares: diagram.squares?, corner: rect.min.to_vec2() })
    }

    pub fn cell_at(self, point: egui::Pos2) -> Option<Cell> {
        self.squares.cell_at(point - self.corner)
    }

    pub fn rect(self, cell: Cell) -> Rect {
        self.squares.rect(cell).translate(self.corner)
    }
}

impl Hit {
    pub fn of(diagram: &Diagram, response: &Response, moment: &Moment, lane: usize) -> Self {
        let Some(point) = response.hover_pos().map(|point| point - response.rect.min.to_vec2())
        else {
            return Self::default();
        };
        let view = &moment.lanes[lane];
        let on_board = diagram.squares.and_then(|squares| squares.cell_at(point));
        let mark = on_board
            .zip(view.search.as_ref())
            .and_then(|(cell, search)| search.grid.entry(cell).filter(|_| search.code(cell) != 0));
        let object = diagram.boxes_at(point).find_map(|item| item.object.clone());
        Self {
            cell: on_board.or_else(|| cell_of(view.machine(), object.as_ref()?)),
            segment: diagram.boxes_at(point).find_map(|item| item.segment),
            object: object.or(mark),
        }
    }
}

pub fn trace_on_click(env: &mut Env, moment: &Moment, response: &Response, hit: &Hit, lane: usize) {
    env.on_click(response, || Action::Step(StepAction::Focus(lane)));
    if let Some(object) = &hit.object {
        response.ctx.set_cursor_icon(CursorIcon::PointingHand);
        trace(env, moment, response, lane, object);
    }
}

/// A click goes to the step that wrote `object`.
pub fn trace(env: &mut Env, moment: &Moment, response: &Response, lane: usize, object: &Object) {
    let size = moment.lanes[lane].machine().size_of(&object.ty);
    env.on_click(response, || Action::Session(Command::Trace(lane, object.at, size)));
}

/// Opens a fold of a picture of memory, and offers its menu. True if the pointer is on a fold.
pub fn explore(ui: &mut Ui, env: &mut Env, canvas: &mut Canvas, response: &Response) -> bool {
    let corner = response.rect.min.to_vec2();
    let is_under = |rect: &Rect| response.hover_pos().is_some_and(|it| rect.contains(it - corner));
    let handles = &canvas.diagram().handles;
    let fold = handles.folds.iter().find(|(rect, fold)| is_under(rect) && !fold.pins.is_empty());
    let pins = fold.map(|(_, fold)| fold.pins.clone());
    if response.secondary_clicked() {
        let menu = handles.menus.iter().find(|(rect, _)| is_under(rect)).map(|it| it.1.clone());
        ui.data_mut(|data| data.insert_temp(response.id, menu));
    }
    response.context_menu(|ui| {
        if let Some(menu) = ui.data(|data| data.get_temp::<Option<Menu>>(response.id)).flatten() {
            forms(ui, env, &menu);
            ui.separator();
        }
        for (key, factor) in [("memory-zoom-in", ZOOM_STEP), ("memory-zoom-out", ZOOM_STEP.recip())]
        {
            if ui.button(env.say(key)).clicked() {
                canvas.viewport.zoom_by(factor, response.rect.center() - corner);
            }
        }
    });
    if let Some(pins) = &pins {
        response
            .clone()
            .on_hover_cursor(CursorIcon::PointingHand)
            .on_hover_text_at_pointer(env.say("memory-open"));
        if response.clicked() {
            canvas.viewport.open(pins);
        }
    }
    if canvas.viewport != Viewport::default() {
        let layout = egui::Layout::right_to_left(egui::Align::Min);
        let mut ui = ui.new_child(UiBuilder::new().max_rect(response.rect).layout(layout));
        if ui.button(env.say("memory-fit")).on_hover_text(env.say("memory-fit-tip")).clicked() {
            canvas.viewport = Viewport::default();
        }
    }
    pins.is_some()
}

/// The shapes that an object can take. The lesson remembers the one that is chosen.
fn forms(ui: &mut Ui, env: &mut Env, menu: &Menu) {
    ui.label(env.muted(env.tell(msg!("memory-show-as", name = &menu.name)), SMALL));
    for &form in &menu.forms {
        let name = env.say(match form {
            Form::Row => "memory-row",
            Form::Column => "memory-column",
            Form::Ring => "memory-ring",
            Form::Heap => "memory-heap",
            Form::Grid => "memory-grid",
            Form::Text => "memory-text",
            Form::List => "memory-list",
            Form::Tree => "memory-tree",
        });
        if ui.add(Button::new(name).selected(form == menu.form)).clicked() {
            env.edit(None, |lesson| _ = lesson.shapes.insert(menu.name.clone(), form));
        }
    }
}

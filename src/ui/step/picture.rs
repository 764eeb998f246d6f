//! What is under the pointer in a picture, and what a click on it does.

use egui::{CursorIcon, Rect, Response};

use crate::diagram::{Diagram, Squares};
use crate::game::Cell;
use crate::machine::Object;
use crate::session::{Command, Moment, cell_of};
use crate::ui::action::{Action, StepAction};
use crate::ui::widgets::Env;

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

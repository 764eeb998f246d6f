//! A picture, and what a click or a drag on it does.

use egui::{CursorIcon, Rect, Response, Sense, Ui};

use super::{StepAction, View};
use crate::diagram::{Diagram, Squares, Subject};
use crate::game::Cell;
use crate::machine::Object;
use crate::session::{Command, cell_of};
use crate::ui::action::{Action, Tab};
use crate::ui::canvas::Picture;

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
    pub fn cell_at(self, point: egui::Pos2) -> Option<Cell> {
        self.squares.cell_at(point - self.corner)
    }

    pub fn rect(self, cell: Cell) -> Rect {
        self.squares.rect(cell).translate(self.corner)
    }
}

impl View<'_, '_> {
    /// Whatever holds a lane's snake, or all its memory.
    pub(super) fn structure_of(&mut self, ui: &mut Ui, rect: Rect, lane: usize) {
        let subject =
            if self.tab.shows_memory.contains(&lane) { Subject::Memory } else { Subject::Body };
        self.picture(ui, rect, lane, subject);
    }

    pub(super) fn picture(&mut self, ui: &mut Ui, rect: Rect, lane: usize, subject: Subject) {
        let (moment, language) = (self.moment, self.env.language);
        let name = language.say(match subject {
            Subject::Board => "picture-board",
            Subject::Body if moment.snake().is_some() => "picture-body",
            Subject::Body | Subject::Memory => "picture-memory",
            Subject::Queue => "picture-queue",
            Subject::Stack => "picture-stack",
        });
        // Only the editor's board has anything to do with the keys.
        let sense = match (subject, self.mode) {
            (Subject::Board, Tab::Edit) => Sense::click_and_drag(),
            (Subject::Board, _) => Sense::CLICK | Sense::DRAG,
            _ => Sense::CLICK,
        };
        let tween_seconds = if self.tab.author.is_dragging() { 0.0 } else { self.tween_seconds };
        let picture = Picture { moment, lane, subject, language, name, tween_seconds, sense };
        let canvas = self.tab.canvases.entry((lane, subject)).or_default();
        let response = canvas.show(ui, rect, &picture, &mut self.tab.pointing);
        let board = canvas
            .diagram()
            .squares
            .map(|squares| ShownBoard { squares, corner: rect.min.to_vec2() });
        let hit = self.hit(self.tab.canvases[&(lane, subject)].diagram(), &response, lane);
        if let Some(board) = board {
            self.mark_reply(ui, board);
        }
        match board {
            _ if moment.is_asking() => self.reply_by_click(&response, &hit),
            Some(board) if self.mode == Tab::Edit => self.use_tool(ui, &response, board),
            Some(board) => {
                self.drag_things(&response, board);
                self.trace_on_click(&response, hit, lane);
            }
            None => self.trace_on_click(&response, hit, lane),
        }
    }

    fn hit(&self, diagram: &Diagram, response: &Response, lane: usize) -> Hit {
        let Some(point) = response.hover_pos().map(|point| point - response.rect.min.to_vec2())
        else {
            return Hit::default();
        };
        let view = &self.moment.lanes[lane];
        let on_board = diagram.squares.and_then(|squares| squares.cell_at(point));
        let mark = on_board.zip(view.search(self.moment)).and_then(|(cell, search)| {
            search.entry(cell).filter(|_| search.code(view.machine(), cell) != 0)
        });
        let object = diagram.boxes_at(point).find_map(|item| item.object.clone());
        Hit {
            cell: on_board.or_else(|| cell_of(view.machine(), object.as_ref()?)),
            segment: diagram.boxes_at(point).find_map(|item| item.segment),
            object: object.or(mark),
        }
    }

    fn trace_on_click(&mut self, response: &Response, hit: Hit, lane: usize) {
        self.env.on_click(response, || Action::Step(StepAction::Focus(lane)));
        if let Some(object) = hit.object {
            response.ctx.set_cursor_icon(CursorIcon::PointingHand);
            self.trace(response, lane, &object);
        }
    }

    /// A click goes to the step that wrote `object`.
    pub(super) fn trace(&mut self, response: &Response, lane: usize, object: &Object) {
        let size = self.moment.lanes[lane].machine().size_of(&object.ty);
        self.env.on_click(response, || Action::Session(Command::Trace(lane, object.at, size)));
    }
}

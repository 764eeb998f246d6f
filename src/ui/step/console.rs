//! The ways back into a game: from what is on its screen, and from what it has passed over.

use egui::{Button, Color32, CursorIcon, Rect, Response, StrokeKind, Ui};

use crate::console::{Canvas, Position, Terminal};
use crate::diagram::Diagram;
use crate::screen::Words;
use crate::screen::tokens::code::{OUTLINE, OUTLINE_RADIUS};
use crate::session::{Moment, Problem};
use crate::text::msg;
use crate::ui::action::{Action, GameAction};
use crate::ui::theme::padding;
use crate::ui::widgets::{Env, menu};

/// A click goes back to the step that printed what is under the pointer.
pub fn interact(ui: &Ui, env: &mut Env, diagram: &Diagram, response: Response, moment: &Moment) {
    let corner = response.rect.min.to_vec2();
    let Some(point) = response.hover_pos().map(|pointer| pointer - corner) else { return };
    let console = moment.lanes[0].machine().console();
    let (found, tip) = match console.canvas() {
        Some(_) if moment.is_live() => return give_click(env, diagram, &response, point),
        Some(canvas) => (drawn_at(diagram, canvas, point), "canvas-go-to-drawing"),
        None => (printed_at(diagram, console.terminal(), point), "footage-go-to-print"),
    };
    let Some((rect, step)) = found.filter(|_| !moment.is_live() && !moment.is_asking()) else {
        return;
    };
    let edge = (OUTLINE, Color32::WHITE);
    ui.painter().rect_stroke(rect.translate(corner), OUTLINE_RADIUS, edge, StrokeKind::Outside);
    let response =
        response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text_at_pointer(env.say(tip));
    env.on_click(&response, || Action::Game(GameAction::GoToLine(step)));
}

/// What is at `point`, and the step that put it there.
fn printed_at(diagram: &Diagram, terminal: &Terminal, point: egui::Pos2) -> Option<(Rect, u64)> {
    let cells = diagram.cells?;
    let (column, row) = cells.cell_at(point)?;
    let column = column - usize::from(terminal.cell(Position { column, row }).width == 0);
    let cell = terminal.cell(Position { column, row });
    (cell.step > 0).then(|| (cells.rect(column, row, cell.width.into()), cell.step))
}

/// The same on a canvas.
fn drawn_at(diagram: &Diagram, canvas: &Canvas, point: egui::Pos2) -> Option<(Rect, u64)> {
    let pixels = diagram.cells?;
    let (x, y) = pixels.cell_at(point)?;
    let shape = canvas.shape_at(x as i32, y as i32)?;
    Some((pixels.area(shape.reach()).intersect(diagram.clip?), shape.step))
}

/// While a game plays, a click on its canvas is the game's.
fn give_click(env: &mut Env, diagram: &Diagram, response: &Response, point: egui::Pos2) {
    let pixels = diagram.cells.filter(|_| diagram.clip.is_some_and(|it| it.contains(point)));
    if let Some((x, y)) = pixels.and_then(|pixels| pixels.cell_at(point)) {
        env.on_click(response, || Action::Game(GameAction::Click { x: x as u16, y: y as u16 }));
    }
}

/// A menu of the mistakes that were passed over. Each leads to where it was first made.
pub fn passed_over(ui: &mut Ui, env: &mut Env, title: &Words, moment: &Moment) {
    let program = &moment.lanes[0].now.program;
    ui.spacing_mut().button_padding = padding::TITLE;
    ui.spacing_mut().interact_size.y = 0.0;
    menu(ui, Button::new(env.styled(title)).frame_when_inactive(false), |ui| {
        for passed in moment.footage.iter().flat_map(|footage| &footage.passed) {
            let problem = Problem::of_passed(passed, &program.code);
            let said = msg!(
                "footage-passed-times",
                said = problem.sentence(&program.code),
                count = passed.count
            );
            ui.horizontal(|ui| {
                let entry = ui.button(env.tell(said).replace('`', ""));
                env.on_click(&entry, || Action::Game(GameAction::GoToLine(passed.step)));
                if ui.add(env.button(env.say("footage-stop-again"), false)).clicked() {
                    let line = program.carry_on(problem.source_line());
                    env.edit(None, |lesson| lesson.carry_on.retain(|it| *it != line));
                }
            });
        }
    });
}

//! Editing the board, with the pointer or with the keys.

use egui::{
    Align2, Context, CursorIcon, Event, EventFilter, Key, Rect, Response, StrokeKind, Ui, vec2,
};

use super::Author;
use super::Authoring;
use crate::game::{Cell, Direction};
use crate::session::{Command, Way};
use crate::text::msg;
use crate::ui::action::Action;
use crate::ui::fonts;
use crate::ui::step::picture::ShownBoard;
use crate::ui::theme::SMALL;
use crate::ui::widgets::{column, fitted_text};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Snake,
    Walls,
    Food,
    Moves,
}

/// What a drag has hold of.
pub enum Grip {
    Snake,
    /// Putting walls up, or taking them down.
    Paint(bool),
    Wall(Cell),
    /// The last of the foods that have been served.
    Food(Vec<Cell>),
}

impl Author {
    pub fn is_dragging(&self) -> bool {
        self.grip.is_some()
    }

    pub fn wants_arrows(&self, context: &Context) -> bool {
        self.tool == Tool::Moves
            || self
                .cursor
                .is_some_and(|(board, _)| context.memory(|memory| memory.has_focus(board)))
    }
}

/// Takes this frame's presses of the keys that `meaning` knows.
fn take_keys<T>(ui: &Ui, meaning: impl Fn(Key) -> Option<T>) -> Vec<T> {
    let mut taken = Vec::new();
    let mut take = |event: &Event| matches!(*event, Event::Key { key, pressed: true, .. } if meaning(key).map(|meant| taken.push(meant)).is_some());
    ui.input_mut(|input| input.events.retain(|event| !take(event)));
    taken
}

fn direction_of(key: Key) -> Option<Direction> {
    let arrows = [Key::ArrowUp, Key::ArrowDown, Key::ArrowRight, Key::ArrowLeft];
    Some(Direction::ALL[arrows.iter().position(|&arrow| arrow == key)?])
}

impl Authoring<'_, '_> {
    pub fn toolbox(&mut self, ui: &mut Ui, rect: Rect) {
        let (env, chosen) = (&*self.env, &mut self.author.tool);
        let recorded = env.lesson.game.as_ref().map_or(0, |game| game.play.recorded().len());
        let tools = [
            (Tool::Snake, "tool-snake", msg!("tool-snake-about")),
            (Tool::Walls, "tool-walls", msg!("tool-walls-about")),
            (Tool::Food, "tool-food", msg!("tool-food-about")),
            (Tool::Moves, "tool-moves", msg!("tool-moves-about", count = recorded)),
        ];
        column(ui, rect, |ui| {
            ui.vertical_centered_justified(|ui| {
                for (tool, label, _) in &tools {
                    if env.choice(ui, env.say(label), chosen == tool).clicked() {
                        *chosen = *tool;
                        // The arrows must not move the focus on from here.
                        ui.memory_mut(|memory| {
                            memory
                                .focused()
                                .filter(|_| *tool == Tool::Moves)
                                .map(|id| memory.surrender_focus(id))
                        });
                    }
                }
            });
            let about = tools
                .into_iter()
                .find(|(tool, ..)| tool == chosen)
                .map(|(.., about)| env.tell(about));
            fitted_text(
                ui,
                "tool",
                &about.unwrap_or_default(),
                &[SMALL + 0.5, SMALL - 1.0],
                env.palette.muted,
            );
        });
    }

    /// Outside the editor, only the food and the walls can be dragged.
    pub fn drag_things(&mut self, response: &Response, board: ShownBoard) {
        if response.hover_pos().and_then(|point| self.thing_at(board.cell_at(point)?)).is_some() {
            response.ctx.set_cursor_icon(CursorIcon::Grab);
        }
        if response.drag_started() {
            let origin = response.ctx.input(|input| input.pointer.press_origin());
            self.author.grip = origin.and_then(|point| self.thing_at(board.cell_at(point)?));
        }
        self.follow_drag(response, board);
    }

    fn thing_at(&self, cell: Cell) -> Option<Grip> {
        let snake = self.moment.snake()?;
        let wall = self.env.lesson.board().walls.contains(&cell).then_some(Grip::Wall(cell));
        wall.or_else(|| (snake.food == Some(cell)).then(|| Grip::Food(snake.foods.clone())))
    }

    fn follow_drag(&mut self, response: &Response, board: ShownBoard) {
        match response.interact_pointer_pos().filter(|_| response.dragged()) {
            Some(point) => {
                board.cell_at(point).into_iter().for_each(|cell| self.drag_to(response, cell))
            }
            // The drag may be on another lane's board.
            None if response.has_focus() || response.ctx.dragged_id().is_some() => {}
            None => self.author.grip = None,
        }
    }

    fn drag_to(&mut self, response: &Response, cell: Cell) {
        let Some(snake) = self.moment.snake() else { return };
        let is_on_snake = snake.segments.iter().any(|segment| segment.cell == cell);
        let Some(grip) = &mut self.author.grip else { return };
        self.env.edit_game(Some(response.id), |game| match grip {
            Grip::Snake => game.draw_snake(cell),
            Grip::Paint(is_wall) if game.board.walls.contains(&cell) != *is_wall => {
                game.set_wall(cell, *is_wall)
            }
            Grip::Food(served) if !is_on_snake => game.move_food(served, cell),
            Grip::Wall(from) if !is_on_snake && snake.food != Some(cell) => {
                game.move_wall(*from, cell);
                *from = if game.board.walls.contains(from) { *from } else { cell };
            }
            _ => {}
        });
    }

    /// Puts the tool down on a cell: for a drag, or just for a click.
    fn press(&mut self, response: &Response, cell: Cell, drags: bool) {
        self.author.grip = match self.author.tool {
            Tool::Snake => {
                self.env.edit_game(Some(response.id), |game| {
                    if game.snake[0] != cell {
                        game.start_snake(cell);
                    }
                    game.set_moves(Vec::new());
                });
                self.env.actions.push(Action::Session(Command::Jump(Way::Back)));
                Some(Grip::Snake)
            }
            Tool::Walls => Some(Grip::Paint(!self.env.lesson.board().walls.contains(&cell))),
            Tool::Food if !drags => {
                self.env.edit_game(None, |game| game.toggle_food(cell));
                None
            }
            Tool::Food | Tool::Moves => self.thing_at(cell).filter(|_| drags),
        };
        self.drag_to(response, cell);
    }

    pub fn use_tool(&mut self, ui: &Ui, response: &Response, board: ShownBoard) {
        let origin = if response.drag_started() {
            ui.input(|input| input.pointer.press_origin())
        } else {
            response.interact_pointer_pos().filter(|_| response.clicked())
        };
        if let Some(cell) = origin.and_then(|point| board.cell_at(point)) {
            self.press(response, cell, response.drag_started());
        }
        self.follow_drag(response, board);
        if self.author.tool == Tool::Moves && !ui.ctx().text_edit_focused() {
            self.record_moves(ui);
        } else if response.has_focus() {
            self.move_cursor(ui, response, board);
        }
        let (Some(game), Some(snake)) = (&self.env.lesson.game, self.moment.snake()) else {
            return;
        };
        let palette = self.env.palette;
        for (number, &food) in (1..100).zip(&game.food).skip(snake.foods.len()) {
            let rect = board.rect(food);
            ui.painter().circle_stroke(rect.center(), rect.width() * 0.36, (1.5, palette.food));
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                number,
                fonts::bold((rect.width() * 0.45).clamp(4.0, 16.0).round()),
                palette.text,
            );
        }
    }

    /// Enter puts the tool down where the cursor is, and lifts it again.
    fn move_cursor(&mut self, ui: &Ui, response: &Response, board: ShownBoard) {
        let filter = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            ..EventFilter::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        let Some(game) = &self.env.lesson.game else { return };
        let kept = self.author.cursor.map(|(_, cell)| cell);
        let mut cell = kept.filter(|&cell| game.board.contains(cell)).unwrap_or(game.snake[0]);
        for direction in take_keys(ui, direction_of) {
            cell = Some(cell.beside(direction))
                .filter(|&cell| game.board.contains(cell))
                .unwrap_or(cell);
            self.drag_to(response, cell);
        }
        if ui.input(|input| input.key_pressed(Key::Enter) || input.key_pressed(Key::Space))
            && self.author.grip.take().is_none()
        {
            self.press(response, cell, false);
        }
        self.author.cursor = Some((response.id, cell));
        let width = if self.author.is_dragging() { 4.0 } else { 2.0 };
        ui.painter().rect_stroke(
            board.rect(cell).expand2(vec2(1.0, 1.0)),
            3.0,
            (width, self.env.palette.read.strong),
            StrokeKind::Middle,
        );
    }

    /// Arrows add moves, up to one that is fatal. Backspace takes the last away.
    fn record_moves(&mut self, ui: &Ui) {
        let pressed = take_keys(ui, |key| {
            if key == Key::Backspace { Some(None) } else { direction_of(key).map(Some) }
        });
        if pressed.is_empty() {
            return;
        }
        let Some(setup) = &self.env.lesson.game else { return };
        let mut moves = setup.play.recorded().to_vec();
        for direction in pressed {
            let mut game = setup.new_game();
            match direction {
                Some(direction) if moves.iter().all(|&made| game.advance(made).is_ok()) => {
                    moves.push(direction)
                }
                Some(_) => {}
                None => drop(moves.pop()),
            }
        }
        let end = Command::Scrub(moves.len() as f64);
        self.env.edit_game(None, |game| game.set_moves(moves));
        self.env.actions.push(Action::Session(end));
    }
}

//! The lesson's editor: the board with its tools, and a form for the rest.

mod fields;
mod pinned;
mod showing;
mod tools;

use egui::{Button, DragValue, Rect, RichText, ScrollArea, Ui};

use crate::lesson::{Lesson, MAX_MOVES, Play, SIDES, Setup};
use crate::screen::Terms;
use crate::session::Moment;
use crate::text::Text;
use crate::ui::catalogue::Catalogue;
use crate::ui::fonts;
use crate::ui::theme::{BODY, CONTROL_HEIGHT, GAP, SMALL};
use crate::ui::widgets::{Env, column, cut_bottom, cut_left, cut_top, menu, remove_button};
use fields::{field, optional_text, text};
use pinned::Pinning;
use tools::{Grip, Tool};

/// How many moves a pilot is given at first.
const PILOT_MOVES: usize = 20;
const LEFT_SHARE: f32 = 0.55;
const LANE_SHARE: f32 = 0.42;
const LOWEST_LANE: f32 = 240.0;
const TOOLS_WIDTH: f32 = 150.0;

#[derive(Default)]
pub struct Author {
    tool: Tool,
    grip: Option<Grip>,
    /// The board's widget, and the cell that the keys are on.
    cursor: Option<(egui::Id, crate::game::Cell)>,
    is_bilingual: bool,
    /// What is waiting for the present step's anchor.
    pinning: Option<Pinning>,
    /// The note that is waiting for it to end there.
    ending: Option<usize>,
    /// What was added last, until it has been scrolled to.
    newest: Option<Pinning>,
}

/// The editor while it is being shown.
pub struct Authoring<'a, 'b> {
    pub author: &'a mut Author,
    pub env: &'a mut Env<'b>,
    pub moment: &'a Moment,
    pub catalogue: &'a Catalogue,
    /// The lane whose steps things are pinned to.
    pub focused: usize,
}

/// Where the editor's parts go.
pub struct Places {
    pub lane: Rect,
    /// The tools and the board, in a game.
    pub game: Option<[Rect; 2]>,
    pub form: Rect,
}

impl Places {
    pub fn of(moment: &Moment, mut rect: Rect) -> Self {
        let width = rect.width() * LEFT_SHARE;
        let mut left = cut_left(&mut rect, width, GAP);
        if !Terms::of(moment).has_moves {
            return Self { lane: left, game: None, form: rect };
        }
        let height = (left.height() * LANE_SHARE).max(LOWEST_LANE);
        let lane = cut_bottom(&mut left, height, GAP);
        let tools = cut_left(&mut left, TOOLS_WIDTH, GAP);
        Self { lane, game: Some([tools, left]), form: rect }
    }
}

impl Authoring<'_, '_> {
    pub fn form(&mut self, ui: &mut Ui, rect: Rect) {
        let mut inner = self.env.card(ui, rect);
        self.pin_buttons(ui, cut_top(&mut inner, CONTROL_HEIGHT + 20.0, GAP));
        column(ui, inner, |ui| {
            ScrollArea::vertical().id_salt("form").auto_shrink(false).show(ui, |ui| {
                ui.set_max_width(ui.available_width() - GAP);
                self.about(ui);
                if let Some(game) = self.moment.snake().and(self.env.lesson.game.as_ref()) {
                    self.game(ui, game);
                }
                self.pinned(ui);
            });
        });
    }

    fn about(&mut self, ui: &mut Ui) {
        let (env, both) = (&mut *self.env, &mut self.author.is_bilingual);
        let lesson = env.lesson;
        if let Some((id, title)) = text(ui, env, "form-title", &lesson.title, *both) {
            // A new lesson's title must not stay behind in the other language.
            let is_first = !*both && lesson.title == Lesson::blank().title;
            let title = if is_first { Text::Plain(title.get(env.language).into()) } else { title };
            env.edit(Some(id), |lesson| lesson.title = title);
        }
        if let Some((id, goal)) = optional_text(ui, env, "form-goal", &lesson.goal, *both) {
            env.edit(Some(id), |lesson| lesson.goal = goal);
        }
        if let Some((id, takeaway)) =
            optional_text(ui, env, "form-takeaway", &lesson.takeaway, *both)
        {
            env.edit(Some(id), |lesson| lesson.takeaway = takeaway);
        }
        field(ui, String::new(), |ui| {
            ui.checkbox(both, env.muted(env.say("form-bilingual"), SMALL))
        });
    }

    fn game(&mut self, ui: &mut Ui, game: &Setup) {
        let (env, catalogue) = (&mut *self.env, self.catalogue);
        let lesson = env.lesson;
        field(ui, env.say("play-board"), |ui| {
            let (mut rows, mut cols) = (game.board.rows, game.board.cols);
            for (nth, label) in ["board-rows", "board-cols"].into_iter().enumerate() {
                let label = ui.label(env.muted(env.say(label), BODY));
                let side = DragValue::new(if nth == 0 { &mut rows } else { &mut cols })
                    .range(SIDES)
                    .speed(0.1);
                let response = ui.add(side.update_while_editing(false)).labelled_by(label.id);
                if response.changed() {
                    env.edit_game(Some(response.id), |game| game.resize(rows, cols));
                }
            }
        });
        field(ui, env.say("menu-lanes"), |ui| {
            for (lane, program) in lesson.programs.iter().enumerate() {
                ui.label(RichText::new(program).font(fonts::bold(BODY)));
                if lesson.programs.len() > 1 && remove_button(ui, env) {
                    env.edit(None, |lesson| drop(lesson.programs.remove(lane)));
                }
            }
            menu(ui, Button::new(env.say("lanes-add")), |ui| catalogue.lane_offers(ui, env));
        });
        field(ui, env.say("play-steered-by"), |ui| steering(ui, env, &game.play, self.moment));
    }
}

fn steering(ui: &mut Ui, env: &mut Env, play: &Play, moment: &Moment) {
    let recorded = play.recorded();
    if env.choice(ui, env.say("form-recorded"), play.piloted().is_none()).clicked() {
        env.edit_game(None, |game| {
            game.play = Play::Keys;
            game.set_moves(recorded.to_vec());
        });
    }
    if env.choice(ui, env.say("form-pilot"), play.piloted().is_some()).clicked()
        && play.piloted().is_none()
    {
        let has_pilot = moment.lanes.iter().any(|lane| lane.now.program.choose().is_some());
        env.edit(None, |lesson| {
            if let Some(game) = &mut lesson.game {
                game.play = Play::Pilot { moves: PILOT_MOVES, after: recorded.to_vec() };
            }
            lesson.programs.splice(..0, (!has_pilot).then(|| "bfs".into()));
        });
    }
    if let Some(mut moves) = play.piloted() {
        let label = ui.label(env.muted(env.say("tool-moves"), BODY));
        let field = DragValue::new(&mut moves)
            .range(0..=MAX_MOVES.saturating_sub(recorded.len()))
            .update_while_editing(false);
        let response = ui.add(field).labelled_by(label.id);
        if response.changed() {
            env.edit_game(Some(response.id), |game| {
                game.play = Play::Pilot { moves, after: recorded.to_vec() }
            });
        }
    }
}

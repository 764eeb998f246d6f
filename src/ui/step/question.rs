//! Taking the reply to a question, by click or by key.

use egui::{Button, CursorIcon, Event, Key, Modifiers, Rect, Response, TextEdit, Ui, vec2};

use super::picture::Hit;
use crate::lesson::Answer;
use crate::screen::{Choice, Paragraph};
use crate::session::{Command, Moment, cells_in};
use crate::ui::action::Action;
use crate::ui::theme::{GAP, padding};
use crate::ui::widgets::{Env, name_field, named, paint_paragraph, row, row_from_right};

const LONGEST_REPLY: usize = 4000;

/// None asks for the answer.
fn send(env: &mut Env, reply: Option<String>) {
    env.actions.push(Action::Session(Command::Answer(reply)));
}

/// Its number's key presses it too.
pub fn choice(ui: &mut Ui, env: &mut Env, rect: Rect, choice: &Choice) {
    let number = choice.number.to_string();
    let is_keyed = Key::from_name(&number).is_some_and(|key| {
        !ui.ctx().text_edit_focused() && ui.input_mut(|it| it.consume_key(Modifiers::NONE, key))
    });
    let response = row(ui, rect, |ui| ui.add(Button::new("").min_size(rect.size())));
    let is_clicked = named(response, &choice.text.replace('`', "")).clicked();
    let room = rect.shrink2(vec2(GAP, 0.0));
    let mut paragraph = Paragraph::fit(ui.painter(), &choice.text, choice.sizes, room.size());
    paragraph.shorten(room.height());
    let corner = room.left_center() - vec2(0.0, paragraph.height() / 2.0);
    paint_paragraph(ui, corner, &paragraph, env.palette.text);
    if is_clicked || is_keyed {
        send(env, Some(number));
    }
}

pub fn field(ui: &mut Ui, env: &mut Env, rect: Rect, hint: &str, reply: &mut String) {
    let mut is_sent = false;
    let rest = row_from_right(ui, rect, |ui| {
        ui.spacing_mut().button_padding = padding::NARROW;
        if ui.add(env.button(env.say("question-show"), false)).clicked() {
            send(env, None);
        }
        let check = env.button(env.say("question-check"), true);
        is_sent = ui.add_enabled(!reply.trim().is_empty(), check).clicked();
    });
    // The field takes the keys only once a reply is begun, so that stepping on still works.
    let id = ui.scope_id().with("reply");
    let begins = |event: &Event| match event {
        Event::Text(text) => text.chars().all(char::is_alphanumeric),
        _ => false,
    };
    if !ui.ctx().text_edit_focused() && ui.input(|input| input.events.iter().any(begins)) {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let field = TextEdit::singleline(reply)
        .id(id)
        .char_limit(LONGEST_REPLY)
        .hint_text(hint)
        .margin(padding::REPLY)
        .desired_width(f32::INFINITY);
    let response = row(ui, rest, |ui| ui.add(field));
    name_field(&response, &env.say("question-field"));
    is_sent |= response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if is_sent && !reply.trim().is_empty() {
        send(env, Some(reply.clone()));
    }
}

/// `so_far` gathers the cells of a path, until it reaches the food.
pub fn reply_by_click(
    env: &mut Env,
    moment: &Moment,
    response: &Response,
    hit: &Hit,
    so_far: &mut String,
) {
    let (Some(snake), Some(asked)) = (moment.snake(), &moment.asked) else { return };
    let segment = snake.segments.iter().find(|segment| Some(segment.number) == hit.segment);
    let answer = moment.lesson.questions.get(asked.index).map(|question| &question.answer);
    let reply = match answer {
        Some(Answer::Node(_)) => segment.map(|segment| segment.name()),
        Some(Answer::Cell(_) | Answer::Path) => hit.cell.map(|cell| cell.to_string()),
        _ => None,
    };
    let Some(reply) = reply else { return };
    response.ctx.set_cursor_icon(CursorIcon::PointingHand);
    if response.clicked() && answer != Some(&Answer::Path) {
        send(env, Some(reply));
    } else if response.clicked() {
        // A click on a cell of the path takes it back to before that cell.
        let mut path = cells_in(so_far);
        match path.iter().position(|&cell| Some(cell) == hit.cell) {
            Some(nth) => path.truncate(nth),
            None => path.extend(hit.cell),
        }
        *so_far = path.iter().map(|cell| format!("{cell} ")).collect();
        if path.last().is_some_and(|&last| Some(last) == snake.food) {
            send(env, Some(so_far.clone()));
        }
    }
}

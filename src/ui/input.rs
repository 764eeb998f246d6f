//! The form for all of a plain program's input: to paste it ahead, change it or end it.

use egui::{Button, ScrollArea, TextEdit, Ui};

use super::theme::{SMALL, padding};
use super::widgets::{Env, name_field};
use crate::lesson::{MAX_TYPED_BYTES, Typed};
use crate::text::msg;

const ROWS: usize = 10;
const TALLEST: f32 = 300.0;

pub fn show(ui: &mut Ui, env: &mut Env, takes_focus: bool) {
    ui.label(env.muted(env.say("input-about"), SMALL + 1.0));
    let mut typed = env.lesson.input.clone();
    let field = TextEdit::multiline(&mut typed.text)
        .code_editor()
        .lock_focus(false)
        .margin(padding::NARROW)
        .desired_rows(ROWS)
        .desired_width(f32::INFINITY);
    let field = ScrollArea::vertical().max_height(TALLEST).show(ui, |ui| ui.add(field)).inner;
    name_field(&field, &env.say("input-title"));
    if takes_focus {
        field.request_focus();
    }
    ui.horizontal(|ui| {
        if ui.add_enabled(typed != Typed::default(), Button::new(env.say("input-clear"))).clicked()
        {
            typed = Typed::default();
        }
        ui.checkbox(&mut typed.is_ended, env.say("input-ends"));
        ui.label(env.muted(env.tell(msg!("input-limit", limit = MAX_TYPED_BYTES / 1024)), SMALL));
    });
    if typed != env.lesson.input && typed.text.len() <= MAX_TYPED_BYTES {
        env.edit(field.changed().then_some(field.id), |lesson| lesson.input = typed);
    }
}

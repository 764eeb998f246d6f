//! The form for watches, and for breakpoints' conditions.

use egui::{ScrollArea, Ui};

use super::theme::SMALL;
use super::widgets::{Env, expression_field, remove_button};
use crate::lesson::MAX_PINNED;
use crate::text::msg;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    NewWatch,
    /// Of the breakpoint with this index.
    Condition(usize),
}

fn focus_next_field(ui: &Ui) {
    let field = ui.next_auto_id();
    ui.memory_mut(|memory| memory.request_focus(field));
    ui.scroll_to_cursor(None);
}

pub fn show(ui: &mut Ui, env: &mut Env, focus: Option<Field>) {
    ui.spacing_mut().item_spacing.y = 5.0;
    ScrollArea::vertical().max_height(380.0).show(ui, |ui| {
        watches(ui, env, focus);
        ui.separator();
        breakpoints(ui, env, focus);
    });
}

fn watches(ui: &mut Ui, env: &mut Env, focus: Option<Field>) {
    ui.label(env.muted(env.say("watches-about"), SMALL + 1.0));
    let watches = &env.lesson.watches;
    // An empty field at the end takes the next one.
    for index in 0..(watches.len() + 1).min(MAX_PINNED) {
        ui.horizontal(|ui| {
            if index == watches.len() && focus == Some(Field::NewWatch) {
                focus_next_field(ui);
            }
            let text = watches.get(index).map_or("", String::as_str);
            if let Some((field, text)) =
                expression_field(ui, env, &env.say("watches-field"), text, 400.0)
            {
                env.edit(Some(field), |lesson| {
                    drop(lesson.watches.splice(index..(index + 1).min(watches.len()), [text]))
                });
            }
            if index < watches.len() && remove_button(ui, env) {
                env.edit(None, |lesson| drop(lesson.watches.remove(index)));
            }
        });
    }
}

fn breakpoints(ui: &mut Ui, env: &mut Env, focus: Option<Field>) {
    ui.label(env.muted(env.say("breakpoints-about"), SMALL + 1.0));
    for (index, breakpoint) in env.lesson.breakpoints.iter().enumerate() {
        ui.horizontal(|ui| {
            if focus == Some(Field::Condition(index)) {
                focus_next_field(ui);
            }
            let when = breakpoint.when.as_deref().unwrap_or_default();
            if let Some((field, text)) =
                expression_field(ui, env, &env.say("breakpoints-field"), when, 300.0)
            {
                env.edit(Some(field), |lesson| {
                    lesson.breakpoints[index].when = (!text.is_empty()).then_some(text)
                });
            }
            if remove_button(ui, env) {
                env.edit(None, |lesson| drop(lesson.breakpoints.remove(index)));
            }
            ui.add(
                egui::Label::new(env.tell(msg!(
                    "breakpoints-place",
                    program = breakpoint.file.as_ref().unwrap_or(&breakpoint.program),
                    line = breakpoint.line
                )))
                .truncate(),
            );
        });
    }
}

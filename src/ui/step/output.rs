//! Paints what a program has printed and read, and takes its next line of input in place.

use egui::text::LayoutJob;
use egui::{
    Event, Frame, Id, Key, Label, Modifiers, Popup, Rect, ScrollArea, TextEdit, TextFormat, Ui,
    pos2, vec2,
};

use crate::screen::Output;
use crate::screen::tokens::SMALL_RADIUS;
use crate::ui::action::Action;
use crate::ui::fonts;
use crate::ui::widgets::{Env, column, name_field};

/// With less room than this after the last line, the prompt goes on the next.
const NARROWEST_PROMPT: f32 = 120.0;
/// In sizes of the text.
const ROW_HEIGHT: f32 = 1.25;

pub fn prompt_id() -> Id {
    Id::unique("prompt")
}

/// `typing` is the line that is being typed.
pub fn show(ui: &mut Ui, env: &mut Env, rect: Rect, output: &Output, typing: &mut String) {
    column(ui, rect, |ui| {
        output.heading.iter().for_each(|heading| drop(ui.label(env.styled(heading))));
        // In whole rows, so that the first in view is not cut through.
        let row = row_height(output);
        let height = (ui.available_height() / row).floor().max(1.0) * row;
        let area = ScrollArea::vertical()
            .id_salt(("output", output.lane))
            .min_scrolled_height(0.0)
            .max_height(height);
        ui.spacing_mut().scroll.fade.strength = 0.0;
        area.stick_to_bottom(true).auto_shrink(false).animated(false).show(ui, |ui| {
            let galley = ui.painter().layout_job(coloured(env, output, ui.available_width()));
            let (last, right) = (galley.pos_from_cursor(galley.end()), ui.max_rect().right());
            let text = ui.add(Label::new(galley).selectable(true)).rect;
            if output.has_prompt {
                let mut place = last.translate(text.min.to_vec2()).with_max_x(right);
                if place.width() < NARROWEST_PROMPT {
                    place = Rect::from_min_size(
                        pos2(text.left(), place.bottom()),
                        vec2(right - text.left(), place.height()),
                    );
                }
                prompt(ui, env, place, output, typing);
            }
        });
    });
}

fn row_height(output: &Output) -> f32 {
    (output.text.size * ROW_HEIGHT).round()
}

fn coloured(env: &Env, output: &Output, width: f32) -> LayoutJob {
    let (Output { text: words, typed, .. }, line_height) = (output, Some(row_height(output)));
    let font = fonts::of(words.face, words.size);
    let format = |color| TextFormat { line_height, ..TextFormat::simple(font.clone(), color) };
    let (mut job, mut from, printed) = (LayoutJob::default(), 0, env.palette.ink(words.ink));
    for typed in typed {
        job.append(&words.text[from..typed.start], 0.0, format(printed));
        job.append(&words.text[typed.clone()], 0.0, format(env.palette.read.strong));
        from = typed.end;
    }
    job.append(&words.text[from..], 0.0, format(printed));
    job.wrap.max_width = width;
    job
}

fn prompt(ui: &mut Ui, env: &mut Env, place: Rect, output: &Output, typing: &mut String) {
    let is_covered = ui.memory(|it| it.top_modal_layer().is_some()) || Popup::is_any_open(ui.ctx());
    if is_covered {
        ui.memory_mut(|memory| memory.surrender_focus(prompt_id()));
    } else if ui.memory(|memory| memory.focused().is_none()) {
        ui.memory_mut(|memory| memory.request_focus(prompt_id()));
        ui.scroll_to_rect(place, None);
    }
    if ui.memory(|memory| memory.has_focus(prompt_id())) {
        if ui.input(|input| input.key_pressed(Key::Escape)) {
            typing.clear();
        }
        take_lines(ui, env, typing);
    }
    ui.painter().rect_filled(place, SMALL_RADIUS, env.palette.read.pale);
    let field = TextEdit::singleline(typing)
        .id(prompt_id())
        .font(fonts::of(output.text.face, output.text.size))
        .text_color(env.palette.read.strong)
        .hint_text(env.say("input-hint"))
        .frame(Frame::NONE)
        .return_key(None)
        .desired_width(place.width());
    let response = ui.put(place, field);
    name_field(&response, &env.say("input-prompt"));
    if response.changed() {
        ui.scroll_to_rect(place, None);
    }
}

/// Sends each line that Enter or a paste completes. Keys may come faster than frames, so what was
/// typed before that in this frame is taken too.
fn take_lines(ui: &mut Ui, env: &mut Env, typing: &mut String) {
    let completes = |event: &Event| match event {
        Event::Key { key, pressed: true, .. } => *key == Key::Enter,
        Event::Paste(text) => text.contains('\n'),
        _ => false,
    };
    let events: Vec<_> = ui.input_mut(|input| {
        let count = input.events.iter().rposition(completes).map_or(0, |last| last + 1);
        input.events.drain(..count).collect()
    });
    for event in events {
        match event {
            Event::Text(text) | Event::Ime(egui::ImeEvent::Commit(text)) => typing.push_str(&text),
            Event::Paste(text) => typing.push_str(&text.replace("\r\n", "\n")),
            Event::Key { key: Key::Enter, pressed: true, .. } => typing.push('\n'),
            Event::Key { key: Key::Backspace, pressed: true, .. } if !typing.ends_with('\n') => {
                _ = typing.pop()
            }
            _ => {}
        }
    }
    let ends = ui.input_mut(|input| input.consume_key(Modifiers::CTRL, Key::D));
    let whole = if ends { typing.len() } else { typing.rfind('\n').map_or(0, |last| last + 1) };
    if whole > 0 || ends {
        env.actions.push(Action::Type { text: typing.drain(..whole).collect(), ends });
    }
}

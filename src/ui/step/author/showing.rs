//! How a note is shown: until when, whether line by line, and with what in the foreground.

use egui::{Button, Ui};

use super::Author;
use super::fields::field;
use crate::lesson::{About, Marking};
use crate::screen::{Terms, marking_name, markings};
use crate::session::{Command, Moment};
use crate::text::msg;
use crate::ui::action::Action;
use crate::ui::theme::padding;
use crate::ui::widgets::{Env, menu};

/// Small menus, for the note with this index.
pub fn row(ui: &mut Ui, env: &mut Env, author: &mut Author, at: (&Moment, usize), index: usize) {
    let ((moment, lane), note) = (at, &env.lesson.notes[index]);
    if let Some(anchor) = &moment.pin
        && author.ending.take_if(|ending| *ending == index).is_some()
    {
        env.edit(None, |lesson| lesson.notes[index].until = Some(anchor.clone()));
    }
    let mut span = env.tell(match &note.until {
        Some(until) => msg!("form-until-move", number = until.move_number),
        None => msg!("form-until-next"),
    });
    if note.by_line {
        span = format!("{span} · {}", env.say("form-by-line"));
    }
    let quiet = |text: String| Button::new(text).frame_when_inactive(false);
    field(ui, env.say("form-shown"), |ui| {
        ui.spacing_mut().button_padding = padding::SMALL;
        menu(ui, quiet(span), |ui| {
            if ui
                .add(Button::new(env.say("form-until-next")).selected(note.until.is_none()))
                .clicked()
            {
                env.edit(None, |lesson| lesson.notes[index].until = None);
            }
            // It cannot end before it has been shown.
            let is_shown = moment.note().is_some_and(|shown| shown.anchor() == note.anchor());
            let is_later = moment.stage.move_number() >= note.move_number && note.until.is_some();
            let can_end = (is_shown || is_later) && moment.lanes[lane].site().is_some();
            if ui.add_enabled(can_end, Button::new(env.say("form-end-here"))).clicked() {
                author.ending = Some(index);
                env.actions.push(Action::Session(Command::Pin(lane)));
            }
            ui.separator();
            let mut by_line = note.by_line;
            if ui.checkbox(&mut by_line, env.say("form-by-line")).changed() {
                env.edit(None, |lesson| lesson.notes[index].by_line = by_line);
            }
        });
        let response = menu(ui, quiet(env.say(word(note.about))), |ui| {
            let of_games = [About::Board, About::Chart].into_iter();
            let of_games = of_games.filter(|_| Terms::of(moment).has_moves);
            let all = [About::Data, About::Code].into_iter().chain(of_games).map(Some);
            for about in [None].into_iter().chain(all) {
                if ui.add(Button::new(env.say(word(about))).selected(about == note.about)).clicked()
                {
                    env.edit(None, |lesson| lesson.notes[index].about = about);
                }
            }
        });
        response.on_hover_text(env.say("form-about-tip"));
        if let offered @ [_, ..] = &markings(moment)[..] {
            let name = |env: &Env, it: Option<Marking>| {
                env.tell(it.map_or(msg!("marking-usual"), marking_name))
            };
            let response = menu(ui, quiet(name(env, note.cells)), |ui| {
                for cells in [None].into_iter().chain(offered.iter().copied().map(Some)) {
                    if ui.add(Button::new(name(env, cells)).selected(cells == note.cells)).clicked()
                    {
                        env.edit(None, |lesson| lesson.notes[index].cells = cells);
                    }
                }
            });
            response.on_hover_text(env.say("marking-title"));
        }
    });
}

fn word(about: Option<About>) -> &'static str {
    match about {
        None => "form-about-any",
        Some(About::Board) => "form-about-board",
        Some(About::Data) => "form-about-data",
        Some(About::Code) => "form-about-code",
        Some(About::Chart) => "form-about-chart",
    }
}

//! Pinning notes and questions to steps, and writing them.

use egui::{Align, Button, Frame, Id, Label, Layout, Rect, RichText, Ui};

use super::Authoring;
use super::fields::{field, main_text, optional_text, text};
use super::showing;
use crate::lesson::{Anchor, Answer, Choice, MAX_PINNED, Note, Question};
use crate::session::{Command, cell_of};
use crate::text::{Text, msg};
use crate::ui::action::{Action, Tab, ViewAction};
use crate::ui::fonts;
use crate::ui::theme::{BODY, CONTROL_HEIGHT, GAP, RADIUS, SMALL};
use crate::ui::widgets::{Env, cut_top, expression_field, menu, remove_button, row};

/// A note or a question, by its index. One past the last is a new one.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Pinning {
    Note(usize),
    Question(usize),
}

impl Authoring<'_, '_> {
    fn pin(&mut self, pinning: Pinning) {
        self.author.pinning = Some(pinning);
        self.env.actions.push(Action::Session(Command::Pin(self.focused)));
    }

    pub(super) fn pin_buttons(&mut self, ui: &mut Ui, mut rect: Rect) {
        let lesson = self.env.lesson;
        let is_at_line = self.moment.lanes[self.focused].site().is_some();
        row(ui, cut_top(&mut rect, CONTROL_HEIGHT, 2.0), |ui| {
            let (notes, questions) = (lesson.notes.len(), lesson.questions.len());
            for (label, pinning, is_possible) in [
                ("form-add-note", Pinning::Note(notes), notes < MAX_PINNED),
                (
                    "form-add-question",
                    Pinning::Question(questions),
                    is_at_line && questions < MAX_PINNED,
                ),
            ] {
                let response =
                    ui.add_enabled(is_possible, self.env.button(self.env.say(label), false));
                if response.clicked() {
                    self.pin(pinning);
                }
            }
        });
        let hint = self.env.say(if is_at_line { "form-opens-here" } else { "form-step-first" });
        row(ui, rect, |ui| ui.add(Label::new(self.env.muted(hint, SMALL)).truncate()));
        if let Some(anchor) = self.moment.pin.clone()
            && let Some(pinning) = self.author.pinning.take()
        {
            let question = self.first_question();
            self.author.newest = Some(pinning);
            self.env.edit(None, |lesson| match pinning {
                Pinning::Note(index) => {
                    lesson.notes.extend((index >= lesson.notes.len()).then(Note::default));
                    lesson
                        .notes
                        .get_mut(index)
                        .into_iter()
                        .for_each(|note| note.pin(anchor.clone()));
                }
                Pinning::Question(index) => {
                    lesson.questions.extend((index >= lesson.questions.len()).then_some(question));
                    lesson
                        .questions
                        .get_mut(index)
                        .into_iter()
                        .for_each(|question| question.pin(anchor.clone()));
                }
            });
        }
    }

    /// Asks for whatever the line on show has just assigned.
    fn first_question(&self) -> Question {
        let view = &self.moment.lanes[self.focused];
        let (machine, assigned) = (view.machine(), view.assignment());
        let is_named = |object| {
            self.moment
                .segment_in(machine, &machine.follow(object).unwrap_or(object.clone()))
                .is_some()
        };
        let (ask, answer) = match &assigned {
            Some((code, object)) if is_named(object) => {
                (msg!("form-ask-node", code = code), Answer::Node(code.clone()))
            }
            Some((code, object)) if cell_of(machine, object).is_some() => {
                (msg!("form-ask-cell", code = code), Answer::Cell(code.clone()))
            }
            Some((code, object)) if object.ty.int().is_some() => {
                (msg!("form-ask-number", code = code), Answer::Number(code.clone()))
            }
            _ => (msg!("form-ask-choice"), Answer::Choice(first_choices())),
        };
        let ask =
            if self.author.is_bilingual { Text::of(&ask) } else { Text::Plain(self.env.tell(ask)) };
        Question { move_number: 0, at: None, nth: None, ask, answer, why: None }
    }

    pub(super) fn pinned(&mut self, ui: &mut Ui) {
        let (lesson, moment, both) = (self.env.lesson, self.moment, self.author.is_bilingual);
        let notes = lesson.notes.iter().enumerate().map(|(index, note)| {
            (note.anchor(), Pinning::Note(index), moment.lost_notes.contains(&index))
        });
        let questions = lesson.questions.iter().enumerate().map(|(index, question)| {
            (question.anchor(), Pinning::Question(index), moment.lost_questions.contains(&index))
        });
        let mut all: Vec<_> = notes.chain(questions).collect();
        all.sort_by_key(|(anchor, ..)| anchor.move_number);
        for (anchor, pinning, is_lost) in all {
            let author = &mut *self.author;
            let is_new = author.pinning.is_none()
                && self.env.actions.is_empty()
                && author.newest.take_if(|newest| *newest == pinning).is_some();
            let palette = self.env.palette;
            let frame = Frame::new()
                .stroke((1.0, if is_lost { palette.wrong.strong } else { palette.line }))
                .corner_radius(RADIUS)
                .inner_margin(GAP);
            let shown = frame.show(ui, |ui| {
                ui.push_id(pinning, |ui| {
                    self.place_row(ui, &anchor, pinning);
                    if is_lost {
                        let why = if let Pinning::Note(_) = pinning {
                            "form-note-lost"
                        } else {
                            "form-question-lost"
                        };
                        ui.label(
                            RichText::new(self.env.say(why))
                                .size(SMALL)
                                .color(palette.wrong.strong),
                        );
                    }
                    match pinning {
                        Pinning::Note(index) => {
                            note_fields(ui, self.env, index, both, is_new);
                            let author = &mut *self.author;
                            showing::row(ui, self.env, author, (moment, self.focused), index)
                        }
                        Pinning::Question(index) => {
                            question_fields(ui, self.env, index, both, is_new)
                        }
                    }
                })
            });
            if is_new {
                shown.response.scroll_to_me(Some(Align::Center));
            }
        }
    }

    fn place_row(&mut self, ui: &mut Ui, anchor: &Anchor, pinning: Pinning) {
        let size = egui::vec2(ui.available_width(), 24.0);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().button_padding = egui::vec2(6.0, 2.0);
            if remove_button(ui, self.env) {
                self.env.edit(None, |lesson| match pinning {
                    Pinning::Note(index) => drop(lesson.notes.remove(index)),
                    Pinning::Question(index) => drop(lesson.questions.remove(index)),
                });
            }
            if ui.button(self.env.say("form-pin-here")).clicked() {
                self.pin(pinning);
            }
            let env = &mut *self.env;
            env.on_click(&ui.button(env.say("form-go")), || {
                Action::Session(Command::GoTo(anchor.clone()))
            });
            if let Pinning::Question(index) = pinning
                && ui.button(env.say("form-try")).clicked()
            {
                env.actions.extend([
                    Action::View(ViewAction::ShowTab(Tab::Step)),
                    Action::Session(Command::Pose(index)),
                ]);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let number = anchor.move_number;
                let title = if let Pinning::Note(_) = pinning {
                    msg!("form-note", number = number)
                } else {
                    msg!("form-question", number = number)
                };
                ui.label(RichText::new(env.tell(title)).font(fonts::bold(BODY)));
                let line = anchor.at.clone().unwrap_or_default()
                    + &anchor.nth.map(|nth| format!(" #{nth}")).unwrap_or_default();
                ui.add(Label::new(env.muted(line, SMALL).monospace()).truncate());
            });
        });
    }
}

fn first_choices() -> Vec<Choice> {
    [Some("1".into()), None].map(|when| Choice { text: Text::default(), when }).into()
}

fn note_fields(ui: &mut Ui, env: &mut Env, index: usize, both: bool, is_new: bool) {
    let note = &env.lesson.notes[index];
    if let Some((id, title)) = optional_text(ui, env, "form-heading", &note.title, both) {
        env.edit(Some(id), |lesson| lesson.notes[index].title = title);
    }
    if let Some((id, text)) = main_text(ui, env, "form-text", &note.text, both, is_new) {
        env.edit(Some(id), |lesson| lesson.notes[index].text = text);
    }
}

fn question_fields(ui: &mut Ui, env: &mut Env, index: usize, both: bool, is_new: bool) {
    let question = &env.lesson.questions[index];
    if let Some((id, ask)) = main_text(ui, env, "form-ask", &question.ask, both, is_new) {
        env.edit(Some(id), |lesson| lesson.questions[index].ask = ask);
    }
    let mut changed = field(ui, env.say("form-answer"), |ui| answer_row(ui, env, question));
    if let Answer::Choice(choices) = &question.answer {
        changed = choice_rows(ui, env, choices, both)
            .map(|(id, choices)| (id, Answer::Choice(choices)))
            .or(changed);
    }
    if let Some((gesture, answer)) = changed {
        env.edit(gesture, |lesson| lesson.questions[index].answer = answer);
    }
    if let Some((id, why)) = optional_text(ui, env, "form-why", &question.why, both) {
        env.edit(Some(id), |lesson| lesson.questions[index].why = why);
    }
}

fn kind_word(answer: &Answer) -> &'static str {
    match answer {
        Answer::Node(_) => "form-kind-node",
        Answer::Cell(_) => "form-kind-cell",
        Answer::Number(_) => "form-kind-number",
        Answer::Count(_) => "form-kind-count",
        Answer::Path => "form-kind-path",
        Answer::Choice(_) => "form-kind-choice",
    }
}

fn answer_row(ui: &mut Ui, env: &Env, question: &Question) -> Option<(Option<Id>, Answer)> {
    let (mut changed, mut answer) = (None, question.answer.clone());
    let code = match &mut answer {
        Answer::Node(code) | Answer::Cell(code) | Answer::Number(code) | Answer::Count(code) => {
            Some(code)
        }
        Answer::Path | Answer::Choice(_) => None,
    };
    let kept = code.as_deref().cloned().unwrap_or_default();
    menu(ui, Button::new(env.say(kind_word(&question.answer))), |ui| {
        let line = question.at.clone().unwrap_or_default();
        for kind in [
            Answer::Node(kept.clone()),
            Answer::Cell(kept.clone()),
            Answer::Number(kept.clone()),
            Answer::Count(line),
            Answer::Path,
            Answer::Choice(first_choices()),
        ] {
            if ui.button(env.say(kind_word(&kind))).clicked()
                && kind_word(&kind) != kind_word(&question.answer)
            {
                changed = Some((None, kind));
            }
        }
    });
    let width = ui.available_size_before_wrap().x - 2.5 * GAP;
    if let Some(code) = code
        && let Some((id, text)) =
            expression_field(ui, env, &env.say("form-expression"), &kept, width)
    {
        *code = text;
        return Some((Some(id), answer));
    }
    changed
}

fn choice_rows(
    ui: &mut Ui,
    env: &Env,
    choices: &[Choice],
    both: bool,
) -> Option<(Option<Id>, Vec<Choice>)> {
    let (mut edited, mut gesture) = (choices.to_vec(), None);
    for (index, choice) in choices.iter().enumerate() {
        ui.push_id(index, |ui| {
            if let Some((id, text)) = text(ui, env, "form-choice", &choice.text, both) {
                (gesture, edited[index].text) = (Some(id), text);
            }
            field(ui, String::new(), |ui| {
                let mut is_right = choice.when.is_some();
                if ui.checkbox(&mut is_right, env.say("form-right")).changed() {
                    edited[index].when = is_right.then(|| "1".into());
                }
                if let Some((id, when)) = choice.when.as_ref().and_then(|when| {
                    expression_field(ui, env, &env.say("breakpoints-field"), when, 140.0)
                }) {
                    (gesture, edited[index].when) = (Some(id), Some(when));
                }
                if choices.len() > 2 && remove_button(ui, env) {
                    edited.remove(index);
                }
            });
        });
    }
    if choices.len() < crate::lesson::MAX_CHOICES
        && field(ui, String::new(), |ui| ui.button(env.say("form-add-choice")).clicked())
    {
        edited.push(Choice { text: Text::default(), when: None });
    }
    (edited != choices).then_some((gesture, edited))
}

//! The questions and messages that cover the window.

use std::path::{Path, PathBuf};

use egui::{Align, Button, Frame, Key, Label, Layout, Modal, RichText, TextEdit, Ui, vec2};

use super::action::{Action, Contents, Destination, FileAction, Purpose};
use super::browse::{Access, BrowseButton};
use super::theme::{GAP, RADIUS, SMALL};
use super::widgets::Env;
use super::{input, keys, watches};
use crate::lesson::sources::{CODE_ENDINGS, DATA_ENDINGS};
use crate::lesson::{Link, Refusal};
use crate::platform::{IS_BROWSER, Picker, files};
use crate::text::{Message, msg};

const WIDTH: f32 = 600.0;

pub enum Dialog {
    Choose(PathChooser),
    #[cfg(not(target_family = "wasm"))]
    Export(Box<super::export::ExportDialog>),
    Unsaved(Destination),
    UnsavedLecture(Destination),
    Overwrite {
        path: PathBuf,
        contents: Contents,
        warning: Message,
    },
    Refused {
        title: Message,
        file: Option<String>,
        refusal: Refusal,
    },
    /// A C file has changed, and so has its program in the window.
    Conflict {
        file: String,
        anyway: FileAction,
    },
    /// Background work has panicked, with these words.
    Panicked(String),
    Keys,
    Input {
        is_new: bool,
    },
    /// With the field that is yet to take the focus.
    Watches(Option<watches::Field>),
}

pub struct PathChooser {
    purpose: Purpose,
    typed: String,
    is_new: bool,
    browse: BrowseButton,
    browsed_in_vain: bool,
}

/// A button that closes a dialog, and what it asks for.
type Answer = (&'static str, Option<FileAction>);

impl Dialog {
    pub fn choose(suggestion: &Path, purpose: Purpose, picker: &Picker) -> Self {
        Self::Choose(PathChooser {
            purpose,
            typed: suggestion.display().to_string(),
            is_new: true,
            browse: BrowseButton::new(picker),
            browsed_in_vain: false,
        })
    }

    pub fn refused(title: Message, path: Option<&Path>, refusal: Refusal) -> Self {
        Self::Refused { title, file: path.map(|path| path.display().to_string()), refusal }
    }

    /// False once it has been answered or dismissed.
    pub fn show(&mut self, ui: &Ui, env: &mut Env, recent: &[PathBuf]) -> bool {
        let frame = Frame::popup(ui.style()).inner_margin(22).corner_radius(RADIUS * 1.5);
        let modal = Modal::new(egui::Id::unique("dialog")).frame(frame).show(ui.ctx(), |ui| {
            ui.set_width(WIDTH);
            ui.spacing_mut().item_spacing = vec2(GAP, GAP * 1.5);
            self.content(ui, env, recent)
        });
        let is_dismissed = modal.should_close();
        let is_answered = modal.inner.is_some();
        env.actions.extend(modal.inner.flatten().map(Action::File));
        !is_answered && !is_dismissed
    }

    fn content(
        &mut self,
        ui: &mut Ui,
        env: &mut Env,
        recent: &[PathBuf],
    ) -> Option<Option<FileAction>> {
        let (title, text, answers) = match self {
            Self::Choose(chooser) => return chooser.content(ui, env, recent),
            #[cfg(not(target_family = "wasm"))]
            Self::Export(export) => return export.show(ui, env).then_some(None),
            Self::Keys => {
                ui.heading(env.say("control-keys"));
                keys::show(ui, env);
                return buttons(ui, env, vec![("answer-ok", None)]);
            }
            Self::Input { is_new } => {
                ui.heading(env.say("input-title"));
                input::show(ui, env, !ui.is_sizing_pass() && std::mem::take(is_new));
                return buttons(ui, env, vec![("answer-ok", None)]);
            }
            Self::Watches(focus) => {
                ui.heading(env.say("control-watches"));
                watches::show(ui, env, focus.take_if(|_| !ui.is_sizing_pass()));
                return buttons(ui, env, vec![("answer-ok", None)]);
            }
            Self::Unsaved(destination) => (
                msg!("dialog-unsaved"),
                env.say("dialog-unsaved-text"),
                vec![
                    ("answer-save", Some(FileAction::Save(Some(destination.clone())))),
                    ("answer-discard", Some(FileAction::LeaveAnyway(destination.clone()))),
                    ("answer-cancel", None),
                ],
            ),
            Self::UnsavedLecture(destination) => (
                msg!("dialog-unsaved-lecture"),
                env.say("dialog-unsaved-text"),
                vec![
                    ("answer-save", Some(FileAction::SaveLecture(destination.clone()))),
                    ("answer-discard", Some(FileAction::DiscardLecture(destination.clone()))),
                    ("answer-cancel", None),
                ],
            ),
            Self::Overwrite { path, contents, warning } => (
                msg!("dialog-overwrite"),
                warning.say(env.language),
                vec![
                    (
                        "answer-elsewhere",
                        Some(FileAction::Choose(Purpose::Write(contents.clone()))),
                    ),
                    (
                        "answer-replace",
                        Some(FileAction::WriteAnyway(path.clone(), contents.clone())),
                    ),
                    ("answer-cancel", None),
                ],
            ),
            Self::Refused { title, file, refusal } => {
                let file = file.clone().unwrap_or_else(|| env.say("dialog-this-lesson"));
                (title.clone(), refusal.headline(&file, env.language), vec![("answer-ok", None)])
            }
            Self::Conflict { file, anyway } => (
                msg!("dialog-conflict"),
                env.tell(msg!("dialog-conflict-text", file = &*file)),
                // It may come up in the middle of typing, so Enter loses nothing.
                vec![("answer-keep", None), ("answer-reload", Some(anyway.clone()))],
            ),
            Self::Panicked(detail) => (
                msg!("dialog-panicked"),
                env.tell(msg!("dialog-panicked-text", detail = &*detail)),
                vec![("answer-ok", None), ("control-save", Some(FileAction::Save(None)))],
            ),
        };
        ui.heading(env.tell(title));
        egui::ScrollArea::vertical().max_height(300.0).show(ui, |ui| ui.label(text));
        if let Self::Refused { refusal, .. } = self
            && let Some(quotation) = refusal.quotation()
        {
            Frame::new().fill(env.palette.well).corner_radius(RADIUS).inner_margin(GAP).show(
                ui,
                |ui| {
                    let code = Label::new(RichText::new(quotation).monospace()).extend();
                    egui::ScrollArea::horizontal()
                        .auto_shrink([false, true])
                        .show(ui, |ui| ui.add(code));
                },
            );
        }
        buttons(ui, env, answers)
    }
}

/// The first is what Enter does, unless another has the focus.
fn buttons(ui: &mut Ui, env: &Env, answers: Vec<Answer>) -> Option<Option<FileAction>> {
    let row = |ui: &mut Ui| {
        let mut chosen = None;
        for (index, (label, action)) in answers.into_iter().enumerate() {
            let response =
                ui.add(env.button(env.say(label), index == 0).min_size(vec2(84.0, 34.0)));
            let entered = index == 0
                && ui.memory(|memory| memory.focused().is_none())
                && ui.input(|input| input.key_pressed(Key::Enter));
            if response.clicked() || entered {
                chosen = Some(action);
            }
        }
        chosen
    };
    ui.allocate_ui_with_layout(vec2(WIDTH, 34.0), Layout::right_to_left(Align::Center), row).inner
}

impl PathChooser {
    fn content(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        recent: &[PathBuf],
    ) -> Option<Option<FileAction>> {
        let (title, verb) = match &self.purpose {
            Purpose::Open => ("dialog-open", "answer-open"),
            Purpose::AddPages => ("dialog-add-pages", "answer-add"),
            Purpose::Write(Contents::Lecture { .. }) => ("dialog-save-lecture", "answer-save"),
            Purpose::Write(Contents::Lesson { .. }) => ("dialog-save", "answer-save"),
            Purpose::Write(Contents::Table(_)) => ("dialog-export", "answer-save"),
        };
        ui.heading(env.say(title));
        if !IS_BROWSER {
            ui.horizontal(|ui| self.path_row(ui, env));
        }
        match self.browse.poll(ui).as_deref() {
            Some(picked @ [_, _, ..]) if self.purpose == Purpose::Open => {
                return Some(Destination::of(picked.into()).map(FileAction::Leave));
            }
            Some([picked, ..]) => return Some(Some(self.action(picked.clone(), true))),
            closed => self.browsed_in_vain |= closed.is_some() && !IS_BROWSER,
        }
        if self.browsed_in_vain {
            ui.label(env.muted(env.say("dialog-nothing-picked"), SMALL));
        }
        if self.purpose == Purpose::Open {
            let hints = [(env.takes_drops, "dialog-drop"), (!recent.is_empty(), "dialog-recent")];
            for (_, hint) in hints.into_iter().filter(|&(is_true, _)| is_true) {
                ui.label(env.muted(env.say(hint), SMALL));
            }
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            for path in recent {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                let folder = env.muted(path.parent().unwrap_or(path).display().to_string(), SMALL);
                let button =
                    Button::new(name).right_text(folder).frame_when_inactive(false).truncate();
                if ui.add(button.min_size(vec2(WIDTH, 0.0))).clicked() {
                    return Some(Some(self.action(path.clone(), false)));
                }
            }
        }
        // Windows puts quotes around a copied path.
        let typed = self.typed.trim().trim_matches('"');
        let (accept, paste) =
            (self.action(typed.into(), false), Destination::Pasted(String::new()));
        let mut answers = vec![(verb, Some(accept.clone())), ("answer-cancel", None)];
        if self.purpose == Purpose::Open {
            answers.push(("sources-paste", Some(FileAction::Leave(paste))));
        }
        let answer = buttons(ui, env, answers);
        self.is_new |= answer.is_some();
        if IS_BROWSER && answer.as_ref().is_some_and(|action| action.as_ref() == Some(&accept)) {
            self.browse.start(Access::Open, Path::new(""), &self.endings());
        }
        answer.filter(|action| *action != Some(accept) || !typed.is_empty())
    }

    fn path_row(&mut self, ui: &mut Ui, env: &Env) {
        let label = ui.label(env.say("dialog-path"));
        let field = TextEdit::singleline(&mut self.typed)
            .desired_width(ui.available_width() - 110.0)
            .margin(vec2(GAP, 7.0));
        let mut output = field.show(ui);
        let response = output.response.response.labelled_by(label.id);
        if !ui.is_sizing_pass() && std::mem::take(&mut self.is_new) {
            response.request_focus();
            output
                .state
                .cursor
                .set_char_range(Some(egui::text::CCursorRange::select_all(&output.galley)));
            output.state.store(ui.ctx(), response.id);
        }
        let is_writing = matches!(self.purpose, Purpose::Write(_));
        let (access, endings) =
            (if is_writing { Access::Save } else { Access::Open }, self.endings());
        self.browse.show(ui, env, access, Path::new(&self.typed), &endings);
    }

    fn endings(&self) -> Vec<&'static str> {
        match self.purpose {
            // A page cannot look beside a program for the files that it reads.
            Purpose::Open if IS_BROWSER => [&["ron"], &CODE_ENDINGS[..], &DATA_ENDINGS].concat(),
            Purpose::Open => [&["ron"], &CODE_ENDINGS[..]].concat(),
            Purpose::AddPages => vec!["ron"],
            Purpose::Write(_) => vec![self.extension()],
        }
    }

    fn extension(&self) -> &'static str {
        if matches!(self.purpose, Purpose::Write(Contents::Table(_))) { "csv" } else { "ron" }
    }

    /// The system's dialog has `confirmed` any replacement already.
    fn action(&self, path: PathBuf, confirmed: bool) -> FileAction {
        match self.purpose.clone() {
            Purpose::Open if let Some(text) = path.to_str().filter(|it| Link::is_in(it)) => {
                FileAction::Leave(Destination::Link(text.into()))
            }
            Purpose::Open => FileAction::Leave(Destination::File(path)),
            Purpose::AddPages => FileAction::AddPages(path),
            Purpose::Write(contents) if path.extension().is_none() && !files::is_folder(&path) => {
                FileAction::Write(path.with_extension(self.extension()), contents)
            }
            Purpose::Write(contents) if confirmed => FileAction::WriteAnyway(path, contents),
            Purpose::Write(contents) => FileAction::Write(path, contents),
        }
    }
}

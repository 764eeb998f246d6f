//! The dialog that exports the open lesson or lecture.

mod form;

use std::path::{Path, PathBuf};

use egui::{Align, Key, Layout, RichText, TextEdit, Ui, vec2};

use super::browse::{Access, BrowseButton};
use super::job::Job;
use super::theme::{GAP, SMALL};
use super::widgets::Env;
use crate::export::{Failure, Format, MAX_PAGES, Progress};
use crate::lesson::Lecture;
use crate::platform::{Background, Picker, files};
use crate::session::Moment;
use crate::text::{Language, msg};
use form::{Form, field};

pub struct ExportDialog {
    form: Form,
    /// What the suggested names are made from.
    file: PathBuf,
    typed: String,
    browse: BrowseButton,
    background: Background,
    /// The file that the user has been warned about, and may now replace.
    replaceable: Option<PathBuf>,
    job: Option<Job<Report>>,
    progress: Progress,
    remark: Option<Remark>,
}

enum Report {
    Progress(Progress),
    Ended(Remark),
}

enum Remark {
    Done(String),
    Warning(String),
}

impl ExportDialog {
    /// `file` is the lesson's own, if it has one.
    pub fn new(
        moment: &Moment,
        focused: usize,
        file: Option<&Path>,
        dark: bool,
        background: &Background,
        picker: &Picker,
    ) -> Self {
        let file = file.unwrap_or(Path::new("lesson"));
        Self::of(Form::of_lesson(moment, focused, dark), file, background, picker)
    }

    /// `file` is the lecture's own, if it has one.
    pub fn of_lecture(
        lecture: &Lecture,
        file: Option<&Path>,
        dark: bool,
        background: &Background,
        picker: &Picker,
    ) -> Self {
        let file = file.unwrap_or(Path::new("lecture"));
        Self::of(Form::of_lecture(lecture, dark), file, background, picker)
    }

    fn of(form: Form, file: &Path, background: &Background, picker: &Picker) -> Self {
        let file = files::absolute(file);
        Self {
            typed: suggestion(&file, form.format).display().to_string(),
            form,
            file,
            browse: BrowseButton::new(picker),
            background: background.clone(),
            replaceable: None,
            job: None,
            progress: Progress::default(),
            remark: None,
        }
    }

    /// True when it is to close.
    pub fn show(&mut self, ui: &mut Ui, env: &Env) -> bool {
        for report in Job::collect(&mut self.job) {
            match report {
                Report::Progress(progress) => self.progress = progress,
                Report::Ended(remark) => (self.remark, self.job) = (Some(remark), None),
            }
        }
        ui.heading(env.say(self.form.title()));
        let before = self.form.request(env.language);
        let path_before = self.path();
        ui.add_enabled_ui(self.job.is_none(), |ui| {
            let (format, is_suggested) =
                (self.form.format, self.path() == suggestion(&self.file, self.form.format));
            self.form.show(ui, env);
            if self.form.format != format {
                let path = if is_suggested {
                    suggestion(&self.file, self.form.format)
                } else {
                    self.path()
                };
                self.typed = path.display().to_string();
            }
            field(ui, env, "dialog-path", |ui, label| self.path_field(ui, env, label));
        });
        if (before, path_before) != (self.form.request(env.language), self.path()) {
            (self.remark, self.replaceable) = (None, None);
        }
        self.take_picked(ui, env);
        match &self.remark {
            Some(Remark::Done(text)) => {
                ui.label(RichText::new(text).color(env.palette.snake.strong))
            }
            Some(Remark::Warning(text)) => {
                ui.label(RichText::new(text).color(env.palette.wrong.strong))
            }
            None => ui.label(env.muted(env.say(self.form.about()), SMALL + 1.0)),
        };
        let (size, layout) =
            (vec2(ui.available_width(), 34.0), Layout::right_to_left(Align::Center));
        ui.allocate_ui_with_layout(size, layout, |ui| self.buttons(ui, env)).inner
    }

    fn path_field(&mut self, ui: &mut Ui, env: &Env, label: egui::Id) {
        let field = TextEdit::singleline(&mut self.typed).margin(vec2(GAP, 7.0));
        let response = ui.add(field.desired_width(ui.available_width() - 90.0)).labelled_by(label);
        if response.changed()
            && let Some(format) = Format::of(Path::new(self.typed_path()))
            && format.extension() != self.form.format.extension()
            && self.form.offers(format)
        {
            self.form.format = format;
        }
        let path = self.path();
        self.browse.show(ui, env, Access::Save, &path, &[self.form.format.extension()]);
    }

    fn take_picked(&mut self, ui: &Ui, env: &Env) {
        match self.browse.poll(ui).map(|mut picked| picked.pop()) {
            Some(Some(path)) => {
                // The system's dialog has asked about replacing it.
                (self.typed, self.remark) = (path.display().to_string(), None);
                self.replaceable = Some(path);
            }
            Some(None) => self.remark = Some(Remark::Warning(env.say("dialog-nothing-picked"))),
            None => {}
        }
    }

    fn buttons(&mut self, ui: &mut Ui, env: &Env) -> bool {
        if self.job.is_some() {
            let Progress { done, pages } = self.progress;
            Job::show_progress(&mut self.job, ui, env, done as f32 / pages.max(1) as f32);
            if pages > 1 {
                ui.label(
                    env.muted(env.tell(msg!("export-progress", done = done, count = pages)), SMALL),
                );
            }
            return false;
        }
        let is_done = matches!(self.remark, Some(Remark::Done(_)));
        let is_entered = ui.memory(|memory| memory.focused().is_none())
            && ui.input(|input| input.key_pressed(Key::Enter));
        let mut button = |label, is_default: bool| {
            let button = env.button(env.say(label), is_default).min_size(vec2(84.0, 34.0));
            ui.add(button).clicked() || is_default && is_entered
        };
        if is_done {
            return button("answer-ok", true);
        }
        // A second press of Enter must not be what destroys a file.
        let replaces = self.replaceable.as_deref().is_some_and(files::is_file);
        let verb = if replaces { "answer-replace" } else { "export-go" };
        let (goes, closes) = (button(verb, !replaces), button("answer-cancel", false));
        if goes && !self.typed_path().is_empty() {
            self.start(env.language);
        }
        closes
    }

    /// Windows puts quotes around a copied path.
    fn typed_path(&self) -> &str {
        self.typed.trim().trim_matches('"')
    }

    /// What is typed, with the format's ending.
    fn path(&self) -> PathBuf {
        let typed = Path::new(self.typed_path());
        match Format::of(typed) {
            Some(format) if format.extension() == self.form.format.extension() => typed.into(),
            Some(_) => typed.with_extension(self.form.format.extension()),
            None if files::is_folder(typed) => typed.into(),
            None => typed.with_added_extension(self.form.format.extension()),
        }
    }

    fn start(&mut self, language: Language) {
        let (path, material, request) =
            (self.path(), self.form.material(), self.form.request(language));
        let file = path.display().to_string();
        if files::is_file(&path) && self.replaceable.replace(path.clone()).as_ref() != Some(&path) {
            self.remark = Some(Remark::Warning(msg!("overwrite-other", file = file).say(language)));
            return;
        }
        (self.remark, self.replaceable, self.progress) = (None, None, Progress::default());
        self.job = Some(Job::spawn(&self.background, async move |cancel, report| {
            let show = |progress| report(Report::Progress(progress));
            let warning = match request.write(&material, &path, cancel, &show) {
                Ok(summary) => return report(Report::Ended(Remark::Done(summary.say(language)))),
                Err(Failure::Cancelled) => return,
                Err(Failure::Request(cause)) => cause.say(language),
                Err(Failure::TooLong) => msg!("export-too-long", limit = MAX_PAGES).say(language),
                Err(Failure::Output(refusal)) => refusal.headline(&file, language),
                Err(Failure::Lesson(refusal)) => {
                    refusal.headline(&language.say("dialog-this-lesson"), language)
                }
            };
            report(Report::Ended(Remark::Warning(warning)));
        }));
    }
}

/// Beside `file`, and different for each format.
fn suggestion(file: &Path, format: Format) -> PathBuf {
    file.with_extension(match format {
        Format::Worksheet => "worksheet.pdf",
        Format::Key => "key.pdf",
        _ => format.extension(),
    })
}

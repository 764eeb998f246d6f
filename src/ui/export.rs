//! The dialog that exports the open lesson.

use std::path::{Path, PathBuf};

use egui::{Align, DragValue, Key, Layout, RichText, TextEdit, Ui, vec2};

use super::browse::{Access, BrowseButton};
use super::job::Job;
use super::theme::{CONTROL_HEIGHT, GAP, SMALL};
use super::widgets::Env;
use crate::export::{Failure, Format, MAX_PAGES, Point, Progress, Request, unit_word};
use crate::lesson::{Lesson, Unit};
use crate::platform::{Background, Picker, files};
use crate::session::Moment;
use crate::text::{Language, msg};

const LABEL_WIDTH: f32 = 76.0;

pub struct ExportDialog {
    /// It opens on the step that the window shows.
    lesson: Lesson,
    focused: usize,
    units: Vec<Unit>,
    /// The present move, and the last.
    moves: (usize, Option<usize>),
    format: Format,
    range: Range,
    chosen_moves: [usize; 2],
    by: Unit,
    dark: bool,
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

#[derive(Clone, Copy, PartialEq)]
enum Range {
    ThisMove,
    FromHere,
    Whole,
    Moves,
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
        let (present, timeline) = (moment.stage.move_number().max(1), moment.playhead);
        let file = files::absolute(file.unwrap_or(Path::new("lesson")));
        Self {
            lesson: moment.to_lesson(),
            focused,
            units: moment.units.clone(),
            moves: (present, timeline.is_whole.then_some(timeline.moves.max(1))),
            format: Format::Png,
            range: Range::ThisMove,
            chosen_moves: [present; 2],
            by: moment.place.by,
            dark,
            typed: suggestion(&file, Format::Png).display().to_string(),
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
        ui.heading(env.say("export-title"));
        let before = self.request(env.language);
        let path_before = self.path();
        ui.add_enabled_ui(self.job.is_none(), |ui| {
            self.formats(ui, env);
            ui.add_enabled_ui(self.format.is_range(), |ui| self.steps(ui, env));
            field(ui, env, "dialog-path", |ui, label| self.path_field(ui, env, label));
        });
        if (before, path_before) != (self.request(env.language), self.path()) {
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
            None => ui.label(env.muted(env.say(words(self.format).1), SMALL + 1.0)),
        };
        let (size, layout) =
            (vec2(ui.available_width(), 34.0), Layout::right_to_left(Align::Center));
        ui.allocate_ui_with_layout(size, layout, |ui| self.buttons(ui, env)).inner
    }

    fn formats(&mut self, ui: &mut Ui, env: &Env) {
        for (label, is_paper) in [("export-kind", false), ("export-questions", true)] {
            if is_paper && self.lesson.questions.is_empty() {
                continue;
            }
            field(ui, env, label, |ui, _| {
                for format in Format::ALL.into_iter().filter(|it| it.is_paper() == is_paper) {
                    if env.choice(ui, env.say(words(format).0), self.format == format).clicked() {
                        let is_suggested = self.path() == suggestion(&self.file, self.format);
                        self.format = format;
                        let path =
                            if is_suggested { suggestion(&self.file, format) } else { self.path() };
                        self.typed = path.display().to_string();
                    }
                }
            });
        }
    }

    fn steps(&mut self, ui: &mut Ui, env: &Env) {
        field(ui, env, "export-range", |ui, _| {
            for (range, word) in [
                (Range::ThisMove, "export-this-move"),
                (Range::FromHere, "export-from-here"),
                (Range::Whole, "export-whole"),
                (Range::Moves, "export-moves"),
            ] {
                if env.choice(ui, env.say(word), self.range == range).clicked() {
                    self.range = range;
                }
            }
            if self.range == Range::Moves {
                let (most, [first, last]) =
                    (self.moves.1.unwrap_or(usize::MAX), &mut self.chosen_moves);
                ui.add(DragValue::new(first).range(1..=most));
                ui.label("–");
                ui.add(DragValue::new(last).range(*first..=most));
            }
        });
        field(ui, env, "export-by", |ui, _| {
            for &unit in &self.units {
                if env.choice(ui, env.say(unit_word(unit)), self.by == unit).clicked() {
                    self.by = unit;
                }
            }
        });
    }

    fn path_field(&mut self, ui: &mut Ui, env: &Env, label: egui::Id) {
        let field = TextEdit::singleline(&mut self.typed).margin(vec2(GAP, 7.0));
        let response = ui.add(field.desired_width(ui.available_width() - 90.0)).labelled_by(label);
        if response.changed()
            && let Some(format) = Format::of(Path::new(self.typed_path()))
            && format.extension() != self.format.extension()
        {
            self.format = format;
        }
        let path = self.path();
        self.browse.show(ui, env, Access::Save, &path, &[self.format.extension()]);
    }

    fn take_picked(&mut self, ui: &Ui, env: &Env) {
        match self.browse.poll(ui) {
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
            Some(format) if format.extension() == self.format.extension() => typed.into(),
            Some(_) => typed.with_extension(self.format.extension()),
            None if files::is_folder(typed) => typed.into(),
            None => typed.with_added_extension(self.format.extension()),
        }
    }

    fn request(&self, language: Language) -> Request {
        let moves = |[first, last]: [usize; 2]| (Some(Point::Move(first)), Some(Point::Move(last)));
        let (from, to) = match self.range {
            _ if !self.format.is_range() => (None, None),
            Range::ThisMove => moves([self.moves.0; 2]),
            Range::FromHere => (Some(Point::Opening), None),
            Range::Whole => (None, None),
            Range::Moves => moves(self.chosen_moves),
        };
        Request {
            from,
            to,
            by: Some(self.by),
            focus: Some(self.focused),
            dark: self.dark,
            ..Request::new(self.format, language)
        }
    }

    fn start(&mut self, language: Language) {
        let (path, lesson, request) = (self.path(), self.lesson.clone(), self.request(language));
        let file = path.display().to_string();
        if files::is_file(&path) && self.replaceable.replace(path.clone()).as_ref() != Some(&path) {
            self.remark = Some(Remark::Warning(msg!("overwrite-other", file = file).say(language)));
            return;
        }
        (self.remark, self.replaceable, self.progress) = (None, None, Progress::default());
        self.job = Some(Job::spawn(&self.background, async move |cancel, report| {
            let show = |progress| report(Report::Progress(progress));
            let warning = match request.write(&lesson, &path, cancel, &show) {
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

/// The catalogue's keys for a format's name, and for what it is good for.
fn words(format: Format) -> (&'static str, &'static str) {
    match format {
        Format::Png => ("export-png", "export-png-about"),
        Format::Svg => ("export-svg", "export-svg-about"),
        Format::Pdf => ("export-pdf", "export-pdf-about"),
        Format::Gif => ("export-gif", "export-gif-about"),
        Format::Worksheet => ("export-worksheet", "export-worksheet-about"),
        Format::Key => ("export-key", "export-key-about"),
    }
}

/// A row of the form. `content` is given the id of its label.
fn field(ui: &mut Ui, env: &Env, label: &'static str, content: impl FnOnce(&mut Ui, egui::Id)) {
    let (size, layout) =
        (vec2(ui.available_width(), CONTROL_HEIGHT), Layout::left_to_right(Align::Center));
    ui.allocate_ui_with_layout(size, layout, |ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        let label = ui.label(env.say(label));
        ui.add_space((LABEL_WIDTH - label.rect.width()).max(0.0));
        content(ui, label.id);
    });
}

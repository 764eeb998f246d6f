//! The window's state, and what happens to it in one frame.

mod keys;
mod layout;
mod update;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use egui::{Context, Theme, Ui, ViewportCommand};

use super::action::{Action, Destination, FileAction, Tab};
use super::arena::ArenaTab;
use super::catalogue::Catalogue;
use super::control::Control;
use super::cost::CostTab;
use super::dialog::Dialog;
use super::files::{Document, Recovery};
use super::play::PlayTab;
use super::preferences::Preferences;
use super::step::StepTab;
use super::theme::{self, Palette};
use super::watcher::Watcher;
use super::widgets::Env;
use super::workbench::Workbench;
use super::{NAME, fonts};
use crate::lesson::{Play, Refusal, course};
use crate::session::{Command, Event, Failure, Moment, News, Request, Resume, Way, Worker};
use crate::text::{Language, Message, msg};

/// Quicker work than this is not worth a word.
const PATIENCE_SECONDS: f64 = 0.4;
const NOTICE_SECONDS: f64 = 4.0;
/// How soon unsaved work is safe from a crash.
const KEEP_EVERY: Duration = Duration::from_secs(2);
const RECOVERY_KEY: &str = "unsaved";

pub struct App {
    worker: Worker,
    pub(super) moment: Option<Arc<Moment>>,
    pub(super) bench: Workbench,
    document: Document,
    /// The document that the worker is opening.
    opening: Option<Document>,
    /// Work from before a crash, until it is safely open.
    recovery: Option<Recovery>,
    watcher: Watcher,
    preferences: Preferences,
    system_language: Language,
    /// None until the fonts have been asked.
    has_chinese: Option<bool>,
    catalogue: Catalogue,
    tab: Tab,
    step: StepTab,
    /// None until it is first shown.
    play: Option<PlayTab>,
    cost: CostTab,
    arena: ArenaTab,
    dialog: Option<Dialog>,
    /// In order. A file action waits until the steps before it are done.
    pub(super) queue: VecDeque<Action>,
    /// Whether the session has been told to pause at questions.
    asks: bool,
    /// When the next step is due, while running.
    next_step_at: Option<f64>,
    /// In seconds, as are the other times.
    now: f64,
    idle_at: f64,
    /// A word about what was just done, and when it fades.
    notice: Option<(Message, f64)>,
    title: String,
    may_close: bool,
}

impl App {
    pub fn new(
        context: &Context,
        storage: Option<&dyn eframe::Storage>,
        file: Option<PathBuf>,
    ) -> Self {
        let context = context.clone();
        fonts::install(&context);
        theme::install(&context);
        context.options_mut(|options| options.zoom_with_keyboard = false);
        let recovery = storage
            .and_then(|storage| eframe::get_value::<Option<Recovery>>(storage, RECOVERY_KEY)?);
        // The opening lesson stays if another is refused.
        let destinations = [Destination::Debug(course::opening().into())]
            .into_iter()
            .chain(recovery.clone().map(Destination::Recover))
            .chain(file.map(Destination::File));
        Self {
            worker: super::job::spawn_worker(&context),
            moment: None,
            bench: Workbench::of(course::opening().into()),
            document: Document::default(),
            opening: None,
            recovery,
            watcher: Watcher::default(),
            preferences: storage
                .and_then(|storage| eframe::get_value(storage, eframe::APP_KEY))
                .unwrap_or_default(),
            system_language: if cfg!(test) { Language::English } else { Language::of_system() },
            has_chinese: None,
            catalogue: Catalogue::default(),
            tab: Tab::Step,
            step: StepTab::default(),
            play: None,
            cost: CostTab::default(),
            arena: ArenaTab::default(),
            dialog: None,
            queue: destinations.map(|to| Action::File(FileAction::Leave(to))).collect(),
            asks: false,
            next_step_at: None,
            now: 0.0,
            idle_at: 0.0,
            notice: None,
            title: String::new(),
            may_close: false,
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.worker.is_busy()
            || !self.queue.is_empty()
            || self.bench.is_busy()
            || self.tab == Tab::Play && self.play.as_ref().is_some_and(PlayTab::is_busy)
    }

    fn wanted_language(&self) -> Language {
        self.preferences.language.unwrap_or(self.system_language)
    }

    fn language(&self) -> Language {
        if self.has_chinese == Some(true) { self.wanted_language() } else { Language::English }
    }

    fn notify(&mut self, notice: Message) {
        self.notice = Some((notice, self.now + NOTICE_SECONDS));
    }

    fn receive(&mut self) {
        while let Some(Event { revision, news }) = self.worker.poll() {
            let edit = self.bench.answered(revision);
            match news {
                News::Opened(moment) => self.open(moment),
                News::Moved(moment) => {
                    let is_held = moment.lanes.iter().any(|lane| lane.is_at_breakpoint)
                        || moment.is_asking()
                        || moment.asked.as_ref().is_some_and(|asked| asked.is_played_out);
                    self.next_step_at.take_if(|_| is_held);
                    moment.remark.iter().for_each(|remark| self.notify(remark.clone()));
                    edit.inspect(|_| self.bench.adopt(&moment));
                    self.follow(moment);
                }
                News::LookedAhead(moment) => self.follow(moment),
                News::Compiled(_) => {}
                News::Failed(Failure::Refused(refusal)) => self.refuse(refusal),
                News::Failed(Failure::Panicked(detail)) | News::Stopped(detail) => {
                    self.refuse(Refusal::of_file(msg!("file-error", detail = detail)))
                }
                News::Failed(Failure::Cancelled) => {
                    (self.opening, self.next_step_at) = (None, None);
                    // An edit whose run was called off is run only to its start, or else taken back.
                    match (edit, &self.moment) {
                        (Some(Resume::Here), _) => {
                            self.bench.send(&mut self.worker, Resume::AtStart)
                        }
                        (Some(Resume::AtStart), Some(moment)) => {
                            self.bench.fall_back(&moment.lesson)
                        }
                        _ => {}
                    }
                }
            }
        }
        if !self.worker.is_busy() {
            self.idle_at = self.now;
        }
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.dialog = Some(match self.opening.take() {
            Some(document) => {
                Dialog::refused(msg!("dialog-cannot-open"), document.origin(), refusal)
            }
            None => {
                self.moment.iter().for_each(|moment| self.bench.fall_back(&moment.lesson));
                Dialog::refused(msg!("dialog-cannot-change"), None, refusal)
            }
        });
    }

    fn open(&mut self, moment: Arc<Moment>) {
        self.document = self.opening.take().unwrap_or_default();
        self.bench = Workbench::of(moment.lesson.clone());
        self.bench.adopt(&moment);
        if self.document.is_recovered {
            self.recovery = None;
            self.notify(msg!("notice-recovered"));
        } else {
            self.document.settle_at(&moment.lesson, &moment);
        }
        if let Some(path) = self.document.origin() {
            self.preferences.remember(path);
        }
        (self.step, self.asks) = (StepTab::for_moment(&moment), false);
        if self.tab != Tab::Present {
            self.tab = Tab::Step;
        }
        if moment.snake().is_some_and(|snake| snake.setup.play == Play::Keys)
            && self.document.path.is_some()
            && !self.document.is_recovered
        {
            self.queue.push_back(Control::PlayFromHere.action());
        }
        self.queue.extend(self.document.then.drain(..));
        self.moment = Some(moment);
    }

    fn follow(&mut self, moment: Arc<Moment>) {
        if moment.outcome.is_some() {
            self.next_step_at = None;
            self.preferences.done.extend(self.catalogue.key_of(&moment.lesson));
        }
        self.step.follow_lanes(self.moment.as_deref(), &moment);
        self.moment = Some(moment);
    }

    fn read_outside_events(&mut self, context: &Context) {
        let dropped = context
            .input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        let mut leaving = dropped.map(Destination::File);
        if context.input(|input| input.viewport().close_requested()) && !self.may_close {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.worker.cancel();
            leaving = Some(Destination::Quit);
        }
        self.queue.extend(leaving.map(|to| Action::File(FileAction::Leave(to))));
        let changed = self.watcher.changes(context, self.document.files());
        self.queue.extend(changed.into_iter().map(|path| Action::File(FileAction::Reload(path))));
    }

    fn keep_running(&mut self, context: &Context) {
        let Some(due) = self.next_step_at.filter(|_| !self.is_busy()) else {
            return;
        };
        if self.now >= due {
            self.worker.send(Request::Apply(Command::Step(Way::Forward)));
            self.next_step_at = Some(self.now + self.preferences.speed.seconds_per_step());
        } else {
            context.request_repaint_after(Duration::from_secs_f64(due - self.now));
        }
    }

    /// Keeps the zoom, the theme and the title in step with the state.
    fn dress_window(&mut self, context: &Context) {
        let size = context.content_rect().size() * context.zoom_factor();
        context.set_zoom_factor(theme::zoom_for(
            size,
            self.preferences.zoom,
            self.tab == Tab::Present,
        ));
        context.set_theme(if self.preferences.dark { Theme::Dark } else { Theme::Light });
        let animation =
            if self.preferences.still { 0.0 } else { egui::Style::default().animation_time };
        context.all_styles_mut(|style| style.animation_time = animation);
        if self.has_chinese.is_none()
            && !*self.has_chinese.insert(fonts::can_show_chinese(context))
            && self.wanted_language() == Language::Chinese
        {
            self.dialog = Some(Dialog::NoChineseFont);
        }
        let file = self.document.origin().and_then(|path| path.file_name());
        let title = file.map_or(NAME.into(), |file| format!("{} – {NAME}", file.display()));
        if self.title != title {
            self.title.clone_from(&title);
            context.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }

    pub(super) fn frame(&mut self, ui: &mut Ui) {
        let (context, mut actions) = (ui.ctx().clone(), Vec::new());
        self.now = context.input(|input| input.time);
        self.receive();
        self.take_shortcuts(&context);
        self.read_outside_events(&context);
        self.dress_window(&context);
        let (lesson, palette) = (self.bench.lesson().clone(), Palette::of(&context));
        let (language, is_still) = (self.language(), self.preferences.still);
        self.show(
            ui,
            &mut Env { language, palette, is_still, lesson: &lesson, actions: &mut actions },
        );
        self.queue.extend(actions);
        self.apply_queue(&context);
        self.keep_running(&context);
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        let unsaved = self.moment.as_ref().filter(|_| !self.may_close);
        let recovery =
            unsaved.and_then(|moment| self.document.recovery(self.bench.lesson(), moment));
        eframe::set_value(storage, RECOVERY_KEY, &recovery.or(self.recovery.clone()));
        eframe::set_value(storage, eframe::APP_KEY, &self.preferences);
    }

    fn auto_save_interval(&self) -> Duration {
        KEEP_EVERY
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}

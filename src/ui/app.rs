//! The window's state, and the one place where actions change it.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use egui::{CentralPanel, Context, Frame, Panel, Popup, Theme, Ui, ViewportCommand};

use super::action::{Action, Control, Destination, FileAction, Tab, ViewAction};
use super::arena::ArenaTab;
use super::cost::CostTab;
use super::dialog::Dialog;
use super::export::ExportDialog;
use super::files::{Document, Next};
use super::play::{PlayAction, PlayTab};
use super::preferences::Preferences;
use super::step::StepTab;
use super::theme::{self, GAP, Palette};
use super::top_bar::{Catalogue, TopBar};
use super::widgets::Env;
use super::{NAME, fonts};
use crate::lesson::{Play, course};
use crate::session::{Command, Event, Moment, Way, Worker};
use crate::text::{Language, Message, msg};

/// Quicker work than this is not worth a word.
const PATIENCE_SECONDS: f64 = 0.4;
const NOTICE_SECONDS: f64 = 3.0;

pub struct App {
    worker: Worker,
    pub(super) moment: Option<Arc<Moment>>,
    document: Document,
    /// The document that the worker is opening.
    opening: Option<Document>,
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
    /// When the next step is due, while running.
    next_step_at: Option<f64>,
    idle_at: f64,
    /// A word about what was just done, and when it fades.
    notice: Option<(Message, f64)>,
    title: String,
    may_close: bool,
}

impl App {
    pub fn new(creation: &eframe::CreationContext, lesson: Option<PathBuf>) -> Self {
        let context = creation.egui_ctx.clone();
        fonts::install(&context);
        theme::install(&context);
        context.options_mut(|options| options.zoom_with_keyboard = false);
        // The opening lesson stays if the other is refused.
        let opening = Destination::Debug(course::opening().into());
        let destinations = std::iter::once(opening).chain(lesson.map(Destination::File));
        Self {
            worker: Worker::spawn(move || context.request_repaint()),
            moment: None,
            document: Document::default(),
            opening: None,
            preferences: creation
                .storage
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
            queue: destinations.map(|to| Action::File(FileAction::LeaveAnyway(to))).collect(),
            next_step_at: None,
            idle_at: 0.0,
            notice: None,
            title: String::new(),
            may_close: false,
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.worker.is_busy()
            || !self.queue.is_empty()
            || self.tab == Tab::Play && self.play.as_ref().is_some_and(PlayTab::is_busy)
    }

    fn wanted_language(&self) -> Language {
        self.preferences.language.unwrap_or(self.system_language)
    }

    fn language(&self) -> Language {
        if self.has_chinese == Some(true) { self.wanted_language() } else { Language::English }
    }

    fn receive(&mut self) {
        while let Some(event) = self.worker.poll() {
            match event {
                Event::Opened(moment) => {
                    self.document = self.opening.take().unwrap_or_default();
                    self.document.settle_at(&moment);
                    self.document.path.iter().for_each(|path| self.preferences.remember(path));
                    (self.step, self.tab) = (StepTab::for_moment(&moment), Tab::Step);
                    if moment.lesson.play == Play::Keys && self.document.path.is_some() {
                        self.queue.push_back(Control::PlayFromHere.action());
                    }
                    self.moment = Some(moment);
                }
                Event::Moved(moment) | Event::LookedAhead(moment) => {
                    self.next_step_at.take_if(|_| moment.outcome.is_some());
                    self.step.follow_lanes(self.moment.as_deref(), &moment);
                    self.moment = Some(moment);
                }
                Event::Refused(refusal) => {
                    self.dialog = Some(match self.opening.take() {
                        Some(document) => Dialog::refused(
                            msg!("dialog-cannot-open"),
                            document.path.as_deref(),
                            refusal,
                        ),
                        None => Dialog::refused(msg!("dialog-cannot-change"), None, refusal),
                    });
                }
                Event::Cancelled => (self.opening, self.next_step_at) = (None, None),
            }
        }
    }

    fn read_window_events(&mut self, context: &Context) {
        let dropped = context
            .input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        let mut leaving = dropped.map(Destination::File);
        if context.input(|input| input.viewport().close_requested()) && !self.may_close {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.worker.cancel();
            leaving = Some(Destination::Quit);
        }
        self.queue.extend(leaving.map(|to| Action::File(FileAction::Leave(to))));
    }

    fn keep_running(&mut self, context: &Context, now: f64) {
        let Some(due) = self.next_step_at.filter(|_| !self.is_busy()) else {
            return;
        };
        if now >= due {
            self.worker.apply(Command::Step(Way::Forward));
            self.next_step_at = Some(now + self.preferences.speed.seconds_per_step());
        } else {
            context.request_repaint_after(Duration::from_secs_f64(due - now));
        }
    }

    fn apply_queue(&mut self, context: &Context, now: f64) {
        while let Some(action) =
            self.queue.pop_front_if(|action| !(action.needs_the_place() && self.worker.is_busy()))
        {
            context.request_repaint();
            match action {
                Action::Session(command) => {
                    self.next_step_at.take_if(|_| {
                        !matches!(command, Command::SetUnit(_) | Command::ShowHelpers(_))
                    });
                    self.worker.apply(command);
                }
                Action::File(action) => self.apply_file(action, context, now),
                Action::View(action) => self.apply_view(action, context, now),
                Action::Play(action) => {
                    let asked = self
                        .play
                        .as_mut()
                        .and_then(|play| play.apply(action, context, &mut self.preferences));
                    self.queue.extend(asked);
                }
            }
        }
    }

    fn apply_file(&mut self, action: FileAction, context: &Context, now: f64) {
        (self.next_step_at, self.dialog) = (None, None);
        match self.document.perform(action, self.moment.as_deref()) {
            Next::Ask(dialog) => self.dialog = Some(dialog),
            Next::Open(lesson, document) => {
                self.opening = Some(document);
                self.worker.open(*lesson);
            }
            Next::Quit => {
                self.may_close = true;
                context.send_viewport_cmd(ViewportCommand::Close);
            }
            Next::Written(path, then) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                self.notice = Some((msg!("notice-saved", file = name), now + NOTICE_SECONDS));
                self.document.path.iter().for_each(|path| self.preferences.remember(path));
                self.queue.extend(then.map(|to| Action::File(FileAction::LeaveAnyway(to))));
            }
        }
    }

    fn apply_view(&mut self, action: ViewAction, context: &Context, now: f64) {
        match action {
            ViewAction::ShowTab(tab) => (self.tab, self.next_step_at) = (tab, None),
            ViewAction::Focus(lane) => self.step.focus(lane),
            ViewAction::PlayFromHere => {
                self.play = self.moment.as_ref().map(|moment| PlayTab::from(context, moment));
                (self.tab, self.next_step_at) = (Tab::Play, None);
            }
            ViewAction::Export => {
                let (file, dark) = (self.document.path.as_deref(), self.preferences.dark);
                let export = self.moment.as_ref().map(|now| ExportDialog::new(now, file, dark));
                (self.dialog, self.next_step_at) = (export.map(Box::new).map(Dialog::Export), None);
            }
            ViewAction::ToggleList => self.step.toggle_list(),
            ViewAction::ToggleRunning if self.next_step_at.take().is_some() => {}
            ViewAction::ToggleRunning => {
                if self.moment.as_ref().is_some_and(|moment| moment.outcome.is_some())
                    && !self.worker.is_busy()
                {
                    self.worker.apply(Command::Jump(Way::Back));
                }
                self.next_step_at = Some(now);
            }
            ViewAction::SetSpeed(speed) => self.preferences.speed = speed,
            ViewAction::ToggleLanguage if self.has_chinese != Some(true) => {
                self.dialog = Some(Dialog::NoChineseFont)
            }
            ViewAction::ToggleLanguage => self.preferences.language = Some(self.language().other()),
            ViewAction::ToggleTheme => self.preferences.dark ^= true,
            ViewAction::CancelWork => self.worker.cancel(),
        }
    }

    /// Keeps the zoom, the theme and the title in step with the state.
    fn dress_window(&mut self, context: &Context) {
        context.set_zoom_factor(theme::zoom_for(
            context.content_rect().size() * context.zoom_factor(),
        ));
        context.set_theme(if self.preferences.dark { Theme::Dark } else { Theme::Light });
        if self.has_chinese.is_none()
            && !*self.has_chinese.insert(fonts::can_show_chinese(context))
            && self.wanted_language() == Language::Chinese
        {
            self.dialog = Some(Dialog::NoChineseFont);
        }
        let file = self.document.path.as_ref().and_then(|path| path.file_name());
        let title = file.map_or(NAME.into(), |file| format!("{} – {NAME}", file.display()));
        if self.title != title {
            self.title.clone_from(&title);
            context.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }

    fn show(&mut self, ui: &mut Ui, env: &mut Env, now: f64) {
        let moment = self.moment.clone();
        let bar = TopBar {
            moment: moment.as_deref(),
            catalogue: &self.catalogue,
            tab: self.tab,
            is_modified: moment.as_ref().is_some_and(|moment| self.document.is_modified(moment)),
            has_chinese: self.has_chinese == Some(true),
            is_dark: self.preferences.dark,
        };
        let strip = Frame::new().fill(env.palette.card).inner_margin(egui::vec2(GAP, GAP - 1.0));
        Panel::top("top").frame(strip).show_separator_line(false).show(ui, |ui| bar.show(ui, env));
        let running = self.next_step_at.is_some();
        if let (Tab::Step, Some(moment)) = (self.tab, &moment) {
            let transport = Panel::bottom("transport").frame(strip).show_separator_line(false);
            transport.show(ui, |ui| {
                super::step::transport(ui, env, moment, running, self.preferences.speed)
            });
        }
        CentralPanel::no_frame().frame(Frame::new().fill(env.palette.page).inner_margin(GAP)).show(
            ui,
            |ui| match (self.tab, &moment) {
                (Tab::Step, Some(moment)) => self.step.show(
                    ui,
                    env,
                    moment,
                    &self.catalogue,
                    running.then_some(self.preferences.speed),
                ),
                (Tab::Step, None) => {}
                (Tab::Play, _) => {
                    let play =
                        self.play.get_or_insert_with(|| PlayTab::new(ui.ctx(), &self.preferences));
                    play.show(ui, env, &self.catalogue, &mut self.preferences);
                }
                (Tab::Arena, moment) => self.arena.show(ui, env, moment.as_deref()),
                (Tab::Cost, _) => self.cost.show(ui, env, &self.catalogue),
            },
        );
        let is_watched =
            self.tab == Tab::Play && self.dialog.is_none() && ui.input(|input| input.focused);
        self.play.iter_mut().filter(|_| !is_watched).for_each(PlayTab::hold);
        self.show_status(ui, env, now);
        if self
            .dialog
            .as_mut()
            .is_some_and(|dialog| !dialog.show(ui, env, &self.preferences.recent))
        {
            self.dialog = None;
        }
    }

    /// Long work with its Cancel, or a passing notice.
    fn show_status(&mut self, ui: &Ui, env: &mut Env, now: f64) {
        if !self.worker.is_busy() {
            self.idle_at = now;
        }
        self.notice.take_if(|(_, until)| now > *until);
        let is_slow = now - self.idle_at > PATIENCE_SECONDS;
        if self.worker.is_busy() || self.notice.is_some() {
            ui.ctx().request_repaint_after(Duration::from_secs_f64(PATIENCE_SECONDS));
        }
        let text = match &self.notice {
            _ if is_slow => msg!("notice-working", seconds = (now - self.idle_at) as u64),
            Some((notice, _)) => notice.clone(),
            None => return,
        };
        let area = egui::Area::new(egui::Id::unique("status"))
            .anchor(egui::Align2::CENTER_TOP, [0.0, 56.0]);
        area.show(ui.ctx(), |ui| {
            Frame::popup(ui.style()).inner_margin(theme::PADDING).show(ui, |ui| {
                ui.horizontal(|ui| {
                    ui.add(egui::Label::new(env.tell(text)).extend());
                    if is_slow {
                        env.on_click(&ui.button(env.say("answer-cancel")), || {
                            Action::View(ViewAction::CancelWork)
                        });
                    }
                })
            })
        });
    }

    /// Takes the shortcuts, in the order pressed, before a focused widget can act on them.
    fn take_shortcuts(&mut self, context: &Context) {
        if self.dialog.is_some() || Popup::is_any_open(context) {
            return;
        }
        let is_shortcut = |event: &mut egui::Event| {
            let egui::Event::Key { key, modifiers, pressed: true, .. } = *event else {
                return false;
            };
            let control =
                Control::for_key(key, modifiers).filter(|control| control.works_in(self.tab));
            let steering =
                PlayAction::for_key(key).filter(|_| self.tab == Tab::Play && modifiers.is_none());
            let action = control.map(Control::action).or(steering.map(Action::Play));
            action.map(|action| self.queue.push_back(action)).is_some()
        };
        if context.input_mut(|input| input.events.extract_if(.., is_shortcut).count()) > 0 {
            context.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let (context, mut actions) = (ui.ctx().clone(), Vec::new());
        let now = context.input(|input| input.time);
        self.receive();
        self.take_shortcuts(&context);
        self.read_window_events(&context);
        self.dress_window(&context);
        self.show(
            ui,
            &mut Env {
                language: self.language(),
                palette: Palette::of(&context),
                actions: &mut actions,
            },
            now,
        );
        self.queue.extend(actions);
        self.apply_queue(&context, now);
        self.keep_running(&context, now);
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        eframe::set_value(storage, eframe::APP_KEY, &self.preferences);
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}

//! The window's state, and what happens to it in one frame.

mod files;
mod keys;
mod layout;
mod lecture;
mod links;
mod live;
mod mend;
mod opening;
mod programs;
mod session;
mod talk;
mod update;
mod window;

use std::collections::{BTreeMap, VecDeque};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use egui::{Context, Ui};

use super::action::{Action, Destination, FileAction, Tab};
use super::arena::ArenaTab;
use super::bookmark::Bookmark;
use super::catalogue::Catalogue;
use super::cost::CostTab;
use super::dialog::Dialog;
use super::document::{Document, Recovery};
use super::keeper::{Keeper, Work};
use super::lecture::{Outline, Posters};
use super::mending::Mending;
use super::play::PlayTab;
use super::preferences::Preferences;
use super::step::StepTab;
use super::theme::{self, Palette};
use super::widgets::Env;
use super::workbench::Workbench;
use super::{fonts, job};
use crate::lesson::course::Origin;
use crate::lesson::{Lecture, Lesson, Start};
use crate::platform::{Background, Picker, Watcher};
use crate::session::{Command, Moment, Revision, Way, Worker};
use crate::text::{Language, Message, msg};
use live::Live;
use opening::Opening;
use session::Awaited;
use talk::{Aside, Held, Talk};

pub const NAME: &str = "Snakestep";

/// Quicker work than this is not worth a word.
const PATIENCE_SECONDS: f64 = 0.4;
const NOTICE_SECONDS: f64 = 4.0;

/// What the window is given by the desktop, the browser or the test that it is in.
pub struct System {
    pub background: Background,
    pub keeper: Keeper,
    pub picker: Picker,
    pub language: Language,
    /// Whether a file that is dropped on the window reaches it.
    pub takes_drops: bool,
    /// What a copied link starts with. Only a page knows where it is served.
    pub site: String,
    /// Whether the last launch is known to have ended in a fault of ours.
    pub has_crashed: bool,
}

impl System {
    pub fn new(context: &Context, keeper: Keeper) -> Self {
        let context = context.clone();
        let background = Background::new(move || context.request_repaint());
        let (picker, language) = (Picker::default(), Language::of_system());
        Self {
            background,
            keeper,
            picker,
            language,
            takes_drops: true,
            site: String::new(),
            has_crashed: false,
        }
    }
}

/// A lesson that has no other copy, and the place on its timeline.
type Unsaved = (Arc<Lesson>, f64);

pub struct App {
    pub(super) system: System,
    pub(super) worker: Worker,
    awaited: BTreeMap<Revision, Awaited>,
    /// None until a lesson is open, and while it is being mended.
    pub(super) moment: Option<Arc<Moment>>,
    pub(super) bench: Workbench,
    document: Document,
    mending: Option<Mending>,
    /// The game that was open before the C file that is being mended.
    host: Option<(Arc<Lesson>, Document)>,
    /// Whether the edit that is on its way came from a file, so that its errors are to be shown.
    is_from_file: bool,
    /// Where the last launch left off, until it has been tried.
    bookmark: Option<Bookmark>,
    /// The lecture that is being put together.
    pub(super) outline: Outline,
    /// While presenting, and while a lecture is left for one of its lessons.
    talk: Option<Talk>,
    aside: Option<Aside>,
    held: Held,
    posters: Posters,
    /// How many commands have gone by since the hint came up.
    hint_ignored: u8,
    watcher: Watcher,
    pub(super) preferences: Preferences,
    /// What the store has.
    kept: Option<Unsaved>,
    kept_lecture: Option<Lecture>,
    keep_at: Option<f64>,
    has_warned_of_store: bool,
    catalogue: Catalogue,
    tab: Tab,
    step: StepTab,
    /// None until it is first shown.
    play: Option<PlayTab>,
    cost: CostTab,
    arena: ArenaTab,
    pub(super) dialog: Option<Dialog>,
    /// In order. A file action waits until the steps before it are done.
    pub(super) queue: VecDeque<Action>,
    /// Whether the session has been told to pause at questions.
    asks: bool,
    /// When the next step is due, while running.
    next_step_at: Option<f64>,
    /// While a game plays.
    pub(super) live: Option<Live>,
    /// When a game last stopped by itself.
    stopped_at: f64,
    /// Until then, a hint says that it can be done.
    has_clicked_screen: bool,
    /// In seconds, as are the other times.
    now: f64,
    idle_at: f64,
    /// A word about what was just done, and when it fades.
    notice: Option<(Message, f64)>,
    title: String,
    may_close: bool,
}

impl App {
    pub fn new(context: &Context, system: System, origin: Option<Origin>) -> Self {
        fonts::install(context);
        theme::install(context);
        context.options_mut(|options| options.zoom_with_keyboard = false);
        let destination = origin.map(Destination::from);
        let mut app = Self {
            worker: job::spawn_worker(&system.background),
            awaited: BTreeMap::new(),
            moment: None,
            bench: Workbench::of(Lesson::blank().into()),
            document: Document::default(),
            mending: None,
            host: None,
            is_from_file: false,
            bookmark: system.keeper.preferences.bookmark.clone(),
            outline: Outline::default(),
            talk: None,
            aside: None,
            held: Held::default(),
            posters: Posters::new(&system.background),
            hint_ignored: 0,
            watcher: Watcher::default(),
            preferences: system.keeper.preferences.clone(),
            kept: None,
            kept_lecture: None,
            keep_at: None,
            has_warned_of_store: false,
            catalogue: Catalogue::default(),
            tab: Tab::Step,
            step: StepTab::default(),
            play: None,
            cost: CostTab::new(&system.background),
            arena: ArenaTab::new(&system.background),
            dialog: None,
            queue: destination.map(|to| Action::File(FileAction::Leave(to))).into_iter().collect(),
            asks: false,
            next_step_at: None,
            live: None,
            stopped_at: f64::NEG_INFINITY,
            has_clicked_screen: false,
            now: 0.0,
            idle_at: 0.0,
            notice: None,
            title: String::new(),
            may_close: false,
            system,
        };
        fonts::speak(context, app.language());
        app.recover();
        app
    }

    /// Takes up the work of a window that has died, if there is any.
    fn recover(&mut self) {
        if let Some((slot, outline)) = self.system.keeper.abandoned(Outline::recovered) {
            self.system.keeper.adopt(Work::Lecture, slot);
            self.kept_lecture = Some(outline.lecture().clone());
            (self.outline, self.tab) = (outline, Tab::Lecture);
            self.notify(msg!("notice-recovered"));
        }
        let read = |recovery: Recovery| Some((recovery.lesson().ok()?, recovery));
        if let Some((slot, (lesson, recovery))) = self.system.keeper.abandoned(read) {
            let then = vec![Action::Session(Command::Scrub(recovery.position))];
            let opening = Opening::new(lesson, recovery.into_document());
            let opening = Opening { then, slot: Some(slot), ..opening };
            if self.system.has_crashed { self.open_unrun(opening) } else { self.open(opening) }
        }
    }

    #[cfg(target_family = "wasm")]
    pub(super) fn built_in(&self) -> Option<crate::lesson::course::Number> {
        self.document.built_in
    }

    fn is_open(&self) -> bool {
        self.moment.is_some() || self.mending.is_some()
    }

    pub(super) fn is_edited(&self) -> bool {
        self.is_open() && self.document.is_edited(self.bench.lesson())
    }

    /// The same, or the lesson that a talk has set aside.
    fn has_unsaved_lesson(&self) -> bool {
        self.is_edited() || self.aside.is_some()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.worker.is_busy() && !self.is_playing()
            || !self.queue.is_empty()
            || self.bench.due_at().is_some()
            || self.study_on_show().is_some_and(|study| self.posters.is_at_work_on(study))
            || self.tab == Tab::Play && self.play.as_ref().is_some_and(PlayTab::is_busy)
    }

    /// The start position that reopens at the step on show, and gives no answer away.
    fn place(&self) -> Start {
        self.moment.as_ref().map_or(&self.bench.lesson().start, |moment| &moment.opening).clone()
    }

    /// On the timeline.
    fn position(&self) -> f64 {
        self.moment.as_ref().map_or(0.0, |moment| moment.playhead.position)
    }

    pub(super) fn language(&self) -> Language {
        self.preferences.language.unwrap_or(self.system.language)
    }

    fn notify(&mut self, notice: Message) {
        self.notice = Some((notice, self.now + NOTICE_SECONDS));
    }

    pub(super) fn take_dropped(&mut self, dropped: Vec<PathBuf>) {
        let actions: Vec<_> = match self.tab {
            Tab::Lecture => dropped.into_iter().map(FileAction::DropOnLecture).collect(),
            _ => Vec::from_iter(Destination::of(dropped).map(FileAction::Leave)),
        };
        self.queue.extend(actions.into_iter().map(Action::File));
    }

    fn read_outside_events(&mut self, context: &Context) {
        let dropped = context
            .input(|input| input.raw.dropped_files.iter().map(|it| it.path().to_owned()).collect());
        self.take_dropped(dropped);
        // A reload may have to ask, and must not push another question aside.
        if matches!(self.dialog, None | Some(Dialog::Refused { .. })) {
            let changed = self.watcher.changes(&self.system.background, self.document.files());
            self.queue
                .extend(changed.into_iter().map(|path| Action::File(FileAction::Reload(path))));
        }
    }

    fn keep_running(&mut self, context: &Context) {
        let is_at_prompt = self.moment.as_ref().is_some_and(|moment| moment.is_at_prompt());
        let Some(due) = self.next_step_at.filter(|_| !self.is_busy() && !is_at_prompt) else {
            return;
        };
        if self.now >= due {
            self.send(Command::Step(Way::Forward));
            self.next_step_at = Some(self.now + self.preferences.speed.seconds_per_step());
        } else {
            context.request_repaint_after(Duration::from_secs_f64(due - self.now));
        }
    }

    pub(super) fn frame(&mut self, ui: &mut Ui) {
        let (context, mut actions) = (ui.ctx().clone(), Vec::new());
        self.now = context.input(|input| input.time);
        self.system.background.drive();
        self.receive();
        self.hold_dialogs();
        self.take_shortcuts(&context);
        self.read_outside_events(&context);
        self.dress_window(&context);
        let (lesson, links) = (self.bench.lesson().clone(), self.document.links().clone());
        let mut env = Env {
            language: self.language(),
            palette: Palette::of(&context),
            is_still: self.preferences.still,
            takes_drops: self.system.takes_drops,
            lesson: &lesson,
            built_in: self.document.built_in,
            links: &links,
            actions: &mut actions,
        };
        self.show(ui, &mut env);
        self.queue.extend(actions);
        self.apply_queue(&context);
        fonts::speak(&context, self.language());
        self.open_something();
        self.keep_running(&context);
        self.keep_playing(&context);
        self.update_bookmark();
        self.keep_in_time(&context);
    }
}

impl eframe::App for App {
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        self.attend(context);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        // Play is kept against a crash only.
        self.bench.forget_take();
        self.keep();
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}

//! The open lesson: in the debugger, in the editor, or on the projector.

mod author;
mod chart;
mod code;
mod editor;
mod guide;
mod lane;
mod layout;
mod picture;
mod present;
mod question;
mod side;
mod transport;
mod variables;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use egui::{Context, Ui};

pub use transport::transport;

use super::action::{Action, Edit, StepAction, Tab};
use super::canvas::{Canvas, Pointing};
use super::catalogue::Catalogue;
use super::preferences::Speed;
use super::widgets::Env;
use super::workbench::Workbench;
use crate::diagram::Subject;
use crate::lesson::Lesson;
use crate::session::{Command, Moment};
use author::Author;
use code::CodePane;
use editor::Editor;

const TWEEN_SECONDS: f64 = 0.4;

/// What the tab remembers. None of it is saved.
#[derive(Default)]
pub struct StepTab {
    /// The board shows this lane's painting.
    focused: usize,
    /// The other lane that shows in full.
    companion: usize,
    shows_list: bool,
    /// The lanes that show all their memory, and not just their structure.
    shows_memory: HashSet<usize>,
    folds_code: bool,
    folds_notes: bool,
    /// While the focused lane's code is being edited.
    editor: Option<Editor>,
    author: Author,
    /// What has been typed or clicked so far for the question on show.
    reply: String,
    pointing: Pointing,
    canvases: HashMap<(usize, Subject), Canvas>,
    code: HashMap<usize, CodePane>,
}

/// What the tab is shown with.
pub struct Setting<'a> {
    pub moment: &'a Arc<Moment>,
    pub catalogue: &'a Catalogue,
    pub bench: &'a Workbench,
    pub tab: Tab,
    pub running: Option<Speed>,
}

/// The tab while it is being shown.
struct View<'a, 'b> {
    tab: &'a mut StepTab,
    env: &'a mut Env<'b>,
    moment: &'a Arc<Moment>,
    catalogue: &'a Catalogue,
    bench: &'a Workbench,
    mode: Tab,
    tween_seconds: f64,
}

impl StepTab {
    pub fn for_moment(moment: &Moment) -> Self {
        let focused = moment.lanes.iter().position(|lane| lane.now.steers).unwrap_or(0);
        let mut tab = Self { focused, companion: usize::from(focused == 0), ..Self::default() };
        tab.edit_draft(&moment.lesson);
        tab
    }

    pub fn focused(&self) -> usize {
        self.focused
    }

    /// May ask the window for something in turn.
    pub fn apply(
        &mut self,
        action: StepAction,
        moment: &Moment,
        lesson: &Lesson,
    ) -> Option<Action> {
        match action {
            StepAction::Focus(lane) => self.focus(lane.min(moment.lanes.len() - 1)),
            StepAction::Stride(stride, way) => {
                return Some(Action::Session(Command::Stride(self.focused, stride, way)));
            }
            StepAction::ToggleBreakpoint => {
                let (lane, mut lesson) =
                    (moment.lanes.get(self.focused)?, Box::new(lesson.clone()));
                lesson.toggle_breakpoint(&lane.now.program.name, lane.line()?);
                return Some(Action::Edit(Edit::Change(lesson, None)));
            }
            StepAction::ToggleEditing => self.editor = self.editor.is_none().then(Editor::default),
            StepAction::Edit(lane) => {
                self.focus(lane);
                self.editor = Some(Editor::default());
            }
            StepAction::ToggleList => self.shows_list ^= true,
            StepAction::ToggleMemory(lane) if self.shows_memory.remove(&lane) => {}
            StepAction::ToggleMemory(lane) => drop(self.shows_memory.insert(lane)),
            StepAction::FoldCode => self.folds_code ^= true,
            StepAction::FoldNotes => self.folds_notes ^= true,
        }
        None
    }

    fn focus(&mut self, lane: usize) {
        if lane != self.focused {
            self.companion = std::mem::replace(&mut self.focused, lane);
        }
    }

    /// Opens the editor on a program that does not compile, if there is one.
    pub fn edit_draft(&mut self, lesson: &Lesson) {
        if let Some(lane) = lesson.programs.iter().position(|name| lesson.drafts.contains_key(name))
        {
            self.focus(lane);
            self.editor = Some(Editor::default());
        }
    }

    /// Whether the lesson's editor is using the arrow keys.
    pub fn wants_arrows(&self, context: &Context) -> bool {
        self.author.wants_arrows(context)
    }

    /// Brings into view a lane that has been added, is asked about or has just met a problem.
    pub fn follow_lanes(&mut self, before: Option<&Moment>, now: &Moment) {
        let count = now.lanes.len();
        let has_problem =
            |moment: &Moment| moment.lanes.iter().position(|lane| lane.problem.is_some());
        let added = before.is_some_and(|before| before.lanes.len() < count).then(|| count - 1);
        let asked = now.asked.as_ref().filter(|_| now.is_asking()).map(|asked| asked.lane);
        let troubled = has_problem(now).filter(|_| before.and_then(has_problem).is_none());
        if let Some(lane) = added.or(asked.or(troubled).filter(|_| self.editor.is_none())) {
            self.focus(lane);
        }
        self.focused = self.focused.min(count - 1);
        if self.companion >= count || self.companion == self.focused {
            self.companion = usize::from(self.focused == 0);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, env: &mut Env, setting: Setting) {
        let Setting { moment, catalogue, bench, tab: mode, running } = setting;
        let tween_seconds = match running {
            _ if env.is_still => 0.0,
            Some(speed) => TWEEN_SECONDS.min(speed.seconds_per_step() * 0.85),
            None => TWEEN_SECONDS,
        };
        if !moment.is_asking() {
            self.reply.clear();
        }
        self.focused = self.focused.min(moment.lanes.len() - 1);
        View { tab: self, env, moment, catalogue, bench, mode, tween_seconds }.lay_out(ui);
        let found = self.pointing.found.take();
        if std::mem::replace(&mut self.pointing.lit, found) != found {
            ui.ctx().request_repaint();
        }
    }
}

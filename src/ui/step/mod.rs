//! The open lesson: in the debugger, in the editor, or on the projector.
//!
//! `screen` says what is shown and where. `view` hands each of its parts to a painter, which is a
//! function of that part, and which turns what the user does with it into actions.

mod approach;
mod author;
mod chart;
mod code;
mod console;
mod editor;
mod lectern;
mod output;
mod picture;
mod prose;
mod question;
mod row;
mod transport;
mod variables;
mod view;
mod widget;

use std::sync::Arc;

use egui::{Context, Ui};

pub use transport::transport;

use super::action::{Action, Edit, StepAction, Tab};
use super::catalogue::Catalogue;
use super::preferences::Speed;
use super::widgets::Env;
use super::workbench::Workbench;
use crate::lesson::Lesson;
use crate::screen::Choices;
use crate::session::{Command, Moment};
use approach::Approach;
use author::Author;
use editor::Editor;
use lectern::Lectern;
use view::{Painted, View};

const TWEEN_SECONDS: f64 = 0.4;
/// While it runs, a glide takes at most this much of a step's time.
const TWEEN_SHARE: f64 = 0.85;

/// What the tab remembers. None of it is saved.
#[derive(Default)]
pub struct StepTab {
    choices: Choices,
    /// While the focused lane's code is being edited.
    editor: Option<Editor>,
    author: Author,
    painted: Painted,
    approach: Approach,
    lectern: Lectern,
}

/// What the tab is shown with.
pub struct Setting<'a> {
    pub moment: &'a Arc<Moment>,
    pub catalogue: &'a Catalogue,
    pub bench: &'a Workbench,
    pub tab: Tab,
    pub running: Option<Speed>,
}

impl StepTab {
    pub fn for_moment(moment: &Moment) -> Self {
        let mut tab = Self { choices: Choices::for_moment(moment), ..Self::default() };
        tab.edit_draft(&moment.lesson);
        tab
    }

    pub fn focused(&self) -> usize {
        self.choices.focused()
    }

    /// May ask the window for something in turn.
    pub fn apply(
        &mut self,
        action: StepAction,
        moment: &Moment,
        lesson: &Lesson,
    ) -> Option<Action> {
        let choices = &mut self.choices;
        match action {
            StepAction::Focus(lane) => choices.focus(lane.min(moment.lanes.len() - 1)),
            StepAction::Stride(stride, way) => {
                return Some(Action::Session(Command::Stride(choices.focused(), stride, way)));
            }
            StepAction::ToggleBreakpoint => {
                let (lane, mut lesson) =
                    (moment.lanes.get(choices.focused())?, Box::new(lesson.clone()));
                lesson.toggle_breakpoint(lane.now.program.breakpoint(lane.source_line()?));
                return Some(Action::Edit(Edit::Change(lesson, None)));
            }
            StepAction::ToggleEditing => {
                self.editor = self.editor.is_none().then(Editor::asked_for)
            }
            StepAction::Edit(lane) => self.edit(lane, Editor::asked_for()),
            StepAction::ShowFile(lane, file) => {
                choices.focus(lane.min(moment.lanes.len() - 1));
                choices.file = Some(file);
            }
            StepAction::ToggleList => choices.shows_list ^= true,
            StepAction::ToggleAlone(lane) => {
                choices.focus(lane.min(moment.lanes.len() - 1));
                choices.is_alone ^= true;
            }
            StepAction::SetMarking(marking) => choices.marking = Some(marking),
            StepAction::ToggleMemory(lane) if choices.shows_memory.remove(&lane) => {}
            StepAction::ToggleMemory(lane) => drop(choices.shows_memory.insert(lane)),
            StepAction::FoldCode => choices.folds_code ^= true,
            StepAction::FoldNotes => choices.folds_notes ^= true,
        }
        None
    }

    fn edit(&mut self, lane: usize, editor: Editor) {
        self.choices.focus(lane);
        self.editor = Some(editor);
    }

    /// The lane whose code is in the editor.
    pub fn edited_lane(&self) -> Option<usize> {
        self.editor.as_ref().map(|_| self.choices.focused())
    }

    /// Opens the editor on a program that does not compile, if there is one.
    pub fn edit_draft(&mut self, lesson: &Lesson) {
        if let Some(lane) = lesson.programs.iter().position(|name| lesson.drafts.contains_key(name))
        {
            self.edit(lane, Editor::default());
            self.choices.file = None;
        }
    }

    /// Whether the lesson's editor is using the arrow keys.
    pub fn wants_arrows(&self, context: &Context) -> bool {
        self.author.wants_arrows(context)
    }

    /// Whether the keys go to a prompt at which nothing has been typed yet.
    pub fn is_prompt_empty(&self, context: &Context) -> bool {
        self.choices.typing.is_empty() && context.memory(|it| it.has_focus(output::prompt_id()))
    }

    /// Brings into view a lane that has been added, is asked about or has just met a problem.
    pub fn follow_lanes(&mut self, before: Option<&Moment>, now: &Moment) {
        self.choices.follow(before, now, self.editor.is_some());
    }

    pub fn show(&mut self, ui: &mut Ui, env: &mut Env, setting: Setting) {
        let Setting { moment, catalogue, bench, tab: mode, running } = setting;
        let tween_seconds = match running {
            _ if env.is_still => 0.0,
            Some(speed) => TWEEN_SECONDS.min(speed.seconds_per_step() * TWEEN_SHARE),
            None => TWEEN_SECONDS,
        };
        let Self { choices, editor, author, painted, approach, lectern } = self;
        let (destination, now) = (moment, ui.input(|input| input.time));
        if approach.head_for(destination, now) || mode != Tab::Present {
            lectern.wipe();
        }
        let frame = approach.frame(destination, if env.is_still { f64::INFINITY } else { now });
        let moment = &frame.moment;
        let tween_seconds = frame.most_seconds.map_or(tween_seconds, |it| it.min(tween_seconds));
        if moment.is_passing {
            ui.ctx().request_repaint();
        }
        if mode == Tab::Present {
            lectern::enlarge_controls(ui);
        }
        choices.fit(destination);
        View {
            editor,
            author,
            choices,
            painted,
            env,
            moment,
            destination,
            catalogue,
            bench,
            mode,
            tween_seconds,
        }
        .show(ui);
        if mode == Tab::Present {
            lectern.show(ui, env, choices);
        }
    }
}

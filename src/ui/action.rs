//! Everything that a user can ask for.

use std::path::PathBuf;

use egui::Id;

use super::field::Field;
use super::preferences::Speed;
use crate::c::FileId;
use crate::game::Direction;
use crate::lab::arena::Entrant;
use crate::lesson::course::{Number, Origin};
use crate::lesson::sources::{is_code, is_data};
use crate::lesson::{Lecture, Lesson, Marking};
use crate::session::{Command, Stride, Way};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Session(Command),
    /// A step by the unit, which in a talk leads on past a lesson's ends.
    Clicker(Way),
    Lecture(LectureAction),
    File(FileAction),
    View(ViewAction),
    Edit(Edit),
    /// More input for a plain program, and whether that is all.
    Type {
        text: String,
        ends: bool,
    },
    Step(StepAction),
    Play(PlayAction),
    Game(GameAction),
    /// Not asked for: background work has panicked, with these words.
    Panicked(String),
}

impl Action {
    /// Whether it may be what ends a long wait, or would be lost in one.
    pub fn is_urgent(&self) -> bool {
        matches!(
            self,
            Self::Edit(_)
                | Self::Type { .. }
                | Self::Step(_)
                | Self::Panicked(_)
                | Self::File(FileAction::Reload(_) | FileAction::ReloadAnyway(_))
                | Self::File(
                    FileAction::Leave(Destination::Quit)
                        | FileAction::LeaveAnyway(Destination::Quit)
                )
                | Self::View(ViewAction::CancelWork)
        )
    }

    /// Whether it must wait until the steps before it are done.
    pub fn needs_the_place(&self) -> bool {
        use ViewAction::{Export, PlayFromHere, TogglePresenting};
        matches!(
            self,
            Self::File(_)
                | Self::Lecture(LectureAction::AddOpenLesson | LectureAction::Present(..))
                | Self::View(PlayFromHere | Export | TogglePresenting)
                | Self::Game(_)
        ) && !self.is_urgent()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum FileAction {
    Choose(Purpose),
    CopyLink,
    /// Asks first if there is unsaved work.
    Leave(Destination),
    LeaveAnyway(Destination),
    /// Saves to the lesson's own file, and then leaves if there is somewhere to go.
    Save(Option<Destination>),
    /// Asks first if that would replace something.
    Write(PathBuf, Contents),
    WriteAnyway(PathBuf, Contents),
    /// Another program has saved it. Asks first if that would replace C that was edited here.
    Reload(PathBuf),
    ReloadAnyway(PathBuf),
    /// Writes the edits of this program back to the files that it was read from.
    SaveProgram(String),
    /// Saves the lecture, and then leaves.
    SaveLecture(Destination),
    DiscardLecture(Destination),
    /// Adds a lesson file to the lecture, or the pages of a lecture file.
    AddPages(PathBuf),
    /// The same, except that a lecture file is opened.
    DropOnLecture(PathBuf),
}

#[derive(Clone, Debug, PartialEq)]
pub enum LectureAction {
    /// The whole new lecture.
    Change(Box<Lecture>),
    AddOpenLesson,
    /// From the page with this index.
    Present(Box<Lecture>, usize),
}

/// What a path is being chosen for.
#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Open,
    AddPages,
    Write(Contents),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    Lesson { then: Option<Destination> },
    Lecture { then: Option<Destination> },
    Table(Vec<u8>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    BuiltIn(Number),
    /// A lesson that has no file, such as a game.
    Debug(Box<Lesson>),
    /// The same, in the editor.
    Edit(Box<Lesson>),
    /// A lecture that has no file, to be put together.
    Lecture(Box<Lecture>),
    /// A lesson, a lecture, or a program's file or folder.
    File(PathBuf),
    /// Those of one program.
    Files(Vec<PathBuf>),
    /// A program that has no file, with this code so far.
    Pasted(String),
    /// The text of a link.
    Link(String),
    /// The open lesson's questions, on the board that this seed gives.
    Practice(u64),
    Quit,
}

impl From<Origin> for Destination {
    fn from(origin: Origin) -> Self {
        match origin {
            Origin::File(path) => Self::File(path),
            Origin::Files(paths) => Self::Files(paths),
            Origin::BuiltIn(number) => Self::BuiltIn(number),
            Origin::Link(text) => Self::Link(text),
        }
    }
}

impl Destination {
    /// What files that are dropped or picked together lead to: a program, or else the first.
    pub fn of(mut paths: Vec<PathBuf>) -> Option<Self> {
        let is_named = |path: &PathBuf, test: fn(&str) -> bool| test(&path.to_string_lossy());
        if !paths.iter().any(|path| is_named(path, is_code)) {
            return paths.into_iter().next().map(Self::File);
        }
        paths.retain(|path| is_named(path, is_code) || is_named(path, is_data));
        Some(Self::Files(paths))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewAction {
    ShowTab(Tab),
    TogglePresenting,
    ShowKeys,
    ShowInput,
    ShowWatches,
    /// The same form, at the condition of the breakpoint with this index.
    ShowCondition(usize),
    ToggleRunning,
    SetSpeed(Speed),
    PlayFromHere,
    Export,
    /// By so many steps, or with none back to the usual.
    Zoom(i8),
    ToggleMotion,
    ToggleQuestions,
    AskQuestions,
    ToggleLanguage,
    ToggleTheme,
    CancelWork,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Step,
    Edit,
    /// Fills the screen.
    Present,
    Play,
    Cost,
    Arena,
    /// The course, the lectures and the recent files.
    Lessons,
    Lecture,
}

impl Tab {
    pub fn shows_lesson(self) -> bool {
        matches!(self, Self::Step | Self::Edit | Self::Present)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// The whole new lesson, and the drag or the field that it comes from.
    Change(Box<Lesson>, Option<Id>),
    Undo,
    Redo,
}

/// Those that name no lane are about the focused one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StepAction {
    Focus(usize),
    Stride(Stride, Way),
    ToggleBreakpoint,
    ToggleEditing,
    Edit(usize),
    ShowFile(usize, FileId),
    ToggleList,
    ToggleAlone(usize),
    SetMarking(Marking),
    ToggleMemory(usize),
    FoldCode,
    FoldNotes,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlayAction {
    NewGame,
    Turn(Direction),
    HandOver(Option<Entrant>),
    SetField(Field),
    SetProgram(String),
    SetHaste(u32),
    Pause,
}

/// For a program that is a game of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameAction {
    /// Pauses, or plays on from the step on show, past its problem if that can be done.
    Toggle,
    /// Plays on, unless it has stopped.
    Resume,
    Restart,
    /// To this step, to go on from there by line.
    GoToLine(u64),
    /// On this pixel of the canvas, while it plays.
    Click {
        x: u16,
        y: u16,
    },
}

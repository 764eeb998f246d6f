//! Everything that a user can ask for.

use std::path::PathBuf;

use super::files::Recovery;
use super::play::PlayAction;
use super::preferences::Speed;
use super::step::StepAction;
use super::workbench::Edit;
use crate::lesson::Lesson;
use crate::session::Command;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Session(Command),
    File(FileAction),
    View(ViewAction),
    Edit(Edit),
    Step(StepAction),
    Play(PlayAction),
}

impl Action {
    /// Whether it may be what ends a long wait, or would be lost in one.
    pub fn is_urgent(&self) -> bool {
        matches!(
            self,
            Self::Edit(_)
                | Self::Step(_)
                | Self::File(FileAction::Reload(_))
                | Self::View(ViewAction::CancelWork)
        )
    }

    /// Whether it must wait until the steps before it are done.
    pub fn needs_the_place(&self) -> bool {
        matches!(self, Self::File(_) | Self::View(ViewAction::PlayFromHere | ViewAction::Export))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum FileAction {
    Choose(Purpose),
    /// Asks first if there is unsaved work.
    Leave(Destination),
    LeaveAnyway(Destination),
    /// Saves to the lesson's own file, and then leaves if there is somewhere to go.
    Save(Option<Destination>),
    /// Asks first if that would replace something.
    Write(PathBuf, Contents),
    WriteAnyway(PathBuf, Contents),
    /// Another program has saved it.
    Reload(PathBuf),
}

/// What a path is being chosen for.
#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Open,
    Write(Contents),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    Lesson { then: Option<Destination> },
    Table(Vec<u8>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    /// A lesson that has no file: a built-in one, or a game.
    Debug(Box<Lesson>),
    /// The same, in the editor.
    Edit(Box<Lesson>),
    /// A lesson, or a C program.
    File(PathBuf),
    Recover(Recovery),
    /// The open lesson's questions, on the board that this seed gives.
    Practice(u64),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewAction {
    ShowTab(Tab),
    TogglePresenting,
    ShowKeys,
    ShowWatches,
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
}

impl Tab {
    pub fn shows_lesson(self) -> bool {
        matches!(self, Self::Step | Self::Edit | Self::Present)
    }
}

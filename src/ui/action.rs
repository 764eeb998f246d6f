//! Everything that a user can ask for, and the controls that ask for it.

use std::path::PathBuf;

use egui::{Key, KeyboardShortcut, Modifiers};

use super::play::PlayAction;
use super::preferences::Speed;
use crate::lesson::Lesson;
use crate::session::{Command, Way};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Session(Command),
    File(FileAction),
    View(ViewAction),
    Play(PlayAction),
}

impl Action {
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
    File(PathBuf),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewAction {
    ShowTab(Tab),
    Focus(usize),
    ToggleRunning,
    SetSpeed(Speed),
    PlayFromHere,
    Export,
    ToggleList,
    ToggleLanguage,
    ToggleTheme,
    CancelWork,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Step,
    Play,
    Cost,
    Arena,
}

/// An action with a key. Its label, tooltip and shortcuts are all here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Back,
    Step,
    Run,
    ToStart,
    ToEnd,
    PlayFromHere,
    SaveAs,
    Save,
    Open,
}

impl Control {
    /// Save as comes before Save, whose keys would match with Shift held too.
    pub const ALL: [Self; 9] = [
        Self::Back,
        Self::Step,
        Self::Run,
        Self::ToStart,
        Self::ToEnd,
        Self::PlayFromHere,
        Self::SaveAs,
        Self::Save,
        Self::Open,
    ];

    pub fn action(self) -> Action {
        match self {
            Self::Back => Action::Session(Command::Step(Way::Back)),
            Self::Step => Action::Session(Command::Step(Way::Forward)),
            Self::Run => Action::View(ViewAction::ToggleRunning),
            Self::ToStart => Action::Session(Command::Jump(Way::Back)),
            Self::ToEnd => Action::Session(Command::Jump(Way::Forward)),
            Self::SaveAs => {
                Action::File(FileAction::Choose(Purpose::Write(Contents::Lesson { then: None })))
            }
            Self::PlayFromHere => Action::View(ViewAction::PlayFromHere),
            Self::Save => Action::File(FileAction::Save(None)),
            Self::Open => Action::File(FileAction::Choose(Purpose::Open)),
        }
    }

    /// The catalogue's key for its label.
    pub fn label(self) -> &'static str {
        match self {
            Self::Back => "control-back",
            Self::Step => "control-step",
            Self::Run => "control-run",
            Self::ToStart => "control-start",
            Self::ToEnd => "control-end",
            Self::SaveAs => "control-save-as",
            Self::PlayFromHere => "control-play",
            Self::Save => "control-save",
            Self::Open => "control-open",
        }
    }

    /// A presenter's clicker sends PageUp and PageDown.
    pub fn shortcuts(self) -> Vec<KeyboardShortcut> {
        let (modifiers, keys): (_, &[Key]) = match self {
            Self::Back => (Modifiers::NONE, &[Key::ArrowLeft, Key::PageUp]),
            Self::Step => (Modifiers::NONE, &[Key::ArrowRight, Key::PageDown]),
            Self::Run => (Modifiers::NONE, &[Key::Space]),
            Self::ToStart => (Modifiers::NONE, &[Key::Home]),
            Self::ToEnd => (Modifiers::NONE, &[Key::End]),
            Self::SaveAs => (Modifiers::COMMAND | Modifiers::SHIFT, &[Key::S]),
            Self::PlayFromHere => (Modifiers::NONE, &[Key::P]),
            Self::Save => (Modifiers::COMMAND, &[Key::S]),
            Self::Open => (Modifiers::COMMAND, &[Key::O]),
        };
        keys.iter().map(|&key| KeyboardShortcut::new(modifiers, key)).collect()
    }

    pub fn for_key(key: Key, held: Modifiers) -> Option<Self> {
        let matches = |shortcut: &KeyboardShortcut| {
            shortcut.logical_key == key && held.matches_logically(shortcut.modifiers)
        };
        Self::ALL.into_iter().find(|control| control.shortcuts().iter().any(matches))
    }

    pub fn works_in(self, tab: Tab) -> bool {
        tab == Tab::Step || matches!(self.action(), Action::File(_))
    }
}

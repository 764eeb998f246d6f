//! The actions that have keys. Each one's label and shortcuts are here.

use egui::{Context, Key, KeyboardShortcut, Modifiers};

use super::action::{
    Action, Contents, Destination, Edit, FileAction, GameAction, Purpose, StepAction, Tab,
    ViewAction,
};
use crate::lesson::Lesson;
use crate::platform::IS_BROWSER;
use crate::session::{Command, Stride, Way};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Back,
    Step,
    Previous,
    Next,
    Run,
    ToStart,
    ToEnd,
    ContinueBack,
    Continue,
    Breakpoint,
    OverBack,
    Over,
    Out,
    Into,
    Watches,
    EditCode,
    PlayFromHere,
    PlayOn,
    Present,
    StopPresenting,
    FoldCode,
    FoldNotes,
    New,
    Open,
    SaveAs,
    Save,
    CopyLink,
    Undo,
    Redo,
    ZoomIn,
    ZoomOut,
    ZoomReset,
    Keys,
}

impl Control {
    pub const ALL: [Self; 33] = [
        Self::Back,
        Self::Step,
        Self::Previous,
        Self::Next,
        Self::Run,
        Self::ToStart,
        Self::ToEnd,
        Self::ContinueBack,
        Self::Continue,
        Self::Breakpoint,
        Self::OverBack,
        Self::Over,
        Self::Out,
        Self::Into,
        Self::Watches,
        Self::EditCode,
        Self::PlayFromHere,
        Self::PlayOn,
        Self::Present,
        Self::StopPresenting,
        Self::FoldCode,
        Self::FoldNotes,
        Self::New,
        Self::Open,
        Self::SaveAs,
        Self::Save,
        Self::CopyLink,
        Self::Undo,
        Self::Redo,
        Self::ZoomIn,
        Self::ZoomOut,
        Self::ZoomReset,
        Self::Keys,
    ];

    pub fn action(self) -> Action {
        match self {
            Self::Back => Action::Session(Command::Step(Way::Back)),
            Self::Step => Action::Session(Command::Step(Way::Forward)),
            Self::Previous => Action::Clicker(Way::Back),
            Self::Next => Action::Clicker(Way::Forward),
            Self::Run => Action::View(ViewAction::ToggleRunning),
            Self::ToStart => Action::Session(Command::Jump(Way::Back)),
            Self::ToEnd => Action::Session(Command::Jump(Way::Forward)),
            Self::ContinueBack => Action::Session(Command::Continue(Way::Back)),
            Self::Continue => Action::Session(Command::Continue(Way::Forward)),
            Self::Breakpoint => Action::Step(StepAction::ToggleBreakpoint),
            Self::OverBack => Action::Step(StepAction::Stride(Stride::Over, Way::Back)),
            Self::Over => Action::Step(StepAction::Stride(Stride::Over, Way::Forward)),
            Self::Out => Action::Step(StepAction::Stride(Stride::Out, Way::Forward)),
            Self::Into => Action::Step(StepAction::Stride(Stride::Into, Way::Forward)),
            Self::Watches => Action::View(ViewAction::ShowWatches),
            Self::EditCode => Action::Step(StepAction::ToggleEditing),
            Self::PlayFromHere => Action::View(ViewAction::PlayFromHere),
            Self::PlayOn => Action::Game(GameAction::Toggle),
            Self::Present | Self::StopPresenting => Action::View(ViewAction::TogglePresenting),
            Self::FoldCode => Action::Step(StepAction::FoldCode),
            Self::FoldNotes => Action::Step(StepAction::FoldNotes),
            Self::New => Action::File(FileAction::Leave(Destination::Edit(Lesson::blank().into()))),
            Self::Open => Action::File(FileAction::Choose(Purpose::Open)),
            Self::SaveAs => {
                Action::File(FileAction::Choose(Purpose::Write(Contents::Lesson { then: None })))
            }
            Self::Save => Action::File(FileAction::Save(None)),
            Self::CopyLink => Action::File(FileAction::CopyLink),
            Self::Undo => Action::Edit(Edit::Undo),
            Self::Redo => Action::Edit(Edit::Redo),
            Self::ZoomIn => Action::View(ViewAction::Zoom(1)),
            Self::ZoomOut => Action::View(ViewAction::Zoom(-1)),
            Self::ZoomReset => Action::View(ViewAction::Zoom(0)),
            Self::Keys => Action::View(ViewAction::ShowKeys),
        }
    }

    /// The catalogue's key for its label, and its keys. A clicker sends PageUp and PageDown.
    fn entry(self) -> (&'static str, Modifiers, &'static [Key]) {
        match self {
            // F5, F11 and Ctrl+N are a browser's own.
            Self::Present if IS_BROWSER => ("control-present", Modifiers::NONE, &[Key::F4]),
            Self::Into if IS_BROWSER => ("control-into", Modifiers::NONE, &[Key::I]),
            Self::Out if IS_BROWSER => ("control-out", Modifiers::NONE, &[Key::O]),
            Self::New if IS_BROWSER => ("control-new", Modifiers::NONE, &[]),
            Self::Back => ("control-back", Modifiers::NONE, &[Key::ArrowLeft]),
            Self::Step => ("control-step", Modifiers::NONE, &[Key::ArrowRight]),
            Self::Previous => ("control-previous", Modifiers::NONE, &[Key::PageUp]),
            Self::Next => ("control-next", Modifiers::NONE, &[Key::PageDown]),
            Self::Run => ("control-run", Modifiers::NONE, &[Key::Space]),
            Self::ToStart => ("control-start", Modifiers::NONE, &[Key::Home]),
            Self::ToEnd => ("control-end", Modifiers::NONE, &[Key::End]),
            Self::ContinueBack => ("control-continue-back", Modifiers::SHIFT, &[Key::F8]),
            Self::Continue => ("control-continue", Modifiers::NONE, &[Key::F8]),
            Self::Breakpoint => ("control-breakpoint", Modifiers::NONE, &[Key::F9]),
            Self::OverBack => ("control-over-back", Modifiers::SHIFT, &[Key::F10]),
            Self::Over => ("control-over", Modifiers::NONE, &[Key::F10]),
            Self::Out => ("control-out", Modifiers::SHIFT, &[Key::F11]),
            Self::Into => ("control-into", Modifiers::NONE, &[Key::F11]),
            Self::Watches => ("control-watches", Modifiers::NONE, &[Key::F7]),
            Self::EditCode => ("control-edit-code", Modifiers::NONE, &[Key::F2]),
            Self::PlayFromHere => ("control-play", Modifiers::NONE, &[Key::P]),
            Self::PlayOn => ("footage-control", Modifiers::NONE, &[Key::F6]),
            Self::Present => ("control-present", Modifiers::NONE, &[Key::F5]),
            Self::StopPresenting => ("control-stop-presenting", Modifiers::NONE, &[Key::Escape]),
            Self::FoldCode => ("control-fold-code", Modifiers::NONE, &[Key::C]),
            Self::FoldNotes => ("control-fold-notes", Modifiers::NONE, &[Key::N]),
            Self::New => ("control-new", Modifiers::COMMAND, &[Key::N]),
            Self::Open => ("control-open", Modifiers::COMMAND, &[Key::O]),
            Self::SaveAs => ("control-save-as", Modifiers::COMMAND | Modifiers::SHIFT, &[Key::S]),
            Self::Save => ("control-save", Modifiers::COMMAND, &[Key::S]),
            Self::CopyLink => ("link-copy", Modifiers::NONE, &[Key::L]),
            Self::Undo => ("control-undo", Modifiers::COMMAND, &[Key::Z]),
            Self::Redo => ("control-redo", Modifiers::COMMAND, &[Key::Y]),
            Self::ZoomIn => ("control-zoom-in", Modifiers::COMMAND, &[Key::Plus, Key::Equals]),
            Self::ZoomOut => ("control-zoom-out", Modifiers::COMMAND, &[Key::Minus]),
            Self::ZoomReset => ("control-zoom-reset", Modifiers::COMMAND, &[Key::Num0]),
            Self::Keys => ("control-keys", Modifiers::NONE, &[Key::Questionmark, Key::F1]),
        }
    }

    /// A download has no place to choose, and a desktop no address for a link to lead to.
    pub fn is_offered(self) -> bool {
        self != if IS_BROWSER { Self::SaveAs } else { Self::CopyLink }
    }

    pub fn label(self) -> &'static str {
        self.entry().0
    }

    pub fn shortcuts(self) -> Vec<KeyboardShortcut> {
        let (_, modifiers, keys) = self.entry();
        let other = (self == Self::Redo).then(|| (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z));
        let all =
            keys.iter().map(|&key| (modifiers, key)).chain(other).filter(|_| self.is_offered());
        all.map(|(modifiers, key)| KeyboardShortcut::new(modifiers, key)).collect()
    }

    /// Each of its shortcuts, as it is written for users.
    pub fn key_names(self, context: &Context) -> Vec<String> {
        let spell = |keys: &KeyboardShortcut| {
            let sign = match keys.logical_key {
                Key::ArrowLeft => "←",
                Key::ArrowRight => "→",
                key => key.symbol_or_name(),
            };
            context.format_shortcut(keys).replace(keys.logical_key.name(), sign)
        };
        self.shortcuts().iter().map(spell).collect()
    }

    pub fn for_key(key: Key, held: Modifiers) -> Option<Self> {
        let all = Self::ALL
            .into_iter()
            .flat_map(|it| it.shortcuts().into_iter().map(move |keys| (it, keys)));
        // A shortcut without Shift matches with Shift too.
        all.filter(|(_, keys)| keys.logical_key == key && held.matches_logically(keys.modifiers))
            .max_by_key(|(_, keys)| keys.modifiers.shift)
            .map(|(control, _)| control)
    }

    /// Whether holding its key does it again and again.
    pub fn repeats(self) -> bool {
        use Control::*;
        matches!(
            self,
            Back | Step
                | Previous
                | Next
                | ContinueBack
                | Continue
                | OverBack
                | Over
                | Out
                | Into
                | Undo
                | Redo
                | ZoomIn
                | ZoomOut
        )
    }

    pub fn works_in(self, tab: Tab) -> bool {
        match self {
            Self::StopPresenting | Self::FoldCode | Self::FoldNotes => tab == Tab::Present,
            Self::EditCode => tab == Tab::Step,
            Self::Present | Self::ZoomIn | Self::ZoomOut | Self::ZoomReset => true,
            // These bring up dialogs.
            Self::New | Self::Open | Self::Save | Self::SaveAs | Self::Keys => tab != Tab::Present,
            Self::Watches | Self::CopyLink => matches!(tab, Tab::Step | Tab::Edit),
            Self::Undo | Self::Redo | Self::Next => tab.shows_lesson() || tab == Tab::Lecture,
            _ => tab.shows_lesson(),
        }
    }

    /// Whether a text field has no use for these keys.
    pub fn spares_typing(key: Key, held: Modifiers) -> bool {
        let is_function_key = key.name().len() > 1 && key.name().starts_with('F');
        is_function_key
            || matches!(key, Key::PageUp | Key::PageDown)
            || held.command && !matches!(key, Key::Z | Key::Y)
    }
}

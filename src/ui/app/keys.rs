//! Turning keys into actions.

use egui::{Context, Event, FocusDirection, Key, Popup};

use super::App;
use crate::ui::action::{Action, Tab};
use crate::ui::control::Control;
use crate::ui::play::PlayAction;

impl App {
    /// Takes the shortcuts, in the order pressed, before a focused widget can act on them.
    pub(super) fn take_shortcuts(&mut self, context: &Context) {
        if self.dialog.is_some() || Popup::is_any_open(context) {
            return;
        }
        let is_typing = context.text_edit_focused();
        let is_asking = self.moment.as_ref().is_some_and(|moment| moment.is_asking());
        let lends_arrows = self.tab == Tab::Edit && self.step.wants_arrows(context);
        let is_shortcut = |event: &mut Event| {
            let Event::Key { key, modifiers, pressed: true, .. } = *event else {
                return false;
            };
            let is_lent =
                lends_arrows && matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::Space);
            // A reply may begin with any letter.
            let is_letter = key.name().len() == 1 && modifiers.is_none();
            let control = Control::for_key(key, modifiers).filter(|control| {
                control.works_in(self.tab)
                    && !is_lent
                    && !(is_asking && is_letter)
                    && (!is_typing || Control::spares_typing(key, modifiers))
            });
            let steering =
                PlayAction::for_key(key).filter(|_| self.tab == Tab::Play && modifiers.is_none());
            let action = steering.map(Action::Play).or(control.map(Control::action));
            action.map(|action| self.queue.push_back(action)).is_some()
        };
        if context.input_mut(|input| input.events.extract_if(.., is_shortcut).count()) > 0 {
            context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
    }
}

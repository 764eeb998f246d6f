//! Turning keys into actions.

use egui::{Context, Event, FocusDirection, ImeEvent, Key, Modifiers, Popup};

use super::App;
use crate::lesson::Link;
use crate::ui::action::{Action, Destination, FileAction, PlayAction, Tab};
use crate::ui::control::Control;

fn writes(key: Key, held: Modifiers) -> bool {
    !held.command && (key.name().len() == 1 || matches!(key, Key::Space | Key::Questionmark))
}

impl App {
    /// Takes the shortcuts, in the order pressed, before a focused widget can act on them.
    pub(super) fn take_shortcuts(&mut self, context: &Context) {
        let is_typing = context.text_edit_focused();
        if self.dialog.is_none() && !Popup::is_any_open(context) {
            self.take_game_keys(context);
        }
        // Or a held key would press one button after another, and answer the next question too.
        let is_held = |event: &Event| match event {
            Event::Key { key: Key::Enter | Key::Space | Key::Escape, repeat: true, .. } => {
                !is_typing || self.dialog.is_some()
            }
            _ => false,
        };
        context.input_mut(|input| input.events.retain(|event| !is_held(event)));
        if self.dialog.is_some() || Popup::is_any_open(context) {
            return;
        }
        // A link or a whole program that is pasted where no field would take it opens.
        let takes_link = !is_typing || self.step.is_prompt_empty(context);
        let pasted = |event: &Event| match event {
            Event::Paste(text) if takes_link && Link::is_in(text) => {
                Some(Action::File(FileAction::Leave(Destination::Link(text.clone()))))
            }
            Event::Paste(text) if !is_typing && text.contains("main") && text.contains('{') => {
                Some(Action::File(FileAction::Leave(Destination::Pasted(text.clone()))))
            }
            _ => None,
        };
        self.queue.extend(context.input(|input| input.events.iter().find_map(pasted)));
        context.input_mut(|input| input.events.retain(|event| pasted(event).is_none()));
        let is_asking = self.moment.as_ref().is_some_and(|moment| moment.is_asking());
        let lends_arrows = self.tab == Tab::Edit && self.step.wants_arrows(context);
        // An empty prompt has no use for the keys that step, until a letter has come.
        let mut is_prompt_empty = self.step.is_prompt_empty(context);
        let is_shortcut = |event: &mut Event| {
            is_prompt_empty &= !matches!(
                event,
                Event::Text(_) | Event::Paste(_) | Event::Ime(ImeEvent::Preedit { .. })
            );
            let Event::Key { key, modifiers, pressed: true, repeat, .. } = *event else {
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
                    && (!is_typing
                        || Control::spares_typing(key, modifiers)
                        || is_prompt_empty && !writes(key, modifiers))
            });
            let steering =
                PlayAction::for_key(key).filter(|_| self.tab == Tab::Play && modifiers.is_none());
            let action = steering.map(Action::Play).or(control.map(Control::action));
            let repeats = matches!(action, Some(Action::Play(PlayAction::Turn(_))))
                // A held key must not run on ahead of a talk.
                || control.is_some_and(Control::repeats)
                    && (self.tab != Tab::Present || self.queue.is_empty());
            self.queue.extend(action.clone().filter(|_| repeats || !repeat));
            action.is_some()
        };
        if context.input_mut(|input| input.events.extract_if(.., is_shortcut).count()) > 0 {
            context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
    }
}

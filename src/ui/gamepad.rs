//! The keys that go to a game while it plays.

use egui::{Event, ImeEvent};

use super::control::Control;
use crate::console::Key;

pub fn is_for_game(event: &Event) -> bool {
    match event {
        Event::Key { modifiers, .. } => !is_pause(event) && !modifiers.command,
        Event::Text(_) | Event::Ime(_) => true,
        _ => false,
    }
}

/// With Shift, the game gets that key too.
pub fn is_pause(event: &Event) -> bool {
    matches!(*event, Event::Key { key, modifiers, .. } if !modifiers.shift && Control::for_key(key, modifiers) == Some(Control::PlayOn))
}

pub fn is_repeat(event: &Event) -> bool {
    matches!(event, Event::Key { repeat: true, .. })
}

/// What an event presses. Letters come as text, which has been through Shift and the layout.
pub fn keys_of(event: &Event) -> Vec<Key> {
    match event {
        Event::Text(text) | Event::Ime(ImeEvent::Commit(text)) => {
            text.chars().filter(|it| !it.is_control()).map(Key::Letter).collect()
        }
        Event::Key { key, pressed: true, .. } => Vec::from_iter(named(*key)),
        _ => Vec::new(),
    }
}

fn named(key: egui::Key) -> Option<Key> {
    use egui::Key::*;
    Some(match key {
        ArrowUp => Key::Up,
        ArrowDown => Key::Down,
        ArrowLeft => Key::Left,
        ArrowRight => Key::Right,
        Enter => Key::Enter,
        Escape => Key::Esc,
        Tab => Key::Tab,
        Backspace => Key::Backspace,
        Home => Key::Home,
        End => Key::End,
        PageUp => Key::PageUp,
        PageDown => Key::PageDown,
        Insert => Key::Insert,
        Delete => Key::Delete,
        _ => Key::Function(key.name().strip_prefix('F')?.parse().ok().filter(|&it| it <= 12)?),
    })
}

//! The window, driven by its labels. Its frames drive all background work, so every run of a
//! test sees the same frames, and every wait has a bound.

mod authoring;
mod debugging;
mod exporting;
mod files;
mod first_minute;
mod footage;
mod input;
mod keeping;
mod keys;
mod lectern;
mod lectures;
mod links;
mod mending;
mod monkey;
mod panics;
mod pictures;
mod playing;
mod presenting;
mod programs;
mod stepping;
mod teaching;

use std::path::Path;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::app::{App, System};
use super::keeper::Keeper;
use crate::diagram::{Scene, Subject};
use crate::lesson::Lesson;
use crate::lesson::course::Origin;
use crate::platform::{Background, Store};
use crate::session::Moment;
use crate::text::Language;

/// No test waits for more frames than this.
const MOST_FRAMES: usize = 5000;
/// How many more slices of work are done between two frames while the window is busy.
const SLICES: usize = 20;

struct Window(Harness<'static, App>);

impl Window {
    fn open(file: Option<&Path>) -> Self {
        Self::with(file.map(|path| Origin::File(path.into())), None)
    }

    /// `store` is the folder of the user's data.
    fn with(origin: Option<Origin>, store: Option<&Path>) -> Self {
        let builder = Harness::builder().with_size([1366.0, 768.0]).with_step_dt(0.02);
        let mut window = Self(builder.build_eframe(|creation| {
            let context = creation.egui_ctx.clone();
            let keeper = Keeper::open(store.map(|folder| Store::at(folder.into())));
            let system = System {
                background: Background::in_frames(move || context.request_repaint()),
                language: Language::English,
                ..System::new(&creation.egui_ctx, keeper)
            };
            App::new(&creation.egui_ctx, system, origin)
        }));
        window.settle();
        window
    }

    /// Does `act` until `is_done`.
    #[track_caller]
    fn repeat(
        &mut self,
        mut act: impl FnMut(&mut Self),
        mut is_done: impl FnMut(&Self) -> bool,
    ) -> &mut Self {
        for _ in 0..MOST_FRAMES {
            if is_done(self) {
                return self;
            }
            act(self);
        }
        panic!("waited in vain, at {:?}", self.labels());
    }

    fn frame(&mut self) {
        self.0.step();
    }

    /// Runs frames until all that was asked for is done.
    #[track_caller]
    fn settle(&mut self) -> &mut Self {
        let (background, mut quiet) = (self.0.state().system.background.clone(), 0);
        let frame = |window: &mut Self| {
            window.frame();
            if window.0.state().is_busy() {
                (0..SLICES).for_each(|_| background.drive());
            }
        };
        self.repeat(frame, |window| {
            quiet = if window.0.state().is_busy() { 0 } else { quiet + 1 };
            quiet > 3
        })
    }

    #[track_caller]
    fn click(&mut self, label: &str) -> &mut Self {
        let exact = self.0.query_all_by_label(label).last();
        exact.unwrap_or_else(|| self.0.get_by_label_contains(label)).click();
        self.settle()
    }

    fn press(&mut self, keys: &[Key]) -> &mut Self {
        keys.iter().for_each(|&key| self.0.key_press(key));
        self.settle()
    }

    /// Replaces the text of the field that is labelled `label`.
    #[track_caller]
    fn fill(&mut self, label: &str, text: &str) -> &mut Self {
        let is_field = |role| matches!(role, Role::TextInput | Role::MultilineTextInput);
        let mut fields = self.0.query_all_by_label(label);
        fields
            .rfind(|node| is_field(egui_kittest::kittest::NodeT::accesskit_node(node).role()))
            .unwrap()
            .focus();
        drop(fields);
        self.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.0.event(egui::Event::Text(text.into()));
        self.settle()
    }

    fn chord(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.0.key_press_modifiers(modifiers, key);
        self.settle()
    }

    fn open_lesson(&mut self, title: &str) -> &mut Self {
        // Its card may be scrolled out of sight.
        self.click("Lessons").0.get_by_label_contains(&format!("  {title}")).click_accesskit();
        self.settle()
    }

    /// Lets the window's time pass until it shows `text`.
    #[track_caller]
    fn until(&mut self, text: &str) -> &mut Self {
        self.repeat(Self::frame, |window| window.has(text));
        // What has just appeared may have moved the rest.
        self.shows(text).settle()
    }

    /// Presses on the first of some cells of the last board, moves through the rest, and lets go.
    fn drag(&mut self, cells: &[(i32, i32)]) -> &mut Self {
        let rect = self.0.get_all_by_label("Picture of the board").last().unwrap().rect();
        let moment = self.moment();
        let scene = Scene {
            moment,
            lane: &moment.lanes[0],
            language: Language::English,
            size: rect.size(),
            least_text: 0.0,
        };
        let squares = scene.draw(Subject::Board).squares.unwrap();
        let points: Vec<_> = cells
            .iter()
            .map(|&cell| squares.rect(cell.into()).center() + rect.min.to_vec2())
            .collect();
        self.drag_through(&points).settle()
    }

    fn drag_through(&mut self, points: &[Pos2]) -> &mut Self {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let mut events: Vec<_> = points.iter().copied().map(Event::PointerMoved).collect();
        events.insert(1, button(points[0], true));
        for event in events.into_iter().chain([button(points[points.len() - 1], false)]) {
            self.0.event(event);
            self.0.step();
        }
        self
    }

    fn lesson(&self) -> &Lesson {
        self.0.state().bench.lesson()
    }

    fn answer_path(&mut self, path: &Path) -> &mut Self {
        self.fill("Path", path.to_str().unwrap()).press(&[Key::Enter])
    }

    fn has(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.has(text), "no {text:?} in {:?}", self.labels());
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.has(text), "{text:?} in {:?}", self.labels());
        self
    }

    fn labels(&self) -> Vec<String> {
        self.0.query_all_by_role(Role::Label).filter_map(|node| node.value()).collect()
    }

    /// Into whatever has the focus.
    fn type_text(&mut self, text: &str) -> &mut Self {
        self.0.event(Event::Text(text.into()));
        self.settle()
    }

    fn open_file(&mut self, path: &Path) -> &mut Self {
        self.chord(Modifiers::COMMAND, Key::O).answer_path(path)
    }

    fn moment(&self) -> &Moment {
        self.0.state().moment.as_ref().unwrap()
    }
}

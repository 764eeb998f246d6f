//! The window, driven by its labels.

mod authoring;
mod debugging;
mod exporting;
mod files;
mod monkey;
mod playing;
mod stepping;
mod teaching;

use std::path::Path;
use std::time::Duration;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::app::App;
use crate::diagram::{Scene, Subject};
use crate::lesson::Lesson;
use crate::session::Moment;
use crate::text::Language;

struct Window(Harness<'static, App>);

impl Window {
    fn open(file: Option<&Path>) -> Self {
        Self::with(file, None)
    }

    fn with(file: Option<&Path>, storage: Option<&dyn eframe::Storage>) -> Self {
        let builder = Harness::builder().with_size([1366.0, 768.0]).with_step_dt(0.02);
        let mut window =
            Self(builder.build_eframe(|creation| {
                App::new(&creation.egui_ctx, storage, file.map(Into::into))
            }));
        window.settle();
        window
    }

    /// Runs frames until all that was asked for is done.
    fn settle(&mut self) -> &mut Self {
        let mut quiet = 0;
        while quiet < 3 {
            self.0.step();
            quiet += 1;
            if self.0.state().is_busy() {
                std::thread::sleep(Duration::from_millis(1));
                quiet = 0;
            }
        }
        self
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
        self.click("Lessons ▾").click(&format!("  {title}"))
    }

    /// Lets the window's time pass, and other threads work, until it shows `text`.
    #[track_caller]
    fn until(&mut self, text: &str) -> &mut Self {
        for _ in 0..20_000 {
            if self.settle().has(text) {
                break;
            }
        }
        // What has just appeared may have moved the rest.
        self.shows(text).settle()
    }

    /// Presses on the first of some cells of the board, moves through the rest, and lets go.
    fn drag(&mut self, cells: &[(i32, i32)]) -> &mut Self {
        let rect = self.0.get_by_label("Picture of the board").rect();
        let moment = self.moment();
        let scene = Scene {
            moment,
            lane: &moment.lanes[0],
            language: Language::English,
            size: rect.size(),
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
        let all = || self.0.query_all_by_role(Role::Label).filter_map(|node| node.value());
        assert!(self.has(text), "no {text:?} in {:?}", all().collect::<Vec<_>>());
        self
    }

    fn moment(&self) -> &Moment {
        self.0.state().moment.as_ref().unwrap()
    }
}

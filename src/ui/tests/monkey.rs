//! Seeded random keys, clicks, drags, typing, resizes and file operations.

use egui::vec2;
use egui_kittest::kittest::NodeT;
use rand::Rng;
use rand_pcg::Pcg32;

use super::*;
use crate::lesson::{Lecture, Page, Study, course};
use crate::session::Compiled;
use crate::session::tests::{own_game, played};
use crate::ui::action::{Action, Contents, Destination, FileAction, Tab, ViewAction};
use crate::ui::control::Control;

/// These would write outside the test's folder, call on the system, or keep every core busy.
/// They are known by their English labels, so the language is spared too.
const SPARED: [&str; 10] = [
    "中文",
    "Present Breadth",
    "Browse",
    "Save",
    "Export",
    "Replace",
    "another name",
    "Cost",
    "Arena",
    "passes 200",
];
const TYPED: [&str; 8] = ["1", "K", "3,4", "}", "rear->next", "free(rear);", "/*", "99999999999"];

struct Monkey {
    window: Window,
    dice: Pcg32,
    file: std::path::PathBuf,
    /// It opens this in place of the lessons of the course.
    game: Option<Lesson>,
}

impl Monkey {
    fn below(&mut self, limit: usize) -> usize {
        self.dice.next_u32() as usize % limit.max(1)
    }

    fn point(&mut self) -> Pos2 {
        let size = self.window.0.ctx.content_rect().size();
        Pos2::new(self.below(size.x as usize) as f32, 50.0 + self.below(size.y as usize) as f32)
    }

    fn ask(&mut self, action: FileAction) {
        self.window.0.state_mut().queue.push_back(Action::File(action));
    }

    fn click_something(&mut self) {
        let nth = self.below(10_000);
        let is_fair = |node: &egui_kittest::Node| {
            let (node, label) =
                (node.accesskit_node(), node.accesskit_node().label().unwrap_or_default());
            matches!(
                node.role(),
                Role::Button
                    | Role::RadioButton
                    | Role::CheckBox
                    | Role::TextInput
                    | Role::MultilineTextInput
            ) && !SPARED.iter().any(|spared| label.contains(spared))
                && (!label.contains(", line ") || nth.is_multiple_of(8))
        };
        let nodes: Vec<_> = self.window.0.root().children_recursive().filter(is_fair).collect();
        nodes.get(nth % nodes.len().max(1)).inspect(|node| node.click_accesskit());
    }

    fn act(&mut self) {
        match self.below(22) {
            0..6 => self.click_something(),
            6..9 => self.window.0.key_press(Key::PageDown),
            9..12 => {
                let control = Control::ALL[self.below(Control::ALL.len())];
                if let Some(keys) = control.shortcuts().first()
                    && !matches!(control, Control::Save | Control::SaveAs)
                {
                    self.window.0.key_press_modifiers(keys.modifiers, keys.logical_key);
                }
            }
            12 | 13 => {
                let points = [self.point(), self.point(), self.point()];
                self.window.drag_through(&points);
            }
            14 | 15 => {
                let key = [Key::ArrowUp, Key::ArrowDown, Key::Backspace, Key::Escape, Key::Tab]
                    [self.below(5)];
                self.window.0.key_press(key);
            }
            16 => {
                let text = TYPED[self.below(TYPED.len())];
                self.window.0.event(Event::Text(text.into()));
            }
            17 => {
                let size = vec2(720.0 + self.below(1300) as f32, 480.0 + self.below(700) as f32);
                self.window.0.set_size(size);
            }
            18 => self.save_and_compare(),
            19 => self.open_lecture(),
            20 => {
                self.window.0.key_press([Key::F5, Key::PageUp][self.dice.next_u32() as usize % 2])
            }
            _ => {
                let lesson = course::lessons()
                    .swap_remove([0, 3, 4, 8, 12, 13, 15, 17, 19, 21][self.below(10)]);
                let lesson = self.game.clone().unwrap_or(lesson);
                let to = [Destination::File(self.file.clone()), Destination::Debug(lesson.into())];
                let nth = self.below(2);
                self.ask(FileAction::LeaveAnyway(to[nth].clone()));
            }
        }
        self.window.0.step();
        let app = self.window.0.state();
        assert!(app.dialog.is_none() || !app.is_presenting());
    }

    /// A short one, so that the clicker comes to its ends.
    fn open_lecture(&mut self) {
        let own = Page::Lesson(Lesson::blank().into());
        let all = [Page::Course(course::Number(1)), own, Page::Study(Study::cost())];
        let pages = (0..=self.below(3)).map(|_| all[self.below(all.len())].clone()).collect();
        let lecture = Lecture { pages, ..course::lectures().remove(0) };
        self.ask(FileAction::DiscardLecture(Destination::Lecture(lecture.into())));
    }

    fn save_and_compare(&mut self) {
        // Nothing is saved during a talk, and what has waited for its end goes first.
        self.window
            .settle()
            .0
            .state_mut()
            .queue
            .push_back(Action::View(ViewAction::ShowTab(Tab::Step)));
        self.window.settle();
        let shown = self.window.lesson().clone();
        self.ask(FileAction::WriteAnyway(self.file.clone(), Contents::Lesson { then: None }));
        self.window.settle();
        let saved = Lesson::load(&self.file).unwrap();
        assert_eq!(Lesson { start: shown.start.clone(), ..saved.clone() }, shown);
        // Code that has never compiled is saved too, from the editor, where there is no moment.
        assert!(Compiled::new(saved).is_ok() || self.window.0.state().moment.is_none());
    }
}

/// `SNAKESTEP_MONKEYS` sets how many seeds are tried.
#[test]
fn random_use_never_panics_and_what_is_saved_is_what_was_shown() {
    let seeds = std::env::var("SNAKESTEP_MONKEYS").map_or(3, |count| count.parse().unwrap());
    for seed in 0..seeds {
        let folder = tempfile::tempdir().unwrap();
        let mut monkey = Monkey {
            window: Window::open(None),
            dice: Pcg32::new(seed, 1),
            file: folder.path().join("a.ron"),
            game: None,
        };
        (0..1000).for_each(|_| monkey.act());
        monkey.save_and_compare();
    }
}

#[test]
fn random_use_of_a_game_never_panics_and_the_window_has_the_tape_that_the_session_has() {
    let folder = tempfile::tempdir().unwrap();
    let (game, file) = (played(&own_game(), "450:s 650:a", 2000), folder.path().join("a.ron"));
    std::fs::write(&file, game.to_ron().unwrap()).unwrap();
    let window = Window::open(Some(&file));
    let mut monkey = Monkey { window, dice: Pcg32::new(0, 1), file, game: Some(game) };
    for _ in 0..40 {
        monkey.window.0.key_press(Key::F6);
        let frames = monkey.below(60);
        (0..frames).for_each(|_| monkey.window.frame());
        (0..10).for_each(|_| monkey.act());
        let app = monkey.window.settle().0.state();
        assert!(app.moment.iter().all(|it| it.lesson.keys == app.bench.lesson().keys));
    }
    monkey.save_and_compare();
}

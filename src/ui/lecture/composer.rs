//! The tab in which a lecture is put together: its pages in order, and what can be added.

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::style::StyleModifier;
use egui::{Button, Label, PopupCloseBehavior, Rect, RichText, ScrollArea, TextEdit, Ui, vec2};

use super::{Outline, series};
use crate::lesson::{Lecture, Page, Study};
use crate::platform::IS_BROWSER;
use crate::text::msg;
use crate::ui::action::{Action, FileAction, LectureAction, Purpose, ViewAction};
use crate::ui::catalogue::Catalogue;
use crate::ui::control::Control;
use crate::ui::theme::{BODY, CONTROL_HEIGHT, GAP, HEADING, PADDING, SMALL, padding};
use crate::ui::widgets::{Env, column, cut_left, cut_top, name_field, named, row, row_from_right};
use crate::ui::{fonts, thumbnail};

const SIDE_WIDTH: f32 = 330.0;
const PAGE_HEIGHT: f32 = 84.0;
const NUMBER_WIDTH: f32 = 22.0;
const PICTURE_WIDTH: f32 = 92.0;
/// Of a page's title and the line under it.
const WORDS_HEIGHT: f32 = 44.0;
const LONGEST_TITLE: usize = 120;

pub struct Composer<'a> {
    pub outline: &'a Outline,
    pub catalogue: &'a Catalogue,
    pub has_open_lesson: bool,
}

impl Composer<'_> {
    pub fn show(&self, ui: &mut Ui, env: &mut Env) {
        let mut side = ui.max_rect();
        let width = side.width() - SIDE_WIDTH - GAP;
        let mut main = cut_left(&mut side, width, GAP);
        let header = env.card(ui, cut_top(&mut main, CONTROL_HEIGHT + 2.0 * PADDING, GAP));
        self.header(ui, env, header);
        self.pages(ui, env, main);
        let side = env.card(ui, side);
        column(ui, side, |ui| self.additions(ui, env));
    }

    fn change(&self, env: &mut Env, change: impl FnOnce(&mut Lecture)) {
        let mut lecture = Box::new(self.outline.lecture().clone());
        change(&mut lecture);
        env.actions.push(Action::Lecture(LectureAction::Change(lecture)));
    }

    fn header(&self, ui: &mut Ui, env: &mut Env, rect: Rect) {
        let lecture = self.outline.lecture();
        let rest = row_from_right(ui, rect, |ui| {
            ui.add_enabled_ui(!lecture.pages.is_empty(), |ui| {
                if !IS_BROWSER {
                    let export = ui.add(env.button(env.say("control-export"), false));
                    env.on_click(&export, || Action::View(ViewAction::Export));
                }
                env.control(ui, Control::Save)
            });
        });
        row(ui, rest, |ui| {
            ui.label(env.muted(env.say("form-title"), SMALL));
            ui.add_space(GAP / 2.0);
            let (mut title, language) = (lecture.title.get(env.language).to_owned(), env.language);
            let field = TextEdit::singleline(&mut title)
                .font(fonts::bold(HEADING))
                .char_limit(LONGEST_TITLE)
                .margin(padding::NARROW)
                .desired_width(f32::INFINITY);
            let response = ui.add(field);
            name_field(&response, &env.say("form-title"));
            if response.changed() {
                // The other language is not left saying "New lecture".
                let is_new = lecture.title == Outline::default().lecture().title;
                let old = if is_new { Default::default() } else { lecture.title.clone() };
                self.change(env, |it| it.title = old.reworded(language, title));
            }
        });
    }

    fn pages(&self, ui: &mut Ui, env: &mut Env, rect: Rect) {
        let pages = &self.outline.lecture().pages;
        if pages.is_empty() {
            let room = env.card(ui, rect).shrink2(vec2(rect.width() / 6.0, rect.height() / 3.0));
            let words = if env.takes_drops { "lecture-empty-drop" } else { "lecture-empty" };
            let words = env.muted(env.say(words), HEADING);
            return column(ui, room, |ui| _ = ui.vertical_centered(|ui| ui.label(words)));
        }
        column(ui, rect, |ui| {
            ui.spacing_mut().item_spacing.y = GAP;
            ScrollArea::vertical().id_salt("pages").auto_shrink(false).show(ui, |ui| {
                for (index, page) in pages.iter().enumerate() {
                    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), PAGE_HEIGHT));
                    self.page(ui, env, env.card(ui, rect), index, page);
                }
                let id = ui.scope_id().with("count");
                let before = ui.data_mut(|data| {
                    std::mem::replace(data.get_temp_mut_or(id, pages.len()), pages.len())
                });
                // A page that has just been added is brought into view.
                if before + 1 == pages.len() {
                    ui.scroll_to_cursor(None);
                }
            });
        });
    }

    fn page(&self, ui: &mut Ui, env: &mut Env, mut rect: Rect, index: usize, page: &Page) {
        let number = RichText::new((index + 1).to_string()).font(fonts::bold(HEADING));
        let number = Label::new(number.color(env.palette.muted)).extend();
        row(ui, cut_left(&mut rect, NUMBER_WIDTH, GAP), |ui| ui.add(number));
        let (picture, lesson) =
            (cut_left(&mut rect, PICTURE_WIDTH, PADDING), self.catalogue.of(page));
        thumbnail::paint(ui, picture, lesson, env.palette.well);
        let goal = lesson.and_then(|it| it.goal.as_ref()).map(|goal| goal.get(env.language));
        let about = match page {
            Page::Course(number) => {
                env.tell(msg!("lecture-course-page", number = number.0, goal = goal.unwrap_or("")))
            }
            Page::Lesson(_) => goal.map_or_else(|| env.say("lecture-own-page"), String::from),
            Page::Study(study) => series::summary(env, self.catalogue, study),
        };
        let title = RichText::new(self.catalogue.page_title(page, env.language));
        let rest = row_from_right(ui, rect, |ui| self.page_buttons(ui, env, index, page));
        column(ui, rest.shrink2(vec2(0.0, (rest.height() - WORDS_HEIGHT) / 2.0)), |ui| {
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            ui.add(Label::new(title.font(fonts::bold(BODY + 1.5))).truncate());
            ui.add(Label::new(env.muted(about.replace('\n', " "), SMALL)).truncate());
        });
    }

    /// From the right.
    fn page_buttons(&self, ui: &mut Ui, env: &mut Env, index: usize, page: &Page) {
        let (lecture, number) = (self.outline.lecture(), index + 1);
        let mut is_pressed = |env: &Env, text: String, name, is_enabled| {
            let (name, button) = (env.tell(name), env.button(text, false));
            let button = button.min_size(vec2(CONTROL_HEIGHT, CONTROL_HEIGHT));
            named(ui.add_enabled(is_enabled, button), &name).on_hover_text(name).clicked()
        };
        if is_pressed(env, "×".into(), msg!("lecture-remove", number = number), true) {
            self.change(env, |it| drop(it.pages.remove(index)));
        }
        let has_next = number < lecture.pages.len();
        if is_pressed(env, "↓".into(), msg!("lecture-down", number = number), has_next) {
            self.change(env, |it| it.pages.swap(index, index + 1));
        }
        if is_pressed(env, "↑".into(), msg!("lecture-up", number = number), index > 0) {
            self.change(env, |it| it.pages.swap(index, index - 1));
        }
        let name = msg!("lecture-present-from", number = number);
        if is_pressed(env, env.say("lecture-from-here"), name, true) {
            let from_here = LectureAction::Present(lecture.clone().into(), index);
            env.actions.push(Action::Lecture(from_here));
        }
        if let Page::Study(study) = page {
            let stays = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
            let button = env.button(env.say("lecture-series"), false).right_text("▾");
            MenuButton::from_button(button).config(stays.style(StyleModifier::default())).ui(
                ui,
                |ui| {
                    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                    if let Some(study) = series::form(ui, env, self.catalogue, study) {
                        self.change(env, |it| it.pages[index] = Page::Study(study));
                    }
                },
            );
        }
    }

    fn additions(&self, ui: &mut Ui, env: &mut Env) {
        ui.add_space(GAP / 2.0);
        ui.heading(env.say("lecture-add"));
        let size = vec2((ui.available_width() - ui.spacing().item_spacing.x) / 2.0, CONTROL_HEIGHT);
        let offer = |ui: &mut Ui, env: &Env, label, is_enabled| {
            ui.add_enabled(is_enabled, env.button(env.say(label), false).min_size(size))
        };
        ui.horizontal(|ui| {
            let open = offer(ui, env, "lecture-add-open", self.has_open_lesson)
                .on_hover_text(env.lesson.title.get(env.language));
            env.on_click(&open, || Action::Lecture(LectureAction::AddOpenLesson));
            let file = offer(ui, env, "lecture-add-file", true);
            env.on_click(&file, || Action::File(FileAction::Choose(Purpose::AddPages)));
        });
        ui.horizontal(|ui| {
            for (label, study) in
                [("lecture-add-cost", Study::cost()), ("lecture-add-arena", Study::arena())]
            {
                if offer(ui, env, label, true).clicked() {
                    self.change(env, |it| it.pages.push(Page::Study(study)));
                }
            }
        });
        ui.add_space(GAP / 2.0);
        let course = ScrollArea::vertical().id_salt("course").auto_shrink(false);
        course.show(ui, |ui| self.course(ui, env));
    }

    fn course(&self, ui: &mut Ui, env: &mut Env) {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().button_padding) = (0.0, padding::LOW);
        for chapter in self.catalogue.chapters.iter() {
            ui.add_space(GAP);
            let title = RichText::new(env.say(chapter.title)).font(fonts::bold(SMALL));
            ui.label(title.color(env.palette.read.strong));
            for (number, lesson) in &chapter.lessons {
                let title = lesson.title.get(env.language);
                let entry =
                    Button::new(RichText::new(format!("{}.  {title}", number.0)).size(SMALL))
                        .right_text(env.muted("+".into(), BODY))
                        .frame_when_inactive(false)
                        .truncate()
                        .min_size(vec2(ui.available_width() - GAP, 0.0));
                let name = env.tell(msg!("lecture-add-lesson", title = title));
                if named(ui.add(entry), &name).clicked() {
                    self.change(env, |it| it.pages.push(Page::Course(*number)));
                }
            }
        }
    }
}
